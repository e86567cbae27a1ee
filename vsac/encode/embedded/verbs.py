"""Whether some words ask for one action, and how well they suit it."""

from __future__ import annotations

from vsac.encode.embedded import english
from vsac.encode.embedded.catalog import Catalog, Deed
from vsac.encode.embedded.clauses import Clause
from vsac.encode.embedded.tokens import Token, containing, leading, spelled, trailing

LIGHT = frozenset(map(english.stem, english.LIGHT_VERBS))
UNDOING = english.group("remove") | english.content_stems(
    "cancel close stop end block ban unsubscribe unfollow reset revoke decline reject refund "
    "return release clear wipe sell withdraw logout leave archive disable deactivate report "
    "terminate void"
)
_PROVIDING = ("book", "buy", "rent", "add", "pay", "play", "write")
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
    if not provides and (
        deed.verbs & UNDOING
        or not deed.action.requires
        or any(each.named & deed.named for each in rivals)
    ):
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
    # A step may be the action's description, word for word.
    if (
        tokens
        and tokens[0].stem in deed.verbs
        and len(deed.described) > 1
        and deed.described <= open_stems(tokens)
    ):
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
    verbs = deed.verbs - LIGHT
    if deed.named & LIGHT:
        verbs |= deed.named - LIGHT  # MakePayment is to pay.
    if token.stem in verbs and trailing(before, _OBJECT_OF_LIGHT_VERB):
        return True
    subject = trailing(before, r"^(?:the|an?) \w+|^(?:he|she|user)") and token.text.endswith("s")
    opens = subject or not before or trailing(before, r"^(?:i|we)|(?:want|need|like) to|please")
    takes_object = leading(
        rest[1:], "#|the|an?|my|our|it|both|his|her|their" + "|at|for" * bool(subject)
    )
    if opens and takes_object and token.stem in deed.named and not deed.verbs & UNDOING:
        return True  # RequestRefill is to refill.
    if token.stem not in verbs | english.synonyms(verbs):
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
        )
    return not trailing(before, _IN_NOUN_PHRASE)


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
