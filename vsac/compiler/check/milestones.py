"""A milestone stays reached while its values change, so a permit checks them again."""

from collections.abc import Iterator
from dataclasses import replace

from vsac.compiler.check.consistency import in_rule
from vsac.compiler.check.model import Checked, Condition, Happened, Match, Rule
from vsac.diagnostics import Diagnostic


def with_values_rechecked(checked: Checked, problems: list[Diagnostic]) -> Checked:
    """Adds to `problems`."""
    actions = checked.schema.actions
    return replace(
        checked,
        rules=tuple(
            _rechecking(checked, rule, problems)
            if rule.kind == "action" and not actions[rule.objective].reversible
            else rule
            for rule in checked.rules
        ),
    )


def _rechecking(checked: Checked, rule: Rule, problems: list[Diagnostic]) -> Rule:
    visited: set[str] = set()
    for mention in [each for each in reversed(rule.conditions) if isinstance(each, Happened)]:
        before = rule
        for milestone, is_only in _milestones(checked, mention, visited):
            for condition in _values(checked, milestone):
                wider = replace(rule, conditions=(*rule.conditions, condition))
                # A value that the rule contradicts is meant to have changed.
                if condition in _values(checked, rule) or any(in_rule(checked.schema, wider)):
                    continue
                if not is_only:
                    message = f"{milestone.objective} has several rules, so its values cannot be "
                    message += (
                        f"checked again at this step; write a rule for {rule.objective} for each"
                    )
                    problems.append(Diagnostic("milestone-guard", message, mention.span))
                    return rule
                rule = wider
        if rule is not before:
            message = f"{mention.name} stays reached, so its values must still hold at this step; "
            message += "if one is meant to have changed, say in this rule what it is by then"
            problems.append(Diagnostic("milestone-guard", message, mention.span, "warning"))
    return rule


def _milestones(
    checked: Checked, mention: Happened, visited: set[str]
) -> Iterator[tuple[Rule, bool]]:
    """The milestones behind a condition, latest first, and whether each is the only way to it."""
    pending = [(mention, True)]
    while pending:
        mention, is_only = pending.pop()
        named = checked.by_name.get(mention.name)
        causes = [named] if named else checked.by_objective.get(mention.name, [])
        is_only &= len(causes) == 1
        for cause in causes:
            if cause.kind == "milestone" and cause.name not in visited:
                visited.add(cause.name)
                yield cause, is_only
                pending += [(c, is_only) for c in cause.conditions if isinstance(c, Happened)]


def _values(checked: Checked, rule: Rule) -> Iterator[Condition]:
    """Its conditions on values, each as small as it can be."""
    for each in rule.conditions:
        if isinstance(each, Match) and not checked.schema.predicates[each.predicate].key:
            yield from (replace(each, constraints=(one,)) for one in each.constraints)
        elif not isinstance(each, Happened):
            yield each
