"""Finding lists, their rows, and the cells that the rows have in common."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from vsac.draft import elements
from vsac.draft.elements import classes, handle, own_id, short_id
from vsac.draft.selecting import Selecting, tag
from vsac.draft.verbs import verb
from vsac.runtime.python.declarations import Predicate, Read, Variable
from vsac.runtime.python.reading import find_rows
from vsac.runtime.python.screen import Node, Screen
from vsac.runtime.python.selectors import Selector, find
from vsac.runtime.python.text import clean

_LIST = re.compile(r"(Recycler|List|Grid|Collection)View$|TypeTable$|^(ul|ol|tbody|list|feed)$")

# A shrinker renames classes, but leaves ids.
_LIST_ID = re.compile("(?i)(recycler(_?view)?|list_?view)$")

Row = tuple[Screen, Node]


@dataclass(eq=False)
class Listing:
    container: Selector
    rows: list[Row] = field(default_factory=list)
    selector: Selector = field(default_factory=Selector)
    # For each selector inside a row, what it matches in the rows that have it.
    cells: dict[Selector, list[Row]] = field(default_factory=dict)
    buttons: dict[Selector, list[Row]] = field(default_factory=dict)


def containers(screen: Screen) -> list[Node]:
    """Those that are lists by their kind, or because their children repeat. No list in a list."""
    found: list[Node] = []
    inside: set[Node] = set()
    for node in screen.nodes:
        if node in inside or not node.children or elements.is_drop_down(node):
            continue
        rows = _rows(screen, node)
        repeats = len(rows) > 1 and len({_shape(screen, row) for row in rows}) == 1
        named = repeats and any(
            short_id(each) if screen.platform != "web" else handle(row)
            for row in rows[:1]
            for each in screen.subtree(row)
        )
        fields = {each.id for each in screen.subtree(node) if each.editable}
        is_list = (
            _LIST.search(node.kind) or _LIST_ID.search(node.id) or (named and rows[0].children)
        )
        if is_list and not fields and not elements.is_summary(screen, node):
            found.append(node)
            inside.update(screen.subtree(node))
    return found


def _shape(screen: Screen, row: Node) -> frozenset[str]:
    return frozenset(handle(each) or each.kind for each in screen.subtree(row) if _is_cell(each))


def _is_cell(node: Node) -> bool:
    return bool(clean(node.text)) or node.checked is not None


def _rows(screen: Screen, container: Node) -> list[Node]:
    """The children of the commonest sort, which leaves out headers and footers."""
    shapes = {row: shape for row in container.children if (shape := _shape(screen, row))}
    sorts = [[row for row in shapes if shapes[row] & shape] for shape in set(shapes.values())]
    return max(
        sorts,
        key=lambda rows: (sum(len(shapes[row]) for row in rows), screen.extents[rows[0]]),
        default=[],
    )


def find_lists(screens: Sequence[Screen], selecting: Selecting) -> list[Listing]:
    listings: dict[tuple[Selector, int], Listing] = {}
    shapes: dict[Selector, list[set[str]]] = {}
    for screen in screens:
        for box in containers(screen):
            rows = _rows(screen, box)
            selector = selecting.one(screen, box, ()) or _holder(screen, box)
            if not rows or not selector or elements.in_tabs(screen, box):
                continue
            if _is_menu(screen, box) or _is_furniture(screen, box):
                continue
            # One id, such as `list`, may hold a different list on each page.
            shape = set().union(*(_shape(screen, row) for row in rows))
            known = shapes.setdefault(selector, [])
            sort = next((n for n, each in enumerate(known) if each & shape), len(known))
            known[sort:] = known[sort:] or [shape]
            listing = listings.setdefault((selector, sort), Listing(selector))
            listing.rows += [(screen, row) for row in rows]
    return [each for each in listings.values() if _complete(each, selecting)]


def _holder(screen: Screen, box: Node) -> Selector | None:
    return next((Selector(id=own_id(n)) for n in screen.ancestors(box) if own_id(n)), None)


def _is_menu(screen: Screen, box: Node) -> bool:
    """Commands, each with an id of its own, or Android's overflow menu."""
    names = [sorted(_shape(screen, row)) for row in box.children if _shape(screen, row)]
    distinct = len(names) > 2 and len({tuple(each) for each in names}) == len(names)
    alone = all(box in screen.ancestors(node) for node in screen.nodes if node.text)
    return all(len(each) == 1 for each in names) and (distinct or (alone and names[0] == ["title"]))


def furniture(screen: Screen) -> set[Node]:
    """The elements that repeat as a list's do, but show no data."""
    boxes = (box for box in containers(screen) if _is_furniture(screen, box))
    return {node for box in boxes for node in screen.subtree(box)}


def _is_furniture(screen: Screen, box: Node) -> bool:
    """The days of a month, or a bar of one-word commands."""
    texts = [[node.text for node in screen.subtree(row) if node.text] for row in box.children]
    firsts = {each[0] for each in texts if each}
    if firsts >= {str(day) for day in range(1, 29)}:
        return True
    is_bare = all(len(" ".join(each).split()) <= 1 for each in texts)
    return is_bare and sum(bool(verb(each, "", True)) for each in firsts) > max(1, len(firsts) / 2)


def _complete(listing: Listing, selecting: Selecting) -> bool:
    """Fill in the selectors. False if there are none that read the rows as they were seen."""
    claimed: set[Node] = set()
    for screen, row in listing.rows:
        for node in screen.subtree(row):
            is_button = node is not row and elements.is_button(screen, node)
            if node in claimed or not (is_button or _is_cell(node)):
                continue
            for selector in selecting.candidates(screen, node, is_button, row):
                found = [(s, find(s, selector, scope=r)) for s, r in listing.rows]
                if (screen, [node]) in found and all(len(nodes) <= 1 for _, nodes in found):
                    matches = [(s, nodes[0]) for s, nodes in found if nodes]
                    if selector.after or (selector.text and len(matches) < len(found)):
                        continue
                    claimed.update(each for _, each in matches)
                    if is_button:
                        listing.buttons[selector] = matches
                    said = elements.label(screen, node)
                    is_command = is_button and (verb(said, "", True) or not said[1:])
                    is_picture = not any(char.isalnum() for char in said) and node.checked is None
                    if _is_cell(node) and not (selector.text or is_command or is_picture):
                        listing.cells[selector] = matches
                    break
    reads = {str(n): Variable("text", Read(each)) for n, each in enumerate(listing.cells)}
    screens = dict.fromkeys(screen for screen, _ in listing.rows)
    for selector in _row_selectors(listing):
        predicate = Predicate(reads, rows=selector)
        if [(s, row) for s in screens for row in find_rows(s, predicate, {})] == listing.rows:
            listing.selector = selector
            return bool(listing.cells)
    return False


def _row_selectors(listing: Listing) -> Iterator[Selector]:
    row, within = listing.rows[0][1], listing.container
    if own_id(row):
        yield Selector(id=own_id(row))
    if short_id(row):
        yield Selector(id=short_id(row), within=within)
    for css in filter(None, [*classes(row), tag(row)]):
        yield Selector(css=css, within=within)
    yield from (Selector(within=within, has=cell) for cell in listing.cells if cell.index is None)
