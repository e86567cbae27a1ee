"""Phrases about lists and about other variables: "the cheapest", "is gone", "fell by $5"."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from vsac.encode.embedded import english
from vsac.encode.embedded.candidates import Candidate, read_comparisons
from vsac.encode.embedded.catalog import Catalog, Deed, Slot
from vsac.encode.embedded.clauses import Clause, Mood
from vsac.encode.embedded.logic import FIRED, Constraint, Count, Fact, atom, identifier, reference
from vsac.encode.embedded.tokens import Token, containing, leading, trailing, use

# A superlative, its function, and the role or type of the variable that it implies.
_EXTREMES = [
    ("cheapest|least expensive", "min", "money"),
    ("most expensive|dearest|priciest|costliest", "max", "money"),
    ("shortest|fastest|quickest", "min", "duration"),
    ("longest|slowest", "max", "duration"),
    ("nearest|closest", "min", "distance"),
    ("farthest|furthest", "max", "distance"),
    ("earliest|soonest|oldest", "min", "moment"),
    ("latest|newest|most recent", "max", "moment"),
    ("(?:best|top|highest)(?:-| )rated", "max", "rating"),
    ("lowest|smallest|fewest|(?<!at )least", "min", ""),
    ("highest|largest|biggest|greatest|best|(?<!at )most", "max", ""),
]
_GONE = (
    r"(?:is|are|be|was|has been) (?:gone|removed|deleted)|gone|disappears?|disappeared|vanish(?:es)?"
    r"|(?:is |are )?(?:no longer|not) (?:be )?(?:listed|shown|there|appears?|see|in(?= the|my)|on(?= the|my))"
)
_RELATIONS = {
    "<=": r"(?:is )?(?:at most|no more than|not more than)|(?:does )?not exceed",
    ">=": r"(?:is )?(?:at least|no less than|not less than)|covers?",
    "<": r"(?:is )?(?:(?:less|lower|smaller) than|below|under)",
    ">": r"(?:is )?(?:(?:more|higher|greater|larger) than|above|over)|exceeds?",
    "=": r"equals?(?: to)?|match(?:es)?|(?:is|be) (?:equal to|the same as)|(?:is|be)(?= the (?:sum|total) of)",
}
_FELL = r"(?:fell|falls?|fallen|drop(?:s|ped)?|decreased?s?|(?:goes|go|went|gone) down|reduced|lower) by"
_ROSE = r"(?:rose|rises?|risen|grew|grows?|increased?s?|(?:goes|go|went|gone) up|higher) by"
_NUMERIC = ("number", "duration")


@dataclass
class Forms:
    """What a clause says besides its plain values.

    Each of `pending` takes the constraints of its own clauses and those of the action before, and
    gives the facts that replace the former.
    """

    pending: list[Callable[[list[Fact], Sequence[Fact]], list[Fact]]] = field(default_factory=list)
    times: int = 1
    distinct: Slot | None = None
    slots: list[Slot] = field(default_factory=list)


def read_forms(clause: Clause, deed: Deed | None, catalog: Catalog) -> Forms:
    """Find the forms, and mark their words as used. One that fits no variable is left unused."""
    forms = Forms()
    for read in (_change, _relation, _extreme, _repeats, _count, _absence):
        read(clause, deed, catalog, forms)
    return forms


def _best(
    tokens: Sequence[Token], slots: Sequence[Slot], bonus: Callable[[Slot], float] = lambda _: 0.0
) -> Slot | None:
    """The one variable that these words name."""
    stems = {token.stem for token in tokens if token.is_word}
    scores = {slot: sum(map(slot.answers_to, stems)) for slot in slots}
    ranked = sorted((s for s in slots if scores[s] >= 0.8), key=lambda s: -scores[s] - bonus(s))
    totals = [scores[slot] + bonus(slot) for slot in ranked]
    return ranked[0] if ranked and (len(ranked) == 1 or totals[0] - totals[1] >= 0.25) else None


def _sides(clause: Clause, middle: list[Token]) -> tuple[list[Token], list[Token]]:
    tokens = clause.tokens
    return tokens[: tokens.index(middle[0])], tokens[tokens.index(middle[-1]) + 1 :]


def _add(forms: Forms, fact: Fact, *slots: Slot) -> None:
    forms.pending.append(lambda own, _: [*own, fact])
    forms.slots += slots


def _change(clause: Clause, deed: Deed | None, catalog: Catalog, forms: Forms) -> None:
    """ "The balance fell by the amount"."""
    verb = containing(clause.tokens, f"{_FELL}|{_ROSE}")
    if not verb or deed is None:
        return
    left, right = _sides(clause, verb)
    numbers = [slot for slot in catalog.slots if slot.type == "number" and not slot.in_list]
    now = _best(
        left, numbers, lambda slot: 0.5 * (slot.predicate.name in catalog.outcome_predicates)
    )
    if now is None:
        return
    # A receipt that appears only afterwards has no earlier value: its twin on the form has.
    earlier = [slot for slot in numbers if slot.predicate.name not in catalog.outcome_predicates]
    then = now if now in earlier else _best(left, earlier)
    amount = next((t for t in right if t.mention and t.mention.values("number")), None)
    other = (
        None
        if amount
        else _best(right, [s for s in earlier if s is not then], lambda s: 0.5 * s.required)
    )
    if then is None or not (amount or other):
        return
    by = f"{FIRED}.{reference(other)}" if other else amount.mention.readings[0].literal  # type: ignore[union-attr]
    sign = "-" if leading(verb, _FELL) else "+"
    use([*verb, *([amount] if amount else []), *containing(right, "exactly|same")])
    _add(
        forms,
        Constraint(now, "=", f"{FIRED}.{reference(then)} {sign} {by}", afterwards=True),
        now,
        then,
        *([other] if other else []),
    )


def _relation(clause: Clause, deed: Deed | None, catalog: Catalog, forms: Forms) -> None:
    """ "The total equals the sum of the items"."""
    found = [
        (verb, op)
        for op, phrases in _RELATIONS.items()
        if (verb := containing(clause.tokens, phrases))
    ]
    if not found or any(
        token.is_value or (token.is_negation and token not in found[0][0])
        for token in clause.tokens
    ):
        return
    verb, op = found[0]
    left, right = _sides(clause, verb)
    plain = [slot for slot in catalog.slots if not slot.in_list and slot.type != "boolean"]

    def near(slot: Slot) -> float:
        outcome = slot.predicate.name in catalog.outcome_predicates
        return 0.5 * (outcome == clause.afterwards) + 0.3 * bool(
            deed and slot.predicate.name in deed.predicates and not outcome
        )

    subject = _best(left, plain, near)
    if subject is None:
        return
    if total := containing(right, "(?:sum|total) of(?: all)?|(?:all )?added (?:up|together)"):
        rows = [
            s for s in catalog.slots if s.in_list and s.type == subject.type and s.type in _NUMERIC
        ]
        other = _best(
            [t for t in right if t not in total],
            rows,
            lambda s: 1.0 * (s.has_role("money") == subject.has_role("money")),
        )
    else:
        other = _best(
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
        _add(forms, Constraint(subject, op, value, after), subject, other)


def _extreme(clause: Clause, deed: Deed | None, catalog: Catalog, forms: Forms) -> None:
    """ "The cheapest flight", "the row with the highest rating"."""
    ordered = [s for s in catalog.slots if s.in_list and s.type in (*_NUMERIC, "date", "time")]
    if deed and deed.action.row:
        ordered = [slot for slot in ordered if slot.predicate.name == deed.action.row]
    for phrases, function, implied in _EXTREMES:
        word = containing([t for t in clause.tokens if not t.used], phrases)
        if not word or trailing(_sides(clause, word)[0], "at the|second|third|#|not the"):
            continue
        kinds = ("date", "time") if implied == "moment" else (implied,)
        fitting = [
            s
            for s in ordered
            if not implied or s.type in kinds or (s.type in _NUMERIC and s.has_role(implied))
        ]
        after = _sides(clause, word)[1][:2]
        if implied and len(fitting) == 1:
            slot: Slot | None = fitting[0]
        else:
            slot = _best(
                [t for t in after if not any(t.stem in s.owner - s.name for s in fitting)], fitting
            )
        if slot:
            use(word)
            forms.slots.append(slot)
            forms.pending.append(_extreme_among(slot, function))


def _extreme_among(slot: Slot, function: str) -> Callable[[list[Fact], Sequence[Fact]], list[Fact]]:
    def finish(own: list[Fact], _: Sequence[Fact]) -> list[Fact]:
        name = slot.predicate.name
        where = _about(name, own)
        rows = atom(name, where) if where else identifier(name)
        return [*own, Constraint(slot, "=", f"{function}({rows}.{identifier(slot.variable.name)})")]

    return finish


def _about(predicate: str, facts: Sequence[Fact]) -> tuple[Constraint, ...]:
    return tuple(
        f for f in facts if isinstance(f, Constraint) and f.slot.predicate.name == predicate
    )


def _list_named(tokens: Sequence[Token], catalog: Catalog) -> Slot | None:
    """A variable of the one list whose rows these words name."""
    stems = frozenset(token.stem for token in tokens if token.is_word)
    lists = {
        s.predicate.name: s
        for s in reversed(catalog.slots)
        if s.in_list and s.owner & (stems | english.synonyms(stems))
    }
    return next(iter(lists.values())) if len(lists) == 1 else None


def _counts(clause: Clause) -> list[tuple[Token, int, list[Token]]]:
    """Each unused whole number, with the words that follow it."""
    found = []
    for token in clause.tokens:
        mention = token.mention
        if (
            mention
            and mention.kind == "number"
            and not mention.ordinal
            and not token.used
            and mention.readings[0].literal.isdigit()
        ):
            words = leading(
                _sides(clause, [token])[1],
                r"(?:of (?:the|my) )?[\w-]+(?: (?!of|in|to|for|at)[\w-]+){0,2}",
            )
            found.append((token, int(mention.readings[0].literal), words))
    return found


def _repeats(clause: Clause, deed: Deed | None, catalog: Catalog, forms: Forms) -> None:
    """ "Twice", "three times", "three different places"."""
    for token, count, words in _counts(clause) if deed and clause.mood is Mood.DO else ():
        if trailing(_sides(clause, [token])[0], "least|most|than|up to"):
            continue
        if token.word in ("twice", "thrice") or leading(words, "times"):
            use([token, *leading(words, "times")])
            forms.times = count
        elif different := leading(words, "different|distinct|separate"):
            stems = frozenset(word.stem for word in words)
            names = [
                slot
                for slot in catalog.slots
                if (slot.owner | slot.name | slot.context) & (stems | english.synonyms(stems))
                and slot.type == "text"
                and (
                    slot.has_role("title")
                    or slot.name & stems
                    or slot.variable.name in slot.predicate.key
                )
            ]
            if len(names) == 1:
                use([token, *different])
                forms.times, forms.distinct = count, names[0]
                forms.slots += names


def _count(clause: Clause, deed: Deed | None, catalog: Catalog, forms: Forms) -> None:
    """ "At least three tasks are starred"."""
    for token, count, words in _counts(clause) if clause.mood in (Mood.IF, Mood.CHECK) else ():
        counted = [
            s
            for s in catalog.slots
            if s.type == "number" and any(w.stem in s.name - s.owner for w in words[:1])
        ]
        if not counted and (slot := _list_named(words, catalog)):
            bound = Candidate(
                clause,
                [token],
                {replace(slot, variable=replace(slot.variable, type="number")): None},
            )  # type: ignore[dict-item]
            read_comparisons([bound])
            use([token, *bound.cues])
            forms.slots.append(slot)
            forms.pending.append(
                _counting(slot.predicate.name, bound.op, str(count), clause.afterwards)
            )


def _counting(
    name: str, op: str, count: str, afterwards: bool
) -> Callable[[list[Fact], Sequence[Fact]], list[Fact]]:
    def finish(own: list[Fact], _: Sequence[Fact]) -> list[Fact]:
        where = _about(name, own)
        return [
            *(fact for fact in own if fact not in where),
            Count(name, where, op, count, afterwards),
        ]

    return finish


def _absence(clause: Clause, deed: Deed | None, catalog: Catalog, forms: Forms) -> None:
    """ "It is gone", "there are no starred tasks"."""
    free = [token for token in clause.tokens if not token.used]
    none = containing(free, r"no(?= (?!longer))") if clause.mood in (Mood.IF, Mood.CHECK) else []
    if none and (slot := _list_named(_sides(clause, none)[1][:3], catalog)):
        use([*none, *containing(free, "left|remains?|remaining")])
        forms.slots.append(slot)
        forms.pending.append(_counting(slot.predicate.name, "=", "0", clause.afterwards))
        return
    gone = containing(free, _GONE)
    lists = {slot.predicate.name for slot in catalog.slots if slot.in_list}
    name = deed.action.row if deed and deed.action.row else lists.pop() if len(lists) == 1 else None
    if not gone or name is None or any(t.is_negation and t not in gone for t in free):
        return
    use([*gone, *containing(free, "any ?more")])

    def finish(own: list[Fact], acted_on: Sequence[Fact]) -> list[Fact]:
        # A row that was never there is always gone, so the row that was acted on is checked too.
        rows = [where for where in (_about(name, own), _about(name, acted_on)) if where] or [()]
        absent = [Count(name, where, "=", "0", afterwards=True) for where in dict.fromkeys(rows)]
        return [*(fact for fact in own if fact not in rows[0]), *absent]

    forms.pending.append(finish)
