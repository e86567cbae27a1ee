"""The stand-in phone, with `am instrument`: it really runs the generated tests.

They use the real UI Automator, JUnit and androidx.test, on Android's framework under Robolectric.
"""

import json
import shlex
import shutil
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace
from xml.etree import ElementTree

from tests.java.jvm import jars, java, run
from tests.standin.framework import framework
from tests.standin.phone import Phone

RUNNER = "androidx.test.runner.AndroidJUnitRunner"
_KEYS = {4: "BACK", 61: "TAB", 62: "SPACE", 66: "ENTER", 67: "DEL", 111: "ESCAPE"}


def libraries():
    return jars("androidx-test", "junit", "hamcrest-core", "android-all")


def dexed(classes, folder):
    """What D8 makes of the classes for Android 8.0. A warning is an error."""
    jdk = Path(shutil.which("javac")).resolve().parent.parent
    known = [word for each in (jdk, *libraries()) for word in ("--lib", each)]
    d8 = java(jars("r8"), "com.android.tools.r8.D8", "--min-api", 26, "--output", folder)
    run(*d8, "--map-diagnostics", "warning", "error", *known, *classes.rglob("*.class"))
    return (folder / "classes.dex").read_bytes()


@contextmanager
def android_jvm(classes):
    """The framework with no app of its own, and the folder of compiled tests."""
    with framework() as android:
        yield SimpleNamespace(android=android, classes=classes)


class InstrumentedPhone(Phone):
    screen = "mirror"  # UI Automator is shown the stand-in's screen, not the framework's own

    def __init__(self, app, jvm):
        super().__init__(app)
        self.jvm = jvm
        self.instrumentations = {f"{app.package}.test/{RUNNER}": app.package}
        self.stopped = []  # the packages that were force-stopped
        self.printed = ""  # by the last `am instrument`
        self.tamper = lambda printed: printed  # what adb gets of that
        self.on_progress = lambda line: None
        self.has_camera = True
        self.is_dead = False  # UI Automator has lost its connection

    def _run(self, words):
        match words:
            case ["pm", "list", "instrumentation"]:
                lines = "instrumentation:{} (target={})\n"
                return "".join(lines.format(*each) for each in self.instrumentations.items())
            case ["am", "instrument", "-w", "-r", *options, component]:
                assert set(options[::3]) == {"-e"}
                del options[::3]
                return self.tamper(self._instrument(component, options))
            case ["am", "force-stop", package]:
                self.stopped.append(package)
            case ["screencap", "-p", path]:
                self.files[path] = self._run(words[:2])
                return ""
            case ["cat", path]:
                return self.files[path]
        return super()._run(words)

    def _instrument(self, component, arguments):
        if component not in self.instrumentations:
            return f"INSTRUMENTATION_FAILED: {component}\n"
        self.printed = ""
        where = self.jvm.classes, self.instrumentations[component], self.screen
        self.jvm.android.ask("instrument", *where, *arguments, listener=self._answer)
        return self.printed

    def _answer(self, *request):
        match request:
            case ("status" | "finish") as kind, code, values:
                part, end = ("STATUS", "STATUS_CODE") if kind == "status" else ("RESULT", "CODE")
                lines = [
                    *(f"{part}: {key}={value}" for key, value in values.items()),
                    f"{end}: {code}",
                ]
                self.printed += "".join(f"INSTRUMENTATION_{line}\n" for line in lines)
                self.on_progress(json.loads(values.get("vsac.progress", '""')))
            case _ if self.is_dead:
                return None
            case ["dump"]:
                dump = self.call("dumpWindowHierarchy", [])["result"]
                return json.dumps(list(map(_tree, ElementTree.fromstring(dump))))
            case "shell", command if command.startswith("screencap") and not self.has_camera:
                return None
            case "shell", command:
                # Android splits it at spaces. No shell sees it.
                return self._run(command.split())
            case "start", None, extras:
                self._run(["am", "start", *(w for p in extras.items() for w in ("--es", *p))])
            case "start", link, _:
                self._run(["am", "start", "-d", link])
            case "key", code:
                self.shell(f"input keyevent KEYCODE_{_KEYS[code]}")
            case "input", *words:
                self.shell(shlex.join(["input", *map(str, words)]))
            case "type", kind, bounds, text:
                places = [
                    e.get("bounds") for e in self.app.screen().iter() if e.get("class") == kind
                ]
                self.call("setText", [{"className": kind, "instance": places.index(bounds)}, text])
        return ""


def _tree(element):
    return {"attributes": element.attrib, "children": list(map(_tree, element))}
