"""What a clause says besides its plain values, and helpers for reading it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from vsac.encode.embedded.candidates import settled_constraint
from vsac.encode.embedded.catalog import Catalog, Deed, Slot
from vsac.encode.embedded.clauses import Clause
from vsac.encode.embedded.logic import Doubt, Fact, Place, constraints_in
from vsac.encode.embedded.tokens import Token

NUMERIC = ("number", "duration")
Finish = Callable[[list[Fact], Sequence[Fact]], list[Fact]]


@dataclass
class Forms:
    """What a clause says besides its plain values.

    Each of `pending` takes the constraints of its own clauses and those of the action before, and
    gives the facts that replace the former.
    """

    pending: list[Finish] = field(default_factory=list)
    times: int = 1
    distinct: Slot | None = None
    slots: list[Slot] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)
    # The words that say it, if they are not the whole clause.
    tokens: list[Token] = field(default_factory=list)


def read_settled(clause: Clause, deed: Deed | None, catalog: Catalog, forms: Forms) -> None:
    """Take in what answers and phrases say of the clause's words."""
    for token in clause.tokens:
        if token.meaning and not settled_constraint(token):
            place = Place(clause, [token])
            facts = [
                replace(fact, afterwards=fact.afterwards or clause.afterwards, place=place)
                for fact in token.meaning.facts
            ]
            forms.times = token.meaning.times
            forms.slots += [each.slot for each in constraints_in(facts)]
            forms.pending += [_adding(facts)] * bool(facts)


def _adding(facts: list[Fact]) -> Finish:
    return lambda own, _: [*own, *facts]


def best_named(
    tokens: Sequence[Token], slots: Sequence[Slot], bonus: Callable[[Slot], float] = lambda _: 0.0
) -> Slot | None:
    """The one variable that these words name."""
    stems = {token.stem for token in tokens if token.is_word}
    scores = {slot: sum(map(slot.answers_to, stems)) for slot in slots}
    ranked = sorted((s for s in slots if scores[s] >= 0.8), key=lambda s: -scores[s] - bonus(s))
    totals = [scores[slot] + bonus(slot) for slot in ranked]
    return ranked[0] if ranked and (len(ranked) == 1 or totals[0] - totals[1] >= 0.25) else None


def sides(clause: Clause, middle: list[Token]) -> tuple[list[Token], list[Token]]:
    tokens = clause.tokens
    return tokens[: tokens.index(middle[0])], tokens[tokens.index(middle[-1]) + 1 :]
