"""Choosing the part of a large schema that a story is about."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from vsac.compiler.schema import Predicate, Schema
from vsac.encode.embeddings import embed
from vsac.encode.wording import sentences

_CLAUSE = re.compile(r"[,;]\s|\s(?:and|then)\s")


def relevant_predicates(
    story: str, schema: Schema, most: int, also: Iterable[str] = ()
) -> list[Predicate]:
    """The `most` nearest to the story, with those named in `also` and those that actions need."""
    predicates = list(schema.predicates.values())
    if len(predicates) <= most:
        return predicates
    clauses = [part for sentence in sentences(story) for part in _CLAUSE.split(sentence)]
    scores = embed([story, *clauses]) @ _embedded(tuple(map(_words, predicates))).T
    # Every clause has its best match taken before any has its second, so no step is crowded out.
    ranks = (-scores).argsort(axis=1).argsort(axis=1)
    nearest = (ranks - scores).min(axis=0).argsort()[:most]
    kept = {predicates[index].name for index in nearest} | set(also)
    for action in schema.actions.values():
        kept.update((variable.predicate for variable in action.requires), action.clears)
        kept.update([action.row] if action.row else [])
    return [predicate for predicate in predicates if predicate.name in kept]


@lru_cache(maxsize=16)
def _embedded(descriptions: tuple[str, ...]) -> Any:
    """A large schema takes seconds, and every story and draft needs it."""
    return embed(descriptions)


def _words(predicate: Predicate) -> str:
    parts = [predicate.name]
    for variable in predicate.variables.values():
        parts += [variable.name, *variable.values]
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", ", ".join(parts))
    return f"{spaced}. {predicate.description}"
