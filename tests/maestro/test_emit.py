"""The flows that are written, and what is refused."""

import re
from contextlib import nullcontext

import pytest
from ruamel.yaml import YAML

from tests.maestro.engine import parses
from tests.support import ROOT, compile_spec
from vsac.diagnostics import InputError
from vsac.project.specs import load_spec
from vsac.runtime.python.selectors import Selector
from vsac.targets.maestro import emit
from vsac.targets.maestro.commands import expression
from vsac.targets.maestro.selectors import as_element

SCHEMA = """
app: till
locale: en_US
launch:
  android: {package: com.example.till, options: {mode: "on"}}
  ios: {bundle: com.example.till}
  web: {url: "http://localhost:8000/#/bill", options: {a: "$b"}}
setup: [{fill: {id: user}, with: $user}, {key: {id: user}, with: enter}]
teardown: [{long_press: {text: "No"}}, {swipe: {id: card}, with: left}]
popups:
  Tip: {on: {id: tip}, dismiss: {tap: {text: [Later, "${x}"]}}}
predicates:
  Bill:
    on: {id: bill}
    variables:
      total: {type: number, read: {id: total}}
      guests: {type: number, read: {id: guests}}
      day: {type: date, read: {id: day}}
      pin: {type: text, secret: true, read: {id: pin}}
actions:
  Pay: {on: {id: bill}, tap: {id: pay, within: {id: footer}}}
screens:
  Bill:
    on: {id: bill}
    set:
      Bill.guests: {up: {id: more}, down: {id: fewer}}
      Bill.day: {tap: {id: next}, until: {text: $value}, format: MMMM}
"""
RULES = """
# Pay ${total} for "two"\\
R1: Bill(total <= 50, guests = 2, day = today + 1, pin = "4711") -> Pay
R2: Pay -> Done
"""


def files_of(schema=SCHEMA, rules=RULES):
    return emit({"pay": compile_spec(rules, schema)})


def steps_in(node):
    if isinstance(node, list):
        for each in node:
            yield each
            yield from steps_in(each)
    elif isinstance(node, dict):
        for each in node.values():
            yield from steps_in(each)


def flow_of(platform):
    return list(YAML(typ="safe").load_all(files_of()[f"maestro/{platform}/pay.yaml"]))


def test_the_guard_stands_directly_before_a_single_tap():
    steps = list(steps_in(flow_of("android")[1]))
    [at] = [at for at, step in enumerate(steps) if "Irreversible" in str(step)]
    assert steps[at]["tapOn"]["retryTapIfNoChange"] is False
    guard = steps[at - 1]["assertTrue"]
    assert guard["condition"] == '${output.vsac.attempt("Pay", "R1") === true}'
    assert "optional" not in guard


def demo(name):
    files = emit({"flow": load_spec(ROOT / f"specs/{name}.vsa").checked})
    return {path.rpartition("/")[2]: text for path, text in files.items()}


def test_the_bank_transfer_is_short_enough_to_review():
    files = demo("bank/transfer")
    lines = {name: text.splitlines() for name, text in files.items() if not name.endswith(".js")}
    every = [line for each in lines.values() for line in each]
    assert len(lines["flow.yaml"]) <= 50
    assert len(every) <= 100
    assert max(map(len, every)) <= 140


def test_each_constraint_has_an_assertion_and_each_key_a_line():
    steps = list(YAML(typ="safe").load_all(demo("bank/transfer")["flow.yaml"]))[1]
    labels = [step["assertTrue"]["label"] for step in steps if "assertTrue" in step]
    assert labels[1:5] == [
        'R1: payee = "Rowan Ellis"',
        "R1: amount = 25.50",
        'R1: account = "Savings"',
        "Cap: not amount > 1000",
    ]
    keys = [at for at, step in enumerate(steps) if "keypad" in str(step)]
    assert keys == list(range(keys[0], keys[0] + len("25.50")))


