"""What a gesture should bring about, and whether it has."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from vsac.compiler.schema import Schema, Variable
from vsac.live.guard.gestures import Gesture, steps_of
from vsac.live.guard.secrets import DOTS
from vsac.live.guard.view import content, counterpart
from vsac.runtime.python.declarations import Read
from vsac.runtime.python.driver.choices import parsed
from vsac.runtime.python.driver.device import control_of
from vsac.runtime.python.driver.navigation import Choose, Slot
from vsac.runtime.python.driver.session import Session
from vsac.runtime.python.driver.triggers import focus
from vsac.runtime.python.reading import extract, shown_text
from vsac.runtime.python.screen import Node, Screen
from vsac.runtime.python.text import clean, normalise
from vsac.runtime.python.verdicts import MASK, reported, written

# How long an ordinary step may take to show, after the screen has settled.
PATIENCE_SECONDS = 1.0


@dataclass(frozen=True)
class Expectation:
    description: str
    # What is amiss on the session's screen, or "".
    fault: Callable[[], str]
    seconds: float


class Effects:
    def __init__(self, session: Session, schema: Schema) -> None:
        self._session, self._monitor, self._schema = session, session.monitor, schema
        self._variables = [v for p in schema.predicates.values() for v in p.variables.values()]
        self._steps = [step for step in steps_of(schema) if step.uses and not step.format]

    def predict(self, gesture: Gesture) -> dict[Variable, Any]:
        """The values that the schema says an ordinary gesture on the session's screen would set."""
        guesses = self._guesses(gesture, gesture.node) if gesture.node else ()
        # What only a caller can report must never be taken from a guess.
        return {
            v: raw for v, raw in guesses if v.read and parsed(self._monitor, v, raw) is not None
        }

    def expect(self, gesture: Gesture, predicted: dict[Variable, Any]) -> Expectation:
        """To be called before the gesture is made."""
        session, node = self._session, gesture.node
        before = session.screen
        if gesture.actions:
            return self._outcome(gesture.actions[0], before)
        if node and gesture.kind in ("fill", "select"):
            return self._read_back(node, gesture.text or "", predicted, before)
        values = {v: raw for v, raw in predicted.items() if not self._is_list(v)}
        moves_focus = gesture.kind == "key" or bool(node and node.editable)

        def fault() -> str:
            seen = {v: session.monitor.value(v.qualified) for v in values}
            for variable, value in seen.items():
                if value is not None and value != parsed(self._monitor, variable, values[variable]):
                    return f"{variable.qualified} is {shown(variable, value)}"
            if any(value is not None for value in seen.values()):
                return ""
            return "" if moves_focus and focus(session.screen) else self._unchanged(before)

        wanted = [
            f"{v.qualified} is {shown(v, parsed(self._monitor, v, raw))}"
            for v, raw in values.items()
        ]
        return Expectation(", ".join(wanted) or "the screen changes", fault, PATIENCE_SECONDS)

    def _guesses(self, gesture: Gesture, node: Node) -> Iterator[tuple[Variable, Any]]:
        session = self._session
        typed = gesture.kind in ("fill", "select")
        if not typed and gesture.kind != "tap":
            return
        for variable in self._variables:
            read = variable.read
            if not read or self._is_list(variable) or node not in session.find(read.selector):
                continue
            if typed and read.source in ("", "text"):
                yield variable, _through_pattern(variable, gesture.text or "")
            elif not typed and node.checked is not None and _reads_checked(variable, read):
                yield variable, "radio" in node.kind.lower() or not node.checked
        if not typed:
            for slot, label in self._choices(node):
                variable = self._schema.predicates[slot[0]].variables[slot[1]]
                if variable.type != "set":
                    yield variable, _through_pattern(variable, label) or label

    def _choices(self, node: Node) -> Iterator[tuple[Slot, str]]:
        """Each variable that the schema sets by a tap on this element, and the element's label."""
        session, screen = self._session, self._session.screen
        control = control_of(screen, node) or node
        parts = screen.subtree(control)
        for page in self._schema.navigation.screens.values():
            for slot, setter in page.setters.items():
                if isinstance(setter, Choose) and not setter.open and session.find(page.on):
                    choices = [each for each in session.find(setter.choices) if each in parts]
                    if len(choices) == 1:
                        yield slot, shown_text(screen, choices[0])
        for step in self._steps:
            if step.gesture == "tap" and step.target and step.uses and not step.until:
                labels = [
                    each.text
                    for each in parts
                    if each.text and each in session.find(step.target, each.text, control)
                ]
                if len(labels) == 1:
                    yield step.uses, labels[0]

    def _read_back(
        self, node: Node, text: str, predicted: dict[Variable, Any], before: Screen
    ) -> Expectation:
        session = self._session

        def fault() -> str:
            screen = session.screen
            twins = [each for each in screen.nodes if node.id and each.id == node.id]
            field = twins[0] if len(twins) == 1 else counterpart(node, before, screen)
            if field is None:
                return "the field is gone"
            held = "" if field.text == field.hint != text else shown_text(screen, field)
            if field.password and held and not held.strip(DOTS):
                return "" if len(held) == len(text) else f"it holds {len(held)} characters"
            same = clean if field.editable else normalise
            # A field may dress what it is given, as in "$25.00" for 25.
            if same(held) == same(text) or any(
                parsed(self._monitor, v, _through_pattern(v, held)) == parsed(self._monitor, v, raw)
                for v, raw in predicted.items()
                if v.type != "text"
            ):
                return ""
            secret = field.password or text in session.secrets
            return f"it holds {MASK if secret else ascii(held[:100])}"

        return Expectation("the field holds the text", fault, PATIENCE_SECONDS)

    def _outcome(self, action: str, before: Screen) -> Expectation:
        session = self._session
        cleared = [self._schema.predicates[name] for name in self._schema.actions[action].clears]
        readable = [predicate for predicate in cleared if predicate.reads]

        def fault() -> str:
            state = session.monitor.state
            for predicate in readable:
                if predicate.key:
                    # The last row of a list may take the list's page with it.
                    if predicate.name not in state["stale"] and not self._unchanged(before):
                        return ""
                elif any(
                    session.monitor.value(v.qualified) is not None for v in self._of(predicate.name)
                ):
                    return ""
            return "no outcome is shown" if readable else self._unchanged(before)

        names = " or ".join(predicate.name for predicate in readable)
        description = f"{names} is shown afresh" if readable else "the screen changes"
        return Expectation(description, fault, session.profile.timeouts.outcome)

    def _unchanged(self, before: Screen) -> str:
        same = content(before.nodes) == content(self._session.screen.nodes)
        return "nothing changed" if same else ""

    def _of(self, predicate: str) -> list[Variable]:
        return list(self._schema.predicates[predicate].variables.values())

    def _is_list(self, variable: Variable) -> bool:
        return bool(self._schema.predicates[variable.predicate].key)


def _through_pattern(variable: Variable, text: str) -> str | None:
    pattern = variable.read and variable.read.pattern
    return extract(pattern, text) if pattern else text


def _reads_checked(variable: Variable, read: Read) -> bool:
    plain = not (read.source or variable.words)
    return variable.type == "boolean" and (plain or read.source == "checked")


def shown(variable: Variable, value: Any) -> str:
    return written(variable, reported(variable, value))
