"""What a flow must look at for each predicate, on one platform."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

from vsac.compiler.schema import Predicate, Schema, Variable
from vsac.runtime.python.selectors import Parameter, Selector
from vsac.targets.maestro.selectors import adapt, as_data, refuse

_FLAGS = ("checked", "selected", "enabled", "focused")
_WEB_IDS = ("id", "aria-label", "name", "title", "for", "data-testid")


@dataclass(frozen=True)
class WatchedRead:
    selector: Selector
    pattern: str = ""
    # The state that is read in place of text, if any.
    flag: str = ""
    is_set: bool = False

    def to_data(self) -> dict[str, Any]:
        options = {"pattern": self.pattern, "flag": self.flag, "set": self.is_set}
        return {"selector": as_data(self.selector)} | {k: v for k, v in options.items() if v}


@dataclass(frozen=True)
class Watch:
    # A screen that matches any of these is the predicate's page.
    marks: tuple[Selector, ...]
    keep: tuple[Selector, ...]
    reads: Mapping[str, WatchedRead]
    rows: Selector | None = None
    # On the web: CSS that matches every row, by which the ends of the list are told.
    rows_css: str = ""

    def to_data(self) -> dict[str, Any]:
        data = {
            "marks": list(map(as_data, self.marks)),
            "keep": list(map(as_data, self.keep)),
            "reads": {name: read.to_data() for name, read in self.reads.items()},
        }
        rows = {"rows": as_data(self.rows), "rowsCss": self.rows_css} if self.rows else {}
        return data | rows


def watch(
    schema: Schema,
    predicate: Predicate,
    platform: str,
    needed: Collection[str],
    fields: Collection[Selector] = (),
) -> Watch:
    """`needed` names the variables to read, and `fields` the elements that are typed into."""

    def adapted(selectors: Collection[Selector]) -> tuple[Selector, ...]:
        present = [selector for selector in selectors if selector.on(platform)]
        return tuple(adapt(schema, each, platform, predicate.name) for each in present)

    reads = [read.selector for read in predicate.reads.values()]
    rows = predicate.rows and adapt(schema, predicate.rows, platform, predicate.name)
    if rows and (rows.id, rows.text, rows.css) == (None, None, None):
        problem = "it would count the wrappers in a row as rows too, so give `rows` an `id`"
        raise refuse(schema, predicate.name, problem)
    return Watch(
        marks=adapted(predicate.on or ([predicate.rows] if predicate.rows else reads)),
        keep=adapted(predicate.keep),
        reads={
            name: _read(schema, predicate.variables[name], platform, fields)
            for name in predicate.reads
            if name in needed or name in predicate.key
        },
        rows=rows,
        rows_css=_rows_css(schema, predicate, rows) if rows and platform == "web" else "",
    )


def watch_choices(schema: Schema, choices: Selector, platform: str) -> Watch | None:
    """The choices as a list, if CSS can tell whether more of them lie outside the window."""
    adapted = adapt(schema, choices, platform, "a step's selector")
    css = _exact_css(adapted) if platform == "web" else None
    return Watch((), (), {}, adapted, css) if css else None


def _read(
    schema: Schema, variable: Variable, platform: str, fields: Collection[Selector]
) -> WatchedRead:
    read, name = variable.read, variable.qualified
    assert read
    selector = adapt(schema, read.selector, platform, name)
    if read.source in _FLAGS:
        return WatchedRead(selector, flag=read.source)
    if read.source not in ("", "text"):
        raise refuse(schema, name, f"it copies an element's text, and never its {read.source}")
    if variable.type == "boolean" and not variable.words and not read.source:
        if platform != "web":
            problem = "it takes what cannot be checked for unchecked; if the element is a box or "
            raise refuse(schema, name, problem + "a switch, say so with `from: checked`")
        return WatchedRead(selector, flag="checked")
    typed_into = read.selector.on(platform) in [field.on(platform) for field in fields]
    if typed_into and platform != "web" and not variable.placeholders:
        problem = "it copies an empty field's hint as if it were the value; give the hint as "
        raise refuse(schema, name, problem + '`placeholder`, or `placeholder: ""` if it has none')
    return WatchedRead(selector, read.pattern, is_set=variable.type == "set")


def _rows_css(schema: Schema, predicate: Predicate, rows: Selector) -> str:
    if css := _own_css(rows):
        return css
    problem = "on the web it finds the ends of a list by CSS, so `rows` needs an `id` or `css`"
    raise refuse(schema, predicate.name, problem)


def _exact_css(selector: Selector) -> str | None:
    css = _own_css(selector)
    if not css or selector.text or selector.has or selector.index is not None:
        return None
    if not selector.within:
        return css
    container = _exact_css(selector.within)
    return container and f":is({container}) :is({css})"


def _own_css(selector: Selector) -> str | None:
    if selector.css or selector.id is None or isinstance(selector.id, Parameter):
        return selector.css
    ids = [selector.id] if isinstance(selector.id, str) else selector.id
    return ", ".join(f'[{name}="{_css_text(each)}"]' for each in ids for name in _WEB_IDS)


def _css_text(text: str) -> str:
    return "".join(char if char.isalnum() or char in "_-" else f"\\{ord(char):x} " for char in text)
