from datetime import date, datetime, time, timedelta
from decimal import Decimal, localcontext

import pytest
from babel import dates, localedata, numbers

from tests.support import TODAY
from vsac.compiler.lower.locales import currency_signs, locale_table
from vsac.runtime.python.declarations import Variable
from vsac.runtime.python.values import add, parse_value, to_json


def read(kind, raw, locale="en_US", currency="", on_screen=False, **options):
    signs = currency_signs(currency, locale) if currency else ()
    variable = Variable(kind, currency_signs=signs, **options)
    return to_json(parse_value(variable, raw, locale_table(locale), TODAY, on_screen))


@pytest.mark.parametrize(
    ("raw", "locale", "currency", "expected"),
    [
        ("$1,250.50", "en_US", "USD", "1250.50"),
        ("US$ 5", "en_US", "USD", "5"),
        ("$-5", "en_US", "USD", "-5"),
        ("−$5", "en_US", "USD", "-5"),
        ("$5 USD", "en_US", "USD", "5"),
        ("$.50", "en_US", "USD", "0.50"),
        ("$5", "en_CA", "USD", None),
        ("$5", "en_US", "CAD", None),
        ("CA$5", "en_US", "USD", None),
        ("$5 EUR", "en_US", "", None),
        ("€5", "en_US", "", "5"),
        ("($5)", "en_US", "USD", "-5"),
        ("5-", "en_US", "", None),
        ("--5", "en_US", "", None),
        ("5k", "en_US", "", None),
        ("5%", "en_US", "", None),
        ("1e3", "en_US", "", None),
        ("1,25", "en_US", "", None),
        ("1 250", "en_US", "", None),
        ("5 - 10", "en_US", "", None),
        ("5²", "en_US", "", None),
        ("₹12,34,567.80", "en_IN", "INR", "1234567.80"),
        ("1.250", "de_DE", "", "1250"),
        ("1250.50", "de_DE", "", "1250.50"),
        ("1,250.50", "de_DE", "", None),
        ("1\u202f250,50\xa0€", "fr_FR", "EUR", "1250.50"),
        ("CHF 1’250.50", "de_CH", "CHF", "1250.50"),
        ("١٬٢٥٠٫٥", "ar_EG", "", "1250.5"),
        ("１，２５０", "ja_JP", "", "1250"),
        ("1,250円", "ja_JP", "JPY", "1250"),
        ("1.250", None, "", None),
        ("1,250", None, "", None),
        ("0.125", None, "", "0.125"),
        ("1.250,50", None, "", "1250.50"),
        (0.1, None, "", "0.1"),
        (True, None, "", None),
        (float("nan"), None, "", None),
        (float("inf"), None, "", None),
        (Decimal("1e999999"), None, "", None),
    ],
)
def test_numbers(raw, locale, currency, expected):
    assert read("number", raw, locale, currency) == expected


def test_sums_are_exact_whatever_the_callers_precision():
    with localcontext(prec=2):
        assert add(Decimal("1000.01"), Decimal("0.01")) == Decimal("1000.02")


@pytest.mark.parametrize(
    ("raw", "locale", "expected"),
    [
        ("May 17, 2024", "en_US", "2024-05-17"),
        ("17th of May 2024", "en_US", "2024-05-17"),
        ("Tomorrow", "en_US", "2026-03-15"),
        ("Today, Mar 14", "en_US", "2026-03-14"),
        ("Today, Mar 15", "en_US", None),
        ("Sat, Mar 14", "en_US", "2026-03-14"),
        ("Mon, Mar 14", "en_US", None),
        ("Monday", "en_US", None),
        ("Dec 30", "en_US", "2025-12-30"),
        ("May 2024", "en_US", None),
        ("May 17-19", "en_US", None),
        ("May 17 at 6:40", "en_US", "2026-05-17"),
        ("Feb 30, 2026", "en_US", None),
        ("3/4/26", "en_US", "2026-03-04"),
        ("3/4/99", "en_US", "1999-03-04"),
        ("03/04/2026", "en_GB", "2026-04-03"),
        ("13/04/2026", "en_US", None),
        ("07-03-2024", None, None),
        ("17-03-2024", None, "2024-03-17"),
        ("Morgen", "de_DE", "2026-03-15"),
        ("2026年3月14日(土)", "ja_JP", "2026-03-14"),
        ("14/3/2569", "th_TH", None),
        (datetime(2026, 3, 14, 23, 30), "en_US", None),
    ],
)
def test_dates(raw, locale, expected):
    assert read("date", raw, locale) == expected


