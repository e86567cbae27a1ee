"""A screen as an agent is shown it: a compact tree, whose refs belong to one snapshot."""

import json
import re
from collections import Counter
from collections.abc import Collection, Mapping

from vsac.live.guard.replies import Refusal
from vsac.runtime.python.driver.device import area, box, control_of, holds
from vsac.runtime.python.screen import Node, Screen
from vsac.runtime.python.verdicts import MASK

MAX_TEXT = 300
MAX_GONE = 12

_REF = re.compile(r"@?e([0-9]{1,9})~s([0-9]{1,9})")
_POINT = re.compile(r"@?([0-9]{1,9}), ?([0-9]{1,9})(?:~s([0-9]{1,9}))?")


class View:
    def __init__(
        self,
        screen: Screen,
        number: int,
        triggers: Mapping[Node, str],
        hidden: Collection[Node] = (),
    ) -> None:
        """`triggers` names the irreversible action of each element that has one."""
        self.screen, self.number = screen, number
        self._triggers, self._hidden = triggers, set(hidden)
        self._depths = self._outline()
        self.elements = list(self._depths)
        self._lines = list(map(self.describe, self.elements))

    def ref(self, node: Node) -> str:
        return f"@e{self.elements.index(node) + 1}~s{self.number}"

    def resolve(self, ref: str, on: Screen | None = None) -> Node:
        """The element of a ref, or the one at `x,y` on this screen or on a later one."""
        element, point = _REF.fullmatch(ref.strip()), _POINT.fullmatch(ref.strip())
        match = element or point
        if match is None:
            raise Refusal(f"That is no ref. Copy one whole, such as @e1~s{self.number}.")
        if int(match.groups()[-1] or self.number) != self.number:
            raise Refusal(f"{match[0]} is stale. Use a ref of snapshot s{self.number}, or inspect.")
        if point:
            return _at(on or self.screen, int(point[1]), int(point[2]))
        if not 1 <= int(match[1]) <= len(self.elements):
            raise Refusal(f"Snapshot s{self.number} has no {match[0]}.")
        return self.elements[int(match[1]) - 1]

    def render(self, before: "View | None" = None) -> str:
        """The tree. After an action, `+` marks what is new, and `-` lists what is gone."""
        old = Counter(before._lines if before else self._lines)
        lines = []
        for number, (node, line) in enumerate(zip(self.elements, self._lines, strict=True), 1):
            old[line] -= 1
            mark = "+" if old[line] < 0 else " "
            lines.append(f"{mark} {'  ' * self._depths[node]}@e{number}~s{self.number} {line}")
        gone = list((+old).elements())
        if len(gone) > MAX_GONE:
            gone = [f"{len(gone)} elements"]
        return "\n".join([*lines, *(f"- {line}" for line in gone)])

    def describe(self, node: Node) -> str:
        hidden = node in self._hidden
        text = MASK if hidden and node.text not in ("", node.hint) else node.text
        flags = {
            "editable": node.editable,
            "tappable": node.clickable and not node.editable,
            "scrollable": node.scrollable,
            "checked": node.checked is True and not hidden,
            "unchecked": node.checked is False and not hidden,
            "selected": node.selected,
            "disabled": not node.enabled,
            f"irreversible: {self._triggers.get(node)}": node in self._triggers,
        }
        words = [
            _word(node.kind.rpartition(".")[2].removeprefix("XCUIElementType") or "view"),
            node.id and f"#{_word(node.id.split(':id/')[-1])}",
            (text or node.editable) and _quoted(text),
            node.desc not in ("", node.text) and f"label={_quoted(node.desc)}",
            node.hint and f"hint={_quoted(node.hint)}",
            any(flags.values()) and f"[{', '.join(name for name, on in flags.items() if on)}]",
        ]
        return " ".join(word for word in words if isinstance(word, str) and word)

    def _outline(self) -> dict[Node, int]:
        """The elements worth a line, with their depth. A wrapper counts only if it groups some."""
        screen, kept = self.screen, set()
        branches: dict[Node, int] = {}
        for node in reversed(screen.nodes):
            below = sum(branches[child] for child in node.children)
            says = node.text.strip() or node.desc or node.id or node.checked is not None
            acts = node.editable or node.clickable or node.scrollable or node in self._triggers
            if says or acts or below > 1 or _is_icon(node):
                kept.add(node)
            branches[node] = 1 if node in kept else below
        depths = {screen.root: 0}
        for node in screen.nodes:
            depths.update(dict.fromkeys(node.children, depths[node] + (node in kept)))
        return {node: depths[node] for node in screen.nodes if node in kept}


def counterpart(node: Node, old: Screen, new: Screen) -> Node | None:
    """The element at the same place in a later tree, if it is of the same kind and id."""
    found = new.root
    for step in reversed([node, *old.ancestors(node)][:-1]):
        place = old.parents[step].children.index(step)
        if place >= len(found.children):
            return None
        found = found.children[place]
    return found if (found.kind, found.id) == (node.kind, node.id) else None


def content(nodes: list[Node]) -> list[tuple[object, ...]]:
    """All that the elements say, without where they are or which has the focus."""
    return [
        (n.id, n.kind, n.text, n.desc, n.checked, n.selected, n.enabled, n.css, len(n.children))
        for n in nodes
    ]


def _is_icon(node: Node) -> bool:
    """A picture says nothing, and may take taps without saying so."""
    return not node.children and area(box(node)) > 0


def _at(screen: Screen, x: int, y: int) -> Node:
    # What comes later is drawn on top, but an empty layout lets a tap through.
    for node in reversed(screen.nodes):
        if holds(box(node), (x, y)) and (
            control_of(screen, node) or not node.children or node.text
        ):
            return node
    raise Refusal(f"There is no element at {x},{y}.")


def _quoted(text: str) -> str:
    """On one line, so that a page's text cannot pass for the guard's own."""
    quoted = json.dumps(text[:MAX_TEXT] + "\u2026" * (len(text) > MAX_TEXT), ensure_ascii=False)
    return "".join(c if c.isprintable() else json.dumps(c)[1:-1] for c in quoted)


def _word(text: str) -> str:
    return text if re.fullmatch(r"[\w.-]+", text) else _quoted(text)
