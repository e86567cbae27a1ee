"""The states that a clause may describe, in a large schema without actions.

Most words of such a story match some variable. So each possible constraint is scored by the words
that it explains, and the fewest constraints that explain the clause are kept.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from vsac.encode import english
from vsac.encode.embedded.candidates import Candidate, Option, value_candidates
from vsac.encode.embedded.capitals import NAMING
from vsac.encode.embedded.catalog import Catalog, Slot
from vsac.encode.embedded.choices import slot_choices
from vsac.encode.embedded.clauses import Clause
from vsac.encode.embedded.comparisons import read_comparisons
from vsac.encode.embedded.linker import Linker
from vsac.encode.embedded.logic import Constraint, quoted
from vsac.encode.embedded.names import SAYING
from vsac.encode.embedded.switches import GENERIC, is_switch
from vsac.encode.embedded.tokens import Token, containing, leading, spelled, trailing
from vsac.encode.request import Request

_SETTING = english.content_stems("setting preference mode personal own nearby single current")
_SETTING_VERBS = english.content_stems("mark turn enable disable configure toggle switch edit")
# Where there is no action to stand for them, these verbs need a variable to show them.
DEEDS = english.content_stems("create add search follow like start call")
NAVIGATING = r"(?:go|navigate|move|head|switch|back) to|open|visit|view|check"
NAVIGATION = english.content_stems("tab navigation menu section page")
CREATING = english.content_stems("create add write make compose")


@dataclass(frozen=True)
class State:
    """One constraint, the tokens that give its value, and all the tokens that it explains."""

    constraint: Constraint
    anchor: frozenset[Token]
    explained: frozenset[Token]
    score: float
    doubt: str | None = None

    @property
    def slot(self) -> Slot:
        return self.constraint.slot


def _needs_explaining(token: Token) -> bool:
    plain = (token.is_filler or token.stem in _SETTING) and token.stem not in DEEDS
    return not token.used and (token.is_value or token.is_negation or (token.is_word and not plain))


def cover(clause: Clause, linker: Linker) -> tuple[list[list[State]], list[Token]]:
    """The constraints that explain a clause, each with its equals, and the words left over."""
    catalog = linker.catalog
    states = [_state(c, s) for c in _candidates(clause, linker.request, catalog) for s in c.options]
    remaining = set(filter(_needs_explaining, clause.tokens))
    chosen: list[list[State]] = []
    while True:
        taken = {token for group in chosen for token in group[0].anchor}
        owners = {group[0].slot.predicate.name for group in chosen}

        def worth(state: State, owners: set[str] = owners) -> float:
            is_drafted = linker.drafted.has(state.slot, state.constraint.value)
            return state.score + (state.slot.predicate.name in owners) + is_drafted

        slots = {group[0].slot for group in chosen}
        if chosen:
            remaining -= {t for t in remaining if _is_setting(t, clause, taken, catalog)}
            remaining -= _prompts(clause, [group[0] for group in chosen])
        free = [s for s in states if s and s.slot not in slots and not s.anchor & taken]
        free = [s for s in free if not chosen or _adds(s, clause, remaining)]
        if not free:
            return chosen, [token for token in clause.tokens if token in remaining]
        best = max(free, key=worth)
        # Several pages may offer the same choice. Which of them shows it does not matter.
        lenient = best.slot.type == "enum" or best.slot.has_role("query")
        value, least = best.constraint.value.lower(), worth(best) - (1.0 if lenient else 0.3)
        rivals = [s for s in free if s.anchor & best.anchor and s.constraint.value.lower() == value]
        rivals = [s for s in rivals if s is not best and best.explained & remaining <= s.explained]
        rivals = [state for state in rivals if worth(state) > least]
        # Two variables of one page are two things, however alike their names.
        twins = [state for state in rivals if state.slot.predicate is best.slot.predicate]
        if tied := [state for state in twins if worth(state) == worth(best)]:
            best = replace(best, doubt=f"Is it {best.slot} or {tied[0].slot}?")
        chosen.append([best, *(state for state in rivals if state not in twins)])
        remaining -= best.explained


def _adds(state: State, clause: Clause, remaining: set[Token]) -> bool:
    """Whether it explains more, and is no plain word that only happens to name a tab."""
    is_tab = state.slot.type == "enum" and state.slot.name & NAVIGATION
    is_meant = clause.says(f"{NAVIGATING}|page|tab|menu")
    is_stray = is_tab and not is_meant and all(token.text.islower() for token in state.anchor)
    return bool(state.anchor & remaining) and not is_stray


def _prompts(clause: Clause, states: list[State]) -> set[Token]:
    """The words that only call for these states: "turn", "mark", the "most" of "most recent"."""
    sets = any(is_switch(each.slot) or each.slot.type == "enum" for each in states)
    verbs = {t for t in clause.tokens if sets and t.stem in _SETTING_VERBS}
    sorted_by = {t for s in states if "sort" in s.slot.name | s.slot.owner for t in s.anchor}
    most = clause.says(r"most \w+")
    return verbs | set(most[:1] if most and most[1] in sorted_by else ())


def _is_setting(token: Token, clause: Clause, values: set[Token], catalog: Catalog) -> bool:
    """Whether a noun only says where the rest happens, or what kind of thing a value is."""
    before = clause.before(token)
    is_plain = token.is_word and token.word not in english.LOADED
    if not is_plain or is_verb(token, clause) or trailing(before, "to(?: the)?"):
        return False
    noun = not token.can_be("ADJ", "ADV") and not token.word.endswith("ed")
    # What is asked for, as in "check notifications", is not the setting.
    is_aside = containing(before, "in|on|for|from|of|at|within")
    known = any(token.stem in slot.owner for slot in catalog.slots)
    names_kind = before[-1].is_value or (known and before[-1] in values and token.text.islower())
    return noun and bool(names_kind or (known and (is_aside or trailing(before, r"an?(?: \w+)?"))))


def _candidates(clause: Clause, request: Request, catalog: Catalog) -> Iterator[Candidate]:
    values = [c for c in value_candidates(clause, catalog.slots, request) if c.kind != "bound"]
    read_comparisons(values)
    yield from (*values, *_plain_texts(clause, catalog))
    for slot in catalog.slots:
        for tokens, option, cues in slot_choices(clause, slot, catalog):
            candidate = Candidate(clause, tokens, {slot: option}, "choice", cues=cues)
            if not is_switch(slot):
                read_comparisons([candidate])
            yield candidate


def _plain_texts(clause: Clause, catalog: Catalog) -> Iterator[Candidate]:
    """What follows "search for" or a final "to", and words that are not English."""
    tokens = clause.unused
    foreign = [token for token in tokens if token.is_word and not english.is_english(token.word)]
    runs = [[token] for token in foreign if token.stem not in catalog.vocabulary]
    search = containing(tokens, "(?<!your )(?<!my )(?<!the )search(?: for)?(?: the| an?)?")
    if cue := search or containing(tokens, "to|as"):
        rest = tokens[tokens.index(cue[-1]) + 1 :]
        stop = containing(rest, "in|on|for|from|at|with|near|by")
        runs.append(rest[: rest.index(stop[0])] if stop else rest)
        runs = [run for run in runs if run is runs[-1] or not (search and run[0] in runs[-1])]
    for run in runs:
        if run and all(token.is_word and token.word not in english.FUNCTION_WORDS for token in run):
            options = {slot: Option([quoted(spelled(run))]) for slot in catalog.texts}
            yield Candidate(clause, run, options)


def _state(candidate: Candidate, slot: Slot) -> State | None:
    option, anchor = candidate.options[slot], frozenset(candidate.tokens)
    free = [token for token in candidate.clause.tokens if token not in anchor and not token.used]
    others = [token for token in free if token.is_word or token.is_value]
    said = frozenset().union(*map(token_stems, others + candidate.tokens * is_switch(slot)))
    if (fit := allowance(candidate, slot, said)) is None:
        return None
    needy = [token for token in others if _needs_explaining(token)]
    weights = {token: explains(token, slot, is_verb(token, candidate.clause)) for token in needy}
    explained = {*anchor, *candidate.cues, *(token for token, weight in weights.items() if weight)}
    if slot.type == "text":
        verbs = english.content_stems("search") if slot.has_role("query") else CREATING
        explained |= {token for token in others if token.stem in verbs}
    name, owner = slot.name - GENERIC - english.group("title"), slot.owner - GENERIC
    precision = len(name & said) / max(1, len(name)) + 0.5 * len(owner & said) / max(1, len(owner))
    literals = option.literals
    value = f"[{', '.join(literals)}]" if slot.type == "set" else literals[0]
    score = fit + precision - 0.35 * len(name - said) * (slot.type == "text")
    score += sum(weights.values()) + len(anchor)
    constraint = Constraint(slot, candidate.op, value, place=candidate.place)
    return State(constraint, anchor, frozenset(explained), score, option.doubt)


def is_verb(token: Token, clause: Clause) -> bool:
    before = [each for each in clause.before(token) if not each.used]
    opens = not before or bool(trailing(before, "please|also|now|(?:can|could) you"))
    return opens or token.stem in DEEDS or [*english.lemmas(token.word)] == ["VERB"]


def token_stems(token: Token) -> frozenset[str]:
    return english.content_stems(token.text) if token.is_value else frozenset({token.stem})


def explains(token: Token, slot: Slot, as_verb: bool) -> float:
    """How well a variable explains a word, or a quoted label, that is not its value."""
    stems = token_stems(token)
    if not stems or token.word in english.LOADED:
        return 0.0
    if stems <= slot.name | slot.owner:
        return 1.0 if stems <= slot.name else 0.8
    if token.is_value:
        known = slot.name | slot.owner | slot.context
        return 0.8 * (bool(stems & slot.name) and 3 * len(stems & known) >= 2 * len(stems))
    if stems <= english.close_synonyms(slot.name | slot.owner):
        return 0.5
    return 0.2 * (not as_verb and stems <= slot.description | slot.context)


def allowance(candidate: Candidate, slot: Slot, said: frozenset[str]) -> float | None:
    """Whether the words round a value allow this variable at all."""
    before, first = candidate.before, candidate.tokens[0]
    name = slot.name - GENERIC
    if is_switch(slot) and candidate.kind == "choice":
        # "Star it" and "the starred list" differ, and so do "follow" and "the first post".
        viewed = bool(slot.name & english.content_stems("check access view"))
        sets = containing(before, "turn|enable|disable|activate|set|to")
        sets += (t for t in before if t.stem in name and is_verb(t, candidate.clause))
        noun = not sets and trailing(before, r"(?:an?|the|my|your|#|latest|new)(?: (?!as)\w+)?")
        looks = containing(before, "view|check|open|see|go to|navigate to")
        if candidate.clause.says(r"^change(?!.* to\b)"):
            return None  # To change a switch is not to turn it on.
        return None if (viewed != bool(looks)) or (noun and not viewed) else 0.3
    if candidate.kind == "choice":
        named = leading(candidate.after, "page|tab") or slot.owner & said
        named = named or trailing(before, rf"(?:{NAVIGATING})(?: the| my)?")
        weak = candidate.options[slot].score < 0 and first.stem not in DEEDS and not named
        weak |= bool(slot.owner & CREATING) and not (said | {first.stem}) & CREATING
        return None if weak else 1.0 if candidate.options[slot].score >= 2 else 0.0
    if slot.type != "text":
        return 1.0 if said & (name | slot.owner) or slot.type in ("date", "time") else None
    if containing(before, "(?<!your )(?<!my )(?<!the )search") and not trailing(before, SAYING):
        is_box = len(slot.predicate.variables) == 1 and slot.owner & english.group("query")
        return 1.5 if slot.name & english.group("query") or is_box else None
    if trailing(before, "to|as"):
        return 0.5 if name & said and 2 * len(name & said) >= len(name) else None
    if first.kind != "quoted":
        return 0.0 if name and name <= said else None
    is_message = slot.name & english.group("message") and not trailing(before, NAMING)
    holds = slot.name & english.group("title") or slot.is_key or is_message
    if trailing(before, "from|by|of"):
        holds = slot.has_role("maker")
    is_label = trailing(before, "(?:go to|navigate to|view|enable|activate)(?: the)?")
    if is_label or leading(candidate.after, "page|tab|button|menu") or not holds:
        return None
    if said & (name | slot.owner) - english.group("title"):
        return 0.3 * bool(slot.name & english.group("message") and said & CREATING)
    # What can be done to the thing that this variable names: star it, join it.
    switches = [each.name for each in slot.predicate.variables.values() if each.type == "boolean"]
    return -0.5 if said & english.content_stems(" ".join(switches)) - GENERIC else None
