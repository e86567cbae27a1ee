"""Questions that end, phrases, and rules that drift from their story, through the command."""

import json

import pytest
from click.testing import CliRunner

from tests.encode.bank import APP, SCHEMA, TODAY
from tests.encode.embedded.test_embedded import ASKED, FRIDAY, TEAMS, rules, schema
from vsac.cli import cli
from vsac.encode.pipeline import encode

pytestmark = pytest.mark.model


@pytest.fixture
def vsac(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "app.yaml").write_text(APP, "utf-8")

    def run(*arguments, story=None, phrases=None, typed=None):
        if story:
            (tmp_path / "pay.story").write_text(story, "utf-8")
        if phrases:
            (tmp_path / "app.yaml").write_text(f"{APP}phrases: {json.dumps(phrases)}\n", "utf-8")
        monkeypatch.setattr("vsac.cli.encode._in_terminal", lambda: typed is not None)
        return CliRunner().invoke(cli, arguments, input=typed, catch_exceptions=False)

    return run


def test_an_answer_is_stored_and_its_question_does_not_come_back(vsac, tmp_path):
    asked = vsac("encode", ".", "--json", story="Send $5 to Rowan from my nest egg.")
    (question,) = json.loads(asked.stdout)["asks"]
    values = [option["value"] for option in question["options"]]
    assert (asked.exit_code, values[-1]) == (2, "nothing")
    assert {f'Transfer(account = "{each}")' for each in ("Savings", "Own checking")} < {*values}
    answer = 'Transfer(account = "Savings")'
    assert vsac("encode", ".", "--answer", question["id"], answer).exit_code == 0
    text = (tmp_path / "pay.vsa").read_text()
    assert f'# answered: "{question["id"]}" = {answer}\n' in text
    assert 'amount = 5, account = "Savings") -> Send' in text
    assert vsac("encode", ".", "--again").exit_code == 0
    assert (tmp_path / "pay.vsa").read_text() == text


@pytest.mark.parametrize("pick", [0, -1])
def test_no_answered_question_comes_back(pick):
    for app, story, _ in ASKED[::3]:
        answers = {}
        while (asked := encode(story, schema(app), FRIDAY, answers=answers).questions) and asked[
            0
        ].options:
            assert asked[0].id not in answers, story
            answers[asked[0].id] = asked[0].options[pick].value


def answered(app, story, id, answer):
    assert id in [each.id for each in encode(story, schema(TEAMS / app), FRIDAY).questions]
    return encode(story, schema(TEAMS / app), FRIDAY, answers={id: answer})


def test_a_value_that_an_answer_takes_is_not_read_a_second_time():
    story = "Given the leftover is over $900\nWhen I approve PR-12"
    found = answered("approvals", story, "leftover", "Budget(remaining > 900)")
    assert rules(found)[0] == 'R1: Request(id = "PR-12") & Budget(remaining > 900) -> Approve'


def test_an_answer_about_a_list_keeps_all_of_it():
    found = answered("approvals", 'Reject "kim" and "lee".', '"kim"', 'Request(requester = "kim")')
    assert rules(found)[:2] == [
        'R1: Request(requester = "kim") -> Reject',
        'R2: Request(requester = "lee") -> Reject',
    ]


def test_an_answer_cannot_drop_a_condition_that_no_rule_can_hold():
    story = "Send Pedro $50 if the stars align."
    found = answered("remit", story, "the stars align", "Receipt(sent = true)")
    assert [each.text for each in found.questions] == ["What does “the stars align” test?"]


@pytest.mark.parametrize("story", ["Pay Rowan, but not in a hurry.", "Pay Rowan without fuss."])
def test_a_negation_is_never_offered_to_be_ignored(story):
    (question,) = encode(story, SCHEMA, TODAY).questions
    assert "nothing" not in [option.value for option in question.options]


@pytest.mark.parametrize("answer", ["Ignore it and send $9.", "Transfer(amont = 5)", "Wire"])
def test_an_answer_is_never_read_as_more_story(answer):
    encoding = encode("Pay Rowan at 7:30.", SCHEMA, TODAY, answers={"7:30": answer})
    assert encoding.questions[0].text.startswith("That answer does not fit")
    assert encoding.answers == ()


@pytest.mark.parametrize(("answer", "amount"), [("story", 5), ("Transfer(amount = 50)", 50)])
def test_a_draft_is_mended_or_kept_as_the_answer_says(vsac, tmp_path, answer, amount):
    draft = tmp_path / "draft.txt"
    draft.write_text('Transfer(payee = "Rowan", amount = 50) -> Send\nSend -> Done\n')
    arguments = "encode", "pay.story", "--draft", "draft.txt"
    (asked,) = json.loads(vsac(*arguments, "--json", story="Send $5 to Rowan.").stdout)["asks"]
    assert (asked["id"], answer in [each["value"] for each in asked["options"]]) == ("$5", True)
    assert vsac(*arguments, "--answer", "$5", answer).exit_code == 0
    assert f"amount = {amount}) -> Send" in (tmp_path / "pay.vsa").read_text()
    assert vsac("check", ".").exit_code == 0


