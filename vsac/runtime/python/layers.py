"""What a phone's dump holds, but its screen does not show."""

from .screen import Node, Screen

Box = tuple[int, int, int, int]

KEYBOARD_ID = "android:id/inputArea"
_DIALOGS = ("Alert", "Sheet", ".Dialog")


def mark_hidden(root: Node) -> None:
    """Blank what lies off the screen, and mark what lies under a dialog or another page."""
    _mark_pages(root, None)
    screen = Screen(root)
    dialogs = list(filter(_is_dialog, screen.nodes))
    front = {n for each in dialogs for n in (*screen.ancestors(each), *screen.subtree(each))}
    for node in screen.nodes if dialogs else ():
        node.behind |= node not in front


def _is_dialog(node: Node) -> bool:
    """A keyboard is laid out as a dialog is, but puts nothing behind it."""
    is_panel = node.id.endswith("/parentPanel")
    return node.kind.endswith(_DIALOGS) or (
        is_panel and all(child.id != KEYBOARD_ID for child in node.children)
    )


def _mark_pages(node: Node, frame: Box | None) -> None:
    frame = frame or (node.bounds if _area(node.bounds) else None)
    for at, child in enumerate(node.children):
        shows = _area(child.bounds) or (child.bounds and child.text and not child.children)
        if frame and shows and not _area(_overlap(child.bounds, frame)):
            # Its parts may be in view, and scrolling may bring it back.
            node.children[at], node.scrollable = Node(children=child.children), True
        _mark_pages(node.children[at], frame)
    # With no frame, these are windows, which come in no order.
    pages = sorted(node.children, key=lambda child: child.layer) if frame else []
    for at, page in enumerate(pages):
        if at and 2 * _area(page.bounds) >= _area(frame):
            _cover(pages[:at], page)


def _cover(lower: list[Node], page: Node) -> None:
    """A page that takes touches hides all that is under it; any other, what its text lies on."""
    leaves = [each for each in Screen(page).nodes if not each.children]
    texts = [each.bounds for each in leaves if each.text or each.desc]
    for node in Screen(Node(children=lower)).nodes:
        size = _area(node.bounds)
        if size and _area(_overlap(node.bounds, page.bounds)) == size:
            written_over = (
                2 * _area(_overlap(node.bounds, box)) > min(size, _area(box)) for box in texts
            )
            node.behind |= page.clickable or (bool(node.text or node.desc) and any(written_over))


def _overlap(one: Box | None, other: Box | None) -> Box | None:
    if not one or not other:
        return None
    return (
        max(one[0], other[0]),
        max(one[1], other[1]),
        min(one[2], other[2]),
        min(one[3], other[3]),
    )


def _area(box: Box | None) -> int:
    return max(0, box[2] - box[0]) * max(0, box[3] - box[1]) if box else 0
