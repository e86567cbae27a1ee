"""The best way to give each candidate a variable, and how close its rivals come."""

from collections.abc import Iterator
from itertools import permutations

from vsac.encode import english
from vsac.encode.embedded.candidates import Candidate, Option
from vsac.encode.embedded.catalog import Slot
from vsac.encode.embedded.clauses import Clause
from vsac.encode.embedded.tokens import containing
from vsac.encode.wording import CORRECTION

# Two variables whose scores are closer than this make a question.
_MARGIN = 2.2
_BEAM = 200
Choice = tuple[Slot | None, ...]
# How far ahead a correction's variable must be: "make it Austin" may mean either end.
_LEAD = 4.0


def rank(candidates: list[Candidate], required: set[Slot]) -> Choice:
    """The best way to give each candidate a variable or none."""
    beam: list[tuple[float, Choice]] = [(0.0, ())]
    for candidate in candidates:
        grown = []
        for total, chosen in beam:
            grown.append((total, (*chosen, None)))
            links = dict(zip(candidates, chosen, strict=False))
            for slot, option in candidate.options.items():
                gain = option.score + (slot in required and slot not in chosen)
                clashes = any(_clash(c, candidate, slot) for c in links if links[c] is slot)
                in_range = candidate.opener not in links or links[candidate.opener] is slot
                if gain > 0 and in_range and not clashes:
                    grown.append((total + gain, (*chosen, slot)))
        # Rounded, so that a tie does not turn on the order of a sum.
        beam = sorted(grown, key=lambda state: -round(state[0], 6))[:_BEAM]
    return beam[0][1]


def runner_up(value: Candidate, own: Slot, values: list[Candidate], chosen: Choice) -> Slot | None:
    """Another variable that would do nearly as well. If it is taken, two values change places."""
    for slot, option in value.options.items():
        loss = value.options[own].score - option.score
        for rival in (c for c, its in zip(values, chosen, strict=True) if its is slot):
            loss += rival.options[slot].score - max(0, rival.options.get(own, Option([])).score)
        if slot is not own and loss < _MARGIN:
            return slot
    return None


def denied(value: Candidate, slot: Slot | None, chosen: Choice, needed: set[Slot]) -> Slot | None:
    """The variable that a value clearly wanted, if another value got it."""
    wanted = value.favourite
    if not wanted or wanted not in chosen or value.kind == "implied" or slot in needed:
        return None
    # A sum never settles for second best: a second amount is no fee.
    gap = 1.5 * (not wanted.variable.currency)
    settles = slot and value.options[wanted].score - value.options[slot].score <= gap
    return None if settles else wanted


def reversed_dates(values: list[Candidate], chosen: Choice) -> Iterator[tuple[Candidate, ...]]:
    """Each start or lower bound, with an end or upper bound that falls before it."""
    links = zip(values, chosen, strict=True)
    dates = [(c, s, c.tokens[0].mention) for c, s in links if s and s.type == "date"]
    days = [(c, s, str(day)) for c, s, said in dates if said for day in said.values("date")[:1]]
    for (first, its_slot, start), (second, slot, end) in permutations(days, 2):
        is_range = slot is its_slot and (first.op[0], second.op[0]) == (">", "<")
        is_trip = slot.has_role("destination") and not its_slot.has_role("destination")
        if end < start and (is_range or is_trip):
            yield first, second


def _clash(first: Candidate, second: Candidate, slot: Slot) -> bool:
    if (first.op, first.options[slot].literals) == (second.op, second.options[slot].literals):
        return False
    if slot.type in ("enum", "date", "time") and {first.op, second.op} == {"=", "!="}:
        return first.options[slot].literals == second.options[slot].literals
    return "=" in (first.op, second.op) or first.op[0] == second.op[0] in "<>"


def without_repeats(candidates: list[Candidate]) -> tuple[list[Candidate], list[Candidate]]:
    """The candidates that stand, with each name once, and those that a later clause corrects."""
    kept: list[Candidate] = []
    withdrawn: list[Candidate] = []
    for candidate in candidates:
        for earlier in list(kept):
            said = {(each.text.casefold(), each.op, each.is_text) for each in (earlier, candidate)}
            if len(said) == 1 and candidate.is_text:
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
    if not (wanted and clause.corrects) or clause is earlier.clause:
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
    lead = _LEAD if wanted.has_role("origin", "destination") else 1
    least = candidate.options[wanted].score - lead
    likely = {slot for slot, option in candidate.options.items() if option.score > least}
    replaced = [each for each in kept if each.favourite in likely]
    return replaced == [earlier] and earlier.op == candidate.op


def _only_orders(clause: Clause) -> bool:
    """Whether it only gives a value, unlike "Sorry, I spent $400" or "Actually, add $10"."""
    words = [t for t in clause.unused if t.is_word and t not in clause.says(CORRECTION)]
    is_past = any(english.is_past(t.word) and t.word not in english.AUXILIARIES for t in words)
    return not (is_past or clause.says("already|add|plus|minus|extra|more|less|off"))
