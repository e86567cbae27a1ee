"""Verdicts rest on what a phone has finished showing."""

import time
from copy import deepcopy

import pytest

from tests.guard.tools import Agent
from tests.java.apps import _KIOSK_SPECS as SPECS
from tests.run.kiosk import SCHEMA, Kiosk, blamed, run
from tests.run.slow_kiosk import CASES, THREE, SlowKiosk
from vsac import open_guard
from vsac.runtime.python.driver.signs import unfinished
from vsac.runtime.python.screen import Node, Screen

BUY = 'R1: Order(name = "Al", free = true) -> Buy\nR2: Buy & Result(ok = true) -> Done\n'
PATIENT = SCHEMA.replace("200ms", "1s")
UNHURRIED = SCHEMA.replace("settle: 100ms", "settle: 1s")


@pytest.mark.parametrize("name", CASES)
def test_faults_of_timing(name, tmp_path):
    spec, state, ending, made = CASES[name]
    result = run(phone := SlowKiosk(**deepcopy(state)), SPECS[spec], tmp_path, PATIENT)
    said = " ".join([result.message, *(failure.reason for failure in result.failed)])
    assert result.done_by == ending if ending in ("R2", "R3") else ending in said, said
    assert [each["slot"] if isinstance(each, dict) else each for each in phone.ledger] == made


@pytest.mark.parametrize("is_taken", [True, False])
def test_a_debounce_that_shows_no_sign_is_given_its_time(is_taken, tmp_path):
    class Debouncing(Kiosk):
        typed_at = float("inf")

        def fill(self, node, text):
            super().fill(node, text)
            self.typed_at = time.monotonic()

        def _form(self):
            is_current = time.monotonic() > self.typed_at + 0.4
            self.taken = {"S"} if is_current == is_taken else set()
            return super()._form()

    result = run(phone := Debouncing(), BUY, tmp_path, UNHURRIED)
    assert (result.passed, len(phone.ledger)) == ((False, 0) if is_taken else (True, 1))


def test_a_row_that_comes_back_was_not_deleted(tmp_path):
    class Regretting(Kiosk):
        back_at = float("inf")

        def tap(self, node):
            super().tap(node)
            self.back_at = time.monotonic() + 0.8 if node.id == "delete" else self.back_at

        def _notes(self):
            self.notes = list(THREE) if time.monotonic() > self.back_at else self.notes
            return super()._notes()

    result = run(Regretting(notes=list(THREE)), SPECS["delete"], tmp_path, UNHURRIED)
    assert blamed(result) == [("R2", "title")]


@pytest.mark.parametrize(("old", "passes"), [("Bought", False), ("Declined", True)])
def test_an_old_banner_is_no_newer_for_having_been_hidden(old, passes, tmp_path):
    class Remembering(Kiosk):
        looks = 0

        def tap(self, node):
            self.ledger.append(node.id)

        def _form(self):
            self.looks += bool(self.ledger)
            text = self.status if self.ledger else old
            banner = Node(id="result", children=[Node(id="status", text=text)])
            return [*super()._form(), Node(busy=True) if 0 < self.looks < 4 else banner]

    assert run(Remembering(), BUY, tmp_path, PATIENT).passed == passes


@pytest.mark.parametrize(("footer", "passes"), [("Leer", True), ("No notes yet", False)])
def test_a_declared_empty_state_is_the_only_one(footer, passes, tmp_path):
    schema = SCHEMA.replace("rows: {id: note}", "rows: {id: note}\n    empty: {text: Leer}")
    assert run(SlowKiosk(notes=[], footer=footer), SPECS["tidy"], tmp_path, schema).passed == passes


@pytest.mark.parametrize(("footer", "passes"), [("", True), ("Show more", False)])
def test_doing_nothing_needs_every_row(footer, passes, tmp_path):
    rules = "Note(words > 5) -> Delete\nDelete -> Done\nNote(words <= 5) & not Delete -> Done"
    assert run(SlowKiosk(notes=THREE, footer=footer), rules, tmp_path).passed == passes


@pytest.mark.parametrize(("dead", "passes"), [("", True), ("1", False), ("2", False), ("3", False)])
@pytest.mark.parametrize("first", ["3", "9"])
def test_each_value_that_a_rule_lists_must_take_effect(dead, first, passes, tmp_path):
    order = "Order(tip in [1, 2, 3], free ="
    rules = f"{order} true) -> Buy\nBuy -> Done\n{order} false) & not Buy -> Done"
    phone = SlowKiosk(fault=f"dead {dead}.00", taken={"S"})
    phone.fields["tip"] = first
    assert run(phone, rules, tmp_path).passed == passes


@pytest.mark.parametrize(
    ("texts", "goes_on"),
    [
        (["View all 12 items"], True),
        (["+3 more"], True),
        (["2 of 5 items"], True),
        (["Previous", "Next"], True),
        (["1", "2", "›"], True),
        (["Problem loading results"], True),
        (["Back", "Next"], False),
        (["Learn more"], False),
        (["Step 2 of 3"], False),
        (["4 of 5 stars"], False),
        (["Showing 3 of 3"], False),
        (["Error: that coupon has expired"], False),
    ],
)
def test_what_says_that_a_list_goes_on(texts, goes_on):
    row = Node(text="Show more")
    footer = Node(children=[Node(text=text, clickable=True) for text in texts])
    assert bool(unfinished(Screen(Node(children=[row, footer])), [row])) == goes_on


@pytest.mark.parametrize(("outcome", "passes"), [("", False), (" & Result(ok = false)", True)])
def test_an_error_that_the_story_expects_leaves_a_list_whole(outcome, passes, tmp_path):
    class Refusing(Kiosk):
        def tap(self, node):
            self.page, self.status = "notes", "Delete failed" if node.id == "delete" else ""

        def _notes(self):
            return [*super()._notes(), Node(id="result", children=self._result())]

    rules = f'Note(title = "Note 9") -> Delete\nDelete & count(Note()) = 3{outcome} -> Done'
    schema = SCHEMA.replace("false: Declined", "false: Delete failed")
    schema = schema.replace("  Notes:\n", "  Notes:\n    shows: [Result]\n")
    assert run(Refusing(notes=THREE), rules, tmp_path, schema).passed == passes


@pytest.mark.parametrize(("title", "outcome"), [("Secret", "blocked"), ("Other", "ok")])
def test_an_agents_gesture_may_add_a_row_out_of_view(title, outcome, tmp_path):
    class Adding(Kiosk):
        def tap(self, node):
            self.notes.append((title, 1))

        def _notes(self):
            return [*super()._notes(), Node(id="add", text=str(len(self.notes)), clickable=True)]

    (tmp_path / "app.yaml").write_text(SCHEMA + "safe: [{id: add}]")
    (spec := tmp_path / "task.vsa").write_text('no Note(title = "Secret") -> Done')
    with open_guard(spec, device=Adding(page="notes")) as guard:
        assert Agent(guard).act("#add")
        assert guard.finish().outcome == outcome


def test_a_value_that_was_taken_wrongly_is_named_in_the_failure(tmp_path):
    class Slipping(Kiosk):
        def tap(self, node):
            self.fields["slot"] = "19:30"

    assert blamed(run(Slipping(), SPECS["early"], tmp_path))[0] == ("R1", "slot")
