"""Warnings: rules that are valid, but guard less than they seem to."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher

from vsac.compiler.check import steps
from vsac.compiler.check.model import Checked, Condition, Constraint, Happened, Rule
from vsac.compiler.check.parameters import used_by
from vsac.diagnostics import Diagnostic, Span

_THOUSANDS = re.compile(r"(?<![\w.])[0-9]{1,3},[0-9]{3}(?![0-9])")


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
        yield from steps.overlapping(checked, checked.by_objective.get(action, []))
    yield from steps.by_negation(checked)
    yield from _unwatched_actions(checked)
    for rule in checked.by_name.values():
        yield from _grouped_digits(rule)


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


def _grouped_digits(rule: Rule) -> Iterator[Diagnostic]:
    for each in rule.parts:
        if isinstance(each, Constraint) and each.variable.type == "number" and "in" in each.op:
            span = each.span
            if _THOUSANDS.search(
                span.source.lines[span.line - 1][span.column - 1 :][: span.length]
            ):
                message = "a comma parts two values here; write a thousand as 1000, "
                yield _warning("grouped-digits", message + "and a space after each comma", span)


def _unwatched_actions(checked: Checked) -> Iterator[Diagnostic]:
    """For an action that has a rule, this is an error."""
    declared = {each.name for each in checked.parameters}
    for action in checked.schema.actions.values():
        for name in [each for each in used_by(action.selectors) if each not in declared][:1]:
            message = (
                f"a selector of {action.name} uses ${name}, which this spec does not declare, "
            )
            message += f"so its trigger is in doubt; add `given {name}: text`"
            yield _warning("unwatched-action", message, checked.rules[0].span)
