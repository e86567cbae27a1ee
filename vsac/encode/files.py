"""A story on disk as the encoder needs it: its parameters, and the rules that it has now."""

from datetime import date

from vsac.compiler.check import check
from vsac.compiler.schema import Schema
from vsac.diagnostics import InputError
from vsac.encode.drift import drift
from vsac.encode.encoding import Encoding
from vsac.encode.request import Parameter
from vsac.files import read_source
from vsac.project.stories import Story, read_record


def parameters(story: Story) -> list[Parameter]:
    names = story.examples[0] if story.examples else ()
    return [Parameter(name, tuple(row[name] for row in story.examples)) for name in names]


def as_written(story: Story, schema: Schema, today: date) -> Encoding | None:
    """The rules on disk; None if the schema has moved on. A fault in edited rules is raised."""
    source = read_source(story.spec_path)
    record = read_record(source.text)
    try:
        checked = check(source, schema)
    except InputError:
        if record.edited:
            raise
        return None
    if not record.verified and (found := list(drift(checked, record))):
        raise InputError(found)
    return Encoding(record.rules, (), checked, today, tuple(record.answers.items()))
