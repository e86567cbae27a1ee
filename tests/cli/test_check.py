import os
import subprocess
import sys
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


def test_a_suffix_in_capitals_is_not_passed_over():
    Path("specs/app/BAD.VSA").write_text("Form(")
    assert "BAD.VSA:1:" in vsac("check", "specs").stderr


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
    table = bytecode.joinpath(*ROOT.resolve().parts[1:], "vsac/syntax")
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
