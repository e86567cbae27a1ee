"""Keeping a person's yes: a selector for the element, and its line under `safe` in app.yaml."""

import json
import re
from pathlib import Path

from vsac.compiler.schema import parse_schema
from vsac.compiler.schema.tree import Mapping, Sequence, parse_tree
from vsac.diagnostics import InputError, Source
from vsac.files import read_bytes, read_source, write_file
from vsac.project.specs import load_schema
from vsac.runtime.python.driver.device import control_of
from vsac.runtime.python.screen import Node, Screen
from vsac.runtime.python.selectors import Selector, find


def selector_for(screen: Screen, node: Node) -> Selector | None:
    """It matches in this control alone, and no longer once the caption or the place changes."""
    control = control_of(screen, node) or node
    parts = screen.subtree(control)
    captions = [each for each in (node, *parts) if (each.text or each.desc) and not each.editable]
    named = next(iter(captions), node)
    place = next((each.id for each in screen.ancestors(named) if each.id), None)
    selector = Selector(
        id=named.id or None,
        text=None if named.editable else named.text or None,
        desc=None if named.text else named.desc or None,
        within=Selector(id=place) if place else None,
    )
    says_something = selector.id or selector.text or selector.desc
    found = find(screen, selector) if says_something else []
    return selector if found and set(found) <= set(parts) else None


def spelt(selector: Selector) -> str:
    """As app.yaml has it."""
    parts = {"id": selector.id, "text": selector.text, "desc": selector.desc}
    entries = [f"{key}: {json.dumps(v, ensure_ascii=False)}" for key, v in parts.items() if v]
    entries += [f"within: {spelt(selector.within)}"] if selector.within else []
    return f"{{{', '.join(entries)}}}"


def save(path: Path, selector: Selector) -> None:
    """Adds one line and leaves the rest as it was typed, or raises InputError."""
    source, entry = read_source(path), spelt(selector)
    before, root = load_schema(path), parse_tree(source, [])
    data = read_bytes(path)
    lines = data.decode(errors="surrogateescape").split("\n")
    end = "\r" if lines[0].endswith("\r") else ""
    safe = root.entries.get("safe") if isinstance(root, Mapping) else None
    if isinstance(safe, Sequence):
        at, column = safe.span.line - 1, safe.span.column - 1
        head, tail = lines[at][: column + 1], lines[at][column + 1 :]
        if head.endswith("["):
            lines[at] = f"{head}{entry}{', ' * bool(safe.items)}{tail}"
        else:
            lines.insert(at, f"{' ' * column}- {entry}{end}")
    else:
        lines[-1:] = [lines[-1] + end] if lines[-1] else []
        lines += [f"safe:{end}", f"  - {entry}{end}", ""]
    text = "\n".join(lines)
    try:
        edited = Source(source.name, re.sub("\r|^\ufeff", "", text))
        after = parse_schema(edited, lambda by, name: read_source(Path(by.name).parent / name))
    except InputError:
        after = before
    if {*after.safe} != {*before.safe, selector} or path.suffix == ".json":
        raise InputError(f"{path} is not laid out so that a line can be added")
    write_file(path, text.encode(errors="surrogateescape"))
