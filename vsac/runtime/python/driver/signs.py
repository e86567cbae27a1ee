"""What tells a person that a screen is busy, that a list goes on, or that something went wrong."""

import re
from collections.abc import Collection, Iterable, Sequence

from ..reading import MORE_TEXT, shown_text
from ..screen import Node, Screen
from ..selectors import Selector
from ..text import clean
from .device import box, control_of

# Each is matched against the whole of an element's text, whatever its case.
BUSY_TEXT = (
    r"(loading|please wait|one moment)\W*"
    r"|(please wait|(re)?(loading|calculating)|updating|refreshing|checking|fetching|searching"
    r"|processing|saving|sending|syncing|deleting|removing|applying|wird geladen|chargement"
    r"|cargando|carregando|caricamento)( \S+){0,4} ?(\u2026|\.\.\.)"
)
EMPTY_TEXT = (
    r".{0,40}\b(is|are) empty\b.{0,40}|empty\W*|nothing\b.{0,40}|all (done|caught up)\W*"
    r"|(you have |there are )?(no|0) (\w+ )?\w+s( (yet|found|left|here|to|in|for)\b.{0,30})?\W*"
)
# What the page shows is not what it should. The other errors may be about any field or step.
STUCK_TEXT = (
    r".{0,40}\b(could ?n.?t|could not|did ?n.?t|did not|can.?t|cannot|failed to|unable to"
    r"|error|problem|trouble) (be |while )?(load|fetch|get|refresh|updat|(re)?calculat).{0,120}"
)
UNLOADED_TEXT = (
    STUCK_TEXT + r"|.{0,40}\b(went wrong|timed out|(server|network) error|(to|n.t|not) connect"
    r"|no (internet|connection)|(are|re) offline|(service|temporarily) unavailable).{0,120}"
    r"|(tap to )?(retry|try again)\W*"
)
ERROR_TEXT = (
    UNLOADED_TEXT + r"|\W*(error|oops|sorry|failed|unable|could ?n.?t|could not)\b.{0,160}"
    r"|.{0,60}\b(failed|an error|try again|could not be|couldn.t be)\b.{0,100}"
)
# As in "Page 1 of 3", "1-10 of 34" and "Showing 2 of 3": how far the list has got, and its end.
_PAGER = re.compile(
    r"(?i)(?:page |(?:showing )?\d+ ?(?:[-\u2013]|to) ?|showing |(?=.*s(?: shown)?$))"
    r"(\d+) ?(?:of|/) ?(\d+)\b(?! (?:stars|steps|points)).{0,20}"
)

BUSY_CSS = (
    ":is(.spinner, .loader, .loading, .is-loading, .updating, .is-updating, .skeleton, .shimmer,"
    " .spinner-border, .animate-spin, .fa-spin, .MuiSkeleton-root):not(:has(input))"
)
_ERROR_CSS = (
    ':is([class*="error" i], .alert-danger)'
    ':not([class*="boundary" i], [class*="no-error" i], input, :has(input, select, textarea, h1))'
)
_ALERT_CSS = "[role=alert]"
_NEXT_CSS = 'a[rel=next], [aria-label="Next page" i]'
_OPENED_CSS = "details[open] > summary, [aria-expanded=true]"
CSS = (BUSY_CSS, _ERROR_CSS, _ALERT_CSS, _NEXT_CSS, _OPENED_CSS)

_STUCK, _BUSY, _EMPTY, _UNLOADED, _ERROR = (
    re.compile(each, re.IGNORECASE)
    for each in (STUCK_TEXT, BUSY_TEXT, EMPTY_TEXT, UNLOADED_TEXT, ERROR_TEXT)
)
_NEXT = re.compile(r"(?i)next\W*|[>\u203a\u00bb\u2192]")
_PAGE = re.compile(r"(?i)\W*prev(ious)?|2")
_LIST = re.compile(r"(?i)(^(ul|ol|tbody)|list(view)?|recyclerview|items|rows|results)$")
_FRAME = re.compile(r"i?frame|.*WebView")
_SECTIONS = ("aside", "nav", "footer", "section", "complementary")


def words_of(node: Node) -> str:
    return "" if node.editable else clean(node.text or node.desc)


def wording(nodes: Iterable[Node]) -> set[str]:
    """The texts, less their numbers."""
    return {re.sub(r"[0-9]+", "", words_of(node)) for node in nodes} - {""}


def busy_signs(screen: Screen) -> list[Node]:
    return [node for node in screen.nodes if _is_busy(node) or is_bar(node)]


def _is_busy(node: Node) -> bool:
    left, top, right, bottom = box(node)
    drawn = BUSY_CSS in node.css and right > left and bottom > top
    return not node.clipped and bool(node.busy or drawn or _says(_BUSY, node))


