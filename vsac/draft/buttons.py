"""The buttons of a page, and the one that most likely led to the next page."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from vsac.draft import elements
from vsac.draft.naming import telling, vocabulary
from vsac.draft.pages import Seen
from vsac.draft.selecting import Selecting
from vsac.draft.verbs import verb
from vsac.runtime.python.screen import Node, Screen
from vsac.runtime.python.selectors import Selector, find
from vsac.runtime.python.text import clean

_FORWARD = vocabulary("next continue proceed review checkout go search login log sign")
_OPENS_FORM = vocabulary("fab new add create compose")
_BACKWARD = vocabulary("back cancel close dismiss navigate")


@dataclass(frozen=True)
class Button:
    selector: Selector
    # Empty if it holds the user's data.
    label: str
    name: str
    # The word that makes it look irreversible, if any.
    verb: str

    @property
    def words(self) -> set[str]:
        return set(telling(f"{self.label} {self.name}"))


def button_of(
    screen: Screen, node: Node, selector: Selector, after_input: bool, selecting: Selecting
) -> Button:
    label, name = elements.label(screen, node), elements.handle(node)
    word = "" if elements.in_tabs(screen, node) else verb(label, name, after_input)
    if not word and not telling(label):
        word = verb(node.desc, "", after_input)
    # The key that rubs out a digit.
    if word == "delete" and not node.text and elements.has_keypad(screen):
        word = ""
    return Button(selector, label if selecting.is_fixed(label) else "", name, word)


def find_buttons(page: Seen, skipped: Collection[Node], selecting: Selecting) -> list[Button]:
    buttons, claimed = [], set(skipped)
    after_input = page.is_dialog or page.takes_input
    for screen in page.screens:
        for node in elements.front(screen):
            if node in claimed or not elements.is_button(screen, node):
                continue
            # A press on its label reaches it too.
            parts = (n for n in screen.subtree(node) if n is node or clean(n.text or n.desc))
            selectors = (selecting.one(screen, n, page.screens, by_text=True) for n in parts)
            if selector := next(filter(None, selectors), None):
                for each in page.screens:
                    for match in find(each, selector):
                        claimed.update([match, *each.ancestors(match)])
                buttons.append(button_of(screen, node, selector, after_input, selecting))
    return buttons


def leading_to(
    buttons: Sequence[Button], before: Screen, after: Screen, page: Seen
) -> Button | None:
    """The button that shares the most words with the next page, if one stands out."""
    title = elements.title(after)
    heading = _stems(f"{page.name} {page.mark.id or ''} {title.text if title else ''}")

    def score(button: Button) -> int:
        shared = _stems(" ".join(button.words)) & heading
        opens_form = bool(button.words & _OPENS_FORM) and page.takes_input
        return 2 * len(shared) + 2 * opens_form + bool(button.words & _FORWARD)

    there = [b for b in buttons if find(before, b.selector) and not b.words & _BACKWARD]
    ranked = sorted(there, key=score, reverse=True)
    if len(ranked) == 1 or (ranked and score(ranked[0]) > score(ranked[1])):
        return ranked[0]
    return None


def _stems(text: str) -> set[str]:
    return {word[:4] for word in telling(text)}
