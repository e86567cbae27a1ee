"""Printing a draft as the YAML that a person would write."""

import json
import re
from collections.abc import Iterator

from vsac.compiler.schema.reader import SELECTOR_KEYS
from vsac.draft.model import Action, Data, Draft, Page, Predicate
from vsac.runtime.python.selectors import Parameter, Selector

REVIEW = "# review: "

_PLAIN = re.compile(r"[A-Za-z0-9_](?:[A-Za-z0-9_./ -]*[A-Za-z0-9_.])?")


def flow(data: Data) -> str:
    """YAML on one line. This is the one place where an app's text is escaped."""
    if isinstance(data, Parameter):
        return f"${data.name}"
    if isinstance(data, Selector):
        return flow(dict(data.platforms) or _entries(data))
    if isinstance(data, dict):
        return f"{{{', '.join(f'{key}: {flow(each)}' for key, each in data.items())}}}"
    if isinstance(data, list | tuple):
        return f"[{', '.join(map(flow, data))}]"
    text = str(data)
    if _PLAIN.fullmatch(text) and text != "null":
        return text
    quoted = json.dumps(text, ensure_ascii=False)
    return "".join(char if char.isprintable() else f"\\U{ord(char):08x}" for char in quoted)


def _entries(selector: Selector) -> dict[str, Data]:
    values = {key: getattr(selector, key) for key in SELECTOR_KEYS}
    return {
        key: f"${each}"
        if isinstance(each, str) and re.fullmatch(r"\$[A-Za-z_][\w.]*", each)
        else each
        for key, each in values.items()
        if each is not None
    }


def print_draft(draft: Draft) -> str:
    lines = [f"# {remark}" for remark in draft.remarks]
    lines += [
        "# Settle each `review` note, delete what no story needs, and add any irreversible button",
        "# that is missing: only the actions listed here are guarded.",
        *_line(0, "app", draft.app),
        *_line(0, "locale", draft.locale),
    ]
    if draft.launch:
        lines.append("launch:")
        lines += [f"  {platform}: {flow(how)}" for platform, how in draft.launch.items()]
    else:
        lines.append(f"{REVIEW}add `launch`, so that `vsac run` can start the app")
    if draft.setup:
        lines.append(f"setup:  {REVIEW}pass these values with --given")
        lines += [f"  - {flow(step)}" for step in draft.setup]
    sections = {
        "predicates": {name: _predicate(each) for name, each in draft.predicates.items()},
        "actions": {name: _action(each) for name, each in draft.actions.items()},
        "screens": {
            name: _screen(name, each, draft.predicates.get(name))
            for name, each in draft.screens.items()
        },
    }
    for title, entries in sections.items():
        lines += ["", f"{title}:" if entries else f"{title}: {{}}  {REVIEW}none were found"]
        for name, body in entries.items():
            lines += [f"  {name}:", *body]
    if draft.popups:
        lines += ["", "popups:"]
    for name, popup in draft.popups.items():
        lines += _line(1, name, popup, "it is dismissed whenever it shows")
    return "\n".join(lines) + "\n"


def _line(depth: int, key: str, data: Data, review: str = "") -> Iterator[str]:
    if data:
        yield f"{'  ' * depth}{key}: {flow(data)}{f'  {REVIEW}{review}' if review else ''}"


def _predicate(predicate: Predicate) -> Iterator[str]:
    yield from _line(2, "on", predicate.on)
    yield from _line(2, "keep", predicate.keep)
    yield from _line(2, "rows", predicate.rows, predicate.review)
    yield "    variables:"
    for name, each in predicate.variables.items():
        read = {"read": _entries(each.selector) | each.reading} if each.selector else {}
        yield from _line(3, name, each.options | read, each.review)


def _action(action: Action) -> Iterator[str]:
    yield from _line(2, "description", action.description)
    yield from _line(2, "on", action.on)
    yield from _line(2, "tap", action.taps if action.taps[1:] else action.taps[0], action.review)
    yield from _line(2, "row", action.row)
    yield from _line(2, "requires", action.requires)
    yield from _line(2, "clears", list(dict.fromkeys(action.clears)))


def _screen(name: str, page: Page, own: Predicate | None) -> Iterator[str]:
    yield from _line(2, "on", page.on, page.review)
    yield from _line(2, "shows", page.shows)
    ways = [move.how for move in page.moves.values()]
    yield from _line(2, "actions", [each for each in page.actions if each not in ways])
    setters = {key: each.setter for key, each in (own.variables if own else {}).items()}
    if any(setters.values()):
        yield "    set:"
    for variable, setter in setters.items():
        yield from _line(3, f"{name}.{variable}", setter)
    if page.moves:
        yield "    moves:"
    for target, move in page.moves.items():
        yield from _line(3, target, move.how, move.review)
        if not move.how:
            yield f"      {REVIEW}say how to get there, as in `{target}: {{tap: {{id: …}}}}`"
