"""Triggers that the app has moved on from."""

import re

from vsac.compiler.schema import Action, Schema
from vsac.runtime.python.driver.device import control_of
from vsac.runtime.python.driver.session import Session
from vsac.runtime.python.screen import Node, Screen
from vsac.runtime.python.selectors import Parameter, find


def drifted_actions(session: Session, schema: Schema, screen: Screen) -> list[Action]:
    """Those whose own screen this is, and whose triggers match nothing on it."""
    triggers, given = session.triggers(screen), session.parameters
    found = {*session.made, *(each[0] for each in (*triggers.shown, *triggers.linked))}
    pages = schema.navigation.screens.values()

    def is_due(action: Action) -> bool:
        marks = [*action.on] or [page.on for page in pages if action.name in page.actions]
        rows = schema.predicates[action.row].rows if action.row else None
        return (
            any(find(screen, mark, given) for mark in marks)
            and not any(action.name in page.before for page in pages)
            and (not rows or bool(find(screen, rows, given)))
        )

    actions = (each for each in schema.actions.values() if each.triggers and not each.reversible)
    return [action for action in actions if action.name not in found and is_due(action)]


def resembles(action: Action, screen: Screen, node: Node) -> bool:
    """Whether the element's control has in its words the action's name, or a trigger's."""
    parts = screen.subtree(control_of(screen, node) or node)
    said = {
        word for each in parts for text in (each.id, each.text, each.desc) for word in _words(text)
    }
    chosen = (trigger.selector.on(screen.platform) for trigger in action.triggers)
    wanted = (part for each in chosen if each for part in (each.id, each.text, each.desc))
    names = [action.name]
    for part in (each for each in wanted if each and not isinstance(each, Parameter)):
        names += [part] if isinstance(part, str) else part
    return any(words and words <= said for words in map(_words, names))


def _words(text: str) -> set[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text.split(":id/")[-1])
    return set(re.findall(r"[^\W_]+", spaced.casefold()))
