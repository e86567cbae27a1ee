"""`vsac build`."""

from collections import Counter
from pathlib import Path

import click

from vsac.cli import options
from vsac.emit import TARGETS
from vsac.project.build import Output, survey, update
from vsac.project.files import difference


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
    outputs = survey(path, out, schema, targets)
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
    raise SystemExit(int(check and bool(stale)))


def _print_stale(stale: list[Output], total: int) -> None:
    for output in stale:
        click.secho(f"{output.status}: {output.path}", bold=True)
        if output.status == "changed":
            click.echo(difference(output.path, output.old, output.new))
    click.echo(
        f"{len(stale)} of {total} files are stale; run `vsac build`"
        if stale
        else f"{total} files are fresh"
    )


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
