"""Lets a draft say what unread words mean, where the words themselves bear it out."""

import re

from vsac.encode import english
from vsac.encode.embedded import Reading
from vsac.encode.embedded.actions import may_order
from vsac.encode.embedded.clauses import Mood, Place
from vsac.encode.embedded.lists import extreme_of
from vsac.encode.embedded.logic import Constraint, Doubt, Fact, Rulebook, quoted
from vsac.encode.embedded.tokens import containing, spelled
from vsac.encode.embedded.verbs import only_looks, only_wonders
from vsac.encode.embeddings import nearest, vector
from vsac.encode.english import UNDOING
from vsac.encode.questions import Question
from vsac.encode.verify.unused_words import TURNING

# The cosine above which a word may stand for a choice, if no other choice comes close.
_ALIKE, _LEAD = 0.5, 0.1
_ACTION_LEAD = 0.05
_FEWER = "not|no|never|without|off|disabled|nothing|nobody|free"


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
    if not isinstance(fact, Constraint) or turns - fact.slot.stems:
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
    name = vector(" ".join(english.name_words(slot.variable.name)))
    is_named = any(token.stem in slot.stems or vector(token.word) @ name > 0.6 for token in words)
    if slot.type == "boolean":
        return is_named and fact.op == "=" and (fact.value == "false") == denies
    is_some = (fact.op, fact.value) in ((("=", "0"),) if denies else (("!=", "0"), (">", "0")))
    words = [token for token in words if not token.word.endswith("free")]
    is_price = denial and denial[0].word == "free" and slot.variable.currency and not words
    is_own = is_named and all(slot.answers_to(token.stem) >= 0.8 for token in words)
    return is_some and bool(is_own or is_price)


def _actions(place: Place, offered: list[str], reading: Reading, drafted: set[str]) -> set[str]:
    """The draft's action for a verb that is no other action's, and turns no request round."""
    catalog, clause = reading.linker.catalog, place.clause
    step = next((each for each in reading.lacking_actions if clause in each), [])
    stems = {token.stem for token in clause.tokens if token.is_word}
    harmless = catalog.vocabulary | UNDOING
    words = [token for token in clause.tokens if token.stem not in harmless]
    is_turned = any(english.lemma(token.word) in TURNING for token in words) or clause.denies
    # A test's steps may only enter values, and leave the action to what it expects.
    is_test = any(each.afterwards or each.keyword == "ac" for each in reading.clauses)
    enters = is_test and clause.says("change|choose|enter|move|start|update")
    is_asked = not only_looks(clause) and any(may_order([each]) for each in step)
    if is_turned or only_wonders(clause) or not (step and (is_asked or enters)):
        return set()
    undoes = bool(stems & UNDOING - catalog.vocabulary) or any(each.takes_away for each in step)
    free = [d for d in catalog.deeds if d.name in drafted and d not in reading.deeds.values()]
    unsuited = {name for each in step for name in each.unsuited}
    suited = [deed for deed in catalog.deeds if deed.name not in unsuited]
    # Two actions on one form, such as Buy and Sell, are told apart by their verbs alone.
    forms = {deed: {s for s in catalog.inputs if deed.concerns(s)} for deed in suited}
    said = vector(spelled([token for token in clause.tokens if token.is_word]))
    near = {d: float(said @ vector(d.action.description or d.name)) for d in suited}
    found = set()
    for deed in (each for each in free if each in suited and each.name in offered):
        rivals = [d for d in suited if d is not deed and (forms[d] & forms[deed] or deed.undoes)]
        is_nearest = all(near[deed] > near[each] + _ACTION_LEAD for each in rivals)
        is_fit = deed.undoes == undoes or (deed.undoes and clause.says("drop|off|out|away|back"))
        found |= {deed.name} if is_nearest and is_fit else set()
    return found if len(found) < 2 else {max(near.keys() & free, key=near.__getitem__).name}
