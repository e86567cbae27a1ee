"""An iOS or Android device, driven through the command line of Callstack's agent-device."""

import io
import json
import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from vsac.diagnostics import InputError, UnavailableError
from vsac.live.devices.agent_device_tree import Entry, read_snapshot
from vsac.runtime.python.driver.device import (
    STEPS,
    Direction,
    Point,
    RefusedError,
    area,
    box,
    control_of,
    holds,
)
from vsac.runtime.python.screen import Node, Screen

# The first command may boot a simulator and build a runner.
PATIENCE_SECONDS = 300
OLDEST = (0, 21)
QUIET_MILLISECONDS = 200
SHORTEST_DRAG = 48


class _Failed(UnavailableError):
    def __init__(self, command: str, error: Entry) -> None:
        super().__init__(f"agent-device {command} failed: {error.get('message')}")
        self.details: Entry = error.get("details") or {}


class AgentDevice:
    """A `Device`. `which` is a simulator's or phone's UDID, or an Android serial."""

    def __init__(self, platform: str, which: str | None = None) -> None:
        if platform not in ("ios", "android"):
            raise InputError("write agent-device:ios or agent-device:android")
        program = shutil.which("agent-device")
        if program is None:
            raise UnavailableError("agent-device is not on PATH; npm install -g agent-device")
        self.platform, self._program = platform, program
        # The same after a restart, since a session that was never closed still holds its device.
        self._session = f"vsac-{platform}-{''.join(filter(str.isalnum, which or ''))}".rstrip("-")
        self._choice = [f"--{'udid' if platform == 'ios' else 'serial'}", which] if which else []
        self._screen, self._generation = Screen(Node()), 0
        self._entries: dict[Node, Entry] = {}
        self._app = ""

    def launch(
        self, target: str, extras: dict[str, str] | None = None, clear: bool = False
    ) -> None:
        self._require_version()
        # They reach `am start` or `simctl launch` as they are.
        pairs = [
            (f"-{name}", value) if self.platform == "ios" else ("--es", name, value)
            for name, value in (extras or {}).items()
        ]
        arguments = [f"--launch-args={word}" for pair in pairs for word in pair]
        device = ["--platform", self.platform, *self._choice]
        if clear:
            self._call("settings", "clear-app-state", target, *device)
        self._call("open", target, "--relaunch", *device, *arguments)
        self._app = target

    def open(self, link: str) -> None:
        self._gesture("open", self._app, link)

    def snapshot(self, css: Sequence[str] = ()) -> Screen:
        data = self._call("snapshot", "--raw", "--force-full")
        try:
            self._screen, self._entries = read_snapshot(data, self.platform)
            self._generation = data["refsGeneration"]
        except (KeyError, TypeError) as error:
            raise UnavailableError(f"agent-device gave a snapshot without {error}") from None
        return self._screen

    def settle(self, timeout: float) -> bool:
        try:
            self._call("wait", "stable", QUIET_MILLISECONDS, max(1, round(timeout * 1000)))
        except _Failed:
            return False
        return True

    def tap(self, node: Node) -> None:
        self._gesture("press", self._ref(node))

    def long_press(self, node: Node) -> None:
        self._gesture("longpress", self._ref(node), 800)

    def swipe(self, node: Node, direction: Direction) -> None:
        self._ref(node)
        self._drag(*_line(node, *STEPS[direction]))

    def fill(self, node: Node, text: str) -> None:
        if not node.editable:
            raise RefusedError("unsupported", "the element is not a text field")
        # A line break might be sent as Enter. Arguments would show the text to other users.
        line = " ".join(text.splitlines())
        try:
            self._gesture("fill", self._ref(node), "--text-stdin" if line else "", text=line)
        except _Failed as failure:
            # The field has got the focus, and no more.
            if failure.details.get("reason") == "android_shell_text_unsupported":
                raise RefusedError("unsupported", "agent-device types only ASCII here") from None
            # It was typed and came out otherwise, which the caller finds when it reads it back.
            if failure.details.get("failureReason") not in ("text_mismatch", "masked_unverified"):
                raise

    def select(self, node: Node, option: str) -> None:
        raise RefusedError("unsupported", "tap the list to open it, then tap the option")

    def key(self, name: str, node: Node | None = None) -> None:
        if name.lower() != "enter":
            raise RefusedError("unsupported", "agent-device can press only enter")
        if node and not node.focused:
            raise RefusedError("unsupported", "the element lacks the focus; tap it first")
        self._gesture("keyboard", "enter")

    def back(self) -> None:
        self._gesture("back")

    def scroll(self, direction: Direction = "down", node: Node | None = None) -> bool:
        screen = self._screen
        if node and node is not screen.root and node not in self._entries:
            raise RefusedError("stale", "the element is from an earlier snapshot")
        around = (
            [node, *screen.ancestors(node)]
            if node
            else sorted(screen.nodes, key=lambda each: -area(box(each)))
        )
        known = [each for each in around if each.scrollable and each is not screen.root]
        # What the tree does not mark may scroll all the same, and only trying tells.
        holder = known[0] if known else around[1] if node and len(around) > 1 else screen.root
        across, down = STEPS[direction]
        line = _line(holder, -across, -down)
        # A button that the finger never leaves is pressed, unless a list takes the drag from it.
        under = [each for each in screen.nodes if all(holds(box(each), end) for end in line)]
        if not (known and down) and any(each.clickable and not each.scrollable for each in under):
            raise RefusedError("unsupported", "a drag there would press a button; aim at a list")
        self._drag(*line)
        self.settle(2)
        return _layout(screen) != _layout(self.snapshot())

    def screenshot(self, mask: Sequence[Node] = ()) -> bytes:
        with tempfile.TemporaryDirectory() as folder:
            self._call("screenshot", path := Path(folder, "screen.png"))
            png = path.read_bytes()
        hidden = [*mask, *(node for node in self._screen.nodes if node.password)]
        return _painted(png, hidden, self._screen.root) if hidden else png

    def close(self) -> None:
        if self._app:
            self._app = ""
            with suppress(UnavailableError):
                self._call("close")

    def _require_version(self) -> None:
        """An older one cannot pin a tap to the snapshot that was judged."""
        said = self._run("--version").stdout.decode(errors="replace").strip()
        found = re.search(r"([0-9]+)\.([0-9]+)", said)
        if not found or (int(found[1]), int(found[2])) < OLDEST:
            raise UnavailableError(
                f"agent-device {said or 'of unknown version'} is too old; vsac needs "
                f"{OLDEST[0]}.{OLDEST[1]}. Run `npm install -g agent-device`, with Node 22 or later"
            )

    def _ref(self, node: Node) -> str:
        """Pinned to its snapshot, so that agent-device too refuses it once it is stale."""
        if node not in self._entries:
            raise RefusedError("stale", "the element is from an earlier snapshot")
        if not node.enabled:
            raise RefusedError("disabled", "the element is disabled")
        if self._entries[node].get("interactionBlocked") or _is_covered(self._screen, node):
            raise RefusedError("covered", "the element is covered by another")
        return f"@{self._entries[node]['ref']}~s{self._generation}"

    def _drag(self, start: Point, end: Point) -> None:
        self._gesture("gesture", "pan", *start, end[0] - start[0], end[1] - start[1], 500)

    def _gesture(self, *words: object, text: str = "") -> None:
        try:
            self._call(*words, text=text)
        except _Failed as failure:
            if failure.details.get("dispatched") != "no":
                raise
            stale = str(failure.details.get("reason")).startswith("ref_")
            raise RefusedError("stale" if stale else "unsupported", str(failure)) from None

    def _run(self, *words: object, text: str = "") -> subprocess.CompletedProcess[bytes]:
        try:
            return subprocess.run(
                [self._program, *map(str, words)],
                input=text.encode(errors="replace"),
                capture_output=True,
                timeout=PATIENCE_SECONDS,
                env={**os.environ, "AGENT_DEVICE_NO_UPDATE_NOTIFIER": "1"},
            )
        except (OSError, subprocess.TimeoutExpired) as error:
            raise UnavailableError(f"agent-device {words[0]} gave no answer: {error}") from None

    def _call(self, *words: object, text: str = "") -> Any:
        done = self._run(*words, "--session", self._session, "--json", text=text)
        try:
            answer = json.loads(done.stdout)
            if answer["success"] is not True:
                raise _Failed(str(words[0]), answer["error"])
            return answer.get("data")
        except (ValueError, KeyError, TypeError):
            said = done.stderr.decode(errors="replace").strip().partition("\n")[0]
            raise UnavailableError(f"agent-device {words[0]} gave no JSON: {said}") from None


