"""Reasoning about constraints on constants, by trying the values that could make a difference."""

import itertools
import operator
from collections.abc import Callable, Iterable, Sequence
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import Any

from vsac.compiler.check.model import (
    Arithmetic,
    Choices,
    Constant,
    Constraint,
    Rounded,
    Term,
    Today,
)
from vsac.compiler.schema import Variable
from vsac.runtime.python.dates import named_day
from vsac.runtime.python.numbers import EXACT
from vsac.runtime.python.products import divide, multiply
from vsac.runtime.python.text import Text, normalise
from vsac.runtime.python.values import add, resembles, subtract

OPPOSITE = {"=": "!=", "!=": "=", "<": ">=", "<=": ">", ">": "<=", ">=": "<"}
ORDER: dict[str, Callable[[Any, Any], bool]] = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_SIGNS: dict[str, Callable[[Any, Any], Any]] = {"+": add, "-": subtract, "*": multiply}
# All subsets are tried up to this many members.
_SMALL_SET = 10
_SOME_DAY = date(5000, 1, 1)
# How `today + 3` compares with `next Friday` depends on today's weekday alone.
_SOME_WEEK = [_SOME_DAY + timedelta(days) for days in range(7)]

Bound = tuple[str, Any]

# What a count is compared as.
COUNT = Variable(predicate="", name="count", type="number")


def relates(variable: Variable, op: str, value: Any, wanted: Any) -> bool:
    """Whether `value op wanted` holds, both being known."""
    if op in ORDER:
        return ORDER[op](value, wanted)
    if op == "~=":
        return resembles(variable, value, wanted, None)
    if variable.type == "set":
        subset = bool(value) and value <= wanted
        return bool({"contains": wanted <= value, "in": subset, "not in": not value & wanted}[op])
    return wanted in value if op == "contains" else (value in wanted) == (op == "in")


def constant(term: Term, today: date | None) -> Any:
    """The term's value, or None if it is not known before the run."""
    if isinstance(term, Choices):
        items = tuple(constant(item, today) for item in term.items)
        return None if None in items else items
    if isinstance(term, Today):
        return today and named_day(term.text, today)
    return term.value if isinstance(term, Constant) else None


def computed(term: Arithmetic | Rounded, left: Any, right: Any) -> Any:
    """The term's value, given those of its sides."""
    if isinstance(term, Rounded):
        return divide(left, right, term.places, term.rounding)
    return _SIGNS[term.op](left, right)


def satisfiable(constraints: Sequence[Constraint]) -> bool:
    """False only if these constraints, all on one variable, surely cannot hold together."""
    variable = constraints[0].variable
    # A similarity function may accept anything, and today may be any day.
    exact = [each for each in constraints if each.op != "~="]
    relative = [each for each in exact if _is_relative(each.value)]
    return _can_meet(variable, exact, None) and any(
        _can_meet(variable, relative, today) for today in _SOME_WEEK
    )


def _can_meet(variable: Variable, constraints: Iterable[Constraint], today: date | None) -> bool:
    wanted = [(each.op, constant(each.value, today)) for each in constraints]
    bounds = [bound for bound in wanted if bound[1] is not None]
    if not bounds or (variable.type == "set" and len(_members(variable, bounds)) > _SMALL_SET):
        return True
    return any(meets(variable, value, bounds) for value in candidates(variable, bounds))


def _is_relative(term: Term) -> bool:
    return all(
        isinstance(each, Today) for each in (term.items if isinstance(term, Choices) else [term])
    )


def meets(variable: Variable, value: Any, bounds: Sequence[Bound]) -> bool:
    return all(relates(variable, op, value, wanted) for op, wanted in bounds)


def named_by(bounds: Iterable[Bound]) -> list[Any]:
    return [
        each for _, wanted in bounds for each in (wanted if isinstance(wanted, tuple) else [wanted])
    ]


def candidates(variable: Variable, bounds: Sequence[Bound]) -> list[Any]:
    """The values that the bounds name, and their neighbours: one from each stretch between them."""
    named = named_by(bounds)
    if variable.type == "boolean":
        return [True, False]
    if variable.type == "enum":
        return [normalise(value, variable.ignore, variable.exact) for value in variable.values]
    if variable.type == "set":
        members = _members(variable, bounds)[:_SMALL_SET]
        sizes = range(len(members) + 1)
        return [
            *named,
            *(frozenset(some) for n in sizes for some in itertools.combinations(members, n)),
        ]
    if variable.type == "text":
        parts = [wanted.shown for op, wanted in bounds if op == "contains"]
        longer = "".join([*parts, "x" * (1 + max(map(len, named), default=0))])
        return [*named, normalise(longer, variable.ignore, variable.exact)]
    step = _step(variable, named)
    around = (shifted(value, step * sign) for value in named for sign in (0, -1, 1))
    return [value for value in dict.fromkeys(around) if value is not None]


def _members(variable: Variable, bounds: Iterable[Bound]) -> list[Text]:
    named = {member for _, wanted in bounds for member in wanted}
    others = [
        normalise(v, variable.ignore, variable.exact)
        for v in variable.values or ("other", "another")
    ]
    return [*sorted(named), *[other for other in others if other not in named][:2]]


def _step(variable: Variable, named: Sequence[Any]) -> Any:
    """A step so small that it passes over none of the named values."""
    if variable.type == "number":
        return Decimal(1).scaleb(min((each.as_tuple().exponent for each in named), default=0) - 1)
    return timedelta(days=1) if variable.type == "date" else timedelta(seconds=1)


def shifted(value: Any, step: Any) -> Any:
    """A number, date, time or duration moved by a step, or None if that leaves its range."""
    if isinstance(value, Decimal):
        return EXACT.add(value, step) if step else value
    if isinstance(value, date):
        return add(value, Decimal(step.days))
    if isinstance(value, time):
        moved = datetime.combine(_SOME_DAY, value) + step
        return moved.time() if moved.date() == _SOME_DAY else None
    return value + step if value + step >= timedelta() else None
