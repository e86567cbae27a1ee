"""Taking out of a Python source the branches that an app never takes."""

import ast
from itertools import accumulate

from vsac.targets.bundling.features import Unused

_EMPTY = {ast.DictComp: "{}", ast.ListComp: "[]", ast.SetComp: "set()"}


def pruned(source: str, unused: Unused) -> str:
    tree = ast.parse(source)
    if (folded := _folded(source, tree, unused)) != source:
        tree = ast.parse(folded)
    lines = ["", *folded.splitlines(keepends=True)]
    _prune(tree.body, lines, unused)
    return "".join(lines)


def _is_false(test: ast.expr, unused: Unused) -> bool:
    test = test.value if isinstance(test, ast.NamedExpr) else test
    return unused.rules_out(ast.unparse(test).replace("'", '"'))


def _folded(source: str, tree: ast.Module, unused: Unused) -> str:
    """With what is left of each conditional expression and comprehension."""
    data = source.encode()
    starts = [0, 0, *accumulate(map(len, data.splitlines(keepends=True)))]

    def span(node: ast.expr) -> slice:
        end = starts[node.end_lineno or 0] + (node.end_col_offset or 0)
        return slice(starts[node.lineno] + node.col_offset, end)

    edits = []
    for node in ast.walk(tree):
        if isinstance(node, ast.IfExp) and _is_false(node.test, unused):
            edits.append((span(node), data[span(node.orelse)]))
        elif isinstance(node, ast.DictComp | ast.ListComp | ast.SetComp):
            tests = [test for each in node.generators for test in (each.iter, *each.ifs)]
            if any(_is_false(test, unused) for test in tests):
                edits.append((span(node), _EMPTY[type(node)].encode()))
    result, at = b"", 0
    for place, text in sorted(edits):
        if place.start >= at and b"\n" not in text:
            result, at = result + data[at : place.start] + text, place.stop
    return (result + data[at:]).decode()


def _prune(block: list[ast.stmt], lines: list[str], unused: Unused) -> None:
    """What is left stays on its lines."""
    tests = {x: x.test if isinstance(x, ast.If) else getattr(x, "iter", None) for x in block}
    dead = [node for node, test in tests.items() if test and _is_false(test, unused)]
    for node in block:
        # The inside comes first, since an `else` is moved left as a whole.
        for name in ("orelse",) if node in dead else ("body", "orelse", "handlers"):
            _prune(getattr(node, name, []), lines, unused)
        if node in dead and isinstance(node, ast.If | ast.For):
            _drop(node, lines, is_last=dead == block and node is block[-1])
        elif isinstance(node, ast.If) and _always_returns(node, unused):
            _blank(lines, node.body[-1].end_lineno or 0, block[-1].end_lineno or 0)
            break


def _always_returns(node: ast.If, unused: Unused) -> bool:
    match node.test, node.body[-1]:
        case ast.UnaryOp(op=ast.Not(), operand=negated), ast.Return():
            return _is_false(negated, unused)
    return False


def _drop(node: ast.If | ast.For, lines: list[str], is_last: bool) -> None:
    last, indent = node.body[-1].end_lineno or 0, " " * node.col_offset
    is_chained = lines[node.lineno].lstrip().startswith("elif")
    _blank(lines, node.lineno - 1, last)
    after = range(last + 1, (node.end_lineno or 0) + 1)
    rest = [number for number in after if lines[number].strip()[:1] not in ("", "#")]
    if is_chained:
        return
    if not rest and is_last:
        lines[node.lineno] = f"{indent}pass\n"
    elif rest and lines[rest[0]].startswith(f"{indent}elif"):
        lines[rest[0]] = lines[rest[0]].replace("elif", "if", 1)
    elif rest:
        lines[rest[0]] = "\n"
        for number in rest[1:]:
            lines[number] = lines[number].removeprefix("    ")


def _blank(lines: list[str], after: int, last: int) -> None:
    lines[after + 1 : last + 1] = ["\n"] * (last - after)
