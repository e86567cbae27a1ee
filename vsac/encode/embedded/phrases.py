"""A team's own sentences: Cucumber Expressions in `phrases`, each with what it means."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import Any

from vsac.compiler.schema.model import Phrase, Schema
from vsac.diagnostics import Diagnostic, InputError
from vsac.encode.embedded.candidates import literal_for
from vsac.encode.embedded.catalog import Catalog
from vsac.encode.embedded.logic import Meaning, constraints_in
from vsac.encode.embedded.parsing import read_meaning
from vsac.encode.request import Request
from vsac.encode.wording import KEYWORD, sentences

# `{1}` in a meaning is what the expression's first parameter matched.
_ARGUMENT = re.compile(r'("(?:[^"\\]|\\.)*")|\{(\d+)\}')
_COLUMN = re.compile(r"<(\w+)>")


def matches(request: Request, catalog: Catalog) -> Iterator[tuple[int, int, Meaning]]:
    """The place and meaning of each sentence that a phrase matches, less its step keyword."""
    position = 0
    for sentence in sentences(request.story) if request.schema.phrases else ():
        position = request.story.index(sentence, position) + len(sentence)
        words = bare(sentence)
        tried = ((each, _arguments(each, words, request)) for each in request.schema.phrases)
        found = [(phrase, arguments) for phrase, arguments in tried if arguments is not None]
        if len(found) > 1:
            raise _error(found[1][0], f"this phrase and {found[0][0].expression!r} match one step")
        for phrase, arguments in found:
            start = position - len(sentence) + sentence.rindex(words)
            yield start, position, _meaning(phrase, arguments, catalog, request)


def bare(sentence: str) -> str:
    """What a phrase is matched against."""
    return KEYWORD.sub("", sentence).rstrip(".!。")


def check_phrases(schema: Schema) -> Iterator[Diagnostic]:
    catalog = Catalog(schema)
    for phrase in schema.phrases:
        try:
            _general(phrase, catalog)
        except InputError as error:
            yield from error.diagnostics


@cache
def _compiled(phrase: Phrase) -> Any:
    from cucumber_expressions.errors import CucumberExpressionError  # type: ignore[import-untyped]
    from cucumber_expressions.expression import CucumberExpression  # type: ignore[import-untyped]
    from cucumber_expressions.parameter_type_registry import ParameterTypeRegistry  # type: ignore[import-untyped]

    try:
        return CucumberExpression(bare(phrase.expression), ParameterTypeRegistry())
    except CucumberExpressionError as error:
        reason = " ".join(str(error).rpartition("^")[2].split())
        raise _error(phrase, f"this is no Cucumber Expression: {reason}") from None


def _arguments(phrase: Phrase, words: str, request: Request) -> list[str] | None:
    """What each parameter matched, as typed. A column of an outline is tried by its first row."""
    samples = {each.name: next(filter(None, each.values), "0") for each in request.parameters}
    columns: dict[tuple[int, int], str] = {}
    words = words.replace("“", '"').replace("”", '"')
    position = 0
    while column := _COLUMN.search(words, position):
        sample = samples.get(column[1], column[0])
        position = column.start() + len(sample)
        words = words[: column.start()] + sample + words[column.end() :]
        columns[column.start(), position] = column[0]
    found = _compiled(phrase).match(words)
    if found is None:
        return None
    arguments = []
    for each in found:
        in_quotes = each.parameter_type.name == "string"
        column_name = columns.pop((each.group.start + in_quotes, each.group.end - in_quotes), None)
        arguments.append(column_name or str(each.value if in_quotes else each.group.value))
    # A column that is only part of an argument would be fixed at its first row.
    return None if columns else arguments


def _general(phrase: Phrase, catalog: Catalog) -> Meaning:
    """The meaning, with a parameter in the place of each argument."""
    count = len(_compiled(phrase).parameter_types)
    used = {int(each[2]) for each in _ARGUMENT.finditer(phrase.meaning) if each[2]}
    if re.search(r'"[^"]*\{\d+\}[^"]*"', " ".join(re.findall(r'"[^"]*"', phrase.meaning))):
        raise _error(phrase, "write {1} with no quotes round it")
    if wrong := used - set(range(1, count + 1)):
        raise _error(phrase, f"its meaning has {{{min(wrong)}}}, but it has {count} parameters")
    text = _ARGUMENT.sub(lambda each: each[1] or f"$_{each[2]}", phrase.meaning)
    try:
        return read_meaning(re.sub(r"\btimes \$_\d+", "times 2", text), catalog)
    except InputError as error:
        raise InputError(Diagnostic("phrase", str(error), phrase.meaning_span)) from None


def _meaning(phrase: Phrase, arguments: list[str], catalog: Catalog, request: Request) -> Meaning:
    slots = {
        number: each.slot
        for each in constraints_in(_general(phrase, catalog).facts)
        if not re.search(r"[-+*/(]", each.value)
        for number in re.findall(r"\$_(\d+)", each.value)
    }

    def literal(each: re.Match[str]) -> str:
        return each[1] or literal_for(arguments[int(each[2]) - 1], slots.get(each[2]), request)

    try:
        meaning = read_meaning(_ARGUMENT.sub(literal, phrase.meaning), catalog)
    except InputError as error:
        raise _error(phrase, f"a step matches this phrase, but {error}") from None
    return replace(meaning, is_phrase=True)


def _error(phrase: Phrase, message: str) -> InputError:
    return InputError(Diagnostic("phrase", message, phrase.span))
