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
from vsac.live.guard.record import Row
from vsac.live.guard.replies import Outcome, Refusal, Reply
from vsac.live.guard.reversible import Reversibles
from vsac.live.guard.unknown import Unknowns
from vsac.live.guard.view import View, content, quoted
from vsac.live.guard.watch import Watch
from vsac.runtime.python.driver.device import Direction, RefusedError, WebScreen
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
        self.unknowns = Unknowns(session, oversight, self.watch.resolver)
        self.reversibles = Reversibles(session, self.monitor)
        self.must_inspect = True
        # What the browser has stopped between gestures, until the agent is told.
        self._held: list[str] = []

    def inspect(self, _: Record) -> Reply:
        self._look()
        self.must_inspect = False
        message = "This is the screen."
        if self.watch.view is None:
            resumed = "An earlier run is resumed; what it did stays done. "
            message = f"{resumed * bool(self.monitor.folder.resumed)}The plan:\n"
            message += self.monitor.roadmap()
            if links := ", ".join(self.reversibles.links):
                message += f'\nThe action "open" makes these from any screen: {links}.'
        view = self.watch.show()
        return Reply(
            "ok", "\n".join([message, *self.unknowns.drift(view), *self._news()]), view.tree()
        )

    def roadmap(self) -> str:
        return f"{self.monitor.roadmap()}\n{self.alternatives.objection()}".rstrip()

    def finish(self, record: Record) -> Reply:
        record["action"] = DONE
        if self.monitor.finished:
            return Reply("ok", "The task is done already.")
        verdict = self.watch.attempt_done()
        if not verdict:
            self.oversight.require_trust()
        self.oversight.count(verdict.allowed, verdict.message)
        reply = Reply("ok", verdict.message) if verdict else self._blocked(verdict)
        # What a person is asked to confirm must be what the agent's refs stand for.
        before = self.watch.view
        if before and content(before.screen.nodes) != content(self.session.screen.nodes):
            return replace(self._after(reply.outcome, reply.message, before), failed=reply.failed)
        return reply

    def question(self, ref: str | None, kind: str, text: str | None) -> str | None:
        question = self.oversight.halt_question()
        with suppress(Refusal, Overruled):
            view, gesture = self._intended(ref, kind, text)
            if not question and len(gesture.actions) == 1:
                row = self._row(view.screen, gesture)
                question = self.oversight.confirm_question(gesture.actions[0], None, row)
            if not question and gesture.unknown and not self.oversight.read_only:
                question = self.unknowns.question(view, gesture)
        return question

    def act(self, ref: str | None, kind: str, text: str | None, record: Record) -> Reply:
        self.oversight.require_trust()
        if kind == "open":
            record.update(action=kind, text=text)
            return self._open(text)
        argument(kind, text)
        record.update(action=kind, ref=ref and self.monitor.secrets.mask(ref[:40]))
        view, gesture = self._intended(ref, kind, text)
        self._held += self.session.held()
        secrets = self.monitor.secrets
        hidden = secrets.holders(view.screen, self.session.parameters)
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
        except Overruled as overruled:
            if not overruled.waits:
                self.oversight.count(False, str(overruled))
            raise
        except (Refusal, RefusedError) as refusal:
            stale = isinstance(refusal, RefusedError) and refusal.reason == "stale"
            self._look()
            return self._after("refused", "The ref is stale: " * stale + str(refusal), view)
        # Which key was tapped tells a digit of the PIN.
        shown = secrets.holders(self.session.screen, self.session.parameters)
        if kind == "tap" and hidden and shown and content(hidden) != content(shown):
            record.update(ref=MASK, target=MASK)
        return reply

    def _intended(self, ref: str | None, kind: str, text: str | None) -> tuple[View, Gesture]:
        """The gesture on the screen that the agent was shown."""
        text, view = argument(kind, text), self._view()
        node = view.resolve(ref) if ref else None
        if self.must_inspect:
            raise Refusal("The last step did not have its effect. Call inspect before you act.")
        return view, self.watch.resolver.resolve(view.screen, kind, node, text)

    def _view(self) -> View:
        if self.watch.view is None:
            raise Refusal("Every ref is stale until you have inspected. Call inspect.")
        return self.watch.view

    def _look(self) -> None:
        self.session.look()
        self.watch.take_in()

    def _open(self, action: str | None) -> Reply:
        view = self._view()
        self._look()
        made = self.reversibles.open(action)
        self.watch.take_in()
        return self._after("ok", made, view)

    def _ordinary(self, view: View, intended: Gesture, ref: str | None, record: Record) -> Reply:
        def read_again() -> Gesture:
            gesture = self.watch.read_again(view, intended, ref)
            # A yes to "OK" is a yes to the question that stood above it.
            moved_on = content(self.session.screen.nodes) != content(view.screen.nodes)
            if (gesture.unknown and moved_on) or gesture.reversible != intended.reversible:
                raise Refusal("The ref is stale: the gesture now means something else.")
            return gesture

        saved = self.unknowns.clear(view, intended) if intended.unknown else ""
        # A vigilant device makes sure of the screen itself, as part of the gesture.
        trusted = bool(self.session.vigilant) and self.session.screen is view.screen
        gesture = intended if trusted else read_again()
        predicted = self.effects.predict(gesture)
        if not intended.unknown and (warning := self._warning(predicted)) is not None:
            return warning
        steady = self.watch.changes.steady_elements(view.screen, gesture.node) if trusted else []
        try:
            with self.session.provided(steady, whole=trusted):
                outcome, made = self._make(gesture, predicted)
        except RefusedError as refusal:
            if not trusted or refusal.reason != "stale":
                raise
            # Something has changed, which need not matter to this gesture.
            outcome, made = self._make(read_again(), predicted)
        if not isinstance(outcome, Expectation):
            record.update(expected="more comes into view", verification="met" if outcome else "end")
            message = f"Scrolled {gesture.text}." if outcome else "That is the end."
            return self._after("ok", message, view, scrolled=True)
        if held := self.session.held():
            message = f"That tried {held[0]} without a permit, and the browser stopped it."
            if self.unknowns.learn(view, intended, held[0]):
                message += f" From now on that tap is judged as {held[0]}."
                self._look()
            self.oversight.count(False, message)
            return self._after("blocked", message, view)
        return self._verify(outcome, view, record, f"{made} {saved}".strip())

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

    def _make(
        self, gesture: Gesture, predicted: dict[Variable, Any]
    ) -> tuple[Expectation | bool, str]:
        """Gives what is to come of it or, for a scroll, if anything moved; and what it made."""
        session = self.session
        outcome: Expectation | bool
        with self.reversibles.making(gesture) as made:
            if gesture.kind == "scroll":
                outcome = session.scroll(cast(Direction, gesture.text), gesture.node)
            else:
                outcome = self.effects.expect(gesture, predicted)
                tapped = gesture.node if gesture.kind == "tap" else None
                chosen = self.alternatives.choices_at(tapped)
                session.act(gesture.kind, gesture.node, gesture.text)
                self.alternatives.chosen = chosen
        self.watch.take_in()
        return outcome, made

    def _irreversible(
        self, view: View, intended: Gesture, ref: str | None, record: Record
    ) -> Reply:
        action = record["irreversible"] = " and ".join(intended.actions)
        expectations: list[Expectation] = []
        spent: list[bool] = []

        def aim() -> Aim:
            gesture = self.watch.same_gesture(view, intended, ref)
            assert gesture.node
            expectations.append(self.effects.expect(gesture, {}))
            return Aim(gesture.node, self._row(self.session.screen, gesture))

        if len(intended.actions) > 1:
            raise Overruled(f"That gesture could mean {action}. Tap the button that you mean.")
        self.oversight.clear(action, None, self._row(view.screen, intended))
        try:
            verdict = self.session.commit(
                action, intended.kind, intended.text, aim, lambda: spent.append(True)
            )
        except Stopped as stopped:
            if not spent:
                raise Refusal(str(stopped)) from None
            # The device vouches that the app heard nothing, as when a pop-up covers the button.
            if isinstance(stopped.__context__, RefusedError):
                self.monitor.refund()
                raise stopped.__context__ from None
            self._look()
            self.must_inspect = True
            return self._after("unverified", f"{stopped}. Do not repeat it.", view)
        self.oversight.count(verdict.allowed, verdict.message)
        if not verdict:
            return self._blocked(verdict)
        self.watch.take_in()
        self.alternatives.forget()
        return self._verify(expectations[-1], view, record, f"{verdict.message} It was sent once.")

    def _row(self, screen: Screen, gesture: Gesture) -> Row | None:
        return gesture.row(self.session, screen, self.schema.actions[gesture.actions[0]])

    def _verify(
        self, expectation: Expectation, before: View, record: Record, made: str = ""
    ) -> Reply:
        record["expected"] = expectation.description
        session, deadline = self.session, time.monotonic() + expectation.seconds
        while (fault := expectation.fault()) and time.monotonic() < deadline:
            seen = content(session.screen.nodes)
            session.look_again()
            if content(session.screen.nodes) != seen:
                session.settle()
                self.watch.take_in()
        held = self.session.held()
        fault = f"the browser stopped {held[0]}, which had no permit then" if held else fault
        record["verification"] = fault or "met"
        if not fault:
            made = " ".join([made, *self.reversibles.notice()]).strip()
            return self._after("ok", made or "The step had its effect.", before)
        self.must_inspect = True
        advice = "Do not repeat it. " * ("irreversible" in record) + "Inspect before you act again."
        message = f"{made} Expected: {expectation.description}; but {fault}. {advice}"
        return self._after("unverified", message.lstrip(), before)

    def _after(self, outcome: Outcome, message: str, before: View, scrolled: bool = False) -> Reply:
        view = self.watch.show(scrolled)
        view.follow(before)
        return Reply(outcome, " ".join([message, *self._news()]), view.tree(), (), view.changes())

    def _news(self) -> list[str]:
        """What the tree does not show. The words in a notice may be the page's own."""
        screen, mask = self.session.screen, self.monitor.secrets.mask
        notices = screen.notices if isinstance(screen, WebScreen) else []
        held, self._held = self._held + self.session.held(), []
        return [
            *(f"Meanwhile the browser stopped {name}, which had no permit." for name in held),
            *(f"Notice: {quoted(mask(notice))}." for notice in notices),
        ]

    def _blocked(self, verdict: Verdict) -> Reply:
        advice = "Repeating it will not help. Put right what is named, or tell your user."
        if self.session.screen.platform != "web" and any(
            f.observed is None for f in verdict.failed
        ):
            advice += " A value that is out of view is known again once you have scrolled past it."
        elif self.session.triggers(self.session.screen).leaves_field:
            advice += " If the app takes in a field only as it is left, press tab."
        message = f"{verdict.message} {advice} The plan:\n{self.monitor.roadmap()}"
        return Reply("blocked", message, failed=verdict.failed)
