"""Warnings about steps, which do not close each other and so may permit an action twice."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from vsac.compiler.check.consistency import first_clash, single_constraints
from vsac.compiler.check.model import Checked, Condition, Constant, Happened, Rule
from vsac.compiler.check.reachability import before, needs
from vsac.diagnostics import Diagnostic

# Each rule is compared with this many others, which keeps a huge spec linear.
_NEIGHBOURS = 20


def by_negation(checked: Checked) -> Iterator[Diagnostic]:
    """`not R1` reads as "otherwise", but like any mention it makes R1 a step."""
    mentions = [
        each
        for rule in checked.rules
        for each in rule.conditions
        if isinstance(each, Happened) and each.kind == "rule" and each.name != rule.name
    ]
    meant = {each.name for each in mentions if not each.negated}
    for name, mention in {each.name: each for each in reversed(mentions)}.items():
        if name in meant:
            continue
        step = checked.by_name[name]
        action = step.objective
        rivals = (r for r in checked.by_objective[action] if r is not step and r.name not in meant)
        for rival in islice(rivals, _NEIGHBOURS):
            if _can_both_fire(checked, step, rival):
                message = f"`not {name}` makes {name} a step, so {name} and {rival.name} no longer "
                message += f"close each other, and {action} can happen twice; "
                message += f"write `not {action}` instead, or add that to both rules"
                yield Diagnostic("negated-step", message, mention.span, "warning")
                break


def _can_both_fire(checked: Checked, one: Rule, other: Rule) -> bool:
    """In either order, where neither was written to come after the other."""
    action = one.objective
    if {action, one.name, other.name} & {*needs(one), *needs(other)}:
        return False
    return any(
        not _is_ruled_out(checked, second, _after(checked, first))
        for first, second in ((one, other), (other, one))
    )


def _after(checked: Checked, rule: Rule) -> set[str]:
    return {rule.objective, *before(checked, rule), *([rule.name] if rule.times == 1 else [])}


def _is_ruled_out(checked: Checked, rule: Rule, happened: set[str]) -> bool:
    def is_so(condition: Condition, negated: bool) -> bool:
        return (
            isinstance(condition, Happened)
            and condition.name in happened
            and condition.negated == negated
        )

    return any(is_so(each, negated=True) for each in rule.conditions) or any(
        never.objective == rule.objective
        and all(is_so(each, negated=False) for each in never.conditions)
        for never in checked.nevers
    )


def overlapping(checked: Checked, rules: list[Rule]) -> Iterator[Diagnostic]:
    if not any(rule.step for rule in rules):
        return
    for group in _alike(checked, rules):
        for at, later in enumerate(group):
            for earlier in group[max(0, at - _NEIGHBOURS) : at]:
                if (earlier.step or later.step) and _can_both_hold(checked, earlier, later):
                    message = f"{earlier.name} and {later.name} can hold at once, "
                    message += f"and each permits {later.objective}"
                    yield Diagnostic("overlapping-steps", message, later.span, "warning")
                    break


def _alike(checked: Checked, rules: list[Rule]) -> list[list[Rule]]:
    """The rules, set apart by a variable that they all pin to a constant."""
    pins = [
        {
            c.variable.qualified: c.value
            for c in single_constraints(checked.schema, rule)
            if c.op == "=" and isinstance(c.value, Constant)
        }
        for rule in rules
    ]
    shared = [
        name
        for name, n in Counter(name for each in pins for name in each).items()
        if n == len(rules)
    ]
    groups: dict[tuple[object, ...], list[Rule]] = {}
    for rule, pinned in zip(rules, pins, strict=True):
        groups.setdefault(tuple(pinned[name] for name in shared), []).append(rule)
    return list(groups.values())


def _can_both_hold(checked: Checked, first: Rule, second: Rule) -> bool:
    schema = checked.schema
    if first_clash([*single_constraints(schema, first), *single_constraints(schema, second)]):
        return False
    return first.name not in before(checked, second) and second.name not in before(checked, first)
