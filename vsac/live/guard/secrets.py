"""Keeping passwords and secret variables out of what is shown and stored."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from vsac.compiler.check import Checked
from vsac.compiler.check.model import Constant, Constraint, Given, walk
from vsac.compiler.check.secrets import Secrets as KnownSecrets
from vsac.compiler.check.secrets import secret_terms
from vsac.runtime.python.screen import Node, Screen
from vsac.runtime.python.selectors import find
from vsac.runtime.python.values import to_json
from vsac.runtime.python.verdicts import MASK

# What a password field shows.
DOTS = "\u2022\u25cf\u00b7*"


class Secrets:
    """The secrets that the rules name, and those met since."""

    def __init__(self, checked: Checked) -> None:
        self._checked = checked
        self._variables = [
            variable
            for predicate in checked.schema.predicates.values()
            for variable in predicate.variables.values()
        ]
        terms = [term for rule in checked.by_name.values() for term, _ in secret_terms(rule)]
        self.parameters = {term.name for term in walk(terms) if isinstance(term, Given)}
        # Every variable of which a value has been left out of the evidence.
        self.masked_variables = {each.qualified for each in self._variables if each.secret}
        self._known = KnownSecrets(checked, {})
        # A session adds to this too.
        self.texts = set(self._known.texts)

    def learn(self, value: object) -> None:
        if text := _spelling(value):
            self.texts.add(text)

    def mask(self, text: str) -> str:
        if self.texts != self._known.texts:
            self.texts -= {each for each in self.texts if not each.strip()}
            self._known = KnownSecrets(self._checked, {}, self.texts)
        return str(self._known.masked(text))

    def hidden(self, screen: Screen, parameters: Mapping[str, str]) -> list[Node]:
        """Password fields, and all that is in the elements that secret variables are read from.

        From now on, what they show is masked wherever else it appears.
        """
        holders = [node for node in screen.nodes if node.password]
        for variable in self._variables:
            if variable.secret and variable.read:
                holders += find(screen, variable.read.selector, parameters)
        hidden = [node for holder in holders for node in screen.subtree(holder)]
        for node in hidden:
            if node.text != node.hint:
                self.learn(node.text)
        return hidden

    def mask_screen(self, screen: Screen, parameters: Mapping[str, str]) -> Screen:
        """A copy in which a masked variable reads as unknown, never as some other value."""
        hidden = set(self.hidden(screen, parameters))
        if not hidden and not self.texts:
            return screen
        telling = {node for node in screen.nodes if self.tells(node)}
        for variable in self._variables:
            nodes = find(screen, variable.read.selector, parameters) if variable.read else []
            for node in nodes:
                if any(each in telling or each in hidden for each in screen.subtree(node)):
                    hidden.update(screen.subtree(node))
                    self.masked_variables.add(variable.qualified)

        def copy(node: Node) -> Node:
            texts = {
                name: self.mask(getattr(node, name))
                for name in ("text", "desc", "hint")
                if node in telling
            }
            # On the web and iOS, an element with no id of its own goes by its label.
            if node in telling and node.id in (node.text, node.desc):
                texts["id"] = self.mask(node.id)
            changes: dict[str, Any] = {**texts, "children": list(map(copy, node.children))}
            if node in hidden:
                changes.update(text=MASK, password=True, checked=None)
            return replace(node, **changes)

        return Screen(copy(screen.root), screen.platform)

    def mask_row(self, predicate: str, row: Mapping[str, object]) -> dict[str, object]:
        """Reported values, with null for those that are secret or hold a secret."""
        secret = {v.name for v in self._variables if v.secret and v.predicate == predicate}
        for name in secret & row.keys():
            self.learn(row[name])
        masked = {name for name in row if name in secret or self._holds(row[name])}
        self.masked_variables.update(f"{predicate}.{name}" for name in masked)
        return {name: None if name in masked else row[name] for name in row}

    def mask_state(self, state: Mapping[str, Any]) -> dict[str, Any]:
        """A monitor leaves out its secret variables, but a password may be in the wrong field."""

        def kept(values: Mapping[str, Any]) -> dict[str, Any]:
            return {name: value for name, value in values.items() if not self._holds(value)}

        lists = {
            name: {**each, "rows": list(map(kept, each["rows"]))}
            for name, each in state["lists"].items()
        }
        return {
            **state,
            "lists": lists,
            **{n: kept(state[n]) for n in ("values", "memory", "seen")},
        }

    def tells(self, node: Node) -> bool:
        return self._holds([node.text, node.desc, node.hint])

    def _holds(self, value: object) -> bool:
        if isinstance(value, list | tuple):
            return any(map(self._holds, value))
        return isinstance(value, str) and bool(value) and self.mask(value) != value


def for_naming(text: str, checked: Checked, given: Mapping[str, object]) -> str:
    """Text to take a hash of, from which a short password would otherwise be easy to find.

    An unfinished run is found by such hashes, so what this gives must never change.
    """
    terms = _constraining(checked)
    values = [term.value for term in terms if isinstance(term, Constant)]
    values += [given.get(term.name) for term in terms if isinstance(term, Given)]
    for secret in sorted(filter(None, map(_spelling, values)), key=len, reverse=True):
        exact = re.escape(secret)
        text = re.sub(rf"(?<!\w){exact}(?!\w)" if len(secret) < 4 else f"(?i){exact}", MASK, text)
    return text


def constraining_secrets(checked: Checked) -> set[str]:
    """The secret parameters, but for those that only an aggregate is compared with."""
    return {term.name for term in _constraining(checked) if isinstance(term, Given)}


def _constraining(checked: Checked) -> list[Any]:
    parts = [part for rule in checked.by_name.values() for part in rule.parts]
    return [*walk(p.value for p in parts if isinstance(p, Constraint) and p.variable.secret)]


def _spelling(value: object) -> str:
    """Empty for a value that gives nothing away."""
    text = "" if value is None or isinstance(value, bool) else str(to_json(value))
    return text if text.strip(f"{DOTS} ") else ""
