"""Choosing selectors: the most stable one that is seen to match just what it should."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from vsac.draft.elements import Typed, classes, label_before, own_id, said, secret_texts, short_id
from vsac.draft.naming import vocabulary
from vsac.runtime.python.screen import Node, Screen
from vsac.runtime.python.selectors import Selector, find
from vsac.runtime.python.text import clean

TAGS = vocabulary("""input textarea select button label a ul ol li tbody tr td dd p span div
    h1 h2 h3 b strong time""")
_LONGEST_TEXT = 40


def tag(node: Node) -> str | None:
    return min(node.css & TAGS, default=None)


class Selecting:
    def __init__(self, typed: Typed) -> None:
        self.typed = typed

    def is_fixed(self, text: str) -> bool:
        """Whether a text may stand in a selector."""
        return 0 < len(clean(text)) <= _LONGEST_TEXT and not self.typed.within(text)

    def one(
        self, screen: Screen, node: Node, alike: Sequence[Screen], by_text: bool = False
    ) -> Selector | None:
        """For this element alone, and for no more than one on the screens that are `alike`."""
        for selector in self.candidates(screen, node, by_text):
            if find(screen, selector) == [node] and all(
                len(find(other, selector)) <= 1 for other in alike
            ):
                return selector
        return None

    def surely(self, screen: Screen, node: Node, alike: Sequence[Screen]) -> Selector:
        """For an element that was pressed, and so must have one, however brittle."""
        parts = [node, *(each for each in screen.subtree(node)[1:] if said(each) or each.desc)]
        found = (self.one(screen, each, alike, by_text=not each.editable) for each in parts)
        if selector := next(filter(None, found), None):
            return selector
        secrets = Typed(secret_texts([screen]))
        part = next(
            (
                n
                for n in parts
                if (n.text or n.desc) and not n.editable and not secrets.within(n.text + n.desc)
            ),
            None,
        )
        if part:
            selector = (
                Selector(text=clean(part.text)) if part.text else Selector(desc=clean(part.desc))
            )
        else:
            holder = next((own_id(each) for each in screen.ancestors(node) if own_id(each)), None)
            part, selector = (
                node,
                Selector(css=tag(node), within=Selector(id=holder) if holder else None),
            )
        matches = find(screen, selector)
        return selector if matches == [part] else replace(selector, index=matches.index(part))

    def in_rows(
        self, screen: Screen, node: Node, row: Node, rows: Sequence[tuple[Screen, Node]]
    ) -> Selector:
        """For a button in a row: what it says, since that may change, or what most rows have."""
        parts = [node, *(each for each in screen.subtree(node)[1:] if said(each))]
        worded = [
            Selector(text=said(n)) for n in parts if n.text and re.fullmatch(r"\D{3,}", said(n))
        ]
        others = [each for part in parts for each in self.candidates(screen, part, True, row)]
        others.sort(key=lambda each: -sum(len(find(s, each, scope=r)) == 1 for s, r in rows))
        fitting = (
            each
            for each in (*worded, *others)
            if len(found := find(screen, each, scope=row)) == 1 and found[0] in parts
        )
        return next(fitting, None) or self.surely(screen, node, ())

    def candidates(
        self, screen: Screen, node: Node, by_text: bool = False, scope: Node | None = None
    ) -> Iterator[Selector]:
        """Best first. `by_text` is for buttons and titles, whose text is not a value."""
        plain = list(self._plain(screen, node, by_text))
        yield from plain
        if name := tag(node):
            plain.append(Selector(css=name))
            yield from plain[-1:] if scope else ()
        around = [] if scope else [each for each in screen.ancestors(node) if own_id(each)]
        for container in around[:3]:
            yield from (replace(each, within=Selector(id=own_id(container))) for each in plain)
        before = label_before(screen, node)
        if before and not by_text and self.is_fixed(said(before)):
            anchor = Selector(text=said(before)) if before.text else Selector(desc=said(before))
            yield Selector(after=anchor)
            for row in screen.ancestors(before)[:1]:
                if own_id(row) or tag(row):
                    holder = Selector(id=own_id(row) or None, css=tag(row), has=anchor)
                    yield from (replace(each, within=holder) for each in plain)
        if short_id(node) or scope:
            for each in plain[:1]:
                if node in (found := find(screen, each, scope=scope)):
                    yield replace(each, index=found.index(node))

    def _plain(self, screen: Screen, node: Node, by_text: bool) -> Iterator[Selector]:
        name = "" if self.typed.within(node.id) and node.id == node.desc else short_id(node)
        if name:
            yield Selector(id=name)
            # On the web, a label goes by the id of its field.
            if tag(node):
                yield Selector(id=name, css=tag(node))
        if by_text and re.search(r"\d", node.text):
            # "Pay $12.99" will say something else next time.
            yield from (Selector(css=each) for each in classes(node))
        if by_text and self.is_fixed(node.text):
            yield Selector(id=name or None, text=clean(node.text))
            if tag(node):
                yield Selector(text=clean(node.text), css=tag(node))
        # A description that repeats the value would change with it.
        if self.is_fixed(node.desc) and (by_text or not said(node) or said(node) not in node.desc):
            yield Selector(id=name or None, desc=clean(node.desc))
        yield from (Selector(css=each) for each in classes(node))
