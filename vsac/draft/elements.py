"""What an element is for, judged as a person would from its kind, its id and its neighbours."""

import re
from collections.abc import Iterable, Sequence

from vsac.draft.naming import telling, vocabulary, words
from vsac.runtime.python.reading import shown_text
from vsac.runtime.python.screen import Node, Screen
from vsac.runtime.python.text import clean, normalise

# A counter, a hash or a framework's serial number will be another next time.
_GENERATED = re.compile(
    r"[0-9]{3}|[0-9a-f]{8}-|^[:«_]r\w+[:»_]|^(css|sc|jsx|mui|radix)-|0_resource"
)
_DROP_DOWN = re.compile("Spinner$|^select$|^combobox$|PickerWheel$")
_BAR = re.compile("(?i)toolbar|action_?bar$|app_?bar|NavigationBar$")
_TABS = re.compile("(?i)tab_?(bar|layout|list|widget)|^tabs$|bottom_?nav|^nav(igation)?$")
_DIALOG = re.compile("(^|/)(parentPanel|(alert)?dialog)$|Type(Alert|Sheet)$")
_PROMPT = re.compile(r"(?i)(enter|type|add an?|search|write|select|choose|e\.g\.) |\W?0[.,]00$")
_SECRET = vocabulary("password passwd pwd passcode passphrase pin cvv cvc otp secret token ssn")
_SECRET_PAIR = re.compile("(card|security|verification|api|private) (number|code|key)")


def short_id(node: Node) -> str:
    """The id without its package, if it is likely to stay the same."""
    name = node.id.split(":id/", 1)[-1]
    # iOS names an element after its text, if it has no identifier.
    borrowed = node.kind.startswith("XCUI") and node.id in (node.text, node.desc)
    return "" if borrowed or _GENERATED.search(name) else name


def own_id(node: Node) -> str:
    """The id, unless it is one of Android's, which any screen may have."""
    return "" if node.id.startswith("android:id/") else short_id(node)


def classes(node: Node) -> list[str]:
    return sorted(each for each in node.css if each[0] == "." and not _GENERATED.search(each[1:]))


def handle(node: Node) -> str:
    """What the app's developers call the element."""
    return short_id(node) or " ".join(classes(node))


def is_drop_down(node: Node) -> bool:
    return bool(_DROP_DOWN.search(node.kind)) and not node.editable


def is_input(node: Node) -> bool:
    return node.editable or node.checked is not None or is_drop_down(node) or is_dial(node)


def is_dial(node: Node) -> bool:
    return node.kind.endswith(("DatePicker", "TimePicker", "SeekBar"))


def is_button(screen: Screen, node: Node) -> bool:
    inside = screen.subtree(node)
    return (
        (node.clickable or node.kind.endswith("Button"))
        and not any(map(is_input, inside))
        and not any(each.clickable for each in inside[1:])
        and sum(bool(each.text) for each in inside) <= 2
        and not any(map(is_drop_down, screen.ancestors(node)))
    )


def label(screen: Screen, node: Node) -> str:
    inner = (each.desc for each in screen.subtree(node) if each.desc)
    return clean(shown_text(screen, node) or next(inner, ""))


def said(node: Node) -> str:
    """An element's text. Flutter has it in the descriptions of plain views."""
    plain = node.kind == "android.view.View" and not node.children
    return clean((node.text and (node.value or node.text)) or node.desc * plain)


def label_before(screen: Screen, node: Node) -> Node | None:
    """The short text that stands just before an element, and so may name it."""
    around = screen.ancestors(node)[:3]
    start = screen.extents[around[-1]][0] if around else 0
    for position in reversed(range(start, screen.extents[node][0])):
        each = screen.nodes[position]
        if is_input(each):
            return None
        if text := said(each):
            short = len(text.split()) <= 4 and not re.search(r"\d", text)
            return each if short and (each in around or not each.clickable) else None
    return None


def is_term(node: Node) -> bool:
    """Whether it is plainly the name of the value that follows."""
    return node.kind in ("dt", "th") or said(node).endswith(":")


