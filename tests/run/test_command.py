"""`vsac run`: its input, its reports and its exit status, on stand-in phones."""

import json
import threading
from contextlib import contextmanager
from pathlib import Path
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from tests.run.kiosk import SCHEMA, Kiosk
from vsac.cli import cli
from vsac.diagnostics import UnavailableError
from vsac.project.stories import read_stories, with_record

FINISH = "\nR2: Buy & Result(ok = true) -> Done\n"
NAMED = "given who: text\n# Buy one for them.\nR1: Order(name = $who) -> Buy" + FINISH


class Phone(Kiosk):
    def launch(self, target):
        self.page = "form"

    def fill(self, node, text):
        super().fill(node, text.replace("Bug", "<b>\x1b[2J"))


@pytest.fixture
def phones(tmp_path, monkeypatch):
    """The phones by serial, with the app's folder as the working directory."""
    phones = {}

    @contextmanager
    def open_device(name, *_):
        yield phones.setdefault(name, Phone())

    monkeypatch.setattr("vsac.live.run.direct.open_device", open_device)
    monkeypatch.chdir(tmp_path)
    Path("app.yaml").write_text(SCHEMA)
    return phones


def vsac_run(*arguments):
    return CliRunner().invoke(cli, ["run", ".", *arguments], catch_exceptions=False)


def write_specs(count):
    for number in range(count):
        Path(f"s{number}.vsa").write_text(f'R1: Order(name = "N{number}") -> Buy{FINISH}')


def test_a_pass_names_the_rule_that_finished(phones):
    Path("buy.vsa").write_text(NAMED)
    result = vsac_run("--given", "who=Al", "--json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["passed"], report["specs"][0]["done_by"]) == (0, True, "R2")
    assert "buy: Buy, permitted by R1" in result.stderr


def test_a_failure_explains_itself_in_every_report(phones):
    Path("buy.vsa").write_text(NAMED)
    result = vsac_run("--given", "who=Bug", "--junit", "report.xml")
    assert result.exit_code == 1
    assert result.stdout.splitlines()[1:] == [
        "     story: Buy one for them.",
        '     R1 failed: name = $who ("Bug"), saw "<b>\\u001b[2J"',
        "       expected  Order.name = Bug",
        "       observed  <b>\\x1b[2J",
        "     screen: Form",
        f"     screenshot: {Path('.vsac/run/buy/failure.png')}",
        "     irreversible actions made: none",
        "0 passed, 1 failed",
    ]
    suite = ElementTree.parse("report.xml").find("testsuite")
    assert (suite.get("tests"), suite.get("failures"), suite.get("errors")) == ("1", "1", "0")
    assert suite.find("testcase/failure").get("message").startswith("R1 failed: name")
    [failed] = json.loads(vsac_run("--given", "who=Bug", "--json").stdout)["specs"][0]["failed"]
    assert (failed["rule"], failed["variable"], failed["expected"]) == ("R1", "name", "Bug")


def test_a_pass_leaves_no_picture_of_an_earlier_failure(phones):
    Path("buy.vsa").write_text(NAMED)
    vsac_run("--given", "who=Bug")
    assert vsac_run("--given", "who=Al").exit_code == 0
    assert not Path(".vsac/run/buy/failure.png").exists()


def test_the_wrong_finishing_rule_fails_an_expectation(phones):
    Path("buy.vsa").write_text("Order(count = 1) -> Buy\nAny: Buy -> Done" + FINISH + "expect R2")
    result = vsac_run()
    assert result.exit_code == 1
    assert "R2 failed: the spec expects it to finish the run, but Any did" in result.stdout


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ([], "pass --given who="),
        (["--given", "who=Al", "--given", "woh=Bo"], "no spec has a parameter woh"),
        (["--given", "who=Al", "--shard", "3/2"], "I from 1 to N"),
        (["--given", "who=Al", "--device", "a", "--device", "a"], "named twice"),
    ],
)
def test_bad_input_starts_no_app(phones, arguments, complaint):
    write_specs(1)
    Path("z.vsa").write_text(NAMED)
    result = vsac_run(*arguments)
    assert (result.exit_code, phones) == (2, {})
    assert complaint in result.stderr


def test_a_story_without_rules_says_to_encode_it(phones):
    write_specs(1)
    Path("new.story").write_text("Buy one.")
    result = vsac_run()
    assert result.exit_code == 2
    assert "vsac encode" in result.stderr


def test_setup_may_use_a_parameter_that_no_spec_declares(phones):
    write_specs(1)
    Path("app.yaml").write_text(SCHEMA + "setup: {fill: {id: pin}, with: $pin}")
    assert "pass --given pin=" in vsac_run().stderr
    result = vsac_run("--given", "pin=007")
    assert (result.exit_code, phones[None].ledger[0]["pin"]) == (0, "007")
    assert "007" not in result.stderr


def test_today_can_be_set(phones):
    Path("buy.vsa").write_text("R1: Order(day = today + 1) -> Buy" + FINISH)
    assert vsac_run("--today", "2031-12-31").exit_code == 0
    assert phones[None].ledger[0]["day"] == "Jan 1, 2032"


@pytest.mark.parametrize("by_hand", [False, True])
def test_an_outline_runs_once_for_each_row(phones, by_hand):
    feature = Path("shop.feature")
    feature.write_text(
        "Feature: F\nScenario Outline: Buy\nWhen I buy for <who>\nExamples:\n|who|\n|Al|\n|Bo|\n"
        "@unguarded\nScenario: Later\n"
    )
    story, _ = read_stories(feature)
    story.spec_path.write_text(NAMED if by_hand else with_record(story, NAMED))
    result = vsac_run("--json")
    names = [spec["name"] for spec in json.loads(result.stdout)["specs"]]
    assert names == ["shop_buy[1]", "shop_buy[2]"]
    assert "shop.feature:9:1: warning[unguarded]" in result.stderr
    assert [entry["name"] for entry in phones[None].ledger] == ["Al", "Bo"]


def test_shards_hold_each_spec_once(phones):
    write_specs(4)
    assert [vsac_run("--shard", f"{index}/5").exit_code for index in range(1, 6)] == [0] * 5
    assert [entry["name"] for entry in phones[None].ledger] == ["N0", "N1", "N2", "N3"]


def test_two_devices_split_a_suite_into_one_report(phones):
    both_busy = threading.Barrier(2, timeout=60)

    class InStep(Phone):
        def launch(self, target):
            both_busy.wait()
            super().launch(target)

    phones |= {"a": InStep(), "b": InStep()}
    write_specs(4)
    report = json.loads(vsac_run("--device", "a", "--device", "b", "--json").stdout)
    assert [(s["name"], s["passed"]) for s in report["specs"]] == [
        (f"s{n}", True) for n in range(4)
    ]
    assert sorted(spec["device"] for spec in report["specs"]) == ["a", "a", "b", "b"]


def test_dead_devices_give_no_verdict(phones):
    class Dead(Phone):
        def launch(self, target):
            raise UnavailableError("the device is gone")

    phones |= {"a": Dead(), "b": Dead()}
    write_specs(3)
    result = vsac_run("--device", "a", "--device", "b", "--junit", "report.xml")
    assert (result.exit_code, result.stdout.splitlines()[-1]) == (
        3,
        "0 passed, 0 failed, 3 not judged",
    )
    assert ElementTree.parse("report.xml").getroot().get("errors") == "3"
