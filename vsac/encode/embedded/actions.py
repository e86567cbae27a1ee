"""Which of the app's actions some words ask for."""

from collections.abc import Sequence
from dataclasses import dataclass

from vsac.encode import english
from vsac.encode.embedded import verbs
from vsac.encode.embedded.catalog import Catalog, Deed, Slot
from vsac.encode.embedded.clauses import Clause
from vsac.encode.embedded.tokens import Token, containing, leading, spelled, trailing

_MARGIN = 0.7
_LIGHT = frozenset(map(english.stem, english.LIGHT_VERBS))
_PROVIDING = _LIGHT.union(*map(english.group, english.word_set("book buy rent add pay play write")))
_PRESS = r"(?:press|click|tap|hit|choose|select)e?s?(?: on)?(?: the)?"
_OBJECT_OF_LIGHT_VERB = (
    r"(?:mak(?:es?|ing)|get(?:ting)?|do|have|having|put|set|give|want|need|like|arrange|process"
    r"|take(?= the)|initiate|perform|places?|complete|send|order|submits?)"
    r"(?: (?:up|in|me|us))*(?: (?!to )[\w#-]+){0,4}(?<! to)"
)
# "Find me a table" and "I am looking for 4 tickets" ask for the thing. "Find tables" only looks.
_SOUGHT = r"find (?:me|us)(?: [\w#-]+){0,3}|(?:find|finding|looking for) #(?: [\w#-]+){0,2}"
_SEEING = "(?:(?:want|like|love|need) to(?: go)?|can i|can we) (?:visit|tour|view|see|look|check)"


@dataclass(frozen=True)
class Order:
    """A clause's action. `negation` holds the "do not" or "never" that forbids it."""

    deed: Deed
    verb: Token
    negation: list[Token]


def find_order(clause: Clause, catalog: Catalog) -> Order | None:
    """The action that a clause names with a verb, if one stands out."""
    for token in clause.tokens:
        if token.meaning and token.meaning.deed:
            denies = [token] if token.meaning.forbids else verbs.negation(clause, token)
            return Order(token.meaning.deed, token, denies)
    found = {deed: verb for deed in catalog.deeds if (verb := find_verb(clause, deed))}
    deed = _clear_winner(clause.tokens, list(found), catalog)
    if deed is None or verbs.only_wonders(clause) or verbs.only_reports(clause):
        return None
    return Order(deed, found[deed], verbs.negation(clause, found[deed]))


def find_verb(clause: Clause, deed: Deed) -> Token | None:
    is_page = clause.only_navigates and clause.says("(?:page|screen|tab|menu|list)$")
    if is_page or (clause.keyword == "given" and deed.name in clause.unsuited):
        return None
    return next((token for token in clause.tokens if _names(clause, token, deed)), None)


def _names(clause: Clause, token: Token, deed: Deed) -> bool:
    before, after, stem = clause.before(token), clause.after(token), token.stem
    if trailing(before, _PRESS):  # The action's name, as on its button.
        labels = ("".join(english.name_words(spelled([token, *after][:n]))) for n in (1, 2, 3))
        if "".join(english.name_words(deed.name)) in labels:
            return True
    is_visit = (deed.named | deed.described) & english.group("visit")
    if is_visit and trailing([*before, token], _SEEING) and not leading(after, "for|in|if"):
        return True  # "I would like to see the flat" asks for a viewing.
    own = (deed.verbs | (deed.named if deed.named & _LIGHT else set())) - _LIGHT
    if stem in own and token.is_word and not token.used and trailing(before, _OBJECT_OF_LIGHT_VERB):
        return True
    # The words for the end of a trip, "target" and "return", are no verbs of one meaning.
    kinds = english.roles(stem) - {"destination", "origin" * bool({stem, *own} & english.LEAVING)}
    is_suited = deed.name not in clause.unsuited
    is_akin = is_suited and any(english.roles(v) & kinds for v in own)
    is_own = stem in own or is_akin
    # RequestRefill is to refill.
    is_named = stem in deed.named and token.can_be("VERB") and not deed.undoes
    is_own |= is_named and bool(leading(after, f"{verbs.OBJECT}|at"))
    is_money = any(each.kind == "money" or each.word == "money" for each in after[:3])
    moves = token.word in ("move", "give") and is_money and not containing(after, "me|us")
    is_own = (is_own and stem not in _LIGHT) or bool(moves and own & english.group("pay"))
    is_phrasal = bool(deed.refusals and leading([token, *after], "turns?(?= .*down)"))
    if deed.undoes and deed.action.row and is_suited and clause.takes_away:
        is_listed = clause.says("rid|go") or _stems(after) & (deed.named | deed.described)
        is_phrasal |= bool(is_listed and leading([token], "get|let|takes?|drops?|pulls?|cross"))
    if split := leading(after, "(?:me|us|it|him|her) (?:in|out|up|off)"):  # "Check me in".
        is_phrasal = english.stem(token.word + split[1].word) in own
    return (is_own or is_phrasal) and verbs.is_asking(clause, token)


def may_order(clauses: Sequence[Clause]) -> bool:
    """Whether the words ask for something, and do not only look, wonder or report."""
    orders = [clause for clause in clauses if clause.may_order]
    return bool(orders) and not any(_only_tells(c) or verbs.only_looks(c) for c in orders)


