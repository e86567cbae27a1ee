"""The guard IR. Back ends print it; they decide nothing.

Any value may be unknown, and a check passes only when it is known to hold. Lowering has already
turned `never` and `no` inside out, so that is the only question a back end has to ask.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from vsac.runtime.python.declarations import App, Type

# Terms


@dataclass(frozen=True)
class Constant:
    """A runtime value: Text, Decimal, date, time, timedelta, bool, or a frozenset of Text."""

    value: Any


@dataclass(frozen=True)
class Today:
    days: int


@dataclass(frozen=True)
class NamedDay:
    """See `named_day`, which also reads a parameter's default."""

    text: str


@dataclass(frozen=True)
class Given:
    name: str


@dataclass(frozen=True)
class Value:
    """A variable of an unkeyed predicate, such as "Transfer.amount"."""

    name: str


@dataclass(frozen=True)
class Field:
    """A variable of the row at hand: the tapped one, or the one that a matcher is given."""

    variable: str


@dataclass(frozen=True)
class Memory:
    slot: str


@dataclass(frozen=True)
class Aggregate:
    """See `State.aggregate`. `name` is a predicate for `count`, and a variable otherwise."""

    function: Literal["count", "min", "max", "sum", "ascending", "descending"]
    name: str
    matcher: "Guard | None"


@dataclass(frozen=True)
class Arithmetic:
    """Unknown if either side is. On a date, the right side is a number of days."""

    left: "Term"
    op: Literal["+", "-", "*"]
    right: "Term"

    @property
    def function(self) -> str:
        """Its name in every runtime."""
        return {"+": "add", "-": "subtract", "*": "multiply"}[self.op]


@dataclass(frozen=True)
class Rounded:
    """See `divide`."""

    left: "Term"
    right: "Term"
    places: int
    rounding: str


@dataclass(frozen=True)
class ReadAs:
    """Text or a set from elsewhere, normalised as the named variable's own values are."""

    name: str
    term: "Term"
    # Whether the empty text or set is unknown, as it is on the right of `contains`.
    filled: bool


@dataclass(frozen=True)
class Choices:
    """Unknown if any of its items is."""

    items: tuple["Term", ...]


Day = Today | NamedDay
Computed = Aggregate | Arithmetic | Rounded | ReadAs | Choices
Term = Constant | Day | Given | Value | Field | Memory | Computed

# Checks

Order = Literal["=", "!=", "<", "<=", ">", ">="]
# With the subject first: it is like the operand, has it as a substring, is one of its choices,
# has all of its members, has some and only its members, or has none of them.
Relation = Order | Literal["like", "substring", "among", "superset", "subset", "disjoint"]


@dataclass(frozen=True)
class Test:
    """Both sides are known and the relation holds or, if `negated`, does not."""

    name: str
    type: Type
    subject: Term
    relation: Relation
    operand: Term
    negated: bool
    # For the failure: the operator, and each side as written if it is computed.
    op: str
    operand_source: str = ""
    subject_source: str = ""


@dataclass(frozen=True)
class Counter:
    """The counter has reached the limit or, if not `reached`, has not."""

    name: str
    limit: int
    reached: bool
    reason: str
    # Only in `open_while`: the check also passes if this counter is above zero.
    unless: str = ""


@dataclass(frozen=True)
class Fresh:
    """The subject is known, and is not among the values that the slot has taken."""

    name: str
    subject: Term
    slot: str


@dataclass(frozen=True)
class SomeRow:
    """See `State.some_row`."""

    predicate: str
    matcher: "Guard | None"
    part: int = 0


@dataclass(frozen=True)
class EveryRow:
    """See `State.every_row`."""

    predicate: str
    matcher: "Guard | None"


@dataclass(frozen=True)
class Count:
    """The relation holds for every count from the fewest to the most of `State.count`."""

    predicate: str
    matcher: "Guard | None"
    relation: Order
    operand: Term
    subject_source: str


Check = Test | Counter | Fresh | SomeRow | EveryRow | Count


@dataclass(frozen=True)
class Guard:
    """Passes if all of its checks do, or if any does. Otherwise it gives their failures.

    With no checks, "all" passes and "any" fails.
    """

    needs: Literal["all", "any"]
    checks: tuple[Check, ...]


# Updates, made in order when a rule fires


@dataclass(frozen=True)
class Increment:
    counter: str


@dataclass(frozen=True)
class Remember:
    slot: str
    term: Term


@dataclass(frozen=True)
class Take:
    """Add a value to those that a `distinct` rule has used."""

    slot: str
    term: Term


@dataclass(frozen=True)
class Clear:
    """See `State.clear`."""

    predicate: str


@dataclass(frozen=True)
class OutdateLists:
    """See `State.outdate_lists`."""


Update = Increment | Remember | Take | Clear | OutdateLists


@dataclass(frozen=True)
class Rule:
    name: str
    kind: Literal["permit", "never", "milestone"]
    objective: str
    # The rule is closed by the first of these that fails, and its guard is then not tried.
    open_while: tuple[Counter, ...]
    guard: Guard
    updates: tuple[Update, ...]
    times: int
    # For each variable that it wants a value of, how many of its conditions constrain it.
    wants: Mapping[str, int]
    source: str
    # These two have secret values masked.
    sentence: str
    meaning: str


@dataclass(frozen=True)
class Parameter:
    name: str
    type: Type
    default: Constant | Day | None


@dataclass(frozen=True)
class Program:
    app: App
    # In the order that they are tried.
    rules: tuple[Rule, ...]
    parameters: tuple[Parameter, ...]
    counters: tuple[str, ...]
    memory: tuple[str, ...]
    taken: tuple[str, ...]
