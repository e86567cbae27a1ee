"""Annotations and the job summary, when GitHub Actions runs vsac."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

import click

from vsac.diagnostics import Diagnostic, VsacError

# GitHub drops a step's whole summary if it is over 1 MiB.
MAX_SUMMARY_BYTES = 400_000

_DATA = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_PROPERTY = _DATA | str.maketrans({":": "%3A", ",": "%2C"})
# Importing `html` for this would slow every command.
_HTML = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def annotate(diagnostics: Iterable[Diagnostic]) -> None:
    for each in diagnostics:
        span = each.span
        place = {"file": _in_repository(span.source.name), "line": span.line, "col": span.column}
        _command(each.severity, each.message, **place, title=f"vsac: {each.code}")


def annotate_error(error: VsacError) -> None:
    """An error that stopped a command, at its places if it has any."""
    if diagnostics := getattr(error, "diagnostics", ()):
        annotate(diagnostics)
    else:
        _command("error", str(error), title="vsac")


def _command(level: str, message: str, **properties: object) -> None:
    if os.environ.get("GITHUB_ACTIONS") == "true":
        pairs = (f"{name}={str(value).translate(_PROPERTY)}" for name, value in properties.items())
        # GitHub reads commands from both streams, and standard output may be carrying JSON.
        click.echo(f"::{level} {','.join(pairs)}::{message.translate(_DATA)}", err=True)


def _in_repository(name: str) -> str:
    path, root = Path(name).resolve(), Path(os.environ.get("GITHUB_WORKSPACE", "")).resolve()
    return (path.relative_to(root) if path.is_relative_to(root) else path).as_posix()


def summarise(title: str, rows: Iterable[Sequence[str]]) -> None:
    """Add a heading and a table to the job's summary."""
    if not (path := os.environ.get("GITHUB_STEP_SUMMARY")):
        return
    # In a block of HTML with no blank line, no text is taken for Markdown.
    lines = ["<tr>" + "".join(map(_cell, row)) + "</tr>" for row in rows]
    kept, size = [], 0
    for line in lines:
        size += len(line.encode(errors="replace"))
        if size <= MAX_SUMMARY_BYTES:
            kept.append(line)
    table = ["<table>", *kept, "</table>"] if kept else []
    rest = [f"<p>{len(lines) - len(kept)} more are in the log.</p>"] if kept != lines else []
    try:
        with Path(path).open("a", encoding="utf-8", errors="replace") as file:
            file.write("\n".join([f"<h3>{title.translate(_HTML)}</h3>", *table, *rest, "", ""]))
    except OSError as error:
        # The verdict stands without its summary.
        click.echo(f"warning: cannot write the job summary {path}: {error.strerror}", err=True)


def _cell(text: str) -> str:
    """As code, so that an address or an @name does not become a link."""
    lines = (f"<code>{line.strip().translate(_HTML)}</code>" for line in text.splitlines())
    return f"<td>{'<br>'.join(lines)}</td>"
