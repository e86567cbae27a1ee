"""How a draft differs from the rules that its story reads as, and how each difference is mended."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import product

from vsac.encode.embedded import Reading
from vsac.encode.embedded.clauses import Mood, Place
from vsac.encode.embedded.logic import Constraint, Fact, Rule, Rulebook, plain_values
from vsac.encode.embedded.parsing import with_rule_named
from vsac.encode.embedded.tokens import spelled
from vsac.encode.verify.backing import Backing
from vsac.encode.verify.shapes import Shape, essence, shapes
from vsac.runtime.python.verdicts import MASK


@dataclass(frozen=True)
class Difference:
    """`mend` makes the draft say what the story does.

    If it is about some words, `read` is what they read as, and `drafted` what the draft has.
    """

    text: str
    mend: Callable[[], None]
    read: Fact | None = None
    drafted: Fact | None = None

    @property
    def place(self) -> Place | None:
        return self.read.place if self.read else None


class Comparison:
    def __init__(self, reading: Reading, draft: Rulebook) -> None:
        self.reading, self.draft, self.catalog = reading, draft, reading.linker.catalog
        self.key = partial(essence, today=reading.linker.request.today)
        self.wanted = shapes(reading.book, self.catalog.schema)
        self.given = shapes(draft, self.catalog.schema)
        self.twins: dict[Shape, Shape] = {}
        self.backing = Backing(reading)

    def __iter__(self) -> Iterator[Difference]:
        if not self.catalog.deeds:
            yield from self._states()
            return
        # What no rule permits is blocked anyway, unless it is reversible.
        possible = {s.rule.objective for s in (*self.wanted, *self.given) if s.kind == "permit"}
        possible |= {deed.name for deed in self.catalog.deeds if deed.action.reversible}
        for each in (self.wanted, self.given):
            each[:] = [s for s in each if s.kind != "ban" or s.rule.objective in possible]
        self._fold_caps(self.wanted, self.given)
        self._fold_caps(self.given, self.wanted)
        pairs = [(one, two) for one in self.wanted for two in self.given if one.kind == two.kind]
        for wanted, given in sorted(pairs, key=lambda pair: -self._likeness(*pair)):
            if wanted not in self.twins and given not in self.twins.values():
                self.twins[wanted] = given
        for wanted in self.wanted:
            if twin := self.twins.get(wanted):
                yield from self._facts(wanted, twin)
                yield from self._objective(wanted, twin)
                yield from self._order(wanted, twin)
            elif wanted.kind != "idle" or self._must_idle(wanted):
                text = f"The story asks for `{_shown(wanted.rule)}`, and no rule says so."
                yield Difference(text, self._take_reading)
        for given in self.given:
            if given not in self.twins.values() and not self._is_other_branch(given):
                text = f"Nothing in the story asks for `{_shown(given.rule)}`."
                yield Difference(text, self._take_reading)

    def _fold_caps(self, own: list[Shape], other: list[Shape]) -> None:
        """`never Pay when total > 40` says the same as `total <= 40` in each rule for Pay."""
        bans = [set(map(self.key, each.facts)) for each in other if each.kind == "ban"]
        for ban in [each for each in own if each.kind == "ban" and len(each.facts) == 1]:
            action, opposite = ban.rule.objective, ban.facts[0].negated()
            permits = [s for s in own if s.kind == "permit" and s.rule.objective == action]
            if opposite and permits and {self.key(ban.facts[0])} not in bans:
                own.remove(ban)
                for each in permits:
                    each.facts.append(opposite)

    def _likeness(self, wanted: Shape, given: Shape) -> float:
        same = set(map(self.key, wanted.facts)) & set(map(self.key, given.facts))
        akin = sum(any(_are_akin(one, two) for two in given.facts) for one in wanted.facts)
        is_level = len(wanted.after) == len(given.after)
        is_same_action = wanted.rule.objective == given.rule.objective
        return len(same) + akin / 2 + 2 * is_same_action + is_level / 4

    def _facts(self, wanted: Shape, given: Shape) -> Iterator[Difference]:
        said, have = set(map(self.key, wanted.facts)), set(map(self.key, given.facts))
        # A rule for doing nothing may or may not repeat what the action would have needed.
        shared = self._permitted() if wanted.kind == "idle" else set()
        missing = [f for f in wanted.facts if self.key(f) not in have | shared]
        extra = [f for f in given.facts if self.key(f) not in said | shared]
        # A milestone on the way to a second choice may say what the first choice was.
        tried = [f for f in extra if self.key(f) in self._permitted() and f not in given.rule.facts]
        extra = [f for f in extra if f not in tried and not self._needs_no_words(f, wanted)]
        # A backed draft may add a condition, or a bound that we missed. It takes none away.
        found = [f for f in extra if self.backing.finds(f, wanted.rule)]
        bounded = [replace(c, op="=") for f in found for c in f.constraints if c.op[0] in "<>"]
        missing = [f for f in missing if f not in bounded]
        extra = [f for f in extra if f not in found or any(_are_akin(f, one) for one in missing)]
        yield from self._paired(missing, extra, given)
        if self._rows(wanted, said & have) != self._rows(given, said & have):
            text = f"{given.rule.name} does not ask these of the same rows as the story does."
            yield Difference(text, self._take_reading)

    def _paired(self, missing: list[Fact], extra: list[Fact], given: Shape) -> Iterator[Difference]:
        """Pair each fact that the draft lacks with the one that it has in its place, if any."""
        for fact in missing:
            other = next((each for each in extra if _are_akin(fact, each)), None)
            extra = [each for each in extra if each is not other]
            if fact.place or other or fact in self.reading.bindings.values.values():
                yield self._misread(fact, other, given)
        for fact in extra:
            text = f"{given.rule.name} has {_shown(fact)}, which the story does not say."
            yield Difference(text, partial(self._swap, given, fact, None), drafted=fact)

    def _misread(self, fact: Fact, other: Fact | None, given: Shape) -> Difference:
        words = spelled(fact.place.run) if fact.place else "it worked"
        words = words if _masked(fact) is fact else MASK
        has = f"has {_shown(other)}" if other else "leaves that out"
        text = f"“{words}” reads as {_shown(fact)}, but {given.rule.name} {has}."
        return Difference(text, partial(self._swap, given, other, fact), fact, other)

    def _rows(self, shape: Shape, among: set[object]) -> set[frozenset[object]]:
        rows: dict[tuple[str, int], set[object]] = {}
        for fact in shape.facts if shape.kind != "idle" else ():
            if isinstance(fact, Constraint) and fact.slot.in_list and self.key(fact) in among:
                rows.setdefault((fact.slot.predicate.name, fact.row), set()).add(self.key(fact))
        return set(map(frozenset, rows.values()))

    def _needs_no_words(self, fact: Fact, wanted: Shape) -> bool:
        """Whether it is a default, or says that an action worked."""
        if not isinstance(fact, Constraint):
            return False
        if any(each.slot is fact.slot for f in wanted.facts for each in f.constraints):
            return False
        earlier = {rule.objective for step in wanted.after for rule in step}
        done = [deed for deed in self.catalog.deeds if deed.name in earlier]
        outcomes = [self.key(Constraint.of(*o)) for d in done for o in self.catalog.outcomes(d)]
        return self.key(fact) in outcomes or (fact.op in ("=", "~=") and fact.is_default)

    def _objective(self, wanted: Shape, given: Shape) -> Iterator[Difference]:
        ours, theirs = wanted.rule, given.rule
        if ours.objective != theirs.objective:
            text = f"The story asks for {ours.objective}, but {theirs.name} has {theirs.objective}."
            yield Difference(text, self._take_reading)
        elif (ours.times, ours.distinct) != (theirs.times, theirs.distinct):
            text = f"The story asks for `{_shown(ours)}`, not `{_shown(theirs)}`."
            yield Difference(text, self._take_reading)
        elif set(ours.untouched) - set(theirs.untouched):
            text = f"{theirs.name} also finishes the story after {ours.untouched[0]}."
            yield Difference(text, self._take_reading)

    def _order(self, wanted: Shape, given: Shape) -> Iterator[Difference]:
        """Steps that the story puts in no order may be given in its order, or in none."""
        rules = {one.rule: two.rule for one, two in self.twins.items()}
        steps = {frozenset(rules[r] for r in step if r in rules) for step in wanted.after}
        if wanted.kind != "permit" or wanted.rule.in_order:
            for step in steps - {frozenset()}:
                if not any(each <= step for each in given.after):
                    first = min(step, key=lambda each: each.name)
                    text = f"{given.rule.name} does not wait for {first.name} ({first.objective})"
                    text += ", which comes first in the story."
                    yield Difference(text, self._take_reading)
        order = self.reading.book.rules
        allowed = {rules.get(each) for each in order[: order.index(wanted.rule)]}
        for step in given.after - steps:
            is_said = any(s <= step for s in steps) or (wanted.kind == "permit" and step <= allowed)
            if step <= {*rules.values()} and not is_said:
                first = min(step, key=lambda each: each.name)
                text = f"{given.rule.name} waits for {first.name}, and the story does not say so."
                yield Difference(text, self._take_reading)

    def _permitted(self) -> set[object]:
        return {self.key(f) for each in self.wanted if each.kind == "permit" for f in each.facts}

    def _must_idle(self, wanted: Shape) -> bool:
        moods = [each.mood for each in wanted.rule.clauses]
        is_said = Mood.NOTHING in moods and moods[-2:][0] is not Mood.IF
        return is_said and not any(each.kind == "idle" for each in self.given)

    def _is_other_branch(self, given: Shape) -> bool:
        """Whether it does nothing where one of the story's conditions is not met."""
        facts = (fact for each in self.wanted if each.kind == "permit" for fact in each.facts)
        tests = [f.negated() for f in facts if f.place and f.place.clause.mood is Mood.IF]
        rest = set(map(self.key, given.facts)) - self._permitted()
        has_else = sum(each.kind == "permit" for each in self.wanted) > 1
        is_idle = given.kind == "idle" and given.rule.untouched and not has_else
        return bool(is_idle and rest and rest <= set(map(self.key, filter(None, tests))))

    def _states(self) -> Iterator[Difference]:
        """With no actions, each way to finish must reach a state for each of the story's words."""
        ways: dict[object, list[Fact]] = {}
        for fact in self.reading.book.facts:
            ways.setdefault(fact.place.tokens[0] if fact.place else None, []).append(fact)
        said = {self.key(fact) for facts in ways.values() for fact in facts}
        for given in self.given:
            have = set(map(self.key, given.facts))
            extra = [fact for fact in given.facts if self.key(fact) not in said]
            said_by_words = (facts for words, facts in ways.items() if words)
            missing = [facts[0] for facts in said_by_words if have.isdisjoint(map(self.key, facts))]
            yield from self._paired(missing, extra, given)

    def _swap(self, given: Shape, old: Fact | None, new: Fact | None) -> None:
        owners = [rule for rule in self.draft.rules if any(each is old for each in rule.facts)]
        if old and not owners:
            self._take_reading()
            return
        rule = owners[0] if owners else given.rule
        for ours, theirs in self.twins.items():
            new = new and with_rule_named(new, ours.rule.name, f"{theirs.rule.name}\1")
        new = new and replace(new, value=new.value.replace("\1", ""))
        rule.facts = [each for each in rule.facts if each is not old] + ([new] if new else [])

    def _take_reading(self) -> None:
        self.draft.rules = [replace(each) for each in self.reading.book.rules]
        self.draft.preamble = []


def _shown(part: Fact | Rule) -> str:
    if isinstance(part, Rule):
        return str(replace(part, facts=[_masked(each) for each in part.facts]))
    return str(_masked(part))


def _masked(fact: Fact) -> Fact:
    is_secret = any(each.slot.variable.secret for each in fact.constraints)
    return replace(fact, value=MASK) if is_secret else fact


def _are_akin(one: Fact, other: Fact) -> bool:
    """Whether one could be the other misread: they share a variable or a value."""
    pairs = list(product(one.constraints, other.constraints))
    values = ((a.value, b.value) for a, b in pairs if a.slot.type != "boolean")
    is_same = any(plain_values(first) == plain_values(second) for first, second in values)
    return is_same or any(a.slot is b.slot for a, b in pairs)
