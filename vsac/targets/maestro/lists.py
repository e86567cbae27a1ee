"""The commands that read a list: a look-up for the row that a rule names, or else every row."""

from collections.abc import Collection

from vsac.compiler.schema import Predicate
from vsac.runtime.python.selectors import Selector
from vsac.targets.javascript.literals import Code
from vsac.targets.maestro import css
from vsac.targets.maestro.commands import (
    VSAC,
    Command,
    Comment,
    Element,
    evaluate,
    expression,
    milliseconds,
    note,
    repeat,
    verbatim,
    vsac,
    when,
)
from vsac.targets.maestro.needs import columns, row_name
from vsac.targets.maestro.reads import ANY_LEAF, page_marks, read_variable
from vsac.targets.maestro.selectors import SOME_TEXT, as_element, own, refuse, regex
from vsac.targets.maestro.support import Support

_LIST = f"{VSAC}.list"
_YES = note(f"{_LIST}.yes()")
_SWIPE_MS = 1500


class Rows:
    """One list of an app."""

    def __init__(self, support: Support, predicate: Predicate) -> None:
        assert predicate.rows
        self.support, self.predicate, self.name = support, predicate, predicate.name
        self.selector = support.adapt(predicate.rows, self.name)
        if (self.selector.id, self.selector.text, self.selector.css) == (None, None, None):
            problem = "it would count the wrappers in a row as rows too, so give `rows` an `id`"
            raise refuse(support.schema, self.name, problem)
        self.element = support.noted(as_element(self.selector))
        self.css = css.exact_css(self.selector) or css.own_css(self.selector) or ""
        self.columns = columns(support.checked, predicate)
        is_cleared = any(self.name in each.clears for each in support.schema.actions.values())
        self.entry = support.lists.setdefault(self.name, {"columns": self.columns})
        self.entry |= {"cleared": True} if is_cleared else {}

    def picked(self, rule: str) -> Element:
        """The row that `find` has found."""
        name = self._name(rule)
        rows = self._showing(name) if name else self.element
        return {**rows, "index": expression(f"{VSAC}.row.index")}

    def read(self, rules: Collection[str]) -> list[Command]:
        """The rows that these rules name; or all, if one of the rules is the empty name."""
        return (
            self.scan() if "" in rules else [c for rule in sorted(rules) for c in self.find(rule)]
        )

    def find(self, rule: str) -> list[Command]:
        """Bring into view the first row that meets the rule."""
        name = self._name(rule)
        if not name:
            return self.scan(rule)
        rows = self._showing(expression("TEXT"))
        row = {**rows, "index": expression(f"{VSAC}.lookup.index")}
        seeks = vsac("seeksRow", self.name, Code("RULE"))
        commands = [*self._scroll_to(rows), repeat(seeks, self._cells(row))]
        return [self.support.run(f"find_{self.name}", commands, RULE=verbatim(rule), TEXT=name)]

    def scan(self, rule: str = "") -> list[Command]:
        """Go through the list: to its end or, for a rule, to the first row that meets it."""
        start = evaluate(vsac("scan", self.name, *filter(None, [rule])))
        steps = [*self._one_container(), repeat(f"{_LIST}.goesOn()", self._scanning())]
        return [start, self.support.run(f"every_{self.name}", steps)]

    def _scanning(self) -> list[Command]:
        row = self._at(f"{_LIST}.request.index")
        asked = self._at(f"{_LIST}.next.index ?? 0")
        unfinished = {"text": expression(f"{VSAC}.view.signs.unfinished")}
        page = {"css": expression(f"{_LIST}.next.css"), "childOf": ANY_LEAF}
        is_web = self.support.is_web
        edge = [self._if("edge", visible={**page, "childOf": self._leaf(asked)})] if is_web else []
        rare = [
            *([self._if("page", visible=page)] if is_web else []),
            *(
                self._if(f"empty {at}", visible=each)
                for at, each in enumerate(self._empty_states())
            ),
            *(self._if("container", visible=each) for each in self._containers()),
            when(_wants("find"), self._scroll_to(self.element)),
            when(_wants("return"), self._scroll_to(self.element, ("UP",))),
        ]
        return [
            Comment("A round for each view of the list. The script says which steps are due."),
            self._if("calm", "Nothing says that more is to come", notVisible=unfinished),
            repeat(_wants("peek"), [self._peek(row)], "Note the row at one end"),
            *edge,
            repeat(_wants("back"), self._swipe(row, "DOWN", 0), "Swipe to the start"),
            repeat(_wants("row"), self._cells(row), "Read a row"),
            self._if("none", "There is no further row", notVisible=asked),
            repeat(_wants("forward"), self._swipe(row, "UP", -1), "Swipe on"),
            when(f"{_LIST}.next.isRare === true", rare, "No row is in view"),
        ]

    def _if(self, kind: str, title: str = "", **seen: Element) -> Command:
        return when(_wants(kind), [_YES], title, **seen)

    def _empty_states(self) -> list[Element]:
        declared = page_marks(self.support, self.predicate.empty, self.name, in_view=True)
        self.entry["empties"] = len(declared) or 1
        return declared or [{"text": expression(f"{VSAC}.view.signs.empty")}]

    def _containers(self) -> list[Element]:
        """What holds the rows, if app.yaml says."""
        if "childOf" in self.element:
            self.entry["contained"] = True
        return [self.element["childOf"]] if "childOf" in self.element else []

    def _one_container(self) -> list[Command]:
        """On the web, CSS tells of rows in another."""
        within = self.selector.within
        if not within or within.index is not None or self.support.is_web:
            return []
        title = f"Only one element holds the rows of {self.name}"
        return [{"assertNotVisible": {**self.element["childOf"], "index": 1, "label": title}}]

    def _leaf(self, row: Element) -> Element:
        """A place in the row from which CSS can tell whether it is the first or the last."""
        inner = self.element
        while "containsChild" in inner:
            inner = inner["containsChild"]
        marker = css.child_of(self.selector.css or "") if inner is not self.element else self.css
        if not marker or ":has(" in marker:
            problem = "on the web it finds the ends of a list by CSS, so `rows` needs an `id` or "
            raise refuse(self.support.schema, self.name, problem + "a `css` without `:has`")
        self.entry["css"] = marker
        return {**(inner if inner is not self.element else {"text": ".*"}), "childOf": row}

    def _peek(self, row: Element) -> Command:
        read = self.predicate.reads[self.columns[0]].selector if self.columns else Selector()
        cell = as_element(self.support.adapt(read, self.name), row)
        scope = row if read == self.predicate.rows else cell
        return {"copyTextFrom": {"text": SOME_TEXT, "childOf": scope, "optional": True}}

    def _swipe(self, row: Element, direction: str, edge: int) -> list[Command]:
        # On the web, Maestro scrolls the window wherever a swipe starts.
        start = {} if self.support.is_web else {"from": row, "duration": _SWIPE_MS}
        swipe = {"swipe": {**start, "direction": direction}}
        return [swipe, self._peek({**self.element, "index": edge})]

    def _cells(self, row: Element) -> list[Command]:
        variables = [self.predicate.variables[name] for name in self.columns]
        return [c for each in variables for c in read_variable(self.support, each, row, self.css)]

    def _scroll_to(self, row: Element, ways: tuple[str, ...] = ("DOWN", "UP")) -> list[Command]:
        # Down, it is brought towards the middle, so that all of it shows.
        timeout = milliseconds(self.support.timeouts.screen)
        options = {"element": row, "visibilityPercentage": 50, "timeout": timeout, "optional": True}
        more: dict[str, Element] = {"DOWN": {"centerElement": True}, "UP": {"direction": "UP"}}
        return [{"scrollUntilVisible": options | more[way]} for way in ways]

    def _at(self, index: str) -> Element:
        return {**self.element, "index": expression(index)}

    def _name(self, rule: str) -> str | None:
        name = row_name(self.support.checked, self.support.checked.by_name[rule], self.name)
        return regex("text", name) if name else None

    def _showing(self, text: str) -> Element:
        inner = [*own(self.element).get("containsDescendants", ()), {"text": text}]
        return {**self.element, "containsDescendants": inner}


def _wants(kind: str) -> str:
    return vsac("list.wants", kind)
