"""Picking the values that would satisfy a rule."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from decimal import Decimal
from typing import Any

from vsac.compiler.check import model
from vsac.compiler.check.model import Arithmetic, Choices, Constant, Constraint, Rule, Term
from vsac.compiler.check.solve import ORDER, computed
from vsac.compiler.schema import Variable
from vsac.compiler.value_types import TYPES
from vsac.runtime.python.driver import plan as ir
from vsac.runtime.python.driver.formats import shift
from vsac.runtime.python.driver.navigation import Slot
from vsac.runtime.python.text import normalise

_TESTS: dict[str, Callable[[Any, Any], bool]] = {
    **ORDER,
    "in": lambda value, listed: value in listed,
    "not in": lambda value, listed: value not in listed,
}
# How far to step inside a strict bound, coarsest first.
_DIRECTIONS = {"<": (-1,), ">": (1,), "!=": (1, -1), "not in": (1, -1)}


@dataclass(frozen=True)
class TargetValue:
    """What a rule wants of one variable."""

    variable: Variable
    # Typed values or `Computed`, best first. Empty if none can be named, as for `name != "Bo"`.
    values: tuple[Any, ...]
    # No other value would do.
    exhaustive: bool

    @property
    def several(self) -> bool:
        return not (self.exhaustive and len(self.values) == 1)


def slot_of(variable: Variable) -> Slot:
    return variable.predicate, variable.name


def target_values(rule: Rule, firing: int = 0) -> dict[Slot, TargetValue]:
    """`firing` is how often the rule has fired: `distinct` needs a new value each time."""
    grouped: dict[Slot, list[Constraint]] = {}
    for constraint in rule.constraints:
        grouped.setdefault(slot_of(constraint.variable), []).append(constraint)
    found = {slot: _target(each[0].variable, each) for slot, each in grouped.items()}
    if rule.distinct:
        slot = slot_of(rule.distinct)
        target = found.get(slot) or _target(rule.distinct, [])
        found[slot] = replace(target, values=target.values[firing:])
    return found


def _target(variable: Variable, constraints: Sequence[Constraint]) -> TargetValue:
    if variable.type == "set":
        return _set_target(variable, constraints)

    def accepted(values: Sequence[Any]) -> tuple[Any, ...]:
        fits = (v for v in values if v is not None and all(_fits(v, c) for c in constraints))
        return tuple(dict.fromkeys(fits))

    for op in ("=", "~=", "in", "contains"):
        for constraint in constraints:
            if constraint.op == op and (named := accepted(_values(constraint.value, variable))):
                return TargetValue(variable, named, op != "contains")
    if variable.type == "boolean":
        return TargetValue(variable, accepted([True, False]), True)
    if variable.type == "enum":
        members = [normalise(each, variable.ignore, variable.exact) for each in variable.values]
        return TargetValue(variable, accepted(members), True)
    # A bound says more about the value than a `!=` does.
    ordered = sorted(constraints, key=lambda each: each.op in ("!=", "not in"))
    edges = [
        _moved(value, step * direction)
        for step in TYPES[variable.type].steps
        for constraint in ordered
        for value in _values(constraint.value, variable)
        for direction in _DIRECTIONS.get(constraint.op, (0,))
    ]
    return TargetValue(variable, accepted(edges)[:1], False)


def _set_target(variable: Variable, constraints: Sequence[Constraint]) -> TargetValue:
    named = [(c.op, c.value.value) for c in constraints if isinstance(c.value, Constant)]
    sets = [(op, v if isinstance(v, frozenset) else frozenset([v])) for op, v in named]
    if exact := [members for op, members in sets if op == "="]:
        return TargetValue(variable, (exact[0],), True)
    needed = frozenset().union(*(members for op, members in sets if op == "contains"))
    allowed = [member for op, members in sets if op == "in" for member in sorted(members)]
    chosen = needed or frozenset(allowed[:1])
    return TargetValue(variable, (chosen,) if chosen else (), False)


def _fits(value: Any, constraint: Constraint) -> bool:
    """False only if it is known now that the value breaks the constraint."""
    others = _values(constraint.value, constraint.variable)
    if constraint.op not in _TESTS or not all(_comparable(value, other) for other in others):
        return True
    if isinstance(value, ir.Computed):
        value, others = value.offset, [other.offset for other in others]
    return _TESTS[constraint.op](value, others if "in" in constraint.op else others[0])


def _comparable(value: Any, other: Any) -> bool:
    if isinstance(value, ir.Computed):
        return isinstance(other, ir.Computed) and other.source == value.source
    return other is not None and not isinstance(other, ir.Computed)


def _values(term: Term, variable: Variable) -> list[Any]:
    items = term.items if isinstance(term, Choices) else (term,)
    return [_value(item, variable) for item in items]


def _value(term: Term, variable: Variable) -> Any:
    """None for what a plan cannot work out, such as a list's sum."""
    match term:
        case Constant(value):
            return value
        case model.Today(days, weekday):
            return ir.Computed(ir.Today(weekday), variable.type, Decimal(days))
        case model.Given(name):
            return ir.Computed(ir.Given(name), variable.type)
        case model.Current(other):
            return ir.Computed(ir.Seen(slot_of(other)), variable.type)
        case model.Remembered(rule, other):
            return ir.Computed(ir.Seen(slot_of(other), rule), variable.type)
        case Arithmetic(left, "+" | "-" as op, Constant(Decimal() | timedelta() as by)):
            offset = by if isinstance(by, Decimal) else Decimal(int(by.total_seconds()))
            return _moved(_value(left, variable), offset if op == "+" else -offset)
        case Arithmetic() | model.Rounded():
            sides = _value(term.left, variable), _value(term.right, variable)
            return computed(term, *sides) if all(type(each) is Decimal for each in sides) else None
    return None


def _moved(value: Any, offset: Decimal) -> Any:
    if isinstance(value, ir.Computed):
        return replace(value, offset=value.offset + offset)
    return None if value is None else shift(value, offset)
