"""Whether a screen is current, or the app may still be about to change it."""

import math
import re
import time
from collections import deque
from collections.abc import Callable, Mapping
from typing import Protocol

from ..declarations import Predicate
from ..screen import Node, Screen
from ..selectors import Selector
from . import signs
from .device import Pending, WebScreen
from .profile import Profile

# A page's own timers say when they end, so they are waited for beyond the time-outs.
TIMER_SECONDS = 5.0
MAX_LOOKS = 100


class Find(Protocol):
    def __call__(
        self, selector: Selector, value: str | None = None, scope: Node | None = None
    ) -> list[Node]: ...


class Freshness:
    """A browser tells what a page has pending. On a phone, only time can tell."""

    def __init__(self, profile: Profile, predicates: Mapping[str, Predicate], find: Find) -> None:
        self._timeouts, self._watched, self._find = (profile.timeouts, profile.watched, find)
        owners = {name.partition(".")[0] for name in profile.watched}
        self._predicates = {
            name: each for name, each in predicates.items() if name in owners or each.rows
        }
        self.pending: Pending | None = None
        # Those of the watched predicates and the lists whose page is in front.
        self.front: frozenset[str] = frozenset()
        self.sent_at = self._moved_at = self._busy_at = time.monotonic()
        self._was_action = self._has_looked = False
        # When the last gesture began, and since then each look's time, screen and firm wait.
        self._began_at = self.sent_at
        self._looks = deque[tuple[float, Screen, bool]](maxlen=MAX_LOOKS)
        self._first_seen: dict[object, float] = {}
        # The pages that a gesture was made on, and the busy signs that each showed before that.
        self._touched: set[frozenset[str]] = set()
        self._usual: dict[frozenset[str], set[object]] = {}

    def sending(self) -> None:
        """A gesture may return only once the app has done its work."""
        self._began_at = time.monotonic()
        self._looks.clear()
        self._touched.add(self.front)

    def sent(self, action: bool) -> None:
        self.sent_at, self._was_action = time.monotonic(), action
        self.scrolled()

    def scrolled(self) -> None:
        self._moved_at = self._busy_at = time.monotonic()

    def assess(self, screen: Screen) -> None:
        """To be called with each new screen, as soon as `find` searches it."""
        if not self._has_looked:
            # However long the launch took, the app has all of its time still.
            self._has_looked = True
            self.sent(action=False)
        self.front = frozenset(filter(self._is_in_front, self._predicates))
        was_busy, sign = self.pending, self._sign(screen)
        if sign:
            words = signs.words_of(sign)
            shown = f'"{words}"' if words else "a sign of loading"
            self.pending = Pending(f"it shows {shown}", True)
        elif isinstance(screen, WebScreen):
            self.pending = screen.pending
        elif self._was_action and _since(self.sent_at) < self._timeouts.settle:
            self.pending = Pending("the action may yet be taken back", False)
        else:
            self.pending = None
        if self.pending and not was_busy:
            self._busy_at = time.monotonic()
        self._looks.append((time.monotonic(), screen, self.is_waiting))
        screen.busy = self.pending.cause if self.pending else ""

    @property
    def is_waiting(self) -> bool:
        """Whether the app itself is waiting for an answer, and not merely for a timer."""
        return bool(self.pending and self.pending.firm)

    def time_taken(self, face: Callable[[Screen], object]) -> float:
        """From the last gesture until the app stopped waiting, with the face that it has now."""
        arrived, last, _ = self._looks[-1]
        for moment, screen, is_waiting in reversed(self._looks):
            if is_waiting or face(screen) != face(last):
                break
            arrived = moment
        return arrived - self._began_at

    def is_worth_waiting(self) -> bool:
        if not self.pending:
            return False
        timeouts = self._timeouts
        patience = timeouts.outcome if self._was_action else timeouts.screen
        extra = 0 if self.is_waiting else max(TIMER_SECONDS, timeouts.settle)
        return _since(self._busy_at) < patience + extra

    def time_left(self, seconds: float) -> float:
        """Of so many seconds from the last gesture. Waits that share them do not add up."""
        return max(0, seconds - _since(self.sent_at))

    def grace(self, screen: Screen) -> float:
        """How much longer a debounce or a lazy list may show no sign of itself."""
        if isinstance(screen, WebScreen):
            return 0
        return max(0, self._timeouts.settle / 2 - _since(self._moved_at))

    @property
    def is_kept(self) -> bool:
        """Whether values in front will still count on another page, unseen."""
        shown = map(self._predicates.__getitem__, self.front)
        return any(each.keep or each.keep_always for each in shown)

    def subjects(self) -> list[Node]:
        """The rows in front, and the elements that watched values are read from."""
        rows = [self._predicates[name].rows for name in self.front]
        return [*self.cells(), *(node for each in rows if each for node in self._find(each))]

    def cells(self) -> list[Node]:
        """The elements in front that watched values, or any of a list's, are read from."""
        nodes = []
        for name in self.front:
            predicate = self._predicates[name]
            for row in self._find(predicate.rows) if predicate.rows else [None]:
                for variable, read in predicate.reads.items():
                    if predicate.key or f"{name}.{variable}" in self._watched:
                        nodes += self._find(read.selector, None, row)
        return nodes

    def _is_in_front(self, name: str) -> bool:
        return is_in_front(self._predicates[name], self._find)

    def _signs(self, screen: Screen) -> list[Node]:
        stuck = [] if self._was_action else signs.stuck_signs(screen)
        # A story may be about the message itself, and a list's rows hold without the rest.
        if stuck and any(not self._predicates[name].rows for name in self.front):
            read = {part for node in self.subjects() for part in screen.subtree(node)}
            return [*signs.busy_signs(screen), *(n for n in stuck if n not in read)]
        return signs.busy_signs(screen)

    def _sign(self, screen: Screen) -> Node | None:
        """One that came with its page and is about something else counts only for a while."""
        shown = {node: _likeness(node) for node in self._signs(screen)}
        usual = self._usual.setdefault(self.front, set())
        if self.front not in self._touched:
            usual.update(shown.values())
        now = time.monotonic()
        self._first_seen = {key: self._first_seen.get(key, now) for key in shown.values()}
        subjects = set(self.subjects()) if shown else set()
        for node, key in shown.items():
            seen = self._first_seen[key]
            is_new = key not in usual or (not subjects and seen > self.sent_at)
            matters = is_new or signs.concerns(screen, node, subjects)
            patience = self._timeouts.settle
            if _since(seen) < (math.inf if matters and not signs.is_bar(node) else patience):
                return node
        return None


def is_in_front(predicate: Predicate, find: Callable[[Selector], list[Node]]) -> bool:
    reads = [read.selector for read in predicate.reads.values()]
    return any(map(find, predicate.on or ([predicate.rows] if predicate.rows else reads)))


def _likeness(node: Node) -> object:
    return node.kind, node.id, re.sub(r"[0-9.\u2026]", "", signs.words_of(node))


def _since(moment: float) -> float:
    return time.monotonic() - moment
