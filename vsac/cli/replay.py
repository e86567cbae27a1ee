"""`vsac replay`."""

from datetime import date
from pathlib import Path

import click

from vsac.cli import options
from vsac.project.evidence import Follower
from vsac.project.specs import load_spec
from vsac.project.traces import replay
from vsac.runtime.python.verdicts import Verdict

_COLOURS = {"allow": "green", "warn": "yellow", "block": "red"}


@click.command("replay")
@click.argument("spec", type=options.PATH)
@click.argument("trace", type=options.PATH)
@options.schema
@options.given
@options.today
@options.as_json
def command(
    spec: Path,
    trace: Path,
    schema: Path | None,
    given: dict[str, str],
    today: date | None,
    as_json: bool,
) -> None:
    """Play TRACE, one JSON event a line, through the monitor generated from SPEC."""
    follower = Follower(load_spec(spec, schema).checked, given, today)
    blocked = False
    for line, kind, verdict in replay(follower, trace):
        blocked |= verdict.kind == "block"
        if as_json:
            options.echo_json(verdict.to_json())
        else:
            _print(line, kind, verdict)
    raise SystemExit(int(blocked))


def _print(line: int, kind: str, verdict: Verdict) -> None:
    details = (
        []
        if verdict.failed or (verdict.allowed and kind not in ("attempt", "permits", "roadmap"))
        else verdict.message.split("\n")
    )
    sentence = ""
    for failure in verdict.failed:
        if failure.sentence and failure.sentence != sentence:
            details.append(f"Story: {(sentence := failure.sentence)}")
        details.append(failure.message)
    head = f"{line:>4}  {click.style(verdict.kind.ljust(5), fg=_COLOURS[verdict.kind])}  {kind:<8} "
    click.echo((head + f"\n{'':22}".join(details)).rstrip())