def _only_tells(clause: Clause) -> bool:
    return verbs.only_wonders(clause) or (clause.has_values and verbs.only_reports(clause))


def implied_deed(clauses: Sequence[Clause], slots: list[Slot], catalog: Catalog) -> Deed | None:
    """The action of a request with no verb of its own, whose values may fill `slots`.

    "I need a table" wants what an action provides, and "Cardiff, a minibus, noon" fills its form.
    """
    asking = [c for c in clauses if not (verbs.only_wonders(c) or verbs.only_reports(c))]
    # Two actions may share a verb. Then the values tell them apart.
    orders = [c for c in asking if may_order([c])]
    deeds = [deed for deed in catalog.deeds if any(find_verb(each, deed) for each in orders)]
    deeds = deeds or [d for d in catalog.deeds if any(_wants(c.tokens, d, catalog) for c in asking)]
    tokens = [token for each in clauses for token in each.tokens]
    unsuited = {name for clause in clauses if clause.may_order for name in clause.unsuited}
    suited = [deed for deed in catalog.deeds if deed.name not in unsuited]
    if not deeds and may_order(clauses) and not any(each.takes_away for each in clauses):
        # A request has a wish, the name of its form, or enough values to be nothing else.
        is_clear = len(slots) > 2 or any(clause.says(verbs.REQUESTING) for clause in clauses)
        is_idle = any(token.word in english.PLAIN_VERBS - {"add"} for token in tokens[:1])
        is_idle |= bool(leading(tokens, "(?:the|my|our) .* is"))
        said = frozenset() if is_idle else _stems(tokens)
        named = [slot for slot in slots if slot.is_form and slot.owner & said]
        filled = [s for s in slots if not s.is_key and (is_clear or s in named)]
        deeds = [d for d in suited if not d.undoes and any(map(d.concerns, filled))]
        # A name fits any text, so it does not choose between two actions.
        is_text = all(slot.type == "text" for slot in filled)
        rivals = [d for d in suited if d not in deeds and (d.action.requires or is_text)]
        deeds *= bool(named) or all(each.undoes for each in rivals)
    forms = [slot for slot in slots if slot.is_form and not catalog.has_twin(slot)]
    deeds = [deed for deed in deeds if deed in suited and all(map(deed.concerns, forms))]
    return _clear_winner(tokens, deeds, catalog)


def reconsider(deed: Deed, clauses: Sequence[Clause], catalog: Catalog) -> Deed | None:
    """The action once the whole request is known: a later "return" makes a ticket a round trip."""
    tokens = [token for clause in clauses for token in clause.tokens]
    rivals = [each for each in catalog.deeds if each.action.requires and not each.undoes]
    is_named = deed.named - _LIGHT <= _stems(tokens) | english.synonyms(_stems(tokens))
    if is_named or deed not in rivals or any(t.meaning and t.meaning.deed for t in tokens):
        return deed
    best = _clear_winner(tokens, rivals, catalog)
    return best if best is deed or (best and any(find_verb(c, best) for c in clauses)) else None


def _wants(tokens: list[Token], deed: Deed, catalog: Catalog) -> bool:
    """To want a thing asks for an action that provides it, never for one that removes it."""
    if deed.undoes or not (deed.verbs & _PROVIDING or deed.action.requires):
        return False
    own = (deed.named | deed.described) - _LIGHT
    wanted = f"^(?:an?|#)|{_OBJECT_OF_LIGHT_VERB}|{_SOUGHT}"
    things = [at for at, token in enumerate(tokens) if token.stem in own | english.synonyms(own)]
    # The action's noun may be the story's verb: "Email Ada", "I want to visit".
    as_verb = (at for at in things if not at or trailing(tokens[:at], r"\w+ to|can i|please"))
    is_verb = any(tokens[at].stem in own for at in as_verb)
    return is_verb or any(trailing(tokens[:at], wanted) for at in things)


def _stems(tokens: list[Token]) -> frozenset[str]:
    """The stems of the plain words that nothing has used."""
    words = (token for token in tokens if token.is_word and not token.used)
    return frozenset(each for w in words for each in english.content_stems(w.word) or [w.stem])


def _clear_winner(tokens: list[Token], deeds: list[Deed], catalog: Catalog) -> Deed | None:
    weights = {deed: _weigh(tokens, deed, catalog) for deed in deeds if len(deeds) > 1}
    close = [deed for deed in weights if max(weights.values()) - weights[deed] < _MARGIN] or deeds
    return close[0] if len(close) == 1 else None


def _weigh(tokens: list[Token], deed: Deed, catalog: Catalog) -> float:
    named, own, stems = deed.named - _LIGHT, deed.verbs - _LIGHT, _stems(tokens)
    total = float(named <= stems)
    for each in stems - _LIGHT:
        if each in named:
            total += 2 / sum(each in other.named for other in catalog.deeds)
        elif each in own | english.synonyms(own):
            total += 1.5 if each in own else 1.2
    # "Wire it" is no PayBill, for it speaks of no bill.
    return total - 0.8 * len(named - stems - english.synonyms(stems))
