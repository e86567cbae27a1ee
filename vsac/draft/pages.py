"""Telling which of the recorded screens are the same page, and what marks each."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from vsac.draft import elements
from vsac.draft.elements import own_id, short_id
from vsac.draft.lists import containers
from vsac.draft.naming import pascal, unique, vocabulary, words
from vsac.draft.selecting import Selecting
from vsac.draft.setters import choices
from vsac.runtime.python.screen import Node, Screen
from vsac.runtime.python.selectors import Selector, find
from vsac.runtime.python.text import clean

_ALIKE = 0.6
_PAGE_WORDS = vocabulary("page screen fragment form activity dialog sheet")
# Libraries put these on screens that we have not seen, too.
_STOCK = re.compile(
    r"(?i)^(action_(bar|mode).*|decor_.*|content(panel)?|(parent|top|button|custom)panel|custom"
    r"|(tool|app_?)bar(_?layout)?|coordinator(_?layout)?|container|root|app|main|scroll_?view"
    r"|title(_template)?|text|icon|fab|back|spacer|touch_outside|design_.*|text_?input.*"
    r"|(recycler|list|text|image)_?view[0-9]*|(linear|frame|relative)_?layout[0-9]*|alertTitle)$"
)


@dataclass(eq=False)
class Seen:
    """A page, as the screens that show it."""

    screens: list[Screen]
    name: str = ""
    mark: Selector = field(default_factory=Selector)
    review: str = ""

    @property
    def is_dialog(self) -> bool:
        return bool(elements.dialog(self.screens[0]))

    @property
    def takes_input(self) -> bool:
        return any(map(elements.has_keypad, self.screens)) or any(
            node.editable or elements.is_drop_down(node) or choices(screen, node)
            for screen in self.screens
            for node in elements.front(screen)
        )

    def shows_on(self, screen: Screen) -> bool:
        return bool(find(screen, self.mark))


def group(screens: Sequence[Screen], selecting: Selecting) -> list[tuple[Screen, Seen]]:
    """Each screen with its page, less open drop-downs and screens that nothing marks."""
    screens = [each for each in screens if not _is_choices(each)] or screens
    looks = {screen: _Look.of(screen) for screen in screens}
    page_of: dict[Screen, Seen] = {}
    for screen in screens:
        likeness = {other: looks[screen].likeness(looks[other]) for other in page_of}
        best = max(likeness, key=likeness.__getitem__, default=None)
        page_of[screen] = page_of[best] if best and likeness[best] >= _ALIKE else Seen([])
        page_of[screen].screens.append(screen)
    names: list[str] = []
    for page in dict.fromkeys(page_of.values()):
        if _mark(page, [each for each in screens if page_of[each] is not page], selecting):
            page.name = unique(
                _name(page, selecting, names) or ("Screen" if names else "Home"), names
            )
            names.append(page.name)
    return [(screen, page) for screen, page in page_of.items() if page.name]


def _is_choices(screen: Screen) -> bool:
    texts = [node for node in screen.nodes if node.text]
    return bool(texts) and all(node.id == "android:id/text1" for node in texts)


@dataclass(frozen=True)
class _Look:
    """What stays the same while a page is in front."""

    # The first word of a dialog's title. None if there is no dialog.
    asks: list[str] | None
    fields: set[str]
    # A native page's title, then the ids of its buttons.
    frame: list[str]
    # Its ids and its buttons' labels.
    features: set[str]
    # Whether the screen holds all of its page, as in a browser.
    whole: bool

    @classmethod
    def of(cls, screen: Screen) -> "_Look":
        in_lists = {node for box in containers(screen) for node in screen.subtree(box)[1:]}
        nodes = [node for node in elements.front(screen) if node not in in_lists]
        features = {own_id(node) for node in nodes if not _STOCK.match(own_id(node))} - {""}
        sparse = len(features) < 4
        for node in nodes:
            if not node.editable and not own_id(node) and (sparse or node.clickable):
                features.add(re.sub(r"\d+", "", clean(node.text or node.desc)))
        title = elements.title(screen)
        buttons = [own_id(n) for n in nodes if own_id(n) and elements.is_button(screen, n)]
        return cls(
            words(title.text if title else "")[:1] if elements.dialog(screen) else None,
            {node.id for node in nodes if node.editable},
            [title.text, *buttons] if title and buttons and screen.platform != "web" else [],
            features - {""},
            screen.platform == "web",
        )

    def likeness(self, other: "_Look") -> float:
        other_form = (self.fields or other.fields) and not self.fields & other.fields
        # Two pages may share a header and a footer that outweigh what each has of its own.
        own = min(len(self.features - other.features), len(other.features - self.features))
        if self.asks != other.asks or other_form or (self.whole and own > 2):
            return 0
        both = self.features | other.features
        # A list is the same page whether it is empty or not.
        grown = (
            self.fields and self.fields == other.fields and both in (self.features, other.features)
        )
        if not both or grown or (self.frame and self.frame == other.frame):
            return 1
        return len(self.features & other.features) / len(both)


def _marks(screen: Screen, selecting: Selecting) -> Iterator[Selector]:
    """Best first."""

    def by_text(node: Node) -> Iterator[Selector]:
        if selecting.is_fixed(node.text) and not node.editable:
            yield Selector(id=short_id(node) or None, text=clean(node.text))
        elif selecting.is_fixed(node.desc) and not node.text:
            yield Selector(desc=clean(node.desc))

    def rank(node: Node) -> tuple[bool, ...]:
        """A page's container, then its form's, any other, and its buttons."""
        is_page = _PAGE_WORDS.intersection(words(own_id(node)))
        is_form = any(each.editable for each in screen.subtree(node)[1:])
        is_box = node.children and not node.clickable
        return (not is_page, not is_form, not is_box, not elements.is_button(screen, node))

    # What is in a list comes and goes.
    listed = {node for box in containers(screen) for node in screen.subtree(box)[1:]}
    nodes = [node for node in elements.front(screen) if node not in listed]
    title = elements.title(screen)
    if title and elements.dialog(screen) and not own_id(nodes[0]).islower():
        yield from by_text(title)
    named = [n for n in nodes if own_id(n) and not _STOCK.match(own_id(n)) and n.id != n.desc]
    yield from (Selector(id=own_id(node)) for node in sorted(named, key=rank))
    for node in [title] * bool(title) + sorted(nodes, key=lambda node: not node.clickable):
        if node and not re.search(r"\d", node.text + node.desc):
            yield from by_text(node)
    yield from (Selector(id=short_id(node)) for node in nodes if short_id(node))


def _mark(page: Seen, others: list[Screen], selecting: Selecting) -> bool:
    def strays(mark: Selector) -> int:
        # What lies under a dialog is still there.
        return sum(bool(find(each, mark)) for each in others if not elements.dialog(each))

    def under(mark: Selector) -> bool:
        return any(
            set(find(s, mark)) & set(elements.front(s)) for s in others if elements.dialog(s)
        )

    marks = [
        mark
        for mark in dict.fromkeys(_marks(page.screens[0], selecting))
        if all(find(screen, mark) for screen in page.screens)
    ]
    if not marks:
        return False
    page.mark = min(marks, key=lambda mark: strays(mark) + under(mark))
    if strays(page.mark) or under(page.mark):
        page.review = "this also matches on another screen"
    return True


def _name(page: Seen, selecting: Selecting, taken: Sequence[str]) -> str:
    mark, title = page.mark, elements.title(page.screens[0])
    name = str(mark.id or "")
    heading = title.text if title and selecting.is_fixed(title.text) else ""
    sources = [heading, str(mark.text or mark.desc or ""), name]
    if _PAGE_WORDS.intersection(words(name)) and not mark.text:
        sources.insert(0, name)
    best = pascal(*(each for each in sources if pascal(each) not in taken)) or pascal(*sources)
    # The action that it asks about will want the plain name.
    return f"{best.removesuffix('Dialog')}Dialog" if page.is_dialog else best
