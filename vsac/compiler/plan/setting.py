"""The steps that set variables on one screen, searching where several values would do."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, cast

from vsac.compiler.plan.names import names_in
from vsac.compiler.plan.pickers import pick
from vsac.compiler.plan.target_values import TargetValue
from vsac.compiler.schema import Schema
from vsac.runtime.python.driver import plan as ir
from vsac.runtime.python.driver.formats import display
from vsac.runtime.python.driver.navigation import (
    VALUE,
    Choose,
    Enter,
    Keypad,
    Pick,
    Setter,
    Slot,
    Step,
    Stepper,
    bind,
)
from vsac.runtime.python.selectors import Parameter, Selector

MAX_REPEATS = 50


def acts(steps: Sequence[Step]) -> tuple[ir.Act, ...]:
    """Steps that use no variable's value."""
    return tuple(_act(step, None) for step in steps)


def fixed_value(text: str | Parameter) -> ir.Value:
    return ir.Computed(ir.Given(text.name), "text") if isinstance(text, Parameter) else text


def _act(step: Step, value: ir.Value | None) -> ir.Act:
    carried = step.text
    text = value if carried is None or carried == Parameter(VALUE) else fixed_value(carried)
    return ir.Act(step.gesture, _bound(step.target, value), text, sets=step.uses)


def _bound(selector: Selector | None, value: ir.Value | None) -> Selector | None:
    return bind(selector, VALUE, value) if selector and isinstance(value, str) else selector


def _changed(selector: Selector, change: Callable[[Selector], Selector]) -> Selector:
    if not selector.platforms:
        return change(selector)
    return Selector(platforms=tuple((name, change(each)) for name, each in selector.platforms))


def _within(selector: Selector, outer: Selector) -> Selector:
    return _changed(
        selector, lambda s: replace(s, within=_within(s.within, outer) if s.within else outer)
    )


