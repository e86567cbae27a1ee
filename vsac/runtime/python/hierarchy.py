"""Parsing saved screens: uiautomator and Appium XML, `maestro hierarchy` JSON, and our own JSON."""

import json
import re
from collections.abc import Mapping
from dataclasses import fields
from typing import Any
from xml.parsers import expat

from .layers import KEYBOARD_ID, Box, mark_hidden
from .pickers import read_pickers
from .screen import Node, Screen

MAX_DEPTH = 400
SCREEN_FORMAT = 1

_XML_START = re.compile(r"<(?:[?!]|hierarchy|AppiumAUT|XCUIElementType)")
_NUMBER = re.compile(r"-?[0-9]{1,9}")
_EDITABLE = re.compile(r"EditText|AutoComplete|TextField|SearchField|XCUIElementTypeTextView")
_IOS_SCROLLING = re.compile(r"XCUIElementType(ScrollView|Table|CollectionView)$")
_CHECKABLE = re.compile("CheckBox|Switch|RadioButton|ToggleButton|CheckedTextView")
_BUSY = re.compile("ProgressBar|ActivityIndicator|ProgressIndicator")
_SYSTEM_UI = "com.android.systemui"


class ScreenError(ValueError):
    def __init__(self, cause: str, line: int = 1) -> None:
        super().__init__(cause)
        self.line = line


def parse_screen(dump: str) -> Screen:
    """Parse a dump. Status lines before and after it are ignored."""
    xml, brace = _XML_START.search(dump), dump.find("{")
    if xml and not 0 <= brace < xml.start():
        return _XmlReader().read(dump[xml.start() :], len(re.findall("\n", dump[: xml.start()])))
    if brace < 0:
        raise ScreenError("this is neither an XML nor a JSON screen dump")
    try:
        tree = json.JSONDecoder().raw_decode(dump, brace)[0]
        return _from_own_json(tree) if "root" in tree else _from_maestro(tree)
    except json.JSONDecodeError as error:
        raise ScreenError(f"bad JSON: {error.msg}", error.lineno) from None
    except RecursionError:
        raise ScreenError(f"elements are nested more than {MAX_DEPTH} deep") from None
    except (AttributeError, KeyError, TypeError):
        raise ScreenError("this JSON is not a screen from `maestro hierarchy` or vsac") from None


def screen_to_json(screen: Screen) -> dict[str, Any]:
    """The form that `parse_screen` reads back, for screens with no dump of their own."""
    blank = Node()

    def convert(node: Node) -> dict[str, Any]:
        values = {each.name: getattr(node, each.name) for each in fields(Node)}
        kept = {name: value for name, value in values.items() if value != getattr(blank, name)}
        if node.css:
            kept["css"] = sorted(node.css)
        if node.children:
            kept["children"] = list(map(convert, node.children))
        return kept

    return {
        "version": SCREEN_FORMAT,
        "platform": screen.platform,
        **({"busy": screen.busy} if screen.busy else {}),
        "root": convert(screen.root),
    }


def _from_own_json(tree: Mapping[str, Any]) -> Screen:
    if tree["version"] != SCREEN_FORMAT:
        raise ScreenError(f"screen format {tree['version']} needs a newer vsac")

    def convert(values: Mapping[str, Any]) -> Node:
        node = Node(**values)
        if not all(
            isinstance(text, str)
            for text in (node.id, node.text, node.value, node.desc, node.hint, *node.ids)
        ):
            raise TypeError
        node.css, node.ids = frozenset(node.css), tuple(node.ids)
        node.bounds = tuple(values["bounds"]) if node.bounds else None
        node.children = list(map(convert, values.get("children", ())))
        return node

    return Screen(convert(tree["root"]), tree["platform"], busy=tree.get("busy", ""))


def _from_maestro(tree: Mapping[str, Any]) -> Screen:
    names: set[str] = set()

    def convert(element: Mapping[str, Any]) -> Node:
        attributes = {name: str(value) for name, value in element["attributes"].items() if value}
        names.update(element["attributes"])
        node = _android_node(attributes)
        # Maestro writes checked="false" on everything, so only a known control can be unchecked.
        if _CHECKABLE.search(node.kind) or attributes.get("value") == "0":
            node.checked = bool(node.checked)
        node.text = node.text or attributes.get("value", "")
        node.desc = attributes.get("accessibilityText", "")
        node.hint = attributes.get("hintText", "")
        node.editable = node.editable or bool(node.hint)
        if node.kind and node.hint == node.text:
            # On Android, Maestro gives no text while the hint shows.
            node.hint = ""
        node.children = list(map(convert, element.get("children") or ()))
        return node

    root = convert(tree)
    ios = names & {"title", "accessibilityText", "value"}
    platform = "android" if "class" in names else "ios" if ios else "web"
    if platform == "ios":
        # The dump does not say which views scroll, so any of them may.
        root.scrollable = True
        # Static text has only a label there.
        for node in Screen(root).nodes:
            if not (node.text or node.children or node.editable):
                node.text = node.desc
    if platform != "web":
        mark_hidden(root)
        read_pickers(Screen(root))
    return Screen(root, platform)