def _is_covered(screen: Screen, node: Node) -> bool:
    """agent-device presses an element's control in its middle, even under a floating button."""
    control = control_of(screen, node) or node
    left, top, right, bottom = box(control)
    middle = (left + right) // 2, (top + bottom) // 2
    start, end = screen.extents[control]
    over = [box(each) for each in screen.nodes[end:] if each.clickable]
    # Where a button of the control's own is in the middle, it presses somewhere else.
    if any(each.clickable and holds(box(each), middle) for each in screen.nodes[start + 1 : end]):
        return any(a < right and left < c and b < bottom and top < d for a, b, c, d in over)
    return any(holds(each, middle) for each in over)


def _line(node: Node, across: int, down: int) -> tuple[Point, Point]:
    """Over half of the element, through its middle."""
    left, top, right, bottom = box(node)
    dx, dy = across * (right - left) // 2, down * (bottom - top) // 2
    # A shorter one would be taken for a tap.
    if abs(dx + dy) < SHORTEST_DRAG:
        raise RefusedError("unsupported", "the element is too small to drag")
    x, y = (left + right - dx) // 2, (top + bottom - dy) // 2
    return (x, y), (x + dx, y + dy)


def _layout(screen: Screen) -> list[object]:
    return [(node.id, node.text, node.bounds) for node in screen.nodes]


def _painted(png: bytes, hidden: Sequence[Node], root: Node) -> bytes:
    from PIL import Image, ImageDraw

    if not root.bounds or not all(node.bounds for node in hidden):
        raise RefusedError("unsupported", "a secret has no place on the screen to paint over")
    picture = Image.open(io.BytesIO(png)).convert("RGB")
    # iOS gives places in points, and may give the picture in pixels.
    scale, pen = picture.width / root.bounds[2], ImageDraw.Draw(picture)
    for node in hidden:
        pen.rectangle([edge * scale for edge in node.bounds or ()], fill="black")
    # A keyboard shows what was typed among its suggestions, and is in the lower half.
    if any(node.focused for node in hidden):
        pen.rectangle((0, picture.height // 2, *picture.size), fill="black")
    picture.save(painted := io.BytesIO(), "PNG")
    return painted.getvalue()
