"""Where a name ends, when capitals do not show it: "Oil change", "Take Me to Church"."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from vsac.encode.embedded import english
from vsac.encode.embedded.capitals import NAMING, OPENING_VERBS
from vsac.encode.embedded.catalog import Catalog, Slot
from vsac.encode.embedded.names import join_name
from vsac.encode.embedded.pointer import LIKELY, Pointer
from vsac.encode.embedded.tokens import Sentence, Token, containing, leading, trailing

_MOST_ADDED = 4
# How much likelier the longer name must be, as a logarithm.
_MARGIN = 1.0
# A preposition ends a name if the schema has a variable for what follows it.
_BORDERS = {
    "in|near|at|around": ("place", "venue"),
    "to|from": ("origin", "destination", "person"),
    "by|from": ("maker",),
    "with|for": ("person",),
}
_ADVERBS = english.word_set("back first last next right still today once fast")
_NEVER_INSIDE = "or|but|if|unless|then|please|thanks|instead|i"


def widen_names(sentence: Sentence, pointer: Pointer) -> None:
    """Join to each name the words beside it that the model reads as part of it."""
    tokens = sentence.tokens
    for name in [token for token in tokens if token.is_name]:
        if name in tokens and len(run := widest(tokens, [name], pointer.slots, pointer)) > 1:
            start = tokens.index(run[0])
            tokens[start : start + len(run)] = [join_name(run)]


def widest(
    tokens: list[Token], core: list[Token], slots: Sequence[Slot], pointer: Pointer
) -> list[Token]:
    """The run round `core` that is clearly likelier to be one of these variables, or `core`."""
    options = [
        (pointer.weight(slot, run), run)
        for run in _runs_round(tokens, core, pointer.catalog)
        for slot in slots
        if _may_hold(slot, run)
        and pointer.weight(slot, run) > max(LIKELY, pointer.weight(slot, core) + _MARGIN)
        and not _hides_another(run, slot, pointer)
    ]
    return max(options, key=lambda option: option[0])[1] if options else core


def _runs_round(tokens: list[Token], core: list[Token], catalog: Catalog) -> Iterator[list[Token]]:
    start, end = tokens.index(core[0]), tokens.index(core[-1]) + 1
    for first in range(max(0, start - _MOST_ADDED), start + 1):
        for last in range(end, min(len(tokens), end + _MOST_ADDED) + 1):
            left, right = tokens[first:start], tokens[end:last]
            opens = not left or _may_open(left, catalog)
            closes = not right or _may_close(right[-1], core, catalog)
            if (left or right) and opens and closes and _may_join([*left, *right], catalog):
                yield tokens[first:last]


def _may_open(left: list[Token], catalog: Catalog) -> bool:
    first = left[0]
    titled = all(t.text[0].isupper() or t.word in english.FUNCTION_WORDS for t in left)
    is_order = english.roles(first.stem) & {"book", "buy", "add", "play"}
    is_plain = english.is_filler(first.word) and first.word != "the"
    only_leads = (
        first.word in english.INTERJECTIONS | english.LIGHT_VERBS | english.PREPOSITIONS
        or (len(left) == 1 and (is_plain or is_order))
        or leading(left, NAMING)
    )
    return first.text[0].isupper() and titled and not (only_leads or catalog.knows(first.stem))


def _may_close(token: Token, core: list[Token], catalog: Catalog) -> bool:
    if token.is_negation:
        return False
    if token.is_name or not token.text.islower():
        is_verb = "VERB" in english.parts_of_speech(token.word)
        return not (token.word in OPENING_VERBS if is_verb else catalog.names(token.stem))
    if token.word in ("off", "up", "down", "out", "me", "you"):
        return not core[0].is_name or (token.word == "you" and catalog.has_role("message"))
    idle = english.FUNCTION_WORDS | english.INTERJECTIONS | english.LOADED | english.LIGHT_VERBS
    kinds = english.parts_of_speech(token.word)
    is_known = token.stem in catalog.vocabulary if core[0].is_name else catalog.names(token.stem)
    is_noun = not kinds or ("NOUN" in kinds and token.word not in _ADVERBS)
    return (is_noun or token.word.endswith("ing")) and not (token.word in idle or is_known)


def _may_join(added: list[Token], catalog: Catalog) -> bool:
    for token in added:
        figure = token.mention and token.mention.kind == "number" and not token.mention.ordinal
        titled = token.is_negation and token.text[0].isupper()
        chosen = any(token.text in slot.variable.values for slot in catalog.slots)
        if token.used or chosen or not (token.is_word or token.is_name or figure or titled):
            return False
    borders = [words for words, roles in _BORDERS.items() if any(map(catalog.has_role, roles))]
    lower = [token for token in added if token.text.islower() or token.word == "i"]
    counts = containing(added, r"# [a-z]+") and any(token.mention for token in added)
    return not (containing(lower, "|".join([_NEVER_INSIDE, *borders])) or counts)


def _may_hold(slot: Slot, run: list[Token]) -> bool:
    """Whether the run can be one value. "Ada and Bob" is two people, and two rows of a list."""
    several = containing(run, "and") and (slot.in_list or slot.has_role("person"))
    relative = slot.has_role("person") and any(t.text.endswith(("'s", "’s")) for t in run[:-1])
    return not (several or relative or leading(run, "and") or trailing(run, "and"))


def _hides_another(run: list[Token], slot: Slot, pointer: Pointer) -> bool:
    """Whether a name inside the run is likely to be another variable's value."""
    return any(
        pointer.weight(other, [name]) > LIKELY and (other.required or pointer.is_given(other))
        for other in pointer.slots
        for name in run
        if other is not slot and name.is_name and sum(each.is_name for each in run) > 1
    )
