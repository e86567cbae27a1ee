"""Wording syntax errors."""

from collections.abc import Collection

from lark import Token

from vsac.compiler.syntax.builder import span_of
from vsac.diagnostics import Diagnostic, Source, Span
from vsac.runtime.python.dates import WEEKDAYS

_WANTED = (
    ("STRING", "a value"),
    ("RELATION", "an operator such as = or <"),
    ("NAME", "a name"),
    ("NUMBER", "a number"),
    ("_COLON", "`:`"),
    ("_COMMA", "`,`"),
    ("CLOSE", "`)`"),
    ("CLOSE_LIST", "`]`"),
    ("_AND", "`&`"),
    ("_ARROW", "`->`"),
    ("$END", "the end of the line"),
)
_BEFORE_VALUE = ("EQUALS", "RELATION", "CONTAINS", "IN", "OPEN_LIST", "_COMMA")


def unexpected(
    source: Source, tokens: list[Token], at: int, expected: Collection[str]
) -> Diagnostic:
    """The parser could not take `tokens[at]`, or the end of the statement."""
    if "_DOT" in expected and at > 1 and tokens[at - 2].type in _BEFORE_VALUE:
        word = tokens[at - 1]
        hint = "text goes in double quotes, and a parameter starts with $"
        if word.lower() in (*WEEKDAYS, "this", "next", "last"):
            day = word.title() if word.lower() in WEEKDAYS else "Monday"
            hint = f"a date is this {day}, next {day} or last {day}, and text goes in double quotes"
        return Diagnostic("syntax", f"{word} is not a value; {hint}", span_of(source, word))
    # The parser's table also lists closers that no open bracket calls for.
    unclosed = {
        closer: sum((token == pair[0]) - (token == pair[1]) for token in tokens[:at]) > 0
        for closer, pair in (("CLOSE", "()"), ("CLOSE_LIST", "[]"))
    }
    inside = any(unclosed.values())
    possible = {**unclosed, "_AND": not inside, "_ARROW": not inside, "$END": not inside}
    possible["$END"] &= any(token.type in ("_ARROW", "_NEVER", "_GIVEN") for token in tokens[:at])
    possible["_COMMA"] = inside or tokens[0] == "given"
    wanted = [words for kind, words in _WANTED if kind in expected and possible.get(kind, True)]
    wanted = wanted[:1] if "STRING" in expected or "RELATION" in expected else wanted
    message = f"expected {' or '.join(wanted) or 'something else'}"
    if at == len(tokens):
        last = span_of(source, tokens[-1])
        span = Span(source, last.line, last.column + last.length)
    else:
        span = span_of(source, tokens[at])
        message += (
            f", not `{tokens[at][:30]}`"
            if tokens[at].isprintable()
            else f", not {str(tokens[at])!a}"
        )
    if hint := _hint(tokens, at):
        message += f"; {hint}"
    return Diagnostic("syntax", message, span)


def _hint(tokens: list[Token], at: int) -> str:
    def token(offset: int) -> Token:
        return tokens[at + offset] if 0 <= at + offset < len(tokens) else Token("", "")

    found, previous = token(0), token(-1)
    if found in ('"', "“", "”", "„"):
        return "this text has no closing quote on its line"
    if found in ("'", "‘", "’"):
        return "text goes in double quotes"
    if found.lower() in ("am", "pm"):
        return "times are written on the 24-hour clock, as in 19:00"
    if found.type == "NUMBER" and previous in ("$", ","):
        return "numbers are written plainly, as in 1250.50"
    if found.lower() in ("and", "or", "|", "∨"):
        return "join conditions with &, and write each alternative as a rule of its own"
    if found == "(" and token(-2).type == "NOT":
        return "`not` is for actions; use != on a value, or `no` on a list"
    return ""
