"""Tapping each of the choices that a selector matches."""

from collections import Counter
from collections.abc import Callable, Iterator

from ..reading import shown_text
from ..screen import Node
from ..selectors import Selector
from ..text import clean
from .device import Direction
from .pilot import Pilot
from .session import Session, Stopped

# A choice's text, and how many before it in the same view have that text.
Choice = tuple[str, int]

MAX_CHOICES = 500

_DIRECTIONS: tuple[Direction, ...] = ("down", "right", "up", "left")


class Choices:
    """Choices are known by their text, since a tap or a scroll may change their places."""

    def __init__(
        self, pilot: Pilot, selector: Selector, open: Callable[[], None]
    ) -> None:
        self.pilot, self.session, self.selector, self.open = (
            pilot,
            pilot.session,
            selector,
            open,
        )
        self._has_twins = self._has_scrolled = False

    @property
    def may_have_missed(self) -> bool:
        """After a scroll, other choices of the same text would pass for those already tried."""
        return (
            self._has_twins
            and self._has_scrolled
            and self.session.screen.platform != "web"
        )

    def each(self) -> Iterator[Choice]:
        """Tap each enabled choice once, and yield after each tap."""
        tried: set[Choice] = set()
        while len(tried) < MAX_CHOICES:
            self.open()
            self.pilot.wait_for(self.selector)
            choice = self._reveal(lambda choice: choice not in tried)
            if choice is None:
                return
            tried.add(choice)
            self._has_twins |= choice[1] > 0
            self._tap(choice)
            yield choice
        raise Stopped(
            f"{self.pilot.described(self.selector)} has over {MAX_CHOICES} choices"
        )

    def again(self, choice: Choice) -> bool:
        found = self._reveal(choice.__eq__)
        if found:
            self._tap(found)
        return found is not None

    def _tap(self, choice: Choice) -> None:
        def locate() -> Node:
            if choice not in (shown := self._shown()):
                raise Stopped(
                    f'the choice "{choice[0]}" went away before it could be tapped'
                )
            return shown[choice]

        self.pilot.act("tap", locate)
        self.pilot.progress(f"try {choice[0]}")

    def _reveal(self, wanted: Callable[[Choice], bool]) -> Choice | None:
        views = (
            choice
            for _ in self._views()
            for choice, node in self._shown().items()
            if node.enabled
        )
        return next(filter(wanted, views), None)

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
