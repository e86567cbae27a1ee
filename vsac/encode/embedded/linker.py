"""Gives each value of some clauses a variable, or says why it cannot."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from vsac.compiler.value_types import ORDERED
from vsac.encode import english
from vsac.encode.embedded import choices, ranking, scoring
from vsac.encode.embedded.actions import find_verb
from vsac.encode.embedded.candidates import Candidate, join_lists, value_candidates
from vsac.encode.embedded.capitals import NAMING
from vsac.encode.embedded.catalog import Catalog, Deed, Slot
from vsac.encode.embedded.clauses import Clause, Mood, Place
from vsac.encode.embedded.comparisons import read_comparisons, read_ranges
from vsac.encode.embedded.doubts import doubt
from vsac.encode.embedded.logic import Constraint, Doubt, Drafted, Rulebook, quoted
from vsac.encode.embedded.loose import loose_candidates, loose_runs, wanted_candidates
from vsac.encode.embedded.ranking import Ranking
from vsac.encode.embedded.scoring import lead_in, likeness, per_unit
from vsac.encode.embedded.switches import is_switch
from vsac.encode.embedded.tagger import SURE, Claim, Tagger
from vsac.encode.embedded.tokens import Token, containing, leading, trailing
from vsac.encode.request import Request

# Above this score, a draft may give a value to a variable that nothing speaks for.
_HOPELESS = -2.0
# What it adds that the tagger is sure of the same variable as the draft.
_BACKED = 2.5


@dataclass
class Links:
    """`each` holds the values of "remove Ada and Bob": one action for each.

    `crowded` says that a variable was given two values, so the clauses may be two steps.
    """

    constraints: list[Constraint] = field(default_factory=list)
    each: list[Constraint] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)
    tokens: list[Token] = field(default_factory=list)
    corrected: bool = False
    crowded: bool = False


@dataclass(frozen=True)
class Linker:
    """Links without marking tokens as used, so that callers can try several groupings."""

    request: Request
    catalog: Catalog
    tagger: Tagger
    draft: Rulebook

    @cached_property
    def drafted(self) -> Drafted:
        return Drafted.of(self.draft)

    @cached_property
    def backed(self) -> list[Claim]:
        """The draft's claims, if the tagger backs them all."""
        return self.tagger.backing(self.draft) if self.drafted else []

    def link(self, clauses: Sequence[Clause], deed: Deed | None) -> Links:
        orders = deed and all(clause.mood is Mood.DO for clause in clauses)
        required = set(self.catalog.sought_by(deed)) if deed and orders else set()
        said = [each for clause in clauses for each in self.candidates(clause, deed)]
        candidates, withdrawn = ranking.without_repeats(said)
        links = Links(corrected=bool(withdrawn))
        links.tokens = [token for each in withdrawn for token in each.place.tokens]
        ranked = ranking.rank(candidates, required)
        best = ranked[0][1]
        if deed and orders and (more := self._last_resorts(clauses, candidates, best, deed)):
            candidates += more
            ranked = ranking.rank(candidates, required)
        if self.drafted:
            # A draft that agrees settles a close call. One that does not is asked about anyway.
            ranked = ranked[:1]
        _settle(candidates, ranked, required, links)
        # A draft that splits the names in the same places is a second reader's word for it.
        if all(self.drafted.has(c.slot, c.value) for c in (*links.constraints, *links.each)):
            links.doubts = [each for each in links.doubts if not each.keep]
        return links

    def favourites(self, clauses: Sequence[Clause]) -> list[Slot]:
        """For each value, a variable that it may well be, one on an action's form if any is."""
        found = []
        for each in (each for clause in clauses for each in self.candidates(clause, None)):
            scores = {slot: option.score + slot.is_form for slot, option in each.options.items()}
            found += [max(scores, key=scores.__getitem__)] if each.favourite else []
        return found

    def unsuited(self, clause: Clause) -> frozenset[str]:
        """The actions that more of the clause's values are foreign to than are for."""
        votes: Counter[str] = Counter()
        for each in self.candidates(clause, None) if clause.mood is Mood.DO else ():
            best = max((option.score for option in each.options.values()), default=0)
            near = [slot for slot, option in each.options.items() if option.score > best - 2]
            for deed in self.catalog.deeds if best > 1 and each.kind != "words" else ():
                votes[deed.name] += all(self.catalog.is_foreign(slot, deed) for slot in near)
                votes[deed.name] -= all(map(deed.concerns, near))
        return frozenset(+votes)

    def candidates(self, clause: Clause, deed: Deed | None) -> list[Candidate]:
        """The clause's candidates in order, scored."""
        catalog = self.catalog
        slots = catalog.inputs if clause.mood is Mood.DO else catalog.slots
        found = choices.choice_candidates(clause, slots, catalog)
        # One candidate a span: quoted "Savings" may be a text or a member of an enum.
        for value in value_candidates(clause, slots, self.request):
            twin = next((each for each in found if value.tokens[0] in each.tokens), None)
            if twin is None:
                found.append(value)
            elif twin.tokens == value.tokens:
                twin.options = value.options | twin.options
        found.sort(key=lambda candidate: candidate.tokens[0].start)
        # The verb of "complete the task" sets no flag.
        verb = find_verb(clause, deed) if deed and clause.mood is Mood.DO else None
        if deed and verb:
            # Nor does the rest of its name: "mark it sold out", "start heating".
            named = (t for t in clause.after(verb) if t.stem in deed.named)
            own = [t for t in named if t.word.endswith("ing") or english.is_past(t.word)]
            own += [verb] if deed.action.row or english.is_past(verb.word) else []
            found = [each for each in found if each.tokens[1:] or each.tokens[0] not in own]
        zeros = choices.zero_candidates(clause, slots)
        found = [c for c in found if not any(c.tokens[0] in zero.cues for zero in zeros)]
        found = join_lists([*found, *zeros], _is_name_then_place)
        read_comparisons(found)
        read_ranges(found)
        # The "credits" of "2 credits" is its unit, and the "charge" of "charge is 5%" its label.
        labels = {t for each in found if each.kind == "value" for t in scoring.label_of(each)}
        found = [each for each in found if each.kind != "choice" or each.tokens[0] not in labels]
        found += loose_candidates(clause, found, catalog)
        if clause.only_navigates and not verb:
            found = [each for each in found if not self._names_page(each)]
        for candidate in found:
            self._score(candidate, deed)
        return sorted(found, key=lambda candidate: candidate.tokens[0].start)

    def _names_page(self, name: Candidate) -> bool:
        """Whether the name in "open Payment methods" is a page's, and no value."""
        is_drafted = any(self.drafted.has(s, o.literals[0]) for s, o in name.options.items())
        is_known = english.content_stems(name.text) & self.catalog.vocabulary
        is_plain = name.tokens[0].is_name and len(english.content_stems(name.text)) == 1
        is_plain &= english.is_english(name.text.split()[-1].lower()) and name.clause.is_step
        is_page = is_known or is_plain or leading(name.after, "page|screen|tab|menu|list")
        is_verb = name.kind == "choice" and name.tokens[0].word in ("open", "opens")
        return is_verb or (bool(is_page) and not (is_drafted or name.kind in ("bound", "choice")))

    def _last_resorts(
        self, clauses: Sequence[Clause], found: list[Candidate], chosen: ranking.Choice, deed: Deed
    ) -> list[Candidate]:
        """Weaker readings, for the variables that the plain ones leave open."""
        catalog = self.catalog
        used = [each for each, slot in zip(found, chosen, strict=True) if slot or each.is_text]
        free = [s for s in catalog.inputs if s not in chosen and not catalog.is_foreign(s, deed)]
        # A name may have taken the wrong one of them, so all are asked for if one is open.
        names = [slot for slot in catalog.sought_by(deed) if slot.type == "text"]
        names *= any(slot in free for slot in names)
        more = [c for each in clauses for c in wanted_candidates(each, used, names, catalog)]
        enums = [slot for slot in free if slot.type == "enum" and not is_switch(slot)]
        reworded = [c for slot in enums for c in choices.partly_named(clauses, used, slot, catalog)]
        named = {slot for candidate in reworded for slot in candidate.options}
        runs = [(c, run) for c in clauses for run in loose_runs(c, [*used, *more], catalog)]
        reworded += (c for s in enums if s not in named for c in choices.synonyms_of(runs, s))
        read_comparisons([*more, *reworded])
        for candidate in more:
            self._score(candidate, deed)
            for option in candidate.options.values():
                option.score = max(option.score, 0.0)
        story = [t for each in dict.fromkeys(c.sentence for c in clauses) for t in each.tokens]
        numbers = [slot for slot in free if slot.type == "number"]
        counts = [c for clause in clauses for c in choices.implied_counts(clause, story, numbers)]
        return [*more, *reworded, *counts]

    def _score(self, candidate: Candidate, deed: Deed | None) -> None:
        clause, catalog = candidate.clause, self.catalog
        if candidate.kind == "bound":
            return
        sole = sum(option.score > -1 for option in candidate.options.values()) == 1
        topics = scoring.by_context(candidate, catalog)
        for slot, option in candidate.options.items():
            option.score += 0.7 * (sole and option.score > -1 and candidate.kind == "value")
            option.score += scoring.score(candidate, slot, deed, catalog) + topics.get(slot, 0.0)
            # A prior chooses among variables. It never makes a case for one on its own.
            if option.score > 0 or slot.required or (slot.in_list and option.score > -1):
                option.score += self._prior(slot, clause, deed)
            option.score += self._twin_prior(candidate, slot, deed)
            option.score += self._form_prior(candidate, slot, deed)
            is_row = deed and slot.in_list and slot in catalog.sought_by(deed) and candidate.is_text
            if is_row and clause.mood is Mood.DO and candidate.kind == "value":
                option.score = max(option.score, 0.0)
            is_drafted = self.drafted.has(slot, option.literals[0])
            if is_drafted and option.score > _HOPELESS:
                option.score = max(option.score, 0.1)
            own = None if option.is_close and is_drafted else option.doubt
            if is_drafted and self._is_backed(candidate, slot):
                option.score = max(option.score + _BACKED, 1.0)
            option.doubt = own or doubt(candidate, slot, deed, catalog, is_drafted)

    def _is_backed(self, candidate: Candidate, slot: Slot) -> bool:
        span = candidate.tokens[0].start, candidate.tokens[-1].end
        own = (each for each in self.backed if self.tagger.topics[each.topic][0] is slot)
        here = (replace(each, spans=[span]) if each.spans else each for each in own)
        return any(self.tagger.score(each) > SURE for each in here)

    def _form_prior(self, candidate: Candidate, slot: Slot, deed: Deed | None) -> float:
        """The values of an order are for its form, unless it names another variable."""
        clause = candidate.clause
        if clause.mood is not Mood.DO and slot.is_key and candidate.is_text:
            return 1.2 + (candidate.op == "contains")
        is_told = clause.keyword == "given" or clause.mood is Mood.IF
        if is_told and slot.type == "number" and (slot.required or slot.name == {"quantity"}):
            # What is so beforehand is seldom what the user is about to enter.
            named = [s for s in candidate.options if any(t.stem in s.name for t in clause.tokens)]
            return -2.0 * ([each for each in named if each.type == "number"] != [slot])
        if not deed or slot.predicate.name in deed.predicates or not clause.may_order:
            return 0.0
        alike = (each for each in candidate.options if each.type == slot.type)
        has_form = any(each.is_form and deed.concerns(each) for each in alike)
        is_named = any(token.stem in slot.name | slot.owner for token in clause.tokens)
        return -2.5 * (has_form and not is_named and slot.type in ORDERED)

    def _twin_prior(self, candidate: Candidate, slot: Slot, deed: Deed | None) -> float:
        """An order fills in the action's form. What was so before, or is after, shows elsewhere."""
        if not (deed and slot.is_form and self.catalog.has_twin(slot)):
            return 0.0
        if not deed.concerns(slot):
            return -3.0 * candidate.clause.afterwards - 1.0
        was = trailing(lead_in(candidate), "from|(?:am|is) on|current(?:ly)?(?: .*)?")
        return -3.0 if (was and slot.type != "text") or candidate.clause.afterwards else 1.0

    def _prior(self, slot: Slot, clause: Clause, deed: Deed | None) -> float:
        """What the action, and the accepted specs of this app, say for a variable."""
        name = slot.predicate.name
        used = re.compile(rf"\b{re.escape(name)}`?\([^)]*\b{re.escape(slot.variable.name)}\b")
        prior = 0.6 * any(used.search(example.rules) for example in self.request.examples)
        if name in self.catalog.outcome_predicates:
            return prior + (0.6 if clause.afterwards or clause.mood is Mood.CHECK else -0.6)
        rare = 1 if slot.is_form or slot.in_list else 4
        own = slot.owner | {each for each in slot.context if self.catalog.spread[each] <= rare}
        tokens = clause.sentence.tokens if clause.afterwards and slot.in_list else clause.tokens
        is_named = any(english.content_stems(t.text) & own for t in tokens if not t.mention)
        if deed and clause.mood is not Mood.DO and clause.denies:
            row = 1.5 * slot.in_list + (name == deed.action.row) + 2 * is_named
            return prior + row * (slot.type == "text")
        if deed and clause.afterwards:
            return prior + is_named + 0.6 - 1.4 * (name in deed.predicates and not is_named)
        if deed and deed.action.on and deed.action.on == slot.predicate.on:
            prior += 1.0  # What is on the action's own screen can be checked as it happens.
        prior += 1.0 * (is_named and not (clause.may_order or slot.is_form))
        if deed is None or len(self.catalog.deeds) == 1:
            return prior
        aside = self.catalog.is_foreign(slot, deed) or (slot.in_list and not deed.concerns(slot))
        is_stray_row = slot.in_list and (clause.may_order or not is_named)
        prior -= 1.5 * bool(slot.name & self.catalog.verbs - deed.verbs)  # `rent_price`, for Buy.
        return prior + 0.8 * (deed.concerns(slot) - aside * (1 + (is_stray_row or slot.is_form)))


