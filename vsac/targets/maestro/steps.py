"""Prints a plan's ordinary steps, each after what brings it into view and shows it harmless."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from vsac.runtime.python.driver import plan as ir
from vsac.runtime.python.driver.navigation import Slot
from vsac.targets.maestro.commands import (
    Command,
    Element,
    evaluate,
    vsac,
)
from vsac.targets.maestro.gestures import Gestures
from vsac.targets.maestro.place import Place, stays
from vsac.targets.maestro.support import Support
from vsac.targets.maestro.triggers import Triggers

GESTURES = (ir.Act, ir.TapKeys, ir.Open)


class StepPrinter:
    def __init__(self, support: Support, address: str) -> None:
        """`address` is code for the app's address, on the web."""
        self.support, self.checked, self.address = support, support.checked, address
        self.gestures, self.place = Gestures(support), Place()
        # The variables whose values are tried in turn, by a run that may end by doing nothing.
        self.searched: set[Slot] = set()

    def gesture(
        self, step: ir.Act | ir.TapKeys | ir.Open, rest: Sequence[ir.Step]
    ) -> list[Command]:
        if isinstance(step, ir.Open):
            self.place = Place(held=self.place.held)
            return [*start_clock(rest), *self.gestures.open(step, self.address)]
        if not stays(self.place.last, step):
            self.place = replace(self.place, is_there=False)
        before: list[Command] = []
        if isinstance(step, ir.Act):
            before = self.gestures.compute(step.value)
            then = next((s for s in rest if isinstance(s, (*GESTURES, ir.Commit))), None)
            then = then.gesture if isinstance(then, ir.Commit) else then
            made = self.gestures.act(step, then if isinstance(then, ir.Act) else None)
        else:
            made = self.gestures.keys(step)
        if step.sets in self.searched and isinstance(step.value, str):
            before.append(evaluate(vsac("aimsAt", ".".join(step.sets or ()), step.value)))
        before += [*self.reach(step, rest), *self.no_trigger(step, rest), *start_clock(rest)]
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
                if not (isinstance(each, ir.Act | ir.TapKeys) and is_fixed and stays(step, each)):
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


def _is_computed(step: ir.Step) -> bool:
    return (
        isinstance(step, ir.Act) and isinstance(step.value, ir.Computed) and step.gesture != "fill"
    )


def is_timed(rest: Sequence[ir.Step]) -> bool:
    return bool(rest) and isinstance(rest[0], ir.Clock)


def start_clock(rest: Sequence[ir.Step]) -> list[Command]:
    """Before a gesture, if the time that the next screen takes to come is wanted."""
    is_wanted = bool(rest) and isinstance(rest[0], ir.Read) and is_timed(rest[1:])
    return [evaluate(vsac("startClock"))] if is_wanted else []
