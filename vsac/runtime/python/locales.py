"""What reading display text needs to know about a locale. The compiler fills it from CLDR."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from .text import clean, fold

# The zero of each script whose digits a CLDR locale uses, and the full-width zero.
_ZEROS = "\u0660\u06f0\u07c0\u0966\u09e6\u0e50\u0f20\u1040\u1c50\uff10"
PLAIN_FORMS = {
    **{chr(ord(zero) + digit): str(digit) for zero in _ZEROS for digit in range(10)},
    **dict.fromkeys("\u2010\u2011\u2012\u2013\u2212\uff0d", "-"),
    **dict(zip("\uff04\uff05\uff0c\uff0e\uff1a", "$%,.:", strict=True)),
    "\u2019": "'",
    "\uffe5": "\xa5",
    "\uffe6": "\u20a9",
}

DIGITS = re.compile("[0-9]+")

_INSIDE_NUMBER = re.compile("(?<=[0-9])[0-9]")
_TO_PLAIN = str.maketrans(PLAIN_FORMS)


def plain(text: str) -> str:
    """Display text as the parsers and the word tables take it."""
    text = fold(clean(text))
    return text if text.isascii() else text.translate(_TO_PLAIN)


@dataclass(frozen=True)
class Locale:
    # Pairs of a decimal sign and the signs that may group thousands beside it.
    separators: tuple[tuple[str, str], ...]
    # The signs of any currency, for a number that declares none.
    currency_signs: tuple[str, ...]
    # The orders that a date in digits may have, such as "mdy".
    date_orders: tuple[str, ...]
    # "m3" is March, "w0" Monday, "m3/w0" either, and "r1" tomorrow; "" carries nothing.
    date_words: Mapping[str, str]
    # "p12" names the twelve hours from noon; ":" is a word between hours and minutes.
    time_words: Mapping[str, str]
    # The seconds in each unit.
    duration_words: Mapping[str, str]
    twelve_hour: bool


def split_words(text: str, words: Mapping[str, str]) -> list[tuple[str, str]] | None:
    """Cut text into ("digits", DIGITS) and ("word", MEANING). None if any text is left over."""
    tokens = []
    start = 0
    while start < len(text):
        for end in range(len(text), start, -1):
            if text[start:end] in words and not _INSIDE_NUMBER.match(text, end):
                if meaning := words[text[start:end]]:
                    tokens.append(("word", meaning))
                break
        else:
            if not (digits := DIGITS.match(text, start)):
                return None
            tokens.append(("digits", digits[0]))
            end = digits.end()
        start = end
    return tokens
