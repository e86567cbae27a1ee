"""Phrases that compare variables: "the total equals the sum", "the balance fell by $5"."""

from __future__ import annotations

from decimal import Decimal
from typing import get_args

from vsac.compiler.syntax.ast import Rounding
from vsac.encode.embedded.catalog import Catalog, Deed, Slot
from vsac.encode.embedded.clauses import Clause, Mood
from vsac.encode.embedded.forms import NUMERIC, Forms, best_named, sides
from vsac.encode.embedded.logic import FIRED, Constraint, Doubt, Fact, Place, reference
from vsac.encode.embedded.tokens import containing, leading, spelled, use

_RELATIONS = {
    "<=": r"(?:is )?(?:at most|no more than|not more than)|(?:does )?not exceed",
    ">=": r"(?:is )?(?:at least|no less than|not less than)|covers?",
    "<": r"(?:is )?(?:(?:less|lower|smaller) than|below|under)",
    ">": r"(?:is )?(?:(?:more|higher|greater|larger) than|above|over)|exceeds?",
    "=": (
        r"equals?(?: to)?|match(?:es)?|(?:is|be) (?:equal to|the same as)|(?:is"
        r"|be)(?= the (?:sum|total) of)"
    ),
}
_FELL = (
    r"(?:fell|falls?|fallen|drop(?:s|ped)?|decreased?s?|(?:goes|go|went|gone) down|reduced"
    r"|lower) by"
)
_ROSE = r"(?:rose|rises?|risen|grew|grows?|increased?s?|(?:goes|go|went|gone) up|higher) by"


def read_change(clause: Clause, deed: Deed | None, catalog: Catalog, forms: Forms) -> None:
    """Read "The balance fell by the amount"."""
    verb = containing(clause.tokens, f"{_FELL}|{_ROSE}")
    if not verb or deed is None:
        return
    left, right = sides(clause, verb)
    numbers = [slot for slot in catalog.slots if slot.type == "number" and not slot.in_list]
    now = best_named(
        left, numbers, lambda slot: 0.5 * (slot.predicate.name in catalog.outcome_predicates)
    )
    if now is None:
        return
    # A receipt that appears only afterwards has no earlier value: its twin on the form has.
    earlier = [slot for slot in numbers if slot.predicate.name not in catalog.outcome_predicates]
    then = now if now in earlier else best_named(left, earlier)
    amount = next((t for t in right if t.mention and t.mention.values("number")), None)
    other = (
        None
        if amount
        else best_named(right, [s for s in earlier if s is not then], lambda s: 0.5 * s.required)
    )
    by = amount.mention.readings[0].literal if amount and amount.mention else None
    by = f"{FIRED}.{reference(other)}" if other else by
    if then is None or by is None:
        return
    sign = "-" if leading(verb, _FELL) else "+"
    use([*verb, *([amount] if amount else []), *containing(right, "exactly|same")])
    _add(
        forms,
        Constraint(now, "=", f"{FIRED}.{reference(then)} {sign} {by}", afterwards=True),
        now,
        then,
        *([other] if other else []),
    )


def read_relation(clause: Clause, deed: Deed | None, catalog: Catalog, forms: Forms) -> None:
    """Read "The total equals the sum of the items"."""
    found = [
        (verb, op)
        for op, phrases in _RELATIONS.items()
        if (verb := containing(clause.tokens, phrases))
    ]
    if clause.mood is not Mood.DO and _read_formula(clause, catalog, forms):
        return
    if not found or any(
        token.is_value or (token.is_negation and token not in found[0][0])
        for token in clause.tokens
    ):
        return
    verb, op = found[0]
    left, right = sides(clause, verb)
    plain = [slot for slot in catalog.slots if not slot.in_list and slot.type != "boolean"]

    def near(slot: Slot) -> float:
        outcome = slot.predicate.name in catalog.outcome_predicates
        return 0.5 * (outcome == clause.afterwards) + 0.3 * bool(
            deed and slot.predicate.name in deed.predicates and not outcome
        )

    subject = best_named(left, plain, near)
    if subject is None:
        return
    if total := containing(right, "(?:sum|total) of(?: all)?|(?:all )?added (?:up|together)"):
        rows = [
            s for s in catalog.slots if s.in_list and s.type == subject.type and s.type in NUMERIC
        ]
        other = best_named(
            [t for t in right if t not in total],
            rows,
            lambda s: 1.0 * (s.has_role("money") == subject.has_role("money")),
        )
    else:
        other = best_named(
            right,
            [s for s in plain if s.type == subject.type and s is not subject],
            lambda s: 0.5 * (s.name == subject.name),
        )
    if other:
        use([*verb, *total])
        value = f"sum({reference(other)})" if total else reference(other)
        after = clause.afterwards or subject.predicate.name in catalog.outcome_predicates
        if after and deed and not total and other.predicate.name not in catalog.outcome_predicates:
            value = f"{FIRED}.{value}"
        _add(forms, Constraint(subject, op, value, afterwards=after), subject, other)


def _read_formula(clause: Clause, catalog: Catalog, forms: Forms) -> bool:
    """Read "The total is the subtotal plus the tax", and ask how "8% of it" is rounded."""
    verb, sign = (
        containing(clause.tokens, "is|be|equals"),
        containing(clause.tokens, "plus|minus|# of"),
    )
    if not (verb and sign) or sign[0].start < verb[0].start or clause.denies:
        return False
    numbers = [slot for slot in catalog.slots if slot.type == "number" and not slot.in_list]
    left, right = sides(clause, verb)[0], sides(clause, sign)[1]
    middle = [token for token in sides(clause, verb)[1] if token.start < sign[0].start]
    subject, first, second = (best_named(each, numbers) for each in (left, middle, right))
    share = sign[0].mention.values("number") if sign[0].mention and "%" in sign[0].text else []
    if subject and second and share and isinstance(share[0], Decimal):
        exact = f"{reference(second)} * {share[0] / 100:f}"
        ways = [f"{way}({exact}, 2)" for way in get_args(Rounding)]
        facts = [
            Constraint(subject, "=", each, afterwards=clause.afterwards) for each in (*ways, exact)
        ]
        text = f"How is “{spelled(clause.tokens)}” rounded?"
        forms.doubts.append(Doubt(text, Place(clause, clause.tokens), [*map(str, facts)]))
    elif subject and first and second and not sign[0].is_value:
        value = f"{reference(first)} {'+' if sign[0].word == 'plus' else '-'} {reference(second)}"
        facts = [Constraint(subject, "=", value, afterwards=clause.afterwards)]
    else:
        return False
    use(sign)
    _add(forms, facts[0], subject, second, *([first] if first else []))
    return True


def _add(forms: Forms, fact: Fact, *slots: Slot) -> None:
    forms.pending.append(lambda own, _: [*own, fact])
    forms.slots += slots
