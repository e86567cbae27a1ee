"""Normalising text, so that what looks the same compares the same."""

import re
import unicodedata
from functools import lru_cache
from typing import Self

# Direction marks, zero-width spaces and byte-order marks. Joiners stay: they change a word.
INVISIBLE = (
    "\u061c\u200b\u200e\u200f\u202a\u202b\u202c\u202d\u202e"
    "\u2060\u2066\u2067\u2068\u2069\ufeff"
)
SPACES = (
    " \t\n\v\f\r\x85\xa0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a"
    "\u2028\u2029\u202f\u205f\u3000"
)

_INVISIBLE = re.compile(f"[{INVISIBLE}]")
_SPACES = re.compile(f"[{SPACES}]+")
_ACCENTS = re.compile("[\u0300-\u036f]")


class Text(str):
    """Text in the form that is compared, which remembers how it was shown."""

    shown: str

    def __new__(cls, compared: str, shown: str | None = None) -> Self:
        text = super().__new__(cls, compared)
        text.shown = compared if shown is None else shown
        return text


@lru_cache(maxsize=4096)
def clean(text: str) -> str:
    """NFC, without invisible marks, with spaces collapsed and trimmed."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    return _SPACES.sub(" ", text).strip(" ")


def fold_letter(letter: str) -> str:
    """Fold the case of letters whose case is the same in every supported Python."""
    settled = unicodedata.ucd_3_2_0.category(letter) != "Cn" or letter == "\u1e9e"
    return letter.casefold() if settled else letter


def fold(text: str) -> str:
    if text.isascii():
        return text.lower()
    return unicodedata.normalize("NFC", "".join(map(fold_letter, text)))


@lru_cache(maxsize=4096)
def normalise(text: str, ignore: str = "", exact: bool = False) -> Text:
    shown = clean(text)
    compared = (
        "".join(char for char in shown if char not in ignore) if ignore else shown
    )
    return Text(compared if exact else fold(compared), shown)


def without_accents(text: str) -> str:
    return unicodedata.normalize(
        "NFC", _ACCENTS.sub("", unicodedata.normalize("NFD", text))
    )
