"""Typed values: parsing them, showing them and adding them. None is unknown."""

import re
from collections.abc import Callable
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import Any

from .dates import parse_date
from .declarations import Variable
from .display import among_words, date_beside_time
from .locales import Locale, plain
from .numbers import EXACT, bounded, read_number
from .text import Text, clean, is_cut, normalise, without_accents
from .times import MAX_SECONDS, parse_duration, parse_time

Similarity = Callable[[str, str], bool]

_LIST_SEPARATOR = re.compile("[,;\u3001\uff0c\u060c]")


def parse_value(
    variable: Variable, raw: object, locale: Locale, today: date, on_screen: bool = False
) -> Any:
    """Turn a typed value or display text into the variable's type."""
    kind = variable.type
    text = clean(getattr(raw, "shown", raw)) if isinstance(raw, str) else None
    if variable.placeholders and text is not None and is_placeholder(variable, text):
        return Text("") if kind == "text" else None
    if on_screen and kind in ("text", "set") and not variable.values and _lacks_part(raw):
        return None
    if text is None:
        return _from_typed(variable, raw)
    if kind == "text":
        return normalise(text, variable.ignore, variable.exact)
    if kind == "set":
        whole = not text or (variable.values and _member(variable, text) is not None)
        return _from_typed(variable, [text] * bool(text) if whole else _LIST_SEPARATOR.split(text))

    def parse(part: str) -> Any:
        return _parse_whole(variable, part, locale, today, on_screen)

    value = parse(text)
    return (
        among_words(variable, getattr(raw, "shown", str(raw)), locale, parse)
        if value is None
        else value
    )


def is_placeholder(variable: Variable, text: str) -> bool:
    return normalise(text) in map(normalise, variable.placeholders)


def _lacks_part(raw: object) -> bool:
    """A `Text` is what a field holds, and so is whole."""
    texts = raw if isinstance(raw, list) else [raw]
    return any(type(text) is str and is_cut(text) for text in texts)


def _parse_whole(
    variable: Variable, text: str, locale: Locale, today: date, on_screen: bool
) -> Any:
    kind = variable.type
    if kind == "number":
        return read_number(variable, plain(text), locale, on_screen)
    if kind == "date":
        day = parse_date(text, locale, today, variable.prefer)
        return day or date_beside_time(variable, text, locale, today, on_screen)
    if kind == "time":
        hour = parse_time(text, locale, variable.clock_24, on_screen)
        return hour or date_beside_time(variable, text, locale, today, on_screen)
    if kind == "duration":
        return parse_duration(text, locale)
    if kind == "boolean":
        words = () if on_screen and variable.words else (("true", True), ("false", False))
        meanings = {normalise(word): meaning for word, meaning in (*words, *variable.words)}
        return meanings.get(normalise(text))
    return _member(variable, text)


def _from_typed(variable: Variable, raw: object) -> Any:
    kind = variable.type
    if kind == "boolean":
        return raw if isinstance(raw, bool) else None
    if kind == "date":
        return raw if isinstance(raw, date) and not isinstance(raw, datetime) else None
    if kind == "time":
        return raw if isinstance(raw, time) and not (raw.tzinfo or raw.microsecond) else None
    if kind == "number" and isinstance(raw, int | float | Decimal) and not isinstance(raw, bool):
        # Through its text, so that 0.1 is a tenth and not the binary fraction nearest to it.
        return bounded(Decimal(str(raw) if isinstance(raw, float) else raw))
    if kind == "duration" and isinstance(raw, timedelta):
        return raw if 0 <= raw.total_seconds() < MAX_SECONDS and not raw.microseconds else None
    if kind == "set" and isinstance(raw, list | tuple | set | frozenset):
        members = [_member(variable, item) if isinstance(item, str) else None for item in raw]
        return None if None in members else frozenset(members)
    return None


def _member(variable: Variable, raw: str) -> Text | None:
    text = normalise(raw.shown if isinstance(raw, Text) else raw, variable.ignore, variable.exact)
    if not variable.values:
        return text or None
    declared = (normalise(value, variable.ignore, variable.exact) for value in variable.values)
    return next((value for value in declared if value == text), None)


def to_json(value: Any) -> Any:
    """A value as its literal in the rules, in a string; booleans and sets as JSON's own."""
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, Text):
        return value.shown
    if isinstance(value, frozenset):
        return [member.shown for member in sorted(value)]
    if isinstance(value, tuple):
        return list(map(to_json, value))
    if isinstance(value, Decimal):
        return f"{value:f}"
    if isinstance(value, time):
        return value.isoformat("seconds" if value.second else "minutes")
    if isinstance(value, timedelta):
        minutes, seconds = divmod(int(abs(value).total_seconds()), 60)
        parts = zip((*divmod(minutes, 60), seconds), "hms", strict=True)
        sign = "-" if value < timedelta() else ""
        return sign + ("".join(f"{count}{unit}" for count, unit in parts if count) or "0s")
    return str(value)


def from_json(variable: Variable, stored: Any, locale: Locale, today: date) -> Any:
    """The inverse of `to_json`. The locale has no say: "1.250" is not German here."""
    if variable.type == "number" and isinstance(stored, str):
        return bounded(Decimal(stored))
    return parse_value(variable, stored, locale, today)


def add(left: Any, right: Any) -> Any:
    """Add numbers, durations, or a whole number of days to a date."""
    if left is None or right is None:
        return None
    if isinstance(left, date):
        ordinal = left.toordinal() + int(right)
        fits = right == int(right) and 1 <= ordinal <= date.max.toordinal()
        return date.fromordinal(ordinal) if fits else None
    return EXACT.add(left, right) if isinstance(left, Decimal) else left + right


def subtract(left: Any, right: Any) -> Any:
    if right is None:
        return None
    return add(left, right.copy_negate() if isinstance(right, Decimal) else -right)


def all_known(*values: Any) -> Any:
    return None if None in values else values


def resembles(variable: Variable, seen: Text, wanted: Text, similar: Similarity | None) -> bool:
    """`~=`: equal but for accents, or aliases of each other, or alike by the caller's function."""

    def loose(text: str) -> str:
        return without_accents(normalise(text, variable.ignore, variable.exact))

    pair = {loose(seen.shown), loose(wanted.shown)}
    if len(pair) == 1 or any(pair <= set(map(loose, group)) for group in variable.aliases):
        return True
    if similar is None or not seen or not wanted or "@" in seen + wanted or variable.secret:
        return False
    digits = [re.findall(r"\d+", plain(text.shown)) for text in (seen, wanted)]
    # A function that returns a score must not pass just because the score is not zero.
    return digits[0] == digits[1] and similar(seen.shown, wanted.shown) is True
