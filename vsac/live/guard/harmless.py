"""The gestures that are known to commit nothing: by their kind, or because app.yaml says so."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from vsac.compiler.check import Checked
from vsac.compiler.check.model import Constant, Given, walk
from vsac.runtime.python.driver.device import WebScreen, control_of
from vsac.runtime.python.driver.navigation import (
    VALUE,
    Choose,
    Enter,
    Keypad,
    Page,
    Pick,
    Setter,
    Slot,
    Step,
    Stepper,
    parameters_in,
)
from vsac.runtime.python.driver.session import Session
from vsac.runtime.python.driver.triggers import widened
from vsac.runtime.python.screen import Node, Screen
from vsac.runtime.python.selectors import Selector, find
from vsac.runtime.python.values import parse_value, to_json

ANY = "any"
SIDEWAYS = ("left", "right")

# What else an agent may do to the element of a step, to the same end.
_ALSO = {"toggle": "tap", "select": "tap", "fill": "tap", "slide": "swipe"}
_PICKERS = ("DatePicker", "TimePicker")


@dataclass(frozen=True)
class _Declared:
    step: Step
    # It counts only on a screen that matches this.
    on: Selector | None = None
    # The step is made in each of these.
    rows: Selector | None = None


class Harmless:
    def __init__(self, session: Session, checked: Checked) -> None:
        self._session, self._checked = session, checked
        navigation = checked.schema.navigation
        self.safe = list(checked.schema.safe)
        self._declared = [
            *(_Declared(step) for step in (*navigation.setup, *navigation.teardown)),
            *(_Declared(step, each.on) for each in navigation.popups for step in each.dismiss),
            *(each for page in navigation.screens.values() for each in self._of(page)),
        ]
        self._screen: Screen | None = None
        self._found: dict[str, list[Node]] = {}

    def add(self, selector: Selector) -> None:
        self.safe.append(selector)
        self._screen = None

    def elements(self, screen: Screen, gesture: str) -> list[Node]:
        """Those that app.yaml lets this gesture be made on, such as "tap" or "key enter"."""
        return [*self.steps(screen, gesture), *self.steps(screen, ANY)]

    def steps(self, screen: Screen, gesture: str) -> list[Node]:
        """Those for which it declares just this gesture."""
        if screen is not self._screen:
            self._screen, self._found = screen, {}
            for name, nodes in self._find(screen):
                self._found.setdefault(name, []).extend(nodes)
        return self._found.get(gesture, [])

    def target(self, screen: Screen, kind: str, node: Node, text: str | None) -> Node | None:
        """Where to make the gesture for it to be harmless: on the node, or on what it stands for.

        An icon in a row may have a meaning of its own, so the tap goes where the step's would.
        """
        declared = self.elements(screen, f"{kind} {text}" if kind in ("key", "swipe") else kind)
        if node in declared or _by_kind(screen, kind, node, text):
            return node
        if kind == "scroll":
            return None
        if kind == "key":
            presses = text in ("enter", "space") and not node.editable
            return node if presses and node in self.elements(screen, "tap") else None
        lineage, control = [node, *screen.ancestors(node)], control_of(screen, node)
        links = screen.links if isinstance(screen, WebScreen) and kind == "tap" else []
        labelled = (end for how, start, end in links if how == "label" and start in lineage)
        end = next((each for each in labelled if each.editable or each in declared), None)
        if end in screen.extents and (control is None or control.kind == "label"):
            return end
        same = [each for each in declared if is_one_control(screen, node, each)]
        around = next((each for each in lineage if each in same), None)
        inside = set(screen.subtree(control or node)).intersection(same)
        return around or (inside.pop() if len(inside) == 1 else None)

    def goes_back(self, screen: Screen) -> bool:
        """A browser knows which page lies behind. On a phone it may be one that acts again."""
        backs = (each for each in self._declared if each.step.gesture == "back")
        declared = any(each.on and self._matches(screen, each.on) for each in backs)
        return declared or screen.platform == "web" or not self._session.made

    def _find(self, screen: Screen) -> Iterator[tuple[str, list[Node]]]:
        for selector in self.safe:
            yield ANY, self._matches(screen, selector)
        scopes = {each.on for each in self._declared if each.on}
        showing = {None, *(on for on in scopes if self._matches(screen, on))}
        for each in (each for each in self._declared if each.on in showing):
            step = each.step
            rows = self._matches(screen, each.rows) if each.rows else [None]
            nodes = [node for row in rows for node in self._targets(screen, step, row)]
            worded = step.gesture in ("key", "swipe")
            yield f"{step.gesture} {step.text}".lower() if worded else step.gesture, nodes
            if step.gesture in _ALSO:
                yield _ALSO[step.gesture], nodes
        pages = self._checked.schema.navigation.screens.values()
        picks = any(isinstance(each, Pick) for page in pages for each in page.setters.values())
        if picks and any(node.kind.endswith(_PICKERS) for node in screen.nodes):
            yield "tap", [node for node in screen.nodes if _is_picker_part(screen, node)]

    def _targets(self, screen: Screen, step: Step, row: Node | None) -> list[Node]:
        if step.target is None:
            focused = [node for node in screen.nodes if node.focused and step.gesture == "key"]
            return [row] if row else focused[-1:]
        given = self._session.parameters
        if VALUE not in parameters_in(Step(step.gesture, step.target)):
            return find(screen, step.target, given, row)
        loose = widened(step.target, given)
        chosen = loose.on(screen.platform)
        if chosen and (chosen.id or re.search(r"[.#[]", chosen.css or "")):
            return find(screen, loose, given, row)
        # With nothing but its text and tag to go by, every button on the screen would match.
        values = self._values(screen, step.uses) if step.uses else ()
        return [
            n for value in values for n in find(screen, step.target, {**given, VALUE: value}, row)
        ]

    def _values(self, screen: Screen, slot: Slot) -> set[str]:
        variable, monitor = self._checked.schema.variables[".".join(slot)], self._session.monitor
        if variable.type in ("text", "set"):
            rules = self._checked.rules
            terms = walk(c.value for r in rules for c in r.constraints if c.variable is variable)
            values = [
                monitor.given[term.name] if isinstance(term, Given) else term.value
                for term in terms
                if isinstance(term, Given | Constant)
            ]
            sets = (each if isinstance(each, frozenset) else [each] for each in values)
            return {str(to_json(value)) for each in sets for value in each}
        locale = monitor.spec.app.locale
        return {
            text
            for text in {text for node in screen.nodes for text in (node.text, node.desc) if text}
            if text.isdigit() or parse_value(variable, text, locale, monitor.today) is not None
        }

    def _matches(self, screen: Screen, selector: Selector) -> list[Node]:
        return find(screen, selector, self._session.parameters)

    def _of(self, page: Page) -> Iterator[_Declared]:
        for move in page.moves:
            rows = self._checked.schema.predicates[move.row].rows if move.row else None
            for place, step in enumerate(move.steps):
                yield _Declared(step, page.on, None if place else rows)
        steps = [step for each in page.before.values() for step in each]
        steps += [step for setter in page.setters.values() for step in _steps(setter)]
        yield from (_Declared(step, page.on) for step in steps)


def is_one_control(screen: Screen, node: Node, element: Node) -> bool:
    """Whether one control takes taps on both, or the element is a mere wrapper of the node's."""
    control = control_of(screen, node)
    if control is None or element not in screen.ancestors(control):
        return control is control_of(screen, element)
    rest = set(screen.subtree(element)) - set(screen.subtree(control))
    return not any(each.text or each.desc or each.clickable for each in rest)


