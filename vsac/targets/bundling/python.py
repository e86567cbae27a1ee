"""Reading the Python runtime's modules as the parts of one module, each with a name of its own."""

import ast
import builtins
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache

from vsac.targets import PACKAGE
from vsac.targets.bundling import ClashError
from vsac.targets.bundling.features import Unused
from vsac.targets.bundling.pruning import pruned

_ROOT = PACKAGE / "runtime" / "python"
# Their docstrings are what a user's editor shows.
_DOCUMENTED = ("BaseMonitor", "Failure", "Verdict", "UpdateError")
_Definition = ast.FunctionDef | ast.ClassDef


@dataclass(frozen=True, order=True)
class Symbol:
    """A name in a module. Outside the runtime, an empty name stands for the module itself."""

    module: str
    name: str
    outside: bool = False

    def __str__(self) -> str:
        return f"{self.module}:{self.name}"


@dataclass(frozen=True)
class Mention:
    symbol: Symbol
    line: int
    # In bytes, as `ast` counts.
    start: int
    spelling: str


@dataclass
class Part:
    """A top-level statement, or the head or a method of a class."""

    module: str
    lines: dict[int, str]
    defines: list[Symbol]
    # The name of a method, if it is needed only where some attribute has that name.
    method: str = ""
    mentions: list[Mention] = field(default_factory=list)
    attributes: set[str] = field(default_factory=set)
    locals: set[str] = field(default_factory=set)

    def text(self, names: dict[Symbol, str]) -> str:
        lines = {number: line.encode() for number, line in self.lines.items()}
        for each in sorted(self.mentions, key=lambda each: -each.start):
            if (name := names[each.symbol]) != each.spelling:
                line, end = lines[each.line], each.start + len(each.spelling)
                if each.spelling in self.locals or line[each.start : end].decode() != each.spelling:
                    raise ClashError(each.spelling, f"{self.module}.py", "another runtime module")
                lines[each.line] = line[: each.start] + name.encode() + line[end:]
        return "".join(line.decode() for line in lines.values())


