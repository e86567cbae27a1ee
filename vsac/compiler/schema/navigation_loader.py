"""Loading the launch, screens, pop-ups and time-outs of app.yaml."""

import re
from collections.abc import Collection

from vsac.compiler.schema import shapes
from vsac.compiler.schema.model import Schema
from vsac.compiler.schema.navigation_checks import useless_setters
from vsac.compiler.schema.navigation_steps import StepReader
from vsac.compiler.schema.reader import PLATFORMS, Reader
from vsac.compiler.schema.tree import Mapping, Scalar, Tree
from vsac.diagnostics import Span, suggest
from vsac.runtime.python.driver.navigation import (
    VALUE,
    Choose,
    DeepLink,
    Enter,
    Keypad,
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
from vsac.runtime.python.selectors import Parameter, Selector

_LAUNCHES = {"web": shapes.WebLaunch, "android": shapes.AndroidLaunch, "ios": shapes.IosLaunch}
_SECONDS = {"ms": 0.001, "s": 1.0, "m": 60.0}
_RESERVED = (VALUE, "today", "similar", "resume", "self", "super")
_NOTHING = Selector(id="")  # stands in after a complaint


def load_navigation(reader: Reader, root: Mapping, schema: Schema) -> Navigation:
    entries = root.entries
    screens = reader.mapping(entries.get("screens"), "screens").entries
    loader = _Loader(reader, schema, screens)
    launches = reader.mapping(entries.get("launch"), "launch", PLATFORMS).entries
    popups = reader.mapping(entries.get("popups"), "popups").entries
    links = reader.mapping(entries.get("links"), "links")
    navigation = Navigation(
        launch={
            name: _launch(reader, name, launches[name]) for name in PLATFORMS if name in launches
        },
        setup=loader.fixed_steps(entries.get("setup")),
        teardown=loader.fixed_steps(entries.get("teardown")),
        screens={name: loader.screen(name, tree) for name, tree in screens.items()},
        popups=tuple(loader.popup(name, tree) for name, tree in popups.items()),
        timeouts=_timeouts(reader, entries.get("timeouts")),
        links={
            name: loader.link(Scalar(name, links.key_spans[name]), tree)
            for name, tree in links.entries.items()
        },
        given=_given(reader, entries.get("given")),
        errors=reader.selectors(entries.get("errors")),
    )
    # After another mistake, a setter may only seem to be out of reach.
    for screen, slot, reason in () if reader.problems else useless_setters(schema, navigation):
        message = f"no run can use this setter of {'.'.join(slot)}: {reason}"
        reader.error("useless-setter", message, loader.setter_spans[screen, slot])
    return navigation


def _given(reader: Reader, tree: Tree | None) -> dict[str, str]:
    mapping = reader.mapping(tree, "given")
    texts = {name: reader.text(value, name) for name, value in mapping.entries.items()}
    for name, text in texts.items():
        if not re.fullmatch("[A-Za-z]([A-Za-z0-9_]*[A-Za-z0-9])?", name) or name in _RESERVED:
            reader.error(
                "bad-name", f"a parameter cannot be called {name}", mapping.key_spans[name]
            )
        elif not text.strip() and isinstance(mapping.entries[name], Scalar):
            reader.error("wrong-value", "a parameter cannot be empty", mapping.key_spans[name])
    return texts


def _launch(reader: Reader, platform: str, tree: Tree) -> Launch:
    keys = shapes.keys(_LAUNCHES[platform])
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
    return Launch(
        target, serve or None, inject or None, texts, reader.flag(entries.get("clear"), "clear")
    )


def _timeouts(reader: Reader, tree: Tree | None) -> Timeouts:
    names = shapes.keys(shapes.Timeouts)
    seconds = {}
    for name, value in reader.mapping(tree, "timeouts", names).entries.items():
        match = re.fullmatch(r"([0-9]{1,6}(?:\.[0-9]+)?) ?(ms|s|m)", reader.text(value, name))
        if not match or not float(match[1]):
            reader.error("wrong-value", f"{name} must be a time such as 10s or 500ms", value.span)
        elif name in names:
            seconds[name] = float(match[1]) * _SECONDS[match[2]]
    return Timeouts(**seconds)


def _takes_text(slot: Slot, setter: Setter) -> bool:
    if isinstance(setter, Enter):
        return {step.uses for step in setter.steps} - {None} == {slot}
    return isinstance(setter, Keypad)


class _Loader:
    def __init__(self, reader: Reader, schema: Schema, screens: Collection[str]) -> None:
        self.reader, self.schema, self.screens = reader, schema, screens
        self.variables = schema.variables
        self.steps = StepReader(reader, schema)
        self.setter_spans: dict[tuple[str, Slot], Span] = {}

    def fixed_steps(self, tree: Tree | None) -> tuple[Step, ...]:
        """Steps that serve no rule."""
        steps = self.steps.steps(tree)
        if tree and any(step.uses or step.until for step in steps):
            message = "only a screen's steps can use a variable's value, or until"
            self.reader.error("wrong-value", message, tree.span)
        return steps

    def link(self, name: Scalar, tree: Tree) -> DeepLink:
        reader = self.reader
        action = self.schema.actions.get(
            reader.choice(name, "a link's action", self.schema.actions)
        )
        if action and (action.row or not action.reversible):
            reader.error(
                "wrong-value", "a link's action must be reversible, with no row", name.span
            )
        entries = self.steps.entries(tree, f"the link {name.text}", shapes.Link)
        urls = dict.fromkeys(PLATFORMS, entries["open"]) if "open" in entries else {}
        if isinstance(entries.get("open"), Mapping):
            urls = dict(reader.mapping(entries["open"], "open", PLATFORMS).entries)
        links = tuple((platform, self._text(url, "a link")) for platform, url in urls.items())
        return DeepLink(reader.choice(entries.get("to"), "a link's screen", self.screens), links)

    def _text(self, tree: Tree, what: str) -> str | Parameter:
        text = self.reader.template(tree, what)
        if isinstance(text, Parameter) and (text.name == VALUE or "." in text.name):
            self.reader.error("wrong-value", f"{what} is text or a $parameter", tree.span)
        return text

    def popup(self, name: str, tree: Tree) -> Popup:
        reader = self.reader
        entries = self.steps.entries(tree, f"the pop-up {name}", shapes.Popup)
        return Popup(
            name,
            reader.selector(entries["on"]) if "on" in entries else _NOTHING,
            self.fixed_steps(entries.get("dismiss")),
            self._names(entries.get("screens"), "a screen", self.screens),
        )

    def screen(self, name: str, tree: Tree) -> Page:
        reader, predicates, actions = self.reader, self.schema.predicates, self.schema.actions
        entries = self.steps.entries(tree, f"the screen {name}", shapes.Screen)
        on = reader.selector(entries["on"]) if "on" in entries else _NOTHING
        ways = reader.mapping(entries.get("moves"), "moves")
        for to, span in ways.key_spans.items():
            reader.choice(Scalar(to, span), "a move's screen", self.screens)
        moves = tuple(self._move(to, way) for to, way in ways.entries.items())
        shown = {*self._names(entries.get("shows"), "a predicate", predicates)}
        shown |= {move.row for move in moves if move.row}
        before = self._actions(entries.get("actions"))
        made = {*before, *(move.action for move in moves if move.action)}
        took = self._took(entries["took"]) if "took" in entries else None
        shown |= {took[0]} if took else set()
        here = [each for each in actions.values() if each.name in made or on in each.on]
        shown |= {action.row for action in here if action.row}
        shows = tuple(p.name for p in predicates.values() if p.name in shown or on in p.on)
        setters = self._setters(name, entries.get("set"), shows)
        defaults = self._defaults(entries.get("defaults"), setters)
        names = tuple(action.name for action in here)
        before = {action: steps for action, steps in before.items() if steps}
        return Page(name, on, shows, names, setters, moves, before, defaults, took)

    def _actions(self, tree: Tree | None) -> dict[str, tuple[Step, ...]]:
        """A list of actions, or each with the steps that come before its trigger."""
        known = self.schema.actions
        if not isinstance(tree, Mapping):
            return dict.fromkeys(self._names(tree, "an action", known), ())
        return {
            self.reader.choice(Scalar(name, tree.key_spans[name]), "an action", known): (
                () if isinstance(steps, Scalar) and steps.is_null else self.fixed_steps(steps)
            )
            for name, steps in tree.entries.items()
        }

    def _took(self, tree: Tree) -> Slot | None:
        variable = self.variables.get(self.reader.choice(tree, "took", self.variables))
        if variable is None:
            return None
        if (
            variable.type != "duration"
            or variable.read
            or self.schema.predicates[variable.predicate].key
        ):
            message = "took needs a duration that has no read, and is in no list"
            self.reader.error("wrong-value", message, tree.span)
        return variable.predicate, variable.name

    def _defaults(
        self, tree: Tree | None, setters: dict[Slot, Setter]
    ) -> dict[Slot, str | Parameter]:
        mapping = self.reader.mapping(tree, "defaults")
        typed = {".".join(slot): slot for slot, each in setters.items() if _takes_text(slot, each)}
        for name, span in mapping.key_spans.items():
            if name not in typed:
                message = f"a default needs a setter on this screen that enters {name} as $value"
                self.reader.error("wrong-value", message + suggest(name, typed), span)
        texts = {name: self._text(text, "a default") for name, text in mapping.entries.items()}
        return {slot: texts[name] for name, slot in typed.items() if name in texts}

    def _move(self, to: str, tree: Tree) -> Move:
        if isinstance(tree, Scalar) and tree.text != "back":
            return Move(to, action=self.reader.choice(tree, "an action", self.schema.actions))
        row, steps = self.steps.in_row(tree, self.schema.predicates)
        return Move(to, steps, row=row)

    def _setters(
        self, screen: str, tree: Tree | None, shows: Collection[str]
    ) -> dict[Slot, Setter]:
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
            slides = isinstance(setter, Enter) and any(s.gesture == "slide" for s in setter.steps)
            watches = slides or isinstance(setter, Choose | Stepper)
            if watches and variable.predicate not in shows:
                message = (
                    f"this setter watches {name}, so the screen must show {variable.predicate}"
                )
                self.reader.error("wrong-value", message, span)
            setters[variable.predicate, variable.name] = setter
            self.setter_spans[screen, (variable.predicate, variable.name)] = span
        return setters

    def _names(self, tree: Tree | None, what: str, known: Collection[str]) -> tuple[str, ...]:
        return tuple(self.reader.choice(item, what, known) for item in self.reader.items(tree))
