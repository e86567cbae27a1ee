"""What a session needs to know beyond its monitor, as plain data that generated tests can carry."""

from dataclasses import dataclass, field

from ..selectors import Selector
from .formats import Names
from .navigation import Popup, Timeouts


@dataclass(frozen=True)
class Irreversible:
    name: str
    on: tuple[Selector, ...]
    triggers: tuple[tuple[str, Selector], ...]  # gesture, element


@dataclass(frozen=True)
class Profile:
    actions: tuple[Irreversible, ...] = ()
    popups: tuple[Popup, ...] = ()
    timeouts: Timeouts = field(default_factory=Timeouts)
    css: tuple[str, ...] = ()  # every CSS selector, for a browser to work out
    watched: tuple[str, ...] = ()  # the variables that the rules look at
    names: Names | None = None  # for formats with words in them
    reversible: tuple[Irreversible, ...] = ()  # these are not among `actions`
    errors: tuple[Selector, ...] = ()  # where the app shows its error messages
