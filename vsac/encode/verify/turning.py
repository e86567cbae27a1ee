"""Unread words that stand where they could turn a rule round, however harmless they look.

Such a place is between the start of an order and its verb or its row, or beside a value that one
word can turn: a flag, a choice, a sum. There, a word must be known to be harmless.
"""

from collections.abc import Iterator, Mapping
from itertools import takewhile

from vsac.encode import english
from vsac.encode.embedded import Reading
from vsac.encode.embedded.catalog import Slot
from vsac.encode.embedded.clauses import Clause, Mood
from vsac.encode.embedded.logic import Constraint, constraints_in
from vsac.encode.embedded.tokens import Token, containing, leading, trailing
from vsac.encode.embedded.verbs import is_asking, own_verb
from vsac.encode.embeddings import vector

_RETRACTING = (
    "changed (?:my|our) minds?|too (?:much|many|late|early)|already (?:paid|sent|did)|behalf of"
    r"|(?:gets?|receives?) nothing|but let me|^actually (?!.*#).*(?:need|want) it"
)
_IS = (
    r"(?:(?:is|are|was|be|must|should|will|has|have|of|at|to|for|from|in|on|with|by|as|:|=|the|an?"
    r"|my|his|her|still|now|also|set|show\w*|appears|says|holds|reads?|runs?|stays|remains|flagged"
    r"|mark(?:ed)?|comes?(?: back| out)?)(?: |$))+$"
)
_AWAY = (
    r"off|down(?! to)|away|past|(?<!sort )out(?! on| of(?! it))|(?<=is )under|(?<=give )up"
    "|(?<=and )up|up (?:to|from)|(?:instead|place|free) of|change from|: -"
)
_UNDONE = "(?:yet|about|still) to|anything but|may|might|far from|from being|gone|required|is out"
# One word for each way to turn a value. Words near these in meaning do the same.
_TURNS = (
    "not without forbidden removed unavailable missing unacceptable except outside different wait "
    "maximum minimum ceiling less more almost remaining before onwards deadline expires warning"
)
_NEAR_A_TURN = 0.45
# Plain words that are not harmless beside a row or an amount.
_SHIFTING = "like|keep|page|text|title|name of|info|might|may|maybe|could|plus|yet|move"
# Each clause's verb for its action.
Verbs = Mapping[Clause, Token]


def turning_words(reading: Reading, verbs: Verbs, explained: frozenset[str]) -> Iterator[Token]:
    roots, has_draft = set(map(english.root, explained)), bool(reading.linker.drafted)

    def strange(tokens: list[Token]) -> list[Token]:
        words = (each for each in tokens if each.is_word and not each.used)
        words = (each for each in words if english.lemma(each.word) not in english.ARRANGING)
        words = (each for each in words if english.root(each.stem) not in roots)
        words = (each for each in words if not leading([each], f"{_IS}|over|against"))
        return [t for t in words if not (t.is_filler or english.content_stems(t.word) <= explained)]

    for clause, verb in verbs.items():
        # In run-on text, the order starts with its subject.
        lead = trailing(clause.before(verb), "(?:i|we|you)(?: (?!i )\\S+)*") or clause.before(verb)
        lead = trailing(lead, r"(?:(?!#)\S+ )*(?!#)\S+")
        # Before a participle stands what is wanted: "I want a visit booked".
        yield from strange(lead) if not english.is_past(verb.word) else ()
        yield from trailing(lead, "from|about to")
    for rule in reading.book.rules:
        for fact in constraints_in(rule.facts):
            if fact.place and (run := fact.place.run) and not any(t.meaning for t in run):
                clause = fact.place.clause
                ordered = clause in verbs or clause in reading.orders
                is_open = {t for t in clause.tokens if not (t.is_value or t.meaning)}.__contains__
                lead = list(takewhile(is_open, reversed(clause.before(run[0]))))[::-1]
                rest = list(takewhile(is_open, clause.after(run[-1])))
                lead = lead[lead.index(verbs[clause]) + 1 :] if verbs.get(clause) in lead else lead
                lead = [t for t in lead if t.word[3:] or not english.is_typo(t.word)]  # "Fro".
                if fact.slot.is_key and clause in verbs and not clause.afterwards:
                    kinds = fact.slot.owner | fact.slot.context | reading.deeds[clause].named
                    part = trailing(lead, r"the (?!one)\w+ (?:from|of|on)")[1:2]
                    yield from (t for t in part if t.stem not in kinds)
                    is_far = containing(lead, r"\w+ \w+$") and not clause.takes_away
                    yield from strange(lead) if is_far else ()
                beside = strange(_beside(fact, lead, rest, ordered))
                yield from (t for t in beside if _may_turn(t, fact, t in lead, has_draft))
                particle = clause.after(verbs[clause])[:1] if clause in verbs else []
                yield from (t for t in _turns(fact, lead, rest, ordered) if t not in particle)
                is_exact = fact.slot.variable.currency and fact.op[0] != "<" and not ordered
                if is_exact or (fact.slot.is_key and clause.may_order and not rule.forbids):
                    yield from containing([*lead, *rest[:1]], _SHIFTING)
                own = own_verb(clause) if clause not in verbs else None
                is_step = clause.keyword == "when" and not (has_draft or ordered)
                yield from strange([own]) if own and (is_step or fact.slot.is_key) else ()
    for clause in reading.clauses:
        said = containing(clause.sentence.tokens, _RETRACTING)
        yield from (each for each in said if not each.used)
        if leading(clause.tokens, "after (?:i|we|you)(?!.*#)") and clause not in verbs:
            yield from clause.unused  # It is something to wait for.
        yield from (token for token in clause.tokens if _computes(token, clause))


