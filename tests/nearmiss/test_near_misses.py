from datetime import date, time
from decimal import Decimal

import pytest

from tests.monitors.apps import EVERY_FORM, demo
from tests.nearmiss.mutation import survivors
from tests.support import compile_spec
from vsac.compiler.nearmiss.suite import suite_of
from vsac.compiler.nearmiss.values import breaking
from vsac.compiler.schema import Variable
from vsac.runtime.python.text import normalise
from vsac.targets.python import checks
from vsac.targets.python.tests import tests_module as near_miss_module

# Where Done waits for a rule to be used up, that rule is closed twice over.
TWICE_CLOSED = "the story is already done"


@pytest.mark.parametrize("app", ["bank", "shop", "tablebook", "todomvc"])
def test_removing_any_check_from_a_demo_monitor_fails_a_generated_test(app):
    for checked in demo(app).values():
        count, missed = survivors(checked)
        assert count > 3
        assert [check for check in missed if TWICE_CLOSED not in check] == []


def test_the_same_holds_for_every_form_of_rule():
    count, missed = survivors(compile_spec(EVERY_FORM))
    assert count > 30
    # Neither changes a verdict here: a milestone would be reached again, or by the rule's values.
    redundant = (TWICE_CLOSED, "closed('Look'", "Seen has not been reached")
    assert [check for check in missed if not any(each in check for each in redundant)] == []


def test_and_for_a_rule_that_only_the_end_of_the_story_closes():
    _, missed = survivors(compile_spec("Form(amount = 1) -> Send\nResult(ok = true) -> Done"))
    assert [check for check in missed if "'R1'" in check] == []


def test_a_case_keeps_its_verdict_when_the_emitter_disagrees(monkeypatch):
    monkeypatch.setitem(checks._RELATIONS, "<", checks._RELATIONS["<="])
    with pytest.raises(AssertionError, match="fail on the monitor as generated"):
        survivors(demo("tablebook")["reserve"])


def test_a_rule_with_no_case_is_reported_as_skipped():
    checked = compile_spec(
        'R1: Task(title = "A") -> Delete times 2 distinct Task.title\nEnd: R1 -> Done'
    )
    source = near_miss_module("spec", suite_of(checked))
    assert 'skipTest("no case was found for End")' in source


@pytest.mark.parametrize(
    ("kind", "options", "op", "wanted", "expected"),
    [
        ("time", {}, "<", time(19), [time(19)]),
        ("time", {}, "<=", time(19), [time(19, 1)]),
        ("number", {"currency": "USD"}, "<=", Decimal(500), [Decimal("500.01")]),
        ("number", {}, "=", Decimal(2), [Decimal(3), Decimal(1)]),
        ("date", {}, ">=", date(2026, 3, 1), [date(2026, 2, 28)]),
        ("text", {}, "=", normalise("Rowan"), ["rowae"]),
        ("text", {}, "=", normalise("Room 101"), ["room 100"]),
        ("text", {}, "not in", (normalise("Eve"),), ["eve"]),
        ("boolean", {}, "=", True, [False]),
    ],
)
def test_the_closest_value_that_breaks_a_constraint(kind, options, op, wanted, expected):
    assert breaking(Variable(predicate="P", name="v", type=kind, **options), op, wanted) == expected
