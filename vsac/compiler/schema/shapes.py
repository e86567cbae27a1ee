"""The keys of app.yaml. The loader allows just these, and `vsac schema` shows them to editors."""

from typing import Any, Literal, Required, TypeAlias, TypeVar

from typing_extensions import TypedDict

from vsac.compiler.schema.model import TARGETS
from vsac.runtime.python.declarations import Type
from vsac.runtime.python.driver.gestures import TARGETED, TRIGGERS

T = TypeVar("T")

# vsac keeps every scalar as text, but an editor's YAML parser gives some another type.
Text: TypeAlias = str | float | bool
Some: TypeAlias = T | list[T]
Named: TypeAlias = dict[str, T | None] | None


def keys(shape: Any) -> tuple[str, ...]:
    return tuple(shape.__annotations__)


class Matcher(TypedDict, total=False):
    id: Some[Text]
    """The whole id, or the part after /."""
    text: Some[Text]
    """The whole text, ignoring case."""
    desc: Some[Text]
    """The accessibility label."""
    css: str
    """A CSS selector, on the web."""
    within: "Selector"
    """It lies inside a match of this."""
    has: "Selector"
    """It holds a match of this."""
    after: "Selector"
    """It is the next element with text after a match of this."""
    index: int
    """One of the matches, from 0."""


class Selector(Matcher, total=False):
    android: Matcher
    ios: Matcher
    web: Matcher


ReadOptions = TypedDict(
    "ReadOptions", {"from": str, "attribute": str, "line": int, "pattern": Text}, total=False
)
StepOptions = TypedDict(
    "StepOptions", {"with": Text, "until": Selector, "format": Text}, total=False
)
_Triggers = TypedDict("_Triggers", dict.fromkeys(TRIGGERS, Some[Selector]), total=False)  # type: ignore[misc]
_Gestures = TypedDict("_Gestures", dict.fromkeys(TARGETED, Selector), total=False)  # type: ignore[misc]


class Read(Selector, ReadOptions):
    pass


class AnyVariable(TypedDict, total=False):
    type: Required[Type]
    description: Text
    read: Read
    """Where it is on the screen."""
    default: Some[Text]
    """Its value if a story does not say."""
    placeholder: Some[Text]
    """Text that means nothing is entered."""
    secret: bool
    """Mask it in verdicts, reports and evidence."""


class Variable(AnyVariable, total=False):
    """The table of value types says which of these keys each type takes."""

    exact: bool
    """Mind case."""
    ignore: Text
    """Characters to drop before comparing."""
    aliases: Named[Some[Text]] | list[list[Text]]
    """Each name with its other spellings, for ~=."""
    values: Some[Text]
    currency: str
    unit: Some[Text]
    """The unit that the screen shows."""
    words: Named[Some[Text]]
    """Words that stand for a value."""
    prefer: Literal["future", "past"]
    """The year of a date that shows none."""
    clock: Literal[12, 24]


class Predicate(TypedDict, total=False):
    description: Text
    variables: Named[Variable]
    key: Some[Text]
    """The variables that tell its instances apart."""
    on: Some[Selector]
    """Marks its page."""
    keep: Literal["always"] | Some[Selector]
    """Where it is remembered."""
    rows: Selector
    """The rows of a list."""
    empty: Some[Selector]
    """Shows when the list has no rows."""


class Request(TypedDict, total=False):
    method: str
    url: Required[str]


class Action(_Triggers, total=False):
    description: Text
    on: Some[Selector]
    """The screen on which its triggers count."""
    requires: Some[Text]
    """Variables that each of its rules must pin."""
    clears: Some[Text]
    """Predicates that must be seen afresh after it."""
    row: Text
    """The list whose row it is made on."""
    confirm: bool
    """A live agent needs a person's yes as well."""
    reversible: bool
    """It needs no permit."""
    request: Some[Request]
    """In the browser, these leave only on its permit."""


class Step(_Gestures, StepOptions):
    pass


class RowStep(Step):
    row: Text


Steps: TypeAlias = Some[Step | Literal["back"]]


class Choose(TypedDict, total=False):
    choose: Required[Selector]
    open: Steps


class Pick(TypedDict):
    pick: Selector


class Keypad(TypedDict, total=False):
    keypad: Required[Selector]
    keys: Named[Selector]
    clear: Steps
    format: Text


class Stepper(TypedDict, total=False):
    up: Required[Selector]
    down: Required[Selector]
    limit: int


class Screen(TypedDict, total=False):
    on: Required[Selector]
    """Matches on this screen only."""
    shows: Some[Text]
    """The predicates that are read here."""
    actions: Some[Text] | Named[Steps]
    """The actions that are made here, or each with the steps before its trigger."""
    set: Named[Some[Step | RowStep | Literal["back"]] | Choose | Pick | Keypad | Stepper]
    """How to set each variable here."""
    defaults: Named[Text]
    """What to enter where no rule names a value."""
    took: Text
    """The duration that is given the time that this screen took to come."""
    moves: Named[Text | Some[Step | RowStep | Literal["back"]]]
    """The steps or the action that lead to each screen."""


class Popup(TypedDict, total=False):
    on: Required[Selector]
    dismiss: Required[Steps]
    screens: Some[Text]


class Link(TypedDict):
    to: Text
    open: Text | Named[Text]


class WebLaunch(TypedDict, total=False):
    url: Text
    serve: Text
    inject: Text
    options: Named[Text]


class AndroidLaunch(TypedDict, total=False):
    package: Required[Text]
    options: Named[Text]
    clear: bool


class IosLaunch(TypedDict, total=False):
    bundle: Required[Text]
    options: Named[Text]
    clear: bool


class Launches(TypedDict, total=False):
    android: AndroidLaunch
    ios: IosLaunch
    web: WebLaunch


class Timeouts(TypedDict, total=False):
    screen: Text
    outcome: Text
    settle: Text


class App(TypedDict, total=False):
    version: Literal[1]
    app: Text
    """The app's name, and so the generated package's."""
    description: Text
    locale: str
    """A CLDR locale such as en_US, by which display text is read."""
    extends: str
    """A schema file that this one is laid over."""
    targets: Some[Literal[TARGETS]]  # type: ignore[valid-type]
    """What `vsac build` emits."""
    predicates: Named[Predicate]
    """What the app shows."""
    actions: Named[Action]
    """The steps that stories name."""
    safe: Some[Selector]
    """Elements that an agent may use unasked."""
    phrases: Named[Text]
    """Your own sentences, each with the conditions or action that it means."""
    launch: Launches
    setup: Steps
    """Steps before each run."""
    teardown: Steps
    """Steps after each run."""
    screens: Named[Screen]
    """The screens; a run starts on the first."""
    popups: Named[Popup]
    timeouts: Timeouts
    given: Named[Text]
    """Parameters that every story has, with their defaults."""
    links: Named[Link]
    """The deep link of each action."""
    errors: Some[Selector]
    """Where the app shows its error messages."""
