"""`vsac init --record` on Android, through the adb stand-in."""

from xml.etree.ElementTree import fromstring

import pytest

from tests.draft.dumps import box, button, field, text, view
from tests.draft.person import AXES, PANEL, person_with, record, stroke
from tests.standin.phone import Phone
from tests.standin.recording import Recording
from tests.standin.server import adb_server
from tests.support import vsac
from vsac.draft.touches import axes_in, touches_in

SIZE = (400, 800)


def line(number):
    return {"bounds": f"[0,{100 * number}][400,{100 * number + 80}]"}


def screen(name, *children):
    return fromstring(f"<hierarchy>{box(name, *children, bounds='[0,0][400,800]')}</hierarchy>")


def form(amount, account):
    shown = text("android:id/text1", account, **line(2))
    return screen(
        "transfer_page",
        field("amount", amount, focused=bool(amount), **line(1)),
        box("account", shown, kind="Spinner", clickable=True, **line(2)),
        button("next", "Next", **line(3)),
    )


def test_a_walk_on_a_phone_runs_as_it_is(tmp_path):
    options = [text("android:id/text1", t, **line(n)) for n, t in ((4, "Joint"), (5, "Savings"))]
    question = text("android:id/alertTitle", "Go ahead?", **line(1))
    screens = [
        screen("home_page", button("transfer", "Transfer", **line(1))),
        form("", "Joint"),
        form("25", "Joint"),
        screen("", box("", *options, kind="ListView", clickable=True, bounds="[0,400][400,600]")),
        form("25", "Savings"),
        screen("android:id/parentPanel", question, button("android:id/button1", "Yes", **line(2))),
        screen("receipt_page", text("status", "Money sent", **line(1))),
    ]
    actions = [{"type": "click", "element": line(number)} for number in (1, 1, 2, 5, 3, 2)]
    actions[1] |= {"type": "input", "message": "25"}
    app = Recording(screens, [*actions, {"type": "stop"}], "com.example.purse")
    walk = [("tap", 200, 100 * number + 40) for number in (1, 1, 2, 5, 3, 2)]
    walk.insert(2, lambda: app.type(line(1), "25"))
    with adb_server(purse=(phone := Phone(app))):
        with person_with(phone, SIZE, walk):
            said = record("--device=purse", "--out", tmp_path, answer="5\n").output
        # "Transfer" only looks irreversible, and the person knows better.
        assert "cannot be undone? [1 5]" in said, said
        assert (tmp_path / "walk.vsa").read_text() == (
            'R1: Transfer(amount = 25, account = "Savings") -> GoAhead\n'
            "R2: R1 & Receipt(status = true) -> Done\n"
        )
        assert "PASS" in vsac("run", tmp_path, "--device=purse", "--out", tmp_path / "runs").stdout
    assert (app.position, app.strays, app.mistyped) == (6, [], [])


def test_the_keys_of_a_pin_are_not_written_down(tmp_path):
    keys = [
        view("Button", "", str(n), clickable=True, bounds=f"[{40 * n},700][{40 * n + 40},780]")
        for n in range(10)
    ]
    lock = screen("lock_page", text("", "Enter your PIN", **line(1)), *keys)
    home = screen("home_page", button("help", "Help", **line(1)))
    taps = [{"type": "click", "element": line(7)}] * 2
    phone = Phone(Recording([lock, lock, home], [*taps, {"type": "stop"}]))
    with adb_server(purse=phone), person_with(phone, SIZE, [("tap", 300, 740), ("tap", 340, 740)]):
        # With nobody to answer, the walk is kept all the same.
        said = record("--device=purse", "--out", tmp_path, answer="").output
    written = (tmp_path / "app.yaml").read_text("utf-8")
    assert "the keys tapped on Lock were left out" in written
    assert not [key for key in ("text: 7", "text: 8", '"7"', '"8"') if key in written + said]


def test_a_device_that_hides_its_touches_is_named(tmp_path):
    with adb_server(purse=Phone(Recording([form("", "Joint")], []))):
        result = record("--device=purse", "--out", tmp_path)
    assert result.exit_code == 3 and "purse does not let adb read its touch" in result.output


def test_touches_are_read_from_the_kernels_events():
    second_finger = (
        f"{PANEL}: EV_ABS ABS_MT_SLOT 00000001\n{PANEL}: EV_ABS ABS_MT_POSITION_X 00000000\n"
        f"{PANEL}: EV_ABS ABS_MT_TRACKING_ID ffffffff\n{PANEL}: EV_ABS ABS_MT_SLOT 00000000\n"
    )
    same_place = "".join(
        f"{PANEL}: EV_KEY BTN_TOUCH {way}\r\n{PANEL}: EV_SYN SYN_REPORT 00000000\r\n"
        for way in ("DOWN", "UP")
    )
    events = stroke(SIZE, (100, 200), (300, 200)) + second_finger + same_place
    events += (
        'add device 1: /dev/input/event0\n  name: "keys"\n/dev/input/event0: EV_KEY KEY_BACK DOWN'
    )
    drag, tap, key = touches_in(events.splitlines(), axes_in(AXES))
    assert (*drag.start, *drag.end) == pytest.approx((0.25, 0.25, 0.75, 0.25), abs=0.001)
    assert (tap.start, key.key) == (drag.end, "back")
