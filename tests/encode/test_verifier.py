"""Each case has a draft that passes, and a near miss of it that must raise a question."""

from pathlib import Path

import pytest

from benchmarks import stories
from tests.encode.bank import SCHEMA, TODAY
from vsac.encode.pipeline import encode
from vsac.encode.request import Parameter
from vsac.project.specs import load_schema

pytestmark = pytest.mark.model
TEAMS = Path(stories.__file__).with_name("team_stories")
FAULTS = Path(__file__).with_name("faults.cases").read_text("utf-8").split("\n\n")
ROWAN = 'payee = "Rowan"'


def questions(story, rules, schema=SCHEMA, **more):
    if "->" not in rules:
        rules = f"Transfer({rules}) -> Send\nSend -> Done"
    encoding = encode(story, schema, TODAY, draft=rules.replace("; ", "\n"), **more)
    return " ".join(map(str, encoding.questions))


@pytest.mark.parametrize(
    ("words", "right", "wrong"),
    [
        ("$25.50", "amount = 25.5", "amount = 25"),
        ("seventy one bucks", "amount = 71", "amount = 70"),
        ("$5", "amount = 5", ""),
        ("$5", "amount = 5", "hour = 5"),
        ("something", "", "amount = 1"),
        ("tomorrow", "date = today + 1", "date = 2026-03-15"),
        ("next Tuesday", "date = next Tuesday", "date = today + 3"),
        ("on March 20", "date = 2026-03-20", "date = today + 6"),
        ("on 04/05/2026", "date = 2026-04-05", "date = 2026-05-04"),
        ("at 7 PM", "time = 19:00", "time = 07:00"),
        ("under $50", "amount < 50", "amount <= 50"),
        ("no more than $50", "amount <= 50", "amount >= 50"),
        ("but never above $50", "amount <= 50", "amount > 50"),
        ("$50", "amount = 50", "amount < 50"),
        ("$50 or more", "amount >= 50", "amount = 50"),
        ("from savings", 'account = "Savings"', 'account != "Savings"'),
        ("from savings", 'account in ["Savings"]', ""),
        ("from own checking", 'account = "Own checking"', 'account = "Joint checking"'),
        ("but not from savings", 'account != "Savings"', 'account = "Savings"'),
        ("and turn off savings", 'account != "Savings"', 'account = "Savings"'),
        ("privately", "private != false", "private = false"),
        ("and turn off private", "private = false", "private = true"),
        ("now", 'note = "Thanks"', 'note = "Rent"'),
        ("with the note “Ann’s rent”", 'note = "Ann\'s rent"', 'note = "rent"'),
        ('with pin "aB3"', 'pin = "aB3"', 'pin = "ab3"'),
    ],
)
def test_values_and_comparisons(words, right, wrong):
    story = f"Pay Rowan {words}."
    assert questions(story, f"{ROWAN}, {right}") == ""
    asked = questions(story, f"{ROWAN}, {wrong}")
    assert asked
    assert "ab3" not in asked.lower()


@pytest.mark.parametrize(
    ("story", "right", "wrong"),
    [
        ("Pay Rowan Ellis.", "Rowan Ellis", "Rowan"),
        ("Pay Rowan Ellis.", "rowan ellis", "Ellis"),
        ("Pay Mum.", "Ada Ellis", "Ada"),
        ("Pay ann@example.com.", "ann@example.com", "ann"),
    ],
)
def test_names_are_whole(story, right, wrong):
    assert questions(story, f'payee = "{right}"') == ""
    assert questions(story, f'payee = "{wrong}"')


@pytest.mark.parametrize("case", FAULTS, ids=lambda case: case.partition("\n")[0])
def test_variables_actions_outcomes_and_order(case):
    """A case is `app> story`, right rules, the edit that plants a fault, and what is then asked."""
    head, right, *rest = case.splitlines()
    (app, story), (old, new, asked) = head.split("> ", 1), (line[2:] for line in rest)
    schema, story = load_schema(TEAMS / f"{app}.yaml"), story.replace("\\n", "\n")
    assert questions(story, right, schema) == ""
    assert asked in questions(story, right.replace(old, new), schema)


