"""CSS, which Maestro runs anew for each element that it searches, and for each of its ancestors.

So a flow says in Maestro's own terms what it can, and runs CSS only on a small part of the page.
"""

import re

from vsac.runtime.python.selectors import Parameter, Selector
from vsac.targets.maestro.commands import Element

_IDS = ("flt-semantics-identifier", "id", "aria-label", "name", "title", "for", "data-testid")
_ID = r"""#(?P<whole>[\w-]+)|\[id(?P<op>[$^*]?)=(?P<quote>["']?)(?P<part>[\w-]+)(?P=quote)\]"""
_PARENT = re.compile(r":has\(\s*>\s*((?:\*\s*>\s*)*)([^()]+?)\s*\)")
_FORMS = {"": "{}", "^": "{}.*", "$": ".*{}", "*": ".*{}.*"}


def native(css: str) -> Element | None:
    """The same without CSS, if it names only an id, or a parent of one by `:has(> …)`."""
    if found := re.fullmatch(_ID, css.strip(), re.ASCII):
        return {"id": _FORMS[found["op"] or ""].format(found["whole"] or found["part"])}
    parent = _PARENT.fullmatch(css.strip())
    element = parent and native(parent[2])
    if not parent or not element:
        return None
    for _ in range(1 + parent[1].count("*")):
        element = {"containsChild": element}
    return element


def child_of(css: str) -> str | None:
    """What the `:has(> …)` of such a parent names."""
    parent = _PARENT.fullmatch(css.strip())
    return parent[2] if parent else None


def container(css: str) -> Element | None:
    """What all matches lie in, if the CSS starts with its id."""
    found = re.match(rf"\s*(?:{_ID})(?=[ >][^,+~]*$)", css, re.ASCII)
    return native(found[0]) if found else None


def or_head(css: str) -> str:
    """Maestro retries a query that finds nothing for 5 s, and never takes `head` for a match."""
    return f"{css}, head"


def own_css(selector: Selector) -> str | None:
    """CSS that matches at least what the selector does."""
    if selector.css or selector.id is None or isinstance(selector.id, Parameter):
        return selector.css
    ids = [selector.id] if isinstance(selector.id, str) else selector.id
    return ",".join(f'[{name}="{_escaped(each)}"]' for each in ids for name in _IDS)


def exact_css(selector: Selector) -> str | None:
    """CSS that matches just what the selector does."""
    css = own_css(selector)
    if not css or selector.text or selector.has or selector.index is not None:
        return None
    if not selector.within:
        return css
    outer = exact_css(selector.within)
    return outer and f":is({outer}) :is({css})"


def _escaped(text: str) -> str:
    return "".join(char if char.isalnum() or char in "_-" else f"\\{ord(char):x} " for char in text)
