"""Keeping passwords and secret variables out of what is shown and stored."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from vsac.compiler.check import Checked
from vsac.compiler.check.model import Constant, Constraint, Given, walk
from vsac.compiler.check.secrets import Secrets as KnownSecrets
from vsac.compiler.check.secrets import secret_terms
from vsac.compiler.syntax.printer import literal
from vsac.runtime.python.driver import masking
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
        # A session adds to these too.
        self.known = masking.Secrets(KnownSecrets(checked, {}).texts)

    def learn(self, value: object) -> None:
        if text := _spelling(value):
            # A message quotes it with escapes.
            self.known.update([text, literal(text)[1:-1]])

    def mask(self, text: str) -> str:
        return self.known.masked(text)

    def holders(self, screen: Screen, parameters: Mapping[str, str]) -> list[Node]:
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

    def hidden(self, screen: Screen, parameters: Mapping[str, str]) -> dict[Node, Node]:
        """What an agent is shown of the elements that tell a secret.

        A short secret stays where it is echoed, or the first digit of a PIN would hide every 1.
        """
        holders = self.holders(screen, parameters)
        long = masking.Secrets(each for each in self.known.texts if len(each) >= masking.LONG)
        return _stand_ins(long, screen, holders)

    def mask_screen(self, screen: Screen, parameters: Mapping[str, str]) -> Screen:
        """A copy in which a masked variable reads as unknown, never as some other value."""
        hidden = set(self.holders(screen, parameters))
        masked = _stand_ins(self.known, screen, hidden)
        if not masked:
            return screen
        for variable in self._variables:
            nodes = find(screen, variable.read.selector, parameters) if variable.read else []
            for node in nodes:
                if any(each in masked for each in screen.subtree(node)):
                    hidden.update(screen.subtree(node))
                    self.masked_variables.add(variable.qualified)

        def copy(node: Node) -> Node:
            twin = replace(masked.get(node, node), children=list(map(copy, node.children)))
            return replace(twin, text=MASK, password=True, checked=None) if node in hidden else twin

        return Screen(copy(screen.root), screen.platform, busy=self.mask(screen.busy))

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
            # The folder names the task, and by no digest that a secret is part of.
            **{key: value for key, value in state.items() if key != "task"},
            "lists": lists,
            **{n: kept(state[n]) for n in ("values", "memory", "seen")},
        }

    def _holds(self, value: object) -> bool:
        if isinstance(value, list | tuple):
            return any(map(self._holds, value))
        return isinstance(value, str) and bool(value) and self.mask(value) != value


def _stand_ins(known: masking.Secrets, screen: Screen, holders: Iterable[Node]) -> dict[Node, Node]:
    whole = {*holders, *known.pieces(screen)}
    # An element's value has its children's texts too.
    around = {each for node in whole for each in (node, *screen.ancestors(node)) if each.value}

    def stand_in(node: Node) -> Node:
        def mask(text: str) -> str:
            spells = node in whole and text == (node.text or node.desc * (not node.editable))
            return MASK if spells and text not in ("", node.hint) else known.masked(text)

        # On the web and iOS, an element also goes by its label.
        ids = [
            mask(each) if each in (node.text, node.desc) else each for each in (node.id, *node.ids)
        ]
        return replace(
            node,
            id=ids[0],
            ids=tuple(ids[1:]),
            text=mask(node.text),
            value=MASK if node in around else mask(node.value),
            desc=mask(node.desc),
            hint=mask(node.hint),
            attributes={name: mask(value) for name, value in node.attributes.items()},
            checked=None if node in whole else node.checked,
        )

    return {node: stand_in(node) for node in whole.union(around, known.echoes(screen))}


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


def _constraining(checked: Checked) -> list[Any]:
    parts = [part for rule in checked.by_name.values() for part in rule.parts]
    return [*walk(p.value for p in parts if isinstance(p, Constraint) and p.variable.secret)]


def _spelling(value: object) -> str:
    """Empty for a value that gives nothing away."""
    text = "" if value is None or isinstance(value, bool) else str(to_json(value))
    return text if text.strip(f"{DOTS} ") else ""
