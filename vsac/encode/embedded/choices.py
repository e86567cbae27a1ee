"""Values that a story gives by a plain word: an enum's member, or a boolean's name."""

import re
from collections.abc import Sequence
from itertools import takewhile

from vsac.encode import english
from vsac.encode.embedded.candidates import Candidate, Option, Values
from vsac.encode.embedded.catalog import Catalog, Slot
from vsac.encode.embedded.clauses import Clause
from vsac.encode.embedded.logic import quoted
from vsac.encode.embedded.switches import Found, bases, find, is_switch, switch_choices
from vsac.encode.embedded.tokens import Token, containing, leading, trailing
from vsac.runtime.python.dates import WEEKDAYS

# Plain words for the same grade of anything.
_GRADES = [
    english.word_set("regular standard normal ordinary"),
    english.word_set("luxury lux luxurious deluxe"),
    english.word_set("yearly annual annually"),
    english.word_set("once one-time one-off"),
    frozenset({"daily", "every day"}),
    english.word_set("latest newest recent"),
    english.word_set("shared share sharing pool pooled carpool"),
]
_MORE_THAN_A_PAIR = (
    rf"(?:{english.PAIR}) (?:(?:,|and|with|plus) (?:my|our|the)|(?:and|with|plus) #)"
    rf"|(?:(?:my|our|the) \w+|for #) , (?:{english.PAIR})"
)
_OTHERS = r"we|us|our|each|both|apiece|per|everyone|(?:for|with) (?:my|his|her) \w+"


def choice_candidates(clause: Clause, slots: Sequence[Slot], catalog: Catalog) -> list[Candidate]:
    """A candidate for each run of words that picks a value. A longer run hides a shorter one."""
    by_span: dict[tuple[Token, ...], Candidate] = {}
    for slot in slots:
        for tokens, option, cues in slot_choices(clause, slot, catalog):
            candidate = by_span.setdefault(tuple(tokens), Candidate(clause, tokens, {}, "choice"))
            if slot not in candidate.options or candidate.options[slot].score < option.score:
                candidate.options[slot] = option
                candidate.cues += cues
            elif (own := candidate.options[slot]).score == option.score and own != option:
                own.doubt = f"Which {slot} is “{candidate.text}”?"
    return [c for span, c in by_span.items() if not any({*span} < {*other} for other in by_span)]


def slot_choices(clause: Clause, slot: Slot, catalog: Catalog) -> Found:
    """Each run of words that picks a value of this variable, with the words that negate it."""
    return (switch_choices if is_switch(slot) else _members)(clause, slot, catalog)


def _members(clause: Clause, slot: Slot, catalog: Catalog) -> Found:
    values = slot.variable.values
    for value in values:
        phrase = bases(value)
        for run in find(clause.tokens, phrase):
            before, after = clause.before(run[0]), clause.after(run[-1])
            plain = all(token.is_word and token.is_filler for token in run)
            plain &= len(run) == 1 or not trailing(before, "an?")
            capital = run[0].text[0].isupper() and run[0] is not clause.sentence.tokens[0]
            capital |= run == [token for token in clause.tokens if token.word != "only"]
            capital |= bool(leading(after, "or|is|please") or trailing(before, "or"))
            # In "the wallet balance", the word only says whose balance it is.
            owned = (s for s in catalog.slots if s.owner == {run[-1].stem} and s is not slot)
            is_owner = any(s.name == {token.stem} for s in owned for token in after[:1])
            pair = {token.stem for token in (run[-1], *after[:1])}  # So it is in "delivery fee".
            is_owner |= len(pair) == 2 and any(s.name == pair for s in catalog.slots)
            # In "paid from Savings", it is the action's verb.
            is_verb = run[0].stem in catalog.verbs and english.is_past(run[0].word)
            if is_owner or (is_verb and leading(after, "from|with|by|to|using")):
                continue
            marked = capital or trailing(before, "from|out of|my|use|using|with|into|via|is|be|not")
            score = -4.0 if plain and not marked else 0.8 if run[0].text.isdigit() else 2.0
            yield run, Option([quoted(value)], score + 0.5 * (len(phrase) > 1)), []
        # One word is enough where no other member has it: "my balance" for "app balance".
        others = {word for other in values if other != value for word in bases(other)}
        words = {*phrase, *re.findall(r"\w+", value.lower())[:1]}
        for word in sorted(words - others) if len(phrase) > 1 else ():
            rest_is_plain = all(english.is_filler(other) for other in phrase if other != word)
            is_own = not catalog.spread[english.stem(word)] if catalog.deeds else rest_is_plain
            is_own &= word not in english.LOADED | {"date", "time"}
            if is_own and not english.is_filler(word):
                for run in find(clause.tokens, [word]):
                    yield run, Option([quoted(value)], 1.0), []
        for token in clause.tokens if " " not in value or value.lower() == "every day" else ():
            free = token.is_word and not token.used and [token.word] not in map(bases, values)
            free = free and not trailing(clause.before(token), "#")  # "A 6 month term".
            every = trailing(clause.before(token), "every|each") * value.endswith("ly")
            head, _, tail = token.word.replace("day", "daily" if every else "day").partition("-")
            is_part = head == value.lower() and (every or english.stem(tail) in slot.stems)
            if free and (is_part or _is_akin(token, value.lower(), catalog)):  # "High-priority".
                yield [token], Option([quoted(value)], 1.0), every
    yield from _synonyms(clause, slot)
    run = containing(clause.unused, r"(?:no|without)(?: any| the)? \w+")
    for value in values if run and slot.answers_to(run[-1].stem) >= 1.5 else ():
        if value.lower() == "none":  # "No subtitles".
            yield run, Option([quoted(value)], 2.0), []


