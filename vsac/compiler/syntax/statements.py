"""Cutting a file's tokens into statements. Rules may span lines and have no closing mark."""

from lark import Token

from vsac.runtime.python.dates import WEEKDAYS

KEYWORDS = {
    "times": "_TIMES",
    "distinct": "_DISTINCT",
    "never": "_NEVER",
    "when": "_WHEN",
    "given": "_GIVEN",
    "expect": "_EXPECT",
    "no": "_NO",
    "not": "NOT",
    "in": "IN",
    "contains": "CONTAINS",
    "true": "TRUE",
    "false": "FALSE",
    "today": "TODAY",
    "True": "TRUE",
    "False": "FALSE",
    "Today": "TODAY",
}
FUNCTIONS = ("count", "min", "max", "sum")

_OPERATORS = {"EQUALS", "RELATION", "CONTAINS", "IN"}
_JOINERS = {
    "_AND",
    "_ARROW",
    "_COMMA",
    "_DOT",
    "_TIMES",
    "_DISTINCT",
    "_WHEN",
    "PLUS",
    "MINUS",
    *_OPERATORS,
}
_OPENERS = {"_COLON", "_GIVEN", "_NEVER", "_EXPECT", "_NO", "NOT", *_JOINERS}
_DEPTH = {"_OPEN": 1, "OPEN_LIST": 1, "CLOSE": -1, "CLOSE_LIST": -1}


def split(tokens: list[Token]) -> list[list[Token]]:
    _mark_keywords(tokens)
    statements: list[list[Token]] = []
    depth = 0
    for at, token in enumerate(tokens):
        if not statements or _starts_statement(tokens, at, statements[-1], depth):
            statements.append([])
            depth = 0
        statements[-1].append(token)
        depth += _DEPTH.get(token.type, 0)
    return statements


def _starts_statement(tokens: list[Token], at: int, current: list[Token], depth: int) -> bool:
    token, previous = tokens[at], current[-1]
    if token.line == previous.line:
        return False
    continues = depth > 0 or previous.type in _OPENERS or token.type in _JOINERS
    # A label starts a rule even after an unfinished one, but parameters look like labels.
    labelled = at + 1 < len(tokens) and tokens[at + 1].type == "_COLON"
    return not continues or (labelled and current[0].type != "_GIVEN")


def _mark_keywords(tokens: list[Token]) -> None:
    """A keyword is a plain name wherever only a name can stand, so `count` can be a variable."""
    for at, token in enumerate(tokens):
        if token.type != "NAME":
            continue
        before = tokens[at - 1].type if at else ""
        after = tokens[at + 1] if at + 1 < len(tokens) else Token("", "")
        compared = after.type in _OPERATORS or (
            after.type == "NAME" and after in ("in", "not", "contains")
        )
        if (
            before in ("_DOT", "DOLLAR")
            or after.type == "_COLON"
            or (before in ("_OPEN", "_COMMA") and compared)
        ):
            continue
        if token in FUNCTIONS and after.type == "_OPEN":
            token.type = "FUNCTION"
        elif _names_weekday(token, after):
            token.type, after.type = "WHICH", "WEEKDAY"
        else:
            token.type = KEYWORDS.get(token, "NAME")


def _names_weekday(first: Token, second: Token) -> bool:
    """Two names never stand side by side on a line, so neither word need be reserved."""
    return (
        first.lower() in ("this", "next", "last")
        and second.lower() in WEEKDAYS
        and first.line == second.line
    )
