"""The events that every generated monitor takes."""

import builtins
import threading
from collections.abc import Mapping, Sequence
from datetime import date, time
from typing import Any, ClassVar

from . import feedback, storage, updates
from .hierarchy import parse_screen
from .proposals import objections
from .reading import find_rows, read_all, sight
from .screen import Node, Screen
from .spec import Rule, Spec
from .state import State
from .table import Row
from .updates import Update
from .values import Similarity, to_json
from .verdicts import Failure, Verdict

_NOTED = Verdict("allow", "Noted.")
_NO_ROW: Row = {}
_MOST_TEXTS = 1000


class BaseMonitor:
    """Safe to share between threads."""

    spec: ClassVar[Spec]

    def __init__(
        self,
        given: Mapping[str, object],
        today: date | None,
        similar: Similarity | None,
        resume: Mapping[str, Any] | None,
    ) -> None:
        day = today or date.today()
        state = self.spec.start(date(day.year, day.month, day.day))
        if today is None:
            state.clock = date.today
        if resume is not None:
            storage.restore(state, resume)
        state.given = {name: self.spec.parameter(name, given[name], state.today) for name in given}
        if resume is not None:
            storage.verify(self.spec, state, resume)
        state.similar = similar
        self._state = state
        self._gates, self._milestones = self.spec.gates, self.spec.milestones
        self._first_permits = self.spec.first_permits
        self._slots = self.spec.slots()
        self._lock = threading.Lock()
        self._warned: object = None
        self._reach_milestones(state)

    @property
    def today(self) -> date:
        return self._state.today

    @property
    def given(self) -> dict[str, Any]:
        """The typed value of each parameter."""
        return dict(self._state.given)

    @property
    def state(self) -> dict[str, Any]:
        """Plain JSON, without secrets, for `Monitor(resume=...)`."""
        with self._lock:
            return storage.save(self.spec, self._state)

    def observe(self, update: Update) -> Verdict:
        """This is the state now."""
        with self._lock:
            state = self._state
            try:
                state.values.update(self._known(update))
            except (LookupError, AttributeError):
                updates.apply(state, updates.parse_update(state, update), update)
            if self._milestones:
                self._reach_milestones(state)
        return _NOTED

    def screen(self, screen: Screen | str) -> Verdict:
        """Observe through the selectors. Text is a dump in XML or JSON."""
        tree = parse_screen(screen) if isinstance(screen, str) else screen
        parameters = self._selector_parameters()
        sightings = {
            name: sight(tree, predicate, parameters)
            for name, predicate in self.spec.app.predicates.items()
            if predicate.reads or predicate.on or predicate.rows
        }
        with self._lock:
            for name, sighting in sightings.items():
                updates.see(self._state, name, sighting)
            self._state.has_screen = True
            self._reach_milestones(self._state)
        return _NOTED

    def rows(self, screen: Screen, predicate: str) -> builtins.list[tuple[Node, dict[str, Any]]]:
        """Each row on a screen with its values, as `list` and `target` take them."""
        declared, parameters = (self.spec.app.predicates[predicate], self._selector_parameters())
        nodes = find_rows(screen, declared, parameters)
        shown = [read_all(screen, declared, parameters, node) for node in nodes]
        values = [updates.parse_readings(self._state, predicate, each) for each in shown]
        return builtins.list(zip(nodes, values, strict=True))

    def remove(self, update: Update) -> Verdict:
        """These instances are gone."""
        with self._lock:
            state = self._state
            parsed = updates.parse_update(state, update)
            for name in parsed:
                if name in state.tables:
                    state.tables[name].remove(parsed[name])
                else:
                    state.forget(name, "it was removed")
            self._reach_milestones(state)
        return _NOTED

    def list(self, lists: Mapping[str, Sequence[Mapping[str, object]]]) -> Verdict:
        """These are all the instances, in order."""
        with self._lock:
            state = self._state
            for name, rows in updates.parse_lists(state, lists).items():
                state.tables[name].replace(rows, complete=True, numbered=True)
            self._reach_milestones(state)
        return _NOTED

    def propose(self, update: Update) -> Verdict:
        """An ordinary step would cause this update. It warns once if no open rule accepts it."""
        with self._lock:
            parsed = updates.parse_update(self._state, update)
            failed = (
                [] if parsed == self._warned else objections(self.spec, self._state, parsed, update)
            )
            self._warned = parsed if failed else None
            if failed:
                return feedback.soft(failed)
            updates.claim(self._state, parsed, update)
            self._reach_milestones(self._state)
        return _NOTED

    def attempt(
        self, action: str, expect: Update | None = None, target: Mapping[str, object] | None = None
    ) -> Verdict:
        """An action or Done is about to happen. If it is allowed, it counts as done."""
        with self._lock:
            return self._judge(action, expect, target, spend=True)

    def permits(
        self, action: str, expect: Update | None = None, target: Mapping[str, object] | None = None
    ) -> Verdict:
        """As `attempt`, but changes nothing."""
        rule = self._first_permits.get(action) if expect is None else None
        with self._lock:
            if rule is not None and not rule.check(self._state, _NO_ROW):
                return rule.allows
            return self._judge(action, expect, target, spend=False)

    def unmet(
        self, rule: str, target: Mapping[str, object] | None = None, predicate: str = ""
    ) -> builtins.list[Failure]:
        """Every check of one rule that fails now. A milestone that is reached has none.

        With `predicate`, the conditions on it are judged on the target's values alone.
        """
        found = self.spec.by_name[rule]
        on = self.spec.app.actions.get(found.objective, "")
        with self._lock:
            state, row = self._state, _NO_ROW
            if found.kind == "milestone" and state.counts[rule]:
                return []
            if on in state.tables:
                row = updates.tapped_row(state, on, (target or {}) if predicate in ("", on) else {})
            if predicate and predicate != on:
                state, update = state.copy(), {predicate: target or {}}
                if predicate in state.tables:
                    only = updates.tapped_row(state, predicate, update[predicate])
                    state.focus = {predicate: only}
                else:
                    updates.apply(state, updates.parse_update(state, update), update)
            return feedback.attribute(found, found.check(state, row))

    def value(self, name: str) -> Any:
        """The typed value of "Cart.total", or of a remembered "R1.Cart.total". None is unknown."""
        state = self._state
        return state.memory[name] if name in state.memory else state.values[name]

    def roadmap(self) -> str:
        """The plan in plain words, with progress."""
        with self._lock:
            return feedback.roadmap(self.spec, self._state)

    def _known(self, update: Update) -> dict[str, Any]:
        """The short way, for readable values of unkeyed predicates. It raises for others."""
        state, known = self._state, {}
        for predicate, values in update.items():
            slots = self._slots[predicate]
            for each, raw in values.items():
                name, ready, variable, texts = slots[each]
                value: Any = raw
                if type(raw) is str and (ready is not date or state.clock() == state.today):
                    # An app reports the same few texts again and again.
                    if (value := texts.get(raw)) is None:
                        if len(texts) > _MOST_TEXTS:
                            texts.clear()
                        value = texts[raw] = state.parse(variable, raw)
                elif type(raw) is not ready or (
                    ready is time and (value.tzinfo or value.microsecond)
                ):
                    value = state.parse(variable, raw)
                if value is None:
                    raise LookupError
                known[name] = value
        return known

    def _judge(
        self, action: str, expect: Update | None, target: Mapping[str, object] | None, spend: bool
    ) -> Verdict:
        state, row = self._state, _NO_ROW
        gate = self._gates.get(action)
        if expect is not None:
            state = state.copy()
            updates.claim(state, updates.parse_update(state, expect), expect)
            self._reach_milestones(state)
        if gate is None:
            return feedback.refusal(action, "declared", f"The app declares no action {action}")
        if gate.row:
            if not target:
                return feedback.refusal(action, "target", f"It needs the {gate.row} row it acts on")
            row = updates.tapped_row(state, gate.row, target)
        forbidden: builtins.list[Failure] = []
        for rule in gate.nevers:
            forbidden += feedback.attribute(rule, rule.check(state, row))
        unmet: builtins.list[Failure] = []
        for rule in gate.permits:
            if failed := rule.check(state, row):
                unmet += feedback.attribute(rule, failed)
            elif forbidden:
                return feedback.hard(action, forbidden)
            else:
                if spend:
                    self._fire(rule, state, row)
                return rule.allows
        if not gate.permits:
            unmet = [Failure("", None, None, "permitted", True, False, "No rule permits it")]
        return feedback.hard(action, forbidden + unmet)

    def _fire(self, rule: Rule, state: State, row: Row) -> None:
        assert rule.fire
        rule.fire(state, row)
        self._state = state
        self._reach_milestones(state)

    def _reach_milestones(self, state: State) -> None:
        waiting = self._milestones
        # One milestone may rest on another, wherever that stands in the file.
        while waiting:
            before, waiting = waiting, []
            for rule in before:
                if rule.fire and not rule.check(state, _NO_ROW):
                    rule.fire(state, _NO_ROW)
                else:
                    waiting.append(rule)
            if len(waiting) == len(before):
                return

    def _selector_parameters(self) -> dict[str, str]:
        return {name: str(to_json(value)) for name, value in self._state.given.items()}
