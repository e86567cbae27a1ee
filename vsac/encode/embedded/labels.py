"""What speaks for a value's variable besides the tagger: the words beside it, and its action."""

import re
from collections.abc import Sequence
from itertools import takewhile

from vsac.encode import english
from vsac.encode.embedded.candidates import Candidate
from vsac.encode.embedded.capitals import NAMING
from vsac.encode.embedded.catalog import Catalog, Deed, Slot
from vsac.encode.embedded.clauses import Mood
from vsac.encode.embedded.names import SAYING
from vsac.encode.embedded.tokens import Token, leading, spelled, trailing, without_end
from vsac.encode.request import Example

# The small words that name a role, as a label does.
_CUES = {
    "place": "in|near|around",
    "origin": "from|between",
    "destination": "to|until|till",
    "maker": "by|from",
    "person": "to|with|from",
    "people": "for",
    "subject": "about",
    "message": SAYING,
    "title": f"at|{NAMING}",
}
_CODE = r'such as "?[A-Z]+-?\d+'
_PLAIN = english.content_stems("amount price cost total quantity")


def per_unit(candidate: Candidate, slot: Slot) -> list[Token]:
    """The "each" of "$5 each", or the "/gal" of "$5/gal", if the variable is such a price."""
    rate = leading(candidate.after, r"(?:per|/|an?) \w+") if slot.has_role("money") else []
    if rate and any(each.startswith(rate[1].stem) for each in slot.stems):
        return rate
    is_rate = re.search(r"\b(?:each|one|per)\b(?!-)", slot.variable.description)
    each = leading(candidate.after, "(?:each|apiece)(?! to| for)")
    each = each or leading(candidate.before, "each")
    return each if is_rate and slot.variable.currency else []


def lead_in(candidate: Candidate) -> list[Token]:
    before = [token for token in candidate.before if token.text not in (":", '"')]
    return without_end(before, "(?:both |either )?(?:the|an?|my|our)|both|either")


def label(candidate: Candidate, slot: Slot) -> float:
    """The evidence of the words that name a variable: "the payee is X", "4 guests"."""
    weights: dict[str, float] = {}
    for tokens in (labels_before(candidate), labels_after(candidate)):
        for token, nearness in zip(tokens, (1.0, 0.6, 0.35, 0.2), strict=False):
            weights[token.stem] = max(weights.get(token.stem, 0.0), nearness)
    total = sum(weight * slot.answers_to(each) for each, weight in weights.items())
    total += 2.0 * any(trailing(lead_in(candidate), _CUES[r]) for r in _CUES if slot.has_role(r))
    # With no more said, a sum is the plain amount, and a moment is when something starts.
    total += 2 * (slot.name <= _PLAIN) + (slot.type in ("date", "time") and slot.has_role("origin"))
    # A word is no code such as "PR-12".
    total -= 4 * bool(re.search(_CODE, slot.variable.description) and candidate.text[-1:].isalpha())
    return total + 2.0 * is_labelled(candidate, slot)


def is_labelled(candidate: Candidate, slot: Slot) -> bool:
    """Whether the value follows the variable's whole name, or is said of it.

    So it is in `first name "Ada"`, and in "the current bid on X is $5".
    """
    before = [token for token in candidate.before if token not in candidate.cues]
    link = "(?:(?:is|are|of|be|must|should|has to|:|=) ?)*(?:between # and|# to|# -)?"
    if (said := without_end(before, link)) != before:
        said = without_end(said, r"(?:on|of|for)(?: the| my)?(?: \w+)? #")
    name = said[-len(slot.name) :]
    subject = leading(before, rf"(?:the|my)(?: \w+){{{len(slot.name)}}}(?= (?:is|\w+s)\b[^#]*$)")
    after = leading(candidate.after, r"\w+ (?:in|on|of) \w+")[::2]  # "3 units in stock".
    runs = (name, subject[1:], after)
    return any(frozenset(t.stem for t in run if t.is_word) == slot.name for run in runs if run)


def labels_before(candidate: Candidate) -> list[Token]:
    """The content words since the value before, nearest first."""
    since: list[Token] = []
    lower_end = "between # and" + "|# (?:to|-|–)" * bool(candidate.opener)
    for token in without_end(candidate.before, lower_end):
        since = [token] if token.is_value or token.text in "+|" else [*since, token]
    if since and since[0].kind == "number":
        since = since[2:]  # The word after a number is its unit.
    words = [t for t in since if t.is_word and t.word not in english.FUNCTION_WORDS]
    return [token for token in reversed(words) if token not in candidate.cues]


def labels_after(candidate: Candidate) -> list[Token]:
    passed = {"number": r"(?:and|or|to) #|on(?= [a-z])|\+", "money": "(?:of|[io]n)(?= [a-z])"}
    after = candidate.after
    after = after[len(leading(after, passed.get(candidate.tokens[0].kind, ""))) :]
    # In "from Rome leaving Monday", the verb labels the next value.
    words = [] if leading(after, r"\w+ing(?: \S+)* #") else [t for t in after if t.word != "-"]
    return list(takewhile(lambda t: t.is_word and t.word not in english.FUNCTION_WORDS, words))


def prior(
    value: Candidate, slot: Slot, deed: Deed | None, catalog: Catalog, examples: Sequence[Example]
) -> float:
    """What the clause's action, and the accepted specs of this app, say for a variable."""
    clause, names = value.clause, map(re.escape, (slot.predicate.name, slot.variable.name))
    used = re.compile(r"\b{}`?\([^)]*\b{}\b".format(*names))
    total = 2.5 * any(used.search(each.rules) for each in examples)
    is_sought = slot in catalog.sought_by(deed) if deed else False
    total += 1.5 * (slot.required or is_sought or (slot.is_key and not clause.may_order))
    # "Bid $5" says nothing of `high_bid`.
    is_verb = slot.name & catalog.verbs and slot.type != "boolean" and not slot.required
    total -= 2 * bool(is_verb and not is_labelled(value, slot))
    if deed and (slot.is_form or clause.may_order or slot.type == "date"):
        total -= 2 * (catalog.is_foreign(slot, deed) or (slot.in_list and not deed.concerns(slot)))
    is_twin = catalog.has_twin(slot) and slot.type != "text" and clause.mood is not Mood.IF
    if deed and clause.may_order and not (clause.afterwards or (is_twin and value.follows("from"))):
        is_here = deed.action.on == slot.predicate.on if deed.action.on else slot.is_form
        return total + (1.5 + 1.5 * bool(deed.action.on)) * (is_here and deed.concerns(slot))
    # What is so beforehand, or afterwards, is seldom what the user enters.
    is_entered = int(clause.afterwards or (slot.required and slot.type == "number"))
    is_entered -= 3 * (clause.afterwards and is_labelled(value, slot) and not is_twin)
    is_named = bool(slot.owner & english.content_stems(spelled(clause.tokens)))
    return total + slot.in_list + 2 * (-is_entered - 3 * is_twin if slot.is_form else is_named)
