"""A person's walk through an app: each gesture, with the screen that it was made on."""

import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from vsac.diagnostics import UnavailableError
from vsac.draft import elements, sources
from vsac.runtime.python.driver.device import control_of
from vsac.runtime.python.screen import Node, Screen

if TYPE_CHECKING:
    from vsac.live.devices.chromium import Chromium

# The gesture of a step that is only a screen, as it was between two gestures.
LOOK = "wait"


@dataclass(eq=False)
class Step:
    gesture: str
    # As it was just before a press, or just after typing.
    screen: Screen
    node: Node
    text: str = ""
    # The site or the package in front.
    place: str = ""
    # The part of the element that the finger was on.
    touched: Node | None = None
    irreversible: bool = False
    # What is in doubt about the step.
    review: str = ""

    @property
    def enters(self) -> bool:
        return self.gesture in ("fill", "select")

    @property
    def label(self) -> str:
        """What a person would call its element."""
        node = self.node
        named = elements.label(self.screen, node) if not elements.is_input(node) else ""
        before = elements.label_before(self.screen, node) if node.editable else None
        others = (
            node.desc
            or (before and before.kind == "label" and before.text)
            or node.hint
            or elements.handle(node).replace(".", "")
        )
        return named or others or node.kind


class Recording:
    """Takes steps from any thread."""

    def __init__(self, tell: Callable[[Step], None]) -> None:
        self.steps: list[Step] = []
        self._tell, self._lock = tell, threading.Lock()

    def look(self, screen: Screen, place: str) -> None:
        with self._lock:
            if not self.steps or sources.content(screen) != sources.content(self.steps[-1].screen):
                self.steps.append(Step(LOOK, screen, screen.root, place=place))

    def add(self, step: Step) -> None:
        if step.gesture in ("tap", "long_press"):
            step.touched, step.node = step.node, _pressed(step.screen, step.node)
            # It only moves the focus, or opens the browser's own list.
            if step.node.editable or step.node.kind in ("select", "body", "html"):
                return
        with self._lock:
            last = next((each for each in reversed(self.steps) if each.gesture != LOOK), None)
            if last and last.enters and step.enters and _is_same_field(last, step):
                # "12/2" is on its way to being a date, so only a field's last state counts.
                del self.steps[self.steps.index(last) :]
            else:
                self._tell(step)
            while step.enters and self.steps[1:] and _is_half_typed(self.steps[-1], step):
                self.steps.pop()
            self.steps.append(step)

    def taken(self) -> list[Step]:
        """The steps, in which a tap on no control that changed nothing is only a look."""
        for step, following in zip(self.steps, [*self.steps[1:], *self.steps[-1:]], strict=True):
            before, after = (
                [(n.id, n.editable or n.text) for n in s.screen.nodes] for s in (step, following)
            )
            if step.gesture == "tap" and before == after and not control_of(step.screen, step.node):
                step.gesture = LOOK
        return self.steps


def _pressed(screen: Screen, node: Node) -> Node:
    """The control that takes the press. In a list that is one control, the element itself."""
    control = control_of(screen, node)
    is_list = control and sum(bool(each.text) for each in screen.subtree(control)) > 8
    return node if not control or is_list or control.kind.endswith("ListView") else control


def field_of(screen: Screen, node: Node) -> tuple[str, int]:
    """What tells a field from the others, on this screen and the next."""
    return node.id, [n for n in screen.nodes if n.id == node.id and elements.is_input(n)].index(
        node
    )


def _is_same_field(one: Step, other: Step) -> bool:
    inputs = elements.is_input(one.node) and elements.is_input(other.node)
    return inputs and field_of(one.screen, one.node) == field_of(other.screen, other.node)


def _is_half_typed(look: Step, step: Step) -> bool:
    """Whether a look caught the field after its first letters."""
    return look.gesture == LOOK and any(
        node.editable and node.id == step.node.id and node.text and step.text.startswith(node.text)
        for node in look.screen.nodes
    )


def in_browser(browser: "Chromium", recording: Recording, finished: Callable[[], bool]) -> None:
    """Until the person has finished, or closes the browser."""
    from vsac.live.devices.hearing import listen

    def heard(gesture: str, screen: Screen, node: Node, text: str, url: str) -> None:
        recording.add(Step(gesture, screen, node, text, _site(url)))

    address, done = listen(browser, heard), False
    with suppress(UnavailableError, KeyboardInterrupt):
        recording.look(sources.look(browser), _site(address()))
        while not done:
            done, before = finished(), list(recording.steps)
            screen = sources.look(browser)
            # One that a gesture overtook may be from before that gesture.
            if recording.steps == before or done:
                recording.look(screen, _site(address()))


def _site(url: str) -> str:
    """shop.example.com and pay.example.com are one site."""
    parts = urlsplit(url)
    names = (parts.hostname or "").split(".")
    if names[-1].isdigit() or len(names) < 2:
        return parts.netloc.rpartition("@")[2]
    # As in example.co.uk.
    return ".".join(names[-3:] if len(names[-1]) == 2 and len(names[-2]) <= 3 else names[-2:])
