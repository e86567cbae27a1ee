"""A person at the recorder: in a browser with a real mouse and keyboard, or on a stand-in phone."""

import time
from contextlib import contextmanager, nullcontext
from queue import SimpleQueue
from unittest.mock import patch

from click.testing import CliRunner

from tests.standin import server
from vsac.cli import cli


async def _make(page, gesture, css="", text=""):
    if gesture == "back":
        return await page.go_back()
    element = page.locator(css).first
    if gesture == "select":
        return await element.select_option(label=text)
    if gesture == "enter":
        return await page.keyboard.press("Enter")
    await (element.hover() if gesture == "hover" else element.click())
    if gesture == "type":
        await page.keyboard.press("Control+A")
        await page.keyboard.type(text)
    return None


@contextmanager
def person(browser, walk):
    """Makes one gesture each time that vsac asks whether Enter has been pressed."""
    steps = list(walk)

    def finished():
        if steps:
            browser._run(_make(browser._tab.page, *steps.pop(0)))
            return False
        return True

    with (
        patch("vsac.draft.sources.enter_pressed", lambda: finished),
        patch("vsac.live.run.direct.open_device", lambda *_, **__: nullcontext(browser)),
    ):
        yield


PANEL = "/dev/input/event2"
AXES = f"""add device 1: /dev/input/event0
  name:     "gpio-keys"
add device 2: {PANEL}
  name:     "virtio_input_multi_touch_1"
  events:
    ABS (0003): ABS_MT_SLOT           : value 0, min 0, max 9, fuzz 0, flat 0, resolution 0
                ABS_MT_POSITION_X     : value 0, min 0, max 32767, fuzz 0, flat 0, resolution 0
                ABS_MT_POSITION_Y     : value 0, min 0, max 32767, fuzz 0, flat 0, resolution 0
"""


def stroke(size, *points):
    """What `getevent -l` prints for a finger that passes these pixels."""
    sync, lines = "EV_SYN SYN_REPORT 00000000", ["EV_ABS ABS_MT_TRACKING_ID 0000002a"]
    for point in points:
        places = zip("XY", point, size, strict=True)
        lines += [f"EV_ABS ABS_MT_POSITION_{a} {at * 32768 // of + 1:08x}" for a, at, of in places]
        lines.append(sync)
    lines += ["EV_ABS ABS_MT_TRACKING_ID ffffffff", sync]
    return "".join(f"{PANEL}: {line}\n" for line in lines)


@contextmanager
def person_with(phone, size, walk):
    """Each step of `walk` is a function, or the arguments of adb's `input` for a gesture."""
    phone.replies |= {"getevent -lp": AXES, "wm size": "Physical size: {}x{}\n".format(*size)}
    events, service = SimpleQueue(), server._Connection.service

    def serve(connection, device, request):
        if request != "shell:getevent -l":
            return service(connection, device, request)
        connection.wfile.write(b"OKAY")
        return [connection.wfile.write(each.encode()) for each in iter(events.get, None)]

    def turns():
        for step in walk:
            if callable(step):
                step()
            else:
                kind, *at = step
                key = f"/dev/input/event0: EV_KEY {str(at[0]).replace('CODE', '')} DOWN\n"
                events.put(key if kind == "keyevent" else stroke(size, at[:2], at[2:4] or at[:2]))
                time.sleep(0.2)
                # The app answers a touch only after the screen has been read once more.
                yield False
                phone._gesture(kind, *at)
            yield False
        yield True

    with (
        patch.object(server._Connection, "service", serve),
        patch("vsac.draft.sources.enter_pressed", lambda: turns().__next__),
    ):
        try:
            yield
        finally:
            events.put(None)


def record(*arguments, answer="\n"):
    arguments = ["init", *map(str, arguments), "--record"]
    return CliRunner().invoke(cli, arguments, input=answer, catch_exceptions=False)
