"""The JavaScript runtime reads and writes values just as the Python runtime does."""

import random
import re
from datetime import datetime, time, timedelta
from decimal import Decimal

import pytest
from babel import dates, numbers

from tests.javascript.engine import evaluate
from tests.support import TODAY
from vsac.compiler.lower.locales import currency_signs, locale_table
from vsac.compiler.plan.names import names_in
from vsac.compiler.schema.patterns import translate
from vsac.runtime.python.declarations import Variable
from vsac.runtime.python.driver.formats import display, shift
from vsac.runtime.python.reading import extract
from vsac.runtime.python.text import normalise
from vsac.runtime.python.values import parse_value, to_json
from vsac.targets import PACKAGE
from vsac.targets.javascript import plain_data
from vsac.targets.javascript.literals import literal
from vsac.targets.javascript.rules import value

HOSTILE = [
    *("", " ", "$", "${1}", "\\${x}", "`", '"', "'", "\\", "\n", "\r\n", "\u2028", "\x00", "\x7f"),
    *(
        "constructor",
        "__proto__",
        "İ",
        "ẞ",
        "ǅ",
        "e\u0301",
        "\u200b",
        "\u202f",
        "😀",
        "𐐀",
        "\uffff",
    ),
    *("-", "+", ".", ",", ":", "_", "/", "0", "00", "٣", "５", "1e3", "NaN", "PM", "h", "T", "P"),
    *("…", "..", ": ", " • ", "|", "(", ")", ",-", "⁹⁹", " .", "–", "’", " km", "€"),
]


def shown_in(locale, chance):
    """Text as an app in this locale would show it."""
    amount = Decimal(chance.randrange(-(10**9), 10**9)).scaleb(-chance.randrange(7))
    day = TODAY + timedelta(chance.randrange(-900, 900))
    clock = time(chance.randrange(24), chance.randrange(60), chance.choice([0, 0, 7]))
    yield numbers.format_decimal(amount, locale=locale)
    yield numbers.format_currency(amount, chance.choice(["USD", "EUR"]), locale=locale)
    yield dates.format_date(day, chance.choice(["short", "medium", "long", "full"]), locale)
    yield dates.format_skeleton(chance.choice(["MMMd", "Md", "MMMEd"]), day, locale=locale)
    yield dates.format_time(clock, chance.choice(["short", "medium"]), locale=locale)
    yield dates.format_timedelta(timedelta(minutes=chance.randrange(300)), locale=locale)
    yield from (str(amount), day.isoformat(), clock.isoformat(), f"PT{clock.hour}H{clock.minute}M")
    yield chance.choice(["Tomorrow", "1.5 h", "1 hr 30 min", "Mon, tue", "TRUE", "Feb 29", "Yes"])
    yield dates.format_datetime(datetime.combine(day, clock), "medium", locale=locale)
    yield chance.choice(["Fee: {}", "({})", "{} • 2", "{} km"]).format(f"${amount:.2f}")


def damaged(text, chance):
    at = chance.randrange(len(text) + 1)
    return text[:at] + chance.choice(HOSTILE) + text[at + chance.randrange(2) :]


@pytest.mark.parametrize("name", [None, "en_US", "de_CH", "fr_FR", "ja_JP", "ar_EG", "hi_IN"])
def test_display_text_reads_the_same(name):
    chance, locale = random.Random(str(name)), locale_table(name)
    variables = [
        *(Variable(kind) for kind in ("text", "number", "date", "time", "duration", "set")),
        Variable("text", exact=True, ignore="-😀", placeholders=("Yes",)),
        Variable("number", currency_signs=currency_signs("USD", name)),
        Variable("number", units=("km",), amounts=(("Yes", "1.0"),), thousandths=True),
        Variable("date", prefer="past"),
        Variable("time", clock_24=True),
        Variable("boolean", words=(("Yes", True),)),
        Variable("set", values=("Mon", "Tue")),
        Variable("enum", values=("Tomorrow", "İ")),
    ]
    texts = [text for _ in range(12) for text in shown_in(name or "en_GB", chance)]
    texts += [damaged(text, chance) for text in texts] + HOSTILE
    cases = [(v, text, on) for v in variables for text in texts for on in (False, True)]

    seen = evaluate(f"""
        const {{ parseValue, parseIsoDate }} = output.vsacRuntime;
        const [locale, today] = [{literal(plain_data(locale))}, parseIsoDate("{TODAY}")];
        return {literal(plain_data(tuple(variables)))}.flatMap((variable) =>
          {literal(texts)}.flatMap((text) => [false, true].map((onScreen) =>
            parseValue(variable, text, locale, today, onScreen)?.shown ?? null)));""")

    wanted = [to_json(parse_value(v, text, locale, TODAY, on)) for v, text, on in cases]
    assert [(c, a, b) for c, a, b in zip(cases, seen, wanted, strict=True) if a != b][:5] == []
    assert {v.type for (v, _, _), each in zip(cases, wanted, strict=True) if each} >= {
        "number",
        "date",
        "time",
        "duration",
    }


def test_every_letter_folds_the_same():
    letters = [chr(code) for code in range(0x11000) if chr(code).casefold() != chr(code)]
    seen = evaluate(f"return {literal(letters)}.map((x) => output.vsacRuntime.normalise(x));")
    assert seen == [str(normalise(letter)) for letter in letters]


def test_patterns_extract_the_same():
    patterns = list(map(translate, [r"(\d+) items", r"^(.)", r"#([\w&-]+)$", r"(a)|b", r"(x*)"]))
    texts = ["2 items", "2 items of 3 items", "😀 #a&b-c", "b", "ab", "", "x" * 501, "٣ items"]
    seen = evaluate(f"""return {literal(patterns)}.map((pattern) =>
        {literal(texts)}.map((text) => output.vsacRuntime.extract(pattern, text)));""")
    assert seen == [[extract(pattern, text) for text in texts] for pattern in patterns]


@pytest.mark.parametrize("locale", ["en_US", "de_DE"])
def test_values_to_enter_are_written_the_same(locale):
    cases = [
        *((Decimal(n), "-1", f) for n in ("25.5", "100", "0.125") for f in (None, "0", "0,00")),
        *((TODAY, n, f) for n in ("0", "18") for f in (None, "EEEE d MMMM yy", "EEE MM/dd/yyyy")),
        *((time(0, 1), n, f) for n in ("-60", "-120", "43200") for f in (None, "h:mm a", "HHss")),
        *((timedelta(hours=1), n, None) for n in ("-1", "-3601")),
    ]
    seen = evaluate(f"""
        const {{ date, duration, formatted, number, shift, time }} = output.vsacRuntime;
        const names = {literal(plain_data(names_in(locale)))};
        return {literal([(value(v), *rest) for v, *rest in cases])}.map(([v, offset, format]) =>
          shift(v, offset) && formatted(shift(v, offset), format, names));""")
    moved = [(shift(v, Decimal(offset)), pattern) for v, offset, pattern in cases]
    assert seen == [
        None if v is None else display(v, pattern, names_in(locale)) for v, pattern in moved
    ]


def test_no_two_modules_declare_one_name():
    """They share a scope, in which a second function silently replaces the first."""
    names = [
        name
        for path in (PACKAGE / "runtime" / "javascript").rglob("*.js")
        for name in re.findall(
            r"^(?:export )?(?:function\*?|class|const) (\w+)", path.read_text("utf-8"), re.MULTILINE
        )
    ]
    assert sorted(names) == sorted(set(names))
