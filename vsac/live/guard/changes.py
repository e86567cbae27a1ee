"""Whether the screen is still the one that the agent chose its gesture on."""

from collections.abc import Mapping
from functools import lru_cache

from vsac.compiler.check import Checked
from vsac.compiler.check.model import Match
from vsac.compiler.schema import Schema
from vsac.live.guard.replies import Refusal
from vsac.live.guard.view import content, counterpart
from vsac.runtime.python.driver.device import control_of
from vsac.runtime.python.driver.session import Session
from vsac.runtime.python.reading import sight
from vsac.runtime.python.screen import Node, Screen
from vsac.runtime.python.selectors import Parameter, find


class Changes:
    def __init__(self, session: Session, checked: Checked) -> None:
        self._session = session
        self._parameters: Mapping[str, str] = session.parameters
        self._predicates = checked.schema.predicates
        self._watched = session.profile.watched
        parts = [part for rule in checked.by_name.values() for part in rule.parts]
        names = {part.predicate for part in parts if isinstance(part, Match)}
        self._guarded = sorted(names | {name.partition(".")[0] for name in self._watched})
        # A step looks at the screen before it and the one after, several times each.
        self._sight = lru_cache(2 * len(self._guarded))(
            lambda screen, name: sight(screen, self._predicates[name], self._parameters)
        )
        self._selects_digits = _selects_digits(checked.schema, self._parameters)

    def same_element(self, node: Node, old: Screen, new: Screen) -> Node:
        found = counterpart(node, old, new)
        if found is None or self._identity(node, old) != self._identity(found, new):
            raise Refusal("The ref is stale: its element has changed, so nothing was done.")
        return found

    def require_same_values(self, old: Screen, new: Screen) -> None:
        before, after = self._values(old), self._values(new)
        if changed := [name for name in before if before[name] != after[name]]:
            raise Refusal(
                f"The ref is stale: {', '.join(changed)} changed since you looked, "
                "so nothing was done."
            )

    def steady_elements(self, screen: Screen, target: Node | None) -> list[Node]:
        """Those in which even a digit bears on what an ordinary gesture means."""
        if self._selects_digits:
            return screen.nodes
        around = self._around(target, screen) if target else []
        return [
            *self._session.guarded_elements(),
            *(n for top in around for n in screen.subtree(top)),
        ]

    def _identity(self, node: Node, screen: Screen) -> object:
        return [content(screen.subtree(each)) for each in self._around(node, screen)]

    def _around(self, node: Node, screen: Screen) -> list[Node]:
        """Every Delete button looks alike, so its control and its row are part of what it is."""
        rows = [
            row
            for predicate in self._predicates.values()
            if predicate.rows
            for row in find(screen, predicate.rows, self._parameters)
        ]
        lineage = [node, *screen.ancestors(node)]
        control = control_of(screen, node)
        around = [each for each in lineage if each is control or each in rows]
        return around if node.scrollable else [*around, node]

    def _values(self, screen: Screen) -> dict[str, object]:
        values: dict[str, object] = {}
        for name in self._guarded:
            predicate = self._predicates[name]
            seen = self._sight(screen, name)
            values[name] = (seen.where, seen.rows)
            for variable in predicate.reads:
                if f"{name}.{variable}" in self._watched or predicate.key:
                    values[f"{name}.{variable}"] = seen.readings.get(variable)
        return values


def _selects_digits(schema: Schema, parameters: Mapping[str, str]) -> bool:
    """Whether a digit in some text could decide which page or action this is."""
    tops = [top for each in schema.predicates.values() for top in each.selectors]
    tops += [top for each in schema.actions.values() for top in each.selectors]
    wanted = [part.text for top in tops for part in top.parts() if part.text]
    texts = [parameters.get(w.name, "") if isinstance(w, Parameter) else "".join(w) for w in wanted]
    return any(map(str.isdigit, "".join(texts)))
