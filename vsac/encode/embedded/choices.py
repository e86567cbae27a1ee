"""Values that a story gives by a plain word: an enum's member, or a boolean's name."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from itertools import pairwise

from vsac.encode.embedded import english
from vsac.encode.embedded.candidates import Candidate, Option
from vsac.encode.embedded.catalog import Catalog, Slot
from vsac.encode.embedded.clauses import Clause, Mood
from vsac.encode.embedded.logic import quoted
from vsac.encode.embedded.tokens import Token, containing, leading, trailing
from vsac.runtime.python.dates import WEEKDAYS

_SWITCH_VALUES = ({"on", "off"}, {"yes", "no"}, {"true", "false"}, {"enabled", "disabled"})
# Words of a boolean's name that say only that it is one.
GENERIC = english.content_stems(
    "enabled status state flag visibility mode option setting toggle whether add include use allow "
    "offer check access action button active selected show need require want"
)
_ON = r"(?:turn|switch|toggle)(?: it| \w+)? on|enabl(?:e|ing)|activate|allow"
_OFF = r"(?:turn|switch|toggle)(?: it)? off|disabl(?:e|ing)|deactivate|uncheck|skip|hide"
_FIGURES = {word: str(n) for n, word in enumerate(("one", "two", "three", "four", "five"), 1)}
_FIGURES |= {"1st": "first", "2nd": "second", "3rd": "third"}
# Plain words for the same grade of anything.
_GRADES = [
    english.word_set("regular standard normal ordinary"),
    english.word_set("luxury lux luxurious deluxe"),
    english.word_set("latest newest recent"),
    english.word_set("shared share sharing pool pooled carpool"),
]
_Found = Iterator[tuple[list[Token], Option, list[Token]]]


def is_switch(slot: Slot) -> bool:
    values = {value.lower() for value in slot.variable.values}
    return slot.type == "boolean" or (slot.type == "enum" and values in _SWITCH_VALUES)


def choice_candidates(clause: Clause, slots: Sequence[Slot], catalog: Catalog) -> list[Candidate]:
    """A candidate for each run of words that picks a value. A longer run hides a shorter one."""
    by_span: dict[tuple[Token, ...], Candidate] = {}
    for slot in slots:
        for tokens, option, cues in slot_choices(clause, slot, catalog):
            candidate = by_span.setdefault(tuple(tokens), Candidate(clause, tokens, {}, "choice"))
            if slot not in candidate.options or candidate.options[slot].score < option.score:
                candidate.options[slot] = option
                candidate.cues += cues
            elif (
                candidate.options[slot].score == option.score
                and option.literals != candidate.options[slot].literals
            ):
                candidate.options[slot].doubt = f"Which {slot} is “{candidate.text}”?"
    return [
        each
        for span, each in by_span.items()
        if not any(set(span) < set(other) for other in by_span)
    ]


def slot_choices(clause: Clause, slot: Slot, catalog: Catalog) -> _Found:
    """Each run of words that picks a value of this variable, with the words that negate it."""
    return _switch(clause, slot, catalog) if is_switch(slot) else _members(clause, slot, catalog)


def _bases(text: str) -> list[str]:
    words = english.name_words(text.replace("&", " and "))
    return [_FIGURES.get(word) or english.singular(word) for word in words]


def _find(tokens: list[Token], phrase: list[str]) -> Iterator[list[Token]]:
    """The runs of unused tokens that spell a phrase, whatever their case, number and spacing."""
    wanted = "".join(phrase)
    for start in range(len(tokens)):
        seen = ""
        for end in range(start, len(tokens)):
            seen += "".join(_bases(tokens[end].text))
            if tokens[end].used or not seen or not wanted.startswith(seen):
                break
            if seen == wanted:
                yield tokens[start : end + 1]
                break


def _members(clause: Clause, slot: Slot, catalog: Catalog) -> _Found:
    values = slot.variable.values
    for value in values:
        phrase = _bases(value)
        for run in _find(clause.tokens, phrase):
            plain = all(token.is_word and english.is_filler(token.word) for token in run)
            plain &= len(run) == 1 or not trailing(
                clause.tokens[: clause.tokens.index(run[0])], "an?"
            )
            capital = run[0].text[0].isupper() and run[0] is not clause.sentence.tokens[0]
            capital |= bool(leading(clause.tokens[clause.tokens.index(run[-1]) + 1 :], "is|please"))
            marked = capital or trailing(
                clause.tokens[: clause.tokens.index(run[0])],
                "from|out of|my|use|using|with|into|is",
            )
            score = -1.0 if plain and not marked else 0.8 if run[0].text.isdigit() else 2.0
            yield run, Option([quoted(value)], score + 0.5 * (len(phrase) > 1)), []
        # One word is enough where no other member has it: "my balance" for "app balance".
        others = {word for other in values if other != value for word in _bases(other)}
        words = {*phrase, *re.findall(r"\w+", value.lower())[:1]}
        for word in sorted(words - others) if len(phrase) > 1 else ():
            rest_is_plain = all(english.is_filler(other) for other in phrase if other != word)
            if not english.is_filler(word) and (
                not catalog.spread[english.stem(word)] if catalog.deeds else rest_is_plain
            ):
                yield from (
                    (r, Option([quoted(value)], 1.0), []) for r in _find(clause.tokens, [word])
                )
        for token in clause.tokens if len(phrase) == 1 else ():
            free = token.is_word and not token.used and [token.word] not in map(_bases, values)
            if free and _is_akin(token, value.lower(), catalog):
                yield [token], Option([quoted(value)], 1.0), []
    yield from _synonyms(clause, slot)
    yield from _none(clause, slot)


def _none(clause: Clause, slot: Slot) -> _Found:
    """The value None, in "no subtitles"."""
    run = containing([t for t in clause.tokens if not t.used], r"(?:no|without)(?: any| the)? \w+")
    for value in slot.variable.values if run and slot.answers_to(run[-1].stem) >= 1.5 else ():
        if value.lower() == "none":
            yield run, Option([quoted(value)], 2.0), []


def _is_akin(token: Token, value: str, catalog: Catalog) -> bool:
    """Whether a word is another form of a value: "vaccinated", "my saving account"."""
    if any({token.word, value} <= grade for grade in _GRADES) or f"{token.word}s" == value:
        return True
    if not english.is_english(token.word) and token.text.islower() and len(value) > 5:
        return bool(get_close_matches(token.word, [value], cutoff=0.85))
    same_root = english.root(token.stem) == english.root(english.stem(value))
    is_deed = any(token.stem in deed.named for deed in catalog.deeds)
    derived = value.endswith(("tion", "ment", "ery")) and not catalog.names(token.stem)
    return same_root and derived and not is_deed


def _synonyms(clause: Clause, slot: Slot) -> _Found:
    """Members given by a number in words, or by a day's full name."""
    values = slot.variable.values
    days = {
        day: value
        for day in WEEKDAYS
        for value in values
        if len(value) > 1 and day.startswith(value.lower())
    }
    spans = {
        "weekday": WEEKDAYS[:5],
        "weekend": WEEKDAYS[5:],
        "daily": WEEKDAYS,
        "everyday": WEEKDAYS,
    }
    for token in clause.tokens:
        numbers = token.mention.values("number") if token.mention else []
        if token.used:
            continue
        if numbers and str(numbers[0]) in values:
            yield [token], Option([quoted(str(numbers[0]))], 0.8), []
        word = re.sub("s$", "", token.word)
        meant = [word] if word in days else spans.get(word, ()) if slot.type == "set" else ()
        if meant and all(day in days for day in meant):
            every = trailing(clause.tokens[: clause.tokens.index(token)], "every|each")
            yield [token], Option([quoted(days[day]) for day in meant], 2.5), every
    span = containing(clause.tokens, "# (?:to|through|-|–) #")
    if (
        slot.type == "set"
        and len(days) == 7
        and span
        and {span[0].word, span[-1].word} <= set(days)
    ):
        first, last = WEEKDAYS.index(span[0].word), WEEKDAYS.index(span[-1].word)
        between = (WEEKDAYS * 2)[first : last + 1 + 7 * (last < first)]
        yield span, Option([quoted(days[day]) for day in between], 2.5), []
    if (
        slot.type == "set"
        and len(days) == 7
        and (run := containing(clause.tokens, "(?:every|each) (?:day|night)"))
    ):
        yield run, Option([quoted(value) for value in days.values()], 2.5), []


