"""Writes the rules for a story's steps: permits, branches, bans and `Done`."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import product

from vsac.compiler.check.requirements import PINNING
from vsac.compiler.schema.model import DONE
from vsac.encode.embedded.actions import find_order
from vsac.encode.embedded.catalog import Deed, Slot
from vsac.encode.embedded.clauses import Clause, Mood, Place
from vsac.encode.embedded.logic import FIRED, Constraint, Fact, Rule, Rulebook, constraints_in
from vsac.encode.embedded.meaning import Act, Interpreter
from vsac.encode.embedded.steps import Branch, Outline, Step
from vsac.encode.embedded.tokens import spelled

Facts = list[Fact]
Ways = list[Facts]
Uses = Counter[Deed | None]


@dataclass(frozen=True)
class Progress:
    """One way to have finished the steps so far: what has happened, and what must then be seen."""

    happened: tuple[str, ...] = ()
    seen: tuple[Fact, ...] = ()
    deed: Deed | None = None
    clauses: Sequence[Clause] = ()


Starts = list[tuple[Progress, list[Fact]]]


@dataclass
class Writer:
    reader: Interpreter
    outline: Outline
    book: Rulebook
    values: Mapping[Slot, Constraint]
    _idle: list[tuple[Progress, list[Fact], list[str], list[Clause]]] = field(default_factory=list)

    def write(self) -> None:
        steps, catalog = self.outline.steps, self.reader.catalog
        uses = Counter(deed for step in steps for deed in {branch.deed for branch in step})
        progress = [Progress()]
        for step in steps:
            progress = self._step(step, progress, uses, last=step is steps[-1])
        for each in progress:
            said = {fact.slot for fact in each.seen if isinstance(fact, Constraint)}
            outcomes = catalog.outcomes(each.deed) if each.deed else []
            expected = [Constraint.of(s, value) for s, value in outcomes if s not in said]
            if each.deed and (slot := catalog.unknown_outcome(each.deed)) and slot not in said:
                expected += [self.values[slot]] if slot in self.values else []
                text = f"Which {slot} says that {each.deed.name} worked?"
                if slot not in self.values:
                    self.reader.ask(text, slot=slot)
            self.reader.slots.update(slot for slot, _ in outcomes)
            self.book.add(Rule("", DONE, [*expected, *each.seen], [*each.happened]), each.clauses)
        for earlier, facts, untouched, clauses in self._idle:
            self.book.add(Rule("", DONE, facts, [*earlier.happened], untouched), clauses)
        if self.outline.bans and not self.book.rules:
            self.reader.ask("The story only forbids. What should be done?")
        for ban in self.outline.bans:
            self._ban(ban, uses)

    def _step(self, step: Step, progress: list[Progress], uses: Uses, last: bool) -> list[Progress]:
        finished: list[Progress] = []
        failed: list[list[Fact]] = [[]]  # The ways in which every earlier test has failed.
        milestones: tuple[str, ...] = ()
        previous: Act | None = None
        deeds = [deed.name for deed in dict.fromkeys(b.deed for b in step) if deed]
        for index, branch in enumerate(step):
            earlier = step[index - 1] if index else None
            tried = earlier.clauses + earlier.test if earlier and earlier.tried else []
            clauses = [*tried, *branch.clauses, *branch.test]
            acts = [Act([])] if branch.idle else self.reader.acts(branch)
            if earlier and not any(find_order(c, self.reader.catalog) for c in branch.clauses):
                # "Otherwise wait" names no action and no value, so it repeats neither.
                branch.idle |= not acts[0].before
            context = previous.before if previous and branch.test else []
            passes, fails = self._test(branch, branch.deed or step[0].deed, acts[0], context)
            if previous and earlier:
                inherited = _carried(previous.before, acts[0].before, failed, branch, earlier)
                is_second = not branch.idle and branch.deed is earlier.deed
                changed = [fact for fact in previous.before if fact not in inherited]
                if is_second and not (changed or acts[0].before or branch.test):
                    self.reader.ask(f"{deeds[0]} would be permitted either way. Is that right?")
                if is_second and changed and _depends(earlier, failed, changed):
                    milestones = (f"Tried{index}" if index > 1 else "TriedFirst",)
                    for way in failed:
                        self.book.add(Rule("", milestones[0], [*previous.before, *way]), clauses)
                    # The second choice must pass the test that the first one failed.
                    wanted = [n for w in failed for f in w if _is_flag(f) and (n := f.negated())]
                    failed, inherited = [[]], [*inherited, *wanted * (not branch.test)]
                for act in acts:
                    act.before = [*inherited, *act.before]
                    act.after = act.after or (previous.after if branch.deed is earlier.deed else [])
            ways = [[*way, *own] for way, own in product(failed, passes)]
            reached = [Progress((*each.happened, *milestones), each.seen) for each in progress]
            starts = list(product(reached, ways))
            if branch.idle:
                self._idle += [(p, [*acts[0].before, *way], deeds, clauses) for p, way in starts]
                if any(uses[b.deed] > 1 for b in step if b.deed):
                    self.reader.ask("Which of the repeated actions is left undone?")
            else:
                alone = uses[branch.deed] == 1 and len(acts) == 1 and acts[0].times == 1
                if not alone and len(starts) * sum(not b.idle for b in step) > 1:
                    self.reader.ask("This story both repeats and branches. Can it be two?")
                finished += self._permit(branch, acts, starts, clauses, alone)
            if not branch.idle or (acts[0].before and not previous):
                previous = acts[-1]
            failed = [[*way, *own] for way, own in product(failed, fails)]
        may_skip = not last and step[-1].test and not step[-1].idle
        if may_skip and not _governs_next(step, self.outline.steps):
            named = constraints_in(previous.before if previous else [])
            for each, way in product(progress, failed):
                # The name of the row that a failed test was about.
                tested = [c.slot.predicate for c in constraints_in(way)]
                row = (c for c in named if c.slot.is_key and c.slot.predicate in tested)
                finished.append(Progress(each.happened, (*each.seen, *row, *way)))
        return list({(each.happened, each.seen): each for each in finished}.values())

    def _test(self, branch: Branch, deed: Deed | None, act: Act, row: Facts) -> tuple[Ways, Ways]:
        """The ways for a branch's test to pass, and to fail. It may be about an earlier `row`."""
        if not branch.test:
            return [[]], []
        facts = self.reader.facts(branch.test, deed, [*act.before, *row])
        subject = _subject(facts) if len(branch.test) == 1 else []
        act.before += [fact for fact in subject if FIRED not in fact.value]
        own = [f for f in facts if f not in subject and (f not in act.before or len(facts) == 1)]
        opposites = [fact.negated() for fact in own]
        # Before the action there is no earlier value for "fell by" to compare with.
        is_late = any(FIRED in fact.value for fact in facts)
        # Nor is there an outcome.
        results = dict(self.reader.catalog.outcomes(deed) if deed else [])
        is_late |= any(each.slot in results for each in constraints_in(facts))
        if not opposites or None in opposites or is_late:
            place = Place(branch.test[0], branch.test[0].tokens)
            text = f"What does “{spelled(place.run)}” test?"
            # No answer makes a test of what is known only afterwards, so that one stays asked.
            is_answered = is_late and any(token.meaning for token in place.tokens)
            self.reader.ask(text, None if is_answered else place, is_gap=True)
            return [[]], []
        facts = [fact for fact in facts if fact not in subject]
        fails: list[list[Fact]] = [[each] for each in opposites if each]
        return (fails, [facts]) if branch.unless else ([facts], fails)

    def _permit(
        self, branch: Branch, acts: list[Act], starts: Starts, clauses: list[Clause], alone: bool
    ) -> list[Progress]:
        checks = [c for c in clauses if c.mood is Mood.CHECK or c.afterwards] or branch.clauses
        if branch.deed is None:
            orders = (c.may_order and not (c.only_navigates and c.is_step) for c in branch.clauses)
            # An outcome needs an action to come from.
            slots = {c.slot for c in constraints_in(acts[0].after) if not starts[0][0].happened}
            is_outcome = not slots <= {*self.reader.catalog.inputs}
            if branch.test or is_outcome or any(orders) or not (acts[0].before or acts[0].after):
                self.reader.lacking_actions.append(branch.clauses or branch.test)
            said = (*acts[0].before, *acts[0].after)
            return [Progress(p.happened, (*p.seen, *w, *said), None, clauses) for p, w in starts]
        finished = []
        action = branch.deed.name
        for start, way in starts:
            names: list[str] = []
            seen: list[Fact] = []
            for act in acts:
                rule = Rule("", action, [*start.seen, *act.before, *way], [*start.happened])
                rule.happened += names[-1:] * act.waits
                rule.facts += self._supplied(branch.deed, rule.facts)
                rule.times, rule.in_order = str(act.times), any(c.later for c in branch.clauses)
                rule.distinct = act.distinct.reference if act.distinct else ""
                names.append(self.book.add(rule, (c for c in clauses if not c.afterwards)))
                seen += [replace(f, value=f.value.replace(FIRED, names[-1])) for f in act.after]
            is_repeated = len(acts) > 1 or acts[0].times > 1
            if is_repeated and seen != [fact for act in acts for fact in act.after]:
                self.reader.ask(f"After which {branch.deed.name} is the change to be measured?")
            happened = (action,) if alone else tuple(names)
            finished.append(Progress(happened, tuple(seen), branch.deed, checks))
        return finished

    def _supplied(self, deed: Deed, facts: list[Fact]) -> list[Fact]:
        """The required values that the story leaves out, and an answer gives."""
        given = {f.slot for f in facts if isinstance(f, Constraint) and f.op in PINNING}
        wanted = set(self.reader.catalog.sought_by(deed)) - given
        return [fact for slot, fact in self.values.items() if slot in wanted]

    def _ban(self, ban: Branch, uses: Uses) -> None:
        assert ban.deed
        acts = self.reader.acts(ban, permits=False)
        passes = self._test(ban, ban.deed, acts[0], [])[0]
        ways = [[*act.before, *way] for act in acts for way in passes]
        if not all(ways) and uses[ban.deed]:
            text = f"The story both asks for {ban.deed.name} and forbids it. Which is meant?"
            self.reader.ask(text)
        for way in ways:
            self.book.add(Rule("", ban.deed.name, way, forbids=True), [*ban.clauses, *ban.test])


