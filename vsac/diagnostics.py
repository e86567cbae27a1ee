"""One record for every complaint, whether it goes to a terminal, to JSON or to a model."""

import difflib
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import Literal

from vsac.runtime.python.driver.errors import UnavailableError as UnavailableError
from vsac.runtime.python.driver.errors import VsacError as VsacError

# After this many errors in one file, reading it stops.
MAX_ERRORS = 100

_EXCERPT_WIDTH = 160
_MOST_COMPARED = 50
_MOST_SPLIT = 20 * 1024 * 1024
_CHUNK = 1 << 16


@dataclass(frozen=True)
class Source:
    """A file's name and its text, with no byte-order mark and only LF line ends."""

    name: str
    text: str = field(repr=False)
    # If it spells secrets: the text with a dot for each of their characters.
    masked: str = field(default="", repr=False, compare=False)

    def __post_init__(self) -> None:
        plain = self.text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
        object.__setattr__(self, "text", plain)

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def shown_lines(self) -> list[str]:
        return self.masked.split("\n") if self.masked else self.lines

    def shown_line(self, number: int) -> str:
        """Empty beyond the end. A large text is not split, which takes many times its size."""
        text = self.masked or self.text
        if len(text) <= _MOST_SPLIT:
            return "".join(self.shown_lines[number - 1 : number])
        start = 0
        while start < len(text) and (ends := text.count("\n", start, start + _CHUNK)) < number - 1:
            start, number = start + _CHUNK, number - ends
        for _ in range(number - 1):
            if not (start := text.find("\n", start) + 1):
                return ""
        end = text.find("\n", start)
        return text[start : end if end >= 0 else None]


@dataclass(frozen=True)
class Span:
    """A stretch of one line. Lines and columns count from 1."""

    source: Source
    line: int = 1
    column: int = 1
    length: int = 1

    @property
    def place(self) -> tuple[str, int, int]:
        """For sorting."""
        return self.source.name, self.line, self.column

    def to(self, end: "Span") -> "Span":
        """Stretch to the end of a later span, or to the end of this line."""
        if end.line == self.line:
            length = end.column + end.length - self.column
        else:
            length = len(self.source.lines[self.line - 1].rstrip()) - self.column + 1
        return Span(self.source, self.line, self.column, length)


@dataclass(frozen=True)
class Diagnostic:
    code: str
    message: str
    span: Span
    severity: Literal["error", "warning"] = "error"

    def to_json(self) -> dict[str, str | int]:
        return {
            "severity": self.severity,
            "code": self.code,
            "message": self.message,
            "file": self.span.source.name,
            "line": self.span.line,
            "column": self.span.column,
        }

    def render(self) -> str:
        """The message, then the source line with the span underlined."""
        span = self.span
        head = f"{span.source.name}:{span.line}:{span.column}: "
        head += f"{self.severity}[{self.code}]: {self.message}"
        line = span.source.shown_line(span.line)
        if not line.strip():
            return head
        skip = max(0, span.column - 1 - _EXCERPT_WIDTH // 2)
        text = line[skip : skip + _EXCERPT_WIDTH]
        text = "".join(char if char.isprintable() else " " for char in text)
        start = span.column - 1 - skip
        underline = " " * _width(text[:start]) + "^" * max(1, _width(text[start:][: span.length]))
        gutter = " " * len(str(span.line))
        return f"{head}\n {span.line} | {text}\n {gutter} | {underline}"


def _width(text: str) -> int:
    """The terminal columns that the text fills."""
    return sum(
        2 if unicodedata.east_asian_width(char) in "WF" else 1
        for char in text
        if not unicodedata.combining(char)
    )


class InputError(VsacError):
    """Bad input: a plain message, or diagnostics that point into files."""

    def __init__(self, problem: str | Diagnostic | Iterable[Diagnostic]) -> None:
        if isinstance(problem, Diagnostic):
            problem = [problem]
        self.diagnostics = () if isinstance(problem, str) else tuple(problem)
        rendered = "\n".join(diagnostic.render() for diagnostic in self.diagnostics)
        super().__init__(problem if isinstance(problem, str) else rendered)


def closest(name: str, candidates: Iterable[str]) -> str | None:
    """The candidate that the name most likely misspells."""
    by_lower = {candidate.lower(): candidate for candidate in candidates}
    wanted, near = name.lower()[:100], list(by_lower)
    if len(near) > _MOST_COMPARED:
        # Comparing is slow, so keep those that share the most pairs of letters.
        pairs = set(pairwise(wanted))
        near.sort(key=lambda each: len(pairs.symmetric_difference(pairwise(each[:100]))))
    matches = difflib.get_close_matches(wanted, near[:_MOST_COMPARED], n=1, cutoff=0.6)
    return by_lower[matches[0]] if matches else None


def suggest(name: str, candidates: Iterable[str]) -> str:
    """A phrase to end a message with: the likely name, or the few that there are."""
    names = list(candidates)
    if match := closest(name, names):
        return f"; did you mean {match}?"
    return f"; expected one of: {', '.join(names)}" if 0 < len(names) <= 12 else ""
