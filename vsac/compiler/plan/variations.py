"""Plans that take a story's reversible steps a little wrongly, and end at a guard.

They break what no setter can, such as a cap on a total, a `count` or a `no`.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from decimal import Decimal

from vsac.compiler.check.model import Checked, Constraint, Happened, Match, Remembered, Rule
from vsac.compiler.plan import actions
from vsac.compiler.plan.orders import Order
from vsac.compiler.plan.planner import plan_order
from vsac.compiler.plan.target_values import TargetValue, target_values
from vsac.compiler.schema.model import Action
from vsac.diagnostics import InputError
from vsac.runtime.python.driver import plan as ir

MAX_EXTRA_ROWS = 20
FACTOR = 10


@dataclass(frozen=True)
class Variation:
    label: str  # such as "without R2"
    checked: Checked
    plan: ir.Plan


def variations(checked: Checked, order: Order) -> list[Variation]:
    """The nearest to the story come first. Only the order's last rule may be irreversible."""
    found = [*_fewer(checked, order), *_more(checked, order), *_larger(checked, order)]
    return [replace(each, plan=_unawaited(each.plan, order[-1])) for each in found]


def _fewer(checked: Checked, order: Order) -> Iterator[Variation]:
    """Each step left out, with rules that no longer wait for it, so that only the screen tells."""
    for step in dict.fromkeys(reversed(order[:-1])):
        if step.kind == "action" and _stays(checked, checked.schema.actions[step.objective]):
            rules = {rule.name: _without(rule, step) for rule in checked.rules}
            shorter = tuple(rules[each.name] for each in order if each is not step)
            changed = replace(checked, rules=tuple(rules.values()))
            with suppress(InputError):
                yield Variation(f"without {step.name}", changed, plan_order(changed, shorter, {}))


def _without(rule: Rule, step: Rule) -> Rule:
    names = (step.name, step.objective)
    kept = (c for c in rule.conditions if not (isinstance(c, Happened) and c.name in names))
    return replace(rule, conditions=tuple(kept))


def _more(checked: Checked, order: Order) -> Iterator[Variation]:
    """A row action made on one more row, then on all the others. The story need not name it."""
    made = [rule.objective for rule in order]
    for action in sorted(checked.schema.actions.values(), key=lambda each: each.name not in made):
        if not (action.reversible and action.row and action.triggers and _stays(checked, action)):
            continue
        extra = _extra_rule(checked, order, action, action.row)
        changed = replace(checked, rules=(*checked.rules, extra))
        with suppress(InputError):
            plan = plan_order(changed, (*order[:-1], extra, order[-1]), {})
            yield Variation(f"with {action.name} on one more row", changed, plan)
            every = _repeated(plan, extra.name, action.row)
            yield Variation(f"with {action.name} on the other rows too", changed, every)


def _extra_rule(checked: Checked, order: Order, action: Action, row: str) -> Rule:
    predicate, span = checked.schema.predicates[row], order[-1].span
    key = predicate.variables[predicate.key[0]]
    new = tuple(
        Constraint(key, "!=", used := Remembered(rule.name, key), used.slot, span)
        for rule in dict.fromkeys(order[:-1])
        if rule.objective == action.name
    )
    name = f"{action.name} again"
    conditions = (Match(row, new, tapped=True),)
    return Rule(name, "action", action.name, conditions, name, "", span, MAX_EXTRA_ROWS, key, True)


def _repeated(plan: ir.Plan, rule: str, row: str) -> ir.Plan:
    """The steps of one rule, from the picking of its row to the next reading, in a loop."""
    steps = plan.steps
    start = steps.index(ir.PickRow(rule, row))
    end = next(at for at in range(start, len(steps)) if isinstance(steps[at], ir.Read))
    read = steps[end]
    assert isinstance(read, ir.Read)
    body = (*steps[start:end], replace(read, until=()), ir.ReadList(row))
    loop = ir.Repeat(ir.Holds(rule), body, MAX_EXTRA_ROWS)
    return replace(plan, steps=(*steps[:start], loop, *steps[end:]))


def _larger(checked: Checked, order: Order) -> Iterator[Variation]:
    """Each number that the last rule enters, made much larger, as a quantity drives a total."""
    for slot, target in target_values(order[-1]).items():
        if target.values and isinstance(first := target.values[0], Decimal) and first > 0:
            forced = {slot: TargetValue(target.variable, (first * FACTOR,), True)}
            with suppress(InputError):
                plan = plan_order(checked, order, forced)
                if any(getattr(step, "sets", None) == slot for step in ir.walk(plan.steps)):
                    yield Variation(f"with {FACTOR} times the {slot[1]}", checked, plan)


def _stays(checked: Checked, action: Action) -> bool:
    schema = checked.schema
    pages = schema.navigation.screens.values()
    return all(actions.destination(schema, action, page) is page for page in pages)


def _unawaited(plan: ir.Plan, rule: Rule) -> ir.Plan:
    """The rule is meant to fail, so nothing waits for it to hold."""
    steps = (
        replace(step, until=())
        if isinstance(step, ir.Read | ir.ReadList) and any(t.rule == rule.name for t in step.until)
        else step
        for step in plan.steps
    )
    return replace(plan, steps=tuple(steps))
