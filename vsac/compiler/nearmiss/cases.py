"""The cases for a spec: each rule as it should go, and each way to miss it narrowly."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from vsac.compiler.check import model, solve
from vsac.compiler.nearmiss import staging, values
from vsac.compiler.nearmiss.scene import Event, Scene
from vsac.compiler.nearmiss.staging import Run, TooLongError
from vsac.compiler.schema.model import DONE
from vsac.runtime.python.declarations import POSITION


@dataclass(frozen=True)
class Case:
    rule: model.Rule
    # What is different, such as "time is just over". Empty for the case in which the rule holds.
    title: str
    events: list[Event]
    target: dict[str, Any] | None
    # The variable or step that is meant to be at fault.
    blames: str | None = None


def cases(start: Run, rule: model.Rule) -> Iterator[Case]:
    """The case in which the rule holds comes first. The oracle says how each comes out."""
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

    def case(self, title: str, scene: Scene, blames: str | None = None) -> Case:
        events = list(scene.events(self.run.lists(self.rule)))
        # A milestone would stay reached, so it must never see the scene in which it holds.
        if self.rule.kind != "milestone":
            events = [*self.shown, *(each for each in events if each not in self.shown)]
        return Case(self.rule, title, self.run.events + events, scene.target(), blames)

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
                yield from self.present(condition.rows)
            case model.Comparison():
                yield from self.wrong_totals(condition)
        for part in model.walk([condition]):
            if isinstance(part, model.Absent | model.Aggregate):
                yield from self.unfinished(part.rows.predicate)

    def present(self, match: model.Match) -> Iterator[Case]:
        """In a row of its own, and in place of another, which leaves a count as it was."""
        for title in ("is there", "takes the place of another"):
            scene = self.scene.copy()
            if title != "is there":
                near = (x for x in scene.of(match.predicate) if {*x.breaks} & {*match.constraints})
                staging.remove(scene, list(near)[:1])
            scene.add(match.predicate, match.constraints)
            scene.things[-1].values.update(_settled(scene, match))
            yield self.case(f"such a {match.predicate} {title}", scene, match.predicate)

    def wrong_totals(self, comparison: model.Comparison) -> Iterator[Case]:
        left, wanted = comparison.left, self.scene.evaluate(comparison.right)
        variable = left.variable or solve.COUNT
        if isinstance(wanted, bool):
            goals = {"is out of order": False}
        else:
            goals = values.near(variable, comparison.op, wanted)
        for words, goal in goals.items():
            scene = self.scene.copy()
            staging.reach(scene, left, goal)
            yield self.case(f"the {left.function} of {left.rows.predicate} {words}", scene)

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
        tried = values.near(variable, constraint.op, wanted, others)
        predicate = self.checked.schema.predicates[match.predicate]
        tried |= {} if variable.name in predicate.key else {"is unknown": None}
        for words, value in tried.items():
            if value == scene.things[at].values.get(variable.name, ...):
                continue
            changed = scene.copy()
            thing, title = changed.things[at], f"{variable.name} {words}"
            if match.tapped and value is not None:
                # The right row is still there, beside the one that is tapped.
                own = {
                    name: each for name, each in thing.values.items() if name not in predicate.key
                }
                thing.tapped, title = False, f"another row, whose {title}"
                thing = changed.add(match.predicate, tapped=True)
                keeps = {
                    c.variable.name: scene.value(scene.things[at], c.variable)
                    for c in match.constraints
                }
                thing.values.update({**own, **keeps})
            thing.values[variable.name] = value
            if predicate.rows:
                thing.values.pop(POSITION, None)
            yield self.case(title, changed, variable.qualified)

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
        yield Case(self.rule, title, self.run.events + events, self.scene.target())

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
