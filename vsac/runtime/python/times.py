"""Times of day and durations as screens show them."""

import re
from datetime import time, timedelta

from .locales import Locale, plain, split_words
from .numbers import EXACT, parse_digits

MAX_SECONDS = 10**10

_ISO_TIME = re.compile(r"[0-9]{2}:[0-9]{2}(:[0-9]{2})?")
# n is a number, : a separator and p AM or PM. The last : is a unit, as in 6時40分.
_TIME_SHAPE = re.compile(r"p?n(:n(:n)?)?:?p?")
# "6.30pm", but not the bare "6.30".
_DOTTED = re.compile(r"^([0-9]+)\.(?=[0-9]{2} ?[a-z])")
_STOPWATCH = re.compile(r"([0-9]+):([0-5][0-9]):([0-5][0-9])")
_ISO_DURATION = re.compile(r"p([0-9]+d)?(?:t((?:[0-9]+[hms])+))?")
_DURATION_PART = re.compile(r"([0-9]+(?:[.,][0-9]+)?) ?([^0-9]+)")


def parse_time(text: str, locale: Locale, clock_24: bool, on_screen: bool) -> time | None:
    text = _DOTTED.sub(r"\1:", plain(text))
    tokens = split_words(text, locale.time_words) if len(text) <= 100 else None
    if not tokens:
        return None
    shape = "".join(
        "n" if kind == "digits" else ":" if word == ":" else "p" for kind, word in tokens
    )
    digits = [value for kind, value in tokens if kind == "digits"]
    periods = [int(value[1:]) for _, value in tokens if value[0] == "p"]
    if not _TIME_SHAPE.fullmatch(shape) or shape == "n" or len(periods) > 1 or text[-1] == ":":
        return None
    if len(digits[0]) > 2 or any(len(part) != 2 for part in digits[1:]):
        return None
    hour, minute, second = [*map(int, digits), 0, 0][:3]
    says_24 = clock_24 or (not on_screen and _ISO_TIME.fullmatch(text))
    if periods:
        if hour > 12 or (hour == 0 and periods == [12]):
            return None
        hour = (periods[0] + (hour - periods[0]) % 12) % 24
    elif 1 <= hour <= 12 and locale.twelve_hour and not says_24:
        return None
    return time(hour, minute, second) if hour < 24 and minute < 60 and second < 60 else None


def parse_duration(text: str, locale: Locale) -> timedelta | None:
    """Read "1 hr 30 min", "1:30:00" or "PT1H30M". "1:30" could be minutes, so it is unknown."""
    text = plain(text)
    if len(text) > 100:
        return None
    if stopwatch := _STOPWATCH.fullmatch(text):
        text = "{}h{}m{}s".format(*stopwatch.groups())
    elif iso := _ISO_DURATION.fullmatch(text):
        text = "".join(iso.groups(""))
    if not text or _DURATION_PART.sub("", text):
        return None
    total, previous = EXACT.create_decimal(0), MAX_SECONDS
    for digits, word in _DURATION_PART.findall(text):
        number = parse_digits(digits, locale)
        unit = int(locale.duration_words.get(word.strip(" ,."), 0))
        # Units run from large to small; "5 min 10 min" is two durations.
        if number is None or not 0 < unit < previous:
            return None
        total, previous = EXACT.fma(number, unit, total), unit
    return timedelta(seconds=int(total)) if total == int(total) < MAX_SECONDS else None
