"""One screen out of a page and its frames."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from playwright.async_api import Error, Frame

from vsac.live.devices.tab import Tab
from vsac.runtime.python.driver.device import Link, Pending, WebScreen
from vsac.runtime.python.screen import Node, Screen

# A frame that is still loading, or may run no scripts, never answers.
_FRAME_SECONDS = 3.0
_LOADING_SECONDS = 10.0


class Reading:
    """A snapshot, and where each of its nodes is in the browser."""

    def __init__(self, token: int) -> None:
        self.token = token
        self.screen = WebScreen(Node(), "web")
        self.places: dict[Node, tuple[Frame, int]] = {}
        self.nodes: dict[Frame, list[Node]] = {}
        # The element that holds each frame but the page's own.
        self.holders: dict[Frame, Node] = {}
        # The frames of another origin than the one round them, and the holders of unread frames.
        self._foreign: set[Frame] = set()
        self._unread: list[Node] = []

    async def read(self, tab: Tab, css: Sequence[str]) -> None:
        page = await tab.read("snapshot", self.token, list(css))
        self.screen.root = await self._add(tab, tab.page.main_frame, page, css)
        pending = [each for frame in self.nodes if (each := tab.pending.get(frame))]
        if tab.is_loading(_LOADING_SECONDS):
            pending.append(Pending("the page is still loading", True))
        self.screen.pending = max(pending, key=lambda each: each.firm, default=None)

    def frames_to_cover(self, secrets: Sequence[Node]) -> Iterator[Node]:
        """The holder of each frame in which a mask may come too late, or a secret go unseen.

        A frame of another origin paints in its own time, and a screenshot does not wait for it.
        """
        yield from self._unread
        for node in (*secrets, *self._unread, *(each for each in self.places if each.password)):
            frame = self.places[node][0]
            while holder := self.holders.get(frame):
                if frame in self._foreign:
                    yield holder
                frame = self.places[holder][0]

    async def _add(self, tab: Tab, frame: Frame, page: Any, css: Sequence[str]) -> Node:
        nodes = self.nodes[frame] = []
        for fields in page["nodes"]:
            children = [nodes[ref] for ref in fields.pop("children")]
            nodes.append(_node(fields))
            nodes[-1].children = children
        self.places.update((node, (frame, ref)) for ref, node in enumerate(nodes))
        for kind, ref, end in page["links"]:
            to = nodes[end] if isinstance(end, int) else Node(children=list(map(_node, end)))
            self.screen.links.append(Link(kind, nodes[ref], to))
        if page["edited"] >= 0:
            self.screen.edited = nodes[page["edited"]]
        for child in frame.child_frames:
            with suppress(Error):
                element = await child.frame_element()
                ref, is_foreign, left, top = await tab.call(frame, "placeOf", element)
                if is_foreign:
                    self._foreign.add(child)
                if ref >= 0:
                    await self._graft(tab, child, nodes[ref], (left, top), css)
        return nodes[-1]

    async def _graft(
        self, tab: Tab, frame: Frame, holder: Node, origin: tuple[int, int], css: Sequence[str]
    ) -> None:
        page = None
        if frame.url:
            with suppress(Error, TimeoutError):
                reading = tab.call(frame, "snapshot", self.token, list(css))
                page = await asyncio.wait_for(reading, _FRAME_SECONDS)
        if page is None:
            self.screen.notices.append("a frame on the page has not loaded, or cannot be read")
            self._unread.append(holder)
            return
        self.holders[frame] = holder
        holder.children = [await self._add(tab, frame, page, css)]
        x, y = origin
        for node in Screen(holder).nodes[1:]:
            node.behind |= holder.behind
            node.clipped |= holder.clipped
            if box := node.bounds:
                node.bounds = (box[0] + x, box[1] + y, box[2] + x, box[3] + y)


def _node(fields: dict[str, Any]) -> Node:
    fields["css"] = frozenset(fields["css"])
    return Node(**{name: tuple(v) if type(v) is list else v for name, v in fields.items()})  # type: ignore[arg-type]
