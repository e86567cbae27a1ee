"""Which irreversible action some words ask for."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from vsac.encode.embedded import english
from vsac.encode.embedded.catalog import Catalog, Deed, Slot
from vsac.encode.embedded.clauses import Clause, Mood
from vsac.encode.embedded.drafted import Drafted
from vsac.encode.embedded.tokens import Token, containing, leading, trailing, use
from vsac.encode.embedded.verbs import (
    LIGHT,
    UNDOING,
    find_verb,
    is_verb_of,
    open_stems,
    wants,
    weigh,
)

_MARGIN = 0.7
_REQUESTING = (
    r"want|need|needs|(?:i|we|would) (?:like|love|prefer)|please|let|(?:can|could|would|will) "
    r"(?:you|they|i|we)|"
    r"^(?:get|put|take|make|give|set|order|book|reserve|schedule)"
    r"|hoping|wish|(?:i|we) (?:will )?(?:take|go with)"
)
_NOT_OURS_TO_DO = (
    r"(?:i|we) (?:might|may)|(?:^# (?:should|will|must)|(?:want|like|need|ask) # to) (?:send|pay"
    r"|give|transfer)|get out of (?:my|our)|take (?:me|us) off|confirm (?:my|our)"
)
# Looking, changing, preparing and reporting use the same details as doing.
_NOT_COMMITTING = (
    r"(?:^|(?:to|please|you|i|we|let|just|me|us|also|will|now|first) )"
    r"(?:find|search|look|browse|check(?! (?:in|out))|show|list|compare|open|view|display|tell|know"
    r"|enter|type|fill|select|navigate|move|change|edit|update|modify|prepare|draft|remind)"
    r"|(?:search|look|brows)ing|see (?:the|my|what|which|some|all)|(?:start|begin) an?"
    r"|^(?:is|are|was|were|does|do|what|which|when|where|who)(?! about)|already|yesterday"
    r"|options?|information|info|prices?|availability|(?:sent|paid|gave|owes) (?:me|us)"
    r"|(?:i|we) (?:have |had |just )?(?:sent|paid|booked|bought|ordered|reserved|made|took|went)"
)


@dataclass(frozen=True)
class Order:
    """A clause's action. `negation` holds the "do not" or "never" that forbids it."""

    deed: Deed
    tokens: list[Token]
    negation: list[Token]


def find_order(clause: Clause, catalog: Catalog) -> Order | None:
    """The action that a clause names with a verb, if one stands out."""
    for token in clause.tokens:
        if token.meaning and token.meaning.deed:
            negation = [token] if token.meaning.forbids else _negation(clause, token)
            return Order(token.meaning.deed, [], negation)
    if _only_wonders(clause) or (_only_reports(clause) and leading(clause.tokens, r"\w+ have an?")):
        return None
    verbs = {deed: verb for deed in catalog.deeds if (verb := find_verb(clause, deed))}
    deed = _clear_winner(clause.tokens, list(verbs), catalog)
    if deed is None:
        return None
    before = clause.tokens[: clause.tokens.index(verbs[deed])]
    agent = trailing(before, r"^(?:the|an?) \w+") if verbs[deed].word.endswith("s") else []
    use(token for token in agent if token.is_word)
    return Order(deed, [verbs[deed]], _negation(clause, verbs[deed]))


def _negation(clause: Clause, verb: Token) -> list[Token]:
    before = clause.tokens[: clause.tokens.index(verb)]
    if verb.text == "_":
        return containing(clause.tokens[:4], "not|never")
    denies = trailing(
        before, r"(?:not|never)(?: (?:ever|be|want to|make|place|put in|an?|any|the))*"
    )
    return containing(before, "not|never") if denies else []


def _only_wonders(clause: Clause) -> bool:
    """Whether it asks about an action, or toys with one: "Did I pay?", "I might pay"."""
    asks = (
        r"(?:did|have|has|should|do) (?:i|we|he|she|they)|how (?!about)\w+|why|what (?:happens"
        r"|would)"
    )
    return bool(leading(clause.tokens, asks) or containing(clause.tokens, _NOT_OURS_TO_DO))


def _only_reports(clause: Clause) -> bool:
    """Whether it tells what is or was so: "I have a booking", "Rosa got $20"."""
    tokens = clause.tokens
    subject = leading(tokens, "(?:i|we|he|she|they|#)(?: already| just)?")
    verb = tokens[len(subject) :][:1]
    if not (subject and verb) or containing(tokens, _REQUESTING) or not containing(tokens, "#"):
        return False
    word = verb[0].word
    past = (
        english.lemma(word) != word
        and not word.endswith(("s", "ing"))
        and word not in ("am", "are")
    )
    owns = leading(tokens[len(subject) :], "have(?! to)")
    return bool(owns) or (past and "VERB" in english.parts_of_speech(word))


