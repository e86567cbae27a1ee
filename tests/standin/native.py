"""A phone on the loopback adb server whose app is real, and runs on Android's own framework.

python -m tests.standin.native wallet vsac run specs/wallet --device robolectric
"""

import base64
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

from tests.java.instrumented import InstrumentedPhone
from tests.standin.framework import FrameworkError, framework, installed
from tests.standin.server import adb_server

SERIAL = "robolectric"
APPS = {"wallet": "build-wallet", "apidemos": "install-apidemos"}


@contextmanager
def native_phone(app):
    installed("install-android")
    with framework(installed(APPS[app])) as android:
        yield NativePhone(android)


class NativePhone(InstrumentedPhone):
    screen = "own"

    def __init__(self, android):
        self.launcher = android.ask("launcher")
        package = self.launcher.partition("/")[0]
        super().__init__(SimpleNamespace(package=package), SimpleNamespace(android=android))
        self.android = android

    def ledger(self):
        """The wallet's."""
        lines = self.shell(f"run-as {self.app.package} cat files/ledger.tsv").splitlines()
        return [tuple(line.split("\t")) for line in lines]

    def _run(self, words):
        ask, package = self.android.ask, self.app.package
        match words:
            case ["cmd", "package", "resolve-activity", *_, name] if name == package:
                return f"{self.launcher}\n"
            case ["am", "force-stop", name] if name == package:
                return ask("stop")
            case ["pm", "clear", name] if name == package:
                return ask("clear") + "Success\n"
            case ["am", "start", *rest]:
                target = rest[rest.index("-d" if "-d" in rest else "-n") + 1]
                places = [at for at, word in enumerate(rest) if word == "--es"]
                try:
                    ask("start", target, *(rest[at + n] for at in places for n in (1, 2)))
                except FrameworkError as error:
                    return f"Error: Activity not started, {error}\n"
                return "Status: ok\n"
            case ["screencap", "-p"]:
                return base64.b64decode(ask("screenshot"))
            case ["run-as", name, "cat", path] if name == package:
                return Path(ask("data"), path).read_text("utf-8")
            case ["maestro", "hierarchy"]:
                return ask("maestro")
        return super()._run(words)

    def _dump(self):
        return {"result": self.android.ask("uiautomator2", 390)}

    def _set_text(self, selector, text):
        field = selector["className"], selector.get("resourceId", ""), selector["instance"]
        return {"result": self.android.ask("setText", *field, text)}

    def _gesture(self, kind, *arguments):
        self.gestures.append((kind, *arguments))
        if kind in ("tap", "swipe"):
            self.android.ask("drag", *((*arguments, *arguments, 0) if kind == "tap" else arguments))
        else:
            self.android.ask(kind, *arguments)
        self.after_gesture()


if __name__ == "__main__":
    with native_phone(sys.argv[1]) as phone, adb_server(**{SERIAL: phone}):
        sys.exit(subprocess.call(sys.argv[2:]))
