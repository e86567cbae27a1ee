"""Generated flows under the real Maestro, on recorded Android screens."""

from dataclasses import dataclass, field

import pytest

from tests.maestro.engine import element, inputs, maestro, record, screen, tall
from tests.support import TODAY, compile_spec
from vsac.compiler.plan.planner import plan
from vsac.live.run.suite import run_suite
from vsac.targets.job import Job, RunOptions

pytestmark = [pytest.mark.maestro, pytest.mark.xdist_group("maestro-android")]

SCHEMA = """
app: till
locale: en_US
launch: {android: {package: PACKAGE}}
predicates:
  Bill:
    on: {id: bill}
    variables:
      total: {type: number, currency: USD, read: {id: total}}
      payee: {type: text, exact: true, read: {id: payee}}
      note: {type: text, placeholder: Add a note, read: {id: note}}
      memo: {type: text, exact: true, placeholder: "", read: {id: memo}}
      gift: {type: boolean, read: {id: gift, from: checked}}
      days: {type: set, read: {id: day}}
      table: {type: number, read: {id: value, within: {id: box}, pattern: 'Table (\\d+)'}}
      tip: {type: number, read: {id: tip}}
      seat: {type: number, read: {id: seat}}
      second: {type: number, read: {within: {id: pair}, index: 1}}
      other: {type: number, read: {id: cell, index: 1}}
      fee: {type: number, read: {id: merged, line: 2}}
  Item:
    on: {id: bill}
    rows: {id: item}
    key: [name]
    empty: {id: no_items}
    variables:
      name: {type: text, read: {id: name}}
      price: {type: number, read: {id: price}}
  Receipt:
    variables:
      paid: {type: boolean, read: {id: status}, words: {true: Paid, false: Declined}}
actions:
  Pay: {on: {id: bill}, tap: {text: Pay 10.00}, clears: [Receipt]}
  Refund: {tap: {id: refund, within: {id: order, has: {text: $order}}}}
  Void: {on: {id: bill}, tap: {id: void}, row: Item}
screens:
  Bill:
    on: {id: bill}
    shows: [Receipt]
    set:
      Bill.memo: {fill: {id: memo}}
      Bill.tip: {keypad: {id: keys}, format: "0.0"}
      Bill.seat: {choose: {id: chair}}
timeouts: {screen: 1s, outcome: 1s, settle: 0.1s}
"""

# Most of a flow is waiting, so several run side by side.
SHARDS = 8
HOSTILE = "$5 ${1 + 1} \\${x} \"q\" 'r' `s` \\ é 東京 😀"
PAY = element("pay", "Pay 10.00")
TOTAL = element("total", "$10.00")
GO = element("go")


def bill(*children):
    return screen("bill", PAY, *children)


def rows(*names):
    """Each item costs its own name."""
    return [element("item", "", element("name", n), element("price", n)) for n in map(str, names)]


def long_bill(total, *children):
    return tall("bill", PAY, element("total", total), *children)


def prose(lines):
    return [element("", f"Line {number}") for number in range(lines)]


def pair(*texts):
    return bill(element("pair", "", *(element("", text) for text in texts)))


def raised(page):
    """The last of two elements stands beside the first and a little higher, as large text does."""
    first, last = page["children"][-1]["children"]
    for each, bounds in ((first, "[0,320][500,400]"), (last, "[500,300][1080,400]")):
        for node in (each, *each["children"]):
            node["attributes"]["bounds"] = bounds
    return page


def cells(*texts):
    return bill(element("pair", "", *(element("cell", "", element("", text)) for text in texts)))


def seats(*shown):
    """Three chairs to choose from, and the seat that shows after each tap."""
    return [bill(*[element("chair")] * 3, element("seat", each)) for each in shown]


def chairs(seat, total, labels="12"):
    shown = (element("seat", seat), element("total", total))
    return bill(*(element("chair", each) for each in labels), *shown)


@dataclass
class Case:
    condition: str
    screens: list
    # The rule that finishes the run, or the variable to blame and what was seen of it.
    verdict: object
    given: dict = field(default_factory=dict)
    rules: str = "R1: {} -> Pay\nR2: Pay -> Done"
    screens_before: str = ""
    actions_before: str = ""


WITH_TEXT = "given who: text\nR1: {} -> Pay\nR2: Pay -> Done"
AWAITED = "R1: {} -> Pay\nR2: Pay & Receipt(paid = true) -> Done"
IDLE = "R1: {} -> Pay\nR2: Pay -> Done\nR3: Bill(seat > 0, total >= 5) & not Pay -> Done"
SUM = "Bill(total = sum(Item.price))"
NONE = 'no Item(name = "9")'
KEYS = element("keys", "", *(element("", key) for key in "25."))

