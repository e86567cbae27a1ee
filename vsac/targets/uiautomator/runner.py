"""Running the generated JUnit tests through adb. The test APK is the user's to build."""

import os
import re
import shlex
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from vsac.diagnostics import InputError, UnavailableError
from vsac.files import write_file
from vsac.report.results import SpecResult
from vsac.runtime.python.driver.android.adb import Shell, only_device
from vsac.targets import identifier
from vsac.targets.job import SCREENSHOT, Job, RunOptions, launch_for
from vsac.targets.uiautomator.junit import junit_test
from vsac.targets.uiautomator.results import parse_report, result_of

CHOICE = "VSAC_INSTRUMENTATION"

_PATIENCE_SECONDS = 60.0
_TEST_SECONDS = 1800.0
_INSTALLED = re.compile(r"^instrumentation:(\S+) \(target=(\S+)\)", re.MULTILINE)


@contextmanager
def open_runner(options: RunOptions, device: str | None) -> Iterator["InstrumentationRunner"]:
    if options.apk and not options.apk.is_file():
        raise InputError(f"there is no file {options.apk}")
    adb = Shell(device or only_device(), _PATIENCE_SECONDS)
    if options.apk:
        adb.install(options.apk)
    yield InstrumentationRunner(adb)


class InstrumentationRunner:
    def __init__(self, adb: Shell) -> None:
        self.adb = adb

    def run(self, job: Job) -> SpecResult:
        launch, named = launch_for(job.checked.schema, "android"), _arguments(job)
        component = self._instrumentation(launch.target)
        if launch.clear:
            # A test in the app's own process cannot do this. The argument is Orchestrator's.
            self.adb.clear_data(launch.target)
            named["clearPackageData"] = "true"
        arguments = [word for pair in named.items() for word in ("-e", *pair)]
        command = shlex.join(["am", "instrument", "-w", "-r", *arguments, component])
        (job.out / SCREENSHOT).unlink(missing_ok=True)
        # Sent once. If the line drops, the test may still have made its irreversible steps.
        _, output = self.adb.shell(command, _TEST_SECONDS, "am instrument")
        report = parse_report(output)
        for line in report.said("progress"):
            job.progress(str(line))
        result = result_of(job.name, report)
        for remote in report.said("screenshot")[:1]:
            result = replace(result, screenshot=self._fetch(str(remote), job.out / SCREENSHOT))
        return result

    def _instrumentation(self, package: str) -> str:
        if chosen := os.environ.get(CHOICE):
            return chosen
        installed = _INSTALLED.findall(self.adb.shell("pm list instrumentation")[1])
        fitting: list[str] = [name for name, target in installed if target == package]
        if len(fitting) != 1:
            names = ", ".join(fitting or [name for name, _ in installed]) or "none"
            raise UnavailableError(
                f"{self.adb.serial} has {len(fitting) or 'no'} test APKs for {package}. Install "
                f"one with the generated Java in it, or name one in {CHOICE}. Installed: {names}"
            )
        return fitting[0]

    def _fetch(self, remote: str, path: Path) -> Path | None:
        """The verdict stands without its picture."""
        with suppress(UnavailableError):
            picture = self.adb.read(remote)
            self.adb.shell(shlex.join(["rm", remote]))
            if picture.startswith(b"\x89PNG"):
                write_file(path, picture)
                return path
        return None


def _arguments(job: Job) -> dict[str, str]:
    test = junit_test(identifier(Path(job.checked.source.name).stem), job.checked)
    arguments = {
        "class": f"{test.package}.{test.name}",
        "fingerprint": test.fingerprint,
        "today": job.today.isoformat(),
        **{f"given.{name}": value for name, value in job.given.items()},
        **{f"option.{name}": value for name, value in job.options.items()},
    }
    for name, value in arguments.items():
        if "\0" in name + value:
            raise InputError(f"{name!r} holds a null character, which no shell argument can")
    return arguments
