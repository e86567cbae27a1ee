"""Dates as screens show them, and as rules name them."""

import re
from datetime import date, timedelta

from .locales import Locale, plain, split_words

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")

_NAMED = re.compile(
    rf"(?:today|(this|next|last) +({'|'.join(WEEKDAYS)}))(?: *([-+]) *([0-9]{{1,7}}))?"
)
# The first of the seven days among which a weekday is looked for, counted from today.
_WEEK_STARTS = {"this": 0, "next": 1, "last": -7}
_ISO = re.compile(r"([0-9]{4})-([0-9]{2})-([0-9]{2})")
# Outside these, a year on a screen is more likely Buddhist, Persian or Hijri than Gregorian.
_YEARS = range(1800, 2400)
# Y is four digits, n one or two, and M the name of a month.
_FIELDS = {"MnY": "mdy", "nMY": "dmy", "YMn": "ymd", "YnM": "ydm", "Mn": "md", "nM": "dm"}


def named_day(text: str, today: date) -> date | None:
    """A day as the rules spell it, such as "next Monday + 1". A screen's words are vaguer."""
    named = _NAMED.fullmatch(text.lower())
    if not named:
        return None
    which, weekday, sign, count = named.groups()
    days = int(sign + count) if sign else 0
    if which:
        first = _WEEK_STARTS[which]
        days += first + (WEEKDAYS.index(weekday) - today.weekday() - first) % 7
    try:
        return today + timedelta(days)
    except OverflowError:
        return None


def parse_date(text: str, locale: Locale, today: date, prefer: str = "") -> date | None:
    text = plain(text)
    if iso := _ISO.fullmatch(text):
        return _date(*map(int, iso.groups()))
    tokens = split_words(text, locale.date_words) if len(text) <= 100 else None
    if not tokens:
        return None
    # The name of both a month and a weekday is the weekday if it leads, but for "mar 17 2026".
    leads = len(tokens) != 3 or len(tokens[2][1]) != 4
    tokens = [
        (kind, value.split("/")[-1 if leads and not at else 0])
        for at, (kind, value) in enumerate(tokens)
    ]
    words = [value for kind, value in tokens if kind == "word"]
    named = {today + timedelta(int(word[1:])) for word in words if word[0] == "r"}
    fields = [value for kind, value in tokens if kind == "digits" or value[0] == "m"]
    readings = _readings(fields, locale, today, prefer) if fields else named
    if len(readings) != 1:
        return None
    day = readings.pop()
    weekdays = {int(word[1:]) for word in words if word[0] == "w"}
    return day if named <= {day} and weekdays <= {day.weekday()} else None


def _readings(fields: list[str], locale: Locale, today: date, prefer: str) -> set[date]:
    shape = "".join(
        "M" if field[0] == "m" else {1: "n", 2: "n", 4: "Y"}.get(len(field), "?")
        for field in fields
    )
    readings = set()
    for order in _orders(shape, locale):
        parts = {letter: field.lstrip("m") for letter, field in zip(order, fields, strict=True)}
        month, day = int(parts["m"]), int(parts["d"])
        if "y" not in parts:
            readings.add(_nearest(month, day, today, prefer))
        elif len(parts["y"]) == 2:
            # The century that puts the year within fifty years of today.
            year = today.year + (int(parts["y"]) - today.year + 50) % 100 - 50
            readings.add(_date(year, month, day))
        elif int(parts["y"]) in _YEARS:
            readings.add(_date(int(parts["y"]), month, day))
    return {reading for reading in readings if reading}


def _orders(shape: str, locale: Locale) -> list[str]:
    orders = locale.date_orders
    if shape in _FIELDS:
        return [_FIELDS[shape]]
    if shape == "Ynn":
        return ["ydm" if orders == ("ydm",) else "ymd"]
    if shape == "nnY":
        return [order for order in orders if order[2] == "y"] or ["mdy", "dmy"]
    if shape == "nMn":
        return ["ymd" if order[0] == "y" else "dmy" for order in orders]
    if shape == "nn":
        return [order.replace("y", "") for order in orders]
    return list(orders) if shape == "nnn" else []


def _nearest(month: int, day: int, today: date, prefer: str) -> date | None:
    years = range(-8, 9) if (month, day) == (2, 29) else (-1, 0, 1)
    days = [found for year in years if (found := _date(today.year + year, month, day))]
    if prefer:
        days = [day for day in days if (day >= today if prefer == "future" else day <= today)]
    near = sorted([(abs(day - today), day) for day in days])
    return near[0][1] if near and (len(near) == 1 or near[0][0] < near[1][0]) else None


def _date(year: int, month: int, day: int) -> date | None:
    try:
        return date(year, month, day)
    except ValueError:
        return None
