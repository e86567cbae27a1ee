"""A plan's steps, one method each. A method raises Stopped if the app does not do as it needs."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from ..dates import named_day
from ..selectors import Selector
from ..values import from_json
from ..verdicts import Failure, Verdict
from . import plan as ir
from .choices import Choices
from .device import RefusedError
from .formats import display, shift
from .lists import RowList
from .navigation import Slot
from .observer import Arrived, Observer
from .pilot import Pilot
from .session import Aim, Session, Stopped
from .tries import Tries
from .triggers import drifted

# Enough halvings to single out a pixel.
SLIDES = 11


class Steps:
    def __init__(self, session: Session, progress: Callable[[str], None]) -> None:
        self.session, self.monitor = session, session.monitor
        self.app, self.rules = self.monitor.spec.app, self.monitor.spec.by_name
        self.pilot = Pilot(session, progress)
        self.progress = self.pilot.progress
        self.lists = {name: RowList(session, name) for name in self.app.predicates}
        self.done_by: str | None = None
        self._observer = Observer(self.pilot)
        self._tries = Tries(session, self._observer, self.unmet)

    # Tests and values

    def test(self, test: ir.Test) -> bool:
        if isinstance(test, ir.Holds):
            return not self._observer.settled(lambda: self.unmet(test))
        if isinstance(test, ir.Missing):
            self.pilot.dismiss_popups()
            return not self.session.find(test.target, self._text(test.value))
        name = ".".join(test.slot)
        seen, variable = self.monitor.value(name), self.app.variables[name]
        wanted = from_json(variable, self._text(test.value), self.app.locale, self.monitor.today)
        return seen is not None and bool(seen < wanted if test.op == "<" else seen > wanted)

    def unmet(self, test: ir.Holds) -> list[Failure]:
        """For an action on a row, the failures of the row that comes nearest."""
        row = self.app.actions.get(self.rules[test.rule].objective)
        each = [self.monitor.unmet(test.rule, t) for t in self.lists[row].targets()] if row else []
        each = each or [self.monitor.unmet(test.rule)]
        return min((_concerning(failed, test.slots) for failed in each), key=len)

    def _awaited(self, tests: Sequence[ir.Holds]) -> Arrived | None:
        return (lambda: not all(map(self.unmet, tests))) if tests else None

    def _text(self, value: ir.Value | None, slot: Slot | None = None) -> str | None:
        text = self._computed(value) if isinstance(value, ir.Computed) else value
        if text and slot and self.app.variables[".".join(slot)].secret:
            self.session.secrets.add(text)
        return text

    def _computed(self, value: ir.Computed) -> str:
        match value.source:
            case ir.Given(name):
                start = self.monitor.given.get(name, self.session.parameters.get(name))
            case ir.Seen(slot, rule):
                name = ".".join((rule, *slot) if rule else slot)
                start = self.monitor.value(name)
            case ir.Today(weekday):
                name = weekday or "today"
                start = named_day(name, self.monitor.today)
        if start is None or (moved := shift(start, value.offset)) is None:
            raise Stopped(f"there is no value to enter: {name} is unknown, or out of range")
        return display(moved, value.format, self.session.profile.names)

    # Gestures

    def act(self, act: ir.Act) -> None:
        text = self._text(act.value, act.sets)
        if act.gesture == "slide":
            self._slide(act)
        elif act.row:
            self.pilot.act(act.gesture, lambda: self._aim_in_row(act)().node, text)
        else:
            self.pilot.step(act.gesture, act.target, text, text)
        # Told afterwards, when it is known whether the field was for a password.
        where = f" {self.pilot.described(act.target, text)}" if act.target else ""
        row = f" in row {self.lists[act.row].picked + 1} of {act.row}" if act.row else ""
        says = (
            f" with {text}" if act.gesture in ("fill", "select", "toggle", "key", "slide") else ""
        )
        self.progress(f"{act.gesture}{where}{row}{says}")

    def _slide(self, act: ir.Act) -> None:
        """A slider does not tell its scale, so the place is found by halving."""
        assert act.sets and act.value
        low, high = 0.0, 1.0
        for _ in range(SLIDES):
            middle = (low + high) / 2
            self.pilot.step("slide", act.target, str(middle))
            self.session.take_in()
            if self.test(ir.Compare(act.sets, "<", act.value)):
                low = middle
            elif self.test(ir.Compare(act.sets, ">", act.value)):
                high = middle
            else:
                return

    def tap_keys(self, step: ir.TapKeys) -> None:
        keys, text = dict(step.keys), self._text(step.value, step.sets) or ""
        if not set(text) <= set(keys):
            raise Stopped(f"the keypad lacks a key for {text}; name it under keys")
        for char in text:
            self.pilot.step("tap", keys[char], None)
        self.progress(f"key in {text}")

    def open(self, step: ir.Open) -> None:
        platform = self.session.device.platform
        link = self._text(dict(step.links).get(platform))
        if link is None:
            raise Stopped(f"the link to open has no form for {platform}")
        try:
            self.session.open(link)
        except RefusedError as refusal:
            raise Stopped(f"cannot open {link}: {refusal}") from None
        self.progress(f"open {link}")

    def trying(
        self, choices: Selector, until: ir.Holds, open: Callable[[], None] = lambda: None
    ) -> Iterator[None]:
        """Tap each choice and yield, for the caller to read the screen, until the test is true."""
        if self.unmet(until):
            yield from self._tries.choose(Choices(self.pilot, choices, open), until)

    # Observing

    def read(self, step: ir.Read) -> None:
        self._observer.read(step.screen, self._awaited(step.until))

    def clock(self, step: ir.Clock) -> None:
        self._observer.clock(step.slot)

    def read_list(self, step: ir.ReadList) -> None:
        rows = self.lists[step.predicate]
        self._observer.read_list(rows, self._awaited(step.until))
        self.progress(f"read {len(rows.rows)} rows of {step.predicate}")

    # Rows

    def pick_row(self, step: ir.PickRow) -> None:
        rows, rule = self.lists[step.predicate], self.rules[step.rule]
        key = self.app.predicates[step.predicate].key
        acts_on_row = self.app.actions.get(rule.objective) == step.predicate
        misses = []
        for index, target in enumerate(rows.targets()):
            failed = self.row_failures(step, target)
            forbidden = acts_on_row and not self.monitor.permits(rule.objective, target=target)
            on_key = sum(failure.variable in key for failure in failed)
            misses.append((on_key, len(failed), forbidden, index, failed))
        reason = f"the {step.predicate} list is empty"
        empty = Failure(step.rule, step.predicate, None, "exists", True, False, reason)
        *_, rows.picked, failed = min(misses, default=(0, 0, False, 0, [empty]))
        if failed:
            raise Stopped(f"no {step.predicate} row meets {step.rule}", failed)

    def row_failures(self, step: ir.PickRow, target: dict[str, object]) -> list[Failure]:
        failed = self.monitor.unmet(step.rule, target, step.predicate)
        return [failure for failure in failed if failure.predicate == step.predicate]

    def _aim_in_row(self, act: ir.Act) -> Callable[[], Aim]:
        """Bring the picked row into view. The result finds it again after the next reading."""
        assert act.row
        rows, target, value = self.lists[act.row], act.target, self._text(act.value)
        for place in rows.reveal():
            if not target or self.session.find(target, value, rows.shown()[place][0]):
                break
        else:
            raise Stopped(f"row {rows.picked + 1} of {act.row} has nothing to {act.gesture}")
        view = [values for _, values in rows.shown()]

        def aim() -> Aim:
            shown = rows.shown()
            if [values for _, values in shown] != view:
                raise Stopped(f"the {act.row} list changed just before the {act.gesture}")
            row = shown[place][0]
            node = self.pilot.only(self.session.find(target, value, row), target) if target else row
            return Aim(node, rows.targets()[rows.picked])

        return aim

    # Guards

    def tried(self, step: ir.Tried) -> None:
        self._tries.note(step.test)

    def require(self, step: ir.Require) -> None:
        if failed := self._observer.settled(partial(self.unmet, step.test)):
            raise Stopped(f"{step.test.rule} does not hold", failed)

    def guard(self, step: ir.Guard) -> None:
        if self.rules[step.rule].kind == "milestone":
            self.require(ir.Require(ir.Holds(step.rule)))
            self.progress(f"{step.objective}, reached by {step.rule}")
        elif step.reversible:
            self._take_step(step)
        elif step.objective in self.app.actions:
            self._observer.settled(lambda: self._blamed(self.permits(step), step))
            # The permit is spent by the commit, on a screen that is read later still.
            self._enforce(self.permits(step), step)
        else:
            self.session.look()
            self.session.wait(thorough=True)
            self.pilot.dismiss_popups()
            self.session.take_in(thorough=True)
            self._observer.settled(lambda: self._blamed(self.permits(step), step))
            self.require_permits()
            self._require_no_doubts(step)
            self.done_by = self._enforce(self.monitor.attempt(step.objective), step)

    def require_permits(self) -> None:
        for name in self.session.held():
            raise Stopped(f"{name} was blocked: the page tried it without a permit")

    def _require_no_doubts(self, step: ir.Guard) -> None:
        doubts = [each for each in self._tries.doubts if each.rule != step.rule]
        # Where Done is blocked anyway, the value that the app took says more than our doubt of it.
        if doubts and (doubts[0].op != "tried" or self.permits(step)):
            raise Stopped("Done was blocked: a choice could not be judged", doubts)
        # A row that was never shown may be the one that a rule was given up for want of.
        failed = [each for rule in step.tried for each in self.unmet(ir.Holds(rule))]
        if open_ := [each for each in failed if each.predicate in self.session.witness.gaps]:
            raise Stopped("Done was blocked: a row may have been missed", open_)

    def _take_step(self, step: ir.Guard) -> None:
        """A reversible action is always allowed, so its rule is asserted first."""
        target = self._target(step)
        if failed := self._observer.settled(lambda: self.monitor.unmet(step.rule, target)):
            raise Stopped(f"{step.rule} does not hold", failed)
        self._enforce(self.monitor.attempt(step.objective, target=target), step)
        self.session.expect_outcome()
        self._tries.forget()
        self.progress(f"{step.objective}, by {step.rule}")

    def permits(self, step: ir.Guard) -> Verdict:
        return self.monitor.permits(step.objective, target=self._target(step))

    def _target(self, step: ir.Guard) -> dict[str, object] | None:
        rows = self.lists[step.row] if step.row else None
        return rows.targets()[rows.picked] if rows else None

    def _blamed(self, verdict: Verdict, step: ir.Guard) -> list[Failure]:
        """The failures of the rule that the plan meant to use, and of any `never`."""
        others = {name for name, rule in self.rules.items() if rule.kind != "never"}
        mine = [f for f in verdict.failed if f.rule == step.rule or f.rule not in others]
        return mine or list(verdict.failed)

    def _enforce(self, verdict: Verdict, step: ir.Guard) -> str | None:
        if verdict:
            return verdict.rule
        given_up = [failure for rule in step.tried for failure in self.unmet(ir.Holds(rule))]
        nothing_holds = f"none of {', '.join((*step.tried, step.rule))} permits a next step"
        message = nothing_holds if given_up else f"{step.objective} was blocked"
        raise Stopped(message, [*given_up, *self._blamed(verdict, step)])

    def commit(self, step: ir.Commit) -> None:
        act = step.gesture
        assert act.target
        aim = self._aim_in_row(act) if act.row else self._aim_at(step.action, act.target)
        verdict = self.session.commit(step.action, act.gesture, self._text(act.value), aim)
        if not verdict:
            raise Stopped(f"{step.action} was blocked", verdict.failed)
        self._tries.forget()
        self.progress(f"{step.action}, permitted by {verdict.rule}")

    def _aim_at(self, action: str, target: Selector) -> Callable[[], Aim]:
        if not self.pilot.wait_for(target):
            raise Stopped(drifted(action))
        for _ in self.pilot.polling(self.pilot.timeouts.screen):
            if self.pilot.locate(target).enabled:
                break
        return lambda: Aim(self.pilot.only(self.session.find(target), target))


def _concerning(failed: Sequence[Failure], slots: Sequence[Slot]) -> list[Failure]:
    return [each for each in failed if not slots or (each.predicate, each.variable) in slots]
