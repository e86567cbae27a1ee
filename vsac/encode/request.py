"""What every drafter takes and gives. It only drafts: one verifier judges all drafts."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date

from vsac.compiler.schema import Schema


@dataclass(frozen=True)
class Example:
    """An accepted spec of the same app."""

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
    step keeps its keyword. `examples` has the most similar first. `answers` are by question id.
    """

    story: str
    schema: Schema
    today: date
    examples: tuple[Example, ...] = ()
    parameters: tuple[Parameter, ...] = ()
    answers: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Draft:
    """Rules in `.vsa` syntax. A drafter that is unsure asks, and still gives its best rules."""

    rules: str
    questions: tuple[str, ...] = ()
