"""The buttons of a page."""

from collections.abc import Collection
from dataclasses import dataclass

from vsac.draft import elements
from vsac.draft.naming import telling
from vsac.draft.pages import Seen
from vsac.draft.selecting import Selecting
from vsac.draft.verbs import verb
from vsac.runtime.python.screen import Node, Screen
from vsac.runtime.python.selectors import Selector, find
from vsac.runtime.python.text import clean


@dataclass(frozen=True)
class Button:
    selector: Selector
    # Empty if it holds the user's data.
    label: str
    name: str
    # The word that makes it look irreversible, if any.
    verb: str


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
