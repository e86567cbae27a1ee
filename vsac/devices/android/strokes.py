"""Choosing what to scroll, and the line that a finger is dragged along.

A drag in the wrong place does harm: sideways on a row it may delete it, on a picker it changes a
value, and if too short it is a tap.
"""

import re

from vsac.devices.android.windows import Point, Windows, area, box
from vsac.devices.base import Direction
from vsac.runtime.python.screen import Node, Screen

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


def scroller(
    screen: Screen, direction: Direction, node: Node | None
) -> tuple[Node, Direction] | None:
    """What to drag to reveal more in that direction, and which way the finger moves."""
    if node:
        around = [node, *screen.ancestors(node)]
    else:
        around = sorted(screen.nodes, key=lambda each: -area(box(each)))
    for each in around:
        if not each.scrollable or each is screen.root or _CHOOSER.search(each.kind):
            continue
        if _is_strip(each) and node:
            # The end of a sideways list is its right-hand side.
            return each, _OPPOSITE[_ALONG_STRIP.get(direction, direction)]
        if _is_strip(each) == (direction in ("left", "right")):
            return each, _OPPOSITE[direction]
    return None


def stroke(
    windows: Windows, node: Node, towards: Direction, share: float
) -> tuple[Point, Point] | None:
    """A line over `share` of the element, through its middle. None if it cannot start there."""
    left, top, right, bottom = box(node)
    x, y = (left + right) // 2, (top + bottom) // 2
    sign = -1 if towards in ("up", "left") else 1
    across = int((right - left) * share / 2) * sign if towards in ("left", "right") else 0
    down = int((bottom - top) * share / 2) * sign if towards in ("up", "down") else 0
    start, end = (x - across, y - down), (x + across, y + down)
    fits = 2 * abs(across + down) >= SHORTEST and windows.is_open(node, start)
    return (start, end) if fits else None


def _is_strip(node: Node) -> bool:
    boxes = [box(child) for child in node.children]
    abreast = len(boxes) > 1 and max(b[1] for b in boxes) < min(b[3] for b in boxes)
    apart = len({each[0] for each in boxes}) == len(boxes)
    return "Horizontal" in node.kind or (abreast and apart and "Grid" not in node.kind)
