"""A state of the app in which a rule's conditions hold."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from decimal import Decimal
from typing import Any

from vsac.compiler.check import model, solve
from vsac.compiler.nearmiss import values
from vsac.compiler.schema import Schema, Variable
from vsac.runtime.python.declarations import POSITION

TODAY = date(2026, 3, 14)
MAX_ROWS = 20

Event = dict[str, Any]


@dataclass
class Thing:
    """An unkeyed predicate's values, or one row of a list, with the constraints it is to meet."""

    predicate: str
    values: dict[str, Any] = field(default_factory=dict)
    meets: list[model.Constraint] = field(default_factory=list)
    breaks: list[model.Constraint] = field(default_factory=list)
    tapped: bool = False


@dataclass
class Scene:
    schema: Schema
    given: Mapping[str, Any]
    memory: Mapping[str, Any]
    things: list[Thing] = field(default_factory=list)

    def copy(self) -> "Scene":
        return replace(
            self, things=[replace(each, values=dict(each.values)) for each in self.things]
        )

    def of(self, predicate: str) -> list[Thing]:
        return [thing for thing in self.things if thing.predicate == predicate]

    def single(self, predicate: str) -> Thing:
        """An unkeyed predicate's one thing, or the tapped row of a list."""
        keyed = bool(self.schema.predicates[predicate].key)
        found = (thing for thing in self.of(predicate) if thing.tapped == keyed)
        return next(found, None) or self.add(predicate, tapped=keyed)

    def add(
        self,
        predicate: str,
        meets: Sequence[model.Constraint] = (),
        breaks: Sequence[model.Constraint] = (),
        tapped: bool = False,
    ) -> Thing:
        thing = Thing(predicate, {}, list(meets), list(breaks), tapped)
        self.things.append(thing)
        for name in self.schema.predicates[predicate].key:
            self.value(thing, self.schema.predicates[predicate].variables[name])
        return thing

    def value(self, thing: Thing, variable: Variable) -> Any:
        """A variable gets an ordinary value when it is first asked for."""
        place = [each is thing for each in self.of(thing.predicate)].index(True)
        if variable.name == POSITION and self.schema.predicates[thing.predicate].rows:
            return Decimal(place + 1)
        return thing.values.setdefault(variable.name, values.sample(variable, place))

    def evaluate(self, term: model.Term, subject: Variable | None = None) -> Any:
        match term:
            case model.Constant() | model.Today():
                return solve.constant(term, TODAY)
            case model.Choices():
                items = tuple(self.evaluate(item, subject) for item in term.items)
                return None if None in items else items
            case model.Arithmetic() | model.Rounded():
                return solve.computed(term, self.evaluate(term.left), self.evaluate(term.right))
            case model.Aggregate():
                return self._aggregate(term)
            case model.Given():
                value = self.given[term.name]
            case model.Current():
                value = self.value(self.single(term.variable.predicate), term.variable)
            case model.Remembered():
                value = self.memory.get(term.slot)
        return values.as_seen_by(subject, value) if subject else value

    def matching(self, match: model.Match) -> list[Thing]:
        return [
            row
            for row in self.of(match.predicate)
            if all(self.holds(row, c) for c in match.constraints)
        ]

    def holds(self, thing: Thing, constraint: model.Constraint) -> bool:
        variable = constraint.variable
        value, wanted = self.value(thing, variable), self.evaluate(constraint.value, variable)
        return None not in (value, wanted) and solve.relates(variable, constraint.op, value, wanted)

    def bounds(
        self, constraints: Sequence[model.Constraint], variable: Variable
    ) -> list[solve.Bound]:
        bounds = [
            (c.op, self.evaluate(c.value, variable)) for c in constraints if c.variable == variable
        ]
        return [bound for bound in bounds if bound[1] is not None]

    def settle(self, used: Mapping[str, Sequence[Any]] | None = None) -> None:
        """Give each thing values that meet and break what it should. `used` values are avoided."""
        # A value may depend on one that is settled after it.
        for thing in self.things * 2:
            for variable in dict.fromkeys(each.variable for each in thing.meets + thing.breaks):
                self._settle(thing, variable, (used or {}).get(variable.qualified, ()))
        for thing in list(self.things):
            self._place(thing)

    def _settle(self, thing: Thing, variable: Variable, used: Sequence[Any]) -> None:
        bounds, unlike = self.bounds(thing.meets, variable), list(used)
        if variable.name == POSITION:
            bounds.append((">=", Decimal(1)))
        elif (variable.name,) == self.schema.predicates[thing.predicate].key:
            others = self.of(thing.predicate)
            earlier = others[: [each is thing for each in others].index(True)]
            unlike += [self.value(each, variable) for each in earlier]
        value = values.meeting(variable, bounds, self.value(thing, variable), unlike)
        for op, wanted in self.bounds(thing.breaks, variable):
            if solve.relates(variable, op, value, wanted) or not bounds:
                value = next(iter(values.breaking(variable, op, wanted, bounds)), value)
        thing.values[variable.name] = value

    def _place(self, thing: Thing) -> None:
        """Move a row to the position that it should have."""
        if not self.schema.predicates[thing.predicate].rows or POSITION not in thing.values:
            return
        place = int(thing.values.pop(POSITION))
        if 1 <= place <= MAX_ROWS:
            while len(self.of(thing.predicate)) < place:
                self.add(thing.predicate)
            rows = [each for each in self.of(thing.predicate) if each is not thing]
            rows.insert(place - 1, thing)
            self.things = [each for each in self.things if each.predicate != thing.predicate] + rows

    def _aggregate(self, term: model.Aggregate) -> Any:
        rows = self.matching(term.rows)
        if term.variable is None:
            return Decimal(len(rows))
        found = [self.value(row, term.variable) for row in rows]
        return None if None in found else values.measure(term.function, term.variable, found)

    def events(self, lists: Sequence[str]) -> Iterator[Event]:
        """What a monitor must be told to know this scene, with these lists read to their ends."""
        single = {
            t.predicate: dict(t.values)
            for t in self.things
            if t.predicate not in lists and t.values
        }
        if single:
            yield {"observe": single}
        if lists:
            yield {"list": {name: [dict(row.values) for row in self.of(name)] for name in lists}}

    def target(self) -> dict[str, Any] | None:
        row = next((thing for thing in self.things if thing.tapped), None)
        if row is None:
            return None
        predicate = self.schema.predicates[row.predicate]
        return {name: self.value(row, predicate.variables[name]) for name in predicate.key}
