from datetime import date, time
from decimal import Decimal
from pathlib import Path

import pytest

from tests.monitors.apps import EVERY_FORM
from tests.nearmiss.mutation import survivors
from tests.support import ROOT, compile_spec
from vsac.compiler.nearmiss.suite import suite_of
from vsac.compiler.nearmiss.values import breaking
from vsac.compiler.schema import Variable
from vsac.project.specs import load_spec, spec_paths
from vsac.runtime.python.text import normalise
from vsac.targets.python.tests import tests_module as near_miss_module


@pytest.mark.parametrize("path", spec_paths(ROOT / "specs"), ids=lambda path: Path(path).stem)
def test_removing_any_check_from_a_demo_monitor_fails_a_generated_test(path):
    count, missed = survivors(load_spec(path).checked)
    assert count > 3
    assert missed == []


def test_the_same_holds_for_every_form_of_rule():
    count, missed = survivors(compile_spec(EVERY_FORM))
    assert count > 30
    # That a milestone closes changes no verdict here: it would only be reached again.
    assert [check for check in missed if "closed('Look'" not in check] == []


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
