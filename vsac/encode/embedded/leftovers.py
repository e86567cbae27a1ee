"""Questions about the words that carry meaning and that no rule accounts for."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from itertools import groupby

from vsac.encode.embedded import english
from vsac.encode.embedded.catalog import Catalog, Deed, Slot
from vsac.encode.embedded.clauses import Clause, Mood
from vsac.encode.embedded.scoring import likeness
from vsac.encode.embedded.tokens import Sentence, Token, containing, leading, spelled, trailing, use
from vsac.encode.embeddings import embed

_SPEAKER = (
    r"(?:(?:yes|oh|well|while|so) (?:, )?)?(?:i|we|my|our|he|she|they|(?:some"
    r"|one) (?:of my )?(?:people|\w+s))"
)
_ASKING = (
    "want|wanted|need|like|please|should|must|can|could|would|prefer|hate|wish|require|looking|"
    "you|see|receive|get|expect|to be|have to"
)
# The cosine above which a word may be about a variable. It is low, since it only adds questions.
_NEAR = 0.4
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


def explained_stems(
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
        if slot.type == "number" and slot.has_role("date"):
            stems |= english.group("date")
        if slot.predicate.name in catalog.outcome_predicates:
            stems |= english.group("success") | english.group("outcome")
    if not any(slot.has_role("available") for slot in catalog.slots):
        stems |= english.content_stems("available availability")  # No app books what is not.
    return stems | english.close_synonyms(stems)


def leftover_questions(
    clauses: Sequence[Clause], explained: frozenset[str], open_slots: Sequence[Slot]
) -> list[str]:
    """`open_slots` are the variables that no rule constrains."""
    questions = []
    for clause in clauses:
        lost = {token for token in clause.tokens if _is_lost(token, clause, explained)}
        if (
            any(slot.type == "time" for slot in open_slots)
            and english.stem("evening") not in explained
        ):
            lost |= set(filter(_is_time_of_day, clause.tokens))
        runs = [list(run) for is_lost, run in groupby(clause.tokens, lost.__contains__) if is_lost]
        for run in runs:
            if not _is_small_talk(clause) or _may_bear_on(run, open_slots):
                text = spelled(run).strip('"“”')
                questions.append(
                    f"No rule accounts for “{text}” in “{clause.sentence.text}” "
                    f"What should be checked? If nothing, add: Ignore “{text}”."
                )
    return questions


def _is_small_talk(clause: Clause) -> bool:
    """Whether a clause only tells of the speaker: "My sister has been raving about it"."""
    opening = clause.tokens if leading(clause.tokens, _SPEAKER) else clause.sentence.tokens
    so_far = [
        t for t in clause.sentence.tokens if opening[0].start <= t.start <= clause.tokens[-1].start
    ]
    telling = clause.mood is Mood.DO and not clause.is_step and leading(opening, _SPEAKER)
    return bool(telling) and not containing(so_far, _ASKING)


def _may_bear_on(words: list[Token], open_slots: Sequence[Slot]) -> bool:
    """Whether small talk may hold a value for a variable that no rule constrains."""
    if any(not token.is_word or token.word in english.LOADED for token in words):
        return True
    if not open_slots:
        return False
    if any(slot.has_role("people") for slot in open_slots) and likeness(spelled(words))[1] > _NEAR:
        return True
    variables = [slot.variable for slot in open_slots]
    topics = [" ".join(english.name_words(variable.name)) for variable in variables]
    topics += [value for variable in variables for value in variable.values]
    return bool((embed([token.word for token in words]) @ embed(topics).T).max() > _NEAR)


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
    return not (parts <= explained or _is_typo(token.word, explained))


def _is_typo(word: str, explained: frozenset[str]) -> bool:
    if english.is_english(word) or len(word) < 5:
        return False
    known = [*english.FILLER, *explained]
    return any(
        get_close_matches(form, known, 1, 0.85)
        for form in (word, english.stem(word), english.stem(word[:-1]))
    )
