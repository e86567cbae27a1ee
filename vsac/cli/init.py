"""`vsac init`."""

import json
import re
from contextlib import ExitStack
from datetime import date
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, cast
from urllib.parse import urlsplit

import click

from vsac.cli import options
from vsac.cli.init_dialogue import ask_what_is_irreversible, tell, until_enter
from vsac.compiler.schema.loader import locale_name
from vsac.diagnostics import InputError, UnavailableError
from vsac.draft import elements, naming, sources
from vsac.draft.flows import draft_from_flow
from vsac.draft.model import Draft
from vsac.draft.printer import REVIEW, print_draft
from vsac.draft.recording import LOOK, Recording, Step, in_browser
from vsac.draft.survey import draft_from_screens
from vsac.draft.touches import look_at_android, on_android
from vsac.draft.walk import draft_from_walk
from vsac.files import read_source, write_file
from vsac.project.traces import load_screen

if TYPE_CHECKING:
    from vsac.live.devices.chromium import Chromium


def _locale(_context: click.Context, _option: click.Parameter, name: str) -> str:
    try:
        return locale_name(name)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


@click.command("init")
@click.argument("origins", metavar="[SOURCE]...", nargs=-1)
@click.option("--device", metavar="SERIAL", help="Read the app in front on this Android device.")
@click.option("--record", is_flag=True, help="Record a walk by hand, and write its rules too.")
@click.option(
    "--save-screens",
    "kept",
    type=options.PATH,
    metavar="FOLDER",
    help="Keep the screens, less their secrets.",
)
@click.option(
    "--locale", default="en_US", show_default=True, callback=_locale, help="The app's locale."
)
@click.option(
    "--out", "path", type=options.PATH, default="app.yaml", show_default=True, help="The draft."
)
@click.option("--overwrite", is_flag=True, help="Replace the file if it exists.")
def command(
    origins: tuple[str, ...],
    device: str | None,
    record: bool,
    kept: Path | None,
    locale: str,
    path: Path,
    overwrite: bool,
) -> None:
    """Draft app.yaml from a live app, saved screens or a Maestro flow. It never taps.

    SOURCE is a URL, a web app's folder or HTML file, screen dumps (files in order, or their
    folder), or a flow's .yaml file.
    """
    device = None if device == "chromium" else device
    if bool(origins) == bool(device):
        raise click.UsageError("name a URL, a folder, saved screens or a flow; or else a --device")
    path = path / "app.yaml" if path.is_dir() or not path.suffix else path
    _refuse_to_replace(path, overwrite)
    if kept and kept.exists() and (not kept.is_dir() or any(kept.iterdir())):
        raise InputError(f"{kept} is not empty; save the screens in a new folder")
    draft = Draft("", locale)
    steps = _read(draft, origins, device, record, path)
    screens = [step.screen for step in steps]
    if kept and not screens:
        raise click.UsageError("a flow has no screens to save")
    draft.app = _app_name(draft, path)
    if kept:
        secrets = elements.Typed(elements.secret_texts(screens))
        distinct = [next(same) for _, same in groupby(screens, sources.content)]
        for number, screen in enumerate(distinct, 1):
            write_file(
                kept / f"{number}.json", json.dumps(sources.without_secrets(screen, secrets))
            )
    rules = ""
    if record:
        ask_what_is_irreversible(steps)
        rules = draft_from_walk(draft, steps, date.today())
    elif screens:
        draft_from_screens(draft, screens)
    text = print_draft(draft)
    _refuse_to_replace(path, overwrite)
    write_file(path, text)
    counts = {
        "screen": len(draft.screens),
        "variable": sum(len(each.variables) for each in draft.predicates.values()),
        "action": len(draft.actions),
        "review note": text.count(REVIEW),
    }
    click.echo(f"{path}: {', '.join(f'{n} {noun}' + 's' * (n != 1) for noun, n in counts.items())}")
    if rules:
        name = naming.unique("walk", [each.name.split(".")[0] for each in path.parent.iterdir()])
        write_file(story := path.with_name(f"{name}.vsa"), rules)
        device_option = f" --device {device}" if device else ""
        schema = "" if path.name == "app.yaml" else f" --schema {path}"
        given = "".join(f" --given {each}=…" for each in sorted(draft.secrets))
        click.echo(
            f"{story}: the walk as rules; try `vsac run {story}{schema}{device_option}{given}`"
        )


