"""The commands that read variables from a screen, for generated and woven flows alike."""

from collections.abc import Collection, Iterable, Sequence

from vsac.compiler.schema import Predicate, Variable
from vsac.runtime.python.selectors import Selector
from vsac.targets.maestro import css
from vsac.targets.maestro.commands import (
    VSAC,
    Command,
    Comment,
    Element,
    evaluate,
    expression,
    note,
    repeat,
    verbatim,
    vsac,
    when,
)
from vsac.targets.maestro.needs import Need
from vsac.targets.maestro.selectors import (
    SOME_TEXT,
    as_element,
    first_index,
    merged,
    own,
    refuse,
    slow_css,
)
from vsac.targets.maestro.support import Support, parametrised

# A leaf is the quickest place to ask CSS about the whole page.
ANY_LEAF: Element = {"text": SOME_TEXT, "index": 0}

_FLAGS = ("checked", "selected", "enabled", "focused")
_PART = f"{VSAC}.parts.request"
_SEEK_MS = 3000
_MOST_TEXTS = 100


def read_screen(
    support: Support,
    needs: Collection[Need],
    screen: str = "",
    *,
    shown: Collection[str] = (),
    seen: Selector | None = None,
    keeps: Collection[str] = (),
) -> list[Command]:
    """Read variables, and tell the monitor. It forgets all else, unless it is one of `keeps`.

    The predicates in `shown` are likely to be there. The selector `seen` is known to match.
    """
    predicates = support.schema.predicates
    wanted = {
        name: [predicate.variables[v] for v in predicate.reads if _is_among(needs, name, v)]
        for name, predicate in predicates.items()
    }
    names = [name for name in predicates if wanted[name]]
    is_expected = any(name in shown for name in names)
    commands = [_calm()] * is_expected
    # What should not be there comes first, so that the values are read as late as can be.
    for name in sorted(names, key=lambda name: name in shown):
        steps = [_calm()] * (not is_expected)
        steps += [step for each in wanted[name] for step in read_variable(support, each)]
        commands += if_shown(support, predicates[name], steps, name in shown, seen, wanted[name])
    sure = [name for name in keeps if _is_kept(predicates[name], seen)]
    for name in (name for name in keeps if name not in sure):
        is_held = vsac("mayKeep", name)
        kept = [note(vsac("mark", f"keeps {name}"))]
        marks = page_marks(support, predicates[name].keep, name, in_view=True)
        commands += [when(is_held, kept, visible=mark) for mark in marks]
    return [*commands, evaluate(vsac("observe", screen, *sure))]


def _is_kept(predicate: Predicate, seen: Selector | None) -> bool:
    return predicate.keep_always or seen in predicate.keep or seen in predicate.on


def _is_among(needs: Collection[Need], predicate: str, variable: str) -> bool:
    return any((each.predicate, each.variable) == (predicate, variable) for each in needs)


def _calm() -> Command:
    busy = expression(f"{VSAC}.busyText")
    return when(f"{VSAC}.asksCalm", [note(vsac("calm"))], notVisible=busy)


def if_shown(
    support: Support,
    predicate: Predicate,
    commands: list[Command],
    is_likely: bool,
    seen: Selector | None = None,
    variables: Iterable[Variable] = (),
) -> list[Command]:
    """Run commands on the predicate's page.

    A condition that is false takes Maestro seconds, so the likely one is asked.
    """
    if is_likely and (seen in predicate.on or not predicate.on):
        return commands
    own_marks = (
        [predicate.rows] if predicate.rows else [v.read.selector for v in variables if v.read]
    )
    marks = page_marks(support, predicate.on or own_marks, predicate.name)
    if is_likely and len(marks) == 1:
        return [when("", commands, visible=marks[0])]
    absent = none_of(marks, note(vsac("absent", predicate.name)))
    return [absent, when(f"!{vsac('isAbsent', predicate.name)}", commands)]


def none_of(elements: Sequence[Element], command: Command) -> Command:
    for element in reversed(elements):
        command = when("", [command], notVisible=element)
    return command