def is_summary(screen: Screen, box: Node) -> bool:
    """Whether its rows pair names with values, as on a receipt, and so are no list's."""
    rows = [[each for each in screen.subtree(row) if said(each)] for row in box.children]
    if len(rows) < 2 or any(len(cells) != 2 or re.search(r"\d", said(cells[0])) for cells in rows):
        return False
    terms = [term for term, _ in rows]
    return all(map(is_term, terms)) or any(words(said(term)) == ["total"] for term in terms)


def term_of(screen: Screen, node: Node) -> Node | None:
    """The text before an element, if that names it as a form or a receipt would."""
    before = label_before(screen, node)
    rows = [row for row in screen.ancestors(node)[:2] if before in screen.subtree(row)]
    paired = any(is_summary(screen, screen.parents.get(row, row)) for row in rows[:1])
    return before if before and (is_term(before) or paired) else None


def has_keypad(screen: Screen) -> bool:
    return set("0123456789") <= {clean(node.text) for node in screen.nodes}


def in_bar(screen: Screen, node: Node) -> bool:
    return any(_BAR.search(f"{each.kind}\n{each.id}") for each in screen.ancestors(node)[:3])


def in_tabs(screen: Screen, node: Node) -> bool:
    around = (node, *screen.ancestors(node))
    return any(_TABS.search(name) for each in around for name in (each.kind, short_id(each)))


def dialog(screen: Screen) -> Node | None:
    return next((n for n in screen.nodes if _DIALOG.search(n.kind) or _DIALOG.search(n.id)), None)


def front(screen: Screen) -> list[Node]:
    """The elements of the dialog if there is one, or else all."""
    return screen.subtree(dialog(screen) or screen.root)


def title(screen: Screen) -> Node | None:
    texts = [node for node in front(screen) if clean(node.text) and not is_input(node)]
    if dialog(screen):
        return next((node for node in texts if not node.clickable), None)
    headings = [node for node in texts if node.kind in ("h1", "h2", "heading")]
    in_bars = (node for node in texts if not node.clickable and in_bar(screen, node))
    # An h1 above an h2 is often the app's name.
    return max(headings, key=lambda node: node.kind == "h2") if headings else next(in_bars, None)


def sounds_secret(name: str) -> bool:
    found = words(name)
    return bool(_SECRET.intersection(found) or _SECRET_PAIR.search(" ".join(found)))


def is_secret(screen: Screen, node: Node) -> bool:
    if node.password:
        return True
    before = label_before(screen, node) if node.editable else None
    return sounds_secret(f"{handle(node)} {node.hint} {before.text if before else ''}")


def asks_for_secret(screen: Screen) -> bool:
    return any(
        node.password or sounds_secret(f"{handle(node)} {said(node)}") for node in screen.nodes
    )


def is_prompt(node: Node) -> bool:
    """Whether an empty field shows this. Older Androids give the hint only as the text."""
    if node.hint or node.password or not node.kind.startswith("android"):
        return normalise(node.text) == normalise(node.hint)
    named = set(telling(node.text)) <= set(words(node.id)) and re.fullmatch(r"\D+", node.text)
    return bool((named and telling(node.text)) or _PROMPT.match(node.text))


def secret_texts(screens: Sequence[Screen]) -> list[str]:
    """What secret fields hold, and codes that are shown. The label "Password" is no secret."""
    return [
        node.text
        for screen in screens
        for node in screen.nodes
        if (not is_prompt(node) if node.editable else node.password or re.search(r"\d", node.text))
        and is_secret(screen, node)
    ]


class Typed:
    """What was typed into fields. It is the user's data, and stays out of the draft."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._texts = {normalise(text) for text in texts} - {""}

    @classmethod
    def on(cls, screens: Sequence[Screen]) -> "Typed":
        typed = (n.text for s in screens for n in s.nodes if n.editable and not is_prompt(n))
        return cls([*typed, *secret_texts(screens)])

    def within(self, text: str) -> bool:
        plain = normalise(text)
        # A short text counts only as a whole word, or a "1" would rule out much.
        return any(
            each in plain if each[5:] else re.search(rf"(?<!\w){re.escape(each)}(?!\w)", plain)
            for each in self._texts
        )
