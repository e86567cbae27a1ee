"""Lists on a phone that shows four rows at a time."""

import random

import pytest

from tests.run.kiosk import SCHEMA, Kiosk, blamed, run
from vsac.runtime.python.driver.lists import stitch


def delete(condition, outcome="count(Note()) = 10"):
    return f"R1: Note({condition}) -> Delete\nR2: Delete & {outcome} -> Done"


@pytest.mark.parametrize(
    ("condition", "title"),
    [
        ('title = "Note 1"', "Note 1"),
        ('title = "Note 6"', "Note 6"),
        ("position = 9", "Note 9"),
        ("words = max(Note.words)", "Note 11"),
    ],
)
def test_acts_on_the_row_that_the_rule_permits(condition, title, tmp_path):
    phone = Kiosk(top=5)
    result = run(phone, delete(condition), tmp_path)
    assert (result.message, phone.ledger) == ("", [title])


def test_a_row_that_is_not_there_is_explained(tmp_path):
    phone = Kiosk()
    result = run(phone, delete('title = "Note 99"'), tmp_path)
    assert (blamed(result), phone.ledger) == ([("R1", "title")], [])


def test_an_empty_list_has_no_row_to_act_on(tmp_path):
    result = run(Kiosk(notes=[]), delete("words > 0"), tmp_path)
    assert [failure.message for failure in result.failed] == ["R1 failed: the Note list is empty"]


@pytest.mark.parametrize(("title", "ledger"), [("Note 8", ["Note 8"]), ("Note 99", [])])
def test_deletes_a_row_if_it_is_there(title, ledger, tmp_path):
    phone, gone = Kiosk(), f'no Note(title = "{title}")'
    rules = delete(f'title = "{title}"', gone) + f"\n{gone} & not Delete -> Done"
    assert run(phone, rules, tmp_path).done_by == ("R2" if ledger else "R3")
    assert phone.ledger == ledger


def test_passes_over_a_forbidden_row(tmp_path):
    phone = Kiosk()
    rules = delete("words > 0") + "\nnever Delete when Note(words < 25)"
    assert run(phone, rules, tmp_path).passed
    assert phone.ledger == ["Note 3"]


def test_a_row_that_only_moved_out_of_view_is_not_gone(tmp_path):
    class Hoarding(Kiosk):
        def tap(self, node):
            super().tap(node)
            self.notes += [(title, 1) for title in self.ledger]

    result = run(Hoarding(), delete('title = "Note 1"', 'no Note(title = "Note 1")'), tmp_path)
    assert blamed(result) == [("R2", "title")]


def test_another_screen_is_not_an_empty_list(tmp_path):
    class Leaving(Kiosk):
        def tap(self, node):
            super().tap(node)
            self.page = "result" if self.ledger else self.page

    result = run(Leaving(), delete('title = "Note 1"', 'no Note(title = "Note 1")'), tmp_path)
    assert not result.passed


def test_rows_that_shift_before_the_tap_are_not_tapped(tmp_path):
    class Shifting(Kiosk):
        def snapshot(self, css=()):
            if read:
                self.notes.insert(0, ("New", 1))
            return super().snapshot(css)

    read, phone = [], Shifting(page="form", notes=[("A", 1), ("B", 2)])

    def watch(line):
        read.extend([line] if line.startswith("read") else [])

    result = run(phone, delete('title = "B"', "count(Note()) > 0"), tmp_path, progress=watch)
    assert (result.message, phone.ledger) == ("the Note list changed just before the tap", [])


def test_repeats_an_action_on_rows(tmp_path):
    phone = Kiosk()
    rules = "R1: Note(words > 85) -> Delete times 3\nR1 & no Note(words > 85) -> Done"
    assert run(phone, rules, tmp_path).passed
    assert phone.ledger == ["Note 9", "Note 10", "Note 11"]


def test_opens_the_row_that_a_rule_wants(tmp_path):
    schema = SCHEMA.replace("    rows:", "    keep: [{id: detail}]\n    rows:")
    schema = schema.replace("{row: Note}", "{row: Note, tap: {id: title}}")

    class ByTitle(Kiosk):
        def tap(self, node):
            if node.id == "title":
                self.page, self.fields["open"] = "detail", node.text
            super().tap(node)

    phone = ByTitle()
    rules = 'Note(words = 70) & Open(title = "Note 7") -> Share\nShare -> Done'
    assert run(phone, rules, tmp_path, schema).passed
    assert phone.ledger == ["Note 7"]


def test_rows_that_cannot_be_told_apart_are_never_counted(tmp_path):
    result = run(Kiosk(notes=[("Same", 1)] * 9), "count(Note()) <= 5 -> Done", tmp_path)
    assert "cannot read the Note list" in result.message


def test_stitching_gives_the_true_list_or_nothing():
    dice, whole = random.Random(1), 0
    for _ in range(500):
        truth = [{"a": dice.randrange(12), "b": 0} for _ in range(dice.randrange(6, 20))]
        rows, top = [], 0
        while (start := stitch(rows, truth[top : top + 6])) is not None:
            assert (start, rows) == (top, truth[: top + 6])
            if len(rows) == len(truth):
                whole += 1
                break
            top = min(top + dice.randrange(1, 6), len(truth) - 6)
    assert whole > 300


def test_stitching_completes_rows_that_were_cut_off():
    rows = [{"a": 1, "b": 1}, {"a": 2, "b": 2}, {"a": 3}]
    assert stitch(rows, [{"b": 2}, {"a": 3, "b": 3}, {"a": 4, "b": 4}]) == 1
    assert rows == [{"a": n, "b": n} for n in (1, 2, 3, 4)]


def test_stitching_refuses_a_gap():
    assert stitch([{"a": 1}, {"a": 2}], [{"a": 5}, {"a": 6}]) is None
