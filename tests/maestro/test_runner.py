"""`vsac run --runner maestro` when Maestro misbehaves. A script stands in for it here."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.support import vsac
from vsac.targets.maestro.guards import REPORT

SCHEMA = """
app: till
launch: {android: {package: till}, ios: {bundle: till}}
predicates:
  Bill: {on: {id: bill}, variables: {total: {type: number, read: {id: total}}}}
actions:
  Pay: {on: {id: bill}, tap: {id: pay}}
screens:
  Bill: {on: {id: bill}}
"""

STAND_IN = """#!{python}
import json, os, pathlib, subprocess, sys, time
here = pathlib.Path(__file__).parent
if "--version" in sys.argv:
    sys.exit(print(os.environ.get("STAND_IN_VERSION", "2.8.0")))
debug = pathlib.Path(sys.argv[sys.argv.index("--debug-output") + 1])
for name, text in {reports!r}.items():
    (debug / name).parent.mkdir(parents=True, exist_ok=True)
    (debug / name).write_text(text)
call = [sys.argv[1:], os.environ["MAESTRO_CLI_NO_ANALYTICS"], open(sys.argv[-1]).read()]
(here / "call.json").write_text(json.dumps(call))
if "STAND_IN_HANGS" in os.environ:
    browser = subprocess.Popen(["sleep", "600"])
    (here / "pids.tmp").write_text(f"{{os.getpid()}} {{browser.pid}}")
    (here / "pids.tmp").rename(here / "pids")
    time.sleep(600)
