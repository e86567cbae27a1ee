"""Each emitter is made to print something other than the rules say. Its tests must then fail."""

import re
from dataclasses import fields, is_dataclass, replace
from decimal import Decimal
from importlib import import_module

import pytest

from tests.java.jvm import written
from tests.monitors.apps import EVERY_FORM, build, in_junit, in_node, in_python
from tests.support import compile_spec
from vsac.compiler.lower import ir
from vsac.targets.java import runtime_files


def swap(kind, field, old, new):
    return lambda x: (
        replace(x, **{field: new}) if type(x) is kind and getattr(x, field) == old else x
    )


def without(field, kind):
    def fault(node):
        kept = [each for each in getattr(node, field, ()) if type(each) is not kind]
        return replace(node, **{field: tuple(kept)}) if hasattr(node, field) else node

    return fault


FAULTS = {
    "less_as_at_most": swap(ir.Test, "relation", "<", "<="),
    "at_most_as_less": swap(ir.Test, "relation", "<=", "<"),
    "equal_as_unequal": swap(ir.Test, "relation", "=", "!="),
    "contains_as_equal": swap(ir.Test, "relation", "substring", "="),
    "subset_as_superset": swap(ir.Test, "relation", "subset", "superset"),
    "count_off_by_one": swap(ir.Count, "relation", ">=", ">"),
    "constant_off_by_one": swap(ir.Constant, "value", Decimal(90), Decimal(91)),
    "minus_as_plus": swap(ir.Arithmetic, "op", "-", "+"),
    "rounded_too_little": swap(ir.Rounded, "places", 1, 2),
    "min_as_max": swap(ir.Aggregate, "function", "min", "max"),
    "order_reversed": swap(ir.Aggregate, "function", "ascending", "descending"),
    "once_too_often": swap(ir.Counter, "limit", 2, 3),
    "any_as_all": swap(ir.Guard, "needs", "any", "all"),
    "no_ordering": without("checks", ir.Counter),
    "no_absence": without("checks", ir.EveryRow),
    "never_closed": without("open_while", ir.Counter),
    "nothing_cleared": without("updates", ir.Clear),
    "nothing_taken": without("updates", ir.Take),
    "lists_stay_whole": without("updates", ir.OutdateLists),
}
# For each target: the function that prints a rule, how its tests run, and how a failure is named.
EMITTERS = {
    "monitor": ("python.modules", "RulePrinter", in_python, r"(?m)^FAIL: .* \((\w+)\."),
    "javascript": ("javascript", "rule_data", in_node, r"location: .*/(\w+)/javascript/"),
    "java": ("java", "rule_context", in_junit, r"(?m)^\d+\) \w+\(apps\.(\w+)\."),
}


def planted(node, fault):
    if isinstance(node, tuple):
        return tuple(planted(each, fault) for each in node)
    if not is_dataclass(node):
        return node
    parts = {each.name: planted(getattr(node, each.name), fault) for each in fields(node)}
    return fault(replace(node, **parts))


@pytest.mark.parametrize(
    "target", ["monitor", "javascript", pytest.param("java", marks=pytest.mark.jvm)]
)
def test_every_fault_fails_a_generated_test(target, tmp_path, monkeypatch):
    module, name, run_tests, failure = EMITTERS[target]
    emitter = import_module(f"vsac.targets.{module}")
    prints, checked = getattr(emitter, name), compile_spec(EVERY_FORM)
    # Each app is a package of its own beside one whole runtime, which javac is quicker with.
    monkeypatch.setattr("vsac.targets.java.bundled", lambda _, files, *rest, **more: files)
    written(runtime_files(), tmp_path / "runtime")
    for app, fault in {**FAULTS, "sound": lambda node: node}.items():
        monkeypatch.setattr(emitter, name, lambda x, *rest, f=fault: prints(planted(x, f), *rest))
        monkeypatch.setattr("vsac.targets.java.app_package", lambda *_, x=app: f"apps.{x}")
        build(target, {app: {"forms": checked}}, tmp_path)
    assert set(re.findall(failure, run_tests(tmp_path).stdout)) == set(FAULTS)