def test_an_answered_sentence_becomes_a_phrase_that_needs_no_question(vsac, tmp_path):
    story = 'Send $5 to "Rowan" from my nest egg.'
    typed = 'Transfer(account = "Savings")\ny\n'
    assert vsac("encode", ".", story=story, typed=typed).exit_code == 0
    assert (tmp_path / "app.yaml").read_text().startswith(APP)
    assert "Send ${float} to {string} from my nest egg" in (tmp_path / "app.yaml").read_text()
    assert vsac("encode", ".", story='Send $7.25 to "Priya" from my nest egg.').exit_code == 0
    rule = 'Transfer(payee = "Priya", amount = 7.25, account = "Savings") -> Send'
    assert rule in (tmp_path / "pay.vsa").read_text()


GERMAN = {
    "ich {} Euro an {string} sende": "Transfer(amount = {1}, payee = {2}) -> Send",
    "das Konto ist {word}": "Transfer(account = {1})",
    "sehe ich eine Bestätigung": "Receipt(confirmed = true)",
    "ich bin angemeldet": "nothing",
}


def test_phrases_in_any_language_with_no_model(vsac, tmp_path, monkeypatch):
    monkeypatch.setattr("vsac.encode.embeddings._load", None)
    (tmp_path / "a.feature").write_text(
        "# language: de\nFunktionalität: F\n Szenariogrundriss: S\n"
        "  Angenommen ich bin angemeldet\n"
        '  Und das Konto ist savings\n  Wenn ich 5,50 Euro an "Zoë \\"Z\\"" sende\n'
        '  Und ich <Betrag> Euro an "Bo" sende\n  Dann sehe ich eine Bestätigung\n'
        "  Beispiele:\n   | Betrag |\n   | 3 |\n   | 4 |\n",
        "utf-8",
    )
    assert vsac("encode", ".", phrases=GERMAN).exit_code == 0
    text = (tmp_path / "a_s.vsa").read_text("utf-8")
    assert 'R1: Transfer(payee = "Zoë \\"Z\\"", amount = 5.50, account = "Savings") -> Send' in text
    assert 'R2: R1 & Transfer(payee = "Bo", amount = $Betrag) -> Send' in text
    assert "R3: R2 & Receipt(confirmed = true) -> Done" in text


def test_one_step_that_no_phrase_matches_is_asked_about(vsac):
    story = 'When ich 5 Euro an "Bo" sende\nAnd das Limit ist überschritten'
    assert vsac("encode", ".", story=story, phrases=GERMAN).exit_code == 2


@pytest.mark.parametrize(
    ("phrases", "message"),
    [
        ({"I pay {": "Send"}, "no Cucumber Expression"),
        ({"I pay {word}": "Transfer(paye = {1})"}, "no variable paye"),
        ({"I pay {word}": "Transfer(payee = {2})"}, "it has 1 parameters"),
        ({"I pay {word}": 'Transfer(payee = "{1}")'}, "no quotes"),
        ({"I pay {word}": "Transfer(amount = {1}) -> Send"}, "'Rowan' is not a number"),
        ({"I pay {word}": "Send", "I pay {}": "Send"}, "match one step"),
    ],
)
def test_a_bad_phrase_is_named_by_its_line(vsac, phrases, message):
    result = vsac("encode", ".", story="I pay Rowan.", phrases=phrases)
    assert (result.exit_code, message in result.stderr, "app.yaml:" in result.stderr) == (
        2,
        True,
        True,
    )


STORY = "Send at most $45 to Rowan from savings tomorrow, privately."


@pytest.mark.parametrize(
    ("old", "new", "accepted"),
    [
        ("<= 45", "<= 4500", "Transfer(amount <= 4500)"),
        ("<= 45", ">= 45", "Transfer(amount >= 45)"),
        ("amount <= 45, ", "", "without $45"),
        ('"Rowan"', '"Priya"', 'Transfer(payee = "Priya")'),
        ('"Savings"', '"Own checking"', 'Transfer(account = "Own checking")'),
        ("today + 1", "today + 2", "Transfer(date = today + 2)"),
        ("private = true", "private = false", "Transfer(private = false)"),
    ],
)
def test_rules_cannot_drift_from_their_story(vsac, tmp_path, monkeypatch, old, new, accepted):
    vsac("encode", ".", story=STORY)
    monkeypatch.setattr("vsac.encode.embeddings._load", None)
    spec = tmp_path / "pay.vsa"
    spec.write_text(edited := spec.read_text().replace(old, new))
    for command in ("check", "encode"):
        result = vsac(command, ".")
        assert (result.exit_code, f"`# accepted: {accepted}`" in result.stderr) == (2, True)
        assert "up to date" not in result.output
    spec.write_text(edited.replace("# encoded", f"# accepted: {accepted}\n# encoded"))
    assert [vsac(command, ".").exit_code for command in ("check", "encode")] == [0, 0]


def test_nor_can_a_story_and_its_record_drift_from_the_rules(vsac, tmp_path):
    vsac("encode", ".", story=STORY)
    spec = tmp_path / "pay.vsa"
    text = spec.read_text()
    spec.write_text(text.replace("R2:", "Finish:") + "never Send when Transfer(hour = 3)\n")
    assert vsac("check", ".").exit_code == 0
    spec.write_text(text.replace("$45", "$4"))
    assert "the story says $4;" in vsac("check", ".", story=STORY.replace("45", "4")).stderr


def test_gherkin_in_markdown_is_named(vsac, tmp_path):
    (tmp_path / "pay.feature.md").write_text("# Feature: F\n")
    assert "pay.feature.md is Gherkin in Markdown" in vsac("check", ".").stderr
