"""Warnings: rules that are valid, but guard less than they seem to."""

from collections.abc import Iterator
from difflib import SequenceMatcher

from vsac.compiler.check.model import Checked, Condition, Happened, Rule
from vsac.compiler.check.parameters import used_by
from vsac.compiler.check.reachability import before
from vsac.diagnostics import Diagnostic, Span


def warnings(checked: Checked) -> Iterator[Diagnostic]:
    for rule in checked.rules:
        if rule.kind == "milestone":
            yield from _misspelt_action(checked, rule)
        elif rule.kind == "action":
            yield from _unchecked_permit(checked, rule)
        elif not any(_shows_state(checked, each) for each in rule.conditions):
            message = f"{rule.name} checks no outcome, so it holds even if the app failed"
            yield _warning("no-outcome", message, rule.span)
    yield from _unwatched_actions(checked)


def _warning(code: str, message: str, span: Span) -> Diagnostic:
    return Diagnostic(code, message, span, "warning")


def _is_milestone(checked: Checked, condition: Happened) -> bool:
    named = checked.by_name.get(condition.name)
    return condition.kind == "milestone" or (named is not None and named.kind == "milestone")


def _shows_state(checked: Checked, condition: Condition) -> bool:
    return not isinstance(condition, Happened) or _is_milestone(checked, condition)


def _unchecked_permit(checked: Checked, rule: Rule) -> Iterator[Diagnostic]:
    reversible = {name for name, action in checked.schema.actions.items() if action.reversible}
    checks_nothing = all(isinstance(each, Happened) for each in rule.conditions)
    if checks_nothing and rule.objective not in reversible and reversible & before(checked, rule):
        message = f"a reversible step can be undone or added to, and {rule.name} checks no value "
        yield _warning("unchecked-permit", message + f"when it permits {rule.objective}", rule.span)


def _misspelt_action(checked: Checked, rule: Rule) -> Iterator[Diagnostic]:
    for action in checked.schema.actions:
        alike = SequenceMatcher(None, action.lower(), rule.objective.lower()).ratio() >= 0.75
        if alike and action not in checked.by_objective:
            message = (
                f"{rule.objective} is a milestone, which permits nothing; did you mean {action}?"
            )
            yield _warning("milestone-name", message, rule.span)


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
