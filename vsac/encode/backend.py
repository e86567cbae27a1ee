"""What every encoder back end takes and gives.

A back end only drafts. Type-checking, grounding and writing files are the pipeline's job, so
they are the same whichever model did the drafting.
"""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from vsac.compiler.schema import Schema


@dataclass(frozen=True)
class Example:
    """An accepted spec of the same app, from the predicate memory."""

    story: str
    rules: str


@dataclass(frozen=True)
class Parameter:
    """A column of a Scenario Outline: `<name>` in the story, `$name` in the rules."""

    name: str
    values: tuple[str, ...] = ()


@dataclass(frozen=True)
class Request:
    """One story to encode.

    `story` is plain text. A Gherkin step or an acceptance criterion is a line of its own, and a
    step keeps its keyword. `examples` has the most similar first.
    """

    story: str
    schema: Schema
    today: date
    examples: tuple[Example, ...] = ()
    parameters: tuple[Parameter, ...] = ()


@dataclass(frozen=True)
class Draft:
    """Rules in `.vsa` syntax, each under a comment that quotes the sentence it came from.

    A back end that is unsure asks, and still gives its best rules if it has any. `paraphrases`
    pairs a literal that the story does not spell out with the words that mean it, such as
    ('"Music"', "concert"); grounding asks about any other. `withdrawn` holds the values that the
    story itself corrects.
    """

    rules: str
    questions: tuple[str, ...] = ()
    paraphrases: tuple[tuple[str, str], ...] = ()
    withdrawn: tuple[str, ...] = ()


class Backend(Protocol):
    """Drafts rules. Raises `UnavailableError` when its model cannot be had."""

    def draft(self, request: Request) -> Draft:
        """Encode one story."""
        ...
