"""Which of the app's actions some words ask for."""

from collections.abc import Sequence, Set
from dataclasses import dataclass

from vsac.encode import english
from vsac.encode.embedded import verbs
from vsac.encode.embedded.catalog import Catalog, Deed
from vsac.encode.embedded.clauses import Clause
from vsac.encode.embedded.tokens import Token, leading, spelled, trailing

# In log-odds: how far ahead of another an action must be, with its verb in the story and without.
_NAMED, _IMPLIED = 2.0, 5.0
_LIGHT = frozenset(map(english.stem, english.LIGHT_VERBS))
_PRESS = r"(?:press|click|tap|hit|choose|select)e?s?(?: on)?(?: the)?"
_OBJECT_OF_LIGHT_VERB = (
    r"(?:mak(?:es?|ing)|get(?:ting)?|do|have|having|put|set|give|want|need|like|arrange|process"
    r"|take(?= the)|initiate|perform|places?|complete|send|order|submits?)"
    r"(?: (?:up|in|me|us))*(?: (?!to )[\w#-]+){0,4}(?<! to)"
)
_TELLING = "^(?:the|my|our) .* is|^i have"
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
    deed = _clear_winner([clause], list(found), _NAMED)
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
    is_own &= stem not in _LIGHT
    if deed.undoes and deed.action.row and is_suited and clause.takes_away:
        is_listed = clause.says("rid|go") or {t.stem for t in after} & (deed.named | deed.described)
        is_own |= bool(is_listed and leading([token], "get|let|takes?|drops?|pulls?|cross"))
    is_own |= bool(deed.refusals and leading([token, *after], "turns?(?= .*down)"))
    return is_own and verbs.is_asking(clause, token)


def _may_order(clause: Clause) -> bool:
    """Whether the words ask for something, and do not only look, wonder or report."""
    tells = verbs.only_wonders(clause) or (clause.has_values and verbs.only_reports(clause))
    return clause.may_order and not (tells or verbs.only_looks(clause))


def implied_deed(clauses: Sequence[Clause], catalog: Catalog, drafted: Set[str]) -> Deed | None:
    """The action of a request with no verb of its own: "I need a table", "Cardiff, at noon"."""
    asking = list(filter(_may_order, clauses))
    # "The order is late" asks for nothing, though a wish or a verb of the action's may.
    if not drafted and not any(c.says(verbs.REQUESTING) or verbs.own_verb(c) for c in asking):
        asking = [c for c in asking if not (c.only_navigates or c.says(_TELLING))]
    # A test's steps may only enter values, and leave the action to what it expects.
    asking = asking or [c for c in clauses if c.keyword == "when" and drafted and not c.denies]
    unsuited = {name for clause in asking for name in clause.unsuited}
    # To want a thing never asks for an action that removes it, unless a draft says so too.
    named = {*drafted, *(d.name for d in catalog.deeds for c in asking if find_verb(c, d))}
    unsuited |= {each.name for each in catalog.deeds if each.undoes} - named
    deeds = [each for each in catalog.deeds if each.name not in unsuited]
    deed = _clear_winner(asking, deeds, _NAMED if drafted else _IMPLIED)
    return deed if deed and any(each.odds.get(deed.name, 0) > 0 for each in asking) else None


def _clear_winner(clauses: Sequence[Clause], deeds: list[Deed], margin: float) -> Deed | None:
    odds = {d: max((each.odds.get(d.name, 0) for each in clauses), default=0) for d in deeds}
    close = [each for each in deeds if odds[each] >= max(odds.values()) - margin]
    return close[0] if len(close) == 1 else None
