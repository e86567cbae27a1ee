"""Why a text did not read, and the line of app.yaml that would read it."""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from .declarations import Variable
from .reading import Doubt
from .text import clean, is_cut

# A word, a number with its sign, or what follows a number.
_WORD = re.compile("[^ 0-9]*[0-9](?:[^ ]*[0-9])? ?|[^ ]+ ?")
_MAX_WORDS = 12

Reads = Callable[[Variable, str], bool]


def unreadable(variable: Variable, found: Sequence[object], reads: Reads) -> str:
    if found and isinstance(found[0], Doubt):
        return found[0].cause
    texts = [str(raw)[:80] for raw in found[:4] if raw is not None]
    shown = [_quoted(text) for text in texts]
    if variable.secret or not shown:
        return "unreadable"
    if len(set(shown)) > 1:
        return f"several elements match, and show {', '.join(shown)}"
    if is_cut(texts[0]):
        return f"{shown[0]} is cut short"
    line = _advice(variable, clean(texts[0]), reads) if isinstance(found[0], str) else ""
    return f"{shown[0]} does not read as {variable.type}" + (line and f"; in app.yaml, try {line}")


def _advice(variable: Variable, text: str, reads: Reads) -> str:
    words = _WORD.findall(text)
    if not words or len(words) > _MAX_WORDS:
        return ""
    if variable.type == "time" and reads(replace(variable, clock_24=True), text):
        return "clock: 24"
    for count in range(len(words) - 1, 0, -1):
        starts = range(len(words) - count + 1)
        spans = [at for at in starts if reads(variable, "".join(words[at : at + count]))]
        if spans:
            return _around(variable, words[: spans[0]], words[spans[0] + count - 1 :], len(spans))
    if variable.type == "boolean":
        return f"words: {{false: {_quoted(text)}}}"
    if variable.type == "enum":
        return f"adding {_quoted(text)} to values"
    if variable.type == "number" and re.fullmatch("[A-Za-z ]+", text):
        return f"words: {{0: {_quoted(text)}}}"
    return "another locale or currency" if re.search("[0-9]", text) else ""


def _around(variable: Variable, before: list[str], rest: list[str], readings: int) -> str:
    """`rest` starts with the value's last word."""
    after = " " * rest[0].endswith(" ") + "".join(rest[1:])
    if readings > 1 or re.search("[0-9]", "".join(before) + after):
        return "a pattern that picks one of its values"
    if variable.type == "number" and not before:
        return f"unit: {_quoted(after.strip())}"
    ends = [re.sub(r"[$()*+.?\[\\\]^{|}]", r"\\\g<0>", end) for end in ("".join(before), after)]
    return f"pattern: {_quoted(f'^{ends[0]}(.+){ends[1]}$')} in its read"


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
