"""Where the tagger is sure that a story says something else than our rules do."""

from collections.abc import Iterator

from vsac.encode import english
from vsac.encode.embedded import Reading
from vsac.encode.embedded.catalog import Deed
from vsac.encode.embedded.clauses import Mood, Place
from vsac.encode.embedded.logic import FIRED, Constraint, Doubt
from vsac.encode.embedded.tagger import Claim, Tagger
from vsac.encode.embedded.tokens import containing, spelled

# In log-odds. It objects below these: to a value or an action, and to any part of a name.
_MISSED, _NO_NAME = -10.0, -3.5
# And above these, for a new word and for one of the app's or a filler: to words for a variable
# that we leave open, and for any other.
_OPEN, _FILLED = (-3.0, 0.5), (-0.5, 5.5)
# How much likelier another comparison must be.
_TURNED = 6.0


def objections(reading: Reading) -> Iterator[Doubt]:
    tagger, catalog = reading.linker.tagger, reading.linker.catalog
    # Where it backs a draft, it has nothing more to say: the draft is held against our rules.
    if not (reading.deeds and reading.needs_tagger) or reading.linker.backed:
        return
    claims = list(tagger.claims(reading.book))
    for fact in (each for each in reading.book.facts if isinstance(each, Constraint)):
        own = [each for each in claims if each.source and each.source.place is fact.place]
        if own and (said := fact.place) and _is_plain(said) and _misreads(fact, said, own, tagger):
            yield Doubt(f"What does “{spelled(said.run)}” say of {fact.slot}?", said)
    for whole in (Place(c, c.tokens) for c in reading.clauses if c in reading.orders):
        if _is_plain(whole) and tagger.link(tagger.action(reading.deeds[whole.clause])) < _MISSED:
            text = f"Which action does “{spelled(whole.tokens)}” ask for?"
            yield Doubt(text, whole, [*catalog.schema.actions])
    for claim in tagger.unclaimed(claims, min(_OPEN)):
        place, slot = place_of(claim, reading), [*tagger.topics, (None, "")][claim.topic][0]
        if isinstance(slot, Deed) or not (place and _is_plain(place)) or place.tokens[0].used:
            continue
        [token], is_filled = place.tokens, slot in reading.slots
        is_small = token.word in english.ARTICLES or english.is_typo(token.word)
        is_known = catalog.knows(token.stem) and not (token.text.istitle() and is_filled)
        is_known |= not slot and token.stem in catalog.vocabulary
        is_old = is_small or is_known or (token.is_filler and not is_filled)
        is_filled |= slot in catalog.texts and token.is_filler  # A filler alone is no name.
        if tagger.score(claim) > (_FILLED if is_filled or not slot else _OPEN)[is_old]:
            about = f"anything of {slot}" if slot else "something that no variable shows"
            yield Doubt(f"Does “{spelled(place.clause.tokens)}” say {about}?", place)


def _misreads(fact: Constraint, said: Place, own: list[Claim], tagger: Tagger) -> bool:
    link, exact = (max(tagger.link(each, exactly) for each in own) for exactly in (False, True))
    # The rules are the surer of a bound that no "not" turned, a double negative and a tested flag.
    is_sure = fact.op[0] in "<>" or FIRED in fact.value
    if any(each.is_negation for each in said.run):
        is_off = containing(said.run, r"off|disabl\w+")
        is_sure = fact.value == "true" and bool(fact.afterwards or is_off)
    is_sure |= fact.slot.type == "boolean" and said.clause.mood is Mood.IF
    is_name = said.tokens[0].is_name and fact.op == "=" and "," not in fact.value
    is_cut = is_name and max(map(tagger.score, own)) < _NO_NAME < link
    return link < _MISSED or is_cut or (exact < min(-2, link - _TURNED) and not is_sure)


def place_of(claim: Claim, reading: Reading) -> Place | None:
    start, end = reading.linker.tagger.peak(claim)
    tokens = ((c, t) for c in reading.clauses for t in c.tokens)
    return next((Place(c, [t]) for c, t in tokens if t.start < end and start < t.end), None)


def _is_plain(place: Place) -> bool:
    """Whether the words are in a script that it reads, and no answer or parameter is near."""
    is_latin = any(each.isascii() and each.isalnum() for each in spelled(place.run))
    return is_latin and not any(each.meaning or each.parameter for each in place.clause.tokens)
