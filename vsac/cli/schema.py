"""`vsac schema`."""

import json

import click
from pydantic import ConfigDict, TypeAdapter

from vsac.compiler.schema.shapes import App


@click.command("schema")
def command() -> None:
    """Print the JSON Schema of app.yaml, for editors."""
    config = ConfigDict(extra="forbid", use_attribute_docstrings=True)
    shape = TypeAdapter(App | None, config=config).json_schema()
    head = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "vsac app.yaml"}
    click.echo(json.dumps(head | shape, indent=2))
