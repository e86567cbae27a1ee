"""Keeping the screen, what the monitor believes and what the agent was shown in step."""

from vsac.compiler.schema.model import DONE
from vsac.live.guard.changes import Changes
from vsac.live.guard.doing_nothing import Alternatives
from vsac.live.guard.gestures import Gesture, Resolver
from vsac.live.guard.record import RecordedMonitor, now
from vsac.live.guard.replies import Refusal
from vsac.live.guard.rows import read_lists, whole_lists
from vsac.live.guard.view import View, content
from vsac.runtime.python.driver.gestures import TRIGGERS
from vsac.runtime.python.driver.lists import RowList
from vsac.runtime.python.driver.session import Session
from vsac.runtime.python.verdicts import Verdict


class Watch:
    def __init__(self, session: Session, monitor: RecordedMonitor) -> None:
        self._session, self._monitor = session, monitor
        self.resolver = Resolver(session, monitor.checked.schema)
        self.changes = Changes(session, monitor.checked)
        self.alternatives = Alternatives(monitor, session)
        names = sorted({*whole_lists(monitor.checked), *self.alternatives.lists})
        self._lists = [RowList(session, name) for name in names]
        # Past the numbers of the run that this one resumes, so that those refs stay stale.
        self._snapshots = monitor.folder.lines if monitor.folder.resumed else 0
        self.view: View | None = None
        self.observed_at: str | None = None

    def take_in(self) -> None:
        """Tell the monitor of the screen, once that is current."""
        self._session.take_in(thorough=self.alternatives.awaits_answer())
        self._session.await_values(self.alternatives.answers)
        self.observed_at = now()

    def attempt_done(self) -> Verdict:
        """On the screen as it is now, with its lists read to their ends."""
        session, alternatives = self._session, self.alternatives
        session.inspect(thorough=True)
        session.await_values(lambda: session.nearest_miss(DONE))
        self.observed_at = now()
        self.complete()
        return session.explained(alternatives.attempt_done())

    def complete(self, scrolled: bool = False) -> None:
        """Add what takes more than one look: whole lists, and the choices that have been tried."""
        # Reading a list would undo the agent's scroll.
        if not scrolled:
            read_lists(self._session, self._lists)
        self.alternatives.note()

    def show(self, scrolled: bool = False) -> View:
        """Make the screen that has been taken in into the agent's next snapshot."""
        self.complete(scrolled)
        screen = self._session.screen
        hidden = self._monitor.secrets.hidden(screen, self._session.parameters)
        self._snapshots += 1
        self.view = View(screen, self._snapshots, self.resolver.marks(screen), hidden)
        return self.view

    def read_again(self, view: View, intended: Gesture, ref: str | None) -> Gesture:
        """An OK button may have come to stand for an action since the agent looked."""
        if content(self._session.look().nodes) != content(view.screen.nodes):
            self.take_in()
        return self.same_gesture(view, intended, ref)

    def same_gesture(self, view: View, intended: Gesture, ref: str | None) -> Gesture:
        """The gesture on the screen as it has just been read, if it still means the same."""
        old, new = view.screen, self._session.screen
        node = None
        if ref:
            node = self.changes.same_element(view.resolve(ref), old, new)
            if view.resolve(ref, new) not in (node, view.resolve(ref)):
                raise Refusal("The position is stale: another element is there now.")
        gesture = self.resolver.resolve(new, intended.kind, node, intended.text)
        if intended.kind in TRIGGERS and content(old.nodes) != content(new.nodes):
            self.changes.require_same_values(old, new)
        same = intended.node and self.changes.same_element(intended.node, old, new)
        if gesture.actions != intended.actions or gesture.node is not same:
            raise Refusal("The ref is stale: the gesture now means something else.")
        return gesture