def implied_deed(clauses: Sequence[Clause], catalog: Catalog) -> Deed | None:
    """The action of a request with no verb of its own: "I need a table", "make one for noon"."""
    tokens = [token for clause in clauses for token in clause.tokens]
    return _clear_winner(tokens, _implied(clauses, catalog), catalog)


def deed_of_values(
    clauses: Sequence[Clause], slots: Sequence[Slot], catalog: Catalog, drafted: Drafted
) -> Deed | None:
    """The one action whose form these variables fill in, if the words ask for anything at all."""
    orders = [clause for clause in clauses if clause.mood is Mood.DO and clause.keyword != "given"]
    if not orders or any(_only_wonders(c) or _only_reports(c) or _only_looks(c) for c in orders):
        return None
    counts = {deed: sum(map(deed.concerns, slots)) for deed in catalog.deeds}
    fitting = [deed for deed, count in counts.items() if count and count == max(counts.values())]
    fitting = [deed for deed in fitting if deed.action.requires and not deed.verbs & UNDOING]
    is_enough = len(slots) > 2 or any(each.name in drafted.actions for each in fitting)
    return fitting[0] if len(fitting) == 1 and is_enough else None


def _only_looks(clause: Clause) -> bool:
    looks = leading(clause.sentence.tokens, "(?:check|see) (?:if|whether)")
    looks = looks or containing(clause.tokens, _NOT_COMMITTING)
    return (
        bool(looks)
        and not clause.only_navigates
        and looks[-1].word not in ("price", "move", "yesterday")
    )


def _implied(clauses: Sequence[Clause], catalog: Catalog) -> list[Deed]:
    wanted = [
        deed
        for deed in catalog.deeds
        if any(
            wants(c.tokens, deed, catalog)
            for c in clauses
            if not (_only_wonders(c) or _only_reports(c))
        )
    ]
    if not wanted and _only_specifies(clauses):
        wanted = [d for d in catalog.deeds if d.action.requires and not d.verbs & UNDOING]
    return wanted


def _only_specifies(clauses: Sequence[Clause]) -> bool:
    """Whether the clauses give the details of something wanted, and no other thing to do with them.

    "A minibus in Cardiff, please" then asks for the action that requires those details.
    """
    orders = [clause for clause in clauses if clause.mood is Mood.DO and not clause.is_step]
    if len(orders) < len([clause for clause in clauses if clause.mood is not Mood.ASIDE]):
        return False
    looks = [c for c in orders if containing(c.tokens, _NOT_COMMITTING)]
    # "I want to see it. Can you arrange that?" looks, and then asks for more.
    goes_on = (
        looks and containing(orders[-1].tokens, "arrange|schedule") and orders[-1] not in looks
    )
    if any(map(_only_wonders, orders)) or (looks and not goes_on):
        return False
    values = [token for clause in orders for token in clause.tokens if token.is_value]
    asks = any(containing(clause.tokens, _REQUESTING) for clause in orders)
    return bool(values) if asks else len(values) >= 3 and not any(map(_only_reports, orders))


def reconsider(
    deed: Deed | None, clauses: Sequence[Clause], catalog: Catalog, fills: Callable[[Deed], int]
) -> Deed | None:
    """The action once the whole request is known: a return date makes a ticket a round trip.

    `fills` counts the values that the request gives, and that only that action requires.
    """
    tokens = [token for clause in clauses for token in clause.tokens]
    rivals = [each for each in catalog.deeds if each.action.requires and not each.verbs & UNDOING]
    said = open_stems(tokens) | english.synonyms(open_stems(tokens))
    is_named = deed is not None and deed.named - LIGHT <= said
    if len(rivals) < 2 or is_named or (deed and deed not in rivals):
        return deed
    ordered = [
        d for d in rivals for c in clauses if any(is_verb_of(c.tokens, t, d) for t in c.tokens)
    ]
    possible = ordered if deed else _implied(clauses, catalog)
    best = _clear_winner(tokens, rivals, catalog, fills)
    return best if best is deed or best in possible else None


def _clear_winner(
    tokens: list[Token],
    deeds: list[Deed],
    catalog: Catalog,
    fills: Callable[[Deed], int] = lambda _: 0,
) -> Deed | None:
    weights = {deed: weigh(tokens, deed, catalog) + 2 * fills(deed) for deed in deeds}
    close = [deed for deed in deeds if max(weights.values()) - weights[deed] < _MARGIN]
    return close[0] if len(close) == 1 else None
