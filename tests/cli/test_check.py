import os
import shutil
import subprocess
import sys
import tracemalloc
from pathlib import Path

import pytest

from tests.support import EVERYTHING, ROOT, vsac

RULES = "R1: Form(amount > 0) -> Send\nR2: Send & Result(ok = true) -> Done\n"
POLICY = "Cap: never Send when Form(amount > 100)\n"


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for folder in ("specs/app", "staging"):
        Path(folder).mkdir(parents=True)
        Path(folder, "app.yaml").write_text(EVERYTHING, "utf-8")
    Path("specs/app/pay.vsa").write_text(RULES)


def test_another_schema_does_not_switch_off_the_policy_beside_the_spec():
    Path("specs/app/policy.vsa").write_text(POLICY)
    Path("trace.jsonl").write_text('{"observe": {"Form": {"amount": 500}}}\n{"attempt": "Send"}')
    replay = ("replay", "specs/app/pay.vsa", "trace.jsonl", "--schema", "staging/app.yaml")
    result = vsac(*replay)
    assert (result.exit_code, "would not be applied" in result.stderr) == (2, True)
    Path("staging/policy.vsa").write_text(POLICY)
    assert vsac(*replay).exit_code == 1


def test_a_policy_above_the_apps_is_an_error():
    Path("specs/policy.vsa").write_text(POLICY)
    result = vsac("build", "specs")
    assert (result.exit_code, "applies to nothing" in result.stderr) == (2, True)


def test_a_policy_that_the_apps_share_is_no_error():
    Path("specs/policy.vsa").write_text(POLICY)
    Path("specs/app/policy.vsa").write_text(POLICY)
    assert vsac("check", "specs").exit_code == 0
    shutil.copytree("specs/app", "specs/other", ignore=shutil.ignore_patterns("policy.vsa"))
    assert vsac("check", "specs").exit_code == 2
    Path("specs/other/policy.vsa").symlink_to("../policy.vsa")
    assert vsac("check", "specs").exit_code == 0


def test_another_schema_may_bring_a_policy_of_its_own():
    Path("specs/app/policy.vsa").write_text(POLICY)
    Path("staging/policy.vsa").write_text(POLICY.replace("100", "5"))
    result = vsac("check", "specs/app", "--schema", "staging/app.yaml")
    assert (result.exit_code, "warning[policy]" in result.output) == (0, True)


@pytest.mark.parametrize("blank", ["\n", " \n"])
def test_blank_lines_in_a_trace_take_no_memory_of_their_own(blank):
    Path("specs/app/app.yaml").write_text(EVERYTHING.replace(", secret: true", ""), "utf-8")
    count = 21 * 2**20 // len(blank)
    Path("trace.jsonl").write_text(f'{blank * count} {{"attempt": 1}}\n\n')
    tracemalloc.start()
    result = vsac("replay", "specs/app/pay.vsa", "trace.jsonl")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert f"trace.jsonl:{count + 1}:1:" in result.stderr
    assert f' {count + 1} |  {{"attempt": 1}}\n' in result.stderr
    assert peak < 100 * 2**20


def test_a_suffix_in_capitals_is_not_passed_over():
    Path("specs/app/BAD.VSA").write_text("Form(")
    assert "BAD.VSA:1:" in vsac("check", "specs").stderr
    Path("specs/app/BAD.VSA").unlink()
    Path("specs/app/PAY.FEATURE").write_text("Feature: Pay\n  Scenario: Once\n    When I pay\n")
    assert "PAY.FEATURE" in vsac("check", "specs").stderr


@pytest.mark.parametrize(
    ("rules", "errors"),
    [("".join(f"Q{n} -> Send\n" for n in range(500)), 100), ('"' + '\\"' * 5000, 1)],
    ids=["unknown names", "stray quotes"],
)
def test_checking_stops_in_a_file_that_is_all_errors(rules, errors):
    Path("specs/app/pay.vsa").write_text(rules)
    assert vsac("check", "specs").stderr.count("error[") == errors


def test_the_parsers_table_may_be_missing_damaged_stale_or_unwritable(tmp_path):
    bytecode = tmp_path / "bytecode"
    table = bytecode.joinpath(*ROOT.resolve().parts[1:], "vsac/compiler/syntax")
    table /= f"parser.{sys.implementation.cache_tag}.table"
    code = f"import sys, vsac.cli, vsac.cli.check; sys.pycache_prefix = {str(bytecode)!r}"

    def check():
        command = [sys.executable, "-c", f"{code}; vsac.cli.main()", "check", "specs"]
        env = {**os.environ, "PYTHONPATH": str(ROOT.resolve())}
        done = subprocess.run(command, capture_output=True, text=True, env=env)
        assert (done.stdout, done.stderr) == ("1 valid spec, 0 errors, 0 warnings\n", "")

    check()  # With no folder, it cannot be written.
    table.parent.mkdir(parents=True, exist_ok=True)
    check()
    whole = table.read_bytes()
    for damaged in (whole[: len(whole) // 2], b"0" * 64 + whole[64:]):
        table.write_bytes(damaged)
        check()
        assert table.read_bytes() != damaged
