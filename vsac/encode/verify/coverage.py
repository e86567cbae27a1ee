"""The words that no rule accounts for, and the checks that could not fail."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import groupby, takewhile

from vsac.encode.embedded import Reading, english
from vsac.encode.embedded.actions import find_order
from vsac.encode.embedded.catalog import Catalog, Deed, Slot
from vsac.encode.embedded.clauses import Clause, Mood
from vsac.encode.embedded.logic import Constraint, Doubt, Place, Rulebook, constraints_in
from vsac.encode.embedded.tokens import Token, containing, leading, spelled, trailing
from vsac.encode.verify.turning import turning_words
from vsac.encode.verify.unused_words import Relevance

_TIMES_OF_DAY = english.MORNING | english.EVENING | {"lunch"}


def lost_words(reading: Reading) -> dict[Clause, list[Token]]:
    """For each clause, the words that could change the rules and are in none."""
    catalog, pinned = reading.linker.catalog, reading.slots
    if not catalog.deeds:
        return {}
    deeds = list(dict.fromkeys(reading.deeds.values()))
    explained = _explained_stems(pinned, deeds, catalog)
    free = [slot for slot in catalog.slots if slot not in pinned]
    subject = _subject(pinned, deeds, catalog)
    facts = constraints_in(fact for rule in reading.book.rules for fact in rule.facts)
    texts = [each.place for each in facts if each.place and each.slot.type == "text"]
    names = {t for place in texts for t in place.tokens if not (t.mention or t.meaning)}
    found = {each: find_order(each, catalog) for each in reading.orders}
    orders = {each: bool(order) for each, order in found.items()}
    acting = {each.sentence for each in orders}
    preamble = [each for each in _preamble(reading.clauses) if each.sentence not in acting]
    verbs = {token: each for each, order in found.items() if order for token in order.tokens}
    explained |= {token.stem for token in verbs}
    is_second = bool(reading.linker.drafted)
    turnable = (f for f in facts if f.slot.type in ("boolean", "enum") or f.op.startswith(">"))
    switched = {fact.place.clause for fact in turnable if fact.place}
    told = _told(reading)
    relevance = Relevance(
        explained, subject, [*pinned], free, preamble, told, switched, names, orders, is_second
    )
    choices = {w for slot in free for v in slot.variable.values for w in v.lower().split()[-1:]}
    members = {
        v.lower() for s in free if s.is_form for v in s.variable.values
    } - english.FUNCTION_WORDS
    unread = set(turning_words(reading, facts, verbs, explained))
    needs_time = any(s.type == "time" for s in free) and english.stem("evening") not in explained
    return {
        clause: [
            token
            for token in clause.tokens
            if (needs_time and _is_time_of_day(token))
            or (not token.used and token.word in members and token.stem not in explained)
            or _names_rival(token, clause, free, facts)
            or token in unread
            or (
                _is_lost(token, clause, explained, choices)
                and not _echoes(token, clause, pinned)
                and relevance.matters(token, clause)
            )
        ]
        for clause in reading.clauses
        if not clause.only_navigates
        or clause in reading.orders
        or any(t.is_value and not _is_page(t) for t in clause.tokens)
    }


def _names_rival(
    token: Token, clause: Clause, free: Sequence[Slot], facts: Sequence[Constraint]
) -> bool:
    """Whether it names an open variable, and the clause's sum went to another that it does not."""
    sums = [
        f.slot for f in facts if f.place and f.place.clause is clause and f.slot.variable.currency
    ]
    is_open = any(slot.variable.currency and slot.name == {token.stem} for slot in free)
    is_own = any(token.stem in slot.name | slot.description | slot.owner for slot in sums)
    return bool(sums) and is_open and not (token.used or is_own)


def _echoes(token: Token, clause: Clause, slots: Iterable[Slot]) -> bool:
    """Whether it and the next word are from a variable's name or description: "daily budget"."""
    pair = " ".join(each.word for each in (token, *clause.after(token)[:1]))
    texts = (f"{slot.variable.name} {slot.variable.description}" for slot in slots)
    said = (f" {' '.join(english.name_words(text))} " for text in texts)
    return token.is_word and " " in pair and any(f" {pair} " in each for each in said)


def _is_page(name: Token) -> bool:
    words = english.name_words(name.text)
    return not name.mention and all(map(english.is_english, words))


