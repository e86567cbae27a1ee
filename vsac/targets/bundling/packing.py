"""Joining the lines of an expression, or of a block with one statement, where they fit."""

import re

WIDTH = 120

_COMMENT = re.compile(r"  # | // ")


def packed(source: str) -> str:
    """For Python and JavaScript as their formatters lay them out."""
    return "\n".join(_packed(source.split("\n"), in_brackets=False))


def _packed(lines: list[str], in_brackets: bool) -> list[str]:
    done: list[str] = []
    at = 0
    while at < len(lines):
        line, at = lines[at], at + 1
        while line.endswith(("(", "[", "{")) and (end := _closing(lines, at, _indent(line))):
            inner, closing, at = lines[at:end], lines[end], end + 1
            is_block = line.endswith("{") and any(x.endswith((";", "{")) for x in inner)
            commas = sum(x.endswith(",") and _indent(x) == _indent(inner[0]) for x in inner)
            inner = _packed(inner, not is_block)
            # The comma of a tuple with one item must stay.
            body = inner[0].strip().removesuffix("," * (line[-1] != "(" or commas > 1))
            whole = (" " * is_block).join([line, body, closing.lstrip()])
            if len(inner) > 1 or not _fits(whole):
                done += [line, *inner]
                line = closing
            else:
                line = whole
        if done and _continues(done[-1], line, in_brackets):
            joined = done[-1] + " " * (not re.match(r" +\.\w", line)) + line.lstrip()
            if _fits(joined):
                done[-1] = joined
                continue
        done.append(line)
    return done


def _closing(lines: list[str], start: int, indent: int) -> int:
    ends = (at for at in range(start, len(lines)) if lines[at] and _indent(lines[at]) <= indent)
    end = next(ends, 0)
    return end if end > start and lines[end].lstrip().startswith((")", "]", "}")) else 0


def _continues(before: str, line: str, in_brackets: bool) -> bool:
    if line.lstrip().startswith((")", "]", "}")) or before.lstrip().startswith((")", "]", "}")):
        return False
    goes_on = re.match(r" +(\.\w|[?:] )", line) or before.endswith(("=", "=>", "&&", "||"))
    return bool(in_brackets or goes_on)


def _fits(line: str) -> bool:
    return len(line) <= WIDTH and not _COMMENT.search(line)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())
