"""`vsac init` on a Maestro flow."""

from tests.draft.dumps import drafted
from tests.support import vsac
from vsac.compiler.check import check
from vsac.compiler.plan.planner import plan
from vsac.diagnostics import Source
from vsac.runtime.python.selectors import Selector

FLOW = """\
appId: ${APP}
env: {APP: com.example.purse, WORD: opensesame}
---
- launchApp
- runFlow: login.yaml
- tapOn: {text: Skip, optional: true}
- assertVisible: {id: transfer_page}
- tapOn: {id: "com.example.purse:id/amount"}
- eraseText
- inputText: "25.50"
- copyTextFrom: {id: fee}
- tapOn: Send now|Send
- assertVisible: Money sent
"""
LOGIN = """\
appId: ${APP}
---
- tapOn: {id: word}
- inputText: ${PASSWORD}
- tapOn: {id: user}
- inputText: adalovelace
- tapOn: Continue as adalovelace
- tapOn: "4"
- tapOn: {id: pin_key_7}
- tapOn: Log in
"""


def draft(tmp_path, **flows):
    for name, text in flows.items():
        (tmp_path / f"{name}.yaml").write_text(text, "utf-8")
    return drafted(tmp_path, tmp_path / "flow.yaml")


def test_a_flow_gives_a_schema_that_can_be_planned(tmp_path):
    schema, written = draft(tmp_path, flow=FLOW, login=LOGIN)
    assert schema.navigation.launch["android"].target == "com.example.purse"
    assert schema.actions["SendNow"].triggers[0].selector == Selector(text=("Send now", "Send"))
    rules = "Transfer(amount = 5, fee < 1) -> SendNow\nSendNow & MoneySent(success = true) -> Done"
    assert plan(check(Source("pay.vsa", rules), schema)).steps
    assert "no selector has been tried" in written and "Skip" not in written


def test_what_the_flow_types_stays_out(tmp_path):
    schema, written = draft(tmp_path, flow=FLOW, login=LOGIN)
    assert not [each for each in ("ada", "sesame", "25.5", "4", "7") if each in written]
    assert schema.predicates["Word"].variables["word"].secret
    assert "review: 3 taps" in written


def test_a_paying_tap_by_pattern_is_an_action_that_awaits_its_trigger(tmp_path):
    flow = "appId: a.b\n---\n- tapOn: Cart\n- tapOn: 'Buy for .*'\n- tapOn: 'Row .*'\n"
    schema, written = draft(tmp_path, flow=flow)
    assert not schema.actions["Buy"].triggers
    assert 'a `tap` for {text: "Buy for .*"}' in written and '{text: "Row .*"}' in written


def test_a_field_that_is_tapped_twice_is_no_action(tmp_path):
    flow = (
        "appId: a.b\n---\n" + "- tapOn: {id: pay_sum}\n" * 2 + "- inputText: '9'\n- tapOn: Send\n"
    )
    assert list(draft(tmp_path, flow=flow)[0].actions) == ["Send"]


def test_a_missing_or_circular_subflow_is_survived(tmp_path):
    _, written = draft(tmp_path, flow=FLOW + "- runFlow: flow.yaml\n")
    assert "review: the subflow 'login.yaml' is missing" in written


def test_subflows_that_multiply_are_refused(tmp_path):
    for name, inner in ("ab", "bc", "cd"):
        (tmp_path / f"{name}.YAML").write_text(f"- runFlow: {inner}.YAML\n" * 100)
    result = vsac("init", tmp_path / "a.YAML", "--out", tmp_path)
    assert (result.exit_code, "limit of 5,000 commands" in result.stderr) == (2, True)


def test_the_tap_before_a_success_is_an_action(tmp_path):
    flow = "url: https://ada:pw@shop.test\n---\n- tapOn: Go\n- assertVisible: Order placed\n"
    schema, _ = draft(tmp_path, flow=flow)
    assert list(schema.actions) == ["Go"]
    assert schema.navigation.launch["web"].target == "https://shop.test"
