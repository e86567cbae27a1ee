"""What a schema reads on one screen, and why a variable is unknown there."""

import difflib
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

from vsac.compiler.lower.app import lower_app
from vsac.compiler.schema import Action, Schema
from vsac.draft import elements
from vsac.draft.printer import flow
from vsac.runtime.python.declarations import Read, Variable
from vsac.runtime.python.reading import Doubt, Raw, find_rows, read_all, shown_text, sight
from vsac.runtime.python.screen import Node, Screen
from vsac.runtime.python.selectors import Parameter, Selector, find
from vsac.runtime.python.state import State
from vsac.runtime.python.text import clean, is_cut, normalise
from vsac.runtime.python.updates import agree, why_unknown
from vsac.runtime.python.values import parse_value, to_json
from vsac.runtime.python.verdicts import MASK


@dataclass
class Reading:
    type: str
    # What each matching element shows.
    raw: list[Raw] = field(default_factory=list)
    value: Any = None
    # Why there is no value: a word for programs, and a phrase for people.
    unknown: str | None = None
    why: str | None = None


@dataclass
class Shown:
    """A predicate. `where` is page, keep or away."""

    where: str
    why: str | None = None
    variables: dict[str, Reading] = field(default_factory=dict)
    rows: list[dict[str, Reading]] | None = None


@dataclass
class Trigger:
    gesture: str
    selector: str
    matches: int
    enabled: bool


@dataclass
class Inspection:
    screens: list[str]
    popups: list[str]
    predicates: dict[str, Shown]
    # The triggers that are there. An action whose `on` does not match has none.
    actions: dict[str, list[Trigger]]


class Inspector:
    def __init__(
        self, schema: Schema, screen: Screen, given: Mapping[str, str], today: date
    ) -> None:
        self.schema, self.screen, self.given = schema, screen, given
        self.state = State(lower_app(schema), today)
        self.hidden = {
            inner
            for variable in self.state.app.variables.values()
            if variable.secret and variable.read
            for node in self._find(variable.read.selector)
            for inner in screen.subtree(node)
        } | {node for node in screen.nodes if node.password}
        texts = [node.text for node in self.hidden if not elements.is_prompt(node)]
        self.secrets = elements.Typed([*texts, *elements.secret_texts([screen])])

    def inspect(self) -> Inspection:
        navigation = self.schema.navigation
        return Inspection(
            [name for name, page in navigation.screens.items() if self._find(page.on)],
            [popup.name for popup in navigation.popups if self._find(popup.on)],
            {name: self._predicate(name) for name in self.schema.predicates},
            {name: self._triggers(action) for name, action in self.schema.actions.items()},
        )

    def _find(self, selector: Selector, scope: Node | None = None) -> list[Node]:
        return find(self.screen, selector, self.given, scope)

    def _triggers(self, action: Action) -> list[Trigger]:
        if action.on and not any(map(self._find, action.on)):
            return []
        return [
            Trigger(each.gesture, flow(each.selector), len(nodes), any(n.enabled for n in nodes))
            for each in action.triggers
            if (nodes := self._find(each.selector))
        ]

    def _predicate(self, name: str) -> Shown:
        predicate = self.state.app.predicates[name]
        where = sight(self.screen, predicate, self.given).where
        declared = [
            each for each in predicate.variables if each != "position" or not predicate.rows
        ]
        if where != "page":
            marks = predicate.on or ([predicate.rows] if predicate.rows else [])
            marks = marks or [read.selector for read in predicate.reads.values()]
            if not marks:
                code, why = "no-read", "it has no `read`, so the app or the caller reports it"
            elif where == "keep" or predicate.keep_always:
                code, why = "kept", "not its page, but what was read there is kept"
            else:
                code, why = "not-its-page", f"not its page: {self._no_match(marks[0], None)}"
            return Shown(
                where,
                why,
                {
                    each: Reading(predicate.variables[each].type, unknown=code, why=why)
                    for each in declared
                },
            )

        def values(row: Node | None) -> dict[str, Reading]:
            found = read_all(self.screen, predicate, self.given, row)
            return {
                each: self._variable(f"{name}.{each}", found.get(each, ()), row)
                for each in declared
            }

        if not predicate.rows:
            return Shown(where, variables=values(None))
        rows = list(map(values, find_rows(self.screen, predicate, self.given)))
        return Shown(where, None if rows else self._no_match(predicate.rows, None), rows=rows)

    def _variable(self, name: str, found: Sequence[Raw], row: Node | None) -> Reading:
        variable = self.state.app.variables[name]
        if not variable.read:
            return Reading(
                variable.type,
                unknown="no-read",
                why="it has no `read`, so the app or the caller reports it",
            )
        nodes = self._find(variable.read.selector, row)
        if not nodes:
            return Reading(
                variable.type, unknown="no-match", why=self._no_match(variable.read.selector, row)
            )
        shown = [self._shown(variable, variable.read, node) for node in nodes]
        secret = any(
            each in self.hidden or self.secrets.within(f"{each.text} {each.value} {each.desc}")
            for node in nodes
            for each in self.screen.subtree(node)
        )
        reading = Reading(variable.type, [MASK for _ in shown] if secret else shown)
        value = agree(self.state, name, found)
        if value is not None:
            return replace(reading, value=MASK if secret and value != "" else to_json(value))
        if isinstance(found[0], Doubt):
            return replace(reading, unknown="hidden", why=found[0].cause)
        locale, today = self.state.app.locale, self.state.today
        if len({parse_value(variable, raw, locale, today, True) for raw in found}) > 1:
            return replace(
                reading, unknown="disagree", why=f"{len(nodes)} elements match, and disagree"
            )
        reading.unknown, reading.why = self._unreadable(name, variable, nodes[0], found[0])
        _, given, advice = why_unknown(self.state, name, found).partition("; in app.yaml, ")
        reading.why += f"; {advice}" * bool(given and not secret)
        return reading

    def _shown(self, variable: Variable, read: Read, node: Node) -> Raw:
        if read.source.startswith("@"):
            return node.attributes.get(read.source[1:])
        if read.source:
            shown: Raw = getattr(node, read.source)
            return shown
        if variable.type == "boolean" and not variable.words and node.checked is not None:
            return node.checked
        return clean(shown_text(self.screen, node))

    def _unreadable(self, name: str, variable: Variable, node: Node, raw: Raw) -> tuple[str, str]:
        assert variable.read
        text = normalise(shown_text(self.screen, node))
        if variable.type == "boolean" and not variable.words and not variable.read.source:
            return "unreadable", "the element cannot be checked; give the variable `words`"
        if text and text in map(normalise, (node.hint, *variable.placeholders)):
            return "hint", "it shows its hint or placeholder"
        if not text and not raw:
            return "hint" if node.hint else "empty", "it is empty"
        if raw is None and node.password:
            return "masked", "the app masks it"
        if raw is None:
            return "pattern", "the pattern does not find one value in it"
        if isinstance(raw, str) and is_cut(raw):
            return "unreadable", "it is cut short"
        if variable.type == "boolean":
            return "unreadable", "it is none of the variable's `words`"
        if variable.values:
            return "unreadable", "it is none of the variable's `values`"
        predicate, own = name.split(".")
        currency = self.schema.predicates[predicate].variables[own].currency
        what = f"an amount of {currency}" if currency else f"a {variable.type}"
        where = f"in {self.schema.locale}" if self.schema.locale else "with no `locale`"
        return "unreadable", f"it does not read as {what} {where}"

    def _no_match(self, selector: Selector, scope: Node | None) -> str:
        chosen = selector.on(self.screen.platform)
        if chosen is None:
            return f"it has no selector for {self.screen.platform}"
        for part in chosen.parts():
            for each in (part.id, part.text, part.desc):
                if isinstance(each, Parameter) and each.name not in self.given:
                    return f"its selector needs --given {each.name}=…"
        nearest = ", ".join(self._nearest(chosen, scope))
        return f"nothing matches {flow(chosen)}{f'; nearest: {nearest}' if nearest else ''}"

    def _nearest(self, selector: Selector, scope: Node | None) -> list[str]:
        """The parts of the selector that do match, or else the names that it may misspell."""
        nodes = self.screen.subtree(scope or self.screen.root)
        nearest = []
        for key in ("id", "text", "desc", "css"):
            wanted = getattr(selector, key)
            if wanted is None or isinstance(wanted, Parameter):
                continue
            if count := len(self._find(Selector(**{key: wanted}), scope)):
                nearest.append(f"{flow({key: wanted})} alone has {count}")
                continue
            seen = {
                each.lower(): each
                for node in nodes
                for each in _attributes(node, key)
                if each and not self.secrets.within(each)
            }
            first = (wanted if isinstance(wanted, str) else wanted[0]).split(":id/")[-1]
            close = difflib.get_close_matches(first.lower(), seen, n=3, cutoff=0.7)
            nearest += [flow({key: seen[each]}) for each in close]
        return nearest