def _is_flag(fact: Fact) -> bool:
    return isinstance(fact, Constraint) and fact.slot.type == "boolean"


def _subject(facts: list[Fact]) -> list[Fact]:
    """What a condition is about. "If Sakura is free at 8" does not ask whether it is Sakura."""
    if any(map(_is_flag, facts)):
        return [fact for fact in facts if not _is_flag(fact)]
    pinned: list[Fact] = [fact for fact in facts if isinstance(fact, Constraint) and fact.op == "="]
    keys: list[Fact] = [each for each in constraints_in(pinned) if each.slot.is_key]
    return next((each for each in (pinned, keys) if len(each) < len(facts)), [])


def _depends(earlier: Branch, failed: list[list[Fact]], changed: list[Fact]) -> bool:
    """Whether a test was about the first choice, and so says nothing of the second."""
    tested = [fact for way in failed for fact in way]
    chosen = [c.slot.predicate for c in constraints_in(changed) if c.slot.type in ("text", "enum")]
    is_its_own = any(each.slot.predicate in chosen for each in constraints_in(tested))
    return earlier.tried or is_its_own or any(map(_is_flag, tested))


def _carried(previous: Facts, own: Facts, failed: Ways, branch: Branch, earlier: Branch) -> Facts:
    """What an alternative keeps of the branch before it: all that it does not say anew."""
    if not (branch.idle or earlier.idle) and branch.deed is not earlier.deed and not earlier.tried:
        # "Otherwise return it" is about the same row, and a test is about the same thing.
        tested = constraints_in(fact for way in failed for fact in way)
        names = [branch.deed and branch.deed.action.row, *(c.slot.predicate.name for c in tested)]
        kept = [c for c in constraints_in(previous) if c.slot.predicate.name in names]
        previous = [c for c in kept if c.slot.in_list or c.slot.type in ("text", "enum", "date")]
    changed = {fact.slot for fact in own if isinstance(fact, Constraint)}
    return [f for f in previous if not (isinstance(f, Constraint) and f.slot in changed)]


def _governs_next(step: Step, steps: list[Step]) -> bool:
    """Whether the next step is under the same "if": "If it is cheap, add it and pay"."""
    following = steps[steps.index(step) + 1][0].clauses
    test = step[-1].test[0]
    own = [c.tokens[0] for c in step[-1].clauses if c.sentence is test.sentence and c.tokens]
    leads = any(first.start < each.start for first in test.tokens[:1] for each in own)
    return leads and bool(following) and following[0].sentence is test.sentence
