"""The locale tables of every runtime, from CLDR through Babel."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache

import babel
from babel import dates, numbers, units

from vsac.runtime.python.locales import Locale, plain

# Babel has no words for days next to today. Hindi's one word for both is left out.
_YESTERDAY_TODAY_TOMORROW = {
    "ar": "أمس,اليوم,غدًا",
    "cs": "včera,dnes,zítra",
    "da": "i går,i dag,i morgen",
    "de": "gestern,heute,morgen",
    "el": "χθες,σήμερα,αύριο",
    "en": "yesterday,today,tomorrow",
    "es": "ayer,hoy,mañana",
    "fi": "eilen,tänään,huomenna",
    "fr": "hier,aujourd'hui,demain",
    "he": "אתמול,היום,מחר",
    "hi": ",आज,",
    "id": "kemarin,hari ini,besok",
    "it": "ieri,oggi,domani",
    "ja": "昨日,今日,明日",
    "ko": "어제,오늘,내일",
    "nb": "i går,i dag,i morgen",
    "nl": "gisteren,vandaag,morgen",
    "pl": "wczoraj,dzisiaj,jutro",
    "pt": "ontem,hoje,amanhã",
    "ru": "вчера,сегодня,завтра",
    "sv": "i går,i dag,i morgon",
    "th": "เมื่อวาน,วันนี้,พรุ่งนี้",
    "tr": "dün,bugün,yarın",
    "uk": "вчора,сьогодні,завтра",
    "vi": "hôm qua,hôm nay,ngày mai",
    "zh": "昨天,今天,明天",
}
# Ordinal endings, and the words between a date and its time.
_FILLERS = {
    "cs": "v",
    "da": "kl",
    "de": "um,am",
    "en": "st,nd,rd,th,of,at,on",
    "es": "a las,a la",
    "fi": "klo",
    "fr": "er,à,le",
    "id": "pukul",
    "it": "alle,alle ore,ore",
    "nb": "kl",
    "nl": "om",
    "pl": "o",
    "pt": "às",
    "ru": "в",
    "sv": "kl",
    "uk": "о",
}
_SHORT_FORMS = {"sep": "m9", "sept": "m9", "tues": "w1", "weds": "w2", "thur": "w3", "thurs": "w3"}
# In everyday use, where CLDR has another symbol or has this one only in the currency's own country.
_CURRENCY_WORDS = {
    "AED": "Dhs,Dhs.,Dh,د.إ",
    "AUD": "AU$",
    "BDT": "৳,Tk,Tk.",
    "CAD": "C$",
    "CHF": "Fr.,SFr.",
    "CNY": "元,RMB",
    "CZK": "Kč",
    "DKK": "kr,kr.",
    "EGP": "E£,LE",
    "EUR": "Euro",
    "HUF": "Ft",
    "IDR": "Rp,Rp.",
    "INR": "Rs,Rs.",
    "JPY": "円",
    "KES": "KSh,KSh.",
    "KRW": "원",
    "LKR": "Rs,Rs.",
    "MYR": "RM",
    "NGN": "₦",
    "NOK": "kr,kr.",
    "NPR": "Rs,Rs.",
    "PKR": "Rs,Rs.",
    "PLN": "zł",
    "RON": "lei",
    "RUB": "₽,руб,руб.,р.",
    "SAR": "SR,ر.س",
    "SEK": "kr,kr.",
    "SGD": "S$,SG$",
    "THB": "฿,บาท",
    "TRY": "₺,TL",
    "TWD": "元",
    "UAH": "₴,грн,грн.",
    "VND": "đ,VNĐ",
    "ZAR": "R",
}
_UNITS = {"day": "86400", "hour": "3600", "minute": "60", "second": "1"}
_ENGLISH = babel.Locale("en")


@cache
def locale_table(name: str | None) -> Locale:
    """With no locale the words are English, and digits may follow any convention."""
    locale = babel.Locale.parse(name) if name else _ENGLISH
    order = "".join(f.lower() for f, _ in _fields(locale.date_formats["short"]) if f in "yMd")
    return Locale(
        separators=_separators(locale) if name else ((".", ","), (",", ".")),
        currency_signs=_any_currency(locale, name),
        date_orders=(order,) if name else ("mdy", "dmy", "ymd"),
        date_words=_date_words(locale, day_first=order == "dmy"),
        time_words=_time_words(locale),
        duration_words=_duration_words(locale),
        twelve_hour=any(field in "hK" for field, _ in _fields(locale.time_formats["short"])),
    )


@cache
def currency_signs(code: str, name: str | None) -> tuple[str, ...]:
    """The ways to write one currency. "$" is among them only if the locale means no other by it."""
    locale = babel.Locale.parse(name) if name else _ENGLISH
    taken = {plain(sign) for other, sign in locale.currency_symbols.items() if other != code}
    abroad = {numbers.get_currency_symbol(code, each) for each in ("en", "en_001")}
    usual = {*abroad, *_CURRENCY_WORDS.get(code, code).split(",")}
    free = {
        plain(sign)
        for sign in usual
        if not taken & {plain(sign).rstrip("."), f"{plain(sign)}.", plain(sign)}
    }
    return tuple(sorted({*free, plain(code), plain(numbers.get_currency_symbol(code, locale))}))


def _any_currency(locale: babel.Locale, name: str | None) -> tuple[str, ...]:
    codes = [
        code
        for code, sign in _ENGLISH.currency_symbols.items()
        if any(unicodedata.category(char) == "Sc" for char in sign)
    ]
    # Babel's own look-up goes by the date, which would make the output depend on the day.
    history = babel.core.get_global("territory_currencies").get(locale.territory or "", ())
    codes += [code for code, _start, end, tender in history if tender and not end]
    return tuple(sorted({sign for code in codes for sign in currency_signs(code, name)}))


def _separators(locale: babel.Locale) -> tuple[tuple[str, str], ...]:
    pairs = []
    for system in ("latn", locale.default_numbering_system):
        symbols = {**locale.number_symbols["latn"], **locale.number_symbols.get(system, {})}
        groups = (symbols["group"], symbols.get("currencyGroup", symbols["group"]))
        pairs.append((symbols["decimal"], "".join(sorted({plain(each) or " " for each in groups}))))
    return tuple(dict.fromkeys(pairs))


def _fields(pattern: dates.DateTimePattern) -> Iterator[tuple[str, str]]:
    """Each field's letter, with the text that follows it. A leading text follows "^"."""
    field, text = "^", ""
    for kind, value in dates.tokenize_pattern(pattern.pattern):
        if kind == "chars":
            text = str(value)
        else:
            yield field, text
            field, text = value[0], ""
    yield field, text


