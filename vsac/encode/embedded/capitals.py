"""Whether a capital letter marks a name, or only the start of a sentence."""

import re
from itertools import takewhile

from vsac.encode.embedded import english
from vsac.encode.embedded.catalog import Catalog
from vsac.encode.embedded.tokens import Token, leading, trailing

NAMING = (
    r"(?:called|named|titled|entitled|labell?ed)(?: as)?"
    r"|(?:call|name|label|title) (?:it|this|that|the (?:new )?\w+)(?: as)?"
    r"|(?:the|a|with|its|it|his|her|'s) (?:name|title|label)(?: is| of| to| as| for"
    r"| (?:should|will) be)?"
)
OPENING_VERBS = english.word_set("use look looking search find make need want going try check come")
_NOT_NAMES = english.word_set("i ok am pm given when otherwise else first next finally never")


def is_capital(token: Token) -> bool:
    if token.mention and token.mention.kind in ("number", "negation"):
        return bool(re.fullmatch(r"[A-Z][a-z'’]+", token.text))  # "The Third Man".
    if not token.is_word or token.used or token.word == "i":
        return False
    caseless = not token.text.isascii() and token.text.lower() == token.text.upper()
    return token.text != token.text.lower() or caseless or bool(re.search(r"[\d_]", token.text))


def is_common(token: Token, catalog: Catalog) -> bool:
    word = token.word
    listed = english.is_filler(word) or word in english.LOADED or word in _NOT_NAMES
    return listed or catalog.knows(token.stem)


def restarts(tokens: list[Token], index: int, catalog: Catalog) -> bool:
    """Whether a capital starts a sentence whose full stop was left out: "to Bob Send it now"."""
    token, rest = tokens[index], tokens[index + 1 :]
    if not (is_capital(token) and is_common(token, catalog)):
        return False
    opens = english.is_filler(token.word) or "VERB" in english.parts_of_speech(token.word)
    opens &= not (english.may_be_noun(token.word) and english.is_filler(token.word))
    opens &= "place" not in english.roles(token.stem) and token.stem not in english.VENUES
    if not opens or (trailing(tokens[:index], "at|in|to|from|of") and token.word != "please"):
        return False
    if not rest or not (rest[0].is_word or rest[0].is_value):
        return token.word in ("please", "thanks", "ok", "okay") or (
            bool(rest) and token.word in english.INTERJECTIONS
        )
    if is_capital(rest[0]):
        joins = (
            token.word in ("at", "in", "from", "to", "for") and not tokens[index - 1].text.istitle()
        )
        leads = (joins or token.text.lower() in ("it's", "its", "it’s")) and not _is_announced(
            tokens[:index], catalog
        )
        return leads or token.word in ("please", "thanks", "yes", "yeah", "only")
    if rest[0].word in ("and", "or"):
        return False  # "By May and ...".
    if rest[0].word in english.ARTICLES and len(rest) > 1 and is_capital(rest[1]):
        return catalog.knows(token.stem)
    follower = rest[0].word
    is_dated = (
        leading(rest, "(?:on|at|from) #") and rest[1].mention and english.is_filler(token.word)
    )
    takes_object = (
        rest[0].is_value
        or bool(is_dated and "origin" in english.roles(token.stem))
        or follower in english.DETERMINERS | english.PRONOUNS
    )
    return (
        takes_object
        or (token.word in OPENING_VERBS and not _is_announced(tokens[:index], catalog))
        or token.word in english.FUNCTION_WORDS | english.INTERJECTIONS
        or token.word == "let"
    )


def _is_announced(before: list[Token], catalog: Catalog) -> bool:
    """Whether a name is due: after "called", or as what the app's verb acts on."""
    verbs = {verb for deed in catalog.deeds for verb in deed.verbs | english.synonyms(deed.verbs)}
    return bool(trailing(before, f"{NAMING}|is|to|for|of|about")) or any(
        t.stem in verbs and t.text.islower() for t in before[-1:]
    )


def opens_as_word(tokens: list[Token], start: int, catalog: Catalog) -> bool:
    """Whether a sentence's first word has its capital only for being first."""
    first, rest = tokens[start], tokens[start + 1 :]
    kinds = english.parts_of_speech(first.word)
    capitals = list(takewhile(is_capital, rest))
    alone = len(capitals) == len(rest) or bool(
        leading(rest[len(capitals) :], "is|sounds|would|will|please")
    )
    if is_common(first, catalog):
        noun = "NOUN" in kinds and not english.is_filler(first.word)
        describes = (
            first.word == "the"
            or (first.word == "a" and len(capitals) > 1)
            or ((noun or "ADJ" in kinds) and "VERB" not in kinds)
        )
        alone = alone or (noun and bool(leading(rest[len(capitals) :], ",")))
        return not (capitals and alone and describes and first.word not in english.INTERJECTIONS)
    is_order = capitals and "VERB" in kinds and leading(rest[len(capitals) :], "please")
    is_label = kinds and leading(rest, "is(?: at| least| most| under| over| between)* #")
    if alone and len(capitals) < len(rest) and not (is_order or is_label):
        return False
    is_item = (
        leading(rest, ",|/|;") and "NOUN" in kinds and "VERB" not in kinds and "ADV" not in kinds
    )
    return (
        bool(kinds) and not is_item and (not capitals or ("VERB" in kinds and "ADJ" not in kinds))
    )
