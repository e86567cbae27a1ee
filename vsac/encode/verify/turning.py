"""Unread words that stand where they could turn a rule round, however harmless they look."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping

from vsac.compiler.value_types import ORDERED
from vsac.encode.embedded import Reading, english
from vsac.encode.embedded.actions import find_order
from vsac.encode.embedded.catalog import Catalog
from vsac.encode.embedded.clauses import Clause, Mood, gives_order
from vsac.encode.embedded.logic import Constraint, constraints_in
from vsac.encode.embedded.tokens import Token, containing, leading, trailing, value_kind

_RETRACTING = (
    "changed (?:my|our) minds?|too (?:much|many|late|early)|already (?:paid|sent|did)|behalf of"
    "|(?:gets?|receives?) nothing|but let me"
)
_EQUATING = (
    "is|are|be|has|have|comes? to|shows?|reads?|says?|still|only|just|not|for|of|on|at|to|"
    "the|an?|i|we|it|they|there|:|="
)
_REQUIRING = "must|should|will|needs?|wants?|like|please|my|me|our|their|his|her|its|with|and|as"


def turning_words(
    reading: Reading,
    facts: Iterable[Constraint],
    verbs: Mapping[Token, Clause],
    explained: Collection[str],
) -> Iterator[Token]:
    """`verbs` has each word that orders an action, with its clause."""
    catalog = reading.linker.catalog
    for fact in facts:
        yield from _unread_bound(fact, explained)
    permits = [rule for rule in reading.book.rules if rule.objective in catalog.schema.actions]
    needed = list(constraints_in(f for rule in permits if not rule.forbids for f in rule.facts))
    for fact in needed:
        yield from _hedges(fact, explained)
    yield from _of_other_rows(needed, catalog, explained)
    for verb, clause in verbs.items():
        yield from _governor(verb, clause, explained)
    for clause in reading.clauses:
        yield from (t for t in containing(clause.sentence.tokens, _RETRACTING) if not t.used)
        if _is_awaited(clause) and not find_order(clause, catalog):
            yield from clause.unused
        yield from (token for token in clause.tokens if _multiplies(token, clause))


def _of_other_rows(
    needed: Iterable[Constraint], catalog: Catalog, explained: Collection[str]
) -> Iterator[Token]:
    """In "keep a.pdf and delete b.pdf", the first row has a verb of its own."""
    rows = [fact.place.clause for fact in needed if fact.place and fact.slot.is_key]
    ordered = [clause for clause in rows if find_order(clause, catalog)]
    for clause in rows if ordered else ():
        if clause.may_order and clause not in ordered:
            is_early = clause.tokens[0].start < ordered[0].tokens[0].start
            words = clause.unused if is_early or gives_order(clause.tokens) else []
            yield from (each for each in words if each.is_word and each.stem not in explained)


def _is_awaited(clause: Clause) -> bool:
    """Whether it is something to wait for that gives no value: "after I get paid"."""
    opening = containing(clause.sentence.tokens, "after (?:i|we|you)")
    return bool(opening) and opening[1] in clause.tokens and not containing(clause.tokens, "#")


def _governor(verb: Token, clause: Clause, explained: Collection[str]) -> list[Token]:
    """The word that the action's verb hangs on, unless it only wishes: "*unable* to pay"."""
    before = clause.before(verb)
    link = trailing(before, "(?:(?:me|us|him|her|them) )?(?:to|for|from)")
    heads = before[: len(before) - len(link)][-1:] if link or verb.word.endswith("ing") else []
    if leading(link, "from"):
        return link
    if verb.word.endswith("ing") and not before:
        return [each for each in containing(clause.tokens, r"is \w+ed")[1:] if not each.used]
    return [
        each
        for each in heads
        if each.is_word and not (each.used or each.stem in explained or each.stem == "attempt")
        if not english.is_filler(each.word) or (link and each.word in ("about", "takes"))
    ]


def _unread_bound(fact: Constraint, explained: Collection[str]) -> list[Token]:
    """The words of a test for one exact amount that may mean a bound: "the total hits $40"."""
    if not (fact.place and fact.op in ("=", "!=") and fact.slot.type in ORDERED):
        return []
    clause = fact.place.clause
    figures = [token for token in fact.place.run if token.is_value and not token.meaning]
    if not figures or (clause.mood is not Mood.IF and fact.op == "="):
        return []
    before, after = clause.before(figures[0]), clause.after(figures[-1])
    lead = before[: len(before) - len(trailing(before, f"(?:{_EQUATING})(?: (?:{_EQUATING}))*"))]
    if lead and not (lead[-1].used or lead[-1].stem in explained):
        return [*before[len(lead) - 1 :], *figures]
    return clause.tokens if leading(after, "plus$") or containing(clause.tokens, "yet") else []


def _hedges(fact: Constraint, explained: Collection[str]) -> list[Token]:
    """What is unread before a least amount, which may be a cap: "it might be over $40"."""
    if not (fact.place and fact.place.run and fact.slot.variable.currency and ">" in fact.op):
        return []
    before = fact.place.clause.before(fact.place.run[0])
    before = [] if leading(fact.place.run, "between") else before
    words = (each for each in before if each.is_word and not (each.used or each.stem in explained))
    return [each for each in words if not re.fullmatch(f"{_EQUATING}|{_REQUIRING}", each.word)]


def _multiplies(token: Token, clause: Clause) -> bool:
    """Whether it stands between two figures, as in "$50 x 2" or "10% of $50"."""
    sides = [*clause.before(token)[-1:], *clause.after(token)[:1]]
    is_share = token.word == "of" and bool(sides) and value_kind(sides[-1]) == "money"
    is_sign = is_share or token.word in ("x", "×", "*", "times")
    is_part = is_share and trailing(clause.before(token), r"an? (?:third|quarter|\w+th)")
    return bool(is_part) or (is_sign and sum(bool(each.mention) for each in sides) == 2)
