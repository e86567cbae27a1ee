"""What a monitor is told of each screen: less what has vanished, and with toasts that were seen."""

from collections.abc import Mapping
from copy import copy
from typing import Any

from ..declarations import Predicate
from ..monitor import BaseMonitor
from ..reading import find_rows, shown_text
from ..screen import Node, Screen
from ..selectors import Selector, find
from ..values import to_json
from . import signs
from .freshness import Freshness, is_in_front


class Witness:
    def __init__(self, monitor: BaseMonitor, parameters: Mapping[str, str]) -> None:
        self._monitor, self._parameters = monitor, parameters
        predicates = monitor.spec.app.predicates
        self._single = {n: p for n, p in predicates.items() if p.reads and not p.key}
        self._lists = {name: each for name, each in predicates.items() if each.rows}
        self.folded = {
            name: signs.folded_css(each.rows) for name, each in predicates.items() if each.rows
        }
        # Why a list is not known to its end, where the screen has said.
        self.gaps: dict[str, str] = {}
        # The screen that was last told of, unless a gesture has been made since.
        self._told: Screen | None = None
        self._has_scrolled = False
        self.sent(None)

    @property
    def has_toasts(self) -> bool:
        return bool(self._toasts)

    def sent(self, action_on: Screen | None) -> None:
        """A gesture has been made. If it was an action, this was the screen before it."""
        self.moved()
        self._before = action_on
        self._old_errors = set(signs.errors_shown(action_on).values()) if action_on else set()
        self._error = ""
        # By predicate: the last screen that showed its outcome, and later that outcome's values.
        self._showings: dict[str, Screen] = {}
        self._toasts: dict[str, dict[str, Any]] = {}

    def moved(self) -> None:
        """A gesture has been made that leaves the last action's outcome as it is."""
        self._told = None

    def scrolled(self) -> None:
        self._has_scrolled = True

    def glimpse(self, screen: Screen, freshness: Freshness) -> None:
        """Keep an outcome that may be gone by the time the page is at rest."""
        if self._before is None:
            return
        self._error = self._error or self._new_error(screen, freshness)
        for name, predicate in self._single.items():
            texts = self._texts(screen, predicate)
            if texts or self._error:
                self._toasts.pop(name, None)
                self._showings.pop(name, None)
            # While the app still waits for an answer, a message is only its hope.
            is_said = texts and not self._error and not freshness.is_waiting
            if is_said and texts != self._texts(self._before, predicate):
                self._showings[name] = screen

    def tell(self, screen: Screen, acting: bool = False) -> None:
        """When `acting`, a toast still says that something happened, but vouches for no amount."""
        monitor = self._monitor
        if not screen.busy:
            self._recall_toasts(screen)
        # First, or a milestone might rest on a value that has gone.
        if vanished := self._vanished(screen):
            monitor.observe(vanished)
        monitor.screen(screen)
        self._told, self._has_scrolled = screen, False
        for name, values in self._toasts.items() if not screen.busy else ():
            kept = {n: v for n, v in values.items() if isinstance(v, bool) or not acting}
            monitor.observe({name: kept})
        for name, predicate in self._lists.items():
            if self._is_in_front(screen, predicate):
                rows = find_rows(screen, predicate, self._parameters)
                gap = self._error or signs.unfinished(screen, rows, self.folded[name])
                # Whether no rows make an empty list is judged only when the list is read.
                if rows or gap:
                    self.note_gap(name, gap)

    def note_gap(self, name: str, gap: str) -> None:
        self.gaps.pop(name, None)
        if gap:
            self.gaps[name] = gap
            # An update with no key may be about a row that is not yet known.
            self._monitor.observe({name: {}})

    def _recall_toasts(self, screen: Screen) -> None:
        for name, showing in list(self._showings.items()):
            predicate = self._single[name]
            if not self._texts(screen, predicate):
                (calm := copy(showing)).busy = ""
                self._monitor.screen(calm)
                seen = {n: self._monitor.value(f"{name}.{n}") for n in predicate.reads}
                self._toasts[name] = reported({n: v for n, v in seen.items() if v is not None})
                del self._showings[name]

    def _vanished(self, screen: Screen) -> dict[str, dict[str, None]]:
        """The monitor keeps the value of an element that is gone, in case it has scrolled away.

        That holds only until the next gesture, which may change what is out of view.
        """
        # A browser's tree has what is out of view too.
        earlier = None if screen.platform == "web" else self._told
        vanished: dict[str, dict[str, None]] = {}
        for name, predicate in self._single.items():
            for variable, read in predicate.reads.items():
                if (
                    self._monitor.value(f"{name}.{variable}") is None
                    or self._find(screen, read.selector)
                    or not self._is_in_front(screen, predicate)
                ):
                    continue
                if earlier is None or (
                    not self._has_scrolled and self._find(earlier, read.selector)
                ):
                    vanished.setdefault(name, {})[variable] = None
        return vanished

    def _new_error(self, screen: Screen, freshness: Freshness) -> str:
        """One that the rules look at is theirs to judge, and a row's text is no message."""
        errors = signs.errors_shown(screen)
        self._old_errors.intersection_update(errors.values())
        subjects = set(freshness.subjects() if errors else ())
        for node, text in errors.items():
            kin = (*screen.ancestors(node), *screen.subtree(node))
            if text not in self._old_errors and subjects.isdisjoint(kin):
                return f'the app said "{text}" after the action'
        return ""

    def _texts(self, screen: Screen, predicate: Predicate) -> list[str]:
        if not self._is_in_front(screen, predicate):
            return []
        reads = predicate.reads.values()
        nodes = [node for read in reads for node in self._find(screen, read.selector)]
        return [text for node in nodes if (text := shown_text(screen, node))]

    def _is_in_front(self, screen: Screen, predicate: Predicate) -> bool:
        return is_in_front(predicate, lambda selector: self._find(screen, selector))

    def _find(self, screen: Screen, selector: Selector) -> list[Node]:
        return find(screen, selector, self._parameters)


def reported(values: Mapping[str, Any]) -> dict[str, Any]:
    """Text goes back to the monitor as it was shown, not as it is compared."""
    return {n: to_json(v) if isinstance(v, str | frozenset) else v for n, v in values.items()}
