"""The one place where gestures reach a device. Irreversible ones pass the monitor first."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from typing import cast

from ..monitor import BaseMonitor
from ..screen import Node, Screen
from ..selectors import Selector, find
from ..values import to_json
from ..verdicts import MASK, Failure, Verdict
from .device import Device, Direction, Editing, RefusedError, Vigilant
from .navigation import VALUE
from .profile import Profile
from .triggers import Triggers

MAX_SCROLLS = 200


class Stopped(Exception):
    """The session cannot go on as it was asked to. The app, not the device, is at fault."""

    def __init__(self, message: str, failed: Iterable[Failure] = ()) -> None:
        super().__init__(message)
        self.failed = tuple(failed)


@dataclass(frozen=True)
class Aim:
    """Where an irreversible gesture goes, and the values of the row that it is made on."""

    node: Node
    row: Mapping[str, object] | None = None
    # Elements that must not change before the gesture lands, where the device can see to that.
    pinned: Sequence[Node] = ()


class Session:
    def __init__(
        self,
        device: Device,
        profile: Profile,
        monitor: BaseMonitor,
        extra: Mapping[str, str] | None = None,
    ) -> None:
        """`extra` holds parameters for selectors and steps that the spec does not declare."""
        self.device, self.profile, self.monitor = device, profile, monitor
        given = {name: str(to_json(value)) for name, value in monitor.given.items()}
        self.parameters = {**(extra or {}), **given}
        self.screen = Screen(Node())
        # The irreversible actions that were sent to the app, in order.
        self.made: list[str] = []
        self.secrets: set[str] = set()
        self.vigilant = device if isinstance(device, Vigilant) else None
        self._editing = device if isinstance(device, Editing) else None
        self._triggers: Triggers | None = None

    def look(self) -> Screen:
        """Read the screen, without telling the monitor. Nodes from before are stale."""
        self.screen = self.device.snapshot(self.profile.css)
        return self.screen

    def observe(self) -> None:
        """Tell the monitor of the screen as it was last read."""
        self.monitor.screen(self.screen)

    def inspect(self) -> Screen:
        self.look()
        self.observe()
        return self.screen

    def find(
        self, selector: Selector, value: str | None = None, scope: Node | None = None
    ) -> list[Node]:
        """`value` is what `$value` stands for."""
        parameters = (
            self.parameters if value is None else {**self.parameters, VALUE: value}
        )
        return find(self.screen, selector, parameters, scope)

    def triggers(self, screen: Screen) -> Triggers:
        if self._triggers is None or self._triggers.screen is not screen:
            self._triggers = Triggers(self.profile.actions, screen, self.parameters)
        return self._triggers

    def triggered(
        self, gesture: str, node: Node | None, text: str | None = None
    ) -> list[str]:
        return list(self.triggers(self.screen).hits(gesture, node, text))

    def act(self, gesture: str, node: Node | None, text: str | None = None) -> None:
        """Make one ordinary gesture, and let the screen settle. Raises RefusedError if unsent."""
        if actions := self.triggered(gesture, node, text):
            name = actions[0]
            reason = (
                f"an ordinary {gesture} would set off {name}, which is irreversible"
            )
            failure = Failure("", None, None, "ordinary", True, False, reason)
            raise Stopped(f"{name} was blocked", [failure])
        if (
            gesture == "fill"
            and node
            and text
            and (node.password or node in self._secret_nodes())
        ):
            self.secrets.add(text)
        self._send(gesture, node, text)
        self.settle()

    def commit(
        self,
        action: str,
        gesture: str,
        text: str | None,
        aim: Callable[[], Aim],
        before_sending: Callable[[], None] = lambda: None,
    ) -> Verdict:
        """Read the screen again, ask the monitor and, if it allows, make the gesture once.

        `aim` finds the target on the new screen. `before_sending` runs once the permit is spent.
        """
        if self._editing:
            self._editing.end_edit()
        self.inspect()
        target = aim()
        names = self.triggered(gesture, target.node, text)
        if names != [action]:
            meaning = " and ".join(names) or "no action on this screen"
            raise Stopped(f"{action} was blocked: its gesture matches {meaning}")
        verdict = self.monitor.attempt(action, target=target.row)
        if not verdict:
            return verdict
        before_sending()
        # Noted first: if the device fails now, the gesture may have landed.
        self.made.append(action)
        try:
            with self.provided(target.pinned):
                self._send(gesture, target.node, text)
        except RefusedError as refusal:
            self.made.pop()
            raise Stopped(
                f"{action} was not made, and is never retried: {refusal}"
            ) from None
        self.settle()
        return verdict

    def provided(
        self, pinned: Sequence[Node], whole: bool = False
    ) -> AbstractContextManager[None]:
        """As `Vigilant.provided`. On any other device, nothing is checked."""
        asked = pinned or whole
        return (
            self.vigilant.provided(pinned, whole)
            if self.vigilant and asked
            else nullcontext()
        )

    def settle(self) -> None:
        """Wait, then look. A screen that never stops moving is no fault: it may hold a clock."""
        self.device.settle(self.profile.timeouts.settle)
        self.look()

    def scrolling(
        self, direction: Direction, anchor: Callable[[], Node | None] = lambda: None
    ) -> Iterator[Screen]:
        """Scroll to the end of what holds the anchor, giving each new screen on the way."""
        for _ in range(MAX_SCROLLS):
            node = anchor()
            around = (node, *self.screen.ancestors(node)) if node else self.screen.nodes
            if not any(each.scrollable for each in around):
                return
            try:
                moved = self.device.scroll(direction, node)
            except RefusedError as refusal:
                if refusal.reason != "stale":
                    raise Stopped(f"cannot scroll: {refusal}") from None
                moved = True
            if not moved:
                # A device may have read the screen to find that out.
                self.look()
                return
            self.settle()
            yield self.screen
        raise Stopped(f"the screen still scrolls {direction} after {MAX_SCROLLS} pages")

    def screenshot(self) -> bytes:
        """The screen now, with secrets painted over."""
        self.look()
        secrets = [secret for secret in map(_bare, self.secrets) if secret]
        texts = {node: _bare(node.text) for node in self.screen.nodes if secrets}
        echoes = [
            node
            for node, text in texts.items()
            if any(each in text for each in secrets)
        ]
        return self.device.screenshot([*self._secret_nodes(), *echoes])

    def _secret_nodes(self) -> list[Node]:
        variables = self.monitor.spec.app.variables.values()
        reads = [
            variable.read for variable in variables if variable.secret and variable.read
        ]
        return [node for read in reads for node in self.find(read.selector)]

    def masked(self, text: str) -> str:
        for secret in sorted(filter(None, self.secrets), key=len, reverse=True):
            text = text.replace(secret, MASK)
        return text

    def _send(self, gesture: str, node: Node | None, text: str | None) -> None:
        device = self.device
        if gesture == "back":
            return device.back()
        if gesture == "key":
            return device.key(text or "enter", node)
        assert node
        if gesture == "swipe":
            return device.swipe(node, cast(Direction, text))
        if gesture in ("fill", "select"):
            return (device.fill if gesture == "fill" else device.select)(
                node, text or ""
            )
        return device.long_press(node) if gesture == "long_press" else device.tap(node)


def _bare(text: str) -> str:
    """An app may show a secret in groups, or in capitals."""
    return "".join(text.replace("-", "").split()).casefold()
