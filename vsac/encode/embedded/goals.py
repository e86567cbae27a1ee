"""Rules for a schema without actions: each clause is a state to reach before `Done`."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import product

from vsac.encode import english
from vsac.encode.embedded.clauses import Clause, Mood, Place, Statement
from vsac.encode.embedded.linker import Linker
from vsac.encode.embedded.logic import Constraint, Doubt, Fact, Rule, Rulebook, constraints_in
from vsac.encode.embedded.states import State, cover
from vsac.encode.embedded.switches import is_switch
from vsac.encode.embedded.tokens import spelled

_MOST_WAYS = 6


@dataclass
class Goals:
    linker: Linker
    # Each is reached in any one of its ways: an app may keep a search term in several variables.
    goals: list[tuple[Clause, Sequence[Sequence[Fact]]]] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)

    def read(self, statement: Statement) -> None:
        if statement.condition or statement.otherwise:
            text = "The story has a condition, but the app has no action for it to guard."
            self.doubts.append(Doubt(f"{text} Can you add the action, or leave it out?"))
        for clause in statement.body:
            if clause.mood is not Mood.ASIDE:
                self._read_clause(clause)

    def _read_clause(self, clause: Clause) -> None:
        groups, lost = cover(clause, self.linker)
        settled = [f for t in clause.tokens if t.meaning for f in t.meaning.facts]
        if settled:
            place = Place(clause, [token for token in clause.tokens if token.meaning])
            self.goals.append((clause, [[replace(each, place=place) for each in settled]]))
        # Constraints on one predicate must hold together. The others may be on other pages.
        by_owner: dict[str, list[list[State]]] = {}
        for group in groups:
            best, words = group[0], group[0].constraint.place
            self.doubts += [Doubt(best.doubt, words)] if best.doubt else []
            if len(group) > _MOST_WAYS:
                self.doubts.append(Doubt(f"Is it {best.slot}, {group[1].slot} or another?", words))
            by_owner.setdefault(best.slot.predicate.name, []).append(group)
        for together in by_owner.values():
            ways = [[state.constraint for state in way] for way in product(*together)]
            ways = [list(way) for way in dict.fromkeys(map(tuple, ways))]
            whole = [way for way in ways if len({each.slot.predicate.name for each in way}) == 1]
            whole = [self._with_subject(way) for way in whole]
            # A way that does not say whom it is about would let any record finish the step.
            self.goals.append((clause, [w for w in whole if len(w) == max(map(len, whole))]))
        if lost:
            text = f"Which variable shows “{spelled(lost)}”?"
            self.doubts.append(Doubt(text, Place(clause, lost)))

    def _with_subject(self, way: list[Constraint]) -> list[Constraint]:
        """In "search for X and join", what is joined is X."""
        said = constraints_in(fact for _, ways in self.goals[-1:] for fact in ways[0])
        texts = [each for each in said if each.slot.type == "text"]
        if len(texts) != 1 or any(each.slot.type != "boolean" for each in way):
            return way
        own = [s for s in self.linker.catalog.slots if s.predicate is way[0].slot.predicate]
        names = [s for s in own if s.type == "text" and s.name & english.group("title")]
        return [*(Constraint(slot, "=", texts[0].value) for slot in names[:1]), *way]

    def write(self, book: Rulebook) -> None:
        """A milestone for each goal. A last one that sets a switch must still hold at the end."""
        if not self.goals:
            return
        last, ends = self.goals[-1]
        sets = any(is_switch(each.slot) for way in ends for each in constraints_in(way))
        holds = sets or len(self.goals) == 1
        steps = self.goals[:-1] if holds else self.goals
        names = [f"Step{number}" for number, _ in enumerate(steps, 1)]
        for name, (clause, ways) in zip(names, steps, strict=True):
            for way in ways:
                book.add(Rule("", name, [*way]), [clause])
        for way in ends if holds else [[]]:
            book.add(Rule("", "Done", [*way], names), [last])
