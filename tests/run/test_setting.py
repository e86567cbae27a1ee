"""Runs that set variables, search among choices and branch, on the stand-in phone."""

import pytest

from tests.run.kiosk import SCHEMA, Kiosk, blamed, run

FINISH = "\nFinish: Buy & Result(ok = true) -> Done\n"
IF_FREE = f"""
Book: Order(slot < 19:00, free = true) -> Buy {FINISH}
Idle: Order(slot < 19:00, free = false) & not Buy -> Done
"""


@pytest.mark.parametrize(
    ("constraints", "field", "entered"),
    [
        ('name = "${x} \\"Zoë\\""', "name", '${x} "Zoë"'),
        ('name ~= "Zoë"', "name", "Zoë"),
        ('name in ["Al", "Bo"], name != "Al"', "name", "Bo"),
        ("tip = 2.5", "tip", "2.50"),
        ("tip = 2.125", "tip", "2.125"),
        ("tip <= 500", "tip", "500.00"),
        ("tip < 500", "tip", "499.00"),
        ("tip > 0.1, tip < 0.5", "tip", "0.11"),
        ("tip != 3, tip >= 3", "tip", "4.00"),
        ("tip = $limit + 1", "tip", "8.00"),
        ("tip < $limit", "tip", "6.00"),
        ("tip = Order.count", "tip", "2.00"),
        ("day = today + 20", "day", "Apr 3, 2026"),
        ("day = next Saturday + 1", "day", "Mar 22, 2026"),
        ("day > today, day != today + 1", "day", "Mar 16, 2026"),
        ("count = 5", "count", "5"),
        ("count < 1", "count", "0"),
        ("count = $limit", "count", "7"),
        ('size not in ["S", "M"]', "size", "L"),
        ("slot > 18:00", "slot", "19:00"),
        ("gift = true", "ticked", {"Gift", "Mint"}),
        ("gift = false", "ticked", {"Mint"}),
        ('extras = ["Ice", "Lime"]', "ticked", {"Ice", "Lime"}),
        ('extras contains "Ice"', "ticked", {"Ice", "Mint"}),
    ],
)
def test_enters_a_value_that_satisfies_the_rule(constraints, field, entered, tmp_path):
    phone = Kiosk()
    rules = f"given limit: number = 7\nOrder({constraints}) -> Buy {FINISH}"
    result = run(phone, rules, tmp_path)
    assert (result.failed, result.message) == ((), "")
    assert [entry[field] for entry in phone.ledger] == [entered]


def test_the_guard_reads_the_screen_and_not_what_was_typed(tmp_path):
    class Garbling(Kiosk):
        def fill(self, node, text):
            super().fill(node, text[:-1])

    phone = Garbling()
    result = run(phone, f'R1: Order(name = "Rowan") -> Buy {FINISH}', tmp_path)
    assert [(f.rule, f.expected, f.observed) for f in result.failed] == [("R1", "Rowan", "Rowa")]
    assert (phone.ledger, result.screen) == ([], "Form")
    assert result.screenshot.read_bytes() == b"picture"


def test_finds_the_one_free_choice(tmp_path):
    phone = Kiosk(taken={"17:00"})
    assert run(phone, IF_FREE, tmp_path).done_by == "Finish"
    assert phone.ledger[0]["slot"] == "18:00"


def test_does_nothing_last_wherever_that_rule_stands(tmp_path):
    rules = "\n".join(reversed(IF_FREE.strip().splitlines()))
    assert run(Kiosk(taken={"17:00"}), rules, tmp_path).done_by == "Finish"


def test_does_nothing_when_every_choice_is_taken(tmp_path):
    phone = Kiosk(taken={"17:00", "18:00"})
    assert run(phone, IF_FREE, tmp_path).done_by == "Idle"
    assert phone.ledger == []


def test_a_milestone_on_the_way_to_doing_nothing_comes_last_too(tmp_path):
    rules = f"""
    Order(slot < 19:00, free = false) -> Full
    Idle: Full & not Buy -> Done
    Order(slot < 19:00, free = true) -> Buy {FINISH}"""
    assert run(Kiosk(taken={"17:00"}), rules, tmp_path).done_by == "Finish"
    assert run(Kiosk(taken={"17:00", "18:00"}), rules, tmp_path).done_by == "Idle"


SIZES = IF_FREE.replace("slot < 19:00", 'size in ["M", "L"]')
EACH_SIZE = SIZES.replace('Book: Order(size in ["M", "L"]', 'Book: Order(size = "M"')
EACH_SIZE += 'Other: Order(size = "L", free = true) -> Buy'


@pytest.mark.parametrize(
    ("rules", "unreadable", "other"),
    [(IF_FREE, "18:00", "17:00"), (SIZES, "M", "L"), (EACH_SIZE, "M", "L")],
    ids=["choose", "in", "alternatives"],
)
def test_a_choice_that_could_not_be_read_does_not_earn_doing_nothing(
    rules, unreadable, other, tmp_path
):
    result = run(Kiosk(taken={other}, unreadable={unreadable}), rules, tmp_path)
    assert (result.passed, blamed(result)) == (False, [("Book", "free")])
    assert run(Kiosk(unreadable={unreadable}), rules, tmp_path).done_by == "Finish"


