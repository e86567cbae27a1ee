"""How a run makes an action, and where that leaves it."""

from dataclasses import replace

from vsac.compiler.check.model import Checked, Happened, Rule
from vsac.compiler.plan.orders import Order, unplannable
from vsac.compiler.plan.setting import acts, fixed_value
from vsac.compiler.schema import Schema
from vsac.compiler.schema.model import Action
from vsac.runtime.python.driver import plan as ir
from vsac.runtime.python.driver.navigation import Page

_TRIGGER_VALUES = {"swipe": "left", "key": "enter"}


def before(action: Action, page: Page) -> tuple[ir.Act, ...]:
    """The steps that bring up the action's trigger."""
    steps = acts(page.before.get(action.name, ()))
    return tuple(replace(act, row=action.row) if act.target else act for act in steps)


def trigger(action: Action, rule: Rule) -> ir.Act:
    if not action.triggers:
        raise unplannable(rule, f"{action.name} needs a trigger, such as tap, in app.yaml")
    first = action.triggers[0]
    return ir.Act(first.gesture, first.selector, _TRIGGER_VALUES.get(first.gesture), action.row)


def ordinary_steps(schema: Schema, action: Action, page: Page, rule: Rule) -> ir.Block:
    """A reversible action. One with no trigger has been made by its setters, as a sort is."""
    if link := schema.navigation.links.get(action.name):
        return (ir.Open(tuple((platform, fixed_value(url)) for platform, url in link.links)),)
    sets = any(each.variable.qualified in map(".".join, page.setters) for each in rule.constraints)
    steps = before(action, page)
    return (*steps, trigger(action, rule)) if action.triggers or not (steps or sets) else steps


def destination(schema: Schema, action: Action, page: Page) -> Page:
    link = schema.navigation.links.get(action.name)
    leads = [link.to] if link else [move.to for move in page.moves if move.action == action.name]
    return schema.navigation.screens[leads[0]] if leads else page


def free_to_take(checked: Checked, fired: Order) -> frozenset[str]:
    """The reversible actions that a route may take as moves, unknown to the monitor.

    Not one that the rules forbid or ask about, nor one that they still have their own way to make.
    """
    rules = checked.by_name.values()
    spoken_for = {rule.objective for rule in checked.rules} - {rule.objective for rule in fired}
    spoken_for |= {never.objective for never in checked.nevers}
    for rule in rules:
        events = [each for each in rule.conditions if isinstance(each, Happened)]
        spoken_for |= {each.name for each in events if each.negated or rule.kind == "never"}
    actions = checked.schema.actions.values()
    return frozenset(each.name for each in actions if each.reversible) - spoken_for
