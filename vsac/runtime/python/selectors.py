"""Finding elements on a screen."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise
from types import MappingProxyType

from .screen import Node, Screen
from .text import clean, normalise

NO_PARAMETERS: Mapping[str, str] = MappingProxyType({})


@dataclass(frozen=True)
class Parameter:
    """`$name` in a selector. Until it has a value, the selector matches nothing."""

    name: str


# A tuple matches any of its texts.
Wanted = str | tuple[str, ...] | Parameter | None


@dataclass(frozen=True)
class Selector:
    id: Wanted = None
    text: Wanted = None
    desc: Wanted = None
    css: str | None = None
    within: "Selector | None" = None
    has: "Selector | None" = None
    after: "Selector | None" = None
    index: int | None = None
    # If there are any, the one for the screen's platform stands in for this selector.
    platforms: tuple[tuple[str, "Selector"], ...] = ()

    def on(self, platform: str) -> "Selector | None":
        """The selector to use on a platform, if there is one."""
        return dict(self.platforms).get(platform) if self.platforms else self

    def parts(self) -> list["Selector"]:
        """This selector and every selector inside it."""
        inner = [self.within, self.has, self.after, *(each for _, each in self.platforms)]
        return [self, *(part for each in inner if each for part in each.parts())]


def find(
    screen: Screen,
    selector: Selector,
    parameters: Mapping[str, str] = NO_PARAMETERS,
    scope: Node | None = None,
) -> list[Node]:
    """The matches in document order, on the whole screen or in one element and its descendants."""
    if selector.platforms:
        chosen = selector.on(screen.platform)
        return find(screen, chosen, parameters, scope) if chosen else []
    everything = screen.subtree(scope) if scope else screen.nodes
    nodes = _by_attributes(everything, selector, parameters)
    if selector.within and nodes:
        inside: set[Node] = set()
        for container in find(screen, selector.within, parameters, scope):
            if container not in inside:
                inside.update(screen.subtree(container)[1:])
        nodes = [node for node in nodes if node in inside]
    if selector.has and nodes:
        holders = _holders(screen, find(screen, selector.has, parameters, scope))
        nodes = [node for node in nodes if node in holders]
    if selector.after and nodes:
        anchors = find(screen, selector.after, parameters, scope)
        following = {
            anchor
            if line_after(screen, anchor, selector.after, parameters)
            else _next_with_text(screen, anchor)
            for anchor in anchors
        }
        nodes = [node for node in nodes if node in following]
    return nodes if selector.index is None else nodes[selector.index : selector.index + 1]


def lines(text: str) -> list[str]:
    return [line for line in text.split("\n") if clean(line)]


def line_after(screen: Screen, node: Node, anchor: Selector, given: Mapping[str, str]) -> str:
    """In a merged label, the line after the one that the anchor names."""
    options = set(map(normalise, _options((anchor.on(screen.platform) or anchor).desc, given)))
    pairs = pairwise(lines(node.desc))
    return next((after for line, after in pairs if normalise(line) in options), "")


def _options(wanted: Wanted, given: Mapping[str, str]) -> set[str]:
    if isinstance(wanted, Parameter):
        wanted = given.get(wanted.name)
    return {wanted} if isinstance(wanted, str) else set(wanted or ())


def _by_attributes(nodes: list[Node], selector: Selector, given: Mapping[str, str]) -> list[Node]:
    if selector.id is not None:
        ids = _options(selector.id, given)
        nodes = [n for n in nodes if not ids.isdisjoint((n.id, n.id.split("/", 1)[-1], *n.ids))]
    if selector.text is not None:
        texts = set(map(normalise, _options(selector.text, given)))
        nodes = [node for node in nodes if normalise(node.text) in texts]
    if selector.desc is not None:
        labels = set(map(normalise, _options(selector.desc, given)))
        nodes = [
            n for n in nodes if not labels.isdisjoint(map(normalise, (n.desc, *lines(n.desc))))
        ]
    if selector.css is not None:
        nodes = [node for node in nodes if selector.css in node.css]
    return nodes


def _holders(screen: Screen, nodes: list[Node]) -> set[Node]:
    holders: set[Node] = set()
    for node in nodes:
        while node in screen.parents and (node := screen.parents[node]) not in holders:
            holders.add(node)
    return holders


def _next_with_text(screen: Screen, anchor: Node) -> Node | None:
    # An empty field counts, or the next label would be taken for its value. Flutter puts all of
    # its text in descriptions, so after an anchor without text those count too.
    for position in range(screen.extents[anchor][1], len(screen.nodes)):
        node = screen.nodes[position]
        if node.editable or normalise(node.text) or (not anchor.text and normalise(node.desc)):
            return node
    return None
