"""A real Chromium with a phone's viewport, driven through Playwright."""

import asyncio
import os
import sys
import threading
from collections.abc import Awaitable, Callable, Coroutine, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any, Self, TypeVar
from urllib.parse import urljoin

from playwright.async_api import Browser, Error, Frame, Playwright, async_playwright

from vsac.diagnostics import UnavailableError
from vsac.live.devices.browser import find_browser
from vsac.live.devices.fence import Fence
from vsac.live.devices.frames import Reading
from vsac.live.devices.tab import Handle, Tab, Target
from vsac.runtime.python.driver.device import Direction, RefusedError, Request, named
from vsac.runtime.python.driver.gestures import KEYS
from vsac.runtime.python.screen import Node, Screen

T = TypeVar("T")

_FLAGS = [
    "--disable-gpu",
    # Playwright turns off most background networking. These stop the rest.
    "--disable-domain-reliability",
    "--component-updater=url-source=about:blank",
    '--gaia-config-contents={"urls": {"list_accounts_url": {"url": "about:blank"}}}',
]


class Chromium:
    """A `Device` with every extra. The first `launch` starts the browser for all.

    Playwright runs on a thread of its own. That way every call has a time limit, even on a
    frozen page, and the device works from any thread and beside any event loop.
    """

    platform = "web"

    def __init__(self, headed: bool = False, patience: float = 60.0) -> None:
        """`patience` is how many seconds the browser may take over one call."""
        if (
            headed
            and sys.platform == "linux"
            and not {"DISPLAY", "WAYLAND_DISPLAY"} & {*os.environ}
        ):
            raise UnavailableError("there is no display to show the browser on")
        self._executable = find_browser()
        self._headed = headed
        self._patience = patience
        self._playwright: Playwright | None = None
        self._browser: Browser | None = None
        self._open_tab: Tab | None = None
        self._home = ""
        self._reading = Reading(0)
        # The texts on the screen that the latest gesture was made on.
        self._shown: list[str] = []
        self._pinned: Sequence[Node] = ()
        self._whole = False
        self._requests: Mapping[str, Sequence[Request]] = {}
        self.expect({}, None)
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def launch(self, target: str) -> None:
        self._reading = Reading(self._reading.token + 1)
        self._home = target
        self._run(self._launch(target))

    def open(self, link: str) -> None:
        self._make(lambda _: self._tab.visit(urljoin(self._home, link)), None)

    def snapshot(self, css: Sequence[str] = ()) -> Screen:
        tab, before = self._tab, self._reading
        # A clock that moved before a gesture is not to be taken for the gesture's effect.
        while tab.ticked:
            frame, ref, text = tab.ticked.pop(0)
            before.nodes[frame][ref].text = text
        reading = self._reading = Reading(before.token + 1)
        self._run(reading.read(tab, css))
        # A receipt in a new tab is the outcome only if the page itself has none to show.
        if tab.opened and _texts(reading) != self._shown:
            tab.fence.note("the page opened a new tab, which is not read since this one changed")
            tab.opened = []
        elif tab.opened and not reading.screen.pending:
            tab.fence.note("a new tab has come to the front")
            tab.follow()
            return self.snapshot(css)
        reading.screen.notices += tab.fence.notices
        return reading.screen

    def end_edit(self) -> bool:
        field = self._reading.screen.edited
        return bool(field and self._run(self._tab.call(self._place(field)[0], "endEdit")))

    def fence(self, requests: Mapping[str, Sequence[Request]]) -> None:
        self._requests = requests
        if self._open_tab:
            self._tab.fence.requests = requests
            self._run(self._tab.raise_fence())

    def expect(
        self, buttons: Mapping[Node, str], action: str | None, reversible: bool = False
    ) -> None:
        self._buttons, self._action, self._reversible = buttons, action, reversible

    def held(self) -> list[str]:
        held, self._tab.fence.held = self._tab.fence.held, []
        return list(dict.fromkeys(held))

    @contextmanager
    def provided(self, pinned: Sequence[Node], whole: bool) -> Iterator[None]:
        self._pinned, self._whole = pinned, whole
        try:
            yield
        finally:
            self._pinned, self._whole = (), False

    def class_names(self) -> list[str]:
        """The CSS classes that the page uses now, for drafting selectors."""
        return list(self._run(self._tab.read("classNames")))

    def settle(self, timeout: float) -> bool:
        return self._run(self._tab.settle(timeout), extra=timeout)

    def tap(self, node: Node) -> None:
        self._make(self._tab.tap, node)

    def hover(self, node: Node) -> None:
        self._make(self._tab.hover, node)

    def long_press(self, node: Node) -> None:
        self._make(self._tab.touch, node, None)

    def swipe(self, node: Node, direction: Direction) -> None:
        self._make(self._tab.touch, node, direction)

    def fill(self, node: Node, text: str) -> None:
        self._make(self._tab.fill, node, text)

    def select(self, node: Node, option: str) -> None:
        self._make(self._tab.prepare, node, "choose", option)

    def key(self, name: str, node: Node | None = None) -> None:
        if name.lower() not in KEYS:
            raise RefusedError("unsupported", f"no key {name}; there are: {', '.join(KEYS)}")
        self._make(self._tab.press, node, name.capitalize())

    def back(self) -> None:
        self._make(self._tab.back, None)

    def scroll(self, direction: Direction = "down", node: Node | None = None) -> bool:
        return bool(self._run(self._tab.prepare(self._target(node), "scroll", direction), node))

    def screenshot(self, mask: Sequence[Node] = ()) -> bytes:
        places = list(map(self._place, mask))
        places += map(self._place, self._reading.frames_to_cover(mask))
        masks = [
            (frame, self._handle(frame), [ref for its, ref in places if its is frame])
            for frame in self._reading.nodes or [self._tab.page.main_frame]
        ]
        return self._run(self._tab.screenshot(masks))

    def close(self) -> None:
        if self._loop.is_closed():
            return
        for stop in (
            self._browser and self._browser.close,
            self._playwright and self._playwright.stop,
        ):
            if stop:
                with suppress(UnavailableError):
                    self._run(stop())
        self._open_tab = None
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    @property
    def _tab(self) -> Tab:
        if self._open_tab is None:
            raise UnavailableError("the browser has no app open")
        return self._open_tab

    async def _launch(self, url: str) -> None:
        self._playwright = self._playwright or await async_playwright().start()
        previous, self._open_tab = self._open_tab, None
        if self._browser is None or not self._browser.is_connected():
            self._browser = await self._playwright.chromium.launch(
                executable_path=self._executable, headless=not self._headed, args=_FLAGS
            )
        elif previous:
            await previous.context.close()
        self._open_tab = await Tab.open(self._browser, Fence(self._requests))
        await self._open_tab.start(url)

    def _run(self, work: Coroutine[Any, Any, T], node: Node | None = None, extra: float = 0) -> T:
        if self._loop.is_closed():
            work.close()
            raise UnavailableError("the browser has been closed")
        future = asyncio.run_coroutine_threadsafe(work, self._loop)
        try:
            return future.result(self._patience + extra)
        except RefusedError as refusal:
            raise RefusedError(
                refusal.reason, f"{named(node)} {refusal}" if node else str(refusal)
            ) from None
        except TimeoutError:
            raise UnavailableError(f"the page gave no answer in {self._patience:g} s") from None
        except Error as error:
            raise UnavailableError(
                f"the browser failed: {error.message.splitlines()[0]}"
            ) from error
        finally:
            # After a time-out or Ctrl-C, the rest of a gesture must not be sent late.
            future.cancel()

    def _make(
        self, gesture: Callable[..., Awaitable[Any]], node: Node | None, *more: object
    ) -> None:
        """What was expected of the gesture holds for this one alone."""
        tab, action, reversible = self._tab, self._action, self._reversible
        self._shown = _texts(self._reading)

        async def make(target: Target) -> None:
            tab.fence.begin(action, reversible, self._shown)
            try:
                await gesture(target, *more)
            except RefusedError:
                tab.fence.begin(None, False, ())
                raise

        try:
            self._run(make(self._target(node)), node)
        finally:
            self.expect({}, None)

    def _target(self, node: Node | None) -> Target:
        path: dict[Frame, Handle] = {}
        while node:
            frame, ref = self._place(node)
            path[frame] = self._handle(frame, ref)
            node = self._reading.holders.get(frame)
        main = self._tab.page.main_frame
        path = path or {main: self._handle(main)}
        if main not in path:
            raise RefusedError("stale", "the tab has been closed")
        others = [
            (frame, self._handle(frame)) for frame in self._reading.nodes if frame not in path
        ]
        return Target(list(path.items()), others)

    def _handle(self, frame: Frame, ref: int | None = None) -> Handle:
        # An action with a `request` is told by that from whatever else its form is sent for.
        buttons = [
            (self._place(node), None if action == self._action else action)
            for node, action in self._buttons.items()
            if action == self._action or action not in self._requests
        ]
        return {
            "token": self._reading.token,
            "ref": ref,
            "pinned": [ref for its, ref in map(self._place, self._pinned) if its is frame],
            "whole": self._whole,
            "action": None if self._reversible else self._action,
            "buttons": [[ref, action] for (its, ref), action in buttons if its is frame],
        }

    def _place(self, node: Node) -> tuple[Frame, int]:
        if node not in self._reading.places:
            raise RefusedError("stale", f"{named(node)} is from an earlier snapshot")
        return self._reading.places[node]


def _texts(reading: Reading) -> list[str]:
    return [node.value or node.text for node in reading.places]
