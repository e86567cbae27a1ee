"""The same rules must raise a question for one story, and none for a story that asks for them."""

import pytest
from vsac.encode.excess import excess

from tests.encode.bank import APP, SCHEMA, TODAY, Drafting
from vsac.compiler.check import check
from vsac.compiler.schema import parse_schema
from vsac.diagnostics import Source
from vsac.encode.pipeline import encode

STORY = "Send $5 to Rowan."
PAY = 'Transfer(payee = "Rowan", amount = 5) -> Send'
DONE = "Send -> Done"
OUTCOMES = """\
      confirmed: {type: boolean}
      failed: {type: boolean}
      sent: {type: boolean, words: {true: Sent, false: Declined}}
      open: {type: boolean}
      status: {type: enum, values: [Paid, Rejected]}
      balance: {type: number}
"""
WIDER = APP.replace("      confirmed: {type: boolean}\n", OUTCOMES) + "  Forget: {}\n"


def questions(story, *rules):
    schema = parse_schema(Source("app.yaml", WIDER))
    return " ".join(excess(story, check(Source("rules", "\n".join(rules)), schema)))


@pytest.mark.parametrize(
    ("rules", "asked", "unless"),
    [
        ([PAY, DONE, "Transfer(amount = 5) -> Done"], "R3 lets a run finish without Send", "if"),
        ([PAY, "true -> Forget", DONE], "finish without Forget", "or forget him"),
        ([PAY, PAY.replace("= 5", "> 5"), DONE], "any one of R1 and R2", "or more"),
        ([PAY, PAY, "R1 & R2 -> Done"], "the same Send twice", "twice"),
        ([PAY, f"R1 & {PAY}", DONE], "the same Send twice", "and then again"),
        ([PAY.replace("5", "Receipt.balance"), DONE], "from Receipt.balance", "from the balance"),
        *(
            ([PAY, f"Send & Receipt({outcome}) -> Done"], "which is a failure", "and see it fail")
            for outcome in (
                "confirmed = false",
                "confirmed != true",
                "failed = true",
                "sent = false",
                'status = "Rejected"',
            )
        ),
    ],
)
def test_rules_that_allow_more_need_words_for_it(rules, asked, unless):
    assert asked in questions(STORY, *rules)
    assert questions(f"Send $5 to Rowan {unless}.", *rules) == ""


@pytest.mark.parametrize("story", ["Send $5 to Rowan if you can.", "Rowan에게 5달러를 보내줘."])
@pytest.mark.parametrize("idle", ["true -> Done", "not Send -> Done"])
def test_no_story_lets_a_run_finish_for_no_reason(story, idle):
    assert questions(story, PAY, DONE) == ""
    assert "R3 lets a run finish without doing anything" in questions(story, PAY, DONE, idle)


def test_steps_and_outcomes_that_are_in_order():
    done = "R1 & R2 & Receipt(sent = true, failed = false, open = false) -> Done"
    assert questions("Pay Rowan, then Priya.", PAY, PAY.replace("Rowan", "Priya"), done) == ""
    assert questions("Never send.", "never Send when Transfer(amount > 0)", "true -> Done") == ""


def test_every_back_end_is_held_to_it():
    backend = Drafting(f"{PAY}\n{DONE}\nnot Send -> Done")
    assert "without doing anything" in encode(STORY, SCHEMA, TODAY, backend=backend).questions[0]