def _steps(setter: Setter) -> Iterable[Step]:
    match setter:
        case Enter():
            return setter.steps
        case Keypad():
            return (*setter.clear, *(Step("tap", key) for _, key in setter.keys))
        case Choose():
            return (*setter.open, Step("tap", setter.choices))
        case Stepper():
            return (Step("tap", setter.up), Step("tap", setter.down))
        case Pick():
            return (Step("tap", setter.target),)


def _by_kind(screen: Screen, kind: str, node: Node, text: str | None) -> bool:
    if kind == "key":
        return text in ("tab", "escape") or (node.editable and text != "enter")
    if kind == "fill":
        # A browser fills nothing but a field, where a phone would first tap the element.
        return node.editable or screen.platform == "web"
    if kind in ("tap", "long_press"):
        return node.editable or (screen.platform == "web" and node.kind == "select")
    if kind == "scroll" and text in SIDEWAYS and screen.platform != "web":
        # On a list of rows that is a swipe, which often deletes.
        around = (node, *screen.ancestors(node))
        return any(word in each.kind for each in around for word in ("Horizontal", "Pager"))
    return kind in ("scroll", "hover")


def _is_picker_part(screen: Screen, node: Node) -> bool:
    inside = any(each.kind.endswith(_PICKERS) for each in screen.ancestors(node))
    return inside or node.id in ("android:id/button1", "android:id/button2")
