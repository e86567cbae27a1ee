"""`vsac run --runner instrumentation`, with the generated tests really run on a JVM."""

import json
import os
import re
import shutil
from pathlib import Path

import pytest

from tests.android.wallet import AMOUNT, PAY, form, payments, wallet
from tests.java.apps import HOSTILE, KioskApp
from tests.java.instrumented import RUNNER, InstrumentedPhone
from tests.java.jvm import HERE, jars, java, javac, run, tools
from tests.standin import views
from tests.standin.phone import Dropped
from tests.standin.server import adb_server
from tests.support import vsac

pytestmark = [pytest.mark.jvm, pytest.mark.xdist_group("instrumented")]


@pytest.fixture
def phone(jvm):
    return InstrumentedPhone(wallet().app, jvm)


@pytest.fixture
def play(phone, specs, tmp_path):
    def status_and_result(spec, *options):
        with adb_server(one=phone):
            arguments = ["--runner", "instrumentation", "--out", tmp_path, "--json", *options]
            done = vsac("run", specs / f"{spec}.vsa", *arguments)
        return done.exit_code, json.loads(done.stdout)["specs"][0]

    return status_and_result


def blamed(result):
    return [(each["rule"], each["variable"], each["observed"]) for each in result["failed"]]


def test_it_calls_only_what_android_26_has(classes, tmp_path):
    def check(folder):
        known = os.pathsep.join(map(str, jars("androidx-test", "junit")))
        tool = java(jars("animal-sniffer", "asm"), HERE / "ApiCheck.java")
        return run(*tool, tools() / "android-api-level-26.signature", known, *folder)

    late = "class Late { Object of() { return java.util.Optional.of(new java.awt.Point()); } }"
    (tmp_path / "Late.java").write_text(late)
    complaints = check([classes, javac([tmp_path / "Late.java"], tmp_path / "out")]).splitlines()
    assert complaints
    assert [line for line in complaints if "java.awt.Point" not in line] == []


def test_a_story_passes_with_one_tap(phone, play):
    status, result = play("wallet/pay", "--option", "bug=none")
    assert (status, result["done_by"], result["actions"]) == (0, "R2", ["Pay"]), result
    assert (payments(phone), phone.app.strays, phone.app.mistyped) == (1, [], [])
    assert phone.launches == [{"mode": "test", "bug": "none"}]
    assert phone.stopped == []


def test_it_does_not_wait_for_a_screen_that_is_never_idle(phone, play):
    assert (play("wallet/pay")[0], phone.jvm.android.ask("waited")) == (0, 0)


def test_a_wrong_value_blocks_before_the_tap(phone, play):
    phone.app = wallet("Rowena").app
    status, result = play("wallet/pay")
    assert (status, blamed(result), result["screen"]) == (1, [("R1", "payee", "Rowena")], "Form")
    assert (payments(phone), result["actions"]) == (0, [])
    assert Path(result["screenshot"]).read_bytes().startswith(b"\x89PNG")
    # What Gradle and Android Studio show.
    told = 'Pay was blocked\nStory: Pay Rowan 25.\nR1 failed: payee = "Rowan", saw "Rowena"\n'
    assert f"java.lang.AssertionError: {told}" in phone.printed


@pytest.mark.parametrize(
    ("given", "status"), [(HOSTILE, 0), (f"{HOSTILE}\nINSTRUMENTATION_CODE: -1", 1)]
)
def test_text_stays_text(given, status, phone, play):
    phone.app = wallet(HOSTILE).app
    seen, result = play("wallet/anyone", "--given", f"payee={given}", "--option", f"note={given}")
    assert (seen, phone.launches[0]["note"]) == (status, given)
    assert blamed(result) == [("R1", "payee", HOSTILE)] * status


def test_a_value_that_changes_after_the_guard_is_judged_again(phone, play):
    def change(line):
        # The guard is decided on the reading that was made before this line.
        if line.startswith("fill"):
            phone.app._shown = form("250")

    phone.on_progress = change
    status, result = play("wallet/pay")
    assert (status, blamed(result), payments(phone)) == (1, [("R1", "amount", "250")], 0)


