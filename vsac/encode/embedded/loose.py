"""Plain lower-case words that may be a name: "send it to wilson", "western movies"."""

from collections.abc import Sequence
from itertools import groupby, pairwise, product

from vsac.encode import english
from vsac.encode.embedded.candidates import Candidate, Option
from vsac.encode.embedded.capitals import NAMING
from vsac.encode.embedded.catalog import Catalog, Slot
from vsac.encode.embedded.clauses import Clause, Mood
from vsac.encode.embedded.logic import quoted
from vsac.encode.embedded.scoring import label, likeness, role
from vsac.encode.embedded.tokens import Token, containing, leading, trailing

_BEFORE_OBJECT = "(?:order|play|watch|hear|add|put|schedule|book|like|want|need|me|is)(?: the| #)?"
_NO_NAME_AFTER = r"an?|my|our|your|his|her|their|some\w*|any\w*|this|that"


def loose_runs(clause: Clause, taken: Sequence[Candidate], catalog: Catalog) -> list[list[Token]]:
    """The runs of words that nothing explains."""
    claimed = {token for candidate in taken for token in (*candidate.tokens, *candidate.cues)}

    def is_loose(token: Token) -> bool:
        labels = token.stem in catalog.vocabulary and leading(clause.after(token), "is|should|will")
        is_free = token.is_word and not (token.used or token in claimed or labels)
        is_known = token.is_filler or token.word in english.LOADED or catalog.knows(token.stem)
        # A check or a test's step spells a name as the app does, and a word before a name is none.
        is_next = any(each.mention and each.kind == "quoted" for each in clause.after(token)[:1])
        is_checked = clause.mood is Mood.CHECK or clause.is_step or is_next
        is_checked &= english.is_english(token.word) and not containing(clause.before(token), ":")
        is_extreme = token.word.endswith("est") and token.can_be("ADJ")
        return is_free and not (is_known or is_checked or is_extreme)

    tokens = clause.tokens
    members = set(filter(is_loose, tokens))
    for first, second in pairwise(tokens):
        before, after = clause.before(first), clause.after(first)
        is_free = first.is_word and not first.used and first not in claimed
        is_small = first.word in english.FUNCTION_WORDS | english.LOADED
        # "In new york", "at hotel monaco", "book rose cottage", "shake it off".
        describes = is_free and first.can_be("ADJ") and not is_small
        describes = describes and bool(trailing(before, "in|at|to|from|near"))
        is_booked = trailing(before, "at|book|reserve") and first.is_word and second.is_word
        opens = (before and first.text == "The") or (is_booked and first.stem in english.VENUES)
        if second in members and (describes or opens):
            members.add(first)
        if first in members:
            link = leading(after, "of(?: the)?|," + "|for" * bool(trailing(before, f"{NAMING}|is")))
            members.update(link if members.intersection(after[len(link) :][:1]) else ())
            members.update(leading(after, "(?:it|me|you) (?:off|up|down)"))
            is_venue = is_booked and second.stem in english.VENUES | english.group("lodging")
            members.update([second] if is_venue else ())
    runs = [list(run) for loose, run in groupby(tokens, members.__contains__) if loose]
    return [run for run in runs if not all(token.stem in catalog.actions_words for token in run)]


def loose_candidates(clause: Clause, taken: list[Candidate], catalog: Catalog) -> list[Candidate]:
    """The loose runs for which a label or a required variable calls."""
    found = [Candidate(clause, run, {}, "words") for run in loose_runs(clause, taken, catalog)]
    for each, slot in product(found, catalog.texts):
        is_open = clause.mood is not Mood.DO or slot in catalog.inputs
        if is_open and (fit := _fit(each, slot, catalog)) is not None:
            each.options[slot] = Option([quoted(each.text)], fit)
    return [each for each in found if each.options]


def wanted_candidates(
    clause: Clause, taken: Sequence[Candidate], missing: Sequence[Slot], catalog: Catalog
) -> list[Candidate]:
    """The loose runs that stand where a required name would, if nothing else gives it."""
    found = [Candidate(clause, run, {}, "words") for run in loose_runs(clause, taken, catalog)]
    for each in found:
        if each.follows(_BEFORE_OBJECT) or _is_foreign(each):
            each.options = {s: Option([quoted(each.text)]) for s in missing if _may_name(each, s)}
    return [each for each in found if each.options]


def _is_foreign(candidate: Candidate) -> bool:
    return any(t.is_word and not english.is_english(t.word) for t in candidate.tokens)


def _is_no_noun(candidate: Candidate) -> bool:
    first = candidate.tokens[0]
    is_verb = candidate.follows("to") and first.can_be("VERB")
    return bool(is_verb or (first.can_be("ADV") and len(candidate.tokens) == 1))


def _may_name(candidate: Candidate, slot: Slot) -> bool:
    """Whether the words can be a name at all, and not a description or a remark."""
    if candidate.follows(rf"(?:{_NO_NAME_AFTER})(?: (?!is|to|in|at|for)\w+)?"):
        return False
    if slot.has_role("place"):
        return likeness(candidate.text)[0] > 0.35
    if slot.has_role("person", "maker"):
        return _is_foreign(candidate) and likeness(candidate.text)[1] > 0.35
    is_noun = candidate.tokens[-1].can_be("NOUN") and not _is_no_noun(candidate)
    is_described = len(candidate.tokens) == 1 and candidate.follows("the|sounds?|seems?|looks?")
    return _is_foreign(candidate) or (is_noun and not is_described)


def _fit(candidate: Candidate, slot: Slot, catalog: Catalog) -> float | None:
    before, after, first = candidate.before, candidate.after, candidate.tokens[0]
    modifies = bool(after) and after[0].is_word and catalog.knows(after[0].stem)
    kinds = english.synonyms(slot.owner) | slot.owner | slot.name
    if slot.has_role("kind") and modifies and after[0].stem in kinds:
        return 1.0 if slot.required or after[0].stem in slot.name else None
    if trailing(before, _NO_NAME_AFTER) or (trailing(before, "the") and not modifies):
        return None
    is_place, is_foreign = slot.has_role("place"), _is_foreign(candidate)
    if is_place and slot.has_role("origin") and leading(after, "to") and is_foreign:
        return -0.7  # "leeds to york".
    goes_on = leading(after, r"(?:of|the|and|to|in|on) (?:the )?[a-z]+$")
    is_no_place = is_place and not is_foreign and len(candidate.tokens) == 1
    # The verb of "the transfer fails".
    is_verb = first.can_be("VERB") and english.lemma(first.word) != first.word
    is_outcome = is_verb and trailing(before, r"^the(?: (?!is)\w+){1,2}|^\w+ing")
    if is_no_place or is_outcome or (goes_on and not catalog.knows(after[-1].stem)):
        return None
    named = trailing(before, r"\S+(?: (?:is|be|should|will|to|as|of|:))*")[:1]
    is_label = named and named[0].stem in slot.name - slot.owner - catalog.verbs
    if is_label and named[0].word not in english.LIGHT_VERBS and label(candidate, slot) >= 2:
        return -1.0
    if trailing(before, "is|be") and slot.required and label(candidate, slot) >= 1.0:
        return -1.0
    least = (0.8 if is_foreign else 1.2) if slot.required or slot.is_key else 2.5
    return -0.7 if role(candidate, slot, catalog) >= least and not _is_no_noun(candidate) else None
