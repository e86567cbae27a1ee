"""A plan's steps, one method each. A method raises Stopped if the app does not do as it needs."""

import math
from collections.abc import Callable, Iterator, Sequence
from datetime import timedelta
from functools import partial

from ..dates import named_day
from ..reading import shown_text
from ..screen import Screen
from ..selectors import Selector, find
from ..values import from_json
from ..verdicts import Failure, Verdict
from . import plan as ir
from .choices import Choices, named_by, took_effect, would_suit
from .device import RefusedError
from .formats import display, shift
from .lists import RowList
from .navigation import Page, Slot
from .pilot import Pilot
from .session import Aim, Session, Stopped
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
        self._single = {
            name
            for name in self.app.variables
            if not self.app.predicates[name.partition(".")[0]].key
        }
        self.done_by: str | None = None
        # What kept a value that was tried from being judged, since the last action.
        self._doubts: list[Failure] = []
        # The states that values were tried in, the searches through choices, and the last try.
        self._tries: set[object] = set()
        self._choosing: list[ir.Holds] = []
        self._tried_at = 0.0
        self._page: Page | None = None  # as last read

    # Tests and values

    def test(self, test: ir.Test) -> bool:
        if isinstance(test, ir.Holds):
            return not self._settled(lambda: self.unmet(test))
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

    def _holds(self, test: ir.Holds) -> bool:
        return not self.unmet(test)

    def _settled(self, unmet: Callable[[], list[Failure]]) -> list[Failure]:
        """What still fails once the app has had its time to answer."""
        session, page = self.session, self._page
        if page and unmet():
            if session.freshness.grace(session.screen):
                self._observe(page, thorough=True)
            session.await_values(unmet, lambda: self._observe(page))
        return unmet()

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
        if act.gesture == "slide":
            self._slide(act)
        elif act.row:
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
            if act.gesture in ("fill", "select", "toggle", "key", "slide")
            else ""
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
        self,
        choices: Selector,
        until: ir.Holds,
        open: Callable[[], None] = lambda: None,
    ) -> Iterator[None]:
        """Tap each choice and yield, for the caller to read the screen, until the test is true."""
        if self._holds(until):
            return
        offered, monitor = Choices(self.pilot, choices, open), self.monitor
        slot, misses = until.slots[0], {}
        name = ".".join(slot)
        before = monitor.value(name) if name in self._single else None
        for choice in offered.each():
            yield from self._after_choice(until)
            label = choice[0]
            is_judged = name not in self._single or (
                len(until.slots) == 1 and took_effect(monitor, slot, label, before)
            )
            failed = (
                self.unmet(until)
                if is_judged
                else self._settled(partial(self.unmet, until))
            )
            if not failed:
                return
            misses[choice] = len(failed)
            if name in self._single:
                offered.ignored.pop(choice, None)
                if not took_effect(monitor, slot, label, before):
                    named = named_by(monitor, self.app.variables[name], label)
                    if would_suit(monitor, until.rule, slot, named):
                        offered.ignored[choice] = None
                before = monitor.value(name)
        self._doubt(until.rule, offered.doubt())
        # Leave the nearest miss on the screen: it explains a failure best.
        nearest = min(misses, key=misses.__getitem__, default=None)
        if nearest and nearest != choice and offered.again(nearest):
            yield from self._after_choice(until)

    def _after_choice(self, until: ir.Holds) -> Iterator[None]:
        self._tries.clear()
        self._choosing.append(until)
        yield
        self._choosing.pop()

    # Observing

    def read(self, step: ir.Read) -> None:
        timeouts = self.pilot.timeouts
        if step.until:
            for _ in self.pilot.polling(
                self.session.freshness.time_left(timeouts.outcome)
            ):
                self._observe(step.screen)
                if any(map(self._holds, step.until)):
                    break
        elif self.pilot.wait_for(step.screen.on):
            self._observe(step.screen)
        else:
            raise Stopped(
                f"the screen {step.screen.name} did not come in {timeouts.screen:g} s"
            )

    def _observe(self, page: Page, thorough: bool = False) -> None:
        """Read each value afresh, once the page is at rest, and scrolling if need be."""
        session = self.session
        self._page = page
        session.wait(thorough)
        self.pilot.dismiss_popups()
        unseen = self._watched_on(page)
        for _ in self.pilot.sweeping():
            session.take_in()
            if not (unseen := [each for each in unseen if not session.find(each)]):
                break

    def _watched_on(self, page: Page) -> list[Selector]:
        predicates = self.app.predicates
        return [
            read.selector
            for owner in page.shows
            if not predicates[owner].rows
            for name, read in predicates[owner].reads.items()
            if f"{owner}.{name}" in self.session.profile.watched
        ]

    def clock(self, step: ir.Clock) -> None:
        """Our own waits after the screen has come are not counted."""
        assert self._page
        mark, reads, given = (
            self._page.on,
            self._watched_on(self._page),
            self.session.parameters,
        )

        def face(screen: Screen) -> object:
            nodes = [node for each in reads for node in find(screen, each, given)]
            return bool(find(screen, mark, given)), [
                shown_text(screen, n) for n in nodes
            ]

        taken = timedelta(seconds=math.ceil(self.session.freshness.time_taken(face)))
        self.monitor.observe({step.slot[0]: {step.slot[1]: taken}})

    def read_list(self, step: ir.ReadList) -> None:
        rows, timeouts = self.lists[step.predicate], self.pilot.timeouts
        problem = None
        left = self.session.freshness.time_left(timeouts.outcome)
        for _ in self.pilot.polling(left if step.until else timeouts.screen):
            try:
                rows.read()
            except Stopped as stopped:
                problem = stopped  # the list may be changing
                continue
            problem = None
            if not step.until or any(map(self._holds, step.until)):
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
        failed = self._settled(partial(self.unmet, step.test))
        if not self._doubts and all(failure.observed is None for failure in failed):
            self._doubts = failed
        sent_at, self._tried_at = self._tried_at, self.session.freshness.sent_at
        is_new = sent_at != self._tried_at and step.test not in self._choosing
        if is_new and len(step.test.slots) > 1 and self._was_ignored(step.test, failed):
            self._doubt(
                step.test.rule, f"the app did not take each {step.test.slots[0][1]}"
            )

    def _was_ignored(self, test: ir.Holds, failed: list[Failure]) -> bool:
        """Each value that a rule lists suits it, and differs from those before."""
        later = {".".join(slot) for slot in test.slots[1:]}
        names = sorted(self._single.intersection(self.session.profile.watched) - later)
        state = test, *map(self.monitor.value, names)
        is_repeated = state in self._tries
        self._tries.add(state)
        own = _concerning(failed, test.slots[:1])
        return is_repeated or any(not isinstance(each.observed, bool) for each in own)

    def _doubt(self, rule: str, reason: str) -> None:
        if reason and not self._doubts:
            self._doubts = [Failure(rule, None, None, "tried", True, False, reason)]

    def require(self, step: ir.Require) -> None:
        if failed := self._settled(partial(self.unmet, step.test)):
            raise Stopped(f"{step.test.rule} does not hold", failed)

    def guard(self, step: ir.Guard) -> None:
        if self.rules[step.rule].kind == "milestone":
            self.require(ir.Require(ir.Holds(step.rule)))
            self.progress(f"{step.objective}, reached by {step.rule}")
        elif step.reversible:
            self._take_step(step)
        elif step.objective in self.app.actions:
            self._settled(lambda: self._blamed(self.permits(step), step))
            # The permit is spent by the commit, on a screen that is read later still.
            self._enforce(self.permits(step), step)
        elif doubts := [each for each in self._doubts if each.rule != step.rule]:
            raise Stopped("Done was blocked: a choice could not be judged", doubts)
        else:
            self.session.look()
            self.session.wait(thorough=True)
            self.pilot.dismiss_popups()
            self.session.take_in(thorough=True)
            self._settled(lambda: self._blamed(self.permits(step), step))
            self.require_permits()
            self._require_whole_lists(step)
            self.done_by = self._enforce(self.monitor.attempt(step.objective), step)

    def require_permits(self) -> None:
        for name in self.session.held():
            raise Stopped(f"{name} was blocked: the page tried it without a permit")

    def _require_whole_lists(self, step: ir.Guard) -> None:
        """A row that was never shown may be the one that a rule was given up for want of."""
        failed = [each for rule in step.tried for each in self.unmet(ir.Holds(rule))]
        if open_ := [
            each for each in failed if each.predicate in self.session.witness.gaps
        ]:
            raise Stopped("Done was blocked: a row may have been missed", open_)

    def _take_step(self, step: ir.Guard) -> None:
        """A reversible action is always allowed, so its rule is asserted first."""
        target = self._target(step)
        if failed := self._settled(lambda: self.monitor.unmet(step.rule, target)):
            raise Stopped(f"{step.rule} does not hold", failed)
        self._enforce(self.monitor.attempt(step.objective, target=target), step)
        self.session.expect_outcome()
        self._doubts, self._tries = [], set()
        self.progress(f"{step.objective}, by {step.rule}")

    def permits(self, step: ir.Guard) -> Verdict:
        return self.monitor.permits(step.objective, target=self._target(step))

    def _target(self, step: ir.Guard) -> dict[str, object] | None:
        rows = self.lists[step.row] if step.row else None
        return rows.targets()[rows.picked] if rows else None

    def _blamed(self, verdict: Verdict, step: ir.Guard) -> list[Failure]:
        """The failures of the rule that the plan meant to use, and of any `never`."""
        others = {name for name, rule in self.rules.items() if rule.kind != "never"}
        mine = [
            f for f in verdict.failed if f.rule == step.rule or f.rule not in others
        ]
        return mine or list(verdict.failed)

    def _enforce(self, verdict: Verdict, step: ir.Guard) -> str | None:
        if verdict:
            return verdict.rule
        given_up = [
            failure for rule in step.tried for failure in self.unmet(ir.Holds(rule))
        ]
        nothing_holds = (
            f"none of {', '.join((*step.tried, step.rule))} permits a next step"
        )
        message = nothing_holds if given_up else f"{step.objective} was blocked"
        raise Stopped(message, [*given_up, *self._blamed(verdict, step)])

    def commit(self, step: ir.Commit) -> None:
        act = step.gesture
        assert act.target
        aim = (
            self._aim_in_row(act) if act.row else self._aim_at(step.action, act.target)
        )
        verdict = self.session.commit(
            step.action, act.gesture, self._text(act.value), aim
        )
        if not verdict:
            raise Stopped(f"{step.action} was blocked", verdict.failed)
        self._doubts, self._tries = [], set()
        self.progress(f"{step.action}, permitted by {verdict.rule}")

    def _aim_at(self, action: str, target: Selector) -> Callable[[], Aim]:
        if not self.pilot.wait_for(target):
            raise Stopped(drifted(action))
        for _ in self.pilot.polling(self.pilot.timeouts.screen):
            if self.pilot.locate(target).enabled:
                break
        return lambda: Aim(self.pilot.only(self.session.find(target), target))


def _concerning(failed: Sequence[Failure], slots: Sequence[Slot]) -> list[Failure]:
    return [
        each for each in failed if not slots or (each.predicate, each.variable) in slots
    ]
