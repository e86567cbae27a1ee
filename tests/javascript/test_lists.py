"""Joining the views of a scrolled list. A row must be neither lost nor counted twice."""

from tests.javascript.engine import evaluate
from vsac.targets.javascript.literals import literal


def rows(text):
    """ "a1 b-" is a row a that costs 1, and a row b whose cost is cut off."""
    return [
        {"name": [name] * (name != "-"), "cost": [cost] * (cost != "-")}
        for name, cost in text.split()
    ]


def test_views_join_only_where_they_overlap_in_one_way():
    cases = {
        ("a1 b2", "b2 c3"): "a1 b2 c3",
        ("a1 b2 c-", "-2 c3 d4"): "a1 b2 c3 d4",
        ("", "a1"): "a1",
        ("a1 b2", "c3 d4"): None,
        ("a1 b2", "b9 c3"): None,
        ("a1 b-", "-2 c3"): None,
        ("a1 b2 b2", "b2 b2 c3"): None,
    }
    pairs = [list(map(rows, pair)) for pair in cases]
    joined = evaluate(
        f"return {literal(pairs)}.map((pair) => output.vsacRuntime.joinViews(...pair));"
    )
    assert joined == [each and rows(each) for each in cases.values()]
