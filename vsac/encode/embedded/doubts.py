"""Reasons to ask about a value even though it has only one likely variable."""

import re

from vsac.encode import english
from vsac.encode.embedded import labels
from vsac.encode.embedded.actions import find_verb
from vsac.encode.embedded.candidates import Candidate
from vsac.encode.embedded.catalog import Catalog, Deed, Slot
from vsac.encode.embedded.clauses import Mood
from vsac.encode.embedded.relations import is_failure
from vsac.encode.embedded.tokens import containing, leading, spelled, trailing
from vsac.encode.embedded.verbs import REQUESTING, only_reports

_ENDING = english.content_stems("return back end finish checkout dropoff")
_CHECKING_IN = english.content_stems("checkin")


def doubt(
    candidate: Candidate, slot: Slot, deed: Deed | None, catalog: Catalog, is_drafted: bool
) -> str | None:
    """The question to ask if the candidate is linked to this variable."""
    value, clause = f"“{candidate.text}”", candidate.clause
    is_needed = deed is not None and slot in catalog.required_by(deed)
    if _is_other_end(candidate, slot):
        return f"{value} does not seem to be {slot}. What is?"
    if slot.is_key and clause.afterwards and leading(candidate.cues, "only"):
        return f"Must {value} be the only row, or only be there?"
    if slot.type == "text" and candidate.follows("(?:starts|begins|ends) with"):
        return f"Rules compare whole texts. What must {slot} be, or contain?"
    is_input = slot in catalog.inputs and not slot.in_list
    fails = (is_failure(token) or token.is_negation for token in clause.tokens)
    if is_input and clause.afterwards and clause.keyword != "then" and any(fails):
        return f"Is {value} to be kept out of {slot}, or to be tried and seen to fail?"
    unit = candidate.text if slot.type == "duration" else spelled(candidate.after[:1])
    is_span = leading(candidate.cues, "over") and re.search("day|week|month|year", unit)
    if is_span and not containing(candidate.before, "is|be|for|not|never"):
        return f"Does “over {candidate.text}” give {slot}, or a bound on it?"
    if slot.variable.currency and candidate.follows("(?:top|fill)s? ?up to"):
        return f"Is {value} {slot}, a bound on it, or a level to reach?"
    if _is_misplaced(candidate, slot, deed, catalog):
        return f"Is {value} meant as {slot}?"
    if slot.is_key and candidate.follows("containing"):
        return f"Is {value} the {slot.predicate.name} itself, a part of its name, or in it?"
    rate = leading(candidate.after, r"(?:per|/) [a-z]+|an? (?:day|night|hour)")
    is_rate = labels.per_unit(candidate, slot) or {"per", "each", "unit"} & slot.stems
    if rate and slot.variable.currency and not is_rate:
        return f"{slot} is not {spelled(rate)}. What is {value}?"
    is_foreign = deed is not None and catalog.is_foreign(slot, deed)
    is_apart = not (slot.owner & english.content_stems(clause.sentence.text) or is_drafted)
    is_stray = is_foreign and (slot.is_form or (is_apart and not clause.says("^it")))
    is_said = clause.keyword in ("given", "then") and labels.is_labelled(candidate, slot)
    if (clause.mood is not Mood.DO or clause.is_step) and (is_said or not is_stray):
        return None
    is_open = candidate.kind == "choice" or not (is_needed or slot.type == "text")
    is_open &= "reason" not in slot.name
    if is_open and not (deed and find_verb(clause, deed)) and _is_incidental(candidate, slot):
        return f"Is {value} meant as {slot}?"
    is_anothers = slot.type in ("date", "time", "enum") and slot.required and not is_needed
    is_named = catalog.has_twin(slot) and slot.type != "text"
    if not slot.is_form and slot.type != "text":
        is_named |= any(token.stem in slot.stems for token in clause.tokens)
    is_named |= is_drafted and not (slot.is_form or slot.in_list)
    if deed and (is_anothers or is_foreign) and not is_named:
        return f"{value} fits {slot}. What has that to do with {deed.name}?"
    return None


