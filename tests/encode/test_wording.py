import pytest

from tests.encode.bank import SCHEMA, TODAY
from vsac.encode.wording import requirement, sentences


@pytest.mark.parametrize(
    ("story", "expected"),
    [
        ("Send $5.50 to\nDr. Ada. Then stop.", ["Send $5.50 to Dr. Ada.", "Then stop."]),
        ('Post "Hi. Bye." now. Done?', ['Post "Hi. Bye." now.', "Done?"]),
        (
            "As a tenant,\nI want to pay Rowan\nso that I don't forget.\n\nAcceptance criteria:\n"
            "- [ ] The amount is\n  $900\n2. It comes from Savings",
            ["I want to pay Rowan.", "AC: The amount is $900", "AC: It comes from Savings"],
        ),
        (
            "As a tenant, I want to pay so that I spend under $50.",
            ["I want to pay so that I spend under $50."],
        ),
        ("As\xa0a user I want to pay so that I can relax", ["I want to pay"]),
        ("As a user I want to pay so that savings drop", ["I want to pay so that savings drop"]),
        ("As a user I want to pay so that Ann is paid", ["I want to pay so that Ann is paid"]),
        ("As a user I want to post 'so that is it'", ["I want to post 'so that is it'"]),
        ("Given I pay\nThen I am done", ["Given I pay", "Then I am done"]),
        ('Given "A" is in\nWhen I pay\nAnd Ignore ""A" is in"', ["When I pay"]),
        ('When I pay fast\nAnd ignore "fast"', ["When I pay fast", "Ignore “fast”."]),
        ("PAY-12: Pay Ann", ["Pay Ann"]),
        ("INV-12 is due", ["INV-12 is due"]),
        (
            "Steps: 1) open it 2) pay. Expected: sent",
            ["Step: open it", "Step: pay.", "Expected: sent"],
        ),
        ("Pay\nAmount: $5\nTitle: Rent", ["Pay", "Amount: $5", "Title: Rent"]),
        ("When I pay: payee | Ann; amount | 5", ["When I pay, payee: “Ann”, amount: “5”"]),
        (
            "When I pay:\n| payee | amount |\n|---|---|\n| Ann | 5 |\n| Bo | 6 |",
            ["When I pay, payee: “Ann”, amount: “5”", "And I pay, payee: “Bo”, amount: “6”"],
        ),
        ("送金する。確認する。", ["送金する。", "確認する。"]),
    ],
)
def test_sentences(story, expected):
    assert sentences(requirement(story, TODAY, SCHEMA)) == expected
