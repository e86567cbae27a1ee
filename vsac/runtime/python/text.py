"""Normalising text, so that what looks the same compares the same."""

import re
import unicodedata
from functools import lru_cache
from typing import Self

# Direction marks, zero-width spaces, soft hyphens, the marks that style an emoji or stand for an
# inline object, and byte-order marks. Joiners stay: they change a word.
INVISIBLE = (
    "\xad\u061c\u200b\u200e\u200f\u202a\u202b\u202c\u202d\u202e"
    "\u2060\u2066\u2067\u2068\u2069\ufe0e\ufe0f\ufeff\ufffc"
)
SPACES = (
    " \t\n\v\f\r\x85\xa0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a"
    "\u2028\u2029\u202f\u205f\u3000"
)

_INVISIBLE = re.compile(f"[{INVISIBLE}]")
_SPACES = re.compile(f"[{SPACES}]+")
_ACCENTS = re.compile("[\u0300-\u036f]")
# Keyboards and typesetters swap these for quotes and hyphens.
_PUNCTUATION = str.maketrans(
    "\u2018\u2019\u201b\u02bc\u2032\u201c\u201d\u201e\u2010\u2011\u2012\u2013\u2014\u2212",
    "'''''\"\"\"------",
)
# An ellipsis, but for the one in "Visa ...1234"; or what a screen dump leaves of an emoji.
_CUT = re.compile(r"\u2026|\.\.|\ufffd|\?\?")
_LAST_DIGITS = re.compile(r"(^|[ (])(\u2026|\.\.\.) ?[0-9]")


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
    compared = shown.translate(_PUNCTUATION)
    if ignore:
        dropped = ignore.translate(_PUNCTUATION)
        compared = "".join(char for char in compared if char not in dropped)
    return Text(compared if exact else fold(compared), shown)


def is_cut(text: str) -> bool:
    """Whether a part of what the app meant to show is missing from the text."""
    return bool(_CUT.search(_LAST_DIGITS.sub("", clean(text))))


def without_accents(text: str) -> str:
    return unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFD", text)))
