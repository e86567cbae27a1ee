"""Phrases that compare variables: "the total equals the sum", "the balance fell by $5"."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import get_args

from vsac.compiler.syntax.ast import Rounding
from vsac.encode import english
from vsac.encode.embedded.candidates import settled_constraint
from vsac.encode.embedded.catalog import Catalog, Deed, Slot
from vsac.encode.embedded.clauses import Clause, Mood, Place
from vsac.encode.embedded.logic import FIRED, Constraint, Doubt, Fact, constraints_in, quoted
from vsac.encode.embedded.tokens import Token, containing, leading, spelled, use
from vsac.encode.embeddings import vector

_RELATIONS = {
    "<=": r"(?:is )?(?:at most|no more than|not more than)|(?:does )?not exceed",
    ">=": r"(?:is )?(?:at least|no less than|not less than)|covers?",
    "<": r"(?:is )?(?:(?:less|lower|smaller) than|below|under)",
    ">": r"(?:is )?(?:(?:more|higher|greater|larger) than|above|over)|exceeds?",
    "=": "equals?(?: to)?|match(?:es)?|(?:is|be)(?: equal to| the same as|(?= the (sum|total) of))",
}
_FELL = r"(?:fell|fall(?:s|en)?|drop(?:s|ped)?|decrease[ds]?|(?:go\w*|went) down|reduced|lower) by"
_ROSE = r"(?:rose|rises?|risen|grew|grows?|increased?s?|(?:goes|go|went|gone) up|higher) by"
_WORKED = english.group("success") | english.group("outcome") - english.content_stems("result")
_FAILED = english.group("failure")
_WORKING = "(?:go|goes|went) through|works|worked"
_FAILING = r"(?<=is )turned down|turns? (?:it|the \w+) down|f[ae]lls? through"
_MESSENGERS = "message|notification|toast|banner"
NUMERIC = ("number", "duration")
Bonus = Callable[[Slot], float]
Finish = Callable[[list[Fact], Sequence[Fact]], list[Fact]]


def read_change(clause: Clause, deed: Deed | None, catalog: Catalog, forms: Forms) -> None:
    """Read "The balance fell by the amount"."""
    verb = clause.says(f"{_FELL}|{_ROSE}")
    if not verb or deed is None:
        return
    left, right = clause.before(verb[0]), clause.after(verb[-1])
    numbers = [slot for slot in catalog.slots if slot.type == "number" and not slot.in_list]
    now = best_named(left, numbers, lambda slot: 0.5 * (slot not in catalog.inputs))
    # A receipt that appears only afterwards has no earlier value: its twin on the form has.
    earlier = [slot for slot in numbers if slot in catalog.inputs]
    then = now if now in earlier else best_named(left, earlier)
    amount = next((t for t in right if t.mention and t.mention.values("number")), None)
    rest = [] if amount else [slot for slot in earlier if slot is not then]
    other = best_named(right, rest, lambda slot: 0.5 * slot.required)
    by = amount.mention.readings[0].literal if amount and amount.mention else None
    by = f"{FIRED}.{other.reference}" if other else by
    if not (now and then and by):
        return
    sign = "-" if leading(verb, _FELL) else "+"
    said = [*verb, *filter(None, [amount]), *containing(right, "exactly|same")]
    fact = Constraint(now, "=", f"{FIRED}.{then.reference} {sign} {by}", afterwards=True)
    forms.add(said, adding(fact), now, then, other)


def read_relation(clause: Clause, deed: Deed | None, catalog: Catalog, forms: Forms) -> None:
    """Read "The total equals the sum of the items"."""
    verbs = {op: clause.says(phrases) for op, phrases in _RELATIONS.items()}
    found = [(verb, op) for op, verb in verbs.items() if verb]
    if clause.mood is not Mood.DO and _read_formula(clause, catalog, forms):
        return
    verb, op = found[0] if found else ([], "")
    if not verb or clause.has_values or any(t.is_negation and t not in verb for t in clause.tokens):
        return
    left, right = clause.before(verb[0]), clause.after(verb[-1])
    plain = [slot for slot in catalog.slots if not slot.in_list and slot.type != "boolean"]

    def near(slot: Slot) -> float:
        is_own = deed and slot.predicate.name in deed.predicates and slot in catalog.inputs
        return 0.5 * ((slot in catalog.inputs) != clause.afterwards) + 0.3 * bool(is_own)

    if (subject := best_named(left, plain, near)) is None:
        return
    if total := containing(right, "(?:sum|total) of(?: all)?|(?:all )?added (?:up|together)"):
        rows = [s for s in catalog.slots if s.in_list and s.type in {subject.type} & {*NUMERIC}]
        is_money, words = subject.has_role("money"), [t for t in right if t not in total]
        other = best_named(words, rows, lambda s: 1.0 * (s.has_role("money") == is_money))
    else:
        alike = [slot for slot in plain if slot.type == subject.type and slot is not subject]
        other = best_named(right, alike, lambda slot: 0.5 * (slot.name == subject.name))
    if other:
        words = [*verb, *total, *(token for token in right if token.stem in other.name)]
        value = f"sum({other.reference})" if total else other.reference
        after = clause.afterwards or subject not in catalog.inputs
        if after and deed and not total and other in catalog.inputs:
            value = f"{FIRED}.{value}"
        forms.add(words, adding(Constraint(subject, op, value, afterwards=after)), subject, other)


def _read_formula(clause: Clause, catalog: Catalog, forms: Forms) -> bool:
    """Read "The total is the subtotal plus the tax", and ask how "8% of it" is rounded."""
    verb = clause.says("is|be|equals")
    sign = clause.says("plus|minus|# of")
    if not (verb and sign) or sign[0].start < verb[0].start or clause.denies:
        return False
    numbers = [slot for slot in catalog.slots if slot.type == "number" and not slot.in_list]
    left, right = clause.before(verb[0]), clause.after(sign[-1])
    middle = [token for token in clause.after(verb[-1]) if token.start < sign[0].start]
    subject, first, second = (best_named(each, numbers) for each in (left, middle, right))
    share = sign[0].mention.values("number") if sign[0].mention and "%" in sign[0].text else []
    if subject and second and share and isinstance(share[0], Decimal):
        exact = f"{second.reference} * {share[0] / 100:f}"
        ways = [f"{way}({exact}, 2)" for way in get_args(Rounding)]
        facts = [Constraint(subject, "=", v, afterwards=clause.afterwards) for v in (*ways, exact)]
        text = f"How is “{spelled(clause.tokens)}” rounded?"
        forms.doubts.append(Doubt(text, Place(clause, clause.tokens), [*map(str, facts)]))
    elif subject and first and second and not sign[0].is_value:
        value = f"{first.reference} {'+' if sign[0].word == 'plus' else '-'} {second.reference}"
        facts = [Constraint(subject, "=", value, afterwards=clause.afterwards)]
    else:
        return False
    forms.add(sign, adding(facts[0]), subject, second, first)
    return True


def outcome_words(tokens: Sequence[Token]) -> list[Token]:
    said = [t for t in tokens if t.is_word and {t.stem, english.root(t.stem)} & (_WORKED | _FAILED)]
    said += (t for t in tokens if t.is_word and (t.word.startswith("succe") or is_failure(t)))
    return [*dict.fromkeys(said), *containing(tokens, f"{_WORKING}|{_FAILING}")]


def with_outcome(clause: Clause, own: list[Fact], deed: Deed, catalog: Catalog) -> list[Fact]:
    """The clause's facts, and the action's outcome if the clause speaks of it."""
    outcomes = catalog.outcomes(deed)
    free = clause.unused
    words = outcome_words(free)
    is_own = deed.refusals and not containing(free, r"fail\w*|errors?|unsucc\w+")
    failures = [*filter(is_failure, words), *containing(free, _FAILING) * (not own)] * (not is_own)
    if failures or (words and any(token.is_negation for token in free)):
        # In "saving should fail", the first word names the flag, and does not set it.
        good = [Constraint.of(slot, value) for slot, value in outcomes]
        own = [fact for fact in own if fact not in good]
    if any(each.slot.predicate.name in catalog.outcome_predicates for each in constraints_in(own)):
        use([*(each for each in words if each not in failures), *containing(free, _MESSENGERS)])
        return own
    done = [t for t in free if t.stem in deed.named | deed.verbs and english.is_past(t.word)]
    words = words or done * (not own)
    if not (words and outcomes):
        return own
    negations = [token for token in free if token.is_negation]
    worked = (len(negations) + bool(failures)) % 2 == 0
    slot, value = outcomes[0]
    place = Place(clause, clause.tokens if not own else [*words, *negations])
    fact = Constraint(slot, "=", quoted(value), afterwards=True, place=place)
    failed = [each for each in slot.variable.values if english.content_stems(each) & _FAILED]
    if not worked and failures and len(failed) == 1:
        fact = Constraint(slot, "=", quoted(failed[0]), afterwards=True, place=place)
    elif not worked:
        fact = fact.negated() or fact
    use([*words, *negations, *containing(free, _MESSENGERS)])
    return [*own, fact]


def is_failure(token: Token) -> bool:
    """Whether it says that an action failed, by one of the usual words or one as good."""
    is_rejection = english.is_past(token.word) and vector(token.word) @ vector("rejected") > 0.65
    return token.stem in _FAILED or token.word.startswith("unsucce") or bool(is_rejection)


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

    def add(self, words: list[Token], finish: Finish, *slots: Slot | None) -> None:
        use(words)
        self.pending.append(finish)
        self.slots += filter(None, slots)


def read_settled(clause: Clause, deed: Deed | None, catalog: Catalog, forms: Forms) -> None:
    """Take in what answers and phrases say of the clause's words."""
    for token in clause.tokens:
        if token.meaning and not settled_constraint(token):
            forms.times = token.meaning.times
            for fact in token.meaning.facts:
                late = fact.afterwards or clause.afterwards
                placed = replace(fact, afterwards=late, place=Place(clause, [token]))
                forms.add([], adding(placed), *(each.slot for each in fact.constraints))


def adding(fact: Fact) -> Finish:
    return lambda own, _: [*own, fact]


def best_named(tokens: list[Token], slots: list[Slot], bonus: Bonus = lambda _: 0) -> Slot | None:
    """The one variable that these words name."""
    stems = {token.stem for token in tokens if token.is_word}
    scores = {slot: sum(map(slot.answers_to, stems)) for slot in slots}
    ranked = sorted((s for s in slots if scores[s] >= 0.8), key=lambda s: -scores[s] - bonus(s))
    totals = [scores[slot] + bonus(slot) for slot in ranked]
    return ranked[0] if ranked and (len(ranked) == 1 or totals[0] - totals[1] >= 0.25) else None


READERS = (read_settled, read_change, read_relation)