def _attributes(node: Node, key: str) -> list[str]:
    if key == "css":
        return sorted(node.css)
    return [node.id.split("/", 1)[-1] if key == "id" else clean(getattr(node, key))]


def render(inspection: Inspection) -> str:
    lines = [f"Screen: {', '.join(inspection.screens) or 'none that the schema lists'}"]
    lines += [f"Pop-up: {name}" for name in inspection.popups]
    for name, shown in sorted(inspection.predicates.items(), key=lambda p: p[1].where != "page"):
        if shown.where != "page":
            lines.append(f"{name}: {shown.why}")
        elif shown.rows is None:
            lines += [f"{name}:", *_table(shown.variables)]
        elif not shown.rows:
            lines.append(f"{name}: no rows: {shown.why}")
        for position, row in enumerate(shown.rows or (), 1):
            lines += [f"{name}, row {position}:", *_table(row)]
    for name, triggers in inspection.actions.items():
        there = [
            f"{each.gesture} {each.selector}"
            + f", {each.matches} matches" * (each.matches > 1)
            + ", disabled" * (not each.enabled)
            for each in triggers
        ]
        lines.append(f"Action {name}: {'; '.join(there) or 'not here'}")
    return "\n".join(lines)


def _table(readings: Mapping[str, Reading]) -> list[str]:
    width, lines = max(map(len, readings), default=0), []
    for name, each in readings.items():
        raw = ", ".join(_quoted(text) for text in each.raw[:4])
        if each.unknown:
            result = f"unknown: {each.why}{f' ({raw})' if raw else ''}"
        elif each.raw == [each.value]:
            result = each.value if each.type not in ("text", "boolean") else raw
        else:
            value = each.value if isinstance(each.value, str) else _quoted(each.value)
            result = f"{value}  (from {raw})"
        lines.append(f"  {name:{width}}  {result.lstrip()}")
    return ["".join(char if char.isprintable() else " " for char in line) for line in lines]


def _quoted(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
