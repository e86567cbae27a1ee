"""Which elements show values, and how each is read and set."""

import re
from collections.abc import Collection, Iterable, Sequence

from vsac.draft import elements
from vsac.draft.elements import handle, is_drop_down, is_input, label_before, said, short_id
from vsac.draft.guessing import Guesser, is_success
from vsac.draft.lists import Row
from vsac.draft.model import Data, Variable
from vsac.draft.naming import shortened, snake, telling, unique, vocabulary, words
from vsac.draft.selecting import Selecting
from vsac.runtime.python.reading import shown_text
from vsac.runtime.python.screen import Node, Screen
from vsac.runtime.python.selectors import Parameter, Selector, find
from vsac.runtime.python.text import clean

Slots = dict[Selector, list[Row]]

_CAPTIONS = vocabulary(
    "label lbl hint header heading caption empty no help helper placeholder separator counter"
)
# Most classes are only styles.
_VALUE_CLASSES = vocabulary("name value status result error address email recipient payee")
_TERMS = ("dt", "th")
_STEPS = {
    "up": re.compile(r"(?i)^\+$|plus|increase|increment|more"),
    "down": re.compile(r"(?i)^[-−–]$|minus|decrease|decrement|fewer|less"),
}


class Variables:
    def __init__(self, selecting: Selecting, guesser: Guesser) -> None:
        self._selecting, self._guesser = selecting, guesser

    def slots(self, screens: Sequence[Screen], skipped: Collection[Node]) -> Slots:
        """The elements of a page that show values, by their selectors."""
        slots: Slots = {}
        claimed = set(skipped)
        for screen in screens:
            for node in elements.front(screen):
                if node in claimed or not (is_input(node) or said(node)):
                    continue
                # A wrapper that shows text round a field shows the field's label.
                if not is_input(node) and any(map(is_input, screen.subtree(node))):
                    continue
                if not (selector := self._selecting.one(screen, node, screens)):
                    continue
                found = [(each, match) for each in screens for match in find(each, selector)]
                # Counting elements is too brittle to be worth it for mere text.
                worth = selector.index is None or self._guesser.is_value(said(node))
                if is_input(node) or (worth and self._shows_value(screen, node, found)):
                    slots[selector] = found
                    claimed.update(n for s, match in found for n in s.subtree(match))
        return slots

    def _shows_value(self, screen: Screen, node: Node, found: list[Row]) -> bool:
        text, name = said(node), handle(node)
        if text.endswith(":") or node.kind in ("label", *_TERMS) or elements.in_tabs(screen, node):
            return False
        if node.clickable and len(text) == 1:
            return False
        changes = len({said(each) for _, each in found}) > 1
        if self._guesser.is_value(text) and not (
            node.clickable and text.isalpha() and not node.desc
        ):
            return True
        if self._selecting.typed.within(text) or (changes and name):
            return True
        if node.clickable:
            # A chip that says "Inbox", and is described as "Project".
            chip = node.desc and not set(words(node.desc)) & set(words(text))
            return bool(name) and bool(chip or re.search(r"\d", text))
        if not name:
            before = label_before(screen, node)
            return (
                bool(before and (said(before).endswith(":") or before.kind in _TERMS))
                or ": " in text
            )
        if re.search(r'\d|“|"', text):
            return True
        if elements.dialog(screen) and node is elements.title(screen):
            return False
        if not short_id(node) and not _VALUE_CLASSES.intersection(words(name)):
            return False
        explained = set(telling(text)) <= set(words(name)) and text.isascii()
        return not (explained or _CAPTIONS.intersection(words(name)) or len(text.split()) > 8)

    def describe(self, slots: Slots, settable: bool) -> dict[str, Variable]:
        names = [self._name(*found[0]) for found in slots.values()]
        variables: dict[str, Variable] = {}
        for name, short, (selector, found) in zip(
            names, shortened(names), slots.items(), strict=True
        ):
            variable = self._variable(name, selector, found)
            if settable:
                variable.setter = self._setter(selector, variable, found)
            # The encoder knows a variable only by its name and its description.
            before = label_before(*found[0]) if found[0][1].editable else None
            caption = said(before).rstrip(":") if before else ""
            if self._selecting.is_fixed(caption) and set(telling(caption)) > set(words(short)):
                variable.options["description"] = caption
            if selector.index is not None:
                variable.review = "found by its place, so give it an id"

            # `sum` is a word of the rules.
            short = {"": str(variable.options["type"]), "sum": "amount"}.get(short, short)
            variables[unique(short, variables)] = variable
        return variables

    def _name(self, screen: Screen, node: Node) -> str:
        if not handle(node) and is_success(said(node)):
            return "success"
        before = label_before(screen, node)
        own = ": " in said(node) or node.checked is not None
        labels = [
            said(node).partition(": ")[0] if own and not node.editable else "",
            said(before) if before else "",
            node.hint,
            node.desc if node.desc != said(node) else "",
        ]
        return snake(handle(node), *filter(self._selecting.is_fixed, labels))

    def _variable(self, name: str, selector: Selector, found: list[Row]) -> Variable:
        screen, node = found[0]
        if node.checked is not None:
            return Variable({"type": "boolean"}, selector)
        if elements.is_secret(screen, node):
            return Variable({"type": "text", "secret": "true"}, selector)
        empty = [n for _, n in found if (n.editable or n.hint) and elements.is_prompt(n)]
        texts = _distinct(shown_text(s, n) for s, n in found if n not in empty)
        prompts = _distinct(n.text for n in empty if not n.hint)
        zeros = [each for each in (*prompts, node.hint) if re.fullmatch(r"\W?0[.,]00", each)]
        options, pattern = self._guesser.guess(name, texts or zeros, is_input(node))
        if prompts:
            options["placeholder"] = prompts if prompts[1:] else prompts[0]
        return Variable(options, selector, {"pattern": pattern} if pattern else {})

    def _setter(self, selector: Selector, variable: Variable, found: list[Row]) -> Data:
        screen, node = found[0]
        if node.editable:
            return {"fill": selector}
        if node.checked is not None:
            return {"toggle": selector}
        if node.kind == "select":
            return {"select": selector}
        if is_drop_down(node):
            return [{"tap": selector}, {"tap": Selector(text=Parameter("value"))}]
        if variable.options["type"] != "number":
            return None
        changes = len({each.text for _, each in found}) > 1
        return self._stepper(screen, node) or (self._keypad(screen) if changes else None)

    def _stepper(self, screen: Screen, node: Node) -> Data:
        beside = [each for each in screen.parents.get(node, node).children if each.clickable]
        steps = {
            way: self._selecting.one(screen, each, (), by_text=True)
            for way, sign in _STEPS.items()
            for each in beside
            if any(sign.search(text) for text in (clean(each.text), each.desc, handle(each)))
        }
        return steps if len(steps) == 2 and all(steps.values()) else None

    def _keypad(self, screen: Screen) -> Data:
        for box in reversed(screen.nodes):
            if elements.own_id(box) and box.children:
                keys = [clean(each.text) for each in screen.subtree(box)]
                if all(keys.count(digit) == 1 for digit in "0123456789"):
                    selector = self._selecting.one(screen, box, ())
                    return selector and {"keypad": selector}
        return None


def _distinct(texts: Iterable[str]) -> list[str]:
    return [text for text in dict.fromkeys(map(clean, texts)) if text]
