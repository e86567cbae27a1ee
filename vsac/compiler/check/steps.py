"""Steps do not close each other, so two that fit the same values would let a double tap through."""

from collections import Counter
from collections.abc import Iterator

from vsac.compiler.check import solve
from vsac.compiler.check.consistency import first_clash, single_constraints
from vsac.compiler.check.model import Checked, Condition, Constant, Constraint, Happened, Rule
from vsac.compiler.check.reachability import before
from vsac.compiler.schema.model import DONE
from vsac.diagnostics import Diagnostic

# Each is compared with all the others.
MAX_ALIKE = 300


def overlapping(checked: Checked) -> Iterator[Diagnostic]:
    for action in checked.schema.actions.values():
        rules = checked.by_objective.get(action.name, [])
        if not action.reversible and any(rule.step for rule in rules):
            for group in _alike(checked, rules):
                yield from _overlaps(checked, group)
            yield from _one_sided(checked, rules)


def _one_sided(checked: Checked, rules: list[Rule]) -> Iterator[Diagnostic]:
    """`not R1` reads as "otherwise", but a step R1 is still open after the rule that says so."""
    for rule in rules:
        for each in rule.conditions:
            named = (
                checked.by_name.get(each.name)
                if isinstance(each, Happened) and each.negated
                else None
            )
            if not named or named is rule or named.objective != rule.objective:
                continue
            stays_open = (rule.step or named.step) and not _is_ruled_out(
                checked, named, _after(checked, rule)
            )
            if stays_open and not any(
                {rule.name, named.name} <= before(checked, done)
                for done in checked.by_objective[DONE]
            ):
                message = f"{named.name} is still open after {rule.name}, so {rule.objective} can "
                message += f"happen twice; add `not {rule.objective}` to both rules"
                yield Diagnostic("negated-step", message, rule.span)


def _overlaps(checked: Checked, rules: list[Rule]) -> Iterator[Diagnostic]:
    if len(rules) > MAX_ALIKE:
        message = f"more than {MAX_ALIKE} steps for {rules[0].objective} cannot be told apart; "
        yield Diagnostic("too-large", message + "give each a value of its own", rules[-1].span)
        return
    earlier_than = {rule.name: before(checked, rule) for rule in rules}
    for at, later in enumerate(rules):
        for earlier in rules[:at]:
            ordered = (
                earlier.name in earlier_than[later.name] or later.name in earlier_than[earlier.name]
            )
            if (
                (earlier.step or later.step)
                and not ordered
                and _can_both_fire(checked, earlier, later)
            ):
                message = (
                    f"{earlier.name} and {later.name} can hold at once, so a double tap would "
                )
                message += f"make {later.objective} twice; tell them apart by a value, "
                message += f"or order them by adding `{earlier.name} &` to {later.name}"
                yield Diagnostic("overlapping-steps", message, later.span)
                break


def _can_both_fire(checked: Checked, one: Rule, other: Rule) -> bool:
    """On the same values, in either order."""
    ours, theirs = (single_constraints(checked.schema, rule) for rule in (one, other))
    if first_clash([*ours, *theirs]) or any(_unlike(a, b) for a in ours for b in theirs):
        return False
    return any(
        not _is_ruled_out(checked, second, _after(checked, first))
        for first, second in ((one, other), (other, one))
    )


def _unlike(one: Constraint, other: Constraint) -> bool:
    """They name two things, though one of them with `~=`."""
    names = [each.value.value for each in (one, other) if isinstance(each.value, Constant)]
    same_kind = one.variable == other.variable and {one.op, other.op} in ({"~="}, {"=", "~="})
    return same_kind and len(names) == 2 and not solve.relates(one.variable, "~=", *names)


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
