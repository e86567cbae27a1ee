"""Choosing what to scroll, and the line that a finger is dragged along.

A drag in the wrong place does harm: sideways on a row it may delete it, on a picker it changes a
value, and if too short it is a tap.
"""

import math
import re
from collections.abc import Iterator

from ...screen import Node, Screen
from ..device import Direction, Point, area, box
from .windows import Windows

SHORTEST = 48  # pixels; Android's touch slop is 8 dp, which is 32 on the densest screens

_OPPOSITE: dict[Direction, Direction] = {
    "up": "down",
    "down": "up",
    "left": "right",
    "right": "left",
}
_ALONG_STRIP: dict[Direction, Direction] = {"up": "left", "down": "right"}
# These say that they scroll, but to do so is to choose another value or page.
_CHOOSER = re.compile("Spinner|Picker|SeekBar|Pager")
# These take a drag that was meant for the page around them.
_WHEEL = re.compile("Spinner|Picker|SeekBar")
_LANES = (0.5, 0.3, 0.7, 0.15, 0.85)


def scrollers(
    screen: Screen, direction: Direction, node: Node | None
) -> Iterator[tuple[Node, Direction]]:
    """What to drag to reveal more in that direction, best first, and which way the finger moves."""
    if node:
        around = [node, *screen.ancestors(node)]
    else:
        around = sorted(screen.nodes, key=lambda each: -area(box(each)))
    for each in around:
        if not each.scrollable or each is screen.root or _CHOOSER.search(each.kind):
            continue
        if _is_strip(each) and node:
            # The end of a sideways list is its right-hand side.
            yield each, _OPPOSITE[_ALONG_STRIP.get(direction, direction)]
        elif _is_strip(each) == (direction in ("left", "right")):
            yield each, _OPPOSITE[direction]


def stroke(
    windows: Windows, node: Node, towards: Direction, share: float
) -> tuple[Point, Point] | None:
    """A line over `share` of the element. None if something else would take the drag."""
    left, top, right, bottom = box(node)
    reach = share / 2 * (-1 if towards in ("up", "left") else 1)
    for lane in _LANES:
        shares = [(lane, 0.5 - reach), (lane, 0.5 + reach)]
        if towards in ("left", "right"):
            shares = [(along, across) for across, along in shares]
        start, end = (
            (round(left + (right - left) * x), round(top + (bottom - top) * y)) for x, y in shares
        )
        under = [each for each in windows.controls_at(node, start) if each is not node]
        is_free = not any(_WHEEL.search(each.kind) for each in under)
        if math.dist(start, end) >= SHORTEST and is_free and windows.takes_touch(node, start):
            return start, end
    return None


def _is_strip(node: Node) -> bool:
    boxes = [box(child) for child in node.children]
    abreast = len(boxes) > 1 and max(b[1] for b in boxes) < min(b[3] for b in boxes)
    apart = len({each[0] for each in boxes}) == len(boxes)
    return "Horizontal" in node.kind or (abreast and apart and "Grid" not in node.kind)