def test_a_named_row_is_looked_up_and_only_a_sum_reads_them_all():
    before, _, after = demo("shop/remove")["flow.yaml"].partition("Irreversible")
    assert ("Oat" in before, "every_item" in before, "every_item" in after) == (True, False, True)
    assert "every_item" in demo("shop/pay")["flow.yaml"]


def test_the_triggers_of_a_screen_are_checked_once():
    schema = re.sub("(setup|teardown|popups|  Tip):.*\n", "", SCHEMA)
    flow = files_of(
        schema + "      Bill.total: {keypad: {id: pad}}", "Bill(total = 125) -> Pay\nPay -> Done"
    )
    assert flow["maestro/android/pay.yaml"].count("does not set off Pay") == 1
    assert "does not set off" not in demo("bank/transfer")["flow.yaml"]


@pytest.mark.parametrize("platform", ["android", "ios"])
def test_typing_on_a_phone_leaves_no_keyboard_over_the_next_tap(platform):
    schema = SCHEMA.replace("{key: {id: user}, with: enter}", "{tap: {id: go}}")
    steps = list(YAML(typ="safe").load_all(files_of(schema)[f"maestro/{platform}/pay.yaml"]))[1]
    [at] = [at for at, step in enumerate(steps) if "inputText" in step]
    assert steps[at + 1] == "hideKeyboard"


@pytest.mark.parametrize(
    ("css", "element"),
    [
        ("#total", {"id": "total"}),
        ("[id^='sum_']", {"id": "sum_.*"}),
        (":has(> * > [id$=_link])", {"containsChild": {"containsChild": {"id": ".*_link"}}}),
        ("#list li", {"css": "#list li, head", "childOf": {"id": "list"}}),
        ("#list + li", {"css": "#list + li, head"}),
        ("#list li, #other li", {"css": "#list li, #other li, head"}),
    ],
)
def test_css_is_narrowed_only_where_that_keeps_its_meaning(css, element):
    assert as_element(Selector(css=css)) == element


def test_no_secret_stands_in_a_flow():
    assert not any("4711" in text for name, text in files_of().items() if not name.endswith(".js"))


def test_the_address_can_be_overridden_and_keeps_its_fragment_last():
    assert flow_of("web")[0]["url"] == '${VSAC_URL || "http://localhost:8000/?a=%24b#/bill"}'


def test_an_expression_that_maestro_would_not_evaluate_is_never_written():
    with pytest.raises(ValueError, match="unevaluated"):
        expression('"$5" === "$6"')


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("read: {id: total}", "read: {after: {text: Total}}", "Bill.total: it knows positions"),
        ("read: {id: total}", "read: {css: b}", "`css` matches nothing on android"),
        ("read: {id: total}", "read: {id: total, from: desc}", "never its desc"),
        ("read: {id: total}", "read: {id: total, attribute: src}", "never its attribute src"),
        ("read: {id: total}", "read: {text: a, desc: b}", "`desc` and `text` together"),
        ("read: {id: total}", "read: {has: {id: a, index: 1}}", "inside `has`"),
        ("read: {id: total}", "read: {web: {id: total}}", "no selector for android"),
        ("{up: {id: more}, down: {id: fewer}}", "{fill: {id: guests}}", "`placeholder`"),
        ("teardown: [", "teardown: [{scroll: {id: terms}}, ", "where an element ends"),
        ("teardown: [", "teardown: [back, ", "nothing on iOS"),
        ("teardown: [", "teardown: [{hover: {id: card}}, ", "no pointer"),
        ("with: $user", 'with: "a\\nb"', "would press Enter"),
    ],
)
def test_what_maestro_cannot_express_is_a_compile_error(old, new, complaint):
    with pytest.raises(InputError) as raised:
        files_of(SCHEMA.replace(old, new))
    [diagnostic] = raised.value.diagnostics
    assert diagnostic.code == "maestro-unsupported"
    assert complaint in diagnostic.message