def _words_in(texts: Iterable[str]) -> list[str]:
    return [word for text in texts for word in re.split(r"[ ,.()]+", plain(text)) if word]


def _date_words(locale: babel.Locale, day_first: bool) -> dict[str, str]:
    weekdays: dict[str, str] = {}
    months: dict[str, str] = {}
    # In scripts that write no spaces, a weekday is often its one narrow letter.
    narrow = ["narrow"] * (locale.language in ("ja", "ko", "zh"))
    for found, letter, names, widths in (
        (weekdays, "w", locale.days, narrow),
        (months, "m", locale.months, []),
    ):
        for context in ("format", "stand-alone"):
            for width in (*widths, "abbreviated", "wide"):
                for number, name in names[context][width].items():
                    if not name.rstrip(".").isdigit():
                        found[plain(name).rstrip(".")] = f"{letter}{number}"
    words = weekdays | months
    if day_first:
        words |= {word: f"{months[word]}/{weekdays[word]}" for word in months.keys() & weekdays}
    if locale.language == "en":
        words.update(_SHORT_FORMS)
    for days, word in enumerate(_YESTERDAY_TODAY_TOMORROW.get(locale.language, "").split(","), -1):
        if word:
            words[plain(word)] = f"r{days}"
    patterns = [
        *locale.date_formats.values(),
        *(locale.datetime_skeletons[s] for s in ("MMMd", "Md")),
    ]
    fillers = _words_in(text for pattern in patterns for _, text in _fields(pattern))
    fillers += filter(None, _FILLERS.get(locale.language, "").split(","))
    words.update(dict.fromkeys([*" ,./-()@\u060c", *fillers], ""))
    return dict(sorted(words.items()))


def _time_words(locale: babel.Locale) -> dict[str, str]:
    words = {" ": "", ":": ":", "am": "p0", "a.m.": "p0", "pm": "p12", "p.m.": "p12"}
    for pattern in (
        locale.time_formats["short"],
        locale.time_formats["full"],
        locale.datetime_skeletons["H"],
    ):
        for field, text in _fields(pattern):
            word = plain(text)
            if word == "." or word.rstrip(".").isalpha():
                words.setdefault(word, ":" if field in "HhKkms" else "")
    if locale.language in ("fr", "pt"):
        words["h"] = ":"
    for width in ("abbreviated", "wide"):
        periods = locale.day_periods["format"][width]
        starts = _period_starts(locale).items()
        words.update(
            {plain(periods[name]): f"p{start}" for name, start in starts if name in periods}
        )
    return dict(sorted(words.items()))


def _period_starts(locale: babel.Locale) -> dict[str, int]:
    """The first of the twelve hours that each part of the day may name."""
    starts = {}
    # These write "evening 7:00" where others write "7:00 PM".
    for name, (rule, *_) in locale.day_period_rules.get(None, {}).items():
        if locale.language in ("hi", "ja", "ko", "zh") and "from" in rule:
            first, last = rule["from"] // 3600, rule["before"] // 3600
            starts[name] = (first + (last - first) % 24 // 2 - 6) % 24
    return {**starts, "am": 0, "pm": 12}


def _duration_words(locale: babel.Locale) -> dict[str, str]:
    words = {
        "d": "86400",
        "h": "3600",
        "hrs": "3600",
        "m": "60",
        "mins": "60",
        "s": "1",
        "secs": "1",
    }
    for each in (_ENGLISH, locale):
        meanings: dict[str, set[str]] = {}
        for unit, seconds in _UNITS.items():
            for length in ("narrow", "short", "long"):
                for count in (1, 2, 5, 21):
                    text = plain(units.format_unit(count, f"duration-{unit}", length, locale=each))
                    if text.startswith(str(count)) and (
                        word := text.removeprefix(str(count)).strip(" .")
                    ):
                        meanings.setdefault(word, set()).add(seconds)
        words.update(
            {
                word: seconds.pop() if len(seconds) == 1 else "0"
                for word, seconds in meanings.items()
            }
        )
    return dict(sorted(words.items()))
