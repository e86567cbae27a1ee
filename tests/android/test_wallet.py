"""The native demo, on Android's own framework, by each route. benchmarks/android.py has more."""

import re
import shutil
import subprocess
import time
import zipfile
from datetime import date, timedelta

import pytest

import vsac as library
from tests.android.native import BUGS, RUNNERS, WALLET, blamed, phone_with_tests, play
from tests.android.test_generated import run_pytest
from tests.guard.tools import PATIENCE, Agent, Listener
from tests.java.instrumented import dexed
from tests.standin.framework import installed
from tests.standin.native import SERIAL
from tests.support import vsac
from vsac.runtime.python.driver.android.device import Android

pytestmark = [pytest.mark.jvm, pytest.mark.xdist_group("wallet")]

PACKAGE = "com.example.wallet"
FORM = """
app: form
launch: {android: {package: com.example.wallet}}
predicates:
  Form:
    on: {id: send_page}
    variables:
      payee: {type: text, read: {id: payee}}
      wait: {type: duration}
actions:
  Follow: {reversible: true}
links:
  Follow: {to: Form, open: "wallet://send"}
screens:
  Home: {on: {id: home_page}, moves: {Form: {tap: {id: send}}}}
  Form: {on: {id: send_page}, took: Form.wait, set: {Form.payee: {fill: {id: payee}}}}
timeouts: {screen: 2s, outcome: 1s, settle: 500ms}
"""
FORM_SPECS = {
    "link": "R1: true -> Follow\nR2: Follow & Form(wait <= 50s) -> Done",
    "instant": "R1: true -> Follow\nR2: Follow & Form(wait < 1s) -> Done",
    # The field's hint is "Name".
    "hint": 'R1: Form(payee = "Name") -> Done',
}
FLOW = f"""
appId: {PACKAGE}
---
- launchApp: {{clearState: true, arguments: {{bug: BUG}}}}
- tapOn: Send money
- tapOn: {{id: payee}}
- inputText: Ada
- tapOn: {{id: amount}}
- inputText: "7.25"
- tapOn: Review
- tapOn: {{id: "android:id/button1"}}
"""
PAY_ADA = (
    'R1: Payment(payee = "Ada", amount = 7.25) -> Send\nR2: Send & Receipt(sent = true) -> Done\n'
)


@pytest.fixture(scope="module")
def form(tmp_path_factory):
    folder = tmp_path_factory.mktemp("form")
    (folder / "app.yaml").write_text(FORM)
    for name, rules in FORM_SPECS.items():
        (folder / f"{name}.vsa").write_text(rules)
    return folder


@pytest.fixture(scope="module")
def warm(form, tmp_path_factory):
    with phone_with_tests("wallet", tmp_path_factory.mktemp("tests"), WALLET, form) as phone:
        yield phone


@pytest.fixture
def phone(warm, phones):
    phones[SERIAL] = warm
    return warm


@pytest.fixture
def ada(tmp_path):
    shutil.copy(WALLET / "app.yaml", tmp_path)
    (tmp_path / "ada.vsa").write_text(PAY_ADA)
    return tmp_path / "ada.vsa"


def sent():
    return [("send", "Rowan Ellis", "25.50", "Savings", str(date.today() + timedelta(1)))]


@pytest.mark.parametrize("runner", RUNNERS)
def test_the_story_passes_and_pays_once(runner, phone, tmp_path):
    status, result = play(phone, WALLET / "send.vsa", runner, tmp_path)
    assert (status, phone.ledger()) == (0, sent()), result


@pytest.mark.parametrize(
    ("runner", "bug"),
    [
        ("direct", "wrong_row"),
        ("direct", "month_off"),
        ("instrumentation", "wrong_account"),
        ("instrumentation", "double_charge"),
        ("maestro", "lost_cents"),
    ],
)
def test_a_bug_is_caught_by_the_right_rule(runner, bug, phone, tmp_path):
    story, rule, variable, entries = BUGS[bug]
    status, result = play(phone, WALLET / f"{story}.vsa", runner, tmp_path, f"--option=bug={bug}")
    assert (status, blamed(result), len(phone.ledger())) == (1, [(rule, variable)], entries), result


def test_the_generated_pytest_files(phone, tmp_path):
    assert vsac("build", WALLET, "--target", "uiautomator", "--out", tmp_path).exit_code == 0
    assert run_pytest(tmp_path, "-k", "cancel") == {"cancel": ""}
    assert phone.ledger() == [("cancel", "Gym")]
    said = run_pytest(tmp_path, "-k", "send", VSAC_OPTION_bug="lost_cents")
    assert ("R1 failed: amount = 25.50, saw 25.00" in said["send"], phone.ledger()) == (True, [])


