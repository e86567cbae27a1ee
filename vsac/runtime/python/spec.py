"""The form in which a generated module hands its rules to the monitor."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import date, time, timedelta
from decimal import Decimal
from functools import cached_property
from typing import Any, Literal

from .dates import named_day
from .declarations import App, Type, Variable
from .numbers import parse_number
from .state import State
from .table import Row
from .values import parse_value
from .verdicts import Failure, Verdict

_PLAIN_NUMBER = re.compile(r"[-+]?[0-9]*\.[0-9]+")
_READY = {"date": date, "time": time, "boolean": bool}


@dataclass(frozen=True)
class Rule:
    name: str
    kind: Literal["permit", "never", "milestone"]
    objective: str
    # The failures that keep the rule from firing or, for `never`, the objective from happening.
    check: Callable[[State, Row], list[Failure]]
    fire: Callable[[State, Row], None] | None = None
    times: int = 1
    # The rule as it is written, the words of the story, and the rule in plain English.
    source: str = ""
    sentence: str = ""
    meaning: str = ""
    # For each variable that the rule wants a value of, how many of its conditions constrain it.
    wants: Mapping[str, int] = field(default_factory=dict)

    @cached_property
    def allows(self) -> Verdict:
        says = "needs no permit" if self.is_free else f"permits {self.objective}"
        return Verdict("allow", f"{self.name} {says}.", rule=self.name)

    @property
    def is_free(self) -> bool:
        """It lets a reversible action through when no rule of the story fits."""
        return self.name == self.objective and self.kind == "permit"


@dataclass(frozen=True)
class Gate:
    """The rules that decide on one action, or on Done."""

    # The predicate of the row that the action is judged on, or "".
    row: str
    nevers: list[Rule] = field(default_factory=list)
    permits: list[Rule] = field(default_factory=list)


@dataclass(frozen=True)
class Spec:
    app: App
    rules: tuple[Rule, ...]
    counters: tuple[str, ...]
    parameters: Mapping[str, Type] = field(default_factory=dict)
    # Slots for remembered values, and for the values that `distinct` rules have used.
    memory: tuple[str, ...] = ()
    taken: tuple[str, ...] = ()
    # The text parameters whose default is empty.
    may_be_empty: tuple[str, ...] = ()
    # The parameters that verdicts depend on, each with whether it is a secret.
    deciding: Mapping[str, bool] = field(default_factory=dict)

    @cached_property
    def gates(self) -> dict[str, Gate]:
        gates = {name: Gate(row) for name, row in {**self.app.actions, "Done": ""}.items()}
        for rule in self.rules:
            if rule.kind != "milestone":
                gate = gates[rule.objective]
                (gate.nevers if rule.kind == "never" else gate.permits).append(rule)
        return gates

    @cached_property
    def first_permits(self) -> dict[str, Rule]:
        """For each objective with no row and no `never`: the rule that decides if it holds."""
        gates = self.gates.items()
        return {name: g.permits[0] for name, g in gates if g.permits and not (g.row or g.nevers)}

    @cached_property
    def by_name(self) -> dict[str, Rule]:
        return {rule.name: rule for rule in self.rules}

    @cached_property
    def milestones(self) -> list[Rule]:
        return [rule for rule in self.rules if rule.kind == "milestone"]

    def slots(self) -> dict[str, dict[str, tuple[str, Any, Variable, dict[str, Any]]]]:
        """For each unkeyed variable: its name, the type that needs no parsing, and a cache."""
        return {
            owner: {
                name: (f"{owner}.{name}", _READY.get(each.type), each, {})
                for name, each in predicate.variables.items()
            }
            for owner, predicate in self.app.predicates.items()
            if not predicate.key
        }

    def start(self, today: date) -> State:
        state = State(self.app, today)
        state.counts = dict.fromkeys(self.counters, 0)
        state.memory = dict.fromkeys(self.memory)
        state.taken = dict.fromkeys(self.taken, ())
        return state

    def parameter(self, name: str, raw: object, today: date) -> Any:
        """A parameter's value. One that is unreadable or empty is a mistake, not an unknown."""
        kind, locale = self.parameters[name], self.app.locale
        if kind == "date" and isinstance(raw, timedelta):
            return today + raw
        if kind == "date" and isinstance(raw, str) and (day := named_day(raw, today)):
            return day
        if kind == "number" and isinstance(raw, str):
            value = parse_number(raw, locale, ())
            iso = _PLAIN_NUMBER.fullmatch(raw.replace(" ", ""))
            if value is not None and iso and value != Decimal(iso[0]):
                raise ValueError(f"the parameter {name} reads two ways: {raw} and {value}")
        else:
            value = parse_value(Variable(kind, exact=True), raw, locale, today)
        is_empty = value in ("", frozenset()) and name not in self.may_be_empty
        if value is None or is_empty:
            shown = "an empty one" if kind == "text" and value == "" else repr(raw)
            raise ValueError(f"the parameter {name} needs a {kind} value, not {shown}")
        return value
