"""Which irreversible action some words ask for."""

from collections.abc import Sequence
from dataclasses import dataclass

from vsac.encode.embedded import english
from vsac.encode.embedded.catalog import Catalog, Deed, Slot
from vsac.encode.embedded.clauses import Clause, Mood
from vsac.encode.embedded.tokens import Token, containing, leading, spelled, trailing, use

_MARGIN = 0.7
_REQUESTING = (
    r"want|need|needs|(?:i|we|would) (?:like|love|prefer)|please|let|(?:can|could|would|will) "
    r"(?:you|they|i|we)|"
    r"^(?:get|put|take|make|give|set|order|book|reserve|schedule)"
    r"|hoping|wish|(?:i|we) (?:will )?(?:take|go with)"
)
_NOT_OURS_TO_DO = (
    r"who will|(?:i|we) (?:might|may)"
    r"|(?:^# (?:should|will|must)|(?:want|like|need|ask) # to) (?:send|pay"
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
LIGHT = frozenset(map(english.stem, english.LIGHT_VERBS))
UNDOING = english.group("remove") | english.content_stems(
    "cancel close stop end block ban unsubscribe unfollow reset revoke decline reject refund "
    "return release clear wipe sell withdraw logout leave archive disable deactivate report "
    "terminate void"
)
_PROVIDING = ("book", "buy", "rent", "add", "pay", "play", "write")
_NONE_IS = r"^(?:no|nothing|nobody)(?: \w+)* (?:be|is|are|was|gets?)"
_PRESS = r"(?:press|click|tap|hit|choose|select)e?s?(?: on)?(?: the)?"
_IN_NOUN_PHRASE = (
    r"(?:an?|the|my|our|your|this|another|any|some|his|her)(?: (?!to|and|i|you|we)[\w-]+)?|of"
    r"|for|with"
)
_OBJECT_OF_LIGHT_VERB = (
    r"(?:mak(?:e|ing)|get(?:ting)?|do|have|having|put|set|give|want|need|like|arrange"
    r"|process|initiate|"
    r"perform|place|complete|send|order|submit)"
    r"(?: (?:up|in|me|us))*(?: (?!to )[\w#-]+){0,3}(?<! to)"
)
# "Find me a table" and "I am looking for 4 tickets" ask for the thing. "Find tables" only looks.
_SOUGHT_FOR_ONESELF = (
    r"find (?:me|us)(?: [\w#-]+){0,3}|(?:find|finding|looking for) #(?: [\w#-]+){0,2}"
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
    before = clause.before(verbs[deed])
    agent = trailing(before, r"^(?:the|an?) \w+") if verbs[deed].word.endswith("s") else []
    use(token for token in agent if token.is_word)
    return Order(deed, [verbs[deed]], _negation(clause, verbs[deed]))


def _negation(clause: Clause, verb: Token) -> list[Token]:
    before = clause.before(verb)
    if verb.text == "_":
        return containing(clause.tokens[:4], "not|never")
    denies = trailing(
        before, r"(?:not|never)(?: (?:ever|be|want to|make|place|put in|an?|any|the))*"
    )
    if trailing(before, _NONE_IS):
        return before[:1]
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
    past = english.is_past(word)
    owns = leading(tokens[len(subject) :], "have(?! to)")
    return bool(owns) or (past and "VERB" in english.parts_of_speech(word))


def implied_deed(clauses: Sequence[Clause], catalog: Catalog) -> Deed | None:
    """The action of a request with no verb of its own: "I need a table", "make one for noon"."""
    tokens = [token for clause in clauses for token in clause.tokens]
    return _clear_winner(tokens, _implied(clauses, catalog), catalog)


def may_order(clauses: Sequence[Clause]) -> bool:
    """Whether the words ask for something, and do not only look, wonder or report."""
    orders = [clause for clause in clauses if clause.may_order]
    is_idle = any(_only_wonders(c) or _only_reports(c) or _only_looks(c) for c in orders)
    return bool(orders) and not is_idle


def deed_of_values(clauses: list[Clause], slots: list[Slot], catalog: Catalog) -> Deed | None:
    """The one action whose form these variables fill in."""
    counts = {deed: sum(map(deed.concerns, slots)) for deed in catalog.deeds}
    fitting = [deed for deed, count in counts.items() if count and count == max(counts.values())]
    fitting = [deed for deed in fitting if deed.action.requires and not deed.verbs & UNDOING]
    return fitting[0] if len(fitting) == 1 and len(slots) > 2 and may_order(clauses) else None


def _only_looks(clause: Clause) -> bool:
    looks = leading(clause.sentence.tokens, "(?:check|see) (?:if|whether)")
    looks = looks or containing(clause.tokens, _NOT_COMMITTING)
    is_value = bool(looks) and looks[-1].word in ("price", "move", "yesterday")
    return bool(looks) and not (clause.only_navigates or is_value)


def _implied(clauses: Sequence[Clause], catalog: Catalog) -> list[Deed]:
    asking = [each.tokens for each in clauses if not (_only_wonders(each) or _only_reports(each))]
    wanted = [d for d in catalog.deeds if any(wants(each, d, catalog) for each in asking)]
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


def reconsider(deed: Deed | None, clauses: Sequence[Clause], catalog: Catalog) -> Deed | None:
    """The action once the whole request is known: a later "return" makes a ticket a round trip."""
    tokens = [token for clause in clauses for token in clause.tokens]
    rivals = [each for each in catalog.deeds if each.action.requires and not each.verbs & UNDOING]
    said = open_stems(tokens) | english.synonyms(open_stems(tokens))
    is_named = deed is not None and deed.named - LIGHT <= said
    is_named |= any(token.meaning and token.meaning.deed for token in tokens)
    if len(rivals) < 2 or is_named or (deed and deed not in rivals):
        return deed
    ordered = [
        d for d in rivals for c in clauses if any(is_verb_of(c.tokens, t, d) for t in c.tokens)
    ]
    possible = ordered if deed else _implied(clauses, catalog)
    best = _clear_winner(tokens, rivals, catalog)
    return best if best is deed or best in possible else None


def _clear_winner(tokens: list[Token], deeds: list[Deed], catalog: Catalog) -> Deed | None:
    weights = {deed: weigh(tokens, deed, catalog) for deed in deeds}
    close = [deed for deed in deeds if max(weights.values()) - weights[deed] < _MARGIN]
    return close[0] if len(close) == 1 else None


def open_stems(tokens: list[Token]) -> frozenset[str]:
    """The stems of the plain words that nothing has used."""
    words = (token for token in tokens if token.is_word and not token.used)
    return frozenset(
        each for word in words for each in english.content_stems(word.word) or [word.stem]
    )


def wants(tokens: list[Token], deed: Deed, catalog: Catalog) -> bool:
    """To want a thing asks for an action that provides it, never for one that removes it."""
    rivals = [each for each in catalog.deeds if each is not deed and not each.verbs & UNDOING]
    provides = deed.verbs & LIGHT.union(*map(english.group, _PROVIDING))
    is_shared = any(each.named & deed.named for each in rivals)
    if not provides and (deed.verbs & UNDOING or not deed.action.requires or is_shared):
        return False
    own = deed.named | deed.described
    nouns = (own | english.synonyms(own)) - LIGHT
    for index, token in enumerate(tokens):
        before = tokens[:index]
        thing = token.stem in nouns or (
            token.word in ("one", "another") and len(catalog.deeds) == 1
        )
        bare = trailing(before, "^(?:an?|#)") and not tokens[0].is_name
        if thing and (bare or trailing(before, f"{_OBJECT_OF_LIGHT_VERB}|{_SOUGHT_FOR_ONESELF}")):
            return True
        # The action's noun may be the story's verb: "Email Ada", "I want to visit".
        is_verb = not before or trailing(before, "(?:want|need|like) to|can i|please")
        if is_verb and token.stem in own - LIGHT and "VERB" in english.parts_of_speech(token.word):
            return True
    return False


def _presses(tokens: list[Token], token: Token, deed: Deed) -> bool:
    """Whether this is the label in `press "Agree"`."""
    rest, name = tokens[tokens.index(token) :], "".join(english.name_words(deed.name))
    labels = ("".join(english.name_words(spelled(rest[:n]))) for n in (1, 2, 3))
    same = name in labels or (token.is_value and english.content_stems(token.text) == deed.verbs)
    return same and bool(trailing(tokens[: tokens.index(token)], _PRESS))


def find_verb(clause: Clause, deed: Deed) -> Token | None:
    tokens = [token for token in clause.tokens if token.word not in ("i", "we", "please")]
    phrasal = leading(tokens, r"\w+ (?:up|down|off|out|back)")
    if phrasal and spelled(phrasal).lower() in deed.action.description.lower():
        return tokens[0]
    # A step may be the action's description, word for word.
    is_described = len(deed.described) > 1 and deed.described <= open_stems(tokens)
    if is_described and tokens[0].stem in deed.verbs:
        return tokens[0]
    return next((token for token in clause.tokens if is_verb_of(clause.tokens, token, deed)), None)


def is_verb_of(tokens: list[Token], token: Token, deed: Deed) -> bool:
    if _presses(tokens, token, deed):
        return True
    before, rest = tokens[: tokens.index(token)], tokens[tokens.index(token) :]
    if token.word in ("move", "give") and deed.verbs & english.group("pay"):
        return _moves_money(before, rest[1:])
    if (deed.named | deed.described) & english.group("visit") and _asks_to_see(before, rest):
        return True
    if not token.is_word or token.used or token.stem in LIGHT:
        return False
    told = containing(rest, r"(?:is|would be) (?:not|out|an?)\b.*")
    if token.word.endswith("ing") and not before and not all(map(_is_plain, told)):
        return False  # "Deleting it is not allowed".
    verbs = deed.verbs - LIGHT
    if deed.named & LIGHT:
        verbs |= deed.named - LIGHT  # MakePayment is to pay.
    if token.stem in verbs and trailing(before, _OBJECT_OF_LIGHT_VERB):
        return True
    if {token.stem, "request"} <= deed.described and trailing(before, "requests? (?:an?|the)"):
        return True
    subject = trailing(before, r"^(?:the|an?) \w+|^(?:he|she|user)") and token.text.endswith("s")
    opens = subject or not before or trailing(before, r"^(?:i|we)|(?:want|need|like) to|please")
    takes_object = leading(
        rest[1:], "#|the|an?|my|our|it|both|his|her|their" + "|at|for" * bool(subject)
    )
    if opens and takes_object and token.stem in deed.named and not deed.verbs & UNDOING:
        return True  # RequestRefill is to refill.
    undoes = token.stem in english.group("remove") | english.group("cancel") and verbs & UNDOING
    if undoes and opens and open_stems(rest) & deed.named:
        return True  # To cancel a pledge is to stop it.
    # The words for the end of a trip, "target" and "return", are no verbs of one meaning.
    kinds = english.roles(token.stem) - {"destination"}
    if token.stem not in verbs and not any(english.roles(each) & kinds for each in verbs):
        return False
    if token.word.endswith("ing") and not before and leading(rest[1:], r"\w+s$|is|has"):
        return False  # "Sharing succeeds".
    if subject:
        return not leading(rest[1:], "is|are|must|should|:")
    if leading(rest[1:], r"(?:\w+ )?(?::|is(?! \w+ing)|must)") and not before:
        return False  # "Order type: Limit".
    past = token.word != english.lemma(token.word) and not token.word.endswith("ing")
    if past:  # "I want it to be sent", "have two tickets booked".
        return bool(
            trailing(before, r"be|being|(?:have|having|get|want|need|like)(?: [\w#]+){1,3}")
            or trailing(before, _NONE_IS)
        )
    return not trailing(before, _IN_NOUN_PHRASE)


def _is_plain(token: Token) -> bool:
    return token.is_word and english.is_filler(token.word)


def _moves_money(before: list[Token], after: list[Token]) -> bool:
    is_order = not before or trailing(before, "to|you|please|just|now")
    sums = (each.mention and each.mention.kind == "money" for each in after[:3])
    is_money = any(sums) or containing(after[:3], "money|funds")
    return bool(is_order and is_money) and not containing(after, "^(?:me|us)|to (?:me|us)")


def _asks_to_see(before: list[Token], rest: list[Token]) -> bool:
    """Whether it is "I would like to see the flat", which asks for a viewing."""
    wish = trailing(before, "(?:want|like|love|need) to|(?:can|could) (?:i|we)")
    return bool(wish and leading(rest, "visit|tour|view|see|look at|check (?:it )?out"))


def weigh(tokens: list[Token], deed: Deed, catalog: Catalog) -> float:
    named, verbs = deed.named - LIGHT, deed.verbs - LIGHT
    stems = set(open_stems(tokens))
    stems |= {
        a for a in named for b in named for each in stems if each in (a + b, b + a)
    }  # "Roundtrip".
    if containing(tokens, r"(?:move|give)(?: \S+){0,2} (?:#|money|funds)"):
        stems.add(english.stem("transfer"))
    total = 4.0 * any(_presses(tokens, token, deed) for token in tokens) + (
        bool(named) and named <= stems
    )
    for each in stems - LIGHT:
        if each in named:
            total += 2 / sum(each in other.named for other in catalog.deeds)
        elif each in verbs:
            total += 1.5
        elif each in english.synonyms(verbs):
            total += 1.2
        elif each in english.synonyms(named) | deed.described:
            total += 0.5
        elif deed.action.row and each in english.content_stems(deed.action.row):
            total += 0.8
    # "Wire it" is no PayBill, for it speaks of no bill.
    return total - 0.8 * len(named - stems - english.synonyms(frozenset(stems)))
