"""Sorting an agent's gestures: irreversible, known to be harmless, or unknown."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import cast

from vsac.compiler.schema import Action, Schema
from vsac.live.guard.drift import drifted_actions, resembles
from vsac.live.guard.harmless import ANY, SIDEWAYS, Harmless, is_one_control
from vsac.live.guard.record import RecordedMonitor, Row
from vsac.live.guard.replies import Refusal
from vsac.live.guard.rows import row_of
from vsac.runtime.python.driver.device import control_of
from vsac.runtime.python.driver.gestures import FOR_AGENTS, TAKE_VALUE, TOUCHES, TRIGGERS, WORDS
from vsac.runtime.python.driver.navigation import Enter, Step
from vsac.runtime.python.driver.session import Session
from vsac.runtime.python.driver.triggers import Triggers, focus
from vsac.runtime.python.screen import Node, Screen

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
    # The reversible actions that it may stand for.
    reversible: tuple[str, ...] = ()
    # Nothing says what it would do.
    unknown: bool = False

    def row(self, session: Session, screen: Screen, action: Action) -> Row | None:
        """The values of the row that the action is made on."""
        if not action.row or not self.trigger:
            return None
        return row_of(session, screen, action.row, self.trigger)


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
        self._session, self._schema = session, schema
        self._steps: Triggers | None = None
        self.harmless = Harmless(session, cast(RecordedMonitor, session.monitor).checked)

    def marks(self, screen: Screen) -> dict[Node, str]:
        """What an agent should know of an element before it taps."""
        marks: dict[Node, str] = {}
        for word, triggers in (
            ("action", self._reversible(screen)),
            ("irreversible", self._session.triggers(screen)),
        ):
            names: dict[Node, dict[str, None]] = {}
            labels = [(name, kind, at) for name, kind, at, _ in triggers.linked if kind == "label"]
            for name, _, node in (*triggers.shown, *labels):
                names.setdefault(node, {})[name] = None
            marks |= {node: f"{word}: {', '.join(each)}" for node, each in names.items()}
        known = {control_of(screen, n) for n in (*marks, *self.harmless.elements(screen, "tap"))}
        unknown = (n for n in screen.nodes if n.clickable and not n.editable and n not in known)
        return dict.fromkeys(unknown, "needs a person") | marks

    def resolve(self, screen: Screen, kind: str, node: Node | None, text: str | None) -> Gesture:
        if kind == "back":
            node = None
        elif kind == "key":
            node = node or focus(screen)
        elif node is None and kind != "scroll":
            raise Refusal(f"{kind} needs a ref.")
        triggers = self._session.triggers(screen)
        gesture = _on_trigger(triggers, Gesture(kind, node, text))
        if not gesture.actions:
            known = self._known(screen, gesture)
            if known and known.node is not node and triggers.hits(kind, known.node, text):
                known = None
            gesture = known or replace(gesture, unknown=True)
            self._require_harmless(gesture, triggers)
        for each in (triggers, self._reversible(screen)):
            self._require_field_kept(gesture, each)
        return gesture

    def suspects(self, screen: Screen, node: Node) -> tuple[list[str], list[str]]:
        """The actions whose button an unknown element looks like: on their screen, and off it."""
        drifted = drifted_actions(self._session, self._schema, screen)
        declared = (each for each in self._schema.actions.values() if not each.reversible)
        alike = [each for each in declared if resembles(each, screen, node)]
        return [a.name for a in alike if a in drifted], [a.name for a in alike if a not in drifted]

    def _reversible(self, screen: Screen) -> Triggers:
        if self._steps is None or self._steps.screen is not screen:
            self._steps = Triggers(
                self._session.profile.reversible, screen, self._session.parameters
            )
        return self._steps

    def _known(self, screen: Screen, gesture: Gesture) -> Gesture | None:
        kind, node, text = gesture.kind, gesture.node, gesture.text
        if node is None:
            if kind == "back":
                return gesture if self.harmless.goes_back(screen) else None
            scrolls = kind == "scroll" and (screen.platform == "web" or text not in SIDEWAYS)
            return gesture if scrolls or text in ("tab", "escape") else None
        target = self.harmless.target(screen, kind, node, text)
        found = self._reversible(screen).hits(kind, node, text) if kind in TRIGGERS else {}

        def is_meant(trigger: Node) -> bool:
            """A row and a button in it are two things, whichever of them is the trigger."""
            if trigger in screen.ancestors(node):
                return (node.editable and kind == "key") or is_one_control(screen, node, trigger)
            return target is not node or node not in screen.ancestors(trigger)

        if hits := {name: each for name, each in found.items() if any(map(is_meant, each))}:
            action, triggers = next(iter(hits.items()))
            aimed = _aimed(gesture, _meant(screen, node, triggers, action))
            return replace(aimed, reversible=tuple(hits))
        return replace(gesture, node=target) if target else None

    def _require_field_kept(self, gesture: Gesture, triggers: Triggers) -> None:
        field = triggers.typed_trigger
        if not field or field in self.harmless.elements(triggers.screen, ANY):
            return
        stays = gesture.node is field and (gesture.kind, gesture.text) != ("key", "tab")
        waiting = [each for each in triggers.shown if each[2] is field]
        if not stays and gesture.kind not in ("scroll", "hover"):
            _refuse(
                (each for each in waiting if each[0] not in gesture.actions + gesture.reversible),
                "Leaving the field that you typed in might set off {}. Press enter, or empty it.",
            )

    def _require_harmless(self, gesture: Gesture, triggers: Triggers) -> None:
        screen, kind, node = triggers.screen, gesture.kind, gesture.node
        # A page may listen for Enter anywhere, as a dialog does for its default button.
        if kind == "key" and gesture.text in ("enter", "space"):
            types = node and node.editable and gesture.text == "space"
            is_step = node in self.harmless.steps(screen, f"key {gesture.text}")
            if not (types or is_step or gesture.reversible):
                _refuse(triggers.shown, "On this screen that key might set off {}. Tap a button.")
        elif kind == "scroll" and screen.platform != "web" and gesture.text in SIDEWAYS:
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


def _on_trigger(triggers: Triggers, gesture: Gesture) -> Gesture:
    hits = triggers.hits(gesture.kind, gesture.node, gesture.text)
    actions = tuple(hits)
    if len(actions) != 1 or not gesture.node:
        return replace(gesture, actions=actions)
    if gesture.kind not in TRIGGERS:
        raise Refusal(f"That element sets off {actions[0]}, so it cannot take a {gesture.kind}.")
    trigger = _meant(triggers.screen, gesture.node, hits[actions[0]], actions[0])
    return replace(_aimed(gesture, trigger), actions=actions)


def _aimed(gesture: Gesture, trigger: Node) -> Gesture:
    """Anywhere else a tap might miss the trigger, or press something else that is in it."""
    node = trigger if gesture.kind in _TAPS else gesture.node
    return replace(gesture, node=node, trigger=trigger)


def _refuse(dangers: Iterable[tuple[object, ...]], message: str) -> None:
    """Each danger starts with the name of its action."""
    if names := dict.fromkeys(str(each[0]) for each in dangers):
        raise Refusal(message.format(", ".join(names)))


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
