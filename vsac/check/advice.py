"""Warnings: rules that are valid, but guard less than they seem to."""

from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher

from vsac.check.consistency import first_clash, single_constraints
from vsac.check.model import Checked, Condition, Constant, Happened, Rule
from vsac.check.reachability import before
from vsac.diagnostics import Diagnostic, Span

# Each rule is compared with this many before it, which keeps a huge spec linear.
_NEIGHBOURS = 20


def warnings(checked: Checked) -> Iterator[Diagnostic]:
    for rule in checked.rules:
        if rule.kind == "action":
            yield from _milestone_guards(checked, rule)
        elif rule.kind == "milestone":
            yield from _misspelt_action(checked, rule)
        elif not any(_shows_state(checked, each) for each in rule.conditions):
            message = f"{rule.name} checks no outcome, so it holds even if the app failed"
            yield _warning("no-outcome", message, rule.span)
    for action in checked.schema.actions:
        yield from _overlaps(checked, checked.by_objective.get(action, []))


def _warning(code: str, message: str, span: Span) -> Diagnostic:
    return Diagnostic(code, message, span, "warning")


def _is_milestone(checked: Checked, condition: Happened) -> bool:
    named = checked.by_name.get(condition.name)
    return condition.kind == "milestone" or (named is not None and named.kind == "milestone")


def _shows_state(checked: Checked, condition: Condition) -> bool:
    return not isinstance(condition, Happened) or _is_milestone(checked, condition)


def _milestone_guards(checked: Checked, rule: Rule) -> Iterator[Diagnostic]:
    for each in rule.conditions:
        if isinstance(each, Happened) and _is_milestone(checked, each):
            message = f"{each.name} stays reached, so its values may have changed by this step"
            yield _warning("milestone-guard", message, each.span)


def _misspelt_action(checked: Checked, rule: Rule) -> Iterator[Diagnostic]:
    for action in checked.schema.actions:
        alike = SequenceMatcher(None, action.lower(), rule.objective.lower()).ratio() >= 0.75
        if alike and action not in checked.by_objective:
            message = (
                f"{rule.objective} is a milestone, which permits nothing; did you mean {action}?"
            )
            yield _warning("milestone-name", message, rule.span)


def _overlaps(checked: Checked, rules: list[Rule]) -> Iterator[Diagnostic]:
    if not any(rule.step for rule in rules):
        return
    for group in _alike(checked, rules):
        for at, later in enumerate(group):
            for earlier in group[max(0, at - _NEIGHBOURS) : at]:
                if (earlier.step or later.step) and _can_both_hold(checked, earlier, later):
                    message = f"{earlier.name} and {later.name} can hold at once, "
                    message += f"and each permits {later.objective}"
                    yield _warning("overlapping-steps", message, later.span)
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
