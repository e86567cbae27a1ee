"""The best ways to give each candidate a variable, and how close their rivals come."""

from collections.abc import Iterator
from itertools import permutations

from vsac.encode import english
from vsac.encode.embedded.candidates import Candidate
from vsac.encode.embedded.catalog import Slot
from vsac.encode.embedded.clauses import Clause
from vsac.encode.embedded.tokens import containing
from vsac.encode.wording import CORRECTION

# Two readings whose scores are closer than this make a question.
_MARGIN = 0.5
_BEAM = 200
Choice = tuple[Slot | None, ...]
Ranking = list[tuple[float, Choice]]
# How far ahead a correction's variable must be: "make it Austin" may mean either end.
_LEAD = 1.0


def rank(candidates: list[Candidate], required: set[Slot]) -> Ranking:
    """The best ways to give each candidate a variable or none, best first."""
    beam: Ranking = [(0.0, ())]
    for candidate in candidates:
        grown = []
        for total, chosen in beam:
            grown.append((total, (*chosen, None)))
            links = dict(zip(candidates, chosen, strict=False))
            for slot, option in candidate.options.items():
                gain = option.score + (slot in required and slot not in chosen)
                gain -= sum(_disorder(*link, candidate, slot) for link in links.items())
                clashes = any(_clash(c, candidate, slot) for c in links if links[c] is slot)
                in_range = candidate.opener not in links or links[candidate.opener] is slot
                if gain > 0 and in_range and not clashes:
                    grown.append((total + gain, (*chosen, slot)))
        # Rounded, so that a tie does not turn on the order of a sum.
        beam = sorted(grown, key=lambda state: -round(state[0], 6))[:_BEAM]
    return beam


def runner_up(ranked: Ranking, index: int, own: Slot, is_labelled: bool) -> Slot | None:
    """Another variable for one candidate, in a reading that is nearly as good as the best."""
    best, chosen = ranked[0]
    for total, other in ((t, s) for t, choice in ranked if (s := choice[index]) and s is not own):
        # Words such as "for" and "in" speak for a person or a place, and for no unknown kind.
        is_blind = own.type == other.type == "text" and own.predicate is other.predicate
        is_blind &= not is_labelled and any(each.has_role("unknown") for each in (own, other))
        margin = 4.0 if other in chosen else _MARGIN if own.required else 2.0
        if best - total < (margin if is_blind else _MARGIN):
            return other
    return None


def denied(value: Candidate, slot: Slot | None, chosen: Choice, needed: set[Slot]) -> Slot | None:
    """The variable that a value clearly wanted, if another value got it."""
    wanted = value.favourite
    if not wanted or wanted not in chosen or value.kind in ("words", "implied") or slot in needed:
        return None
    # A sum never settles for second best: a second amount is no fee.
    gap = 1.5 * (not wanted.variable.currency)
    settles = slot and value.options[wanted].score - value.options[slot].score <= gap
    return None if settles else wanted


def reversed_dates(values: list[Candidate], chosen: Choice) -> Iterator[tuple[Candidate, ...]]:
    """Each start or lower bound, with an end or upper bound that falls before it."""
    links = zip(values, chosen, strict=True)
    days = [(c, s, day) for c, s in links if s and s.type == "date" and (day := _moment(c, s))]
    for (first, its_slot, start), (second, slot, end) in permutations(days, 2):
        is_range = slot is its_slot and (first.op[0], second.op[0]) == (">", "<")
        is_trip = slot.has_role("destination") and not its_slot.has_role("destination")
        if end < start and (is_range or is_trip):
            yield first, second


def _moment(candidate: Candidate, slot: Slot) -> str:
    mention = candidate.tokens[0].mention
    return "".join(map(str, mention.values(slot.type)[:1])) if mention else ""


def _clash(first: Candidate, second: Candidate, slot: Slot) -> bool:
    if (first.op, first.options[slot].literals) == (second.op, second.options[slot].literals):
        return False
    if slot.type in ("enum", "date", "time") and {first.op, second.op} == {"=", "!="}:
        return first.options[slot].literals == second.options[slot].literals
    return "=" in (first.op, second.op) or first.op[0] == second.op[0] in "<>"


def _disorder(one: Candidate, its_slot: Slot | None, other: Candidate, slot: Slot) -> float:
    """The cost of two links that would put an end before its start. A night may do so to times."""
    if its_slot is None or its_slot.type != slot.type or slot.type not in ("date", "time"):
        return 0.0
    ends = {s.has_role("destination"): _moment(c, s) for c, s in ((one, its_slot), (other, slot))}
    is_reversed = len(ends) == 2 and "" < ends[True] < ends[False]
    return is_reversed * (4.0 if slot.type == "date" else 1.5)


def without_repeats(candidates: list[Candidate]) -> tuple[list[Candidate], list[Candidate]]:
    """The candidates that stand, with each name once, and those that a later clause corrects."""
    kept: list[Candidate] = []
    withdrawn: list[Candidate] = []
    for candidate in candidates:
        for earlier in list(kept):
            pair = earlier, candidate
            said = {(each.text.casefold(), each.op) for each in pair}
            if len(said) == 1 and all(c.is_text and c.kind != "words" for c in pair):
                for slot, option in candidate.options.items():
                    option.score = max(option.score, earlier.options.get(slot, option).score)
                candidate.cues += [*earlier.tokens, *earlier.cues]
                kept.remove(earlier)
            elif _corrects(candidate, earlier, kept) and _only_orders(candidate.clause):
                withdrawn.append(earlier)
                kept.remove(earlier)
        kept.append(candidate)
    return kept, withdrawn


def _corrects(candidate: Candidate, earlier: Candidate, kept: list[Candidate]) -> bool:
    """Whether it replaces `earlier`. If it could replace several values, it replaces none."""
    clause, wanted = candidate.clause, candidate.favourite
    if not (wanted and clause.corrects) or clause is earlier.clause or candidate.kind == "words":
        return False
    said = clause.sentence.tokens
    cue = containing(said, f"{CORRECTION}|^no")
    is_late = cue and cue[0].start > candidate.tokens[0].start
    if is_late and cue[0].word not in ("instead", "rather"):
        return False
    # In "make it $50 for Ada", Ada replaces nobody.
    other_cues = containing([t for t in said if t.word != "make"], CORRECTION)
    if containing(candidate.before, "make (?:it|that) .*#") and not other_cues:
        return False
    least = candidate.options[wanted].score - _LEAD
    likely = {slot for slot, option in candidate.options.items() if option.score > least}
    replaced = [each for each in kept if each.favourite in likely]
    return replaced == [earlier] and earlier.op == candidate.op


def _only_orders(clause: Clause) -> bool:
    """Whether it only gives a value, unlike "Sorry, I spent $400" or "Actually, add $10"."""
    words = [t for t in clause.unused if t.is_word and t not in clause.says(CORRECTION)]
    is_past = any(english.is_past(t.word) and t.word not in english.AUXILIARIES for t in words)
    return not (is_past or clause.says("already|add|plus|minus|extra|more|less|off"))
