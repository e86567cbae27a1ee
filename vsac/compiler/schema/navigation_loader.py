"""Loading the launch, screens, pop-ups and time-outs of app.yaml."""

import re
from collections.abc import Collection
from dataclasses import fields

from vsac.compiler.schema.model import Schema
from vsac.compiler.schema.navigation_steps import StepReader
from vsac.compiler.schema.reader import PLATFORMS, Reader
from vsac.compiler.schema.tree import Mapping, Scalar, Tree
from vsac.diagnostics import Span, suggest
from vsac.runtime.python.driver.navigation import (
    Choose,
    Launch,
    Move,
    Navigation,
    Page,
    Popup,
    Setter,
    Slot,
    Step,
    Stepper,
    Timeouts,
)
from vsac.runtime.python.selectors import Selector

_LAUNCH_KEYS = {
    "web": ("url", "serve", "inject", "options"),
    "android": ("package", "options"),
    "ios": ("bundle", "options"),
}
_SCREEN_KEYS = ("on", "shows", "actions", "set", "moves")
_SECONDS = {"ms": 0.001, "s": 1.0, "m": 60.0}
_NOTHING = Selector(id="")  # stands in after a complaint


def load_navigation(reader: Reader, root: Mapping, schema: Schema) -> Navigation:
    entries = root.entries
    screens = reader.mapping(entries.get("screens"), "screens").entries
    loader = _Loader(reader, schema, screens)
    launches = reader.mapping(entries.get("launch"), "launch", PLATFORMS).entries
    popups = reader.mapping(entries.get("popups"), "popups").entries
    return Navigation(
        launch={
            name: _launch(reader, name, launches[name]) for name in PLATFORMS if name in launches
        },
        setup=loader.fixed_steps(entries.get("setup")),
        teardown=loader.fixed_steps(entries.get("teardown")),
        screens={name: loader.screen(name, tree) for name, tree in screens.items()},
        popups=tuple(loader.popup(name, tree) for name, tree in popups.items()),
        timeouts=_timeouts(reader, entries.get("timeouts")),
    )


def _launch(reader: Reader, platform: str, tree: Tree) -> Launch:
    keys = _LAUNCH_KEYS[platform]
    entries = reader.mapping(tree, f"launch for {platform}", keys).entries
    target, serve, inject = (reader.text(entries.get(k), k) for k in (keys[0], "serve", "inject"))
    if not target and not serve:
        reader.error("missing-key", f"launch for {platform} needs a {keys[0]}", tree.span)
    elif platform == "web" and bool(serve) == bool(re.match("[A-Za-z][A-Za-z0-9+.-]*://", target)):
        message = "url must be relative to serve or, without serve, whole: https://..."
        reader.error("wrong-value", message, entries["url"].span)
    if inject and not serve:
        reader.error("missing-key", "inject needs a folder to serve", entries["inject"].span)
    options = reader.mapping(entries.get("options"), "options").entries
    texts = {name: reader.text(value, name) for name, value in options.items()}
    return Launch(target, serve or None, inject or None, texts)


def _timeouts(reader: Reader, tree: Tree | None) -> Timeouts:
    names = [field.name for field in fields(Timeouts)]
    seconds = {}
    for name, value in reader.mapping(tree, "timeouts", names).entries.items():
        match = re.fullmatch(r"([0-9]{1,6}(?:\.[0-9]+)?) ?(ms|s|m)", reader.text(value, name))
        if not match or not float(match[1]):
            reader.error("wrong-value", f"{name} must be a time such as 10s or 500ms", value.span)
        elif name in names:
            seconds[name] = float(match[1]) * _SECONDS[match[2]]
    return Timeouts(**seconds)