class Runtime:
    """The parts of the runtime, in an order in which they can run."""

    def __init__(self, unused: Unused, with_driver: bool) -> None:
        self.unused, self.parts = unused, list[Part]()
        self.scopes: dict[str, dict[str, Symbol]] = {}
        paths = sorted(_ROOT.glob("*.py")) + sorted(_ROOT.glob("driver/**/*.py")) * with_driver
        for path in paths:
            if path.stem != "__init__":
                self.scope(".".join(path.relative_to(_ROOT).with_suffix("").parts))
        self.names = self._names()

    def scope(self, module: str) -> dict[str, Symbol]:
        """What each global of a module stands for."""
        if module not in self.scopes:
            scope = self.scopes[module] = {}
            source = (_ROOT / f"{module.replace('.', '/')}.py").read_text("utf-8")
            tree = ast.parse(source := pruned(source, self.unused))
            imports = [node for node in tree.body if _is_import(node)]
            rest = [node for node in tree.body if not _is_import(node) and not _is_text(node)]
            scope |= {name: Symbol(module, name) for node in rest for name in _bound(node)}
            for node in (each for top in imports for each in ast.walk(top)):
                scope |= self._imported(module, node)
            lines = dict(enumerate(source.splitlines(keepends=True), 1))
            self.parts += [part for node in rest for part in self._split(module, node, lines)]
        return self.scopes[module]

    def _imported(self, module: str, node: ast.AST) -> Iterator[tuple[str, Symbol]]:
        if isinstance(node, ast.Import):
            yield from ((x.asname or x.name, Symbol(x.name, "", True)) for x in node.names)
        elif isinstance(node, ast.ImportFrom):
            origin = [*module.split(".")[: -node.level], *filter(None, [node.module])]
            for each in node.names:
                if not node.level:
                    symbol = Symbol(node.module or "", each.name, True)
                elif _ROOT.joinpath(*origin).is_dir():
                    self.scope((symbol := Symbol(".".join([*origin, each.name]), "")).module)
                else:
                    symbol = self.scope(".".join(origin))[each.name]
                yield each.asname or each.name, symbol

    def _split(self, module: str, node: ast.stmt, lines: dict[int, str]) -> Iterator[Part]:
        defines = [Symbol(module, name) for name in _bound(node)]
        documented = isinstance(node, ast.ClassDef) and node.name in _DOCUMENTED
        methods: list[ast.stmt] = []
        if isinstance(node, ast.ClassDef):
            # Methods come last, so that a class without them is still whole.
            while len(node.body) > 1 and isinstance(node.body[-1], ast.FunctionDef):
                methods.insert(0, node.body.pop())
            node.end_lineno = node.body[-1].end_lineno
        head = self._part(module, node, lines, defines, documented)
        if isinstance(node, _Definition):
            column = len("class " if isinstance(node, ast.ClassDef) else "def ")
            head.mentions.append(Mention(defines[0], node.lineno, column, node.name))
        yield head
        # A library may call any method of a class that extends one of its own.
        bases = [ast.unparse(base).partition(".")[0] for base in getattr(node, "bases", ())]
        extends = any(self.scopes[module][x].outside for x in bases if x in self.scopes[module])
        for method in methods:
            part = self._part(module, method, lines, defines, documented)
            name = getattr(method, "name", "")
            part.method = "" if extends or name.startswith("__") else name
            yield part

    def _part(
        self, module: str, node: ast.stmt, lines: dict[int, str], defines: list[Symbol], docs: bool
    ) -> Part:
        first = min(each.lineno for each in [node, *getattr(node, "decorator_list", ())])
        numbers = range(first, (node.end_lineno or first) + 1)
        own = {n: lines[n] for n in numbers if lines[n].strip()[:1] not in ("", "#")}
        part, scope = Part(module, own, defines), self.scopes[module]
        in_function = isinstance(node, ast.FunctionDef)
        for each in ast.walk(node):
            if isinstance(each, _Definition) and _is_text(doc := each.body[0]) and each.body[1:]:
                for number in range(doc.lineno, (doc.end_lineno or 0) + 1) if not docs else ():
                    own.pop(number, "")
            if isinstance(each, ast.arg):
                part.locals.add(each.arg)
            if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store) and in_function:
                part.locals.add(each.id)
            if isinstance(each, ast.Attribute):
                # A declaration's field is no method, though one may have its name.
                is_field = f"{getattr(each.value, 'id', '')}.{each.attr}" in self.unused.names
                part.attributes.update([] if is_field else [each.attr])
            if isinstance(each, ast.Constant) and isinstance(each.value, str):
                part.attributes.add(each.value)
            part.mentions += self._mentions(each, scope)
        return part

    def _mentions(self, node: ast.AST, scope: dict[str, Symbol]) -> Iterator[Mention]:
        if isinstance(node, ast.Name) and (symbol := scope.get(node.id)):
            if symbol.name or symbol.outside:
                yield Mention(symbol, node.lineno, node.col_offset, node.id)
        elif isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
            owner = scope.get(node.value.id)
            found = owner and not (owner.name or owner.outside) and self.scopes[owner.module]
            if found and node.attr in found:
                yield Mention(found[node.attr], node.lineno, node.col_offset, ast.unparse(node))
        elif hint := getattr(node, "annotation", None) or getattr(node, "returns", None):
            quoted = [] if "Literal" in ast.unparse(hint) else ast.walk(hint)
            for text in (each for each in quoted if isinstance(each, ast.Constant)):
                for word in re.finditer(r"[\w.]+", str(text.value)):
                    at = text.col_offset + 1 + word.start()
                    if (symbol := scope.get(word[0])) and (symbol.name or symbol.outside):
                        yield Mention(symbol, text.lineno, at, word[0])

    def _names(self) -> dict[Symbol, str]:
        """Each symbol keeps its name if that is free, and else takes its module's before it."""
        hidden: dict[Symbol, set[str]] = {}
        for part in self.parts:
            for symbol in part.defines:
                hidden.setdefault(symbol, set())
            for each in part.mentions:
                hidden.setdefault(each.symbol, set()).update(part.locals - {each.spelling})
        taken = dict.fromkeys(dir(builtins), "builtins")
        names = {}
        for symbol, avoided in hidden.items():
            options = list(_spellings(symbol))
            name = next((x for x in options if x not in taken and x not in avoided), None)
            if name is None:
                raise ClashError(options[0], taken.get(options[0], "a function"), symbol.module)
            names[symbol], taken[name] = name, symbol.module
        return names


@cache
def runtime(unused: Unused, with_driver: bool) -> Runtime:
    return Runtime(unused, with_driver)


def _spellings(symbol: Symbol) -> Iterable[str]:
    stem, name = symbol.module.rpartition(".")[2], symbol.name.lstrip("_")
    if not name:
        return stem, f"{stem}_module"
    private = "_" * symbol.name.startswith("_")
    prefix = (
        f"{stem.upper()}_" if name.isupper() else stem.title() if name[0].isupper() else f"{stem}_"
    )
    return symbol.name, private + prefix + name


def _is_import(node: ast.stmt) -> bool:
    guarded = isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
    return guarded or isinstance(node, ast.Import | ast.ImportFrom)


def _is_text(node: ast.stmt) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def _bound(node: ast.stmt) -> list[str]:
    if isinstance(node, _Definition):
        return [node.name]
    targets = node.targets if isinstance(node, ast.Assign) else [getattr(node, "target", None)]
    return [x.id for each in targets if each for x in ast.walk(each) if isinstance(x, ast.Name)]
