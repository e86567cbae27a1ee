"""Options that several commands share."""

import json
from datetime import date
from pathlib import Path

import click

PATH = click.Path(path_type=Path)


def parse_pairs(
    _context: click.Context, _option: click.Parameter, texts: tuple[str, ...]
) -> dict[str, str]:
    pairs: dict[str, str] = {}
    for text in texts:
        name, equals, value = text.partition("=")
        if not equals or name in pairs:
            raise click.BadParameter(
                f"{name} is given twice" if equals else "write it as NAME=VALUE"
            )
        pairs[name] = value
    return pairs


def _day(_context: click.Context, _option: click.Parameter, text: str | None) -> date | None:
    try:
        return None if text is None else date.fromisoformat(text)
    except ValueError:
        raise click.BadParameter("write it as 2026-03-14") from None


schema = click.option(
    "--schema", type=PATH, help="The schema, if it is not app.yaml beside the spec."
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON, and nothing else.")
given = click.option(
    "--given",
    multiple=True,
    metavar="NAME=VALUE",
    callback=parse_pairs,
    help="A parameter's value.",
)
launch_options = click.option(
    "--option",
    "launch_options",
    multiple=True,
    metavar="NAME=VALUE",
    callback=parse_pairs,
    help="A launch option for the app.",
)
today = click.option("--today", metavar="DATE", callback=_day, help="The day that `today` means.")


def echo_json(value: object) -> None:
    click.echo(json.dumps(value))
