"""JavaScript literals. All text that goes into a script or a Maestro expression passes here."""

import json
import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

WIDTH = 100

_IDENTIFIER = re.compile("[A-Za-z_][A-Za-z0-9_]*")


class Code(str):
    """JavaScript that `literal` leaves as it is."""


@lru_cache(maxsize=4096)
def string(text: str) -> str:
    """A string with no raw `$`, since one would end the evaluation of a Maestro expression."""
    quoted = json.dumps(text, ensure_ascii=False)
    if not quoted.isprintable():
        quoted = "".join(x if x.isprintable() else json.dumps(x)[1:-1] for x in quoted)
    return quoted.replace("$", "\\u0024").replace("\x7f", "\\u007f")


def member(owner: str, name: str) -> str:
    return f"{owner}.{name}" if _IDENTIFIER.fullmatch(name) else f"{owner}[{string(name)}]"


def call(function: str, *arguments: object) -> Code:
    return Code(f"{function}({', '.join(map(literal, arguments))})")


def literal(value: object) -> str:
    """Data on one line."""
    if isinstance(value, Code):
        return value
    if isinstance(value, str):
        return string(value)
    if isinstance(value, Mapping):
        entries = ", ".join(f"{_key(name)}: {literal(each)}" for name, each in value.items())
        return f"{{ {entries} }}" if entries else "{}"
    if isinstance(value, Sequence):
        return f"[{', '.join(map(literal, value))}]"
    return json.dumps(value)


def laid_out(value: object, indent: str = "", taken: int = 0) -> str:
    """Data on as many lines as it needs. `taken` columns of the first line are in use."""
    flat = literal(value)
    if isinstance(value, str) and "\n" not in flat:
        return flat
    fits = len(indent) + taken + len(flat) < WIDTH and "\n" not in flat
    if fits or isinstance(value, str) or not isinstance(value, Mapping | Sequence):
        return flat.replace("\n", f"\n{indent}")
    inner = indent + "  "
    keyed = value.items() if isinstance(value, Mapping) else [(None, each) for each in value]
    lines: list[str] = []
    for name, each in keyed:
        head = "" if name is None else f"{_key(name)}: "
        entry = f"{head}{laid_out(each, inner, len(head))},"
        # Tables of short words fill their lines.
        if len(value) > 12 and lines and len(lines[-1]) + len(entry) < WIDTH:
            lines[-1] += f" {entry}"
        else:
            lines.append(inner + entry)
    opening, closing = "{}" if isinstance(value, Mapping) else "[]"
    return "\n".join([opening, *lines, indent + closing])


def doc_comment(text: str) -> list[str]:
    """A line that no text can end, or none for no text."""
    words = " ".join(text.split()).replace("*/", "* /")
    return [f"/** {words} */"] if words else []


@lru_cache(maxsize=4096)
def _key(name: str) -> str:
    # Written any other way, this key would set the object's prototype.
    return f"[{string(name)}]" if name == "__proto__" else property_name(name)


def property_name(name: str) -> str:
    return name if _IDENTIFIER.fullmatch(name) else string(name)