def _switch(clause: Clause, slot: Slot, catalog: Catalog) -> _Found:
    for spelling, value in slot.variable.words:
        for run in _find(clause.tokens, _bases(spelling)):
            if any(t.is_word and not english.is_filler(t.word) for t in run):
                yield _polarised(clause, run, slot, value, 2.0)
    if slot.has_role("available") and (
        run := containing(clause.tokens, "fully booked|sold out|booked up")
    ):
        yield _polarised(clause, run, slot, False, 2.0)
    name = (slot.name - GENERIC) or (slot.owner - GENERIC)
    weights = {each: 1 / catalog.spread[each] for each in name}
    # In "one seat", the noun is the number's unit.
    units = {
        unit
        for number, unit in pairwise(clause.tokens)
        if number.mention
        and number.mention.kind == "number"
        and "NOUN" in english.parts_of_speech(unit.word)
        and not unit.word.endswith("ing")
    }
    matched = {
        t: sense for t in clause.tokens if t not in units and (sense := _sense(t, name, catalog))
    }
    if len(name) > 1 and len(matched) == 1:  # "I travel to Rome" asks for no travel insurance.
        at = clause.tokens.index(next(iter(matched)))
        acts = trailing(clause.tokens[:at], "i|we|to") and leading(
            clause.tokens[at + 1 :], "(?:to|from|on) #"
        )
        matched = {} if acts else matched
    labels = [english.content_stems(token.text) & name for token in matched if token.is_value]
    covered = sum(weights[each] for each in {each for each, _ in matched.values()}.union(*labels))
    if not matched or covered < 0.5 * sum(weights.values()):
        own = {each for each in slot.feature if catalog.spread[each] == 1}
        for token in clause.tokens:
            if token.is_word and not token.used and token.stem in own:
                yield _polarised(clause, [token], slot, True, 1.5)
        return
    head = max(matched, key=lambda token: weights[matched[token][0]])
    share = covered / sum(weights.values())
    run, option, cues = _polarised(
        clause, [head], slot, matched[head][1], 2 * share + 0.3 * (len(matched) - 1)
    )
    yield run, option, cues


