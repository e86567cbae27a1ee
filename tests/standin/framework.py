"""Android 15's own framework, on a JVM under Robolectric. See tests/tools/robolectric."""

import json
import os
import subprocess
import sys
import tempfile
import threading
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from filelock import FileLock

from tests.support import ROOT


@cache
def installed(script):
    """The folder that one of scripts/ installs into."""
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    settings = os.environ | {"PYTHON": sys.executable, "PATH": path}
    with FileLock(Path(tempfile.gettempdir(), f"vsac-{script}.lock")):
        found = subprocess.check_output([ROOT / "scripts" / script], env=settings, text=True)
    return Path(found.strip())


@contextmanager
def framework(app=None):
    """`app` is a folder from scripts/build-wallet or scripts/install-apidemos."""
    command, pipe = [installed("install-android") / "phone", app or ""], subprocess.PIPE
    with (
        tempfile.TemporaryDirectory() as scratch,
        subprocess.Popen([*command, scratch], stdin=pipe, stdout=pipe, encoding="utf-8") as process,
    ):
        try:
            yield Framework(process)
        finally:
            process.kill()


class Framework:
    def __init__(self, process):
        self._process, self._lock = process, threading.RLock()

    def ask(self, *request, listener=None):
        """The commands are those of Main.java. `listener` answers what it asks meanwhile."""
        with self._lock:
            self._send(*map(str, request))
            for line in self._process.stdout:
                if not line.startswith('["'):
                    # JUnit's report, should Robolectric fail to start.
                    sys.stderr.write(line if line.startswith(("java.", "\tat ", "Caused")) else "")
                    continue
                match json.loads(line):
                    case "answer", value:
                        return value
                    case "failure", cause:
                        raise FrameworkError(cause)
                    case question:
                        self._send("answer", listener(*question))
        raise FrameworkError("its JVM has ended")

    def _send(self, *words):
        print(json.dumps(words), file=self._process.stdin, flush=True)


class FrameworkError(Exception):
    pass