def stuck_signs(screen: Screen) -> list[Node]:
    """As in "Could not update the total", which leaves the old one on show."""
    return [node for node in screen.nodes if _says(_STUCK, node) and not node.clipped]


def is_bar(node: Node) -> bool:
    """Android does not say whether a bar is a wait or a measure, such as the steps of a form."""
    return "ProgressBar" in node.kind and not node.busy


def concerns(screen: Screen, sign: Node, subjects: Collection[Node]) -> bool:
    """Whether a sign is in one of the subjects, or has no nearer text to be about."""
    lineage = [sign, *screen.ancestors(sign)]
    if any(each in subjects for each in lineage):
        return True
    own = set(screen.subtree(control_of(screen, sign) or sign))
    for holder in lineage:
        inside = screen.subtree(holder)
        if any(each in subjects for each in inside):
            return True
        others = (each for each in inside if each not in own or sign.busy)
        if holder.kind in _SECTIONS or any(each.text and not _is_busy(each) for each in others):
            return False
    return False


def folded_css(rows: Selector) -> list[str]:
    """Finds what opens rows that the page has folded away."""
    chosen = rows.on("web")
    name = chosen and chosen.id
    if chosen and chosen.css:
        row = chosen.css
    elif isinstance(name, str) and re.fullmatch(r"[\w-]+", name):
        row = f'[id="{name}"], [data-testid="{name}"]'
    else:
        return []
    if ":has(" in row:
        return []
    return [f"details:not([open]):has({row}) > summary, [aria-expanded=false]:has(+ * :is({row}))"]


def unfinished(screen: Screen, rows: Sequence[Node], folded: Iterable[str] = ()) -> str:
    """What says that there may be more than these rows, or ""."""
    inside = {node for row in rows for node in screen.subtree(row)}
    openers = set(folded)
    for node in screen.nodes:
        if node in inside or node.clipped:
            continue
        pager = _PAGER.fullmatch(words_of(node))
        pages = bool(pager and pager[1] != pager[2]) or _turns_page(screen, node)
        if _FRAME.fullmatch(node.kind) and not node.children:
            cause = "a frame could not be read"
        elif _says(_UNLOADED, node):
            cause = f'the app says "{words_of(node)}"'
        elif pages or _offers_more(screen, node, openers):
            cause = (
                f'the app shows "{clean(shown_text(screen, node))}"; '
                "to open that, list it under popups"
            )
        else:
            continue
        if not rows or pages or openers & node.css or _is_beside(screen, node, rows):
            return cause
    return ""


def _turns_page(screen: Screen, node: Node) -> bool:
    """A lone "Next" is more likely to lead to the next step."""
    is_named = _NEXT_CSS in node.css or words_of(node).lower() == "next page"
    if not (is_named or _says(_NEXT, node)):
        return False
    control = control_of(screen, node) or node
    bars = screen.ancestors(control)[:2]
    links = (each for bar in bars for each in screen.subtree(bar)[:40] if each.clickable)
    return control.enabled and (is_named or any(_says(_PAGE, each) for each in links))


def _offers_more(screen: Screen, node: Node, openers: set[str]) -> bool:
    says_more = MORE_TEXT.fullmatch(words_of(node).lower())
    if not (says_more or node.css & openers):
        return False
    control = control_of(screen, node) or node
    return control.enabled and _OPENED_CSS not in control.css


def _is_beside(screen: Screen, node: Node, rows: Sequence[Node]) -> bool:
    """A "See all" that heads another part of the page is not about these rows."""
    # A footer may say "2 of 5 items" beside its button, and an error has its own button.
    own = screen.subtree(control_of(screen, node) or node)
    for holder in screen.ancestors(node):
        inside = screen.subtree(holder)
        if any(row in inside for row in rows):
            return True
        others = [each for each in inside if each.text and each not in own]
        if len(others) > 2 or (others and holder.kind in _SECTIONS):
            return False
    return False


def says_empty(screen: Screen) -> bool:
    return any(_says(_EMPTY, node) and not node.clickable for node in screen.nodes)


def list_holders(screen: Screen) -> list[Node]:
    return [n for n in screen.nodes if _LIST.search(n.kind) or _LIST.search(n.id)]


def errors_shown(screen: Screen, alerts: bool = False) -> dict[Node, str]:
    """With `alerts`, also what the app announces, which may be good news."""
    marks = {_ERROR_CSS, _ALERT_CSS} if alerts else {_ERROR_CSS}
    found = [
        node
        for node in screen.nodes
        if not node.clipped and (_says(_ERROR, node) or node.css & marks)
    ]
    texts = {node: clean(shown_text(screen, node)) for node in found}
    return {node: text for node, text in texts.items() if 0 < len(text) <= 200}


def _says(pattern: re.Pattern[str], node: Node) -> bool:
    return bool((node.text or node.desc) and pattern.fullmatch(words_of(node)))
