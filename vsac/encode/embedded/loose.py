"""Plain lower-case words that may be a name: "send it to wilson", "western movies"."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from vsac.encode.embedded import english
from vsac.encode.embedded.candidates import Candidate, Option
from vsac.encode.embedded.catalog import Catalog, Slot
from vsac.encode.embedded.clauses import Clause
from vsac.encode.embedded.logic import quoted
from vsac.encode.embedded.scoring import label, likeness, role
from vsac.encode.embedded.tokens import Token, leading, trailing


def loose_candidates(
    clause: Clause, taken: Sequence[Candidate], slots: Sequence[Slot], catalog: Catalog
) -> list[Candidate]:
    """Runs of words that nothing explains, where a label or a required variable calls for one."""
    claimed = {token for candidate in taken for token in (*candidate.tokens, *candidate.cues)}

    def is_loose(token: Token) -> bool:
        plain = token.is_word and not token.used and token not in claimed
        return plain and not (
            english.is_filler(token.word)
            or token.word in english.LOADED
            or catalog.knows(token.stem)
        )

    tokens = clause.tokens
    members = set(filter(is_loose, tokens))
    for index, token in enumerate(tokens):
        if index and token.text == "The" and members.intersection(tokens[index + 1 : index + 2]):
            members.add(token)
        link = leading(tokens[index + 1 :], "of(?: the)?|,") if token in members else []
        if link and members.intersection(tokens[index + 1 + len(link) :][:1]):
            members.update(link)
    found = []
    for loose, run in groupby(tokens, members.__contains__):
        if loose:
            candidate = Candidate(clause, list(run), {}, "words")
            for slot in slots:
                if slot.type == "text" and (bonus := _fit(candidate, slot, catalog)) is not None:
                    candidate.options[slot] = Option([quoted(candidate.text)], bonus)
            found += [candidate] if candidate.options else []
    return found


def _fit(candidate: Candidate, slot: Slot, catalog: Catalog) -> float | None:
    before, after = candidate.before, candidate.after
    modifies = bool(after) and after[0].is_word and catalog.knows(after[0].stem)
    if (
        slot.has_role("kind")
        and modifies
        and after[0].stem in english.synonyms(slot.owner) | slot.owner | slot.name
    ):
        return 1.0 if slot.required or after[0].stem in slot.name else None
    if trailing(before, r"an?|my|our|your|his|her|their|some\w*|any\w*|this|that") or (
        trailing(before, "the") and not modifies
    ):
        return None
    if leading(after, r"(?:of|the|and|to|in|on) (?:the )?[a-z]+$") and not catalog.knows(
        after[-1].stem
    ):
        return None
    plain_place = slot.has_role("place") and all(
        english.is_english(t.word) for t in candidate.tokens
    )
    if plain_place and (len(candidate.tokens) == 1 or likeness(candidate.text)[0] < 0.35):
        return None
    named = [
        t for t in before if t.word not in ("is", "be", "should", "will", "to", "as", "of", ":")
    ][-1:]
    if (
        named
        and named[0].stem in slot.name - slot.owner
        and named[0].word not in english.LIGHT_VERBS
        and label(candidate, slot) >= 2
        and not any(named[0].stem in d.verbs for d in catalog.deeds)
    ):
        return -1.0
    if trailing(before, "is|be") and slot.required and label(candidate, slot) >= 1.5:
        return -1.0
    evidence = role(candidate, slot, catalog)
    verb_like = (
        len(before) > 0
        and before[-1].word == "to"
        and "VERB" in english.parts_of_speech(candidate.tokens[0].word)
    )
    verb_like |= bool(trailing(before, "start|begin|stop|keep")) and candidate.text.endswith("ing")
    adverb = (
        "ADV" in english.parts_of_speech(candidate.tokens[-1].word) and len(candidate.tokens) == 1
    )
    foreign = any(t.is_word and not english.is_english(t.word) for t in candidate.tokens)
    wanted = evidence >= 2.5 or (
        evidence >= (0.8 if foreign else 1.2)
        and (slot.required or slot.variable.name in slot.predicate.key)
    )
    return -0.7 if wanted and not verb_like and not adverb else None
