"""How a person would set a variable, judged from the controls on its screen."""

import re

from vsac.draft import elements
from vsac.draft.model import Data
from vsac.draft.selecting import Selecting
from vsac.runtime.python.screen import Node, Screen
from vsac.runtime.python.selectors import Parameter, Selector, find
from vsac.runtime.python.text import clean

_STEPS = {
    "up": re.compile(r"(?i)^\+$|plus|increase|increment|more"),
    "down": re.compile(r"(?i)^[-−–]$|minus|decrease|decrement|fewer|less"),
}
_VALUE = Parameter("value")


def choices(screen: Screen, node: Node) -> Selector | None:
    """The selector of a group of labelled options that share an id, if the element is in one."""
    if node.checked is None or not elements.short_id(node):
        return None
    selector = Selector(id=elements.short_id(node))
    options = find(screen, selector)
    labels = {clean(each.text) for each in options if each.checked is not None} - {""}
    return selector if len(labels) == len(options) > 1 and labels != {"ON", "OFF"} else None


def direct(screen: Screen, node: Node, selector: Selector) -> Data:
    """For an element that is itself the control."""
    if node.editable:
        return {"fill": selector}
    if choices(screen, node):
        return {"tap": Selector(selector.id, _VALUE)}
    if node.checked is not None:
        return {"toggle": selector}
    if node.kind == "select":
        return {"select": selector}
    if elements.is_drop_down(node):
        return [{"tap": selector}, {"tap": Selector(text=_VALUE)}]
    return None


def stepper(screen: Screen, node: Node, selecting: Selecting) -> Data:
    beside = [each for each in screen.parents.get(node, node).children if each.clickable]
    steps = {
        way: selecting.one(screen, each, (), by_text=True)
        for way, sign in _STEPS.items()
        for each in beside
        if any(map(sign.search, (clean(each.text), each.desc, elements.handle(each))))
    }
    return steps if len(steps) == 2 and all(steps.values()) else None


def keypad(screen: Screen, selecting: Selecting) -> Data:
    for box in reversed(screen.nodes):
        if elements.own_id(box) and box.children:
            keys = [clean(each.text) for each in screen.subtree(box)]
            if all(keys.count(digit) == 1 for digit in "0123456789"):
                selector = selecting.one(screen, box, ())
                return selector and {"keypad": selector}
    return None