print("Out of memory")
"""


def step(kind, status, label="", error="", shown=""):
    evaluated = {kind: {"label": shown}}
    metadata = {"status": status, "evaluatedCommand": evaluated, "error": {"message": error}}
    return {"command": {kind: {"label": label}}, "metadata": metadata}


def finished(status="COMPLETED", done_by="R2", **more):
    verdict = json.dumps({"failed": [], "doneBy": done_by, **more})
    return step("assertConditionCommand", status, REPORT, shown=verdict)


@pytest.fixture
def run(tmp_path, monkeypatch):
    def run(report, *arguments, at="flow0/commands.json", schema=SCHEMA):
        text = report if isinstance(report, str) else json.dumps(report)
        reports = {} if report is None else {at: text}
        (tmp_path / "maestro").write_text(STAND_IN.format(python=sys.executable, reports=reports))
        (tmp_path / "maestro").chmod(0o755)
        (tmp_path / "app.yaml").write_text(schema)
        (tmp_path / "pay.vsa").write_text("R1: Bill(total = 5) -> Pay\nR2: Pay -> Done")
        return vsac("run", tmp_path, "--runner", "maestro", "--out", tmp_path / "out", *arguments)

    monkeypatch.setenv("VSAC_MAESTRO", str(tmp_path / "maestro"))
    return run


@pytest.mark.parametrize("at", ["flow0/commands.json", "flow0-shard-1/commands.json"])
def test_a_pass(at, run):
    assert run([finished()], at=at).exit_code == 0


@pytest.mark.parametrize(
    ("version", "status"), [("2.7.9", 3), ("1.41.0", 3), ("?", 3), ("2.10.0", 0)]
)
def test_an_old_maestro_takes_no_step(version, status, run, tmp_path, monkeypatch):
    monkeypatch.setenv("STAND_IN_VERSION", version)
    result = run([finished()])
    assert (result.exit_code, (tmp_path / "call.json").exists()) == (status, not status)
    assert ("needs Maestro 2.8" in result.output) == bool(status)


@pytest.mark.parametrize(
    ("report", "said"),
    [
        (None, "wrote no report; it said: Out of memory"),
        ('[{"command": {"tapOn', "cannot read Maestro's report"),
        ([], "Maestro's report"),
        ({"passed": True}, "cannot read Maestro's report"),
        ([step("tapOnElement", "COMPLETED")], "stopped before the flow's end"),
        ([finished("SKIPPED")], "stopped before the flow's end"),
        ([finished(done_by=None)], "stopped before the flow's end"),
        ([finished(), step("backPressCommand", "RUNNING")], "stopped before the flow's end"),
        ([step("tapOnElement", "FAILED", error="device offline")], "device offline"),
        ([step("evalScriptCommand", "FAILED", error="TypeError: x")], "TypeError"),
    ],
)
def test_no_verdict_is_status_3_although_maestro_exits_with_0(report, said, run):
    result = run(report)
    assert result.exit_code == 3
    assert said in result.output


@pytest.mark.parametrize(
    ("report", "said"),
    [
        (
            [
                step("runFlowCommand", "FAILED", "If R1 holds", "Assertion is false"),
                step("assertConditionCommand", "FAILED", "Screen: Bill", "Assertion is false"),
                finished(done_by=None, complaint="Locked out"),
            ],
            'the screen Bill did not come; the app says "Locked out"',
        ),
        ([finished(), step("tapOnElement", "FAILED", error="Element not found: x")], "not found"),
        ([step("evalScriptCommand", "FAILED", error="Error: vsac: no key")], "no key"),
        ([finished(done_by=None, problem="user needs a value")], "user needs a value"),
    ],
)
def test_a_failed_step_is_status_1_and_the_deepest_is_named(report, said, run):
    result = run(report)
    assert result.exit_code == 1
    assert said in result.output


def test_maestros_words_are_withheld_where_they_could_hold_a_password(run):
    schema = SCHEMA + "setup: {fill: {id: password}, with: $password}\n"
    report = [step("inputTextCommand", "FAILED", error="cannot type hunter2")]
    result = run(report, "--given", "password=hunter2", schema=schema)
    assert result.exit_code == 3
    assert "hunter2" not in result.output


def test_a_simulator_gets_the_ios_flow_with_analytics_off(run, tmp_path):
    simulator = "5B6D77EF-2AE9-47D0-9A62-70A1ABBC5FA2"
    run(
        [finished()], "--device", simulator, schema=SCHEMA.replace("bundle: till", "bundle: i.till")
    )
    arguments, no_analytics, flow = json.loads((tmp_path / "call.json").read_text())
    assert (arguments[:4], no_analytics) == (["--platform", "ios", "--device", simulator], "1")
    assert "appId: i.till" in flow


def test_an_iphone_needs_a_team(run, tmp_path, monkeypatch):
    phone = ("--device", "00008110-000A1B2C3D4E5F60")
    monkeypatch.delenv("VSAC_APPLE_TEAM_ID", raising=False)
    assert "VSAC_APPLE_TEAM_ID" in run([finished()], *phone).output
    monkeypatch.setenv("VSAC_APPLE_TEAM_ID", "TEAM")
    assert run([finished()], *phone).exit_code == 0
    assert "--apple-team-id TEAM" in " ".join(json.loads((tmp_path / "call.json").read_text())[0])


def test_a_run_that_is_terminated_leaves_no_process(run, tmp_path):
    run([finished()])
    command = [sys.executable, "-m", "vsac", "run", tmp_path, "--runner", "maestro"]
    env = os.environ | {"STAND_IN_HANGS": "1"}
    with subprocess.Popen([*command, "--out", tmp_path / "out"], env=env) as process:
        while not (tmp_path / "pids").exists():
            assert process.poll() is None
            time.sleep(0.05)
        process.terminate()
    time.sleep(0.5)
    for pid in (tmp_path / "pids").read_text().split():
        state = Path(f"/proc/{pid}/stat")
        assert not state.exists() or state.read_text().rpartition(") ")[2].startswith("Z")


def test_devices_of_two_kinds_are_bad_input(run):
    assert run([finished()], "--device", "chromium", "--device", "emulator-5554").exit_code == 2


def test_no_maestro_is_status_3(run, monkeypatch):
    monkeypatch.setenv("VSAC_MAESTRO", "/nowhere/maestro")
    result = run([finished()])
    assert result.exit_code == 3
    assert "not a program" in result.output
