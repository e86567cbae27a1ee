"""Checks that say only whether the action worked: "a confirmation is shown", "it is rejected"."""

from __future__ import annotations

from collections.abc import Sequence

from vsac.encode.embedded import english
from vsac.encode.embedded.catalog import Catalog, Deed
from vsac.encode.embedded.clauses import Clause
from vsac.encode.embedded.logic import Constraint, Fact, Place, constraints_in, quoted
from vsac.encode.embedded.tokens import Token, containing, use

_WORKED = english.group("success") | english.group("outcome") - english.content_stems("result")
_FAILED = english.group("failure")


def outcome_words(tokens: Sequence[Token]) -> list[Token]:
    said = [t for t in tokens if t.is_word and {t.stem, english.root(t.stem)} & (_WORKED | _FAILED)]
    said += (t for t in tokens if t.is_word and t.word.startswith(("succe", "unsucce")))
    return [*dict.fromkeys(said), *containing(tokens, r"(?:go|goes|went) through|works|worked")]


def with_outcome(clause: Clause, own: list[Fact], deed: Deed, catalog: Catalog) -> list[Fact]:
    """The clause's facts, and the action's outcome if the clause speaks of it."""
    outcomes = catalog.outcomes(deed)
    free = [token for token in clause.tokens if not token.used]
    words = outcome_words(free)
    if any(map(_is_failure, words)):
        # In "saving should fail", the first word names the flag, and does not set it.
        worked = [Constraint(slot, "=", quoted(value)) for slot, value in outcomes]
        own = [fact for fact in own if fact not in worked]
    if any(each.slot.predicate.name in catalog.outcome_predicates for each in constraints_in(own)):
        use([*(each for each in words if not _is_failure(each)), *_messenger(free)])
        return own
    done = [
        t for t in free if t.stem in deed.named | deed.verbs and t.word != english.lemma(t.word)
    ]
    words = words or [t for t in done if not own and english.singular(t.word) == t.word]
    if not (words and outcomes):
        return own
    negations = [token for token in free if token.is_negation]
    failures = [token for token in words if _is_failure(token)]
    worked = (len(negations) + bool(failures)) % 2 == 0
    slot, value = outcomes[0]
    place = Place(clause, clause.tokens if not own else [*words, *negations])
    fact = Constraint(slot, "=", quoted(value), afterwards=True, place=place)
    failed = [each for each in slot.variable.values if english.content_stems(each) & _FAILED]
    if not worked and failures and len(failed) == 1:
        fact = Constraint(slot, "=", quoted(failed[0]), afterwards=True, place=place)
    elif not worked:
        fact = fact.negated() or fact
    use([*words, *negations, *_messenger(free)])
    return [*own, fact]


def _messenger(tokens: Sequence[Token]) -> list[Token]:
    return containing(tokens, "message|notification|toast|banner|dialog")


def _is_failure(token: Token) -> bool:
    return token.stem in _FAILED or token.word.startswith("unsucce")