def test_choices_that_a_scroll_may_have_hidden_do_not_earn_doing_nothing(tmp_path):
    result = run(Kiosk(taken={"17:00"}, alike=True), IF_FREE, tmp_path)
    assert [(failure.rule, failure.op) for failure in result.failed] == [("Book", "tried")]


def test_an_unreadable_choice_that_the_rule_would_not_take_does_not_matter(tmp_path):
    phone = Kiosk(taken={"17:00", "18:00"}, unreadable={"20:00"})
    assert run(phone, IF_FREE, tmp_path).done_by == "Idle"


def test_tries_every_combination_of_two_variables(tmp_path):
    phone = Kiosk(taken={"S", "17:00"})
    rules = IF_FREE.replace("slot <", 'size in ["S", "L"], slot <')
    assert run(phone, rules, tmp_path).done_by == "Finish"
    assert (phone.ledger[0]["size"], phone.ledger[0]["slot"]) == ("L", "18:00")


def test_a_value_that_did_not_take_does_not_earn_doing_nothing(tmp_path):
    class Deaf(Kiosk):
        def fill(self, node, text):
            pass

    rules = IF_FREE.replace("Book: Order(", 'Book: Order(name = "Al", ')
    result = run(Deaf(taken={"17:00"}), rules, tmp_path)
    assert not result.passed
    assert blamed(result) == [("Book", "name")]


def test_expecting_the_booking_refuses_to_do_nothing(tmp_path):
    result = run(Kiosk(taken={"17:00", "18:00"}), IF_FREE + "expect Finish", tmp_path)
    assert blamed(result) == [("Book", "free")]


def test_expecting_to_do_nothing_stops_short_of_the_booking(tmp_path):
    phone = Kiosk(taken={"17:00"})
    result = run(phone, IF_FREE + "expect Idle", tmp_path)
    assert (blamed(result), phone.ledger) == ([("Idle", "free")], [])


def test_falls_back_to_another_rule_for_the_action(tmp_path):
    phone = Kiosk(taken={"M"})
    rules = f'Order(size = "M", free = true) -> Buy\nOrder(size = "L", free = true) -> Buy {FINISH}'
    assert run(phone, rules, tmp_path).passed
    assert [entry["size"] for entry in phone.ledger] == ["L"]


def test_takes_steps_in_the_order_that_the_rules_need(tmp_path):
    rules = """
    Second: First & Order(name = "Bo") -> Buy
    First: Order(name = "Al") -> Buy
    Second & Result(ok = true) -> Done
    """
    phone = Kiosk()
    assert run(phone, rules, tmp_path).actions == ("Buy", "Buy")
    assert [entry["name"] for entry in phone.ledger] == ["Al", "Bo"]


@pytest.mark.parametrize(
    ("constraint", "field", "entered"),
    [
        ('name in ["Al", "Bo", "Cy"]', "name", ["Al", "Bo"]),
        ("slot > 17:00", "slot", ["18:00", "19:00"]),
    ],
)
def test_repeats_with_distinct_values(constraint, field, entered, tmp_path):
    phone = Kiosk()
    rules = f"R1: Order({constraint}) -> Buy times 2 distinct Order.{field}\nR1 -> Done"
    assert run(phone, rules, tmp_path).passed
    assert [entry[field] for entry in phone.ledger] == entered


def test_reaches_a_milestone_on_the_way(tmp_path):
    rules = f'Order(size = "L") -> Looked\nLooked & Order(size = "M") -> Buy {FINISH}'
    phone = Kiosk()
    assert run(phone, rules, tmp_path).passed
    assert phone.ledger[0]["size"] == "M"


def test_takes_an_action_that_no_done_rule_names(tmp_path):
    phone = Kiosk()
    assert run(phone, 'Order(name = "Al") -> Buy\nResult(ok = true) -> Done', tmp_path).passed
    assert len(phone.ledger) == 1


def test_says_which_outcome_finished_the_run(tmp_path):
    rules = f'Order(name = "Al") -> Buy {FINISH} Declined: Buy & Result(ok = false) -> Done'
    assert run(Kiosk(status="Declined"), rules, tmp_path).done_by == "Declined"


def test_an_outcome_is_watched_and_never_set(tmp_path):
    rules = 'Order(name = "Al") -> Buy\nR2: Buy & Order(gift = true) -> Done'
    assert blamed(run(Kiosk(), rules, tmp_path)) == [("R2", "gift")]


def test_repeats_a_step_until_its_mark_shows(tmp_path):
    setter = "{tap: {id: more}, until: {id: count, text: $value}}"
    schema = SCHEMA.replace("{up: {id: more}, down: {id: fewer}}", setter)
    phone = Kiosk()
    assert run(phone, f"Order(count = 6) -> Buy {FINISH}", tmp_path, schema).passed
    assert phone.ledger[0]["count"] == "6"


@pytest.mark.parametrize("ticked", [set(), {"Gift"}])
def test_a_tap_that_flips_a_value_is_made_only_if_needed(ticked, tmp_path):
    schema = SCHEMA.replace("{toggle: {id: gift}}", "{tap: {id: gift}}")
    phone = Kiosk(ticked=ticked)
    assert run(phone, f"Order(gift = true) -> Buy {FINISH}", tmp_path, schema).passed
