"""`vsac schema`."""

import json

import click

from vsac.compiler.schema.json_schema import json_schema


@click.command("schema")
def command() -> None:
    """Print the JSON Schema of app.yaml, for editors."""
    click.echo(json.dumps(json_schema(), indent=2))
