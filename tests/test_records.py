from dataclasses import field, replace

from vsac.records import record


@record
class Point:
    x: int
    note: str = field(default="", compare=False, repr=False)


@record
class Spot(Point):
    pass


def test_records_are_equal_by_their_class_and_their_compared_fields():
    assert len({Point(1), Point(1, "near"), Point(2), Spot(1)}) == 3
    assert replace(Point(1), x=2) == Point(2) != Point(1) != Spot(1)
    assert repr(Spot(1, "near")) == "Spot(x=1)"
