"""Whether a capital letter marks a name, or only the start of a sentence."""

import re
from itertools import takewhile

from vsac.encode import english
from vsac.encode.embedded.catalog import Catalog
from vsac.encode.embedded.tokens import Token, leading, trailing

NAMING = (
    r"(?:called|named|titled|entitled|labell?ed)(?: as)?"
    r"|(?:call|name|label|title) (?:it|this|that|the (?:new )?\w+)(?: as)?"
    r"|(?:the|a|with|its|it|his|her|'s) (?:name|title|label)(?: is| of| to| as| for"
    r"| (?:should|will) be)?"
)
_SIGNS = r"[Ii](?:\W\w+)?|Im|ON|OFF|[KMGT]B|[km][A-Z][a-z]?"
_OPENERS = english.word_set("use look looking search find make need want going try check come let")
_NOT_NAMES = english.word_set("pm given otherwise else first next finally none nothing nobody")


def is_capital(token: Token) -> bool:
    if token.kind in ("number", "negation"):
        return bool(re.fullmatch(r"[A-Z][a-z'’]+", token.text))  # "The Third Man".
    if not token.is_word or token.used or re.fullmatch(_SIGNS, token.text):
        return False
    caseless = not token.text.isascii() and token.text.lower() == token.text.upper()
    return token.text != token.text.lower() or caseless or bool(re.search(r"[\d_]", token.text))


def is_common(token: Token, catalog: Catalog) -> bool:
    return token.is_filler or token.word in english.LOADED | _NOT_NAMES or catalog.knows(token.stem)


def restarts(tokens: list[Token], index: int, catalog: Catalog) -> bool:
    """Whether a capital starts a sentence whose full stop was left out: "to Bob Send it now"."""
    token, rest = tokens[index], tokens[index + 1 :]
    if not (is_capital(token) and is_common(token, catalog)):
        return False
    word = token.word
    opens = not english.may_be_noun(word) if token.is_filler else token.can_be("VERB")
    opens &= not (token.can_be("NOUN") and english.singular(word) != word)  # "Robert Fields".
    opens |= bool(leading(tokens[index:], f"look (?:in|around|for)|{NAMING}"))
    opens &= "place" not in english.roles(token.stem) and token.stem not in english.VENUES
    if not opens or (trailing(tokens[:index], "at|in|to|from|of") and word != "please"):
        return False
    if not rest or not (rest[0].is_word or rest[0].is_value):
        return word in (english.INTERJECTIONS if rest else ("please", "thanks", "ok", "okay"))
    is_it = token.text.lower() in ("it's", "its", "it’s")
    if is_capital(rest[0]):
        joins = word in ("at", "in", "from", "to", "for") and not tokens[index - 1].text.istitle()
        return joins or is_it or (word in ("please", "thanks") and token.runs_on)
    is_dated = any(t.kind in ("date", "time") for t in leading(rest, "(?:(?:on|at|from) )?#"))
    has_object = rest[0].word in english.DETERMINERS | english.PRONOUNS
    has_object |= rest[0].is_value and token.runs_on and not is_dated
    # "Hold On please" and "Stay With Me in the kitchen" go on to their last capital.
    is_small = word in english.INTERJECTIONS | english.FUNCTION_WORDS - english.AUXILIARIES
    is_small &= is_it or word == "thanks" or not leading(rest, "please|in|on|at|for")
    is_end = english.roles(token.stem) & {"origin", "destination"}
    is_start = word in _OPENERS or (is_dated and token.runs_on and is_end)
    return bool(has_object or is_small or is_start) and rest[0].word not in ("and", "or")


def opens_as_word(tokens: list[Token], start: int, catalog: Catalog) -> bool:
    """Whether a sentence's first word has its capital only for being first."""
    first, rest = tokens[start], tokens[start + 1 :]
    capitals = list(takewhile(is_capital, rest))
    after = rest[len(capitals) :]
    is_subject = leading(after, "is|sounds|would|will|please")
    if is_common(first, catalog) or first.word in ("untick", "uncheck", "deselect"):
        noun = first.can_be("NOUN") and not first.is_filler
        is_article = first.word == "the" or (first.word == "a" and len(capitals) > 1)
        describes = is_article or ((noun or first.can_be("ADJ")) and not first.can_be("VERB"))
        describes |= first.can_be("NOUN") and bool(leading(after, "is"))
        describes &= first.word not in english.INTERJECTIONS | {"then", "given"}
        alone = not after or is_subject or (noun and leading(after, ","))
        return not (capitals and alone and describes)
    is_label = leading(rest, "is(?: at| least| most| under| over| between)* #|is o(?:n|ff)$")
    is_label = is_label or leading(rest, "is") * bool(english.roles(first.stem))
    is_item = leading(rest, ",|/|;") and first.can_be("NOUN") and not first.can_be("VERB", "ADV")
    is_word = english.lemmas(first.word) or first.stem in catalog.vocabulary
    if not is_word or is_item or (is_subject and not is_label):
        return False
    return not capitals or (first.can_be("VERB") and not first.can_be("ADJ"))
