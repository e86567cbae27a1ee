"""Recording on Android: touches from the kernel's input events, and typing from the fields."""

import re
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from queue import SimpleQueue

from vsac.diagnostics import UnavailableError
from vsac.draft import elements, sources
from vsac.draft.recording import Recording, Step, field_of
from vsac.runtime.python.driver.android.adb import Link, library
from vsac.runtime.python.driver.android.device import DUMP_TRIES
from vsac.runtime.python.driver.android.windows import Windows
from vsac.runtime.python.driver.device import Point, area, box, holds
from vsac.runtime.python.hierarchy import ScreenError
from vsac.runtime.python.screen import Node

_PATIENCE_SECONDS = 60.0
_HOLD_SECONDS = 0.5
# As shares of the screen's width.
_SLOP, _EDGE = 0.04, 0.04
_KEYS = {"KEY_BACK": "back", "KEY_ENTER": "enter"}
_AXIS = re.compile(r"(/dev/input/\w+)|ABS_MT_POSITION_([XY])\s*:.*?max (\d+)")
_BACK_BUTTON = re.compile(r'systemui:id/back"[^>]*bounds="\[(\d+),(\d+)\]\[(\d+),(\d+)\]')


@dataclass(frozen=True)
class Touch:
    """A finger's way across the panel, in shares of its width and height; or else a key."""

    began: float
    ended: float
    start: tuple[float, float] = (0, 0)
    end: tuple[float, float] = (0, 0)
    key: str = ""


def axes_in(listing: str) -> dict[tuple[str, str], int]:
    """From `getevent -lp`, the range of each panel's X and Y."""
    axes, panel = {}, ""
    for name, axis, most in _AXIS.findall(listing):
        panel = name or panel
        if axis:
            axes[panel, axis] = int(most) + 1
    return axes


def touches_in(lines: Iterable[str], axes: dict[tuple[str, str], int]) -> Iterator[Touch]:
    """From `getevent -l`. A second finger is ignored."""
    # The kernel leaves out a coordinate that has not changed, even from one touch to the next.
    place, slot, down = {"X": 0.0, "Y": 0.0}, 0, False
    first: tuple[float, tuple[float, float]] | None = None
    for words in map(str.split, lines):
        panel, _, code, value = words[:4] if len(words) > 3 else ("", "", "", "")
        axis, now = (panel.rstrip(":"), code.removeprefix("ABS_MT_POSITION_")), time.monotonic()
        if code in _KEYS and value == "DOWN":
            yield Touch(now, now, key=_KEYS[code])
        elif code == "ABS_MT_SLOT":
            slot = int(value, 16)
        elif code == "BTN_TOUCH" or (code == "ABS_MT_TRACKING_ID" and not slot):
            down = value not in ("UP", "ffffffff")
        elif axis in axes and not slot:
            place[axis[1]] = int(value, 16) / axes[axis]
        elif code == "SYN_REPORT" and down:
            first = first or (now, (place["X"], place["Y"]))
        elif code == "SYN_REPORT" and first:
            yield Touch(first[0], now, first[1], (place["X"], place["Y"]))
            first = None


class _Dump:
    def __init__(self, link: Link) -> None:
        self.began = time.monotonic()
        self.xml = link.dump()
        self.ended = time.monotonic()
        self.windows = Windows(self.xml)
        self.screen = self.windows.screen
        self.package = sources.package_of([self.screen], [self.xml])

    def point(self, shares: tuple[float, float], size: Point) -> Point:
        """The panel does not turn with the screen."""
        (x, y), (width, height) = shares, size
        turns = re.search(r'rotation="([123])"', self.xml)
        for _ in range(int(turns[1]) if turns else 0):
            x, y, width, height = y, 1 - x, height, width
        return int(x * width), int(y * height)

    def node_at(self, point: Point) -> Node | None:
        """The smallest element there that the touch would reach."""
        windows = self.windows
        under = [n for n in self.screen.nodes if holds(box(n), point) and not n.behind]
        reached = [n for n in under if windows.takes_touch(n, point)]
        return min(reversed(reached), key=lambda node: area(box(node)), default=None)


def look_at_android(serial: str, recording: Recording) -> None:
    with closing(Link(serial, _PATIENCE_SECONDS)) as link:
        for _ in range(DUMP_TRIES):
            with suppress(ScreenError):
                dump = _Dump(link)
                recording.look(dump.screen, dump.package)
                return


