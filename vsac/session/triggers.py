"""Which irreversible actions a gesture would set off. In doubt, it would."""

from collections.abc import Mapping, Sequence

from vsac.plan.profile import Irreversible
from vsac.runtime.python.screen import Node, Screen
from vsac.runtime.python.selectors import find

# Each of these may end in a click on its target.
_PRESSES = ("tap", "long_press", "toggle", "fill", "select")


def triggered(
    actions: Sequence[Irreversible],
    screen: Screen,
    parameters: Mapping[str, str],
    gesture: str,
    node: Node | None,
    text: str | None = None,
) -> list[str]:
    """`text` is the key's name, for `key`. A key with no node goes to the focus."""
    if gesture == "key":
        node = node or next((each for each in screen.nodes if each.focused), None)
    if node is None:
        return []
    hits = [
        (action.name, kind)
        for action in actions
        if not action.on or any(find(screen, mark, parameters) for mark in action.on)
        for kind, selector in action.triggers
        for element in find(screen, selector, parameters)
        if _sets_off(screen, gesture, node, (text or "").lower(), kind, element)
    ]
    # Where the app has a meaning for a long press, it does not also take it for a tap.
    exact = [name for name, kind in hits if kind == gesture == "long_press"]
    return list(dict.fromkeys(exact or [name for name, _ in hits]))


def _sets_off(screen: Screen, gesture: str, node: Node, key: str, kind: str, element: Node) -> bool:
    if gesture == "key" and kind == "tap":
        pressed = (
            key in ("enter", "space") and not node.editable and _reaches(screen, node, element)
        )
        form = next((each for each in screen.ancestors(node) if each.kind == "form"), None)
        return pressed or (key == "enter" and form in screen.ancestors(element))
    if gesture == "key":
        return kind == "key" and key == "enter" and _related(screen, node, element)
    if gesture == "swipe":
        return kind == "swipe" and _related(screen, node, element)
    return (kind == gesture or (kind == "tap" and gesture in _PRESSES)) and _reaches(
        screen, node, element
    )


def _related(screen: Screen, one: Node, other: Node) -> bool:
    return one is other or one in screen.ancestors(other) or other in screen.ancestors(one)


def _reaches(screen: Screen, node: Node, element: Node) -> bool:
    """A press reaches the element from inside it, through their one control, or from above."""
    if node is element or element in screen.ancestors(node):
        return True
    control = _control(screen, element)
    if control and control is _control(screen, node):
        return True
    return node in screen.ancestors(element) and _covers_middle(element, node)


def _control(screen: Screen, node: Node) -> Node | None:
    return next((each for each in (node, *screen.ancestors(node)) if each.clickable), None)


def _covers_middle(inner: Node, outer: Node) -> bool:
    if not inner.bounds or not outer.bounds:
        return True
    left, top, right, bottom = inner.bounds
    x, y = (outer.bounds[0] + outer.bounds[2]) / 2, (outer.bounds[1] + outer.bounds[3]) / 2
    return left <= x <= right and top <= y <= bottom
