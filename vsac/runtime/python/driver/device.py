"""The interface that every device shares.

A device knows nothing of rules. It shows a screen and performs one gesture at a time.
Targets are nodes of the latest snapshot. Every method raises one of two errors:

- `RefusedError`: nothing was sent to the app, so the caller may look again and retry.
- `UnavailableError`: the device is gone. A gesture may or may not have landed, so it
  must never be repeated.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Protocol, runtime_checkable

from ..screen import Node, Screen

Direction = Literal["up", "down", "left", "right"]
Reason = Literal["stale", "covered", "disabled", "unsupported"]
Point = tuple[int, int]
Box = tuple[int, int, int, int]

# Across and down.
STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


class RefusedError(Exception):
    """A gesture was not sent, because it would not have reached its target."""

    def __init__(self, reason: Reason, message: str) -> None:
        super().__init__(message)
        self.reason = reason


class Link(NamedTuple):
    """A browser passes a tap on a label to its control, and Enter in a field to its form's button.

    A tap on an element may also fall on something transparent in it. An `end` that is not on the
    screen is a bare node, with the elements that are not shown as its children.
    """

    kind: Literal["label", "enter", "transparent"]
    start: Node
    end: Node


class Pending(NamedTuple):
    """Work that a page has begun and not finished. If not `firm`, it may never finish."""

    cause: str
    firm: bool


@dataclass(eq=False)
class WebScreen(Screen):
    pending: Pending | None = None
    links: list[Link] = field(default_factory=list)
    # The field that has been typed in and not yet left.
    edited: Node | None = None
    # What the browser has met since the last gesture that the tree does not show.
    notices: list[str] = field(default_factory=list)


class Device(Protocol):
    """A browser, phone or emulator that shows one app."""

    @property
    def platform(self) -> str:
        """`web`, `android` or `ios`: picks among per-platform selectors."""

    def launch(self, target: str) -> None:
        """Start the app afresh. `target` is a URL, a package name or a bundle id."""

    def snapshot(self, css: Sequence[str] = ()) -> Screen:
        """Read the screen now. On the web, nodes are tagged with the `css` they match."""

    def settle(self, timeout: float) -> bool:
        """Wait until the screen stops changing. False if it has not in `timeout` seconds."""

    def tap(self, node: Node) -> None:
        """Tap the node at most once."""

    def long_press(self, node: Node) -> None:
        """Press and hold the node, at most once."""

    def swipe(self, node: Node, direction: Direction) -> None:
        """Drag a finger across the node, towards `direction`, at most once."""

    def fill(self, node: Node, text: str) -> None:
        """Replace the field's content. Never submits, even if `text` has a line break."""

    def select(self, node: Node, option: str) -> None:
        """Choose the option with this text in a drop-down list."""

    def key(self, name: str, node: Node | None = None) -> None:
        """Press one of `KEYS` in the node, or the focus."""

    def back(self) -> None:
        """Go back one screen."""

    def scroll(self, direction: Direction = "down", node: Node | None = None) -> bool:
        """Reveal more of what holds `node`, or of the screen. False if already at that end."""

    def screenshot(self, mask: Sequence[Node] = ()) -> bytes:
        """A PNG of the screen, with password fields and the nodes in `mask` painted over."""

    def close(self) -> None:
        """Release the device. Safe to call twice, and after a crash."""


@runtime_checkable
class Vigilant(Protocol):
    """A device that looks at the screen as part of a gesture, which is later and costs less."""

    def provided(self, pinned: Sequence[Node], whole: bool) -> AbstractContextManager[None]:
        """Meanwhile a gesture is refused as stale unless these are as in the latest snapshot.

        With `whole`, so must the rest of the screen be, and for a screenshot too; but there the
        digits of a text may have changed, as a clock's do.
        """


@runtime_checkable
class Editing(Protocol):
    """A device on which a tap takes the focus from a field, and the app may act on that."""

    def end_edit(self) -> bool:
        """Leave the edited field and return to it. True if the app emptied or removed it."""


@runtime_checkable
class Linking(Protocol):
    def open(self, link: str) -> None:
        """Open a deep link in the running app. On the web it is relative to the launch URL."""


class Request(Protocol):
    @property
    def method(self) -> str: ...

    @property
    def url(self) -> str: ...


@runtime_checkable
class Fenced(Protocol):
    """A device that can stop an action on its way out of the app, whatever set it off."""

    def fence(self, requests: Mapping[str, Sequence[Request]]) -> None:
        """From now on, each action's requests leave only on its permit."""

    def expect(
        self, buttons: Mapping[Node, str], action: str | None, reversible: bool = False
    ) -> None:
        """The next gesture makes this action, or none. No other may submit its button's form."""

    def held(self) -> list[str]:
        """The actions that were stopped since the last call."""


def named(node: Node | None) -> str:
    """What to call an element in a message. A field's text may be secret."""
    if node is None:
        return "the element"
    label = node.id.split(":id/")[-1] or (node.hint if node.editable else node.text) or node.desc
    return f'"{label}"' if label else "the element"


def control_of(screen: Screen, node: Node) -> Node | None:
    """The element that takes a tap on this one."""
    return next((each for each in (node, *screen.ancestors(node)) if each.clickable), None)


def box(node: Node) -> Box:
    return node.bounds or (0, 0, 0, 0)


def area(edges: Box) -> int:
    return max(0, edges[2] - edges[0]) * max(0, edges[3] - edges[1])


def holds(edges: Box, point: Point) -> bool:
    return edges[0] <= point[0] < edges[2] and edges[1] <= point[1] < edges[3]
