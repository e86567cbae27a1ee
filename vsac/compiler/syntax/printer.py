"""Printing the AST in its one standard form. Parsing the output gives the same AST."""

import json
import re

from vsac.compiler.syntax import ast
from vsac.compiler.syntax.statements import DIRECTIONS, FUNCTIONS, KEYWORDS
from vsac.runtime.python.dates import WEEKDAYS
from vsac.runtime.python.values import to_json

WIDTH = 100

_IDENTIFIER = re.compile(r"[^\W\d]\w*")


def format_program(program: ast.Program) -> str:
    """The whole file, with its comments, and single blank lines where it had any."""
    lines: list[str] = []
    starts = {entry.first_line: entry for entry in program.entries}
    line = 1
    while line <= len(program.source.lines):
        if entry := starts.get(line):
            lines += _entry(program, entry)
            line = entry.last_line
        elif line in program.comments:
            lines.append(program.comments[line])
        elif lines and lines[-1]:
            lines.append("")
        line += 1
    return "\n".join(lines).rstrip("\n") + "\n" if lines else ""


def _entry(program: ast.Program, entry: ast.Entry) -> list[str]:
    # Joining the lines would leave a comment inside the statement with no place to stand.
    commented = any(line in program.comments for line in range(entry.first_line, entry.last_line))
    if commented or isinstance(entry.statement, ast.Broken):
        return [
            line.rstrip() for line in program.source.lines[entry.first_line - 1 : entry.last_line]
        ]
    text = statement(entry.statement, wrap=True)
    trailing = program.comments.get(entry.last_line)
    return [f"{text}  {trailing}" if trailing else text]


def statement(node: ast.Statement, wrap: bool = False) -> str:
    if isinstance(node, ast.Given):
        return "given " + ", ".join(map(_parameter, node.parameters))
    if isinstance(node, ast.Expect):
        return f"expect {name(node.rule.text)}"
    assert not isinstance(node, ast.Broken)
    head = f"{name(node.name.text)}: " if node.name else ""
    parts = [
        f"& {condition(each)}" if at else condition(each) for at, each in enumerate(node.conditions)
    ]
    if isinstance(node, ast.Never):
        head += f"never {name(node.objective.text)}" + (" when " if parts else "")
    else:
        tail = f"-> {name(node.objective.text)}"
        tail += f" times {term(node.times)}" if node.times else ""
        tail += f" distinct {term(node.distinct)}" if node.distinct else ""
        parts = [*(parts or ["true"]), tail]
    line = head + " ".join(parts)
    return head + "\n  ".join(parts) if wrap and len(line) > WIDTH else line


def _parameter(node: ast.Parameter) -> str:
    default = f" = {term(node.default)}" if node.default else ""
    return f"{field(node.name.text)}: {name(node.type.text)}{default}"


def condition(node: ast.Condition) -> str:
    match node:
        case ast.Match():
            return _rows(node) + ("" if node.constraints else "()")
        case ast.Absent():
            return f"no {_rows(node.rows)}"
        case ast.Happened():
            return "not " * node.negated + name(node.name.text)
        case ast.Comparison() if node.left.function in DIRECTIONS:
            return term(node.left)
        case ast.Comparison():
            return f"{term(node.left)} {node.op} {term(node.right)}"


def _rows(node: ast.Match) -> str:
    constraints = ", ".join(map(constraint, node.constraints))
    return name(node.predicate.text) + (f"({constraints})" if constraints else "")


def constraint(node: ast.Constraint) -> str:
    return f"{field(node.variable.text)} {node.op} {term(node.value)}"


def term(node: ast.Term) -> str:
    match node:
        case ast.Literal():
            return literal(node.value)
        case ast.Today():
            return "today"
        case ast.Weekday():
            return f"{node.which} {WEEKDAYS[node.day].title()}"
        case ast.ParameterUse():
            return f"${field(node.name)}"
        case ast.Reference():
            rule = f"{name(node.rule.text)}." if node.rule else ""
            return f"{rule}{name(node.predicate.text)}.{field(node.variable.text)}"
        case ast.Choices():
            return f"[{', '.join(map(term, node.items))}]"
        case ast.Aggregate():
            variable = f".{field(node.variable.text)}" if node.variable else ""
            return f"{node.function}({_rows(node.rows)}{variable})"
        case ast.Arithmetic():
            level = _level(node)
            return f"{_operand(node.left, level)} {node.op} {_operand(node.right, level + 1)}"
        case ast.Rounded():
            return f"{node.rounding}({term(node.term)}, {term(node.places)})"


def _level(node: ast.Term) -> int:
    """How tightly it binds."""
    return 2 if not isinstance(node, ast.Arithmetic) else int(node.op in "*/")


def _operand(node: ast.Term, level: int) -> str:
    return term(node) if _level(node) >= level else f"({term(node)})"


def literal(value: object) -> str:
    """A str, bool, Decimal, date, time, timedelta or set of texts, as the rules spell it."""
    if isinstance(value, frozenset | tuple | list):
        items = sorted(value) if isinstance(value, frozenset) else value
        return f"[{', '.join(map(literal, items))}]"
    if not isinstance(value, str | bool):
        return str(to_json(value))
    # What cannot be seen is escaped, so that a reviewer sees all of it.
    text = json.dumps(to_json(value), ensure_ascii=False)
    return "".join(char if char.isprintable() else json.dumps(char)[1:-1] for char in text)


def field(text: str) -> str:
    """The name of a variable or parameter, where keywords are plain names."""
    return text if _IDENTIFIER.fullmatch(text) else f"`{text}`"


def name(text: str) -> str:
    """The name of a predicate, rule or objective."""
    return f"`{text}`" if text in KEYWORDS or text in FUNCTIONS else field(text)
