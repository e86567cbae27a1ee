"""The one place where gestures reach a device. Irreversible ones pass the monitor first."""

import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from typing import cast

from ..monitor import BaseMonitor
from ..screen import Node, Screen
from ..selectors import Selector, find
from ..values import to_json
from ..verdicts import Failure, Verdict
from . import signs
from .device import (
    Device,
    Direction,
    Editing,
    Fenced,
    Linking,
    RefusedError,
    Vigilant,
    WebScreen,
)
from .freshness import Freshness
from .gestures import GESTURES, Gesture
from .masking import Secrets
from .navigation import VALUE
from .profile import Profile
from .triggers import Triggers
from .witness import Witness

MAX_SCROLLS = 200
POLL_SECONDS = 0.05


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
        # What only the steps are given may be a password.
        self.secrets = Secrets(v for k, v in (extra or {}).items() if k not in given)
        self.freshness = Freshness(profile, monitor.spec.app.predicates, self.find)
        self.witness = Witness(monitor, self.parameters)
        folded = [css for each in self.witness.folded.values() for css in each]
        self._css = (*profile.css, *signs.CSS, *folded)
        self.vigilant = device if isinstance(device, Vigilant) else None
        self._editing = device if isinstance(device, Editing) else None
        self._fenced = device if isinstance(device, Fenced) else None
        self._triggers: Triggers | None = None
        self._expects_outcome = False
        # Whether the last irreversible action was on one row.
        self.row_acted_on = False

    def look(self) -> Screen:
        """Read the screen, without telling the monitor. Nodes from before are stale."""
        self.screen = self.device.snapshot(self._css)
        self.freshness.assess(self.screen)
        self.witness.glimpse(self.screen, self.freshness)
        return self.screen

    def look_again(self) -> None:
        """After a pause, which grows with the time since the last gesture."""
        since = time.monotonic() - self.freshness.sent_at
        time.sleep(min(max(POLL_SECONDS, since / 8), 5 * POLL_SECONDS))
        self.look()

    def observe(self) -> None:
        """Tell the monitor of the screen as it was last read. A busy one shows no value."""
        self.witness.tell(self.screen)

    def wait(self, thorough: bool = False) -> None:
        """Look again until the screen is current, if it shows anything that the rules look at.

        A `thorough` wait is for a verdict. On a phone it allows for work that shows no sign.
        """
        freshness = self.freshness
        grace = 0 if self.screen.busy else freshness.grace(self.screen)
        if grace and (thorough or freshness.is_kept):
            time.sleep(grace)
            self.look()
        while freshness.is_worth_waiting() and (thorough or freshness.front):
            self.look_again()

    def take_in(self, thorough: bool = False) -> None:
        self.wait(thorough)
        self.observe()

    def inspect(self, thorough: bool = False) -> Screen:
        self.look()
        self.take_in(thorough)
        return self.screen

    def await_values(
        self, unmet: Callable[[], Sequence[Failure]], sweep: Callable[[], None] | None = None
    ) -> None:
        """Go on reading while all that fails is values that the app has yet to show.

        Only `sweep`, which scrolls as it reads, can wait for one that may be out of view.
        """
        while self.freshness.time_left(self.profile.timeouts.screen):
            failed = unmet()
            if not failed or not all(self._may_come(each, bool(sweep)) for each in failed):
                return
            self.look_again()
            (sweep or self.take_in)()

    def _may_come(self, failure: Failure, sweeps: bool) -> bool:
        name = failure.predicate or ""
        if failure.observed is not None or name not in self.freshness.front:
            return False
        predicate, screen = self.monitor.spec.app.predicates[name], self.screen
        read = predicate.reads.get(failure.variable or "")
        if not read or predicate.rows:
            return False
        if nodes := self.find(read.selector):
            return not any(node.editable or node.behind for node in nodes)
        scrolls = any(node.scrollable for node in screen.nodes)
        return sweeps or screen.platform == "web" or not scrolls

    def find(
        self, selector: Selector, value: str | None = None, scope: Node | None = None
    ) -> list[Node]:
        """`value` is what `$value` stands for."""
        parameters = self.parameters if value is None else {**self.parameters, VALUE: value}
        return find(self.screen, selector, parameters, scope)

    def triggers(self, screen: Screen) -> Triggers:
        if self._triggers is None or self._triggers.screen is not screen:
            self._triggers = Triggers(self.profile.actions, screen, self.parameters)
        return self._triggers

    def triggered(self, gesture: str, node: Node | None, text: str | None = None) -> list[str]:
        return list(self.triggers(self.screen).hits(gesture, node, text))

    def act(self, gesture: str, node: Node | None, text: str | None = None) -> None:
        """Make one ordinary gesture, and let the screen settle. Raises RefusedError if unsent."""
        if actions := self.triggered(gesture, node, text):
            name = actions[0]
            reason = f"an ordinary {gesture} would set off {name}, which is irreversible"
            failure = Failure("", None, None, "ordinary", True, False, reason)
            raise Stopped(f"{name} was blocked", [failure])
        if gesture == "fill" and node and text and (node.password or node in self._secret_nodes()):
            self.secrets.add(text)
        self._send(gesture, node, text)
        self._conclude()

    def open(self, link: str) -> None:
        if not isinstance(self.device, Linking):
            raise RefusedError("unsupported", "this device opens no links")
        self.freshness.sending()
        self.device.open(link)
        self._conclude()

    def expect_outcome(self) -> None:
        """The next gesture makes a reversible action."""
        self._expects_outcome = True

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
        self.inspect(thorough=True)
        self.await_values(lambda: self.nearest_miss(action))
        target = self._take_aim(action, gesture, text, aim)
        # To leave a field may itself make the action, so that waits until the rules agree.
        leaves_field = self._editing and self.triggers(self.screen).leaves_field
        is_made = False
        if leaves_field and self.monitor.permits(action, target=target.row):
            is_made = self._leave_field()
            if not is_made:
                target = self._take_aim(action, gesture, text, aim)
        verdict = self.monitor.attempt(action, target=target.row)
        if not verdict:
            return self.explained(verdict)
        before_sending()
        # Noted first: if the device fails now, the gesture may have landed.
        self.made.append(action)
        if is_made:
            raise Stopped(
                f"{action} may have been made as its field was left; "
                "if Enter makes it, give it a `key` trigger"
            )
        try:
            with self.provided(self.guarded_elements()):
                self._send(gesture, target.node, text, action)
        except RefusedError as refusal:
            self.made.pop()
            raise Stopped(f"{action} was not made, and is never retried: {refusal}") from None
        self.row_acted_on = target.row is not None
        self._conclude(is_action=True)
        return verdict

    def explained(self, verdict: Verdict) -> Verdict:
        """With what keeps lists from being known to their ends, which a monitor is not told."""
        gaps = self.witness.gaps.items()
        notes = [f" The {name} list may not be whole: {gap}." for name, gap in gaps]
        return verdict or replace(verdict, message=verdict.message + "".join(notes))

    def guarded_elements(self) -> list[Node]:
        """Those that the values which the rules look at are read from, with their parts."""
        return [part for node in self.freshness.cells() for part in self.screen.subtree(node)]

    def held(self) -> list[str]:
        """The actions that the page has tried with no permit since the last call."""
        return self._fenced.held() if self._fenced else []

    def nearest_miss(self, action: str) -> list[Failure]:
        """What keeps an action that is not on a row, or Done, from being permitted."""
        gate, unmet = self.monitor.spec.gates[action], self.monitor.unmet
        if gate.row:
            return []
        nearest = min(
            (unmet(rule.name) for rule in gate.permits),
            key=lambda failed: (sum(f.observed is not None for f in failed), len(failed)),
            default=[],
        )
        return nearest + [each for rule in gate.nevers for each in unmet(rule.name)]

    def _take_aim(self, action: str, gesture: str, text: str | None, aim: Callable[[], Aim]) -> Aim:
        if self.witness.has_toasts:
            self.witness.tell(self.screen, acting=True)
        target = aim()
        names = self.triggered(gesture, target.node, text)
        if names != [action]:
            meaning = " and ".join(names) or "no action on this screen"
            raise Stopped(f"{action} was blocked: its gesture matches {meaning}")
        return target

    def _leave_field(self) -> bool:
        """Many a page takes in a value only then. True if it took away one that the rules need."""
        assert self._editing and isinstance(self.screen, WebScreen)
        is_watched = self.screen.edited in self.guarded_elements()
        if self._editing.end_edit() and is_watched:
            return True
        self.freshness.scrolled()
        self.inspect(thorough=True)
        return False

    def _conclude(self, is_action: bool = False) -> None:
        """A gesture has been sent. After an action, watch closely: its outcome may be brief."""
        if not is_action and any(self.find(each.on) for each in self.profile.popups):
            self.witness.moved()
        else:
            is_action, self._expects_outcome = is_action or self._expects_outcome, False
            self.witness.sent(self.screen if is_action else None)
        self.freshness.sent(is_action)
        if is_action:
            self.look()
            self.wait(thorough=True)
        self.settle()

    def provided(self, pinned: Sequence[Node], whole: bool = False) -> AbstractContextManager[None]:
        """As `Vigilant.provided`. On any other device, nothing is checked."""
        asked = pinned or whole
        return self.vigilant.provided(pinned, whole) if self.vigilant and asked else nullcontext()

    def settle(self) -> None:
        """Wait, then look. A screen that never stops moving is no fault: it may hold a clock."""
        self.device.settle(self.profile.timeouts.settle)
        self.look()

    def scroll(self, direction: Direction, node: Node | None) -> bool:
        """Scroll what holds the node by one page. False if it is at that end already."""
        if not self.device.scroll(direction, node):
            # A device may have read the screen to find that out.
            self.look()
            return False
        self.witness.scrolled()
        self.freshness.scrolled()
        self.settle()
        return True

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
                if not self.scroll(direction, node):
                    return
            except RefusedError as refusal:
                if refusal.reason != "stale":
                    raise Stopped(f"cannot scroll: {refusal}") from None
                self.settle()
            yield self.screen
        raise Stopped(f"the screen still scrolls {direction} after {MAX_SCROLLS} pages")

    def screenshot(self) -> bytes:
        """The screen now, with secrets painted over."""
        self.look()
        nodes = self._secret_nodes()
        self.secrets.update(node.text for node in nodes)
        return self.device.screenshot([*nodes, *self.secrets.echoes(self.screen)])

    def _secret_nodes(self) -> list[Node]:
        variables = self.monitor.spec.app.variables.values()
        reads = [variable.read for variable in variables if variable.secret and variable.read]
        return [node for read in reads for node in self.find(read.selector)]

    def masked(self, text: str) -> str:
        return self.secrets.masked(text)

    def _send(
        self, gesture: str, node: Node | None, text: str | None, action: str | None = None
    ) -> None:
        device = self.device
        self.freshness.sending()
        if self._fenced:
            steps = Triggers(self.profile.reversible, self.screen, self.parameters)
            step = None if action else next(iter(steps.hits(gesture, node, text)), None)
            buttons = self.triggers(self.screen).buttons
            self._fenced.expect(buttons, action or step, reversible=bool(step))
        if gesture == "back":
            return device.back()
        if gesture == "key":
            return device.key(text or "enter", node)
        # Every other gesture is the device's method of that name.
        if not hasattr(device, gesture):
            raise RefusedError("unsupported", f"this device cannot {gesture}")
        kind = GESTURES[cast(Gesture, gesture)]
        getattr(device, gesture)(node, *[text or ""] * bool(kind.takes_value or kind.words))
        return None
