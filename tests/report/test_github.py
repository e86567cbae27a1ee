"""Annotations, the job summary, and the Action's shell steps."""

import json
import os
import re
import subprocess
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from tests.support import ROOT, vsac
from vsac.report import github

BUY = '# Buy one.\nR1: Order(name = "Al") -> Buy\nR2: Buy & Result(ok = true) -> Done\n'


@pytest.fixture
def summary(phone, tmp_path, monkeypatch):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    monkeypatch.setenv("GITHUB_WORKSPACE", str(tmp_path))
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", "summary.md")
    return tmp_path / "summary.md"


def commands(result):
    return [line for line in result.stderr.split("\n") if line.lstrip().startswith("::")]


def test_a_failure_is_annotated_on_its_rule_and_the_app_cannot_add_a_command(phone, summary):
    phone.swaps["Al"] = "100%\n::stop-commands::x ##[error]y <b>\n\n# z"
    Path("a,b.vsa").write_text(BUY)
    summary.write_text("earlier\n\n")
    result = vsac("run", Path("a,b.vsa").resolve(), "--json")
    assert json.loads(result.stdout)["passed"] is False
    (command,) = commands(result)
    assert command.startswith(
        "::error file=a%2Cb.vsa,line=2,col=1,title=vsac%3A a%2Cb::Buy was blocked%0Astory: Buy one."
    )
    assert "observed  100%25 " in command and "##[" not in result.stderr
    earlier, block, end = summary.read_text().split("\n\n")
    assert (earlier, end) == ("earlier", "")
    assert block.startswith("<h3>vsac run: 0 passed, 1 failed</h3>") and "&lt;b&gt;" in block


def test_a_never_rule_is_annotated_in_the_policy(summary):
    Path("buy.vsa").write_text(BUY)
    Path("policy.vsa").write_text("\n\nCap: never Buy when Order(count > 1)\n")
    (command,) = commands(vsac("run", "."))
    assert command.startswith("::error file=policy.vsa,line=3,")


def test_a_pass_has_a_summary_and_no_annotation(summary):
    Path("buy.vsa").write_text(BUY)
    assert commands(vsac("run", ".")) == []
    assert "<code>done by R2</code>" in summary.read_text()


@pytest.mark.parametrize("command", ["check", "build", "run"])
def test_bad_input_is_annotated_at_its_place_on_github_alone(summary, monkeypatch, command):
    Path("buy.vsa").write_text(BUY.replace("name", "nmae"))
    result = vsac(command, ".", "--json")
    (line,) = commands(result)
    assert line.startswith("::error file=buy.vsa,line=2,col=11,") and "did you mean name?" in line
    assert "::" not in result.stdout
    monkeypatch.delenv("GITHUB_ACTIONS")
    assert commands(vsac(command, ".")) == []


def test_each_stale_file_is_annotated_with_its_remedy(summary):
    Path("buy.vsa").write_text(BUY)
    build = ("build", ".", "--target", "monitor")
    vsac(*build)
    assert commands(vsac(*build, "--check")) == []
    Path("buy.vsa").write_text(BUY.replace("Al", "Bo"))
    Path("generated/kiosk/test_buy_monitor.py").unlink()
    Path("generated/kiosk/_app.py").write_text("mine")
    Path("generated/kiosk/notes.txt").write_text("mine")
    result = vsac(*build, "--check", "--json")
    found = dict(
        re.findall("(?m)^::error file=generated/kiosk/(.*?),.*::(.*)", result.stderr),
    )
    assert found == {
        "buy_monitor.py": "this file is behind its spec; run `vsac build`",
        "test_buy_monitor.py": "this file is missing; run `vsac build`",
        "_app.py": "this file was edited; change the spec instead, and run `vsac build --force`",
        "notes.txt": "no spec gives this file; delete it",
    }
    assert "<code>left-over</code>" in summary.read_text()


def test_a_long_summary_is_cut_and_says_so(summary):
    github.summarise("title", [("<" * 1000,)] * 1000)
    assert summary.stat().st_size < 1024 * 1024
    assert summary.read_text().endswith(" more are in the log.</p>\n\n")


def test_a_summary_that_cannot_be_written_changes_no_verdict(summary):
    Path("buy.vsa").write_text(BUY)
    summary.mkdir()
    result = vsac("run", ".")
    assert result.exit_code == 0 and "cannot write the job summary" in result.stderr


@pytest.mark.parametrize("path", ["", "-my specs/$(touch x)*"])
def test_the_action_hands_its_inputs_to_vsac_as_they_are(tmp_path, path):
    steps = [s for s in YAML().load(ROOT / "action.yml")["runs"]["steps"] if "run" in s]
    assert not any("${{" in step["run"] for step in steps)
    program = tmp_path / "vsac/bin/vsac"
    program.parent.mkdir(parents=True)
    program.write_text('#!/bin/sh\nprintf "%s\\n" "$@"\nexit 1\n')
    program.chmod(0o755)
    inputs = {
        "${{ inputs.path }}": path,
        "${{ inputs.base }}": "HEAD",
        "${{ inputs.arguments }}": "--given=who=A `B` \\n; C\r\n\n  --quiet \n",
    }
    who = ["-c", "user.name=a", "-c", "user.email=a@example.com"]
    for command in (["init", "-q"], [*who, "commit", "-qm", "First", "--allow-empty"]):
        subprocess.run(["git", *command], cwd=tmp_path, check=True)
    calls = []
    for step in steps[1:]:
        env = {name: inputs[value] for name, value in step["env"].items()}
        env |= {"PATH": os.environ["PATH"], "RUNNER_TEMP": str(tmp_path)}
        shell = ["bash", "-eo", "pipefail", "-c", step["run"]]
        done = subprocess.run(shell, env=env, cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 1
        calls.append(done.stdout.replace(f"{tmp_path}/vsac-report/", "").splitlines())
    end = ["--", path] if path else ["--"]
    reports = ["--html", "report.html", "--junit", "junit.xml"]
    assert calls == [
        ["check", *end],
        ["diff", "--base=HEAD", *end],
        ["build", "--check", *end],
        ["run", *reports, "--given=who=A `B` \\n; C", "--quiet", *end],
    ]
