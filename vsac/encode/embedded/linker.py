"""Gives each value of some clauses a variable, or says why it cannot."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

from vsac.encode import english
from vsac.encode.embedded import choices, ranking
from vsac.encode.embedded.actions import find_verb
from vsac.encode.embedded.candidates import Candidate, Values, join_lists, value_candidates
from vsac.encode.embedded.capitals import NAMING
from vsac.encode.embedded.catalog import Catalog, Deed, Slot
from vsac.encode.embedded.clauses import Clause, Mood, Place
from vsac.encode.embedded.comparisons import read_comparisons, read_ranges
from vsac.encode.embedded.doubts import doubt
from vsac.encode.embedded.labels import label, labels_before, per_unit, prior
from vsac.encode.embedded.logic import Constraint, Doubt, Drafted, Rulebook, quoted
from vsac.encode.embedded.ranking import Choice
from vsac.encode.embedded.switches import is_switch
from vsac.encode.embedded.tagger import Claim, Tagger
from vsac.encode.embedded.tokens import Token, containing, leading, trailing
from vsac.encode.request import Request

# A point of score for so many of the tagger's log-odds, of which it counts none below the least.
_ODDS, _LEAST = 3.3, -6.5
# Below this score, a value for a variable that may be left out is a question.
_SURE = 1.8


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
        chosen = ranking.rank(candidates, required)
        if deed and orders and (more := self._hints(clauses, candidates, chosen, deed)):
            candidates += more
            chosen = ranking.rank(candidates, required)
        self._settle(candidates, chosen, required, links)
        # A draft that splits the names in the same places is a second reader's word for it.
        if all(self.drafted.has(c.slot, c.value) for c in (*links.constraints, *links.each)):
            links.doubts = [each for each in links.doubts if not each.keep]
        return links

    def _settle(self, values: Values, chosen: Choice, needed: set[Slot], links: Links) -> None:
        """Constrain each value's variable, and ask about its close rivals."""
        for first, second in ranking.reversed_dates(values, chosen):
            text = f"“{second.text}” falls before “{first.text}”. Which day is meant?"
            links.doubts.append(Doubt(text, second.place))
        for candidate, slot in zip(values, chosen, strict=True):
            if wanted := ranking.denied(candidate, slot, chosen, needed):
                rival = values[chosen.index(wanted)]
                links.crowded = True
                if candidate.kind == "bound":
                    _constrain(candidate, wanted, links)
                    continue
                text = f"“{rival.text}” seems to be {wanted}. What is “{candidate.text}”?"
                links.doubts.append(Doubt(text, candidate.place))
                links.tokens += candidate.tokens
            elif slot:
                other = ranking.runner_up(candidate, slot, values, chosen)
                # A draft that agrees settles a close call. Any other is asked about anyway.
                if other and not self.drafted:
                    # An answer about the first of a list settles the rest, and leaves them in.
                    head = Place(candidate.clause, candidate.tokens[:1])
                    text = f"Is “{candidate.text}” {slot} or {other}?"
                    links.doubts.append(Doubt(text, head if candidate.joiner else candidate.place))
                _constrain(candidate, slot, links)
        # In "Standard, not 3D" the second says nothing more.
        pinned = {each.slot for each in links.constraints if each.op == "="}
        links.constraints = [c for c in links.constraints if c.op != "!=" or c.slot not in pinned]

    def unsuited(self, clause: Clause) -> frozenset[str]:
        """The actions that more of the clause's values are foreign to than are for."""
        votes: Counter[str] = Counter()
        for each in self.candidates(clause, None) if clause.mood is Mood.DO else ():
            best = max((option.score for option in each.options.values()), default=0)
            near = [slot for slot, option in each.options.items() if option.score > best - 2]
            for deed in self.catalog.deeds if best > 1 else ():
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
        # The words of an action's name set no flag: "complete the task", "mark it sold out".
        if deed and clause.mood is Mood.DO and (verb := find_verb(clause, deed)):
            named = (t for t in clause.after(verb) if t.stem in deed.named)
            own = [t for t in named if t.word.endswith("ing") or english.is_past(t.word)]
            own += [verb] if deed.action.row or english.is_past(verb.word) else []
            found = [each for each in found if each.tokens[1:] or each.tokens[0] not in own]
        zeros = choices.zero_candidates(clause, slots)
        found = [c for c in found if not any(c.tokens[0] in zero.cues for zero in zeros)]
        found = join_lists([*found, *zeros], self._are_apart)
        read_comparisons(found)
        read_ranges(found)
        # The "credits" of "2 credits" is its unit, and the "rated" of "rated below 900" its label.
        figures = (each for each in found if each.kind == "value" and not each.is_text)
        near = ((t, c) for c in figures for t in (*labels_before(c)[:1], *c.after[:1]))
        names = {t for t, c in near if any(s.answers_to(t.stem) >= 1.5 for s in c.options)}
        found = [each for each in found if each.kind != "choice" or each.tokens[0] not in names]
        for candidate in found:
            self._score(candidate, deed)
            # "From May 2 to May 9" may fill two variables, though their names do not say so.
            low = candidate.opener
            if low and low.favourite is not candidate.favourite and not low.cues:
                low.op, candidate.op, candidate.opener = "=", "=", None
        return sorted(found, key=lambda candidate: candidate.tokens[0].start)

    def _hints(self, clauses: Sequence[Clause], found: Values, best: Choice, deed: Deed) -> Values:
        """Weaker readings, for the variables that the plain ones leave open."""
        catalog = self.catalog
        used = [each for each, slot in zip(found, best, strict=True) if slot or each.is_text]
        free = [s for s in catalog.inputs if s not in best and not catalog.is_foreign(s, deed)]
        enums = [slot for slot in free if slot.type == "enum" and not is_switch(slot)]
        reworded = [c for slot in enums for c in choices.partly_named(clauses, used, slot, catalog)]
        read_comparisons(reworded)
        story = [t for each in dict.fromkeys(c.sentence for c in clauses) for t in each.tokens]
        numbers = [slot for slot in free if slot.type == "number"]
        counts = [c for clause in clauses for c in choices.implied_counts(clause, story, numbers)]
        return [*reworded, *counts]

    def _score(self, candidate: Candidate, deed: Deed | None) -> None:
        fitting = [slot for slot, option in candidate.options.items() if option.score > -1]
        for slot, option in candidate.options.items() if candidate.kind != "bound" else ():
            option.score += self.fit(candidate, slot) + 0.8 * label(candidate, slot)
            # The only variable of its type needs no more to speak for it.
            option.score += 2 * (candidate.kind == "value" and fitting == [slot])
            option.score += prior(candidate, slot, deed, self.catalog, self.request.examples)
            if slot.type == "text" and self._is_owner(candidate, slot):
                option.literals = [quoted(candidate.text[:-2])]
            is_drafted = self.drafted.has(slot, option.literals[0])
            if is_drafted and option.score > -2:
                option.score = max(option.score + 1, 0.1)
            own = None if option.is_close and is_drafted else option.doubt
            is_bare = candidate.tokens[0].kind == "number" and not candidate.opener
            is_open = is_bare or not (is_drafted or fitting == [slot] or candidate.opener)
            is_weak = option.score < _SURE and candidate.kind == "value" and is_open
            if is_weak and not (slot.required or slot.is_key):
                own = own or f"Is “{candidate.text}” meant as {slot}?"
            option.doubt = own or doubt(candidate, slot, deed, self.catalog, is_drafted)

    def fit(self, candidate: Candidate, slot: Slot) -> float:
        """What the tagger says for a variable. It knows only roughly which word gives a choice."""
        tokens = candidate.tokens if candidate.kind == "value" else candidate.clause.tokens
        said = (t for t in tokens if (t.is_value or t.is_word) and not t.parameter)
        spans = [(t.start + (q := t.text[0] in "\"“'‘«"), t.end - q) for t in said]
        odds = self.tagger.fit(slot, candidate.options[slot].literals, spans)
        # In "open My Loans", a name that it does not find is a page's.
        if candidate.clause.only_navigates and odds < 0 and candidate.tokens[0].is_name:
            return _LEAST
        return (max(odds, 0 if candidate.kind == "implied" else _LEAST) + 1) / _ODDS

    def _is_owner(self, name: Candidate, slot: Slot) -> bool:
        """Whether it is "Ada's locker", where the name is Ada, unlike "a table at Ada's"."""
        first, small = name.tokens[0], english.FUNCTION_WORDS | english.INTERJECTIONS
        owns = not name.joiner and any(t.is_word and t.word not in small for t in name.after[:1])
        owns &= first.is_name and first.text.endswith(("'s", "’s"))
        return owns and self.tagger.fit(slot, [], [(first.end - 2, first.end)]) < 0

    def _are_apart(self, *pair: Candidate) -> bool:
        """Whether a comma parts two things, "Hotel Aurora, Lisbon", unlike that of "Tea, Milk"."""
        values = (each for each in pair if each.kind != "bound" and each.options)
        return len({max(each.options, key=partial(self.fit, each)) for each in values}) > 1


def _is_one_name(names: Candidate, slot: Slot) -> bool:
    """Whether it is "Lyon, France", or is announced as one title: "called Hide and Seek"."""
    if names.joiner == ",":
        return slot.has_role("place")
    is_title = names.tokens[0].is_name and slot.has_role("title") and not slot.in_list
    return is_title and bool(names.follows(f"{NAMING}|tickets? (?:for|to)"))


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
