"""Read `.story` and `.feature` files, and the record of its story that a `.vsa` file keeps."""

import difflib
import hashlib
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from vsac.diagnostics import Diagnostic, InputError, Source, Span
from vsac.project.files import read_source

SUFFIXES = (".story", ".feature")

_COMMENT = re.compile(r"#+(\s|$)")
_RECORD = re.compile(r"#\s*(story|answer|feature|tags|encoded):(.*)")
_NAME_LENGTH = 60
_KEYWORDS = {"Context": "Given ", "Action": "When ", "Outcome": "Then "}
_OPENING_KEYWORDS = ("Given", "When")


@dataclass(frozen=True)
class Story:
    """What becomes one spec: a `.story` file, or one scenario of a `.feature` file."""

    name: str
    text: str
    path: Path
    span: Span
    tags: tuple[str, ...] = ()
    examples: tuple[Mapping[str, str], ...] = ()
    """A Scenario Outline's rows: parameter to value."""

    @property
    def spec_path(self) -> Path:
        return self.path.with_name(f"{self.name}.vsa")


@dataclass(frozen=True)
class Record:
    """A `.vsa` file, split into its leading record and its rules."""

    story: str
    rules: str
    answers: tuple[str, ...]
    feature: str
    edited: bool
    """Whether the rules are other than `encode` left them."""

    def is_of(self, story: Story) -> bool:
        """Wrapping a story's lines differently does not change it."""
        return self.story.split() == story.text.split()


def read_stories(path: Path) -> list[Story]:
    """The stories in one file."""
    source = read_source(path)
    if path.suffix == ".feature":
        return _scenarios(path, source)
    lines = (line.strip() for line in source.text.splitlines())
    text = "\n".join(line for line in lines if not _COMMENT.match(line)).strip()
    if not text:
        raise InputError(Diagnostic("empty-story", "this file holds no story", Span(source)))
    return [Story(path.stem, text, path, Span(source))]


def with_record(story: Story, rules: str, answers: Sequence[str] = ()) -> str:
    """The text of the story's `.vsa` file."""
    fields = [("story", line) for line in story.text.splitlines()]
    fields += [("answer", " ".join(answer.split())) for answer in answers]
    if story.path.suffix == ".feature":
        fields.append(("feature", " ".join(story.path.name.splitlines())))
    if story.tags:
        fields.append(("tags", " ".join(story.tags)))
    fields.append(("encoded", _stamp(rules)))
    return "".join(f"# {key}: {value}".rstrip() + "\n" for key, value in fields) + f"\n{rules}"


def read_record(text: str) -> Record:
    """Split the text of a `.vsa` file. Rules with no stamp were written by hand."""
    lines = Source("", text).lines
    fields: dict[str, list[str]] = {}
    while lines and (match := _RECORD.fullmatch(lines[0].strip())):
        fields.setdefault(match[1], []).append(match[2].strip())
        del lines[0]
    rules = "\n".join(lines).lstrip("\n")
    return Record(
        story="\n".join(fields.get("story", ())),
        rules=rules,
        answers=tuple(fields.get("answer", ())),
        feature="".join(fields.get("feature", ())),
        edited=fields.get("encoded") != [_stamp(rules)],
    )


def changed_stories(folder: Path) -> list[Diagnostic]:
    """Where the rules in one app's folder have fallen behind its stories."""
    files = sorted(file for file in folder.iterdir() if file.suffix in SUFFIXES and file.is_file())
    stories = {story.spec_path: story for file in files for story in read_stories(file)}
    found = [
        Diagnostic(
            "not-encoded",
            f"this story has no rules yet; run `vsac encode {story.path}`",
            story.span,
            "warning",
        )
        for spec, story in stories.items()
        if not spec.exists()
    ]
    for spec in sorted(folder.glob("*.vsa")):
        source = read_source(spec)
        record, story = read_record(source.text), stories.get(spec)
        if story and record.story and not record.is_of(story):
            message = f"the story has changed since {spec.name} was written"
            message += f"; run `vsac encode {story.path}`"
            found.append(Diagnostic("changed-story", message, story.span))
        elif not story and record.feature and (folder / record.feature) in files:
            message = f"{record.feature} no longer has this scenario; delete or rename these rules"
            found.append(Diagnostic("changed-story", message, Span(source)))
    return found


def _stamp(rules: str) -> str:
    return "version 1, " + hashlib.sha256(rules.strip().encode()).hexdigest()[:12]