@dataclass(frozen=True)
class Setting:
    """Sets one rule's variables on one screen."""

    rule: str
    targets: Mapping[Slot, TargetValue]
    read: ir.Read
    schema: Schema
    # The rule's variables on this screen that the app decides, such as whether a table is free.
    decided: tuple[Slot, ...] = ()
    # If no value suits, the run may end by doing nothing.
    may_idle: bool = False

    def searches(self, slot: Slot) -> bool:
        """Whether each acceptable value of the variable will be tried."""
        target, page = self.targets[slot], self.read.screen
        setter = page.setters[slot]
        listed = isinstance(setter, Choose) or target.exhaustive
        return bool(self.decided) and target.several and listed and slot[0] in page.shows

    def block(self, slots: Sequence[Slot], defaulted: Sequence[Slot] = ()) -> ir.Block:
        """It starts and ends on a screen that has just been read."""
        page = self.read.screen
        block: ir.Block = ()
        for slot in defaulted:
            block += self._set(slot, page.setters[slot], fixed_value(page.defaults[slot]))
        for place, slot in enumerate(slots):
            setter = self.read.screen.setters[slot]
            if self.searches(slot):
                later = slots[place + 1 :]
                seen = [each for each in later if each[0] in self.read.screen.shows]
                search = self._search(slot, setter, seen)
                return self._fresh(block) + search + self.block([s for s in later if s not in seen])
            if isinstance(setter, Choose):
                block = (*self._fresh(block), self._try_each(slot, setter, (slot,), ()))
            elif isinstance(setter, Stepper):
                block = self._fresh(block) + self._set(slot, setter, self.targets[slot].values[0])
            else:
                block += self._set(slot, setter, self.targets[slot].values[0])
        return self._fresh(block)

    def steps(self, steps: Sequence[Step], chosen: Mapping[Slot, Any]) -> ir.Block:
        """`chosen` overrides the first target for a variable."""
        block: list[ir.Step] = []
        for step in steps:
            if step.uses is None:
                block.append(self._step(step, None))
                continue
            value = chosen[step.uses] if step.uses in chosen else self.targets[step.uses].values[0]
            if not isinstance(value, frozenset):
                block.append(self._step(step, self._value(value, step.format)))
                continue
            target = self.targets[step.uses]
            if step.gesture == "toggle" and target.exhaustive and target.variable.values:
                shown = {member.shown for member in value}
                block += [
                    ir.Act("toggle", _bound(step.target, each), display(each in shown))
                    for each in target.variable.values
                ]
            else:
                each_step = replace(step, text="true") if step.gesture == "toggle" else step
                block += [self._step(each_step, member.shown) for member in sorted(value)]
        return tuple(block)

    def _step(self, step: Step, value: ir.Value | None) -> ir.Step:
        act = _act(step, value)
        if until := _bound(step.until, value):
            return ir.Repeat(ir.Missing(until, value), (act,), MAX_REPEATS)
        return act

    def _search(self, slot: Slot, setter: Setter, later: Sequence[Slot]) -> ir.Block:
        watched = (slot, *later, *self.decided)
        rest, holds = self.block(later), ir.Holds(self.rule, watched)
        tried = (ir.Tried(holds),) if self.may_idle else ()
        if isinstance(setter, Choose):
            fitting = (ir.Branch(ir.Holds(self.rule, (slot,)), rest),) if rest else ()
            return (self._try_each(slot, setter, watched, fitting + tried),)
        values = self.targets[slot].values
        tries = [self._fresh(self._set(slot, setter, value)) + rest + tried for value in values]
        return (*tries[0], *(ir.Branch(holds, (), each) for each in tries[1:]))

    def _try_each(
        self, slot: Slot, setter: Choose, watched: tuple[Slot, ...], then: ir.Block
    ) -> ir.TryEach:
        until = ir.Holds(self.rule, watched)
        return ir.TryEach(
            setter.choices, until, (self.read, *then), self.steps(setter.open, {}), slot
        )

    def _set(self, slot: Slot, setter: Setter, value: Any) -> ir.Block:
        match setter:
            case Keypad(keys, clear, format):
                return (*self.steps(clear, {}), ir.TapKeys(keys, self._value(value, format), slot))
            case Pick(target):
                type = self.targets[slot].variable.type
                return (*pick(target, type, value, self._value, slot), self.read)
            case Stepper(up, down, limit):
                wanted = self._value(value, None)
                raising = (ir.Act("tap", up, sets=slot), self.read)
                lowering = (ir.Act("tap", down, sets=slot), self.read)
                return (
                    ir.Repeat(ir.Compare(slot, "<", wanted), raising, limit),
                    ir.Repeat(ir.Compare(slot, ">", wanted), lowering, limit),
                )
        assert isinstance(setter, Enter)
        first, rest = setter.steps[:1], setter.steps[1:]
        if setter.in_row:
            first = tuple(self._in_row(step, slot) for step in first)
        block = self.steps(first + rest, {slot: value})
        if any(step.uses == slot for step in setter.steps) or slot[0] not in self.read.screen.shows:
            return block
        # Steps that ignore the value, such as a tap that flips it, are taken only if it is wrong.
        return (self.read, ir.Branch(ir.Holds(self.rule, (slot,)), (), (*block, self.read)))

    def _in_row(self, step: Step, slot: Slot) -> Step:
        """The step, confined to the row that shows the key which the rule names."""
        predicate = self.schema.predicates[slot[0]]
        assert predicate.rows
        key = predicate.variables[predicate.key[0]]
        target = self.targets.get((predicate.name, key.name))
        if not (step.target and key.read and target) or target.several or key.name == slot[1]:
            return step
        value = self._value(target.values[0], None)
        if isinstance(value, ir.Computed) and not isinstance(value.source, ir.Given):
            return step
        text = value if isinstance(value, str) else Parameter(cast(ir.Given, value.source).name)
        label = _changed(key.read.selector, lambda each: replace(each, text=text))
        row = _changed(predicate.rows, lambda each: replace(each, has=label))
        return replace(step, target=_within(step.target, row))

    def _value(self, value: Any, format: str | None) -> ir.Value:
        if isinstance(value, ir.Computed):
            return value if value.type == "text" else replace(value, format=format)
        return display(value, format, names_in(self.schema.locale) if format else None)

    def _fresh(self, block: ir.Block) -> ir.Block:
        last = block[-1] if block else None
        if isinstance(last, ir.Repeat):
            last = last.body[-1]
        return (*block, self.read) if isinstance(last, ir.Act | ir.TapKeys) else block