CASES = {
    "a_right_total": Case("Bill(total = 10)", [bill(TOTAL)], "R2"),
    "hostile_text": Case(
        "Bill(payee = $who)", [bill(element("payee", HOSTILE))], "R2", {"who": HOSTILE}, WITH_TEXT
    ),
    "dollars_that_differ": Case(
        'Bill(payee = "${true}$6")', [bill(element("payee", HOSTILE))], ("payee", HOSTILE)
    ),
    "nan": Case("Bill(total != 5)", [bill(element("total", "NaN"))], ("total", None)),
    "a_regex_lookalike": Case(
        "Bill(total = 10.00)", [bill(element("total", "10000"))], ("total", "10000")
    ),
    "an_id_in_another_case": Case(
        "Bill(total = 10)", [bill(element("TOTAL", "10"))], ("total", None)
    ),
    "a_hint": Case('Bill(note != "")', [bill(element("note", hint="Add a note"))], ("note", "")),
    "a_password": Case('Bill(payee != "")', [bill(element("payee", "•••a"))], ("payee", None)),
    "matches_that_disagree": Case(
        "Bill(total = 10)", [bill(TOTAL, element("total", "$99"), TOTAL)], ("total", None)
    ),
    "a_failed_copy": Case(
        'Bill(payee = "Ada", note = "Ada")', [bill(element("payee", "Ada"))], ("note", None)
    ),
    "an_unchecked_box": Case("Bill(gift = true)", [bill(element("gift"))], ("gift", False)),
    "boxes_as_a_set": Case(
        'Bill(days = ["Tue"])',
        [bill(element("day", "Mon"), element("day", "Tue", checked=True))],
        "R2",
    ),
    "a_lone_unchecked_box": Case(
        'Bill(days = ["Mon"])', [bill(element("day", "Mon"))], ("days", None)
    ),
    "a_second_container": Case(
        "Bill(table = 4)",
        [bill(*(element("box", "", element("value", f"Table {n}")) for n in (4, 5)))],
        ("table", None),
    ),
    "a_wrapper": Case(
        'Bill(payee = "Ada King")',
        [bill(element("payee", "", element("", "Ada"), element("", "King")))],
        "R2",
    ),
    "an_old_banner": Case(
        "Bill(total = 10)", [bill(TOTAL, element("status", "Paid"))], ("paid", None), {}, AWAITED
    ),
    "matches_that_agree": Case("Bill(total = 10)", [bill(TOTAL, element("total", "10"))], "R2"),
    "the_first_child": Case("Bill(second = 10)", [pair("10", "999")], ("second", "999")),
    "the_second_child": Case("Bill(second = 10)", [pair("999", "10")], "R2"),
    "a_higher_second_child": Case(
        "Bill(second = 10)", [raised(pair("10", "999"))], ("second", None)
    ),
    "the_second_wrapper": Case("Bill(other = 10)", [cells("999", "10")], "R2"),
    "a_higher_second_wrapper": Case(
        "Bill(other = 10)", [raised(cells("10", "999"))], ("other", None)
    ),
    "a_line": Case("Bill(fee = 2)", [bill(element("merged", desc="Fee\n2\nof 9"))], "R2"),
    "a_busy_page": Case(
        "Bill(total = 10)", [bill(TOTAL, element("", "Updating…"))], ("total", None)
    ),
    "a_total_that_is_stuck": Case(
        "Bill(total = 10)",
        [bill(TOTAL, element("", "Could not update the total"))],
        ("total", None),
    ),
    "a_new_banner": Case(
        "Bill(total = 10)", [bill(TOTAL), bill(element("status", "Paid"))], "R2", {}, AWAITED
    ),
    "five_rows": Case(SUM, [long_bill("15", *rows(1, 2, 3, 4, 5))], "R2"),
    "a_long_list": Case(SUM, [long_bill("55", *rows(*range(1, 11)))], "R2"),
    "a_row_far_down": Case(NONE, [long_bill("0", *rows(*range(1, 11)))], ("name", "9")),
    "a_list_with_a_gap": Case(
        SUM, [*[bill(TOTAL, *rows(1, 9))] * 2, bill(TOTAL, *rows(3, 4))], ("total", "10.00")
    ),
    "an_empty_list": Case(NONE, [bill(element("no_items"))], "R2"),
    "a_rounded_product": Case(
        "Bill(total = round(Bill.second * 0.08, 2))",
        [
            bill(
                element("total", "0.80"), element("pair", "", element("", "0"), element("", "9.99"))
            )
        ],
        "R2",
    ),
    "a_sorted_list": Case("ascending(Item.price)", [long_bill("0", *rows(1, 2))], "R2"),
    "an_unsorted_list": Case(
        "ascending(Item.price)", [long_bill("0", *rows(2, 1))], ("price", False)
    ),
}

