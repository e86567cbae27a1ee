"""How far each of two specs has got, and how one event moves them both."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

import z3

from vsac.compiler.diff.formulas import Formulas
from vsac.compiler.diff.moments import Moment
from vsac.compiler.diff.symbols import FALSE, Formula, Symbol, Symbols, every, some
from vsac.compiler.lower import ir
from vsac.compiler.schema import Variable

# Says which way a formula goes in the case that is being followed.
Decide = Callable[[Formula], bool]


@dataclass(frozen=True, eq=False)
class Progress:
    counts: Mapping[str, int]
    memory: Mapping[str, Symbol]
    taken: Mapping[str, Formula]


class Machine:
    """One spec's monitor, on symbols."""

    def __init__(self, symbols: Symbols, program: ir.Program, given: Mapping[str, Symbol]) -> None:
        self.symbols, self.program, self.given = symbols, program, given
        self._formulas: dict[Hashable, tuple[Formula, Progress]] = {}

    @cached_property
    def limits(self) -> dict[str, int]:
        """Counting further than this changes no verdict."""
        limits = dict.fromkeys(self.program.counters, 0)
        for rule in self.program.rules:
            for each in (*rule.open_while, *rule.guard.checks):
                if isinstance(each, ir.Counter):
                    limits[each.name] = max(limits[each.name], each.limit)
        return limits

    def variable(self, slot: str) -> Variable:
        return self.symbols.words.schema.variables[slot.partition(".")[2]]

    def start(self) -> Progress:
        program, fresh = self.program, self.symbols.fresh
        return Progress(
            dict.fromkeys(program.counters, 0),
            {slot: replace(fresh(self.variable(slot)), known=FALSE) for slot in program.memory},
            {slot: z3.EmptySet(fresh(self.variable(slot)).value.sort()) for slot in program.taken},
        )

    def settle(self, at: Progress, moment: Moment, decide: Decide) -> Progress:
        """Reach every milestone that holds. The same object comes back if none does."""
        while True:
            before = at
            for rule in self._rules("milestone"):
                if self._passes(rule, at, moment, decide):
                    at = self._fire(rule, at, moment)
            if at is before:
                return at

    def attempt(
        self, objective: str, at: Progress, moment: Moment, decide: Decide
    ) -> Progress | None:
        """None if it is blocked."""
        if not all(
            self._passes(rule, at, moment, decide) for rule in self._rules("never", objective)
        ):
            return None
        for rule in self._rules("permit", objective):
            if self._passes(rule, at, moment, decide):
                action = self.symbols.words.schema.actions.get(objective)
                later = moment.after_action(action.clears) if action else moment
                return self.settle(self._fire(rule, at, moment), later, decide)
        return None

    def _rules(self, kind: str, objective: str = "") -> Iterator[ir.Rule]:
        return (r for r in self.program.rules if r.kind == kind and objective in ("", r.objective))

    def _passes(self, rule: ir.Rule, at: Progress, moment: Moment, decide: Decide) -> bool:
        def counted(each: ir.Counter) -> bool:
            return (at.counts[each.name] >= each.limit) == each.reached or bool(
                at.counts.get(each.unless)
            )

        if not all(map(counted, rule.open_while)):
            return False
        needs_all = rule.guard.needs == "all"
        if any(counted(c) != needs_all for c in rule.guard.checks if isinstance(c, ir.Counter)):
            return not needs_all
        key = (
            rule.name,
            moment,
            *at.memory.values(),
            *(each.get_id() for each in at.taken.values()),
        )
        if key not in self._formulas:
            formulas, row = (
                self._at(at, moment),
                moment.values.get(self.symbols.words.row_of(rule.objective), {}),
            )
            checks = [
                formulas.check(c, row) for c in rule.guard.checks if not isinstance(c, ir.Counter)
            ]
            # The solver gives a dropped formula's id to another, so `at` is kept.
            self._formulas[key] = (every if needs_all else some)(checks), at
        return decide(self._formulas[key][0])

    def _at(self, at: Progress, moment: Moment) -> Formulas:
        return Formulas(self.symbols, moment, self.given, at.memory, at.taken)

    def _fire(self, rule: ir.Rule, at: Progress, moment: Moment) -> Progress:
        counts, memory, taken = dict(at.counts), dict(at.memory), dict(at.taken)
        row = moment.values.get(self.symbols.words.row_of(rule.objective), {})
        for update in rule.updates:
            match update:
                case ir.Increment(name):
                    counts[name] = min(counts[name] + 1, self.limits[name])
                case ir.Remember(slot, term):
                    memory[slot] = self._at(at, moment).term(term, row)
                case ir.Take(slot, term):
                    taken[slot] = z3.SetAdd(taken[slot], self._at(at, moment).term(term, row).value)
        return Progress(counts, memory, taken)
