"""The values on either side of a constraint's edge."""

from collections.abc import Sequence
from datetime import date, time, timedelta
from decimal import Decimal
from functools import reduce
from itertools import pairwise
from typing import Any

from vsac.compiler.check import solve
from vsac.compiler.schema import Variable
from vsac.compiler.value_types import ORDERED
from vsac.runtime.python.text import Text, normalise
from vsac.runtime.python.values import add

_MOST_ITEMS = 5


def breaking(
    variable: Variable, op: str, wanted: Any, others: Sequence[solve.Bound] = ()
) -> list[Any]:
    """The closest values that break `op wanted`: if any do, those that break nothing else."""
    close = [
        v for v in _around(variable, [(op, wanted)]) if not solve.relates(variable, op, v, wanted)
    ]
    if op == "!=" or (op in ("<", ">") and close):
        close = [wanted]
    alone = [value for value in close if solve.meets(variable, value, others)]
    both_sides = op == "=" and variable.type in ORDERED
    return (alone or close)[: 1 + both_sides]


def near(
    variable: Variable, op: str, wanted: Any, others: Sequence[solve.Bound] = ()
) -> dict[str, Any]:
    """The values on which `op wanted` differs from any like it, by words that hold no value."""
    if wanted is None:
        return {}
    if op in solve.ORDER and variable.type in ORDERED:
        sides = {"is exact": 0, "is just over": 1, "is just under": -1}
        moved = {k: solve.shifted(wanted, step(variable, wanted) * n) for k, n in sides.items()}
        return {words: value for words, value in moved.items() if value is not None}
    found = dict(zip(["is wrong"], breaking(variable, op, wanted, others), strict=False))
    if isinstance(wanted, tuple):
        found |= {f"is item {at}": item for at, item in enumerate(wanted[:_MOST_ITEMS], 1)}
    elif variable.type == "text" and op in ("=", "contains"):
        found["has more text"] = _text(variable, f"{wanted.shown} x")
    elif variable.type == "set":
        other = next((x for x in _members(variable) if x not in wanted), None)
        found |= {"has one more": wanted | {other}} if other else {}
        found |= {"has one fewer": frozenset(sorted(wanted)[1:]), "is empty": frozenset()}
    return found


def meeting(
    variable: Variable, bounds: Sequence[solve.Bound], current: Any, unlike: Sequence[Any] = ()
) -> Any:
    """A value at the edge of what the bounds allow. If there is none, the current one."""
    exact = [wanted for op, wanted in bounds if op in ("=", "~=")]
    options = [*exact, *_around(variable, bounds), *solve.candidates(variable, bounds), current]
    if all(op in ("!=", "not in") for op, _ in bounds):
        options.insert(0, current)
    options += [sample(variable, number) for number in range(len(unlike) + 1)]
    if variable.type in ORDERED:
        steps = [
            (value, step(variable, value) * n)
            for value in options
            for n in range(-len(unlike), len(unlike) + 1)
        ]
        options += [moved for value, by in steps if (moved := solve.shifted(value, by)) is not None]
    return next(
        (v for v in options if solve.meets(variable, v, bounds) and v not in unlike), current
    )


def sample(variable: Variable, number: int) -> Any:
    """An ordinary value of the variable's type, which grows with the number."""
    if variable.values:
        member = _text(variable, variable.values[number % len(variable.values)])
        return frozenset([member]) if variable.type == "set" else member
    text = _text(variable, f"{variable.name} {number + 1}")
    return {
        "number": Decimal(10 * (number + 1)),
        "date": date(2026, 4, 1) + timedelta(number),
        "time": time(13 + number // 60 % 11, number % 60),
        "duration": timedelta(minutes=10 * (number + 1)),
        "boolean": number % 2 == 0,
        "set": frozenset([text]),
    }.get(variable.type, text)


def step(variable: Variable, value: Any) -> Any:
    """The least change that a person would make: a cent, a minute, a day."""
    if isinstance(value, Decimal):
        places = max(-int(value.as_tuple().exponent), 2 if variable.currency else 0)
        return Decimal(1).scaleb(-places)
    if isinstance(value, date):
        return timedelta(days=1)
    seconds = value.second if isinstance(value, time) else value.seconds % 60
    return timedelta(seconds=1 if seconds else 60)


def measure(function: str, variable: Variable, values: list[Any]) -> Any:
    """The sum, least, greatest or order of known values."""
    if function == "sum":
        return reduce(add, values, timedelta() if variable.type == "duration" else Decimal())
    if function in ("min", "max"):
        return (min if function == "min" else max)(values, default=None)
    rising = values if function == "ascending" else values[::-1]
    return all(first <= second for first, second in pairwise(rising))


def as_seen_by(variable: Variable, value: Any) -> Any:
    """A value as a variable takes it: unknown, if it is none that the variable can have."""

    def text(shown: str) -> Text:
        return _text(variable, shown)

    def member(shown: str) -> Text | None:
        declared = {each: each for each in map(text, variable.values)}
        return declared.get(text(shown)) if declared else text(shown) or None

    if isinstance(value, frozenset):
        members = frozenset(member(each.shown) for each in value)
        return None if None in members else members
    if not isinstance(value, Text):
        return None if isinstance(value, timedelta) and value < timedelta() else value
    if normalise(value.shown) in map(normalise, variable.placeholders):
        return Text("") if variable.type == "text" else None
    return text(value.shown) if variable.type == "text" else member(value.shown)


def _around(variable: Variable, bounds: Sequence[solve.Bound]) -> list[Any]:
    """The values that the bounds name, then their nearest neighbours."""
    named = solve.named_by(bounds)
    if variable.type in ("boolean", "enum"):
        return solve.candidates(variable, bounds)
    if variable.type == "text":
        return [
            *named,
            *(_text(variable, off) for text in named for off in _one_letter_off(text.shown)),
        ]
    if variable.type == "set":
        members = _members(variable)
        toggled = [each ^ {member} for each in named for member in [*sorted(each), *members]]
        return [*named, *toggled, *solve.candidates(variable, bounds)]
    moved = (
        solve.shifted(value, step(variable, value) * sign) for value in named for sign in (1, -1)
    )
    return [*named, *(value for value in moved if value is not None)]


def _members(variable: Variable) -> list[Any]:
    return [_text(variable, each) for each in variable.values or ["another"]]


def _one_letter_off(text: str) -> list[str]:
    at = max((at for at, char in enumerate(text) if char.isalnum()), default=len(text))
    swaps = "01" if text[at : at + 1].isdigit() else "eo"
    return [text[:at] + swap + text[at + 1 :] for swap in swaps]


def _text(variable: Variable, text: str) -> Text:
    return normalise(text, variable.ignore, variable.exact)