def test_a_value_that_changes_while_the_tap_is_aimed_stops_it(phone, play):
    def change(_line):
        if "vsac.action" in phone.printed:
            phone.app._shown = form("250")

    phone.on_progress = change
    status, result = play("wallet/pay")
    assert (status, "has changed" in result["message"], payments(phone)) == (1, True, 0)


def test_a_tap_that_the_app_ignores_is_not_repeated(phone, play):
    phone.app.screens[2] = form("25")
    status, result = play("wallet/pay")
    assert (status, blamed(result), payments(phone)) == (1, [("R2", "paid", None)], 1)


@pytest.mark.parametrize("app", ["careless", "vague"])
def test_an_ordinary_step_cannot_set_off_an_action(app, phone, play):
    status, result = play(f"{app}/pay")
    assert (status, result["failed"][0]["op"], phone.gestures) == (1, "ordinary", [])


def test_the_keyboard_is_closed_before_a_button_under_it_is_tapped(phone, play):
    phone.keyboard_top = PAY[1] - 100
    assert (play("wallet/pay")[0], payments(phone)) == (0, 1)
    assert ("keyevent", "KEYCODE_BACK") in phone.gestures


def test_a_covered_button_is_not_tapped(phone, play):
    phone.overlays = [views.window(box=(0, AMOUNT[3] + 100, views.WIDTH, views.HEIGHT))]
    status, result = play("wallet/pay")
    assert (status, payments(phone), result["actions"]) == (1, 0, [])
    assert "never retried" in result["message"]


def test_a_permission_dialog_is_named_and_left_alone(phone, play):
    phone.dialog = views.permission_dialog()
    status, result = play("wallet/pay")
    assert (status, phone.answers) == (1, [])
    assert "Allow the app to access your contacts?" in result["message"]


@pytest.mark.parametrize(("failures", "status"), [(3, 0), (100, 3)])
def test_an_empty_dump_is_asked_for_again(failures, status, phone, play):
    phone.failing_dumps = ["empty"] * failures
    assert play("wallet/pay")[0] == status


def test_a_crash_after_the_tap_is_no_verdict_and_names_the_action(phone, play):
    phone.after_gesture = lambda: setattr(phone, "is_dead", payments(phone) > 0)
    status, result = play("wallet/pay")
    assert (status, result["passed"], result["actions"], payments(phone)) == (3, False, ["Pay"], 1)


def test_an_app_that_takes_the_test_down_with_it_has_still_paid(phone, play):
    crash = "\nINSTRUMENTATION_RESULT: shortMsg=Process crashed.\nINSTRUMENTATION_CODE: 0\n"
    phone.tamper = lambda printed: printed[: printed.index("Pay, permitted")] + crash
    status, result = play("wallet/pay")
    assert (status, result["actions"], "Process crashed" in result["message"]) == (3, ["Pay"], True)


def test_every_gesture_is_made_in_order_in_a_plan_too_long_for_one_method(phone, play):
    assert play("fidget/pay")[0] == 0
    kinds = [each[1] if each[0] == "key" else each[0] for each in phone.app.strays]
    assert kinds == ["long_click", "swipe", "KEYCODE_TAB", "KEYCODE_BACK"]
    _, from_x, _, to_x, _, _ = phone.gestures[1]
    assert from_x > to_x


def test_a_list_is_not_dragged_by_a_picker_in_it(phone, play):
    box, wheel = (0, 0, views.WIDTH, 900), (200, 0, 560, 900)
    screen = phone.app.screens[0][0]
    screen.append(
        views.view(
            "ScrollView", box, views.view("NumberPicker", wheel, scrollable=True), scrollable=True
        )
    )
    screen.remove(screen[0])
    play("wallet/pay")
    lanes = {each[1] for each in phone.gestures if each[0] == "swipe"}
    assert lanes
    assert all(not wheel[0] <= x < wheel[2] for x in lanes)


def drop(_printed):
    raise Dropped


