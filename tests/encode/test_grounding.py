"""Each case has rules that pass, and a near miss of them that must raise a question."""

from dataclasses import replace

import pytest

from tests.encode.bank import SCHEMA, TODAY, Drafting
from vsac.compiler.schema import parse_schema
from vsac.diagnostics import Source
from vsac.encode.backend import Parameter
from vsac.encode.pipeline import encode

ROWAN = 'payee = "Rowan"'


def questions(story, rules, paraphrases=(), parameters=()):
    if "->" not in rules:
        rules = f"Transfer({rules}) -> Send\nSend -> Done"
    backend = Drafting(rules, paraphrases)
    return " ".join(encode(story, SCHEMA, TODAY, backend=backend, parameters=parameters).questions)


@pytest.mark.parametrize(
    ("words", "right", "wrong", "asked"),
    [
        ("$25.50", "amount = 25.50", "amount = 25", "amount = 25, which the story does not"),
        ("seventy one bucks", "amount = 71", "amount = 70", "seventy one bucks, which no rule"),
        ("$5", "amount = 5", "", "$5, which no rule uses"),
        ("something", "", "amount = 1", "amount = 1, which the story does not"),
        ("tomorrow", "date = today + 1", "date = 2026-03-15", "date = 2026-03-15, which"),
        ("tomorrow", "date = today + 1", "date = today", "tomorrow, which no rule"),
        ("next Tuesday", "date = next Tuesday", "date = today + 3", "date = today + 3, which"),
        ("in 3 days", "date = today + 3", "date = next Tuesday", "date = next Tuesday, which"),
        ("on March 20", "date = 2026-03-20", "date = today + 6", "date = today + 6, which"),
        ("on 04/05/2026", "date = 2026-04-05", "date = 2026-05-04", "reads two ways"),
        ("at 7 PM", "time = 19:00", "time = 07:00", "time = 07:00, which"),
        ("at 7 PM", "hour = 19", "amount = 7", "7 PM, which no rule"),
        ("at 7:30 PM", "time = 19:30", "hour = 19", "use only part of it"),
        ("under $50", "amount < 50", "amount = 50", '"under $50", but the rules have = 50'),
        ("under $50", "amount < 50", "amount <= 50", "but the rules have <= 50"),
        ("no more than $50", "amount <= 50", "amount > 50", "but the rules have > 50"),
        ("but never above $50", "amount <= 50", "amount > 50", "the rules have > 50"),
        ("$50", "amount = 50", "amount < 50", "makes no such comparison"),
        ("from savings", 'account = "Savings"', 'account != "Savings"', "no such comparison"),
        ("privately", "private = true", "", '"privately", perhaps for Transfer.private'),
        ("$50 or more", "amount >= 50", "amount = 50", '"$50 or more"'),
        ("at or before 7 PM", "time <= 19:00", "time > 19:00", "but the rules have > 19:00"),
        ("from savings", 'account = "Savings"', 'account = "Own checking"', "does not say"),
        ("from the joint one", 'account = "Joint checking"', 'account = "Savings"', "does not"),
        ("from own checking", 'account = "Own checking"', 'account = "Joint checking"', "does not"),
        ("from savings", 'account = "Savings"', "", '"savings", perhaps for Transfer.account'),
        ("but not from savings", 'account != "Savings"', 'account = "Savings"', 'the "not" of'),
        ("privately", "private = true", "private = false", "private = false"),
        ("and turn off private", "private = false", "private = true", 'the "turn off" of'),
        ("for Priya", 'note = "Priya"', "", '"Priya", perhaps for'),
        ("now", "", "private = true", "private = true, which"),
        ("now", 'note = "Thanks"', 'note = "Rent"', 'note = "Rent", which'),
        ("noted “Ann’s rent”", 'note = "Ann\'s rent"', 'note = "rent"', "which no rule uses"),
        ('with pin "aB3"', 'pin = "aB3"', 'pin = "ab3"', "pin = a secret"),
    ],
)
def test_values_and_comparisons(words, right, wrong, asked):
    story = f"Pay Rowan {words}."
    assert questions(story, f"{ROWAN}, {right}") == ""
    assert asked in questions(story, f"{ROWAN}, {wrong}")


