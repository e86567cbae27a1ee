"""Numbers, ordinals and sums of money, in digits and in words."""

import re
from collections.abc import Iterator
from decimal import Decimal

from vsac.encode.mentions.model import Mention, Reading, pattern

_SMALL = str.split(
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = str.split("twenty thirty forty fifty sixty seventy eighty ninety")
_ORDINALS = str.split(
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
_VALUES = {
    **{word: value for value, word in enumerate(_SMALL)},
    **{word: 20 + 10 * place for place, word in enumerate(_TENS)},
    **{word: value for value, word in enumerate(_ORDINALS, 1)},
    "thirtieth": 30,
}
_SCALES = {"k": 10**3, "thousand": 10**3, "million": 10**6, "billion": 10**9}

_DIGIT = "|".join(_SMALL[1:10])
_JOIN = "(?:-| )"
UNDER_100 = rf"(?:(?:{'|'.join(_TENS)})(?:{_JOIN}(?:{_DIGIT})\b)?|{'|'.join(reversed(_SMALL))})"
_UNDER_1000 = rf"(?:(?:{UNDER_100}|a){_JOIN}hundred(?:(?: and)?{_JOIN}{UNDER_100})?|{UNDER_100})"
_WORDS = (
    rf"(?:(?:{_UNDER_1000}|a) (?:thousand|million|billion)\b(?:(?: and)? {_UNDER_1000}\b)?"
    rf"(?: thousand(?:(?: and)? {_UNDER_1000}\b)?)?|{_UNDER_1000})"
    rf"(?: point(?: (?:zero|{_DIGIT}))+)?"
)
_DIGITS = r"(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?(?:k\b| (?:hundred|thousand|million|billion))?"
NUMBER = rf"(?:(?:{_DIGITS}|{_WORDS}|\.\d+)(?: and a half)?)"
ORDINAL = (
    rf"(?:\d+(?:st|nd|rd|th)|(?:(?:twenty|thirty){_JOIN})?(?:{'|'.join(_ORDINALS)})|thirtieth)"
)

_CURRENCIES = {
    "USD": r"US\$|usd",
    "$": r"\$|dollars?|bucks?",
    "EUR": r"€|eur|euros?",
    "GBP": r"£|gbp|pounds? sterling|quid",
    "JPY": r"¥|jpy|yen",
    "INR": r"₹|inr|rupees?",
    "KRW": r"₩|krw|won",
    **{code: code for code in ("CAD", "AUD", "CHF", "CNY", "MXN", "BRL")},
}
_CURRENCY = "|".join(_CURRENCIES.values())
_CENTS = rf"(?P<cents>\d\d?|{UNDER_100}) (?:cents?|pence)"
_MONEY = (
    pattern(
        rf"(?P<minus>-)?(?P<unit>US\$|[$€£¥₹₩]|usd|eur|gbp|jpy|inr|krw|cad|chf)"
        rf"\s?(?P<sum>{NUMBER})(?: dollars)?"
    ),
    pattern(rf"(?P<sum>{NUMBER}|an?(?= ))[\s-]?(?P<unit>{_CURRENCY})(?:(?: and)? {_CENTS})?"),
    pattern(_CENTS),
)
_PLAIN = pattern(
    rf"(?<![.:/])(?:(?<!\S)-|minus )?(?:{NUMBER}|(?:half )?a dozen|{NUMBER} dozen)"
    r"(?![.:/,]\d)(?:\s?%| percent)?"
    r"|half an?(?! dozen)"
)
_BEFORE_UNIT = re.compile(r"(?<![\w.:/,-])\d+(?:\.\d+)?(?=(?:[KMGT]B|k?g|lbs?|f?t|[ckm]m|kWh)\b)")
_ORDINAL = pattern(ORDINAL)
_ONE_WAY = pattern("one(?:-| )way")
_IDIOMS = {
    "(?:just|only) (?:for )?(?:me|myself)|by myself": 1,
    "twice|a (?:couple|pair) of": 2,
    "thrice": 3,
    r"(?-i:[x×]\d\d?|\d\d?[x×])": 0,
}
_PRONOUN_BEFORE = re.compile(
    r"\b(?:this|that|another|n?either|other|which|no|each|every|any|some|new|same|last|next|good|(?!request)\w+est"
    r"|the|\w+n.t|(?:an?|the|my)\s+(?:very\s+|\d\S*\s+|\w+\s+(?=\d))?[\w:.-]*\w)\s+$",
    re.IGNORECASE,
)
_PRONOUN_AFTER = re.compile(
    r"(?i)\s+(more|last|of|for|at|[io]n|with|that|which|called|named|from)\b"
)
_COUNTED_BEFORE = re.compile(
    r"(?<!looking )(?<!search )\b(?:for|of|to|is|than|least|most|exactly|only|just)\s+$",
    re.IGNORECASE,
)


def parse_number(text: str) -> Decimal:
    """The value of what `NUMBER` or `ORDINAL` matched."""
    whole, _, fraction = text.lower().replace(",", "").partition("point")
    total = group = Decimal(0)
    for word in re.findall(r"\d*\.?\d+|[a-z]+", whole.replace("half a dozen", "6")):
        if word in _SCALES:
            total, group = total + (group or 1) * _SCALES[word], Decimal(0)
        elif word in ("hundred", "dozen"):
            group = (group or Decimal(1)) * (100 if word == "hundred" else 12)
        elif word == "half":
            group += Decimal("0.5")
        elif word in _VALUES or word[-1].isdigit():
            group += Decimal(_VALUES.get(word, word))
    if fraction:
        group += Decimal("0." + "".join(str(_VALUES.get(word, "")) for word in fraction.split()))
    if whole.strip() in ("a", "an"):
        return Decimal(1)
    return -(total + group) if whole.startswith(("-", "minus")) else total + group


def find_numbers(text: str) -> Iterator[Mention]:
    """Every sum of money, number and ordinal. They may overlap."""
    for money in _MONEY:
        for match in money.finditer(text):
            yield _money(match)
    for match in (*_PLAIN.finditer(text), *_BEFORE_UNIT.finditer(text)):
        if not (_is_pronoun(match) or _ONE_WAY.match(text, match.start())):
            readings = [Reading("number", parse_number(match[0]))]
            if match[0][0].isdigit():
                readings.append(Reading("text", match[0]))
            yield Mention("number", *match.span(), match[0], tuple(readings))
    for match in _ORDINAL.finditer(text):
        # Without a determiner, "first" and "second" order the steps of a story.
        if match[0][0].isdigit() or re.search(r"\b(?:the|my) $", text[: match.start()], re.I):
            reading = Reading("number", parse_number(match[0]))
            yield Mention("number", *match.span(), match[0], (reading,), ordinal=True)
    for idiom, count in _IDIOMS.items():
        for match in pattern(idiom).finditer(text):
            reading = Reading("number", Decimal(count or match[0].strip("x×")))
            yield Mention("number", *match.span(), match[0], (reading,))


def _money(match: re.Match[str]) -> Mention:
    parts = match.groupdict()
    value = parse_number(parts.get("sum") or "0")
    if parts.get("cents"):
        value += parse_number(parts["cents"]) * Decimal("0.01")
    unit = re.sub(r"\s+", " ", parts.get("unit") or "")
    currency = next((c for c, name in _CURRENCIES.items() if re.fullmatch(name, unit, re.I)), None)
    reading = Reading("number", -value if parts.get("minus") else value)
    return Mention("money", *match.span(), match[0], (reading,), currency=currency)


def _is_pronoun(match: re.Match[str]) -> bool:
    """Whether this is the "one" of "another one" or "add one for noon"."""
    before, after = match.string[: match.start()], match.string[match.end() :]
    if match[0].lower() != "one" or re.match(r"\s+(?:night|day|hour|week|person)\b", after):
        return False
    fits = _PRONOUN_BEFORE.search(before) or _PRONOUN_AFTER.match(after)
    return bool(re.match(r"\s+\w+ing\b", after) or (fits and not _COUNTED_BEFORE.search(before)))
