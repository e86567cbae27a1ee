"""What every runner is given, and what it must provide.

A runner is a module with `open_runner(options, device)`, a context manager that
gives a `Runner`; or with `run_all(jobs, options)`, which gives a result for each job, in order.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Protocol
from urllib.parse import urlencode, urlsplit

from vsac.compiler.check import Checked
from vsac.compiler.schema import Schema
from vsac.diagnostics import Diagnostic, InputError
from vsac.files import read_source
from vsac.report.results import SpecResult
from vsac.runtime.python.driver.navigation import Launch
from vsac.runtime.python.driver.plan import Plan
from vsac.runtime.python.monitor import BaseMonitor
from vsac.targets.python.load import start_monitor
from vsac.targets.web_server import find_folder, serve

BROWSER = "chromium"
SCREENSHOT = "failure.png"


@dataclass(frozen=True)
class RunOptions:
    runner: str = "direct"
    devices: tuple[str, ...] = ()
    headed: bool = False
    apk: Path | None = None


@dataclass(frozen=True)
class Job:
    """One run of one spec."""

    name: str
    checked: Checked
    plan: Plan
    out: Path  # a folder for this run's evidence; it may not exist yet
    today: date
    # The spec's parameters, and any others that the plan's steps use.
    given: Mapping[str, str] = field(default_factory=dict)
    options: Mapping[str, str] = field(default_factory=dict)  # from `--option`
    progress: Callable[[str], None] = lambda line: None
    timeline: bool = False  # whether to record each step, with a picture

    def monitor(self) -> BaseMonitor:
        declared = {parameter.name for parameter in self.checked.parameters}
        given = {name: value for name, value in self.given.items() if name in declared}
        return start_monitor(self.checked, given, today=self.today)

    def launch_options(self, platform: str) -> dict[str, str]:
        return {**launch_for(self.checked.schema, platform).options, **self.options}

    @contextmanager
    def launch(self, platform: str) -> Iterator[str]:
        with launched(self.checked.schema, platform, self.options) as target:
            yield target


class Runner(Protocol):
    def run(self, job: Job) -> SpecResult:
        """Raises UnavailableError, or gives a crashed result, if there is no verdict."""


def undeclared(checked: Checked, given: Mapping[str, str]) -> frozenset[str]:
    """The values that only steps use. Such a one may be a password, so reports mask them all."""
    declared = {parameter.name for parameter in checked.parameters}
    return frozenset(value for name, value in given.items() if name not in declared)


def launch_for(schema: Schema, platform: str) -> Launch:
    if platform not in schema.navigation.launch:
        message = (
            f"this app does not say how it starts on {platform}; add `launch: {{{platform}: …}}`"
        )
        raise InputError(Diagnostic("no-launch", message, schema.span))
    return schema.navigation.launch[platform]


@contextmanager
def launched(schema: Schema, platform: str, options: Mapping[str, str]) -> Iterator[str]:
    """What a device's `launch` takes. A local web app is served meanwhile."""
    launch = launch_for(schema, platform)
    if platform != "web":
        yield launch.target
        return
    parts = urlsplit(launch.target)
    query = "&".join(filter(None, [parts.query, urlencode({**launch.options, **options})]))
    url = parts._replace(query=query).geturl()
    if not launch.serve:
        yield url
        return
    base = Path(schema.span.source.name).parent
    script = read_source(base / launch.inject).text if launch.inject else None
    with serve(find_folder(launch.serve, base), script) as site:
        yield site.address(url)


def folder_name(name: str) -> str:
    """A name as one safe part of a path."""
    return re.sub(r"[^\w-]+", "_", name).strip("_") or "_"
