"""From lark's parse tree to the AST. Each method is named after a rule of the grammar."""

from typing import Any, Literal, cast

from lark import Token, Transformer, v_args

from vsac.compiler.syntax import ast
from vsac.compiler.syntax.literals import literal
from vsac.diagnostics import Source, Span
from vsac.runtime.python.dates import WEEKDAYS

_OPERATORS = {
    "==": "=",
    "≠": "!=",
    "≤": "<=",
    "≥": ">=",
    "≃": "~=",
    "∈": "in",
    "⊆": "in",
    "∉": "not in",
    "⊈": "not in",
    "¬ in": "not in",
}
_SIGNS: dict[str, Literal["+", "-", "*", "/"]] = {
    "PLUS": "+",
    "MINUS": "-",
    "STAR": "*",
    "SLASH": "/",
}


def span_of(source: Source, token: Token) -> Span:
    return Span(source, token.line or 1, token.column or 1, len(token))


def name_of(token: Token) -> str:
    return token.strip("`")


@v_args(inline=True)
class Builder(Transformer[Token, ast.Statement]):
    def __init__(self, source: Source, whole: Span) -> None:
        super().__init__(visit_tokens=False)
        self.source, self.whole = source, whole

    def _span(self, token: Token) -> Span:
        return span_of(self.source, token)

    def _name(self, token: Token) -> ast.Name:
        return ast.Name(name_of(token), span=self._span(token))

    def rule(
        self,
        label: Token | None,
        body: tuple[ast.Condition, ...],
        objective: Token,
        times: Token | None,
        predicate: Token | None,
        variable: Token | None,
    ) -> ast.Rule:
        return ast.Rule(
            self._name(label) if label else None,
            body,
            self._name(objective),
            self.literal(times) if times else None,
            self.reference(predicate, variable, None) if predicate and variable else None,
            span=self.whole,
        )

    def never(
        self, label: Token | None, action: Token, body: tuple[ast.Condition, ...] | None
    ) -> ast.Never:
        name = self._name(label) if label else None
        return ast.Never(name, body or (), self._name(action), span=self.whole)

    def given(self, *parameters: ast.Parameter) -> ast.Given:
        return ast.Given(parameters, span=self.whole)

    def expect(self, rule: Token) -> ast.Expect:
        return ast.Expect(self._name(rule), span=self.whole)

    def parameter(
        self, name: Token, kind: Token, _equals: Token | None, default: ast.Term | None
    ) -> ast.Parameter:
        return ast.Parameter(self._name(name), self._name(kind), default, span=self._span(name))

    def body(self, *conditions: ast.Condition) -> tuple[ast.Condition, ...]:
        return conditions

    def always(self, _true: Token) -> tuple[ast.Condition, ...]:
        return ()

    def absent(self, rows: ast.Match) -> ast.Absent:
        return ast.Absent(rows, span=rows.span)

    def happened(self, negation: Token | None, name: Token) -> ast.Happened:
        span = self._span(negation or name).to(self._span(name))
        return ast.Happened(self._name(name), bool(negation), span=span)

    def comparison(self, left: ast.Aggregate, op: ast.Operator, right: ast.Term) -> ast.Comparison:
        return ast.Comparison(left, op, right, span=left.span.to(right.span))

    def match(self, predicate: Token, *rest: Any) -> ast.Match:
        span = self._span(predicate).to(self._span(rest[-1] if rest else predicate))
        return ast.Match(self._name(predicate), rest[:-1], span=span)

    def constraint(self, variable: Token, op: ast.Operator, value: ast.Term) -> ast.Constraint:
        return ast.Constraint(
            self._name(variable), op, value, span=self._span(variable).to(value.span)
        )

    def operator(self, *tokens: Token) -> str:
        written = " ".join(tokens)
        return _OPERATORS.get(written, written)

    def arithmetic(self, left: ast.Term, op: Token, right: ast.Term) -> ast.Arithmetic:
        return ast.Arithmetic(left, _SIGNS[op.type], right, span=left.span.to(right.span))

    def bracketed(self, term: ast.Term, _close: Token) -> ast.Term:
        return term

    def rounded(self, rounding: Token, term: ast.Term, places: Token, close: Token) -> ast.Rounded:
        span = self._span(rounding).to(self._span(close))
        return ast.Rounded(cast(ast.Rounding, str(rounding)), term, self.literal(places), span=span)

    def in_order(self, *parts: Any) -> ast.Comparison:
        left = self.aggregate(*parts)
        return self.comparison(left, "=", ast.Literal("boolean", True, span=left.span))

    def literal(self, token: Token) -> ast.Literal:
        return literal(token.type, token, self._span(token))

    def negative(self, minus: Token, number: Token) -> ast.Literal:
        return literal("NUMBER", f"-{number}", self._span(minus).to(self._span(number)))

    def today(self, token: Token) -> ast.Today:
        return ast.Today(span=self._span(token))

    def weekday(self, which: Token, day: Token) -> ast.Weekday:
        span = self._span(which).to(self._span(day))
        return ast.Weekday(cast(ast.Which, which.lower()), WEEKDAYS.index(day.lower()), span=span)

    def parameter_use(self, dollar: Token, name: Token) -> ast.ParameterUse:
        return ast.ParameterUse(name_of(name), span=self._span(dollar).to(self._span(name)))

    def reference(self, first: Token, second: Token, third: Token | None) -> ast.Reference:
        span = self._span(first).to(self._span(third or second))
        if third:
            return ast.Reference(
                self._name(first), self._name(second), self._name(third), span=span
            )
        return ast.Reference(None, self._name(first), self._name(second), span=span)

    def choices(self, opening: Token, *rest: Any) -> ast.Choices:
        return ast.Choices(rest[:-1], span=self._span(opening).to(self._span(rest[-1])))

    def aggregate(
        self, function: Token, rows: ast.Match, variable: Token | None, close: Token
    ) -> ast.Aggregate:
        span = self._span(function).to(self._span(close))
        name = self._name(variable) if variable else None
        return ast.Aggregate(cast(ast.Function, str(function)), rows, name, span=span)
