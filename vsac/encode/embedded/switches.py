"""A boolean, or an enum of on and off, that a story sets by naming it: "no insurance"."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise, takewhile

from vsac.encode import english
from vsac.encode.embedded.candidates import Option
from vsac.encode.embedded.catalog import Catalog, Slot
from vsac.encode.embedded.clauses import Clause, Mood
from vsac.encode.embedded.logic import quoted
from vsac.encode.embedded.tokens import Token, containing, leading, trailing

_SWITCH_VALUES = ({"on", "off"}, {"yes", "no"}, {"true", "false"}, {"enabled", "disabled"})
# Words of a boolean's name that say only that it is one.
GENERIC = english.content_stems(
    "enabled status state flag visibility mode option setting toggle whether add include use allow "
    "offer check access action button active selected show need require want"
)
_FLAG_ROLES = {"available", "protection", "baggage", "caption", "share", "car"}
_VERDICTS = english.group("success") | english.group("failure") | {"pass"}
_ON = r"(?:turn|switch|toggl)\w*(?: it| \w+)? on|enabl(?:e|ing)|activate|allow|tick"
_OFF = (
    r"(?:turn|switch|toggl)\w*(?: it)? off|(?:disabl|deactivat|un(?:che|ti)ck|(?<!the )skipp?|hid)"
    r"(?:e|ing)?"
)
_LAST = "(?= please$|$)"
_DENIED = (
    r"(?:\w+ )??(?:(?:is|are|has|have|must|should|:) )?(?:not|never)(?: be| been)?"
    r"(?: \w+ed| necessary)?(?: it)?$"
)
_FIGURES = {word: str(n) for n, word in enumerate(("one", "two", "three", "four", "five"), 1)}
_FIGURES |= {"1st": "first", "2nd": "second", "3rd": "third"}
# Some words, the value that they pick, and the other words that go with them.
Pick = tuple[list[Token], Option, list[Token]]
Found = Iterator[Pick]


def is_switch(slot: Slot) -> bool:
    values = {value.lower() for value in slot.variable.values}
    return slot.type == "boolean" or (slot.type == "enum" and values in _SWITCH_VALUES)


def switch_choices(clause: Clause, slot: Slot, catalog: Catalog) -> Found:
    for spelling, value in slot.variable.words:
        for run in find(clause.tokens, bases(spelling)):
            if any(t.is_word and not t.is_filler for t in run):
                yield _polarised(clause, run, slot, value, 2.0)
    if slot.has_role("available") and (run := clause.says("fully booked|sold out|booked up")):
        yield _polarised(clause, run, slot, False, 2.0)
    # A plain word such as "active" names a flag if nothing else in the app uses it.
    rare = frozenset(s for s in slot.name if catalog.deeds and catalog.spread[s] == 1)
    name = (slot.name - GENERIC) or rare or (slot.owner - GENERIC)
    weights = {each: 1 / catalog.spread[each] for each in name}
    # In "one seat", the noun is the number's unit.
    counted = (unit for number, unit in pairwise(clause.tokens) if number.kind == "number")
    units = {unit for unit in counted if unit.can_be("NOUN") and not unit.word.endswith("ing")}
    if slot.variable.name.endswith("ed"):  # "My bookings" does not say that one was booked.
        units |= {token for token in clause.tokens if token.word.endswith(("ings", "ions"))}
    senses = ((t, _sense(t, name, catalog)) for t in clause.tokens if t not in units)
    matched = {token: sense for token, sense in senses if sense}
    if len(name) > 1 and len(matched) == 1:  # "I travel to Rome" asks for no travel insurance.
        word = re.escape(next(iter(matched)).word)
        matched = {} if clause.says(f"(?:i|we|to) {word} (?:to|from|on|by|with|in)") else matched
    labels = [english.content_stems(token.text) & name for token in matched]
    covered = sum(weights[each] for each in {each for each, _ in matched.values()}.union(*labels))
    if not matched or covered < 0.5 * sum(weights.values()):
        # A step may be the description, word for word.
        said = [t for t in clause.unused if t.is_word and t.stem in slot.description]
        if len(described := slot.description - GENERIC) > 1 and described <= {t.stem for t in said}:
            run, option, cues = _polarised(clause, said[-1:], slot, True, 2.0)
            yield run, option, [*cues, *said]
            return
        own = {each for each in slot.feature if catalog.spread[each] == 1}
        for token in clause.tokens:
            if token.is_word and not token.used and token.stem in own:
                yield _polarised(clause, [token], slot, True, 1.5)
        return
    head = max(matched, key=lambda token: weights[matched[token][0]])
    score = 2 * covered / sum(weights.values()) + 0.3 * (len(matched) - 1)
    value = all(sense for _, sense in matched.values())
    run, option, cues = _polarised(clause, [head], slot, value, score)
    yield run, option, [*cues, *(token for token in matched if not matched[token][1])]


def _sense(token: Token, name: frozenset[str], catalog: Catalog) -> tuple[str, bool] | None:
    """Which word of a name a token stands for, and whether it says yes to it."""
    if token.used or not (token.is_word or token.is_value):
        return None
    if token.is_value or english.content_stems(token.word) == name:
        # A switch's label may be quoted, or one word: enable "Private Account", auto-pay.
        label, is_yes = english.content_stems(token.text), not re.match("out-|off-", token.word)
        return (min(label & name), is_yes) if label & name and label - GENERIC <= name else None
    if found := name & {token.stem, english.stem(token.word.replace("-", ""))}:
        return min(found), True
    positive = re.sub("^(?:un|non-?|in|dis)", "", token.word.replace("disab", "enab"))
    positive = re.sub("^off(?=...)", "on", positive)
    if positive != token.word and english.stem(positive) in name:
        return english.stem(positive), False
    is_free = not (token.is_filler or catalog.names(token.stem))
    for each in sorted(name) if is_free else ():
        is_akin = english.root(each) == english.root(token.stem) and catalog.spread[token.stem] < 2
        is_good = token.word.startswith("succe") and "success" in english.roles(each)
        is_same = english.roles(each) & english.roles(token.stem) & _FLAG_ROLES or is_good
        if is_akin or (is_same and token.stem not in catalog.actions_words):
            return each, True
    for word, opposites in english.OPPOSITES.items():
        if english.stem(word) in name and token.word in opposites:
            return english.stem(word), False
    return None


def _polarised(clause: Clause, run: list[Token], slot: Slot, value: bool, score: float) -> Pick:
    """Apply "not", "without" and "turn off" to a switch."""
    tokens, before, after = clause.tokens, clause.before(run[0]), clause.after(run[-1])
    reach = trailing(before, r"(?:(?!with )[^\s#]+ ){0,4}(?!with$)[^\s#]+")
    negations = [token for token in reach if token.is_negation and not token.used]
    said = [token for token in after if token.stem not in slot.name]  # "Materials are not ready".
    inside = [*takewhile(said.__contains__, after)] * (said != after)  # "The bin is not full".
    negations += dict.fromkeys(t for t in (*leading(said, _DENIED), *inside[:3]) if t.is_negation)
    negations += trailing(before, "none")
    off = containing(before, f"{_OFF}|(?:non|out(?:side)?(?: of)?(?: the)?|rather than|sans)$")
    off = off or containing(after, "(?:off|disabled|false|no|none|unchecked|excluded)" + _LAST)
    off = off or (containing(before, "^leave") and trailing(after, "out(?: of it)?"))
    off = [token for token in off if token.stem not in slot.name]  # `skip_ads`.
    on = containing(before, _ON) or containing(after, "(?:on|enabled|true|yes|checked)" + _LAST)
    value ^= (len(negations) + bool(off)) % 2 == 1
    literal = str(value).lower()
    if slot.type == "enum":
        yes = ("on", "yes", "true", "enabled")
        literal = quoted(next(v for v in slot.variable.values if (v.lower() in yes) == value))
    verb = containing(tokens, r"(?:turn|switch|toggl)\w*") if on or off else []
    verb += containing(after, "allowed$") + containing(before, "^leave") * bool(off or on)
    # "I have my own", "I don't mind it". Where a choice must be made, the latter is a yes.
    unclear = containing(reach, "already|own|care" + "|mind" * (not slot.required))
    if len(tokens) < 4 and clause.sentence.text.endswith("?"):
        unclear = run  # "Insurance? No thanks."
    is_unclear = unclear and not clause.is_step and clause.mood is Mood.DO
    is_unclear = is_unclear or containing(tokens, "whether|optional|either way|regardless")
    # To skip the tests is not to fail them.
    if len(slot.name) > 1 and (slot.name - {token.stem for token in tokens}) & _VERDICTS:
        is_unclear = is_unclear or containing(before, "skip|with(?:out)?")
    # "The door is open" is not sure to say `door_closed`.
    state = leading(after, r"(?:is|are) (?:not )?(?!ok|fine|good)\w+$")[-1:] * (not (on or off))
    if state and state[0].can_be("ADJ") and slot.variable.name.endswith("ed"):
        is_unclear = is_unclear or state * (state[0].stem not in slot.stems | GENERIC)
    doubt = f"Should {slot} be on or off?" if is_unclear else None
    return run, Option([literal], score, doubt), [*negations, *(off or on), *verb]


@cache
def bases(text: str) -> list[str]:
    words = english.name_words(text.replace("&", " and "))
    return [_FIGURES.get(word) or english.singular(word) for word in words]


def find(tokens: list[Token], phrase: list[str]) -> Iterator[list[Token]]:
    """The runs of unused tokens that spell a phrase, whatever their case, number and spacing."""
    wanted = "".join(phrase)
    for start in range(len(tokens)):
        seen = ""
        for end in range(start, len(tokens)):
            seen += "".join(bases(tokens[end].text))
            if tokens[end].used or not seen or not wanted.startswith(seen):
                break
            if seen == wanted:
                yield tokens[start : end + 1]
                break
