"""Whether a draft's choice or flag is what some unread words of the story say in their own way."""

from __future__ import annotations

from vsac.encode.embedded import Reading
from vsac.encode.embedded.clauses import Mood
from vsac.encode.embedded.logic import Constraint, Place, quoted
from vsac.encode.embedded.tokens import Token, spelled, use
from vsac.encode.embeddings import embed
from vsac.encode.verify.coverage import lost_words
from vsac.encode.verify.shapes import Shape

# Embeddings put opposites close together, so the value must also be the nearest by far.
_SAME = 0.6
_LEAD = 0.15


def is_reworded(fact: Constraint, wanted: Shape, reading: Reading) -> bool:
    """If it is, the words count as used, and the fact joins the reading."""
    if fact.slot.type != "enum" or fact.op != "=":
        return False
    values = [quoted(each) for each in fact.slot.variable.values]
    for clause, lost in lost_words(reading).items():
        words: list[Token] = [token for token in lost if token.is_word or token.is_name]
        fits = clause in wanted.rule.clauses and clause.afterwards == (wanted.kind == "finish")
        if not (words and fits and fact.value in values) or clause.denies or clause.mood is Mood.IF:
            continue
        nearness = (embed([spelled(words)]) @ embed(fact.slot.variable.values).T)[0].tolist()
        own = nearness.pop(values.index(fact.value))
        if own > max(_SAME, *(other + _LEAD for other in nearness), 0):
            use(words)
            reading.slots.add(fact.slot)
            wanted.rule.facts.append(
                Constraint(
                    fact.slot,
                    "=",
                    fact.value,
                    place=Place(clause, words),
                    afterwards=clause.afterwards,
                )
            )
            return True
    return False
