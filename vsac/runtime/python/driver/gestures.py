"""The table of gestures. A new one is a row here, and a call in each driver."""

from dataclasses import dataclass
from typing import Literal

Gesture = Literal[
    "tap",
    "long_press",
    "hover",
    "swipe",
    "key",
    "fill",
    "select",
    "toggle",
    "slide",
    "scroll",
    "wait",
    "back",
]

KEYS = ("enter", "tab", "escape", "backspace", "space")


@dataclass(frozen=True)
class Kind:
    # It may be the trigger of an irreversible action.
    triggers: bool = False
    # It lands on its element as a tap does, so it also sets off a tap's trigger.
    touches: bool = False
    has_target: bool = True
    # It enters a value, which a setter takes from the rules.
    takes_value: bool = False
    # What `with` may say. The first is an agent's default.
    words: tuple[str, ...] = ()
    for_agents: bool = True
    # The Maestro command, where that takes nothing but a selector.
    maestro: str | None = None


GESTURES: dict[Gesture, Kind] = {
    "tap": Kind(triggers=True, touches=True, maestro="tapOn"),
    "long_press": Kind(triggers=True, touches=True, maestro="longPressOn"),
    "hover": Kind(),
    "swipe": Kind(triggers=True, words=("left", "right", "up", "down")),
    "key": Kind(triggers=True, words=KEYS),
    "fill": Kind(touches=True, takes_value=True),
    "select": Kind(touches=True, takes_value=True),
    "toggle": Kind(takes_value=True, words=("true", "false"), for_agents=False),
    "slide": Kind(touches=True, takes_value=True, for_agents=False),
    "scroll": Kind(),
    "wait": Kind(for_agents=False),
    "back": Kind(has_target=False),
}

TRIGGERS = tuple(name for name, kind in GESTURES.items() if kind.triggers)
TOUCHES = tuple(name for name, kind in GESTURES.items() if kind.touches)
TARGETED = tuple(name for name, kind in GESTURES.items() if kind.has_target)
TAKE_VALUE = tuple(name for name, kind in GESTURES.items() if kind.takes_value)
FOR_AGENTS = tuple(name for name, kind in GESTURES.items() if kind.for_agents)
WORDS: dict[str, tuple[str, ...]] = {
    name: kind.words for name, kind in GESTURES.items() if kind.words
}
