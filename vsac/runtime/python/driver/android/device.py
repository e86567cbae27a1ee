"""An Android phone or emulator."""

import io
import shlex
import time
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Self

from ...hierarchy import ScreenError
from ...screen import Node, Screen
from ..device import Direction, Point, RefusedError, box, named
from ..errors import UnavailableError, VsacError
from ..gestures import KEYS
from .adb import Link, library, only_device
from .strokes import scrollers, stroke
from .windows import Windows

DUMP_TRIES = 8
PAUSE_SECONDS = 0.1

_LAUNCHER = "-a android.intent.action.MAIN -c android.intent.category.LAUNCHER"
_SETTLE_SECONDS = 3.0
_HOLD_MILLISECONDS = 1200
_SWIPE_MILLISECONDS = 250
# Slow and short, so that a list is not flung past rows that were never read.
_SCROLL_MILLISECONDS = 800
_SCROLL_SHARE = 0.5


class Android:
    """A `Device`, and `Vigilant`. Before a gesture it reads the screen, to find its target."""

    platform = "android"

    def __init__(
        self, serial: str | None = None, apk: Path | None = None, patience: float = 60.0
    ) -> None:
        """Connects, and installs `apk`. The device may take `patience` seconds over one call."""
        if apk and not zipfile.is_zipfile(apk):
            raise VsacError(f"{apk} is not an APK" if apk.exists() else f"there is no file {apk}")
        self._link = Link(serial or only_device(), patience)
        self._package = ""
        # The fields into which their own hint was typed. A dump shows them as it shows empty ones.
        self._hinted: set[tuple[str, str]] = set()
        self._shown: Windows | None = None
        self._condition: tuple[Sequence[Node], bool] | None = None
        if apk:
            self._link.install(apk)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def launch(
        self, target: str, extras: Mapping[str, str] | None = None, clear: bool = False
    ) -> None:
        """`target` is a package. `extras` are strings for its intent; `clear` wipes its data."""
        link, quoted, self._package = self._link, shlex.quote(target), target
        _, found = link.shell(f"cmd package resolve-activity --brief {_LAUNCHER} {quoted}")
        activity = next((word for word in found.split() if word.startswith(f"{target}/")), None)
        if activity is None:
            raise UnavailableError(f"{link.serial} has no app {target}; install it with --apk")
        strings = [word for pair in (extras or {}).items() for word in ("--es", *pair)]
        link.shell(f"am force-stop {quoted}")
        self._hinted.clear()
        if clear:
            link.clear_data(target)
        arguments = shlex.join(["-n", activity, *strings])
        if cause := self._start(f"--activity-clear-task {_LAUNCHER} {arguments}"):
            raise UnavailableError(f"{target} did not start: {cause}")

    def open(self, link: str) -> None:
        # Without the package, a web link may go to a browser.
        package = ["-p", self._package] if self._package else []
        arguments = ["-a", "android.intent.action.VIEW", "-d", link, *package]
        if cause := self._start(shlex.join(arguments)):
            raise RefusedError("unsupported", f"the app did not open the link: {cause}")

    def snapshot(self, css: Sequence[str] = ()) -> Screen:
        self._shown = None
        self._shown = self._read()
        for node in self._shown.screen.nodes:
            if node.text == node.hint and (node.id, node.hint) in self._hinted:
                node.doubt = "it shows its hint, which is also what was typed"
        return self._shown.screen

    @contextmanager
    def provided(self, pinned: Sequence[Node], whole: bool) -> Iterator[None]:
        self._condition = pinned, whole
        try:
            yield
        finally:
            self._condition = None

    def settle(self, timeout: float) -> bool:
        return self._settled(timeout)[1]

    def tap(self, node: Node) -> None:
        self._send("tap", *self._aim(node))

    def long_press(self, node: Node) -> None:
        spot = self._aim(node)
        self._send("swipe", *spot, *spot, _HOLD_MILLISECONDS)

    def swipe(self, node: Node, direction: Direction) -> None:
        now, found = self._reach(node)
        self._drag(now, found, direction, 0.8, _SWIPE_MILLISECONDS)

    def slide(self, node: Node, share: str) -> None:
        now, found = self._reach(node)
        left, top, right, bottom = box(found)
        # A tap on the thumb moves nothing, so the thumb is first sent out of the way.
        points = [
            (left + int((right - left) * each), (top + bottom) // 2)
            for each in ((float(share) + 0.5) % 1, float(share))
        ]
        if not all(now.takes_touch(found, point) for point in points):
            raise RefusedError("covered", f"{named(node)} is partly covered")
        for point in points:
            self._send("tap", *point)

    def fill(self, node: Node, text: str) -> None:
        if not node.editable:
            raise RefusedError("unsupported", f"{named(node)} is not a text field")
        now, field = self._focus(node)
        wanted = {"className": field.kind, **({"resourceId": field.id} if field.id else {})}
        alike = [
            each
            for each in now.screen.subtree(now.window(field))
            if each.kind == field.kind and field.id in ("", each.id)
        ]
        self._shown = None
        if field.hint:
            note = self._hinted.add if text == field.hint else self._hinted.discard
            note((field.id, field.hint))
        # Given an instance, the server sets the text without a click of its own.
        if not self._link.set_text({**wanted, "instance": alike.index(field)}, text):
            raise RefusedError("stale", f"{named(node)} did not take the text")

    def select(self, node: Node, option: str) -> None:
        # Made here, the second tap would escape the session's check for irreversible actions.
        raise RefusedError("unsupported", "on Android, tap the list and then tap its option")

    def key(self, name: str, node: Node | None = None) -> None:
        if name.lower() not in KEYS:
            raise RefusedError("unsupported", f"no key {name}; there are: {', '.join(KEYS)}")
        if node and not self._focus(node)[1].focused:
            raise RefusedError("unsupported", f"{named(node)} takes no keys")
        if not node and self._condition:
            self._read_again()
        self._send("keyevent", f"KEYCODE_{name.upper().replace('BACKSPACE', 'DEL')}")

    def back(self) -> None:
        # The first press closes a keyboard, and some apps go back with it.
        before = self._read_again()
        if not before.keyboards or self._hide_keyboard().still_shows(before):
            self._send("keyevent", "KEYCODE_BACK")

    def scroll(self, direction: Direction = "down", node: Node | None = None) -> bool:
        now, anchor = self._find(node) if node else (self._read_again(), None)
        if now.keyboards:
            self._hide_keyboard()
            return True
        # A list that cannot be dragged is refused below, or it would seem to be at its end.
        able = scrollers(now.screen, direction, anchor)
        chosen = next((each for each in able if anchor or stroke(now, *each, _SCROLL_SHARE)), None)
        if chosen is None:
            return False
        self._drag(now, *chosen, _SCROLL_SHARE, _SCROLL_MILLISECONDS)
        after, _ = self._settled(_SETTLE_SECONDS)
        same = after.twin(chosen[0], now)
        return same is None or after.looks(same) != now.looks(chosen[0])

    def screenshot(self, mask: Sequence[Node] = ()) -> bytes:
        now, picture = self._read_again(), self._link.picture()
        hidden = [box(node) for node in (*mask, *(n for n in now.screen.nodes if n.password))]
        pen = library("PIL.ImageDraw").Draw(picture)
        # A keyboard shows what was typed among its suggestions.
        for edges in hidden + now.keyboards if hidden else ():
            pen.rectangle(edges, fill="black")
        picture.save(png := io.BytesIO(), "PNG")
        return png.getvalue()

    def close(self) -> None:
        self._link.close()

    def _start(self, arguments: str) -> str:
        """What went wrong, if anything did."""
        self._shown = None
        status, output = self._link.shell(f"am start -W {arguments}", what="am start")
        errors = [line for line in output.splitlines() if line.startswith("Error")]
        return errors[-1] if errors else (output.strip() or "failed") if status else ""

    def _read(self) -> Windows:
        """A dump that fails is asked for again. An earlier one never stands in for it."""
        for attempt in range(DUMP_TRIES):
            time.sleep(PAUSE_SECONDS * attempt)
            try:
                return Windows(self._link.dump())
            except ScreenError as error:
                cause = str(error)
        raise UnavailableError(
            f"{self._link.serial} gave no dump of its screen in {DUMP_TRIES} tries: {cause}"
        )

    def _read_again(self) -> Windows:
        now = self._read()
        if self._condition and not (self._shown and now.has(self._shown, *self._condition)):
            raise RefusedError("stale", "the screen has changed since it was read")
        return now

    def _settled(self, timeout: float) -> tuple[Windows, bool]:
        deadline, before = time.monotonic() + timeout, self._read()
        while True:
            time.sleep(PAUSE_SECONDS)
            now = self._read()
            if (still := now.looks() == before.looks()) or time.monotonic() >= deadline:
                return now, still
            before = now

    def _send(self, *arguments: object) -> None:
        self._shown = None
        self._link.gesture(*arguments)

    def _drag(
        self, now: Windows, node: Node, towards: Direction, share: float, milliseconds: int
    ) -> None:
        line = stroke(now, node, towards, share)
        if line is None:
            raise RefusedError("covered", f"too little of {named(node)} shows to drag it")
        self._send("swipe", *line[0], *line[1], milliseconds)

    def _find(self, node: Node) -> tuple[Windows, Node]:
        """The screen now, and the node as it is on that."""
        if self._shown is None or node not in self._shown.screen.extents:
            raise RefusedError("stale", f"{named(node)} is from an earlier snapshot")
        now = self._read_again()
        found = now.twin(node, self._shown)
        if found is None:
            raise RefusedError("stale", f"{named(node)} has moved or changed since the snapshot")
        return now, found

    def _reach(self, node: Node) -> tuple[Windows, Node]:
        """As `_find`, but with the keyboard out of the node's way."""
        before, found = self._find(node)
        if not found.enabled:
            raise RefusedError("disabled", f"{named(node)} is disabled")
        if before.spot(found) or not before.is_under_keyboard(found):
            return before, found
        now = self._hide_keyboard()
        # A guard may have judged the screen already, so all that it saw must still be there.
        moved = now.twin(found, before, moved=True)
        if moved is None or not now.still_shows(before):
            raise RefusedError("stale", "the screen changed when the keyboard was closed")
        return now, moved

    def _aim(self, node: Node) -> Point:
        return _spot(*self._reach(node))

    def _focus(self, node: Node) -> tuple[Windows, Node]:
        before, field = self._reach(node)
        if field.focused or not field.editable:
            return before, field
        self._send("tap", *_spot(before, field))
        now, _ = self._settled(_SETTLE_SECONDS)
        found = now.twin(field, before) or now.twin(field, before, moved=True)
        # A hint may go when its field gets the focus.
        for each in now.screen.nodes:
            if each.focused and (each.id, each.kind) == (field.id, field.kind):
                found = found or each
        if found is None:
            raise RefusedError("stale", f"{named(node)} went away when it was tapped")
        return now, found

    def _hide_keyboard(self) -> Windows:
        self._send("keyevent", "KEYCODE_BACK")
        # The key is not pressed again: once the keyboard has gone, it would leave the screen.
        deadline = time.monotonic() + _SETTLE_SECONDS
        while (now := self._settled(_SETTLE_SECONDS)[0]).keyboards:
            if time.monotonic() >= deadline:
                raise RefusedError("unsupported", "the keyboard does not close")
        return now


def _spot(windows: Windows, node: Node) -> Point:
    spot = windows.spot(node)
    if spot is None:
        raise RefusedError("covered", f"{named(node)} is covered by another window or control")
    return spot
