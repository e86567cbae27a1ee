"""Each app in apps/ has a schema and a .cases file.

A case is `> story`, and then either the rules that it must give with no question, or
`? the start of a question` that it must raise. turns.cases has stories in which a few words turn
the meaning round, each as `app> story` for an app of the benchmarks. All are model-written and
model-labelled.
"""

import random
from datetime import date
from functools import cache
from pathlib import Path

import pytest

from vsac.compiler.schema import parse_schema
from vsac.diagnostics import Source
from vsac.encode.embedded import MOST_WORDS
from vsac.encode.pipeline import encode
from vsac.encode.request import Example, Parameter

pytestmark = pytest.mark.model

APPS = Path(__file__).with_name("apps")
TEAMS = Path(__file__).parents[3] / "benchmarks" / "team_stories"
FRIDAY = date(2019, 3, 1)
CASES = [
    (path.stem, lines[0].removeprefix("> ").replace("\\n", "\n"), lines[1:])
    for path in sorted(APPS.glob("*.cases"))
    for lines in map(str.splitlines, path.read_text("utf-8").split("\n\n"))
]
CASES += (
    (TEAMS / app, story.replace("\\n", "\n"), lines[1:])
    for lines in map(str.splitlines, APPS.with_name("turns.cases").read_text("utf-8").split("\n\n"))
    for app, story in [lines[0].split("> ", 1)]
)
ANSWERED = [case for case in CASES if not case[2][0].startswith("?")]
ASKED = [case for case in CASES if case not in ANSWERED]


@cache
def schema(app):
    return parse_schema(Source(f"{app}.yaml", (APPS / f"{app}.yaml").read_text("utf-8")))


def draft(app, story, **more):
    return encode(story, schema(app), FRIDAY, **more)


def rules(drafted):
    assert drafted.questions == ()
    lines = drafted.spec.replace("\n  ", " ").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


@pytest.mark.parametrize(("app", "story", "expected"), ANSWERED, ids=[c[1] for c in ANSWERED])
def test_rules(app, story, expected):
    drafted = draft(app, story)
    assert rules(drafted) == expected
    assert draft(app, story, draft=drafted.spec).questions == ()


@pytest.mark.parametrize(("app", "story", "expected"), ASKED, ids=[c[1] for c in ASKED])
def test_questions(app, story, expected):
    assert any(each.text.startswith(expected[0][2:]) for each in draft(app, story).questions)


@pytest.mark.parametrize(
    "addition",
    ["with a birthday cake", "every month", "for 90 seconds", "unless it rains", "but not Zorblax"],
)
def test_words_that_no_rule_can_hold_are_never_dropped(addition):
    stories = [(app, story) for app, story, _ in ANSWERED if app in ("bank", "dining", "shop")]
    for app, story in stories[::2]:
        before, after = draft(app, story), draft(app, f"{story.rstrip('.')} {addition}.")
        assert after.questions or rules(after) != rules(before), story


@pytest.mark.parametrize("choice", [0, 1])
def test_two_names_are_split_by_an_answer_or_a_draft_and_joined_only_by_an_answer(choice):
    story = "Remove Salt and Pepper."
    [question] = draft("shop", story).questions
    answered = draft("shop", story, answers={question.id: question.options[choice].value})
    names = [["Salt", "Pepper"], ["Salt and Pepper"]][choice]
    assert rules(answered)[:-1] == [
        f'R{at}: Item(name = "{name}") -> Remove' for at, name in enumerate(names, 1)
    ]
    assert len(draft("shop", story, draft=answered.spec).questions) == [0, 2][choice]


def test_a_flag_that_an_action_clears_is_never_left_out_of_done():
    text = """{app: post, actions: {Post: {clears: [Board]}},
        predicates: {Note: {variables: {body: {type: text}}},
                     Board: {variables: {lit: {type: boolean}}}}}"""
    app, story = parse_schema(Source("app.yaml", text)), 'Post a note saying "Hi".'
    assert [each.id for each in encode(story, app).questions] == ["Board.lit"]
    answered = encode(story, app, answers={"Board.lit": "true"})
    assert rules(answered)[-1] == "R2: Post & Board(lit = true) -> Done"


@pytest.mark.parametrize(
    ("action", "variable", "worked"),
    [
        ("Pay", "pending: {type: boolean, description: Whether the payment is pending.}", None),
        ("Pay", "held: {type: boolean, description: Whether it awaits confirmation.}", None),
        ("Pay", "denied: {type: boolean}", "denied = false"),
        ("Deny", "denied: {type: boolean}", "denied = true"),
        ("Deny", "failed: {type: boolean}", "failed = false"),
        ("Deny", "status: {type: enum, values: [Approved, Denied]}", None),
        ("Reject", "rejected: {type: boolean}", "rejected = true"),
        ("Reject", "status: {type: enum, values: [Open, Rejected]}", 'status = "Rejected"'),
    ],
)
def test_done_needs_the_value_that_says_this_action_worked(action, variable, worked):
    text = f"""{{app: desk, actions: {{{action}: {{clears: [State]}}}},
        predicates: {{State: {{variables: {{{variable}}}}}}}}}"""
    found = encode(f"{action} it.", parse_schema(Source("app.yaml", text)))
    if worked:
        assert rules(found)[-1] == f"R2: {action} & State({worked}) -> Done"
    else:
        assert [each.id for each in found.questions] == [f"State.{variable.partition(':')[0]}"]


