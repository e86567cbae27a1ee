"""Python source for values. All text that reaches generated Python goes through here."""

import builtins
import json
import keyword
import re
from collections.abc import Mapping
from dataclasses import MISSING, fields, is_dataclass
from datetime import date, time, timedelta
from decimal import Decimal

_TAKEN = {*keyword.kwlist, *dir(builtins), "l", "dt", "state", "row", "each", "failed", "misses"}
_TAKEN |= {
    "add",
    "multiply",
    "divide",
    "subtract",
    "closed",
    "out_of_order",
    "fewest",
    "most",
    "all_known",
    "forbidden",
    "miscounted",
}


def literal(value: object, imports: set[str]) -> str:
    """An expression for plain data or a dataclass. The names it needs are added to `imports`."""
    if isinstance(value, str):
        return string(value)
    if value is None or isinstance(value, bool | int):
        return repr(value)
    if isinstance(value, Decimal):
        imports.add("Decimal")
        digits = f"{value:f}"
        return f'Decimal("{digits}")' if "." in digits else f"Decimal({digits})"
    if isinstance(value, date | time | timedelta):
        imports.add("dt")
        return _moment(value)
    if isinstance(value, tuple):
        items = [literal(item, imports) for item in value]
        return f"({', '.join(items)}{',' * (len(items) == 1)})"
    if isinstance(value, list):
        return f"[{', '.join(literal(item, imports) for item in value)}]"
    if isinstance(value, frozenset):
        return f"{{{', '.join(map(string, sorted(value)))}}}" if value else "frozenset()"
    if isinstance(value, Mapping):
        return f"{{{', '.join(f'{string(k)}: {literal(v, imports)}' for k, v in value.items())}}}"
    assert is_dataclass(value), value
    imports.add(type(value).__name__)
    arguments = [
        f"{each.name}={literal(getattr(value, each.name), imports)}"
        for each in fields(value)
        if each.default is MISSING or getattr(value, each.name) != each.default
    ]
    return f"{type(value).__name__}({', '.join(arguments)})"


def _moment(value: date | time | timedelta) -> str:
    if isinstance(value, date):
        return f"dt.date({value.year}, {value.month}, {value.day})"
    if isinstance(value, time):
        return f"dt.time({value.hour}, {value.minute}{f', {value.second}' * bool(value.second)})"
    seconds = int(value.total_seconds())
    return (
        f"dt.timedelta(seconds={seconds})"
        if seconds % 60
        else f"dt.timedelta(minutes={seconds // 60})"
    )


def string(text: str) -> str:
    return _visible(json.dumps(str(text), ensure_ascii=False))


def docstring(text: str) -> str:
    """Not a comment, where a story's words could be taken for `type:` or `fmt: off`."""
    lines = [
        _visible(line.replace("\\", "\\\\")).replace('"""', '""\\"') for line in text.split("\n")
    ]
    return (
        '"""'
        + "\n".join(lines)
        + ("\n" if len(lines) > 1 or lines[0].endswith('"') else "")
        + '"""'
    )


def _visible(text: str) -> str:
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def local_name(name: str) -> str:
    """A variable's name as a local that hides nothing which generated code uses."""
    name = name.lower() if re.fullmatch("[A-Za-z][A-Za-z0-9_]*", name) else "value"
    return f"{name}_" if name in _TAKEN or name.startswith(("wanted", "matches")) else name


def argument_name(name: str) -> str:
    return f"{name}_" if keyword.iskeyword(name) else name
