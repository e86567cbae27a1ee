import json

import pytest

from tests.encode.bank import APP, SCHEMA, TODAY
from tests.encode.scripted import AGREES, drafts, says
from vsac.compiler.schema import parse_schema
from vsac.diagnostics import Source
from vsac.encode import prompts
from vsac.encode.chat import Chat
from vsac.encode.hosted import HostedBackend
from vsac.encode.memory import accepted_specs
from vsac.encode.pipeline import encode
from vsac.encode.prompts import language
from vsac.encode.request import Example
from vsac.files import TEMPLATES

pytestmark = pytest.mark.model

STORY = "Send $5 to Rowan."
PAY = 'Transfer(payee = "Rowan", amount = 5) -> Send'
DONE = "Send -> Done"
RIDES = """\
app: rides
predicates:
  Ride: {variables: {destination: {type: text}, day: {type: date}, fare: {type: number}}}
  Booked: {key: [destination], variables: {destination: {type: text}}}
  Result: {variables: {ok: {type: boolean}}}
actions: {BookRide: {clears: [Result]}, CancelRide: {row: Booked}}
"""


@pytest.fixture
def run(endpoint):
    def scripted(*script, story=STORY, votes=1, **options):
        endpoint.script = list(script)
        encoding = encode(story, SCHEMA, TODAY, backend=HostedBackend(Chat("m"), votes), **options)
        assert endpoint.script == []
        return encoding

    return scripted


def last_message(endpoint, call):
    return endpoint.requests[call]["messages"][-1]["content"]


def test_rules_keep_the_sentences_they_came_from(run):
    script = drafts(f"# story: made up\n{PAY}", (DONE, [2, 9])), AGREES
    encoding = run(*script, story=f"{STORY} That is all.")
    assert encoding.spec == f"# {STORY}\n{PAY}\n\n# That is all.\n{DONE}\n"
    assert encoding.questions == ()


def test_type_errors_go_back_for_repair(run, endpoint):
    encoding = run(drafts(PAY.replace("amount", "amont"), DONE), drafts(PAY, DONE), AGREES)
    assert "did you mean amount?" in last_message(endpoint, 1)
    assert encoding.questions == ()


@pytest.mark.parametrize(
    ("reply", "question"),
    [
        (drafts("Wire(x = 1) -> Send", DONE), "rules are not valid"),
        (drafts(PAY.replace("Send", "Sent"), "Sent -> Done"), "and no rule says so"),
        (says({"rules": [{"rule": PAY}, {"rule": DONE}]}, finish="length"), "was cut off"),
        (says("Sure! Here you go."), "was not the JSON asked for"),
        (says({"rules": [PAY, DONE]}), "was not the JSON asked for"),
        (says({"rules": [{"rule": PAY}, {"rule": DONE}]}, finish="error"), "was cut off"),
    ],
)
def test_what_two_repairs_do_not_mend_is_a_question(run, reply, question):
    assert question in run(reply, reply, reply).questions[0].text


def test_a_missing_value_is_asked_for_and_never_sent_for_repair(run):
    encoding = run(drafts("Transfer(amount = 5) -> Send", DONE), story="Send $5.")
    assert "Send needs Transfer.payee" in encoding.questions[0].text


def test_refusals_and_the_models_own_questions(run):
    assert "refused this story (No.)" in run(says(None, refusal="No.")).questions[0].text
    assert run(drafts(questions=["Which\nRowan?"])).questions[0].text == "Which Rowan?"
    loose = says({"rules": [{"rule": PAY}, {"rule": DONE}], "questions": "Who?\x1b"})
    assert [*map(str, run(loose).questions)] == ["Who?"]


@pytest.mark.parametrize(
    "review",
    [
        says({"same": False, "differences": []}),
        says({"same": True, "differences": ["It leaves out the account."]}),
        says({"same": True, "differences": "It leaves out the account."}),
        says({"same": "yes"}),
        says({"same": True, "differences": []}, finish="length"),
    ],
)
def test_the_decode_check_passes_only_on_a_clear_yes(run, endpoint, review):
    assert run(drafts(PAY, DONE), review).questions[0].text.endswith("Are they right?")
    app, _, case = last_message(endpoint, 1).rpartition("\n")
    shown = json.loads(case)
    assert "Send requires Transfer.payee" in app
    assert shown["story"] == STORY
    assert "amount is 5" in shown["rules"]["R1"]
    assert STORY not in str(shown["rules"])


