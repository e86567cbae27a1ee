"""Compiling and running Java."""

import os
import subprocess
import sys
from functools import cache
from pathlib import Path

from tests.support import ROOT

HERE = Path(__file__).parent
# These JVMs live for seconds, so start-up is most of their time.
QUICK = ("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xshare:auto")


@cache
def tools():
    script, environment = ROOT / "scripts/install-uiautomator", {"PYTHON": sys.executable}
    return Path(run(script, env=os.environ | environment).strip())


def jars(*names):
    return [tools() / f"{name}.jar" for name in names]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, (done.stdout[-3000:] + done.stderr)[:8000]
    return done.stdout


def java(class_path, *arguments):
    """The command line. A Turkish locale shows up code that leans on the default one."""
    path = os.pathsep.join(map(str, class_path))
    return ["java", *QUICK, "-Duser.language=tr", "-cp", path, *map(str, arguments)]


def javac(sources, out, class_path=()):
    """Compile as Java 8, and as ASCII. A warning is an error."""
    path = os.pathsep.join(map(str, [out, *class_path]))
    strictly = ("--release", "8", "-encoding", "ascii", "-Xlint:all,-options", "-Werror")
    out.mkdir(exist_ok=True)
    jvm = [f"-J{option}" for option in QUICK]
    run("javac", *jvm, *strictly, "-proc:none", "-cp", path, "-d", out, *sources)
    return out


def written(files, folder):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return [folder / name for name in files]
