"""The result of encoding one story, and its JSON form."""

import re
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from typing import Any

from vsac.compiler.check import Checked
from vsac.compiler.syntax import ast, parse, printer
from vsac.diagnostics import Source
from vsac.encode.mentions.dates import shifted
from vsac.encode.questions import Question
from vsac.runtime.python.dates import named_day

Guard = ast.Rule | ast.Never


@dataclass(frozen=True)
class Encoding:
    """`spec` stands only if there are no `questions`. `checked` is None if it has errors."""

    spec: str
    questions: tuple[Question, ...] = ()
    checked: Checked | None = None
    today: date = field(default_factory=date.today)
    # The answers that these rules rest on, by question id.
    answers: tuple[tuple[str, str], ...] = ()
    # For each sentence that needed an answer, a phrase that would need none, and its meaning.
    phrases: tuple[tuple[str, str], ...] = ()

    @property
    def rules(self) -> list[dict[str, Any]]:
        """The rules as plain data."""
        program, _ = parse(Source("rules", self.spec))
        said = ((each.statement, each.sentence) for each in program.entries)
        rules = [(rule, sentence) for rule, sentence in said if isinstance(rule, Guard)]
        return [_rule(at, *each, self.today) for at, each in enumerate(rules, 1)]

    def to_json(self) -> dict[str, Any]:
        return {
            "spec": self.spec,
            "rules": self.rules,
            "questions": [each.text for each in self.questions],
            "asks": [each.to_json() for each in self.questions],
            "phrases": dict(self.phrases),
        }


def _rule(position: int, rule: Guard, sentence: str, today: date) -> dict[str, Any]:
    data: dict[str, Any] = {
        "name": rule.name.text if rule.name else f"R{position}",
        # So that no reader takes a prohibition for a permit.
        "objective": "never " * isinstance(rule, ast.Never) + rule.objective.text,
        "conditions": [_condition(condition, today) for condition in rule.conditions],
        "sentence": sentence,
    }
    if isinstance(rule, ast.Rule) and rule.times:
        data["times"] = _value(rule.times, today)
    if isinstance(rule, ast.Rule) and rule.distinct:
        data["distinct"] = printer.term(rule.distinct)
    return data


def _condition(condition: ast.Condition, today: date) -> dict[str, Any]:
    match condition:
        case ast.Match():
            return _match(condition, today)
        case ast.Absent(rows):
            return {**_match(rows, today), "kind": "absent"}
        case ast.Happened(name, negated):
            kind = "not happened" if negated else "happened"
            return {"predicate": name.text, "constraints": [], "kind": kind}
        case ast.Comparison(left, op, right):
            compared = {"variable": printer.term(left), "op": op, "value": _value(right, today)}
            name = left.rows.predicate
            return {"predicate": name.text, "constraints": [compared], "kind": "aggregate"}


def _match(match: ast.Match, today: date) -> dict[str, Any]:
    parts = ((each.variable.text, each.op, _value(each.value, today)) for each in match.constraints)
    constraints = [{"variable": name, "op": op, "value": value} for name, op, value in parts]
    return {"predicate": match.predicate.text, "constraints": constraints}


def _value(term: ast.Term, today: date) -> Any:
    match term:
        case ast.Choices(items):
            return [_value(item, today) for item in items]
        case ast.Literal(_, str() | bool() as value):
            return value
        case ast.Literal(_, Decimal() as number) if number == int(number):
            return int(number)
        case ast.Literal(_, Decimal() as number) if Decimal(str(float(number))) == number:
            return float(number)
    literal = printer.term(term)
    # Readers of the JSON know dates as `today + N`, so a weekday is given as it falls today.
    if re.match("today|this |next |last ", literal) and (day := named_day(literal, today)):
        return shifted("today", (day - today).days)
    return literal
