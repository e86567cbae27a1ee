"""Acting by selectors: waiting for elements, scrolling to them, and getting past pop-ups."""

import json
import time
from collections.abc import Callable, Iterator

from ..screen import Node
from ..selectors import Parameter, Selector
from .device import Direction, RefusedError
from .navigation import VALUE, Popup, bind
from .session import Session, Stopped

MAX_DISMISSALS = 10

_SWEEP: tuple[Direction, ...] = ("down", "up")


class Pilot:
    def __init__(self, session: Session, progress: Callable[[str], None]) -> None:
        self.session, self._progress = session, progress
        self.timeouts = session.profile.timeouts
        self._dismissing = False

    def progress(self, line: str) -> None:
        self._progress(self.session.masked(line))

    def polling(self, seconds: float) -> Iterator[None]:
        """Yields for the screen as it is, then for each new reading of it, clear of pop-ups."""
        deadline = time.monotonic() + seconds
        self.dismiss_popups()
        yield
        # The last reading starts after the deadline, however slow the device is.
        is_late = False
        while not is_late:
            is_late = time.monotonic() >= deadline
            self.session.look_again()
            self.dismiss_popups()
            yield

    def sweeping(self) -> Iterator[None]:
        """Yields for the screen as it is, then for each view that scrolling brings."""
        yield
        for direction in _SWEEP:
            for _ in self.session.scrolling(direction):
                yield

    def wait_for(self, selector: Selector, value: str | None = None) -> list[Node]:
        """The matches, as soon as there are any; none if the time runs out."""
        for attempt, _ in enumerate(self.polling(self.timeouts.screen)):
            # Scrolling at once would disturb a screen that is only slow to fill.
            for _ in self.sweeping() if attempt % 10 == 1 else [None]:
                if nodes := self.session.find(selector, value):
                    return nodes
        return []

    def locate(self, selector: Selector, value: str | None = None) -> Node:
        return self.only(self.wait_for(selector, value), selector, value)

    def only(self, nodes: list[Node], selector: Selector, value: str | None = None) -> Node:
        """A button and its own label are one target. Any other two are not ours to choose from."""
        holders = {holder for node in nodes for holder in self.session.screen.ancestors(node)}
        innermost = [node for node in nodes if node not in holders]
        if len(innermost) != 1:
            count = f"{len(innermost)} elements match" if innermost else "nothing matches"
            raise Stopped(f"{count} {self.described(selector, value)}")
        return innermost[0]

    def act(self, gesture: str, locate: Callable[[], Node | None], text: str | None = None) -> None:
        """Make a gesture once. While the device says that it sent nothing, aim again."""
        for _ in self.polling(self.timeouts.screen):
            try:
                return self._act(gesture, locate(), text)
            except RefusedError as refusal:
                problem = f"cannot {gesture.replace('_', ' ')}: {refusal}"
                if refusal.reason == "unsupported":
                    break
        raise Stopped(problem)

    def _act(self, gesture: str, node: Node | None, text: str | None) -> None:
        if gesture == "toggle" and node:
            if node.checked is None:
                raise RefusedError("unsupported", "the element has no checked state")
            if node.checked != (text == "true"):
                self.session.act("tap", node)
        elif gesture != "wait":
            self.session.act(gesture, node, text)

    def step(
        self, gesture: str, target: Selector | None, text: str | None, value: str | None = None
    ) -> None:
        if gesture == "scroll" and target:
            for _ in self.session.scrolling("down", lambda: self.locate(target, value)):
                pass
        elif gesture == "select" and self.session.screen.platform != "web":
            self.step("tap", target, None, value)
            self.step("tap", Selector(text=Parameter(VALUE)), None, text)
        elif gesture == "wait" and target:
            if not self.wait_for(target, value):
                raise Stopped(f"nothing matches {self.described(target, value)}")
        else:
            self.act(gesture, lambda: self.locate(target, value) if target else None, text)

    def dismiss_popups(self) -> None:
        if self._dismissing:
            return
        popups = self.session.profile.popups
        for _ in range(MAX_DISMISSALS):
            popup = next((each for each in popups if self.session.find(each.on)), None)
            if popup is None:
                return
            self._dismiss(popup)
        raise Stopped(f"pop-ups still show after {MAX_DISMISSALS} were dismissed")

    def _dismiss(self, popup: Popup) -> None:
        self.progress(f"dismiss {popup.name}")
        self._dismissing = True
        try:
            for step in popup.dismiss:
                text = step.text
                text = (
                    self.session.parameters.get(text.name) if isinstance(text, Parameter) else text
                )
                self.step(step.gesture, step.target, text)
            # Its button must not be tapped again while it fades out.
            for _ in self.polling(self.timeouts.settle):
                if not self.session.find(popup.on):
                    break
        finally:
            self._dismissing = False

    def described(self, selector: Selector, value: str | None = None) -> str:
        """The selector as app.yaml would spell it."""
        platform = self.session.screen.platform
        chosen = (selector if value is None else bind(selector, VALUE, value)).on(platform)
        if chosen is None:
            return f"a selector that has no form for {platform}"
        parts = [
            f"{key}: {self._spelt(part)}"
            for key, part in vars(chosen).items()
            if part not in (None, ())
        ]
        return f"{{{', '.join(parts)}}}"

    def _spelt(self, part: object) -> str:
        if isinstance(part, Selector):
            return self.described(part)
        if isinstance(part, Parameter):
            return f"${part.name}"
        if isinstance(part, str):
            part = self.session.masked(part)
            if part.isidentifier():
                return part
        return json.dumps(part, ensure_ascii=False)
