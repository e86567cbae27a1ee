"""Read `.story` and `.feature` files, and the record of its story that a `.vsa` file keeps."""

import hashlib
import json
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path

from vsac.compiler.syntax.ast import RECORD_FIELD
from vsac.diagnostics import Diagnostic, InputError, Source, Span
from vsac.files import read_source

SUFFIXES = (".story", ".feature")
MARKDOWN_FEATURE = ".feature.md"
KEEP = "keep"
POLICY_NAME = "policy.vsa"
UNGUARDED = "@unguarded"

_COMMENT = re.compile(r"#+(\s|$)")
_ANSWERED = re.compile(r'("(?:[^"\\]|\\["\\bfnrt]|\\u[0-9a-f]{4})*") = (.*)')
_NAME_LENGTH = 60


@dataclass(frozen=True)
class Story:
    """What becomes one spec: a `.story` file, or one scenario of a `.feature` file."""

    name: str
    text: str
    path: Path
    span: Span
    tag_lists: tuple[tuple[str, ...], ...] = ((),)
    """A Scenario Outline has a list for each Examples table."""
    examples: tuple[Mapping[str, str], ...] = ()
    """A Scenario Outline's rows: parameter to value."""

    @property
    def spec_path(self) -> Path:
        return self.path.with_name(f"{self.name}.vsa")

    @property
    def tags(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(tag for tags in self.tag_lists for tag in tags))

    @property
    def is_unguarded(self) -> bool:
        """Whether it has no rules on purpose. No tag switches off rules that exist."""
        return all(UNGUARDED in tags for tags in self.tag_lists) and not self.spec_path.exists()


@dataclass(frozen=True)
class Record:
    """A `.vsa` file, split into its leading record and its rules."""

    story: str
    rules: str
    remarks: tuple[str, ...]
    """The answers that 0.2.0 stored, which are sentences that go on from the story."""
    answers: Mapping[str, str]
    """By question id."""
    feature: str
    edited: bool
    """Whether the rules are other than `encode` left them."""
    verified: bool
    """Whether `encode` held these very rules against this very story."""

    def is_of(self, story: Story) -> bool:
        """Wrapping a story's lines differently does not change it."""
        return self.story.split() == story.text.split()


def read_stories(path: Path) -> list[Story]:
    """The stories in one file."""
    source = read_source(path)
    if path.suffix.lower() == ".feature":
        return _scenarios(path, source)
    lines = (line.strip() for line in source.text.splitlines())
    text = "\n".join(line for line in lines if not _COMMENT.match(line)).strip()
    if not text:
        raise InputError(Diagnostic("empty-story", "this file holds no story", Span(source)))
    return [Story(path.stem, text, path, Span(source))]


def story_files(folder: Path) -> list[Path]:
    """Those in the folder itself. Hidden ones are an editor's locks, or macOS's `._` copies."""
    files = (file for file in folder.iterdir() if not file.name.startswith("."))
    return sorted(file for file in files if file.suffix.lower() in SUFFIXES and file.is_file())


def stories_by_spec(files: Iterable[Path]) -> dict[Path, Story]:
    """Each story under its rules file, which no other story and no policy may share."""
    stories: dict[Path, Story] = {}
    for story in (story for file in files for story in read_stories(file)):
        other = stories.setdefault(story.spec_path, story)
        if other is not story or story.spec_path.name == POLICY_NAME:
            owner = "the app's" if other is story else f"{other.path.name}'s"
            message = f"its rules would replace {owner} {story.spec_path.name}; rename it"
            raise InputError(Diagnostic("story-name", message, story.span))
    return stories


def with_record(
    story: Story, rules: str, answers: Iterable[tuple[str, str]] = (), remarks: Sequence[str] = ()
) -> str:
    """The text of the story's `.vsa` file."""
    fields = [("story", line) for line in story.text.splitlines()]
    fields += [("answer", remark) for remark in remarks]
    for id, answer in answers:
        line = f"{json.dumps(id, ensure_ascii=False)} = {' '.join(answer.splitlines())}"
        fields.append(("accepted", id) if answer == KEEP else ("answered", line))
    if story.path.suffix.lower() == ".feature":
        fields.append(("feature", " ".join(story.path.name.splitlines())))
    if story.tags:
        fields.append(("tags", " ".join(story.tags)))
    fields.append(("encoded", f"{_stamp(rules)}, {_story_digest(story.text)}"))
    return "".join(f"# {key}: {value}".rstrip() + "\n" for key, value in fields) + f"\n{rules}"