class _XmlReader:
    def __init__(self) -> None:
        self.parser = expat.ParserCreate("utf-8")
        self.parser.StartElementHandler = self.start
        self.parser.EndElementHandler = self.end
        self.parser.StartDoctypeDeclHandler = self.refuse_doctype
        self.open = [Node()]
        self.system_windows: set[Node] = set()
        self.platform = "android"
        self.finished = False

    def read(self, xml: str, lines_before: int) -> Screen:
        try:
            self.parser.Parse(xml.encode(errors="replace"), True)
        except expat.ExpatError as error:
            if not self.finished or xml.find("<hierarchy") != xml.rfind("<hierarchy"):
                cause = f"bad XML: {expat.ErrorString(error.code)}"
                raise ScreenError(cause, lines_before + error.lineno) from None
        root = self.open[0].children[0]
        root.children = [w for w in root.children if w not in self.system_windows] or root.children
        mark_hidden(root)
        read_pickers(Screen(root))
        return Screen(root, self.platform)

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if len(self.open) > MAX_DEPTH:
            cause = f"elements are nested more than {MAX_DEPTH} deep"
            raise ScreenError(cause, self.parser.CurrentLineNumber)
        if tag.startswith("XCUIElementType"):
            self.platform = "ios"
            node = _ios_node(tag, attributes)
        else:
            node = _android_node(attributes)
        # A hidden element shows nothing itself, but on iOS its children may be visible.
        if "false" in (
            attributes.get(name) for name in ("visible-to-user", "displayed", "visible")
        ):
            node = Node(scrollable=node.scrollable)
        self.open[-1].children.append(node)
        self.open.append(node)
        package = attributes.get("package", "")
        keyboard = node.id == KEYBOARD_ID or ".inputmethod." in package
        if len(self.open) > 2 and keyboard:
            self.system_windows.add(self.open[2])
            # What the keyboard covers is missing from the dump.
            self.open[1].scrollable = True
        elif len(self.open) == 3 and package == _SYSTEM_UI:
            self.system_windows.add(self.open[2])

    def end(self, _tag: str) -> None:
        self.open.pop()
        self.finished = len(self.open) == 1

    def refuse_doctype(self, *_: object) -> None:
        cause = "a screen dump has no DOCTYPE, and entities are not expanded"
        raise ScreenError(cause, self.parser.CurrentLineNumber)


def _android_node(attributes: Mapping[str, str]) -> Node:
    def flag(name: str) -> bool:
        return attributes.get(name) == "true"

    kind = attributes.get("class", "")
    edges = [int(number) for number in _NUMBER.findall(attributes.get("bounds", ""))]
    bounds = (edges[0], edges[1], edges[2], edges[3]) if len(edges) == 4 else None
    text, hint = attributes.get("text", ""), attributes.get("hint", "")
    if "showing-hint" in attributes:
        # Then text that is the same as the hint may have been typed.
        hint = text if flag("showing-hint") else "" if hint == text else hint
    layer = _NUMBER.fullmatch(attributes.get("drawing-order", ""))
    return Node(
        id=attributes.get("resource-id", ""),
        text=text,
        desc=attributes.get("content-desc", ""),
        hint=hint,
        kind=kind,
        editable=bool(_EDITABLE.search(kind)),
        password=flag("password"),
        checked=flag("checked") or (False if flag("checkable") else None),
        selected=flag("selected"),
        enabled=attributes.get("enabled") != "false",
        focused=flag("focused"),
        clickable=flag("clickable") or flag("long-clickable"),
        scrollable=flag("scrollable"),
        busy=is_spinner(kind, bounds) and not text,
        bounds=bounds,
        layer=int(layer[0]) if layer else 0,
    )


def _ios_node(kind: str, attributes: Mapping[str, str]) -> Node:
    editable = bool(_EDITABLE.search(kind))
    label, value = attributes.get("label", ""), attributes.get("value", "")
    switch = kind.endswith(("Switch", "Toggle", "CheckBox"))
    # A container's label is its children's run together, which is not text of its own.
    labelled = kind.endswith(("StaticText", "Button", "Link")) or switch
    box = [_NUMBER.match(attributes.get(name, "")) for name in ("x", "y", "width", "height")]
    x, y, width, height = (int(number[0]) if number else 0 for number in box)
    return Node(
        id=attributes.get("name", ""),
        text=(label or value) if labelled else value,
        value=captioned_value(kind, label, value),
        desc=label,
        hint=attributes.get("placeholderValue", ""),
        kind=kind,
        editable=editable,
        password="Secure" in kind,
        checked={"1": True, "0": False}.get(value) if switch else None,
        selected=attributes.get("selected") == "true",
        enabled=attributes.get("enabled") != "false",
        clickable=editable or switch or kind.endswith(("Button", "Link", "Cell")),
        scrollable=bool(_IOS_SCROLLING.search(kind)),
        busy=is_spinner(kind, (0, 0, width, height)),
        bounds=(x, y, x + width, y + height),
    )


def is_spinner(kind: str, bounds: Box | None) -> bool:
    """A long bar more often shows a share, such as steps done or storage used."""
    left, top, right, bottom = bounds or (0, 0, 0, 0)
    return bool(_BUSY.search(kind)) and right - left <= 3 * (bottom - top)


def captioned_value(kind: str, label: str, value: str) -> str:
    """What an iOS element shows beside its label. A button's 0 or 1 only says if it is chosen."""
    state = value in ("0", "1") and not kind.endswith("StaticText")
    return value if label and value != label and not (state or _EDITABLE.search(kind)) else ""
