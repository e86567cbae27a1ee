"""Reversible actions need no permit, but the rules must hear of them."""

from collections.abc import Iterator
from contextlib import contextmanager

from vsac.live.guard.approvals import Overruled
from vsac.live.guard.gestures import Gesture
from vsac.live.guard.record import RecordedMonitor, Row
from vsac.live.guard.replies import Refusal
from vsac.runtime.python.driver.device import Linking, RefusedError
from vsac.runtime.python.driver.session import Session
from vsac.runtime.python.selectors import Parameter


class Reversibles:
    def __init__(self, session: Session, monitor: RecordedMonitor) -> None:
        self._session, self._monitor, self._schema = session, monitor, monitor.checked.schema
        platform = session.device.platform if isinstance(session.device, Linking) else ""
        self.links: dict[str, str] = {}
        for action, each in self._schema.navigation.links.items():
            link = dict(each.links).get(platform)
            if link := session.parameters.get(link.name) if isinstance(link, Parameter) else link:
                self.links[action] = link

    @contextmanager
    def making(self, gesture: Gesture) -> Iterator[str]:
        """Gives the words for the agent. What the device did not send is taken back."""
        if not gesture.reversible:
            yield ""
            return
        # One check box may both complete and reopen.
        action = max(gesture.reversible, key=lambda name: self._counts(name, gesture))
        verdict = self._monitor.attempt(action, target=self._row(action, gesture))
        if not verdict:
            raise Overruled(verdict.message)
        self._session.expect_outcome()
        try:
            counted = verdict.rule in self._monitor.checked.by_name
            yield f"That was {action}, and {verdict.rule if counted else 'no rule'} counts it."
        except RefusedError:
            self._monitor.refund()
            raise

    def open(self, action: str | None) -> str:
        link = self.links.get(action or "")
        if not action or not link:
            raise Refusal(f"For open, text must be one of: {', '.join(self.links) or 'nothing'}.")
        with self.making(Gesture("open", None, None, reversible=(action,))) as made:
            self._session.open(link)
        return made

    def notice(self) -> list[str]:
        """An action with no trigger, such as a sort, is made by setting what its rule asks for."""
        return [
            f"That was {name}, and {self._monitor.attempt(name).rule} counts it."
            for name, action in self._schema.actions.items()
            if action.reversible
            and not action.triggers
            and name not in self._schema.navigation.links
            if self._counts(name, None)
        ]

    def _counts(self, action: str, gesture: Gesture | None) -> bool:
        verdict = self._monitor.would_permit(action, self._row(action, gesture))
        return verdict.allowed and verdict.rule in self._monitor.checked.by_name

    def _row(self, action: str, gesture: Gesture | None) -> Row | None:
        session = self._session
        return (
            gesture.row(session, session.screen, self._schema.actions[action]) if gesture else None
        )
