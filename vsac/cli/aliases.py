"""`vsac aliases`."""

import json
from pathlib import Path

import click

from vsac.cli import options
from vsac.encode.aliases import propose_aliases
from vsac.project.specs import load_specs


@click.command("aliases")
@click.argument("path", type=options.PATH)
@click.argument("seen", type=options.PATH, nargs=-1, required=True)
@options.schema
@options.as_json
def command(path: Path, seen: tuple[Path, ...], schema: Path | None, as_json: bool) -> None:
    """Propose other spellings for the names in the rules under PATH, for you to review.

    SEEN is what the app showed: screen dumps, or traces (.jsonl). No file is changed.
    """
    proposals = propose_aliases([spec.checked for spec in load_specs(path, schema)], seen)
    if as_json:
        options.echo_json([vars(proposal) for proposal in proposals])
        return
    grouped: dict[str, dict[str, list[str]]] = {}
    for each in proposals:
        line = f"    - {_quoted(each.seen)}  # {each.score:.2f}"
        grouped.setdefault(each.variable, {}).setdefault(each.wanted, []).append(line)
    for variable, names in grouped.items():
        click.echo(f"# {variable}. Keep only what is truly the same; aliases count for ~= alone.")
        click.echo("aliases:")
        for wanted, lines in names.items():
            click.echo("\n".join([f"  {_quoted(wanted)}:", *lines]))
    if not proposals:
        click.echo("Nothing that the app showed resembles a name in the rules.", err=True)


def _quoted(text: str) -> str:
    """JSON's strings are YAML's too."""
    return json.dumps(text, ensure_ascii=not text.isprintable())
