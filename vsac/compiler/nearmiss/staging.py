"""Bringing a monitor to the point where one rule holds."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Any

from vsac.compiler.check import model, solve
from vsac.compiler.check.reachability import needs
from vsac.compiler.nearmiss import values
from vsac.compiler.nearmiss.scene import MAX_ROWS, TODAY, Event, Scene, Thing
from vsac.compiler.schema import Variable
from vsac.runtime.python.values import add, subtract

MAX_EVENTS = 100


class TooLongError(Exception):
    """The way to a rule takes more events than a readable test should."""


@dataclass
class Run:
    """The events so far, and what they have brought about."""

    checked: model.Checked
    given: dict[str, Any]
    events: list[Event] = field(default_factory=list)
    fired: dict[str, int] = field(default_factory=dict)
    memory: dict[str, Any] = field(default_factory=dict)
    # For each `distinct` rule, the values that it has used.
    used: dict[str, tuple[Any, ...]] = field(default_factory=dict)
    # The scenes that were staged so far, which every copy shares.
    staged: dict[object, Scene] = field(default_factory=dict)

    def copy(self) -> "Run":
        return replace(
            self,
            events=list(self.events),
            fired=dict(self.fired),
            memory=dict(self.memory),
            used=dict(self.used),
        )

    def prepare(self, rule: model.Rule, skip: str = "", depth: int = 0) -> None:
        """Bring about what the rule waits for, except the last step of `skip`."""
        for name in needs(rule):
            named = self.checked.by_name.get(name)
            if not named or named.objective != skip:
                self.bring_about(name, depth + 1, short=name == skip)

    def bring_about(self, name: str, depth: int = 0, short: bool = False) -> None:
        named = self.checked.by_name.get(name)
        causes = [named] if named else self.checked.by_objective.get(name, [])
        # A rule that waits for its own objective cannot be the first to bring it about.
        cause = next((rule for rule in causes if name not in needs(rule)), None)
        while cause and self.fired.get(name, 0) < (cause.times if named else 1) - short:
            self.fire(cause, depth)

    def fire(self, rule: model.Rule, depth: int = 0) -> None:
        if len(self.events) > MAX_EVENTS or depth > MAX_EVENTS:
            raise TooLongError
        self.prepare(rule, depth=depth)
        scene = self.scene(rule)
        for slot, variable in self._remembered(rule).items():
            self.memory[slot] = scene.value(scene.single(variable.predicate), variable)
        if rule.distinct:
            value = scene.value(scene.single(rule.distinct.predicate), rule.distinct)
            self.used[rule.name] = (*self.used.get(rule.name, ()), value)
        self.show(scene, rule)
        if rule.kind != "milestone":
            self.events.append({"attempt": rule.objective, "target": scene.target()})
        for name in (rule.name, rule.objective):
            self.fired[name] = self.fired.get(name, 0) + 1

    def show(self, scene: Scene, rule: model.Rule) -> None:
        self.events += scene.events(self.lists(rule))

    def lists(self, rule: model.Rule) -> list[str]:
        """The lists that the rule, or a `never` on its objective, looks at."""
        schema = self.checked.schema
        parts = [part for each in (rule, *self._nevers(rule)) for part in each.parts]
        names = [part.predicate for part in parts if isinstance(part, model.Match)]
        return [
            name
            for name in dict.fromkeys([*names, *_row(self.checked, rule)])
            if schema.predicates[name].key
        ]

    def scene(self, rule: model.Rule) -> Scene:
        """A scene in which the rule's conditions hold, and no `never` stands in its way."""
        key = rule.name, *self.memory.items(), self.used.get(rule.name)
        if key not in self.staged:
            self.staged[key] = self._staged(rule)
        return self.staged[key].copy()

    def _staged(self, rule: model.Rule) -> Scene:
        scene = Scene(self.checked.schema, self.given, dict(self.memory))
        for name in _row(self.checked, rule):
            scene.single(name)
        _populate(scene, rule)
        for never in self._nevers(rule):
            _refute(scene, never, rule)
        used = {}
        if rule.distinct:
            distinct, taken = rule.distinct, self.used.get(rule.name, ())
            thing, used = scene.single(distinct.predicate), {distinct.qualified: taken}
            thing.values[distinct.name] = values.sample(distinct, len(taken) + MAX_ROWS)
        scene.settle(used)
        for each in rule.conditions:
            if isinstance(each, model.Comparison):
                _fulfil(scene, each)
        for variable in self._remembered(rule).values():
            scene.value(scene.single(variable.predicate), variable)
        return scene

    def _nevers(self, rule: model.Rule) -> list[model.Rule]:
        return [
            n for n in self.checked.nevers if n.objective == rule.objective and rule.kind != "never"
        ]

    def _remembered(self, rule: model.Rule) -> dict[str, Variable]:
        parts = (part for each in self.checked.by_name.values() for part in each.parts)
        return {
            p.slot: p.variable
            for p in parts
            if isinstance(p, model.Remembered) and p.rule == rule.name
        }


