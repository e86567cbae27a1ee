"""Prints a plan as a Maestro flow."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import assert_never

from vsac.compiler.schema.model import DONE
from vsac.runtime.python.driver import plan as ir
from vsac.runtime.python.driver.navigation import Page
from vsac.targets.maestro.choices import Choices
from vsac.targets.maestro.commands import (
    VSAC,
    Command,
    Comment,
    Element,
    condition,
    evaluate,
    label,
    note,
    repeat,
    vsac,
    when,
)
from vsac.targets.maestro.gestures import Gestures
from vsac.targets.maestro.guards import SCREEN, Guards
from vsac.targets.maestro.lists import Rows
from vsac.targets.maestro.needs import Look, LookAtList, Needs, with_needs
from vsac.targets.maestro.reads import if_shown, none_of, page_marks, read_screen
from vsac.targets.maestro.selectors import merged
from vsac.targets.maestro.support import Support
from vsac.targets.maestro.triggers import Triggers

_GESTURES = (ir.Act, ir.TapKeys, ir.Open)


@dataclass(frozen=True)
class _Place:
    """What is known, when compiling, of where a run stands."""

    page: Page | None = None
    # The page was seen to come, and no gesture since may have left it.
    is_there: bool = False
    # The last gesture since the page was read.
    last: ir.Step | None = None
    # The predicates of which the monitor may hold values.
    held: frozenset[str] = frozenset()
    # The gestures that have been checked against the page's triggers.
    cleared: tuple[Element, ...] = ()
    has_scrolled: bool = False
    # How the page was last read.
    reading: tuple[Command, ...] = ()
    # An irreversible action has been made, whose outcome has not been awaited.
    acted: bool = False


class FlowPrinter:
    def __init__(self, support: Support, address: str) -> None:
        """`address` is code for the app's address, on the web."""
        self.support, self.checked, self.address = support, support.checked, address
        self.gestures, self.guards = Gestures(support), Guards(support)
        self.place = _Place()
        self.numbers = count(1)
        self.choices: Choices | None = None
        self.searched: set[tuple[str, str]] = set()
        self.sentence = ""

    def body(self, plan: ir.Plan) -> list[Command]:
        tests = [step.test for step in ir.walk(plan.steps) if isinstance(step, ir.Tried)]
        self.searched = {slot for test in tests for slot in test.slots}
        steps = (*plan.setup, *with_needs(self.checked, plan.steps))
        return [*self.block(steps), *self.guards.expectation()]

    def teardown(self, plan: ir.Plan) -> list[Command]:
        self.place = _Place()
        return self.block(plan.teardown)

    def block(self, block: Sequence[ir.Step]) -> list[Command]:
        commands: list[Command] = []
        for at, step in enumerate(block):
            rest = block[at + 1 :]
            commands += self.step(step, rest)
            if rest and _may_finish(step):
                return [*commands, when(f"{VSAC}.doneBy === null", self.block(rest))]
        return commands

    def step(self, step: ir.Step, rest: Sequence[ir.Step]) -> list[Command]:
        match step:
            case ir.Act() | ir.TapKeys() | ir.Open():
                return self.gesture(step, rest)
            case ir.Read():
                assert isinstance(step, Look)
                return self.read(step, rest)
            case ir.ReadList():
                assert isinstance(step, LookAtList)
                return self.read_list(step)
            case ir.PickRow(rule, name):
                rows = self.rows(name)
                self.gestures.rows[name] = rows.picked(rule)
                found = self.guards.line(
                    f"{rule}: its {name} is there", vsac("foundRow", rule, name)
                )
                return [*self.story(rule), *self.on_its_page(name, rows.find(rule)), found]
            case ir.Branch():
                return self.branch(step)
            case ir.Repeat():
                return self.repeat(step)
            case ir.TryEach():
                return self.try_each(step)
            case ir.Tried(test):
                excuse = [self.choices.excuse()] if self.choices else []
                return [*excuse, evaluate(vsac("triedValue", *_names(test)))]
            case ir.Require(test):
                return [self.guards.holds("requires", *_names(test))]
            case ir.Clock(slot):
                return [evaluate(vsac("sawDuration", *slot))]
            case ir.Guard():
                return self.guard(step, rest)
            case ir.Commit():
                self.place = replace(self.place, is_there=False, last=step, acted=True)
                return [*_clock(rest), self.gestures.commit(step)]
            case _:
                assert_never(step)

    # Gestures

    def gesture(
        self, step: ir.Act | ir.TapKeys | ir.Open, rest: Sequence[ir.Step]
    ) -> list[Command]:
        if isinstance(step, ir.Open):
            self.place = _Place(held=self.place.held)
            return [*_clock(rest), *self.gestures.open(step, self.address)]
        if not _stays(self.place.last, step):
            self.place = replace(self.place, is_there=False)
        before: list[Command] = []
        if isinstance(step, ir.Act):
            before = self.gestures.compute(step.value)
            then = next((s for s in rest if isinstance(s, (*_GESTURES, ir.Commit))), None)
            then = then.gesture if isinstance(then, ir.Commit) else then
            made = self.gestures.act(step, then if isinstance(then, ir.Act) else None)
        else:
            made = self.gestures.keys(step)
        if step.sets in self.searched and isinstance(step.value, str):
            before.append(evaluate(vsac("aimsAt", ".".join(step.sets or ()), step.value)))
        before += [*self.reach(step, rest), *self.no_trigger(step, rest), *_clock(rest)]
        self.place = replace(self.place, last=step)
        return [*before, *made]

    def reach(self, step: ir.Act | ir.TapKeys, rest: Sequence[ir.Step]) -> list[Command]:
        """A browser's window is tall, so there only the way to another screen may lie below it."""
        page, targets = self.place.page, list(self.targets(step))
        leaves = bool(rest) and isinstance(rest[0], ir.Read) and rest[0].screen is not page
        is_wanted = not self.support.is_web or self.place.has_scrolled or (leaves and page)
        if not (targets and is_wanted) or (isinstance(step, ir.Act) and step.row):
            return []
        if isinstance(step, ir.Act) and page and step.target == page.on and not self.place.last:
            return []
        target = targets[0][1]
        target = target.get("childOf", target) if isinstance(step, ir.TapKeys) else target
        return self.gestures.reach(target, self.place.has_scrolled)

    def targets(self, step: ir.Step) -> Iterator[tuple[str, Element]]:
        """What a step touches, and how."""
        if isinstance(step, ir.TapKeys):
            used = step.value if isinstance(step.value, str) else dict(step.keys)
            keys = dict(step.keys)
            yield from (("tap", self.gestures.element(keys[c])) for c in used if c in keys)
        elif isinstance(step, ir.Act) and step.gesture not in ("wait", "back"):
            yield step.gesture, self.gestures.target(step)
            if step.gesture == "select":
                yield "tap", self.gestures.option(step.value or "")

    def no_trigger(self, step: ir.Step, rest: Sequence[ir.Step]) -> list[Command]:
        """Check, once a screen, what cannot be proved to miss the triggers that are on it."""
        targets = list(self.targets(step))
        if self.place.is_there:
            for each in rest:
                if isinstance(each, ir.Read) and each.screen is self.place.page:
                    continue
                is_fixed = not getattr(each, "row", None) and not _is_computed(each)
                if not (isinstance(each, ir.Act | ir.TapKeys) and is_fixed and _stays(step, each)):
                    break
                targets += self.targets(each)
            targets = [each for each in targets if {each[0]: each[1]} not in self.place.cleared]
            done = tuple({kind: each} for kind, each in targets if "${" not in str(each))
            self.place = replace(self.place, cleared=self.place.cleared + done)
        by_kind: dict[str, list[Element]] = {}
        for kind, element in targets:
            by_kind.setdefault(
                kind if kind in ("swipe", "key", "long_press") else "tap", []
            ).append(element)
        return [c for kind, each in by_kind.items() for c in self.triggers.not_inside(kind, each)]

    @property
    def triggers(self) -> Triggers:
        page = self.place.page
        actions = page.actions if page and self.place.is_there else None
        return Triggers(self.support, actions, may_shun=True)

    # Reading

    def read(self, step: Look, rest: Sequence[ir.Step]) -> list[Command]:
        page, before = step.screen, self.place
        is_new = page is not before.page
        scalars = frozenset(each for each in step.needs if each.variable)
        is_sure = before.is_there and _stays(before.last, before.last)
        is_awaited = not step.until and (is_new or not is_sure or bool(scalars))
        commands = [*[Comment("")] * is_new, *self.arrive(step, is_new, is_awaited)]
        commands += [evaluate(vsac("stopClock"))] * _is_timed(rest)
        kept = _Place(held=before.held, acted=before.acted) if is_new else before
        self.place = replace(kept, page=page, is_there=not step.until, last=None)
        is_used = step.needs or any(isinstance(s, LookAtList) and s.needs for s in rest[:1])
        was_touched = not is_new and isinstance(before.last, ir.Act | ir.TapKeys)
        if is_used and was_touched and self.is_decisive(rest):
            commands.append(evaluate(vsac("settle")))
        reading = self.reading(step, scalars)
        self.place = replace(self.place, reading=tuple(reading) if scalars else ())
        lists = [c for name in page.shows for c in self.list_reading(name, step.needs - scalars)]
        if step.until and (scalars or lists):
            again = [*self.popups(step, False), *reading, *lists]
            return [*commands, *[Comment(page.name)] * is_new, *self.awaiting(step.until, again)]
        between = ir.ReadList | ir.PickRow | ir.Act
        guard = next((each for each in rest if not isinstance(each, between)), None)
        if scalars and isinstance(guard, ir.Guard) and not guard.reversible:
            reading = [repeat(vsac("needsValues", guard.objective), reading)]
        return [*commands, *reading, *lists]

    def is_decisive(self, rest: Sequence[ir.Step]) -> bool:
        """Whether what is read now may allow an action, or count a value as turned down."""
        for step in ir.walk(tuple(rest)):
            if isinstance(step, ir.Guard | ir.Tried):
                return not getattr(step, "reversible", False)
            if isinstance(step, (*_GESTURES, ir.Repeat)):
                # A value that this screen shows may be kept for a guard on the next.
                return isinstance(step, ir.Act) and not step.sets
        return not rest

    def arrive(self, step: Look, is_new: bool, is_awaited: bool) -> list[Command]:
        page = step.screen
        [mark] = page_marks(self.support, [self.support.adapt(page.on, page.name)], page.name)
        popups = self.popups(step, is_new)
        if not is_awaited:
            return popups
        wait = self.gestures.wait(mark, SCREEN + page.name)
        unlikely = [
            self.gestures.element(each.on) for each in step.popups if not self.is_likely(each)
        ]
        either = merged([mark, *unlikely])
        # A pop-up may hide its screen, and one that is unlikely is not waited for.
        first = [self.gestures.wait(either[0])] if is_new and unlikely and len(either) == 1 else []
        return [*first, *popups, wait]

    def is_likely(self, popup: ir.Dismiss) -> bool:
        declared = self.support.schema.navigation.popups
        return any(each.screens for each in declared if each.name == popup.name)

    def popups(self, step: Look, is_new: bool) -> list[Command]:
        commands: list[Command] = []
        for popup in step.popups:
            on, title = self.gestures.element(popup.on), f"Dismiss {popup.name}"
            # They are steps of app.yaml, and on no screen that has a trigger of its own.
            steps = [c for act in popup.steps for c in self.dismissal(act)]
            if is_new and self.is_likely(popup):
                commands.append(when("", steps, title, visible=on))
            else:
                commands.append(none_of([on], note(vsac("mark", "clear"))))
                commands.append(when(f"!{vsac('was', 'clear')}", steps, title))
        return commands

    def dismissal(self, act: ir.Act) -> list[Command]:
        """A pop-up's button is checked only against a trigger that may be spelt like it."""
        triggers = Triggers(self.support, None, may_shun=True)
        checks = [
            command
            for kind, element in self.targets(act)
            for command in triggers.not_inside(kind, [element], triggers.unlike(element))
        ]
        return [*self.gestures.compute(act.value), *checks, *self.gestures.act(act)]

    def reading(self, step: Look, needs: Needs) -> list[Command]:
        page, held = step.screen, self.place.held
        predicates = self.support.schema.predicates
        read = {
            each.predicate for each in needs if each.variable in predicates[each.predicate].reads
        }
        # A variable that no screen shows, such as a time that was taken, stays on its page.
        unread = {each.predicate for each in needs} - read
        keeps = sorted((step.passing | unread) & held - read)
        self.place = replace(self.place, held=frozenset({*read, *keeps}))
        is_sure = all(
            predicates[name].keep_always or page.on in predicates[name].keep for name in keeps
        )
        if not read and held == self.place.held and is_sure:
            return []
        shown = {each.predicate for each in needs if not each.before}
        seen = None if step.until else page.on
        commands = read_screen(self.support, needs, page.name, shown=shown, seen=seen, keeps=keeps)
        return [self.support.run(page.name, commands)] if read else commands

    def read_list(self, step: LookAtList) -> list[Command]:
        rows = self.list_reading(step.predicate, step.needs)
        if not step.until or not (rows or self.place.reading):
            return rows
        return self.awaiting(step.until, [*self.place.reading, *rows], may_fade=False)

    def list_reading(self, name: str, needs: Needs) -> list[Command]:
        rules = {each.rule for each in needs if each.predicate == name}
        return self.on_its_page(name, self.rows(name).read(rules)) if rules else []

    def rows(self, name: str) -> Rows:
        self.place = replace(self.place, held=self.place.held | {name}, has_scrolled=True)
        return Rows(self.support, self.support.schema.predicates[name])

    def on_its_page(self, name: str, commands: list[Command]) -> list[Command]:
        page = self.place.page
        predicate = self.support.schema.predicates[name]
        return if_shown(self.support, predicate, commands, True, page.on if page else None)

    def awaiting(
        self, until: Sequence[ir.Holds], commands: list[Command], may_fade: bool = True
    ) -> list[Command]:
        """An app may take back what an action seemed to do, so it is given time to.

        What may fade, as a toast does, is read before that time as well as after it.
        """
        tests = [_names(test) if test.slots else test.rule for test in until]
        acted, self.place = self.place.acted, replace(self.place, acted=False)
        is_ending = all(self.checked.by_name[test.rule].kind == "done" for test in until)
        if acted and may_fade and is_ending:
            return [repeat(vsac("awaitsLasting", *tests), commands)]
        return [*[evaluate(vsac("settleAction"))] * acted, repeat(vsac("awaits", *tests), commands)]

    # Guards

    def story(self, rule: str) -> list[Command]:
        sentence = self.guards.secrets.prose(self.checked.by_name[rule].sentence)
        is_new, self.sentence = sentence not in ("", self.sentence), sentence
        return [Comment(sentence)] if is_new else []

    def guard(self, step: ir.Guard, rest: Sequence[ir.Step]) -> list[Command]:
        if self.checked.by_name[step.rule].kind == "milestone":
            return [*self.story(step.rule), self.guards.holds("requires", step.rule)]
        if step.reversible:
            return [*self.story(step.rule), self.guards.holds("takesStep", step.rule)]
        aim = self.aim(rest[0]) if rest and isinstance(rest[0], ir.Commit) else []
        given_up = [evaluate(vsac("gaveUp", *step.tried))] if step.tried else []
        return [
            *aim,
            *self.story(step.rule),
            *given_up,
            *self.guards.guard(step.objective, step.rule),
        ]

    def aim(self, commit: ir.Commit) -> list[Command]:
        """Bring the trigger into view, and make sure that it is the only one."""
        act, target = commit.gesture, self.gestures.target(commit.gesture)
        steps = [] if act.row else self.gestures.reach(target, self.place.has_scrolled)
        steps += self.gestures.only_one(commit)
        page = self.place.page
        triggers = Triggers(self.support, page.actions if page else None, may_shun=True)
        if act.gesture == "key":
            steps += [*triggers.not_inside("tap", [target]), {"tapOn": target}]
        return steps + triggers.not_inside(act.gesture, [target], [commit.action])

    # Branches and loops

    def branch(self, step: ir.Branch) -> list[Command]:
        test, before = step.test, self.place
        arms, ends = [], []
        for block in (step.then, step.otherwise):
            self.place = before
            arms.append(self.block(block))
            ends.append(self.place)
        self.place = _either(*ends)
        prelude, code, seen, title = self.test(test)
        if not arms[1]:
            return [*prelude, when(code, arms[0], f"If {title}", **seen)] if arms[0] else []
        if not arms[0] and not seen:
            return [*prelude, when(f"!{code}", arms[1], f"Unless {title}")]
        # Decided once, since the first arm may change what the test would say.
        decision = f"{VSAC}.decisions[{next(self.numbers)}]"
        decide = [evaluate(f"{decision} = {code or 'false'}")]
        decide += [when("", [evaluate(f"{decision} = true")], **seen)] if seen else []
        then = [when(decision, arms[0], f"If {title}")] if arms[0] else []
        return [*prelude, *decide, *then, when(f"!{decision}", arms[1], "Otherwise")]

    def repeat(self, step: ir.Repeat) -> list[Command]:
        prelude, code, seen, title = self.test(step.test)
        if _may_finish(step):
            code = " && ".join(filter(None, [f"{VSAC}.doneBy === null", code]))
        before = self.place
        body = [*self.block(step.body), *(prelude if isinstance(step.test, ir.Compare) else [])]
        self.place = _either(before, self.place)
        loop = {"label": label(f"While {title}"), "times": step.limit}
        return [*prelude, {"repeat": {**loop, "while": condition(code, **seen), "commands": body}}]

    def try_each(self, step: ir.TryEach) -> list[Command]:
        outer, before = self.choices, self.place
        self.choices = choices = Choices(self.support, step, next(self.numbers))
        opening = self.block(step.open)
        if step.open:
            self.place = replace(self.place, is_there=False)
        checks = self.triggers.not_inside("tap", [choices.all])
        reach = [] if self.support.is_web or step.open else self.gestures.reach(choices.all)
        self.place = replace(self.place, last=ir.Act("tap", sets=step.sets))
        body = self.block(step.body)
        self.choices, self.place = outer, _either(before, self.place)
        if step.open:
            return choices.loop(opening, checks, body)
        return [*reach, *checks, *choices.loop([], [], body)]

    def test(self, test: ir.Test) -> tuple[list[Command], str, dict[str, Element], str]:
        """The commands that prepare a test; its code, or what it must see; and its words."""
        if isinstance(test, ir.Holds):
            return [], vsac("holds", *_names(test)), {}, f"{test.rule} holds"
        if isinstance(test, ir.Compare):
            name = ".".join(test.slot)
            bound = [test.value] if isinstance(test.value, str) else []
            title = f"{name} is too {'low' if test.op == '<' else 'high'}"
            prelude = self.gestures.compute(test.value, always=True)
            return prelude, vsac("compare", name, test.op, *bound), {}, title
        absent = {"notVisible": self.gestures.element(test.target, test.value)}
        return self.gestures.compute(test.value), "", absent, "an element is missing"


