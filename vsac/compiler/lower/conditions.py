"""Lowering conditions to checks that pass only on what is known."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import cast

from vsac.compiler.check import model
from vsac.compiler.check.secrets import Secrets
from vsac.compiler.check.solve import OPPOSITE
from vsac.compiler.lower import ir
from vsac.compiler.schema import Variable
from vsac.compiler.syntax.statements import DIRECTIONS

_ON_VALUES: dict[str, ir.Relation] = {"~=": "like", "contains": "substring", "in": "among"}
_ON_SETS: dict[str, ir.Relation] = {"contains": "superset", "in": "subset", "not in": "disjoint"}


def guard(checked: model.Checked, rule: model.Rule) -> ir.Guard:
    """A `never` rule lets its action pass when any one of its conditions is known to be false."""
    refute = rule.kind == "never"
    parts: Counter[str] = Counter()
    checks = [check for each in rule.conditions for check in _checks(checked, each, refute, parts)]
    if rule.distinct:
        slot = model.Remembered(rule.name, rule.distinct).slot
        checks.append(ir.Fresh(rule.distinct.qualified, subject(checked, rule.distinct), slot))
    return ir.Guard("any" if refute else "all", tuple(checks))


def subject(checked: model.Checked, variable: Variable) -> ir.Term:
    keyed = checked.schema.predicates[variable.predicate].key
    return ir.Field(variable.name) if keyed else ir.Value(variable.qualified)


def day(term: model.Today) -> ir.Day:
    return ir.NamedDay(term.text) if term.weekday else ir.Today(term.days)


def _checks(
    checked: model.Checked, condition: model.Condition, refute: bool, parts: Counter[str]
) -> Iterator[ir.Check]:
    match condition:
        case model.Happened():
            yield _counter(checked, condition, reached=condition.negated == refute)
        case model.Comparison():
            yield _comparison(checked, condition, refute)
        case model.Match() if (
            condition.tapped or not checked.schema.predicates[condition.predicate].key
        ):
            yield from _tests(checked, condition, refute)
        case model.Match() | model.Absent():
            rows = condition.rows if isinstance(condition, model.Absent) else condition
            if isinstance(condition, model.Absent) == refute:
                yield ir.SomeRow(rows.predicate, _matcher(checked, rows), parts[rows.predicate])
                parts[rows.predicate] += 1
            else:
                yield ir.EveryRow(rows.predicate, _matcher(checked, rows, refute=True))


def _counter(checked: model.Checked, condition: model.Happened, reached: bool) -> ir.Counter:
    limit = checked.by_name[condition.name].times if condition.kind == "rule" else 1
    state = {"action": "happened", "milestone": "been reached", "rule": "been used up"}
    reason = f"{condition.name} has {'not' if reached else 'already'} {state[condition.kind]}"
    # A reversible action has happened only if a rule fitted it, but any attempt undoes `not`.
    action = checked.schema.actions.get(condition.name)
    name = attempts(action.name) if action and action.reversible and not reached else condition.name
    return ir.Counter(name, limit, reached, reason)


def attempts(action: str) -> str:
    """The counter of how often a reversible action was made, by a rule or not."""
    return f"{action}.attempts"


def _matcher(checked: model.Checked, rows: model.Match, refute: bool = False) -> ir.Guard | None:
    tests = _tests(checked, rows, refute)
    return ir.Guard("any" if refute else "all", tests) if tests else None


def _tests(checked: model.Checked, match: model.Match, refute: bool) -> tuple[ir.Test, ...]:
    return tuple(
        _test(
            checked,
            each.variable,
            subject(checked, each.variable),
            each.op,
            each.value,
            each.written,
            refute,
        )
        for each in match.constraints
    )


def _test(
    checked: model.Checked,
    variable: Variable,
    left: ir.Term,
    op: str,
    right: model.Term,
    written: str,
    refute: bool,
    written_left: str = "",
) -> ir.Test:
    relation: ir.Relation
    if op in OPPOSITE:
        relation = _order(op, refute)
        negated, label = False, str(relation)
    else:
        flipped = op == "not in" and variable.type != "set"
        relation = _ON_SETS[op] if variable.type == "set" else _ON_VALUES["in" if flipped else op]
        negated = flipped != refute
        label = f"not {op}".removeprefix("not not ") if refute else op
    operand = _operand(checked, variable, right, filled=op == "contains")
    source = "" if is_constant(operand) or variable.secret else _quoted(checked, right, written)
    return ir.Test(
        variable.qualified,
        variable.type,
        left,
        relation,
        operand,
        negated,
        label,
        source,
        written_left,
    )


def _quoted(checked: model.Checked, term: model.Term, written: str) -> str:
    """A term as a failure may quote it. An aggregate can pick its rows by a secret."""
    parts = model.walk([term])
    secret = any(isinstance(each, model.Constraint) and each.variable.secret for each in parts)
    return str(Secrets(checked, {}).masked(written)) if secret else written


def _order(op: str, refute: bool) -> ir.Order:
    return cast(ir.Order, OPPOSITE[op] if refute else op)


def is_constant(term: ir.Term) -> bool:
    items = term.items if isinstance(term, ir.Choices) else [term]
    return all(isinstance(item, ir.Constant) for item in items)


def _comparison(checked: model.Checked, node: model.Comparison, refute: bool) -> ir.Check:
    left, written_left = node.left, _quoted(checked, node.left, node.written_left)
    if left.variable:
        measured = _term(checked, left)
        return _test(
            checked,
            replace(left.variable, type="boolean")
            if left.function in DIRECTIONS
            else left.variable,
            measured,
            node.op,
            node.right,
            node.written_right,
            refute,
            written_left,
        )
    relation = _order(node.op, refute)
    operand = _term(checked, node.right)
    return ir.Count(
        left.rows.predicate, _matcher(checked, left.rows), relation, operand, written_left
    )


def _operand(checked: model.Checked, variable: Variable, term: model.Term, filled: bool) -> ir.Term:
    if isinstance(term, model.Choices):
        return ir.Choices(tuple(_operand(checked, variable, item, filled) for item in term.items))
    lowered = _term(checked, term)
    if variable.type in ("text", "enum", "set") and not isinstance(term, model.Constant):
        return ir.ReadAs(variable.qualified, lowered, filled)
    return lowered


def _term(checked: model.Checked, term: model.Term) -> ir.Term:
    match term:
        case model.Constant():
            return ir.Constant(term.value)
        case model.Today():
            return day(term)
        case model.Given():
            return ir.Given(term.name)
        case model.Current():
            return ir.Value(term.variable.qualified)
        case model.Remembered():
            return ir.Memory(term.slot)
        case model.Aggregate():
            name = term.variable.qualified if term.variable else term.rows.predicate
            return ir.Aggregate(term.function, name, _matcher(checked, term.rows))
        case model.Arithmetic():
            return ir.Arithmetic(_term(checked, term.left), term.op, _term(checked, term.right))
        case model.Rounded():
            left, right = _term(checked, term.left), _term(checked, term.right)
            return ir.Rounded(left, right, term.places, term.rounding)
        case model.Choices():
            return ir.Choices(tuple(_term(checked, item) for item in term.items))
