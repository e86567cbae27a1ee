"""Looking for a run on which one spec allows an attempt and the other blocks it.

The first pass forgets what each value was, and so quickly visits more than all that can happen. If
it meets a difference, the second follows real runs toward it, until one ends there or none is left.
"""

from collections import deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cache, partial
from typing import Any, Literal, TypeVar

import z3

from vsac.compiler.check import Checked
from vsac.compiler.diff.moments import Moment, any_moment
from vsac.compiler.diff.parameters import Parameters
from vsac.compiler.diff.progress import Decide, Machine, Progress
from vsac.compiler.diff.symbols import Formula, Symbol, Symbols, every
from vsac.compiler.diff.vocabulary import UndecidedError, Vocabulary
from vsac.compiler.diff.witness import Event, Step, witness
from vsac.compiler.lower import lower

MAX_STATES = 3000
_MAX_UNCONFIRMED = 20
# In the solver's own units, so that a busy machine gives the same answer.
_EFFORT = 30_000_000

T = TypeVar("T")
Side = Literal["old", "new"]
Pair = tuple[Progress, ...]


@dataclass(frozen=True)
class Move:
    """An observation that reaches a milestone or, with `objective`, an attempt."""

    objective: str
    when: Formula
    # Where both specs are then, or the side that alone allows the attempt.
    to: Pair | Side


class Search:
    def __init__(self, old: Checked, new: Checked, today: date) -> None:
        self.symbols, self.today = Symbols(Vocabulary(old, new)), today
        self.symbols.solver.set(rlimit=_EFFORT)
        programs = lower(old), lower(new)
        self.parameters = Parameters(self.symbols, programs)
        self.machines = [Machine(self.symbols, each, self.parameters.of(each)) for each in programs]
        self.start = tuple(machine.start() for machine in self.machines)
        self._moment = cache(lambda _depth: any_moment(self.symbols))
        self._stand_ins: dict[Hashable, Any] = {}
        self._sources = self._explore()

    def allowed_only_by(
        self, side: Side, confirms: Callable[[list[Event]], bool]
    ) -> list[Event] | None:
        """A trace that this side allows, and whose last attempt the other blocks."""
        distance = self._distances(side)
        waiting: list[tuple[Pair | Side, list[Step]]] = [(self.start, [])] * (
            _key(self.start) in distance
        )
        visited = unconfirmed = 0
        while waiting and unconfirmed < _MAX_UNCONFIRMED:
            place, path = waiting.pop()
            if isinstance(place, str):
                trace = witness(self.symbols, self.parameters, path, self.today)
                if trace and confirms(trace):
                    return trace
                unconfirmed += 1
                continue
            if (visited := visited + 1) > MAX_STATES:
                raise UndecidedError(f"there are more than {MAX_STATES:,} runs to follow")
            moment = self._moment(len(path))
            moves = self._moves(place, moment, [step.when for step in path])
            useful = [move for move in moves if _key(move.to) in distance]
            useful.sort(key=lambda move: -distance[_key(move.to)])
            waiting += [
                (move.to, [*path, Step(moment, move.objective, move.when)]) for move in useful
            ]
        if unconfirmed:
            raise UndecidedError("the solver found a difference, but no trace that shows it")
        return None

    def _explore(self) -> dict[Hashable, set[Hashable]]:
        """Each place that may be reached, with those that lead to it."""
        sources: dict[Hashable, set[Hashable]] = {_key(self.start): set()}
        waiting = deque([self.start])
        while waiting:
            place = waiting.popleft()
            for move in self._moves(self._forgetful(place), self._moment(0), []):
                if _key(move.to) not in sources and not isinstance(move.to, str):
                    waiting.append(move.to)
                sources.setdefault(_key(move.to), set()).add(_key(place))
            if len(sources) > MAX_STATES:
                raise UndecidedError(f"the rules can be in more than {MAX_STATES:,} states")
        return sources

    def _distances(self, side: Side) -> dict[Hashable, int]:
        distance: dict[Hashable, int] = {side: 0}
        waiting = deque(distance)
        while waiting:
            place = waiting.popleft()
            for source in self._sources.get(place, set()) - distance.keys():
                distance[source] = distance[place] + 1
                waiting.append(source)
        return distance

    def _forgetful(self, pair: Pair) -> Pair:
        """With any value in place of each that is held. Slots that hold one value still do."""
        groups = iter(_sharing(pair))

        def stand_in(machine: Machine, slot: str, held: Any) -> Any:
            if (group := next(groups)) is None:
                return held
            variable, is_set = machine.variable(slot), not isinstance(held, Symbol)
            key = (group, variable.qualified)
            if key not in self._stand_ins:
                self._stand_ins[key] = (
                    z3.FreshConst(held.sort()) if is_set else self.symbols.fresh(variable)
                )
            return self._stand_ins[key]

        return tuple(
            replace(
                at,
                memory={slot: stand_in(machine, slot, held) for slot, held in at.memory.items()},
                taken={slot: stand_in(machine, slot, held) for slot, held in at.taken.items()},
            )
            for machine, at in zip(self.machines, pair, strict=True)
        )

    def _moves(self, pair: Pair, moment: Moment, path: Sequence[Formula]) -> Iterator[Move]:
        sides = list(zip(self.machines, pair, strict=True))

        def observe(decide: Decide) -> Pair:
            return tuple(machine.settle(at, moment, decide) for machine, at in sides)

        def attempt(objective: str, decide: Decide) -> Pair | Side | None:
            old, new = (machine.attempt(objective, at, moment, decide) for machine, at in sides)
            return (old, new) if old and new else "old" if old else "new" if new else None

        for calm, reached in list(self._cases(observe, path)):
            if reached != pair:
                yield Move("", calm, reached)
                continue
            for objective in self.symbols.words.objectives:
                for when, to in self._cases(partial(attempt, objective), [*path, calm]):
                    if to and _key(to) != _key(pair):
                        yield Move(objective, z3.And(calm, when), to)

    def _cases(
        self, run: Callable[[Decide], T], path: Sequence[Formula]
    ) -> Iterator[tuple[Formula, T]]:
        """Each way that `run` can go, with the condition for it."""
        solver, assumed = self.symbols.solver, list(path)
        while (answer := solver.check(*assumed)) == z3.sat:
            decided: list[Formula] = []
            result = run(partial(_decide, solver.model(), decided))
            yield every(decided), result
            if not decided:
                return
            assumed.append(z3.Not(every(decided)))
        if answer == z3.unknown:
            raise UndecidedError(f"the solver gave up ({solver.reason_unknown()})")


def _decide(solution: z3.ModelRef, decided: list[Formula], formula: Formula) -> bool:
    holds = bool(z3.is_true(solution.eval(formula, True)))
    decided.append(formula if holds else z3.Not(formula))
    return holds


def _sharing(pair: Pair) -> list[int | None]:
    """For each slot, the first that holds the same thing; None if it holds nothing."""
    held: list[Hashable] = []
    for at in pair:
        held += [None if z3.is_false(each.known) else each for each in at.memory.values()]
        held += [None if z3.is_K(each) else each.get_id() for each in at.taken.values()]
    return [None if each is None else held.index(each) for each in held]


def _key(place: Pair | Side) -> Hashable:
    if isinstance(place, str):
        return place
    return (*(tuple(at.counts.values()) for at in place), *_sharing(place))
