"""Dialogs that only ask to be dismissed."""

import re
from dataclasses import replace

from vsac.draft import elements
from vsac.draft.buttons import button_of
from vsac.draft.guessing import is_success
from vsac.draft.model import Data, Draft
from vsac.draft.naming import pascal, unique
from vsac.draft.selecting import Selecting
from vsac.runtime.python.screen import Node, Screen
from vsac.runtime.python.selectors import Selector
from vsac.runtime.python.text import clean

_DISMISSES = re.compile(r"(?i)close|dismiss|not now|no,? thanks|got it|(maybe )?later|skip|[×✕x]")


def lift_popup(draft: Draft, screen: Screen, selecting: Selecting) -> Screen | None:
    """Add the screen's pop-up to the draft, if it has one, and give what lies behind."""
    box, inside = elements.dialog(screen), elements.front(screen)
    if not box or any(elements.is_input(node) or is_success(node.text) for node in inside):
        return screen
    buttons = [
        button_of(screen, node, selector, True, selecting)
        for node in inside
        if elements.is_button(screen, node)
        if (selector := selecting.one(screen, node, (), by_text=True))
    ]
    dismiss = next((each for each in buttons if _DISMISSES.fullmatch(each.label)), None)
    title = elements.title(screen)
    if not dismiss or not title or any(each.verb for each in buttons if each is not dismiss):
        return screen
    # Android's dialogs share their ids, so only the title tells them apart.
    if screen.platform == "web" and elements.own_id(box):
        mark, name = Selector(id=elements.own_id(box)), elements.own_id(box)
    elif selecting.is_fixed(title.text):
        mark, name = Selector(text=clean(title.text)), title.text
    else:
        return screen
    popup: dict[str, Data] = {"on": mark, "dismiss": {"tap": dismiss.selector}}
    if popup not in draft.popups.values():
        draft.popups[unique(pascal(name) or "Popup", draft.popups)] = popup

    def without(node: Node) -> Node:
        return replace(node, children=[without(each) for each in node.children if each is not box])

    behind = Screen(without(screen.root), screen.platform)
    return behind if box is not screen.root and any(n.text for n in behind.nodes) else None
