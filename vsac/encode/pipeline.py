"""Story to rules: draft, check, ground, read back. Whatever fails on the way is a question."""

import os
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from typing import Protocol, runtime_checkable

from vsac.compiler.check import Checked, check
from vsac.compiler.check.requirements import PINNING
from vsac.compiler.schema import Schema
from vsac.compiler.syntax import ast, format_program, parse
from vsac.diagnostics import Diagnostic, InputError, Source
from vsac.encode.backend import Backend, Example, Parameter, Request
from vsac.encode.chat import Chat
from vsac.encode.encoding import Encoding
from vsac.encode.excess import excess
from vsac.encode.grounding import ground
from vsac.encode.hosted import HostedBackend
from vsac.encode.memory import recall
from vsac.encode.uses import guards, uses
from vsac.encode.wording import requirement

MAX_STORY_CHARACTERS = 10_000


@runtime_checkable
class Reviewer(Protocol):
    """A back end that can compare a story with its rules in English."""

    def review(self, request: Request, checked: Checked) -> list[str]: ...


def choose_backend(model: str | None = None, votes: int = 1) -> Backend:
    """The hosted model that is named here or in VSAC_MODEL; without one, the embedded back end."""
    if model := model or os.environ.get("VSAC_MODEL"):
        return HostedBackend(Chat(model), votes)
    if votes > 1:
        raise InputError("--votes needs --model: the embedded back end has only one answer")
    from vsac.encode.embedded import EmbeddedBackend

    return EmbeddedBackend()


def encode(
    story: str,
    schema: Schema,
    today: date | None = None,
    *,
    backend: Backend | None = None,
    memory: Iterable[Example] = (),
    parameters: Sequence[Parameter] = (),
    grounding: bool = True,
    decoding: bool = True,
) -> Encoding:
    """Encode one story. `grounding` and `decoding` are off only to measure what they add."""
    today = today or date.today()
    if len(story) > MAX_STORY_CHARACTERS:
        raise InputError(f"the story is longer than {MAX_STORY_CHARACTERS:,} characters; split it")
    if not (story := requirement(story, today, schema)):
        raise InputError("the story is empty")
    backend = backend or choose_backend()
    request = Request(story, schema, today, recall(story, memory), tuple(parameters))
    draft = backend.draft(request)
    if not draft.rules.strip():
        return Encoding("", draft.questions or ("No rule was found. What should the app do?",))

    program, syntax_errors = parse(Source("rules", draft.rules))
    spec = format_program(program)
    checked, problems = _check(spec, schema)
    questions = list(draft.questions)
    # A back end that asks knows that its rules are unfinished.
    questions = questions or [*map(_complaint, problems)] or [*_missing_values(program, schema)]
    if grounding and not syntax_errors:
        questions += ground(request, draft, program)
    if grounding and checked and not questions:
        questions += excess(story, checked)
    if checked is None and not questions:
        questions.append("The rules leave a required value open. What should it be?")
    if checked and decoding and not questions and isinstance(backend, Reviewer):
        questions += backend.review(request, checked)
    return Encoding(spec, tuple(dict.fromkeys(questions)), checked, today)


def _check(spec: str, schema: Schema) -> tuple[Checked | None, list[Diagnostic]]:
    try:
        checked = check(Source("rules", spec), schema)
    except InputError as error:
        errors = [each for each in error.diagnostics if each.severity == "error"]
        return None, [each for each in errors if each.code != "unmet-requires"]
    return checked, [each for each in checked.warnings if each.code == "milestone-name"]


def _complaint(problem: Diagnostic) -> str:
    return f"The drafted rules are not valid: {problem.message}. Can you reword the story?"


def _missing_values(program: ast.Program, schema: Schema) -> Iterator[str]:
    used = uses(program, schema)
    for rule, _ in guards(program):
        if isinstance(rule, ast.Rule) and (action := schema.actions.get(rule.objective.text)):
            pinned = [use.variable for use in used if use.rule is rule and use.op in PINNING]
            for variable in action.requires:
                if variable not in pinned:
                    meaning = variable.description.rstrip(".")
                    named = variable.qualified + f" ({meaning})" * bool(meaning)
                    yield f"{action.name} needs {named}. What should it be?"
