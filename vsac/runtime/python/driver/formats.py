"""Writing a value the way an app wants it typed. The patterns are a small subset of CLDR's."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, time, timedelta
from decimal import Decimal
from typing import Any

from ..values import add, to_json

NUMBER = r"0(?:([.,])(0+))?"
FIELD = r"([A-Za-z])\1*"


@dataclass(frozen=True)
class Names:
    """The words that a locale writes dates and times with. Weeks start on Monday."""

    months: tuple[str, ...]
    short_months: tuple[str, ...]
    days: tuple[str, ...]
    short_days: tuple[str, ...]
    halves: tuple[str, str]  # AM, PM


_FIELDS: dict[str, Callable[[Any, Names], object]] = {
    "yyyy": lambda day, _: f"{day.year:04}",
    "yy": lambda day, _: f"{day.year % 100:02}",
    "MMMM": lambda day, names: names.months[day.month - 1],
    "MMM": lambda day, names: names.short_months[day.month - 1],
    "MM": lambda day, _: f"{day.month:02}",
    "M": lambda day, _: day.month,
    "dd": lambda day, _: f"{day.day:02}",
    "d": lambda day, _: day.day,
    "EEEE": lambda day, names: names.days[day.weekday()],
    "EEE": lambda day, names: names.short_days[day.weekday()],
    "HH": lambda clock, _: f"{clock.hour:02}",
    "H": lambda clock, _: clock.hour,
    "hh": lambda clock, _: f"{clock.hour % 12 or 12:02}",
    "h": lambda clock, _: clock.hour % 12 or 12,
    "mm": lambda clock, _: f"{clock.minute:02}",
    "ss": lambda clock, _: f"{clock.second:02}",
    "a": lambda clock, names: names.halves[clock.hour // 12],
}


def display(value: Any, format: str | None = None, names: Names | None = None) -> str:
    """The text to type. A number is padded to its format, but never rounded."""
    if isinstance(value, bool):
        return "true" if value else "false"
    if format and isinstance(value, Decimal):
        pattern = re.fullmatch(NUMBER, format)
        assert pattern
        whole, _, fraction = f"{value:f}".partition(".")
        fraction = fraction.rstrip("0").ljust(len(pattern[2] or ""), "0")
        return f"{whole}{pattern[1] or '.'}{fraction}" if fraction else whole
    if format and isinstance(value, date | time):
        assert names
        return re.sub(FIELD, lambda field: str(_FIELDS[field[0]](value, names)), format)
    return str(to_json(value))


def shift(value: Any, offset: Decimal) -> Any:
    """Move a value by units, days or seconds. None if that leaves the type's range."""
    if not offset:
        return value
    if isinstance(value, time):
        seconds = value.hour * 3600 + value.minute * 60 + value.second + int(offset)
        fits = 0 <= seconds < 24 * 3600
        return time(seconds // 3600, seconds // 60 % 60, seconds % 60) if fits else None
    if isinstance(value, timedelta):
        moved = value + timedelta(seconds=int(offset))
        return moved if moved >= timedelta() else None
    return add(value, offset)
