"""Putting a class's source together, within what a class file can hold."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from vsac.diagnostics import Diagnostic, InputError, Span
from vsac.targets import PACKAGE, identifier, templates
from vsac.targets.java.literals import class_name, is_reserved

RUNTIME = PACKAGE / "runtime" / "java"

# A name or a literal costs a method at most 8 of its 65,535 bytes.
MOST_TOKENS = 8000
# A class has 65,535 slots for constants. A string takes two, and a method or a lambda up to nine.
_MOST_SLOTS = 60_000

_STRING = r'"(?:\\.|[^"\\])*"'
_INERT = re.compile(rf"{_STRING}|//.*|/\*\*(?s:.*?)\*/")
_TOKEN = re.compile(rf"{_STRING}|\w+")
_CLASSES = ("java.time.LocalDate", "java.time.Period", "java.util.List", "java.util.Map")
_FUNCTIONS = {
    "Checks": "all any closed happened that",
    "Literals": "date duration each join list number pairs set text texts time unpack",
    "Products": "divide multiply",
    "Rows": "rows",
    "Selector": "anyOf by parameter",
    "Values": "add allKnown filled subtract",
}


def render(
    template: str,
    package: str,
    span: Span | None = None,
    **context: Any,
) -> str:
    """The source of a class, with the imports that it needs. `span` is to blame for its size.

    A class that spells the app's own names must list the `imports` to choose from.
    """
    body = templates().get_template(template).render(context)
    if span and not _fits(body):
        message = "this is too large for a Java class; split it up, or shorten its longest rule"
        raise InputError(Diagnostic("inexpressible", message, span))
    head = templates().get_template("java/head.java.j2")
    return (
        head.render(
            package=package,
            imports=_imports(body, package, context.get("imports") or _importable()),
        )
        + body
    )


def source_path(package: str, name: str) -> str:
    return f"{package.replace('.', '/')}/{name}.java"


def tokens(lines: Iterable[str]) -> int:
    return sum(len(_TOKEN.findall(line)) for line in lines if not line.lstrip().startswith("//"))


def member_names(names: Iterable[str]) -> dict[str, str]:
    """For each name, a different word to build the names of methods from."""
    words: dict[str, str] = {}
    used: set[str] = set()
    for name in names:
        word = class_name(identifier(name))
        words[name] = f"{word}_{len(words) + 1}" if word in used else word
        used.add(word)
    return words


def method_names(names: Iterable[str]) -> dict[str, str]:
    """For each name, a different one for a method that Java and Kotlin can both call."""
    words = {name: word[0].lower() + word[1:] for name, word in member_names(names).items()}
    return {name: word + "_" * is_reserved(word) for name, word in words.items()}


def runtime_package(path: Path) -> str:
    return ".".join(("vsac", "runtime", *path.relative_to(RUNTIME).parts[:-1]))


def _fits(body: str) -> bool:
    members = body.split("\n\n")
    slots = 2 * len(set(re.findall(_STRING, body))) + 9 * (len(members) + body.count(" ->"))
    return slots <= _MOST_SLOTS and all(tokens(each.split("\n")) <= MOST_TOKENS for each in members)


def _imports(body: str, package: str, options: Sequence[str]) -> list[list[str]]:
    """Static imports, then classes."""
    code = _INERT.sub("", body)
    named = set(re.findall(r"(?<![.\w])(?:[a-z]\w*(?=\()|[A-Z]\w*)", code))
    split = ((each, *each.rsplit(".", 1)) for each in options)
    used = sorted(each for each, home, name in split if name in named and home != package)
    functions = [each for each in used if each.startswith("static ")]
    return [group for group in (functions, [x for x in used if x not in functions]) if group]


@cache
def _importable() -> list[str]:
    own = [f"{runtime_package(path)}.{path.stem}" for path in RUNTIME.rglob("*.java")]
    functions = [
        f"static vsac.runtime.{owner}.{name}"
        for owner, names in _FUNCTIONS.items()
        for name in names.split()
    ]
    return [*functions, *_CLASSES, "org.junit.Test", *own]