def page_marks(
    support: Support, selectors: Iterable[Selector], subject: str, in_view: bool = False
) -> list[Element]:
    """Selectors of which one is visible if the page has any of these.

    Slow CSS is asked of the document, where a match may be out of sight, unless `in_view`.
    """
    marks = []
    for each in (each for each in selectors if each.on(support.platform)):
        selector = support.adapt(each, subject)
        element, exact = as_element(selector), css.exact_css(selector)
        if not in_view and slow_css(element) and exact and ":has(" not in exact:
            query = f"html:has(:is({exact}):not([hidden], [hidden] *)) *"
            element = {"css": verbatim(css.or_head(query)), "childOf": ANY_LEAF}
        marks.append(support.noted(element))
    return merged(marks)


def read_variable(
    support: Support, variable: Variable, row: Element | None = None, row_css: str = ""
) -> list[Command]:
    """Copy its text, if its element is the only match and plain. Otherwise look closer."""
    read, name = variable.read, variable.qualified
    assert read
    selector, flag = support.adapt(read.selector, name), _flag(support, variable)
    rows = support.schema.predicates[variable.predicate].rows
    is_row = bool(rows and row) and read.selector in (rows, Selector())
    match = dict(row) if row and is_row else _match(selector, row)
    is_anchored = (
        "css" in match and bool(read.pattern) and not match.keys() & {"id", "text", "index"}
    )
    if is_anchored:
        match = {"text": verbatim(f"(?-i).*(?:{read.pattern}).*"), **_less(match, "css")}
    support.noted(match)
    is_boxed = bool(selector.within and selector.within.index is None)
    unique = _unique_css(selector) if support.is_web and not is_row else None
    rivals = [] if unique or is_row else _rivals(selector, match)
    entry = {
        "unique": unique,
        "row": row_css and f":is({row_css})" if support.is_web else bool(row),
        "sure": not rivals,
        "single": "index" in match,
        "boxed": is_boxed,
        "anchored": is_anchored,
        "kept": support.is_web and bool(support.schema.predicates[variable.predicate].keep),
        "pattern": read.pattern,
        "line": read.line,
        "flag": flag,
        "set": variable.type == "set",
    }
    own_css = row_css if is_row else css.own_css(selector) or ""
    support.reads[name] = {"css": own_css} if support.is_web and own_css != unique else {}
    support.reads[name] |= {key: each for key, each in entry.items() if each}
    alone = [none_of(rivals, note(vsac("mark", f"only {name}")))] if rivals else []
    ordered = _same_order(name, match, selector.index) if selector.index is not None else []
    unseen = f"!{vsac('saw', name)}"
    if support.is_web:
        pins = {key: each for key, each in own(match).items() if not own_css}
        scope = match["childOf"] if match.keys() == {"css", "childOf"} else match
        plain = {**pins, "css": expression(vsac("plain", name)), "childOf": scope}
        copies = [_copy(plain)] if (own_css or "text" in pins) and variable.type != "set" else []
        return [*ordered, *copies, *alone, _parts(support, match, is_boxed, unseen)]
    match = _in_exact_case(match)
    if flag:
        return [*ordered, *alone, *(_state(name, match, flag, value) for value in (True, False))]
    if row and rivals and not selector.within:
        # A row is there already, so no second match can come between these two.
        support.reads[name]["sure"] = True
        copies, alone = [none_of(rivals, _copy(match))], []
    else:
        copies = [_copy(match)]
    ticks = _parts(support, {**match, "checked": True}, is_boxed, vsac("seeksTicks", name))
    ticked = [ticks] if variable.type == "set" else []
    return [*ordered, *ticked, *copies, *alone, _parts(support, match, is_boxed, unseen)]


