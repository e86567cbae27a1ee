"""The tab in front, its frames, and the scripts that vsac keeps in them. All is asynchronous."""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from importlib.resources import files
from typing import Any, NamedTuple

from playwright.async_api import Browser, BrowserContext, Error, Frame, Page, Request

from vsac.diagnostics import InputError, UnavailableError
from vsac.live.devices.fence import Fence
from vsac.runtime.python.driver.device import STEPS, Direction, Pending, RefusedError

# What the scripts of one frame are told of a gesture: the snapshot's `token`, the target's `ref`,
# the `pinned` refs, `whole`, the `action` and the other actions' `buttons`.
Handle = dict[str, object]

_LONG_PRESS_SECONDS = 0.8
# A request that has been open for longer is a stream or a long poll.
_REQUEST_SECONDS = 2.0
_AWAITED = ("document", "script", "stylesheet")
_GONE = ("Execution context was destroyed", "Frame was detached", "has been closed")


class Target(NamedTuple):
    """The frame that an element is in, then each frame around that. The others may hold pins."""

    path: Sequence[tuple[Frame, Handle]]
    others: Sequence[tuple[Frame, Handle]]


class Tab:
    def __init__(self, context: BrowserContext, fence: Fence) -> None:
        self.context, self.fence = context, fence
        # The last is in front.
        self._pages: list[Page] = []
        # Opened since the last gesture, and not yet in front.
        self.opened: list[Page] = []
        self._routed = False
        self.pending: dict[Frame, Pending | None] = {}
        self._requests: dict[Request, float] = {}
        self._last_reply = 0.0
        # The elements that a check found to differ only in their digits, with their new texts.
        self.ticked: list[tuple[Frame, int, str]] = []
        context.on("page", self._page_opened)
        context.on("dialog", fence.answer)
        context.on("request", self._request_began)
        # A response whose body the page never reads is never reported as finished.
        context.on("response", lambda response: self._request_ended(response.request))
        context.on("requestfinished", self._request_ended)
        context.on("requestfailed", self._request_ended)

    @classmethod
    async def open(cls, browser: Browser, fence: Fence) -> "Tab":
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
            # A service worker could send a request past the fence.
            service_workers="block" if fence.requests else "allow",
        )
        # They share one scope, and only main.js uses the others as it loads.
        folder = files("vsac.live.devices") / "page"
        scripts = sorted(folder.iterdir(), key=lambda each: (each.name == "main.js", each.name))
        source = "\n".join(s.read_text(encoding="utf-8") for s in scripts if s.name.endswith(".js"))
        await context.add_init_script(f'(() => {{ "use strict";\n{source}\n}})()')
        tab = cls(context, fence)
        await context.new_page()
        tab.follow()
        await tab.raise_fence()
        return tab

    @property
    def page(self) -> Page:
        while len(self._pages) > 1 and self._pages[-1].is_closed():
            self._pages.pop()
        return self._pages[-1]

    def follow(self) -> None:
        """Bring the newest tab to the front."""
        self._pages += self.opened[-1:]
        self.opened = []

    async def raise_fence(self) -> None:
        """Only if need be, since it turns the browser's cache off."""
        if self.fence.requests and not self._routed:
            self._routed = True
            await self.context.route("**/*", self.fence.screen)

    async def visit(self, url: str) -> None:
        # The query holds the run's options, which may be secret.
        place = url.partition("?")[0]
        try:
            response = await self.page.goto(url)
        except Error as error:
            raise Error(error.message.replace(url, place)) from None
        if response and response.status >= 400:
            raise UnavailableError(f"{place} answered {response.status} {response.status_text}")

    async def start(self, url: str) -> None:
        await self.visit(url)
        # Or `back` would lead to the blank page that the tab began with.
        await self._ask("Page.resetNavigationHistory")

    async def call(self, frame: Frame, command: str, *arguments: object) -> Any:
        """Run a command of page/main.js."""
        script = "([name, args]) => __vsac.call(name, args)"
        answer = json.loads(await frame.evaluate(script, [command, list(arguments)]))
        if answer.get("refused") == "selector":
            raise InputError(f"not a valid CSS selector: {answer['message']}")
        if "refused" in answer:
            raise RefusedError(answer["refused"], answer["message"])
        self.ticked += [(frame, ref, text) for ref, text in answer["ticked"]]
        self.fence.held += answer["held"]
        self.pending[frame] = answer["pending"] and Pending(**answer["pending"])
        return answer["value"]

    async def read(self, command: str, *arguments: object) -> Any:
        """As `call` on the page in front, and again on the next page if this one goes."""
        while True:
            page = self.page
            try:
                return await self.call(page.main_frame, command, *arguments)
            except Error as error:
                if not _is_gone(error) or (page.is_closed() and page is self.page):
                    raise

    async def prepare(self, target: Target, command: str, *arguments: object) -> Any:
        """Run a command on the target, before any event is sent."""
        try:
            for frame, handle in (*target.others, *target.path[1:]):
                if handle["whole"] or handle["pinned"]:
                    await self.call(frame, "checkPins", handle)
            return await self.call(target.path[0][0], command, target.path[0][1], *arguments)
        except Error as error:
            if _is_gone(error) and not self.page.is_closed():
                raise RefusedError("stale", "is no longer on the page") from None
            raise

    async def settle(self, timeout: float) -> bool:
        deadline = time.monotonic() + timeout
        while (began := time.monotonic()) < deadline:
            page = self.page
            try:
                quiet = await self.call(page.main_frame, "settle", (deadline - began) * 1000)
            except Error as error:
                if not _is_gone(error) or (page.is_closed() and page is self.page):
                    raise
                continue
            if quiet and not self.is_loading(_REQUEST_SECONDS) and self._last_reply < began:
                return True
        return False

    def is_loading(self, seconds: float) -> bool:
        """Whether a page, script or style sheet that was asked for so recently is still to come."""
        return any(start > time.monotonic() - seconds for start in self._requests.values())

    async def tap(self, target: Target) -> None:
        # With the mouse, since a touch is nudged towards whichever control is near.
        async with self._aiming(target) as spot:
            await self.page.mouse.click(spot["x"], spot["y"])

    async def hover(self, target: Target) -> None:
        async with self._aiming(target, presses=False) as spot:
            await self.page.mouse.move(spot["x"], spot["y"])

    async def touch(self, target: Target, direction: Direction | None) -> None:
        """Put a finger on the element, and either drag it or hold it still."""
        session = await self.context.new_cdp_session(self.page)

        async def send(kind: str, *points: dict[str, float]) -> None:
            await session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

        async with self._aiming(target) as spot:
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

    async def fill(self, target: Target, text: str) -> None:
        multiline = await self.prepare(target, "field")
        frame, handle = target.path[0]
        element = await frame.evaluate_handle("handle => __vsac.target(handle)", handle)
        field = element.as_element()
        assert field is not None
        try:
            # In a one-line field, a line break would submit the form.
            await field.fill(text if multiline else " ".join(text.splitlines()), force=True)
        except Error:
            # Playwright's message is left out, since it quotes the text, which may be secret.
            await self.prepare(target, "field")
            raise RefusedError("unsupported", "does not take text of that form") from None

    async def press(self, target: Target, key: str) -> None:
        await self.prepare(target, "focus")
        await self.page.keyboard.press(key)

    async def back(self, target: Target) -> None:
        await self.prepare(target, "check")
        history = await self._ask("Page.getNavigationHistory")
        earlier = [each["url"] for each in history["entries"][: history["currentIndex"]]]
        if earlier and (action := self.fence.repeated_by(earlier[-1])):
            raise RefusedError(
                "unsupported",
                f"that would load the page that {action} led to, and might make {action} again",
            )
        if earlier or len(self._pages) == 1:
            await self.page.go_back()
        else:
            await self.page.close()

    async def screenshot(self, masks: Sequence[tuple[Frame, Handle, list[int]]]) -> bytes:
        secrets = "[data-vsac-mask], input[type=password]"
        try:
            for frame, handle, refs in masks:
                await self.prepare(Target([(frame, handle)], ()), "mask", refs)
            painted = [frame.locator(secrets) for frame, _, _ in masks]
            return await self.page.screenshot(mask=painted, mask_color="#000")
        finally:
            for frame in (frame for frame, _, refs in masks if refs):
                with suppress(Error):
                    await self.call(frame, "mask", {}, [])

    @asynccontextmanager
    async def _aiming(
        self, target: Target, presses: bool = True
    ) -> AsyncIterator[Mapping[str, float]]:
        """Gives where to press. Refuses afterwards if the page was kept from hearing the press."""
        must_hear = None
        try:
            spot = await self.prepare(target, "aim")
            for around in target.path[1:]:
                spot = await self.prepare(Target([around], ()), "aimThrough", spot)
            yield spot
            must_hear = target.path[0][0] if presses and target.path[1:] else None
        finally:
            answers = (self.call(frame, "release", frame is must_hear) for frame, _ in target.path)
            for answer in await asyncio.gather(*answers, return_exceptions=True):
                if isinstance(answer, BaseException) and not _is_gone(answer):
                    raise answer

    async def _ask(self, method: str) -> Any:
        session = await self.context.new_cdp_session(self.page)
        try:
            return await session.send(method)
        finally:
            await session.detach()

    def _page_opened(self, page: Page) -> None:
        self.opened.append(page)
        page.on("framenavigated", self.fence.navigated)
        page.on(
            "pageerror", lambda error: self.fence.note(f'the page threw "{error.message[:200]}"')
        )

    def _request_began(self, request: Request) -> None:
        self.fence.requested(request)
        if request.resource_type in _AWAITED:
            self._requests[request] = time.monotonic()

    def _request_ended(self, request: Request) -> None:
        if request.resource_type in _AWAITED:
            self._requests.pop(request, None)
            self._last_reply = time.monotonic()


def _is_gone(error: BaseException) -> bool:
    return isinstance(error, Error) and any(words in error.message for words in _GONE)
