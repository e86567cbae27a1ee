"""The predicate memory: an app's accepted specs, which are the `.vsa` files beside its stories."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from vsac.compiler.check import check
from vsac.compiler.check.model import Constraint
from vsac.compiler.schema import Schema
from vsac.diagnostics import InputError
from vsac.encode.english import content_stems
from vsac.encode.request import Example
from vsac.files import read_source
from vsac.project.stories import read_record

MOST_EXAMPLES = 3


def accepted_specs(folder: Path, schema: Schema, besides: Path | None = None) -> Iterator[Example]:
    """The specs that record a story and still pass the checker, less any that hold a secret."""
    for path in sorted(each for each in folder.glob("*.vsa") if each != besides):
        try:
            source = read_source(path)
            checked = check(source, schema)
        except InputError:
            continue
        parts = [part for rule in checked.by_name.values() for part in rule.parts]
        record = read_record(source.text)
        if record.story and not any(isinstance(p, Constraint) and p.variable.secret for p in parts):
            yield Example("\n\n".join([record.story, *record.remarks]), record.rules)


def recall(story: str, memory: Iterable[Example], most: int = MOST_EXAMPLES) -> tuple[Example, ...]:
    """The examples that share the most words with the story, nearest first."""
    words = content_stems(story)

    def overlap(example: Example) -> float:
        other = content_stems(example.story)
        return len(words & other) / (len(words | other) or 1)

    return tuple(sorted(memory, key=overlap, reverse=True)[:most])
