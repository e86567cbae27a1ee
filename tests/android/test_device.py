"""The device, over the unmodified uiautomator2 client."""

import io
import sys
import threading
import zipfile

import adbutils
import pytest
import uiautomator2
from PIL import Image

from tests.android.wallet import AMOUNT, PAY, form, payments, wallet
from tests.standin.phone import FAILED_DUMPS, Dropped, Phone
from tests.standin.recording import Recording
from tests.standin.views import PACKAGE, hierarchy, keyboard, permission_dialog, view, window
from vsac.diagnostics import UnavailableError, VsacError
from vsac.runtime.python.driver.android import Android
from vsac.runtime.python.driver.android.device import DUMP_TRIES
from vsac.runtime.python.driver.device import RefusedError
from vsac.runtime.python.selectors import Selector, find


@pytest.fixture
def phone(phones):
    phones["one"] = wallet()
    return phones["one"]


@pytest.fixture
def device(phone):
    with Android("one") as android:
        yield android


def element(device, name):
    (found,) = find(device.snapshot(), Selector(id=name))
    return found


def refusal(gesture, *arguments):
    with pytest.raises(RefusedError) as caught:
        gesture(*arguments)
    return caught.value.reason


def show(phone, screen):
    phone.app = Recording([screen], [{"type": "stop"}])


def test_the_stand_in_moves_on_only_for_a_tap_inside_the_recorded_element(phone):
    phone.app.type(view("EditText", AMOUNT), "25")
    client = uiautomator2.connect(adbutils.AdbClient().device("one"))
    client.click(PAY[0] - 1, PAY[1])
    client.click(PAY[2], PAY[1])
    assert phone.app.position == 1
    client.click(PAY[0], PAY[1])
    assert 'text="Paid"' in client.dump_hierarchy()


def test_the_clients_own_click_lands_twice_and_ours_once(phone, device):
    def fail_once():
        phone.after_gesture = lambda: None
        raise Dropped

    phone.after_gesture = fail_once
    with pytest.raises(UnavailableError, match=r"connection dropped.*may have landed"):
        device.tap(element(device, "pay"))
    assert payments(phone) == 1

    phone.gestures.clear()
    client = uiautomator2.connect(adbutils.AdbClient().device("one"))
    phone.click_fault = "java.lang.IllegalStateException: UiAutomation not connected"
    phone.after_gesture = lambda: setattr(phone, "is_serving", len(phone.gestures) > 1)
    client.click(*PAY[:2])
    client.stop_uiautomator(wait=False)
    assert payments(phone) == 2


def test_a_fresh_phone_gets_the_server_and_the_apk(phone, tmp_path):
    phone.files.clear()
    phone.is_serving = phone.is_installed = False
    with zipfile.ZipFile(apk := tmp_path / "my app.apk", "w") as archive:
        archive.writestr("AndroidManifest.xml", "")
    with Android(apk=apk) as device:
        device.launch(PACKAGE, {"note": "a b; $(c) 'd'"})
        assert element(device, "payee").text == "Rowan"
    assert phone.apks == [apk.read_bytes()]
    assert list(phone.files) == ["/data/local/tmp/u2.jar"]
    assert phone.launches == [{"note": "a b; $(c) 'd'"}]

    phone.is_serving, phone.replies["pm install"] = True, "Failure [INSTALL_FAILED_OLDER_SDK]"
    with pytest.raises(UnavailableError, match="INSTALL_FAILED_OLDER_SDK"):
        Android("one", apk)


def test_an_app_is_not_started_on_data_that_should_have_gone(phone, device):
    before = len(phone.launches)
    phone.replies["pm clear"] = "Failed\n"
    with pytest.raises(UnavailableError, match="did not clear the data"):
        device.launch(phone.app.package, clear=True)
    assert len(phone.launches) == before


def test_a_link_that_the_app_does_not_take_is_refused(phone, device):
    phone.replies["am start"] = "Error: Activity not started, unable to resolve Intent\n"
    assert refusal(device.open, "app://nowhere?a=1&b=2") == "unsupported"


def test_a_file_that_is_no_apk_is_bad_input(tmp_path):
    with pytest.raises(VsacError, match="there is no file"):
        Android("one", tmp_path / "a.apk")
    (tmp_path / "a.apk").write_text("<html>")
    with pytest.raises(VsacError, match="is not an APK"):
        Android("one", tmp_path / "a.apk")


def test_what_is_missing_is_named(phones, monkeypatch):
    with pytest.raises(UnavailableError, match="start an emulator"):
        Android()
    phones.update(one=wallet(), two=wallet())
    phones["two"].state = "unauthorized"
    for serial, words in [(None, "one of one, two"), ("x", "Attached: one"), ("two", "prompt")]:
        with pytest.raises(UnavailableError, match=words):
            Android(serial)
    with pytest.raises(UnavailableError, match=r"has no app com\.other; install it with --apk"):
        Android("one").launch("com.other")
    monkeypatch.setitem(sys.modules, "uiautomator2", None)
    with pytest.raises(UnavailableError, match="pip install uiautomator2"):
        Android("one")


