"""How to get around an app: the launch, screens, setters and pop-ups of app.yaml."""

from collections.abc import Mapping
from dataclasses import dataclass, field, is_dataclass, replace
from typing import TypeVar

from ..selectors import Parameter, Selector
from .gestures import Gesture

Part = TypeVar("Part")
Slot = tuple[str, str]  # predicate, variable

VALUE = "value"  # `$value` in a setter is the value that the rule wants


@dataclass(frozen=True)
class Launch:
    """How to start the app on one platform."""

    target: str  # a URL (relative to any `serve`), a package or a bundle id
    serve: str | None = None  # a folder beside app.yaml, or `package:NAME/FOLDER`
    inject: str | None = None  # a script beside app.yaml, added to every page served
    options: Mapping[str, str] = field(default_factory=dict)
    clear: bool = False  # a phone app's data is wiped first


@dataclass(frozen=True)
class Step:
    """One gesture. `text` is what to fill in or select, a key's name, or a swipe's direction."""

    gesture: Gesture
    target: Selector | None = None
    text: str | Parameter | None = None
    until: Selector | None = None  # repeat the step until this shows
    uses: Slot | None = None  # the variable whose wanted value `$value` stands for
    format: str | None = None


@dataclass(frozen=True)
class Enter:
    """Set a variable by steps that use `$value`."""

    steps: tuple[Step, ...]
    in_row: bool = False  # the first step is made in the row whose key the rule names


@dataclass(frozen=True)
class Keypad:
    """Set a variable by tapping one key for each character."""

    keys: tuple[tuple[str, Selector], ...]
    clear: tuple[Step, ...] = ()
    format: str | None = None


@dataclass(frozen=True)
class Choose:
    """Set a variable by trying each of the elements that `choices` matches."""

    choices: Selector
    open: tuple[Step, ...] = ()  # taken before each try, to bring up the choices


@dataclass(frozen=True)
class Stepper:
    up: Selector
    down: Selector
    limit: int = 50


@dataclass(frozen=True)
class Pick:
    """Set a date or a time in Android's own picker."""

    target: Selector


Setter = Enter | Keypad | Choose | Stepper | Pick


@dataclass(frozen=True)
class Move:
    """A way to another screen: by `steps`, by an `action`, or by opening a row."""

    to: str
    steps: tuple[Step, ...] = ()
    action: str | None = None
    row: str | None = None  # the first step is made in a row of this predicate


@dataclass(frozen=True)
class Page:
    """An entry of `screens`."""

    name: str
    on: Selector
    shows: tuple[str, ...] = ()  # the predicates that are read here
    actions: tuple[str, ...] = ()  # the actions whose trigger is here
    setters: Mapping[Slot, Setter] = field(default_factory=dict)
    moves: tuple[Move, ...] = ()
    # The steps that come just before an action's trigger, in its row if it has one.
    before: Mapping[str, tuple[Step, ...]] = field(default_factory=dict)
    # What to enter for a variable that the rule leaves open.
    defaults: Mapping[Slot, str | Parameter] = field(default_factory=dict)
    took: Slot | None = None  # the duration that says how long the screen took to come


@dataclass(frozen=True)
class DeepLink:
    """How a reversible action is made from any screen."""

    to: str
    links: tuple[tuple[str, str | Parameter], ...]  # by platform


@dataclass(frozen=True)
class Popup:
    name: str
    on: Selector
    dismiss: tuple[Step, ...]
    screens: tuple[str, ...] = ()  # where it may appear; empty for anywhere


@dataclass(frozen=True)
class Timeouts:
    """In seconds."""

    screen: float = 10.0  # for a screen or an element to appear
    outcome: float = 10.0  # for the result of an irreversible action
    settle: float = 3.0  # for the screen to stop changing


@dataclass(frozen=True)
class Navigation:
    launch: Mapping[str, Launch] = field(default_factory=dict)  # by platform
    setup: tuple[Step, ...] = ()
    teardown: tuple[Step, ...] = ()
    # A run starts on the first.
    screens: Mapping[str, Page] = field(default_factory=dict)
    popups: tuple[Popup, ...] = ()
    timeouts: Timeouts = field(default_factory=Timeouts)
    links: Mapping[str, DeepLink] = field(default_factory=dict)  # by action
    # Text parameters that every spec has, with their defaults.
    given: Mapping[str, str] = field(default_factory=dict)
    errors: tuple[Selector, ...] = ()  # where the app shows its error messages


def bind(selector: Selector, name: str, value: str | Parameter) -> Selector:
    """The selector with `value` in place of the parameter."""
    parameter = Parameter(name)
    return replace(
        selector,
        id=value if selector.id == parameter else selector.id,
        text=value if selector.text == parameter else selector.text,
        desc=value if selector.desc == parameter else selector.desc,
        within=selector.within and bind(selector.within, name, value),
        has=selector.has and bind(selector.has, name, value),
        after=selector.after and bind(selector.after, name, value),
        platforms=tuple((key, bind(each, name, value)) for key, each in selector.platforms),
    )


def parts_of(value: object, kind: type[Part], but: type | None = None) -> list[Part]:
    """The outermost parts of a kind in a navigation or a plan, less those in a `but`."""
    if isinstance(value, kind):
        return [value]
    if is_dataclass(value) and type(value) is not but:
        value = vars(value)
    items = (
        value.values() if isinstance(value, Mapping) else value if isinstance(value, tuple) else ()
    )
    return [part for item in items for part in parts_of(item, kind, but)]


def parameters_in(step: Step) -> set[str]:
    return {each.name for each in parts_of(step, Parameter)}


def selectors_of(value: object) -> list[Selector]:
    return parts_of(value, Selector)