@pytest.mark.parametrize(
    ("story", "right", "wrong", "asked"),
    [
        ("Pay Rowan Ellis.", "Rowan Ellis", "Rowan", 'the story says "Rowan Ellis"'),
        ("Pay Rowena.", "rowena", "Rowe", "does not say"),
        ("Pay Mum.", "Ada Ellis", "Ada", "does not say"),
        ("Pay ann@example.com.", "ann@example.com", "ann", "does not say"),
    ],
)
def test_names_are_whole(story, right, wrong, asked):
    assert questions(story, f'payee = "{right}"') == ""
    assert asked in questions(story, f'payee = "{wrong}"')


def test_a_time_that_reads_two_ways_is_not_guessed():
    assert "reads two ways" in questions("Pay Rowan at 7:30.", f"{ROWAN}, time = 19:30")
    assert questions("Pay Rowan after dinner, at 7:30.", f"{ROWAN}, time = 19:30") == ""


def test_an_action_that_the_story_names_and_no_rule_permits():
    assert "speaks of Send" in questions("Send it to Rowan.", f"Transfer({ROWAN}) -> Done")
    sent = f"Transfer({ROWAN}) & Receipt(confirmed = true) -> Done"
    assert "speaks of Send" in questions("Send it to Rowan.", sent, [("true", "Send")])
    assert questions("Look up Rowan.", f"Transfer({ROWAN}) -> Done") == ""


def test_a_weekday_stays_one_in_the_rules_and_is_counted_from_today_in_json():
    rules = f"Transfer({ROWAN}, date = next Tuesday) -> Send\nSend -> Done"
    encoding = encode("Pay Rowan next Tuesday.", SCHEMA, TODAY, backend=Drafting(rules))
    assert "date = next Tuesday" in encoding.spec
    assert encoding.rules[0]["conditions"][0]["constraints"][1]["value"] == "today + 3"


def test_another_currency():
    assert "the app counts in USD" in questions("Pay Rowan 50 euros.", f"{ROWAN}, amount = 50")


def test_an_unmet_requirement_is_asked_by_its_description():
    asked = questions("Send $5.", "amount = 5")
    assert asked == "Send needs Transfer.payee (Who gets the money). What should it be?"


def test_repeats_and_counts():
    rules = f"Transfer({ROWAN}) -> Send times 3\nSend -> Done"
    assert questions("Pay Rowan three times.", rules) == ""
    assert "times 3, which" in questions("Pay Rowan.", rules)
    steps = f'A: Transfer({ROWAN}) -> Send\nB: Transfer(payee = "Priya") -> Send\n'
    story = "Pay two people: Rowan and Priya."
    assert questions(story, steps + "A & B & Receipt(confirmed = true) -> Done") == ""
    assert "two, which no rule uses" in questions(story, steps + "Send -> Done")


def test_a_negation_belongs_to_its_own_sentence():
    story = "Pay Rowan, not privately. Do not use savings."
    rules = (
        f"# Pay Rowan, not privately.\nTransfer({ROWAN}, private = false) -> Send\n"
        '# Do not use savings.\nSend & Transfer(account {} "Savings") -> Done'
    )
    assert questions(story, rules.format("!=")) == ""
    assert "Do not use savings" in questions(story, rules.format("="))


def test_a_paraphrase_must_be_in_the_story():
    story, rules = "Pay Rowan from my nest egg.", f'{ROWAN}, account = "Savings"'
    assert questions(story, rules, [('"Savings"', "nest egg")]) == ""
    assert "does not say" in questions(story, rules, [('"Savings"', "piggy bank")])
    assert "does not say" in questions(story, rules, [('"Savings"', "Rowan")])
    assert "does not say" in questions(story, 'payee = "Priya"', [('"Priya"', "nest egg")])


