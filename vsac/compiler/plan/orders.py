"""The orders in which rules can fire on the way to Done."""

from collections.abc import Iterator
from enum import IntEnum
from itertools import islice

from vsac.compiler.check.model import Checked, Happened, Rule
from vsac.diagnostics import Diagnostic, InputError

Order = tuple[Rule, ...]

MAX_ORDERS = 64
MAX_FIRINGS = 100


class Effect(IntEnum):
    NONE = 0
    REVERSIBLE = 1
    IRREVERSIBLE = 2


def orders(checked: Checked) -> list[Order]:
    """Each order ends in a Done rule, and holds a rule once for each time that it fires."""
    finishes = [rule for rule in checked.rules if rule.kind == "done"]
    found = [order for rule in finishes for order in _bounded(checked, rule, ())]
    starts: list[Order] = [()]
    for rivals in (first := _taken_first(checked, found)):
        longer = (o for s in starts for rule in rivals for o in _reaching(checked, rule, s))
        starts = list(dict.fromkeys(islice(longer, MAX_ORDERS))) or starts
    if first and (whole := [o for s in starts for e in finishes for o in _bounded(checked, e, s)]):
        unnamed = [rule for rivals in first for rule in rivals]
        found = whole + [o for o in found if any(_rules_out(o, rule) for rule in unnamed)]
    if not found:
        raise unplannable(finishes[0], "its steps cannot be taken in the order it names them")
    return found


def effect(checked: Checked, order: Order) -> Effect:
    """Beside an order with a greater effect, this one finishes by doing nothing."""
    made = [checked.schema.actions[rule.objective] for rule in order if rule.kind == "action"]
    effects = (Effect.REVERSIBLE if each.reversible else Effect.IRREVERSIBLE for each in made)
    return max(effects, default=Effect.NONE)


def allows(order: Order, rule: Rule) -> bool:
    """Whether the order has nothing to say of the rule's action, and so may follow it."""
    return not _has(order, rule.objective) and not _rules_out(order, rule)


def unplannable(rule: Rule, reason: str) -> InputError:
    return InputError(Diagnostic("unplannable", f"cannot plan {rule.name}: {reason}", rule.span))


def _taken_first(checked: Checked, found: list[Order]) -> list[list[Rule]]:
    """An action that no Done rule waits for is still part of the story, and goes in file order.

    Each entry holds rules that are alternatives.
    """
    planned = {name for order in found for rule in order for name in (rule.name, rule.objective)}
    actions = [rule for rule in checked.rules if rule.kind == "action"]
    steps = [rule for rule in actions if effect(checked, (rule,)) == Effect.REVERSIBLE]
    unnamed = [r for r in actions if (r.name if r in steps else r.objective) not in planned]
    groups: dict[str, list[Rule]] = {}
    for rule in actions[: actions.index(unnamed[-1]) + 1] if unnamed else ():
        # To add to the cart, a run must first have logged in.
        if rule in unnamed or (rule in steps and all(rule in order for order in found)):
            groups.setdefault(rule.name if rule.step else rule.objective, []).append(rule)
    return list(groups.values())


def _reaching(checked: Checked, rule: Rule, before: Order) -> list[Order]:
    return [before] if rule in before else _bounded(checked, rule, before)


def _bounded(checked: Checked, rule: Rule, before: Order) -> list[Order]:
    found = list(islice(_ending_in(checked, rule, before, ()), MAX_ORDERS + 1))
    if len(found) > MAX_ORDERS:
        raise unplannable(rule, f"there are more than {MAX_ORDERS} ways to reach it")
    return found


def _ending_in(checked: Checked, rule: Rule, before: Order, waiting: Order) -> Iterator[Order]:
    if len(before) + len(waiting) + rule.times > MAX_FIRINGS:
        raise unplannable(rule, f"a run is limited to {MAX_FIRINGS} steps that rules permit")
    events = [each for each in rule.conditions if isinstance(each, Happened)]
    needed = [event.name for event in events if not event.negated]
    for order in _achieving(checked, needed, before, (*waiting, rule)):
        if not any(event.negated and _has(order, event.name) for event in events):
            yield order + (rule,) * rule.times


def _achieving(
    checked: Checked, names: list[str], before: Order, waiting: Order
) -> Iterator[Order]:
    if not names:
        yield before
    elif _has(before, names[0]):
        yield from _achieving(checked, names[1:], before, waiting)
    else:
        for rule in checked.rules:
            if names[0] in (rule.name, rule.objective) and rule not in waiting:
                for order in _ending_in(checked, rule, before, waiting):
                    yield from _achieving(checked, names[1:], order, waiting)


def _rules_out(order: Order, rule: Rule) -> bool:
    events = [each for step in order for each in step.conditions if isinstance(each, Happened)]
    return any(event.negated and event.name in (rule.name, rule.objective) for event in events)


def _has(order: Order, name: str) -> bool:
    return any(name in (rule.name, rule.objective) for rule in order)