def _is_akin(token: Token, value: str, catalog: Catalog) -> bool:
    """Whether a word is another form of a value: "vaccinated", "my saving account"."""
    is_graded = any({token.word, value} <= grade for grade in _GRADES)
    if is_graded or value in (f"{token.word}s", f"{token.word}ly"):
        return True
    if english.is_past(token.word) and english.lemma(token.word) == english.lemma(value):
        return token.stem not in catalog.actions_words  # "Emailed", "shipped".
    same_root = english.root(token.stem) == english.root(english.stem(value))
    derived = value.endswith(("tion", "ment", "ery", "ity", "ing"))
    return same_root and derived and not (catalog.spread[token.stem] or token.stem in catalog.app)


def _synonyms(clause: Clause, slot: Slot) -> Found:
    """Members given by a number in words, or by a day's full name."""
    values = slot.variable.values
    days = {d: v for d in WEEKDAYS for v in values if len(v) > 1 and d.startswith(v.lower())}
    spans = {"weekday": WEEKDAYS[:5], "weekend": WEEKDAYS[5:]}
    spans |= dict.fromkeys(("daily", "everyday"), WEEKDAYS)
    for token in clause.unused:
        numbers = token.mention.values("number") if token.mention else []
        if numbers and str(numbers[0]) in values:
            yield [token], Option([quoted(str(numbers[0]))], 0.8), []
        word = re.sub("s$", "", token.word)
        meant = [word] if word in days else spans.get(word, ()) if slot.type == "set" else ()
        if meant and all(day in days for day in meant):
            every = trailing(clause.before(token), "every|each")
            yield [token], Option([quoted(days[day]) for day in meant], 2.5), every
    span = clause.says("# (?:to|through|-|–) #")
    is_week = slot.type == "set" and len(days) == 7
    if is_week and span and {span[0].word, span[-1].word} <= set(days):
        first, last = WEEKDAYS.index(span[0].word), WEEKDAYS.index(span[-1].word)
        between = (WEEKDAYS * 2)[first : last + 1 + 7 * (last < first)]
        yield span, Option([quoted(days[day]) for day in between], 2.5), []
    if is_week and (run := clause.says("(?:every|each) (?:day|night)")):
        yield run, Option([quoted(value) for value in days.values()], 2.5), []


