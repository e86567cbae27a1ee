"""`vsac build`."""

from collections import Counter
from pathlib import Path

import click

from vsac.cli import options
from vsac.diagnostics import Diagnostic, Source, Span
from vsac.files import difference
from vsac.project.build import Output, survey, update
from vsac.project.specs import unguarded_stories
from vsac.report import github
from vsac.targets import TARGETS


@click.command("build")
@click.argument("path", type=options.PATH)
@options.schema
@click.option(
    "--target",
    "targets",
    multiple=True,
    type=click.Choice(TARGETS),
    help="Default: the app's `targets`.",
)
@click.option(
    "--out",
    type=options.PATH,
    default="generated",
    show_default=True,
    help="Gets a folder for each app.",
)
@click.option("--check", is_flag=True, help="Write nothing; exit with 1 if any file is stale.")
@click.option(
    "--force", is_flag=True, help="Overwrite edited files, and remove those of other apps."
)
@options.as_json
def command(
    path: Path,
    schema: Path | None,
    targets: tuple[str, ...],
    out: Path,
    check: bool,
    force: bool,
    as_json: bool,
) -> None:
    """Generate monitors, flows and tests from the specs under PATH."""
    outputs = survey(path, out, schema, targets, lambda line: click.echo(line, err=True))
    for scenario in unguarded_stories(path):
        click.echo(scenario.render(), err=True)
    stale = [output for output in outputs if output.status != "fresh"]
    if not check:
        update(outputs, force)
    if as_json:
        options.echo_json(
            [{"path": each.path.as_posix(), "status": each.status} for each in outputs]
        )
    elif check:
        _print_stale(stale, len(outputs))
    else:
        _print_done(outputs, out, force)
    if check:
        _tell_github(stale, len(outputs))
    raise SystemExit(int(check and bool(stale)))


def _print_stale(stale: list[Output], total: int) -> None:
    for output in stale:
        click.secho(f"{output.status}: {output.path}", bold=True)
        if output.status == "changed":
            click.echo(difference(output.path, output.old, output.new, output.secret))
    click.echo(_summary(stale, total))


def _summary(stale: list[Output], total: int) -> str:
    if stale:
        return f"{len(stale)} of {total} files are stale; run `vsac build`"
    return f"{total} files are fresh"


def _tell_github(stale: list[Output], total: int) -> None:
    github.annotate(map(_complaint, stale))
    rows = ((each.status, each.path.as_posix()) for each in stale)
    github.summarise(f"vsac build --check: {_summary(stale, total)}", rows)


def _complaint(output: Output) -> Diagnostic:
    if output.status == "left-over":
        forced = "" if output.is_removable(force=False) else " --force"
        remedy = "delete it" if output.has_edits else f"run `vsac build{forced}`"
        message = f"no spec gives this file; {remedy}"
    elif output.has_edits:
        message = "this file was edited; change the spec instead, and run `vsac build --force`"
    else:
        state = "missing" if output.status == "missing" else "behind its spec"
        message = f"this file is {state}; run `vsac build`"
    return Diagnostic(output.status, message, Span(Source(str(output.path), "")))


def _print_done(outputs: list[Output], out: Path, force: bool) -> None:
    kept = [
        output
        for output in outputs
        if output.status == "left-over" and not output.is_removable(force)
    ]
    for app in dict.fromkeys(
        each.path.relative_to(out).parts[0] for each in kept if not each.has_edits
    ):
        click.echo(f"warning: {out / app} is of no app here; --force removes it", err=True)
    for path in (output.path for output in kept if output.has_edits):
        click.echo(f"warning: no spec gives {path}; it is not vsac's to remove", err=True)
    counts = Counter(output.status for output in outputs)
    written, removed = counts["missing"] + counts["changed"], counts["left-over"] - len(kept)
    click.echo(f"{out}: {written} written, {counts['fresh']} unchanged, {removed} removed")
