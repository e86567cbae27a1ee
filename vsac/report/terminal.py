"""Results in words."""

import json
from collections.abc import Sequence
from itertools import groupby
from typing import Any

import click

from vsac.report.results import SpecResult

_COLOURS = {"pass": "green", "skip": "yellow", "fail": "red", "error": "red"}


def headline(result: SpecResult) -> str:
    mark = click.style(result.status.upper(), fg=_COLOURS[result.status], bold=not result.skipped)
    where = f" on {result.device}" if result.device else ""
    return f"{mark} " + printable(f"{result.name}{where}: {result.detail} ({result.seconds:.1f} s)")


def explanation(result: SpecResult) -> list[str]:
    """Why a spec failed: each rule's sentence and constraints, and where the run stood."""
    lines = []
    for sentence, failures in groupby(result.failed, lambda failure: failure.sentence):
        if sentence:
            lines.append(f"story: {sentence}")
        for failure in failures:
            lines.append(failure.message)
            if failure.variable:
                subject = f"{failure.predicate}.{failure.variable}"
                lines.append(f"  expected  {subject} {failure.op} {shown(failure.expected)}")
                lines.append(f"  observed  {shown(failure.observed)}")
    if result.screen:
        lines.append(f"screen: {result.screen}")
    if result.screenshot:
        lines.append(f"screenshot: {result.screenshot}")
    if not result.crashed or result.actions:
        lines.append(f"irreversible actions made: {', '.join(result.actions) or 'none'}")
    return [printable(line) for line in lines]


def describe(result: SpecResult) -> str:
    details = [] if result.passed or result.skipped else explanation(result)
    return "\n     ".join([headline(result), *details])


def summary(results: Sequence[SpecResult]) -> str:
    passed = sum(result.passed for result in results)
    crashed = sum(result.crashed for result in results)
    skipped = sum(result.skipped for result in results)
    rare = {"skipped": skipped, "not judged": crashed}
    counts = [f"{passed} passed", f"{len(results) - passed - crashed - skipped} failed"]
    return ", ".join([*counts, *(f"{count} {word}" for word, count in rare.items() if count)])


def printable(text: str) -> str:
    """An app's text must not move a terminal's cursor, break an XML file, nor command a CI."""
    # GitHub obeys `##[command]` anywhere in a line of the log.
    return visible(text).replace("##[", r"##\x5b")


def visible(text: str) -> str:
    return "".join(
        char if char.isprintable() else " " if char.isspace() else ascii(char)[1:-1]
        for char in text
    )


def shown(value: Any) -> str:
    if value is None:
        return "unknown"
    return value if isinstance(value, str) and value else json.dumps(value, ensure_ascii=False)
