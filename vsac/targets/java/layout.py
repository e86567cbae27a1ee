"""Java expressions, and their layout in lines."""

from dataclasses import dataclass

WIDTH = 100
INDENT = "  "

_CONTINUATION = 2 * INDENT


@dataclass(frozen=True)
class Call:
    head: str
    arguments: tuple["Expression", ...]

    def __str__(self) -> str:
        return f"{self.head}({', '.join(map(str, self.arguments))})"


@dataclass(frozen=True)
class Chain:
    """Each call is made on the result of the one before."""

    calls: tuple[Call, ...]

    def __str__(self) -> str:
        return ".".join(map(str, self.calls))


@dataclass(frozen=True)
class Lambda:
    parameters: str
    body: "Expression"

    def __str__(self) -> str:
        return f"{self.parameters} -> {self.body}"


Expression = str | Call | Chain | Lambda


def call(head: str, *arguments: Expression) -> Call:
    return Call(head, arguments)


def chain(*calls: Call) -> Expression:
    return Chain(calls) if len(calls) > 1 else calls[0]


def lines(expression: Expression, indent: str, before: str = "", after: str = "") -> list[str]:
    """On one line if it fits, and otherwise broken at its outermost level first."""
    flat, deeper = f"{indent}{before}{expression}{after}", indent + _CONTINUATION
    if len(flat) <= WIDTH or isinstance(expression, str):
        return [flat]
    if isinstance(expression, Lambda):
        opening = f"{indent}{before}{expression.parameters} ->"
        return [opening, *lines(expression.body, deeper, "", after)]
    if isinstance(expression, Chain):
        first, *rest = expression.calls
        return [*lines(first, indent, before), *_each(rest, deeper, ".", "", after)]
    if not expression.arguments:
        return [flat]
    together = f"{deeper}{', '.join(map(str, expression.arguments))}){after}"
    apart = [together] if len(together) <= WIDTH else None
    arguments = apart or _each(list(expression.arguments), deeper, "", ",", f"){after}")
    return [f"{indent}{before}{expression.head}(", *arguments]


def statement(expression: Expression, depth: int, before: str = "") -> list[str]:
    return lines(expression, INDENT * depth, before, ";")


def _each(
    items: list[Call] | list[Expression], indent: str, before: str, between: str, after: str
) -> list[str]:
    ends = [between] * (len(items) - 1) + [after]
    return [
        line
        for item, end in zip(items, ends, strict=True)
        for line in lines(item, indent, before, end)
    ]
