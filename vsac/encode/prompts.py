"""What a hosted model is told. A story enters only as a JSON string, so it cannot pose as more."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from vsac.compiler.schema import Predicate, Schema
from vsac.compiler.syntax import parse, printer
from vsac.diagnostics import Source
from vsac.encode.chat import Message
from vsac.encode.embeddings import vector
from vsac.encode.request import Example, Request
from vsac.encode.wording import requirement, sentences
from vsac.targets import templates

Names = Iterable[str]
_DAY = "%A %Y-%m-%d"
_CLAUSE = re.compile(r"[,;]\s|\s(?:and|then)\s")


def _object(**properties: Any) -> dict[str, Any]:
    """Strict structured output needs every property required, and no others."""
    strict = {"required": list(properties), "additionalProperties": False}
    return {"type": "object", "properties": properties, **strict}


_TEXT = {"type": "string"}
_TEXTS = {"type": "array", "items": _TEXT}
_RULE = _object(rule=_TEXT, sentences={"type": "array", "items": {"type": "integer"}})
DRAFT_SHAPE = _object(rules={"type": "array", "items": _RULE}, questions=_TEXTS)
REVIEW_SHAPE = _object(same={"type": "boolean"}, differences=_TEXTS)


def language(schema: Schema) -> str:
    """The rule language and the app, for an agent that writes its own drafts."""
    return f"{_template('language.txt')}\n\n{_app(schema, schema.predicates.values())}"


def opening() -> list[Message]:
    """The instructions and the worked examples, which are the same for every app."""
    samples = json.loads(_template("example.json"))
    messages = [_say("system", f"{_template('language.txt')}\n\n{_template('draft.txt')}")]
    preface = f"{samples['app']}\n"
    for each in samples["examples"]:
        messages.append(_say("user", preface + _story(each["story"])))
        messages.append(_say("assistant", _json(each["reply"])))
        preface = ""
    return messages


def _app(schema: Schema, predicates: Iterable[Predicate]) -> str:
    actions = schema.actions.values()
    return _template("app.txt", predicates=predicates, actions=actions, printer=printer, json=_json)


def drafting(request: Request, shortlist: int) -> list[Message]:
    """What changes least comes first, so that an endpoint can cache it."""
    schema = request.schema
    remembered = re.findall(r"\w+", " ".join(example.rules for example in request.examples))
    predicates = relevant_predicates(request.story, schema, shortlist, remembered)
    preface = f"{_app(schema, predicates)}\nToday is {request.today:{_DAY}}.\n"

    messages = opening()
    # In a fixed order, so that stories that recall the same examples share them in the cache too.
    for example in sorted(request.examples, key=lambda example: example.story):
        said = sentences(requirement(example.story, request.today, schema))
        messages += [_say("user", preface + _story(said)), _say("assistant", _reply(example, said))]
        preface = ""
    parameters = {parameter.name: parameter.values[:3] for parameter in request.parameters}
    story = _story(sentences(request.story), parameters)
    return [*messages, _say("user", preface + story)]


def repairing(reply: str, problems: Iterable[str]) -> list[Message]:
    complaint = _template("repair.txt", problems="\n".join(problems))
    # Some endpoints reject an empty message.
    return [_say("assistant", reply or "{}"), _say("user", complaint)]


def reviewing(request: Request, english: Mapping[str, str], shortlist: int) -> list[Message]:
    """`english` has each rule in words, under its name."""
    named = re.findall(r"\w+", " ".join(english.values()))
    app = _app(request.schema, relevant_predicates(request.story, request.schema, shortlist, named))
    case = {"today": f"{request.today:{_DAY}}", "story": request.story, "rules": english}
    case |= {"answers": dict(request.answers)} if request.answers else {}
    return [_say("system", _template("review.txt")), _say("user", f"{app}\n{_json(case)}")]


def _template(name: str, **values: object) -> str:
    return templates().get_template(f"prompts/{name}").render(values).strip()


def _say(role: str, content: str) -> Message:
    return {"role": role, "content": content}


def _json(value: object) -> str:
    # Local servers read <|im_end|> and its kin as control tokens, even inside a string.
    text = json.dumps(value, ensure_ascii=False)
    return re.sub(r"<(?=[|｜/]|s>|\w+_of_turn>)", r"\\u003c", text)


def _story(said: Sequence[str], parameters: object = None) -> str:
    numbered = {"story": dict(enumerate(said, 1))}
    return _json({**numbered, "parameters": parameters} if parameters else numbered)


def _reply(example: Example, said: Sequence[str]) -> str:
    """An accepted spec, as the model should have given it."""
    rules = []
    for entry in parse(Source("", example.rules))[0].entries:
        numbers = [at for at, text in enumerate(said, 1) if text in entry.sentence]
        rules.append({"rule": printer.statement(entry.statement), "sentences": numbers})
    return _json({"rules": rules, "questions": []})


def relevant_predicates(story: str, schema: Schema, most: int, also: Names = ()) -> list[Predicate]:
    """The `most` nearest to the story, with those named in `also` and those that actions need."""
    predicates = list(schema.predicates.values())
    if len(predicates) <= most:
        return predicates
    import numpy as np

    clauses = [part for sentence in sentences(story) for part in _CLAUSE.split(sentence)]
    topics = [vector(_words(each)) for each in predicates]
    scores = np.array([[vector(text) @ each for each in topics] for text in (story, *clauses)])
    # Every clause has its best match taken before any has its second, so no step is crowded out.
    ranks = (-scores).argsort(axis=1).argsort(axis=1)
    nearest = (ranks - scores).min(axis=0).argsort()[:most]
    kept = {predicates[index].name for index in nearest} | set(also)
    for action in schema.actions.values():
        kept.update((variable.predicate for variable in action.requires), action.clears)
        kept.update([action.row] if action.row else [])
    return [predicate for predicate in predicates if predicate.name in kept]


def _words(predicate: Predicate) -> str:
    words = (word for each in predicate.variables.values() for word in (each.name, *each.values))
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", ", ".join([predicate.name, *words]))
    return f"{spaced}. {predicate.description}"
