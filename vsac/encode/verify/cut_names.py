"""Names without quotes that may go on: "Hold *On*", "*Out of* Time", "Lost *in Space*"."""

from collections.abc import Iterator

from vsac.encode.embedded.clauses import Place
from vsac.encode.embedded.logic import Constraint, Doubt, Rulebook, constraints_in
from vsac.encode.embedded.tokens import Token, containing, spelled, trailing
from vsac.encode.english import ARTICLES, FUNCTION_WORDS, PREPOSITIONS, is_english
from vsac.runtime.python.dates import WEEKDAYS

_INSIDE = PREPOSITIONS | ARTICLES | {"and"}
_ENDINGS = FUNCTION_WORDS - _INSIDE | {*WEEKDAYS}


def cut_names(book: Rulebook) -> Iterator[Doubt]:
    placed = [(fact.slot, fact.place) for fact in constraints_in(book.facts) if fact.place]
    for slot, place in placed:
        tokens = place.clause.sentence.tokens
        taken = {token for other, each in placed if other is not slot for token in each.tokens}
        taken |= {token for token in tokens if token.used and token.is_word}
        for name in (token for token in tokens if token.is_name and token in place.tokens):
            for part, run in _neighbours(name, tokens):
                lead = tokens[: tokens.index(run[0])]
                # Two plain words may be one title, though each fits a variable of its own.
                is_title = bool(containing(run, "# (?:in|at|to|for)(?: an?| the)? #"))
                is_title &= part.kind in ("quoted", "number") and is_english(part.word)
                is_title &= not (trailing(lead, "from") and containing(run, "to"))
                is_spare = part not in taken or part.word in FUNCTION_WORDS or is_title
                is_item = containing(run, "and") * (part.is_name and not part.is_filler)
                is_day = run == [name, part] and part.word in WEEKDAYS  # "Ruby Tuesday".
                is_day &= not trailing(lead, "to|from|in")
                is_item = is_item or trailing(lead, "tap|press|click|hit")  # A button's name.
                if part.text.istitle() and (is_spare or is_day) and not is_item:
                    text = f"Is “{name.text}” the whole name, or is “{part.text}” part of it?"
                    offers = [str(Constraint.of(slot, spelled(each))) for each in (run, [name])]
                    yield Doubt(text, Place(place.clause, run), offers)


def _neighbours(name: Token, tokens: list[Token]) -> Iterator[tuple[Token, list[Token]]]:
    """The word past each end of a name that may go on there, and the name up to that word."""
    at, words = tokens.index(name), name.word.split()
    start = next((n for n in reversed(range(at)) if tokens[n].text not in _INSIDE), 0)
    # A sentence's first word has its capital anyway.
    if tokens[start].start > tokens[0].start and is_english(words[0]):
        yield tokens[start], tokens[start : at + 1]
    end = next((n for n in range(at + 1, len(tokens)) if tokens[n].text not in _INSIDE), None)
    if end and (is_english(words[-1]) or tokens[at + 1].word in _ENDINGS):
        has_verb = any(token.can_be("VERB", "AUX") for token in tokens[end + 1 : end + 2])
        if not (has_verb and tokens[end].word in ("i", "it", "there")):
            yield tokens[end], tokens[at : end + 1]
