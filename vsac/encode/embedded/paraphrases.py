"""A choice or a flag given in other words: "a small car" for Compact.

The models also take "kosher" for Halal, so a value that only they find is offered as a question.
"""

from __future__ import annotations

from collections.abc import Sequence

from vsac.encode import readers
from vsac.encode.embedded import english
from vsac.encode.embedded.candidates import Candidate, Option
from vsac.encode.embedded.catalog import Catalog, Slot
from vsac.encode.embedded.clauses import Clause
from vsac.encode.embedded.forms import sides
from vsac.encode.embedded.logic import quoted
from vsac.encode.embedded.readback import flag_claim
from vsac.encode.embedded.tokens import Token, spelled, trailing
from vsac.encode.embeddings import embed

_WORTH_JUDGING = 0.4
_SYNONYMOUS = 0.8
_MOST_VALUES = 8
_IMPLIED = 0.5
_LEAD = 0.3
_CONTRADICTED = 0.25


def partly_named(
    clauses: Sequence[Clause], taken: Sequence[Candidate], slot: Slot, catalog: Catalog
) -> list[Candidate]:
    """A required enum's value by any form of a word that only it has: "pressed", "my wallet"."""
    claimed = {token for candidate in taken for token in candidate.tokens}
    values = {value: english.content_stems(value) for value in slot.variable.values}
    found: dict[str, Candidate] = {}
    for clause in clauses if slot.required else ():
        for index, token in enumerate(clause.tokens):
            owners = [value for value, stems in values.items() if token.stem in stems]
            # The app's own words are in every story, and choose nothing.
            is_own = token.stem in slot.owner | catalog.app or catalog.spread[token.stem] > 0
            is_chosen = not is_own or trailing(clause.tokens[:index], "my")
            plain = token.is_word and token not in claimed and not english.is_filler(token.word)
            if plain and is_chosen and len(owners) == 1:
                option = Option([quoted(owners[0])], 1.0)
                found[owners[0]] = Candidate(clause, [token], {slot: option}, "choice")
    return list(found.values()) if len(found) == 1 else []


def described_flags(clauses: Sequence[Clause], slot: Slot, catalog: Catalog) -> list[Candidate]:
    """A flag that a clause speaks of in the words of its description: "do it by video"."""
    own = {each for each in slot.description if catalog.spread[each] == 1}
    for clause in clauses if (claim := flag_claim(slot.variable)) else ():
        words = [t for t in clause.tokens if t.is_word and not t.used and t.stem in own]
        words = [token for token in words if not english.is_filler(token.word)]
        negations = [token for token in clause.tokens if token.is_negation and not token.used]
        for verdict in (words and readers.judge(spelled(clause.tokens), (claim,))) or ():
            if (verdict.contradicts if negations else verdict.implies) > _SYNONYMOUS:
                option = Option([str(not negations).lower()], 1.0)
                return [
                    Candidate(
                        clause, words[:1], {slot: option}, "choice", cues=[*words, *negations]
                    )
                ]
    return []


def paraphrased_choices(
    runs: Sequence[tuple[Clause, list[Token]]], slots: Sequence[Slot]
) -> list[Candidate]:
    """For each of these enums, the run of unexplained words that may mean one of its values."""
    found = []
    runs = [(clause, run) for clause, run in runs if not _takes_object(run[-1], clause)]
    for slot in slots if runs else ():
        values = slot.variable.values
        nearness = (embed([spelled(run) for _, run in runs]) @ embed(values).T).max(axis=1)
        clause, run = runs[int(nearness.argmax())]
        worthwhile = nearness.max() > _WORTH_JUDGING or slot.required
        if worthwhile and len(values) <= _MOST_VALUES and (value := _meant(slot, run, clause)):
            words = spelled(run)
            doubt = f"Does “{words}” mean {value} for {slot}? If so, add: “{words}” means {value}."
            option = Option([quoted(value)], 1.0, doubt)
            found.append(Candidate(clause, run, {slot: option}, "choice"))
    return found


def _takes_object(word: Token, clause: Clause) -> bool:
    """Whether it is a verb. "Notify my bank" is close to checking, but names no account."""
    _, after = sides(clause, [word])
    return bool(after) and after[0].word in english.DETERMINERS | english.PRONOUNS - {"one"}


def _meant(slot: Slot, run: list[Token], clause: Clause) -> str | None:
    subject = " ".join(english.name_words(slot.variable.name))
    claims = {value: f"The {subject} is {value.lower()}." for value in slot.variable.values}
    alone = readers.judge(f"The {subject} is {spelled(run)}.", tuple(claims.values()))
    if not alone or len(alone) < 2:
        return None
    finalists = sorted(zip(claims, alone, strict=True), key=lambda each: -each[1].implies)[:2]
    if finalists[0][1].implies < _SYNONYMOUS:
        return None
    said = readers.judge(spelled(clause.tokens), tuple(claims[value] for value, _ in finalists))
    scored = [
        ((first.implies + second.implies) / 2, max(first.contradicts, second.contradicts), value)
        for (value, first), second in zip(finalists, said or (), strict=True)
    ]
    (implied, contradicted, value), (runner_up, _, _) = sorted(scored, reverse=True)
    is_clear = implied >= max(_IMPLIED, runner_up + _LEAD) and contradicted < _CONTRADICTED
    return value if is_clear else None
