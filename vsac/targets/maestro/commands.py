"""Maestro commands as data, and their YAML. All text that goes into a flow passes here."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from vsac.targets.javascript.literals import Code, call, string

Command = str | dict[str, Any]
# A selector, in Maestro's keys.
Element = dict[str, Any]

WIDTH = 140
# The object that a spec's script leaves for the flow's expressions.
VSAC = "output.vsac"

# Maestro strips one backslash from each of these, even in the result of an expression.
_ESCAPED_EXPRESSION = re.compile(r"\\\$\{[^$]*\}")
# Maestro reads YAML 1.1, in which more words than in 1.2 are not text.
_NOT_TEXT = re.compile(r"(?i)y|n|yes|no|on|off|true|false|null")
_OPTIONS = ("label", "optional", "retryTapIfNoChange")
_PLAIN = re.compile(r"[A-Za-z(](?:[\w ./|()-]*[\w)])?", re.ASCII)
_PLAIN_EXPRESSION = re.compile(r"\$\{(?!.*(?:: | #)).*\}")


class Comment(str):
    """A remark among the commands. An empty one is a blank line."""


class File(str):
    """The name of a support file. The way to it depends on where the flow is."""


def vsac(method: str, *arguments: object) -> Code:
    return call(f"{VSAC}.{method}", *arguments)


def expression(code: str) -> str:
    if "$" in code:
        raise ValueError(f"Maestro would take this expression for true, unevaluated: {code}")
    return f"${{{code}}}"


def verbatim(text: str) -> str:
    """What to write so that Maestro's interpolation gives just this text."""
    if "${" not in text and text.isprintable():
        return text
    return expression(string(_ESCAPED_EXPRESSION.sub(lambda match: "\\" + match[0], text)))


def label(text: str) -> str:
    """Words for a person. Maestro interpolates only some labels, so none has an expression."""
    printable = text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)
    return " ".join(printable.split()).replace("${", "$ {")


def is_true(code: str) -> str:
    """Maestro takes anything but blank, false, null, undefined and 0 for true; NaN too."""
    return expression(f"{code} === true")


def assertion(title: str, check: str) -> Command:
    return {"assertTrue": {"label": label(title), "condition": is_true(check)}}


def evaluate(code: str) -> Command:
    return {"evalScript": expression(code)}


def note(code: str) -> Command:
    """As `evaluate`, for code that gives true. Maestro's wait for an absent element runs on."""
    return {"assertTrue": expression(code)}


def condition(code: str = "", /, **seen: Element | str) -> dict[object, object]:
    tests: dict[object, object] = {True: expression(code)} if code else {}
    return tests | dict[object, object](seen.items())


def when(
    code: str, commands: Sequence[Command], title: str = "", /, **seen: Element | str
) -> Command:
    """Run commands if the code, if any, gives true and an element is `visible` or `notVisible`."""
    named = {"label": label(title)} if title else {}
    return {"runFlow": {**named, "when": condition(code, **seen), "commands": commands}}


def repeat(code: str, commands: Sequence[Command], title: str = "", **more: object) -> Command:
    named = {"label": label(title)} if title else {}
    return {"repeat": {**named, **more, "while": condition(code), "commands": commands}}


def milliseconds(seconds: float) -> int:
    return round(seconds * 1000)


def dump(
    document: Sequence[Command] | dict[str, Any], folder: str = "", width: int = WIDTH
) -> list[str]:
    """Lines of YAML, a command a line where it fits. `folder` leads to the support files."""
    return list(_Writer(folder, width).block(_without_outer_css(document), ""))


def _without_outer_css(value: Any, key: object = None) -> Any:
    """When a look-up fails, Maestro runs its outermost CSS on the whole page, for its message.

    That can take a minute. A selector with nothing but `childOf` picks the same element.
    """
    if isinstance(value, list):
        return [_without_outer_css(each) for each in value]
    if not isinstance(value, dict) or key == "childOf":
        return value
    if "childOf" in value and any(
        "css" in s for s in (value, *value.get("containsDescendants", ()))
    ):
        options = {name: each for name, each in value.items() if name in _OPTIONS}
        return {"childOf": {k: each for k, each in value.items() if k not in options}, **options}
    return {name: _without_outer_css(each, name) for name, each in value.items()}


class _Writer:
    def __init__(self, folder: str, width: int) -> None:
        self.folder, self.width = folder, width

    def block(self, value: list[Any] | dict[Any, Any], indent: str) -> Iterator[str]:
        if isinstance(value, dict):
            for name, each in value.items():
                yield from self._entry(f"{indent}{self._inline(name)}:", each, indent + "  ")
            return
        for each in value:
            if isinstance(each, Comment):
                yield f"{indent}# {label(each)}" if each else ""
            elif isinstance(each, dict):
                first, *rest = self.block(each, indent + "  ")
                yield from (f"{indent}- {first.lstrip()}", *rest)
            else:
                yield f"{indent}- {self._inline(each)}"

    def _entry(self, head: str, value: object, indent: str) -> Iterator[str]:
        is_bare = isinstance(value, str) and _PLAIN_EXPRESSION.fullmatch(value)
        line = "" if _has_block(value) else f"{head} {value if is_bare else self._inline(value)}"
        if isinstance(value, dict | list) and not 0 < len(line) <= self.width:
            yield from (head, *self.block(value, indent))
        else:
            yield line

    def _inline(self, value: object) -> str:
        if isinstance(value, File):
            value = f"{self.folder}/{value}" if self.folder else str(value)
        if isinstance(value, str):
            return _scalar(value)
        if isinstance(value, dict):
            pairs = (f"{self._inline(name)}: {self._inline(each)}" for name, each in value.items())
            return f"{{{', '.join(pairs)}}}"
        if isinstance(value, list):
            return f"[{', '.join(map(self._item, value))}]"
        return str(value).lower()

    def _item(self, value: object) -> str:
        """In brackets, a single pair needs no braces."""
        is_pair = isinstance(value, dict) and len(value) == 1
        return self._inline(value)[1:-1] if is_pair else self._inline(value)


@lru_cache(maxsize=4096)
def _scalar(text: str) -> str:
    is_plain = _PLAIN.fullmatch(text) and not _NOT_TEXT.fullmatch(text)
    return text if is_plain else "'" + text.replace("'", "''") + "'"


def _has_block(value: object) -> bool:
    """Several commands are easier to follow one under another."""
    if isinstance(value, dict):
        return any(map(_has_block, value.values()))
    return isinstance(value, list) and (
        len(value) > 1 or any(isinstance(each, Comment) or _has_block(each) for each in value)
    )
