import json

import pytest
from click.testing import CliRunner

from tests.encode.bank import APP
from tests.encode.scripted import AGREES, drafts, fails
from vsac.cli import cli

pytestmark = pytest.mark.model
KEY = "sk-test-0123456789abcdef"


def pays(amount):
    return [drafts(f'Transfer(payee = "Rowan", amount = {amount}) -> Send', "Send -> Done"), AGREES]


NO_PAYEE = drafts("Transfer(amount = 5) -> Send", "Send -> Done")


@pytest.fixture
def app(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "app.yaml").write_text(APP)
    (tmp_path / "pay.story").write_text("Send $5 to Rowan.\n")
    return tmp_path


@pytest.fixture
def vsac(app, endpoint, monkeypatch):
    monkeypatch.setenv("VSAC_MODEL", "m")
    monkeypatch.setenv("OPENAI_API_KEY", KEY)

    def run(*arguments, script=(), typed=None):
        monkeypatch.setattr("vsac.cli.encode._in_terminal", lambda: typed is not None)
        endpoint.script = list(script)
        result = CliRunner().invoke(cli, arguments, input=typed, catch_exceptions=False)
        assert endpoint.script == []
        assert KEY not in result.output
        return result

    return run


def test_writes_rules_once_and_then_needs_no_model(vsac, app):
    first = vsac("encode", ".", script=pays(5))
    assert first.exit_code == 0
    assert "model calls: 2, prompt tokens: 200, completion tokens: 20" in first.stderr
    text = (app / "pay.vsa").read_text()
    assert text.startswith("# story: Send $5 to Rowan.\n# encoded: version 1, ")
    assert KEY not in text
    assert vsac("fmt", "pay.vsa").exit_code == 0
    assert (app / "pay.vsa").read_text() == text

    again = vsac("encode", "pay.story", "--json")
    assert (again.exit_code, again.stderr) == (0, "")
    assert json.loads(again.stdout)["rules"][0]["objective"] == "Send"

    (app / "pay.story").write_text("Send $6 to Rowan.\n")
    assert "changed-story" in vsac("check", ".").output
    assert vsac("encode", ".", script=pays(6)).exit_code == 0
    assert "amount = 6" in (app / "pay.vsa").read_text()


def test_json_shape(vsac):
    rule = 'Transfer(payee in ["Rowan"], amount < 5.5, date = today + 1, time = 19:00) -> Send'
    never = "never Send when Transfer(private = true)"
    story = "Send under $5.50 to Rowan tomorrow at 7 PM, never privately."
    arguments = "encode", "--text", story, "--schema", "app.yaml", "--json"
    found = json.loads(
        vsac(*arguments, script=[drafts(rule, "Send -> Done", never), AGREES]).stdout
    )
    assert (list(found), found["questions"]) == (
        ["spec", "rules", "questions", "asks", "phrases"],
        [],
    )
    assert [(r["name"], r["objective"]) for r in found["rules"]] == [
        ("R1", "Send"),
        ("R2", "Done"),
        ("R3", "never Send"),
    ]
    assert found["rules"][0]["conditions"] == [
        {
            "predicate": "Transfer",
            "constraints": [
                {"variable": "payee", "op": "in", "value": ["Rowan"]},
                {"variable": "amount", "op": "<", "value": 5.5},
                {"variable": "date", "op": "=", "value": "today + 1"},
                {"variable": "time", "op": "=", "value": "19:00"},
            ],
        }
    ]


def test_a_question_writes_nothing_for_its_story_and_spares_the_others(vsac, app):
    (app / "open.story").write_text("Send $5.")
    result = vsac("encode", ".", "--json", script=[NO_PAYEE, *pays(5)])
    found = json.loads(result.stdout)
    assert result.exit_code == 2
    assert [(s["file"], len(s["questions"])) for s in found["specs"]] == [
        ("open.vsa", 1),
        ("pay.vsa", 0),
    ]
    assert [path.name for path in app.glob("*.vsa")] == ["pay.vsa"]
    printed = vsac("encode", "--text", "Send $5.", "--schema", "app.yaml", script=[NO_PAYEE])
    assert (printed.exit_code, printed.stdout) == (2, "")


