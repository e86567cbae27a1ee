"""Reading the snapshots of agent-device: flat nodes, each with the index of its parent."""

import re
from collections.abc import Mapping
from typing import Any

from vsac.diagnostics import UnavailableError
from vsac.runtime.python.hierarchy import captioned_value, is_spinner
from vsac.runtime.python.layers import mark_hidden
from vsac.runtime.python.screen import Node, Screen

_EDITABLE = re.compile("EditText|TextField|SearchField")
_SCROLLING = re.compile("Scroll|Recycler|ListView|GridView|Table$|CollectionView")
_IOS_CONTROL = re.compile("Button|Link|Cell|Switch|Toggle")

Entry = Mapping[str, Any]


def read_snapshot(data: Entry, platform: str) -> tuple[Screen, dict[Node, Entry]]:
    """The screen, and the entry behind each node."""
    # What is cut off might be an action's `on`, and then its button would pass for an ordinary one.
    if data.get("truncated") or data.get("snapshotQuality", {}).get("state") == "sparse":
        raise UnavailableError("agent-device could read only a part of the screen")
    # The snapshot does not say for sure which views scroll, so any list may go on out of view.
    root = Node(scrollable=True)
    nodes: dict[int, Node] = {}
    entries: dict[Node, Entry] = {}
    inherited: dict[int, dict[str, str]] = {}
    for entry in data["nodes"]:
        above = inherited.get(entry.get("parentIndex"), {})
        names = {
            name: above.get(name, "") if entry.get(flag) else entry.get(name, "")
            for name, flag in (("label", "inheritsLabel"), ("identifier", "inheritsIdentifier"))
        }
        inherited[entry["index"]] = {**above, **{name: v for name, v in names.items() if v}}
        foreign = entry.get("systemBar") or (entry.get("keyboardOwned") and _is_key(entry))
        shown = entry.get("visibleToUser") is not False and not foreign
        node = nodes[entry["index"]] = _node({**entry, **names}, platform) if shown else Node()
        entries[node] = entry
        nodes.get(entry.get("parentIndex"), root).children.append(node)
    mark_hidden(root)
    if boxes := [child.bounds for child in root.children if child.bounds]:
        root.bounds = (0, 0, max(box[2] for box in boxes), max(box[3] for box in boxes))
    return Screen(root, platform), entries


def _is_key(entry: Entry) -> bool:
    """An app's own controls above the keyboard are marked as the keyboard's too."""
    return "inputmethod" in entry.get("bundleId", "") or entry.get("type") == "Key"


def _node(entry: Entry, platform: str) -> Node:
    kind, label, value = entry.get("type", ""), entry["label"], str(entry.get("value") or "")
    editable = entry.get("editable", bool(_EDITABLE.search(kind)))
    checked = entry.get("checked")
    if checked is None and re.search("Switch|Toggle", kind):
        checked = {"1": True, "0": False}.get(value)
    # An iOS container's label is its children's run together, which is not text of its own.
    container = platform == "ios" and not re.search("StaticText|Button|Link|Switch|Toggle", kind)
    hint = entry.get("placeholder") or (label if entry.get("hintShowing") else "")
    box = entry.get("rect")
    return Node(
        id=entry["identifier"],
        text="" if entry.get("hintShowing") else value if editable or container else label or value,
        value=captioned_value(kind, label, value) if platform == "ios" else "",
        # On Android, a label is the description only if there is no text, and nothing tells which.
        desc=entry.get("contentDescription")
        or ("" if editable and platform == "android" else label),
        hint=hint,
        kind=kind,
        editable=editable,
        password=entry.get("password", "Secure" in kind),
        checked=checked,
        selected=entry.get("selected") is True,
        enabled=entry.get("enabled") is not False,
        focused=entry.get("focused") is True,
        clickable=editable
        or bool(_IOS_CONTROL.search(kind) if platform == "ios" else entry.get("hittable")),
        scrollable=bool(
            _SCROLLING.search(kind)
            or entry.get("hiddenContentAbove")
            or entry.get("hiddenContentBelow")
        ),
        busy=is_spinner(kind, box and _edges(box)),
        bounds=box and _edges(box),
    )


def _edges(box: Entry) -> tuple[int, int, int, int]:
    x, y = box["x"], box["y"]
    return round(x), round(y), round(x + box["width"]), round(y + box["height"])
