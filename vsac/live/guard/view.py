"""A screen as an agent is shown it: a compact tree, whose refs belong to one snapshot."""

import json
import re
from collections import Counter
from collections.abc import Mapping
from difflib import SequenceMatcher
from functools import cache

from vsac.live.guard.replies import Refusal
from vsac.runtime.python.driver.device import area, box, control_of, holds
from vsac.runtime.python.screen import Node, Screen

MAX_TEXT = 300
MAX_GONE = 12
MIN_CONTEXT = 12

_REF = re.compile(r"@?e([0-9]{1,9})~s([0-9]{1,9})")
_POINT = re.compile(r"@?([0-9]{1,9}), ?([0-9]{1,9})(?:~s([0-9]{1,9}))?")


class View:
    def __init__(
        self,
        screen: Screen,
        number: int,
        marks: Mapping[Node, str],
        masked: Mapping[Node, Node] | None = None,
    ) -> None:
        """`masked` has what to show in place of each element that tells a secret."""
        self.screen, self.number = screen, number
        self._marks, self._masked = marks, masked or {}
        self._depths = self._outline()
        self._lines = {node: self.describe(node) for node in self._depths}
        self._numbers = {node: number for number, node in enumerate(self._depths, 1)}
        self._last = len(self._numbers)
        self._new: set[Node] = set()
        self._gone: list[str] = []

    def follow(self, before: "View") -> None:
        """An element that is as it was keeps its number, so that only changes need be told."""
        kept = self._unchanged(before)
        self._new, self._last = self._depths.keys() - kept, before._last
        for node in self._depths:
            self._last += node in self._new
            self._numbers[node] = before._numbers[kept[node]] if node in kept else self._last
        stayed = set(kept.values())
        gone = (node for node in before._depths if node not in stayed)
        self._gone = [f"- @e{before._numbers[node]} {before._lines[node]}" for node in gone]

    def ref(self, node: Node) -> str:
        return f"@e{self._numbers[node]}~s{self.number}"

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
        for node, number in self._numbers.items():
            if number == int(match[1]):
                return node
        raise Refusal(f"Snapshot s{self.number} has no {match[0]}.")

    def tree(self) -> str:
        """After a gesture, `+` marks what is new, and `-` lists what is gone."""
        gone = self._gone if len(self._gone) <= MAX_GONE else [f"- {len(self._gone)} elements"]
        return "\n".join([*map(self._line, self._depths), *gone])

    def changes(self) -> str:
        """What is new, under its parents, and what is gone; or the tree, if that is shorter."""
        told = self._new.union(*map(self.screen.ancestors, self._new))
        lines = [self._line(node) for node in self._depths if node in told]
        rest = f"The rest is as it was. Its refs now end in ~s{self.number}."
        return min("\n".join([*lines, *self._gone, rest]), self.tree(), key=len)

    def describe(self, node: Node, flagged: bool = True) -> str:
        mark, node = self._marks.get(node), self._masked.get(node, node)
        flags = {
            "editable": node.editable,
            "tappable": node.clickable and not node.editable,
            "scrollable": node.scrollable,
            "checked": node.checked is True,
            "unchecked": node.checked is False,
            "selected": node.selected,
            "disabled": not node.enabled,
            "covered": node.behind,
            "struck out": node.struck,
            mark or "": bool(mark),
        }
        words = [
            _word(node.kind.rpartition(".")[2].removeprefix("XCUIElementType") or "view"),
            node.id and f"#{_word(node.id.split(':id/')[-1])}",
            (node.text or node.editable) and quoted(node.text),
            # A wrapper's value is its children's texts over again.
            (node.text or not node.children) and node.value and f"reads={quoted(node.value)}",
            node.desc not in ("", node.text) and f"label={quoted(node.desc)}",
            node.hint and f"hint={quoted(node.hint)}",
            flagged
            and any(flags.values())
            and f"[{', '.join(name for name, on in flags.items() if on)}]",
        ]
        return " ".join(word for word in words if isinstance(word, str) and word)

    def named(self, node: Node) -> str:
        """For a person, who has no tree: the element, and the nearest words around it."""
        named = self.describe(node, flagged=False)
        for around in (node, *self.screen.ancestors(node)):
            parts = self.screen.subtree(around)
            words = " ".join(text for each in parts if (text := self._masked.get(each, each).text))
            if len(words) > len(node.text) + MIN_CONTEXT:
                return f"{named}, in {quoted(words)}"
        return named

    def tells_secret(self, node: Node | None) -> bool:
        return node in self._masked

    def _line(self, node: Node) -> str:
        sign = "+" if node in self._new else " "
        return f"{sign} {'  ' * self._depths[node]}{self.ref(node)} {self._lines[node]}"

    def _unchanged(self, before: "View") -> dict[Node, Node]:
        """Leaves are matched in order, and a group goes with what is in it."""
        counts = Counter(self._lines.values()) | Counter(before._lines.values())
        twins = {line for line, count in counts.items() if count > 1}
        old, new = before._leaves(twins), self._leaves(twins)
        matcher = SequenceMatcher(None, [*old.values()], [*new.values()], autojunk=False)
        olds, news, kept = list(old), list(new), dict[Node, Node]()
        for start, to, size in matcher.get_matching_blocks():
            kept.update(zip(news[to : to + size], olds[start : start + size], strict=True))
        taken: set[Node] = set()
        for node in filter(kept.__contains__, reversed(self._depths)):
            group, was = self._group(node), before._group(kept[node])
            is_free = group not in kept and was not in taken
            if group and was and is_free and self._lines[group] == before._lines[was]:
                kept[group] = was
                taken.add(was)
        return kept

    def _group(self, node: Node) -> Node | None:
        return next((each for each in self.screen.ancestors(node) if each in self._depths), None)

    def _leaves(self, twins: set[str]) -> dict[Node, object]:
        """Every Delete button looks alike, so there the nearest other words are part of it."""
        screen, groups = self.screen, set(map(self._group, self._depths))

        @cache
        def words(node: Node) -> int:
            return hash(tuple(each.text for each in screen.subtree(node) if each.text))

        def around(node: Node) -> int:
            return next((w for w in map(words, screen.ancestors(node)) if w != words(node)), 0)

        return {
            node: (line, self._depths[node], line in twins and around(node))
            for node, line in self._lines.items()
            if node not in groups
        }

    def _outline(self) -> dict[Node, int]:
        """The elements worth a line, with their depth. A wrapper counts only if it groups some."""
        screen, kept = self.screen, set()
        branches: dict[Node, int] = {}
        for node in reversed(screen.nodes):
            below = sum(branches[child] for child in node.children)
            says = node.text.strip() or node.desc or node.id or node.checked is not None
            acts = node.editable or node.clickable or node.scrollable or node in self._marks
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
        (
            (n.id, n.ids, n.kind, n.css, n.attributes, len(n.children)),
            (n.text, n.value, n.desc, n.checked, n.selected, n.enabled, n.struck),
        )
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


def quoted(text: str) -> str:
    """On one line, so that a page's text cannot pass for the guard's own."""
    quoted = json.dumps(text[:MAX_TEXT] + "\u2026" * (len(text) > MAX_TEXT), ensure_ascii=False)
    return "".join(c if c.isprintable() else json.dumps(c)[1:-1] for c in quoted)


def _word(text: str) -> str:
    return text if re.fullmatch(r"[\w.-]+", text) else quoted(text)
