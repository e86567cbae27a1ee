"""The plan: what a run does, and where it observes values.

`vsac run` interprets a plan and the emitters print it. It is a tree of blocks with no jumps, and
every loop is bounded. Each path ends in a `Guard` for `Done`. A step that cannot be carried out
fails the run. Selectors may be per-platform, and may hold `given` parameters.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from ..selectors import Parameter, Selector
from .gestures import Gesture
from .navigation import VALUE, Page, Slot, Timeouts, parts_of


@dataclass(frozen=True)
class Given:
    """A parameter of the spec."""

    name: str


@dataclass(frozen=True)
class Today:
    """Today or, if there is one, a weekday such as "next Tuesday"."""

    weekday: str = ""


@dataclass(frozen=True)
class Seen:
    """The monitor's value for a variable: now, or when `rule` fired. Unknown fails the run."""

    slot: Slot
    rule: str | None = None


@dataclass(frozen=True)
class Computed:
    """A value that is known only at run time: `source + offset`, shown in `format`.

    The offset counts units, days for a date, and seconds for a time or a duration.
    Without a format the value is written in its ISO form.
    """

    source: Given | Today | Seen
    type: str
    offset: Decimal = Decimal(0)
    format: str | None = None


Value = str | Computed  # a string is final: the planner has formatted it


@dataclass(frozen=True)
class Holds:
    """No constraint of the rule on these variables fails, by the last `Read`.

    Without `slots`: the rule is open and all of it holds, or its milestone has been reached.
    A rule for an action on a row holds if it does for some row.
    """

    rule: str
    slots: tuple[Slot, ...] = ()


@dataclass(frozen=True)
class Compare:
    """The variable is known, and compares so with the value (in ISO form)."""

    slot: Slot
    op: Literal["<", ">"]
    value: Value


@dataclass(frozen=True)
class Missing:
    """Nothing on the screen matches. The parameter `value` stands for `value`, as in `Act`."""

    target: Selector
    value: Value | None = None


Test = Holds | Compare | Missing


@dataclass(frozen=True)
class Act:
    """An ordinary gesture, made once. It must never set off an irreversible action.

    `value` is the text to fill in or select, the key to press, the direction to swipe in, or the
    state to toggle to (`true` or `false`; tap only if it differs). If `target` holds the parameter
    `value`, it stands for `value`; the planner has already filled in those that are strings.
    `wait` only waits for `target`, and `scroll` scrolls it to its end. With a `row` and no
    `target`, the gesture is made on the row itself.
    """

    gesture: Gesture
    target: Selector | None = None
    value: Value | None = None
    row: str | None = None  # `target` is in the row that `PickRow` took from this list
    sets: Slot | None = None  # the variable being set, for progress lines and masking


@dataclass(frozen=True)
class TapKeys:
    """Tap one key for each character of the value."""

    keys: tuple[tuple[str, Selector], ...]
    value: Value
    sets: Slot | None = None


@dataclass(frozen=True)
class Open:
    """Open a deep link in the running app. On the web it is relative to the launch URL."""

    links: tuple[tuple[str, Value], ...]  # by platform


@dataclass(frozen=True)
class Clock:
    """Tell the monitor, as this duration, how long ago the last gesture or link was sent.

    It is rounded up to a whole second. Before any gesture, the time counts from the launch.
    """

    slot: Slot


@dataclass(frozen=True)
class Dismiss:
    """If the pop-up shows, take these steps."""

    name: str
    on: Selector
    steps: tuple[Act, ...]


@dataclass(frozen=True)
class Read:
    """Wait for a screen, dismiss its pop-ups, and let the monitor observe it.

    A screen that does not come fails the run. With `until`, the step awaits an outcome instead:
    it reads again and again for `Timeouts.outcome` until one of the tests is true, and never
    fails, since the guard that follows it does.
    """

    screen: Page
    popups: tuple[Dismiss, ...] = ()
    until: tuple[Holds, ...] = ()


@dataclass(frozen=True)
class ReadList:
    """Scroll a list from its start to its end, and give the monitor all of its rows.

    With `until` it awaits an outcome, as `Read` does.
    """

    predicate: str
    until: tuple[Holds, ...] = ()


@dataclass(frozen=True)
class PickRow:
    """Bring into view the first row that meets the rule's condition on the predicate.

    It is the row of later steps that have a `row`. If there is none, the rule fails the run.
    """

    rule: str
    predicate: str


@dataclass(frozen=True)
class Branch:
    test: Test
    then: "Block"
    otherwise: "Block" = ()


@dataclass(frozen=True)
class Repeat:
    """Run the body while the test is true, at most `limit` times."""

    test: Test
    body: "Block"
    limit: int


@dataclass(frozen=True)
class TryEach:
    """For i = 0, 1, ...: stop if `until` is true; take `open`; tap match i; run the body.

    It also stops after the last match of `choices`, which is no failure. A disabled choice is
    passed over. The body starts with a `Read`.
    """

    choices: Selector
    until: Holds
    body: "Block"
    open: "Block" = ()
    sets: Slot | None = None


@dataclass(frozen=True)
class Tried:
    """A value has been tried, and a run that finds none to suit may end by doing nothing.

    If the test fails on unknown values alone, this one might have suited. Every `Guard` for `Done`
    then blocks, until the next `Commit`.
    """

    test: Holds


@dataclass(frozen=True)
class Require:
    """Fail the run, and blame the rule, unless the test is true."""

    test: Holds


@dataclass(frozen=True)
class Guard:
    """Attempt an action or `Done`, or require a milestone. A block fails the run.

    It directly follows a `Read` of the screen (or the list steps after that `Read`). `rule` is the
    rule that the plan meant to use: the one to blame. An allowed `Done` ends the run.
    """

    objective: str
    rule: str
    row: str | None = None  # the attempt's target is the picked row of this predicate
    tried: tuple[str, ...] = ()  # rules given up for this one, which are blamed first
    # `rule` itself must hold, and the action is then attempted, so that the monitor counts it.
    # No `Commit` follows: the action's gesture, if it has one, is an ordinary step.
    reversible: bool = False


@dataclass(frozen=True)
class Commit:
    """The irreversible gesture. It directly follows its `Guard`, and is never retried."""

    action: str
    gesture: Act


Step = (
    (Act | TapKeys | Open)
    | (Read | ReadList | PickRow | Clock)
    | (Branch | Repeat | TryEach)
    | (Tried | Require | Guard | Commit)
)
Block = tuple[Step, ...]


@dataclass(frozen=True)
class Plan:
    """Launch the app, then run `setup` and `steps`. Run `teardown` however they end."""

    setup: tuple[Act, ...]
    steps: Block
    teardown: tuple[Act, ...]
    timeouts: Timeouts


def walk(block: Block) -> Iterator[Step]:
    """Every step, outer before inner."""
    for step in block:
        yield step
        if isinstance(step, Branch):
            yield from walk(step.then + step.otherwise)
        elif isinstance(step, Repeat):
            yield from walk(step.body)
        elif isinstance(step, TryEach):
            yield from walk(step.open + step.body)


def parameters(plan: Plan) -> set[str]:
    """The parameters that the plan's gestures use. The spec need not declare them."""
    steps = (plan.setup, plan.steps, plan.teardown)
    named = {each.name for each in parts_of(steps, Parameter, but=Page)} - {VALUE}
    return named | {each.name for each in parts_of(steps, Given, but=Page)}
