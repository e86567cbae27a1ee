"""The monitors as `build` writes them, with only the runtime that their app uses."""

import os
import re
import shutil
import sys
from pathlib import Path

import pytest

from tests.java.jvm import java, run
from tests.monitors.apps import build, in_junit, in_node, in_python, varied_apps
from tests.support import ROOT

HERE = Path(__file__).parent
# The runtime is exempt from linting, but must lack nothing.
UNDEFINED = "ruff check --isolated --ignore-noqa --select=F821"
RANDOM = int(os.environ.get("VSAC_FUZZ_ROUNDS", "8"))


@pytest.fixture(scope="module")
def apps():
    return varied_apps(RANDOM)


def passed(done, pattern):
    assert done.returncode == 0, re.sub(
        r"(?m)^(ok|# Subtest|\tat| *duration_ms| *[-.]{3}).*\n", "", done.stdout
    )[:4000]
    return int(re.search(pattern, done.stdout)[1])


def test_python_is_clean_stands_alone_and_passes_its_own_tests(apps, tmp_path):
    assert passed(in_python(build("monitor", apps, tmp_path)), r"Ran (\d+)") > 300
    for command in (
        "ruff check --isolated",
        "ruff format --isolated --check",
        "mypy --strict",
        UNDEFINED,
    ):
        run(sys.executable, "-m", *command.split(), *apps, cwd=tmp_path)


def test_javascript_passes_its_own_tests_and_serves_a_strict_typescript_program(apps, tmp_path):
    assert passed(in_node(build("javascript", apps, tmp_path)), r"# pass (\d+)") > 300
    shutil.copytree(HERE / "typescript", tmp_path, dirs_exist_ok=True)
    run("npx", "--yes", "--package=typescript@5.9.3", "tsc", cwd=tmp_path)
    assert run("node", "checkout.mjs", cwd=tmp_path).splitlines() == [
        "Send is blocked. R1 failed: amount = $amount (12.5), saw 125.",
        "R1 permits Send.",
        "BlockedError: Send is blocked. R1 failed: it permits Send once, and is used up.",
        "open true",
        "Error: cannot resume from this state: it differs in the parameter payee",
        "true false false",
        "true",
        "false",
    ]


@pytest.mark.jvm
def test_java_passes_its_own_tests_and_serves_a_kotlin_program(apps, tmp_path):
    assert passed(in_junit(build("java", apps, tmp_path)), r"OK \((\d+)") > 300
    kotlin, classes = Path(run(ROOT / "scripts/install-kotlin").strip()), tmp_path / "classes"
    path = [classes, kotlin / "kotlin-stdlib.jar"]
    spelt = os.pathsep.join(map(str, path))
    run(kotlin / "kotlinc", "-cp", spelt, "-d", classes, HERE / "kotlin/Checkout.kt")
    assert run(*java(path, "CheckoutKt")).splitlines() == [
        "Send is blocked. R1 failed: amount = $amount (12.50), saw 125.00.",
        "R1 permits Send.",
        "Send is blocked. R1 failed: it permits Send once, and is used up.",
        "true",
        "cannot resume from this state: it is not whole",
        "cannot resume from this state: it differs in the parameter payee",
        "amount",
        "true",
        "false",
    ]
