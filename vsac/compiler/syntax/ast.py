"""A parsed program, with no names resolved. Positions do not count in equality."""

import re
from dataclasses import dataclass, field
from typing import Any
from typing import Literal as OneOf

from vsac.diagnostics import Source, Span

Operator = OneOf["=", "!=", "<", "<=", ">", ">=", "~=", "contains", "in", "not in"]
Function = OneOf["count", "min", "max", "sum", "ascending", "descending"]
Rounding = OneOf["round", "round_even", "round_up", "round_down"]
Which = OneOf["this", "next", "last"]

# A comment in which an encoded file records its story.
RECORD_FIELD = re.compile(r"\s*#\s*(story|answer|answered|accepted|feature|tags|encoded):(.*)")


@dataclass(frozen=True)
class Located:
    span: Span = field(compare=False, repr=False, kw_only=True)


@dataclass(frozen=True)
class Name(Located):
    text: str


@dataclass(frozen=True)
class Literal(Located):
    type: OneOf["text", "number", "date", "time", "duration", "boolean"]
    # A str, Decimal, date, time, timedelta or bool.
    value: Any


@dataclass(frozen=True)
class Today(Located):
    pass


@dataclass(frozen=True)
class Weekday(Located):
    """`next Tuesday`. Monday is day 0."""

    which: Which
    day: int


@dataclass(frozen=True)
class ParameterUse(Located):
    name: str


@dataclass(frozen=True)
class Reference(Located):
    """`Cart.total`, or `R1.Cart.total` for its value when R1 fired."""

    rule: Name | None
    predicate: Name
    variable: Name


@dataclass(frozen=True)
class Choices(Located):
    items: tuple["Term", ...]


@dataclass(frozen=True)
class Aggregate(Located):
    function: Function
    rows: "Match"
    variable: Name | None


@dataclass(frozen=True)
class Arithmetic(Located):
    left: "Term"
    op: OneOf["+", "-", "*", "/"]
    right: "Term"


@dataclass(frozen=True)
class Rounded(Located):
    rounding: Rounding
    term: "Term"
    places: Literal


Computed = Aggregate | Arithmetic | Rounded
Term = Literal | Today | Weekday | ParameterUse | Reference | Choices | Computed


@dataclass(frozen=True)
class Constraint(Located):
    variable: Name
    op: Operator
    value: Term


@dataclass(frozen=True)
class Match(Located):
    predicate: Name
    constraints: tuple[Constraint, ...]


@dataclass(frozen=True)
class Absent(Located):
    rows: Match


@dataclass(frozen=True)
class Happened(Located):
    name: Name
    negated: bool


@dataclass(frozen=True)
class Comparison(Located):
    """Also `ascending(Item.price)`, which is compared with true."""

    left: Aggregate
    op: Operator
    right: Term


Condition = Match | Absent | Happened | Comparison


@dataclass(frozen=True)
class Rule(Located):
    name: Name | None
    conditions: tuple[Condition, ...]
    objective: Name
    times: Literal | None = None
    distinct: Reference | None = None


@dataclass(frozen=True)
class Never(Located):
    name: Name | None
    conditions: tuple[Condition, ...]
    objective: Name


@dataclass(frozen=True)
class Parameter(Located):
    name: Name
    type: Name
    default: Term | None


@dataclass(frozen=True)
class Given(Located):
    parameters: tuple[Parameter, ...]


@dataclass(frozen=True)
class Expect(Located):
    rule: Name


@dataclass(frozen=True)
class Broken(Located):
    """A statement with a syntax error, and the names in it, which others may still refer to."""

    names: frozenset[str]


Statement = Rule | Never | Given | Expect | Broken


@dataclass(frozen=True)
class Entry:
    """A statement in its place in the file."""

    statement: Statement
    first_line: int = field(compare=False)
    last_line: int = field(compare=False)
    # The nearest block of comments above it, as one line.
    sentence: str = ""


@dataclass(frozen=True)
class Program:
    source: Source = field(compare=False)
    entries: tuple[Entry, ...]
    # Each comment, with its #, by line.
    comments: dict[int, str] = field(compare=False)