# These are judged one by one below.
OTHERS = {
    "a_lookalike_trigger": Case(
        "Bill(total = 10)", [screen("bill", element("pay", "Pay 10000"), TOTAL)], None
    ),
    "two_triggers": Case("Bill(total = 10)", [bill(PAY, TOTAL)], None),
    "typing": Case(
        "Bill(memo = $who)",
        [bill(element("memo")), bill(element("memo", HOSTILE))],
        None,
        {"who": HOSTILE},
        WITH_TEXT,
    ),
    "a_keypad": Case(
        "Bill(tip = $tip)",
        [bill(KEYS, element("tip", shown)) for shown in ("0", "2", "2.", "2.5")],
        None,
        {"tip": "2.50"},
        "given tip: number\nR1: {} -> Pay\nR2: Pay -> Done",
    ),
    "a_choice": Case("Bill(seat > 1, seat < 5)", seats("0", "1", "2"), None),
    "no_right_choice": Case("Bill(seat > 1, seat < 5)", seats("0", "?", "7", "?", "7"), None),
    "a_field_inside_the_trigger": Case(
        'Bill(memo = "x")', [screen("bill", element("pay", "Pay 10.00", element("memo")))], None
    ),
    "a_list_that_reloads": Case(NONE, [bill(*rows(1)), bill()], None),
    "a_list_that_has_not_come": Case(NONE, [bill()], None),
    "a_list_that_goes_on": Case(NONE, [bill(*rows(1), element("", "Show more"))], None),
    "a_list_on_pages": Case(NONE, [bill(*rows(1), element("", "Page 1 of 3"))], None),
    "a_value_out_of_view": Case(
        'Bill(payee = "Ada")', [tall("bill", element("payee", "Ada"), *prose(23), PAY)], None
    ),
    "a_choice_that_is_ignored": Case(
        "Bill(seat > 0, total < 5)",
        [chairs("1", "9")],
        None,
        rules=IDLE,
    ),
    "choices_out_of_view": Case(
        "Bill(seat > 0, total < 5)",
        [*(chairs(seat, "9") for seat in "0121"), chairs("1", "9", "34")],
        None,
        rules=IDLE,
    ),
    "no_choice_suits": Case(
        "Bill(seat > 0, total < 5)", [chairs(seat, "9") for seat in "0121"], None, rules=IDLE
    ),
    "an_unreadable_choice": Case(
        "Bill(seat > 0, total < 5)",
        [chairs(seat, total) for seat, total in ("09", "19", "2?", "19")],
        None,
        rules=IDLE,
    ),
    "a_move_through_a_trigger": Case(
        "Bill(total = 10)",
        [screen("top", element("next")), screen("bill", element("pay", "Pay 10.00", GO))],
        None,
        screens_before="  Top: {on: {id: top}, moves: {Bill: [tap: {id: next}, tap: {id: go}]}}",
    ),
    "a_move_through_a_page_to_shun": Case(
        "Bill(total = 10)",
        [screen("top", element("next")), screen("danger", GO)],
        None,
        screens_before="  Top: {on: {id: top}, moves: {Bill: [tap: {id: next}, tap: {id: go}]}}",
        actions_before="  Wipe: {on: {id: danger}, tap: {after: {text: All}}}",
    ),
    "a_trigger_with_an_unset_parameter": Case(
        'Bill(memo = "x")',
        [bill(element("order", "", element("", "No. 7"), element("refund", "", element("memo"))))],
        None,
    ),
    "a_row": Case(
        'Item(name = "Tea")',
        [bill(*(element("item", "", element("name", n), element("void")) for n in ("Jam", "Tea")))],
        None,
        rules="R1: {} -> Void\nR2: Void -> Done",
    ),
    "the_wrong_ending": Case(
        "Bill(total = 10)",
        [bill(TOTAL)],
        None,
        rules="expect R2\nR1: {} -> Done\nR2: Bill(total > 5) -> Done",
    ),
}


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """For each case, its result and the input that reached its app."""
    folder, cases = tmp_path_factory.mktemp("android"), CASES | OTHERS
    devices, jobs = [folder / f"device{number}" for number in range(SHARDS)], []
    for name, case in cases.items():
        for device in devices:
            record(device, name, case.screens)
        schema = SCHEMA.replace("\nscreens:", f"\nscreens:\n{case.screens_before}")
        schema = schema.replace("\nactions:", f"\nactions:\n{case.actions_before}")
        checked = compile_spec(case.rules.format(case.condition), schema.replace("PACKAGE", name))
        jobs.append(Job(name, checked, plan(checked), folder / name, TODAY, case.given))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("VSAC_MAESTRO", maestro())
        results = run_suite(jobs, RunOptions("maestro", tuple(map(str, devices))), lambda _: None)
    assert not list(folder.glob("*/*/granted")), "a launch must not grant permissions"
    return {
        result.name: (result, [each for device in devices for each in inputs(device, result.name)])
        for result in results
    }


