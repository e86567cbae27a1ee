"""The values in a clause, each with its comparison and the variables whose type it fits."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date, time, timedelta

from vsac.compiler.value_types import ORDERED
from vsac.diagnostics import InputError
from vsac.encode import english
from vsac.encode.embedded.catalog import Slot
from vsac.encode.embedded.clauses import Clause, Place
from vsac.encode.embedded.logic import Constraint, Meaning, quoted
from vsac.encode.embedded.tokens import Token, leading, spelled, trailing
from vsac.encode.mentions import Mention, find_mentions
from vsac.encode.request import Request


@dataclass
class Option:
    """What a candidate would be as one variable's value. `doubt` is asked if it is chosen."""

    literals: list[str]
    score: float = 0.0
    doubt: str | None = None
    # Whether a draft that agrees settles the doubt.
    is_close: bool = False


@dataclass(eq=False)
class Candidate:
    """A value, or a list of them. `cues` are the other words that it accounts for.

    `kind` is "value", "choice" for an enum or a boolean, "implied" for a count without a number,
    or "bound" for what an answer has settled. `joiner` is the "and" or "or" of a list.
    """

    clause: Clause
    tokens: list[Token]
    options: dict[Slot, Option]
    kind: str = "value"
    op: str = "="
    joiner: str | None = None
    cues: list[Token] = field(default_factory=list)
    # The lower end of the range that it closes, whose variable it shares.
    opener: "Candidate | None" = None

    @property
    def text(self) -> str:
        return spelled(self.tokens).strip("\"“”'‘’")

    @property
    def place(self) -> Place:
        return Place(self.clause, [*self.tokens, *self.cues])

    @property
    def is_text(self) -> bool:
        return self.tokens[0].is_value and self.tokens[0].kind == "quoted"

    @property
    def favourite(self) -> Slot | None:
        """The variable that suits it best, if any suits it."""
        best = max(self.options, key=lambda slot: self.options[slot].score, default=None)
        return best if best and self.options[best].score > 0 else None

    @property
    def before(self) -> list[Token]:
        return self.clause.before(self.tokens[0])

    @property
    def after(self) -> list[Token]:
        return self.clause.after(self.tokens[-1])

    def follows(self, phrases: str) -> list[Token]:
        return trailing(self.before, phrases)


Values = list[Candidate]
_SECONDS = {"second": 1, "minute": 60, "hour": 3600, "day": 86400, "night": 86400, "week": 604800}
_TOLD = r"\b(?:(?:was|were|been) (?:on or |(\w+ ){1,2})?(?:before|after|on|by)|since) $"
_POSITIONS = english.group("position")
_SHARES = english.content_stems("percent percentage rate level volume brightness discount tip")


def value_candidates(clause: Clause, slots: Sequence[Slot], request: Request) -> list[Candidate]:
    """A candidate for each value that nothing has used yet, or each list of like values."""
    found: list[Candidate] = []
    for token in clause.tokens:
        if settled := settled_constraint(token):
            option = Option([settled.value], 10.0)
            found.append(Candidate(clause, [token], {settled.slot: option}, "bound", settled.op))
        elif token.is_value and not token.used:
            options = {slot: option_for(token, slot, request) for slot in slots}
            found.append(Candidate(clause, [token], {s: o for s, o in options.items() if o}))
    return found


def settled_constraint(token: Token) -> Constraint | None:
    """The one constraint that an answer gave these words. It takes its place among the values."""
    match token.meaning:
        case Meaning(facts=[Constraint(afterwards=False) as fact], deed=None, is_phrase=False):
            return fact
    return None


def literal_for(text: str, slot: Slot | None, request: Request) -> str:
    """A value as a person typed it, as a rule writes it. With no variable, it is a number."""
    if column := re.fullmatch(r"<(\w+)>", text):
        return f"${column[1]}"
    kind, members = (slot.type, slot.variable.values) if slot else ("number", ())
    member = next((each for each in members if each.lower() == text.lower()), None)
    if member or (kind in ("text", "set") and not members):
        return quoted([member or text] if kind == "set" else member or text)
    if kind == "number" and re.fullmatch(r"-?\d+,\d\d?", text):
        text = text.replace(",", ".")  # A decimal comma.
    for mention in find_mentions(text, request.today):
        readings = [each for each in mention.readings if each.type == kind]
        if mention.text == text.strip() and readings:
            token = Token(text, 0, len(text), mention)
            option = option_for(token, slot, request) if slot else Option([readings[0].literal])
            if option and not option.doubt:
                return option.literals[0]
    if slot and kind == "boolean":
        words = {"true": True, "yes": True, "false": False, "no": False}
        words |= {word.lower(): value for word, value in slot.variable.words}
        if text.lower() in words:
            return quoted(words[text.lower()])
    wanted = f"one of {', '.join(members)}" if members else f"a {kind} that reads only one way"
    raise InputError(f"{'that' if slot and slot.variable.secret else repr(text)} is not {wanted}")


