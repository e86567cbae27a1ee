"""A screen as a tree of elements, whichever tool it came from."""

from dataclasses import dataclass, field
from functools import cached_property


@dataclass(eq=False, slots=True)
class Node:
    id: str = ""
    # Its other ids: on the web, an element may have a name and a test id as well.
    ids: tuple[str, ...] = ()
    text: str = ""
    # What a person reads in it, where that is not its text: its value beside a caption on iOS, or
    # on the web all of its parts but those struck out.
    value: str = ""
    desc: str = ""
    hint: str = ""
    kind: str = ""
    editable: bool = False
    password: bool = False
    # None on an element that cannot be checked.
    checked: bool | None = None
    selected: bool = False
    enabled: bool = True
    focused: bool = False
    clickable: bool = False
    # True if scrolling could bring in elements that this tree lacks.
    scrollable: bool = False
    # Not in front: under a dialog or another page, or out of sight where no scroll reaches.
    behind: bool = False
    # Out of sight, and not merely covered.
    clipped: bool = False
    # All of its text is struck out.
    struck: bool = False
    # Why else what it shows may not be its value.
    doubt: str = ""
    # A spinner, or marked as still loading.
    busy: bool = False
    # Left, top, right, bottom.
    bounds: tuple[int, int, int, int] | None = None
    # Among siblings, one with a higher number is drawn over one with a lower.
    layer: int = 0
    # Those of the schema's CSS selectors that the element matches; a browser works them out.
    css: frozenset[str] = frozenset()
    # Those of its HTML attributes that the schema reads.
    attributes: dict[str, str] = field(default_factory=dict)
    children: list["Node"] = field(default_factory=list, repr=False)


@dataclass(eq=False)
class Screen:
    """Do not change the tree once the screen is in use: its indexes are built once."""

    root: Node
    # "android", "ios" or "web".
    platform: str = ""
    # What the page is still waiting for, if anything. Then it vouches for no value.
    busy: str = field(default="", kw_only=True)

    @cached_property
    def nodes(self) -> list[Node]:
        """Every element, in document order."""
        nodes, stack = [], [self.root]
        while stack:
            nodes.append(node := stack.pop())
            stack.extend(reversed(node.children))
        return nodes

    @cached_property
    def parents(self) -> dict[Node, Node]:
        return {child: node for node in self.nodes for child in node.children}

    @cached_property
    def extents(self) -> dict[Node, tuple[int, int]]:
        """The slice of `nodes` that each element and its descendants fill."""
        extents: dict[Node, tuple[int, int]] = {}
        for start in reversed(range(len(self.nodes))):
            node = self.nodes[start]
            extents[node] = (start, extents[node.children[-1]][1] if node.children else start + 1)
        return extents

    def subtree(self, node: Node) -> list[Node]:
        """The element, then its descendants."""
        return self.nodes[slice(*self.extents[node])]

    def ancestors(self, node: Node) -> list[Node]:
        """The element's parent first, the root last."""
        ancestors = []
        while node in self.parents:
            ancestors.append(node := self.parents[node])
        return ancestors
