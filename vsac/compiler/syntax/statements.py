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
ROUNDINGS = ("round", "round_even", "round_up", "round_down")
DIRECTIONS = ("ascending", "descending")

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
    "STAR",
    "SLASH",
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
        if (
            before in ("_DOT", "DOLLAR")
            or after.type == "_COLON"
            or (before in ("_OPEN", "_COMMA") and _compares(after))
        ):
            continue
        if token in FUNCTIONS and after.type == "_OPEN":
            token.type = "FUNCTION"
        elif token in (*ROUNDINGS, *DIRECTIONS) and _is_call(tokens[at + 1 : at + 4]):
            token.type = "ROUNDING" if token in ROUNDINGS else "DIRECTION"
        elif _names_weekday(token, after):
            token.type, after.type = "WHICH", "WEEKDAY"
        else:
            token.type = KEYWORDS.get(token, "NAME")


def _compares(token: Token) -> bool:
    return token.type in _OPERATORS or (token.type == "NAME" and token in ("in", "not", "contains"))


def _is_call(ahead: list[Token]) -> bool:
    """Not the constraints of a predicate that has a function's name."""
    if len(ahead) < 3 or ahead[0].type != "_OPEN":
        return False
    return ahead[1].type != "CLOSE" and not _compares(ahead[2])


def _names_weekday(first: Token, second: Token) -> bool:
    """Two names never stand side by side on a line, so neither word need be reserved."""
    return (
        first.lower() in ("this", "next", "last")
        and second.lower() in WEEKDAYS
        and first.line == second.line
    )
