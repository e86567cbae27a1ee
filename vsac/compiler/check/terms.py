"""Type-checking constraints and their values."""

from dataclasses import replace
from decimal import Decimal

from vsac.compiler.check import model
from vsac.compiler.check.scope import Scope, error
from vsac.compiler.schema import Predicate, Variable
from vsac.compiler.syntax import ast, printer
from vsac.compiler.syntax.statements import DIRECTIONS
from vsac.compiler.value_types import ORDERED, SUMMABLE, TYPES
from vsac.diagnostics import Diagnostic, InputError, suggest
from vsac.runtime.python.declarations import Type
from vsac.runtime.python.text import Text, normalise

MAX_DAYS = 36_500
MAX_PLACES = 12


def match(scope: Scope, predicate: Predicate, node: ast.Match) -> model.Match:
    """Raises InputError with the errors of all its constraints."""
    constraints: list[model.Constraint] = []
    problems: list[Diagnostic] = []
    for each in node.constraints:
        try:
            variable = scope.variable(predicate, each.variable)
            value = operand(scope, variable, each.op, each.value, each)
            constraints.append(
                model.Constraint(variable, each.op, value, printer.term(each.value), each.span)
            )
        except InputError as problem:
            problems += problem.diagnostics
    if len(constraints) < len(node.constraints):
        raise InputError(problems)
    return model.Match(predicate.name, tuple(constraints))


def operand(
    scope: Scope, subject: Variable, op: str, node: ast.Term, whole: ast.Located
) -> model.Term:
    if op not in TYPES[subject.type].operators:
        takes = ", ".join(TYPES[subject.type].operators)
        message = f"{subject.name} has the type {subject.type}, which takes {takes}, but not {op}"
        raise error("wrong-operator", message, whole.span)
    if subject.type == "set":
        return _set_operand(scope, subject, op, node)
    if op in ("in", "not in"):
        if not isinstance(node, ast.Choices) or not node.items:
            message = f"{subject.name} {op} takes a list of one value or more, in [ ]"
            raise error("wrong-type", message, node.span)
        return model.Choices(tuple(typed(scope, subject, item) for item in node.items))
    value = typed(scope, subject, node)
    if op == "contains" and value == model.Constant(""):
        raise error("vacuous", f"every {subject.name} contains the empty text", node.span)
    if value == model.Current(subject):
        raise error("vacuous", f"this compares {subject.qualified} with itself", whole.span)
    return value


def _set_operand(scope: Scope, subject: Variable, op: str, node: ast.Term) -> model.Term:
    if op == "contains" and isinstance(node, ast.Literal):
        node = ast.Choices((node,), span=node.span)
    if isinstance(node, ast.Choices) and not node.items and op not in ("=", "!="):
        raise error("vacuous", f"{subject.name} {op} needs one value or more", node.span)
    return typed(scope, subject, node)


def typed(scope: Scope, subject: Variable, node: ast.Term) -> model.Term:
    """A term of the subject's type."""
    match node:
        case ast.Literal():
            _expect(subject, node.type, node)
            return model.Constant(_text(subject, node) if node.type == "text" else node.value)
        case ast.Today():
            _expect(subject, "date", node)
            return model.Today()
        case ast.Weekday():
            _expect(subject, "date", node)
            return model.Today(weekday=printer.term(node))
        case ast.Choices():
            _expect(subject, "set", node)
            return model.Constant(frozenset(_member(subject, item) for item in node.items))
        case ast.ParameterUse():
            if node.name not in scope.parameters:
                hint = (
                    suggest(node.name, scope.parameters)
                    or f"; add `given {node.name}: {subject.type.replace('enum', 'text')}`"
                )
                raise scope.unknown(
                    "unknown-parameter",
                    node.name,
                    f"there is no parameter {node.name}{hint}",
                    node.span,
                )
            _expect(subject, scope.parameters[node.name].type, node)
            return model.Given(node.name)
        case ast.Reference():
            reference = _reference(scope, node)
            _expect_like(subject, reference.variable, node)
            return reference
        case ast.Aggregate():
            result, measured = aggregate(scope, node)
            _expect_like(subject, measured, node)
            return result
        case ast.Arithmetic():
            return _arithmetic(scope, subject, node)
        case ast.Rounded():
            _expect(subject, "number", node)
            return _rounded(scope, subject, node)


def _expect(subject: Variable, found: Type, node: ast.Term) -> None:
    if found != subject.type and {found, subject.type} != {"text", "enum"}:
        shown = "this value" if subject.secret else printer.term(node)[:60]
        message = (
            f"{subject.name} takes {TYPES[subject.type].example}, but {shown} has the type {found}"
        )
        raise error("wrong-type", message, node.span)


def _expect_like(subject: Variable, other: Variable, node: ast.Term) -> None:
    _expect(subject, other.type, node)
    if subject.currency and other.currency and subject.currency != other.currency:
        message = (
            f"{subject.name} is in {subject.currency}, but {other.name} is in {other.currency}"
        )
        raise error("wrong-type", message, node.span)
    if other.secret and not subject.secret:
        message = (
            f"a failure would show the secret {other.qualified}; make {subject.name} secret too"
        )
        raise error("secret", message, node.span)