def _may_turn(token: Token, fact: Constraint, leads: bool, has_draft: bool) -> bool:
    """Unless it is nearer in meaning to its variable than to any turn: the "length" of a rental.

    A draft that agrees is a second reader. Then a word before a figure must be near a turn.
    """
    said, slot = vector(token.word), fact.slot
    turn = max(said @ vector(each) for each in _TURNS.split())
    is_graded = token.can_be("ADJ") and token.word.endswith(("er", "est"))
    least = _NEAR_A_TURN * (has_draft and (leads or fact.op == "=") and slot.type != "boolean")
    own = 0.0 if fact.afterwards else said @ vector(slot.gloss) + 0.1
    return is_graded or bool(turn > max(own, least))


def _link(lead: list[Token], slot: Slot) -> list[Token] | None:
    """The words from a variable's name to its value, where the story spells that out."""
    link = list(takewhile(lambda t: slot.answers_to(t.stem) < 1.5, reversed(lead)))[::-1]
    is_said = link != lead and (not slot.required or leading(link, "is"))
    return link if is_said and slot.type not in ("boolean", "text") else None


def _turns(fact: Constraint, lead: list[Token], rest: list[Token], ordered: bool) -> list[Token]:
    """Plain words that turn a value: "leave *off* the tip", "the fee *can reach* $5"."""
    slot, is_choice = fact.slot, fact.slot.type in ("boolean", "enum")
    if slot.type == "text":
        others = r"besides|(?:some|any)(?:one|body) like" + r"|an? \w+ of" * slot.has_role("person")
        return trailing(lead, others) * (fact.op == "=")
    if fact.place and fact.afterwards and fact.value == "true":
        return containing(fact.place.clause.tokens, _UNDONE)
    own = english.name_words(f"{slot.variable.name} {slot.variable.description}")
    away = [t for t in containing([*lead[-3:], *rest[:4]], _AWAY) if t.word not in own]
    link = [token for token in _link(lead, slot) or () if not slot.answers_to(token.stem)]
    if fact.op[0] == ">" and slot.variable.currency and not ordered:
        away += leading(rest, r"(?:is|are) \w+")  # What is said of a least sum may make it a cap.
    is_loose = fact.op == "=" and not (ordered or leading(link, _IS))
    return away * (is_choice or not (ordered or fact.op == "=")) + link * is_loose


def _beside(fact: Constraint, lead: list[Token], rest: list[Token], ordered: bool) -> list[Token]:
    """The words that must be explained: "*short* of $5", "a fee over $2 is *unacceptable*"."""
    assert fact.place
    clause, slot = fact.place.clause, fact.slot
    if slot.type == "text" and not slot.is_key:
        return []
    near = [t for t in lead[-1:] if t.can_be("ADV")] + leading(rest, r"at \w+st|\w+wards?$")
    if slot.type == "number":
        near += trailing(lead, r"(?!total)\w+(?: out)? (?:of|to|as|by|at|from)")
    near *= fact.op == "=" and not slot.is_key
    if ordered:
        return near + rest * bool(slot.type == "boolean" and leading(rest, r"(?:\w+ )?[:=]"))
    if fact.afterwards and slot.type in ("boolean", "enum"):
        return clause.tokens if fact.value == "true" else near
    is_sum = slot.variable.currency and fact.op[0] != "<" and not slot.required
    is_stated = clause.is_step or clause.mood is Mood.IF or _link(lead, slot) is not None
    is_stated &= fact.op == "=" and not slot.is_key
    if is_sum or is_stated or slot.type == "boolean" or trailing(lead, ":"):
        return lead + rest
    verb = r"(?:\w+ )?(?:is|are|was|has|would|seems|needs?|requires?)(?! to)|\w+s the"
    is_open = slot.type == "enum" or (slot.variable.currency and fact.op[0] != "<")
    acts = [t for t in lead if is_open and (is_asking(clause, t) or english.is_past(t.word))]
    bounded = (lead[:1] + rest[:1]) * (fact.op != "=")
    return near + acts + bounded + rest * bool(leading(clause.after(fact.place.run[-1]), verb))


def _computes(token: Token, clause: Clause) -> bool:
    """Whether it makes one figure of two: "$50 x 2", "10% of $50", "3 days before May 2"."""
    before, after = clause.before(token), clause.after(token)
    kinds = [each.kind for each in (*before[-1:], *after[:1])]
    if token.word in ("before", "after", "below", "above", "under", "over"):
        return kinds in (["money", "money"], ["duration", "date"], ["duration", "time"])
    is_share = token.word == "of" and trailing(before, r"#|an? (?:third|quarter|\w+th)")
    is_sign = token.word in ("x", "×", "*", "times", "off") or (is_share and leading(after, "#"))
    is_sum = token.word in ("plus", "minus") and not token.used and clause.mood is not Mood.DO
    return is_sum or bool(is_sign and "money" in kinds)
