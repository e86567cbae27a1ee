"""`vsac run`."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path

import click

from vsac.cli import options
from vsac.project.files import write_file
from vsac.project.specs import load_specs
from vsac.report import coverage, terminal
from vsac.report.junit import junit
from vsac.report.results import SpecResult, exit_status
from vsac.runners.base import Job, RunOptions
from vsac.runners.jobs import make_jobs, shard
from vsac.runners.suite import run_suite

_GAPS = {
    "never_failed": "No run has seen these checks fail:",
    "uncovered_actions": "No story covers these irreversible actions:",
}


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
@click.option(
    "--near-misses",
    is_flag=True,
    help="Break each constraint in turn, and expect its rule to block.",
)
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
    near_misses: bool,
    quiet: bool,
    as_json: bool,
) -> None:
    """Run the specs under PATH against their app, with a guard before each irreversible step."""
    serials = [device for device in devices if device != "chromium"]
    if len(set(serials)) < len(serials):
        raise click.BadParameter("a device is named twice", param_hint="--device")
    if near_misses and runner != "direct":
        raise click.UsageError("--near-misses needs the direct runner")
    specs = load_specs(path, schema)
    stories = shard(make_jobs(specs, out, today or date.today(), given, launch_options), *part)
    jobs: Sequence[Job] = stories
    if near_misses:
        from vsac.runners.misses import miss_jobs

        runner, jobs = "misses", miss_jobs(stories)
    if not quiet:
        jobs = [replace(job, progress=partial(_progress, job.name)) for job in jobs]
    if junit_path:
        # If this run dies, the last one's report must not speak for it.
        junit_path.unlink(missing_ok=True)
    say = partial(click.echo, err=as_json)
    settings = RunOptions(runner, devices, headed, apk)
    results = run_suite(jobs, settings, lambda result: say(terminal.describe(result)))
    gaps = {}
    if near_misses:
        gaps["never_failed"] = _never_failed(stories, results)
        gaps["uncovered_actions"] = coverage.uncovered_actions([spec.checked for spec in specs])
    else:
        for job, result in zip(jobs, results, strict=True):
            coverage.note_failures(job.checked, job.out, result.failed)
    for gap, names in gaps.items():
        if names:
            say("\n  ".join([_GAPS[gap], *map(terminal.printable, names)]))
    say(terminal.summary(results))
    status = exit_status(results)
    if as_json:
        reports = [result.to_json() for result in results]
        options.echo_json({"passed": not status, "specs": reports, **gaps})
    if junit_path:
        write_file(junit_path, junit(results))
    raise SystemExit(status)


def _never_failed(stories: Sequence[Job], misses: Sequence[SpecResult]) -> list[str]:
    seen = {result.name for result in misses if result.passed}
    seen |= {
        f"{j.name}: {check}" for j in stories for check in coverage.seen_failing(j.checked, j.out)
    }
    names = [f"{job.name}: {check}" for job in stories for check in coverage.checks(job.checked)]
    return [name for name in names if name not in seen]


def _progress(name: str, line: str) -> None:
    click.secho(terminal.printable(f"     {name}: {line}"), dim=True, err=True)
