"""What each reading of a plan must look at: only what some later step will use.

It works backwards through the plan, as a compiler finds live variables.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from vsac.compiler.check import model
from vsac.compiler.check.model import Checked
from vsac.compiler.schema import Predicate, Variable
from vsac.runtime.python.driver import plan as ir
from vsac.runtime.python.driver.navigation import Slot
from vsac.runtime.python.selectors import Parameter
from vsac.runtime.python.text import Text


@dataclass(frozen=True, order=True)
class Need:
    """A variable or, without one, a list: the row that `rule` names, or else all of it."""

    predicate: str
    variable: str = ""
    rule: str = ""
    # It is wanted only to tell an action's outcome from what was there before.
    before: bool = False


Needs = frozenset[Need]


@dataclass(frozen=True)
class Look(ir.Read):
    needs: Needs = frozenset()
    # The predicates that were read earlier, and are wanted later.
    passing: frozenset[str] = frozenset()


@dataclass(frozen=True)
class LookAtList(ir.ReadList):
    needs: Needs = frozenset()


def of_rule(checked: Checked, rule: model.Rule, slots: Collection[Slot] = ()) -> Needs:
    """What the rule is judged on; with `slots`, only its constraints on those variables."""
    if not slots:
        return _of_parts(checked, rule, rule.parts)
    chosen = [each for each in rule.constraints if _slot(each.variable) in slots]
    matches = [match for match in rule.matches if any(c in match.constraints for c in chosen)]
    return _of_parts(checked, rule, [*matches, *model.walk(chosen)])


def _of_parts(checked: Checked, rule: model.Rule | None, parts: Sequence[object]) -> Needs:
    predicates, needs = checked.schema.predicates, set()
    for variable in _variables(parts):
        predicate = predicates[variable.predicate]
        names = () if predicate.rows else (variable.name, *predicate.key)
        needs |= {Need(predicate.name, name) for name in names}
    for match in (part for part in parts if isinstance(part, model.Match)):
        predicate = predicates[match.predicate]
        if predicate.rows:
            is_own = rule and rule.kind != "never" and any(match is m for m in rule.matches)
            is_named = rule and is_own and row_name(checked, rule, predicate.name)
            needs.add(Need(predicate.name, rule=rule.name if rule and is_named else ""))
        elif not match.constraints:
            needs |= {Need(predicate.name, name) for name in predicate.key or predicate.reads}
    return frozenset(needs)


def of_objective(checked: Checked, objective: str, picked: bool = False) -> Needs:
    """What its guard judges, less the `picked` row; and what rules remember from that moment."""
    rules = [rule for rule in checked.by_name.values() if rule.objective == objective]
    names = {rule.name for rule in rules}
    kept = [rule.distinct for rule in rules if rule.distinct]
    kept += [
        part.variable
        for rule in checked.by_name.values()
        for part in rule.parts
        if isinstance(part, model.Remembered) and part.rule in names
    ]
    plain = [each for each in kept if not checked.schema.predicates[each.predicate].rows]
    needs = frozenset(Need(*_slot(each)) for each in plain)
    for rule in rules:
        parts = [part for part in rule.parts if not (picked and getattr(part, "tapped", False))]
        needs |= _of_parts(checked, rule, parts)
    return needs


def of_milestones(checked: Checked) -> Needs:
    """A milestone is reached wherever it holds, so its values are wanted wherever they show."""
    milestones = {rule.objective for rule in checked.rules if rule.kind == "milestone"}
    return Needs().union(*(of_objective(checked, name) for name in milestones))


def before_action(checked: Checked, action: str) -> Needs:
    """Those of the rules' needs that the action clears."""
    cleared = checked.schema.actions[action].clears
    every = Needs().union(*(of_rule(checked, rule) for rule in checked.by_name.values()))
    return frozenset(replace(each, before=True) for each in every if each.predicate in cleared)


def row_name(checked: Checked, rule: model.Rule, name: str) -> str | Parameter | None:
    """A text that the row shows which the rule is about, if Maestro can look it up."""
    predicate = checked.schema.predicates[name]
    matches = [match for match in rule.matches if match.predicate == name]
    rules = checked.by_name.values()
    # A row that was looked up has no place in its list, nor says whether the list has changed.
    is_placed = "position" in predicate.key or any(
        _slot(each) == (name, "position") and not each.read
        for other in rules
        for each in _variables(other.parts, remembered=True)
    )
    is_cleared = any(name in action.clears for action in checked.schema.actions.values())
    if len(matches) != 1 or is_placed or is_cleared:
        return None
    for each in matches[0].constraints:
        if each.op == "=" and _is_shown_as_written(each.variable, predicate):
            if isinstance(each.value, model.Given):
                return Parameter(each.value.name)
            if isinstance(each.value, model.Constant) and isinstance(each.value.value, Text):
                return each.value.value.shown or None
    return None


def columns(checked: Checked, predicate: Predicate) -> list[str]:
    """The variables to read in each row of a list, its key first."""
    rules = checked.by_name.values()
    used = [each for rule in rules for each in _variables(rule.parts, remembered=True)]
    used += [rule.distinct for rule in rules if rule.distinct]
    names = [*predicate.key, *(each.name for each in used if each.predicate == predicate.name)]
    return [name for name in dict.fromkeys(names) if name in predicate.reads] or [*predicate.reads][
        :1
    ]