def on_android(serial: str, recording: Recording, finished: Callable[[], bool]) -> None:
    """Until the person has finished, or the device goes."""
    with closing(Link(serial, _PATIENCE_SECONDS)) as link:
        axes = axes_in(link.shell("getevent -lp")[1])
        sizes = re.findall(r"(\d+)x(\d+)", link.shell("wm size")[1])
        if not axes or not sizes:
            raise UnavailableError(f"{serial} does not let adb read its touch screen")
        touches: SimpleQueue[Touch] = SimpleQueue()
        stream = library("adbutils").AdbClient().device(serial).shell("getevent -l", stream=True)

        def hear() -> None:
            with suppress(OSError, ValueError):
                stream.conn.settimeout(None)
                for touch in touches_in(stream.conn.makefile(errors="replace"), axes):
                    touches.put(touch)

        threading.Thread(target=hear, daemon=True).start()
        phone, done = _Phone(recording, (int(sizes[-1][0]), int(sizes[-1][1]))), False
        with closing(stream), suppress(UnavailableError, KeyboardInterrupt):
            while True:
                with suppress(ScreenError):
                    dump = _Dump(link)
                    while not touches.empty():
                        phone.touched(touches.get())
                    phone.shows(dump)
                if done:
                    return
                done = finished()


class _Phone:
    def __init__(self, recording: Recording, size: Point) -> None:
        self._recording, self._size = recording, size
        self._dumps: list[_Dump] = []
        # When the app was last touched.
        self._touched = 0.0

    def shows(self, dump: _Dump) -> None:
        # One that a touch overtook may show the app before the touch or after it.
        if dump.began < self._touched:
            return
        earlier = self._dumps[-1].screen if self._dumps else dump.screen
        before = {field_of(earlier, n): n.text for n in earlier.nodes if n.editable}
        for node in dump.screen.nodes:
            typed = node.editable and node.focused and not elements.is_prompt(node)
            if typed and before.get(field_of(dump.screen, node), node.text) != node.text:
                self._recording.add(Step("fill", dump.screen, node, node.text, dump.package))
        self._recording.look(dump.screen, dump.package)
        self._dumps = [*self._dumps[-20:], dump]

    def touched(self, touch: Touch) -> None:
        dump = next((each for each in reversed(self._dumps) if each.ended <= touch.began), None)
        gesture, node, text = self._gesture(dump, touch) if dump else ("", None, "")
        if dump and node:
            step = Step(gesture, dump.screen, node, text, dump.package)
            if dump.began < self._touched and not elements.has_keypad(dump.screen):
                step.review = "it came before the screen could be read again"
            self._touched = touch.ended
            self._recording.add(step)

    def _gesture(self, dump: _Dump, touch: Touch) -> tuple[str, Node | None, str]:
        """With no element, it is no step: a scroll, or a letter on the keyboard."""
        start, end = dump.point(touch.start, self._size), dump.point(touch.end, self._size)
        across, down, width = end[0] - start[0], end[1] - start[1], box(dump.screen.nodes[1])[2]
        moves = max(abs(across), abs(down)) > _SLOP * self._size[0]
        sideways = moves and abs(across) > abs(down)
        from_edge = sideways and not _EDGE * width < start[0] < (1 - _EDGE) * width
        button = _BACK_BUTTON.search(dump.xml)
        left, top, right, bottom = map(int, button.groups()) if button else (0, 0, 0, 0)
        if touch.key == "back" or (
            not touch.key and (from_edge or holds((left, top, right, bottom), start))
        ):
            return "back", dump.screen.root, ""
        keyboard = next((each for each in dump.windows.keyboards if holds(each, start)), None)
        # A keyboard's action key is the last of its bottom row.
        corner = (
            keyboard
            and start[0] > 0.85 * keyboard[2]
            and start[1] > keyboard[3] - 0.25 * self._size[0]
        )
        if touch.key or corner:
            field = next((n for n in dump.screen.nodes if n.focused and n.editable), None)
            return "key", field, "enter"
        node = dump.node_at(start) if sideways or not moves else None
        if sideways:
            return "swipe", node, "left" if across < 0 else "right"
        return "long_press" if touch.ended - touch.began > _HOLD_SECONDS else "tap", node, ""
