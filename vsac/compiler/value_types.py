"""The table of value types. A new one is a row here, and a parser in each runtime."""

from dataclasses import dataclass
from decimal import Decimal

from vsac.runtime.python.declarations import Type
from vsac.runtime.python.verdicts import MASK

_ORDER = ("=", "!=", "<", "<=", ">", ">=", "in", "not in")
_CLOCK_STEPS = (Decimal(60), Decimal(1))


@dataclass(frozen=True, kw_only=True)
class ValueType:
    operators: tuple[str, ...]
    # How an error describes a value of the type.
    example: str
    # The keys of app.yaml that only this type takes.
    options: tuple[str, ...] = ()
    # How far to move from a bound to find a value beside it, the roundest step first.
    steps: tuple[Decimal, ...] = ()
    summable: bool = False
    # What stands for a secret when evidence is replayed.
    masked: object = MASK
    # What generated code takes a value as.
    python: str = "str"
    java: str = "java.lang.String"
    typescript: str = "string"


TYPES: dict[Type, ValueType] = {
    "text": ValueType(
        operators=("=", "!=", "~=", "contains", "in", "not in"),
        example='text, such as "Ada"',
        options=("exact", "ignore", "aliases"),
    ),
    "number": ValueType(
        operators=_ORDER,
        example="a number, such as 12.50",
        options=("currency", "unit", "words"),
        steps=(Decimal(1), Decimal("0.01"), Decimal("0.000001")),
        summable=True,
        masked=0,
        python="Decimal | float | str",
        java="java.lang.Number",
        typescript="number",
    ),
    "date": ValueType(
        operators=_ORDER,
        example="a date, such as 2026-03-14 or today + 1",
        options=("prefer",),
        steps=(Decimal(1),),
        masked="0001-01-01",
        python="dt.date | dt.timedelta | str",
        java="java.time.LocalDate",
    ),
    "time": ValueType(
        operators=_ORDER,
        example="a time, such as 19:00",
        options=("clock",),
        steps=_CLOCK_STEPS,
        masked="00:00",
        python="dt.time | str",
        java="java.time.LocalTime",
    ),
    "duration": ValueType(
        operators=_ORDER,
        example="a duration, such as 1h30m",
        steps=_CLOCK_STEPS,
        summable=True,
        masked="PT0S",
        python="dt.timedelta | str",
        java="java.time.Duration",
    ),
    "boolean": ValueType(
        operators=("=", "!="),
        example="true or false",
        options=("words",),
        masked=False,
        python="bool | str",
        java="java.lang.Boolean",
        typescript="boolean",
    ),
    "enum": ValueType(
        operators=("=", "!=", "in", "not in"),
        example="one of its values, in quotes",
        options=("values", "exact", "ignore"),
    ),
    "set": ValueType(
        operators=("=", "!=", "contains", "in", "not in"),
        example='a list of texts, such as ["Mon", "Tue"]',
        options=("values", "exact", "ignore"),
        python="Collection[str]",
        java="java.util.Collection<java.lang.String>",
    ),
}

ORDERED = tuple(name for name, each in TYPES.items() if "<" in each.operators)
SUMMABLE = tuple(name for name, each in TYPES.items() if each.summable)
