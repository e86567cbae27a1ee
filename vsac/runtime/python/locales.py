"""What reading display text needs to know about a locale. The compiler fills it from CLDR."""

from collections.abc import Mapping
from dataclasses import dataclass

from .text import clean, fold

# The zero of each script whose digits a CLDR locale uses, and the full-width zero.
_ZEROS = "\u0660\u06f0\u07c0\u0966\u09e6\u0e50\u0f20\u1040\u1c50\uff10"
PLAIN_FORMS = {
    **{chr(ord(zero) + digit): str(digit) for zero in _ZEROS for digit in range(10)},
    "\u2212": "-",
    "\u2019": "'",
    "\uff1a": ":",
    "\uffe5": "\xa5",
}

_TO_PLAIN = str.maketrans(PLAIN_FORMS)


def plain(text: str) -> str:
    """Display text as the parsers and the word tables take it."""
    return fold(clean(text)).translate(_TO_PLAIN)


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
    # "am", "pm", ":" for a word between hours and minutes, or "".
    time_words: Mapping[str, str]
    # The seconds in each unit.
    duration_words: Mapping[str, str]
    twelve_hour: bool


def split_words(text: str, words: Mapping[str, str]) -> list[tuple[str, str]] | None:
    """Cut text into ("digits", DIGITS) and ("word", MEANING). None if any text is left over."""
    tokens = []
    longest = max(map(len, words))
    start = 0
    while start < len(text):
        for end in range(min(len(text), start + longest), start, -1):
            cuts_number = _is_digit(text[end - 1]) and _is_digit(text[end : end + 1])
            if text[start:end] in words and not cuts_number:
                if meaning := words[text[start:end]]:
                    tokens.append(("word", meaning))
                break
        else:
            end = start
            while _is_digit(text[end : end + 1]):
                end += 1
            if end == start:
                return None
            tokens.append(("digits", text[start:end]))
        start = end
    return tokens


def _is_digit(char: str) -> bool:
    return "0" <= char <= "9"
