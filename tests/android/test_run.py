"""`vsac run --device`, and the outcome of each fault."""

import json

import pytest

from tests.android.wallet import RULES, SCHEMA, payments, wallet, write_specs
from tests.standin.phone import Dropped, Phone
from tests.standin.views import permission_dialog, window
from tests.standin.webapp import WebApp
from tests.support import ROOT, vsac
from vsac.live.devices.chromium import Chromium
from vsac.targets.web_server import serve


@pytest.fixture
def run(phones, tmp_path):
    def play(phone, schema=SCHEMA, rules=RULES, *options):
        phones["one"] = phone
        folder = write_specs(tmp_path / "app", schema, spec=rules)
        done = vsac("run", folder, "--device", "one", "--out", tmp_path, "--json", *options)
        return done.exit_code, json.loads(done.stdout)["specs"][0]

    return play


def once(phone, position, change):
    """Make the change as soon as the recording has reached that screen."""

    def check():
        if phone.app.position == position:
            phone.after_gesture = lambda: None
            change()

    phone.after_gesture = check
    return phone


def test_a_story_passes_in_spite_of_failed_dumps_and_the_keyboard(run):
    phone = wallet()
    phone.keyboard_top = 800
    once(phone, 1, lambda: phone.failing_dumps.extend(["null", "cut"]))
    status, result = run(phone)
    assert (status, result["done_by"], payments(phone)) == (0, "R2", 1)
    assert phone.gestures[-2:] == [("keyevent", "KEYCODE_BACK"), ("tap", 384, 1050)]
    assert phone.launches == [{"mode": "test"}]


def test_the_wrong_payee_is_blocked_before_the_tap(run):
    status, result = run(phone := wallet("Rowena"))
    assert (status, payments(phone)) == (1, 0)
    assert [(each["variable"], each["observed"]) for each in result["failed"]] == [
        ("payee", "Rowena")
    ]
    assert result["screenshot"]


def test_a_connection_that_drops_after_the_tap_gives_no_verdict_and_no_second_tap(run):
    def drop():
        raise Dropped

    status, result = run(phone := once(wallet(), 2, drop))
    assert (status, result["actions"], payments(phone)) == (3, ["Pay"], 1)


@pytest.mark.parametrize("position", [1, 2])
def test_a_device_that_goes_away_is_never_a_pass(run, position):
    phone = wallet()
    status, result = run(once(phone, position, lambda: setattr(phone, "state", None)))
    assert (status, result["passed"], payments(phone)) == (3, False, position - 1)
    assert "not found" in result["message"]


def test_dumps_that_keep_failing_stop_the_run_before_the_tap(run):
    phone = wallet()
    status, result = run(once(phone, 1, lambda: phone.failing_dumps.extend(["null"] * 99)))
    assert (status, payments(phone)) == (3, 0)
    assert "gave no dump" in result["message"]


def test_a_permission_dialog_is_answered_only_as_the_app_says(run):
    def asking():
        phone = wallet()
        return once(phone, 1, lambda: setattr(phone, "dialog", permission_dialog()))

    status, result = run(phone := asking())
    assert (status, phone.answers, payments(phone)) == (1, [], 0)
    assert "Allow the app to access your contacts?" in result["message"]

    deny = "{id: permission_deny_button}"
    popup = f"popups:\n  Ask: {{on: {deny}, dismiss: {{tap: {deny}}}}}\n"
    status, _ = run(phone := asking(), SCHEMA + popup)
    assert (status, phone.answers, payments(phone)) == (0, ["permission_deny_button"], 1)


def test_a_button_under_another_window_is_not_tapped(run):
    phone = wallet()
    phone.overlays = [window(box=(0, 900, 768, 1200), package="com.example.chat")]
    status, result = run(phone)
    assert (status, result["actions"], payments(phone)) == (1, [], 0)
    assert "covered" in result["message"]


def test_two_devices_split_a_suite_and_give_one_report(phones, tmp_path):
    phones.update(one=wallet(), two=wallet())
    folder = write_specs(tmp_path / "app", a=RULES, b=RULES, c=RULES.replace("Rowan", "Priya"))
    done = vsac("run", folder, "--device", "one", "--device", "two", "--out", tmp_path, "--json")
    results = json.loads(done.stdout)["specs"]
    assert [each["passed"] for each in results] == [True, True, False]
    assert {each["device"] for each in results} == {"one", "two"}
    assert payments(phones["one"]) + payments(phones["two"]) == 2


@pytest.mark.browser
def test_a_list_is_read_to_its_end_by_dragging(run):
    shop = ROOT / "specs/shop"
    launch = "launch:\n  android: {package: com.example.app}\n"
    schema = (shop / "app.yaml").read_text("utf-8").replace("launch:\n", launch)
    rules = "R1: Checkout(total = sum(Item.price)) -> Pay\nR2: Pay & Order(paid = true) -> Done"
    with Chromium() as browser, serve(shop / "app", None) as site:
        phone = Phone(WebApp(browser, site.url))
        status, result = run(phone, schema, rules, "--option", "bug=overcharge")
        assert (status, site.ledger) == (1, [])
    assert (result["failed"][0]["expected"], result["failed"][0]["observed"]) == ("65.71", "70.70")
    assert any(each[0] == "swipe" for each in phone.gestures)
