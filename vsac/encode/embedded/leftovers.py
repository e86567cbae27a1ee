"""Questions about the words that carry meaning and that no rule accounts for."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import groupby, takewhile
from string import ascii_lowercase

from vsac.encode.embedded import english
from vsac.encode.embedded.catalog import Catalog, Deed, Slot
from vsac.encode.embedded.clauses import Clause, Mood
from vsac.encode.embedded.tokens import Sentence, Token, containing, leading, spelled, trailing, use
from vsac.encode.embedded.unused_words import Bearing

_RETRACTING = "changed (?:my|our) minds?|too (?:much|many|late|early)|already (?:paid|sent|did)"
_TIMES_OF_DAY = english.MORNING | english.EVENING | {"lunch"}


def take_dismissals(sentences: list[Sentence]) -> list[Sentence]:
    """Honour the answers `Ignore "window".` and `"Coach" means economy.`, and give what is left."""
    kept: list[Sentence] = []
    for sentence in sentences:
        verb = leading(sentence.tokens, "(?:please )?ignore")
        phrase = english.name_words(spelled(sentence.tokens[len(verb) :])) if verb else []
        if means := leading(sentence.tokens, r"(?:\S+ ){1,3}means"):
            phrase = english.name_words(spelled(means[:-1]))
        runs = [run for other in kept for run in _runs(other.tokens, phrase)]
        use(token for run in runs for token in run)
        if runs and means:
            sentence.tokens = sentence.tokens[len(means) :]
        kept += [] if runs and not means else [sentence]
    return kept


def _runs(tokens: list[Token], phrase: list[str]) -> Iterable[list[Token]]:
    spans = ((i, j) for i in range(len(tokens)) for j in range(i + 1, i + len(phrase) + 1))
    return [tokens[i:j] for i, j in spans if english.name_words(spelled(tokens[i:j])) == phrase]


def _explained_stems(
    slots: Iterable[Slot], deeds: Iterable[Deed], catalog: Catalog
) -> frozenset[str]:
    """The words that talk about what the rules already hold."""
    stems = catalog.app.union(*(deed.named | deed.described | deed.verbs for deed in deeds))
    for slot in slots:
        stems |= slot.name | slot.description | slot.owner | slot.context
        stems |= english.content_stems(
            {"date": "date day", "time": " ".join(["time", *_TIMES_OF_DAY])}.get(slot.type, "")
        )
        stems |= {
            english.stem(role)
            for role in ("origin", "destination", "money", "people")
            if slot.has_role(role)
        }
        if slot.type in ("date", "time"):
            stems |= frozenset().union(
                *(english.group(end) for end in ("origin", "destination") if slot.has_role(end))
            )
        if slot.type == "text" and slot.name & english.content_stems("recipient receiver"):
            stems |= english.content_stems("send deliver")
        if slot.type == "number" and slot.has_role("date"):
            stems |= english.group("date")
        if slot.predicate.name in catalog.outcome_predicates:
            stems |= english.group("success") | english.group("outcome")
    if not catalog.sees_availability:
        stems |= english.content_stems("available availability")  # No app books what is not.
    return stems | english.close_synonyms(stems)


def leftover_questions(
    clauses: Sequence[Clause], pinned: Collection[Slot], deeds: Sequence[Deed], catalog: Catalog
) -> list[str]:
    """`pinned` are the variables that some rule constrains."""
    explained = _explained_stems(pinned, deeds, catalog)
    free = [slot for slot in catalog.slots if slot not in pinned]
    bearing = Bearing(_subject(pinned, deeds, catalog), list(pinned), free, _preamble(clauses))
    needs_time = any(s.type == "time" for s in free) and english.stem("evening") not in explained
    questions = [*_second_thoughts(clauses)]
    for clause in clauses:
        lost = {
            token
            for token in clause.tokens
            if (needs_time and _is_time_of_day(token))
            or (_is_lost(token, clause, explained) and bearing.matters(token, clause))
        }
        lost.update(t for t in containing(clause.tokens, _RETRACTING) if not t.used)
        for run in (
            list(run) for is_lost, run in groupby(clause.tokens, lost.__contains__) if is_lost
        ):
            text = spelled(run).strip('"“”')
            questions.append(
                f"No rule accounts for “{text}” in “{clause.sentence.text}” "
                f"What should be checked? If nothing, add: Ignore “{text}”."
            )
    return questions


def _second_thoughts(clauses: Sequence[Clause]) -> Iterator[str]:
    """A later sentence that opens with "Actually" and gives no value may take the request back."""
    for sentence in dict.fromkeys(c.sentence for c in clauses[len(_preamble(clauses)) :]):
        opening = leading(sentence.tokens, "(?:oh , |oh )?actually")
        rest = [t for t in sentence.tokens[len(opening) :] if t.is_word or t.is_value]
        gives = any(t.is_value or (t.used and not english.is_filler(t.word)) for t in rest)
        if opening and rest and not gives:
            yield f"Does “{sentence.text}” take the request back? If not, leave it out."


def _preamble(clauses: Sequence[Clause]) -> list[Clause]:
    return list(takewhile(lambda c: not any(t.is_value for t in c.sentence.tokens), clauses))


def _subject(pinned: Collection[Slot], deeds: Sequence[Deed], catalog: Catalog) -> list[str]:
    """The nouns for what the app deals in."""
    texts = [catalog.schema.app, *(slot.predicate.name for slot in pinned)]
    texts += [f"{deed.name} {deed.action.description}" for deed in deeds]
    words = {word for text in texts for word in english.name_words(text)}
    verbs = {verb for deed in deeds for verb in deed.verbs}
    return sorted(w for w in words if not english.is_filler(w) and english.stem(w) not in verbs)


def _is_time_of_day(token: Token) -> bool:
    """Whether it is "tonight" or "dinner", which say when without giving a time."""
    vague = token.is_word or bool(token.mention and token.mention.kind == "date")
    return vague and token.word.split()[-1] in _TIMES_OF_DAY


def _is_lost(token: Token, clause: Clause, explained: frozenset[str]) -> bool:
    if token.used:
        return False
    if clause.mood is Mood.ASIDE:
        return bool(token.mention) and not token.is_negation
    if token.is_name:
        return not english.content_stems(token.text) <= explained
    if not token.is_word:
        return token.is_value or token.is_negation or token.text in "<>≤≥≠%"
    if token.word in english.LOADED:
        return True
    as_noun = trailing(clause.tokens[: clause.tokens.index(token)], "the|an?|my|our|with|without")
    if english.is_filler(token.word) and not (
        as_noun
        and english.lemma(token.word) in english.PLAIN_VERBS
        and token.word not in english.FILLER - english.PLAIN_VERBS
    ):
        return False
    parts = english.content_stems(token.word) if "-" in token.text else {token.stem}
    akin = english.root(token.stem) in map(english.root, explained)
    halves = (
        {english.stem(token.word[:n]), english.stem(token.word[n:])}
        for n in range(4, len(token.word) - 3)
    )
    akin |= any(pair <= explained for pair in halves)  # "Roundtrip".
    return not (parts <= explained or akin or _is_typo(token.word, explained))


def _is_typo(word: str, explained: frozenset[str]) -> bool:
    swapped = {word[:n] + word[n + 1] + word[n] + word[n + 2 :] for n in range(1, len(word) - 1)}
    if swapped & english.FUNCTION_WORDS and not english.parts_of_speech(word) - {"ADV"}:
        return True
    if english.is_english(word) or len(word) < 5:
        return False
    mended = {english.stem(each) for each in _one_edit_from(word) if english.is_english(each)}
    return bool(mended & (explained | frozenset(map(english.stem, english.FILLER))))


def _one_edit_from(word: str) -> Iterable[str]:
    for cut in range(len(word) + 1):
        head, tail = word[:cut], word[cut:]
        yield from (head + tail[1:], head + tail[1:2] + tail[:1] + tail[2:])
        yield from (head + letter + rest for letter in ascii_lowercase for rest in (tail, tail[1:]))