def test_prefer_chooses_the_year():
    assert read("date", "Dec 30", prefer="future") == "2026-12-30"
    assert read("date", "Mar 20", prefer="past") == "2025-03-20"


@pytest.mark.parametrize(
    ("raw", "locale", "expected"),
    [
        ("12:05 AM", "en_US", "00:05"),
        ("12:05 p.m.", "en_US", "12:05"),
        ("7pm", "en_US", "19:00"),
        ("18:40", "en_US", "18:40"),
        ("0:30", "en_US", "00:30"),
        ("06:40", "en_US", None),
        ("12:59", None, None),
        ("06:40", "de_DE", "06:40"),
        ("18:40 Uhr", "de_DE", "18:40"),
        ("18h30", "fr_FR", "18:30"),
        ("오후 6:40", "ko_KR", "18:40"),
        ("13:00 PM", "en_US", None),
        ("24:00", "en_US", None),
        ("18:4", "en_US", None),
        ("18", "de_DE", None),
        ("18:00-19:00", "de_DE", None),
    ],
)
def test_times_on_a_screen(raw, locale, expected):
    assert read("time", raw, locale, on_screen=True) == expected


def test_a_morning_time_needs_iso_form_or_a_declared_clock():
    assert read("time", "06:40") == "06:40"
    assert read("time", "6:40") is None
    assert read("time", "6:40", on_screen=True, clock_24=True) == "06:40"


@pytest.mark.parametrize(
    ("raw", "expected"),
    [
        ("1 hr, 30 min", "1h30m"),
        ("1.5 hours", "1h30m"),
        ("PT1H30M", "1h30m"),
        ("1:30:05", "1h30m5s"),
        ("2 days", "48h"),
        ("1:30", None),
        ("5 min 10 min", None),
        ("5-10 min", None),
        ("3 months", None),
        ("90", None),
        (timedelta(seconds=-1), None),
    ],
)
def test_durations(raw, expected):
    assert read("duration", raw) == expected


def test_booleans_enums_and_sets():
    words = (("Yes", True), ("No", False))
    assert read("boolean", " YES", words=words) is True
    assert read("boolean", "true", words=words, on_screen=True) is None
    assert read("boolean", 1) is None
    assert read("enum", "savings", values=("Savings",)) == "Savings"
    assert read("set", "tue, Mon", values=("Mon", "Tue")) == ["Mon", "Tue"]
    assert read("set", ["Mon", "Fri"], values=("Mon", "Tue")) is None


@pytest.mark.parametrize("locale", sorted(localedata.locale_identifiers())[::23])
def test_what_cldr_writes_is_never_read_as_something_else(locale):
    day, moment, amount = date(2026, 11, 3), time(18, 40), Decimal("-1234567.5")
    for form in ("short", "medium", "long", "full"):
        assert read("date", dates.format_date(day, form, locale), locale) in (str(day), None)
    if "G" not in dates.get_date_format("short", locale).pattern:
        assert read("date", dates.format_date(day, "short", locale), locale) == str(day)
    shown = dates.format_time(moment, "short", locale=locale)
    assert read("time", shown, locale, on_screen=True) in ("18:40", None)
    assert read("number", numbers.format_decimal(amount, locale=locale), locale) == str(amount)
