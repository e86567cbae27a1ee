"""Small pools of values, so that random rules and random traces often meet, and their spellings."""

import unicodedata
from datetime import date, time, timedelta
from decimal import Decimal

from babel import dates, numbers, units

from tests.support import TODAY
from vsac.runtime.python.values import to_json

LOCALES = ("en_US", "de_DE", "fr_FR", "ja_JP", "ar_EG", "hi_IN", "ko_KR", "de_CH", "es_MX", None)

TEXTS = (
    "Café Ada",
    "Ada's",
    "$5 ${x} $HOME {{y}} %s",
    'say "hi" \\n \\u0041 `tick`',
    "two\nlines */ <b>&amp;",
    "Zoë 你好 한글 🙂",
    "Straße ΣΟΦΌΣ İ",
    "a.c+(d)",
    "constructor",
    "__proto__",
)
POOLS = {
    "number": tuple(
        map(Decimal, ("0", "1", "2", "3", "-2", "0.1", "0.2", "0.3", "1250.50", "9007199254740993"))
    ),
    "date": tuple(TODAY + timedelta(days) for days in (-1, 0, 1, 3, 40)),
    "time": (time(0, 5), time(6, 40), time(12), time(18, 59), time(19), time(19, 0, 30)),
    "duration": tuple(timedelta(seconds=seconds) for seconds in (45, 300, 3600, 5400)),
    "boolean": (True, False),
    "text": TEXTS,
}
AMONG_WORDS = ("Due: {}", "{} • Hall 2", "From {}", "({})", "{} 18:30", "{}…", "{} | 7", "{} km")
JUNK = (
    None,
    "--",
    "",
    "$168 $115",
    "1.250",
    "07-03-2024",
    "6:40",
    "NaN",
    "1e3",
    7,
    True,
    ["x"],
    "Who?",
)


def pick(rng, variable):
    if variable.type == "set":
        members = variable.values or ("red", "Grün", "$x")
        return frozenset(rng.sample(members, rng.randint(0, len(members))))
    if variable.name == "position":
        return Decimal(rng.randint(1, 3))
    pool = variable.values or POOLS[variable.type]
    # Half of the time the first few, which makes equal values likely.
    return rng.choice(pool[:3] if rng.random() < 0.5 else pool)


def spell(rng, variable, value, locale, on_screen=False):
    """The value as a trace or a screen might give it. Now and then it is something unreadable."""
    if rng.random() < 0.04:
        junk = rng.choice(JUNK)
        return junk if not on_screen or isinstance(junk, str) else "?"
    if isinstance(value, str):
        return _restyle(rng, value)
    if isinstance(value, frozenset):
        return [_restyle(rng, member) for member in sorted(value)]
    if isinstance(value, bool):
        words = [word for word, meaning in variable.words if meaning == value]
        return rng.choice(words) if words and (on_screen or rng.random() < 0.5) else value
    if rng.random() < 0.4:
        whole = isinstance(value, Decimal) and value == int(value) and abs(value) < 100
        return int(value) if whole and not on_screen else to_json(value)
    shown = _localise(rng, variable, value, locale or "en_US")
    return rng.choice(AMONG_WORDS).format(shown) if rng.random() < 0.15 else shown


def _restyle(rng, text):
    style = rng.randrange(10)
    styles = (
        text.upper(),
        unicodedata.normalize("NFD", text),
        f"\u200e {text.replace(' ', chr(0xA0) * 2)}\u202c",
        text.replace("é", "e"),
    )
    return styles[style] if style < len(styles) else text


def _localise(rng, variable, value, locale):
    if isinstance(value, Decimal):
        if rng.random() < 0.5:
            return numbers.format_decimal(value, locale=locale, numbering_system="default")
        return numbers.format_currency(value, variable.currency or "USD", locale=locale)
    if isinstance(value, date):
        if rng.random() < 0.2:
            return dates.format_skeleton("MMMd", value, locale=locale)
        return dates.format_date(value, rng.choice(("short", "medium", "long", "full")), locale)
    if isinstance(value, time):
        return dates.format_time(value, "medium" if value.second else "short", locale=locale)
    seconds = int(value.total_seconds())
    count, unit = (seconds, "second") if seconds % 60 else (seconds // 60, "minute")
    return units.format_unit(
        count, f"duration-{unit}", rng.choice(("short", "long")), locale=locale
    )
