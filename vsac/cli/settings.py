"""`[tool.vsac]` in the nearest pyproject.toml, as defaults for the commands' options."""

import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from vsac.diagnostics import Diagnostic, InputError, Source, Span, suggest
from vsac.files import read_source

# For each setting, the commands and parameters that it is the default of.
_SETTINGS = {
    "specs": "check.paths diff.paths fmt.paths explain.path encode.path build.path run.path",
    "out": "build.out",
    "targets": "build.targets",
    "run.runner": "run.runner",
    "run.devices": "run.devices",
    "run.out": "run.out",
    "run.junit": "run.junit_path",
    "run.html": "run.html_path",
}
_LISTS = ("targets", "run.devices")
_PATHS = ("specs", "out", "run.out", "run.junit", "run.html")
# The ways to open the table. Most projects have none, and need not wait for a TOML parser.
_MENTION = re.compile(rb"""tool\W+vsac\b|\bvsac["']?\s*(\.\s*\w[\w.]*\s*=|=\s*\{)""")


def defaults(folder: Path) -> dict[str, dict[str, object]]:
    files = (each / "pyproject.toml" for each in (folder, *folder.parents))
    path = next((file for file in files if file.is_file()), None)
    if path is None or not _MENTION.search(path.read_bytes().replace(b"\0", b"")):
        return {}
    source = read_source(path)
    found: dict[str, dict[str, object]] = {}
    for name, value in _flattened(_table(source)):
        _check(source, name, value)
        if name in _PATHS:
            value = os.path.relpath(path.parent / value, folder)
        for command, _, parameter in (each.partition(".") for each in _SETTINGS[name].split()):
            found.setdefault(command, {})[parameter] = [value] if parameter == "paths" else value
    return found


def _table(source: Source) -> Mapping[str, Any]:
    import tomllib

    try:
        tools = tomllib.loads(source.text).get("tool")
    except tomllib.TOMLDecodeError as error:
        line = re.search(r"line (\d+)", str(error))
        span = Span(source, int(line[1]) if line else len(source.lines))
        raise InputError(Diagnostic("toml", str(error), span)) from None
    table = tools.get("vsac", {}) if isinstance(tools, dict) else {}
    if not isinstance(table, dict):
        raise InputError(Diagnostic("setting", "write [tool.vsac] as one table", Span(source)))
    return table


def _flattened(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def _check(source: Source, name: str, value: object) -> None:
    items = value if isinstance(value, list) else [value]
    if name not in _SETTINGS:
        message = f"[tool.vsac] has no setting {name}{suggest(name, _SETTINGS)}"
    elif isinstance(value, list) != (name in _LISTS) or not all(isinstance(i, str) for i in items):
        message = f"{name} takes {'a list of strings' if name in _LISTS else 'a string'}"
    else:
        return
    key = re.escape(name.rpartition(".")[2])
    place = re.search(rf"(?ms)\[\s*tool\.vsac\b.*?^\s*{key}\s*=", source.text)
    line = source.text.count("\n", 0, place.end() if place else 0) + 1
    raise InputError(Diagnostic("setting", message, Span(source, line)))
