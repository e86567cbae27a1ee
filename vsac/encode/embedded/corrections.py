"""Values that a story says again, or takes back: "at 7 pm. Sorry, make it 8 pm"."""

from __future__ import annotations

from vsac.encode.embedded import english
from vsac.encode.embedded.candidates import Candidate
from vsac.encode.embedded.clauses import Clause
from vsac.encode.embedded.tokens import containing
from vsac.encode.wording import CORRECTION

# How far ahead a correction's variable must be: "make it Austin" may mean either end.
_LEAD = 1.0


def without_repeats(candidates: list[Candidate]) -> tuple[list[Candidate], list[Candidate]]:
    """The candidates that stand, with each name once, and those that a later clause corrects."""
    kept: list[Candidate] = []
    withdrawn: list[Candidate] = []
    for candidate in candidates:
        for earlier in list(kept):
            if _repeats(candidate, earlier):
                for slot, option in candidate.options.items():
                    option.score = max(option.score, earlier.options.get(slot, option).score)
                candidate.cues += [*earlier.tokens, *earlier.cues]
                kept.remove(earlier)
            elif _corrects(candidate, earlier, kept) and _only_orders(candidate.clause):
                withdrawn.append(earlier)
                kept.remove(earlier)
        kept.append(candidate)
    return kept, withdrawn


def _repeats(candidate: Candidate, earlier: Candidate) -> bool:
    same = earlier.text.casefold() == candidate.text.casefold() and earlier.op == candidate.op
    return same and earlier.tokens[0].is_name and candidate.tokens[0].is_name


def _corrects(candidate: Candidate, earlier: Candidate, kept: list[Candidate]) -> bool:
    """Whether it replaces `earlier`. If it could replace several values, it replaces none."""
    clause, wanted = candidate.clause, candidate.favourite
    if not (wanted and clause.corrects) or clause is earlier.clause or candidate.kind == "words":
        return False
    said = clause.sentence.tokens
    cue = containing(said, f"{CORRECTION}|^no")
    if (
        cue
        and cue[0].start > candidate.tokens[0].start
        and cue[0].word not in ("instead", "rather")
    ):
        return False
    # In "make it $50 for Ada", Ada replaces nobody.
    other_cues = containing([t for t in said if t.word != "make"], CORRECTION)
    if containing(candidate.before, "make (?:it|that) .*#") and not other_cues:
        return False
    least = candidate.options[wanted].score - _LEAD
    likely = {slot for slot, option in candidate.options.items() if option.score > least}
    replaced = [each for each in kept if each.favourite in likely]
    return replaced == [earlier] and earlier.op == candidate.op


def _only_orders(clause: Clause) -> bool:
    """Whether it only gives a value, unlike "Sorry, I spent $400" or "Actually, add $10"."""
    tokens = clause.tokens
    words = [
        t for t in tokens if t.is_word and not t.used and t not in containing(tokens, CORRECTION)
    ]
    is_past = any(
        english.lemma(t.word) != t.word
        and not t.word.endswith(("s", "ing"))
        and t.word not in english.AUXILIARIES
        for t in words
        if "VERB" in english.parts_of_speech(t.word)
    )
    return not (is_past or containing(tokens, "already|add|plus|minus|extra|more|less|off"))
