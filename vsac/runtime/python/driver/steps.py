"""A plan's steps, one method each. A method raises Stopped if the app does not do as it needs."""

from collections.abc import Callable, Iterator, Sequence

from ..dates import named_day
from ..selectors import Selector
from ..values import from_json
from ..verdicts import Failure, Verdict
from . import plan as ir
from .choices import Choices
from .formats import display, shift
from .lists import RowList
from .navigation import Page, Slot
from .pilot import Pilot
from .session import Aim, Session, Stopped


class Steps:
    def __init__(self, session: Session, progress: Callable[[str], None]) -> None:
        self.session, self.monitor = session, session.monitor
        self.app, self.rules = self.monitor.spec.app, self.monitor.spec.by_name
        self.pilot = Pilot(session, progress)
        self.progress = self.pilot.progress
        self.lists = {name: RowList(session, name) for name in self.app.predicates}
        self.done_by: str | None = None
        # What kept a value that was tried from being judged, since the last action.
        self._doubts: list[Failure] = []
        self._seen_on: dict[str, set[Slot]] = {}

    # Tests and values

    def test(self, test: ir.Test) -> bool:
        if isinstance(test, ir.Holds):
            return not self.unmet(test)
        if isinstance(test, ir.Missing):
            self.pilot.dismiss_popups()
            return not self.session.find(test.target, self._text(test.value))
        name = ".".join(test.slot)
        seen, variable = self.monitor.value(name), self.app.variables[name]
        wanted = from_json(
            variable, self._text(test.value), self.app.locale, self.monitor.today
        )
        return seen is not None and bool(
            seen < wanted if test.op == "<" else seen > wanted
        )

    def unmet(self, test: ir.Holds) -> list[Failure]:
        """For an action on a row, the failures of the row that comes nearest."""
        row = self.app.actions.get(self.rules[test.rule].objective)
        each = (
            [self.monitor.unmet(test.rule, t) for t in self.lists[row].targets()]
            if row
            else []
        )
        each = each or [self.monitor.unmet(test.rule)]
        return min((_concerning(failed, test.slots) for failed in each), key=len)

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
            raise Stopped(
                f"there is no value to enter: {name} is unknown, or out of range"
            )
        return display(moved, value.format, self.session.profile.names)

    # Gestures

    def act(self, act: ir.Act) -> None:
        text = self._text(act.value, act.sets)
        if act.row:
            self.pilot.act(act.gesture, lambda: self._aim_in_row(act)().node, text)
        else:
            self.pilot.step(act.gesture, act.target, text, text)
        # Told afterwards, when it is known whether the field was for a password.
        where = f" {self.pilot.described(act.target, text)}" if act.target else ""
        row = (
            f" in row {self.lists[act.row].picked + 1} of {act.row}" if act.row else ""
        )
        says = (
            f" with {text}"
            if act.gesture in ("fill", "select", "toggle", "key")
            else ""
        )
        self.progress(f"{act.gesture}{where}{row}{says}")

    def tap_keys(self, step: ir.TapKeys) -> None:
        keys, text = dict(step.keys), self._text(step.value, step.sets) or ""
        if not set(text) <= set(keys):
            raise Stopped(f"the keypad lacks a key for {text}; name it under keys")
        for char in text:
            self.pilot.step("tap", keys[char], None)
        self.progress(f"key in {text}")

    def trying(
        self,
        choices: Selector,
        until: ir.Holds,
        open: Callable[[], None] = lambda: None,
    ) -> Iterator[None]:
        """Tap each choice and yield, for the caller to read the screen, until the test is true."""
        if self.test(until):
            return
        offered = Choices(self.pilot, choices, open)
        misses = {}
        for choice in offered.each():
            yield
            misses[choice] = len(self.unmet(until))
            if not misses[choice]:
                return
        if offered.may_have_missed and not self._doubts:
            reason = "choices with the same text cannot be told apart after a scroll"
            self._doubts = [
                Failure(until.rule, None, None, "tried", True, False, reason)
            ]
        # Leave the nearest miss on the screen: it explains a failure best.
        nearest = min(misses, key=misses.__getitem__, default=None)
        if nearest and nearest != choice and offered.again(nearest):
            yield

    # Observing

    def read(self, step: ir.Read) -> None:
        timeouts = self.pilot.timeouts
        if step.until:
            for _ in self.pilot.polling(timeouts.outcome):
                self._observe(step.screen)
                if any(map(self.test, step.until)):
                    break
        elif self.pilot.wait_for(step.screen.on):
            self._observe(step.screen)
        else:
            raise Stopped(
                f"the screen {step.screen.name} did not come in {timeouts.screen:g} s"
            )

    def _observe(self, page: Page) -> None:
        """Read each value afresh, scrolling if need be. One that has gone away is now unknown."""
        predicates = self.app.predicates
        unseen = {
            (owner, name): read.selector
            for owner in page.shows
            if not predicates[owner].rows
            for name, read in predicates[owner].reads.items()
            if f"{owner}.{name}" in self.session.profile.watched
        }
        earlier = self._seen_on.setdefault(page.name, set())
        for owner, name in sorted(earlier) if self.session.find(page.on) else ():
            self.monitor.observe({owner: {name: None}})
        for _ in self.pilot.sweeping():
            self.session.observe()
            found = {
                slot for slot, selector in unseen.items() if self.session.find(selector)
            }
            earlier.update(slot for slot in found if not predicates[slot[0]].key)
            unseen = {
                slot: selector for slot, selector in unseen.items() if slot not in found
            }
            if not unseen:
                break

    def read_list(self, step: ir.ReadList) -> None:
        rows, timeouts = self.lists[step.predicate], self.pilot.timeouts
        problem = None
        for _ in self.pilot.polling(
            timeouts.outcome if step.until else timeouts.screen
        ):
            try:
                rows.read()
            except Stopped as stopped:
                problem = stopped  # the list may be changing
                continue
            problem = None
            if not step.until or any(map(self.test, step.until)):
                break
        if problem:
            raise problem
        self.progress(f"read {len(rows.rows)} rows of {step.predicate}")

    # Rows

    def pick_row(self, step: ir.PickRow) -> None:
        rows, rule = self.lists[step.predicate], self.rules[step.rule]
        key = self.app.predicates[step.predicate].key
        acts_on_row = self.app.actions.get(rule.objective) == step.predicate
        misses = []
        for index, target in enumerate(rows.targets()):
            failed = self.row_failures(step, target)
            forbidden = acts_on_row and not self.monitor.permits(
                rule.objective, target=target
            )
            on_key = sum(failure.variable in key for failure in failed)
            misses.append((on_key, len(failed), forbidden, index, failed))
        reason = f"the {step.predicate} list is empty"
        empty = Failure(step.rule, step.predicate, None, "exists", True, False, reason)
        *_, rows.picked, failed = min(misses, default=(0, 0, False, 0, [empty]))
        if failed:
            raise Stopped(f"no {step.predicate} row meets {step.rule}", failed)

    def row_failures(
        self, step: ir.PickRow, target: dict[str, object]
    ) -> list[Failure]:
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
            raise Stopped(
                f"row {rows.picked + 1} of {act.row} has nothing to {act.gesture}"
            )
        view = [values for _, values in rows.shown()]

        def aim() -> Aim:
            shown = rows.shown()
            if [values for _, values in shown] != view:
                raise Stopped(
                    f"the {act.row} list changed just before the {act.gesture}"
                )
            row = shown[place][0]
            node = (
                self.pilot.only(self.session.find(target, value, row), target)
                if target
                else row
            )
            return Aim(node, rows.targets()[rows.picked])

        return aim

    # Guards

    def tried(self, step: ir.Tried) -> None:
        failed = self.unmet(step.test)
        if not self._doubts and all(failure.observed is None for failure in failed):
            self._doubts = failed

    def require(self, step: ir.Require) -> None:
        if failed := self.unmet(step.test):
            raise Stopped(f"{step.test.rule} does not hold", failed)

    def guard(self, step: ir.Guard) -> None:
        if self.rules[step.rule].kind == "milestone":
            self.require(ir.Require(ir.Holds(step.rule)))
            self.progress(f"{step.objective}, reached by {step.rule}")
        elif step.objective in self.app.actions:
            # The permit is spent by the commit, on a screen that is read later still.
            self._enforce(self.permits(step), step)
        elif self._doubts:
            raise Stopped(
                "Done was blocked: a choice could not be judged", self._doubts
            )
        else:
            self.session.look()
            self.pilot.dismiss_popups()
            self.session.observe()
            self.done_by = self._enforce(self.monitor.attempt(step.objective), step)

    def permits(self, step: ir.Guard) -> Verdict:
        rows = self.lists[step.row] if step.row else None
        target = rows.targets()[rows.picked] if rows else None
        return self.monitor.permits(step.objective, target=target)

    def _enforce(self, verdict: Verdict, step: ir.Guard) -> str | None:
        if verdict:
            return verdict.rule
        others = {name for name, rule in self.rules.items() if rule.kind != "never"} - {
            step.rule
        }
        given_up = [
            failure for rule in step.tried for failure in self.unmet(ir.Holds(rule))
        ]
        blamed = [failure for failure in verdict.failed if failure.rule not in others]
        nothing_holds = (
            f"none of {', '.join((*step.tried, step.rule))} permits a next step"
        )
        message = nothing_holds if given_up else f"{step.objective} was blocked"
        raise Stopped(message, [*given_up, *(blamed or verdict.failed)])

    def commit(self, step: ir.Commit) -> None:
        act = step.gesture
        assert act.target
        aim = self._aim_in_row(act) if act.row else self._aim_at(act.target)
        verdict = self.session.commit(
            step.action, act.gesture, self._text(act.value), aim
        )
        if not verdict:
            raise Stopped(f"{step.action} was blocked", verdict.failed)
        self._doubts = []
        self.progress(f"{step.action}, permitted by {verdict.rule}")

    def _aim_at(self, target: Selector) -> Callable[[], Aim]:
        for _ in self.pilot.polling(self.pilot.timeouts.screen):
            if self.pilot.locate(target).enabled:
                break
        return lambda: Aim(self.pilot.only(self.session.find(target), target))


def _concerning(failed: Sequence[Failure], slots: Sequence[Slot]) -> list[Failure]:
    return [
        each for each in failed if not slots or (each.predicate, each.variable) in slots
    ]
