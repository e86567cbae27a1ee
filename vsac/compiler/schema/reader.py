"""Taking typed values out of a tree, and collecting every complaint on the way."""

import re
from collections.abc import Collection

from vsac.compiler.schema import shapes
from vsac.compiler.schema.tree import Mapping, Scalar, Sequence, Tree
from vsac.diagnostics import MAX_ERRORS, Diagnostic, InputError, Source, Span, suggest
from vsac.runtime.python.selectors import Parameter, Selector, Wanted

PLATFORMS = shapes.keys(shapes.Launches)
SELECTOR_KEYS = shapes.keys(shapes.Matcher)

_PARAMETER = re.compile(r"\$([A-Za-z_][\w.]*)")
_NOWHERE = Span(Source("", ""))


class Reader:
    """After a complaint each method returns a harmless value, so that loading can go on."""

    def __init__(self) -> None:
        self.problems: list[Diagnostic] = []

    def error(self, code: str, message: str, span: Span) -> None:
        self.problems.append(Diagnostic(code, message, span))
        if len(self.problems) >= MAX_ERRORS:
            self.finish()

    def finish(self) -> None:
        """Raises InputError with the complaints so far, if there are any."""
        if problems := dict.fromkeys(self.problems):
            raise InputError(sorted(problems, key=lambda each: each.span.place))

    def mapping(self, tree: Tree | None, what: str, keys: Collection[str] | None = None) -> Mapping:
        """A mapping, which may be left empty. With `keys`, any other key is an error."""
        if tree is None:
            return Mapping({}, _NOWHERE)
        if not isinstance(tree, Mapping):
            if not (isinstance(tree, Scalar) and tree.is_null):
                self.error("wrong-shape", f"{what} must be a mapping of keys to values", tree.span)
            return Mapping({}, tree.span)
        for key in tree.entries:
            if keys is not None and key not in keys:
                hint = "; YAML 1.2 does not merge" if key == "<<" else suggest(key, keys)
                self.error("unknown-key", f"{what} has no key {key}{hint}", tree.key_spans[key])
        return tree

    def items(self, tree: Tree | None) -> list[Tree]:
        """A list's items; anything else is a list of one."""
        return [] if tree is None else tree.items if isinstance(tree, Sequence) else [tree]

    def text(self, tree: Tree | None, what: str) -> str:
        if tree is not None and not isinstance(tree, Scalar):
            self.error("wrong-shape", f"{what} must be text", tree.span)
        return tree.text if isinstance(tree, Scalar) else ""

    def texts(self, tree: Tree | None, what: str) -> tuple[str, ...]:
        return tuple(self.text(item, what) for item in self.items(tree))

    def choice(self, tree: Tree | None, what: str, choices: Collection[str]) -> str:
        """One of the choices, or "" if it is absent or wrong."""
        text = self.text(tree, what)
        if isinstance(tree, Scalar) and text not in choices:
            self.error(
                "wrong-value",
                f"{what} cannot be {text or 'empty'}{suggest(text, choices)}",
                tree.span,
            )
        return text if text in choices else ""

    def flag(self, tree: Tree | None, what: str) -> bool:
        if isinstance(tree, Scalar):
            tree = Scalar(tree.text.lower(), tree.span)
        return self.choice(tree, what, ("true", "false")) == "true"

    def whole_number(self, tree: Tree, what: str) -> int:
        text = self.text(tree, what)
        if re.fullmatch("[0-9]{1,9}", text):
            return int(text)
        if isinstance(tree, Scalar):
            self.error("wrong-value", f"{what} must be a whole number, 0 or more", tree.span)
        return 0

    def template(self, tree: Tree, what: str) -> str | Parameter:
        """Text, or `$name` for a parameter. `$$name` is the text `$name`."""
        text = self.text(tree, what)
        if parameter := _PARAMETER.fullmatch(text):
            return Parameter(parameter[1])
        return text[1:] if text[:1] == "$" and _PARAMETER.fullmatch(text[1:]) else text

    def selectors(self, tree: Tree | None) -> tuple[Selector, ...]:
        return tuple(self.selector(item) for item in self.items(tree))

    def selector(self, tree: Tree, also: Collection[str] = ()) -> Selector:
        """`also` names keys beside the selector's that the caller will read."""
        if not isinstance(tree, Mapping):
            self.error(
                "wrong-shape", "expected a selector, such as {id: pay} or {text: Pay}", tree.span
            )
            return Selector(id="")
        if any(key in PLATFORMS for key in tree.entries):
            entries = self.mapping(tree, "a per-platform selector", (*PLATFORMS, *also)).entries
            chosen = tuple(
                (name, self.selector(entries[name])) for name in PLATFORMS if name in entries
            )
            if any(each.platforms for _, each in chosen):
                self.error("wrong-shape", "a platform's selector cannot name platforms", tree.span)
            return Selector(platforms=chosen)
        entries = self.mapping(tree, "a selector", (*SELECTOR_KEYS, *also)).entries
        if set(entries) <= {"index", *also}:
            self.error("empty-selector", "this selector would match every element", tree.span)
        inner = {
            key: self.selector(entries[key]) for key in ("within", "has", "after") if key in entries
        }
        return Selector(
            id=self._wanted(entries.get("id"), "id"),
            text=self._wanted(entries.get("text"), "text"),
            desc=self._wanted(entries.get("desc"), "desc"),
            css=self._filled(entries["css"], "css") if "css" in entries else None,
            within=inner.get("within"),
            has=inner.get("has"),
            after=inner.get("after"),
            index=self.whole_number(entries["index"], "index") if "index" in entries else None,
        )

    def _wanted(self, tree: Tree | None, key: str) -> Wanted:
        if tree is None:
            return None
        if isinstance(tree, Sequence):
            return tuple(self._filled(each, key) for each in tree.items or [Scalar("", tree.span)])
        return self._filled(tree, key) and self.template(tree, key)

    def _filled(self, tree: Tree, key: str) -> str:
        """An empty selector matches nothing, so an action with it would go unguarded."""
        text = self.text(tree, key)
        if isinstance(tree, Scalar) and not text:
            message = f"{key} is empty; put text that starts with # in quotes"
            self.error("empty-selector", message, tree.span)
        return text
