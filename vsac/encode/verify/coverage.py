"""The words that no rule accounts for, and the checks that could not fail."""

from collections.abc import Iterator
from itertools import groupby

from vsac.encode import english
from vsac.encode.embedded import Reading
from vsac.encode.embedded.actions import find_order
from vsac.encode.embedded.catalog import Catalog, Deed, Slot
from vsac.encode.embedded.clauses import Clause, Mood, Place
from vsac.encode.embedded.logic import Constraint, Doubt
from vsac.encode.embedded.tokens import Token, spelled
from vsac.encode.embedded.verbs import own_verb
from vsac.encode.verify.backing import Backing
from vsac.encode.verify.turning import turning_words
from vsac.encode.verify.unused_words import Relevance

_ENDS = ("origin", "destination")


def lost_words(reading: Reading) -> dict[Clause, list[Token]]:
    """For each clause, the words that could change the rules and are in none."""
    catalog, pinned = reading.linker.catalog, reading.slots
    if not catalog.deeds:
        return {}
    deeds = set(reading.deeds.values())
    found = {each: find_order(each, catalog) for each in reading.orders}
    verbs = {each: order.verb for each, order in found.items() if order}
    explained = _explained_stems(pinned, deeds, catalog) | {each.stem for each in verbs.values()}
    is_lost = Relevance(reading, explained, verbs).is_lost
    turning = set(turning_words(reading, verbs, explained))
    lost = {}
    for clause in reading.clauses:
        names = english.name_words(spelled([each for each in clause.tokens if each.is_value]))
        is_page = all(map(english.is_english, names)) and not any(t.mention for t in clause.tokens)
        if not (clause.only_navigates and is_page) or clause in reading.orders:
            lost[clause] = [t for t in clause.tokens if t in turning or is_lost(t, clause)]
    return lost


def unused_words(reading: Reading, backing: Backing) -> Iterator[Doubt]:
    lost = lost_words(reading)
    lost = {c: [t for t in own if not backing.excuses(t, c)] for c, own in lost.items()}
    for clauses in reading.lacking_actions:
        yield _which_action(clauses, lost, [*reading.linker.catalog.schema.actions])
    # Most words of a step are explained by its action, so they wait until it has one.
    waiting = {clause for clauses in reading.lacking_actions for clause in clauses}
    for clause, tokens in lost.items():
        if clause in waiting or not tokens:
            continue
        runs = [[*run] for is_lost, run in groupby(clause.tokens, tokens.__contains__) if is_lost]
        is_blank = not any(token.used for token in clause.tokens) and clause not in reading.orders
        runs = [clause.tokens] if is_blank and (len(runs) > 1 or clause.is_step) else runs
        for run in runs:
            words = spelled(run).strip('"“”')
            whole = clause.sentence.text
            within = f" in “{whole.rstrip('.')}”" * (words not in whole[-len(words) - 1 :])
            text = f"No rule accounts for “{words}”{within}. What does it mean?"
            yield Doubt(text, Place(clause, run))


def idle_checks(reading: Reading) -> Iterator[Doubt]:
    """A Then must become a check, and one that did not hold already."""
    facts = reading.book.facts
    before = [fact for fact in facts if not fact.afterwards]
    for clause in reading.clauses if reading.linker.catalog.deeds else ():
        is_check = clause.mood is Mood.CHECK and clause.keyword != "given"
        # The "I" of "I see that" is a clause of its own.
        if not (is_check and clause.says(r"(?!^i$)(?!_)[\w#]\S*")):
            continue
        own = [fact for fact in facts if fact.place and fact.place.clause is clause]
        deed = reading.deeds.get(clause)
        kept = [
            fact
            for fact in own
            if fact.afterwards and fact in before and isinstance(fact, Constraint)
            if deed and fact.slot.predicate.name not in deed.action.clears
            # A sum that the action would change can fail to stay as it was.
            if fact.slot.in_list or not clause.says("still|remains|stays")
        ]
        keys = [each for each in own if kept and isinstance(each, Constraint) and each.slot.is_key]
        is_idle = all(each in kept or each in keys for each in own)
        if is_idle and not any(token.meaning for token in clause.tokens):
            problem = "held before the action, so it cannot fail" if own else "maps to no check"
            text = f"“{spelled(clause.tokens)}” {problem}. What should the app show?"
            yield Doubt(text, Place(clause, clause.tokens), is_gap=not own)


def _which_action(step: list[Clause], lost: dict[Clause, list[Token]], actions: list[str]) -> Doubt:
    orders = [clause for clause in step if clause.may_order] or step
    own = ((c, v) for c in orders if (v := own_verb(c)))
    verbs = [Place(c, [v]) for c, v in own if v in [*lost.get(c, ()), *c.tokens[: c.is_step]]]
    # With no such verb, the clause that says most stands for the action.
    whole = max(orders, key=lambda c: (c.keyword == "when", len(c.tokens) > 2), default=None)
    place = verbs[0] if verbs else Place(whole, whole.tokens) if whole and whole.tokens else None
    words = f"“{spelled(place.tokens)}”" if place else "the story"
    return Doubt(f"Which action does {words} ask for?", place, actions, is_gap=True)


def _explained_stems(slots: set[Slot], deeds: set[Deed], catalog: Catalog) -> frozenset[str]:
    """The words that talk about what the rules already hold."""
    stems = catalog.app.union(*(deed.named | deed.described | deed.verbs for deed in deeds))
    for slot in slots:
        stems |= slot.stems | slot.owner | slot.context
        kinds = {"date": "date day", "time": " ".join(["time", *english.TIMES_OF_DAY])}
        stems |= english.content_stems(kinds.get(slot.type, ""))
        roles = filter(slot.has_role, (*_ENDS, "money", "people"))
        stems |= {english.stem(role) for role in roles}
        if slot.type in ("date", "time"):
            stems = stems.union(*map(english.group, filter(slot.has_role, _ENDS)))
        if slot.type == "text" and slot.name & english.content_stems("recipient receiver"):
            stems |= english.content_stems("send deliver")
        stems |= english.group("quantity") if slot.type == "number" else set()
        if slot.type == "number" and slot.has_role("date"):
            stems |= english.group("date")
    if not catalog.has_role("available"):
        stems |= english.content_stems("available availability")  # No app books what is not.
    return stems | english.close_synonyms(stems)
