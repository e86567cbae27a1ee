"""A draft of app.yaml. A `review` is a doubt, which is printed as a comment."""

from dataclasses import dataclass, field

from vsac.runtime.python.selectors import Selector

# Text, a Selector, a Parameter, or a list or mapping of these, as app.yaml spells it.
Data = object


@dataclass
class Variable:
    # `type` and its options.
    options: dict[str, Data]
    selector: Selector | None
    # `from` and `pattern`.
    reading: dict[str, Data] = field(default_factory=dict)
    setter: Data = None
    review: str = ""


@dataclass
class Predicate:
    on: Selector
    variables: dict[str, Variable]
    rows: Selector | None = None
    key: list[str] = field(default_factory=list)
    keep: list[Selector] = field(default_factory=list)


@dataclass
class Action:
    gesture: str
    triggers: list[Selector]
    description: str = ""
    review: str = ""
    reversible: bool = False
    on: Selector | None = None
    row: str = ""
    requires: list[str] = field(default_factory=list)
    clears: list[str] = field(default_factory=list)

    def is_like(self, other: "Action") -> bool:
        looks = [(a.gesture, a.triggers, a.on, a.row, a.reversible) for a in (self, other)]
        return looks[0] == looks[1]


@dataclass
class Move:
    # Steps or an action's name. None if the way could not be told.
    how: Data
    review: str = ""


@dataclass
class Page:
    on: Selector
    shows: list[str] = field(default_factory=list)
    # Each with the steps that come before its trigger.
    actions: dict[str, list[Data]] = field(default_factory=dict)
    defaults: dict[str, str] = field(default_factory=dict)
    moves: dict[str, Move] = field(default_factory=dict)
    review: str = ""


@dataclass
class Draft:
    """A screen's own predicate has the screen's name."""

    app: str
    locale: str
    # What it was drafted from, and how far it has been verified.
    remarks: list[str] = field(default_factory=list)
    launch: dict[str, Data] = field(default_factory=dict)
    # The variables that a walk set, in its order.
    entered: list[str] = field(default_factory=list)
    # The parameters that stand for what must not be written down.
    secrets: set[str] = field(default_factory=set)
    predicates: dict[str, Predicate] = field(default_factory=dict)
    actions: dict[str, Action] = field(default_factory=dict)
    screens: dict[str, Page] = field(default_factory=dict)
    popups: dict[str, dict[str, Data]] = field(default_factory=dict)
