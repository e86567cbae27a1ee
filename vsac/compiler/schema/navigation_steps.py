"""Loading the steps and setters of app.yaml."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from vsac.compiler.schema import shapes
from vsac.compiler.schema.formats import format_problem
from vsac.compiler.schema.model import Schema, Variable
from vsac.compiler.schema.reader import Reader
from vsac.compiler.schema.tree import Mapping, Scalar, Tree
from vsac.compiler.value_types import ORDERED
from vsac.diagnostics import Span, suggest
from vsac.runtime.python.driver.gestures import TAKE_VALUE, TARGETED, WORDS
from vsac.runtime.python.driver.navigation import (
    VALUE,
    Choose,
    Enter,
    Keypad,
    Pick,
    Setter,
    Step,
    Stepper,
    bind,
    parameters_in,
)
from vsac.runtime.python.selectors import Parameter, Selector

_STEP_KEYS = shapes.keys(shapes.Step)


class StepReader:
    def __init__(self, reader: Reader, schema: Schema) -> None:
        self.reader = reader
        self.variables = schema.variables
        self.lists = [name for name, each in schema.predicates.items() if each.rows]

    def entries(self, tree: Tree, what: str, shape: Any) -> dict[str, Tree]:
        entries = self.reader.mapping(tree, what, shapes.keys(shape)).entries
        for key in sorted(shape.__required_keys__ - entries.keys()):
            self.reader.error("missing-key", f"{what} needs {key}", tree.span)
        return entries

    def steps(self, tree: Tree | None, own: Variable | None = None) -> tuple[Step, ...]:
        """`own` is the variable that `$value` stands for."""
        return tuple(self.step(item, own) for item in self.reader.items(tree))

    def step(self, tree: Tree, own: Variable | None = None) -> Step:
        reader = self.reader
        if isinstance(tree, Scalar) and tree.text == "back":
            return Step("back")
        entries = reader.mapping(tree, "a step", _STEP_KEYS).entries
        gestures = [key for key in entries if key in TARGETED]
        if len(gestures) != 1:
            if isinstance(tree, Mapping) and set(entries) <= set(_STEP_KEYS):
                message = f"a step needs exactly one of: {', '.join(TARGETED)}"
                reader.error("wrong-shape", message, tree.span)
            return Step("wait")
        gesture = gestures[0]
        step = Step(
            gesture,
            reader.selector(entries[gesture]),
            self._text(gesture, entries.get("with"), own, tree.span),
            reader.selector(entries["until"]) if "until" in entries else None,
        )
        step, variable = self._link(step, own, tree.span)
        if gesture == "slide" and not (own and variable is own and own.type == "number"):
            reader.error("wrong-value", "slide is only for the setter of a number", tree.span)
        return replace(step, format=self._format(entries.get("format"), variable))

    def setter(self, tree: Tree, variable: Variable) -> Setter:
        entries = tree.entries if isinstance(tree, Mapping) else {}
        if "choose" in entries:
            self.entries(tree, "a choose setter", shapes.Choose)
            choices = self.reader.selector(entries["choose"])
            return Choose(choices, self.steps(entries.get("open"), variable))
        if "pick" in entries:
            self.entries(tree, "a pick setter", shapes.Pick)
            if variable.type not in ("date", "time"):
                message = f"pick is for a date or a time, and {variable.name} is {variable.type}"
                self.reader.error("wrong-value", message, tree.span)
            return Pick(self.reader.selector(entries["pick"]))
        if "keypad" in entries:
            return self._keypad(tree, variable)
        if "up" in entries or "down" in entries:
            return self._stepper(tree, variable)
        row, steps = self.in_row(tree, [variable.predicate], variable)
        is_cell = bool(steps and variable.read and steps[0].target == variable.read.selector)
        return Enter(steps, bool(row) or (is_cell and variable.predicate in self.lists))

    def in_row(
        self, tree: Tree, predicates: Collection[str], own: Variable | None = None
    ) -> tuple[str | None, tuple[Step, ...]]:
        """Steps whose first may name a list, in a row of which it is made."""
        first, *rest = self.reader.items(tree) or [tree]
        if not isinstance(first, Mapping) or "row" not in first.entries:
            return None, self.steps(tree, own)
        lists = [name for name in predicates if name in self.lists]
        row = self.reader.choice(first.entries["row"], "row, which names a list,", lists)
        entries = {key: value for key, value in first.entries.items() if key != "row"}
        alone = not entries and own is None
        step = Step("tap") if alone else self.step(replace(first, entries=entries), own)
        return row, (step, *(self.step(each, own) for each in rest))

    def _keypad(self, tree: Tree, variable: Variable) -> Keypad:
        reader = self.reader
        entries = self.entries(tree, "a keypad", shapes.Keypad)
        pad = reader.selector(entries["keypad"])
        keys = {char: Selector(text=char, within=pad) for char in "0123456789.,"}
        named = reader.mapping(entries.get("keys"), "keys")
        for char, key in named.entries.items():
            if len(char) != 1:
                reader.error("wrong-value", "a key types one character", named.key_spans[char])
            keys[char] = reader.selector(key)
        clear = self.steps(entries.get("clear"))
        return Keypad(tuple(keys.items()), clear, self._format(entries.get("format"), variable))

    def _stepper(self, tree: Tree, variable: Variable) -> Setter:
        reader = self.reader
        entries = self.entries(tree, "a stepper", shapes.Stepper)
        if "up" not in entries or "down" not in entries:
            return Enter(())
        if variable.type not in ORDERED:
            message = (
                f"a stepper needs values with an order, and {variable.name} is {variable.type}"
            )
            reader.error("wrong-value", message, tree.span)
        stepper = Stepper(reader.selector(entries["up"]), reader.selector(entries["down"]))
        if "limit" in entries:
            return replace(stepper, limit=reader.whole_number(entries["limit"], "limit"))
        return stepper

    def _text(
        self, gesture: str, tree: Tree | None, own: Variable | None, span: Span
    ) -> str | Parameter | None:
        if gesture not in (*WORDS, *TAKE_VALUE):
            if tree is not None:
                self.reader.error("unknown-key", f"{gesture} takes no with", tree.span)
            return None
        if tree is None:
            if own and gesture in TAKE_VALUE:
                return Parameter(VALUE)
            self.reader.error("missing-key", f"{gesture} needs a with", span)
            return None
        text = self.reader.template(tree, "with")
        if gesture in WORDS and not (gesture == "toggle" and isinstance(text, Parameter)):
            return self.reader.choice(tree, f"with, for {gesture},", WORDS[gesture])
        return text

    def _link(self, step: Step, own: Variable | None, span: Span) -> tuple[Step, Variable | None]:
        """Note the variable whose wanted value the step uses, and call that value `$value`."""
        names = {name for name in parameters_in(step) if name == VALUE or "." in name}
        if not names:
            return step, None
        name = min(names)
        variable = own if name == VALUE else self.variables.get(name)
        if len(names) > 1:
            self.reader.error("wrong-value", "a step can use one variable's value only", span)
        elif variable is None and name == VALUE:
            message = "$value has a meaning only in a setter; here write $Predicate.variable"
            self.reader.error("wrong-value", message, span)
        elif variable is None:
            message = f"there is no variable {name}{suggest(name, self.variables)}"
            self.reader.error("unknown-name", message, span)
        if variable is None:
            return step, None
        value = Parameter(VALUE)
        linked = Step(
            step.gesture,
            step.target and bind(step.target, name, value),
            value if step.text == Parameter(name) else step.text,
            step.until and bind(step.until, name, value),
            (variable.predicate, variable.name),
        )
        return linked, variable

    def _format(self, tree: Tree | None, variable: Variable | None) -> str | None:
        if tree is None:
            return None
        format = self.reader.text(tree, "format")
        unused = "this step uses no value, so it takes no format"
        if problem := format_problem(format, variable.type) if variable else unused:
            self.reader.error("wrong-value", problem, tree.span)
        return format