class _Loader:
    def __init__(self, reader: Reader, schema: Schema, screens: Collection[str]) -> None:
        self.reader, self.schema, self.screens = reader, schema, screens
        self.variables = schema.variables
        self.steps = StepReader(reader, self.variables)

    def fixed_steps(self, tree: Tree | None) -> tuple[Step, ...]:
        """Steps that serve no rule."""
        steps = self.steps.steps(tree)
        if tree and any(step.uses or step.until for step in steps):
            message = "only a screen's steps can use a variable's value, or until"
            self.reader.error("wrong-value", message, tree.span)
        return steps

    def popup(self, name: str, tree: Tree) -> Popup:
        reader = self.reader
        entries = reader.mapping(tree, f"the pop-up {name}", ("on", "dismiss", "screens")).entries
        self._require(entries, ("on", "dismiss"), f"the pop-up {name}", tree.span)
        return Popup(
            name,
            reader.selector(entries["on"]) if "on" in entries else _NOTHING,
            self.fixed_steps(entries.get("dismiss")),
            self._names(entries.get("screens"), "a screen", self.screens),
        )

    def screen(self, name: str, tree: Tree) -> Page:
        reader, predicates, actions = self.reader, self.schema.predicates, self.schema.actions
        entries = reader.mapping(tree, f"the screen {name}", _SCREEN_KEYS).entries
        self._require(entries, ("on",), f"the screen {name}", tree.span)
        on = reader.selector(entries["on"]) if "on" in entries else _NOTHING
        ways = reader.mapping(entries.get("moves"), "moves")
        for to, span in ways.key_spans.items():
            reader.choice(Scalar(to, span), "a move's screen", self.screens)
        moves = tuple(self._move(to, way) for to, way in ways.entries.items())
        shown = {*self._names(entries.get("shows"), "a predicate", predicates)}
        shown |= {move.row for move in moves if move.row}
        made = {*self._names(entries.get("actions"), "an action", actions)}
        made |= {move.action for move in moves if move.action}
        here = [each for each in actions.values() if each.name in made or on in each.on]
        shown |= {action.row for action in here if action.row}
        shows = tuple(p.name for p in predicates.values() if p.name in shown or on in p.on)
        setters = self._setters(entries.get("set"), shows)
        return Page(name, on, shows, tuple(action.name for action in here), setters, moves)

    def _move(self, to: str, tree: Tree) -> Move:
        if isinstance(tree, Scalar) and tree.text != "back":
            return Move(to, action=self.reader.choice(tree, "an action", self.schema.actions))
        first, *rest = self.reader.items(tree) or [tree]
        if not isinstance(first, Mapping) or "row" not in first.entries:
            return Move(to, self.steps.steps(tree))
        lists = [name for name, each in self.schema.predicates.items() if each.rows]
        row = self.reader.choice(first.entries["row"], "row, which names a list,", lists)
        entries = {key: value for key, value in first.entries.items() if key != "row"}
        step = self.steps.step(Mapping(entries, first.span, first.key_spans)) if entries else None
        return Move(to, (step or Step("tap"), *map(self.steps.step, rest)), row=row)

    def _setters(self, tree: Tree | None, shows: Collection[str]) -> dict[Slot, Setter]:
        setters = {}
        mapping = self.reader.mapping(tree, "set")
        for name, how in mapping.entries.items():
            span = mapping.key_spans[name]
            if name not in self.variables:
                message = f"there is no variable {name}{suggest(name, self.variables)}"
                self.reader.error("unknown-name", message, span)
                continue
            variable = self.variables[name]
            setter = self.steps.setter(how, variable)
            if isinstance(setter, Choose | Stepper) and variable.predicate not in shows:
                message = (
                    f"this setter watches {name}, so the screen must show {variable.predicate}"
                )
                self.reader.error("wrong-value", message, span)
            setters[variable.predicate, variable.name] = setter
        return setters

    def _names(self, tree: Tree | None, what: str, known: Collection[str]) -> tuple[str, ...]:
        return tuple(self.reader.choice(item, what, known) for item in self.reader.items(tree))

    def _require(
        self, entries: Collection[str], keys: tuple[str, ...], what: str, span: Span
    ) -> None:
        for key in keys:
            if key not in entries:
                self.reader.error("missing-key", f"{what} needs {key}", span)
