"""Finding the shortest way through the screens that sets and shows what a rule needs."""

from collections import deque
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from vsac.compiler.schema import Schema
from vsac.runtime.python.driver.navigation import Move, Page, Slot


@dataclass(frozen=True)
class Errand:
    must_set: frozenset[Slot]
    may_set: frozenset[Slot]  # set as well, where the route enters a screen that can
    valued: frozenset[Slot]  # those that have a value for a move to use
    must_know: frozenset[str]  # predicates
    rows: frozenset[str]  # the lists from which the rule picks a row
    action: str | None
    free: frozenset[str]  # the reversible actions that may serve as moves


@dataclass(frozen=True)
class Stop:
    page: Page
    move: Move | None  # how it is reached; None for where the route starts
    sets: tuple[Slot, ...]
    known: frozenset[str]  # the predicates that have values once `sets` are set
    unset: frozenset[Slot]


def route(schema: Schema, start: Page, known: frozenset[str], errand: Errand) -> list[Stop] | None:
    # Whether a `keep` selector matches a screen is plain only if it is the screen's own.
    for hopeful in (False, True):
        if found := _Search(schema, errand, hopeful).run(start, known):
            return found
    return None


def moved_slots(move: Move) -> set[Slot]:
    return {step.uses for step in move.steps if step.uses}


@dataclass(frozen=True)
class _Search:
    schema: Schema
    errand: Errand
    hopeful: bool

    def run(self, start: Page, known: frozenset[str]) -> list[Stop] | None:
        errand = self.errand
        unset = errand.must_set | errand.may_set
        queue = deque([[self._stop(start, None, known, unset, errand.must_set)]])
        visited = set()
        while queue:
            stops = queue.popleft()
            last = stops[-1]
            if self._finishes(last):
                return stops
            if (key := (last.page.name, last.known & errand.must_know, last.unset)) not in visited:
                visited.add(key)
                queue.extend([*stops, stop] for stop in self._next(last))
        return None

    def _finishes(self, stop: Stop) -> bool:
        errand = self.errand
        can_act = errand.action is None or errand.action in stop.page.actions
        return can_act and errand.must_know <= stop.known and not errand.must_set & stop.unset

    def _next(self, stop: Stop) -> Iterator[Stop]:
        for move in stop.page.moves:
            used = moved_slots(move)
            row = self.schema.actions[move.action].row if move.action else move.row
            has_row = row is None or row in self.errand.rows
            if move.action in (None, *self.errand.free) and has_row and used <= self.errand.valued:
                known = stop.known - {predicate for predicate, _ in used}
                unset = stop.unset - used
                yield self._stop(self.schema.navigation.screens[move.to], move, known, unset, unset)

    def _stop(
        self,
        page: Page,
        move: Move | None,
        known: frozenset[str],
        unset: frozenset[Slot],
        wanted: Collection[Slot],
    ) -> Stop:
        sets = tuple(slot for slot in page.setters if slot in wanted)
        kept = {name for name in known if self._keeps(page, name)}
        kept -= {predicate for predicate, _ in sets}
        return Stop(page, move, sets, frozenset({*kept, *page.shows}), unset - set(sets))

    def _keeps(self, page: Page, name: str) -> bool:
        predicate = self.schema.predicates[name]
        may_match = self.hopeful and bool(predicate.keep)
        return predicate.keep_always or page.on in predicate.keep or may_match
