"""Tapping each of the choices that a selector matches, and telling whether a tap was taken."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

from ..declarations import Variable
from ..monitor import BaseMonitor
from ..reading import extract, shown_text
from ..screen import Node
from ..selectors import Selector
from ..text import clean
from ..values import parse_value
from .device import Direction
from .navigation import Slot
from .pilot import Pilot
from .session import Session, Stopped
from .signs import unfinished
from .witness import reported

# A choice's text, and how many before it in the same view have that text.
Choice = tuple[str, int]

MAX_CHOICES = 500

_DIRECTIONS: tuple[Direction, ...] = ("down", "right", "up", "left")


class Choices:
    """Choices are known by their text, since a tap or a scroll may change their places."""

    def __init__(self, pilot: Pilot, selector: Selector, open: Callable[[], None]) -> None:
        self.pilot, self.session, self.selector, self.open = (pilot, pilot.session, selector, open)
        self._has_twins = self._has_scrolled = False
        # Those whose tap has shown no effect. Each gets one more, after the others.
        self.ignored: dict[Choice, None] = {}

    def doubt(self) -> str:
        """Once all have been tried: why one that would suit may have been missed, or ""."""
        screen = self.session.screen
        for label, _ in self.ignored:
            return f'the app did not take the choice "{label}"'
        if self._has_twins and self._has_scrolled and screen.platform != "web":
            return "choices with the same text cannot be told apart after a scroll"
        gap = screen.busy or unfinished(screen, list(self._shown().values()))
        return gap and f"there may be more choices: {gap}"

    def each(self) -> Iterator[Choice]:
        """Tap each enabled choice, and yield after each tap."""
        taps = Counter[Choice]()
        while len(taps) < MAX_CHOICES:
            self.open()
            self.pilot.wait_for(self.selector)
            choice = self._reveal(lambda each: not taps[each])
            if choice is None:
                self.session.wait(thorough=True)
                choice = self._first(lambda each: not taps[each])
            if choice is None and self.ignored:
                choice = self._reveal(lambda each: each in self.ignored and taps[each] < 2)
            if choice is None:
                return
            taps[choice] += 1
            self._has_twins |= choice[1] > 0
            self._tap(choice)
            yield choice
        raise Stopped(f"{self.pilot.described(self.selector)} has over {MAX_CHOICES} choices")

    def again(self, choice: Choice) -> bool:
        found = self._reveal(choice.__eq__)
        if found:
            self._tap(found)
        return found is not None

    def _tap(self, choice: Choice) -> None:
        def locate() -> Node:
            if choice not in (shown := self._shown()):
                raise Stopped(f'the choice "{choice[0]}" went away before it could be tapped')
            return shown[choice]

        self.pilot.act("tap", locate)
        self.pilot.progress(f"try {choice[0]}")

    def _reveal(self, wanted: Callable[[Choice], bool]) -> Choice | None:
        return next(filter(None, (self._first(wanted) for _ in self._views())), None)

    def _first(self, wanted: Callable[[Choice], bool]) -> Choice | None:
        shown = self._shown().items()
        return next((each for each, node in shown if node.enabled and wanted(each)), None)

    def _views(self) -> Iterator[object]:
        yield None
        for direction in _DIRECTIONS:
            for view in self.session.scrolling(
                direction, lambda: next(iter(self._shown().values()), None)
            ):
                self._has_scrolled = True
                yield view

    def _shown(self) -> dict[Choice, Node]:
        return shown_choices(self.session, self.selector)


def shown_choices(session: Session, selector: Selector) -> dict[Choice, Node]:
    shown, counts = {}, Counter[str]()
    for node in session.find(selector):
        text = clean(shown_text(session.screen, node))
        shown[text, counts[text]] = node
        counts[text] += 1
    return shown


def parsed(monitor: BaseMonitor, variable: Variable, raw: object) -> Any:
    """What the variable would be if this were read from the screen, or None."""
    locale = monitor.spec.app.locale
    return parse_value(variable, raw, locale, monitor.today, on_screen=True)


def named_by(monitor: BaseMonitor, variable: Variable, label: str) -> Any:
    pattern = variable.read and variable.read.pattern
    return parsed(monitor, variable, (pattern and extract(pattern, label)) or label)


def took_effect(monitor: BaseMonitor, slot: Slot, label: str, before: Any) -> bool:
    """The variable is now what the label names or, if that is nothing, no longer as before."""
    name = ".".join(slot)
    variable, seen = monitor.spec.app.variables[name], monitor.value(name)
    named = named_by(monitor, variable, label)
    # Any label reads as text, though it may say more than the value.
    is_vague = named is None or variable.type in ("text", "set")
    return seen is not None and (seen == named or (is_vague and seen != before))


def would_suit(monitor: BaseMonitor, rule: str, slot: Slot, value: Any) -> bool:
    """False only if the value is known, and the rule is known to turn it down."""
    if value is None:
        return True
    failed = monitor.unmet(rule, reported({slot[1]: value}), slot[0])
    return not any(
        (each.predicate, each.variable) == slot and each.expected is not None for each in failed
    )