def test_a_dump_that_fails_is_asked_for_again(phone, device):
    element(device, "payee")
    show(phone, form(payee="Priya"))
    phone.failing_dumps = [*FAILED_DUMPS, "drop"]
    assert element(device, "payee").text == "Priya"


def test_an_earlier_dump_never_stands_in_for_a_failed_one(phone, device):
    button = element(device, "pay")
    phone.failing_dumps = ["empty"] * DUMP_TRIES
    with pytest.raises(UnavailableError, match="gave no dump"):
        device.snapshot()
    assert refusal(device.tap, button) == "stale"
    assert not phone.gestures


def test_a_node_serves_for_one_gesture(phone, device):
    button = element(device, "pay")
    device.tap(button)
    assert refusal(device.tap, button) == "stale"
    assert payments(phone) == 1


def test_a_dialog_that_comes_after_the_snapshot_is_not_tapped(phone, device):
    button = element(device, "pay")
    phone.dialog = permission_dialog()
    assert refusal(device.tap, button) == "stale"
    assert not phone.gestures


def test_nothing_is_sent_to_what_cannot_take_it(phone, device):
    phone.overlays = [window(box=(0, 900, 768, 1200), package="com.example.chat")]
    assert refusal(device.tap, element(device, "pay")) == "covered"
    assert refusal(device.fill, element(device, "payee"), "x") == "unsupported"
    assert refusal(device.key, "enter", element(device, "payee")) == "unsupported"
    assert refusal(device.key, "home") == "unsupported"
    assert refusal(device.select, element(device, "payee"), "x") == "unsupported"
    show(phone, hierarchy(window(view("Button", AMOUNT, id="pay", enabled=False))))
    assert refusal(device.tap, element(device, "pay")) == "disabled"
    assert not phone.gestures


def test_no_tap_follows_if_a_value_changes_as_the_keyboard_closes(phone, device):
    phone.keyboard = keyboard(800)
    phone.after_gesture = lambda: show(phone, form("250"))
    assert refusal(device.tap, element(device, "pay")) == "stale"
    assert phone.gestures == [("keyevent", "KEYCODE_BACK")]


def test_back_and_scroll_first_close_the_keyboard(phone, device):
    phone.keyboard = keyboard(800)
    assert device.scroll("down")
    assert not device.scroll("down")
    assert not phone.app.strays
    phone.keyboard = keyboard(800)
    device.back()
    assert phone.app.strays == [("key", "KEYCODE_BACK")]


def test_back_is_pressed_once_if_the_app_goes_back_with_the_keyboard(phone, device):
    phone.keyboard = keyboard(800)
    phone.after_gesture = lambda: show(phone, hierarchy(window()))
    device.back()
    assert len(phone.gestures) == 1


def test_a_list_under_a_scrim_is_not_taken_to_be_at_its_end(phone, device):
    whole = (0, 0, 768, 1280)
    rows = view("ListView", whole, view("TextView", AMOUNT, id="row"), scrollable=True)
    show(phone, hierarchy(window(rows, view("Button", whole))))
    assert refusal(device.scroll, "down", element(device, "row")) == "covered"
    assert not device.scroll("down")
    assert not phone.gestures


def test_fields_without_ids_are_told_apart_and_text_stays_text(phones):
    first, second = view("EditText", PAY, text="a"), view("EditText", AMOUNT, text="b")
    text = "Zoë 日本 '$(id)'\n"
    actions = [{"type": "input", "message": text, "element": second}, {"type": "stop"}]
    phones["one"] = Phone(app := Recording([hierarchy(window(first, second)), form()], actions))
    with Android("one") as device:
        device.fill(find(device.snapshot(), Selector(text="b"))[0], text)
    assert (app.position, app.strays, app.mistyped) == (1, [], [])


def test_presses_swipes_and_keys(phone, device):
    device.long_press(element(device, "pay"))
    device.swipe(element(device, "pay"), "left")
    device.key("Enter", element(device, "amount"))
    assert phone.app.strays == [
        ("long_click", 384, 1050),
        ("swipe", 659, 1050),
        ("key", "KEYCODE_ENTER"),
    ]


def test_a_phone_that_forbids_input_says_so(phone, device):
    phone.replies["input"] = "java.lang.SecurityException: Injecting requires INJECT_EVENTS\n at x"
    with pytest.raises(UnavailableError, match="INJECT_EVENTS"):
        device.tap(element(device, "pay"))


def test_a_phone_that_hangs_is_given_up(phone, device):
    button, release = element(device, "pay"), threading.Event()
    phone.replies["input"] = lambda: release.wait() and ""
    device._link._patience = 0.2
    with pytest.raises(UnavailableError, match="no answer"):
        device.tap(button)
    release.set()


def test_a_screenshot_hides_secrets(phone, device):
    secret = view("EditText", AMOUNT, password=True)
    show(phone, hierarchy(window(secret, view("TextView", (0, 0, 99, 99), id="pin"))))
    phone.keyboard = keyboard(800)
    picture = Image.open(io.BytesIO(device.screenshot([element(device, "pin")])))
    shades = [picture.getpixel(point)[0] for point in [(50, 50), (99, 350), (9, 900), (99, 600)]]
    assert shades == [0, 0, 0, 255]
