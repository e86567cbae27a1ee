"""How a person would set a variable, judged from the controls on its screen."""

import re
from collections.abc import Sequence
from datetime import date
from typing import cast

from vsac.compiler.lower.locales import locale_table
from vsac.compiler.plan.names import names_in
from vsac.draft import elements
from vsac.draft.model import Data, Variable
from vsac.draft.selecting import Selecting
from vsac.runtime.python.declarations import Type
from vsac.runtime.python.declarations import Variable as Declared
from vsac.runtime.python.driver.formats import display
from vsac.runtime.python.screen import Node, Screen
from vsac.runtime.python.selectors import Parameter, Selector, find
from vsac.runtime.python.text import clean
from vsac.runtime.python.values import parse_value

_STEPS = {
    "up": re.compile(r"(?i)^\+$|plus|increase|increment|more"),
    "down": re.compile(r"(?i)^[-−–]$|minus|decrease|decrement|fewer|less"),
}
_FORMATS = {
    "number": ("0.00", "0,00", "0.0", "0,0"),
    "date": ("MM/dd/yyyy", "M/d/yyyy", "dd/MM/yyyy", "d/M/yyyy", "dd.MM.yyyy", "d.M.yyyy"),
    "time": ("h:mm a", "H:mm"),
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
    if node.kind.endswith(("select", "Spinner")):
        return {"select": selector}
    if node.kind.endswith(("DatePicker", "TimePicker", "SeekBar")):
        return {"slide" if node.kind.endswith("SeekBar") else "pick": selector}
    if elements.is_drop_down(node):
        return [{"tap": selector}, {"tap": Selector(text=_VALUE)}]
    return None


def has_picker(screens: Sequence[Screen], kind: Data) -> bool:
    return any(
        node.kind.lower().endswith(f"{kind}picker") for screen in screens for node in screen.nodes
    )


def fit_to_typing(variable: Variable, typed: str, locale: str, today: date) -> None:
    """Have a run type the value as the person did. If no format does that, it is text."""
    kind = cast(Type, variable.options["type"])
    if kind == "text" or not isinstance(variable.setter, dict):
        return
    value = parse_value(Declared(kind, clock_24=True), typed, locale_table(locale), today)
    for format in (None, *_FORMATS.get(kind, ())) if value is not None else ():
        if display(value, format, names_in(locale)) == typed:
            variable.setter |= {"format": format} if format else {}
            return
    variable.options = {"type": "text"}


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
