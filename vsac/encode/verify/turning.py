"""Unread words that stand where they could turn a rule round, however harmless they look.

Such a place is between the start of an order and its verb or its row, or beside a value that one
word can turn: a flag, a choice, a sum. There, a word must be known to be harmless.
"""

from collections.abc import Iterator, Mapping
from itertools import takewhile

from vsac.encode import english
from vsac.encode.embedded import Reading
from vsac.encode.embedded.clauses import Clause, Mood
from vsac.encode.embedded.logic import Constraint, constraints_in
from vsac.encode.embedded.tokens import Token, containing, leading, trailing
from vsac.encode.embedded.verbs import is_asking, own_verb

_RETRACTING = (
    "changed (?:my|our) minds?|too (?:much|many|late|early)|already (?:paid|sent|did)|behalf of"
    r"|(?:gets?|receives?) nothing|but let me|^actually (?!.*#).*(?:need|want) it"
)
_IS = (
    r"(?:(?:is|are|was|be|must|should|will|has|have|of|at|to|for|from|in|on|with|by|as|:|=|the|an?"
    r"|my|his|her|still|now|also|set|show\w*|appears|reads|stays|remains|comes)(?: |$))+$"
)
_AWAY = (
    r"off|down|away|past|(?<!sort )out(?! on| of(?! it))|(?<=is )under|(?<=give )up|(?<=and )up"
    "|up (?:to|from)|(?:instead|place|free) of|change from|: -"
)
_UNDONE = "(?:yet|about|still) to|anything but|may|might|far from|from being|gone|required|is out"
# Plain words that are not harmless beside a row or an amount.
_SHIFTING = "like|keep|page|text|title|name of|info|might|may|maybe|could|plus|yet|move"
_Two = tuple[list[Token], list[Token]]


def turning_words(
    reading: Reading, verbs: Mapping[Clause, Token], explained: frozenset[str]
) -> Iterator[Token]:
    """`verbs` has each clause's verb for its action."""
    roots = set(map(english.root, explained))

    def strange(tokens: list[Token]) -> list[Token]:
        words = (each for each in tokens if each.is_word and not each.used)
        words = (each for each in words if english.lemma(each.word) not in english.ARRANGING)
        words = (each for each in words if english.root(each.stem) not in roots)
        words = (each for each in words if not leading([each], _IS))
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
                lead = list(takewhile(_is_open, reversed(clause.before(run[0]))))[::-1]
                rest = list(takewhile(_is_open, clause.after(run[-1])))
                yield from _beside(fact, strange(lead), strange(rest), ordered)
                lead = lead[lead.index(verbs[clause]) + 1 :] if verbs.get(clause) in lead else lead
                if fact.slot.is_key and clause in verbs and not clause.afterwards:
                    kinds = fact.slot.owner | fact.slot.context | reading.deeds[clause].named
                    part = trailing(lead, r"the (?!one)\w+ (?:from|of|on)")[1:2]
                    yield from (t for t in part if t.stem not in kinds)
                    yield from strange(lead) if containing(lead, r"\w+ \w+$") else ()
                near, turns = _suspects(fact, lead, rest, ordered)
                yield from strange(near) + turns
                is_exact = fact.slot.variable.currency and fact.op[0] != "<" and not ordered
                if is_exact or (fact.slot.is_key and clause.may_order and not rule.forbids):
                    yield from containing([*lead, *rest[:1]], _SHIFTING)
                    own = own_verb(clause) if clause not in verbs else None
                    yield from strange([own]) if own and fact.slot.is_key else ()
    for clause in reading.clauses:
        said = containing(clause.sentence.tokens, _RETRACTING)
        yield from (each for each in said if not each.used)
        if leading(clause.tokens, "after (?:i|we|you)(?!.*#)") and clause not in verbs:
            yield from clause.unused  # It is something to wait for.
        yield from (token for token in clause.tokens if _computes(token, clause))


def _is_open(token: Token) -> bool:
    return not (token.is_value or token.meaning)


def _suspects(fact: Constraint, lead: list[Token], rest: list[Token], ordered: bool) -> _Two:
    """Round a value: the words that must be explained, and those that must not be there."""
    assert fact.place
    slot, is_choice = fact.slot, fact.slot.type in ("boolean", "enum")
    if slot.type == "text":
        others = r"besides|(?:some|any)\w+ like" + r"|an? \w+ of" * slot.has_role("person")
        return [], trailing(lead, others) * (fact.op == "=")
    own = english.name_words(f"{slot.variable.name} {slot.variable.description}")
    turns = [t for t in containing([*lead[-3:], *rest[:4]], _AWAY) if t.word not in own]
    if fact.op != "=":  # "*Ignore* prices under $20".
        return ([], []) if ordered else (lead[:1] + rest[:1], turns)
    if fact.afterwards and fact.value == "true":
        return fact.place.clause.tokens, containing(fact.place.clause.tokens, _UNDONE)
    # "*Short* of $5", "*almost* $5" and "$5 at *worst*" are bounds.
    near = trailing(lead, r"(?!total)\w+(?: out)? (?:of|to|as|by|at|from)") * (
        slot.type == "number"
    )
    near += [t for t in lead[-1:] if t.can_be("ADV")] + leading(rest, r"at \w+st|\w+wards?$")
    turns *= is_choice  # "Leave *off* the tip".
    link = list(takewhile(lambda t: slot.answers_to(t.stem) < 1.5, reversed(lead)))[::-1]
    if ordered or (fact.afterwards and is_choice):
        return near, turns
    if link != lead and (not slot.required or leading(link, "is")) and slot.type != "boolean":
        # "The *latest* start *can be* May 2".
        near += lead[: len(lead) - len(link)][-2:] + link + rest
        link = [token for token in link if not slot.answers_to(token.stem)]
        return near, turns + link * (not leading(link, _IS))
    is_strict = fact.place.clause.is_step or slot.type == "boolean"
    return near + (lead[-2:] + rest) * is_strict, turns


def _beside(fact: Constraint, lead: list[Token], rest: list[Token], ordered: bool) -> list[Token]:
    """The words of "*untick* it", "it *tops* out at $40" and "a fee over $2 is *unacceptable*"."""
    assert fact.place
    clause, slot = fact.place.clause, fact.slot
    after = clause.after(fact.place.run[-1])
    if ordered or (slot.type == "text" and not slot.is_key):
        return rest * bool(slot.type == "boolean" and leading(after, r"(?:\w+ )?[:=]"))
    is_subject = leading(
        after, r"(?:\w+ )?(?:is|are|was|has|would|seems|needs?|requires?)(?! to)|\w+s the"
    )
    is_least = fact.op[0] == ">" and bool(slot.variable.currency) and clause.mood is not Mood.IF
    # Whatever is said of a least sum, it may be a cap.
    said = (containing(after, r"(?:is|are) \w+") if is_least else []) or rest * bool(is_subject)
    is_exact = fact.op in ("=", "!=") and (slot.variable.currency or clause.mood is Mood.IF)
    if is_exact and slot.variable.currency and not slot.required:
        said = [*lead, *rest]
    said = said + lead * bool(trailing(clause.before(fact.place.run[0]), ":"))
    if not (is_least or is_exact or slot.type in ("boolean", "enum")):
        return said
    acts = (t for t in lead if is_asking(clause, t) or english.is_past(t.word))
    return [*said, *acts]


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
