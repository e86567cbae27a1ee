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
    keep: list[Selector] = field(default_factory=list)
    review: str = ""


@dataclass
class Action:
    description: str
    taps: list[Selector]
    review: str
    on: Selector | None = None
    row: str = ""
    requires: list[str] = field(default_factory=list)
    clears: list[str] = field(default_factory=list)


@dataclass
class Move:
    # Steps or an action's name. None if the way could not be told.
    how: Data
    review: str = ""


@dataclass
class Page:
    on: Selector
    shows: list[str] = field(default_factory=list)
    actions: list[str] = field(default_factory=list)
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
    setup: list[Data] = field(default_factory=list)
    predicates: dict[str, Predicate] = field(default_factory=dict)
    actions: dict[str, Action] = field(default_factory=dict)
    screens: dict[str, Page] = field(default_factory=dict)
    popups: dict[str, dict[str, Data]] = field(default_factory=dict)
