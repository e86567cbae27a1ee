"""Specs as pytest's collectors and items."""

import os
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from typing import Any

import click
import pytest

from vsac.compiler.plan.planner import plan
from vsac.diagnostics import InputError, VsacError
from vsac.live.run.jobs import make_jobs
from vsac.live.run.suite import run_suite
from vsac.project.specs import SCHEMA_NAMES, load_spec
from vsac.project.stories import POLICY_NAME, UNGUARDED, read_stories
from vsac.report import terminal
from vsac.runtime.python.driver import plan as ir
from vsac.targets.job import Job, RunOptions, folder_name


class SpecFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        try:
            if self.path.suffix.lower() != ".vsa":
                self._require_rules()
            elif self.path.name != POLICY_NAME:
                yield from (
                    SpecItem.from_parent(self, name=job.name, job=job) for job in self._jobs()
                )
        except VsacError as error:
            raise self.CollectError(str(error)) from None

    def _require_rules(self) -> None:
        """An app's story with no rules must not pass by being left out."""
        is_ours = any((self.path.parent / name).exists() for name in SCHEMA_NAMES)
        stories = read_stories(self.path) if is_ours else ()
        for story in stories:
            if not (story.spec_path.exists() or story.is_unguarded):
                raise InputError(f"{story.name} has no rules yet; run `vsac encode {self.path}`")
        if unguarded := [story.name for story in stories if story.is_unguarded]:
            pytest.skip(f"{UNGUARDED}: {', '.join(unguarded)}", allow_module_level=True)

    def _jobs(self) -> list[Job]:
        spec = load_spec(self.path)
        takes = {each.name for each in spec.checked.parameters} | ir.parameters(plan(spec.checked))
        given = {name: value for name, value in self._pairs("given").items() if name in takes}
        out = self.config.rootpath / ".vsac" / "pytest" / folder_name(self.nodeid)
        return make_jobs([spec], out, date.today(), given, self._pairs("option"))

    def _pairs(self, option: str) -> dict[str, str]:
        texts = self.config.getoption(f"--vsac-{option}")
        if not all("=" in text for text in texts):
            raise InputError(f"write --vsac-{option} as NAME=VALUE")
        return dict(text.split("=", 1) for text in texts)


class SpecItem(pytest.Item):
    def __init__(self, *, job: Job, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.job = job

    def runtest(self) -> None:
        try:
            options = RunOptions(self.config.getoption("--vsac-runner"), self._devices())
            (result,) = run_suite([self.job], options, lambda _: None)
        except VsacError as error:
            report = str(error)
        else:
            if result.passed:
                return
            report = click.unstyle(terminal.describe(result))
        pytest.fail(report, pytrace=False)

    def _devices(self) -> tuple[str, ...]:
        devices = self.config.getoption("--vsac-device")
        worker = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
        if devices and worker >= len(devices):
            raise InputError("each worker needs a device of its own; repeat --vsac-device")
        return tuple(devices[worker : worker + 1])

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name
