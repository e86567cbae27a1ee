"""The cases for a spec: each rule as it should go, and each way to miss it narrowly."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from vsac.compiler.check import model
from vsac.compiler.nearmiss import staging, values
from vsac.compiler.nearmiss.scene import Event, Scene
from vsac.compiler.nearmiss.staging import Run, TooLongError
from vsac.compiler.schema.model import DONE
from vsac.compiler.syntax.printer import literal
from vsac.runtime.python.declarations import POSITION


@dataclass(frozen=True)
class Case:
    rule: model.Rule
    # What is different, such as "time is 19:00". Empty for the case in which the rule holds.
    title: str
    events: list[Event]
    target: dict[str, Any] | None
    # The predicate, variable or step that a failure must name; "" if the rule is to be closed.
    blames: str | None = None
    # A `never` that is known to be false lets its action pass; one that is in doubt does not.
    in_doubt: bool = False


def cases(start: Run, rule: model.Rule) -> Iterator[Case]:
    """The case in which the rule holds comes first. Some may not come out as meant: try them."""
    with suppress(TooLongError):
        stage = _Stage(start, rule)
        yield stage.case("", stage.scene)
        for condition in rule.conditions:
            yield from stage.misses(condition)
        for attempt in (stage.old_outcome, stage.repeats, stage.closures) * (rule.kind != "never"):
            with suppress(TooLongError):
                yield from attempt()


class _Stage:
    def __init__(self, start: Run, rule: model.Rule) -> None:
        self.start, self.rule, self.checked = start, rule, start.checked
        self.run = start.copy()
        self.run.prepare(rule)
        self.scene = self.run.scene(rule)
        self.shown = list(self.scene.events(self.run.lists(rule)))

    def case(
        self, title: str, scene: Scene, blames: str | None = None, in_doubt: bool = False
    ) -> Case:
        events = list(scene.events(self.run.lists(self.rule)))
        # A milestone would stay reached, so it must never see the scene in which it holds.
        if self.rule.kind != "milestone":
            events = [*self.shown, *_changes(self.shown, events)]
        return Case(self.rule, title, self.run.events + events, scene.target(), blames, in_doubt)

    def after(self, title: str, blames: str, lead_up: Callable[[Run], None]) -> Case:
        """The rule's own scene, reached another way."""
        run = self.start.copy()
        lead_up(run)
        run.memory = {**self.run.memory, **run.memory}
        scene = run.scene(self.rule)
        run.show(scene, self.rule)
        return Case(self.rule, title, run.events, scene.target(), blames)

    def misses(self, condition: model.Condition) -> Iterator[Case]:
        match condition:
            case model.Match():
                for constraint in condition.constraints:
                    yield from self.wrong_values(condition, constraint)
            case model.Happened(negated=False):
                yield self.after(
                    f"{condition.name} has not happened",
                    condition.name,
                    lambda run: run.prepare(self.rule, skip=condition.name),
                )
            case model.Happened():
                yield self.after(
                    f"{condition.name} has happened",
                    condition.name,
                    lambda run: self._then(run, condition.name),
                )
            case model.Absent():
                scene = self.scene.copy()
                scene.add(condition.rows.predicate, condition.rows.constraints)
                scene.things[-1].values.update(_settled(scene, condition.rows))
                yield self.case(
                    f"such a {condition.rows.predicate} is there", scene, condition.rows.predicate
                )
            case model.Comparison():
                scene = self.scene.copy()
                staging.reach(scene, condition, holds=False)
                title = f"{condition.written_left} is {literal(scene.evaluate(condition.left))}"
                yield self.case(title, scene, condition.left.rows.predicate)
        for part in model.walk([condition]):
            if isinstance(part, model.Absent | model.Aggregate):
                yield from self.unfinished(part.rows.predicate)

    def _then(self, run: Run, name: str) -> None:
        run.prepare(self.rule)
        run.bring_about(name)

    def wrong_values(self, match: model.Match, constraint: model.Constraint) -> Iterator[Case]:
        variable, scene = constraint.variable, self.scene
        at = next(
            at for at, thing in enumerate(scene.things) if any(c is constraint for c in thing.meets)
        )
        others = scene.bounds(
            [each for each in scene.things[at].meets if each is not constraint], variable
        )
        wanted = scene.evaluate(constraint.value, variable)
        wrong = [] if wanted is None else values.breaking(variable, constraint.op, wanted, others)
        predicate = self.checked.schema.predicates[match.predicate]
        for value in wrong if variable.name in predicate.key else [*wrong, None]:
            changed = scene.copy()
            thing, said = (
                changed.things[at],
                "unknown" if value is None else "wrong" if variable.secret else literal(value),
            )
            title = f"{variable.name} is {said}"
            if match.tapped and value is not None:
                # The right row is still there, beside the one that is tapped.
                own = {
                    name: each for name, each in thing.values.items() if name not in predicate.key
                }
                thing.tapped, title = False, f"the wrong row, whose {variable.name} is {said}"
                thing = changed.add(match.predicate, tapped=True)
                keeps = {
                    c.variable.name: scene.value(scene.things[at], c.variable)
                    for c in match.constraints
                }
                thing.values.update({**own, **keeps})
            thing.values[variable.name] = value
            if predicate.rows:
                thing.values.pop(POSITION, None)
            yield self.case(title, changed, variable.qualified, in_doubt=value is None)

    def unfinished(self, predicate: str) -> Iterator[Case]:
        lists = self.run.lists(self.rule)
        others = replace(
            self.scene, things=[t for t in self.scene.things if t.predicate != predicate]
        )
        events = list(others.events([name for name in lists if name != predicate]))
        variables = self.checked.schema.predicates[predicate].variables
        keys = [variables[name] for name in self.checked.schema.predicates[predicate].key]
        for row in self.scene.of(predicate):
            events.append(
                {
                    "observe": {
                        predicate: {
                            **row.values,
                            **{key.name: self.scene.value(row, key) for key in keys},
                        }
                    }
                }
            )
        title = f"the {predicate} list has not been read to its end"
        yield Case(self.rule, title, self.run.events + events, self.scene.target(), None, True)

    def old_outcome(self) -> Iterator[Case]:
        """What the rule wants was seen, but before the action that clears it."""
        last = self.run.events[-1].get("attempt", "") if self.run.events else ""
        cleared = (
            self.checked.schema.actions[last].clears if last in self.checked.schema.actions else ()
        )
        for name in dict.fromkeys(m.predicate for m in self.rule.matches if m.predicate in cleared):
            if self.checked.schema.predicates[name].key or self.rule.kind == "milestone":
                continue
            early = {"observe": {name: dict(self.scene.single(name).values)}}
            rest = replace(self.scene, things=[t for t in self.scene.things if t.predicate != name])
            events = [
                *self.run.events[:-1],
                early,
                self.run.events[-1],
                *rest.events(self.run.lists(self.rule)),
            ]
            yield Case(
                self.rule, f"{name} was seen only before {last}", events, self.scene.target(), name
            )

    def repeats(self) -> Iterator[Case]:
        rule = self.rule
        if rule.kind == "milestone":
            return
        yield self.after(
            "one time too many" if rule.times > 1 else "a second time",
            "",
            lambda run: run.bring_about(rule.name),
        )
        if rule.distinct and rule.times > 1:
            run = self.start.copy()
            run.fire(rule)
            run.show(self.scene, rule)
            yield Case(
                rule,
                f"the same {rule.distinct.name} again",
                run.events,
                self.scene.target(),
                rule.distinct.qualified,
            )

    def closures(self) -> Iterator[Case]:
        rule = self.rule
        if rule.kind == "action":
            same = self.checked.by_objective[rule.objective]
            for rival in [
                each for each in same if each is not rule and not each.step and not rule.step
            ][:1]:
                yield self.after(f"{rival.name} has been used", "", partial(Run.fire, rule=rival))
            for ending in self.checked.by_objective[DONE][:3]:
                yield self.after(
                    f"{ending.name} has finished the story", "", partial(Run.fire, rule=ending)
                )


def _settled(scene: Scene, match: model.Match) -> dict[str, Any]:
    """Values that meet the match, whatever other rows hold."""
    row = scene.things[-1]
    return {
        each.variable.name: values.meeting(
            each.variable,
            scene.bounds(match.constraints, each.variable),
            scene.value(row, each.variable),
        )
        for each in match.constraints
    }


def _changes(old: list[Event], new: list[Event]) -> Iterator[Event]:
    """The least that turns the state after one scene's events into that after another's."""
    before = {kind: update for event in old for kind, update in event.items()}
    for kind, update in (item for event in new for item in event.items()):
        changed = {
            name: each for name, each in update.items() if each != before.get(kind, {}).get(name)
        }
        if kind == "observe":
            was = before.get(kind, {})
            changed = {
                name: {v: x for v, x in each.items() if x != was.get(name, {}).get(v, ...)}
                for name, each in changed.items()
            }
        if changed:
            yield {kind: changed}