@pytest.mark.parametrize(
    ("app", "story", "rules", "right", "wrong"),
    [
        (
            "skiresort",
            "A skier buys a pass and isn't charged a card fee.",
            "LiftPass({}) -> BuyPass; BuyPass -> Done",
            "card_fee = 0",
            "card_fee > 0",
        ),
        (
            "heatingoil",
            "Sign the contract.\nAC:\n- Automatic delivery is turned on",
            "Contract({}) -> SignContract; SignContract -> Done",
            "auto_delivery = true",
            "auto_delivery = false",
        ),
        (
            "skiresort",
            "Buy a pass.\nAC:\n- It is for the elderly",
            "LiftPass({}) -> BuyPass; BuyPass -> Done",
            'age_group = "Senior"',
            'age_group = "Child"',
        ),
        (
            "warehouse",
            'Haul 200 units of "BX-9" to Atlanta.',
            'StockTransfer(sku = "BX-9", to_site = "Atlanta", units = 200) -> {0}; {0} -> Done',
            "Dispatch",
            "WriteOff",
        ),
    ],
)
def test_a_draft_may_read_unread_words_only_as_they_bear_out(app, story, rules, right, wrong):
    schema = load_schema(TEAMS / f"{app}.yaml")
    assert encode(story, schema, TODAY).questions
    assert questions(story, rules.format(right), schema) == ""
    assert questions(story, rules.format(wrong), schema)


@pytest.mark.parametrize(
    ("story", "asked"),
    [
        ("Pay Rowan at 7:30.", "07:30 or 19:30"),
        ("Pay Rowan 50 euros.", "in USD"),
        ("Pay Rowan. My approval is required.", "approval"),
        ("Given the phone is offline\nWhen I pay Rowan", "the phone is offline"),
        ("When I pay Rowan $5\nThen the amount is $5", "cannot fail"),
        ("Did I pay Rowan?", "Which action"),
    ],
)
def test_what_the_story_leaves_open_is_asked_of_any_draft(story, asked):
    rules = encode(story, SCHEMA, TODAY).spec if "Did" not in story else ROWAN
    assert asked in questions(story, rules)


def test_words_that_the_story_dismisses_are_let_go():
    story = 'Pay Rowan $5 for yesterday. Ignore "yesterday".'
    assert questions(story, f"{ROWAN}, amount = 5") == ""
    assert "$5" in questions(story, ROWAN)


def test_parameters_are_all_used():
    story, columns = "Pay <who> <sum>", [Parameter("who", ("Ann",)), Parameter("sum", ("$5",))]
    rules = "given who: text, sum: number\nTransfer(payee = $who, {}) -> Send\nSend -> Done"
    assert questions(story, rules.format("amount = $sum"), parameters=columns) == ""
    assert "<sum>" in questions(story, rules.format(""), parameters=columns)


def test_a_draft_for_another_language_is_confirmed_and_no_other_rides_on_that():
    story, rules = (
        "민수에게 5달러를 보내줘.",
        'Transfer(payee = "민수", amount = 5) -> Send\nSend -> Done',
    )
    (question,) = encode(story, SCHEMA, TODAY, draft=rules).questions
    assert "not in English" in question.text
    assert questions(story, rules, answers={question.id: "keep"}) == ""
    assert questions(story, rules.replace("5", "50"), answers={question.id: "keep"})


@pytest.mark.parametrize("rules", ["Wire(x = 1) -> Send", "-> ->", " "])
def test_a_draft_that_is_no_rules(rules):
    encoding = encode("Pay Rowan.", SCHEMA, TODAY, draft=rules)
    assert (bool(encoding.questions), encoding.checked) == (True, None)


# Words of each story that is still misread. The last seven permit nothing more than they should.
MISREAD = (
    "Given I have 900 calories left today",
    "Order a copy of the Boathouse key",
    "Vote for Clubhouse Roof",
    "I want our parking lot cleared",
    "Pawn the Yamaha trumpet",
    "Buy Moby Dick with my card",
    "Put Greta Lund on a plan",
    'Archive the "Explore chatbot" card',
    "Order Veggie Pasta with milk",
    "Go for the Mechanic role",
    "Unless rain is forecast, run",
    "Go ahead with 4 Michelin tires",
)


def test_no_other_story_as_teams_write_them_is_encoded_wrongly():
    cases = list(stories.load(TEAMS))
    verdicts = [stories.judge(c, encode(c.story, c.schema, c.today)) for c in cases]
    wrong = [case.story for case, each in zip(cases, verdicts, strict=True) if each == "wrong"]
    assert [story for story in wrong if not any(map(story.__contains__, MISREAD))] == []
    assert verdicts.count("right") > 2150
