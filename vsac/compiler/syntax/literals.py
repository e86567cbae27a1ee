"""The values that literal tokens stand for."""

import json
import re
from datetime import date, time, timedelta
from decimal import Decimal

from vsac.compiler.syntax.ast import Literal
from vsac.diagnostics import Diagnostic, InputError, Span
from vsac.runtime.python.numbers import MAX_DIGITS
from vsac.runtime.python.times import MAX_SECONDS

_DURATION = re.compile(r"(?:([0-9]+)h)?(?:([0-9]+)m)?(?:([0-9]+)s)?")


def literal(kind: str, text: str, span: Span) -> Literal:
    """Raises InputError for one that has the right shape but no value, such as 2026-02-30."""
    try:
        if kind == "STRING":
            return Literal("text", _string(text), span=span)
        if len(text) > MAX_DIGITS:
            raise ValueError(f"it has more than {MAX_DIGITS} digits")
        if kind == "NUMBER":
            return Literal("number", Decimal(text), span=span)
        if kind == "DATE":
            return Literal("date", _date(text), span=span)
        if kind == "TIME":
            return Literal("time", _time(text), span=span)
        if kind == "DURATION":
            return Literal("duration", _duration(text), span=span)
        return Literal("boolean", kind == "TRUE", span=span)
    except ValueError as error:
        subject = "this text" if kind == "STRING" else text[:30]
        raise InputError(
            Diagnostic("bad-literal", f"{subject} is not valid: {error}", span)
        ) from None


def _string(text: str) -> str:
    try:
        value: str = json.loads(f'"{text[1:-1]}"', strict=False)
        value.encode()
    except json.JSONDecodeError:
        raise ValueError("text takes JSON escapes, so write \\\\ for a backslash") from None
    except UnicodeEncodeError:
        raise ValueError("it has half of a surrogate pair") from None
    return value


def _date(text: str) -> date:
    try:
        return date(*map(int, text.split("-")))
    except ValueError:
        raise ValueError("the calendar has no such day") from None


def _time(text: str) -> time:
    try:
        return time.fromisoformat(text.zfill(5 if text.count(":") == 1 else 8))
    except ValueError:
        raise ValueError("times run from 00:00 to 23:59") from None


def _duration(text: str) -> timedelta:
    if not (match := _DURATION.fullmatch(text)):
        raise ValueError("write hours, then minutes, then seconds, as in 1h30m")
    hours, minutes, seconds = map(int, match.groups("0"))
    if (total := hours * 3600 + minutes * 60 + seconds) >= MAX_SECONDS:
        raise ValueError("it is too long")
    return timedelta(seconds=total)