def _is_name_then_place(first: Candidate, second: Candidate) -> bool:
    """Whether a comma parts two things, "Hotel Aurora, Lisbon", unlike that of "Lyon, France"."""
    if len(second.options) < 2 or not any(slot.has_role("place") for slot in second.options):
        return False
    is_place = second.text[0].isdigit() or likeness(second.text)[0] > 0.42
    return second.tokens[0].is_name and is_place and likeness(first.text)[0] < 0.42


def _settle(candidates: list[Candidate], ranked: Ranking, needed: set[Slot], links: Links) -> None:
    """Constrain each candidate's variable in the best reading, and ask about its close rivals."""
    chosen = ranked[0][1]
    for first, second in ranking.reversed_dates(candidates, chosen):
        text = f"“{second.text}” falls before “{first.text}”. Which day is meant?"
        links.doubts.append(Doubt(text, second.place))
    for index, (candidate, slot) in enumerate(zip(candidates, chosen, strict=True)):
        if wanted := ranking.denied(candidate, slot, chosen, needed):
            rival = candidates[chosen.index(wanted)]
            links.crowded = True
            if candidate.kind == "bound":
                _constrain(candidate, wanted, links)
                continue
            text = f"“{rival.text}” seems to be {wanted}. What is “{candidate.text}”?"
            links.doubts.append(Doubt(text, candidate.place))
            links.tokens += candidate.tokens
        elif slot:
            if other := ranking.runner_up(ranked, index, slot, scoring.label(candidate, slot) >= 1):
                # An answer about the first of a list settles the rest, and leaves them in.
                head = Place(candidate.clause, candidate.tokens[:1])
                text = f"Is “{candidate.text}” {slot} or {other}?"
                links.doubts.append(Doubt(text, head if candidate.joiner else candidate.place))
            _constrain(candidate, slot, links)
    # In "Standard, not 3D" the second says nothing more.
    pinned = {each.slot for each in links.constraints if each.op == "="}
    links.constraints = [c for c in links.constraints if c.op != "!=" or c.slot not in pinned]


