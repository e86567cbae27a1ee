"""Counts that a story gives without a number: "my wife and I", "a single ticket"."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile

from vsac.encode.embedded import english
from vsac.encode.embedded.candidates import Candidate, Option
from vsac.encode.embedded.catalog import Slot
from vsac.encode.embedded.clauses import Clause
from vsac.encode.embedded.tokens import Token, containing, trailing

_PLACES_FOR_ONE = english.word_set("ticket seat")
_MORE_THAN_A_PAIR = (
    rf"(?:{english.PAIR}) (?:(?:,|and|with|plus) (?:my|our|the)|(?:and|with|plus) #)"
    rf"|(?:(?:my|our|the) \w+|for #) , (?:{english.PAIR})"
)
_OTHERS = r"we|us|our|each|both|apiece|per|everyone|(?:for|with) (?:my|his|her) \w+"


def implied_counts(
    clause: Clause, story: Sequence[Token], slots: Sequence[Slot]
) -> list[Candidate]:
    """`slots` are the numbers that no figure of the story fills."""
    tokens = clause.tokens
    found = []
    companions = sum(english.singular(token.word) in english.COMPANIONS for token in story)
    if run := containing(tokens, english.PAIR):
        options = {slot: Option(["2"], 1.0) for slot in slots if slot.has_role("people")}
        if companions == 1 and not containing(story, _MORE_THAN_A_PAIR):
            found.append(Candidate(clause, run, options, "implied"))
    elif run := containing(tokens, r"(?:for|by) myself|(?:only|just) me|alone|solo|on my own"):
        options = {s: Option(["1"], 0.5) for s in slots if s.has_role("people") and s.required}
        found.append(Candidate(clause, run, options, "implied"))
    for index, token in enumerate(tokens):
        opening = trailing(tokens[:index], r"an?(?: single)?(?: [\w-]+)?")
        single = containing(opening, "single")
        shared = (companions or containing(story, _OTHERS)) and not single
        is_head = all(english.is_filler(t.word) or not t.is_word for t in tokens[index + 1 :][:1])
        if opening and is_head and not shared:
            options = {
                slot: Option(["1"], 0.2)
                for slot in slots
                if _counts(slot, token) and (slot.required or single)
            }
            found.append(Candidate(clause, [*opening[:1], *single], options, "implied"))
    return [candidate for candidate in found if candidate.options]


def zero_candidates(clause: Clause, slots: Sequence[Slot]) -> list[Candidate]:
    """Read "no fee" and "free delivery" as 0."""
    said = containing(
        [t for t in clause.tokens if not t.used],
        r"(?:no|without(?: an?| any)?|free)(?: (?!than)[a-z-]+){1,3}",
    )
    words = list(takewhile(lambda t: t.word not in english.PREPOSITIONS | english.LOADED, said[1:]))
    stems = {token.stem for token in words}
    others = [s for s in slots if s.type != "number" and s.name & stems and said[0].word != "free"]
    options = {
        slot: Option(["0"], 1.0)
        for slot in slots
        if slot.type == "number" and slot.name & stems and not others
        if said[0].word != "free" or slot.has_role("money")
    }
    return (
        [
            Candidate(
                clause,
                said[:1],
                options,
                "implied",
                cues=[t for t in words if any(t.stem in s.name | s.description for s in options)],
            )
        ]
        if options
        else []
    )


def _counts(slot: Slot, noun: Token) -> bool:
    if not noun.is_word or english.singular(noun.word) != noun.word or slot.has_role("money"):
        return False
    if noun.word in _PLACES_FOR_ONE:
        return slot.has_role("people")
    return noun.stem in slot.name - slot.owner and slot.has_role("quantity")
