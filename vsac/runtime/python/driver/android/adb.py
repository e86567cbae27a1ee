"""The line to one device.

The `uiautomator2` client sends a call again after a transport error, so its `click` can land
twice. Here it only reads the screen and sets text. Gestures go through adb's shell, once.
"""

import os
import shlex
import shutil
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import Future, wait
from contextlib import suppress
from http.client import HTTPException
from importlib import import_module
from pathlib import Path
from typing import Any, TypeVar

from ..errors import UnavailableError

T = TypeVar("T")

HOW_TO_INSTALL = 'run `pip install uiautomator2`, or `pip install ".[android]"` in vsac\'s folder'
HOW_TO_ATTACH = "start an emulator, or plug in a phone with USB debugging on"
_ADVICE = {
    "unauthorized": "accept the USB debugging prompt on its screen",
    "offline": "wait for it to boot, or plug it in again",
}
# The server leaves out what lies deeper, without a word, and its default is 50.
_MAX_DEPTH = 390
_INSTALL_SECONDS = 600.0


def library(name: str) -> Any:
    try:
        return import_module(name)
    except ImportError:
        raise UnavailableError(f"Android needs uiautomator2: {HOW_TO_INSTALL}") from None


def program() -> str:
    """The adb program: that in `ADBUTILS_ADB_PATH`, on PATH, or that which comes with adbutils."""
    found = os.environ.get("ADBUTILS_ADB_PATH") or shutil.which("adb")
    if not found:
        with suppress(UnavailableError):
            found = _within(30, "no adb", library("adbutils").adb_path)
    if not found or not shutil.which(found):
        raise UnavailableError(
            f"there is no {found or 'adb'}; install Android's platform tools and put them on PATH: "
            "https://developer.android.com/tools/releases/platform-tools"
        )
    return found


def attached() -> dict[str, str]:
    """The state of each device that adb knows, by serial. One that is ready is `device`."""
    client = library("adbutils").AdbClient()
    return {each.serial: each.state for each in _within(30, "cannot reach adb", client.list)}


def only_device() -> str:
    """The one that `ANDROID_SERIAL` names, or the only one there is, as for adb itself."""
    if chosen := os.environ.get("ANDROID_SERIAL"):
        return chosen
    serials = list(attached())
    if len(serials) != 1:
        several = f"several Android devices are attached; choose one of {', '.join(serials)}"
        raise UnavailableError(several if serials else f"no Android device: {HOW_TO_ATTACH}")
    return serials[0]


def advice(state: str) -> str:
    return _ADVICE.get(state, "see `adb devices`")


class Shell:
    """Every failure, and a device that takes over `patience` seconds, is an UnavailableError."""

    def __init__(self, serial: str, patience: float) -> None:
        states = attached()
        if serial not in states:
            known = ", ".join(states) or f"none; {HOW_TO_ATTACH}"
            raise UnavailableError(f"there is no Android device {serial}. Attached: {known}")
        if states[serial] != "device":
            raise UnavailableError(f"{serial} is {states[serial]}: {advice(states[serial])}")
        self.serial, self._patience = serial, patience
        self._adb = library("adbutils").AdbClient().device(serial)

    def shell(self, command: str, seconds: float | None = None, what: str = "") -> tuple[int, str]:
        """In an error, `what` stands for a command that may hold a secret."""
        task, seconds = f"finish `{what or command}`", seconds or self._patience
        done = self._call(task, lambda: self._adb.shell2(command, timeout=2 * seconds), seconds)
        return done.returncode, done.output

    def install(self, apk: Path) -> None:
        # adbutils' own installer uninstalls an app that it cannot update, and its data with it.
        remote = f"/data/local/tmp/vsac-{os.getpid()}.apk"
        self._call(f"take {apk}", lambda: self._adb.sync.push(apk, remote), _INSTALL_SECONDS)
        _, output = self.shell(f"pm install -r -t {remote}", _INSTALL_SECONDS)
        self.shell(f"rm {remote}")
        if "Success" not in output.split():
            raise UnavailableError(f"{self.serial} did not install {apk}: {output.strip()}")

    def clear_data(self, package: str) -> None:
        _, output = self.shell(shlex.join(["pm", "clear", package]))
        if "Success" not in output.split():
            raise UnavailableError(
                f"{self.serial} did not clear the data of {package}: {_first_line(output)}"
            )

    def read(self, path: str) -> bytes:
        command = shlex.join(["cat", path])
        content: bytes = self._call(f"give {path}", lambda: self._adb.shell(command, encoding=None))
        return content

    def _call(self, what: str, work: Callable[[], T], seconds: float | None = None) -> T:
        return _within(seconds or self._patience, f"{self.serial} did not {what}", work)


class Link(Shell):
    """With the client's server on the device. While that runs, no instrumented test can."""

    def __init__(self, serial: str, patience: float) -> None:
        client = library("uiautomator2")
        super().__init__(serial, patience)
        self._client = self._call("start UI Automator", lambda: client.connect(self._adb))

    def dump(self) -> str:
        """Empty if the device could not make one. It comes from memory, never from a file."""
        errors = library("uiautomator2.exceptions")

        def ask() -> Any:
            with suppress(errors.RPCError, ConnectionError, HTTPException, ValueError):
                return self._client.jsonrpc.dumpWindowHierarchy(False, _MAX_DEPTH)
            return None

        return str(self._call("read the screen", ask) or "")

    def set_text(self, field: Mapping[str, object], text: str) -> bool:
        errors = library("uiautomator2.exceptions")

        def ask() -> bool:
            selector = self._client(**field).selector
            # The server's errors quote the text, which may be secret.
            with suppress(errors.RPCError):
                return bool(self._client.jsonrpc.setText(selector, text))
            return False

        return self._call("fill in a field", ask)

    def gesture(self, *arguments: object) -> None:
        command = shlex.join(["input", *map(str, arguments)])
        try:
            status, output = self.shell(command)
        except UnavailableError as error:
            raise UnavailableError(f"{error}. It may have landed, so it is not repeated") from None
        # Before Android 12, `input` prints an exception and still exits with 0.
        if status or "Exception" in output:
            raise UnavailableError(f"{self.serial} refused `{command}`: {_first_line(output)}")

    def picture(self) -> Any:
        return self._call("take a screenshot", lambda: self._adb.screenshot(error_ok=False))

    def close(self) -> None:
        with suppress(UnavailableError):
            self._call("stop UI Automator", lambda: self._client.stop_uiautomator(wait=False))


def _within(seconds: float, failure: str, work: Callable[[], T]) -> T:
    """The client's own time limits do not reach its sockets, so it is waited for from outside."""
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(work())
        # adb, HTTP and socket errors have no narrower base class in common.
        except Exception as error:  # noqa: BLE001, RUF100
            outcome.set_exception(error)

    # An executor's thread would hold up the program's exit if the call hangs.
    threading.Thread(target=run, daemon=True).start()
    if not wait([outcome], seconds).done:
        raise UnavailableError(f"{failure}: no answer in {seconds:g} s")
    if error := outcome.exception():
        is_cut = error.args[:1] == ("shell output invalid",)
        cause = "the connection dropped" if is_cut else _first_line(str(error))
        raise UnavailableError(f"{failure}: {cause}") from error
    return outcome.result()


def _first_line(text: str) -> str:
    return text.strip().partition("\n")[0][:300]
