"""Constraints that cannot hold together."""

from collections.abc import Iterable, Iterator
from decimal import Decimal

from vsac.compiler.check import solve
from vsac.compiler.check.model import Absent, Checked, Comparison, Constant, Constraint, Match, Rule
from vsac.compiler.schema import Schema
from vsac.diagnostics import Diagnostic


def contradictions(checked: Checked) -> Iterator[Diagnostic]:
    for rule in (*checked.rules, *checked.nevers):
        yield from in_rule(checked.schema, rule)


def in_rule(schema: Schema, rule: Rule) -> Iterator[Diagnostic]:
    for group in _groups(schema, rule):
        if clash := first_clash(group):
            spelt = " and ".join(f"{c.variable.name} {c.op} {c.written}" for c in clash)
            verb = "cannot hold together" if len(clash) > 1 else "can never hold"
            yield Diagnostic("contradiction", f"{spelt} {verb}", clash[-1].span)
    yield from _list_contradictions(rule)


def single_constraints(schema: Schema, rule: Rule) -> list[Constraint]:
    """The constraints on values that there is just one of: unkeyed ones, and the tapped row's."""
    single = [m for m in rule.matches if m.tapped or not schema.predicates[m.predicate].key]
    return [constraint for match in single for constraint in match.constraints]


def _groups(schema: Schema, rule: Rule) -> Iterator[Iterable[Constraint]]:
    yield single_constraints(schema, rule)
    for part in rule.parts:
        if isinstance(part, Match) and schema.predicates[part.predicate].key and not part.tapped:
            yield part.constraints


def first_clash(constraints: Iterable[Constraint]) -> list[Constraint]:
    """The constraints on the first variable that has no value to meet them."""
    by_variable: dict[str, list[Constraint]] = {}
    for constraint in constraints:
        by_variable.setdefault(constraint.variable.qualified, []).append(constraint)
    return next((same for same in by_variable.values() if not solve.satisfiable(same)), [])


def _list_contradictions(rule: Rule) -> Iterator[Diagnostic]:
    for absent in (each.rows for each in rule.conditions if isinstance(each, Absent)):
        for match in rule.matches:
            same = match.predicate == absent.predicate and not match.tapped
            if same and set(absent.constraints) <= set(match.constraints):
                message = f"{rule.name} wants the same {match.predicate} to be there and not there"
                yield Diagnostic("contradiction", message, rule.span)
    counts: dict[str, list[solve.Bound]] = {}
    for each in rule.conditions:
        if (
            isinstance(each, Comparison)
            and each.left.function == "count"
            and isinstance(each.right, Constant)
        ):
            counts.setdefault(each.written_left, []).append((each.op, each.right.value))
    for subject, bounds in counts.items():
        near = {Decimal(max(0, int(wanted) + step)) for _, wanted in bounds for step in (-1, 0, 1)}
        if not any(solve.meets(solve.COUNT, count, bounds) for count in near):
            yield Diagnostic(
                "contradiction", f"no {subject} meets what {rule.name} asks", rule.span
            )
