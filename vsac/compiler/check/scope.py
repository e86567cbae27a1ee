"""The names that a spec can use."""

from dataclasses import dataclass, field

from vsac.compiler.check.model import Parameter
from vsac.compiler.schema import Predicate, Schema, Variable
from vsac.compiler.syntax import ast
from vsac.diagnostics import Diagnostic, InputError, Span, suggest


def error(code: str, message: str, span: Span) -> InputError:
    return InputError(Diagnostic(code, message, span))


@dataclass
class Scope:
    schema: Schema
    problems: list[Diagnostic]
    rules: dict[str, ast.Rule | ast.Never] = field(default_factory=dict)
    milestones: dict[str, ast.Name] = field(default_factory=dict)
    parameters: dict[str, Parameter] = field(default_factory=dict)
    # Names in statements that have errors already. Not finding one of them is no news.
    doubtful: set[str] = field(default_factory=set)

    def report(self, code: str, message: str, span: Span) -> None:
        self.problems.append(Diagnostic(code, message, span))

    def unknown(self, code: str, name: str, message: str, span: Span) -> InputError:
        return InputError([]) if name in self.doubtful else error(code, message, span)

    def predicate(self, name: ast.Name) -> Predicate:
        if name.text in self.schema.predicates:
            return self.schema.predicates[name.text]
        hint = suggest(name.text, self.schema.predicates)
        if name.text in self.schema.actions:
            hint = "; it is an action, which takes no brackets"
        raise error("unknown-predicate", f"the app has no predicate {name.text}{hint}", name.span)

    def list_predicate(self, name: ast.Name) -> Predicate:
        predicate = self.predicate(name)
        if not predicate.key:
            message = f"{name.text} is not a list; give it `key` or `rows` in the schema"
            raise error("not-a-list", message, name.span)
        return predicate

    def variable(self, predicate: Predicate, name: ast.Name) -> Variable:
        if name.text in predicate.variables:
            return predicate.variables[name.text]
        message = f"{predicate.name} has no variable {name.text}"
        raise error(
            "unknown-variable", message + suggest(name.text, predicate.variables), name.span
        )

    def row_of(self, objective: str) -> str | None:
        action = self.schema.actions.get(objective)
        return action.row if action else None
