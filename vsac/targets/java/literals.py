"""Java source for text and values. All text that reaches generated Java goes through here.

The source is ASCII, so it means the same whatever encoding the compiler assumes.
"""

import itertools
import re
import textwrap
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, time, timedelta
from decimal import Decimal
from typing import Any

from vsac.runtime.python.text import Text
from vsac.targets.java.layout import Call, Expression, call

# javac replaces a Unicode escape before it reads the source, so these must not be written as one.
_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t"}
_PIECE = 72
_PLAIN = re.compile(r"[A-Za-z0-9_. ]{0,72}")
# Longer lists are packed in one string. As arguments they could outgrow a method.
_MOST_ARGUMENTS = 12
_MOST_PIECES = 500
# At three bytes a character, this is within the 65,535 bytes that one constant may have.
_LARGEST_PIECE = 20_000

_RESERVED = re.compile(
    "abstract|assert|boolean|break|byte|case|catch|char|class|const|continue|default|do|double|"
    "else|enum|extends|false|final|finally|float|for|goto|if|implements|import|instanceof|int|"
    "interface|long|native|new|null|package|private|protected|public|return|short|static|"
    "strictfp|super|switch|synchronized|this|throw|throws|transient|true|try|void|volatile|while"
)
# Object's methods, and the words that Kotlin would need in backticks.
_AWKWARD = re.compile(
    "clone|equals|finalize|getClass|hashCode|notify|notifyAll|toString|wait|yield|"
    "as|fun|in|is|object|typealias|typeof|val|var|when"
)


def string(text: str) -> Expression:
    if _PLAIN.fullmatch(text):
        return f'"{text}"'
    escaped = [_escaped(char) for char in text]
    size = sum(map(len, escaped))
    width = _PIECE if size <= _PIECE * _MOST_PIECES else _LARGEST_PIECE
    pieces = [""]
    for word in _words(escaped):
        if len(pieces[-1]) + len(word) > width:
            pieces.append("")
        pieces[-1] += word
    quoted = [f'"{piece}"' for piece in pieces if piece or len(pieces) == 1]
    return quoted[0] if len(quoted) == 1 else call("join", *quoted)


def strings(texts: Iterable[str]) -> Call:
    items = list(texts)
    if len(items) <= _MOST_ARGUMENTS:
        return call("list", *map(string, items))
    used = set("".join(items))
    candidates = itertools.chain("|;~", map(chr, itertools.count(0xE000)))
    separator = next(char for char in candidates if char not in used)
    return call("unpack", string("".join(separator + item for item in items)))


def pairs(mapping: Mapping[str, str]) -> Call:
    return call("pairs", strings(text for pair in mapping.items() for text in pair))


def boolean(flag: bool) -> str:
    return "true" if flag else "false"


def constant(value: Any) -> Expression:
    """A runtime value."""
    if isinstance(value, bool):
        return boolean(value)
    if isinstance(value, Text):
        return call("text", *map(string, dict.fromkeys((str(value), value.shown))))
    if isinstance(value, frozenset):
        return call("set", constants(sorted(value)))
    function, spelling = _spelt(value)
    return call(function, string(spelling))


def constants(values: Sequence[Any]) -> Call:
    """A list of runtime values of one type."""
    if len(values) <= _MOST_ARGUMENTS or isinstance(values[0], bool | frozenset):
        return call("list", *map(constant, values))
    if isinstance(values[0], Text):
        return call("texts", strings(map(str, values)), strings(each.shown for each in values))
    spellings = strings(_spelt(value)[1] for value in values)
    return call("each", spellings, f"Literals::{_spelt(values[0])[0]}")


def comment(text: str, indent: str) -> list[str]:
    """Line comments, which no text can end. A doubled backslash starts no Unicode escape."""
    wrapped = textwrap.wrap(text, 96 - len(indent), break_long_words=False, break_on_hyphens=False)
    safe = ("".join(c if c == '"' else _escaped(c) for c in line) for line in wrapped)
    return [f"{indent}// {line}" for line in safe]


def class_name(identifier: str) -> str:
    return "".join(word[:1].upper() + word[1:] for word in identifier.split("_"))


def is_reserved(word: str) -> bool:
    return bool(_RESERVED.fullmatch(word) or _AWKWARD.fullmatch(word))


def package_name(identifier: str) -> str:
    name = identifier.lower()
    return f"{name}_" if _RESERVED.fullmatch(name) else name


def _spelt(value: Decimal | date | time | timedelta) -> tuple[str, str]:
    if isinstance(value, Decimal):
        return "number", f"{value:f}"
    if isinstance(value, timedelta):
        return "duration", f"PT{int(value.total_seconds())}S"
    return "date" if isinstance(value, date) else "time", value.isoformat()


def _escaped(char: str) -> str:
    if char in _ESCAPES or " " <= char <= "~":
        return _ESCAPES.get(char, char)
    units = char.encode("utf-16-be", "surrogatepass").hex()
    return "".join(f"\\u{units[at : at + 4]}" for at in range(0, len(units), 4))


def _words(escaped: Sequence[str]) -> Iterable[str]:
    """Runs that a long string is not cut within: short words, and at least whole escapes."""
    word = ""
    for char in escaped:
        word += char
        if char in " |" or len(word) >= _PIECE // 4:
            yield word
            word = ""
    yield word