def partly_named(clauses: Sequence[Clause], taken: Values, slot: Slot, catalog: Catalog) -> Values:
    """A required enum's value by any form of a word that only it has: "pressed", "my wallet"."""
    claimed = {token for candidate in taken for token in candidate.tokens}
    values = {value: english.content_stems(value) for value in slot.variable.values}
    found: dict[str, Candidate] = {}
    for clause in clauses if slot.required else ():
        for index, token in enumerate(clause.tokens):
            owners = [value for value, stems in values.items() if token.stem in stems]
            # The app's own words are in every story, and choose nothing.
            is_own = token.stem in slot.owner | catalog.app or catalog.spread[token.stem] > 0
            is_chosen = not is_own or trailing(clause.tokens[:index], "my|from|via")
            plain = token.is_word and token not in claimed and not token.is_filler
            if plain and is_chosen and len(owners) == 1:
                option = Option([quoted(owners[0])], 1.0)
                found[owners[0]] = Candidate(clause, [token], {slot: option}, "choice")
    return list(found.values()) if len(found) == 1 else []


def implied_counts(clause: Clause, story: list[Token], slots: list[Slot]) -> list[Candidate]:
    """`slots` are the numbers that no figure of the story fills."""
    tokens = clause.tokens
    found = []
    companions = sum(english.singular(token.word) in english.COMPANIONS for token in story)
    if run := containing(tokens, english.PAIR):
        options = {slot: Option(["2"], 1.0) for slot in slots if slot.has_role("people")}
        if companions == 1 and not containing(story, _MORE_THAN_A_PAIR):
            found.append(Candidate(clause, run, options, "implied"))
    for index, token in enumerate(tokens):
        opening = trailing(tokens[:index], r"an?(?: single)?(?: [\w-]+)?")
        # "A cord of birch", where the variable is `cords`.
        one = leading(tokens[index - 1 :], r"(?:single|an?)(?= \w+ of)|single") * bool(index)
        units = [s for s in slots if s.variable.name == f"{token.word}s" and s.name != s.owner]
        found += (Candidate(clause, one, {s: Option(["1"], 0.2)}, "implied") for s in units if one)
        single = containing(opening, "single")
        shared = (companions or containing(story, _OTHERS)) and not single
        is_head = all(t.is_filler or not t.is_word for t in tokens[index + 1 :][:1])
        if opening and is_head and not shared:
            counted = [slot for slot in slots if _counts(slot, token) and (slot.required or single)]
            options = {slot: Option(["1"], 0.2) for slot in counted}
            found.append(Candidate(clause, [*opening[:1], *single], options, "implied"))
    return [candidate for candidate in found if candidate.options]


def zero_candidates(clause: Clause, slots: Sequence[Slot]) -> list[Candidate]:
    """Read "no fee", "free delivery" and "delivery is free" as 0."""
    none = r"(?:no|nobody|none in|without(?: an?| any)?|free)(?: (?!than)[a-z-]+){1,3}"
    free = containing(clause.unused, r"(?:\w+ ){1,2}(?:is|are|be) free(?= of charge$|$)")
    said = containing(clause.unused, none) or free[::-1]
    stops = english.PREPOSITIONS - {"to" * bool(leading(said, "free to"))} | english.LOADED
    words = list(takewhile(lambda token: token.word not in stops, said[1:]))
    stems = {token.stem for token in words}
    others = [s for s in slots if s.type != "number" and s.name & stems and said[0].word != "free"]
    named = [s for s in slots if s.type == "number" and s.name & stems and not others]
    named = [s for s in named if said[0].word != "free" or s.has_role("money")]
    bare = r"\w+-free|(?:(?<=^it )|(?<=^that ))free$|for free"
    said = said or containing(clause.unused, bare)[-1:]
    if said and not named and said[0].word.endswith("free"):
        stems = {english.stem(said[0].word.removesuffix("-free"))}
        sums = [slot for slot in slots if slot.variable.currency and slot.is_form]
        is_price = said[0].word == "free" and len(sums) == 1 and (bool(free) or not words)
        named = [s for s in slots if s.type == "number" and stems <= s.stems] or sums * is_price
    options = {slot: Option(["0"], 1 + (slot.name <= stems)) for slot in named}
    cues = [t for t in words if any(t.stem in slot.stems for slot in options)]
    return [Candidate(clause, said[:1], options, "implied", cues=cues)] if options else []


def _counts(slot: Slot, noun: Token) -> bool:
    if noun.word in ("ticket", "seat"):
        return slot.has_role("people") and not slot.has_role("money")
    is_one = noun.is_word and english.singular(noun.word) == noun.word
    return is_one and noun.stem in slot.name - slot.owner and slot.has_role("quantity")
