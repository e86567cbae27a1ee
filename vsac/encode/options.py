"""Turns a doubt or a difference into a question, with every meaning that its words could have."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import permutations

from vsac.compiler.value_types import ORDERED
from vsac.encode.embedded import Reading
from vsac.encode.embedded.bindings import words_id
from vsac.encode.embedded.candidates import Candidate, option_for
from vsac.encode.embedded.catalog import Slot
from vsac.encode.embedded.clauses import Clause, Mood, Place
from vsac.encode.embedded.comparisons import read_comparisons
from vsac.encode.embedded.logic import Constraint, Count, Doubt, Fact, constraints_in, quoted
from vsac.encode.embedded.parsing import BEFORE, with_rule_named
from vsac.encode.embedded.tokens import Token, spelled
from vsac.encode.questions import AS_READ, KEEP, NOTHING, Option, Question, confirmation
from vsac.encode.verify.differences import Difference

_BOUNDS = ("=", "<=", "<", ">=", ">", "!=")


def about_doubt(doubt: Doubt, reading: Reading) -> Question:
    if doubt.slot:
        variable = doubt.slot.variable
        values = variable.values or (("true", "false") if variable.type == "boolean" else ())
        return Question(str(doubt.slot), doubt.text, tuple(Option(v, v) for v in values), True)
    if not (doubt.place and doubt.place.run):
        return confirmation(doubt.text)
    question = _about_words(doubt.text, doubt.place, doubt.offers, reading)
    keep = [Option(KEEP, doubt.keep)] if doubt.keep else []
    return replace(question, options=(*keep, *question.options))


def about_difference(difference: Difference, reading: Reading) -> Question:
    text, place = f"{difference.text} Which is right?", difference.place
    drafted = difference.drafted
    if not (place and place.run and difference.read):
        label = "leave it out" if drafted and not difference.read else "use what the story reads as"
        return confirmation(text, Option(AS_READ, label))
    question = _about_words(text, place, [_meaning(drafted, reading)] if drafted else [], reading)
    read = Option(AS_READ, _meaning(difference.read, reading))
    others = (each for each in question.options if each.value != read.label)
    return replace(question, options=(read, *others))


def _meaning(fact: Fact, reading: Reading) -> str:
    for name in re.findall(r"(\w+)\.\w+\.\w", fact.value):
        fact = with_rule_named(fact, name, BEFORE)
    return str(fact)


def _about_words(text: str, place: Place, offers: Iterable[str], reading: Reading) -> Question:
    run, clause = _with_negation(place), place.clause
    id = words_id(reading.linker.request.story, run[0].start, run[-1].end)
    denies = any(token.is_negation for token in run)
    meanings = [*offers, *map(str, _facts(run, clause, denies, reading))]
    if clause not in reading.orders and not clause.afterwards and clause.keyword != "given":
        # Nothing says whether the words are about the time before the action, or after it.
        checks = [each for each in meanings if "(" in each and "->" not in each]
        meanings[2:2] = (f"{each} -> Done" for each in checks[:1])
        meanings += (f"{each} -> Done" for each in checks)
    options = [Option(each, each) for each in meanings]
    if clause.mood is Mood.DO and not denies and not any(token.is_value for token in run):
        options += (Option(deed.name, deed.name) for deed in reading.linker.catalog.deeds)
    if not denies:
        options.append(Option(NOTHING, "nothing that needs checking"))
    return Question(id, text, tuple(dict.fromkeys(options)), free=True)


def _with_negation(place: Place) -> list[Token]:
    """The words, with any "not" that is about them, so that no answer can drop it."""
    tokens, run = place.clause.tokens, place.run
    start, end = tokens.index(run[0]), tokens.index(run[-1]) + 1
    near = [at for at in range(max(0, start - 4), start) if tokens[at].is_negation]
    if near and not any(each.is_value or each.used for each in tokens[near[0] : start]):
        start = near[0]
    if tokens[end - 1].is_negation:
        end = len(tokens)
    return tokens[start:end]


def _facts(run: list[Token], clause: Clause, denies: bool, reading: Reading) -> Iterator[Fact]:
    """What the words could say, the likeliest first."""
    slots, stems = reading.linker.catalog.slots, {token.stem for token in run}
    near = {token.stem for token in clause.tokens}

    def fit(slot: Slot) -> float:
        named = sum(map(slot.answers_to, stems)) + sum(map(slot.answers_to, near)) / 4
        return named + (slot not in reading.slots) + slot.required / 2

    ranked = sorted(slots, key=fit, reverse=True)
    values = [token for token in run if token.is_value and not token.meaning]
    for token in values:
        yield from _for_value(token, clause, ranked, reading)
    for slot in ranked:
        if slot.type == "number" and denies and not values:
            yield Constraint(slot, "=", "0")
        if slot.type == "boolean":
            yield from (Constraint.of(slot, each) for each in (not denies, denies))
        for value in slot.variable.values if slot.type == "enum" else ():
            yield from (Constraint(slot, op, quoted(value)) for op in ["!="] * denies + ["="])
    words = any(token.is_word or token.is_value for token in run)
    for slot in ranked if not denies and len(run) <= 8 else ():
        if slot.type == "text" and words and len(run) > len(values):
            yield Constraint.of(slot, spelled(run))
        if slot.in_list and slot.type in ORDERED and not values:
            yield from (Constraint(slot, "=", f"{f}({slot.reference})") for f in ("min", "max"))
    for one, other in permutations([s for s in ranked if s.type in ORDERED and not s.in_list], 2):
        if one.type == other.type and not values and not denies and one.required:
            yield Constraint(one, "=", other.reference)
    yield from (Constraint(s, "=", "0") for s in ranked if s.type == "number" and not values)
    if clause.mood is not Mood.DO:
        yield from _for_rows(values, clause, reading)


def _for_value(token: Token, clause: Clause, slots: list[Slot], reading: Reading) -> Iterator[Fact]:
    linker = reading.linker
    fitting = {slot: each for slot in slots if (each := option_for(token, slot, linker.request))}
    afresh = [each if each is token else replace(each, used=False) for each in clause.tokens]
    candidate = Candidate(replace(clause, tokens=afresh), [token], dict(fitting))
    read_comparisons([candidate])
    candidate.options = fitting

    def fit(slot: Slot) -> float:
        return fitting[slot].score + linker.fit(candidate, slot)

    ranked = sorted(fitting, key=fit, reverse=True)
    readings = token.mention.readings if token.mention else ()
    for others in (False, True):
        for slot in ranked:
            literals = fitting[slot].literals + [r.literal for r in readings if r.type == slot.type]
            ops = _BOUNDS if slot.type in ORDERED else ("=", "!=", "contains")
            first = candidate.op if candidate.op in ops else "="
            # Where the variable is settled, it is the comparison that is in doubt.
            for op in ops if others or (token.used and slot is ranked[0]) else [first]:
                yield from (Constraint(slot, op, each) for each in dict.fromkeys(literals))


def _for_rows(values: list[Token], clause: Clause, reading: Reading) -> Iterator[Fact]:
    """That a list has, or has not, the row that the clause or the action names."""
    catalog = reading.linker.catalog
    acted = [each for rule in reading.book.rules for each in constraints_in(rule.facts)]
    names = [each.value for each in acted if each.slot.type == "text" and each.op == "="]
    for slot in catalog.slots:
        if slot.in_list and slot.type == "text":
            for name in dict.fromkeys(names):
                row = Constraint(slot, "=", name)
                yield from (Count(slot.predicate.name, (row,), "=", "0"), row)
    yield from (Count(slot.predicate.name, (), "=", "0") for slot in catalog.slots if slot.in_list)
