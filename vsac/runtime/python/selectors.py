"""Finding elements on a screen."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType

from .screen import Node, Screen
from .text import normalise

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
        inner = [
            self.within,
            self.has,
            self.after,
            *(each for _, each in self.platforms),
        ]
        return [self, *(part for each in inner if each for part in each.parts())]


def find(
    screen: Screen,
    selector: Selector,
    parameters: Mapping[str, str] = NO_PARAMETERS,
    scope: Node | None = None,
) -> list[Node]:
    """The matches in document order, on the whole screen or in one element and its descendants."""
    chosen = selector.on(screen.platform)
    if chosen is None:
        return []
    everything = screen.subtree(scope) if scope else screen.nodes
    nodes = _by_attributes(everything, chosen, parameters)
    if nodes and chosen.within:
        inside: set[Node] = set()
        for container in find(screen, chosen.within, parameters, scope):
            if container not in inside:
                inside.update(screen.subtree(container)[1:])
        nodes = [node for node in nodes if node in inside]
    if nodes and chosen.has:
        holders = _holders(screen, find(screen, chosen.has, parameters, scope))
        nodes = [node for node in nodes if node in holders]
    if nodes and chosen.after:
        anchors = find(screen, chosen.after, parameters, scope)
        following = {_next_with_text(screen, anchor) for anchor in anchors}
        nodes = [node for node in nodes if node in following]
    return nodes if chosen.index is None else nodes[chosen.index : chosen.index + 1]


def _by_attributes(
    nodes: list[Node], selector: Selector, given: Mapping[str, str]
) -> list[Node]:
    for attribute in ("id", "text", "desc"):
        wanted = getattr(selector, attribute)
        if wanted is None:
            continue
        if isinstance(wanted, Parameter):
            if wanted.name not in given:
                return []
            wanted = given[wanted.name]
        options = {wanted} if isinstance(wanted, str) else set(wanted)
        if attribute == "id":
            nodes = [
                n for n in nodes if n.id in options or n.id.split("/", 1)[-1] in options
            ]
        else:
            options = set(map(normalise, options))
            nodes = [
                node for node in nodes if normalise(getattr(node, attribute)) in options
            ]
    return (
        nodes
        if selector.css is None
        else [node for node in nodes if selector.css in node.css]
    )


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
        if (
            node.editable
            or normalise(node.text)
            or (not anchor.text and normalise(node.desc))
        ):
            return node
    return None
