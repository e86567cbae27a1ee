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
        data = {key: _literal(each) if key == "with" else each for key, each in data.items()}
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
    return {key: _literal(each) for key, each in values.items() if each is not None}


def _literal(data: Data) -> Data:
    """Text that would otherwise be taken for a parameter."""
    return (
        f"${data}" if isinstance(data, str) and re.fullmatch(r"\$[A-Za-z_][\w.]*", data) else data
    )


def print_draft(draft: Draft) -> str:
    lines = [f"# {' '.join(remark.split())}" for remark in dict.fromkeys(draft.remarks)]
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
    sections = {
        "predicates": {name: _predicate(each) for name, each in draft.predicates.items()},
        "actions": {name: _action(each) for name, each in draft.actions.items()},
        "screens": {name: _screen(name, each, draft) for name, each in draft.screens.items()},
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
    yield from _line(2, "rows", predicate.rows)
    yield from _line(2, "key", predicate.key)
    yield "    variables:"
    for name, each in predicate.variables.items():
        read = {"read": _entries(each.selector) | each.reading} if each.selector else {}
        yield from _line(3, name, each.options | read, each.review)


def _action(action: Action) -> Iterator[str]:
    yield from _line(2, "description", action.description)
    yield from _line(2, "reversible", "true" * action.reversible)
    yield from _line(2, "on", action.on)
    if triggers := action.triggers:
        yield from _line(
            2, action.gesture, triggers if triggers[1:] else triggers[0], action.review
        )
    else:
        yield f"    {REVIEW}{action.review}"
    yield from _line(2, "row", action.row)
    yield from _line(2, "requires", action.requires)
    yield from _line(2, "clears", list(dict.fromkeys(action.clears)))


def _screen(name: str, page: Page, draft: Draft) -> Iterator[str]:
    yield from _line(2, "on", page.on, page.review)
    yield from _line(2, "shows", page.shows)
    ways = [move.how for move in page.moves.values()]
    listed = {name: steps for name, steps in page.actions.items() if steps or name not in ways}
    if any(listed.values()):
        yield "    actions:"
        yield from (
            f"      {name}: {flow(steps[0] if len(steps) == 1 else steps)}"
            for name, steps in listed.items()
        )
    else:
        yield from _line(2, "actions", list(listed))
    setters = {
        f"{owner}.{key}": each.setter
        for owner, predicate in draft.predicates.items()
        if owner == name or owner in page.shows or predicate.on == page.on
        for key, each in predicate.variables.items()
    }
    if any(setters.values()):
        yield "    set:"
    # One choice may offer the next, as a country does its states.
    for variable in dict.fromkeys([*draft.entered, *setters]):
        yield from _line(3, variable, setters.get(variable))
    yield from _line(2, "defaults", {key: _literal(each) for key, each in page.defaults.items()})
    if page.moves:
        yield "    moves:"
    for target, move in page.moves.items():
        yield from _line(3, target, move.how, move.review)
        if not move.how:
            yield f"      {REVIEW}say how to get there, as in `{target}: {{tap: {{id: …}}}}`"