def option_for(token: Token, slot: Slot, request: Request) -> Option | None:
    """What a value would be as this variable's, if its type fits."""
    if token.parameter:
        values = next((p.values for p in request.parameters if p.name == token.parameter), ())
        label = sum(map(slot.answers_to, english.content_stems(token.parameter)))
        fits = values and all(_may_hold(slot, value, request.today) for value in values)
        return Option([f"${token.parameter}"], label + (slot.type != "text")) if fits else None
    mention = token.mention
    if slot.type == "text" or (slot.type == "set" and not slot.variable.values):
        if mention is None:
            option = Option([quoted(" ".join(request.story[token.start : token.end].split()))])
            # "Adele's Hello" may be two of the predicate's variables.
            peers = (Slot(slot.predicate, v, False) for v in slot.predicate.variables.values())
            if re.search(r"\w['’]s [A-Z]", token.text) and any(s.has_role("maker") for s in peers):
                option.doubt = f"Is “{token.text}” one name, or two? Put each in quotes."
            return option
        if mention.kind in ("quoted", "address"):
            return Option([quoted(str(mention.values("text")[0]))])
        # A number is text only where a label says so: "the code 1234".
        is_count = mention.ordinal or token.word in ("one", "two")
        return None if is_count else Option([quoted(token.text)], -2.5)
    noun = re.match(r" (\w+)", request.story[token.end :]) if mention and mention.ordinal else None
    numbers = (each.name for each in request.schema.variables.values() if each.type == "number")
    if mention and noun and noun[1] in numbers:  # "The 9th edition" is no day.
        return Option([str(mention.values("number")[0])]) if slot.variable.name == noun[1] else None
    if mention and mention.kind == "duration" and slot.type == "date":
        return _days_ahead(mention, request)
    if mention and mention.kind == "duration" and slot.type == "number":
        return None if slot.variable.currency else _in_units(mention, slot)
    if mention is None or slot.type not in ORDERED or not mention.values(slot.type):
        return None
    if slot.type == "number":
        return _number(mention, slot)
    return _moment(mention, slot, request)


def _may_hold(slot: Slot, cell: str, today: date) -> bool:
    if slot.type in ORDERED:
        return any(each.values(slot.type) for each in find_mentions(cell, today))
    if slot.type == "boolean":
        return cell.lower() in ("true", "false")
    return not slot.variable.values or cell in slot.variable.values


def _number(mention: Mention, slot: Slot) -> Option | None:
    option = Option([next(r.literal for r in mention.readings if r.type == "number")])
    is_position = slot.has_role("position") and not slot.variable.currency
    is_serial = is_position or slot.variable.name.endswith("_number")  # "The third episode".
    if not is_serial if mention.ordinal else is_position and slot.name <= _POSITIONS:
        return None
    is_share = (slot.stems & _SHARES or "%" in slot.variable.units) and not slot.variable.currency
    if re.search("%|percent", mention.text) and not is_share:
        option.doubt = f"{slot} is no percentage. How much is “{mention.text}”?"
    if mention.text.lower() in ("twice", "thrice") and "time" not in slot.description:
        return None
    if mention.kind == "money":
        option.score -= 2 * (not slot.has_role("money"))
        declared = slot.variable.currency
        dollars = mention.currency == "$" and (declared or "").endswith("D")
        if declared and mention.currency not in (None, declared) and not dollars:
            option.doubt = f"{slot} is in {declared}. How much is “{mention.text}” in {declared}?"
        elif not declared and any(each.currency for each in slot.predicate.variables.values()):
            option.doubt = f"{slot} has no currency. How much of it is “{mention.text}”?"
    return option


def _days_ahead(mention: Mention, request: Request) -> Option | None:
    """The last day of "within the next 3 days"."""
    length = mention.values("duration")[0]
    is_ahead = re.search(r"(?i)\b(within|(with)?in the next) $", request.story[: mention.start])
    if not (is_ahead and isinstance(length, timedelta)) or length.seconds:
        return None
    return Option([f"today + {length.days}"])


