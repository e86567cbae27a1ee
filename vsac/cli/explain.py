"""`vsac explain`."""

import textwrap
from pathlib import Path

import click

from vsac.cli import options
from vsac.compiler.explain import explain
from vsac.project.specs import load_specs


@click.command("explain")
@click.argument("path", type=options.PATH)
@options.schema
@options.as_json
def command(path: Path, schema: Path | None, as_json: bool) -> None:
    """Say in plain English what the rules under PATH allow."""
    meanings = {str(spec.path): explain(spec.checked) for spec in load_specs(path, schema)}
    if as_json:
        options.echo_json([{"file": file, "rules": rules} for file, rules in meanings.items()])
        return
    for file, rules in meanings.items():
        click.secho(file, bold=True)
        for name, meaning in rules.items():
            click.echo(
                textwrap.fill(
                    f"{name}: {meaning}", 100, initial_indent="  ", subsequent_indent="      "
                )
            )