def _refuse_to_replace(path: Path, overwrite: bool) -> None:
    if not overwrite and (path.exists() or path.is_symlink()):
        raise InputError(f"{path} exists; choose another file with --out, or pass --overwrite")


def _read(
    draft: Draft, origins: tuple[str, ...], device: str | None, record: bool, out: Path
) -> list[Step]:
    """Sets the draft's launch, and gives the screens. A flow has none, and fills the draft."""
    kinds = [_kind(each) for each in origins] or ["live"]
    if kinds[1:] and set(kinds) != {"screens"}:
        raise click.UsageError("only saved screens can be named together")
    if record and kinds != ["live"]:
        raise click.UsageError("--record needs a URL, a web app's folder or a --device")
    if kinds == ["flow"]:
        draft_from_flow(draft, Path(origins[0]))
        return []
    if kinds == ["live"]:
        recording = Recording(tell)
        if not device:
            _on_web(draft, origins[0], out, recording, record)
        elif record:
            until_enter(lambda finished: on_android(device, recording, finished))
        else:
            look_at_android(device, recording)
        steps = recording.taken()
    else:
        files = [file for each in origins for file in sources.screen_files(Path(each))]
        screens = list(map(load_screen, files))
        package = sources.package_of(screens, [read_source(file).text for file in files])
        steps = [Step(LOOK, screen, screen.root, place=package) for screen in screens]
    if not steps:
        raise UnavailableError("the app went before its screen could be read")
    if steps[0].screen.platform == "android" and steps[0].place:
        draft.launch = {"android": {"package": steps[0].place}}
    return steps


def _kind(origin: str) -> str:
    path = Path(origin)
    if re.match("https?://", origin) or path.suffix.lower() in (".html", ".htm"):
        return "live"
    if not path.exists():
        raise InputError(f"there is no file or folder {origin}, and a URL starts with https://")
    if (path / "index.html").exists():
        return "live"
    return "flow" if path.suffix.lower() in (".yaml", ".yml") else "screens"


def _on_web(draft: Draft, origin: str, out: Path, recording: Recording, record: bool) -> None:
    from vsac.live.run.direct import open_device
    from vsac.targets.web_server import serve

    with ExitStack() as stack:
        url = origin
        if re.match("https?://", origin):
            draft.launch = {"web": {"url": sources.public_url(origin)}}
        else:
            page = Path(origin, "index.html") if Path(origin).is_dir() else Path(origin)
            if not page.is_file():
                raise InputError(f"there is no file {page}")
            draft.launch = {"web": {"serve": sources.relative(page.parent, out), "url": page.name}}
            url = stack.enter_context(serve(page.parent)).address(page.name)
        browser = cast("Chromium", stack.enter_context(open_device(None, headed=record)))
        browser.launch(url)
        if record:
            until_enter(lambda finished: in_browser(browser, recording, finished))
        else:
            recording.look(sources.look(browser), "")


def _app_name(draft: Draft, out: Path) -> str:
    """After its package or its host, or else the folder that the draft goes in."""
    how = next(iter(draft.launch.values()), None)
    launch = how if isinstance(how, dict) else {}
    parts = [*reversed(launch.get("package", "").split("."))]
    parts += (urlsplit(launch.get("url", "")).hostname or "").split(".")[:-1]
    parts = [each for each in parts if each not in ("app", "android", "www", "debug", "dev", "com")]
    return naming.unique(naming.snake(*parts, out.resolve().parent.name) or "app", ())
