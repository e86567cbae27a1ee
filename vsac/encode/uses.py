"""A flat view of parsed rules: every value that they use, and where."""

from collections.abc import Iterator
from dataclasses import dataclass

from vsac.compiler.schema import Schema, Variable
from vsac.compiler.syntax import ast, printer

Guard = ast.Rule | ast.Never


@dataclass(frozen=True)
class Use:
    """One value in one rule. A count, a `times` and an offset have no `variable`."""

    rule: Guard
    variable: Variable | None
    op: str
    term: ast.Term

    @property
    def literal(self) -> str:
        return printer.term(self.term)

    @property
    def value(self) -> object:
        return self.term.value if isinstance(self.term, ast.Literal) else None

    @property
    def is_relative_date(self) -> bool:
        return is_relative_date(self.term)


def guards(program: ast.Program) -> list[tuple[Guard, str]]:
    """Each rule and `never`, with its sentence."""
    return [(e.statement, e.sentence) for e in program.entries if isinstance(e.statement, Guard)]


def uses(program: ast.Program, schema: Schema) -> list[Use]:
    found: list[Use] = []
    for rule, _ in guards(program):
        for condition in rule.conditions:
            match condition:
                case ast.Match():
                    found += _in_match(rule, condition, schema)
                case ast.Absent(rows):
                    found += _in_match(rule, rows, schema)
                case ast.Comparison(left, op, right):
                    found += _in_match(rule, left.rows, schema)
                    name = left.variable
                    variable = _variable(left.rows, name, schema) if name else None
                    found += _in_term(rule, variable, op, right, schema)
        if isinstance(rule, ast.Rule) and rule.times:
            found.append(Use(rule, None, "times", rule.times))
    return found


def _variable(match: ast.Match, name: ast.Name, schema: Schema) -> Variable | None:
    predicate = schema.predicates.get(match.predicate.text)
    return predicate.variables.get(name.text) if predicate else None


def _in_match(rule: Guard, match: ast.Match, schema: Schema) -> Iterator[Use]:
    for constraint in match.constraints:
        variable = _variable(match, constraint.variable, schema)
        yield from _in_term(rule, variable, constraint.op, constraint.value, schema)


def _in_term(
    rule: Guard, variable: Variable | None, op: str, term: ast.Term, schema: Schema
) -> Iterator[Use]:
    match term:
        case ast.Choices(items):
            for item in items:
                yield from _in_term(rule, variable, op, item, schema)
        case ast.Arithmetic(left, sign, right) if not is_relative_date(term):
            yield from _in_term(rule, variable, op, left, schema)
            yield from _in_term(rule, None, sign, right, schema)
        case ast.Aggregate(_, rows):
            yield Use(rule, variable, op, term)
            yield from _in_match(rule, rows, schema)
        case _:
            yield Use(rule, variable, op, term)


def is_relative_date(term: ast.Term) -> bool:
    """Whether it is `today` or a weekday, perhaps moved by some days."""
    if isinstance(term, ast.Arithmetic) and isinstance(term.right, ast.Literal):
        term = term.left
    return isinstance(term, ast.Today | ast.Weekday)