def _sense(token: Token, name: frozenset[str], catalog: Catalog) -> tuple[str, bool] | None:
    """Which word of a name a token stands for, and whether it says yes to it."""
    if token.used or not (token.is_word or token.is_value):
        return None
    if token.is_value:
        # A switch's label may be quoted: enable "Private Account".
        label = english.content_stems(token.text)
        return (min(label & name), True) if label & name and label - GENERIC <= name else None
    if token.stem in name:
        return token.stem, True
    if (positive := re.sub("^(?:un|non-?|in|dis)", "", token.word)) != token.word and english.stem(
        positive
    ) in name:
        return english.stem(positive), False
    for each in (
        sorted(name) if not catalog.names(token.stem) and catalog.spread[token.stem] < 2 else ()
    ):
        if english.root(each) == english.root(token.stem) and not english.is_filler(token.word):
            return each, True
    if (plain := english.stem(token.word.replace("-", ""))) in name:
        return plain, True
    for word, opposites in english.OPPOSITES.items():
        if english.stem(word) in name and token.word in opposites:
            return english.stem(word), False
    if (
        not english.is_filler(token.word)
        and not catalog.names(token.stem)
        and not any(token.stem in d.described for d in catalog.deeds)
    ):
        for each in sorted(name):
            if english.roles(each) & english.roles(token.stem) & {
                "available",
                "protection",
                "baggage",
                "caption",
                "share",
            } or (token.word.startswith("succe") and "success" in english.roles(each)):
                return each, True
    return None


def _polarised(
    clause: Clause, run: list[Token], slot: Slot, value: bool, score: float
) -> tuple[list[Token], Option, list[Token]]:
    """Apply "not", "without" and "turn off" to a switch."""
    tokens = clause.tokens
    before, after = tokens[: tokens.index(run[0])], tokens[tokens.index(run[-1]) + 1 :]
    reach = trailing(before, r"(?:(?!with )[^\s#]+ ){0,4}(?!with$)[^\s#]+")
    negations = [token for token in reach if token.is_negation and not token.used]
    negations += leading(after, r"(?:is |are )?not(?: needed| necessary| required| wanted)?$")
    off = (
        containing(before, _OFF)
        or trailing(before, "non")
        or containing(after, r"(?:off|disabled|false|no|unchecked)$")
    )
    on = containing(before, _ON) or containing(after, r"(?:on|enabled|true|yes|checked)$")
    value ^= (sum(token.is_negation for token in negations) + bool(off)) % 2 == 1
    literal = str(value).lower()
    if slot.type == "enum":
        yes = ("on", "yes", "true", "enabled")
        literal = quoted(next(v for v in slot.variable.values if (v.lower() in yes) == value))
    verb = containing(before, "turn|switch|toggle") if on or off else []
    # "I have my own", "I don't mind it". Where a choice must be made, the latter is a yes.
    unclear = containing(reach, "already|own|care" + "|mind" * (not slot.required))
    doubt = (
        f"Should {slot} be on or off?"
        if unclear and not clause.is_step and clause.mood is Mood.DO
        else None
    )
    return run, Option([literal], score, doubt), [*negations, *(off or on), *verb]