def _same_order(name: str, match: Element, index: int) -> list[Command]:
    """Maestro's `index` counts by position, and ours by the tree. Both must give the texts alike.

    With no `index`, Maestro takes the first match in the tree.
    """
    new, every = expression(f"{VSAC}.noneOfPassed"), _less(match, "index")
    text = {"text": new + SOME_TEXT}
    leaves = {**every, "text": f"{new}(?:{match.get('text', SOME_TEXT)})"}
    wrappers = {**every, "containsDescendants": [*match.get("containsDescendants", ()), text]}
    kinds = [(leaves, index + 1), *[(wrappers, _MOST_TEXTS)] * bool(own(match))]
    return [
        repeat(
            vsac("comparesOrder", name, count),
            [
                _copy({**text, "childOf": {**each, "index": 0}}),
                when(vsac("sawFirstPlaced"), [_copy({**text, "childOf": each})]),
            ],
        )
        for each, count in kinds
    ]


def _flag(support: Support, variable: Variable) -> str:
    """The state that is read in place of text, if any."""
    source, name = variable.read.source if variable.read else "", variable.qualified
    if source in _FLAGS:
        return source
    if source not in ("", "text"):
        what = f"attribute {source[1:]}" if source.startswith("@") else source
        raise refuse(support.schema, name, f"it copies an element's text, and never its {what}")
    is_box = variable.type == "boolean" and not variable.words and not source
    if is_box and not support.is_web:
        problem = "it takes what cannot be checked for unchecked; if the element is a box or "
        raise refuse(support.schema, name, problem + "a switch, say so with `from: checked`")
    return "checked" if is_box else ""


def _match(selector: Selector, row: Element | None) -> Element:
    element = as_element(selector, row)
    if first_index(selector):
        element.setdefault("index", 1)
    if selector.within and selector.within.index is None and own(element) and "css" not in element:
        # `childOf` searches only the first container, so it must be one that has a match.
        holder = element["childOf"]
        inner = [*holder.get("containsDescendants", ()), own(element)]
        element["childOf"] = {**holder, "containsDescendants": inner}
    return element


def _unique_css(selector: Selector) -> str | None:
    """CSS by which the copy itself can make sure that there is no other match."""
    exact = css.exact_css(selector)
    is_deep = selector.within and selector.within.within
    # CSS allows no :has() inside another.
    return exact if exact and not is_deep and ":has(" not in exact else None


def _rivals(selector: Selector | None, element: Element) -> list[Element]:
    """A second match, and a second of each container. Maestro would take the first unasked."""
    if selector is None:
        return []
    second = [{**element, "index": element.get("index", 0) + 1}] if selector.index is None else []
    return second + (_rivals(selector.within, element["childOf"]) if selector.within else [])


def _in_exact_case(element: Element) -> Element:
    return {**element, "id": f"(?-i){element['id']}"} if "id" in element else element


def _less(element: Element, key: str) -> Element:
    return {name: part for name, part in element.items() if name != key}


def _copy(element: Element) -> Command:
    # What is not there is unknown, and the guard then says so.
    return {"copyTextFrom": {**element, "optional": True}}


def _state(name: str, match: Element, flag: str, value: bool) -> Command:
    seen = [note(vsac("sawState", name, value))]
    return when(vsac("lacks", name), seen, visible={**own(match), flag: value, "childOf": match})


def _parts(support: Support, match: Element, is_boxed: bool, code: str) -> Command:
    element, env = parametrised(match)
    each = {"index": expression(f"{_PART}.match"), **element}
    if is_boxed:
        each["childOf"] = {**each["childOf"], "index": expression(f"{_PART}.box")}
    keys = ("text", "index", "css") if support.is_web else ("text", "index")
    part = {**{key: expression(f"{_PART}.{key}") for key in keys}, "childOf": each}
    scrolls: list[Command] = [
        {"scrollUntilVisible": {"element": element, **way, "timeout": _SEEK_MS, "optional": True}}
        for way in ({"direction": "UP"}, {})
    ]
    commands = [
        Comment("For a value that is out of view, shown in parts, or shown more than once."),
        when(f"{VSAC}.isMissing", scrolls, notVisible=element),
        repeat(vsac("parts.wants", "part"), [_copy(part)]),
    ]
    return support.run("parts", commands, code, **env)
