"""Plain lower-case words that may be a name: "send it to wilson", "western movies"."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from vsac.encode.embedded import english
from vsac.encode.embedded.candidates import Candidate, Option
from vsac.encode.embedded.capitals import NAMING
from vsac.encode.embedded.catalog import Catalog, Slot
from vsac.encode.embedded.clauses import Clause, Mood
from vsac.encode.embedded.logic import quoted
from vsac.encode.embedded.scoring import label, likeness, role
from vsac.encode.embedded.tokens import Token, leading, trailing

_OBJECT_FOLLOWS = (
    r"(?:order|play|watch|hear|add|put|schedule|book|like|want|need|me|is)(?: the| #)?"
)
_NO_NAME_AFTER = r"an?|my|our|your|his|her|their|some\w*|any\w*|this|that"


def loose_runs(clause: Clause, taken: Sequence[Candidate], catalog: Catalog) -> list[list[Token]]:
    """The runs of words that nothing explains."""
    claimed = {token for candidate in taken for token in (*candidate.tokens, *candidate.cues)}

    def is_loose(token: Token) -> bool:
        after = clause.after(token)
        labels = token.stem in catalog.vocabulary and leading(after, "is|should|will")
        plain = token.is_word and not token.used and token not in claimed and not labels
        return plain and not (
            english.is_filler(token.word)
            or token.word in english.LOADED
            or catalog.knows(token.stem)
            or (clause.mood is Mood.CHECK and english.is_english(token.word))
            or (token.word.endswith("est") and "ADJ" in english.parts_of_speech(token.word))
        )

    tokens = clause.tokens
    members = set(filter(is_loose, tokens))
    for index, token in enumerate(tokens):
        if index and token.text == "The" and members.intersection(tokens[index + 1 : index + 2]):
            members.add(token)
        is_titled = token.stem in english.VENUES and trailing(tokens[:index], "at|book|reserve")
        if is_titled and token.is_word and members.intersection(tokens[index + 1 : index + 2]):
            members.add(token)  # "At hotel monaco".
        links = "of(?: the)?|," + "|for" * _is_announced(tokens[:index])
        link = leading(tokens[index + 1 :], links) if token in members else []
        if token in members and (
            end := leading(tokens[index + 1 :], "(?:it|me|you) (?:off|up|down)")
        ):
            members.update(end)  # "Shake it off".
        if link and members.intersection(tokens[index + 1 + len(link) :][:1]):
            members.update(link)
    for first, second in pairwise(tokens):
        is_free = first.is_word and not first.used and first not in claimed
        is_small = first.word in english.FUNCTION_WORDS | english.LOADED
        describes = "ADJ" in english.parts_of_speech(first.word) and not is_small
        before = tokens[: tokens.index(first)]
        if second in members and is_free and describes and trailing(before, "in|at|to|from|near"):
            members.add(first)  # "In new york".
        is_venue = second.stem in english.VENUES | english.group("lodging")
        if first in members and is_venue and second.is_word and trailing(before, "book|reserve|at"):
            members.add(second)  # "Book rose cottage".
    runs = [list(run) for loose, run in groupby(tokens, members.__contains__) if loose]
    return [run for run in runs if not all(token.stem in catalog.actions_words for token in run)]


def _is_announced(before: list[Token]) -> bool:
    return bool(trailing(before, f"{NAMING}|is"))


def loose_candidates(
    clause: Clause, taken: Sequence[Candidate], slots: Sequence[Slot], catalog: Catalog
) -> list[Candidate]:
    """The loose runs for which a label or a required variable calls."""
    found = [Candidate(clause, run, {}, "words") for run in loose_runs(clause, taken, catalog)]
    for each in found:
        fits = {slot: _fit(each, slot, catalog) for slot in slots if slot.type == "text"}
        literals = [quoted(each.text)]
        each.options = {s: Option([*literals], fit) for s, fit in fits.items() if fit is not None}
    return [each for each in found if each.options]


def wanted_candidates(
    clause: Clause, taken: Sequence[Candidate], missing: Sequence[Slot], catalog: Catalog
) -> list[Candidate]:
    """The loose runs that stand where a required name would, if nothing else gives it."""
    found = [Candidate(clause, run, {}, "words") for run in loose_runs(clause, taken, catalog)]
    for each in found:
        if trailing(each.before, _OBJECT_FOLLOWS) or _is_foreign(each):
            each.options = {s: Option([quoted(each.text)]) for s in missing if _may_name(each, s)}
    return [each for each in found if each.options]


def _is_foreign(candidate: Candidate) -> bool:
    return any(t.is_word and not english.is_english(t.word) for t in candidate.tokens)


def _is_no_place(candidate: Candidate, slot: Slot) -> bool:
    if not slot.has_role("place") or _is_foreign(candidate):
        return False
    return len(candidate.tokens) == 1 or likeness(candidate.text)[0] < 0.35


def _is_no_noun(candidate: Candidate) -> bool:
    before, kinds = candidate.before, english.parts_of_speech(candidate.tokens[0].word)
    return bool(
        (trailing(before, "to") and "VERB" in kinds)
        or (trailing(before, "start|begin|stop|keep") and candidate.text.endswith("ing"))
        or ("ADV" in kinds and len(candidate.tokens) == 1)
    )


def _is_outcome(candidate: Candidate) -> bool:
    """Whether it is the verb of "the transfer fails"."""
    word = candidate.tokens[0].word
    is_verb = "VERB" in english.parts_of_speech(word) and english.lemma(word) != word
    return is_verb and bool(trailing(candidate.before, r"^the(?: (?!is)\w+){1,2}|^\w+ing"))


def _may_name(candidate: Candidate, slot: Slot) -> bool:
    """Whether the words can be a name at all, and not a description or a remark."""
    if trailing(candidate.before, rf"(?:{_NO_NAME_AFTER})(?: (?!is|to|in|at|for)\w+)?"):
        return False
    if slot.has_role("place"):
        return likeness(candidate.text)[0] > 0.35
    if slot.has_role("person") or slot.has_role("maker"):
        return _is_foreign(candidate) and likeness(candidate.text)[1] > 0.35
    is_noun = "NOUN" in english.parts_of_speech(candidate.tokens[-1].word)
    plain = len(candidate.tokens) == 1 and not _is_foreign(candidate)
    described = plain and trailing(candidate.before, "the|sounds?|seems?|looks?")
    return (is_noun or _is_foreign(candidate)) and not (described or _is_no_noun(candidate))


def _fit(candidate: Candidate, slot: Slot, catalog: Catalog) -> float | None:
    before, after = candidate.before, candidate.after
    modifies = bool(after) and after[0].is_word and catalog.knows(after[0].stem)
    kinds = english.synonyms(slot.owner) | slot.owner | slot.name
    if slot.has_role("kind") and modifies and after[0].stem in kinds:
        return 1.0 if slot.required or after[0].stem in slot.name else None
    if trailing(before, _NO_NAME_AFTER) or (trailing(before, "the") and not modifies):
        return None
    is_origin = slot.has_role("origin") and slot.has_role("place")
    if is_origin and leading(after, "to") and _is_foreign(candidate):
        return -0.7  # "leeds to york".
    if leading(after, r"(?:of|the|and|to|in|on) (?:the )?[a-z]+$") and not catalog.knows(
        after[-1].stem
    ):
        return None
    if _is_no_place(candidate, slot) or _is_outcome(candidate):
        return None
    named = [
        t for t in before if t.word not in ("is", "be", "should", "will", "to", "as", "of", ":")
    ][-1:]
    verbs = frozenset().union(*(deed.verbs for deed in catalog.deeds))
    is_label = named and named[0].stem in slot.name - slot.owner - verbs
    if is_label and named[0].word not in english.LIGHT_VERBS and label(candidate, slot) >= 2:
        return -1.0
    if trailing(before, "is|be") and slot.required and label(candidate, slot) >= 1.0:
        return -1.0
    evidence = role(candidate, slot, catalog)
    least = 0.8 if _is_foreign(candidate) else 1.2
    wanted = evidence >= 2.5 or (evidence >= least and (slot.required or slot.is_key))
    return -0.7 if wanted and not _is_no_noun(candidate) else None
