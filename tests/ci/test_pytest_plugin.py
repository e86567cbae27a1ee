import shutil
import subprocess
import sys

import pytest

from tests.support import ROOT


@pytest.fixture
def run(tmp_path):
    app = shutil.copytree(ROOT / "specs/bank", tmp_path / "bank")

    def run_pytest(*arguments):
        command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", *arguments]
        return subprocess.run(command, cwd=app, capture_output=True, encoding="utf-8")

    return run_pytest


@pytest.mark.browser
def test_specs_run_as_tests_and_a_failure_names_the_rule(run):
    done = run("--vsac", "--vsac-option", "bug=double_charge")
    assert "1 failed, 1 passed" in done.stdout
    assert "R2 failed: balance" in done.stdout


def test_nothing_is_collected_unasked_and_a_story_without_rules_is_an_error(run, tmp_path):
    (tmp_path / "bank/new.story").write_text("Send $5 to Priya Nair.")
    assert run().returncode == pytest.ExitCode.NO_TESTS_COLLECTED
    done = run("--vsac")
    assert (done.returncode, "new has no rules yet" in done.stdout) == (2, True)
    (tmp_path / "bank/new.feature").write_text("@unguarded\nFeature: F\n Scenario: Later\n")
    assert "@unguarded: new_later" in run("--vsac", "-rs", "new.feature").stdout
