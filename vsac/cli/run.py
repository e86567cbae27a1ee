"""`vsac run`."""

import re
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path

import click

from vsac.cli import options
from vsac.project.files import write_file
from vsac.project.specs import load_specs
from vsac.report import terminal
from vsac.report.junit import junit
from vsac.report.results import exit_status
from vsac.runners.base import RunOptions
from vsac.runners.jobs import make_jobs, shard
from vsac.runners.suite import run_suite


def _shard(_context: click.Context, _option: click.Parameter, text: str) -> tuple[int, int]:
    match = re.fullmatch("([0-9]{1,6})/([0-9]{1,6})", text.strip())
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise click.BadParameter("write it as I/N, with I from 1 to N")
    return int(match[1]), int(match[2])


@click.command("run")
@click.argument("path", type=options.PATH)
@options.schema
@options.given
@options.today
@click.option(
    "--option",
    "launch_options",
    multiple=True,
    metavar="NAME=VALUE",
    callback=options.parse_pairs,
    help="A launch option for the app.",
)
@click.option(
    "--runner",
    type=click.Choice(["direct", "maestro", "instrumentation"]),
    default="direct",
    help="What drives the app.",
)
@click.option(
    "--device",
    "devices",
    multiple=True,
    metavar="SERIAL",
    help="A device's serial, or chromium (the default). Repeat it to split the specs.",
)
@click.option("--apk", type=options.PATH, help="Install this app on the Android device first.")
@click.option("--headed", is_flag=True, help="Show the browser.")
@click.option(
    "--shard", "part", default="1/1", metavar="I/N", callback=_shard, help="Run one part of N."
)
@click.option(
    "--out", type=options.PATH, default=".vsac/run", show_default=True, help="Where evidence goes."
)
@click.option("--junit", "junit_path", type=options.PATH, help="Write a JUnit report here.")
@click.option("--quiet", "-q", is_flag=True, help="Do not show each step.")
@options.as_json
def command(
    path: Path,
    schema: Path | None,
    given: dict[str, str],
    today: date | None,
    launch_options: dict[str, str],
    runner: str,
    devices: tuple[str, ...],
    apk: Path | None,
    headed: bool,
    part: tuple[int, int],
    out: Path,
    junit_path: Path | None,
    quiet: bool,
    as_json: bool,
) -> None:
    """Run the specs under PATH against their app, with a guard before each irreversible step."""
    serials = [device for device in devices if device != "chromium"]
    if len(set(serials)) < len(serials):
        raise click.BadParameter("a device is named twice", param_hint="--device")
    jobs = make_jobs(load_specs(path, schema), out, today or date.today(), given, launch_options)
    jobs = shard(jobs, *part)
    if not quiet:
        jobs = [replace(job, progress=partial(_progress, job.name)) for job in jobs]
    say = partial(click.echo, err=as_json)
    results = run_suite(
        jobs,
        RunOptions(runner, devices, headed, apk),
        lambda result: say(terminal.describe(result)),
    )
    say(terminal.summary(results))
    status = exit_status(results)
    if as_json:
        options.echo_json({"passed": not status, "specs": [each.to_json() for each in results]})
    if junit_path:
        write_file(junit_path, junit(results))
    raise SystemExit(status)


def _progress(name: str, line: str) -> None:
    click.secho(terminal.printable(f"     {name}: {line}"), dim=True, err=True)