def test_edited_rules_are_kept_until_the_difference_is_shown_and_accepted(vsac, app):
    vsac("encode", ".", script=pays(5))
    spec = app / "pay.vsa"
    spec.write_text(edited := spec.read_text().replace("amount = 5", "amount <= 5"))
    (app / "pay.story").write_text("Send $6 to Rowan.")
    for typed in (None, "n\n"):
        refused = vsac("encode", ".", script=pays(6), typed=typed)
        assert (refused.exit_code, spec.read_text()) == (2, edited)
        assert '-Transfer(payee = "Rowan", amount <= 5) -> Send' in refused.stderr
    replaced = vsac("encode", ".", "--overwrite", script=pays(6))
    assert "amount <= 5" in replaced.stderr
    assert "amount = 6" in spec.read_text()


def test_a_log_gets_no_secret_from_a_story_or_a_difference(vsac, app):
    (app / "pay.story").write_text('Send to Rowan with the pin "tulip".')
    script = [drafts('Transfer(payee = "Rowan", pin = "tulip") -> Send', "Send -> Done"), AGREES]
    assert "tulip" not in vsac("encode", ".", script=script).output
    spec = app / "pay.vsa"
    spec.write_text(edited := spec.read_text().replace('= "tulip"', '= "daisy"'))
    logged = vsac("encode", ".", "--again", script=script)
    assert (logged.exit_code, spec.read_text()) == (2, edited)
    assert "tulip" not in logged.output
    assert "daisy" not in logged.output
    seen = vsac("encode", ".", "--again", script=script, typed="n\n").stderr
    assert "Story: Send to Rowan" in seen
    assert '"daisy"' in seen


def test_rules_that_the_schema_has_left_behind_are_encoded_again_unless_edited(vsac, app):
    vsac("encode", ".", script=pays(5))
    (app / "app.yaml").write_text(APP.replace("amount", "price"))
    renamed = drafts('Transfer(payee = "Rowan", price = 5) -> Send', "Send -> Done")
    assert vsac("encode", ".", script=[renamed, AGREES]).exit_code == 0
    spec = app / "pay.vsa"
    spec.write_text(spec.read_text().replace("price = 5", "prize = 5"))
    assert "no variable prize" in vsac("encode", ".").stderr


def test_a_story_that_cannot_be_encoded_is_named(vsac, app):
    (app / "pay.story").write_text("x" * 10_001)
    assert "pay.story:1: the story is longer" in vsac("encode", ".").stderr


def test_answers_in_a_terminal_are_recorded_and_reused(vsac, app):
    (app / "pay.story").write_text("Send $5.")
    assert vsac("encode", ".", script=[NO_PAYEE], typed="\n").exit_code == 2
    assert vsac("encode", ".", script=[NO_PAYEE, AGREES], typed="Rowan\n").exit_code == 0
    text = (app / "pay.vsa").read_text()
    assert '# story: Send $5.\n# answered: "Transfer.payee" = Rowan\n' in text
    assert 'Transfer(payee = "Rowan", amount = 5) -> Send' in text
    assert vsac("encode", ".", "--again", script=[NO_PAYEE, AGREES]).exit_code == 0


def test_an_answer_that_the_last_release_stored_is_kept(vsac, app):
    (app / "pay.story").write_text("Send $5.")
    record = "# story: Send $5.\n# answer: It is for Rowan.\n"
    (app / "pay.vsa").write_text(f"{record}\nSend -> Done\n")
    assert vsac("encode", ".", "--again", "--overwrite", script=pays(5)).exit_code == 0
    assert (app / "pay.vsa").read_text().startswith(record)


