"""Finding lists, their rows, and the cells that the rows have in common."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from vsac.draft import elements
from vsac.draft.elements import classes, handle, own_id, short_id
from vsac.draft.naming import words
from vsac.draft.selecting import TAGS, Selecting, tag
from vsac.draft.setters import choices
from vsac.draft.verbs import verb
from vsac.runtime.python.declarations import Predicate, Read, Variable
from vsac.runtime.python.reading import find_rows
from vsac.runtime.python.screen import Node, Screen
from vsac.runtime.python.selectors import Selector, find
from vsac.runtime.python.text import clean

_LIST = re.compile(r"(Recycler|List|Grid|Collection)View$|TypeTable$|^(ul|ol|tbody|list|feed)$")

# A shrinker renames classes, but leaves ids.
_LIST_ID = re.compile("(?i)(recycler(_?view)?|list_?view)$")

_ROW_WORDS = (["item"], ["row"], ["card"])
_LIST_WORDS = (["list"], ["items"])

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
        repeats = _are_alike(screen, rows)
        named = repeats and any(
            short_id(each) if screen.platform != "web" else handle(row)
            for row in rows[:1]
            for each in screen.subtree(row)
        )
        # A form is no list, nor is a picker or a group of options. A cart has a field in each row.
        editable = [each for each in screen.subtree(node) if each.editable]
        fields = editable and not (
            repeats and len(editable) == len(rows) and len({(e.id, e.css) for e in editable}) == 1
        )
        if elements.is_dial(node) or (rows and all(choices(screen, row) for row in rows)):
            inside.update(screen.subtree(node))
            continue
        is_list = (
            _LIST.search(node.kind) or _LIST_ID.search(node.id) or (named and rows[0].children)
        )
        if is_list and not fields and not elements.is_summary(screen, node):
            found.append(node)
            inside.update(screen.subtree(node))
    return found


def _are_alike(screen: Screen, rows: list[Node]) -> bool:
    """Cards may differ in a badge, or in the ids of their buttons. A cart may hold just one."""
    shapes = [_shape(screen, row) for row in rows]
    if len(rows) < 2:
        named = [words(handle(each))[-1:] for row in rows for each in (row, screen.parents[row])]
        return (
            bool(rows) and len(shapes[0]) > 1 and named[0] in _ROW_WORDS and named[1] in _LIST_WORDS
        )
    common = frozenset.intersection(*shapes)
    one_sort = len({(handle(row), row.kind) for row in rows}) == 1 or bool(
        set.intersection(*(set(classes(row)) for row in rows))
    )
    return len(set(shapes)) == 1 or (one_sort and len(common) >= max(2, max(map(len, shapes)) / 2))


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
            said = elements.label(screen, node)
            if is_button and verb(said, handle(node) * (not said[1:]), True):
                selector = selecting.in_rows(screen, node, row, listing.rows)
                listing.buttons[selector] = _matches(listing, selector)
                claimed.update(n for s, each in listing.buttons[selector] for n in s.subtree(each))
            elif _is_cell(node) and (node.checked is not None or any(map(str.isalnum, said))):
                _add_cell(listing, selecting.candidates(screen, node, False, row), node, claimed)
    reads = {str(n): Variable("text", Read(each)) for n, each in enumerate(listing.cells)}
    screens = dict.fromkeys(screen for screen, _ in listing.rows)
    for selector in _row_selectors(listing):
        predicate = Predicate(reads, rows=selector)
        if [(s, row) for s in screens for row in find_rows(s, predicate, {})] == listing.rows:
            listing.selector = selector
            return bool(listing.cells)
    return False


def _matches(listing: Listing, selector: Selector) -> list[Row]:
    return [(s, node) for s, row in listing.rows for node in find(s, selector, scope=row)]


def _add_cell(
    listing: Listing, selectors: Iterable[Selector], node: Node, claimed: set[Node]
) -> None:
    """By the selector that most rows answer to, each with one element."""
    found = {each: _matches(listing, each) for each in selectors if not each.after}
    fitting = [
        each
        for each, matches in found.items()
        if any(match is node for _, match in matches) and claimed.isdisjoint(n for _, n in matches)
        if all(len(find(screen, each, scope=row)) <= 1 for screen, row in listing.rows)
    ]
    # One that goes by a tag or a place matches in any row, so it is the last resort.
    named = [each for each in fitting if each.index is None and each.css not in TAGS]
    if best := max(named or fitting, key=lambda each: len(found[each]), default=None):
        listing.cells[best] = found[best]
        claimed.update(match for _, match in found[best])


def _row_selectors(listing: Listing) -> Iterator[Selector]:
    row, within = listing.rows[0][1], listing.container
    if own_id(row):
        yield Selector(id=own_id(row))
    if short_id(row):
        yield Selector(id=short_id(row), within=within)
    for css in filter(None, [*classes(row), tag(row)]):
        yield Selector(css=css, within=within)
    yield from (Selector(within=within, has=cell) for cell in listing.cells if cell.index is None)
