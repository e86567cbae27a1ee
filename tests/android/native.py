"""Running the wallet's and ApiDemos' specs on Android's own framework, by each route."""

import json
import os
import re
import shutil
from contextlib import contextmanager
from unittest.mock import patch

from tests.java.instrumented import libraries
from tests.java.jvm import javac, written
from tests.standin.framework import installed
from tests.standin.native import SERIAL, native_phone
from tests.standin.server import adb_server
from tests.support import ROOT, vsac
from vsac.project.specs import load_specs
from vsac.targets.uiautomator.junit import junit_files

WALLET, APIDEMOS = ROOT / "specs/wallet", ROOT / "specs/apidemos"
RUNNERS = ("direct", "instrumentation", "maestro")

# Each bug of the wallet: its story, the rule and variable to blame, and the ledger's length.
BUGS = {
    "lost_cents": ("send", "R1", "amount", 0),
    "wrong_account": ("send", "R1", "account", 0),
    "month_off": ("send", "R1", "date", 0),
    "double_charge": ("send", "R2", "charged", 2),
    "wrong_row": ("cancel", "R2", "name", 1),
}
# For each story of ApiDemos, a value that the app decides, another in its place, and its variable.
CHANGES = {
    "alarm": ('"Thursday"', '"Friday"', "days"),
    "animal": ('value = "otter"', 'value = "stoat"', "value"),
    "clock": ("09:45", "21:45", "half"),
    "command": ('selected = "Command three"', 'selected = "Command two"', "selected"),
    "dates": ("2028-11-14", "2028-11-15", "summary"),
    "slider": ("progress = 73", "progress = 74", "progress"),
    "spinner": ('"red"', '"blue"', "color"),
    "title": ('title = "Hello"', 'title = "Hullo"', "title"),
    "wifi": ("on = true", "on = false", "enabled"),
}


def with_changes(folder):
    """A copy of ApiDemos' specs, with NAME_changed beside each."""
    shutil.copytree(APIDEMOS, folder)
    for name, (old, new, _) in CHANGES.items():
        rules = re.sub("(?m)^#.*\n", "", (folder / f"{name}.vsa").read_text("utf-8"))
        assert rules.count(old) == 1
        (folder / f"{name}_changed.vsa").write_text(rules.replace(old, new), "utf-8")
    return folder


@contextmanager
def phone_with_tests(app, folder, *apps):
    """The app, and the JUnit tests of these folders of specs in place of a test APK."""
    with native_phone(app) as phone:
        files = {}
        for specs in apps:
            files |= junit_files({spec.name: spec.checked for spec in load_specs(specs)})
        phone.jvm.classes = javac(written(files, folder / "java"), folder / "classes", libraries())
        yield phone


def play(phone, spec, runner, out, *options):
    """The exit status and the result."""
    path = os.environ["PATH"]
    if runner == "maestro":
        path = os.pathsep.join([str(installed("install-maestro").parent), path])
    with adb_server(**{SERIAL: phone}), patch.dict(os.environ, PATH=path):
        arguments = ["--runner", runner, "--device", SERIAL, "--out", out, "--json", *options]
        done = vsac("run", spec, *arguments)
    assert done.stdout, done.stderr
    return done.exit_code, json.loads(done.stdout)["specs"][0]


def blamed(result):
    return [(each["rule"], each["variable"]) for each in result["failed"]]
