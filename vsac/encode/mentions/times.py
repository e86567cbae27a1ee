"""Times of day and durations."""

import re
from collections.abc import Iterator
from datetime import time, timedelta
from decimal import Decimal

from vsac.encode.mentions.model import Mention, Reading, pattern
from vsac.encode.mentions.numbers import NUMBER, UNDER_100, parse_number

_HOUR = r"\d\d?|eleven|twelve|one|two|three|four|five|six|seven|eight|nine|ten|noon|midnight"
_MINUTE_WORDS = rf"(?:oh |(?=ten\b|eleven|twelve|\w+teen|twenty|thirty|forty|fifty)){UNDER_100}"
_MERIDIEM = r"[ap]\.m\b\.?|[ap]\s?m"
_PART = "morning|afternoon|evening|night"
_CLOCK = pattern(
    rf"(?<![$€£.:/,])(?:(?:an? )?(?P<shift>half|quarter|five|ten|twenty(?:(?:-| )five)?|"
    rf"(?:\d\d?|{UNDER_100})(?= min))(?: min(?:ute)?s?)? (?P<way>past|after|to|till?|before) )?"
    rf"(?P<hour>{_HOUR})(?::(?P<minute>\d\d)(?::00)?|\.(?P<dotted>\d\d)(?=\s?(?:{_MERIDIEM}))"
    rf"|(?<=[a-z])(?:-| )(?P<spoken>{_MINUTE_WORDS}))?(?![.:/,]\d)"
    r"""(?P<oclock> o\s?['’"]?\s?clock)?"""
    rf"(?:\s?(?P<meridiem>{_MERIDIEM}))?"
    rf"(?: (?:(?:in|at|of) (?:the )?(?P<part>{_PART})(?: time)?|(?P<twelve>noon|midnight)))?"
)
_PART_BEFORE = re.compile(
    rf"(?P<today>\bthis\s+|\bto)?(?:\b(?:in|at)\s+(?:the\s+)?|\bthe\s+)?(?P<part>{_PART})"
    r"(?P<gap>,?\s+(?:(?:at|around|by|before|after)\s+)?)$",
    re.IGNORECASE,
)
_PART_AFTER = re.compile(rf",?\s+(?:on\s+)?(?:\w*day\s+|tomorrow\s+|this\s+|to)({_PART})\b", re.I)
_RANGE_END = re.compile(rf"(?i)\s*(?:[-–]|to|and|or|until)\s*(\d\d?)(?::..)?\s?({_MERIDIEM})(?!\w)")
_TIME_CUE = re.compile(
    r"(?i)\b(at|by|before|after|(un)?till?|around|from|between|than|for|to|and)\s+$"
)

_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86400, "w": 604800}
_UNIT = r"(?:seconds?|secs?|minutes?|mins?|hours?|hrs?|days?|weeks?)"
_AMOUNT = (
    rf"(?:(?:{NUMBER}(?:-|\s?)|(?:half |(?:a )?quarter of )?an? (?!second)|(?:a )?half(?:-| ))"
    rf"{_UNIT}(?: and a half)?|\d+[hms](?![a-z]))"
)
_DURATION = pattern(rf"{_AMOUNT}(?:(?:,? and |,? )?{_AMOUNT})*")
_ONE_AMOUNT = re.compile(_AMOUNT.replace(" ", r"\s+"), re.IGNORECASE)


def find_times(text: str) -> Iterator[Mention]:
    """Every time of day. A bare hour is a number that may also be a time."""
    for match in _CLOCK.finditer(text):
        if mention := _time(match):
            yield mention
    for match in pattern("midday").finditer(text):
        yield Mention("time", *match.span(), match[0], (Reading("time", time(12)),))


def _time(match: re.Match[str]) -> Mention | None:
    text, (start, end) = match.string, match.span()
    named = {"noon": 12, "midnight": 0}.get(match["hour"].lower())
    hour = int(parse_number(match["hour"])) if named is None else named
    minutes = match["minute"] or match["dotted"] or match["spoken"]
    minute = int(parse_number(minutes or "0"))
    if hour > 23 or minute > 59:
        return None
    part = match["meridiem"] or match["part"] or match["twelve"]
    if not part and (before := _PART_BEFORE.search(text, 0, start)):
        part = before["part"]
        if not before["today"] and not re.search("by|before|after", before["gap"], re.I):
            start = before.start()
    elif not part and (after := _PART_AFTER.match(text, end)):
        part = after[1]
    elif not part and (other := _RANGE_END.match(text, end)) and hour % 12 <= int(other[1]) % 12:
        part = other[2]
    shift = _shift(match)
    if shift is None:
        return None
    exact = named is not None or hour > 12 or match["hour"].startswith("0")
    # "Quarter to 12 in the morning" is before noon: the part of the day is that of the result.
    if shift < 0 and not exact and not match["meridiem"]:
        hour, shift = hour - 1 or 12, shift + 60
    hours = [hour] if exact else _hours(hour, part)
    totals = [(each * 60 + minute + shift) % 1440 for each in hours]
    readings = [Reading("time", time(*divmod(total, 60))) for total in totals]
    if part or shift or minutes or match["oclock"] or named is not None:
        return Mention("time", start, end, text[start:end], tuple(readings), len(hours) > 1)
    if not _TIME_CUE.search(text, 0, start):
        return None
    bare = (Reading("number", parse_number(match[0])), *readings, Reading("text", match[0]))
    return Mention("number", start, end, match[0], bare, len(hours) > 1)


def _shift(match: re.Match[str]) -> int | None:
    """The minutes that "half past" or "ten to" adds, or None in a range: "from five to six"."""
    if not match["shift"]:
        return 0
    word, back = match["shift"].lower(), match["way"].lower() not in ("past", "after")
    minutes = {"half": 30, "quarter": 15}.get(word) or int(parse_number(word))
    if back and match.string[: match.start()].lower().endswith("from "):
        return None
    return -minutes if back else minutes


def _hours(hour: int, part: str | None) -> list[int]:
    """The hours of the day that an hour from 1 to 12 may be."""
    early, late = hour % 12, hour % 12 + 12
    if not (part := (part or "").lower()):
        return [late, early] if hour == 12 else [early, late]
    is_late = part.startswith(("p", "afternoon", "evening", "noon"))
    return [late if is_late or (part == "night" and early >= 5) else early]


def find_durations(text: str) -> Iterator[Mention]:
    """Every duration. One with a single unit is also its number: "3 days" may fill `days`."""
    for match in _DURATION.finditer(text):
        amounts = [_amount(each[0].lower()) for each in _ONE_AMOUNT.finditer(match[0])]
        seconds = sum(count * unit for count, unit in amounts)
        if seconds > timedelta.max.days:
            continue
        length = timedelta(seconds=float(seconds))
        counts = [Reading("number", amounts[0][0])] if len(amounts) == 1 else []
        yield Mention("duration", *match.span(), match[0], (Reading("duration", length), *counts))


def _amount(text: str) -> tuple[Decimal, int]:
    unit = re.search(rf"{_UNIT}(?=$|\s+and)|[hms]$", text)
    assert unit
    count = text[: unit.start()].strip(" -")
    value = parse_number("0.25" if "quarter" in count else count)
    return value + parse_number(text[unit.end() :]), _SECONDS[unit[0][0]]
