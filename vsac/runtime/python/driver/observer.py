"""Letting the monitor see a plan's screens and lists, scrolling and waiting as need be."""

import math
from collections.abc import Callable, Sequence
from datetime import timedelta

from ..reading import shown_text
from ..screen import Screen
from ..selectors import Selector, find
from ..verdicts import Failure
from .lists import RowList
from .navigation import Page, Slot
from .pilot import Pilot
from .session import Stopped

# Whether what is awaited has come.
Arrived = Callable[[], bool]


class Observer:
    def __init__(self, pilot: Pilot) -> None:
        self._pilot, self._session = pilot, pilot.session
        self._timeouts, self._freshness = pilot.timeouts, pilot.session.freshness
        self._page: Page | None = None  # as last read

    def read(self, page: Page, until: Arrived | None) -> None:
        """It is no failure if an awaited outcome does not come."""
        if until:
            left = self._freshness.time_left(self._timeouts.outcome)
            for _ in self._pilot.polling(left):
                self._observe(page)
                if until():
                    break
        elif self._pilot.wait_for(page.on):
            self._observe(page)
        else:
            seconds = self._timeouts.screen
            raise Stopped(f"the screen {page.name} did not come in {seconds:g} s")

    def read_list(self, rows: RowList, until: Arrived | None) -> None:
        problem, left = None, self._freshness.time_left(self._timeouts.outcome)
        for _ in self._pilot.polling(left if until else self._timeouts.screen):
            try:
                rows.read()
            except Stopped as stopped:
                problem = stopped  # the list may be changing
                continue
            problem = None
            if not until or until():
                break
        if problem:
            raise problem

    def settled(self, unmet: Callable[[], Sequence[Failure]]) -> list[Failure]:
        """What still fails once the app has had its time to answer."""
        page = self._page
        if page and unmet():
            if self._freshness.grace(self._session.screen):
                self._observe(page, thorough=True)
            self._session.await_values(unmet, lambda: self._observe(page))
        return list(unmet())

    def clock(self, slot: Slot) -> None:
        """Report how long the page took to come. Our own waits after that are not counted."""
        assert self._page
        mark, reads = self._page.on, self._watched_on(self._page)
        given = self._session.parameters

        def face(screen: Screen) -> object:
            nodes = [node for each in reads for node in find(screen, each, given)]
            texts = [shown_text(screen, node) for node in nodes]
            return bool(find(screen, mark, given)), texts

        taken = timedelta(seconds=math.ceil(self._freshness.time_taken(face)))
        self._session.monitor.observe({slot[0]: {slot[1]: taken}})

    def _observe(self, page: Page, thorough: bool = False) -> None:
        session, self._page = self._session, page
        session.wait(thorough)
        self._pilot.dismiss_popups()
        unseen = self._watched_on(page)
        for _ in self._pilot.sweeping():
            session.take_in()
            if not (unseen := [each for each in unseen if not session.find(each)]):
                break

    def _watched_on(self, page: Page) -> list[Selector]:
        predicates = self._session.monitor.spec.app.predicates
        return [
            read.selector
            for owner in page.shows
            if not predicates[owner].rows
            for name, read in predicates[owner].reads.items()
            if f"{owner}.{name}" in self._session.profile.watched
        ]
