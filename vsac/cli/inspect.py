"""`vsac inspect`."""

from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import asdict
from datetime import date
from pathlib import Path

import click

from vsac.cli import options
from vsac.compiler.schema import Schema
from vsac.draft import sources
from vsac.draft.inspection import Inspector, render
from vsac.project.specs import load_schema, schema_path_for
from vsac.project.traces import load_screen
from vsac.runtime.python.screen import Screen


@click.command("inspect")
@click.argument("path", type=options.PATH)
@click.argument("saved", metavar="[SCREEN]...", nargs=-1, type=options.PATH)
@click.option("--device", metavar="SERIAL", help="Read the app in front on this Android device.")
@click.option("--watch", is_flag=True, help="Show each screen that you walk through by hand.")
@options.given
@options.today
@options.as_json
def command(
    path: Path,
    saved: tuple[Path, ...],
    device: str | None,
    watch: bool,
    given: dict[str, str],
    today: date | None,
    as_json: bool,
) -> None:
    """Show what the schema at PATH reads on a screen, and why a variable is unknown.

    PATH is app.yaml or its folder. Without a saved SCREEN, it reads the live app. It never taps.
    """
    if saved and (device or watch):
        raise click.UsageError("--device and --watch are for a live app, not for saved screens")
    is_schema = path.suffix.lower() in (".yaml", ".yml", ".json")
    schema = load_schema(path if is_schema else schema_path_for(path))
    files = [file for each in saved for file in sources.screen_files(each)]
    screens = [(str(file), load_screen(file)) for file in files] or _live(schema, device, watch)
    for name, screen in screens:
        inspection = Inspector(schema, screen, given, today or date.today()).inspect()
        if as_json:
            options.echo_json({"version": 1, "file": name, **asdict(inspection)})
        elif files[1:] or watch:
            click.echo(f"== {name or 'now'}\n{render(inspection)}\n")
        else:
            click.echo(render(inspection))


def _live(schema: Schema, serial: str | None, watch: bool) -> Iterator[tuple[str | None, Screen]]:
    from vsac.live.run.direct import open_device, running
    from vsac.targets.job import BROWSER, launch_for

    in_browser = serial in (None, BROWSER)
    if in_browser:
        launch_for(schema, "web")
    with ExitStack() as stack:
        device = stack.enter_context(open_device(serial, headed=watch))
        if in_browser:
            stack.enter_context(running(device, schema, {}))
        if watch:
            click.echo("Walk through the app, and press Enter here to stop.", err=True)
            screens = sources.watch(device, sources.enter_pressed(), schema.css)
        else:
            screens = iter([sources.look(device, schema.css)])
        yield from ((None, screen) for screen in screens)
