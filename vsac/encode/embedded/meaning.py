"""What each branch of a story requires before its action, and expects after it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import filterfalse
from typing import Any

from vsac.encode import english
from vsac.encode.embedded import lists, relations
from vsac.encode.embedded.actions import find_order
from vsac.encode.embedded.catalog import Catalog, Deed, Slot
from vsac.encode.embedded.clauses import Clause, Mood, Place, gives_order
from vsac.encode.embedded.linker import Linker, Links
from vsac.encode.embedded.lists import announced_pair
from vsac.encode.embedded.logic import Constraint, Count, Doubt, Fact, constraints_in
from vsac.encode.embedded.relations import Forms, with_outcome
from vsac.encode.embedded.steps import Branch
from vsac.encode.embedded.tokens import containing, leading, spelled, trailing, use
from vsac.encode.wording import CORRECTION

# Each marks its words as used. A phrase that fits no variable is left, and becomes a question.
_FORM_READERS = (*relations.READERS, *lists.READERS)
SAME_NAME = r"(?<=\w )(?:him|her|it(?! is)|them|same \w+)"


@dataclass
class Act:
    """One use of an action, or `times` uses under the same rule."""

    before: list[Fact]
    after: list[Fact] = field(default_factory=list)
    times: int = 1
    distinct: Slot | None = None
    # Whether a "then" puts it after the use before.
    waits: bool = False


@dataclass
class Interpreter:
    """Commits to one reading of each clause, and keeps the questions and variables that come up."""

    linker: Linker
    doubts: list[Doubt] = field(default_factory=list)
    lacking_actions: list[list[Clause]] = field(default_factory=list)
    slots: set[Slot] = field(default_factory=set)
    _forms: dict[Clause, Forms] = field(default_factory=dict)
    _names: list[Constraint] = field(default_factory=list)
    _links: dict[tuple[Clause, ...], Links] = field(default_factory=dict)

    @property
    def catalog(self) -> Catalog:
        return self.linker.catalog

    def ask(self, text: str, place: Place | None = None, **more: Any) -> None:
        self.doubts.append(Doubt(text, place, **more))

    def acts(self, branch: Branch, permits: bool = True) -> list[Act]:
        orders = [clause for clause in branch.clauses if clause.mood in (Mood.DO, Mood.ASIDE)]
        checks = [clause for clause in branch.clauses if clause.mood is Mood.CHECK]
        use(two := announced_pair(orders, self.catalog) if branch.deed else [])
        # "Delete Pack and see it gone" has its check in an order.
        forms = {clause: self._read_forms(clause, branch.deed) for clause in (*orders, *checks)}
        acts: list[Act] = []
        parts = self._parts([c for c in orders if c.mood is Mood.DO], branch.deed)
        for clause in (c for c in orders if c.corrects and len(parts) > 1):
            self.ask(f"Which step does “{clause.sentence.text}” change?")
        # A clause may be in several parts, so all are linked before any word counts as used.
        linked = [self.linker.link(part, branch.deed) for part in parts] if len(parts) > 1 else []
        for at, part in enumerate(parts):
            links = self._commit(part, branch.deed, *linked[at : at + 1])
            repeat = max((forms[c] for c in part), key=lambda f: f.times, default=Forms())
            waits = bool(at) and part[0].later
            for own in [[*links.constraints, one] for one in links.each] or [links.constraints]:
                facts = self._finish(self._inherit(own, acts, branch.deed), part, own)
                facts += self._by_pronoun(part, branch.deed, facts)
                acts.append(Act(facts, [], repeat.times, repeat.distinct, waits))
        for act in (each for each in acts if each.times > 1):
            pinned = [each.slot for each in constraints_in(act.before) if each.op == "="]
            if acts[1:] or act.distinct in pinned:
                self.ask(f"Is the same {branch.name} to be made {act.times} times?")
        for token in two if len(acts) != 2 else ():
            token.used = False
        self._names = [c for c in constraints_in(acts[-1].before) if c.slot.type == "text"]
        if branch.deed and permits:
            self._ask_how_many(branch.deed, orders, acts)
        outcomes, drafted = self.catalog.outcome_predicates, self.linker.drafted

        def is_late(fact: Fact) -> bool:
            if not isinstance(fact, Constraint) or fact.afterwards:
                return fact.afterwards
            is_drafted = fact.slot in drafted.late and self._may_be_late(fact, branch)
            return is_drafted or fact.slot.predicate.name in outcomes

        for act in acts:
            said = self.facts(checks, branch.deed, act.before)
            new = [fact for fact in said if fact.afterwards or fact not in act.before]
            facts = act.before + [_beside(fact, act.before, branch.deed) for fact in new]
            act.before, act.after = [*filterfalse(is_late, facts)], [*filter(is_late, facts)]
        for fact in acts[0].before if acts and not drafted else ():
            if fact.place and branch.deed and self._may_be_late(fact, branch):
                words = spelled(fact.place.clause.tokens)
                text = f"Must “{words}” hold before {branch.deed.name} or after it?"
                self.ask(text, fact.place, offers=[str(fact), f"{fact} -> Done"])
        return acts

    def facts(self, clauses: list[Clause], deed: Deed | None, acted_on: list[Fact]) -> list[Fact]:
        """What a condition or a check says."""
        facts: list[Fact] = []
        for clause in clauses:
            self._read_forms(clause, deed)
            links = self._commit([clause], deed)
            if links.each and not links.each[0].slot.in_list:
                self.ask("Which one value is meant?", links.each[0].place)
            own: list[Fact] = []
            # The row that is acted on may be named only by an earlier check.
            if not any(each.slot.in_list for each in constraints_in(acted_on)):
                acted_on = acted_on + [f for f in facts if not f.afterwards] * clause.afterwards
            for one in [[each] for each in links.each] or [[]]:
                own += self._finish([*links.constraints, *one], [clause], acted_on)
            own += self._row_of_it(clause, own, acted_on)
            if deed and clause.mood is Mood.CHECK:
                own = with_outcome(clause, own, deed, self.catalog)
            self.slots.update(each.slot for each in constraints_in(own))
            facts += _in_own_rows(own, [*facts])
        return facts

    def _row_of_it(self, clause: Clause, own: list[Fact], acted_on: Sequence[Fact]) -> list[Fact]:
        """In "Then it is running", the row is the one that was acted on, and not any row."""
        rows = [each for each in own if isinstance(each, Constraint) and each.slot.in_list]
        pronoun = leading(clause.tokens, "it|its|he|she")
        if not (rows and pronoun) or any(each.slot.is_key for each in rows):
            return []
        predicate, acted = rows[0].slot.predicate, constraints_in(acted_on)
        if not clause.afterwards and any(each.slot.predicate is predicate for each in acted):
            return []
        keys = [s for s in self.catalog.slots if s.predicate is predicate and s.is_key]
        names = [c for c in acted if c.op == "=" and [c.slot.name] == [key.name for key in keys]]
        if clause.afterwards and len(names) == 1:
            return [replace(rows[0], slot=keys[0], op="=", value=names[0].value)]
        self.ask(f"Which {predicate.name} is “{spelled(clause.tokens)}” about?")
        return []

    def _by_pronoun(self, part: list[Clause], deed: Deed | None, own: list[Fact]) -> list[Fact]:
        """In "pay Ada, then delete her", the name is the one of the step before."""
        given = {each.slot: each.value for each in constraints_in(own)}
        names = [c for c in self._names if c.op == "=" and c.value not in given.values()]
        places = [Place(clause, run) for clause in part if (run := clause.says(SAME_NAME))]
        if not (deed and names and places) or places[0].tokens[0].used:
            return []
        texts = (slot for slot in self.catalog.texts if deed.concerns(slot))
        facts = [replace(c, slot=slot, row=0, place=places[0]) for slot in texts for c in names]
        sought = self.catalog.sought_by(deed)
        missing = [each for each in facts if each.slot in sought and each.slot not in given]
        is_person = places[0].tokens[0].word in ("him", "her")
        is_alike = [each for each in facts if each.slot.name == names[0].slot.name]
        if len(missing) == len(self._names) == 1 and (is_person or missing == is_alike):
            use(places[0].tokens)
            return [*missing]
        if is_alike or (is_person and facts):
            text = f"Who or what is “{spelled(places[0].tokens)}”?"
            self.ask(text, places[0], offers=[*map(str, is_alike + facts)])
        return []

    def _ask_how_many(self, deed: Deed, orders: list[Clause], acts: list[Act]) -> None:
        """A rule permits its action once, so "remove the old items" needs a number."""
        row = english.content_stems(deed.action.row or "")
        is_one = any(each.slot.is_key for each in constraints_in(acts[0].before))
        for clause in orders if len(acts) == 1 and acts[0].times == 1 and not is_one else ():
            for token in clause.tokens:
                whole = trailing(clause.before(token), "(?:of|from|among|in)(?: the| my)?")
                is_plural = token.is_word and english.singular(token.word) != token.word
                if is_plural and token.stem in row and not whole:
                    self.ask(f"How many {token.word}? A rule permits {deed.name} only so often.")

    def _may_be_late(self, fact: Fact, branch: Branch) -> bool:
        """Whether it is as in "Pay. The balance should be $80.", which is before or after."""
        catalog, place, deed = self.catalog, fact.place, branch.deed
        orders = [each for each in branch.clauses if find_order(each, catalog)]
        later = branch.clauses[branch.clauses.index(orders[-1]) + 1 :] if orders else []
        if not (place and deed and place.clause in later) or any(t.meaning for t in place.tokens):
            return False
        clause = place.clause
        is_apart = not clause.is_step and clause.sentence is not orders[-1].sentence
        follows = (deed.action.reversible and is_apart) or clause.says("should|must|will")
        expects = follows and any(map(deed.concerns, catalog.inputs))
        is_own = isinstance(fact, Constraint) and deed.concerns(fact.slot)
        return bool(clause.mood is Mood.CHECK or expects) and not is_own

    def _read_forms(self, clause: Clause, deed: Deed | None) -> Forms:
        if clause not in self._forms:
            forms = self._forms[clause] = Forms()
            free = [token for token in clause.tokens if not token.used or token.meaning]
            for read in () if clause.mood is Mood.ASIDE else _FORM_READERS:
                read(clause, deed, self.catalog, forms)
            if clause.mood is Mood.DO or any(token.meaning for token in free):
                forms.tokens = [token for token in free if token.used]
            self.doubts += forms.doubts
            self.slots.update(self._forms[clause].slots)
        return self._forms[clause]

    def _finish(self, facts: list[Fact], part: list[Clause], acted: Sequence[Fact]) -> list[Fact]:
        for clause in part:
            for finish in self._forms[clause].pending:
                place = Place(clause, self._forms[clause].tokens or clause.tokens)
                made = [replace(f, place=f.place or place) for f in finish(facts, acted)]
                # An order's own values stay, whatever is then said of them.
                facts = list(dict.fromkeys([*facts, *made])) if clause.mood is Mood.DO else made
        return facts

    def _commit(self, part: list[Clause], deed: Deed | None, links: Links | None = None) -> Links:
        if (key := tuple(part)) not in self._links:
            links = self._links[key] = links or self.linker.link(part, deed)
            use(links.tokens)
            for clause in part:
                # "No wait" with nothing in the place of what was said takes it all back.
                if links.corrected or not clause.says("wait|scratch"):
                    use(clause.says(CORRECTION)[:2] + clause.says("instead"))
            self.doubts += links.doubts
            self.slots.update(each.slot for each in (*links.constraints, *links.each))
        return self._links[key]

    def _parts(self, clauses: list[Clause], deed: Deed | None) -> list[list[Clause]]:
        """Split "send $5 to Ada and $9 to Bob" into two uses of the action."""
        if not self.linker.link(clauses, deed).crowded:
            return [clauses]
        parts: list[list[Clause]] = [[]]
        for clause in clauses:
            part = parts[-1]
            if part and self.linker.link([*part, clause], deed).crowded:
                valued = [each for each in part if each.has_values] or part
                bridge = [*part[part.index(valued[-1]) + 1 :], clause]
                words = [token for each in bridge for token in each.tokens]
                more = containing(words, "another|also|too|(?:a )?second")
                links = (self.linker.link(each, deed).constraints for each in (part, [clause]))
                known, new = ({each.slot for each in own} for own in links)
                # After a comma alone, one value more is a detail of the same action.
                joined = clause.breaker == "and" or (clause.breaker == "," and len(new) > 1)
                joined |= clause.later and not clause.is_step
                joined &= valued[-1].sentence is clause.sentence
                # So is "and there will be 4 of us".
                joined &= not (clause.afterwards or clause.says("is|are|be|was|has|have"))
                is_answered = all(any(t.meaning for t in c.tokens) for c in (valued[-1], clause))
                # "Refund A and keep B" has a verb of its own.
                is_other = gives_order(clause.tokens) and not find_order(clause, self.catalog)
                if not (more or is_answered or (joined and new <= known and not is_other)):
                    return [clauses]
                each = containing(clause.sentence.tokens, "both(?= the| #)|(?:# )?each")
                use(more + [token for token in each if token.word in ("both", "one", "each")])
                parts.append([])
            parts[-1].append(clause)
        if len(parts[-1]) > 1 and (each := leading(clauses[-1].tokens, "both|each|all")):
            use(each)  # "..., both from checking".
            return [*([*part, clauses[-1]] for part in parts[:-1]), parts[-1]]
        return parts

    def _inherit(self, own: list[Constraint], earlier: list[Act], deed: Deed | None) -> list[Fact]:
        """A repeat keeps the required values that it does not name. Any other is a question."""
        if not earlier or deed is None:
            return list(own)
        said = [fact for fact in earlier[0].before if isinstance(fact, Constraint)]
        first = [fact for fact in said if fact.slot in self.slots and "(" not in fact.value[:4]]
        mine, theirs = {each.slot for each in own}, {each.slot for each in first}
        required = self.catalog.required_by(deed)
        # What comes before the first value that differs is said of all: "two for Ada: ...".
        starts = {each: each.place.tokens[0].start for each in first if each.place}
        parted = min((starts.get(each, 0) for each in first if each.slot in mine), default=0)
        shared = [each.slot for each in starts if starts[each] < parted and _is_plural(each)]
        kept = [c for c in first if c.slot not in mine and c.slot in (*required, *shared)]
        for slot in sorted((mine ^ theirs) - {each.slot for each in kept}, key=str):
            given = next(each for each in (*own, *first) if each.slot is slot)
            self.ask(f"{given} is said of one {deed.name} only. Is that right?")
        return [*kept, *own]


def _is_plural(fact: Fact) -> bool:
    """Whether it is said in a sentence about several of something."""
    tokens = fact.place.clause.sentence.tokens if fact.place else []
    is_counted = any(token.used and token.word == "two" for token in tokens)
    return is_counted or bool(containing(tokens, "both|each|: .* and"))


def _beside(fact: Fact, acted_on: Sequence[Fact], deed: Deed | None) -> Fact:
    """A row that must be there besides the one that is acted on. Only a count can see it."""
    if isinstance(fact, Constraint) and fact.slot.is_key and not fact.afterwards:
        is_other = any(each.slot is fact.slot for each in constraints_in(acted_on))
        if is_other and deed and deed.action.row == fact.slot.predicate.name:
            return Count(deed.action.row, (replace(fact, row=0),), ">=", "1", place=fact.place)
    return fact


def _in_own_rows(facts: list[Fact], earlier: list[Fact]) -> list[Fact]:
    """Give a row of its own to each further name in one list: "the cart has Tea and Milk"."""
    placed: list[Fact] = []
    rows: dict[str, int] = {}
    for fact in facts:
        if isinstance(fact, Constraint) and fact.slot.in_list and not fact.row:
            name, said = fact.slot.predicate.name, constraints_in([*earlier, *placed])
            others = {c.value: c.row for c in said if c.slot is fact.slot and c.op == "="}
            if others and fact.op == "=" and fact.slot.is_key:
                rows[name] = others.get(fact.value, max(others.values()) + 1)
            fact = replace(fact, row=rows.get(name, 0))
        placed.append(fact)
    return placed