def taps(sent):
    return [entry[2] for entry in sent if entry[0] == "tap"]


@pytest.mark.parametrize("name", CASES)
def test_the_verdict_and_the_taps(name, played):
    (result, sent), verdict = played[name], CASES[name].verdict
    assert not result.crashed, result.message
    if isinstance(verdict, str):
        assert (result.passed, result.done_by, result.actions) == (True, verdict, ("Pay",))
    else:
        assert not result.passed
        assert [(each.variable, each.observed) for each in result.failed] == [verdict]
    # Once, although most of these screens do not change; and never if R1 blocked.
    assert taps(sent) == ([] if result.failed and result.failed[0].rule == "R1" else [150])


@pytest.mark.parametrize(
    ("name", "complaint"),
    [
        ("a_lookalike_trigger", "No visible element found"),
        ("two_triggers", "Only one element triggers Pay"),
        ("a_field_inside_the_trigger", "does not set off Pay"),
        ("a_trigger_with_an_unset_parameter", "does not set off Refund"),
    ],
)
def test_nothing_is_tapped_in_doubt(name, complaint, played):
    result, sent = played[name]
    assert complaint in result.message
    assert (result.passed, result.crashed, taps(sent)) == (False, False, [])


@pytest.mark.parametrize("name", [name for name in OTHERS if name.startswith("a_list")])
def test_a_list_needs_evidence_of_its_end(name, played):
    result, sent = played[name]
    assert "not been read to its end" in result.failed[0].reason
    assert taps(sent) == []


@pytest.mark.parametrize(("name", "action"), [("a_trigger", "Pay"), ("a_page_to_shun", "Wipe")])
def test_each_step_of_a_move_is_checked_against_every_action(name, action, played):
    result, sent = played[f"a_move_through_{name}"]
    assert (f"does not set off {action}" in result.message, taps(sent)) == (True, [150])


def test_a_choice_that_could_not_be_read_does_not_earn_doing_nothing(played):
    result, _ = played["an_unreadable_choice"]
    assert [(each.rule, each.variable, each.observed) for each in result.failed] == [
        ("R1", "total", None)
    ]


@pytest.mark.parametrize(
    ("name", "reason"), [("a_choice_that_is_ignored", "no effect"), ("choices_out_of_view", "view")]
)
def test_doing_nothing_needs_each_choice_to_have_been_turned_down(name, reason, played):
    assert reason in played[name][0].failed[0].reason
    assert played["no_choice_suits"][0].done_by == "R3"


def test_a_value_and_its_trigger_need_not_be_in_view_together(played):
    assert played["a_value_out_of_view"][0].passed


def test_text_is_typed_as_it_was_given(played):
    result, sent = played["typing"]
    assert ["inputText", HOSTILE] in sent
    assert result.passed, result


def test_a_parameter_is_keyed_in_its_format(played):
    result, sent = played["a_keypad"]
    assert (result.passed, taps(sent)) == (True, [350, 550, 450, 150])


def test_choices_are_tried_until_the_rule_holds(played):
    result, sent = played["a_choice"]
    assert (result.passed, taps(sent)) == (True, [250, 350, 150])


def test_the_nearest_miss_is_left_to_explain_a_failure(played):
    result, sent = played["no_right_choice"]
    assert ([each.observed for each in result.failed], taps(sent)) == (["7"], [250, 350, 450, 350])


def test_a_row_action_taps_in_the_wanted_row(played):
    result, sent = played["a_row"]
    assert (result.passed, taps(sent)) == (True, [750])


def test_the_expected_rule_must_finish_the_run(played):
    result, _ = played["the_wrong_ending"]
    assert [(each.op, each.observed) for each in result.failed] == [("expect", "R1")]


def test_the_shards_share_the_work(played):
    assert len({result.device for result, _ in played.values()}) == SHARDS