def _either(first: _Place, second: _Place) -> _Place:
    """Where a run stands that took one way or the other."""
    return replace(
        second,
        is_there=first.is_there and second.is_there and first.page is second.page,
        last=second.last or first.last,
        held=first.held | second.held,
        cleared=tuple(each for each in first.cleared if each in second.cleared),
        has_scrolled=first.has_scrolled or second.has_scrolled,
    )


def _stays(last: ir.Step | None, step: ir.Step | None) -> bool:
    """Whether a gesture is made on the same screen as the last one."""
    if isinstance(last, ir.Act) and last.gesture in ("fill", "select", "toggle", "wait", "hover"):
        return True
    return last is None or bool(getattr(last, "sets", None) and getattr(step, "sets", None))


def _is_computed(step: ir.Step) -> bool:
    return (
        isinstance(step, ir.Act) and isinstance(step.value, ir.Computed) and step.gesture != "fill"
    )


def _is_timed(rest: Sequence[ir.Step]) -> bool:
    return bool(rest) and isinstance(rest[0], ir.Clock)


def _clock(rest: Sequence[ir.Step]) -> list[Command]:
    """Before a gesture, if the time that the next screen takes to come is wanted."""
    is_timed = bool(rest) and isinstance(rest[0], ir.Read) and _is_timed(rest[1:])
    return [evaluate(vsac("startClock"))] if is_timed else []


def _names(test: ir.Holds) -> list[str]:
    return [test.rule, *(".".join(slot) for slot in test.slots)]


def _may_finish(step: ir.Step) -> bool:
    return any(isinstance(each, ir.Guard) and each.objective == DONE for each in ir.walk((step,)))
