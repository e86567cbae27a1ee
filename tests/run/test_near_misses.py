"""`vsac run --near-misses` on the stand-in phone."""

import json
from contextlib import nullcontext
from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.run.kiosk import SCHEMA, Kiosk, job
from vsac.cli import cli
from vsac.live.run.misses import MissRunner, miss_jobs

FINISH = "\nR2: Buy & Result(ok = true) -> Done\n"


def play(rules, out, schema=SCHEMA, make_phone=Kiosk):
    results = []
    for miss in miss_jobs([job(rules, out, schema)]):
        phone = make_phone()
        results.append(MissRunner(phone).run(miss))
        assert phone.ledger == []
    return results


@pytest.mark.parametrize(
    ("constraints", "seen"),
    [
        ('name = "Rowan"', ['"Rowae"']),
        ("tip > 2, tip <= 5", ["2.00", "6.00"]),
        ("day = today", ["2026-03-15"]),
        ("count < 4", ["4"]),
        ("gift = true", ["false"]),
        ('size != "S"', ['"S"']),
        ("slot > 18:00", ["18:00"]),
        ("slot < 20:00, free = true", ["20:00", "false"]),
    ],
)
def test_plays_the_closest_miss(constraints, seen, tmp_path):
    rules = f"R1: Order({constraints}) -> Buy{FINISH}"
    *played, outcome = play(rules, tmp_path, make_phone=lambda: Kiosk(taken={"18:00"}))
    assert [(each.passed, each.note.partition("saw ")[2]) for each in played] == [
        (True, f"{value})") for value in seen
    ]
    assert (outcome.skipped, outcome.note) == (
        True,
        "it is judged only after an irreversible action",
    )


def test_plays_a_never_rule_on_a_variable_that_the_permit_leaves_open(tmp_path):
    results = play(
        f"R1: Order(count = 2) -> Buy{FINISH}Cap: never Buy when Order(tip > 50)", tmp_path
    )
    assert (results[-1].done_by, results[-1].note) == ("Cap", "blocked (tip <= 50, saw 51.00)")


def test_plays_the_wrong_row(tmp_path):
    [result] = play('R1: Note(title = "Note 1") -> Delete\nDelete -> Done', tmp_path)
    assert result.note == 'blocked (title = "Note 1", saw "Note 2")'


def test_a_guard_that_reads_the_wrong_element_fails(tmp_path):
    schema = SCHEMA.replace("read: {id: tip}", "read: {id: count}")
    result, _ = play(f"R1: Order(tip = 2) -> Buy{FINISH}", tmp_path, schema)
    assert (result.passed, result.skipped) == (False, False)
    assert "R1 did not see that" in result.message


def test_a_value_that_the_app_turns_away_is_skipped(tmp_path):
    class Capped(Kiosk):
        def fill(self, node, text):
            super().fill(node, "5")

    result, _ = play(f"R1: Order(tip <= 5) -> Buy{FINISH}", tmp_path, make_phone=Capped)
    assert (result.skipped, result.note) == (True, "the app offers no value that breaks it")


def test_an_app_that_does_not_start_is_no_skip(tmp_path):
    rules = f"R1: Order(tip <= 5) -> Buy{FINISH}"
    result, _ = play(rules, tmp_path, make_phone=lambda: Kiosk(page="result"))
    assert (result.passed, result.skipped) == (False, False)


@pytest.fixture
def vsac_run(tmp_path, monkeypatch):
    for module in ("direct", "misses"):
        declining = lambda *_: nullcontext(Kiosk(status="Declined"))  # noqa: E731
        monkeypatch.setattr(f"vsac.live.run.{module}.open_device", declining)
    monkeypatch.chdir(tmp_path)
    Path("app.yaml").write_text(SCHEMA)
    return lambda *more: CliRunner().invoke(cli, ["run", ".", "--json", *more])


def test_reports_what_no_run_has_seen_fail_and_what_no_story_covers(vsac_run):
    Path("buy.vsa").write_text(f"R1: Order(count = 2) -> Buy{FINISH}")
    result = vsac_run("--near-misses")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["never_failed"]) == (0, ["buy: R2 Result.ok = true"])
    assert report["uncovered_actions"] == ["kiosk.Delete", "kiosk.Share"]

    assert vsac_run().exit_code == 1
    assert json.loads(vsac_run("--near-misses").stdout)["never_failed"] == []

    Path("buy.vsa").write_text(f"R1: Order(count = 3) -> Buy{FINISH}")
    assert len(json.loads(vsac_run("--near-misses").stdout)["never_failed"]) == 1


def test_to_play_nothing_is_no_pass(vsac_run):
    Path("buy.vsa").write_text(f"R1: true -> Buy{FINISH}")
    assert vsac_run("--near-misses").exit_code == 1