def _text(subject: Variable, node: ast.Literal) -> Text:
    text = normalise(node.value, subject.ignore, subject.exact)
    if not subject.values:
        return text
    for value in subject.values:
        if (declared := normalise(value, subject.ignore, subject.exact)) == text:
            return declared
    hint = suggest(node.value, subject.values)
    raise error(
        "unknown-value", f"{subject.name} has no value {printer.term(node)}{hint}", node.span
    )


def _member(subject: Variable, node: ast.Term) -> Text:
    if not isinstance(node, ast.Literal) or node.type != "text" or not _text(subject, node):
        raise error(
            "wrong-type",
            f"the members of {subject.name} are texts in quotes, none empty",
            node.span,
        )
    return _text(subject, node)


def _reference(scope: Scope, node: ast.Reference) -> model.Current | model.Remembered:
    predicate = scope.predicate(node.predicate)
    variable = scope.variable(predicate, node.variable)
    rule = scope.rules.get(node.rule.text) if node.rule else None
    if node.rule and not isinstance(rule, ast.Rule):
        firing = [name for name, each in scope.rules.items() if isinstance(each, ast.Rule)]
        message = f"no rule {node.rule.text} can fire{suggest(node.rule.text, firing)}"
        raise scope.unknown("unknown-name", node.rule.text, message, node.rule.span)
    if predicate.key and not (rule and scope.row_of(rule.objective.text) == predicate.name):
        message = f"{predicate.name} is a list, not one value; use min, max or sum"
        raise error("is-a-list", message, node.span)
    return model.Remembered(node.rule.text, variable) if node.rule else model.Current(variable)


def aggregate(scope: Scope, node: ast.Aggregate) -> tuple[model.Aggregate, Variable]:
    """The aggregate, and a variable that has its type."""
    predicate = scope.list_predicate(node.rows.predicate)
    rows = match(scope, predicate, node.rows)
    label = printer.term(node)
    if node.function == "count":
        if node.variable:
            raise error("wrong-type", f"count takes rows, as in count({predicate.name})", node.span)
        return model.Aggregate("count", rows, None), Variable(
            predicate=predicate.name, name=label, type="number"
        )
    if not node.variable:
        message = f"{node.function} takes a variable, as in {node.function}({predicate.name}.price)"
        raise error("wrong-type", message, node.span)
    variable = scope.variable(predicate, node.variable)
    if node.function in DIRECTIONS:
        if not predicate.rows:
            message = f"{predicate.name} has no order; give it `rows` in the schema"
            raise error("not-a-list", message, node.span)
        if variable.type not in (*ORDERED, "text"):
            message = f"{variable.name} has the type {variable.type}, which has no order"
            raise error("wrong-type", message, node.variable.span)
        verdict = Variable(predicate=predicate.name, name=label, type="boolean")
        return model.Aggregate(node.function, rows, variable), verdict
    allowed = SUMMABLE if node.function == "sum" else ORDERED
    if variable.type not in allowed:
        message = f"{variable.name} has the type {variable.type}, which has no {node.function}"
        raise error("wrong-type", message, node.variable.span)
    return model.Aggregate(node.function, rows, variable), replace(variable, name=label)


def _arithmetic(scope: Scope, subject: Variable, node: ast.Arithmetic) -> model.Term:
    if subject.type not in ((*SUMMABLE, "date") if node.op in "+-" else ("number",)):
        message = f"{subject.name} has the type {subject.type}, which takes no {node.op}"
        raise error("wrong-operator", message, node.span)
    if node.op == "/":
        message = "say how a quotient is rounded, and divide last, as in round(a * b / c, 2)"
        raise error("unrounded", message, node.span)
    left = typed(scope, subject, node.left)
    if subject.type != "date":
        return model.Arithmetic(left, node.op, typed(scope, subject, node.right))
    right = typed(scope, replace(subject, name="a count of days", type="number"), node.right)
    if isinstance(right, model.Constant):
        days: Decimal = right.value
        if days != int(days) or abs(days) > MAX_DAYS:
            message = f"a date moves by a whole number of days, at most {MAX_DAYS:,}"
            raise error("wrong-value", message, node.right.span)
        if isinstance(left, model.Today):
            return replace(left, days=left.days + (int(days) if node.op == "+" else -int(days)))
    return model.Arithmetic(left, node.op, right)


def _rounded(scope: Scope, subject: Variable, node: ast.Rounded) -> model.Rounded:
    places, inner = node.places.value, node.term
    if places != int(places) or places > MAX_PLACES:
        message = f"{node.rounding} takes a whole number of decimal places, at most {MAX_PLACES}"
        raise error("wrong-value", message, node.places.span)
    divisor: model.Term = model.Constant(Decimal(1))
    if isinstance(inner, ast.Arithmetic) and inner.op == "/":
        divisor = typed(scope, subject, inner.right)
        inner = inner.left
    if divisor == model.Constant(Decimal()):
        raise error("wrong-value", "this divides by zero", node.term.span)
    return model.Rounded(typed(scope, subject, inner), divisor, int(places), node.rounding)
