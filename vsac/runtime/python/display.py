"""Finding a value among other words, where those words cannot change it."""

import re
from collections.abc import Callable
from datetime import date, time
from typing import Any

from .dates import parse_date
from .declarations import Variable
from .locales import DIGITS, Locale, plain, split_words
from .text import clean
from .times import parse_time

MAX_DISPLAY_TEXT = 200
_MAX_TIME = 30

_BULLETS = re.compile(" ?[\u2022\xb7|\u2219\u30fb\uff5c] ?")
# A colon between digits is a time's.
_LABEL_END = re.compile("(?:(?<![0-9])[:\uff1a]|[:\uff1a](?![0-9])) ?")
# The first line of a merged label is a label, if it plainly is one.
_MERGED = re.compile(
    "(?ai)^((?:[a-z]+ )?(?:total|subtotal|amount|price|fee|tax|tip|balance|date|time|status)) *\n"
)
_MONEY = re.compile("[$\xa3\xa5\u20a0-\u20bf]")
_BARE = re.compile("[0-9., ]+")
_INSIDE_WORD = re.compile("[0-9]{2}|[a-z]{2}")
_ISO_MOMENT = re.compile("(?<=[0-9])t(?=[0-9]{2}:)")
# Two numbers alone are as likely a range or an hour as a date.
_RANGE = re.compile("[ ,-]*[0-9]+ ?[-.] ?[0-9]+[ ,-]*")


def among_words(variable: Variable, text: str, locale: Locale, parse: Callable[[str], Any]) -> Any:
    """The one part of the text, between bullets and after any label, that `parse` reads."""
    text = clean(_MERGED.sub(r"\1: ", text))
    if len(text) > MAX_DISPLAY_TEXT:
        return None
    parts = [_LABEL_END.split(part) for part in _BULLETS.split(text)]
    # Of two labels in one part, the second may follow a value.
    if len(parts) == len(parts[0]) == 1 or any(len(part) > 2 for part in parts):
        return None
    tails = [part[-1] for part in parts]
    if variable.type == "date":
        # "Mar 17 • Tuesday" is one date, whose halves must agree.
        dated = [each for each in tails if split_words(plain(each), locale.date_words)]
        tails = [" ".join(dated), *(each for each in tails if each not in dated)]
    if (variable.currency_signs or variable.units) and sum(map(_has_digits, tails)) > 1:
        # Beside other numbers, it is the sign or the unit that says which is meant.
        tails = [each for each in tails if not _BARE.fullmatch(plain(each))]
    found = [tail for tail in tails if tail and parse(tail) is not None]
    if len(found) != 1:
        return None
    if variable.type == "number":
        # In "From $10 • 4.5", the part that reads is not the price.
        rest = text.replace(found[0], "", 1)
        if _MONEY.search(plain(rest)) and _has_digits(rest):
            return None
    return parse(found[0])


def _has_digits(text: str) -> bool:
    return bool(DIGITS.search(plain(text)))


def date_beside_time(
    variable: Variable, text: str, locale: Locale, today: date, on_screen: bool
) -> date | time | None:
    """The variable's half of "Today, 6:30 PM". A time may also stand beside a weekday."""
    text = _ISO_MOMENT.sub(" ", plain(text))
    found: set[date | time | None] = set()
    for cut in range(1, len(text) if len(text) <= 100 else 0):
        if _INSIDE_WORD.match(text, cut - 1):
            continue
        for days, hours in ((text[:cut], text[cut:]), (text[cut:], text[:cut])):
            if len(hours) > _MAX_TIME or not DIGITS.search(hours):
                continue
            if not parse_time(hours, locale, True, on_screen) or _RANGE.fullmatch(days):
                continue
            day = parse_date(days, locale, today, variable.prefer)
            words = split_words(days, locale.date_words) or []
            if variable.type == "date" and day:
                found.add(day)
            elif variable.type == "time" and (day or [w[0] for _, w in words] == ["w"]):
                found.add(parse_time(hours, locale, variable.clock_24, on_screen))
    return found.pop() if len(found) == 1 else None
