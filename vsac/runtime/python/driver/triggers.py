"""Which irreversible actions a gesture would set off. In doubt, it would."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from ..screen import Node, Screen
from ..selectors import Parameter, Selector, find
from .device import WebScreen, control_of
from .gestures import TOUCHES
from .profile import Irreversible

# A label does not pass on a tap on one of these.
_INTERACTIVE = ("a", "button", "input", "select", "textarea")


class Triggers:
    """Those of the actions that can be made on one screen."""

    def __init__(
        self, actions: Sequence[Irreversible], screen: Screen, parameters: Mapping[str, str]
    ) -> None:
        self.screen, self._parameters = screen, parameters
        # An action, the gesture that makes it, and the element.
        self.shown: list[tuple[str, str, Node]] = []
        # An action, the kind of link that leads to its button, and the link's two ends.
        self.linked: list[tuple[str, str, Node, Node]] = []
        for action in actions:
            marks = (widened(mark, parameters) for mark in action.on)
            if not action.on or any(find(screen, mark, parameters) for mark in marks):
                for kind, selector in action.triggers:
                    self._add(action.name, kind, widened(selector, parameters))

    @property
    def buttons(self) -> dict[Node, str]:
        """The action of each element that is a trigger."""
        return {element: action for action, _, element in self.shown}

    @property
    def typed_trigger(self) -> Node | None:
        """A field with text that waits for Enter. Many an app also acts when it is left."""
        field = self.screen.edited if isinstance(self.screen, WebScreen) else None
        fields = [element for _, kind, element in self.shown if kind == "key"]
        waits = field and field.text.strip()
        return field if waits and field in fields else None

    @property
    def leaves_field(self) -> bool:
        """Whether the app is to take in an edit first, as it would on the way to the action."""
        edited = isinstance(self.screen, WebScreen) and self.screen.edited
        return bool(edited) and not self.typed_trigger

    def hits(self, gesture: str, node: Node | None, text: str | None) -> dict[str, list[Node]]:
        """The elements that the gesture would press, by action. They need not be shown.

        `text` is the key's name, for `key`. A key with no node goes to the focus.
        """
        node = node or (focus(self.screen) if gesture == "key" else None)
        found = list(self._hits(gesture, node, (text or "").lower())) if node else []
        # Where the app has a meaning for a long press, it does not also take it for a tap.
        exact = [each for each in found if each[1] == gesture == "long_press"]
        hits: dict[str, list[Node]] = {}
        for action, _, element in exact or found:
            hits.setdefault(action, []).append(element)
        return hits

    def _add(self, action: str, kind: str, selector: Selector) -> None:
        screen = self.screen
        elements = find(screen, selector, self._parameters)
        self.shown += [(action, kind, element) for element in elements]
        chosen = selector.on(screen.platform)
        if kind != "tap" or chosen is None or not isinstance(screen, WebScreen):
            return
        for link in screen.links:
            if link.end in screen.extents:
                pressed = any(_reaches(screen, link.end, element) for element in elements)
            else:
                # What is not shown has no place in the tree, so it is judged by its looks alone.
                looks = replace(chosen, within=None, has=None, after=None, index=None)
                pressed = bool(find(Screen(link.end), looks, self._parameters))
            if pressed:
                self.linked.append((action, *link))

    def _hits(self, gesture: str, node: Node, key: str) -> Iterator[tuple[str, str, Node]]:
        screen = self.screen
        for action, kind, element in self.shown:
            if _sets_off(screen, gesture, node, key, kind, element):
                yield action, kind, element
        for action, link, start, end in self.linked:
            if link == "enter" and (gesture, key) == ("key", "enter") and node is start:
                yield action, "tap", end
            elif link == "label" and gesture in TOUCHES and _presses_label(screen, node, start):
                yield action, "tap", end if end in screen.extents else start


def drifted(action: str) -> str:
    return (
        f"drift: the trigger of {action} matches nothing on its own screen. "
        "If the app has changed, mend its selector in app.yaml"
    )


def focus(screen: Screen) -> Node | None:
    """The innermost, since the host of a shadow root has the focus too."""
    return next((each for each in reversed(screen.nodes) if each.focused), None)


def widened(selector: Selector, parameters: Mapping[str, str]) -> Selector:
    """A parameter that the spec lacks matches nothing, and the action would go unnoticed."""

    def unbound(part: Selector) -> list[str]:
        texts = {"id": part.id, "text": part.text, "desc": part.desc}
        return [
            k for k, v in texts.items() if isinstance(v, Parameter) and v.name not in parameters
        ]

    if not any(map(unbound, selector.parts())):
        return selector
    inner = {name: getattr(selector, name) for name in ("within", "has", "after")}
    changes: dict[str, Any] = dict.fromkeys([*unbound(selector), "index"])
    changes |= {name: widened(each, parameters) for name, each in inner.items() if each}
    platforms = tuple((name, widened(each, parameters)) for name, each in selector.platforms)
    return replace(selector, platforms=platforms, **changes)


def _sets_off(screen: Screen, gesture: str, node: Node, key: str, kind: str, element: Node) -> bool:
    if gesture == "key" and kind == "tap":
        pressed = (
            key in ("enter", "space") and not node.editable and _reaches(screen, node, element)
        )
        form = next((each for each in screen.ancestors(node) if each.kind == "form"), None)
        return pressed or (key == "enter" and form in screen.ancestors(element))
    if gesture == "key":
        return kind == "key" and key == "enter" and _related(screen, node, element)
    if gesture == "swipe":
        return kind == "swipe" and _related(screen, node, element)
    return (kind == gesture or (kind == "tap" and gesture in TOUCHES)) and _reaches(
        screen, node, element
    )


def _presses_label(screen: Screen, node: Node, label: Node) -> bool:
    lineage = [node, *screen.ancestors(node)]
    if label in lineage:
        return not any(each.kind in _INTERACTIVE for each in lineage[: lineage.index(label)])
    return node in screen.ancestors(label) and _covers_middle(label, node)


def _related(screen: Screen, one: Node, other: Node) -> bool:
    return one is other or one in screen.ancestors(other) or other in screen.ancestors(one)


def _reaches(screen: Screen, node: Node, element: Node) -> bool:
    """A press reaches the element from inside it, through their one control, or from above."""
    if node is element or element in screen.ancestors(node):
        return True
    control = control_of(screen, element)
    if control and control is control_of(screen, node):
        return True
    return node in screen.ancestors(element) and _covers_middle(element, node)


def _covers_middle(inner: Node, outer: Node) -> bool:
    if not inner.bounds or not outer.bounds:
        return True
    left, top, right, bottom = inner.bounds
    x, y = ((outer.bounds[0] + outer.bounds[2]) / 2, (outer.bounds[1] + outer.bounds[3]) / 2)
    return left <= x <= right and top <= y <= bottom
