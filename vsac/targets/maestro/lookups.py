"""The subflow that looks things up for a spec's script, which cannot see the screen itself.

The script decides what to ask (runtime/javascript/maestro/lookups.js). A flow can take a selector's
values from a script but not its keys, so the loop has steps for each shape of selector.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from vsac.runtime.python.selectors import Selector
from vsac.targets.maestro.commands import (
    VSAC,
    Command,
    Inline,
    expression,
    is_true,
    repeat,
    vsac,
    when,
)
from vsac.targets.maestro.selectors import own
from vsac.targets.maestro.watch import Watch, WatchedRead

# A selector's keys. A value is a nested shape, a flag that is part of it, or None for any text.
Shape = Mapping[str, Any]

_LOOK = f"{VSAC}.look"
_EXISTS = ("visible", "notVisible")
_SWIPES = ("UP", "DOWN")
_SOME_TEXT: Shape = {"text": None}


def lookup_loop(watches: Iterable[Watch], platform: str) -> list[Command]:
    shapes: dict[str, Shape] = {}
    commands: dict[str, dict[str, None]] = {}
    for watch in watches:
        for shape, needed in _requests(watch, platform):
            shapes[name := _name(shape)] = shape
            commands.setdefault(name, {}).update(dict.fromkeys(needed))
    steps = [
        when(vsac("look.wants", name, list(needed)), [_step(shapes[name], c) for c in needed])
        for name, needed in commands.items()
    ]
    restore: Command = {"setClipboard": expression(vsac("savedClipboard"))}
    return [
        # With no steps, a request is still refused by the script.
        repeat(vsac("look.next"), steps or [{"assertTrue": "${false}"}], "Look at the screen"),
        when(vsac("hasSavedClipboard"), [restore], "Put back the flow's own copied text"),
    ]


def element_shape(selector: Selector, scope: Shape | None = None) -> Shape:
    """The shape of a selector that the script has narrowed to one element."""
    container = element_shape(selector.within, scope) if selector.within else scope
    return {**_conditions(selector), "index": None, **({"childOf": container} if container else {})}


def fill_in(shape: Shape, source: str) -> Inline:
    """A selector that takes its values from the script's object `source`."""

    def value(name: str, part: Any) -> object:
        if name == "childOf":
            return fill_in(part, f"{source}?.{name}")
        if name == "containsDescendants":
            return [fill_in(part, f"{source}?.{name}?.[0]")]
        return expression(f"{source}?.{name}") if part is None else part

    return Inline((name, value(name, part)) for name, part in shape.items())


def _conditions(selector: Selector) -> Shape:
    shape: dict[str, Any] = {
        name: None for name in ("id", "text", "css") if getattr(selector, name) is not None
    }
    if selector.has:
        shape["containsDescendants"] = _conditions(selector.has)
    return shape


def _requests(watch: Watch, platform: str) -> Iterator[tuple[Shape, tuple[str, ...]]]:
    """Each shape that the script may ask about for a predicate, with the commands it needs."""
    for selector in (*watch.marks, *watch.keep):
        yield from _locating(selector, None)
    row = element_shape(watch.rows) if watch.rows else None
    if watch.rows and row:
        yield from _locating(watch.rows, None)
        yield from ((row, _SWIPES), ({}, _SWIPES))
        if platform == "web":
            yield _meeting(row, {"css": None}), _EXISTS
            yield _meeting({**_SOME_TEXT, "index": None}, {"css": None}), _EXISTS
        else:
            yield {**_SOME_TEXT, "index": None}, ("copy",)
    for read in watch.reads.values():
        yield from _locating(read.selector, row)
        yield from _reading(element_shape(read.selector, row), read, platform)


def _locating(selector: Selector, scope: Shape | None) -> Iterator[tuple[Shape, tuple[str, ...]]]:
    if selector.within:
        yield from _locating(selector.within, scope)
    yield element_shape(selector, scope), _EXISTS


def _reading(
    element: Shape, read: WatchedRead, platform: str
) -> Iterator[tuple[Shape, tuple[str, ...]]]:
    if flag := read.flag or (read.is_set and "checked"):
        states: list[Shape] = (
            [{"css": None}] if platform == "web" else [{flag: True}, {flag: False}]
        )
        yield from ((_meeting(element, state), _EXISTS) for state in states)
    if read.flag:
        return
    for shape in (element, {**_SOME_TEXT, "index": None, "childOf": element}):
        yield shape, (*_EXISTS, "copy")
        if platform == "web":
            yield _meeting(shape, {"css": None}), _EXISTS
            yield _meeting(shape, {"containsDescendants": _SOME_TEXT}), _EXISTS


def _meeting(element: Shape, condition: Shape) -> Shape:
    return {**own(element), **condition, "childOf": element}


def _name(shape: Shape) -> str:
    """As `shapeOf` in the runtime spells it."""

    def describe(name: str, part: Any) -> str:
        if isinstance(part, bool):
            return f"{name}={str(part).lower()}"
        return name if part is None else f"{name}({_name(part)})"

    return " ".join(sorted(describe(name, part) for name, part in shape.items()))


def _step(shape: Shape, command: str) -> Command:
    selector = fill_in(shape, f"{_LOOK}.selector")
    chosen = vsac("look.runs", command)
    if command in _EXISTS:
        # Unlike evalScript, assertTrue does not restart Maestro's wait for absent elements.
        confirm: Command = {"assertTrue": is_true(vsac("look.confirm"))}
        return when(chosen, [confirm], "", **{command: selector})
    if command == "copy":
        # Copying from an element without text is an error, which the script makes sense of.
        return when(chosen, [{"copyTextFrom": Inline(selector, optional=True)}])
    start = {"from": selector} if shape else {}
    return when(chosen, [{"swipe": {**start, "direction": command, "duration": 1500}}])
