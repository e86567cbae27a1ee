"""What a person does in the browser, as page/record.js tells it."""

import json
from collections.abc import Callable
from typing import Any

from playwright.async_api import Dialog

from vsac.live.devices.chromium import Chromium
from vsac.live.devices.frames import _node
from vsac.runtime.python.screen import Node, Screen

# A gesture, the screen that it was made on, its element, its text, and the page's address.
Heard = Callable[[str, Screen, Node, str, str], None]


def listen(browser: Chromium, heard: Heard) -> Callable[[], str]:
    """Calls `heard` from the browser's thread. Gives a way to ask which page is in front."""
    tab = browser._tab

    def receive(source: dict[str, Any], message: str) -> None:
        step, nodes = json.loads(message), list[Node]()
        for fields in step["nodes"]:
            children = [nodes[ref] for ref in fields.pop("children")]
            nodes.append(_node(fields))
            nodes[-1].children = children
        node, screen = nodes[step["ref"]], Screen(nodes[-1], "web")
        if source["frame"].parent_frame:
            # A frame sees only itself, so its element is looked for in the whole page.
            screen, step["url"] = browser._reading.screen, source["page"].url
            face = (node.id, node.kind, node.css, "" if node.editable else node.text)
            twins = (
                n
                for n in screen.nodes
                if face == (n.id, n.kind, n.css, "" if n.editable else n.text)
            )
            node = next(twins, screen.root)
        heard(step["gesture"], screen, node, step["text"], step["url"])

    async def answer(dialog: Dialog) -> None:
        # A listener that does nothing leaves the dialog to the person.
        if not browser._headed:
            await dialog.accept()

    async def start() -> None:
        tab.context.remove_listener("dialog", tab.fence.answer)
        tab.context.on("dialog", answer)
        await tab.context.expose_binding("__vsacRecord", receive)

    browser._run(start())
    return lambda: tab.page.url