def _is_one_name(names: Candidate, slot: Slot) -> bool:
    """Whether it is "Lyon, France", or is announced as one title: "the song Hide and Seek"."""
    if names.joiner == ",":
        return slot.has_role("place")
    label = names.before[-1:]
    is_single = any(slot.answers_to(t.stem) and english.singular(t.word) == t.word for t in label)
    is_labelled = is_single and names.follows(r"the \w+")
    is_announced = is_labelled or names.follows(f"{NAMING}|tickets? (?:for|to)")
    is_title = names.tokens[0].is_name and slot.has_role("title") and not slot.in_list
    return bool(is_announced) and is_title


def _may_be_one_name(names: Candidate, slot: Slot) -> bool:
    """Whether two of them have no quotes, and may be one: "Salt and Pepper", "War or Peace"."""
    is_marked = names.follows("both|n?either|(?:one|#|either|any) of|each (?:of|to|for)")
    is_marked = is_marked or leading(names.after, r"(?:(?:#|an? \w+) )?(?:both|each)")
    tokens = [] if is_marked or slot.variable.values else names.tokens
    for first, link, second in zip(tokens, tokens[1:], tokens[2:], strict=False):
        is_plain = all(map(english.is_english, (first.word.split()[-1], second.word.split()[0])))
        joins = link.word in (",", "and") or (link.word == "or" and is_plain)
        if joins and first.is_name and second.is_name:
            return True
    return False


