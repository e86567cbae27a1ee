"""Keeping secrets out of diagnostics, which CI logs hold on to.

This goes by tokens, since the rules may not parse. Where it is in doubt, it masks.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import get_args

from lark import Token

from vsac.compiler.schema import Schema
from vsac.compiler.syntax.builder import name_of
from vsac.compiler.syntax.parser import tokens_of
from vsac.compiler.syntax.statements import split
from vsac.diagnostics import Diagnostic, Source, closest
from vsac.runtime.python.declarations import Type
from vsac.runtime.python.verdicts import MASK

_VALUES = ("STRING", "NUMBER", "DATE", "TIME", "DURATION", "NAME", "UNKNOWN")
_AFTER_SUBJECT = ("EQUALS", "RELATION", "CONTAINS", "IN", "NOT", "_COLON")
# What a message may quote: a text, the start of one, or any other literal or word.
_QUOTED = re.compile(r'"(?:[^"\\]|\\.)*"|["“„][^`]*|\w+(?:[.:-]\w+)*')


def with_secrets_masked(source: Source, schema: Schema) -> Source:
    """The source, with a masked text if it gives any secret variable a value."""
    if not schema.has_secrets:
        return source
    tokens = tokens_of(source)
    comments = [token for token in tokens if token.type == "COMMENT"]
    values = _secret_values(split([token for token in tokens if token.type != "COMMENT"]), schema)
    if not values:
        return source
    text = list(source.text)
    # The comments hold the story, and so its secrets.
    for token in (*values, *comments):
        text[token.start_pos : token.end_pos] = MASK[0] * len(token)
    return replace(source, masked="".join(text))


def with_messages_masked(problems: Sequence[Diagnostic]) -> list[Diagnostic]:
    """The diagnostics, less the secrets that their messages quote."""
    secrets = {
        _spelling(value)
        for source in {problem.span.source for problem in problems}
        for dots in re.finditer(f"{MASK[0]}+", source.masked)
        if not (text := source.text[dots.start() : dots.end()]).startswith("#")
        for value in (text, *_QUOTED.findall(text.lstrip('"“')))
    } - {""}

    def masked(value: re.Match[str]) -> str:
        return MASK if _spelling(value[0]) in secrets else value[0]

    return [replace(each, message=_QUOTED.sub(masked, each.message)) for each in problems]


def _spelling(value: str) -> str:
    """A message may change a value's quotes, drop its leading zeros and cut it short."""
    return value.strip('"“”„').lstrip("0")[:20]


def _secret_values(statements: list[list[Token]], schema: Schema) -> list[Token]:
    variables = {each.name for each in schema.variables.values()}
    secret = {each.name for each in schema.variables.values() if each.secret}
    declared = {*variables, *schema.predicates, *schema.actions}
    clauses = [clause for statement in statements for clause in _clauses(statement)]
    names = {name for clause in clauses for name in _names(clause)}
    secret |= {name for name in names - declared if closest(name, secret)}
    # A parameter's default is as secret as the variable that it is compared with.
    secret |= {
        name_of(token)
        for clause in clauses
        if secret & _names(clause)
        for before, token in pairwise(clause)
        if before.type == "DOLLAR"
    }
    return [
        token
        for clause in clauses
        if secret & _names(clause)
        for token in _after_subject(clause, secret)
        if token.type in _VALUES and not (token.type == "NAME" and name_of(token) in declared)
    ]


def _clauses(statement: list[Token]) -> Iterator[list[Token]]:
    """Each constraint or parameter. After a stray character, there is no telling where one ends."""
    start = 0
    for at, token in enumerate(statement):
        if token.type == "UNKNOWN":
            break
        ahead = [each.type for each in statement[at + 1 : at + 3]]
        is_next = token.type == "_COMMA" and ahead[1:] and ahead[1] in _AFTER_SUBJECT
        if is_next or token.type in ("_AND", "_ARROW"):
            yield statement[start:at]
            start = at
    yield statement[start:]


def _after_subject(clause: Sequence[Token], secret: set[str]) -> Iterator[Token]:
    """Less the names that lead up to the secret's, such as the rule's, and those of parameters."""
    is_past = False
    for at, token in enumerate(clause):
        is_name = token.type == "NAME"
        if is_name and not is_past:
            is_past = name_of(token) in secret
        elif not is_name or not (clause[at - 1].type == "DOLLAR" or token in get_args(Type)):
            yield token


def _names(clause: Sequence[Token]) -> set[str]:
    return {name_of(token) for token in clause if token.type == "NAME"}
