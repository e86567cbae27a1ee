"""`vsac run`."""

import csv
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path

import click

from vsac.cli import options
from vsac.diagnostics import Diagnostic, InputError, Span
from vsac.files import write_file
from vsac.live.run.jobs import at_url, make_jobs, require_writable, shard
from vsac.live.run.misses import MissJob, miss_jobs
from vsac.live.run.suite import run_suite
from vsac.project.specs import load_specs, unguarded_stories
from vsac.report import coverage, github, terminal
from vsac.report.junit import junit
from vsac.report.page import Played, page
from vsac.report.results import SpecResult, exit_status
from vsac.targets.job import BROWSER, Job, RunOptions

_GAPS = {
    "never_failed": "No run has seen these checks fail:",
    "uncovered_actions": "No story covers these irreversible actions:",
}


def _shard(_context: click.Context, _option: click.Parameter, text: str) -> tuple[int, int]:
    match = re.fullmatch("([0-9]{1,6})/([0-9]{1,6})", text.strip())
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise click.BadParameter("write it as I/N, with I from 1 to N")
    return int(match[1]), int(match[2])


def _each(
    context: click.Context, option: click.Parameter, texts: tuple[str, ...]
) -> dict[str, list[str]]:
    pairs = options.parse_pairs(context, option, texts)
    rows = {name: next(csv.reader([text], skipinitialspace=True)) for name, text in pairs.items()}
    if not all(row and all(row) and len(set(row)) == len(row) for row in rows.values()):
        raise click.BadParameter("write it as NAME=A,B,C, with no value empty or repeated")
    return rows


def _url(_context: click.Context, _option: click.Parameter, url: str | None) -> str | None:
    if url is not None and not re.match("https?://.", url):
        raise click.BadParameter("it must start with http:// or https://")
    return url


@click.command("run")
@click.argument("path", type=options.PATH)
@options.schema
@options.given
@click.option(
    "--each",
    multiple=True,
    metavar="NAME=A,B",
    callback=_each,
    help="Run once for each of a parameter's values, such as users.",
)
@click.option("--url", callback=_url, help="Where the web app is running, in place of its launch.")
@options.today
@options.launch_options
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
@click.option("--html", "html_path", type=options.PATH, help="Write a report with pictures here.")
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
    each: dict[str, list[str]],
    url: str | None,
    today: date | None,
    launch_options: dict[str, str],
    runner: str,
    devices: tuple[str, ...],
    apk: Path | None,
    headed: bool,
    part: tuple[int, int],
    out: Path,
    junit_path: Path | None,
    html_path: Path | None,
    near_misses: bool,
    quiet: bool,
    as_json: bool,
) -> None:
    """Run the specs under PATH against their app, with a guard before each irreversible step."""
    serials = [device for device in devices if device != BROWSER]
    if len(set(serials)) < len(serials):
        raise click.BadParameter("a device is named twice", param_hint="--device")
    if near_misses and runner != "direct":
        raise click.UsageError("--near-misses needs the direct runner")
    for name in given.keys() & each.keys():
        raise click.UsageError(f"{name} has both --given and --each")
    specs, today = load_specs(path, schema), today or date.today()
    specs = [at_url(spec, url) if url else spec for spec in specs]
    for scenario in unguarded_stories(path):
        click.echo(scenario.render(), err=True)
    stories = shard(make_jobs(specs, out, today, given, launch_options, each), *part)
    stories = [replace(job, timeline=bool(html_path)) for job in stories]
    jobs = _with_progress(miss_jobs(stories) if near_misses else stories, quiet)
    for report in filter(None, (junit_path, html_path)):
        _make_room(report)
    say = partial(click.echo, err=as_json)
    settings = RunOptions("misses" if near_misses else runner, devices, headed, apk)
    results = run_suite(jobs, settings, lambda result: say(terminal.describe(result)))
    played = _played(stories, jobs, results)
    uncovered = coverage.uncovered_actions([spec.checked for spec in specs])
    gaps = {"never_failed": _never_failed(played), "uncovered_actions": uncovered}
    gaps = gaps if near_misses else {}
    # A guard that never blocks may be unable to, so each such one is a failure of its own.
    for at, action in _never_blocked(played) if near_misses else ():
        message = "no run has seen its guard block"
        unproven = SpecResult(f"{stories[at].name}: {action}", message=message)
        say(terminal.describe(unproven))
        jobs, results = [*jobs, stories[at]], [*results, unproven]
        played[at] = replace(played[at], results=[*played[at].results, unproven])
    for gap, names in gaps.items():
        if names:
            say("\n  ".join([_GAPS[gap], *map(terminal.printable, names)]))
    say(terminal.summary(results))
    _tell_github(jobs, results)
    status = exit_status(results)
    if as_json:
        reports = [result.to_json() for result in results]
        options.echo_json({"passed": not status, "specs": reports, **gaps})
    if junit_path:
        write_file(junit_path, junit(results))
    if html_path:
        facts = [f"vsac run {path}", "near misses" if near_misses else f"{runner} runner"]
        facts += [f"shard {part[0]} of {part[1]}"] * (part[1] > 1)
        write_file(html_path, page(played, uncovered, [*facts, f"today is {today}"]))
    raise SystemExit(status)


