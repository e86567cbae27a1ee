"""Names without quotes that may go on: "Hold *On*", "*Out of* Time", "Lost *in Space*"."""

from collections.abc import Iterator

from vsac.encode.embedded.clauses import Place
from vsac.encode.embedded.english import FUNCTION_WORDS, is_english
from vsac.encode.embedded.logic import Constraint, Doubt, Rulebook, constraints_in
from vsac.encode.embedded.tokens import Token, containing, leading, spelled, trailing
from vsac.runtime.python.dates import WEEKDAYS

_INSIDE = "(?:of|in|for|and|the|an?)"


def cut_names(book: Rulebook) -> Iterator[Doubt]:
    placed = [(fact.slot, fact.place) for fact in constraints_in(book.facts) if fact.place]
    for slot, place in placed:
        tokens = place.clause.sentence.tokens
        taken = {token for other, each in placed if other is not slot for token in each.tokens}
        for name in (token for token in tokens if token.is_name and token in place.tokens):
            for part, run in _neighbours(name, tokens):
                is_title = containing(run, "# in(?: an?| the)? #") and is_english(part.word)
                is_spare = part not in taken or part.word in FUNCTION_WORDS or is_title
                is_item = part.is_name and containing(run, "and") and not part.is_filler
                is_day = run == [name, part] and part.word in WEEKDAYS  # "Ruby Tuesday".
                is_day &= not trailing(tokens[: tokens.index(name)], "to|from|in")
                if part.text.istitle() and (is_spare or is_day) and not is_item:
                    text = f"Is “{name.text}” the whole name, or is “{part.text}” part of it?"
                    offers = [str(Constraint.of(slot, spelled(each))) for each in (run, [name])]
                    yield Doubt(text, Place(place.clause, run), offers)


def _neighbours(name: Token, tokens: list[Token]) -> Iterator[tuple[Token, list[Token]]]:
    """The word past each end of a name that is plain English, and the name up to that word."""
    at, words = tokens.index(name), name.word.split()
    if is_english(words[0]) and (before := trailing(tokens[1:at], rf"\S+(?: {_INSIDE})*")):
        yield before[0], [*before, name]
    after = leading(tokens[at + 1 :], rf"(?:{_INSIDE} )*\S+")
    if after and (is_english(words[-1]) or after[0].word in WEEKDAYS):
        has_verb = any(t.can_be("VERB", "AUX") for t in tokens[at + 1 + len(after) :][:1])
        if not (has_verb and trailing(after, "i|it|there")):
            yield after[-1], [name, *after]