def _constrain(candidate: Candidate, slot: Slot, links: Links) -> None:
    option, op = candidate.options[slot], candidate.op
    links.tokens += [*candidate.tokens, *candidate.cues, *per_unit(candidate, slot)]
    if op == "contains" and slot.in_list and not any(t.stem in slot.name for t in candidate.before):
        op = "="  # It is the list that contains the row.
    if slot.type == "date" and slot.has_role("destination") and trailing(candidate.cues, "up to"):
        op = "="  # A stay "up to Friday" ends on Friday.
    is_second = slot.type in ("date", "time") and candidate.follows(r"from # \w+")
    if slot.has_role("destination") or op == "<=" or is_second:
        links.tokens += candidate.follows("until|till")
    if slot.type == "text" and slot.has_role("origin"):
        links.tokens += candidate.follows("between")
    if len(option.literals) > 1:
        links.tokens += containing(candidate.clause.sentence.tokens, "both|either|neither|each")
    place = candidate.place
    if option.doubt:
        links.doubts.append(Doubt(option.doubt, place))
    literals, listed = option.literals, f"[{', '.join(option.literals)}]"
    first = Constraint(slot, op, literals[0], afterwards=candidate.clause.afterwards, place=place)
    whole = replace(first, value=quoted([candidate.text] if slot.type == "set" else candidate.text))
    is_unclear = _may_be_one_name(candidate, slot)
    if slot.type == "set" and candidate.kind != "bound":
        op = "not in" if op == "!=" else "in" if candidate.joiner == "or" else op
        links.constraints.append(replace(first, op=op, value=listed))
    elif len(literals) == 1:
        links.constraints.append(first)
    elif op == "!=" or (op == "=" and candidate.joiner == "or"):
        links.constraints.append(replace(first, op="in" if op == "=" else "not in", value=listed))
    elif slot.type == "text" and _is_one_name(candidate, slot):
        links.constraints.append(whole)
        return
    else:
        is_unclear |= bool(links.each) or op != "="
        links.each = [replace(first, value=literal) for literal in literals]
    if is_unclear:
        text = f"Is “{candidate.text}” one {slot}, or several?"
        links.doubts.append(Doubt(text, place, [str(whole)], keep="several"))
