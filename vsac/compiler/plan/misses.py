"""Plans that break one constraint on purpose, and end at the guard that should object."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from vsac.compiler.check import solve
from vsac.compiler.check.model import Checked, Constraint, Given, Rule
from vsac.compiler.check.solve import OPPOSITE
from vsac.compiler.nearmiss.values import breaking
from vsac.compiler.plan.orders import Effect, Order, effect, orders
from vsac.compiler.plan.planner import plan_order
from vsac.compiler.plan.target_values import TargetValue, slot_of, target_values
from vsac.diagnostics import InputError
from vsac.runtime.python.driver import plan as ir
from vsac.runtime.python.driver.navigation import Slot
from vsac.runtime.python.text import normalise


def closest_miss(rule: Rule, constraint: Constraint, today: date, given: Mapping[str, Any]) -> Any:
    """The nearest value at which the rule objects. None if that depends on the screen."""
    variable = constraint.variable

    def bound(each: Constraint) -> Any:
        value = given[each.value.name] if isinstance(each.value, Given) else None
        if isinstance(value, str):
            return normalise(getattr(value, "shown", value), variable.ignore, variable.exact)
        return solve.constant(each.value, today) if value is None else value

    wanted = bound(constraint)
    if rule.kind == "never":
        op = OPPOSITE.get(constraint.op)
        if op is None:
            return next(iter(target_values(rule)[slot_of(variable)].values), None)
        near = [] if wanted is None else breaking(variable, op, wanted)
    else:
        same = [c for c in rule.constraints if c.variable == variable and c is not constraint]
        others = [(c.op, bound(c)) for c in same if bound(c) is not None]
        near = [] if wanted is None else breaking(variable, constraint.op, wanted, others)
    return near[0] if near else None


def order_to(checked: Checked, rule: Rule) -> Order | None:
    """The rules up to the guard that judges this one, if no irreversible action comes first."""
    for order in orders(checked):
        for place, each in enumerate(order):
            if each is rule or (rule.kind == "never" and each.objective == rule.objective):
                return order[: place + 1]
            if effect(checked, (each,)) == Effect.IRREVERSIBLE:
                break
    return None


def plan_miss(
    checked: Checked, order: Order, rule: Rule, constraint: Constraint, value: Any
) -> ir.Plan | None:
    """A plan that enters the value, or picks a wrong choice or row. None if no step could."""
    slot = slot_of(constraint.variable)
    forced = target_values(rule) if rule.kind == "never" else {}
    if value is not None:
        forced[slot] = TargetValue(constraint.variable, (value,), True)
    try:
        plan = plan_order(checked, order, forced)
    except InputError:
        return None
    return plan if _steers(last_leg(plan), slot, value is not None) else None


def last_leg(plan: ir.Plan) -> ir.Block:
    """What follows the story's earlier actions, which a near miss must make as they stand."""
    steps, start = plan.steps, 0
    for place, step in enumerate(steps[:-1]):
        if isinstance(step, ir.Guard) and step.reversible:
            start = next(at for at in range(place, len(steps)) if isinstance(steps[at], ir.Read))
    return steps[start:]


def _steers(block: ir.Block, slot: Slot, has_value: bool) -> bool:
    return any(
        (isinstance(step, ir.Act | ir.TapKeys) and step.sets == slot and has_value)
        or (isinstance(step, ir.TryEach) and slot in step.until.slots)
        or (
            isinstance(step, ir.Branch)
            and isinstance(step.test, ir.Holds)
            and slot in step.test.slots
        )
        or (isinstance(step, ir.PickRow) and step.predicate == slot[0])
        for step in ir.walk(block)
    )
