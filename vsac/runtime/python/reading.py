"""What a screen shows of a predicate, before any of it is parsed or remembered."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from .amounts import joined, whole_amount
from .declarations import Predicate, Read, Variable
from .screen import Node, Screen
from .selectors import Selector, find, line_after, lines
from .text import Text, clean, normalise
from .values import is_placeholder

# A pattern is not tried on longer text, which bounds how long it can backtrack.
MAX_PATTERN_TEXT = 500

# A phone shows the letter that was typed last for a moment.
_MASKED = re.compile("[\u2022\u25cf\u00b7*]+|[\u2022\u25cf]+.")

_OUT_OF_SIGHT = "it is out of sight"
_COVERED = "it is behind a dialog or another page; if it holds there, list that screen under keep"
# A control that brings in more rows, by its normalised text.
MORE_TEXT = re.compile(
    "[^a-z0-9]*((show|load|see|view|display) ([0-9]+ )?(more|all|older|earlier).{0,30}"
    "|(and )?[+]? ?[0-9]+ more.{0,20}|more( items| results)?|next page|older( [a-z]+)?"
    "|mehr (anzeigen|laden)|(voir|afficher|charger) plus.{0,20}"
    "|weitere.{0,20}(anzeigen|laden)|alle anzeigen|tout (voir|afficher)|visa fler"
    "|(ver|mostrar|carregar) (mais|todos?|tudo).{0,20}|(toon|laad) meer|meer (laden|tonen)"
    "|(mostra|carica|vedi) (altr.|di più|tutt.).{0,20}|pokaż więcej"
    "|показать (ещё|еще|больше|все).{0,20}|もっと(見る|表示)|さらに(表示|読み込む)"
    "|(加载|查看|显示|載入|顯示)更多|더 ?보기|[+] ?[0-9]+ (items?|others?)"
    "|(show|load|see|view) (the )?(next|other|remaining|rest|full|everything).{0,30}"
    "|and [0-9]+ others?"
    "|(ver|mostrar|cargar) m\xe1s.{0,20})[^a-z0-9]*"
)
_UNFINISHED = re.compile("loading|retry|try again|[0-9] of [0-9]|^next$")


@dataclass(frozen=True)
class Doubt:
    """What an element gives that a person would not take for the value, and why."""

    text: str | bool | list[str] | None
    cause: str


# What one element gives: its text, its checked state, the members of a set, or nothing readable.
Raw = str | bool | list[str] | Doubt | None
# For each variable, what each matching element gave. An empty list means that none matched.
Readings = Mapping[str, Sequence[Raw]]


@dataclass(frozen=True)
class Sighting:
    where: Literal["page", "keep", "away"]
    readings: Readings = field(default_factory=dict)
    rows: Sequence[Readings] = ()
    # Whether rows may lie beyond those that are shown.
    scrolls: bool = False
    # Whether the rows are seen to be all that there are.
    whole: bool = False
    busy: str = ""


def sight(screen: Screen, predicate: Predicate, parameters: Mapping[str, str]) -> Sighting:
    def shows(selectors: Sequence[Selector]) -> bool:
        return any(find(screen, selector, parameters) for selector in selectors)

    marks = (
        (predicate.rows, *predicate.empty)
        if predicate.rows
        else [r.selector for r in predicate.reads.values()]
    )
    if not shows(predicate.on or marks):
        return Sighting("keep" if shows(predicate.keep) else "away", busy=screen.busy)
    if screen.busy:
        return Sighting("page", busy=screen.busy)
    if not predicate.rows:
        return Sighting("page", read_all(screen, predicate, parameters))
    rows = find_rows(screen, predicate, parameters)
    around = {node for row in rows for node in screen.ancestors(row)} or screen.nodes
    scrolls = any(node.scrollable for node in around)
    return Sighting(
        "page",
        rows=[read_all(screen, predicate, parameters, row) for row in rows],
        scrolls=scrolls,
        whole=not scrolls and _ends_there(screen, rows),
    )


def _ends_there(screen: Screen, rows: list[Node]) -> bool:
    """Nothing on a phone says that more may come. A web page can add rows with no such sign."""
    if screen.platform == "web" or not rows or rows[0] is screen.root:
        return False
    inside = {node for row in rows for node in screen.subtree(row)}
    last = screen.extents[rows[-1]][1]
    holder = next(n for n in screen.ancestors(rows[0]) if screen.extents[n][1] >= last)
    footer = screen.nodes[last : screen.extents[holder][1]]
    texts = [normalise(n.text or n.desc) for n in screen.nodes if n not in inside]
    return not (
        any(node.text or node.desc or node.clickable for node in footer)
        or any(node.busy for node in screen.nodes)
        or any(MORE_TEXT.fullmatch(text) or _UNFINISHED.search(text) for text in texts)
    )


def find_rows(screen: Screen, predicate: Predicate, parameters: Mapping[str, str]) -> list[Node]:
    """The matches of `rows`, less the wrappers inside a row and the containers round several."""
    rows = find(screen, predicate.rows, parameters) if predicate.rows else []
    matched = set(rows)
    outer = {row: [a for a in screen.ancestors(row) if a in matched] for row in rows}
    if not any(outer.values()):
        return rows
    selectors = [read.selector for read in predicate.reads.values()]
    cells = {row: [set(find(screen, each, parameters, row)) for each in selectors] for row in rows}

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
    screen: Screen, predicate: Predicate, parameters: Mapping[str, str], row: Node | None = None
) -> Readings:
    # On a screen that `keep` names, the app's word is that what lies behind still holds.
    kept = predicate.keep_always or any(find(screen, each, parameters) for each in predicate.keep)

    def doubt(node: Node, variable: Variable) -> str:
        # A task that is done is struck out, and is still that task.
        if node.struck and not (row and variable.type == "text"):
            return "it is struck out"
        parts = [node, *_parts(screen, node)]
        if cause := max(each.doubt for each in parts):
            return cause
        if any(each.clipped for each in parts):
            return _OUT_OF_SIGHT
        return _COVERED if not kept and any(each.behind for each in parts) else ""

    readings = {}
    for name, read in predicate.reads.items():
        variable, nodes = (predicate.variables[name], find(screen, read.selector, parameters, row))
        if variable.type != "set":
            nodes = [node for node in nodes if not (node.behind or node.struck)] or nodes
        found = _read(screen, variable, read, nodes, parameters)
        cause = max((doubt(node, variable) for node in nodes), default="")
        readings[name] = [
            Doubt(None if cause == _OUT_OF_SIGHT else raw, cause) if cause else raw for raw in found
        ]
    return readings


def _read(
    screen: Screen, variable: Variable, read: Read, nodes: list[Node], parameters: Mapping[str, str]
) -> list[str | bool | list[str] | None]:
    def text(node: Node) -> str | None:
        return _value_in(screen, node, variable, read, _source(screen, node, read, parameters))

    if variable.type == "set" and nodes and all(node.checked is not None for node in nodes):
        labels = [text(node) for node in nodes if node.checked]
        return [None if None in labels else [label or "" for label in labels]]
    if read.source in ("checked", "selected", "enabled", "focused"):
        return [getattr(node, read.source) for node in nodes]
    if variable.type == "boolean" and not variable.words and not read.source:
        return [node.checked for node in nodes]
    return list(map(text, nodes))


def _source(screen: Screen, node: Node, read: Read, parameters: Mapping[str, str]) -> str | None:
    selector = read.selector.on(screen.platform) or read.selector
    if selector.after and (line := line_after(screen, node, selector.after, parameters)):
        return line
    if read.source.startswith("@"):
        return node.attributes.get(read.source[1:])
    if read.source == "text":
        return node.value or node.text
    return str(getattr(node, read.source)) if read.source else shown_text(screen, node)


def _value_in(
    screen: Screen, node: Node, variable: Variable, read: Read, text: str | None
) -> str | None:
    if text is None:
        return None
    # A container shows what its field shows, and that may be a hint or a mask.
    fields = screen.subtree(node) if not read.source and not node.text else [node]
    # A browser never gives a placeholder as text.
    hints = [clean(each.hint) for each in fields if each.hint and screen.platform != "web"]
    hinted = read.source in ("", "text") and clean(text) in hints
    if hinted or is_placeholder(variable, text):
        return "" if variable.type == "text" else None
    if any(each.password for each in fields) and _MASKED.fullmatch(text):
        return None
    if read.line:
        text = "".join(lines(text)[read.line - 1 : read.line]) or None
    if read.pattern:
        return extract(read.pattern, text or "")
    if not text or read.line or read.source:
        return text
    if any(each.editable for each in fields):
        return Text(clean(text))
    if variable.type == "number":
        whole = whole_amount(screen, node, clean(text))
        return text if whole == clean(text) else whole
    return text


def _parts(screen: Screen, node: Node) -> list[Node]:
    """The outermost elements with text in this one, less any that are struck out."""
    parts, (at, end) = [], screen.extents[node]
    while at < end:
        each = screen.nodes[at]
        dropped = each.struck and not node.struck
        whole = clean(each.value or each.text) or (each is node and node.editable)
        parts += [each] if whole and not dropped else []
        at = screen.extents[each][1] if whole or dropped else at + 1
    return parts


def shown_text(screen: Screen, node: Node) -> str:
    """An element's own text; failing that its descendants', its label, or theirs."""
    if parts := _parts(screen, node):
        return joined(parts)
    return node.desc or "\n".join(each.desc for each in screen.subtree(node) if each.desc)


def extract(pattern: str, text: str) -> str | None:
    """The pattern's first group, if every match gives the same and none stops at an ellipsis."""
    text = clean(text)
    if len(text) > MAX_PATTERN_TEXT:
        return None
    found = {
        None if text.startswith(("\u2026", ".."), match.end()) else match[1]
        for match in re.finditer(pattern, text)
        if match[0]
    }
    return found.pop() if len(found) == 1 else None
