"""Selectors in Maestro's terms, and what it has no terms for."""

import re
from collections.abc import Iterable
from dataclasses import replace

from vsac.compiler.schema import Schema
from vsac.diagnostics import Diagnostic, InputError, Span
from vsac.runtime.python.driver.navigation import VALUE
from vsac.runtime.python.selectors import Parameter, Selector
from vsac.targets.javascript.literals import Code
from vsac.targets.maestro import css
from vsac.targets.maestro.commands import Element, expression, verbatim, vsac

SOME_TEXT = r".*\S.*"

# Anything else may be spelt in several ways, which the script knows.
_PLAIN = {"id": re.compile("[A-Za-z0-9_:/.-]+"), "text": re.compile("[A-Za-z0-9 ,:/%&@#!.()?+$]+")}


def own(target: Element) -> Element:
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


def as_element(
    selector: Selector, scope: Element | None = None, value: Code | None = None, loose: bool = False
) -> Element:
    """An adapted selector, as a command takes it.

    `value` stands for `$value`. If it is `loose`, a parameter that has no value matches anything.
    """
    if scope and selector == Selector():
        return dict(scope)
    element: Element = {
        name: regex(name, wanted, value, loose)
        for name, wanted in (("id", selector.id), ("text", selector.text))
        if wanted is not None
    }
    if selector.has:
        element["containsDescendants"] = [as_element(selector.has, None, value, loose)]
    if selector.within:
        scope = as_element(selector.within, scope, value, loose)
    if selector.css and (same := css.native(selector.css)) and not element.keys() & same:
        element = same | element
    elif selector.css:
        if not selector.within and (outer := css.container(selector.css)):
            scope = _narrower(outer, scope)
        if element.keys() & {"id", "text"} and selector.index is None and not scope:
            scope = dict(element)
        element["css"] = verbatim(css.or_head(selector.css))
    if scope:
        element["childOf"] = scope
    if selector.index is not None:
        element["index"] = selector.index + first_index(selector)
    return element


def _narrower(container: Element, row: Element | None) -> Element:
    """The container that CSS starts from may lie in the row, or round it."""
    is_pattern = ".*" in container["id"]
    return {**container, "childOf": row} if row and is_pattern else row or container


def first_index(selector: Selector) -> int:
    """`childOf` counts the container too, unless something else rules that out."""
    return int(bool(selector.within) and (selector.id, selector.text, selector.css) == (None,) * 3)


def slow_css(element: Element) -> str | None:
    """The CSS that Maestro must run on the whole page to find the element, if any."""
    if "childOf" in element:
        return slow_css(element["childOf"])
    parts = (element, *element.get("containsDescendants", ()))
    return next((each["css"] for each in parts if "css" in each), None)


def merged(elements: Iterable[Element]) -> list[Element]:
    """Fewer selectors that match the same between them, since each look-up takes time."""
    patterns: dict[str, dict[str, None]] = {"id": {}, "text": {}}
    others = []
    for element in elements:
        [key, *more] = element
        if key in patterns and not more and "${" not in element[key]:
            patterns[key][element[key]] = None
        elif element not in others:
            others.append(element)
    return [*({key: "|".join(each)} for key, each in patterns.items() if each), *others]


def regex(
    name: str,
    wanted: str | tuple[str, ...] | Parameter,
    value: Code | None = None,
    loose: bool = False,
) -> str:
    """Maestro takes text and ids for regexes, in which 10.00 matches 10000."""
    if isinstance(wanted, Parameter) and loose:
        return expression(vsac("loosely", name, wanted.name))
    if isinstance(wanted, Parameter):
        text = value if value and wanted.name == VALUE else vsac("givenText", wanted.name)
        return expression(vsac(f"exact{name.title()}", text))
    options = [wanted] if isinstance(wanted, str) else wanted
    if not all(_PLAIN[name].fullmatch(each) for each in options):
        return expression(vsac(f"exact{name.title()}", *options))
    escaped = [re.sub(r"[.()?+$]", r"\\\g<0>", each) for each in options]
    if name == "text":
        escaped = [r"\s*" + r"\h+".join(each.split()) + r"\s*" for each in escaped]
    return "|".join(escaped)
