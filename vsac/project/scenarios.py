"""The scenarios of a Gherkin file, read by Cucumber's own parser."""

import difflib
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from gherkin import Parser
from gherkin.dialect import Dialect
from gherkin.errors import CompositeParserException, ParserException

from vsac.diagnostics import Diagnostic, InputError, Source, Span

_KEYWORDS = {"Context": "Given ", "Action": "When ", "Outcome": "Then "}


@dataclass(frozen=True)
class Scenario:
    """`text` has a step a line. An outline has a list of tags for each Examples table."""

    title: str
    text: str
    span: Span
    tag_lists: tuple[tuple[str, ...], ...]
    examples: tuple[Mapping[str, str], ...]


def read_scenarios(source: Source) -> list[Scenario]:
    try:
        feature: Any = Parser().parse(source.text.replace("\xa0", " ")).get("feature")
    except CompositeParserException as failure:
        raise InputError(_syntax_error(source, error) for error in failure.errors) from None
    except ParserException as error:
        raise InputError(_syntax_error(source, error)) from None
    if not feature:
        return []
    dialect: Any = Dialect.for_name(feature["language"])
    return list(_walk(source, dialect, feature, [], ()))


def _syntax_error(source: Source, error: Any) -> Diagnostic:
    message = str(error).partition("): ")[2]
    return Diagnostic("gherkin", message, _span(source, error.location))


def _span(source: Source, location: Mapping[str, int]) -> Span:
    return Span(source, location["line"], location.get("column") or 1)


def _walk(
    source: Source, dialect: Dialect, group: Any, background: list[Any], tags: tuple[str, ...]
) -> Iterator[Scenario]:
    """The scenarios of a Feature or a Rule, each with the backgrounds and tags above it."""
    _reject_lost_steps(source, dialect, group)
    tags += _tags(group)
    for child in group["children"]:
        if "rule" in child:
            yield from _walk(source, dialect, child["rule"], background, tags)
        elif "background" in child:
            _reject_lost_steps(source, dialect, child["background"])
            background = background + child["background"]["steps"]
        else:
            _reject_lost_steps(source, dialect, child["scenario"])
            yield _scenario(source, child["scenario"], background, tags)


def _reject_lost_steps(source: Source, dialect: Dialect, node: Any) -> None:
    """Gherkin takes a misspelt first step or heading for prose, and drops it without a word."""
    lines = [line.strip() for line in node["description"].splitlines() if line.strip()]
    steps = {*dialect.given_keywords, *dialect.when_keywords} - {"* "}
    headings = [*dialect.scenario_keywords, *dialect.background_keywords]
    outcomes = tuple(set(dialect.then_keywords) - {"* "})
    for at, line in enumerate(lines):
        if "steps" in node:
            lost = any(_opens_with(line, keyword) for keyword in steps)
        else:
            # A feature's prose may well begin with "When", so one such line is not enough.
            lost = line.startswith(tuple(steps)) and (
                any(_opens_with(before, keyword) for before in lines[:at] for keyword in headings)
                or any(after.startswith(outcomes) for after in lines[at:])
            )
        if lost:
            message = f"{line!r} looks like a step, but Gherkin reads it as a description"
            cause = "its keyword" if "steps" in node else "the heading above it"
            message += f"; is {cause} misspelt? If it is prose, start the line with `- `"
            raise InputError(Diagnostic("gherkin", message, _span(source, node["location"])))


def _opens_with(line: str, keyword: str) -> bool:
    words = keyword.casefold().split()
    opening = " ".join(line.casefold().replace(":", " ").split()[: len(words)])
    return difflib.SequenceMatcher(None, opening, " ".join(words)).ratio() >= 0.8


def _scenario(
    source: Source, scenario: Any, background: list[Any], tags: tuple[str, ...]
) -> Scenario:
    span = _span(source, scenario["location"])
    text = "\n".join(map(_step, background + scenario["steps"])) if scenario["steps"] else ""
    rows = [
        dict(zip(_cells(table["tableHeader"]), _cells(row), strict=True))
        for table in scenario["examples"]
        for row in table["tableBody"]
    ]
    headers = [_cells(table["tableHeader"]) for table in scenario["examples"] if table["tableBody"]]
    names = {c: _parameter_name(c) for header in headers for c in header if f"<{c}>" in text}
    for column, name in names.items():
        if any(column not in header for header in headers):
            raise InputError(Diagnostic("gherkin", f"an Examples table has no {column}", span))
        if list(names.values()).count(name) > 1 or any(h.count(column) > 1 for h in headers):
            raise InputError(Diagnostic("gherkin", f"two columns would be named {name}", span))
        text = text.replace(f"<{column}>", f"<{name}>")
    tags += _tags(scenario)
    tag_lists = tuple(tags + _tags(table) for table in scenario["examples"]) or (tags,)
    examples = tuple({name: row[column] for column, name in names.items()} for row in rows)
    return Scenario(scenario["name"], text, span, tag_lists, examples if names else ())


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