def _make_room(report: Path) -> None:
    if report.is_dir():
        raise InputError(f"cannot write {report}: it is a folder")
    if not (report.is_char_device() or report.is_fifo()):
        require_writable(report.resolve().parent)
        # If this run dies, the last one's report must not speak for it.
        report.unlink(missing_ok=True)


def _with_progress(jobs: Sequence[Job], quiet: bool) -> list[Job]:
    return [job if quiet else replace(job, progress=partial(_progress, job.name)) for job in jobs]


def _played(
    stories: Sequence[Job], jobs: Sequence[Job], results: Sequence[SpecResult]
) -> list[Played]:
    """Each story with its results, and the checks that these or earlier runs saw fail."""
    own: dict[Path, list[SpecResult]] = {story.out: [] for story in stories}
    blocked: dict[Path, set[str]] = {story.out: set() for story in stories}
    for job, result in zip(jobs, results, strict=True):
        if isinstance(job, MissJob):
            own[job.story.out].append(result)
            blocked[job.story.out] |= {str(job.check)} if result.passed else set()
        else:
            own[job.out].append(result)
            coverage.note_failures(job.checked, job.out, result.failed)
    return [
        Played(
            story.name,
            story.checked,
            story.given,
            own[story.out],
            frozenset(blocked[story.out] | coverage.seen_failing(story.checked, story.out)),
        )
        for story in stories
    ]


def _never_failed(played: Sequence[Played]) -> list[str]:
    return [
        f"{each.name}: {check}"
        for each in played
        for check in coverage.checks(each.checked)
        if str(check) not in each.seen_failing
    ]


def _never_blocked(played: Sequence[Played]) -> list[tuple[int, str]]:
    """Each such irreversible action, after the place of the first story that makes it."""
    first: dict[tuple[str, str], int] = {}
    blocked = set()
    for at, story in enumerate(played):
        app = story.checked.schema.span.source.name
        for action, seen in coverage.blocked_actions(story.checked, story.seen_failing).items():
            first.setdefault((app, action), at)
            blocked |= {(app, action)} if seen else set()
    return [(at, key[1]) for key, at in first.items() if key not in blocked]


def _tell_github(jobs: Sequence[Job], results: Sequence[SpecResult]) -> None:
    rows = []
    for job, result in zip(jobs, results, strict=True):
        lines = [terminal.printable(result.detail)]
        if result.status in ("fail", "error"):
            lines += terminal.explanation(result)
            github.annotate(_blame(job, result))
        rows.append((result.status.upper(), result.name, "\n".join(lines)))
    rows.sort(key=lambda row: row[0] not in ("FAIL", "ERROR"))
    github.summarise(f"vsac run: {terminal.summary(results)}", rows)


def _blame(job: Job, result: SpecResult) -> Iterator[Diagnostic]:
    """One for each rule that failed or, with no rule to blame, one for the spec."""
    names = [failure.rule for failure in result.failed]
    for name in dict.fromkeys(names or [job.check.rule.name if isinstance(job, MissJob) else ""]):
        rule = job.checked.by_name.get(name)
        own = replace(result, failed=tuple(each for each in result.failed if each.rule == name))
        message = "\n".join([terminal.printable(result.message), *terminal.explanation(own)])
        yield Diagnostic(result.name, message, rule.span if rule else Span(job.checked.source))


def _progress(name: str, line: str) -> None:
    click.secho(terminal.printable(f"     {name}: {line}"), dim=True, err=True)