def _in_units(mention: Mention, slot: Slot) -> Option | None:
    """A duration as a count of the unit that the variable names: "a week" is 7 days."""
    length = mention.values("duration")[0]
    units = {timedelta(0, n) for unit, n in _SECONDS.items() if english.stem(unit) in slot.stems}
    units = {timedelta(0, n) for unit, n in _SECONDS.items() if unit in slot.name} or units
    if len(units) != 1 or not isinstance(length, timedelta) or (length * 100) % min(units):
        return None
    return Option([f"{length / min(units):.10g}"], 2.0)


def _moment(mention: Mention, slot: Slot, request: Request) -> Option:
    """A date, a time or a duration. If it reads two ways, the schema or story may settle it."""
    readings = [reading for reading in mention.readings if reading.type == slot.type]
    # "It was before May 2" is about the past. "It was booked on May 2" may be.
    is_told = re.search(_TOLD, request.story[: mention.start]) if slot.type == "date" else None
    is_past = " was " in slot.variable.description or (is_told and not is_told[1])
    prefer = slot.variable.prefer or "past" * bool(is_past)
    if not mention.ambiguous and not ((prefer or is_told) and len(readings) > 1):
        return Option([readings[0].literal])
    first, last, near = readings[0], readings[-1], []
    if isinstance(first.value, time):
        said = set(re.findall("[a-z]+", request.story.lower()))
        if first.value.hour == 12 or slot.variable.clock_24:
            readings = [first]
        elif bool(said & english.MORNING) != bool(said & english.EVENING):
            readings = [first if said & english.MORNING else last]
    elif re.fullmatch(r"(\d+\W){1,2}\d+", mention.text.strip('"')):
        if locale := request.schema.locale:
            from babel.dates import get_date_format

            pattern = get_date_format("short", locale).pattern
            readings = [first if pattern.index("M") < pattern.index("d") else last]
    elif isinstance(first.value, date) and not first.relative:
        # A day within a month of today is likelier than one that is nearly a year away.
        month = {request.today + timedelta(days) for days in range(-30, 31)}
        near = [r for r in readings if r.value in month]
        liked = [first if prefer == "future" else last] if prefer else readings
        readings = liked if slot.variable.prefer else [*dict.fromkeys([*near, *liked])]
    choices = " or ".join(reading.literal for reading in readings)
    doubt = f"Is “{mention.text}” {choices}?" if len(readings) > 1 else None
    # A draft may agree with the nearer day, or that "10:15" is in the morning.
    is_close = bool(near or re.fullmatch(r"(9|10|11):\d\d", mention.text))
    return Option([readings[0].literal], doubt=doubt, is_close=is_close)


def join_lists(candidates: Values, are_apart: Callable[[Candidate, Candidate], bool]) -> Values:
    """Make one candidate of "Mon, Tue and Fri", and of "Ada or Bob"."""
    joined: list[Candidate] = []
    for candidate in candidates:
        last = joined[-1] if joined else None
        link = "(?:, )?(?:and|n?or)(?: on| at| to| by)?(?= )|,"
        gap = leading(last.after, f"or (?:an?|the)|{link}") if last else []
        adjoins = last and gap and last.after[len(gap) :][:1] == candidate.tokens[:1]
        shared = [slot for slot in last.options if slot in candidate.options] if last else []
        is_list = last and adjoins and _are_alike(last, candidate) and not last.follows("between")
        is_list = is_list and any(slot.type != "boolean" for slot in shared)
        is_number = candidate.tokens[0].kind == "number"
        counts = is_number and leading(candidate.after, "(?!and|or)[a-z]+")
        is_apart = last and spelled(gap) == "," and (counts or are_apart(last, candidate))
        if is_apart or not (last and is_list):
            joined.append(candidate)
            continue
        last.options = {slot: last.options[slot] for slot in shared}
        for slot, option in last.options.items():
            option.literals += candidate.options[slot].literals
            option.doubt = option.doubt or candidate.options[slot].doubt
        last.tokens += [*gap, *candidate.tokens]
        word = gap[0].word if len(gap) == 1 else "and"
        one = last.follows("(?:one|#|either|any) of")
        last.joiner = "or" if one or any(token.word.endswith("or") for token in gap) else word
    return joined


def _are_alike(*pair: Candidate) -> bool:
    kinds = {each.kind if each.kind == "choice" else each.tokens[0].kind for each in pair}
    if any(each.kind == "bound" for each in pair):
        return pair[0].op == pair[1].op
    return len(kinds) == 1 or kinds == {"number", "duration"}  # "30 or 60 days".
