"""Maestro commands as data, and their YAML. All text that goes into a flow passes here."""

import io
import re
from collections.abc import Mapping, Sequence
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap
from ruamel.yaml.scalarstring import SingleQuotedScalarString

from vsac.targets.javascript.literals import Code, call, string

Command = str | dict[str, Any]

# The object that a spec's script leaves for the flow's expressions.
VSAC = "output.vsac"

# Maestro strips one backslash from each of these, even in the result of an expression.
_ESCAPED_EXPRESSION = re.compile(r"\\\$\{[^$]*\}")
_NOT_TEXT = re.compile(r"(?i)y|n|yes|no|on|off|true|false|null|~|[-+.0-9].*")


def vsac(method: str, *arguments: object) -> Code:
    return call(f"{VSAC}.{method}", *arguments)


def expression(code: str) -> str:
    if "$" in code:
        raise ValueError(f"Maestro would take this expression for true, unevaluated: {code}")
    return f"${{{code}}}"


def verbatim(text: str) -> str:
    """What to write so that Maestro's interpolation gives just this text."""
    if "$" not in text and text.isprintable():
        return text
    return expression(string(_ESCAPED_EXPRESSION.sub(lambda match: "\\" + match[0], text)))


def label(text: str) -> str:
    """Words for a person. Maestro interpolates only some labels, so none has an expression."""
    printable = "".join(char if char.isprintable() else " " for char in text)
    return " ".join(printable.split()).replace("${", "$ {")


def is_true(code: str) -> str:
    """Maestro takes anything but blank, false, null, undefined and 0 for true; NaN too."""
    return expression(f"{code} === true")


def evaluate(code: str) -> Command:
    return {"evalScript": expression(code)}


def when(condition: str, commands: Sequence[Command], title: str = "", **more: object) -> Command:
    """Run commands if a script's condition holds, and any further ones of Maestro's own."""
    named = {"label": label(title)} if title else {}
    return {"runFlow": {**named, "when": {True: is_true(condition), **more}, "commands": commands}}


def repeat(condition: str, commands: Sequence[Command], title: str, **more: object) -> Command:
    test = {True: is_true(condition)}
    return {"repeat": {"label": label(title), **more, "while": test, "commands": commands}}


class Inline(dict[str, Any]):
    """A mapping that is written on one line."""


def dump(document: Sequence[Command] | Mapping[str, Any]) -> str:
    yaml = YAML()
    yaml.width = 1_000_000
    yaml.indent(mapping=2, sequence=4, offset=2)
    stream = io.StringIO()
    yaml.dump(_styled(document), stream)
    margin = "" if isinstance(document, Mapping) else "  "
    return "".join(line.removeprefix(margin) + "\n" for line in stream.getvalue().split("\n")[:-1])


def _styled(value: object) -> object:
    """A fresh copy, so that nothing is written as an alias."""
    if isinstance(value, str):
        # Maestro reads YAML 1.1, in which more words than in 1.2 are not text.
        return SingleQuotedScalarString(value) if _NOT_TEXT.fullmatch(value) else str(value)
    if isinstance(value, Mapping):
        styled = CommentedMap((name, _styled(each)) for name, each in value.items())
        if isinstance(value, Inline):
            styled.fa.set_flow_style()
        return styled
    return [_styled(each) for each in value] if isinstance(value, Sequence) else value
