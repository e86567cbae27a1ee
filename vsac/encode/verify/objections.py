"""Where the tagger is sure that a story says something else than our rules do."""

from collections.abc import Iterator

from vsac.encode.embedded import Reading
from vsac.encode.embedded.catalog import Deed
from vsac.encode.embedded.clauses import Place
from vsac.encode.embedded.logic import Constraint, Doubt
from vsac.encode.embedded.tagger import SURE, Claim
from vsac.encode.embedded.tokens import containing, spelled, trailing

# It objects below these log-odds: to a value that it reads another way, and to one that it misses.
_MISREAD, _MISSED = -7.5, -10.5
# And above these: to words for a variable that we leave open, and for any other.
_OPEN, _OTHER = 1.5, 5.5


def objections(reading: Reading) -> Iterator[Doubt]:
    tagger, catalog = reading.linker.tagger, reading.linker.catalog
    # Where it backs a draft, it has nothing more to say: the draft is held against our rules.
    if not (reading.deeds and reading.needs_tagger) or reading.linker.backed:
        return
    claims = list(tagger.claims(reading.book))
    for fact in reading.book.facts:
        own = [each for each in claims if each.source and each.source.place is fact.place]
        if own and isinstance(fact, Constraint) and (said := fact.place) and _is_plain(said):
            link, score = max(map(tagger.link, own)), max(map(tagger.score, own))
            # The rules are the surer of a bound that no "not" turned, and of a double negative.
            denies = any(each.is_negation for each in said.run)
            score = max(score, link) if fact.op[0] in "<>" and not denies else score
            is_double = denies and fact.value == "true"
            is_double &= fact.afterwards or bool(containing(said.run, r"off|disabl\w+"))
            if score < (_MISREAD if link > SURE else _MISSED) and not is_double:
                yield Doubt(f"What does “{spelled(said.run)}” say of {fact.slot}?", said)
    for whole in (Place(c, c.tokens) for c in reading.clauses if c in reading.orders):
        if _is_plain(whole) and tagger.link(tagger.action(reading.deeds[whole.clause])) < _MISREAD:
            text = f"Which action does “{spelled(whole.tokens)}” ask for?"
            yield Doubt(text, whole, [*catalog.schema.actions])
    for claim in tagger.unclaimed(claims, _OPEN):
        place, slot = place_of(claim, reading), [*tagger.topics, (None, "")][claim.topic][0]
        if isinstance(slot, Deed) or not (place and _is_plain(place)) or place.tokens[0].used:
            continue
        # The word after a value is likely its unit, and a word of the app's is nothing new.
        is_open = slot and slot not in reading.slots
        is_open = is_open and not trailing(place.clause.before(place.tokens[0]), "#")
        is_new = slot or not catalog.names(place.tokens[0].stem)
        if is_open or (is_new and tagger.score(claim) > _OTHER):
            about = f"anything of {slot}" if slot else "something that no variable shows"
            yield Doubt(f"Does “{spelled(place.clause.tokens)}” say {about}?", place)


def place_of(claim: Claim, reading: Reading) -> Place | None:
    start, end = reading.linker.tagger.peak(claim)
    tokens = ((c, t) for c in reading.clauses for t in c.tokens)
    return next((Place(c, [t]) for c, t in tokens if t.start < end and start < t.end), None)


def _is_plain(place: Place) -> bool:
    """Whether the words are in a script that it reads, and no answer or parameter is near."""
    is_latin = any(each.isascii() and each.isalnum() for each in spelled(place.run))
    return is_latin and not any(each.meaning or each.parameter for each in place.clause.tokens)
