"""One browser tab and the scripts that vsac keeps in it. Everything here is asynchronous."""

import asyncio
import json
import time
from contextlib import suppress
from importlib.resources import files
from typing import Any

from playwright.async_api import Browser, Error, Page, Request

from vsac.diagnostics import InputError, UnavailableError
from vsac.runtime.python.driver.device import STEPS, Direction, RefusedError

# A snapshot's `token`; an element's `ref` in it, if any; and a gesture's `pinned` and `whole`.
Handle = dict[str, object]

_SCRIPTS = ("settle.js", "snapshot.js", "gestures.js", "main.js")
_LONG_PRESS_SECONDS = 0.8
# A request that has been open for longer is a stream or a long poll.
_REQUEST_SECONDS = 2.0
_AWAITED = ("document", "script", "stylesheet", "fetch", "xhr")


class Tab:
    def __init__(self, page: Page) -> None:
        self.page = page
        self._requests: dict[Request, float] = {}
        self._last_reply = 0.0
        # The refs and new texts of elements that a check found to differ only in their digits.
        self.ticked: list[tuple[int, str]] = []
        page.on("request", self._request_began)
        # A response whose body the page never reads is never reported as finished.
        page.on("response", lambda response: self._request_ended(response.request))
        page.on("requestfinished", self._request_ended)
        page.on("requestfailed", self._request_ended)

    @classmethod
    async def open(cls, browser: Browser) -> "Tab":
        """A phone-sized tab with no cookies or storage."""
        agent = (
            "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) "
            f"Chrome/{browser.version} Mobile Safari/537.36"
        )
        context = await browser.new_context(
            viewport={"width": 390, "height": 760},
            user_agent=agent,
            is_mobile=True,
            has_touch=True,
            reduced_motion="reduce",
            accept_downloads=False,
        )
        folder = files("vsac.live.devices") / "page"
        source = "\n".join((folder / name).read_text(encoding="utf-8") for name in _SCRIPTS)
        await context.add_init_script(f'(() => {{ "use strict";\n{source}\n}})()')
        return cls(await context.new_page())

    async def visit(self, url: str) -> None:
        response = await self.page.goto(url)
        if response and response.status >= 400:
            raise UnavailableError(f"{url} answered {response.status} {response.status_text}")
        # Or `back` would lead to the blank page that the tab began with.
        session = await self.page.context.new_cdp_session(self.page)
        await session.send("Page.resetNavigationHistory")
        await session.detach()

    async def call(self, command: str, *arguments: object) -> Any:
        """Run a command of page/main.js."""
        script = "([name, args]) => __vsac.call(name, args)"
        answer = json.loads(await self.page.evaluate(script, [command, list(arguments)]))
        if answer.get("refused") == "selector":
            raise InputError(f"not a valid CSS selector: {answer['message']}")
        if "refused" in answer:
            raise RefusedError(answer["refused"], answer["message"])
        self.ticked += answer["ticked"]
        return answer["value"]

    async def read(self, command: str, *arguments: object) -> Any:
        """As `call`, for a command that is safe to repeat on the next page if this one goes."""
        while True:
            try:
                return await self.call(command, *arguments)
            except Error as error:
                if not _is_navigation(error):
                    raise

    async def settle(self, timeout: float) -> bool:
        deadline = time.monotonic() + timeout
        while (began := time.monotonic()) < deadline:
            try:
                quiet = await self.call("settle", (deadline - began) * 1000)
            except Error as error:
                if not _is_navigation(error):
                    raise
                continue
            recent = time.monotonic() - _REQUEST_SECONDS
            waiting = any(start > recent for start in self._requests.values())
            if quiet and not waiting and self._last_reply < began:
                return True
        return False

    async def tap(self, handle: Handle) -> None:
        # With the mouse, since a touch is nudged towards whichever control is near.
        spot = await self.read("aim", handle)
        await self.page.mouse.click(spot["x"], spot["y"])
        await self.read("release")

    async def touch(self, handle: Handle, direction: Direction | None) -> None:
        """Put a finger on the element, and either drag it or hold it still."""
        session = await self.page.context.new_cdp_session(self.page)

        async def send(kind: str, *points: dict[str, float]) -> None:
            await session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

        spot = await self.read("aim", handle)
        await send("touchStart", {"x": spot["x"], "y": spot["y"]})
        if direction is None:
            await asyncio.sleep(_LONG_PRESS_SECONDS)
        else:
            across, down = STEPS[direction]
            for tenth in range(1, 7):
                x = spot["x"] + across * max(spot["width"], 200) * tenth / 10
                y = spot["y"] + down * max(spot["height"], 200) * tenth / 10
                await send("touchMove", {"x": x, "y": y})
        await send("touchEnd")
        await session.detach()
        await self.read("release")

    async def fill(self, handle: Handle, text: str) -> None:
        multiline = await self.read("field", handle)
        element = await self.page.evaluate_handle("handle => __vsac.target(handle)", handle)
        field = element.as_element()
        assert field is not None
        try:
            # In a one-line field, a line break would submit the form.
            await field.fill(text if multiline else " ".join(text.splitlines()), force=True)
        except Error:
            # Playwright's message is left out, since it quotes the text, which may be secret.
            await self.read("field", handle)
            raise RefusedError("unsupported", "does not take text of that form") from None

    async def press(self, key: str, handle: Handle) -> None:
        await self.read("focus", handle)
        await self.page.keyboard.press(key)

    async def back(self, page: Handle) -> None:
        if page["whole"]:
            await self.read("check", page)
        await self.page.go_back()

    async def screenshot(self, page: Handle, refs: list[int]) -> bytes:
        await self.read("mask", page, refs)
        secrets = self.page.locator("[data-vsac-mask], input[type=password]")
        try:
            return await self.page.screenshot(mask=[secrets], mask_color="#000")
        finally:
            with suppress(Error):
                await self.call("mask", {}, [])

    def _request_began(self, request: Request) -> None:
        if request.resource_type in _AWAITED:
            self._requests[request] = time.monotonic()

    def _request_ended(self, request: Request) -> None:
        if request.resource_type in _AWAITED:
            self._requests.pop(request, None)
            self._last_reply = time.monotonic()


def _is_navigation(error: Error) -> bool:
    return "Execution context was destroyed" in error.message
