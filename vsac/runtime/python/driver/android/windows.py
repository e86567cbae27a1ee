"""A dump as a stack of windows, and where on it a finger would reach an element."""

import re
from collections.abc import Iterator, Sequence
from xml.etree import ElementTree

from ...hierarchy import ScreenError, parse_screen
from ...screen import Node, Screen
from ..device import Box, Point, area, box, holds

_SYSTEM = "com.android.systemui"
# Every keyboard has this view, whoever made it.
_KEYBOARD = ".//*[@resource-id='android:id/inputArea']"
_LIST = re.compile("RecyclerView|ListView|GridView")
_SPREAD = (0.5, 0.3, 0.7, 0.1, 0.9)


class Windows:
    """`screen` holds the windows of apps. The keyboard and the system's bars only cover them."""

    def __init__(self, dump: str) -> None:
        try:
            root = ElementTree.fromstring(dump)
        except ElementTree.ParseError as error:
            raise ScreenError(f"bad XML: {error}" if dump else "it is empty") from None
        if not len(root):
            raise ScreenError("it has no windows")
        # They come in no order. A smaller one is taken to be in front, as a menu is.
        every = sorted(root, key=lambda each: (-area(_edges(each)), _edges(each)))
        keyboards = [each for each in every if _is_keyboard(each)]
        bars = [each for each in every if each.get("package") == _SYSTEM]
        root[:] = [each for each in every if each not in keyboards + bars] or bars
        self.keyboards = list(map(_edges, keyboards))
        self._overlays = [_edges(each) for each in keyboards + bars if each not in list(root)]
        self._xml = ElementTree.tostring(root, "unicode")
        self.screen: Screen = parse_screen(self._xml)
        # Android leaves out what a keyboard hides, so there may be more to see.
        self.screen.root.scrollable = bool(keyboards)
        orders = (int(each.get("drawing-order", 0)) for each in root.iter())
        self._order = dict(zip(self.screen.nodes, orders, strict=True))

    def window(self, node: Node) -> Node:
        return self._path(node)[:2][-1]

    def is_open(self, node: Node, point: Point) -> bool:
        """Whether no other window lies over the element at that point."""
        own = self.window(node)
        others = [box(each) for each in self.screen.root.children if each is not own]
        in_front = [each for each in others if each == box(own) or not _encloses(each, box(own))]
        return not any(holds(each, point) for each in self._overlays + in_front)

    def takes_touch(self, node: Node, point: Point) -> bool:
        """Whether a touch there goes to the element, or to something in it."""
        related = {*self._path(node), *self.screen.subtree(node)}
        return self.is_open(node, point) and all(
            self._is_behind(each, node)
            for each in self.controls_at(self.window(node), point)
            if each not in related
        )

    def controls_at(self, node: Node, point: Point) -> list[Node]:
        """Those in the element that would take a touch there."""
        inside = self.screen.subtree(node)
        return [n for n in inside if (n.clickable or n.scrollable) and holds(box(n), point)]

    def is_under_keyboard(self, node: Node) -> bool:
        return any(holds(each, point) for each in self.keyboards for point in _points(box(node)))

    def spot(self, node: Node) -> Point | None:
        """Where a press reaches the element, and no other control."""
        lineage, inside = set(self._path(node)), set(self.screen.subtree(node))
        controls = [
            each
            for each in self.screen.subtree(self.window(node))
            if each.clickable and each not in lineage
        ]
        spots = {
            point: [each for each in controls if holds(box(each), point)]
            for point in _points(box(node))
            if self.is_open(node, point)
        }
        middle = next(_points(box(node)), None)

        def is_harmless(rival: Node, point: Point) -> bool:
            # A wrapper is pressed through what it holds, but only where the session expects.
            return point == middle if rival in inside else self._is_behind(rival, node)

        clear = [point for point, rivals in spots.items() if not rivals]
        fair = [p for p, rivals in spots.items() if all(is_harmless(each, p) for each in rivals)]
        return next(iter(clear + fair), None)

    def twin(self, node: Node, earlier: "Windows", moved: bool = False) -> Node | None:
        """The one element here that is as `node` was there, in a row that is as it was too."""
        found = [
            each
            for each in self.screen.nodes
            if _face(each) == _face(node)
            if moved or each.bounds == node.bounds
            if self._identity(each) == earlier._identity(node)
        ]
        return found[0] if len(found) == 1 else None

    def looks(self, node: Node | None = None) -> list[object]:
        """Equal for two dumps just if nothing in the element, or the screen, differs or moved."""
        nodes = self.screen.subtree(node or self.screen.root)
        return [self.keyboards, *((_face(each), each.bounds) for each in nodes)]

    def has(self, earlier: "Windows", nodes: Sequence[Node], whole: bool) -> bool:
        """Whether these elements of an earlier dump, or the whole of it, are just the same."""
        if whole:
            return self._xml == earlier._xml
        here = {(_face(each), each.selected, each.bounds) for each in self.screen.nodes}
        return all((_face(each), each.selected, each.bounds) in here for each in nodes)

    def still_shows(self, earlier: "Windows") -> bool:
        """Whether every value that was there is here, in the same order."""
        here = map(_face, self.screen.nodes)
        values = (n for n in earlier.screen.nodes if n.text or n.desc or n.checked is not None)
        return all(_face(node) in here for node in values)

    def _identity(self, node: Node) -> list[object]:
        path = self._path(node)
        rows = [each for each in path[1:] if _LIST.search(self.screen.parents[each].kind)]
        content = self.screen.subtree(rows[-1] if rows else node)
        return [*((each.id, each.kind) for each in path), *map(_face, content)]

    def _path(self, node: Node) -> list[Node]:
        return [*reversed(self.screen.ancestors(node)), node]

    def _is_behind(self, one: Node, other: Node) -> bool:
        pairs = zip(self._path(one), self._path(other), strict=False)
        first, second = (
            (self._order[each], self.screen.extents[each])
            for each in next(pair for pair in pairs if pair[0] is not pair[1])
        )
        return first < second


def _face(node: Node) -> object:
    return node.id, node.kind, node.text, node.desc, node.checked, node.enabled


def _points(edges: Box) -> Iterator[Point]:
    """The middle first."""
    left, top, right, bottom = edges
    for down in _SPREAD if area(edges) else ():
        for across in _SPREAD:
            yield int(left + (right - left) * across), int(top + (bottom - top) * down)


def _encloses(outer: Box, inner: Box) -> bool:
    return holds(outer, inner[:2]) and holds(outer, (inner[2] - 1, inner[3] - 1))


def _edges(window: ElementTree.Element) -> Box:
    edges = [int(number) for number in re.findall("-?[0-9]+", window.get("bounds", ""))]
    return (edges[0], edges[1], edges[2], edges[3]) if len(edges) == 4 else (0, 0, 0, 0)


def _is_keyboard(window: ElementTree.Element) -> bool:
    return ".inputmethod." in window.get("package", "") or window.find(_KEYBOARD) is not None
