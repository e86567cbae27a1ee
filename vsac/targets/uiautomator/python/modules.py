"""A plan as a pytest module."""

import textwrap
from collections.abc import Iterator
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar, cast

from vsac.compiler.check import Checked
from vsac.compiler.plan.planner import plan
from vsac.compiler.plan.prepare import profile_of
from vsac.runtime.python import selectors
from vsac.runtime.python.driver import navigation
from vsac.runtime.python.driver import plan as ir
from vsac.runtime.python.driver.formats import Names
from vsac.runtime.python.driver.navigation import Page, Timeouts
from vsac.runtime.python.driver.profile import Irreversible, Profile
from vsac.runtime.python.selectors import Selector
from vsac.targets import identifier, templates
from vsac.targets.python.literals import docstring, literal
from vsac.targets.uiautomator.android import (
    launch_on_android,
    link_on_android,
    needed_on_android,
    on_android,
    refuse_css_in_predicates,
    require_gesture,
)

T = TypeVar("T")

_METHODS = {
    ir.Act: "act",
    ir.TapKeys: "tap_keys",
    ir.Open: "open",
    ir.Clock: "clock",
    ir.Read: "read",
    ir.ReadList: "read_list",
    ir.PickRow: "pick_row",
    ir.Tried: "tried",
    ir.Require: "require",
    ir.Guard: "guard",
    ir.Commit: "commit",
}
_CLASSES = [
    *(Names, Irreversible, Profile, Timeouts, Page, navigation.Popup, navigation.Step),
    *(Selector, selectors.Parameter),
    *(ir.Given, ir.Today, ir.Seen, ir.Computed, ir.Holds, ir.Compare, ir.Missing, *_METHODS),
]


def story_module(name: str, checked: Checked) -> str:
    schema = checked.schema
    launch, planned, profile = launch_on_android(schema), plan(checked), profile_of(checked)
    refuse_css_in_predicates(schema)
    printer = _Printer(checked)
    body = list(printer.block((*planned.setup, *planned.steps)))
    values = [getattr(step, "value", None) for step in ir.walk(planned.steps)]
    has_formats = any(isinstance(each, ir.Computed) and each.format for each in values)
    defaults = {each.name: each.default for each in checked.parameters}
    needs = sorted(each for each in {*defaults, *ir.parameters(planned)} if not defaults.get(each))
    story = {
        "package": launch.target,
        "options": launch.options,
        "clear": launch.clear,
        "needs": tuple(needs),
        "teardown": printer.for_android(planned.teardown),
        "expect": checked.expect,
    }
    app = {
        "actions": printer.for_android(profile.actions, optional=True),
        "popups": printer.for_android(profile.popups, optional=True),
        "errors": printer.for_android(profile.errors, optional=True),
        "watched": profile.watched,
        "names": profile.names if has_formats else None,
    }
    context = {
        "story": {key: printer.literal(value) for key, value in story.items() if value},
        "profile": {key: printer.literal(value) for key, value in app.items() if value},
        "timeouts": repr(profile.timeouts),
        "screens": dict(printer.screens()),
        "docstring": docstring(_rules(checked)),
    }
    template = templates().get_template("uiautomator/python/test.py.j2")
    return template.render(
        context,
        name=name,
        body=body,
        uses_decimal="Decimal" in printer.names,
        imports=_imports(name, printer.names),
    )


class _Printer:
    def __init__(self, checked: Checked) -> None:
        self.schema = checked.schema
        self.names = {"Page", "Profile", "Read", "Timeouts"}
        self._screens: dict[str, str] = {}
        self._openers = 0

    def literal(self, value: object) -> str:
        return literal(value, self.names)

    def screens(self) -> Iterator[tuple[str, str]]:
        """The constant for each screen that the steps read, and its value."""
        for name, constant in self._screens.items():
            page = self.schema.navigation.screens[name]
            shows = f", shows={self.literal(page.shows)}" if page.shows else ""
            yield constant, f"Page({self.literal(name)}, {self._data(page.on)}{shows})"

    def block(self, block: ir.Block) -> Iterator[str]:
        for step in block:
            yield from self._step(step)

    def for_android(self, value: T, optional: bool = False) -> T:
        """With each selector in its Android form. Only an `optional` one may lack that."""
        chosen: Any = value
        if isinstance(value, ir.Act):
            require_gesture(value.gesture, self.schema)
        if isinstance(value, Selector) and optional:
            chosen = on_android(value, self.schema) or value
        elif isinstance(value, Selector):
            chosen = needed_on_android(value, self.schema)
        elif isinstance(value, tuple):
            chosen = tuple(self.for_android(each, optional) for each in value)
        elif is_dataclass(chosen) and not isinstance(chosen, type):
            parts = {each.name: getattr(chosen, each.name) for each in fields(chosen)}
            chosen = replace(chosen, **{k: self.for_android(v, optional) for k, v in parts.items()})
        return cast(T, chosen)

    def _step(self, step: ir.Step) -> Iterator[str]:
        match step:
            case ir.Branch(test, (), otherwise):
                yield from self._nested(f"if not steps.test({self._data(test)}):", otherwise)
            case ir.Branch(test, then, otherwise):
                yield from self._nested(f"if steps.test({self._data(test)}):", then)
                yield from self._nested("else:", otherwise) if otherwise else ()
            case ir.Repeat(test, body, limit):
                yield from (
                    f"for _ in range({limit}):",
                    f"    if not steps.test({self._data(test)}):",
                )
                yield from self._nested("        break", body)
            case ir.TryEach(choices, until, body, opening):
                arguments = [self._data(choices), self._data(until)]
                if opening:
                    self._openers += 1
                    arguments.append(f"open_choices_{self._openers}")
                    yield from self._nested(f"def {arguments[-1]}() -> None:", opening)
                yield from self._nested(f"for _ in steps.trying({', '.join(arguments)}):", body)
            case ir.Open():
                link = ir.Open((("android", link_on_android(step, self.schema)),))
                yield f"steps.open({self._data(link)})"
            case ir.Read(screen, _, until):
                awaited = f", until={self._data(until)}" if until else ""
                yield f"steps.read(Read({self._screen(screen.name)}{awaited}))"
            case _:
                yield f"steps.{_METHODS[type(step)]}({self._data(step)})"

    def _nested(self, head: str, block: ir.Block) -> Iterator[str]:
        yield head
        yield from (f"    {line}" for line in list(self.block(block)) or ["pass"])

    def _data(self, value: object) -> str:
        return self.literal(self.for_android(value))

    def _screen(self, name: str) -> str:
        if name not in self._screens:
            constant = f"{identifier(name).upper()}_SCREEN"
            is_taken = constant in self._screens.values()
            self._screens[name] = f"{constant}_{len(self._screens)}" if is_taken else constant
        return self._screens[name]


def _rules(checked: Checked) -> str:
    paragraphs = [
        "\n".join(
            textwrap.fill(text, 80, subsequent_indent=indent, break_long_words=False)
            for text, indent in ((rule.sentence, ""), (rule.source, "    "))
            if text
        )
        for rule in checked.by_name.values()
    ]
    return "\n\n".join(paragraphs)


def _imports(name: str, used: set[str]) -> dict[str, str]:
    modules = {f"...{name}_monitor": ["Monitor"], "..._runtime.driver.harness": ["Phone", "Story"]}
    for each in _CLASSES:
        if each.__name__ in used:
            module = each.__module__.replace("vsac.runtime.python", "..._runtime")
            modules.setdefault(module, []).append(each.__name__)
    return {key: ", ".join(sorted(modules[key])) for key in sorted(modules)}
