"""What an agent's gesture would do to the app. If that cannot be told, it is refused."""

from collections.abc import Iterable
from dataclasses import dataclass

from vsac.compiler.schema import Schema
from vsac.live.guard.replies import Refusal
from vsac.runtime.python.driver.device import control_of
from vsac.runtime.python.driver.gestures import FOR_AGENTS, TAKE_VALUE, TOUCHES, TRIGGERS, WORDS
from vsac.runtime.python.driver.navigation import Enter, Step
from vsac.runtime.python.driver.session import Session
from vsac.runtime.python.driver.triggers import Triggers, focus
from vsac.runtime.python.screen import Node, Screen
from vsac.runtime.python.selectors import find

_TAPS = tuple(each for each in TRIGGERS if each in TOUCHES)
_WORDS = {**WORDS, "scroll": ("down", "up", "left", "right")}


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
    if kind not in FOR_AGENTS:
        raise Refusal(f"The action must be one of: {', '.join(FOR_AGENTS)}.")
    if kind in _WORDS:
        word = (text or _WORDS[kind][0]).strip().lower()
        if word not in _WORDS[kind]:
            raise Refusal(f"For {kind}, text must be one of: {', '.join(_WORDS[kind])}.")
        return word
    if kind in TAKE_VALUE and text is None:
        raise Refusal(f"{kind} needs text.")
    return text if kind in TAKE_VALUE else None


class Resolver:
    def __init__(self, session: Session, schema: Schema) -> None:
        self._session = session
        self._declared_keys = [
            step.target for step in steps_of(schema) if step.gesture == "key" and step.target
        ]

    def marks(self, screen: Screen) -> dict[Node, str]:
        """Each element that sets off an action on this screen, with the action's name."""
        triggers, names = self._session.triggers(screen), dict[Node, dict[str, None]]()
        labels = [(name, kind, at) for name, kind, at, _ in triggers.linked if kind == "label"]
        for name, _, node in (*triggers.shown, *labels):
            names.setdefault(node, {})[name] = None
        return {node: ", ".join(each) for node, each in names.items()}

    def resolve(self, screen: Screen, kind: str, node: Node | None, text: str | None) -> Gesture:
        if kind == "back":
            node = None
        elif kind == "key":
            node = node or focus(screen)
        elif node is None and kind != "scroll":
            raise Refusal(f"{kind} needs a ref.")
        triggers = self._session.triggers(screen)
        hits = triggers.hits(kind, node, text)
        if not node or not hits:
            self._require_harmless(gesture := Gesture(kind, node, text), triggers)
            return gesture
        actions = tuple(hits)
        if len(actions) > 1:
            return Gesture(kind, node, text, actions)
        if kind not in TRIGGERS:
            raise Refusal(f"That element sets off {actions[0]}, so it cannot take a {kind}.")
        trigger = _meant(screen, node, hits[actions[0]], actions[0])
        # On a parent or a label it might miss the button, and spend the permit for nothing.
        indirect = node in screen.ancestors(trigger) or not _shares_control(screen, node, trigger)
        if kind in _TAPS and indirect and trigger not in (node, *screen.ancestors(node)):
            node = trigger
        return Gesture(kind, node, text, actions, trigger)

    def _require_harmless(self, gesture: Gesture, triggers: Triggers) -> None:
        screen, kind, node = triggers.screen, gesture.kind, gesture.node
        if kind == "key" and self._is_wild(screen, gesture):
            _refuse(triggers.shown, "On this screen that key might set off {}. Tap a button.")
        elif kind == "scroll" and screen.platform != "web" and gesture.text in ("left", "right"):
            swiped = [each for each in triggers.shown if each[1] == "swipe"]
            _refuse(swiped, "On this screen a sideways drag might set off {}.")
        elif node and kind == "swipe":
            # A button takes a touch that ends on it for a tap, however far that has moved.
            under = triggers.hits("tap", node, None).items()
            _refuse(under, "A swipe there might set off {}. Tap it, or swipe elsewhere.")
        # A browser taps whichever part of an element is free, not always its middle.
        if node and screen.platform == "web" and kind in (*_TAPS, "swipe"):
            inside = set(screen.subtree(node))
            starts = [each[:3] for each in triggers.linked if each[1] != "enter"]
            held = [each for each in (*triggers.shown, *starts) if each[2] in inside]
            _refuse(held, "That element holds a button for {}. Aim at one thing in it.")

    def _is_wild(self, screen: Screen, key: Gesture) -> bool:
        """A page may listen for Enter anywhere, as a dialog does for its default button."""
        if key.node is None:
            return key.text in ("enter", "space")
        parameters = self._session.parameters
        declared = (find(screen, each, parameters) for each in self._declared_keys)
        return key.text == "enter" and not any(key.node in each for each in declared)


def _refuse(dangers: Iterable[tuple[object, ...]], message: str) -> None:
    """Each danger starts with the name of its action."""
    if names := dict.fromkeys(str(each[0]) for each in dangers):
        raise Refusal(message.format(", ".join(names)))


def _shares_control(screen: Screen, one: Node, other: Node) -> bool:
    control = control_of(screen, one)
    return control is not None and control is control_of(screen, other)


def _meant(screen: Screen, node: Node, hit: list[Node], action: str) -> Node:
    """Of one action's triggers that a gesture would press, the one that it is meant for."""
    # A label that has no id of its own matches by its control's.
    hit = [each for each in hit if each.kind != "label"] or hit
    for each in (node, *screen.ancestors(node)):
        if each in hit:
            return each
    outermost = {each for each in hit if not set(hit) & set(screen.ancestors(each))}
    if len(outermost) > 1:
        raise Refusal(f"That could reach several buttons for {action}. Tap the one that you mean.")
    return outermost.pop()


def steps_of(schema: Schema) -> list[Step]:
    """The steps by which the schema moves between screens and sets variables."""
    steps = []
    for page in schema.navigation.screens.values():
        steps += [step for move in page.moves for step in move.steps]
        for setter in page.setters.values():
            steps += setter.steps if isinstance(setter, Enter) else ()
    return steps