def test_an_answer_about_an_aside_reaches_the_rules():
    story, meaning = 'Send out "Waiver" so that it expires this Friday.', "expires = this Friday"
    answers = {"this Friday": f"Envelope({meaning})"}
    assert meaning in rules(draft(TEAMS / "esign", story, answers=answers))[0]


def test_scrambled_stories_give_rules_or_questions():
    chance = random.Random(7)
    marks = ["if", "otherwise", "then", ",", ".", "and", "not", "never", ":", "<x>", '""', "\n"]
    for app, story, _ in CASES:
        words = story.split()
        words.insert(chance.randint(0, len(words)), chance.choice(marks))
        del words[chance.randrange(len(words))]
        drafted = draft(app, " ".join(words))
        assert drafted.questions or "-> Done" in drafted.spec, words


def test_each_rule_quotes_its_sentences():
    drafted = draft("shop", "Remove Lemons. Then pay with express shipping.")
    assert drafted.spec.startswith(
        '# Remove Lemons.\nR1: Item(name = "Lemons") -> Remove\n\n'
        "# Then pay with express shipping.\nR2:"
    )


def test_the_columns_of_an_outline_become_parameters():
    columns = (Parameter("who", ("Ada", "Bob")), Parameter("sum_paid", ("5", "$7.50")))
    assert rules(draft("bank", 'Send <sum_paid> to "<who>".', parameters=columns))[:2] == [
        "given sum_paid: number, who: text",
        "R1: Transfer(payee = $who, amount = $sum_paid) -> Send",
    ]


def test_accepted_specs_settle_a_tie():
    story = "Book Sakura. Make it 4."
    tied = parse_schema(
        Source(
            "dining.yaml",
            (APPS / "dining.yaml")
            .read_text("utf-8")
            .replace(
                "guests: {type: number}", "guests: {type: number}\n      pets: {type: number}"
            ),
        )
    )
    memory = (Example("Book Ibis for 2.", "R1: ReserveInfo(guests = 2) -> Reserve"),)
    cold, warm = (encode(story, tied, FRIDAY, memory=m) for m in ((), memory))
    assert [*map(str, cold.questions)] == ["Is “4” ReserveInfo.guests or ReserveInfo.pets?"]
    assert "ReserveInfo(guests = 4)" in rules(warm)[0]


def test_a_story_that_is_too_long_is_refused():
    assert "more than 400 words" in draft("bank", "Send it. " * MOST_WORDS).questions[0].text


@pytest.mark.parametrize("name", ["Jose\u0301 Nu\u0301n\u0303ez", "राहुल", "O’Brien"])
def test_names_stay_whole_however_the_story_was_typed(name):
    drafted = draft("bank", f"\ufeffSend\u00a0$20 to {name}\r\nfrom savings.\r\n")
    assert rules(drafted)[0] == (
        f'R1: Transfer(payee = "{name}", amount = 20, account = "Savings") -> Send'
    )


@pytest.mark.parametrize("story", ["Play {}.", "I want to hear {} please.", "Play {} for tomorrow"])
@pytest.mark.parametrize(
    "title",
    ["Hold On", "Stay With Me", "Say Something", "I Want It That Way", "Bill Hope", "Corn Fields"],
)
def test_a_name_of_plain_words_is_never_cut_short(story, title):
    variables = "{song_name: {type: text}, day: {type: date}}"
    actions = "actions: {Play: {requires: [Trip.song_name]}}"
    drafted = draft_for(variables, story.format(title), actions)
    assert drafted.questions or f'song_name = "{title}"' in drafted.spec


def draft_for(variables, story, actions=""):
    text = f"app: trips\npredicates:\n  Trip:\n    variables: {variables}\n{actions}"
    return encode(story, parse_schema(Source("a.yaml", text)), FRIDAY)


@pytest.mark.parametrize("words", ["arriving at", "returning at", "I have to be there at"])
def test_one_end_of_a_trip_is_not_taken_for_the_other(words):
    variables, actions = "{departure_time: {type: time}}", "actions: {Book: {}}"
    assert "departure_time = 08:00" in rules(draft_for(variables, "Book 8 am.", actions))[0]
    asked = draft_for(variables, f"Book a trip, {words} 8 am.", actions).questions
    assert "“8 am” does not seem to be Trip.departure_time. What is?" in map(str, asked)


def test_a_bound_on_an_enum_of_numbers_is_a_question():
    assert draft_for('{stars: {type: enum, values: ["3", "4"]}}', "Set stars to over 3.").questions
