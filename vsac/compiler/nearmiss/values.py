"""The values on either side of a constraint's edge."""

from collections.abc import Sequence
from datetime import date, time, timedelta
from decimal import Decimal
from typing import Any

from vsac.compiler.check import solve
from vsac.compiler.schema import Variable
from vsac.compiler.value_types import ORDERED
from vsac.runtime.python.text import normalise


def breaking(
    variable: Variable, op: str, wanted: Any, others: Sequence[solve.Bound] = ()
) -> list[Any]:
    """The closest values that break `op wanted`: if any do, those that break nothing else."""
    near = [
        v for v in _around(variable, [(op, wanted)]) if not solve.relates(variable, op, v, wanted)
    ]
    if op == "!=" or (op in ("<", ">") and near):
        near = [wanted]
    alone = [value for value in near if solve.meets(variable, value, others)]
    both_sides = op == "=" and variable.type in ORDERED
    return (alone or near)[: 1 + both_sides]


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
        members = [_text(variable, each) for each in variable.values or ["another"]]
        toggled = [each ^ {member} for each in named for member in [*sorted(each), *members]]
        return [*named, *toggled, *solve.candidates(variable, bounds)]
    moved = (
        solve.shifted(value, step(variable, value) * sign) for value in named for sign in (1, -1)
    )
    return [*named, *(value for value in moved if value is not None)]


def _one_letter_off(text: str) -> list[str]:
    at = max((at for at, char in enumerate(text) if char.isalnum()), default=len(text))
    swaps = "01" if text[at : at + 1].isdigit() else "eo"
    return [text[:at] + swap + text[at + 1 :] for swap in swaps]


def _text(variable: Variable, text: str) -> Any:
    return normalise(text, variable.ignore, variable.exact)
