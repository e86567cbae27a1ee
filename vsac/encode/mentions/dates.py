"""Calendar dates, and dates relative to today."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date, timedelta

from vsac.encode.mentions.model import Mention, Reading, pattern
from vsac.encode.mentions.numbers import NUMBER, ORDINAL, UNDER_100, parse_number
from vsac.runtime.python.dates import WEEKDAYS, named_day

MONTHS = str.split(
    "january february march april may june july august september october november december"
)
_MONTH = rf"(?P<month>{'|'.join(MONTHS)}|sept|{'|'.join(name[:3] for name in MONTHS)})"
_DAY = rf"(?P<day>{ORDINAL}|\d\d?(?![:.]\d|\s?[ap]\.?m\b)|{UNDER_100})"
_YEAR = r"(?:,? (?P<year>(?:19|20)\d\d))?"
_WEEKDAY = rf"(?P<weekday>{'|'.join(WEEKDAYS)})"
_NAMED_DAY = rf"(?:{_WEEKDAY},? )?"
_UNTIL = r"(?:\b(?:to|thru|through|until|till?)|[-–])"
_RANGE_START = re.compile(rf"\b{_MONTH}\.? {_DAY}{_YEAR}\s*{_UNTIL}\s*$", re.IGNORECASE)
_RANGE_END = re.compile(rf"\s*{_UNTIL}\s*(?:the )?{_DAY} (?:of )?{_MONTH}\b{_YEAR}", re.IGNORECASE)
_OFFSETS = {
    "(?:the )?day after tomorrow": 2,
    "(?:the )?day before yesterday": -2,
    "tomorrow|tmrw": 1,
    "yesterday": -1,
    "(?:later )?today|tonight|this (?:morning|afternoon|evening)": 0,
}
_RECENT = timedelta(days=31)

# Each reader gives the readings of a match, and whether they are too close to call.
_Found = tuple[list[Reading], bool]


def _existing(year: int, month: int, day: int) -> list[date]:
    with suppress(ValueError):
        return [date(year, month, day)]
    return []


def _absolute(days: list[date]) -> list[Reading]:
    return [Reading("date", day) for day in dict.fromkeys(days)]


def shifted(day: str, days: int) -> str:
    """The literal for some days after, or before, `today` or a weekday."""
    return f"{day} {'+' if days > 0 else '-'} {abs(days)}" if days else day


def _relative(today: date, *literals: str) -> list[Reading]:
    """A reading for each different day, under the first literal that names it."""
    days: dict[date, str] = {}
    for literal in literals:
        if day := named_day(literal, today):
            days.setdefault(day, literal)
    return [Reading("date", day, literal) for day, literal in days.items()]


def _month_and_day(match: re.Match[str], today: date) -> _Found:
    name = match["month"]
    month = int(name) if name.isdigit() else [m[:3] for m in MONTHS].index(name[:3].lower()) + 1
    day = int(parse_number(match["day"]))
    if match["year"]:
        days = _existing(int(match["year"]), month, day)
    else:
        near = [d for year in range(-1, 5) for d in _existing(today.year + year, month, day)]
        days = [d for d in near if d >= today][:1] + [d for d in near if d < today][-1:]
    weekday = match.groupdict().get("weekday")
    clash = bool(weekday and days and WEEKDAYS[days[0].weekday()] != weekday.lower())
    return _absolute(days), clash or (len(days) > 1 and today - days[1] < _RECENT)


def _slashed(match: re.Match[str], today: date) -> _Found:
    first, second, year = (int(match[name] or today.year) for name in ("first", "second", "year"))
    year += 2000 if year < 100 else 0
    days = _existing(year, first, second) + _existing(year, second, first)
    # With no year, a day that is long past may be next year's.
    readings = _absolute(days) if match["year"] or today - min([*days, today]) < _RECENT else []
    return readings, len(readings) > 1


def _day_of_month(match: re.Match[str], today: date) -> _Found:
    day, which = int(parse_number(match["day"])), (match["which"] or "").lower()
    before, after = match.string[: match.start()], match.string[match.end() :]
    # A bare "7th" may be a street or a floor.
    led = re.search(rf"(?:\b(?:on|for|from)|{_UNTIL})\s*$", before, re.IGNORECASE)
    is_day = led and re.match(r"\s*(?:$|[,.!?\d]|(?:at|to|and|for|in|please)\b)", after)
    if not (which or match[0].lower().startswith("the") or is_day):
        return [], False
    if not which and (other := _RANGE_START.search(before) or _RANGE_END.match(after)):
        return _other_end(other, day, today)
    ahead = which == "next" or (not which and day < today.day)
    year, month = divmod(today.year * 12 + today.month - 1 + ahead - (which == "last"), 12)
    readings = _absolute(_existing(year, month + 1, day))
    return readings + ([] if which else [Reading("number", parse_number(match["day"]))]), False


def _other_end(end: re.Match[str], day: int, today: date) -> _Found:
    """The day at one end of a range that names its month once: "April 3 to the 9th"."""
    readings, ambiguous = _month_and_day(end, today)
    known = [each.value for each in readings[:1] if isinstance(each.value, date)]
    if not known:
        return [], False
    wraps = day < known[0].day if end.re is _RANGE_START else -(day > known[0].day)
    year, month = divmod(known[0].year * 12 + known[0].month - 1 + wraps, 12)
    return _absolute(_existing(year, month + 1, day)), ambiguous


def _weekday(match: re.Match[str], today: date) -> _Found:
    name, place = match["weekday"].title(), WEEKDAYS.index(match["weekday"].lower())
    this, following, last = (f"{which} {name}" for which in ("this", "next", "last"))
    in_next_week = shifted("next Monday", place)
    week = (match["week"] or match["week_after"] or "").lower()
    which = (match["which"] or "").lower()
    if week == "this":
        literals = [this if place >= today.weekday() else last]
    elif week:
        literals = [in_next_week if week == "next" else shifted("next Monday", place - 14)]
    elif which == "next" and place > today.weekday():
        # On a Monday, people disagree on whether "next Friday" is in four days or in eleven.
        literals = [in_next_week, *[following] * (place > today.weekday() + 1)]
    else:
        literals = {"next": [following], "last": [last], "": [this, following]}.get(which, [this])
    readings = _relative(today, *literals)
    return readings, len(readings) > 1


def _days_away(match: re.Match[str], today: date) -> _Found:
    days = parse_number(match["count"]) * (7 if match["unit"].lower() == "week" else 1)
    if days % 1 or days > 36500:
        return [], False
    ago = match[0].lower().endswith("ago")
    return _relative(today, shifted("today", -int(days) if ago else int(days))), False


_COUNTED = rf"(?P<count>{NUMBER}|an?) (?P<unit>day|week)s?"
_WEEK = "this|next|last"
_WHICH = rf"(?:(?P<week>{_WEEK}) week,? (?:on )?|(?P<which>{_WEEK}|(?:this|the) coming) )?"
_READERS: dict[str, Callable[[re.Match[str], date], _Found]] = {
    r"(?P<year>\d{4})[-/](?P<month>\d\d?)[-/](?P<day>\d\d?)": _month_and_day,
    rf"{_NAMED_DAY}{_MONTH}\.? (?:the )?{_DAY}{_YEAR}": _month_and_day,
    rf"{_NAMED_DAY}(?:the )?{_DAY} (?:of )?{_MONTH}(?!(?<=may) i\b){_YEAR}": _month_and_day,
    r"(?P<first>\d\d?)([-/.])(?P<second>\d\d?)\2(?P<year>\d{4}|\d\d)": _slashed,
    # With no year, only what is no everyday fraction.
    r"(?<!/)(?P<month>\d\d?)/(?P<day>1[3-9]|[23]\d)(?!/)(?P<year>)": _month_and_day,
    r"(?<!/)(?!1/|2/3|3/4)(?P<first>1?\d)/(?P<second>1[0-2]|\d)(?!/| [a-z])(?P<year>)": _slashed,
    rf"(?:the )?(?P<day>{ORDINAL}) (?:of )?(?P<which>{_WEEK}|the) month": _day_of_month,
    r"(?:the )?(?P<day>\d\d?(?:st|nd|rd|th))(?P<which>)": _day_of_month,
    rf"{_WHICH}{_WEEKDAY}(?:,? (?:of )?(?P<week_after>{_WEEK}) week)?": _weekday,
    rf"in {_COUNTED}(?:['’]? time| from (?:now|today))?": _days_away,
    rf"{_COUNTED} (?:from (?:now|today)|ago)": _days_away,
}


def find_dates(text: str, today: date) -> Iterator[Mention]:
    """Every date. They may overlap."""
    for source, offset in _OFFSETS.items():
        for match in pattern(source).finditer(text):
            readings = _relative(today, shifted("today", offset))
            yield Mention("date", *match.span(), match[0], tuple(readings))
    for source, read in _READERS.items():
        for match in pattern(source).finditer(text):
            found, unsure = read(match, today)
            if found:
                ordinal = found[-1].type == "number"
                yield Mention("date", *match.span(), match[0], (*found,), unsure, ordinal=ordinal)
