"""Parsing a .vsa file, one statement at a time so that every syntax error is reported."""

import re
from collections import Counter
from functools import cache
from importlib.util import cache_from_source
from pathlib import Path

from lark import Lark, Token, UnexpectedToken
from lark.exceptions import VisitError

from vsac.compiler.syntax import ast
from vsac.compiler.syntax.builder import Builder, name_of, span_of
from vsac.compiler.syntax.complaints import unexpected
from vsac.compiler.syntax.statements import split
from vsac.diagnostics import MAX_ERRORS, Diagnostic, InputError, Source, Span

MAX_CHARACTERS = 1_000_000
# Brackets inside brackets, and signs of arithmetic in one statement.
MAX_DEPTH = 20
MAX_SIGNS = 50
MAX_STRAY_QUOTES = 10


@cache
def _lark() -> Lark:
    grammar = Path(__file__).with_name("grammar.lark").read_text("utf-8")
    # The table takes as long to build as lark to import. It is a pickle, so it lies with the
    # bytecode, which is trusted as much. Lark builds it anew if it is stale, damaged or missing.
    table = Path(cache_from_source(__file__)).with_suffix(".table")
    return Lark(grammar, parser="lalr", lexer="basic", cache=str(table))


def tokens_of(source: Source) -> list[Token]:
    """With the comments."""
    if len(source.text) > MAX_CHARACTERS:
        message = f"the file is longer than the limit of {MAX_CHARACTERS:,} characters"
        raise InputError(Diagnostic("too-large", message, Span(Source(source.name, ""))))
    tokens: list[Token] = []
    # The lexer reads from each stray quote to the end of its line.
    strays = Counter[int | None]()
    for token in _lark().lex(source.text, dont_ignore=True):
        if token.type == "UNKNOWN" and token in '"“”„':
            strays[token.line] += 1
            if strays[token.line] > MAX_STRAY_QUOTES:
                span = span_of(Source(source.name, ""), token)
                raise InputError(Diagnostic("syntax", "the quotes on this line do not pair", span))
        if token.type != "SPACE":
            tokens.append(token)
    return tokens


def parse(source: Source) -> tuple[ast.Program, list[Diagnostic]]:
    """The program, with a `Broken` statement for each that has an error."""
    tokens = tokens_of(source)
    comments = {token.line or 0: token.rstrip() for token in tokens if token.type == "COMMENT"}
    entries: list[ast.Entry] = []
    problems: list[Diagnostic] = []
    sentence, previous_line = "", 0
    for statement in split([token for token in tokens if token.type != "COMMENT"]):
        first, last = statement[0].line or 0, statement[-1].line or 0
        sentence = _sentence(comments, previous_line, first) or sentence
        whole = span_of(source, statement[0]).to(span_of(source, statement[-1]))
        try:
            parsed = _statement(statement, whole)
        except InputError as error:
            problems += error.diagnostics
            if len(problems) >= MAX_ERRORS:
                raise InputError(problems) from None
            names = frozenset(name_of(token) for token in statement if token.type == "NAME")
            parsed = ast.Broken(names, span=whole)
        entries.append(ast.Entry(parsed, first, last, sentence))
        previous_line = last
    return ast.Program(source, tuple(entries), comments), problems


def _statement(tokens: list[Token], whole: Span) -> ast.Statement:
    _limit_nesting(tokens, whole.source)
    _refuse_grouped_digits(tokens, whole.source)
    parser = _lark().parse_interactive()
    end = Token.new_borrow_pos("$END", "", tokens[-1])
    for at, token in enumerate([*tokens, end]):
        try:
            tree = parser.feed_token(token)
        except UnexpectedToken as error:
            raise InputError(unexpected(whole.source, tokens, at, error.expected)) from None
    try:
        return Builder(whole.source, whole).transform(tree)
    except VisitError as error:
        raise error.orig_exc from None


def _limit_nesting(tokens: list[Token], source: Source) -> None:
    depth = signs = 0
    for token in tokens:
        depth += (token in ("(", "[")) - (token in (")", "]"))
        signs = 0 if token == "," else signs + (token.type in ("PLUS", "MINUS", "STAR", "SLASH"))
        if depth > MAX_DEPTH or signs > MAX_SIGNS:
            message = f"the limit is {MAX_DEPTH} nested brackets, and {MAX_SIGNS} signs in a value"
            raise InputError(Diagnostic("too-large", message, span_of(source, token)))


def _refuse_grouped_digits(tokens: list[Token], source: Source) -> None:
    """`[1,000]` would hold 1 and 0."""
    for first, comma, second in zip(tokens, tokens[1:], tokens[2:], strict=False):
        if (first.type, comma.type, second.type) != ("NUMBER", "_COMMA", "NUMBER"):
            continue
        whole = second.partition(".")[0]
        if re.match("0[0-9]", whole) or (len(whole) == 3 and second.start_pos == comma.end_pos):
            message = "a comma parts two values; write a thousand as 1000, "
            message += "and a space after each comma of a list"
            raise InputError(Diagnostic("grouped-digits", message, span_of(source, comma)))


def _sentence(comments: dict[int, str], after: int, before: int) -> str:
    """The last block of comments between two lines, leaving out the story's record."""
    block: list[str] = []
    for line in reversed(range(after + 1, before)):
        if line in comments and not ast.RECORD_FIELD.match(comments[line]):
            block.append(comments[line].lstrip("#").strip())
        elif block:
            break
    return " ".join(reversed(block)).strip()
