"""Encoding the stories on disk: which need it, and what writing their rules would replace."""

import difflib
from collections.abc import Iterable, Sequence
from pathlib import Path

from vsac.check import check
from vsac.diagnostics import InputError
from vsac.encode.backend import Parameter
from vsac.encode.encoding import Encoding
from vsac.project.files import read_source
from vsac.project.specs import POLICY_NAME, files_under
from vsac.project.stories import SUFFIXES, Record, Story, read_record, read_stories
from vsac.schema import Schema


def find_stories(path: Path, tags: Sequence[str]) -> list[Story]:
    """The stories under a path that have every tag, and none of those written `~tag`."""
    files = files_under(path, SUFFIXES)
    if not files or files[0].suffix not in SUFFIXES:
        raise InputError(f"{path} is not a .story or .feature file, or a folder that has one")
    stories: dict[Path, Story] = {}
    for story in (story for file in files for story in read_stories(file)):
        if story.spec_path.name == POLICY_NAME:
            raise InputError(f"{story.path} would replace the app's {POLICY_NAME}; rename it")
        if (other := stories.setdefault(story.spec_path, story)) is not story:
            raise InputError(f"{other.path} and {story.path} both need {story.spec_path.name}")
    chosen = [story for story in stories.values() if _tagged(story, tags)]
    if not chosen:
        raise InputError(f"no scenario in {path} has the tags {' '.join(tags)}")
    return chosen


def parameters(story: Story) -> list[Parameter]:
    names = story.examples[0] if story.examples else ()
    return [Parameter(name, tuple(row[name] for row in story.examples)) for name in names]


def recorded(story: Story) -> Record | None:
    """What the story's rules file holds now."""
    return read_record(read_source(story.spec_path).text) if story.spec_path.exists() else None


def as_written(story: Story, schema: Schema) -> Encoding:
    """The rules on disk. Raises InputError if the schema has moved on without them."""
    source = read_source(story.spec_path)
    return Encoding(read_record(source.text).rules, (), check(source, schema))


def lost_edits(story: Story, rules: str) -> str:
    """The difference, if writing these rules would replace any that `encode` did not write."""
    record = recorded(story)
    if not record or not record.edited:
        return ""
    old, new = (text.strip().splitlines() for text in (record.rules, rules))
    name = str(story.spec_path)
    return "\n".join(difflib.unified_diff(old, new, name, "encoded from the story", lineterm=""))


def _tagged(story: Story, tags: Iterable[str]) -> bool:
    return all((f"@{tag.lstrip('~@')}" in story.tags) != tag.startswith("~") for tag in tags)
