"""Prints a plan as a Maestro flow."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from typing import assert_never

from vsac.compiler.schema.model import DONE
from vsac.runtime.python.driver import plan as ir
from vsac.targets.maestro.choices import Choices
from vsac.targets.maestro.commands import (
    VSAC,
    Command,
    Comment,
    Element,
    condition,
    evaluate,
    label,
    vsac,
    when,
)
from vsac.targets.maestro.guards import Guards
from vsac.targets.maestro.needs import Look, LookAtList, with_needs
from vsac.targets.maestro.place import Place, either
from vsac.targets.maestro.screens import ScreenPrinter, names_of
from vsac.targets.maestro.steps import start_clock
from vsac.targets.maestro.support import Support
from vsac.targets.maestro.triggers import Triggers


class FlowPrinter(ScreenPrinter):
    def __init__(self, support: Support, address: str) -> None:
        super().__init__(support, address)
        self.guards = Guards(support)
        self.numbers = count(1)
        self.choices: Choices | None = None
        self.sentence = ""

    def body(self, plan: ir.Plan) -> list[Command]:
        tests = [step.test for step in ir.walk(plan.steps) if isinstance(step, ir.Tried)]
        self.searched = {slot for test in tests for slot in test.slots}
        steps = (*plan.setup, *with_needs(self.checked, plan.steps))
        return [*self.block(steps), *self.guards.expectation()]

    def teardown(self, plan: ir.Plan) -> list[Command]:
        self.place = Place()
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
                return [*excuse, evaluate(vsac("triedValue", *names_of(test)))]
            case ir.Require(test):
                return [self.guards.holds("requires", *names_of(test))]
            case ir.Clock(slot):
                return [evaluate(vsac("sawDuration", *slot))]
            case ir.Guard():
                return self.guard(step, rest)
            case ir.Commit():
                self.place = replace(self.place, is_there=False, last=step, acted=True)
                return [*start_clock(rest), self.gestures.commit(step)]
            case _:
                assert_never(step)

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
        self.place = either(*ends)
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
        self.place = either(before, self.place)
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
        self.choices, self.place = outer, either(before, self.place)
        if step.open:
            return choices.loop(opening, checks, body)
        return [*reach, *checks, *choices.loop([], [], body)]

    def test(self, test: ir.Test) -> tuple[list[Command], str, dict[str, Element], str]:
        """The commands that prepare a test; its code, or what it must see; and its words."""
        if isinstance(test, ir.Holds):
            return [], vsac("holds", *names_of(test)), {}, f"{test.rule} holds"
        if isinstance(test, ir.Compare):
            name = ".".join(test.slot)
            bound = [test.value] if isinstance(test.value, str) else []
            title = f"{name} is too {'low' if test.op == '<' else 'high'}"
            prelude = self.gestures.compute(test.value, always=True)
            return prelude, vsac("compare", name, test.op, *bound), {}, title
        absent = {"notVisible": self.gestures.element(test.target, test.value)}
        return self.gestures.compute(test.value), "", absent, "an element is missing"


def _may_finish(step: ir.Step) -> bool:
    return any(isinstance(each, ir.Guard) and each.objective == DONE for each in ir.walk((step,)))
