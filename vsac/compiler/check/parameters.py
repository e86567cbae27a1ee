"""Checking `given`."""

import re
from collections.abc import Iterator
from typing import cast, get_args

from vsac.compiler.check import model, terms
from vsac.compiler.check.scope import Scope, error
from vsac.compiler.schema import Variable
from vsac.compiler.syntax import ast
from vsac.diagnostics import Diagnostic, InputError, Span, suggest
from vsac.runtime.python.declarations import Type
from vsac.runtime.python.selectors import Parameter, Selector

# A parameter becomes an argument in three languages, and an environment variable.
_NAME = re.compile("[A-Za-z][A-Za-z0-9_]*")
_RESERVED = ("today", "similar", "resume", "self", "super")
_TYPES = tuple(each for each in get_args(Type) if each != "enum")


def declare(scope: Scope, node: ast.Parameter) -> None:
    try:
        scope.parameters[node.name.text] = _parameter(scope, node)
    except InputError as problem:
        scope.problems += problem.diagnostics
        scope.doubtful.add(node.name.text)


def _parameter(scope: Scope, node: ast.Parameter) -> model.Parameter:
    name = node.name.text
    if name in scope.parameters:
        raise error("repeated-name", f"there is already a parameter {name}", node.span)
    if name in _RESERVED:
        raise error("bad-name", f"the monitor has its own {name}; choose another name", node.span)
    if not _NAME.fullmatch(name) or name.endswith("_"):
        message = "a parameter's name is ASCII letters and digits, with _ between them"
        raise error("bad-name", message, node.span)
    if node.type.text not in _TYPES:
        hint = "; use text" if node.type.text == "enum" else suggest(node.type.text, _TYPES)
        raise error("wrong-type", f"a parameter cannot be {node.type.text}{hint}", node.type.span)
    kind = cast(Type, node.type.text)
    if node.default is None:
        return model.Parameter(name, kind)
    default = terms.typed(
        scope, Variable(predicate="", name=name, type=kind, exact=True), node.default
    )
    if not isinstance(default, model.Constant | model.Today):
        raise error(
            "wrong-value", "a default is a literal, or a date such as today + 1", node.default.span
        )
    if isinstance(default, model.Constant) and default.value == frozenset():
        raise error("wrong-value", "a set parameter cannot be empty", node.default.span)
    return model.Parameter(name, kind, default)


def used_by(selectors: list[Selector]) -> list[str]:
    parts = [part for selector in selectors for part in selector.parts()]
    wanted = [each for part in parts for each in (part.id, part.text, part.desc)]
    return list(dict.fromkeys(each.name for each in wanted if isinstance(each, Parameter)))


def check_selectors(scope: Scope, rule: model.Rule) -> None:
    """A selector whose parameter is not declared matches nothing, and so would guard nothing."""
    schema = scope.schema
    owners: dict[str, list[Selector]] = {
        part.predicate: schema.predicates[part.predicate].selectors
        for part in rule.parts
        if isinstance(part, model.Match)
    }
    if rule.objective in schema.actions:
        owners[rule.objective] = (
            owners.get(rule.objective, []) + schema.actions[rule.objective].selectors
        )
    for owner, selectors in owners.items():
        for name in used_by(selectors):
            if name not in scope.parameters and name not in scope.doubtful:
                message = f"a selector of {owner} uses ${name}; add `given {name}: text`"
                scope.report("unknown-parameter", message, rule.span)
                scope.doubtful.add(name)


def empty_in_selectors(checked: model.Checked) -> Iterator[Diagnostic]:
    """An empty selector matches nothing, so its action would go unguarded."""
    empty = {each.name for each in checked.parameters if each.default == model.Constant("")}
    for action in checked.schema.actions.values():
        for name in sorted(empty.intersection(used_by(action.selectors))):
            message = f"a selector of {action.name} uses ${name}, which therefore cannot be empty"
            yield Diagnostic("empty-selector", message, Span(checked.source))
