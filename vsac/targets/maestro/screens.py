"""Prints a plan's arrivals at screens, and its readings of them."""

from collections.abc import Sequence
from dataclasses import replace

from vsac.runtime.python.driver import plan as ir
from vsac.targets.maestro.commands import (
    Command,
    Comment,
    evaluate,
    note,
    repeat,
    vsac,
    when,
)
from vsac.targets.maestro.guards import SCREEN
from vsac.targets.maestro.lists import Rows
from vsac.targets.maestro.needs import Look, LookAtList, Needs
from vsac.targets.maestro.place import Place, stays
from vsac.targets.maestro.reads import if_shown, none_of, page_marks, read_screen
from vsac.targets.maestro.selectors import merged
from vsac.targets.maestro.steps import GESTURES, StepPrinter, is_timed
from vsac.targets.maestro.triggers import Triggers


class ScreenPrinter(StepPrinter):
    def read(self, step: Look, rest: Sequence[ir.Step]) -> list[Command]:
        page, before = step.screen, self.place
        is_new = page is not before.page
        scalars = frozenset(each for each in step.needs if each.variable)
        is_sure = before.is_there and stays(before.last, before.last)
        is_awaited = not step.until and (is_new or not is_sure or bool(scalars))
        commands = [*[Comment("")] * is_new, *self.arrive(step, is_new, is_awaited)]
        commands += [evaluate(vsac("stopClock"))] * is_timed(rest)
        kept = Place(held=before.held, acted=before.acted) if is_new else before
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
            if isinstance(step, (*GESTURES, ir.Repeat)):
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
        marks = merged([mark, *unlikely])
        # A pop-up may hide its screen, and one that is unlikely is not waited for.
        first = [self.gestures.wait(marks[0])] if is_new and unlikely and len(marks) == 1 else []
        return [*first, *popups, wait]

    def is_likely(self, popup: ir.Dismiss) -> bool:
        declared = self.support.schema.navigation.popups
        return any(each.screens for each in declared if each.name == popup.name)

    def popups(self, step: Look, is_new: bool) -> list[Command]:
        commands: list[Command] = []
        for popup in step.popups:
            on, title = self.gestures.element(popup.on), f"Dismiss {popup.name}"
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
        tests = [names_of(test) if test.slots else test.rule for test in until]
        acted, self.place = self.place.acted, replace(self.place, acted=False)
        is_ending = all(self.checked.by_name[test.rule].kind == "done" for test in until)
        if acted and may_fade and is_ending:
            return [repeat(vsac("awaitsLasting", *tests), commands)]
        return [*[evaluate(vsac("settleAction"))] * acted, repeat(vsac("awaits", *tests), commands)]


def names_of(test: ir.Holds) -> list[str]:
    return [test.rule, *(".".join(slot) for slot in test.slots)]
