"""Finding the stories to encode, and what writing their rules would replace."""

import difflib
from collections.abc import Sequence
from pathlib import Path

from vsac.compiler.check.masking import with_secrets_masked
from vsac.compiler.schema import Schema
from vsac.diagnostics import InputError, Source
from vsac.files import read_source
from vsac.project.specs import files_under
from vsac.project.stories import SUFFIXES, Record, Story, read_record, stories_by_spec, story_files


def find_stories(path: Path) -> list[Story]:
    files = files_under(path, SUFFIXES)
    if not files or files[0].suffix.lower() not in SUFFIXES:
        raise InputError(f"{path} is not a .story or .feature file, or a folder that has one")
    # One file's rules must not replace those of its neighbour either.
    beside = files if path.is_dir() else dict.fromkeys([path, *story_files(path.parent)])
    return [story for story in stories_by_spec(beside).values() if story.path in files]


def is_tagged(story: Story, wanted: Sequence[str]) -> bool:
    """Whether it, or one of its Examples tables, has every tag and none of those written `~tag`."""
    return any(
        all((f"@{tag.lstrip('~@')}" in tags) != tag.startswith("~") for tag in wanted)
        for tags in story.tag_lists
    )


def recorded(story: Story) -> Record | None:
    """What the story's rules file holds now."""
    return read_record(read_source(story.spec_path).text) if story.spec_path.exists() else None


def lost_edits(story: Story, rules: str, secrets_of: Schema | None = None) -> str:
    """The difference, if writing these rules would replace any that `encode` did not write."""
    record = recorded(story)
    if not record or not record.edited or record.rules.strip() == rules.strip():
        return ""
    old, new = (Source("", text.strip()) for text in (record.rules, rules))
    if secrets_of:
        old, new = (with_secrets_masked(each, secrets_of) for each in (old, new))
    names = str(story.spec_path), "encoded from the story"
    lines = difflib.unified_diff(old.shown_lines, new.shown_lines, *names, lineterm="")
    return "\n".join(lines) or f"{story.spec_path} differs only in what is masked."
