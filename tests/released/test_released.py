"""What users stored with a release still opens. Each folder here was written by that release.

Never refresh one: add a folder for the next. Of `generated` and `woven`, some files are kept.
"""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from tests.released.interface import facts
from tests.support import vsac
from vsac.diagnostics import InputError
from vsac.live.guard.start import open_monitor
from vsac.project.specs import load_spec
from vsac.targets.python.load import start_monitor

RELEASES = sorted(each.parent for each in Path(__file__).parent.glob("*/interface.txt"))
GIVEN = {"code": "4711x", "most": "900"}
PAYMENT = {"payee": "Rowan Ellis", "amount": 25, "day": "2026-03-15", "pin": "4711x"}


@pytest.fixture(autouse=True, params=RELEASES, ids=lambda each: each.name)
def project(request, tmp_path, monkeypatch):
    shutil.copytree(request.param, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    # Each of these guards was killed just after it had allowed Pay.
    shutil.move("guard", "till/.vsac/guard")


def assert_has_paid(monitor, payment=PAYMENT):
    monitor.observe({"Payment": payment})
    monitor.list({"Wage": [{"name": "Ada", "net": 800}]})
    assert [(each.rule, each.op) for each in monitor.attempt("Pay").failed] == [("R1", "open")]
    monitor.observe({"Receipt": {"paid": True}})
    assert monitor.attempt("Done")


def verdicts(text):
    """The wording may change."""
    return [
        {
            **each,
            "message": "",
            "failed": [{**failure, "message": ""} for failure in each["failed"]],
        }
        for each in map(json.loads, text.splitlines())
    ]


def test_no_flag_or_public_name_is_gone():
    assert set(Path("interface.txt").read_text().splitlines()) - set(facts()) == set()


def test_encoded_stories_are_up_to_date():
    assert vsac("check", "till").exit_code == 0
    result = vsac("encode", "till")
    assert (result.exit_code, result.stderr.count("is up to date")) == (0, 2)


def test_a_build_replaces_and_removes_the_old_files_without_force():
    assert vsac("build", "till").exit_code == 0
    assert not Path("generated/till/gone_monitor.py").exists()
    assert vsac("build", "till", "--check").exit_code == 0


def test_an_edit_to_an_old_file_is_still_noticed():
    with Path("generated/till/pay_monitor.py").open("a") as file:
        file.write("# mine\n")
    assert vsac("build", "till").exit_code == 2


def test_saved_state_keeps_its_spent_permit():
    checked, state = load_spec(Path("till/pay.vsa")).checked, Path("state.json").read_text()
    assert_has_paid(start_monitor(checked, GIVEN, resume=json.loads(state)))


def test_a_killed_guard_resumes_but_not_with_other_rules():
    with pytest.raises(InputError, match="other rules or parameters"):
        open_monitor("till/rent.vsa", out="till/.vsac/guard/pay")
    with open_monitor("till/pay.vsa", given=GIVEN) as monitor:
        assert_has_paid(monitor)


def test_a_killed_guard_of_an_instruction_resumes_with_the_rules_that_it_had():
    with open_monitor("till", "Pay $25 to Rowan Ellis on Tuesday.") as monitor:
        assert monitor.today == date(2026, 3, 14)
        assert_has_paid(monitor, {**PAYMENT, "day": "2026-03-17"})


def test_a_trace_gives_the_same_verdicts():
    flags = [f"--given={name}={value}" for name, value in GIVEN.items()]
    result = vsac("replay", "till/pay.vsa", "trace.jsonl", "--json", "--today=2026-03-14", *flags)
    assert verdicts(result.stdout) == verdicts(Path("trace.verdicts.jsonl").read_text())


def test_evidence_gives_the_same_verdicts():
    [trace] = Path("till/.vsac/guard/pay").glob("*/trace.jsonl")
    result = vsac("replay", "till/pay.vsa", trace, "--json")
    assert verdicts(result.stdout) == verdicts(Path("evidence.verdicts.jsonl").read_text())


def test_a_woven_flow_is_woven_again_as_its_original_is():
    assert vsac("weave", "woven/flow.yaml", "flows/pay.vsa", "--out", "woven").exit_code == 0
    assert vsac("weave", "flows/flow.yaml", "flows/pay.vsa", "--out", "anew").exit_code == 0
    again, anew = (
        {path.relative_to(out): path.read_text() for path in Path(out).rglob("*.*")}
        for out in ("woven", "anew")
    )
    assert again == anew
