"""Selectors in Maestro's terms, and what it has no terms for."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from vsac.compiler.schema import Schema
from vsac.diagnostics import Diagnostic, InputError, Span
from vsac.runtime.python.driver.navigation import VALUE
from vsac.runtime.python.selectors import Parameter, Selector, Wanted
from vsac.targets.javascript.literals import Code
from vsac.targets.maestro.commands import Inline, expression, verbatim, vsac

_PLAIN_ID = re.compile("[A-Za-z0-9_:/-]+")


def own(target: Mapping[str, Any]) -> dict[str, Any]:
    """The conditions on an element itself, without its place."""
    return {name: part for name, part in target.items() if name not in ("childOf", "index")}


def refuse(schema: Schema, subject: str, problem: str) -> InputError:
    message = f"Maestro cannot express {subject}: {problem}"
    return InputError(Diagnostic("maestro-unsupported", message, _span_of(schema, subject)))


def _span_of(schema: Schema, subject: str) -> Span:
    """Selectors keep no spans, so look for the subject's names among the file's keys."""
    source, span = schema.span.source, schema.span
    for name in re.findall("`(.+?)`", subject) or subject.split("."):
        key = re.compile(rf"(?<![\w.]){re.escape(name)}(?=\"?:)")
        for number, line in enumerate(source.lines[span.line - 1 :], span.line):
            if found := key.search(line):
                span = Span(source, number, found.start() + 1, len(name))
                break
    return span


def adapt(schema: Schema, selector: Selector, platform: str, subject: str) -> Selector:
    """The selector for a platform, in only the parts that Maestro has."""
    chosen = selector.on(platform)
    if chosen is None:
        raise refuse(schema, subject, f"it has no selector for {platform}")
    # Maestro finds a description as an id on the web, and as text on a phone.
    stand_in = "id" if platform == "web" else "text"
    problem = _problem(chosen, platform, stand_in)
    if problem:
        raise refuse(schema, subject, problem)
    if chosen.desc is not None:
        chosen = replace(chosen, desc=None, **{stand_in: chosen.desc})  # type: ignore[arg-type]
    within = chosen.within and adapt(schema, chosen.within, platform, subject)
    has = chosen.has and adapt(schema, chosen.has, platform, subject)
    if has and (has.within or has.index is not None):
        raise refuse(schema, subject, "it ignores `within` and `index` inside `has`")
    return replace(chosen, within=within, has=has)


def _problem(selector: Selector, platform: str, stand_in: str) -> str | None:
    if selector.after:
        return "it knows positions but not reading order, so use `id` or `within` for `after`"
    if selector.css and platform != "web":
        return f"`css` matches nothing on {platform}"
    if selector.desc is not None and getattr(selector, stand_in) is not None:
        return f"on {platform} it cannot match `desc` and `{stand_in}` together"
    return None


def as_data(selector: Selector) -> dict[str, Any]:
    """An adapted selector, as the script's look-ups take it."""
    parts = {
        "id": _wanted_data(selector.id),
        "text": _wanted_data(selector.text),
        "css": selector.css,
        "has": selector.has and as_data(selector.has),
        "within": selector.within and as_data(selector.within),
        "index": selector.index,
    }
    return {name: part for name, part in parts.items() if part is not None}


def _wanted_data(wanted: Wanted) -> object:
    return {"parameter": wanted.name} if isinstance(wanted, Parameter) else wanted


def as_yaml(
    selector: Selector, scope: Inline | None = None, value: Code | None = None, loose: bool = False
) -> Inline:
    """An adapted selector, as a command takes it.

    `value` stands for `$value`. If it is `loose`, a parameter that has no value matches anything.
    """
    if scope and selector == Selector():
        return Inline(scope)
    written = Inline()
    for name, wanted in (("id", selector.id), ("text", selector.text)):
        if wanted is not None:
            written[name] = _regex(name, wanted, value, loose)
    if selector.css:
        # See `orHead` in the runtime.
        written["css"] = verbatim(f"{selector.css}, head")
    if selector.has:
        written["containsDescendants"] = [as_yaml(selector.has, None, value, loose)]
    if container := (as_yaml(selector.within, scope, value, loose) if selector.within else scope):
        written["childOf"] = container
    if selector.index is not None:
        written["index"] = selector.index
    return written


def _regex(
    name: str, wanted: str | tuple[str, ...] | Parameter, value: Code | None, loose: bool
) -> str:
    """Maestro takes text and ids for regexes, in which 10.00 matches 10000."""
    if isinstance(wanted, Parameter) and loose:
        return expression(vsac("loosely", name, wanted.name))
    if isinstance(wanted, Parameter):
        text = value if value and wanted.name == VALUE else vsac("given", wanted.name)
        return expression(vsac(name, text))
    if name == "id" and isinstance(wanted, str) and _PLAIN_ID.fullmatch(wanted):
        return wanted
    return expression(vsac(name, *([wanted] if isinstance(wanted, str) else wanted)))
