"""Guessing a variable's type and options from its name and from the texts that it showed."""

import re
from collections.abc import Iterator, Sequence
from datetime import date

from vsac.compiler.lower.locales import currency_signs, locale_table
from vsac.compiler.schema.patterns import escape
from vsac.draft.elements import Typed, sounds_secret
from vsac.draft.model import Data
from vsac.draft.naming import vocabulary, words
from vsac.runtime.python.declarations import Type, Variable
from vsac.runtime.python.reading import extract
from vsac.runtime.python.screen import Screen
from vsac.runtime.python.values import parse_value

MONEY = vocabulary("amount price total subtotal sum cost fee balance tip fare budget")
_NAMED: dict[Type, frozenset[str]] = {
    "date": vocabulary("date birthday dob"),
    "time": vocabulary("time"),
    "duration": vocabulary("duration"),
    "number": MONEY | vocabulary("quantity qty count guests age weight"),
}
# Digits in these are not quantities: 007 is not 7.
_CODES = vocabulary(
    "phone mobile zip postcode postal code reference ref id iban account name title description"
    " note memo comment message search query"
)
_TYPES: tuple[Type, ...] = ("number", "time", "date", "duration")
_CURRENCIES = ("USD", "EUR", "GBP", "INR", "JPY", "CAD", "AUD", "CHF", "CNY", "BRL", "KRW")
_SUCCESS = re.compile(
    r"(?i)\b(success(ful(ly)?)?|thank you|confirmed|booked|reserved|sent|paid|placed|saved"
    r"|submitted|deleted)\b"
)
_DOUBT = re.compile(r"(?i)\b(not|no|be|un\w+|fail\w*)\b|n['’]t|[?\d]")
_OPPOSITES = (
    ({"on"}, {"off"}),
    ({"yes"}, {"no"}),
    ({"enabled"}, {"disabled"}),
    (
        {"available", "in stock"},
        {"unavailable", "not available", "full", "sold out", "out of stock"},
    ),
)
_FRAMES = (
    re.compile(r"([^\d:]{1,30}: ).+()"),
    re.compile(r"([^\d]{1,20} )[$€£₹¥][\d.,]+()"),
)
_MEASURE = re.compile(r"([$€£₹¥]?[\d.,]+)(%|(?:%? ?|/)[a-z]+(?: [a-z]+)?)")
_PLURAL = re.compile(r"^([a-z]{3,}[^s\W])(s?)\b")
_QUOTED = ("“(.+)”", '"(.+)"')


class Guesser:
    def __init__(self, locale: str, typed: Typed) -> None:
        self._name, self._locale, self._typed = locale, locale_table(locale), typed

    def guess(self, name: str, texts: Sequence[str], field: bool) -> tuple[dict[str, Data], str]:
        """The type with its options, and a pattern if only part of the text is the value."""
        named = set(words(name))
        if sounds_secret(name):
            return {"type": "text", "secret": "true"}, ""
        if not texts:
            last = (words(name) or [""])[-1]
            return {"type": next((k for k, hints in _NAMED.items() if last in hints), "text")}, ""
        is_code = _CODES.intersection(words(name)[-1:]) and not named & MONEY
        if not is_code and (options := self.typed_as(texts, name)):
            return options, ""
        if field:
            return {"type": "text"}, ""
        if not is_code and (meanings := self._words(texts)):
            return {"type": "boolean", "words": meanings}, ""
        if not is_code and (options := self._measured(texts)):
            return options, ""
        for before in self._frames(texts):
            pattern = f"^{escape(before)}(.+)"
            values = [extract(pattern, text) or "" for text in texts]
            if not is_code and (options := self.typed_as(values, name)):
                return options, pattern
            # In a name or a note, "Re: " is a part of the value.
            if before.endswith(": ") and (not is_code or named.intersection(words(before))):
                return {"type": "text"}, pattern
        return {"type": "text"}, self._quoting(texts)

    def _measured(self, texts: Sequence[str]) -> dict[str, Data]:
        """A number with its unit, which may differ as in "1 item" and "2 items"."""
        found = [match.groups() for text in texts if (match := _MEASURE.fullmatch(text))]
        options = self.typed_as([number for number, _ in found]) if len(found) == len(texts) else {}
        units = sorted({unit.strip() for _, unit in found})
        if options.get("type") != "number" or any(map(self._typed.within, units)):
            return {}
        units = sorted(
            {*units, *(_PLURAL.sub(lambda m: m[1] + "s" * (not m[2]), u) for u in units)}
        )
        return {**options, "unit": units if units[1:] else units[0]}

    def _frames(self, texts: Sequence[str]) -> Iterator[str]:
        """For each frame that all the texts have in the same words, those before the value."""
        for frame in _FRAMES:
            found = {match and match.groups() for match in map(frame.fullmatch, texts)}
            around = found.pop()
            if around and not found and not self._typed.within(" ".join(around)):
                yield around[0]

    def typed_as(self, texts: Sequence[str], name: str = "") -> dict[str, Data]:
        """The options under which the runtime reads every one of the texts, if there are any."""
        named = set(words(name))
        for kind in sorted(_TYPES, key=lambda kind: not named & _NAMED[kind]):
            # Only an hour such as 09 or 19 shows that 9:55 is a time of day.
            hours = (re.fullmatch("(0[0-9]|1[3-9]|2[0-3]):[0-9:]+", text) for text in texts)
            if kind == "time" and any(hours) and self._reads(Variable(kind, clock_24=True), texts):
                return {"type": kind, "clock": "24"}
            if self._reads(Variable(kind), texts):
                return {"type": kind, **(self._currency(texts) if kind == "number" else {})}
        return {}

    def is_value(self, text: str) -> bool:
        return bool(self.typed_as([text]) or self._words([text]))

    def _reads(self, variable: Variable, texts: Sequence[str]) -> bool:
        # A leap year, so that every day of the year is a date.
        today = date(2024, 6, 1)
        return all(parse_value(variable, t, self._locale, today, True) is not None for t in texts)

    def _currency(self, texts: Sequence[str]) -> dict[str, Data]:
        # Then none of them has a sign.
        if self._reads(Variable("number", currency_signs=("?",)), texts):
            return {}
        from babel import Locale, numbers

        local = numbers.get_territory_currencies(
            Locale.parse(self._name.replace("-", "_")).territory or ""
        )
        for code in (*local, *_CURRENCIES):
            if self._reads(
                Variable("number", currency_signs=currency_signs(code, self._name)), texts
            ):
                return {"currency": code}
        return {}

    def _words(self, texts: Sequence[str]) -> dict[str, Data]:
        shown = {text.lower(): text for text in texts}
        for yes, no in _OPPOSITES:
            if shown.keys() <= yes | no:
                sides = {"true": yes, "false": no}
                found = {side: [shown[t] for t in shown if t in sides[side]] for side in sides}
                return {side: each if each[1:] else each[0] for side, each in found.items() if each}
        text = texts[0]
        if len(shown) == 1 and is_success(text) and not self._typed.within(text):
            return {"true": text}
        return {}

    @staticmethod
    def _quoting(texts: Sequence[str]) -> str:
        return next((each for each in _QUOTED if all(extract(each, text) for text in texts)), "")


def succeeds(screen: Screen) -> bool:
    return any(is_success(node.text) for node in screen.nodes if not node.clickable)


def is_success(text: str) -> bool:
    return bool(_SUCCESS.search(text)) and not _DOUBT.search(text) and len(text.split()) <= 5
