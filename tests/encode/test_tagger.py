"""The tagger's objections, each in a story that the rules alone misread, and its backing."""

from pathlib import Path

import pytest

from benchmarks import stories
from vsac.encode.pipeline import encode
from vsac.project.specs import load_schema

pytestmark = pytest.mark.model
TEAMS = Path(stories.__file__).with_name("team_stories")
PASS = "Issue a pass for Priya Nair"
REVIEW = "Post a review of Taco Loco with 5 stars"


def encoded(app, story, **more):
    return encode(story, load_schema(TEAMS / f"{app}.yaml"), stories.TODAY, **more)


@pytest.mark.parametrize(
    ("app", "plain", "misread", "answer", "condition"),
    [
        (
            "visitors",
            f"{PASS} at 5pm.",
            f"{PASS}, any time from 5pm on.",
            "Pass(arrival >= 17:00)",
            "arrival >= 17:00",
        ),
        (
            "reviews",
            f"{REVIEW}.",
            f"{REVIEW}, and keep the name off it.",
            "Draft(anonymous = true)",
            "anonymous = true",
        ),
    ],
)
def test_it_objects_until_it_is_answered(monkeypatch, app, plain, misread, answer, condition):
    assert encoded(app, plain).questions == ()
    [question] = encoded(app, misread).questions
    answered = encoded(app, misread, answers={question.id: answer})
    assert (answered.questions, condition in answered.spec) == ((), True)
    monkeypatch.setattr("vsac.encode.verify.objections", lambda _: ())
    alone = encoded(app, misread)
    assert (alone.questions, condition in alone.spec) == ((), False)


@pytest.mark.parametrize("bound", [">=", "=", "<=", ">"])
def test_a_draft_passes_only_with_the_bound_that_it_finds(bound):
    rules = f'Pass(guest = "Priya Nair", arrival {bound} 17:00) -> IssuePass\nIssuePass -> Done'
    questions = encoded("visitors", f"{PASS}, any time from 5pm on.", draft=rules).questions
    assert (questions == ()) == (bound == ">=")


@pytest.mark.parametrize(
    "more", ["near the lift", "once my manager agrees", "every Friday", "and email me a map"]
)
def test_that_it_finds_nothing_excuses_no_word(more):
    rules = 'Pass(guest = "Priya Nair") -> IssuePass\nIssuePass -> Done'
    assert encoded("visitors", f"{PASS}.", draft=rules).questions == ()
    assert encoded("visitors", f"{PASS} {more}.", draft=rules).questions


@pytest.mark.parametrize(
    ("app", "story", "condition"),
    [
        ("library", "Place a hold on Born to Run.", 'Hold(title = "Born to Run")'),
        ("visitors", "Issue a pass for priya nair.", 'Pass(guest = "priya nair")'),
        ("visitors", "Issue Priya Nair's pass.", 'Pass(guest = "Priya Nair")'),
        ("warehouse", 'Send 200 units of "BX-9" to Atlanta.', "-> Dispatch"),
    ],
)
def test_it_finds_names_and_actions_that_no_rule_marks(app, story, condition):
    encoding = encoded(app, story)
    assert (encoding.questions, condition in encoding.spec) == ((), True)


def test_a_draft_for_phrases_or_another_language_needs_no_model(monkeypatch, tmp_path):
    monkeypatch.setattr("vsac.encode.embeddings._load", None)
    app = (TEAMS / "visitors.yaml").read_text("utf-8")
    app += "phrases:\n  Admit {string}: Pass(guest = {1}) -> IssuePass\n"
    (tmp_path / "app.yaml").write_text(app, "utf-8")
    schema, rules = (
        load_schema(tmp_path / "app.yaml"),
        'Pass(guest = "Bo") -> IssuePass\nIssuePass -> Done',
    )
    assert encode('Admit "Bo".', schema, draft=rules).questions == ()
    assert '"Bo"' not in encode('Admit "Al".', schema, draft=rules).spec
    assert (
        "not in English"
        in encode("Bo에게 출입증을 발급해 줘.", schema, draft=rules).questions[0].text
    )


def test_keeping_the_rules_for_one_question_does_not_silence_it():
    story = f"{PASS}, any time from 5pm on. Do nothing."
    kept = {each.id: "keep" for each in encoded("visitors", story).questions if not each.free}
    assert kept
    assert [each.id for each in encoded("visitors", story, answers=kept).questions] == ["5pm"]


@pytest.mark.parametrize(
    ("app", "story", "wrong"),
    [
        ("hydrants", "H-618 out of service until March 27, no station alert", "FlowTest("),
        ("recordsroom", "After checking BX-1 back in, order BX-2.", 'Retrieval(box = "BX-1")'),
        ("furnitureassembly", 'Review Paolo. The comment includes the word "tidy".', "comment ="),
    ],
)
def test_a_value_goes_to_no_other_form_action_or_comparison(app, story, wrong):
    schema = load_schema(TEAMS.with_name("unseen_stories") / f"{app}.yaml")
    encoding = encode(story, schema, stories.TODAY)
    assert encoding.questions or wrong not in encoding.spec