def unused_words(reading: Reading) -> Iterator[Doubt]:
    lost = lost_words(reading)
    for clauses in reading.lacking_actions:
        yield _which_action(clauses, lost, reading.linker.catalog)
    # Most words of a step are explained by its action, so they wait until it has one.
    waiting = {clause for clauses in reading.lacking_actions for clause in clauses}
    for clause, tokens in lost.items():
        if clause in waiting or not tokens:
            continue
        runs = [
            list(run) for is_lost, run in groupby(clause.tokens, tokens.__contains__) if is_lost
        ]
        is_blank = clause not in _told(reading) and not any(t.used for t in clause.tokens)
        if is_blank and (len(runs) > 1 or clause.is_step) and clause not in reading.orders:
            runs = [clause.tokens]
        for run in runs:
            words = spelled(run).strip('"“”')
            within = f" in “{clause.sentence.text.rstrip('.')}”" * (
                words not in clause.sentence.text[-len(words) - 1 :]
            )
            text = f"No rule accounts for “{words}”{within}. What does it mean?"
            yield Doubt(text, Place(clause, run), is_gap=True)
    yield from _second_thoughts(reading.clauses)


def idle_checks(reading: Reading, draft: Rulebook) -> Iterator[Doubt]:
    """A Then must become a check, and one that did not hold already."""
    facts = [fact for rule in reading.book.rules for fact in rule.facts]
    before = [fact for fact in facts if not fact.afterwards]
    for clause in reading.clauses if reading.linker.catalog.deeds else ():
        is_check = clause.mood is Mood.CHECK and clause.keyword != "given"
        if not is_check or not any(t.is_word or t.is_value for t in clause.tokens):
            continue
        own = [fact for fact in facts if fact.place and fact.place.clause is clause]
        deed = reading.deeds.get(clause)
        kept = [
            fact
            for fact in own
            if fact.afterwards and fact in before and isinstance(fact, Constraint)
            if deed and fact.slot.predicate.name not in deed.action.clears
            # A sum that the action would change can fail to stay as it was.
            if fact.slot.in_list or not containing(clause.tokens, "still|remains|stays")
        ]
        if kept == own and not any(token.meaning for token in clause.tokens):
            problem = "held before the action, so it cannot fail" if own else "maps to no check"
            text = f"“{spelled(clause.tokens)}” {problem}. What should the app show?"
            yield Doubt(text, Place(clause, clause.tokens), is_gap=not own)


def _told(reading: Reading) -> dict[Clause, bool]:
    """The clauses that some fact comes from, and whether each leaves no doubt of its variable."""
    found: dict[Clause, bool] = {}
    for fact in (fact for rule in reading.book.rules for fact in rule.facts):
        if fact.place:
            clause, slot = fact.place.clause, fact.slot if isinstance(fact, Constraint) else None
            is_plain = not slot or slot.type in ("boolean", "enum")
            is_named = bool(
                slot and any(slot.answers_to(t.stem) >= 1 for t in clause.tokens if t.is_word)
            )
            found[clause] = found.get(clause, False) or is_plain or is_named
    return found


def _which_action(
    clauses: list[Clause], lost: dict[Clause, list[Token]], catalog: Catalog
) -> Doubt:
    orders = [clause for clause in clauses if clause.mood is Mood.DO] or clauses
    verbs = [
        Place(clause, [token])
        for clause in orders
        for token in lost.get(clause, ())
        if token.is_word and "VERB" in english.parts_of_speech(token.word)
        if not trailing(clause.before(token), "the|an?|my|#")
    ]
    acting = [clause for clause in orders if clause.keyword == "when"] or orders
    opening = [each for each in acting if not leading(each.tokens, "it|there|i am")]
    acting = [each for each in opening if len(each.tokens) > 2] or acting
    whole = [Place(clause, clause.tokens) for clause in acting if clause.tokens]
    place = next(iter([*(each for each in verbs if each.clause in acting), *whole]), None)
    words = f"“{spelled(place.tokens)}”" if place else "the story"
    return Doubt(
        f"Which action does {words} ask for?", place, [d.name for d in catalog.deeds], is_gap=True
    )


