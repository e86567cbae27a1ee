"""A parsed program, with no names resolved. Positions do not count in equality."""

from dataclasses import field
from typing import Any
from typing import Literal as OneOf

from vsac.diagnostics import Source, Span
from vsac.records import record

Operator = OneOf["=", "!=", "<", "<=", ">", ">=", "~=", "contains", "in", "not in"]
Function = OneOf["count", "min", "max", "sum", "ascending", "descending"]
Rounding = OneOf["round", "round_even", "round_up", "round_down"]
Which = OneOf["this", "next", "last"]


@record
class Located:
    span: Span = field(compare=False, repr=False, kw_only=True)


@record
class Name(Located):
    text: str


@record
class Literal(Located):
    type: OneOf["text", "number", "date", "time", "duration", "boolean"]
    # A str, Decimal, date, time, timedelta or bool.
    value: Any


@record
class Today(Located):
    pass


@record
class Weekday(Located):
    """`next Tuesday`. Monday is day 0."""

    which: Which
    day: int


@record
class ParameterUse(Located):
    name: str


@record
class Reference(Located):
    """`Cart.total`, or `R1.Cart.total` for its value when R1 fired."""

    rule: Name | None
    predicate: Name
    variable: Name


@record
class Choices(Located):
    items: tuple["Term", ...]


@record
class Aggregate(Located):
    function: Function
    rows: "Match"
    variable: Name | None


@record
class Arithmetic(Located):
    left: "Term"
    op: OneOf["+", "-", "*", "/"]
    right: "Term"


@record
class Rounded(Located):
    rounding: Rounding
    term: "Term"
    places: Literal


Computed = Aggregate | Arithmetic | Rounded
Term = Literal | Today | Weekday | ParameterUse | Reference | Choices | Computed


@record
class Constraint(Located):
    variable: Name
    op: Operator
    value: Term


@record
class Match(Located):
    predicate: Name
    constraints: tuple[Constraint, ...]


@record
class Absent(Located):
    rows: Match


@record
class Happened(Located):
    name: Name
    negated: bool


@record
class Comparison(Located):
    """Also `ascending(Item.price)`, which is compared with true."""

    left: Aggregate
    op: Operator
    right: Term


Condition = Match | Absent | Happened | Comparison


@record
class Rule(Located):
    name: Name | None
    conditions: tuple[Condition, ...]
    objective: Name
    times: Literal | None = None
    distinct: Reference | None = None


@record
class Never(Located):
    name: Name | None
    conditions: tuple[Condition, ...]
    objective: Name


@record
class Parameter(Located):
    name: Name
    type: Name
    default: Term | None


@record
class Given(Located):
    parameters: tuple[Parameter, ...]


@record
class Expect(Located):
    rule: Name


@record
class Broken(Located):
    """A statement with a syntax error, and the names in it, which others may still refer to."""

    names: frozenset[str]


Statement = Rule | Never | Given | Expect | Broken


@record
class Entry:
    """A statement in its place in the file."""

    statement: Statement
    first_line: int = field(compare=False)
    last_line: int = field(compare=False)
    # The nearest block of comments above it, as one line.
    sentence: str = ""


@record
class Program:
    source: Source = field(compare=False)
    entries: tuple[Entry, ...]
    # Each comment, with its #, by line.
    comments: dict[int, str] = field(compare=False)
