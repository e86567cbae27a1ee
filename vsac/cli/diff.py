"""`vsac diff`."""

import json
from datetime import date
from pathlib import Path

import click

from vsac.cli import options
from vsac.project.comparison import Comparison, compare
from vsac.project.revisions import changes_since
from vsac.project.specs import load_spec
from vsac.report.github import summarise


@click.command("diff")
@click.argument("paths", nargs=-1, type=options.PATH, metavar="OLD NEW | --base REF [PATH]")
@click.option("--base", metavar="REF", help="Compare a whole project with this Git revision.")
@options.schema
@options.today
@options.as_json
def command(
    paths: tuple[Path, ...],
    base: str | None,
    schema: Path | None,
    today: date | None,
    as_json: bool,
) -> None:
    """Say what the NEW rules allow that the OLD ones block.

    Exits with 0 only if they are the same or stricter.
    """
    if len(paths) > 1 if base else len(paths) != 2:
        raise click.UsageError("give two rules files, or --base and at most one path")
    today = today or date.today()
    if base:
        changes = list(changes_since(base, paths[0] if paths else Path(), schema, today))
    else:
        new = load_spec(paths[1], schema)
        old = load_spec(paths[0], new.schema_path)
        changes = [(new.path, compare(old.checked, new.checked, today))]
    unsafe = sum(not change.is_safe for _, change in changes)
    verdict = f"{unsafe} may have got looser" if unsafe else "No guard got looser"
    if as_json:
        records = [{"file": str(path), **vars(change)} for path, change in changes]
        options.echo_json(records if base else vars(changes[0][1]))
    else:
        for path, change in changes:
            click.secho(f"{path}: {change.relation}", fg="green" if change.is_safe else "red")
            for line in _details(change):
                click.echo(f"  {line}")
        if base:
            click.echo(f"{verdict} since {base}.")
    rows = [(str(path), each.relation, "\n".join(_details(each))) for path, each in changes]
    summarise(f"vsac diff: {verdict}", rows)
    raise SystemExit(int(bool(unsafe)))


def _details(change: Comparison) -> list[str]:
    trace = [f"  {json.dumps(event, ensure_ascii=False)}" for event in change.witness]
    return [*change.notes, *["A trace that only the new rules allow:"] * bool(trace), *trace]
