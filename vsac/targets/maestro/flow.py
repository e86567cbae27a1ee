"""Prints a plan as a Maestro flow."""

from collections.abc import Sequence
from itertools import count
from typing import Any, assert_never

from vsac.compiler.check.model import Checked
from vsac.compiler.lower import lower
from vsac.compiler.schema.model import DONE
from vsac.runtime.python.driver import plan as ir
from vsac.targets.javascript.literals import Code
from vsac.targets.maestro.commands import (
    VSAC,
    Command,
    Inline,
    evaluate,
    expression,
    label,
    repeat,
    vsac,
    when,
)
from vsac.targets.maestro.gestures import Gestures, compute
from vsac.targets.maestro.guards import (
    FINISHED,
    READ,
    guard_step,
    load_steps,
    lookup_step,
    task_steps,
)
from vsac.targets.maestro.layout import Layout
from vsac.targets.maestro.watch import Watch, watch_choices


class FlowPrinter:
    def __init__(self, checked: Checked, platform: str, layout: Layout) -> None:
        self.checked, self.layout = checked, layout
        self.gestures = Gestures(checked.schema, platform, is_planned=True)
        # Unlike a rule's source, these have its secrets masked.
        self.meanings = {rule.name: rule.meaning for rule in lower(checked).rules}
        self.screen = ""
        self.numbers = count(1)
        # The lists of choices that a run must have seen whole before it may do nothing.
        self.choices: list[Watch] = []

    def body(self, plan: ir.Plan, launch: list[Command]) -> list[Command]:
        expect = [self.checked.expect] if self.checked.expect else []
        title = f"{FINISHED} by {expect[0]}" if expect else FINISHED
        return [
            *load_steps(self.layout),
            *launch,
            *self.block(plan.setup),
            *self.block(plan.steps),
            guard_step(vsac("finished", *expect), title),
        ]

    def teardown(self, plan: ir.Plan) -> list[Command]:
        self.gestures = self.gestures.on_screen(None)
        return self.block(plan.teardown)

    def block(self, block: Sequence[ir.Step]) -> list[Command]:
        commands: list[Command] = []
        for place, step in enumerate(block):
            rest = block[place + 1 :]
            if rest and isinstance(rest[0], ir.Commit):
                commands += self.gestures.aim(rest[0])
            commands += self.step(step)
            if rest and _may_finish(step):
                return [*commands, when(f"({VSAC}.doneBy === null)", self.block(rest))]
        return commands

    def step(self, step: ir.Step) -> list[Command]:
        match step:
            case ir.Act():
                commands = self.gestures.act(step)
                # Until the next reading, any screen may be in front.
                self.gestures = self.gestures.on_screen(None)
                return commands
            case ir.TapKeys():
                return self.gestures.keys(step)
            case ir.Read():
                return self.read(step)
            case ir.ReadList():
                return self.read_list(step)
            case ir.PickRow(rule, predicate):
                title = f"Find the {predicate} for {rule}"
                return [
                    *task_steps(self.layout, vsac("pickRow", rule, predicate), title),
                    guard_step(vsac("picked", rule, predicate), f"Guard {rule}: its row is there"),
                ]
            case ir.Branch():
                return self.branch(step)
            case ir.Repeat():
                return self.repeat(step)
            case ir.TryEach():
                return self.try_each(step)
            case ir.Tried():
                return [evaluate(vsac("tried", *_arguments(step.test)))]
            case ir.Require():
                return [self.require(step.test)]
            case ir.Guard():
                return [self.guard(step)]
            case ir.Commit():
                return [self.gestures.commit(step)]
            case _:
                assert_never(step)

    def read(self, step: ir.Read) -> list[Command]:
        page = step.screen
        self.gestures = self.gestures.on_screen(None)
        popups = list(map(self.dismiss, step.popups))
        self.screen, self.gestures = page.name, self.gestures.on_screen(page.actions)
        title = READ + page.name
        if step.until:
            return [self.awaiting(step.until, [*popups, lookup_step(self.layout, title)])]
        arrive = self.gestures.wait(self.gestures.selector(page.on), f"Wait for {page.name}")
        return [*popups, arrive, *task_steps(self.layout, vsac("read", page.name), title)]

    def read_list(self, step: ir.ReadList) -> list[Command]:
        title = f"Read every {step.predicate}"
        read = task_steps(self.layout, vsac("readList", step.predicate), title)
        if not step.until:
            return read
        again = lookup_step(self.layout, READ + self.screen)
        unmet = f"!{_any_holds(step.until)}"
        return [*read, when(unmet, [self.awaiting(step.until, [again, *read])])]

    def awaiting(self, until: Sequence[ir.Holds], commands: list[Command]) -> Command:
        title = f"Await the outcome for {' or '.join(test.rule for test in until)}"
        return repeat(vsac("awaits", self.screen, _any_holds(until)), commands, title)

    def dismiss(self, popup: ir.Dismiss) -> Command:
        return {
            "runFlow": {
                "label": label(f"Dismiss {popup.name}"),
                "when": {"visible": self.gestures.selector(popup.on)},
                "commands": self.block(popup.steps),
            }
        }

    def require(self, test: ir.Holds) -> Command:
        _, *names = _arguments(test)
        title = f"Guard {test.rule}: {', '.join(names) or self.meanings[test.rule]}"
        return guard_step(vsac("requires", test.rule, *names), title)

    def guard(self, step: ir.Guard) -> Command:
        if self.checked.by_name[step.rule].kind == "milestone":
            return self.require(ir.Holds(step.rule))
        check = vsac("attempt", step.objective, step.rule, *step.tried)
        return guard_step(check, f"Guard {step.rule}: {self.meanings[step.rule]}")

    def branch(self, step: ir.Branch) -> list[Command]:
        # Decided once, since the first arm may change what the test would say.
        decision = f"{VSAC}.decisions[{next(self.numbers)}]"
        prelude, test, title = self.test(step.test)
        commands = [*prelude, evaluate(f"{decision} = {test}")]
        before = self.screen, self.gestures
        for arm, condition, name in (
            (step.then, decision, f"If {title}"),
            (step.otherwise, f"!{decision}", "Otherwise"),
        ):
            if arm:
                self.screen, self.gestures = before
                commands.append(when(condition, self.block(arm), name))
        return commands

    def repeat(self, step: ir.Repeat) -> list[Command]:
        prelude, test, title = self.test(step.test)
        if _may_finish(step):
            test = f"({VSAC}.doneBy === null && {test})"
        body = [*self.block(step.body), *prelude]
        return [*prelude, repeat(test, body, f"While {title}", times=step.limit)]

    def try_each(self, step: ir.TryEach) -> list[Command]:
        number = next(self.numbers)
        state = f"{VSAC}.choices[{number}]"
        # The last try left the choices open.
        opening = [when(f"!{state}.returning", self.block(step.open))] if step.open else []
        choice = Inline(self.gestures.selector(step.choices), index=expression(f"{state}.index"))
        tap = self.gestures.tap(choice)
        attempt: dict[str, Any] = {
            "when": {"visible": choice},
            "commands": [evaluate(f"{state}.found = true"), *tap, *self.block(step.body)],
        }
        title = f"Try each {'.'.join(step.sets) if step.sets else 'choice'} for {step.until.rule}"
        more = vsac("nextChoice", number, *_arguments(step.until))
        return [
            evaluate(vsac("startChoices", number)),
            repeat(more, [*opening, {"runFlow": attempt}, *self.none_left(step, state)], title),
        ]

    def none_left(self, step: ir.TryEach, state: str) -> list[Command]:
        """Maestro sees only the choices in the window. Others may have suited."""
        may_idle = any(isinstance(each, ir.Tried) for each in step.body)
        watch = watch_choices(self.checked.schema, step.choices, self.gestures.platform)
        if not may_idle or not watch:
            return []
        if watch not in self.choices:
            self.choices.append(watch)
        task = vsac("checkChoices", step.until.rule, self.choices.index(watch))
        return [when(f"!{state}.found", task_steps(self.layout, task, "Look for further choices"))]

    def test(self, test: ir.Test) -> tuple[list[Command], str, str]:
        """The commands that prepare a test, its expression, and its words."""
        if isinstance(test, ir.Holds):
            return [], _holds(test), f"{test.rule} holds"
        if isinstance(test, ir.Compare):
            name = ".".join(test.slot)
            bound = [test.value] if isinstance(test.value, str) else []
            title = f"{name} is too {'low' if test.op == '<' else 'high'}"
            return compute(test.value), vsac("compare", name, test.op, *bound), title
        missing = f"{VSAC}.decisions[{next(self.numbers)}]"
        absent = {"notVisible": self.gestures.selector(test.target, test.value)}
        look = {"runFlow": {"when": absent, "commands": [evaluate(f"{missing} = true")]}}
        prelude = [*compute(test.value), evaluate(f"{missing} = false"), look]
        return prelude, missing, "an element is missing"


def _holds(test: ir.Holds) -> Code:
    return vsac("holds", *_arguments(test))


def _arguments(test: ir.Holds) -> list[str]:
    return [test.rule, *(".".join(slot) for slot in test.slots)]


def _any_holds(tests: Sequence[ir.Holds]) -> Code:
    return Code(f"({' || '.join(map(_holds, tests))})" if len(tests) > 1 else _holds(tests[0]))


def _may_finish(step: ir.Step) -> bool:
    return any(isinstance(each, ir.Guard) and each.objective == DONE for each in ir.walk((step,)))