def test_korean():
    story = "내일 오후 7시에 민수에게 5만 원을 보내줘."
    rules = 'payee = "민수", amount = {}, date = today + 1, time = 19:00'
    said = [("today + 1", "내일"), ("19:00", "오후 7시")]
    assert questions(story, rules.format(50000), [*said, ("50000", "5만 원")]) == ""
    assert "amount = 60000" in questions(story, rules.format(60000), [*said, ("60000", "5만 원")])
    assert "says 7, which" in questions(story, 'payee = "민수", amount = 5')


@pytest.mark.parametrize(
    ("figure", "right", "wrong"),
    [("5만", 50000, 5), ("3만 5천", 35000, 350000), ("2천만", 20000000, 2000)],
)
def test_korean_scales_are_exact(figure, right, wrong):
    story, rules = f"김민수에게 {figure} 원을 보내줘.", 'payee = "김민수", amount = {}'
    assert questions(story, rules.format(right)) == ""
    assert f"amount = {wrong}," in questions(story, rules.format(wrong), [(str(wrong), figure)])


def test_a_korean_name_is_whole():
    assert "does not say" in questions("김민수에게 보내줘.", 'payee = "김민"')


def test_two_names_in_each_others_variables():
    trips = parse_schema(
        Source(
            "app.yaml",
            "app: trips\npredicates: {Trip: {variables: {origin: {type: text}, "
            "destination: {type: text}}}}\nactions: {Book: {}}",
        )
    )
    rules = 'Trip(origin = "{}", destination = "{}") -> Book\nBook -> Done'
    story = "Book a seat to York from Leeds."
    right, swapped = (
        encode(story, trips, TODAY, backend=Drafting(rules.format(*ends))).questions
        for ends in (("Leeds", "York"), ("York", "Leeds"))
    )
    assert right == ()
    assert "the other way round" in swapped[0]


def test_a_value_is_withdrawn_only_if_the_story_corrects_it():
    backend = Drafting(f"Transfer({ROWAN}, amount = 9) -> Send\nSend -> Done")
    backend.given = replace(backend.given, withdrawn=("$5",))
    corrected, added = (
        encode(f"Pay Rowan $5. {words} $9.", SCHEMA, TODAY, backend=backend).questions
        for words in ("Sorry, make it", "Add")
    )
    assert corrected == ()
    assert "$5, which no rule uses" in added[0]


def test_a_step_that_maps_to_nothing_is_reported_even_if_a_rule_claims_it():
    story = "Given the phone is offline\nWhen I pay Rowan\nThen I see a receipt"
    rules = (
        f"# Given the phone is offline\n# When I pay Rowan\nTransfer({ROWAN}) -> Send\n"
        "# Then I see a receipt\nSend & Receipt(confirmed = true) -> Done"
    )
    assert questions(story, rules) == (
        '"Given the phone is offline" maps to no rule. What should be checked? '
        "If nothing, add: Ignore “the phone is offline”."
    )
    assert questions(story + "\n\nIgnore “the phone is offline”.", rules) == ""


def test_only_the_dismissed_words_are_let_go():
    story = 'Pay Rowan $5 for yesterday. Ignore "yesterday".'
    assert questions(story, f"{ROWAN}, amount = 5") == ""
    assert "$5" in questions(story, ROWAN)


def test_parameters_are_all_used_and_none_is_invented():
    story, columns = "Pay <who> <sum>", [Parameter("who"), Parameter("sum")]
    rules = "given who: text, sum: number\nTransfer(payee = $who, {}) -> Send\nSend -> Done"
    assert questions(story, rules.format("amount = $sum"), parameters=columns) == ""
    assert "<sum>" in questions(story, rules.format(""), parameters=columns)
    assert "$who, which" in questions("Pay <sum>", rules.format("amount = $sum"))
