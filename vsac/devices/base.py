"""The interface that every device shares.

A device knows nothing of rules. It shows a screen and performs one gesture at a time.
Targets are nodes of the latest snapshot. Every method raises one of two errors:

- `RefusedError`: nothing was sent to the app, so the caller may look again and retry.
- `UnavailableError`: the device is gone. A gesture may or may not have landed, so it
  must never be repeated.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, Protocol

from vsac.runtime.python.screen import Node, Screen

Direction = Literal["up", "down", "left", "right"]
Reason = Literal["stale", "covered", "disabled", "unsupported"]


class RefusedError(Exception):
    """A gesture was not sent, because it would not have reached its target."""

    def __init__(self, reason: Reason, message: str) -> None:
        super().__init__(message)
        self.reason = reason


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
        """Press `enter`, `tab`, `escape`, `backspace` or `space` in the node, or the focus."""

    def back(self) -> None:
        """Go back one screen."""

    def scroll(self, direction: Direction = "down", node: Node | None = None) -> bool:
        """Reveal more of what holds `node`, or of the screen. False if already at that end."""

    def screenshot(self, mask: Sequence[Node] = ()) -> bytes:
        """A PNG of the screen, with password fields and the nodes in `mask` painted over."""

    def close(self) -> None:
        """Release the device. Safe to call twice, and after a crash."""
