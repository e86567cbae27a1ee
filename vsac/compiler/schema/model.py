"""A loaded schema. Its predicates and variables extend the runtime's."""

import itertools
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from vsac.diagnostics import Span
from vsac.runtime.python import declarations
from vsac.runtime.python.driver.gestures import Gesture
from vsac.runtime.python.driver.navigation import Navigation, selectors_of
from vsac.runtime.python.selectors import Selector

DONE = "Done"
TARGETS = ("monitor", "maestro", "uiautomator", "android", "typescript", "java", "javascript")


@dataclass(frozen=True, kw_only=True)
class Variable(declarations.Variable):
    predicate: str
    name: str
    description: str = ""
    # What the app uses if a story does not say, as it was typed.
    default: str | None = None
    currency: str = ""

    @property
    def qualified(self) -> str:
        return f"{self.predicate}.{self.name}"


@dataclass(frozen=True, kw_only=True)
class Predicate(declarations.Predicate):
    variables: Mapping[str, Variable]
    name: str
    description: str = ""

    @property
    def selectors(self) -> list[Selector]:
        reads = [read.selector for read in self.reads.values()]
        # So that the browser sends the attributes that are read.
        sources = [read.source for read in self.reads.values()]
        reads += [Selector(css=f"[{each[1:]}]") for each in sources if each.startswith("@")]
        return [*self.on, *self.keep, *self.empty, *([self.rows] if self.rows else []), *reads]


@dataclass(frozen=True)
class Trigger:
    """A gesture on an element. For `key`, it is Enter pressed in that element."""

    gesture: Gesture
    selector: Selector


@dataclass(frozen=True)
class Request:
    """A request from a web page. An empty `method` stands for any."""

    method: str
    url: str


@dataclass(frozen=True)
class Phrase:
    """A team's own sentence, as a Cucumber Expression, and the rule text that it stands for."""

    expression: str
    meaning: str
    span: Span
    meaning_span: Span


@dataclass(frozen=True)
class Action:
    name: str
    description: str = ""
    # The triggers count on a screen that matches any of these or, if there are none, anywhere.
    on: tuple[Selector, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    requires: tuple[Variable, ...] = ()
    clears: tuple[str, ...] = ()
    row: str | None = None
    # A live agent needs a person's yes, even where a rule permits it.
    confirm: bool = False
    # It needs no permit, though rules may name and order it.
    reversible: bool = False
    # In the browser, these leave the page only on its permit.
    requests: tuple[Request, ...] = ()

    @property
    def selectors(self) -> list[Selector]:
        return [*self.on, *(trigger.selector for trigger in self.triggers)]


# Equal only to itself, so that what is worked out from one can be cached.
@dataclass(frozen=True, eq=False)
class Schema:
    app: str
    # The start of the file, for its name and for complaints about it as a whole.
    span: Span
    description: str = ""
    locale: str | None = None
    predicates: Mapping[str, Predicate] = field(default_factory=dict)
    actions: Mapping[str, Action] = field(default_factory=dict)
    navigation: Navigation = field(default_factory=Navigation)
    declared_targets: tuple[str, ...] = ()
    # Elements that an agent may use unasked.
    safe: tuple[Selector, ...] = ()
    phrases: tuple[Phrase, ...] = ()

    @cached_property
    def variables(self) -> dict[str, Variable]:
        """Every variable, by a name such as "Transfer.amount"."""
        return {
            v.qualified: v for each in self.predicates.values() for v in each.variables.values()
        }

    @cached_property
    def css(self) -> tuple[str, ...]:
        """The CSS in all of its selectors, for a browser to match."""
        owners: list[Predicate | Action] = [*self.predicates.values(), *self.actions.values()]
        selectors = [each for owner in owners for each in owner.selectors]
        selectors += [*self.safe, *selectors_of(self.navigation)]
        return tuple(sorted({part.css for each in selectors for part in each.parts() if part.css}))

    @property
    def has_secrets(self) -> bool:
        return any(each.secret for each in self.variables.values())

    @property
    def targets(self) -> tuple[str, ...]:
        """What `build` emits unless told: those declared, or all that can launch the app."""
        launch = self.navigation.launch
        # Those that come after these are built only when they are asked for.
        possible = (True, bool(launch), "android" in launch)
        return self.declared_targets or tuple(itertools.compress(TARGETS, possible))
