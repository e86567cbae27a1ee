"""Reasons to ask about a value even though it has only one likely variable."""

from vsac.encode.embedded import english
from vsac.encode.embedded.candidates import Candidate
from vsac.encode.embedded.catalog import Catalog, Deed, Slot
from vsac.encode.embedded.clauses import Mood
from vsac.encode.embedded.relations import is_failure
from vsac.encode.embedded.scoring import labels_before, lead_in
from vsac.encode.embedded.tokens import containing, leading, spelled, trailing
from vsac.runtime.python.dates import WEEKDAYS

_ENDING = english.content_stems("return back end finish checkout dropoff")
_CHECKING_IN = english.content_stems("checkin")


def doubt(candidate: Candidate, slot: Slot, deed: Deed | None, catalog: Catalog) -> str | None:
    """The question to ask if the candidate is linked to this variable."""
    value, clause = f"“{candidate.text}”", candidate.clause
    part = trailing(candidate.before, r"the (?!one)\w+ (?:from|of|on)") if slot.is_key else []
    is_needed = deed is not None and slot in catalog.required_by(deed)
    if _is_other_end(candidate, slot):
        return f"{value} does not seem to be {slot}. What is?"
    if leading(candidate.cues, "within") and leading(candidate.after, "of #"):
        return f"What bounds does “within {candidate.text} of {candidate.after[1].text}” give?"
    if slot.is_key and clause.afterwards and leading(candidate.cues, "only"):
        return f"Must {value} be the only row, or only be there?"
    if slot.type == "text" and trailing(candidate.before, "(?:starts|begins|ends) with"):
        return f"Rules compare whole texts. What must {slot} be, or contain?"
    # "Remove the star from a.pdf" does not remove the file.
    if (
        deed
        and part
        and part[1].stem not in slot.owner | slot.context | deed.named | deed.described
    ):
        return f"Is {deed.name} to be made on {value}, or on its {part[1].word}?"
    if _is_spoken_of(candidate, slot):
        return f"Is “{spelled(clause.tokens)}” a bound that {slot} must meet, or must not?"
    fails = any(is_failure(token) or token.is_negation for token in clause.tokens)
    is_input = slot in catalog.inputs and not slot.in_list
    if fails and is_input and clause.afterwards and clause.keyword != "then":
        return f"Is {value} to be kept out of {slot}, or to be tried and seen to fail?"
    if _may_end_name(candidate):
        return f"Is {value} the whole name, or is “{candidate.after[0].text}” part of it?"
    if slot.type == "number" and not (is_needed or slot.in_list) and _may_start_name(candidate):
        return f"Is {value} {slot}, or part of a name?"
    if clause.mood is not Mood.DO or clause.is_step:
        return None
    if slot.type != "text" and not is_needed and _is_incidental(candidate, slot):
        return f"Is {value} meant as {slot}?"
    is_anothers = slot.type in ("date", "time") and slot.required and not is_needed
    is_named = catalog.has_twin(slot) and slot.type != "text"
    is_named |= any(token.stem in slot.name | slot.description for token in clause.tokens) and not (
        slot.is_form or slot.type == "text"
    )
    if deed and (is_anothers or catalog.is_foreign(slot, deed)) and not is_named:
        return f"{value} fits {slot}. What has that to do with {deed.name}?"
    return None


def _is_spoken_of(bound: Candidate, slot: Slot) -> bool:
    """Whether a bound is only what the clause is about: "a fee over $2 needs approval"."""
    if bound.op[0] not in "<>" or bound.clause.mood is Mood.IF or not bound.cues:
        return False
    rest = [token for token in bound.after if token not in bound.cues]
    verb = containing(rest, r"is|are|\w+(?= an?| the)|needs?|requires?")
    if (
        not verb
        or containing(rest, "#|to|that|which|for")
        or containing(bound.before, "is|are|be|i|we")
    ):
        return False
    words = [token for token in rest[rest.index(verb[0]) :] if not slot.answers_to(token.stem)]
    return not all(english.is_filler(token.word) for token in words) or (
        bound.op[0] == ">" and slot.has_role("money")
    )


def _is_other_end(candidate: Candidate, slot: Slot) -> bool:
    """Whether the story gives one end of a trip or a stay, and this variable holds the other."""
    if slot.type == "text" and slot.has_role("place") and slot.has_role("destination"):
        return bool(trailing(lead_in(candidate), r"from|out of|(?:i|we)(?: am| are)? at"))
    if slot.type not in ("date", "time"):
        return False
    said = {token.stem for token in labels_before(candidate)[:2]}
    own = slot.name | slot.description
    if said & _ENDING and not own & _ENDING:
        return bool(own & _CHECKING_IN) or not slot.has_role("destination")
    if said & english.content_stems("start begin") and slot.has_role("destination"):
        return True
    if said & english.LEAVING and not own & english.LEAVING:
        return bool(own & _CHECKING_IN)
    arrives = said & english.ARRIVING or trailing(candidate.before, r"(?:be|get) there \w+")
    return bool(
        arrives and slot.type == "time" and own & english.LEAVING and not own & english.ARRIVING
    )


def _is_incidental(candidate: Candidate, slot: Slot) -> bool:
    """Whether the value is told of something else: "his birthday is Friday"."""
    tokens = candidate.clause.tokens
    if containing(tokens, r"(?:the|my|our)(?: \w+){1,2} (?:was|were) #"):
        return True
    subject = leading(
        tokens, r"(?:my|our|his|her|their|the)(?: \w+){1,2} (?:is|was|are|has(?! to))"
    )
    if not subject:
        return False
    if candidate.tokens[0] in subject:
        rest = tokens[len(subject) :]
        return any(token.is_word and not english.is_filler(token.word) for token in rest)
    nouns = [token for token in subject[1:-1] if not english.is_filler(token.word)]
    is_type = any(token.word in (slot.type, "day") for token in nouns)
    return bool(nouns) and not is_type and all(slot.answers_to(t.stem) < 0.3 for t in nouns)


def _may_end_name(name: Candidate) -> bool:
    """Whether a day's name follows with nothing between: "Reserve Ruby Tuesday"."""
    follower = name.after[:1]
    is_day = bool(follower) and follower[0].text.istitle() and follower[0].word in WEEKDAYS
    return is_day and name.tokens[-1].is_name and not trailing(name.before, "to|from|in")


def _may_start_name(number: Candidate) -> bool:
    """Whether a name follows a bare figure and nothing is counted: "402 Summit Place is nice"."""
    name, noun = [*number.after, None, None][:2]
    counts = noun is not None and noun.word.endswith("s") and not english.is_filler(noun.word)
    return number.text.isdigit() and name is not None and name.is_name and not counts
