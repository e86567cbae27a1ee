"""Which elements show values, and how each is read and set."""

import re
from collections.abc import Collection, Iterable, Sequence

from vsac.draft import elements, setters
from vsac.draft.elements import handle, is_input, label_before, said, short_id
from vsac.draft.guessing import Guesser, is_success
from vsac.draft.lists import Row, furniture
from vsac.draft.model import Variable
from vsac.draft.naming import shortened, snake, telling, unique, vocabulary, words
from vsac.draft.selecting import Selecting
from vsac.runtime.python.reading import shown_text
from vsac.runtime.python.screen import Node, Screen
from vsac.runtime.python.selectors import Selector, find
from vsac.runtime.python.text import clean

Slots = dict[Selector, list[Row]]

_CAPTIONS = vocabulary(
    "label lbl hint header heading caption empty no help helper placeholder separator counter"
)
# Most classes are only styles.
_VALUE_CLASSES = vocabulary("name value status result error address email recipient payee")
# "8 / 40" characters typed, or "1/2" rows selected.
_TALLY = re.compile(r"[0-9]+ ?/ ?[0-9]+")
_UNNAMED = {"boolean": "checked", "set": "options"}
_TALLIES = vocabulary("counter title")


class Variables:
    def __init__(self, selecting: Selecting, guesser: Guesser) -> None:
        self._selecting, self._guesser = selecting, guesser

    def slots(self, screens: Sequence[Screen], skipped: Collection[Node]) -> Slots:
        """The elements of a page that show values, by their selectors."""
        slots: Slots = {}
        claimed = set(skipped)
        for screen in screens:
            claimed |= furniture(screen)
            for node in elements.front(screen):
                if node in claimed or not (is_input(node) or said(node)):
                    continue
                if not is_input(node) and _labels_what_it_holds(screen, node):
                    continue
                selector = setters.choices(screen, node) or self._selecting.one(
                    screen, node, screens, by_text=is_success(said(node))
                )
                if not selector:
                    continue
                found = [(each, match) for each in screens for match in find(each, selector)]
                # Counting elements is too brittle to be worth it for mere text.
                worth = selector.index is None or self._guesser.is_value(said(node))
                if is_input(node) or (worth and self._shows_value(screen, node, found)):
                    slots[selector] = found
                    claimed.update(n for s, match in found for n in s.subtree(match))
        # "Thank you" and "Order placed" tell the same, and one with an id tells it best.
        thanks = [s for s, found in slots.items() if all(is_success(said(n)) for _, n in found)]
        spare = sorted(thanks, key=lambda selector: not selector.id)[1:]
        return {s: found for s, found in slots.items() if s.id or s not in spare}

    def _shows_value(self, screen: Screen, node: Node, found: list[Row]) -> bool:
        text, name = said(node), handle(node)
        if elements.is_term(node) or node.kind == "label" or elements.in_tabs(screen, node):
            return False
        if _TALLY.fullmatch(text) and _TALLIES.intersection(words(name)):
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
        if elements.term_of(screen, node) and (not name or re.search(r"\w", text)):
            return True
        if not name:
            return ": " in text
        if re.search(r'\d|“|"', text):
            return True
        if elements.dialog(screen) and node is elements.title(screen):
            return False
        if not short_id(node) and not _VALUE_CLASSES.intersection(words(name)):
            return False
        explained = set(telling(text)) <= set(words(name)) and text.isascii()
        return not (explained or _CAPTIONS.intersection(words(name)) or len(text.split()) > 8)

    def describe(self, slots: Slots, settable: bool) -> dict[str, Variable]:
        names = [self._name(*found[0], in_row=not settable) for found in slots.values()]
        variables: dict[str, Variable] = {}
        for name, short, (selector, found) in zip(
            names, shortened(names), slots.items(), strict=True
        ):
            variable = self._variable(name, selector, found)
            if settable:
                variable.setter = setters.direct(*found[0], selector)
            # The encoder knows a variable only by its name and its description.
            before = label_before(*found[0]) if found[0][1].editable else None
            caption = said(before).rstrip(":") if before else ""
            if self._selecting.is_fixed(caption) and set(telling(caption)) > set(words(short)):
                variable.options["description"] = caption
            if selector.index is not None:
                variable.review = "found by its place, so give it an id"
            kind = str(variable.options["type"])
            # `sum` is a word of the rules.
            short = {"": _UNNAMED.get(kind, kind), "sum": "amount"}.get(short, short)
            variables[unique(short, variables)] = variable
        if settable:
            self._set_indirectly(variables, dict(zip(variables, slots.values(), strict=True)))
        return variables

    def _name(self, screen: Screen, node: Node, in_row: bool) -> str:
        if not handle(node) and is_success(said(node)):
            return "success"
        before = elements.term_of(screen, node) if in_row else label_before(screen, node)
        # An option among others does not name them all.
        own = ": " in said(node) or (node.checked is not None and not setters.choices(screen, node))
        labels = [
            said(node).partition(": ")[0] if own and not node.editable else "",
            said(before) if before else "",
            node.hint,
            node.desc if node.desc != said(node) else "",
        ]
        # The values of a summary share their classes.
        shared = not short_id(node) and elements.term_of(screen, node)
        return snake("" if shared else handle(node), *filter(self._selecting.is_fixed, labels))

    def _variable(self, name: str, selector: Selector, found: list[Row]) -> Variable:
        screen, node = found[0]
        if node.checked is not None:
            is_group = selector == setters.choices(screen, node)
            return Variable({"type": "set" if is_group else "boolean"}, selector)
        if elements.is_secret(screen, node):
            return Variable({"type": "text", "secret": "true"}, selector)
        if elements.is_drop_down(node):
            # A run chooses an option by its text.
            return Variable({"type": "text"}, selector)
        empty = [n for _, n in found if (n.editable or n.hint) and elements.is_prompt(n)]
        texts = _distinct(shown_text(s, n) for s, n in found if n not in empty)
        prompts = _distinct(n.text for n in empty if not n.hint)
        # "—" or "Pick a time", where a value shows later.
        values = [each for each in texts if self._guesser.is_value(each)]
        if values and not is_input(node):
            blanks = [t for t in texts if t not in values and not re.search(r"\d", t)]
            prompts += filter(self._selecting.is_fixed, blanks)
            texts = [each for each in texts if each not in prompts]
        zeros = [each for each in (*prompts, node.hint) if re.fullmatch(r"\W?0[.,]00", each)]
        options, pattern = self._guesser.guess(name, texts or zeros, is_input(node))
        if prompts:
            options["placeholder"] = prompts if prompts[1:] else prompts[0]
        return Variable(options, selector, {"pattern": pattern} if pattern else {})

    def _set_indirectly(self, variables: dict[str, Variable], found: dict[str, list[Row]]) -> None:
        """Setters for texts that options, a stepper or a keypad change."""
        texts = {name: _distinct(said(node) for _, node in each) for name, each in found.items()}
        shown = {name: each for name, each in variables.items() if not each.setter}
        for name, group in [each for each in variables.items() if each[1].options["type"] == "set"]:
            kind = self._guesser.typed_as(texts[name]).get("type")
            echoes = [each for each in shown if set(texts[each]) & set(texts[name])]
            echoes = echoes or [each for each in shown if shown[each].options["type"] == kind]
            if len(echoes) == 1:
                shown.pop(echoes[0]).setter = {"choose": group.selector}
                del variables[name]
        numbers = [name for name, each in shown.items() if each.options["type"] == "number"]
        for name in numbers:
            shown[name].setter = setters.stepper(*found[name][0], self._selecting)
        changing = [name for name in numbers if texts[name][1:] and not shown[name].setter]
        if changing:
            name = max(changing, key=lambda each: len(texts[each]))
            shown[name].setter = setters.keypad(found[name][0][0], self._selecting)


def _labels_what_it_holds(screen: Screen, node: Node) -> bool:
    """As the text round a field does, or `Lot: <b id="lot">Old Market</b>`."""
    return any(
        is_input(each) or (short_id(each) and said(node).endswith(f": {said(each)}"))
        for each in screen.subtree(node)[1:]
    )


def _distinct(texts: Iterable[str]) -> list[str]:
    return [text for text in dict.fromkeys(map(clean, texts)) if text]