def _scenarios(path: Path, source: Source) -> list[Story]:
    from gherkin import Parser
    from gherkin.errors import CompositeParserException, ParserException

    try:
        feature: Any = Parser().parse(source.text.replace("\xa0", " ")).get("feature")
    except CompositeParserException as failure:
        raise InputError(_gherkin_error(source, error) for error in failure.errors) from None
    except ParserException as error:
        raise InputError(_gherkin_error(source, error)) from None
    stories: dict[str, Story] = {}
    for story in _walk(path, source, feature, [], ()) if feature else ():
        name, copy = story.name, 1
        while name in stories:
            copy += 1
            name = f"{story.name}_{copy}"
        stories[name] = replace(story, name=name)
    if not stories:
        raise InputError(Diagnostic("empty-story", "this file holds no scenario", Span(source)))
    return list(stories.values())


def _gherkin_error(source: Source, error: Any) -> Diagnostic:
    message = str(error).partition("): ")[2]
    return Diagnostic("gherkin", message, _span(source, error.location))


def _span(source: Source, location: Mapping[str, int]) -> Span:
    return Span(source, location["line"], location.get("column") or 1)


def _walk(
    path: Path, source: Source, group: Any, background: list[Any], tags: tuple[str, ...]
) -> Iterator[Story]:
    """The scenarios of a Feature or a Rule, each with the backgrounds and tags above it."""
    tags += _tags(group)
    for child in group["children"]:
        if "background" in child:
            background = background + child["background"]["steps"]
        elif "rule" in child:
            yield from _walk(path, source, child["rule"], background, tags)
        else:
            yield _scenario(path, source, child["scenario"], background, tags)


def _scenario(
    path: Path, source: Source, scenario: Any, background: list[Any], tags: tuple[str, ...]
) -> Story:
    span = _span(source, scenario["location"])
    if not scenario["steps"]:
        raise InputError(Diagnostic("empty-story", "this scenario has no steps", span))
    # Gherkin takes a misspelt first step for prose, which would drop it without a word.
    for line in map(str.strip, scenario["description"].splitlines()):
        keyword = line.partition(" ")[0]
        if keyword and difflib.get_close_matches(keyword.title(), _OPENING_KEYWORDS, cutoff=0.8):
            message = f"{line!r} looks like a step, but Gherkin reads it as a description"
            raise InputError(Diagnostic("gherkin", message, span))
    text = "\n".join(_step(step) for step in background + scenario["steps"])
    tags += _tags(scenario)
    rows: list[dict[str, str]] = []
    for table in scenario["examples"]:
        tags += _tags(table)
        for row in table["tableBody"]:
            rows.append(dict(zip(_cells(table["tableHeader"]), _cells(row), strict=True)))
    columns = [c for c in dict.fromkeys(c for row in rows for c in row) if f"<{c}>" in text]
    names = {column: _parameter_name(column) for column in columns}
    for column, name in names.items():
        if any(column not in row for row in rows):
            raise InputError(Diagnostic("gherkin", f"an Examples table has no {column}", span))
        if list(names.values()).count(name) > 1:
            raise InputError(Diagnostic("gherkin", f"two columns would be named {name}", span))
        text = text.replace(f"<{column}>", f"<{name}>")
    words = re.findall(r"[^\W_]+", f"{path.stem} {scenario['name']}".lower())
    slug = "_".join(words)
    if len(slug) > _NAME_LENGTH:
        slug = slug[: _NAME_LENGTH + 1].rsplit("_", 1)[0]
    examples = tuple({names[c]: row[c] for c in columns} for row in rows) if columns else ()
    return Story(slug or "scenario", text, path, span, tuple(dict.fromkeys(tags)), examples)


def _parameter_name(column: str) -> str:
    name = re.sub(r"\W+", "_", column).strip("_")
    return name if name.isidentifier() else f"value_{name}"


def _step(step: Any) -> str:
    """A step on one line, with its table or doc string."""
    # An English keyword marks the line as a step in a story of any language.
    keyword = step["keyword"] if step["keyword"] == "But " else _KEYWORDS.get(step["keywordType"])
    text: str = (keyword or "And ") + step["text"]
    if "docString" in step:
        text += f' "{step["docString"]["content"]}"'
    if "dataTable" in step:
        rows = [_cells(row) for row in step["dataTable"]["rows"]]
        text += ": " + "; ".join(" | ".join(row) for row in rows)
    return " ".join(text.split())


def _cells(row: Any) -> list[str]:
    return [cell["value"] for cell in row["cells"]]


def _tags(node: Any) -> tuple[str, ...]:
    return tuple(tag["name"] for tag in node["tags"])
