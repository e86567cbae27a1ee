"""What a screen shows of a predicate, before any of it is parsed or remembered."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from .declarations import Predicate, Read, Variable
from .screen import Node, Screen
from .selectors import Selector, find
from .text import clean, normalise

# A pattern is not tried on longer text, which bounds how long it can backtrack.
MAX_PATTERN_TEXT = 500

# A phone shows the letter that was typed last for a moment.
_MASKED = re.compile("[\u2022\u25cf\u00b7*]+|[\u2022\u25cf]+.")

# What one element gives: its text, its checked state, the members of a set, or nothing readable.
Raw = str | bool | list[str] | None
# For each variable, what each matching element gave. An empty list means that none matched.
Readings = Mapping[str, Sequence[Raw]]


@dataclass(frozen=True)
class Sighting:
    where: Literal["page", "keep", "away"]
    readings: Readings = field(default_factory=dict)
    rows: Sequence[Readings] = ()
    # Whether rows may lie beyond those that are shown.
    scrolls: bool = False


def sight(
    screen: Screen, predicate: Predicate, parameters: Mapping[str, str]
) -> Sighting:
    def shows(selectors: Sequence[Selector]) -> bool:
        return any(find(screen, selector, parameters) for selector in selectors)

    marks = (
        (predicate.rows,)
        if predicate.rows
        else [r.selector for r in predicate.reads.values()]
    )
    if not shows(predicate.on or marks):
        return Sighting("keep" if shows(predicate.keep) else "away")
    if not predicate.rows:
        return Sighting("page", read_all(screen, predicate, parameters))
    rows = find_rows(screen, predicate, parameters)
    around = {node for row in rows for node in screen.ancestors(row)} or screen.nodes
    return Sighting(
        "page",
        rows=[read_all(screen, predicate, parameters, row) for row in rows],
        scrolls=any(node.scrollable for node in around),
    )


def find_rows(
    screen: Screen, predicate: Predicate, parameters: Mapping[str, str]
) -> list[Node]:
    """The matches of `rows`, less the wrappers inside a row and the containers round several."""
    rows = find(screen, predicate.rows, parameters) if predicate.rows else []
    matched = set(rows)
    outer = {row: [a for a in screen.ancestors(row) if a in matched] for row in rows}
    if not any(outer.values()):
        return rows
    selectors = [read.selector for read in predicate.reads.values()]
    cells = {
        row: [set(find(screen, each, parameters, row)) for each in selectors]
        for row in rows
    }

    def wraps(row: Node) -> bool:
        pairs = zip(cells[row], cells[outer[row][0]], strict=True)
        return all(not own or own == around for own, around in pairs)

    rows = [row for row in rows if not (outer[row] and wraps(row))]
    own_cells = {row: set().union(*cells[row]) for row in rows}
    containers = set()
    for row in rows:
        for container in outer[row]:
            containers.add(container)
            own_cells.get(container, set()).difference_update(*cells[row])
    return [row for row in rows if row not in containers or own_cells[row]]


def read_all(
    screen: Screen,
    predicate: Predicate,
    parameters: Mapping[str, str],
    row: Node | None = None,
) -> Readings:
    return {
        name: _read(
            screen,
            predicate.variables[name],
            read,
            find(screen, read.selector, parameters, row),
        )
        for name, read in predicate.reads.items()
    }


def _read(
    screen: Screen, variable: Variable, read: Read, nodes: list[Node]
) -> list[Raw]:
    if (
        variable.type == "set"
        and nodes
        and all(node.checked is not None for node in nodes)
    ):
        labels = [_text(screen, node, variable, read) for node in nodes if node.checked]
        return [None if None in labels else [label or "" for label in labels]]
    if read.source in ("checked", "selected", "enabled", "focused"):
        return [getattr(node, read.source) for node in nodes]
    if variable.type == "boolean" and not variable.words and not read.source:
        return [node.checked for node in nodes]
    return [_text(screen, node, variable, read) for node in nodes]


def _text(screen: Screen, node: Node, variable: Variable, read: Read) -> str | None:
    text: str = getattr(node, read.source) if read.source else shown_text(screen, node)
    # A container shows what its field shows, and that may be a hint or a mask.
    fields = screen.subtree(node) if not read.source and not node.text else [node]
    hints = [clean(each.hint) for each in fields if each.hint]
    hinted = read.source in ("", "text") and clean(text) in hints
    if hinted or normalise(text) in map(normalise, variable.placeholders):
        return "" if variable.type == "text" else None
    if any(each.password for each in fields) and _MASKED.fullmatch(text):
        return None
    return extract(read.pattern, text) if read.pattern else text


def shown_text(screen: Screen, node: Node) -> str:
    """An element's own text; failing that its descendants', or its description."""
    if node.editable or normalise(node.text):
        return node.text
    inner = [each.text for each in screen.subtree(node) if normalise(each.text)]
    return " ".join(inner) or node.desc


def extract(pattern: str, text: str) -> str | None:
    """The pattern's first group, if every match gives the same."""
    text = clean(text)
    if len(text) > MAX_PATTERN_TEXT:
        return None
    found = {match[1] for match in re.finditer(pattern, text) if match[0]}
    return found.pop() if len(found) == 1 else None
