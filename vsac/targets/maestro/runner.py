"""The runner that hands flows to Maestro's command line."""

import os
import re
import shutil
import signal
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

from vsac.diagnostics import InputError, UnavailableError
from vsac.files import write_file
from vsac.report.results import SpecResult
from vsac.runtime.python.driver.plan import parameters
from vsac.targets.job import BROWSER, SCREENSHOT, Job, RunOptions
from vsac.targets.maestro import SLOW, flow_files, with_runtime
from vsac.targets.maestro.results import find_report, read_report

# Narrow like a phone, and tall, since Maestro sees only what is in the window.
WINDOW = "560x4000"

OLDEST = (2, 8)

_SIMULATOR = re.compile(r"(?i)[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_IPHONE = re.compile(r"(?i)[0-9a-f]{8}-[0-9a-f]{16}|[0-9a-f]{40}")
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
    require_version(find_maestro())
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


def require_version(maestro: str) -> str:
    """An older one may read an element that has gone, and leaves the verdict out of its report."""
    [said] = _execute([[maestro, "--version"]])
    found = re.search(r"^(?:CLI \S+ )?(\d+)\.(\d+)\.\d+\S*$", said, re.MULTILINE)
    needed = f"vsac needs Maestro {OLDEST[0]}.{OLDEST[1]} or later"
    if not found:
        raise UnavailableError(f"{needed}, but `{maestro} --version` said: {_last_words(said)}")
    if (int(found[1]), int(found[2])) < OLDEST:
        raise UnavailableError(f"{needed}, and {maestro} is {found[0]}")
    return found[0]


def _kind(device: str) -> str:
    is_apple = _SIMULATOR.fullmatch(device) or _IPHONE.fullmatch(device)
    return "web" if device == BROWSER else "ios" if is_apple else "android"


def _platform(job: Job, devices: Sequence[str]) -> str:
    kinds = set(map(_kind, devices))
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
        files: dict[str, str] = {}
        for index, job in jobs.items():
            files |= _flow_files(
                f"flow{index}", job, platform, apps.enter_context(job.launch(platform))
            )
            job.progress("running under Maestro")
        for path, text in with_runtime(files, [job.checked for job in jobs.values()]).items():
            write_file(folder / path, text)
        # Maestro runs all web flows in one browser, so each browser needs a Maestro of its own.
        starts = min(len(options.devices) or 1, len(jobs)) if platform == "web" else 1
        shares = [list(jobs)[start::starts] for start in range(starts)]
        commands = [
            _command([folder / f"flow{index}.yaml" for index in share], platform, options)
            for share in shares
        ]
        for share, output in zip(shares, _execute(commands), strict=True):
            debug = folder / f"flow{share[0]}.debug"
            for index in share:
                yield index, _result(jobs[index], debug, f"flow{index}", output, options.devices)


def _flow_files(name: str, job: Job, platform: str, target: str) -> dict[str, str]:
    env = {f"GIVEN_{parameter}": value for parameter, value in job.given.items()}
    env |= {"VSAC_URL": target, "VSAC_TODAY": job.today.isoformat()}
    files = flow_files(name, job.checked, job.plan, platform, job.launch_options(platform), env)
    for warning in re.findall(f"(?m)^# ({SLOW}.*)", files[f"{name}.yaml"]):
        job.progress(warning)
    return files


def _command(flows: list[Path], platform: str, options: RunOptions) -> list[str]:
    devices = () if platform == "web" else options.devices[: len(flows)]
    # Otherwise Maestro takes any device that is attached, Android's first.
    command = [find_maestro(), "--platform", platform]
    command += ["--device", ",".join(devices)] if devices else []
    debug = flows[0].with_suffix(".debug")
    command += ["test", "--debug-output", str(debug), "--flatten-debug-output"]
    if len(devices) > 1:
        command += ["--shard-split", str(len(devices))]
    if any(map(_IPHONE.fullmatch, devices)):
        if not (team := os.environ.get("VSAC_APPLE_TEAM_ID")):
            problem = "Maestro must sign its driver for an iPhone"
            raise InputError(f"{problem}; set VSAC_APPLE_TEAM_ID to your Apple team's id")
        command += ["--apple-team-id", team]
    if platform == "web" and not options.headed:
        command += ["--headless", "--screen-size", WINDOW]
    return [*command, *map(str, flows)]


def _execute(commands: Sequence[Sequence[str]]) -> list[str]:
    """Run them side by side, and give the output of each.

    The exit status is 1 for a failed flow and a broken tool alike, so is no use.
    """
    with ExitStack() as stack:
        logs = [stack.enter_context(TemporaryFile()) for _ in commands]
        started = []
        for command, log in zip(commands, logs, strict=True):
            try:
                process = subprocess.Popen(
                    command,
                    env=os.environ | _OFFLINE,
                    stdin=subprocess.DEVNULL,
                    stdout=log,
                    stderr=subprocess.STDOUT,
                    start_new_session=True,
                )
            except OSError as error:
                raise UnavailableError(f"cannot start {command[0]}: {error.strerror}") from None
            stack.callback(_stop, process)
            started.append(process)
        for process, log in zip(started, logs, strict=True):
            process.wait()
            log.seek(0)
        return [log.read().decode(errors="replace") for log in logs]


def _stop(process: subprocess.Popen[bytes]) -> None:
    """With all that it started, since Maestro's browser would outlive it."""
    with suppress(ProcessLookupError, PermissionError):
        if hasattr(os, "killpg"):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.wait()


def _last_words(output: str) -> str:
    return " ".join(output.split())[-400:]


def _result(job: Job, debug: Path, flow: str, output: str, devices: Sequence[str]) -> SpecResult:
    screenshot = job.out / SCREENSHOT
    screenshot.unlink(missing_ok=True)
    private = _has_secrets(job)
    path, shard = find_report(debug, flow)
    if path is None:
        said = "" if private else _last_words(output)
        message = "Maestro wrote no report" + (f"; it said: {said}" if said else "")
        return SpecResult(job.name, message=message, crashed=True)
    result = read_report(job.name, path, quote_errors=not private)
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
