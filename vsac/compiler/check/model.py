"""A checked program: every name resolved, every value typed. Back ends take nothing else."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal

from vsac.compiler.schema import Schema, Variable
from vsac.compiler.syntax.ast import Function, Operator, Rounding
from vsac.diagnostics import Diagnostic, Source, Span
from vsac.runtime.python.declarations import Type


@dataclass(frozen=True)
class Constant:
    """A runtime value. Text is normalised for the variable that it is compared with."""

    value: Any


@dataclass(frozen=True)
class Today:
    """So many days after today or, if there is one, after a weekday such as "next Tuesday"."""

    days: int = 0
    weekday: str = ""

    @property
    def text(self) -> str:
        """As the runtimes' `named_day` reads it."""
        moved = f" {'+' if self.days > 0 else '-'} {abs(self.days)}" if self.days else ""
        return (self.weekday or "today") + moved


@dataclass(frozen=True)
class Given:
    name: str


@dataclass(frozen=True)
class Current:
    variable: Variable


@dataclass(frozen=True)
class Remembered:
    """The value that a variable had when a rule last fired."""

    rule: str
    variable: Variable

    @property
    def slot(self) -> str:
        return f"{self.rule}.{self.variable.qualified}"


@dataclass(frozen=True)
class Aggregate:
    """`ascending` and `descending` give a boolean, and stand only in a Comparison with true."""

    function: Function
    rows: "Match"
    # None for `count`.
    variable: Variable | None


@dataclass(frozen=True)
class Arithmetic:
    left: "Term"
    op: Literal["+", "-", "*"]
    right: "Term"


@dataclass(frozen=True)
class Rounded:
    """`left / right`, rounded. With no division, `right` is 1."""

    left: "Term"
    right: "Term"
    places: int
    rounding: Rounding


@dataclass(frozen=True)
class Choices:
    """What `in` and `not in` take, unless the variable is a set; then the list is a Constant."""

    items: tuple["Term", ...]


Term = Constant | Today | Given | Current | Remembered | Aggregate | Arithmetic | Rounded | Choices


@dataclass(frozen=True)
class Constraint:
    variable: Variable
    op: Operator
    value: Term
    # The value as the rules spell it.
    written: str = field(compare=False)
    span: Span = field(compare=False, repr=False)


@dataclass(frozen=True)
class Match:
    """The predicate, or one of its instances, meets all of the constraints."""

    predicate: str
    constraints: tuple[Constraint, ...]
    # It is about the row that the rule's action is made on.
    tapped: bool = False


@dataclass(frozen=True)
class Absent:
    rows: Match


@dataclass(frozen=True)
class Happened:
    """An action or milestone has happened, or a rule is used up."""

    name: str
    kind: Literal["action", "milestone", "rule"]
    negated: bool
    span: Span = field(compare=False, repr=False)


@dataclass(frozen=True)
class Comparison:
    left: Aggregate
    op: Operator
    right: Term
    written_left: str = field(compare=False)
    written_right: str = field(compare=False)


Condition = Match | Absent | Happened | Comparison


@dataclass(frozen=True)
class Rule:
    name: str
    kind: Literal["action", "done", "milestone", "never"]
    objective: str
    conditions: tuple[Condition, ...]
    # The rule in its standard form, and the words of the story that it came from.
    source: str
    sentence: str
    span: Span = field(repr=False)
    times: int = 1
    distinct: Variable | None = None
    # Another rule names it, so it is not an alternative to the other rules for its action.
    step: bool = False

    @property
    def matches(self) -> list[Match]:
        return [each for each in self.conditions if isinstance(each, Match)]

    @property
    def constraints(self) -> list[Constraint]:
        """Those of its `Match` conditions; not those inside `no` or an aggregate."""
        return [constraint for match in self.matches for constraint in match.constraints]

    @cached_property
    def parts(self) -> list[Condition | Constraint | Term]:
        """Every condition, constraint and term in the rule, however deep."""
        return list(walk(self.conditions))


@dataclass(frozen=True)
class Parameter:
    name: str
    type: Type
    default: Constant | Today | None = None


# Equal only to itself, so that what is worked out from one can be cached.
@dataclass(frozen=True, eq=False)
class Checked:
    schema: Schema
    source: Source
    # In file order, without the `never` rules.
    rules: tuple[Rule, ...]
    # The spec's own, then the policy's.
    nevers: tuple[Rule, ...] = ()
    parameters: tuple[Parameter, ...] = ()
    # The Done rule by which a run must finish.
    expect: str | None = None
    warnings: tuple[Diagnostic, ...] = ()

    @cached_property
    def by_name(self) -> dict[str, Rule]:
        return {rule.name: rule for rule in (*self.rules, *self.nevers)}

    @cached_property
    def by_objective(self) -> dict[str, list[Rule]]:
        rules: dict[str, list[Rule]] = {}
        for rule in self.rules:
            rules.setdefault(rule.objective, []).append(rule)
        return rules

    def with_warnings(self, warnings: Iterable[Diagnostic]) -> "Checked":
        return replace(self, warnings=tuple(warnings))


def walk(nodes: Iterable[Condition | Constraint | Term]) -> Iterator[Condition | Constraint | Term]:
    for node in nodes:
        yield node
        match node:
            case Match(constraints=inner) | Choices(items=inner):
                yield from walk(inner)
            case Absent(rows=only) | Aggregate(rows=only) | Constraint(value=only):
                yield from walk([only])
            case Comparison() | Arithmetic() | Rounded():
                yield from walk([node.left, node.right])