def read_record(text: str) -> Record:
    """Split the text of a `.vsa` file. Rules with no stamp were written by hand."""
    lines = Source("", text).lines
    fields: dict[str, list[str]] = {}
    rest = []
    end = _record_end(lines)
    for at, line in enumerate(lines):
        if at < end and (match := RECORD_FIELD.fullmatch(line)):
            fields.setdefault(match[1], []).append(match[2].strip())
        else:
            rest.append(line)
    rules = "\n".join(rest).lstrip("\n")
    story, stamp = "\n".join(fields.get("story", ())), ", ".join(fields.get("encoded", ()))
    answered = filter(None, map(_ANSWERED.fullmatch, fields.get("answered", ())))
    answers = {json.loads(each[1], strict=False): each[2] for each in answered}
    return Record(
        story=story,
        rules=rules,
        remarks=tuple(fields.get("answer", ())),
        answers=answers | dict.fromkeys(fields.get("accepted", ()), KEEP),
        feature="".join(fields.get("feature", ())),
        edited=not stamp.startswith(_stamp(rules)),
        verified=stamp == f"{_stamp(rules)}, {_story_digest(story)}",
    )


def _record_end(lines: Sequence[str]) -> int:
    """A licence header or a note among the record's lines must not hide it."""
    comments = takewhile(lambda line: line.strip()[:1] in ("", "#"), lines)
    keys = [match and match[1] for match in map(RECORD_FIELD.fullmatch, comments)]
    last = keys.index("encoded") if "encoded" in keys else 0
    return last + len(list(takewhile(bool, keys[last:])))


def changed_stories(folder: Path, only: Collection[Path] | None = None) -> list[Diagnostic]:
    """Where the rules in one app's folder, or `only` some of its files, lag behind its stories."""
    files = story_files(folder)
    stories = stories_by_spec(files)
    found: list[Diagnostic] = []
    for spec in sorted({*stories, *folder.glob("*.vsa")}) if files else ():
        story = stories.get(spec)
        if story and (only is None or spec in only or story.path in only):
            found += _lag(story)
        elif not story:
            source = read_source(spec)
            feature = folder / read_record(source.text).feature
            if feature in files and (only is None or spec in only or feature in only):
                message = f"{feature.name} no longer has this scenario"
                message += "; delete or rename these rules"
                found.append(Diagnostic("changed-story", message, Span(source)))
    return found


def unread_features(files: Iterable[Path]) -> Iterator[Diagnostic]:
    """Gherkin in Markdown is not read, and must not look as if it were guarded."""
    for file in (each for each in files if each.name.lower().endswith(MARKDOWN_FEATURE)):
        message = f"{file.name} is Gherkin in Markdown, which vsac does not read, so it guards"
        message += " nothing; save its scenarios as a .feature file"
        yield Diagnostic("unread-story", message, Span(Source(str(file), "")), "warning")


def _lag(story: Story) -> Iterator[Diagnostic]:
    remedy = f"run `vsac encode {story.path}`"
    if story.is_unguarded:
        message = f"{story.name} is {UNGUARDED}: it has no rules, and is not built or run"
        yield Diagnostic("unguarded", message, story.span, "warning")
    elif not story.spec_path.exists():
        remedy += f", or tag it {UNGUARDED}" * (story.path.suffix.lower() == ".feature")
        message = f"this story has no rules yet; {remedy}"
        yield Diagnostic("not-encoded", message, story.span, "warning")
    elif (kept := read_record(read_source(story.spec_path).text)).story and not kept.is_of(story):
        message = f"the story has changed since {story.spec_path.name} was written; {remedy}"
        yield Diagnostic("changed-story", message, story.span)


def digest(text: str) -> str:
    return hashlib.sha256(text.strip().encode()).hexdigest()[:12]


def _story_digest(text: str) -> str:
    return digest(" ".join(text.split()))[:6]


def _stamp(rules: str) -> str:
    return f"version 1, {digest(rules)}"


def _scenarios(path: Path, source: Source) -> list[Story]:
    from vsac.project.scenarios import read_scenarios

    stories: dict[str, Story] = {}
    for each in read_scenarios(source):
        slug = "_".join(re.findall(r"[^\W_]+", f"{path.stem} {each.title}".lower())) or "scenario"
        if len(slug) > _NAME_LENGTH:
            slug = slug[: _NAME_LENGTH + 1].rsplit("_", 1)[0]
        name, copy = slug, 1
        while name in stories:
            copy += 1
            name = f"{slug}_{copy}"
        story = Story(name, each.text, path, each.span, each.tag_lists, each.examples)
        if not (story.text or story.is_unguarded):
            raise InputError(Diagnostic("empty-story", "this scenario has no steps", story.span))
        stories[name] = story
    if not stories:
        raise InputError(Diagnostic("empty-story", "this file holds no scenario", Span(source)))
    return list(stories.values())