@pytest.mark.parametrize(
    ("declared", "condition", "complaint"),
    [
        ("variables: {x: {type: boolean, read: {id: x}}}", "P(x = false)", "`from: checked`"),
        (
            "rows: {has: {id: x}}, variables: {x: {type: text, read: {id: x}}}",
            "count(P) >= 2",
            "wrappers",
        ),
        (
            "rows: {text: Row}, variables: {x: {type: text, read: {id: x}}}",
            "count(P) >= 2",
            "ends of a list",
        ),
    ],
)
def test_reads_that_could_pass_wrongly_are_refused(declared, condition, complaint):
    schema = SCHEMA.replace("predicates:", f"predicates:\n  P: {{on: {{id: bill}}, {declared}}}")
    with pytest.raises(InputError, match=complaint):
        files_of(schema, f"R1: {condition} -> Pay\nR2: Pay -> Done")


@pytest.mark.parametrize(
    ("outcome", "is_refused"),
    [("total != 5", True), ("guests = Bill.total", True), ("total = 5", False)],
)
def test_a_field_that_the_flow_leaves_alone_may_still_show_a_hint(outcome, is_refused):
    schema = SCHEMA + "      Bill.total: {fill: {id: total}}"
    rules = f"true -> Pay\nPay & Bill({outcome}) -> Done"
    with pytest.raises(InputError, match="placeholder") if is_refused else nullcontext():
        files_of(schema, rules)
    assert files_of(schema.replace("total: {type", "total: {placeholder: '0', type"), rules)


@pytest.mark.parametrize(
    ("field", "is_refused"),
    [("id: entry", False), ("id: entry, within: {id: total}", True), ("text: Total", True)],
)
def test_a_label_that_shows_what_was_typed_has_no_hint(field, is_refused):
    schema = SCHEMA + f"      Bill.total: {{fill: {{{field}}}}}"
    with pytest.raises(InputError, match="placeholder") if is_refused else nullcontext():
        assert files_of(schema, "Bill(total < 5) -> Pay\nPay -> Done")


def test_a_trigger_that_maestro_cannot_select_needs_a_page_to_shun():
    def with_action(action):
        schema = re.sub("setup:.*\n", "", SCHEMA)
        return files_of(schema.replace("actions:", f"actions:\n  Wipe: {action}"))

    flow = with_action("{on: {id: danger}, tap: {after: {text: All}}}")["maestro/android/pay.yaml"]
    assert "does not set off Wipe" in flow
    assert with_action("{on: {after: {text: All}}, tap: {id: wipe}}")
    for page in ("", "on: {id: bill}, "):
        with pytest.raises(InputError, match="a selector of `Wipe`"):
            with_action(f"{{{page}tap: {{after: {{text: All}}}}}}")


def test_a_keypad_that_lacks_a_key_is_refused():
    schema = SCHEMA + "      Bill.total: {keypad: {id: pad}}"
    with pytest.raises(InputError, match="lacks a key"):
        files_of(schema, "Bill(total = -5) -> Pay\nPay -> Done")


def test_a_refusal_points_at_the_variable():
    with pytest.raises(InputError) as raised:
        files_of(SCHEMA.replace("read: {id: guests}", "read: {after: {text: Guests}}"))
    span = raised.value.diagnostics[0].span
    assert span.source.lines[span.line - 1][span.column - 1 :].startswith("guests: {type")


def test_a_variable_that_no_rule_uses_is_neither_read_nor_refused():
    schema = SCHEMA.replace("read: {id: total}", "read: {after: {text: Total}}")
    assert files_of(schema, "R1: Bill(guests = 2) -> Pay\nR2: Pay -> Done")


@pytest.mark.maestro
def test_maestro_parses_the_flows_of_every_platform(tmp_path):
    for name, text in files_of().items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
    flows = sorted(tmp_path.rglob("*.yaml"))
    assert len(flows) == 3, "a workspace would run any other as a test"
    parses(flows, tmp_path)
