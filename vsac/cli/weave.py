"""`vsac weave`."""

from pathlib import Path

import click

from vsac.cli import options
from vsac.compiler.schema.reader import PLATFORMS
from vsac.project.specs import load_spec
from vsac.targets.maestro.weave.output import write
from vsac.targets.maestro.weave.weaver import weave


@click.command("weave")
@click.argument("flow", type=options.PATH)
@click.argument("spec", type=options.PATH)
@options.schema
@options.given
@click.option(
    "--out", type=options.PATH, required=True, help="Gets the flow and all that it needs."
)
@click.option(
    "--platform",
    type=click.Choice(PLATFORMS),
    help="Default: web for a flow with a url, else android.",
)
@click.option(
    "--reset-on-retry",
    is_flag=True,
    help="Give a retry that starts by clearing the app's state new permits.",
)
@click.option("--force", is_flag=True, help="Overwrite files in --out that have been edited.")
@options.as_json
def command(
    flow: Path,
    spec: Path,
    schema: Path | None,
    given: dict[str, str],
    out: Path,
    platform: str | None,
    reset_on_retry: bool,
    force: bool,
    as_json: bool,
) -> None:
    """Insert the reads and guards of SPEC into the Maestro flow FLOW, and its subflows."""
    woven = weave(flow, load_spec(spec, schema).checked, given, platform, reset_on_retry)
    paths = write(woven, out, force)
    if as_json:
        options.echo_json([{"path": path.as_posix(), "status": "written"} for path in paths])
        return
    for span, action in woven.guards:
        click.echo(f"{span.source.name}:{span.line}: guards {action}")
    click.echo(f"{len(paths)} files written; run `maestro test {paths[0]}`")
