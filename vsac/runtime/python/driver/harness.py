"""What a generated pytest file runs on. It is copied beside the tests; vsac never imports it."""

import keyword
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any, NoReturn

import pytest

from ..monitor import BaseMonitor
from .android.device import Android
from .device import RefusedError
from .errors import UnavailableError, VsacError
from .obstacles import obstacle
from .plan import Act
from .profile import Profile
from .session import Session, Stopped
from .steps import Steps


def listed_devices() -> list[str]:
    serials = re.split(r"[\s,]+", os.environ.get("VSAC_DEVICES", ""))
    return list(dict.fromkeys(filter(None, serials)))


@contextmanager
def own_device() -> Iterator[Android]:
    """The device of this pytest-xdist worker, which no other worker has."""
    serials = listed_devices()
    worker = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
    workers = max(worker + 1, int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", "1")))
    if workers > max(len(serials), 1):
        _fail(f"each of {workers} workers needs its own device; list them in VSAC_DEVICES")
    apk = os.environ.get("VSAC_APK")
    try:
        device = Android(serials[worker] if serials else None, Path(apk) if apk else None)
    except VsacError as error:
        _fail(str(error))
    with device:
        yield device


@dataclass(frozen=True)
class Story:
    """All that a test needs beside its steps."""

    monitor: type[BaseMonitor]
    profile: Profile
    package: str
    options: Mapping[str, str] | None = None
    clear: bool = False
    needs: Sequence[str] = ()  # the parameters that have no default
    teardown: Sequence[Act] = ()
    expect: str | None = None


@dataclass(frozen=True)
class Phone:
    device: Android
    evidence: Path

    @contextmanager
    def run(self, story: Story) -> Iterator[Steps]:
        """Start the app afresh. The test fails unless the monitor has allowed Done by the end."""
        given = _settings("VSAC_GIVEN_")
        session = Session(self.device, story.profile, _monitor(story, given), given)
        steps = Steps(session, print)
        problems: list[str] = []
        try:
            options = {**(story.options or {}), **_settings("VSAC_OPTION_")}
            self.device.launch(story.package, options, story.clear)
            session.settle()
            with self._noting(problems, steps):
                yield steps
                if steps.done_by is None or story.expect not in (None, steps.done_by):
                    wanted = story.expect or "a rule for Done"
                    raise Stopped(f"{wanted} must finish the run, but {steps.done_by} did")
            with self._noting(problems, steps, "teardown"):
                for act in story.teardown:
                    steps.act(act)
        except UnavailableError as error:
            problems.append(f"no verdict: {error}")
        if problems:
            made = f"irreversible actions made: {', '.join(session.made) or 'none'}"
            _fail(session.masked("\n".join([*problems, made])))

    @contextmanager
    def _noting(self, problems: list[str], steps: Steps, part: str = "run") -> Iterator[None]:
        try:
            yield
        except Stopped as stopped:
            problems.append(f"the {part} failed: {stopped}{obstacle(steps.session)}")
            for failure in stopped.failed:
                rule = steps.rules.get(failure.rule)
                if rule and rule.sentence and f"story: {rule.sentence}" not in problems:
                    problems.append(f"story: {rule.sentence}")
                problems.append(failure.message)
            with suppress(RefusedError, UnavailableError):
                (path := self.evidence / f"{part}.png").write_bytes(steps.session.screenshot())
                problems.append(f"screenshot: {path}")


def _monitor(story: Story, given: Mapping[str, str]) -> BaseMonitor:
    for name in story.needs:
        if name not in given:
            _fail(f"the story needs a value for {name}; set VSAC_GIVEN_{name}")
    arguments: dict[str, Any] = {
        name + "_" * keyword.iskeyword(name): given[name]
        for name in story.monitor.spec.parameters
        if name in given
    }
    try:
        if today := os.environ.get("VSAC_TODAY"):
            arguments["today"] = date.fromisoformat(today)
        return story.monitor(**arguments)
    except ValueError as error:
        _fail(str(error))


def _settings(prefix: str) -> dict[str, str]:
    names = [name for name in os.environ if name.startswith(prefix)]
    return {name.removeprefix(prefix): os.environ[name] for name in names}


def _fail(message: str) -> NoReturn:
    # A traceback would show nothing of use, and its arguments may be secret.
    raise pytest.fail.Exception(message, pytrace=False) from None
