"""The runner that hands flows to Maestro's command line."""

import os
import re
import shutil
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from vsac.diagnostics import InputError, UnavailableError
from vsac.files import write_file
from vsac.report.results import SpecResult
from vsac.runtime.python.driver.plan import parameters
from vsac.targets.job import BROWSER, SCREENSHOT, Job, RunOptions
from vsac.targets.maestro import flow_files
from vsac.targets.maestro.results import find_report, read_report

# As narrow as Chromium goes, and tall, since Maestro sees only what is in the window.
WINDOW = "500x1600"

_APPLE_DEVICE = re.compile(
    r"(?i)[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|[0-9a-f]{8}-[0-9a-f]{16}|[0-9a-f]{40}"
)
_OFFLINE = {
    "MAESTRO_CLI_NO_ANALYTICS": "1",
    "MAESTRO_DISABLE_UPDATE_CHECK": "true",
    "MAESTRO_CLI_ANALYSIS_NOTIFICATION_DISABLED": "true",
}


def run_all(jobs: Sequence[Job], options: RunOptions) -> list[SpecResult]:
    """One start of Maestro for each platform, since a start takes many seconds."""
    if options.apk:
        raise InputError("Maestro does not install apps; run `adb install` and leave out --apk")
    platforms = [_platform(job, options.devices) for job in jobs]
    results: dict[int, SpecResult] = {}
    for platform in dict.fromkeys(platforms):
        batch = {index: job for index, job in enumerate(jobs) if platforms[index] == platform}
        results.update(_run_batch(batch, platform, options))
    return [results[index] for index in range(len(jobs))]


def find_maestro() -> str:
    chosen = os.environ.get("VSAC_MAESTRO")
    usual = ["maestro", str(Path.home() / ".maestro" / "bin" / "maestro")]
    for candidate in [chosen] if chosen else usual:
        if found := shutil.which(candidate):
            return str(Path(found).absolute())
    if chosen:
        raise UnavailableError(f"VSAC_MAESTRO is {chosen}, which is not a program")
    raise UnavailableError(
        "Maestro is not installed; see https://docs.maestro.dev, or name it in VSAC_MAESTRO"
    )


def _platform(job: Job, devices: Sequence[str]) -> str:
    kinds = {
        "web" if device == BROWSER else "ios" if _APPLE_DEVICE.fullmatch(device) else "android"
        for device in devices
    }
    if len(kinds) > 1:
        raise InputError(f"one Maestro run cannot mix {' and '.join(sorted(kinds))} devices")
    launches = job.checked.schema.navigation.launch
    return kinds.pop() if kinds else "web" if "web" in launches else next(iter(launches), "web")


def _run_batch(
    jobs: Mapping[int, Job], platform: str, options: RunOptions
) -> Iterator[tuple[int, SpecResult]]:
    # Flows and Maestro's reports hold whatever was typed, so they go once they have been read.
    with TemporaryDirectory(prefix="vsac-maestro-") as scratch, ExitStack() as apps:
        folder = Path(scratch)
        flows = {}
        for index, job in jobs.items():
            target = apps.enter_context(job.launch(platform))
            flows[index] = _write_flow(folder, f"flow{index}", job, platform, target)
        arguments = _arguments(list(flows.values()), folder / "debug", platform, options)
        command = [find_maestro(), *arguments]
        for job in jobs.values():
            job.progress("running under Maestro")
        output = _execute(command)
        for index, job in jobs.items():
            yield index, _result(job, folder / "debug", flows[index].stem, output, options.devices)


def _write_flow(folder: Path, name: str, job: Job, platform: str, target: str) -> Path:
    env = {f"GIVEN_{parameter}": value for parameter, value in job.given.items()}
    env |= {"VSAC_URL": target, "VSAC_TODAY": job.today.isoformat(), "VSAC_REPORT": "json"}
    options = job.launch_options(platform)
    for path, text in flow_files(name, job.checked, job.plan, platform, options, env).items():
        write_file(folder / path, text)
    return folder / f"{name}.yaml"


def _arguments(flows: list[Path], debug: Path, platform: str, options: RunOptions) -> list[str]:
    devices = options.devices[: len(flows)]
    arguments = ["--device", ",".join(devices)] if devices else []
    arguments += ["test", "--debug-output", str(debug), "--flatten-debug-output"]
    if len(devices) > 1:
        arguments += ["--shard-split", str(len(devices))]
    if platform == "web" and not options.headed:
        arguments += ["--headless", "--screen-size", WINDOW]
    return [*arguments, *map(str, flows)]


def _execute(command: list[str]) -> str:
    """Its output. The exit status is 1 for a failed flow and a broken tool alike, so is no use."""
    try:
        done = subprocess.run(
            command,
            env=os.environ | _OFFLINE,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            check=False,
        )
    except OSError as error:
        raise UnavailableError(f"cannot start {command[0]}: {error.strerror}") from None
    return done.stdout.decode(errors="replace")


def _result(job: Job, debug: Path, flow: str, output: str, devices: Sequence[str]) -> SpecResult:
    screenshot = job.out / SCREENSHOT
    screenshot.unlink(missing_ok=True)
    private = _has_secrets(job)
    path, shard = find_report(debug, flow)
    if path is None:
        said = "" if private else " ".join(output.split())[-400:]
        message = "Maestro wrote no report" + (f"; it said: {said}" if said else "")
        return SpecResult(job.name, message=message, crashed=True)
    result = read_report(job.name, path, job.checked.expect, quote_errors=not private)
    # Maestro cannot mask a part of its picture.
    picture = None if private else result.screenshot
    if picture:
        write_file(screenshot, picture.read_bytes())
    device = devices[shard] if shard < len(devices) else None
    return replace(result, screenshot=picture and screenshot, device=device)


def _has_secrets(job: Job) -> bool:
    """A parameter that only steps use is likely a password."""
    declared = {parameter.name for parameter in job.checked.parameters}
    return job.checked.schema.has_secrets or bool(parameters(job.plan) - declared)
