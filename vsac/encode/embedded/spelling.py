"""Finds the words of a value in a clause, however they are spelt."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from vsac.encode.embedded import english
from vsac.encode.embedded.candidates import Option
from vsac.encode.embedded.tokens import Token

_FIGURES = {word: str(n) for n, word in enumerate(("one", "two", "three", "four", "five"), 1)}
_FIGURES |= {"1st": "first", "2nd": "second", "3rd": "third"}
Found = Iterator[tuple[list[Token], Option, list[Token]]]


@cache
def bases(text: str) -> list[str]:
    words = english.name_words(text.replace("&", " and "))
    return [_FIGURES.get(word) or english.singular(word) for word in words]


def find(tokens: list[Token], phrase: list[str]) -> Iterator[list[Token]]:
    """The runs of unused tokens that spell a phrase, whatever their case, number and spacing."""
    wanted = "".join(phrase)
    for start in range(len(tokens)):
        seen = ""
        for end in range(start, len(tokens)):
            seen += "".join(bases(tokens[end].text))
            if tokens[end].used or not seen or not wanted.startswith(seen):
                break
            if seen == wanted:
                yield tokens[start : end + 1]
                break
