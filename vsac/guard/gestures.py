"""What an agent's gesture would do to the app. If that cannot be told, it is refused."""

from dataclasses import dataclass

from vsac.guard.replies import Refusal
from vsac.runtime.python.screen import Node, Screen
from vsac.runtime.python.selectors import find
from vsac.schema import Schema
from vsac.schema.navigation import Enter, Step
from vsac.session.session import Session
from vsac.session.triggers import triggered

PRESSES = ("tap", "long_press", "swipe", "key")
ACTIONS = ("tap", "fill", "scroll", "back", "key", "select", "long_press", "swipe")

_DIRECTIONS = ("down", "up", "left", "right")
_WORDS = {
    "scroll": _DIRECTIONS,
    "swipe": ("left", "right", "up", "down"),
    "key": ("enter", "tab", "escape", "backspace", "space"),
}


@dataclass(frozen=True)
class Gesture:
    kind: str
    node: Node | None
    text: str | None
    # The irreversible actions that it sets off, and the element of the trigger if there is one.
    actions: tuple[str, ...] = ()
    trigger: Node | None = None


def argument(kind: str, text: str | None) -> str | None:
    """What `text` means for this kind of gesture."""
    if kind not in ACTIONS:
        raise Refusal(f"The action must be one of: {', '.join(ACTIONS)}.")
    if kind in _WORDS:
        word = (text or _WORDS[kind][0]).strip().lower()
        if word not in _WORDS[kind]:
            raise Refusal(f"For {kind}, text must be one of: {', '.join(_WORDS[kind])}.")
        return word
    if kind in ("fill", "select") and text is None:
        raise Refusal(f"{kind} needs text.")
    return text if kind in ("fill", "select") else None


class Resolver:
    def __init__(self, session: Session, schema: Schema) -> None:
        self._session = session
        self._declared_keys = [
            step.target for step in steps_of(schema) if step.gesture == "key" and step.target
        ]

    def triggers(self, screen: Screen) -> dict[Node, str]:
        """Each element that sets off an action on this screen, with the action's name."""
        parameters, names = self._session.parameters, dict[Node, dict[str, None]]()
        for action in self._session.profile.actions:
            if not action.on or any(find(screen, mark, parameters) for mark in action.on):
                for _, selector in action.triggers:
                    for node in find(screen, selector, parameters):
                        names.setdefault(node, {})[action.name] = None
        return {node: ", ".join(each) for node, each in names.items()}

    def resolve(self, screen: Screen, kind: str, node: Node | None, text: str | None) -> Gesture:
        if kind in ("scroll", "back"):
            return Gesture(kind, node if kind == "scroll" else None, text)
        if kind == "key":
            node = node or next((each for each in reversed(screen.nodes) if each.focused), None)
        elif node is None:
            raise Refusal(f"{kind} needs a ref.")
        triggers = self.triggers(screen)
        if not triggers:
            return Gesture(kind, node, text)
        if node and kind in ("tap", "long_press") and node not in triggers:
            node = self._labelled(screen, kind, node)
        actions = self._sets_off(screen, kind, node, text)
        if not actions:
            self._require_harmless(screen, Gesture(kind, node, text), triggers)
            return Gesture(kind, node, text)
        assert node
        if len(actions) > 1:
            return Gesture(kind, node, text, actions)
        if kind not in PRESSES:
            raise Refusal(f"That element sets off {actions[0]}, so it cannot take a {kind}.")
        own = [each for each, names in triggers.items() if actions[0] in names.split(", ")]
        trigger = _nearest(screen, node, own)
        # A tap on the parent might miss the button, and the permit would be spent for nothing.
        if kind in ("tap", "long_press") and node in screen.ancestors(trigger):
            node = trigger
        return Gesture(kind, node, text, actions, trigger)

    def _sets_off(
        self, screen: Screen, kind: str, node: Node | None, text: str | None
    ) -> tuple[str, ...]:
        session = self._session
        actions = session.profile.actions
        return tuple(triggered(actions, screen, session.parameters, kind, node, text))

    def _labelled(self, screen: Screen, kind: str, node: Node) -> Node:
        """A browser passes a tap on a <label> to its control."""
        lineage = [node, *screen.ancestors(node)]
        label = next((each for each in lineage if each.kind == "label"), None)
        if label is None or any(each.clickable for each in lineage[: lineage.index(label)]):
            return node
        # Without an id of its own, a label goes by its `for`.
        named = [n for n in screen.nodes if label.id and n.id == label.id and n.kind != "label"]
        inside = [each for each in screen.subtree(label)[1:] if each.clickable]
        if label.id and not named:
            raise Refusal("It cannot be told what this label operates. Act on the control itself.")
        controls = named or inside[:1]
        return next((each for each in controls if self._sets_off(screen, kind, each, None)), node)

    def _require_harmless(
        self, screen: Screen, gesture: Gesture, triggers: dict[Node, str]
    ) -> None:
        node = gesture.node
        names = ", ".join(dict.fromkeys(triggers.values()))
        if gesture.kind == "key":
            declared = any(
                node in find(screen, each, self._session.parameters) for each in self._declared_keys
            )
            submits = gesture.text == "enter" and node and node.editable and not declared
            if submits or (node is None and gesture.text in ("enter", "space")):
                raise Refusal(f"On this screen that key might set off {names}. Tap a button.")
        # A browser taps whichever part of an element is free, not always its middle.
        elif node and screen.platform == "web" and gesture.kind in ("tap", "long_press"):
            inside = screen.subtree(node)[1:]
            if any(each in triggers for each in inside):
                raise Refusal(f"That element holds a button for {names}. Aim at one thing in it.")


def _nearest(screen: Screen, node: Node, triggers: list[Node]) -> Node:
    """Of one action's triggers, the one that a gesture on the node is meant for."""
    lineage = [node, *screen.ancestors(node)]
    for each in lineage:
        if each in triggers:
            return each
    for holder in lineage:
        inside = [each for each in triggers if holder in screen.ancestors(each)]
        outermost = [each for each in inside if not set(inside) & set(screen.ancestors(each))]
        if len(outermost) == 1:
            return outermost[0]
        if outermost:
            break
    raise Refusal("That could reach several irreversible buttons. Tap the one that you mean.")


def steps_of(schema: Schema) -> list[Step]:
    """The steps by which the schema moves between screens and sets variables."""
    steps = []
    for page in schema.navigation.screens.values():
        steps += [step for move in page.moves for step in move.steps]
        for setter in page.setters.values():
            steps += setter.steps if isinstance(setter, Enter) else ()
    return steps
