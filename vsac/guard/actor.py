"""The steps of a guarded session: read again, judge, act once, verify."""

import time
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from typing import Any, cast

from vsac.devices.base import Direction, RefusedError
from vsac.guard.alternatives import Alternatives
from vsac.guard.changes import Changes
from vsac.guard.effects import Effects, Expectation
from vsac.guard.gestures import PRESSES, Gesture, Resolver, argument
from vsac.guard.oversight import Overruled, Oversight
from vsac.guard.record import now
from vsac.guard.replies import Outcome, Refusal, Reply
from vsac.guard.rows import read_lists, row_of, whole_lists
from vsac.guard.view import View, content
from vsac.runtime.python.screen import Screen
from vsac.runtime.python.verdicts import MASK, Verdict
from vsac.schema import Variable
from vsac.schema.model import DONE
from vsac.schema.navigation import Slot
from vsac.session.pilot import POLL_SECONDS
from vsac.session.session import Aim, Session, Stopped

# What a step adds to its evidence record.
Record = dict[str, Any]


class Actor:
    def __init__(self, session: Session, oversight: Oversight) -> None:
        self.session, self.oversight, self.monitor = session, oversight, oversight.monitor
        checked = self.monitor.checked
        self.schema = checked.schema
        self.resolver, self.effects = Resolver(session, self.schema), Effects(session, self.schema)
        self.changes, self.alternatives = (
            Changes(session, checked),
            Alternatives(session, self.monitor),
        )
        self.lists = sorted({*whole_lists(checked), *self.alternatives.lists})
        self._chosen: dict[Slot, str] = {}
        # Past the numbers of the run that this one resumes, so that those refs stay stale.
        self.snapshots = self.monitor.folder.lines if self.monitor.folder.resumed else 0
        self.view: View | None = None
        self.must_inspect = True
        self.observed_at: str | None = None

    def inspect(self, _: Record) -> Reply:
        self.session.inspect()
        self.must_inspect = False
        message = "This is the screen."
        if self.view is None:
            resumed = "An earlier run is resumed; what it did stays done. "
            message = f"{resumed * bool(self.monitor.folder.resumed)}The plan:\n"
            message += self.monitor.roadmap()
        return Reply("ok", message, self._show().render())

    def roadmap(self) -> str:
        objection = self.alternatives.objection()
        return f"{self.monitor.roadmap()}\n{objection}".rstrip()

    def finish(self, record: Record) -> Reply:
        record["action"] = DONE
        if self.monitor.finished:
            return Reply("ok", "The task is done already.")
        self.session.inspect()
        self._doubt()
        self.observed_at = now()
        read_lists(self.session, self.lists)
        self.alternatives.note({})
        grounds = self.alternatives.grounds()
        if objection := self.alternatives.objection():
            verdict = Verdict("block", f"{DONE} is blocked. {objection}")
        else:
            verdict = self.monitor.attempt(DONE)
        if not verdict:
            self.oversight.require_trust()
        self.oversight.count(verdict.allowed, verdict.message)
        reply = Reply("ok", verdict.message + grounds) if verdict else self._blocked(verdict)
        # What a person is asked to confirm must be what the agent's refs stand for.
        before = self.view
        if before and content(before.screen.nodes) != content(self.session.screen.nodes):
            reply = replace(reply, screen=self._show().render(before))
        return reply

    def question(self, ref: str | None, kind: str, text: str | None) -> str | None:
        question = self.oversight.halt_question()
        with suppress(Refusal):
            view, gesture = self._intended(ref, kind, text)
            if not question and len(gesture.actions) == 1:
                row = self._row(view.screen, gesture)
                question = self.oversight.confirm_question(gesture.actions[0], None, row)
        return question

    def act(self, ref: str | None, kind: str, text: str | None, record: Record) -> Reply:
        self.oversight.require_trust()
        argument(kind, text)
        record.update(action=kind, ref=ref and self.monitor.secrets.mask(ref[:40]))
        view, gesture = self._intended(ref, kind, text)
        secrets = self.monitor.secrets
        hidden = secrets.hidden(view.screen, self.session.parameters)
        secret = gesture.node in hidden and kind in ("fill", "select")
        if secret:
            secrets.learn(text)
        target = gesture.node and view.describe(gesture.node)
        record.update(target=target, text=MASK if secret else gesture.text)
        try:
            if gesture.actions:
                reply = self._irreversible(view, gesture, ref, record)
            else:
                reply = self._ordinary(view, gesture, ref, record)
        except (Refusal, RefusedError) as refusal:
            stale = isinstance(refusal, RefusedError) and refusal.reason == "stale"
            self.session.inspect()
            return self._after("refused", "The ref is stale: " * stale + str(refusal), view)
        # Which key was tapped tells a digit of the PIN.
        shown = secrets.hidden(self.session.screen, self.session.parameters)
        if kind == "tap" and hidden and shown and content(hidden) != content(shown):
            record.update(ref=MASK, target=MASK)
        return reply

    def _intended(self, ref: str | None, kind: str, text: str | None) -> tuple[View, Gesture]:
        """The gesture on the screen that the agent was shown."""
        text = argument(kind, text)
        if self.view is None:
            raise Refusal("Every ref is stale until you have inspected. Call inspect.")
        node = self.view.resolve(ref) if ref else None
        if self.must_inspect:
            raise Refusal("The last step did not have its effect. Call inspect before you act.")
        return self.view, self.resolver.resolve(self.view.screen, kind, node, text)

    def _again(self, view: View, intended: Gesture, ref: str | None) -> Gesture:
        """The same gesture on the screen as it has just been read, if it still means the same."""
        old, new = view.screen, self.session.screen
        node = None
        if ref:
            node = self.changes.same_element(view.resolve(ref), old, new)
            if view.resolve(ref, new) not in (node, view.resolve(ref)):
                raise Refusal("The position is stale: another element is there now.")
        gesture = self.resolver.resolve(new, intended.kind, node, intended.text)
        if intended.kind in PRESSES and content(old.nodes) != content(new.nodes):
            self.changes.require_same_values(old, new)
        same = intended.node and self.changes.same_element(intended.node, old, new)
        if gesture.actions != intended.actions or gesture.node is not same:
            raise Refusal("The ref is stale: the gesture now means something else.")
        return gesture

    def _read_again(self, view: View, intended: Gesture, ref: str | None) -> Gesture:
        """An OK button may have come to stand for an action since the agent looked."""
        if content(self.session.look().nodes) != content(view.screen.nodes):
            self.session.observe()
            self._doubt()
        return self._again(view, intended, ref)

    def _ordinary(self, view: View, intended: Gesture, ref: str | None, record: Record) -> Reply:
        # A vigilant device makes sure of the screen itself, as part of the gesture.
        trusted = bool(self.session.vigilant) and self.session.screen is view.screen
        gesture = intended if trusted else self._read_again(view, intended, ref)
        predicted = self.effects.predict(gesture)
        if (warning := self._warning(predicted)) is not None:
            return warning
        steady = self.changes.steady_elements(view.screen, gesture.node) if trusted else []
        try:
            with self.session.provided(steady, whole=trusted):
                outcome = self._make(gesture, predicted)
        except RefusedError as refusal:
            if not trusted or refusal.reason != "stale":
                raise
            # Something has changed, which need not matter to this gesture.
            outcome = self._make(self._read_again(view, intended, ref), predicted)
        if isinstance(outcome, Expectation):
            self._doubt([variable.qualified for variable in predicted])
            return self._verify(outcome, view, record)
        record.update(expected="more comes into view", verification="met" if outcome else "end")
        message = f"Scrolled {gesture.text}." if outcome else "That is the end."
        return Reply("ok", message, self._show(scrolled=True).render(view))

    def _warning(self, predicted: dict[Variable, Any]) -> Reply | None:
        update: dict[str, dict[str, object]] = {}
        for variable, value in predicted.items():
            update.setdefault(variable.predicate, {})[variable.name] = value
        if not update or (verdict := self.monitor.propose(update)):
            return None
        reasons = " ".join(f"{failure.message}." for failure in verdict.failed)
        message = (
            f"Nothing was done, because this step would lead away from the rules. {reasons} "
            "If you need it on the way, repeat the same call."
        )
        return Reply("warned", message, failed=verdict.failed)

    def _make(self, gesture: Gesture, predicted: dict[Variable, Any]) -> Expectation | bool:
        """Gives what is to come of the gesture or, for a scroll, whether anything moved."""
        session = self.session
        outcome: Expectation | bool
        if gesture.kind == "scroll":
            outcome = session.device.scroll(cast(Direction, gesture.text), gesture.node)
            session.settle()
        else:
            outcome = self.effects.expect(gesture, predicted)
            tapped = gesture.node if gesture.kind == "tap" and self.alternatives.searches else None
            chosen = dict(self.effects.choices(tapped)) if tapped else {}
            session.act(gesture.kind, gesture.node, gesture.text)
            self._chosen = chosen
        session.observe()
        return outcome

    def _irreversible(
        self, view: View, intended: Gesture, ref: str | None, record: Record
    ) -> Reply:
        action = record["irreversible"] = " and ".join(intended.actions)
        expectations: list[Expectation] = []
        spent: list[bool] = []

        def aim() -> Aim:
            self._doubt()
            gesture = self._again(view, intended, ref)
            assert gesture.node
            expectations.append(self.effects.expect(gesture, {}))
            screen = self.session.screen
            pinned = self.changes.guarded_elements(screen)
            return Aim(gesture.node, self._row(screen, gesture), pinned)

        try:
            if len(intended.actions) > 1:
                raise Overruled(f"That gesture could mean {action}. Tap the button that you mean.")
            self.oversight.clear(action, None, self._row(view.screen, intended))
        except Overruled as overruled:
            if not overruled.waits:
                self.oversight.count(False, str(overruled))
            raise
        try:
            verdict = self.session.commit(
                action, intended.kind, intended.text, aim, lambda: spent.append(True)
            )
        except Stopped as stopped:
            # The device vouches that the app heard nothing, as when a pop-up covers the button.
            if spent and isinstance(stopped.__context__, RefusedError):
                self.monitor.refund()
                raise stopped.__context__ from None
            raise Refusal(str(stopped)) from None
        self.oversight.count(verdict.allowed, verdict.message)
        if not verdict:
            self.observed_at = now()
            return self._blocked(verdict)
        self.session.observe()
        self.alternatives.forget()
        return self._verify(expectations[0], view, record, f"{verdict.message} It was sent once.")

    def _row(self, screen: Screen, gesture: Gesture) -> dict[str, object] | None:
        predicate = self.schema.actions[gesture.actions[0]].row
        if not predicate or not gesture.trigger:
            return None
        return row_of(self.session, screen, predicate, gesture.trigger)

    def _verify(
        self, expectation: Expectation, before: View, record: Record, made: str = ""
    ) -> Reply:
        record["expected"] = expectation.description
        session, deadline = self.session, time.monotonic() + expectation.seconds
        while (fault := expectation.fault()) and time.monotonic() < deadline:
            time.sleep(POLL_SECONDS)
            seen = content(session.screen.nodes)
            if content(session.look().nodes) != seen:
                session.settle()
                session.observe()
        record["verification"] = fault or "met"
        if not fault:
            return self._after("ok", made or "The step had its effect.", before)
        self.must_inspect = True
        advice = "Do not repeat it. " * ("irreversible" in record) + "Inspect before you act again."
        message = f"{made} Expected: {expectation.description}; but {fault}. {advice}"
        return self._after("unverified", message.lstrip(), before)

    def _after(self, outcome: Outcome, message: str, before: View) -> Reply:
        return Reply(outcome, message, self._show().render(before))

    def _blocked(self, verdict: Verdict) -> Reply:
        advice = "Repeating it will not help. Put right what is named, or tell your user."
        message = f"{verdict.message} {advice} The plan:\n{self.monitor.roadmap()}"
        return Reply("blocked", message, failed=verdict.failed)

    def _doubt(self, touched: Collection[str] = (), scrolled: bool = False) -> None:
        """The monitor keeps the value of an element that is gone, in case it has scrolled away."""
        before = self.view.screen if self.view and not scrolled else None
        for name in self.changes.unvouched(before, self.session.screen, touched):
            if self.monitor.value(name) is not None:
                predicate, _, variable = name.partition(".")
                self.monitor.observe({predicate: {variable: None}})

    def _show(self, scrolled: bool = False) -> View:
        """Make the screen that the monitor has just seen into the agent's next snapshot."""
        self._doubt(scrolled=scrolled)
        if not scrolled:
            read_lists(self.session, self.lists)
        self.alternatives.note(self._chosen)
        screen, self.observed_at, self._chosen = self.session.screen, now(), {}
        hidden = self.monitor.secrets.hidden(screen, self.session.parameters)
        self.snapshots += 1
        self.view = View(screen, self.snapshots, self.resolver.marks(screen), hidden)
        return self.view