def _is_shown_as_written(variable: Variable, predicate: Predicate) -> bool:
    read = variable.read
    if not read or variable.type != "text" or read.pattern or variable.ignore or variable.secret:
        return False
    # Maestro looks for the text below the row, so not in a row that is itself the cell.
    return read.selector != predicate.rows and any(
        (part.id, part.text, part.css) != (None,) * 3 for part in read.selector.parts()
    )


def _variables(parts: Iterable[object], remembered: bool = False) -> Iterator[Variable]:
    for part in parts:
        is_wanted = remembered or not isinstance(part, model.Remembered)
        if is_wanted and (variable := getattr(part, "variable", None)):
            yield variable


def _slot(variable: Variable) -> Slot:
    return variable.predicate, variable.name


def with_needs(checked: Checked, steps: ir.Block) -> ir.Block:
    """The steps, with each `Read` as a `Look` and each `ReadList` as a `LookAtList`."""
    return _Analysis(checked).block(steps, Needs())[0]


class _Analysis:
    def __init__(self, checked: Checked) -> None:
        self.checked, self.predicates = checked, checked.schema.predicates
        self.always = of_milestones(checked)

    def block(self, steps: ir.Block, live: Needs) -> tuple[ir.Block, Needs]:
        """`live` is what is needed after the steps. Also gives what is needed before them."""
        done: list[ir.Step] = []
        for step in reversed(steps):
            step, live = self.step(step, live, done[-1] if done else None)
            done.append(step)
        return tuple(reversed(done)), live

    def step(self, step: ir.Step, live: Needs, after: ir.Step | None) -> tuple[ir.Step, Needs]:
        match step:
            case ir.Read():
                return self.read(step, live | self.tests(*step.until))
            case ir.ReadList(name, until):
                # To pick a row is to wait for it.
                picks = after.rule if isinstance(after, ir.PickRow) else None
                live |= {each for each in self.tests(*until) if each.rule != picks}
                mine = frozenset(each for each in live if each.predicate == name)
                return LookAtList(name, until, mine), live - mine
            case ir.PickRow(rule, name):
                # The row may be compared with something, such as the lowest price in its list.
                rows = [m for m in self.checked.by_name[rule].matches if m.predicate == name]
                terms = [each.value for match in rows for each in match.constraints]
                return step, live | _of_parts(self.checked, None, list(model.walk(terms)))
            case ir.Branch(test, then, otherwise):
                (then, first), (otherwise, second) = (
                    self.block(b, live) for b in (then, otherwise)
                )
                return ir.Branch(test, then, otherwise), first | second | self.tests(test)
            case ir.Repeat():
                body, live = self.loop(step.body, live | self.tests(step.test))
                return replace(step, body=body), live
            case ir.TryEach():
                live |= self.tests(step.until) | ({Need(*step.sets)} if step.sets else set())
                body, live = self.loop(step.body, live)
                return replace(step, body=body), live
            case ir.Tried(test) | ir.Require(test):
                return step, live | self.tests(test)
            case ir.Guard():
                return step, self.guard(step, live)
        return step, live | _seen(getattr(step, "value", None))

    def loop(self, body: ir.Block, live: Needs) -> tuple[ir.Block, Needs]:
        live |= self.block(body, live)[1]
        return self.block(body, live)[0], live

    def guard(self, step: ir.Guard, live: Needs) -> Needs:
        needs = of_objective(self.checked, step.objective, picked=bool(step.row))
        needs |= self.tests(*map(ir.Holds, step.tried))
        if step.objective not in self.checked.schema.actions:
            return live | needs
        # An action leaves every list out of date.
        live = frozenset(each for each in live if each.variable)
        return live | needs | before_action(self.checked, step.objective)

    def read(self, step: ir.Read, live: Needs) -> tuple[Look, Needs]:
        page = step.screen
        here = frozenset(
            each
            for each in live | {each for each in self.always if each.variable or self.is_negated}
            if each.predicate in page.shows or (each.before and each.variable)
        )
        # Records that are read one a page add up to a list, so each page of them counts.
        collected = {each for each in here if self.collects(each.predicate)}
        passing = frozenset(
            each
            for each in live - here | collected
            if not each.before and self.may_keep(each.predicate)
        )
        names = frozenset(each.predicate for each in passing)
        return Look(page, step.popups, step.until, here, names), passing

    @property
    def is_negated(self) -> bool:
        """Whether reaching a milestone can forbid something. If not, the plan reads its lists."""
        return any(
            isinstance(part, model.Happened) and part.kind != "action"
            for rule in self.checked.by_name.values()
            for part in rule.parts
            if rule.kind == "never" or getattr(part, "negated", False)
        )

    def collects(self, name: str) -> bool:
        predicate = self.predicates[name]
        return predicate.keep_always and bool(predicate.key) and not predicate.rows

    def may_keep(self, name: str) -> bool:
        return self.predicates[name].keep_always or bool(self.predicates[name].keep)

    def tests(self, *tests: ir.Test) -> Needs:
        needs = Needs()
        for test in tests:
            if isinstance(test, ir.Holds):
                needs |= of_rule(self.checked, self.checked.by_name[test.rule], test.slots)
            else:
                needs |= _seen(test.value)
                needs |= {Need(*test.slot)} if isinstance(test, ir.Compare) else set()
        return needs


def _seen(value: ir.Value | None) -> Needs:
    source = value.source if isinstance(value, ir.Computed) else None
    return Needs([Need(*source.slot)] if isinstance(source, ir.Seen) and not source.rule else [])