@pytest.mark.parametrize(("bug", "entries"), [("none", 1), ("lost_cents", 0)])
def test_a_woven_flow(bug, entries, phone, ada, tmp_path):
    (flow := tmp_path / "pay.yaml").write_text(FLOW.replace("BUG", bug))
    woven = tmp_path / "woven"
    done = vsac("weave", flow, ada, "--out", woven)
    assert done.exit_code == 0, done.output
    command = [installed("install-maestro"), "--device", SERIAL, "test", woven / "pay.yaml"]
    run = subprocess.run(command, capture_output=True, text=True)
    assert (run.returncode, len(phone.ledger())) == (1 - entries, entries), run.stdout + run.stderr


def test_an_agent_is_blocked_until_the_amount_is_right(phone, ada):
    with library.open_guard(ada, device=SERIAL) as guard:
        agent = Agent(guard)
        assert agent.insist('"Send money"')
        assert agent.insist("#payee", "fill", "Ada")
        assert agent.insist("#amount", "fill", "72.5")
        assert agent.insist("#review")
        assert ("saw 72.50" in agent.act("#button1").message, phone.ledger()) == (True, [])
        assert agent.act(None, "back")
        assert agent.insist("#amount", "fill", "7.25")
        assert agent.insist("#review")
        assert agent.act("#button1")
        assert (bool(guard.finish()), len(phone.ledger())) == (True, 1)


def test_init_drafts_the_list_and_its_action(phone, tmp_path):
    with Android(SERIAL) as device:
        device.launch(PACKAGE, clear=True)
    assert vsac("init", "--device", SERIAL, "--out", tmp_path / "app.yaml").exit_code == 0
    draft = (tmp_path / "app.yaml").read_text()
    assert re.search(r"rows: \{id: bill\}.*read: \{id: bill_price\}", draft, re.DOTALL), draft


def test_the_library_holds_back_a_kotlin_handler(phone, ada, tmp_path):
    def press(id, text=None):
        node = next(each for each in device.snapshot().nodes if each.id.endswith(f"/{id}"))
        device.fill(node, text) if text else device.tap(node)
        device.settle(3)

    def send(amount, answer):
        press("amount", amount)
        press("review")
        press("button1")
        deadline = time.monotonic() + PATIENCE
        while not any(answer in node.text for node in device.snapshot().nodes):
            assert time.monotonic() < deadline, [node.text for node in device.snapshot().nodes]

    with Listener(ada, "--out", tmp_path / "out") as guard, Android(SERIAL) as device:
        device.launch(PACKAGE, {"guard": str(guard.port)}, clear=True)
        press("send")
        press("payee", "Ada")
        send("72.5", "amount = 7.25, saw 72.50")
        assert phone.ledger() == []
        send("7.25", "Sent")
        assert len(phone.ledger()) == 1


@pytest.mark.parametrize("runner", RUNNERS[:2])
def test_a_deep_link_with_a_time_limit(runner, phone, form, tmp_path):
    status, result = play(phone, form / "link.vsa", runner, tmp_path)
    assert status == 0, result
    status, result = play(phone, form / "instant.vsa", runner, tmp_path)
    assert (status, blamed(result)) == (1, [("R2", "wait")])


def test_text_like_the_hint_is_typed_text_or_unknown(phone, form, tmp_path):
    status, result = play(phone, form / "hint.vsa", "instrumentation", tmp_path)
    assert status == 0, result
    # The dump of uiautomator2 cannot tell.
    status, result = play(phone, form / "hint.vsa", "direct", tmp_path)
    assert (status, result["failed"][0]["observed"]) == (1, None)


def test_a_test_in_the_apps_process_will_not_start_on_old_data(phone, tmp_path):
    command = "am instrument -w -r -e class vsac.specs.wallet.SendTest " + next(
        iter(phone.instrumentations)
    )
    before = phone.ledger()
    assert ("cannot clear the data" in phone.shell(command), phone.ledger()) == (True, before)


def test_the_apk_is_signed_and_the_generated_tests_dex(phone, tmp_path):
    apk = installed("build-wallet") / "app.apk"
    subprocess.run(["apksigner", "verify", apk], check=True)
    with zipfile.ZipFile(apk) as archive:
        assert b"Lvsac/guard/Guard;" in archive.read("classes.dex")
    assert b"Lvsac/specs/wallet/SendTest;" in dexed(phone.jvm.classes, tmp_path)
