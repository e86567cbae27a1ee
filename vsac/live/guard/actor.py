"""The steps of a guarded session: read again, judge, act once, verify."""

import time
from contextlib import suppress
from dataclasses import replace
from typing import Any, cast

from vsac.compiler.schema import Variable
from vsac.compiler.schema.model import DONE
from vsac.live.guard.approvals import Overruled, Oversight
from vsac.live.guard.effects import Effects, Expectation
from vsac.live.guard.gestures import Gesture, argument
from vsac.live.guard.replies import Outcome, Refusal, Reply
from vsac.live.guard.rows import row_of
from vsac.live.guard.view import View, content
from vsac.live.guard.watch import Watch
from vsac.runtime.python.driver.device import Direction, RefusedError
from vsac.runtime.python.driver.pilot import POLL_SECONDS
from vsac.runtime.python.driver.session import Aim, Session, Stopped
from vsac.runtime.python.screen import Screen
from vsac.runtime.python.verdicts import MASK, Verdict

# What a step adds to its evidence record.
Record = dict[str, Any]


class Actor:
    def __init__(self, session: Session, oversight: Oversight) -> None:
        self.session, self.oversight, self.monitor = session, oversight, oversight.monitor
        self.schema = self.monitor.checked.schema
        self.watch, self.effects = Watch(session, self.monitor), Effects(session, self.schema)
        self.alternatives = self.watch.alternatives
        self.must_inspect = True

    def inspect(self, _: Record) -> Reply:
        self._look()
        self.must_inspect = False
        message = "This is the screen."
        if self.watch.view is None:
            resumed = "An earlier run is resumed; what it did stays done. "
            message = f"{resumed * bool(self.monitor.folder.resumed)}The plan:\n"
            message += self.monitor.roadmap()
        return Reply("ok", message, self.watch.show().render())

    def roadmap(self) -> str:
        return f"{self.monitor.roadmap()}\n{self.alternatives.objection()}".rstrip()

    def finish(self, record: Record) -> Reply:
        record["action"] = DONE
        if self.monitor.finished:
            return Reply("ok", "The task is done already.")
        self._look()
        self.watch.complete()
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
        before = self.watch.view
        if before and content(before.screen.nodes) != content(self.session.screen.nodes):
            reply = replace(reply, screen=self.watch.show().render(before))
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
            self._look()
            return self._after("refused", "The ref is stale: " * stale + str(refusal), view)
        # Which key was tapped tells a digit of the PIN.
        shown = secrets.hidden(self.session.screen, self.session.parameters)
        if kind == "tap" and hidden and shown and content(hidden) != content(shown):
            record.update(ref=MASK, target=MASK)
        return reply

    def _intended(self, ref: str | None, kind: str, text: str | None) -> tuple[View, Gesture]:
        """The gesture on the screen that the agent was shown."""
        text = argument(kind, text)
        if self.watch.view is None:
            raise Refusal("Every ref is stale until you have inspected. Call inspect.")
        node = self.watch.view.resolve(ref) if ref else None
        if self.must_inspect:
            raise Refusal("The last step did not have its effect. Call inspect before you act.")
        return self.watch.view, self.watch.resolver.resolve(
            self.watch.view.screen, kind, node, text
        )

    def _look(self) -> None:
        self.session.look()
        self.watch.take_in()

    def _ordinary(self, view: View, intended: Gesture, ref: str | None, record: Record) -> Reply:
        # A vigilant device makes sure of the screen itself, as part of the gesture.
        trusted = bool(self.session.vigilant) and self.session.screen is view.screen
        gesture = intended if trusted else self.watch.read_again(view, intended, ref)
        predicted = self.effects.predict(gesture)
        if (warning := self._warning(predicted)) is not None:
            return warning
        steady = self.watch.changes.steady_elements(view.screen, gesture.node) if trusted else []
        try:
            with self.session.provided(steady, whole=trusted):
                outcome = self._make(gesture, predicted)
        except RefusedError as refusal:
            if not trusted or refusal.reason != "stale":
                raise
            # Something has changed, which need not matter to this gesture.
            outcome = self._make(self.watch.read_again(view, intended, ref), predicted)
        if isinstance(outcome, Expectation):
            return self._verify(outcome, view, record)
        record.update(expected="more comes into view", verification="met" if outcome else "end")
        message = f"Scrolled {gesture.text}." if outcome else "That is the end."
        return Reply("ok", message, self.watch.show(scrolled=True).render(view))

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
            chosen = self.alternatives.choices_at(gesture.node if gesture.kind == "tap" else None)
            session.act(gesture.kind, gesture.node, gesture.text)
            self.alternatives.chosen = chosen
        self.watch.take_in("scroll" if gesture.kind == "scroll" else "gesture")
        return outcome

    def _irreversible(
        self, view: View, intended: Gesture, ref: str | None, record: Record
    ) -> Reply:
        action = record["irreversible"] = " and ".join(intended.actions)
        expectations: list[Expectation] = []
        spent: list[bool] = []

        def aim() -> Aim:
            self.watch.doubt()
            gesture = self.watch.same_gesture(view, intended, ref)
            assert gesture.node
            expectations.append(self.effects.expect(gesture, {}))
            screen = self.session.screen
            pinned = self.watch.changes.guarded_elements(screen)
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
            return self._blocked(verdict)
        self.watch.take_in("gesture")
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
                self.watch.take_in("gesture")
        record["verification"] = fault or "met"
        if not fault:
            return self._after("ok", made or "The step had its effect.", before)
        self.must_inspect = True
        advice = "Do not repeat it. " * ("irreversible" in record) + "Inspect before you act again."
        message = f"{made} Expected: {expectation.description}; but {fault}. {advice}"
        return self._after("unverified", message.lstrip(), before)

    def _after(self, outcome: Outcome, message: str, before: View) -> Reply:
        return Reply(outcome, message, self.watch.show().render(before))

    def _blocked(self, verdict: Verdict) -> Reply:
        advice = "Repeating it will not help. Put right what is named, or tell your user."
        if self.session.screen.platform != "web" and any(
            f.observed is None for f in verdict.failed
        ):
            advice += " A value that is out of view is known again once you have scrolled past it."
        message = f"{verdict.message} {advice} The plan:\n{self.monitor.roadmap()}"
        return Reply("blocked", message, failed=verdict.failed)