def start(checked: model.Checked) -> Run:
    """A run with a value for each parameter: its default, or one that suits its first use."""
    uses = [p for rule in checked.rules for p in rule.parts if isinstance(p, model.Constraint)]
    given = {}
    for parameter in checked.parameters:
        users = [c.variable for c in uses if model.Given(parameter.name) in model.walk([c.value])]
        plain = Variable(predicate="", name=parameter.name, type=parameter.type)
        variable = next((each for each in users if each.values), plain)
        given[parameter.name] = (
            solve.constant(parameter.default, TODAY)
            if parameter.default
            else values.sample(variable, 0)
        )
    return Run(checked, given)


def _row(checked: model.Checked, rule: model.Rule) -> list[str]:
    action = checked.schema.actions.get(rule.objective)
    return [action.row] if action and action.row else []


def _is_single(scene: Scene, match: model.Match) -> bool:
    return match.tapped or not scene.schema.predicates[match.predicate].key


def _populate(scene: Scene, rule: model.Rule) -> None:
    for match in rule.matches:
        place = scene.single if _is_single(scene, match) else scene.add
        place(match.predicate).meets += match.constraints
    for part in rule.parts:
        if isinstance(part, model.Aggregate) and part.variable:
            while (
                sum(
                    row.meets == list(part.rows.constraints)
                    for row in scene.of(part.rows.predicate)
                )
                < 2
            ):
                scene.add(part.rows.predicate, part.rows.constraints)
        if isinstance(part, model.Absent | model.Aggregate):
            _add_bystanders(scene, part)


def _add_bystanders(scene: Scene, part: model.Absent | model.Aggregate) -> None:
    """For each constraint, a row that only it leaves out, and that would matter if it counted."""
    for constraint in part.rows.constraints:
        rest = [each for each in part.rows.constraints if each is not constraint]
        row = scene.add(part.rows.predicate, rest, [constraint])
        if isinstance(part, model.Aggregate) and part.variable and part.function == "min":
            least = values.sample(part.variable, 0)
            row.values[part.variable.name] = solve.shifted(
                least, -values.step(part.variable, least)
            )


def _refute(scene: Scene, never: model.Rule, rule: model.Rule) -> None:
    """Make one constraint of a `never` false, leaving alone what the rule wants if possible."""
    wanted = {each.variable for each in rule.constraints}
    options = [c for match in never.matches if _is_single(scene, match) for c in match.constraints]
    for constraint in sorted(options, key=lambda each: each.variable in wanted)[:1]:
        scene.single(constraint.variable.predicate).breaks.append(constraint)


def _fulfil(scene: Scene, comparison: model.Comparison) -> None:
    left, wanted = comparison.left, scene.evaluate(comparison.right)
    if isinstance(wanted, bool):
        reach(scene, left, wanted)
    elif wanted is not None:
        variable, current = left.variable or solve.COUNT, scene.evaluate(left)
        current = values.sample(variable, 0) if current is None else current
        reach(scene, left, values.meeting(variable, [(comparison.op, wanted)], current))


def reach(scene: Scene, left: model.Aggregate, goal: Any) -> None:
    """Change a list just enough that its count, sum, least, greatest or order is the goal."""
    variable, current = left.variable or solve.COUNT, scene.evaluate(left)
    rows = scene.matching(left.rows)
    if left.variable is None:
        _resize(scene, left.rows, rows, goal)
    elif isinstance(goal, bool):
        ordered = sorted(rows, key=lambda row: scene.value(row, variable))
        ordered = ordered if left.function == "ascending" else ordered[::-1]
        ordered[-2:] = ordered[-2:] if goal else ordered[:-3:-1]
        places = {id(old): new for old, new in zip(rows, ordered, strict=True)}
        scene.things = [places.get(id(thing), thing) for thing in scene.things]
    elif left.function == "sum" and rows and current is not None:
        rows[-1].values[variable.name] = add(
            scene.value(rows[-1], variable), subtract(goal, current)
        )
    else:
        # One row is at the goal and the others lie beyond it, so that `min` is not `max`.
        away = values.step(variable, goal) * (1 if left.function == "min" else -1)
        for row in rows:
            beyond = None if row is rows[-1] else solve.shifted(goal, away)
            row.values[variable.name] = goal if beyond is None else beyond


def _resize(scene: Scene, match: model.Match, rows: Sequence[Thing], size: Decimal) -> None:
    count = min(max(int(size), 0), MAX_ROWS)
    remove(scene, [row for row in rows[count:] if not row.tapped])
    for _ in range(count - len(rows)):
        scene.add(match.predicate, match.constraints)
    scene.settle()


def remove(scene: Scene, rows: Iterable[Thing]) -> None:
    gone = set(map(id, rows))
    scene.things = [thing for thing in scene.things if id(thing) not in gone]