def _explained_stems(
    slots: Iterable[Slot], deeds: Iterable[Deed], catalog: Catalog
) -> frozenset[str]:
    """The words that talk about what the rules already hold."""
    stems = catalog.app.union(*(deed.named | deed.described | deed.verbs for deed in deeds))
    for slot in slots:
        stems |= slot.name | slot.description | slot.owner | slot.context
        stems |= english.content_stems(
            {"date": "date day", "time": " ".join(["time", *_TIMES_OF_DAY])}.get(slot.type, "")
        )
        roles = filter(slot.has_role, ("origin", "destination", "money", "people"))
        stems |= {english.stem(role) for role in roles}
        if slot.type in ("date", "time"):
            stems |= frozenset().union(
                *(english.group(end) for end in ("origin", "destination") if slot.has_role(end))
            )
        if slot.type == "text" and slot.name & english.content_stems("recipient receiver"):
            stems |= english.content_stems("send deliver")
        if slot.type == "number" and slot.has_role("date"):
            stems |= english.group("date")
    if not catalog.sees_availability:
        stems |= english.content_stems("available availability")  # No app books what is not.
    return stems | english.close_synonyms(stems)


def _second_thoughts(clauses: Sequence[Clause]) -> Iterator[Doubt]:
    """A later sentence that opens with "Actually" and gives no value may take the request back."""
    for sentence in dict.fromkeys(c.sentence for c in clauses[len(_preamble(clauses)) :]):
        opening = leading(sentence.tokens, "(?:oh , |oh )?actually")
        rest = [t for t in sentence.tokens[len(opening) :] if t.is_word or t.is_value]
        gives = any(t.is_value or (t.used and not english.is_filler(t.word)) for t in rest)
        if opening and rest and not gives:
            yield Doubt(f"Does “{sentence.text}” take the request back?")


def _preamble(clauses: Sequence[Clause]) -> list[Clause]:
    return list(takewhile(lambda c: not any(t.is_value for t in c.sentence.tokens), clauses))


def _subject(pinned: Collection[Slot], deeds: Sequence[Deed], catalog: Catalog) -> list[str]:
    """The nouns for what the app deals in."""
    texts = [catalog.schema.app, *(slot.predicate.name for slot in pinned)]
    texts += [f"{deed.name} {deed.action.description}" for deed in deeds]
    words = {word for text in texts for word in english.name_words(text)}
    verbs = {verb for deed in deeds for verb in deed.verbs}
    return sorted(w for w in words if not english.is_filler(w) and english.stem(w) not in verbs)


def _is_time_of_day(token: Token) -> bool:
    """Whether it is "tonight" or "dinner", which say when without giving a time."""
    vague = token.is_word or bool(token.mention and token.mention.kind == "date")
    return vague and token.word.split()[-1] in _TIMES_OF_DAY


def _is_lost(
    token: Token, clause: Clause, explained: frozenset[str], choices: Collection[str]
) -> bool:
    if token.used:
        return False
    if clause.mood is Mood.ASIDE:
        return token.word in choices or (bool(token.mention) and not token.is_negation)
    if token.is_name:
        return not english.content_stems(token.text) <= explained
    if token.word == "x" and any(each.is_name for each in clause.after(token)[:1]):
        return False  # "2 x Mug".
    if token.word == "first" and token is clause.tokens[-1]:
        return False
    if not token.is_word:
        return token.is_value or token.is_negation or token.text in "<>≤≥≠%❌✗✘🚫"
    if token.word in english.LOADED:
        return True
    is_last = token is clause.tokens[-1] and len(clause.tokens) > 1
    if is_last and clause.tokens[-2].is_name and re.search("(?<!th)ing$", token.word):
        return token.stem not in explained
    as_noun = trailing(clause.before(token), "the|an?|my|our|with|without")
    if english.is_filler(token.word) and not (
        as_noun
        and english.lemma(token.word) in english.PLAIN_VERBS
        and token.word not in english.FILLER - english.PLAIN_VERBS
    ):
        return False
    parts = english.content_stems(token.word) if "-" in token.text else {token.stem}
    akin = english.root(token.stem) in map(english.root, explained)
    halves = (
        {english.stem(token.word[:n]), english.stem(token.word[n:])}
        for n in range(4, len(token.word) - 3)
    )
    akin |= any(pair <= explained for pair in halves)  # "Roundtrip".
    return not (parts <= explained or akin or english.is_typo(token.word, explained))
