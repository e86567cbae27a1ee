"""What a clause says besides its plain values, and helpers for reading it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from vsac.encode.embedded.catalog import Slot
from vsac.encode.embedded.clauses import Clause
from vsac.encode.embedded.logic import Fact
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
