"""A story as sentences of tokens. Each token records whether some rule accounts for it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache, cached_property
from itertools import pairwise
from typing import TYPE_CHECKING

from vsac.encode import english
from vsac.encode.embedded.catalog import Catalog
from vsac.encode.mentions import Mention, find_mentions

if TYPE_CHECKING:
    from vsac.encode.embedded.logic import Meaning

_UNSEEN = "\u200b-\u200f\ufeff"
# `\w` leaves out combining accents and the vowel signs of Indian scripts and Thai.
_INNER = rf"[\w{_UNSEEN}\u0300-\u036f\u0900-\u0e7f]"
_TOKEN = re.compile(
    r"<\w[^<>\n]*>|[=-]>|\n|\bw/(?= )"
    r"|(?:[A-Za-z]\.){2,}|\b(?:St|Ste|Mt|Ft|[Dd]r|[Mm]rs?|Ms|Jr|vs|[A-HJ-Z])\.(?= \w)"
    rf"""|\w{_INNER}*(?:['’]{_INNER}+|"(?:d|s|m|ll|ve|re)\b|[-&]{_INNER}+)*|\.+|[^\s{_UNSEEN}]"""
)
_CONTRACTION = re.compile(r"""['’"](?:s|d|m|ll|ve|re)$|(?<=^that)s$|(?<=^i)m$|(?<=^let)s$""")
_SHORTENED = re.compile(r"(?i:(?<=\bmin|\bmax))\. [a-z\d$]")
_SHORT = {"w/": "with", "w/o": "without"}
_LABELS = {"Precondition": "given", "Step": "when", "Expected": "then", "AC": "ac"}


@cache
def _plain(text: str) -> str:
    return _CONTRACTION.sub("", text.lower()) if text not in _SHORT else _SHORT[text]


@cache
def _stem(word: str) -> str:
    # "Check-in" is one word, as a schema spells it, and "add-ons" is AddOn.
    parts = english.name_words(word)
    parts = parts if len(parts) == 1 else english.name_words(re.sub("-(on|off|up)s?$", "", word))
    return english.stem(parts[0] if len(parts) == 1 else word)


@dataclass(eq=False)
class Token:
    """A word, a mark, a value (`mention`), a name without quotes, or an outline's `<parameter>`."""

    text: str
    start: int
    end: int
    mention: Mention | None = None
    is_name: bool = False
    used: bool = False
    # Its sentence has no full stop, so others may have been left out too.
    runs_on: bool = False
    # What an answer or a phrase says that these words mean.
    meaning: Meaning | None = None

    @property
    def word(self) -> str:
        return _plain(self.text)

    @property
    def stem(self) -> str:
        return _stem(self.word) if self.is_word else english.stem(self.word)

    @property
    def parameter(self) -> str | None:
        return self.text[1:-1] if self.text[0] == "<" and self.text[-1] == ">" else None

    @cached_property
    def symbol(self) -> str:
        """Its word in a pattern: a value is `#`, and every "n't" is "not"."""
        if self.is_value or self.meaning:
            return "#" if self.is_value else "_"
        if self.is_negation and " " in self.word:
            return "never"  # "Under no circumstances".
        return "not" if self.is_negation and re.search("n.?t$", self.word) else self.word

    @property
    def kind(self) -> str:
        """The kind of its value. A name or an address counts as "quoted"."""
        return self.mention.kind.replace("address", "quoted") if self.mention else "quoted"

    @property
    def is_negation(self) -> bool:
        return self.kind == "negation"

    @property
    def is_value(self) -> bool:
        if self.meaning:
            return bool(self.meaning.facts)
        return self.is_name or bool(self.parameter or (self.mention and not self.is_negation))

    @property
    def is_word(self) -> bool:
        return not (self.mention or self.meaning or self.is_value) and self.text[0].isalnum()

    @property
    def is_filler(self) -> bool:
        return english.is_filler(self.word)

    def can_be(self, *parts_of_speech: str) -> bool:
        return any(each in english.lemmas(self.word) for each in parts_of_speech)


@dataclass(eq=False)
class Sentence:
    text: str
    start: int
    tokens: list[Token]
    # That of a step or a criterion under a heading: "given", "when", "then" or "ac".
    keyword: str = ""


def use(tokens: Iterable[Token]) -> None:
    for token in tokens:
        token.used = True


def spelled(tokens: Sequence[Token]) -> str:
    """The tokens as the story wrote them."""
    gaps = [" " * (a.end < b.start) for a, b in pairwise(tokens)]
    return "".join(token.text + gap for token, gap in zip(tokens, [*gaps, ""], strict=False))


@cache
def _pattern(phrases: str) -> re.Pattern[str]:
    return re.compile(f"(?:^|(?<= ))(?:{phrases})(?= |$)")


def containing(tokens: Sequence[Token], phrases: str) -> list[Token]:
    """The first run of tokens that matches a pattern over lower-case words."""
    line = " ".join([token.symbol for token in tokens])
    match = _pattern(phrases).search(line)
    return [*tokens[line.count(" ", 0, match.start()) :][: len(match[0].split())]] if match else []


def leading(tokens: Sequence[Token], phrases: str) -> list[Token]:
    return containing(tokens, f"^(?:{phrases})")


def trailing(tokens: Sequence[Token], phrases: str) -> list[Token]:
    return containing(tokens, f"(?:{phrases})$")


def without_end(tokens: Sequence[Token], phrases: str) -> list[Token]:
    return list(tokens[: len(tokens) - len(trailing(tokens, phrases))])


def read_sentences(story: str, today: date, catalog: Catalog) -> list[Sentence]:
    """Split a story. Two words become one where the schema spells them so: "log in"."""
    sentences: list[list[Token]] = [[]]
    for token in _tokens(story, today, catalog.vocabulary):
        current = sentences[-1]
        if token.text == "\n":
            sentences.append([])
        elif token.text == "." and _SHORTENED.match(story, token.start):
            continue
        elif token.text.strip(".") in ("", "!", "?"):
            current += [token] * bool(current)
            sentences.append([])
        elif current and _is_compound(current[-1], token, catalog.vocabulary):
            current[-1] = Token(current[-1].text + token.text, current[-1].start, token.end)
        else:
            current.append(token)
            if token.mention and re.search(r"[.!?][\"”’']?$", token.text):
                sentences += [[]] * bool(re.match(r"\s+[A-Z][a-z]", story[token.end :]))
    return [_sentence(story, tokens) for tokens in sentences if tokens]


def _sentence(story: str, tokens: list[Token]) -> Sentence:
    start, text = tokens[0].start, " ".join(story[tokens[0].start : tokens[-1].end].split())
    keyword = _LABELS.get(text.partition(": ")[0], "") if story[start - 1 : start] in "\n" else ""
    said = [token for token in tokens if token.text.strip(".") not in ("", "!", "?")]
    for token in said:
        token.runs_on = said[-1] is tokens[-1]
    return Sentence(text, start, said[2:] if keyword else said, keyword)


def _is_compound(first: Token, second: Token, vocabulary: frozenset[str]) -> bool:
    if (first.word, second.word) == ("one", "way"):
        first.text += "-"
        return True
    particle = second.word in ("in", "out", "up", "off", "over")
    joined = english.lemma(first.word) + second.word
    synonym = {"calloff": "cancel", "checkin": "arrive"}.get(joined, joined)
    known = not vocabulary.isdisjoint(map(english.stem, (joined, synonym)))
    if not (first.is_word and particle and known):
        return False
    second.text += "s" * first.word.endswith("s")
    first.text = first.text[0] + joined.removesuffix(second.word.removesuffix("s"))[1:]
    return True


def _tokens(story: str, today: date, vocabulary: frozenset[str]) -> list[Token]:
    parameters = [match.span() for match in re.finditer(r'["“]?<[^<>\n]+>["”]?', story)]
    tokens: list[Token] = []
    position = 0
    for mention in find_mentions(story, today):
        rest = story[mention.start :]
        in_parameter = any(a <= mention.start and mention.end <= b for a, b in parameters)
        # "A day pass" and "$15 a day" name no length of time.
        kind = re.match(r"(?i)an? (\w+) (\w+)", rest)
        is_kind = kind and {*map(_stem, map(str.lower, kind.groups()))} <= vocabulary
        is_kind = is_kind and kind and len(mention.text) == kind.end(1)
        follows_sum = tokens and tokens[-1].kind == "money"
        is_rate = follows_sum and re.fullmatch(r" an? \w+", story[position : mention.end])
        # "Thanks.can you" lacks a space, and names no file.
        first, _, last = mention.text.lower().rpartition(".")
        is_run_on = english.is_english(first) and last in english.FILLER - {"app", "info", "text"}
        is_compound = re.match(r"(?i)one-\w", rest)
        is_words = {"duration": is_kind or is_rate, "address": is_run_on, "number": is_compound}
        if in_parameter or is_words.get(mention.kind):
            continue
        tokens += _words(story, position, mention.start)
        tokens.append(Token(mention.text, mention.start, mention.end, mention))
        position = mention.end
    return tokens + _words(story, position, len(story))


def _words(story: str, start: int, end: int) -> list[Token]:
    return [Token(match[0], *match.span()) for match in _TOKEN.finditer(story, start, end)]
