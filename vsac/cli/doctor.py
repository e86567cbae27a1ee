"""`vsac doctor`."""

import os
import re
import shutil
import subprocess
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path

import click

from vsac.cli import options
from vsac.diagnostics import UnavailableError
from vsac.report.terminal import printable

_SECONDS = 60


@click.command("doctor")
@options.as_json
def command(as_json: bool) -> None:
    """Say which tools and devices are here, and how to get those that are not.

    Each is needed for some commands only, so a missing one is no error. Nothing is downloaded.
    """
    checks = []
    for name, purpose, probe in _PROBES:
        try:
            found, detail = True, probe()
        except UnavailableError as error:
            found, detail = False, str(error)
        checks.append({"name": name, "found": found, "detail": detail, "needed_for": purpose})
        if not as_json:
            mark = click.style("ok     ", "green") if found else click.style("missing", "yellow")
            click.echo(f"{mark} {name:<12} {printable(detail)}")
            if not found:
                click.echo(f"{'':<20} Needed for {purpose}.")
    if as_json:
        options.echo_json({"version": 1, "checks": checks})


def _browser() -> str:
    from vsac.live.devices.browser import find_browser

    return str(find_browser())


def _model() -> str:
    from vsac.encode.embeddings import FOLDER_VARIABLE, MODEL, cached, vector

    if hosted := os.environ.get("VSAC_MODEL"):
        if not any(map(os.environ.get, ("OPENAI_API_KEY", "OPENAI_BASE_URL"))):
            raise UnavailableError(f"VSAC_MODEL is {hosted}; set OPENAI_API_KEY or OPENAI_BASE_URL")
        return f"{hosted}, hosted (not called)"
    if folder := os.environ.get(FOLDER_VARIABLE):
        vector("ready")
        return folder
    if cached():
        return MODEL
    raise UnavailableError(
        f"the first `vsac encode` downloads {MODEL} (90 MB); without a network, "
        f"set {FOLDER_VARIABLE} to a folder that holds it"
    )


def _maestro() -> str:
    from vsac.targets.maestro.runner import find_maestro

    return find_maestro()


def _jdk() -> str:
    home = os.environ.get("JAVA_HOME")
    program = str(Path(home, "bin", "java")) if home else "java"
    return _at_least(17, program, "-version", "install a JDK, 17 or later: https://adoptium.net")


def _uiautomator2() -> str:
    from vsac.runtime.python.driver.android.adb import library

    library("uiautomator2")
    return version("uiautomator2")


def _adb() -> str:
    from vsac.runtime.python.driver.android.adb import program

    return program()


def _devices() -> str:
    from vsac.runtime.python.driver.android.adb import HOW_TO_ATTACH, advice, attached

    states = attached()
    told = [
        serial if state == "device" else f"{serial} is {state}: {advice(state)}"
        for serial, state in states.items()
    ]
    if "device" not in states.values():
        raise UnavailableError("; ".join(told) or HOW_TO_ATTACH)
    return "; ".join(told)


def _agent_device() -> str:
    found = shutil.which("agent-device")
    if found is None:
        raise UnavailableError("run `npm install -g agent-device`, with Node 22 or later")
    _at_least(22, "node", "--version", "agent-device needs Node 22 or later: https://nodejs.org")
    return found


def _at_least(wanted: int, name: str, flag: str, remedy: str) -> str:
    program = shutil.which(name)
    if program is None:
        raise UnavailableError(f"there is no {name}; {remedy}")
    try:
        done = subprocess.run([program, flag], capture_output=True, timeout=_SECONDS)
    except (OSError, subprocess.TimeoutExpired):
        raise UnavailableError(f"{program} does not run; {remedy}") from None
    output = (done.stdout + done.stderr).decode(errors="replace")
    number = re.search('(?:^v|version ")(([0-9]+)[0-9.]*)', output, re.MULTILINE)
    if number is None or int(number[2]) < wanted:
        problem = f"is version {number[1]}" if number else "gives no version"
        raise UnavailableError(f"{program} {problem}; {remedy}")
    return f"{program} {number[1]}"


_PROBES: tuple[tuple[str, str, Callable[[], str]], ...] = (
    ("browser", "running web apps", _browser),
    ("model", "`vsac encode`", _model),
    ("maestro", "`vsac run --runner maestro`", _maestro),
    ("jdk", "Maestro, and building the generated Java", _jdk),
    ("uiautomator2", "`--device SERIAL`, and the generated pytest files", _uiautomator2),
    ("adb", "Android devices", _adb),
    ("devices", "running Android apps", _devices),
    ("agent-device", "`vsac guard --device agent-device:…`", _agent_device),
)
