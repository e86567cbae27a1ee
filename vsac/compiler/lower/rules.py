"""Lowering rules: when each is open, and what changes when it fires."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache

from vsac.compiler.check import model
from vsac.compiler.check.secrets import Secrets
from vsac.compiler.explain import explain
from vsac.compiler.lower import conditions, ir
from vsac.compiler.lower.app import lower_app
from vsac.compiler.schema.model import DONE, Action

_NOT_DONE = ir.Counter(DONE, 1, False, "the story is already done")


@lru_cache(maxsize=256)
def lower(checked: model.Checked) -> ir.Program:
    rules = (*checked.rules, *checked.nevers)
    remembered: dict[str, dict[str, model.Remembered]] = {}
    for part in (part for rule in rules for part in rule.parts):
        if isinstance(part, model.Remembered):
            remembered.setdefault(part.rule, {})[part.slot] = part
    shared = {
        objective
        for objective, same in checked.by_objective.items()
        if sum(rule.kind == "action" and not rule.step for rule in same) > 1
    }
    rivalled = {rule.name for rule in checked.rules if rule.objective in shared and not rule.step}
    meanings, secrets = explain(checked), Secrets(checked, {})
    lowered = tuple(
        ir.Rule(
            name=rule.name,
            kind=rule.kind if rule.kind in ("never", "milestone") else "permit",
            objective=rule.objective,
            open_while=tuple(_open_while(rule, rule.name in rivalled)),
            guard=conditions.guard(checked, rule),
            updates=tuple(
                _updates(
                    checked, rule, rule.name in rivalled, remembered.get(rule.name, {}).values()
                )
            ),
            times=rule.times,
            wants=_wants(checked, rule),
            source=rule.source,
            sentence=secrets.prose(rule.sentence),
            meaning=meanings[rule.name],
        )
        for rule in rules
    ) + tuple(
        _unruled(checked, action) for action in checked.schema.actions.values() if action.reversible
    )
    updates = [update for rule in lowered for update in rule.updates]
    counted = [update.counter for update in updates if isinstance(update, ir.Increment)]
    named = [part.name for rule in rules for part in rule.parts if isinstance(part, model.Happened)]
    return ir.Program(
        app=lower_app(checked.schema),
        rules=lowered,
        parameters=tuple(
            ir.Parameter(each.name, each.type, _default(each)) for each in checked.parameters
        ),
        counters=tuple(
            dict.fromkeys([*counted, *named, *(rule.name for rule in lowered[len(rules) :])])
        ),
        memory=tuple(update.slot for update in updates if isinstance(update, ir.Remember)),
        taken=tuple(update.slot for update in updates if isinstance(update, ir.Take)),
    )


def _choice(rule: model.Rule) -> str:
    """The counter of how often any of an action's alternatives has fired. No name has a dot."""
    return f"{rule.objective}.alternatives"


def _open_while(rule: model.Rule, has_rivals: bool) -> Iterator[ir.Counter]:
    if rule.kind == "never":
        return
    yield _NOT_DONE
    if rule.kind == "milestone":
        yield ir.Counter(rule.name, 1, False, "it is reached")
    elif rule.kind == "action":
        used = "once" if rule.times == 1 else f"{rule.times} times"
        yield ir.Counter(
            rule.name, rule.times, False, f"it permits {rule.objective} {used}, and is used up"
        )
    if has_rivals:
        yield ir.Counter(
            _choice(rule),
            1,
            False,
            f"another rule for {rule.objective} has been used",
            unless=rule.name,
        )


def _updates(
    checked: model.Checked,
    rule: model.Rule,
    has_rivals: bool,
    remembered: Iterable[model.Remembered],
) -> Iterator[ir.Update]:
    if rule.kind == "never":
        return
    yield ir.Increment(rule.name)
    yield ir.Increment(rule.objective)
    if has_rivals:
        yield ir.Increment(_choice(rule))
    for each in remembered:
        yield ir.Remember(each.slot, conditions.subject(checked, each.variable))
    if rule.distinct:
        slot = model.Remembered(rule.name, rule.distinct).slot
        yield ir.Take(slot, conditions.subject(checked, rule.distinct))
    if rule.kind == "action":
        yield from _effects(checked, checked.schema.actions[rule.objective])


def _effects(checked: model.Checked, action: Action) -> Iterator[ir.Update]:
    if action.reversible:
        yield ir.Increment(conditions.attempts(action.name))
    yield from map(ir.Clear, action.clears)
    if any(predicate.key for predicate in checked.schema.predicates.values()):
        yield ir.OutdateLists()


def _unruled(checked: model.Checked, action: Action) -> ir.Rule:
    """Lets a reversible action through when no rule fits it. It has the action's name."""
    return ir.Rule(
        name=action.name,
        kind="permit",
        objective=action.name,
        open_while=(_NOT_DONE,),
        guard=ir.Guard("all", ()),
        updates=tuple(_effects(checked, action)),
        times=1,
        wants={},
        source=f"{action.name} is reversible.",
        sentence="",
        meaning=f"{action.name} is reversible, so it needs no permit.",
    )


def _wants(checked: model.Checked, rule: model.Rule) -> dict[str, int]:
    wants: Counter[str] = Counter()
    for match in rule.matches if rule.kind != "never" else ():
        one_of_many = checked.schema.predicates[match.predicate].key and not match.tapped
        for name in dict.fromkeys(each.variable.qualified for each in match.constraints):
            wants[name] = wants[name] + 1 if one_of_many else 1
    return dict(wants)


def _default(parameter: model.Parameter) -> ir.Constant | ir.Day | None:
    default = parameter.default
    if isinstance(default, model.Today):
        return conditions.day(default)
    return ir.Constant(default.value) if default else None
