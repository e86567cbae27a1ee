"""Breaking the long lines of generated Python. A value keeps to one line, however long."""

import re
from collections.abc import Iterator
from itertools import pairwise

WIDTH = 100
# That of isort's defaults.
_IMPORT_WIDTH = 88
# A longer list of short items fills its lines.
_MOST_APART = 12
_INDENT = "    "

_STRING = re.compile(r'"(?:\\.|[^"\\])*"')
_DOCSTRING = re.compile(r'^( *"""(?:\\.|[^\\])*?"""\n)', re.MULTILINE | re.DOTALL)
_MARK = re.compile(r"[(\[{)\]},]")


def laid_out(draft: str) -> str:
    """Formatters are told to leave the result alone, so that its stamp stays true."""
    head, *rest = _DOCSTRING.split(draft)
    if not rest or rest[1].startswith("\n# fmt: off\n"):
        return draft
    for at in range(1, len(rest), 2):
        rest[at] = "\n".join(each for line in rest[at].split("\n") for each in _lines(line))
    return re.sub(r"\n{4,}", "\n\n\n", f"{head}{rest[0]}\n# fmt: off{''.join(rest[1:])}")


def _lines(line: str) -> Iterator[str]:
    if len(line) > _IMPORT_WIDTH and line.startswith("from "):
        origin, _, names = line.partition(" import ")
        yield from (f"{origin} import (", *(f"{_INDENT}{x}," for x in names.split(", ")), ")")
        return
    cuts = _widest_brackets(line) if len(line) > WIDTH else []
    if not cuts or _STRING.fullmatch(line[cuts[0] + 1 : cuts[-1]]):
        yield line
        return
    indent = line[: len(line) - len(line.lstrip())]
    inner = indent + _INDENT
    items = [line[start + 1 : end].strip() for start, end in pairwise(cuts)]
    items = [f"{item}," for item in items if item] if len(items) > 1 else items
    yield line[: cuts[0] + 1]
    if len(items) > _MOST_APART or len(inner) + cuts[-1] - cuts[0] <= WIDTH:
        items = _filled(items, WIDTH - len(inner))
    yield from (each for item in items for each in _lines(inner + item))
    yield indent + line[cuts[-1] :]


def _widest_brackets(line: str) -> list[int]:
    """Where the widest outer pair of brackets opens, has its commas, and closes."""
    found, cuts, depth = list[list[int]](), list[int](), 0
    for mark in _MARK.finditer(_STRING.sub(lambda text: "_" * len(text[0]), line)):
        depth += mark[0] in "([{"
        cuts += [mark.start()] * (depth == 1)
        depth -= mark[0] in ")]}"
        if not depth and cuts:
            found, cuts = [*found, cuts], []
    widest = max(found, key=lambda each: each[-1] - each[0], default=[])
    return widest if widest and widest[-1] - widest[0] > len(_INDENT) * 8 else []


def _filled(items: list[str], width: int) -> list[str]:
    lines = items[:1]
    for item in items[1:]:
        if len(lines[-1]) + len(item) < width:
            lines[-1] += f" {item}"
        else:
            lines.append(item)
    return lines