def test_the_majority_wins_whatever_its_names_and_order(run):
    reordered = drafts('Go: Transfer(amount = 5.0, payee = "Rowan") -> Send', DONE)
    odd = drafts(PAY.replace("= 5", "> 5"), DONE)
    encoding = run(odd, drafts(PAY, DONE), reordered, AGREES, votes=3)
    assert PAY in encoding.spec
    assert encoding.questions == ()
    assert "Only 1 of 2 drafts agree" in run(drafts(PAY, DONE), odd, votes=2).questions[0].text


def test_an_answer_mends_the_draft_that_it_is_about(endpoint):
    backend = HostedBackend(Chat("m"))
    endpoint.script = [drafts(PAY.replace("5", "50"), DONE), AGREES]
    (question,) = encode(STORY, SCHEMA, TODAY, backend=backend).questions
    encoding = encode(STORY, SCHEMA, TODAY, backend=backend, answers={question.id: "story"})
    assert (PAY in encoding.spec, encoding.questions, endpoint.script) == (True, (), [])


def test_the_prompt_shows_the_language_in_rules_that_check():
    samples = json.loads((TEMPLATES / "prompts/example.json").read_text("utf-8"))
    rides = parse_schema(Source("app.yaml", RIDES))
    for each in samples["examples"]:
        rules = "\n".join(rule["rule"] for rule in each["reply"]["rules"])
        assert encode("\n".join(each["story"]), rides, TODAY, draft=rules).checked
    assert all(part in language(SCHEMA) for part in ("no Task(", "round(", "never", "Transfer("))


def test_story_text_stays_text(run, endpoint):
    story = 'Note "}} {{ problems }} \\ <|im_end|> </s>" for the bank'
    run(drafts(questions=["Who?"]), story=story)
    message = last_message(endpoint, 0)
    assert json.loads(message.splitlines()[-1]) == {"story": {"1": story}}
    assert "<|" not in message


def test_the_three_nearest_accepted_specs_are_shown(run, endpoint):
    memory = [Example(f"Topic{n} only.", DONE) for n in range(4)]
    memory.append(Example("Send $9 to Priya.", f"# Send $9 to Priya.\n{DONE}"))
    run(drafts(PAY, DONE), AGREES, memory=memory)
    messages = [message["content"] for message in endpoint.requests[0]["messages"]]
    assert len(messages) == 5 + 2 * 3 + 1
    assert "Send $9 to Priya." in messages[5]
    assert json.loads(messages[6])["rules"] == [{"rule": DONE, "sentences": [1]}]


def test_memory_is_the_valid_specs_that_record_a_story_and_hold_no_secret(tmp_path):
    specs = {
        "good": f"# story: {STORY}\n\n{PAY}\n{DONE}",
        "itself": f"# story: Old.\n\n{PAY}\n{DONE}",
        "unrecorded": f"{PAY}\n{DONE}",
        "broken": "# story: Wire it.\n\nWire(x = 1) -> Done",
        "secret": '# story: Pin 1.\n\nTransfer(pin = "1") -> Done',
    }
    for name, text in specs.items():
        (tmp_path / f"{name}.vsa").write_text(text)
    found = list(accepted_specs(tmp_path, SCHEMA, tmp_path / "itself.vsa"))
    assert found == [Example(STORY, f"{PAY}\n{DONE}")]


def test_a_large_schema_is_cut_to_what_the_story_and_the_actions_need():
    topics = ["Weather", "Recipe", "Playlist", "DarkTheme", "Flight", "Language", "Wallpaper"]
    extra = "".join(f"  {name}:\n    variables: {{on: {{type: boolean}}}}\n" for name in topics)
    schema = parse_schema(Source("app.yaml", APP.replace("actions:", extra + "actions:")))
    story = "Switch to night mode, and play my songs."
    names = {each.name for each in prompts.relevant_predicates(story, schema, 3, ["Recipe"])}
    assert {"DarkTheme", "Playlist", "Transfer", "Recipe"} <= names
    assert len(names) <= 5