def test_no_model_is_status_3(vsac, app):
    assert vsac("encode", ".", script=[fails(401, KEY)]).exit_code == 3
    assert not (app / "pay.vsa").exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "either PATH or --text"),
        (["--text", "Pay."], "needs --schema"),
        (["--text", " ", "--schema", "app.yaml"], "empty"),
        (["--text", "x" * 10_001, "--schema", "app.yaml"], "split it"),
        (["app.yaml"], "not a .story or .feature file"),
        (["gone.story"], "there is no file"),
        ([".", "--tag", "smoke"], "has the tags smoke"),
    ],
)
def test_bad_input(vsac, arguments, message):
    result = vsac("encode", *arguments)
    assert result.exit_code == 2
    assert message in result.stderr


def test_a_story_cannot_replace_the_policy(vsac, app):
    (app / "policy.story").write_text("Send $5 to Rowan.")
    assert "would replace the app's policy.vsa" in vsac("encode", ".").stderr
    (app / "policy.vsa").write_text("never Send when Transfer(amount > 9)")
    assert "story-name" in vsac("check", ".").stderr


def test_two_stories_cannot_share_one_rules_file(vsac, app):
    (app / "pay.story").rename(app / "rent_may.story")
    vsac("encode", ".", script=pays(5))
    (app / "rent.feature").write_text("Feature: F\n Scenario: May\n  When I send $9 to Ann\n")
    for arguments in (["encode", "rent.feature"], ["check", "."], ["build", "."]):
        result = vsac(*arguments)
        assert (result.exit_code, "rent_may.vsa; rename it" in result.stderr) == (2, True)


RENT = """\
Feature: Rent
  Scenario: May
    When I send $5 to Rowan
  @wip
  Scenario: June
    When I juggle
"""


def test_a_scenario_is_left_out_only_by_its_own_tag_and_is_always_named(vsac, app):
    (app / "pay.story").unlink()
    (app / "rent.feature").write_text(RENT)
    result = vsac("encode", ".", "--tag", "~wip", script=pays(5))
    assert result.exit_code == 0
    assert "rent.feature:5 is left without rules by --tag" in result.stderr
    refused = vsac("build", ".", "--target", "monitor")
    assert (refused.exit_code, "or tag it @unguarded" in refused.stderr) == (2, True)

    (app / "rent.feature").write_text("@unguarded\n" + RENT)
    for command in (["encode"], ["check"], ["build", "--target", "monitor"]):
        result = vsac(*command, ".")
        assert result.exit_code == 0
        assert "rent.feature:6" in result.stderr
        assert "rent.feature:3" not in result.stderr
    assert (app / "generated/bank/rent_may_monitor.py").exists()


def test_a_changed_scenario_stops_its_own_spec_and_no_other(vsac, app):
    (app / "rent.feature").write_text(RENT.replace("juggle", "send $6 to Rowan"))
    vsac("encode", "rent.feature", script=[*pays(5), *pays(6)])
    (app / "rent.feature").write_text(RENT)
    assert vsac("check", "rent_may.vsa").exit_code == 0
    for path in ("rent_june.vsa", "rent.feature", "app.yaml"):
        assert "changed-story" in vsac("check", path).stderr


def test_an_outline_becomes_one_spec_with_no_key(app):
    (app / "rent.feature").write_text(
        "Feature: Rent\n  @smoke\n  Scenario Outline: Monthly\n"
        "    When I send <amount> to <payee>\n    Then the receipt is confirmed\n"
        "    Examples:\n      | amount | payee |\n      | 900 | Rowan |\n      | 5.50 | Priya |\n"
        "  @smoke @ignore\n  Scenario: Later\n    When I juggle\n"
    )
    result = CliRunner().invoke(cli, ["encode", ".", "--tag", "@smoke", "--tag", "~ignore"])
    assert result.exit_code == 0, result.output
    (spec,) = app.glob("*.vsa")
    assert spec.name == "rent_monthly.vsa"
    for part in ("# tags: @smoke", "amount = $amount", "payee = $payee", "confirmed = true"):
        assert part in spec.read_text()
