"""Lets a draft say what unread words mean, where the words themselves bear it out."""

import re

from vsac.encode import english
from vsac.encode.embedded import Reading
from vsac.encode.embedded.actions import may_order
from vsac.encode.embedded.clauses import Mood, Place
from vsac.encode.embedded.lists import extreme_of
from vsac.encode.embedded.logic import Constraint, Doubt, Fact, Rulebook, quoted
from vsac.encode.embedded.tokens import containing
from vsac.encode.embeddings import nearest
from vsac.encode.english import UNDOING
from vsac.encode.questions import Question
from vsac.encode.verify.unused_words import TURNING

# The cosine above which a word may stand for a choice, if no other choice comes close.
_ALIKE, _LEAD = 0.5, 0.1
_FEWER = "not|no|never|without|off|disabled|nothing|free"


def borne_out(doubt: Doubt, question: Question, reading: Reading, draft: Rulebook) -> str | None:
    """The draft's answer to a question, if it has just one that the words support."""
    if not (doubt.is_gap and doubt.place and question.free):
        return None
    known = {str(fact) for rule in reading.book.rules for fact in rule.facts}
    rules = [rule for rule in draft.rules if not (rule.forbids or rule.untouched)]
    late = doubt.place.clause.afterwards
    facts = [f for rule in rules if (rule.objective == "Done") == late for f in rule.facts]
    if containing(doubt.place.clause.sentence.tokens, "unless"):
        facts = [each.negated() or each for each in facts if doubt.place.clause.mood is Mood.IF]
    offered = [each.value for each in question.options]
    found = {str(f) for f in facts if str(f) not in known and _says(doubt.place, f, offered)}
    found = found or _actions(doubt.place, offered, reading, {rule.objective for rule in rules})
    return found.pop() if len(found) == 1 else None


def _says(place: Place, fact: Fact, offered: list[str]) -> bool:
    run, clause = place.run, place.clause
    turns = {token.stem for token in run if token.word in TURNING}
    if not isinstance(fact, Constraint) or turns - fact.slot.description:
        return False
    slot, denial = fact.slot, containing(clause.unused, _FEWER)
    words, denies = [t for t in run if t.is_word and not (t.is_filler or t in denial)], bool(denial)
    if any(token.is_value for token in run):
        # Options have the comparison that the words give first, for each variable.
        if slot.variable.values or slot.type == "boolean":
            return False
        first = next((each for each in offered if each.split()[0] == str(fact).split()[0]), "")
        is_labelled = any(slot.answers_to(token.stem) >= 1 for token in clause.tokens)
        is_likeliest = first == str(fact) and (is_labelled or first == offered[0])
        return is_likeliest and sum(token.is_value for token in run) == 1
    if function := re.match(r"(min|max)\(", fact.value):
        return not denies and fact.op == "=" and extreme_of(run) == function[1]
    if slot.type == "enum":
        meant = {nearest(token.word, slot.variable.values, _ALIKE, _LEAD) for token in words}
        return (fact.op == "!=") == denies and fact.value in map(quoted, meant - {None})
    is_named = any(token.stem in slot.stems for token in words)
    if slot.type == "boolean":
        return is_named and fact.op == "=" and (fact.value == "false") == denies
    is_some = (fact.op, fact.value) in ((("=", "0"),) if denies else (("!=", "0"), (">", "0")))
    weights = [slot.answers_to(token.stem) for token in words]
    return is_some and min(weights, default=0) >= 0.8 and any(t.stem in slot.name for t in words)


def _actions(place: Place, offered: list[str], reading: Reading, drafted: set[str]) -> set[str]:
    """The draft's action for a verb that is no other action's, and turns no request round."""
    catalog, tokens = reading.linker.catalog, place.clause.tokens
    step = next((each for each in reading.lacking_actions if place.clause in each), [])
    stems = {token.stem for token in tokens if token.is_word}
    is_turned = any(english.lemma(t.word) in TURNING and t.stem not in UNDOING for t in tokens)
    if not may_order(step) or is_turned or place.clause.denies or stems & english.group("ask"):
        return set()
    free = [deed for deed in catalog.deeds if deed not in reading.deeds.values()]
    alike = [each for each in free if bool(each.verbs & UNDOING) == bool(stems & UNDOING)]
    rivals = alike if stems & UNDOING else catalog.deeds
    # Two actions on one form, such as Buy and Sell, are told apart by their verbs alone.
    forms = {deed: {s for s in catalog.inputs if deed.concerns(s)} for deed in catalog.deeds}
    sole = [d for d in alike if not any(o is not d and forms[o] & forms[d] for o in rivals)]
    sole = [deed for deed in sole if forms[deed] & reading.slots or len(sole) == 1]
    return {deed.name for deed in sole if deed.name in drafted and deed.name in offered}
