"""The parts of an amount that lie in the elements round the one that is read."""

import re
from itertools import pairwise

from .numbers import RAISED_DIGITS
from .screen import Node, Screen
from .text import clean

_SIGN = "[$\xa3\xa5\u20a0-\u20bf]"
_MINUS = "[-\u2013\u2212]"
# Two texts, with a line break between them, that are one amount.
_JOINED = re.compile(
    rf"(?:{_MINUS}? ?{_SIGN}\n[0-9]|{_MINUS}\n{_SIGN}).*|[.,]\n[0-9]+|.*[0-9][.,]\n[0-9]{{2}}"
    rf"|.*[0-9]\n(?:[.,](?:[0-9].*)?|[kKM]|[{RAISED_DIGITS}]{{2}})"
)
_PART = f"(?:[0-9.,{RAISED_DIGITS}]|{_SIGN}|{_MINUS})*"


def whole_amount(screen: Screen, node: Node, text: str) -> str:
    """The element's text with the sign, thousands or cents that stand beside it."""
    around = next((each for each in screen.ancestors(node) if each.value or each.text), None)
    if screen.platform == "web" and around:
        # A sentence holds its parts' text, as in "-<b>$5</b>".
        runs = re.findall(_PART + re.escape(text) + _PART, around.value or around.text)
        if len(runs) == 1 and runs[0].rstrip(".,") != text:
            return str(runs[0].rstrip(".,"))
    start, end = screen.extents[node]
    before = [each for each in screen.nodes[:start] if _is_part(each)]
    after = [each for each in screen.nodes[end:] if _is_part(each)]
    first = own = text
    for right, left in pairwise([node, *reversed(before)]):
        if not _side_by_side(left, right):
            break
        shown = clean(left.value or left.text)
        # After other words, a dash may only set them off. Those words then spoil the amount.
        if not _JOINED.fullmatch(f"{shown}\n{first}") and not re.fullmatch(_MINUS, first):
            break
        first = shown
        text = f"{first} {text}"
    last = own
    for left, right in pairwise([node, *after]):
        part = clean(_placed(left, right))
        if not _side_by_side(left, right) or not _JOINED.fullmatch(f"{last}\n{part}"):
            break
        text, last = f"{text} {part}", part
    return text


def joined(parts: list[Node]) -> str:
    """The texts of a container's elements, a line each."""
    rest = (_placed(left, right) for left, right in pairwise(parts))
    return "\n".join([parts[0].value or parts[0].text, *rest])


def _is_part(node: Node) -> bool:
    return bool(node.value or node.text) and not (node.children or node.behind or node.struck)


def _side_by_side(left: Node, right: Node) -> bool:
    if not left.bounds or not right.bounds:
        return False
    (_, top, end, bottom), (start, other_top, _, other_bottom) = (left.bounds, right.bounds)
    return top < other_bottom and other_top < bottom and 2 * abs(start - end) <= bottom - top


def _placed(left: Node, right: Node) -> str:
    """The right one's text. Two small digits just after a larger one are cents, and are raised."""
    text = right.value or right.text
    if (
        left.bounds
        and right.bounds
        and re.fullmatch("[0-9]\n[0-9]{2}", f"{left.text[-1:]}\n{text}")
    ):
        small = 5 * (right.bounds[3] - right.bounds[1]) <= 4 * (left.bounds[3] - left.bounds[1])
        if small and _side_by_side(left, right):
            return "".join(RAISED_DIGITS[int(digit)] for digit in text)
    return text
