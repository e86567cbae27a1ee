"""A real Chromium with a phone's viewport, driven through Playwright."""

import asyncio
import os
import sys
import threading
from collections.abc import Coroutine, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, Self, TypeVar

from playwright.async_api import Browser, Error, Playwright, async_playwright

from vsac.diagnostics import UnavailableError
from vsac.live.devices.browser import find_browser
from vsac.live.devices.tab import Handle, Tab
from vsac.runtime.python.driver.device import Direction, Link, RefusedError, WebScreen, named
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
    """A `Device`, `Vigilant` and `Editing`. The first `launch` starts the browser for all.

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
        self._token = 0
        self._refs: dict[Node, int] = {}
        self._pinned: list[int] = []
        self._whole = False
        self._ending_edit = False
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def launch(self, target: str) -> None:
        self._refs = {}
        self._run(self._launch(target))

    def snapshot(self, css: Sequence[str] = ()) -> Screen:
        # A clock that moved before a gesture is not to be taken for the gesture's effect.
        earlier, ticked, self._tab.ticked = list(self._refs), self._tab.ticked, []
        for ref, text in ticked:
            earlier[ref].text = text
        self._token += 1
        self._refs = {}
        ending, self._ending_edit = self._ending_edit, False
        page = self._run(self._tab.read("snapshot", self._token, list(css), ending))
        nodes: list[Node] = []
        for fields in page["nodes"]:
            fields["bounds"] = tuple(fields["bounds"])
            fields["children"] = [nodes[ref] for ref in fields["children"]]
            nodes.append(_node(fields))
        self._refs = {node: ref for ref, node in enumerate(nodes)}
        screen = WebScreen(nodes[-1], self.platform)
        for kind, ref, end in page["links"]:
            to = nodes[end] if isinstance(end, int) else Node(children=list(map(_node, end)))
            screen.links.append(Link(kind, nodes[ref], to))
        return screen

    def end_edit(self) -> None:
        self._ending_edit = True

    @contextmanager
    def provided(self, pinned: Sequence[Node], whole: bool) -> Iterator[None]:
        self._pinned, self._whole = list(map(self._ref, pinned)), whole
        try:
            yield
        finally:
            self._pinned, self._whole = [], False

    def class_names(self) -> list[str]:
        """The CSS classes that the page uses now, for drafting selectors."""
        return list(self._run(self._tab.read("classNames")))

    def settle(self, timeout: float) -> bool:
        return self._run(self._tab.settle(timeout), extra=timeout)

    def tap(self, node: Node) -> None:
        self._run(self._tab.tap(self._handle(node)), node)

    def long_press(self, node: Node) -> None:
        self._run(self._tab.touch(self._handle(node), None), node)

    def swipe(self, node: Node, direction: Direction) -> None:
        self._run(self._tab.touch(self._handle(node), direction), node)

    def fill(self, node: Node, text: str) -> None:
        self._run(self._tab.fill(self._handle(node), text), node)

    def select(self, node: Node, option: str) -> None:
        self._run(self._tab.call("choose", self._handle(node), option), node)

    def key(self, name: str, node: Node | None = None) -> None:
        if name.lower() not in KEYS:
            raise RefusedError("unsupported", f"no key {name}; there are: {', '.join(KEYS)}")
        self._run(self._tab.press(name.capitalize(), self._handle(node)), node)

    def back(self) -> None:
        self._run(self._tab.back(self._handle(None)))

    def scroll(self, direction: Direction = "down", node: Node | None = None) -> bool:
        return bool(self._run(self._tab.read("scroll", self._handle(node), direction), node))

    def screenshot(self, mask: Sequence[Node] = ()) -> bytes:
        return self._run(self._tab.screenshot(self._handle(None), list(map(self._ref, mask))))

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
            await previous.page.context.close()
        self._open_tab = await Tab.open(self._browser)
        await self._open_tab.visit(url)

    def _run(self, work: Coroutine[Any, Any, T], node: Node | None = None, extra: float = 0) -> T:
        if self._loop.is_closed():
            work.close()
            raise UnavailableError("the browser has been closed")
        future = asyncio.run_coroutine_threadsafe(work, self._loop)
        try:
            return future.result(self._patience + extra)
        except RefusedError as refusal:
            raise RefusedError(refusal.reason, f"{named(node)} {refusal}") from None
        except TimeoutError:
            raise UnavailableError(f"the page gave no answer in {self._patience:g} s") from None
        except Error as error:
            raise UnavailableError(
                f"the browser failed: {error.message.splitlines()[0]}"
            ) from error
        finally:
            # After a time-out or Ctrl-C, the rest of a gesture must not be sent late.
            future.cancel()

    def _handle(self, node: Node | None) -> Handle:
        ref = node and self._ref(node)
        return {"token": self._token, "ref": ref, "pinned": self._pinned, "whole": self._whole}

    def _ref(self, node: Node) -> int:
        if node not in self._refs:
            raise RefusedError("stale", f"{named(node)} is from an earlier snapshot")
        return self._refs[node]


def _node(fields: dict[str, Any]) -> Node:
    fields["css"] = frozenset(fields["css"])
    return Node(**fields)