def _is_misplaced(candidate: Candidate, slot: Slot, deed: Deed | None, catalog: Catalog) -> bool:
    """Whether a request has another use for the value: a model, a delay, something to spend."""
    described, clause = slot.variable.description, candidate.clause
    if slot.type == "text" and not slot.has_role("place", "origin"):
        asks = deed and deed.verbs & english.group("ask")
        is_whom = slot.has_role("person") and slot.required and not asks
        # "I have to call Megan" gives an alarm no name.
        is_aside = not (slot.required or slot.is_key or (deed and find_verb(clause, deed)))
        cues = "near" + "|from" * is_whom + r"|(?:have|need)(?: to \w+)+" * is_aside
        is_told = candidate.tokens[-1] in containing(clause.sentence.tokens, "# , where")
        if is_told or leading(clause.tokens, "as an?") or candidate.follows(cues):
            return True
    if slot.type == "number" and slot.has_role("people") and candidate.kind == "value":
        nouns = {t.stem for t in labels.labels_after(candidate)}
        if nouns & catalog.vocabulary and not nouns & (slot.stems | english.group("people")):
            return True  # Two rooms are not two guests.
    if slot.type == "enum":
        is_goal = bool(re.match(r"Where\b(?!.*\bfrom\b)", described))
        return bool(candidate.follows("after|(?:#|just) like" + "|from" * is_goal))
    if not (deed and clause.may_order) or slot.required or candidate.op != "=":
        return False
    if candidate.tokens[0].kind == "duration" and candidate.follows("in|after"):
        return bool(find_verb(clause, deed)) and labels.label(candidate, slot) < 1
    is_held = re.search(r"\b(?:held|left|remaining|available|balance)\b", described)
    is_apart = deed.action.requires and not (slot.in_list or deed.concerns(slot))
    is_state = is_held or (is_apart and candidate.kind == "value")
    is_stated = clause.afterwards or candidate.follows("is|are|be|ha(?:s|ve)|owes?|:")
    return bool(is_state and not is_stated) and slot.type == "number" and not slot.is_form


def _is_other_end(candidate: Candidate, slot: Slot) -> bool:
    """Whether the story gives one end of a trip or a stay, and this variable holds the other."""
    if slot.type == "text" and slot.has_role("place") and slot.has_role("destination"):
        return bool(trailing(labels.lead_in(candidate), r"from|out of|(?:i|we)(?: am| are)? at"))
    if slot.type not in ("date", "time"):
        return False
    said = {token.stem for token in labels.labels_before(candidate)[:2]}
    own = slot.stems
    if said & _ENDING and not own & _ENDING:
        return bool(own & _CHECKING_IN) or not slot.has_role("destination")
    if said & english.content_stems("start begin") and slot.has_role("destination"):
        return True
    if candidate.follows(r"(?:done|over|out) by|check\w* out(?: \w+)?"):
        return slot.has_role("origin") and not own & _ENDING
    if said & english.LEAVING and not own & english.LEAVING:
        return bool(own & _CHECKING_IN)
    arrives = said & english.ARRIVING or candidate.follows(r"(?:be|get) there \w+")
    departs = slot.type == "time" and own & english.LEAVING and not own & english.ARRIVING
    return bool(arrives and departs)


def _is_incidental(candidate: Candidate, slot: Slot) -> bool:
    """Whether the value is told of someone or something else: "I am out of cash"."""
    tokens = candidate.clause.tokens
    others = [token for token in tokens if token not in candidate.tokens]
    is_named = any(slot.answers_to(token.stem) >= 0.3 for token in others)
    person = r"(?:\w+ )?(?:i|we|he|she|they)(?: am| are| is| was| used)? (?:an?|out|at|to be)"
    thing = r"(?:my|our|his|her|their|the)(?: [\w#]+){1,2} (?:is|was|were|are|has(?! to))"
    is_told = leading(tokens, f"{person}|{thing}|keep (?:my|our)") and not is_named
    is_asked = containing(tokens, f"{REQUESTING}|{slot.type}|day")
    return only_reports(candidate.clause) or bool(is_told and not is_asked)
