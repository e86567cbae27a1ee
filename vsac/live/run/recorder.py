"""Recording a run's timeline for the HTML report."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from vsac.diagnostics import UnavailableError
from vsac.report.timeline import Moment, Picture, Place, compact
from vsac.runtime.python.driver.device import RefusedError
from vsac.runtime.python.driver.session import Session
from vsac.runtime.python.reading import sight
from vsac.runtime.python.screen import Node
from vsac.runtime.python.values import to_json

MAX_PICTURES = 60


class Recorder:
    """Pictures are taken between a plan's steps. A commit reads and taps within one step."""

    def __init__(self, session: Session, progress: Callable[[str], None], enabled: bool) -> None:
        self.session, self._progress, self._enabled = session, progress, enabled
        self.moments: list[Moment] = []
        self._started, self._pictures = time.monotonic(), 0
        self._is_due = False

    def progress(self, line: str) -> None:
        self._progress(line)
        self.note(line)

    def note(self, text: str) -> None:
        if self._enabled:
            self.moments.append(Moment(text, time.monotonic() - self._started))
            self._is_due = True

    def after_step(self) -> None:
        if self._pictures < MAX_PICTURES:
            self._take_picture()

    def finish(self) -> None:
        """The screen that the run was judged on. Teardown is no part of the story."""
        self.note("")
        self._take_picture()
        self._enabled = False

    def _take_picture(self) -> None:
        if not self._is_due:
            return
        self._is_due = False
        self._pictures += 1
        # The verdict stands without its pictures.
        with suppress(RefusedError, UnavailableError):
            if picture := compact(self.session.screenshot()):
                places = tuple(_places(self.session, picture))
                self.moments[-1] = replace(self.moments[-1], picture=picture, places=places)


def _places(session: Session, picture: Picture) -> Iterator[Place]:
    screen, width = session.screen, picture.width
    if screen.platform == "web" and screen.root.bounds:
        # A phone's browser shrinks a wide page to fit.
        width = max(width, screen.root.bounds[2] - screen.root.bounds[0])
    height = picture.height * width / picture.width
    for name, predicate in session.monitor.spec.app.predicates.items():
        if sight(screen, predicate, session.parameters).where != "page":
            continue
        rows: Sequence[tuple[Node | None, dict[str, Any]]] = session.monitor.rows(screen, name)
        for row, values in rows if predicate.rows else [(None, {})]:
            for variable, read in predicate.reads.items():
                for node in session.find(read.selector, scope=row):
                    left, top, right, bottom = node.bounds or (0, 0, 0, 0)
                    box = (left / width, top / height, right / width, bottom / height)
                    yield Place(name, variable, box, bool(row), to_json(values.get(variable)))