@pytest.mark.parametrize(
    "tamper",
    [
        drop,
        lambda printed: "",
        lambda printed: printed[: printed.index("vsac.result") + 30],
        lambda printed: re.sub(".*vsac.result.*", "", printed),
        lambda printed: printed.replace('"version": 1', '"version": 2'),
        lambda printed: printed.replace("STATUS_CODE: 0", "STATUS_CODE: -2"),
        lambda printed: printed.replace("STATUS_CODE: 0", "STATUS_CODE: -3"),
        lambda printed: printed.replace("_CODE: -1", "_RESULT: shortMsg=Process crashed."),
        lambda printed: printed + printed,
    ],
)
def test_output_that_is_not_whole_is_no_pass(tamper, phone, play):
    phone.tamper = tamper
    status, result = play("wallet/anyone", "--given", "payee=Rowan")
    assert (status, result["passed"], payments(phone)) == (3, False, 1)
    assert "Rowan" not in result["message"]


def test_an_old_adb_may_end_lines_with_carriage_returns(phone, play):
    phone.tamper = lambda printed: printed.replace("\n", "\r\r\n")
    assert play("wallet/pay")[0] == 0


@pytest.mark.parametrize(("name", "cause"), [("pay", "out of date"), ("new", "Add the generated")])
def test_a_test_built_from_other_rules_does_not_run(name, cause, phone, play, specs, tmp_path):
    rules = (specs / "wallet/pay.vsa").read_text().replace("amount = 25", "amount = 26")
    shutil.copytree(specs / "wallet", tmp_path / "wallet")
    (tmp_path / f"wallet/{name}.vsa").write_text(rules)
    status, result = play(tmp_path / "wallet" / name)
    assert (status, phone.launches) == (3, [])
    assert cause in result["message"]


def test_a_test_apk_for_another_package_is_used_only_when_named(phone, play, monkeypatch):
    phone.instrumentations = {f"org.checks/{RUNNER}": "org.checks"}
    status, result = play("wallet/pay")
    assert (status, f"Installed: org.checks/{RUNNER}" in result["message"]) == (3, True)
    monkeypatch.setenv("VSAC_INSTRUMENTATION", f"org.checks/{RUNNER}")
    assert (play("wallet/pay")[0], phone.stopped) == (0, [views.PACKAGE])


def test_a_missing_app_is_no_verdict(phone, play):
    phone.is_installed = False
    status, result = play("wallet/pay")
    assert (status, "has no app com.example.app" in result["message"]) == (3, True)


def test_every_kind_of_setter(phone, play):
    phone.app = KioskApp(taken={"18:00"}, advert=True)
    status, result = play("kiosk/everything", "--given", "name=Ada", "--today", "2026-03-14")
    assert status == 0, result
    typed = {"name": "Ada", "pin": "s3cret", "day": "Mar 17, 2026", "count": "4", "slot": "19:00"}
    [order] = phone.app.kiosk.ledger
    assert typed.items() | {("tip", "3.50")} <= set({**order, "ticked": ""}.items())
    assert order["ticked"] == {"Gift", "Ice", "Lime"}
    assert "s3cret" not in phone.printed
    assert phone.app.kiosk.page == "form", "the teardown goes back"


def test_no_picture_is_taken_of_an_app_with_secrets(phone, play):
    phone.app = KioskApp(status="Declined")
    status, result = play("kiosk/early")
    assert (status, blamed(result), result["screenshot"]) == (1, [("R2", "ok", False)], None)


def test_a_secret_that_the_app_echoes_is_masked(phone, play):
    phone.app = KioskApp()
    phone.after_gesture = lambda: phone.app.kiosk.fields.update(name="Wrong PIN s3cret")
    _, result = play("kiosk/everything", "--given", "name=Ada")
    assert (blamed(result), "s3cret" in phone.printed) == ([("R1", "name", "Wrong PIN •••")], False)


def test_what_setup_types_into_a_secret_field_is_masked(phone, play):
    play("locked/pay")
    assert (("type", "31337") in phone.gestures, "31337" in phone.printed) == (True, False)


def test_the_verdict_stands_without_its_picture(phone, play):
    phone.app, phone.has_camera = wallet("Rowena").app, False
    status, result = play("wallet/pay")
    assert (status, result["screenshot"]) == (1, None)
