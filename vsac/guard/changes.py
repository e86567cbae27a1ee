"""Whether the screen is still the one that the agent chose its gesture on."""

from collections.abc import Collection, Mapping

from vsac.check import Checked
from vsac.check.model import Match
from vsac.guard.replies import Refusal
from vsac.guard.view import content, counterpart
from vsac.runtime.python.reading import sight
from vsac.runtime.python.screen import Node, Screen
from vsac.runtime.python.selectors import find
from vsac.session.session import Session


class Changes:
    def __init__(self, session: Session, checked: Checked) -> None:
        self._parameters: Mapping[str, str] = session.parameters
        self._predicates = checked.schema.predicates
        self._watched = session.profile.watched
        parts = [part for rule in checked.by_name.values() for part in rule.parts]
        names = {part.predicate for part in parts if isinstance(part, Match)}
        self._guarded = sorted(names | {name.partition(".")[0] for name in self._watched})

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

    def unvouched(
        self, old: Screen | None, new: Screen, touched: Collection[str] = ()
    ) -> list[str]:
        """Guarded variables that are missing from their page, and not merely scrolled away.

        `old` is the screen before, unless there has been a scroll since.
        """
        names = []
        for name in self._guarded:
            predicate = self._predicates[name]
            if predicate.key or (seen := sight(new, predicate, self._parameters)).where != "page":
                continue
            for variable, read in predicate.reads.items():
                qualified = f"{name}.{variable}"
                # A browser's tree has what is out of view too.
                if not seen.readings[variable] and (
                    new.platform == "web"
                    or qualified in touched
                    or (old and find(old, read.selector, self._parameters))
                ):
                    names.append(qualified)
        return names

    def _identity(self, node: Node, screen: Screen) -> object:
        """Every Delete button looks alike, so its control and its row are part of what it is."""
        rows = [
            row
            for predicate in self._predicates.values()
            if predicate.rows
            for row in find(screen, predicate.rows, self._parameters)
        ]
        lineage = [node, *screen.ancestors(node)]
        control = next((each for each in lineage if each.clickable), None)
        around = [each for each in lineage if each is control or each in rows]
        if not node.scrollable:
            around.append(node)
        return [content(screen.subtree(each)) for each in around]

    def _values(self, screen: Screen) -> dict[str, object]:
        values: dict[str, object] = {}
        for name in self._guarded:
            predicate = self._predicates[name]
            seen = sight(screen, predicate, self._parameters)
            values[name] = (seen.where, seen.rows)
            for variable in predicate.reads:
                if f"{name}.{variable}" in self._watched or predicate.key:
                    values[f"{name}.{variable}"] = seen.readings.get(variable)
        return values
