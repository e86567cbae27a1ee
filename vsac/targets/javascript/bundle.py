"""The JavaScript runtime's modules in one scope."""

import re
import textwrap
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from vsac.compiler.check import Checked
from vsac.compiler.lower.letters import case_table
from vsac.runtime.python.locales import PLAIN_FORMS
from vsac.runtime.python.text import INVISIBLE, SPACES
from vsac.targets import PACKAGE, templates
from vsac.targets.bundling import RUNTIME_NOTICE, braces
from vsac.targets.bundling.braces import Part
from vsac.targets.bundling.features import Unused, unused_by
from vsac.targets.bundling.packing import packed
from vsac.targets.javascript.literals import laid_out

_ROOT = PACKAGE / "runtime" / "javascript"
_IMPORT = re.compile(r'^import \{[^}]*\} from "([^"]+)";\n', re.MULTILINE)
_DEFINITION = re.compile(r"(export )?(?:async )?(function\*?|class|const|let) (\w+)")
_METHOD = re.compile(r"(?:static |get |set |async |\*)*(?!constructor|toJSON|toString)(\w+)\(")


def runtime_script(scripts: Iterable[str] | None = None, specs: Iterable[Checked] = ()) -> str:
    """A plain script, which leaves in `output.vsacRuntime` what the `scripts` mention, or all."""
    return _bundle(scripts, specs, "output.vsacRuntime =")


def runtime_module(scripts: Iterable[str], specs: Iterable[Checked]) -> str:
    """An ES module, which exports what the `scripts` mention."""
    return _bundle(scripts, specs, "export")


def exported_in(code: str) -> list[str]:
    """The runtime's names that some generated code calls."""
    called = re.findall(r"(?<![.\w])(\w+)\(", braces.without_strings(code))
    return sorted(set(called).intersection(_parts(Unused())[1]))


def _bundle(scripts: Iterable[str] | None, specs: Iterable[Checked], ending: str) -> str:
    parts, exports = _parts(unused_by(specs))
    if scripts is not None:
        words = braces.words_in(code := " ".join(scripts))
        parts, exports = braces.kept(parts, code), [name for name in exports if name in words]
    names = textwrap.fill(", ".join(exports), 100, initial_indent="  ", subsequent_indent="  ")
    return f"// {RUNTIME_NOTICE}\n\n{packed(braces.joined(parts))}\n{ending} {{\n{names},\n}};\n"


@cache
def _parts(unused: Unused) -> tuple[list[Part], list[str]]:
    parts, exports, owners = [], [], dict[str, str]()
    sources = {"tables.js": _tables()} | {
        path.relative_to(_ROOT).as_posix(): _IMPORT.sub("", path.read_text("utf-8"))
        for path in _in_order(sorted(_ROOT.rglob("*.js")), set())
    }
    for path, source in sources.items():
        code = braces.pruned(braces.without_comments(source), unused).strip() + "\n\n"
        for statement in braces.statements(code):
            if not (match := _DEFINITION.match(statement)):
                parts.append(Part(statement, frozenset()))
                continue
            exported, kind, name = match.groups()
            braces.claim(owners, name, path)
            exports += [name] * bool(exported)
            text = statement.removeprefix("export ")
            if kind == "class":
                parts += braces.class_parts(name, text, _METHOD)
            else:
                parts.append(Part(text, frozenset([name])))
    return parts, exports


def _in_order(paths: Iterable[Path], seen: set[Path]) -> Iterator[Path]:
    """Each module after those that it imports."""
    for path in paths:
        if path not in seen and path.exists():
            seen.add(path)
            imported = _IMPORT.findall(path.read_text("utf-8"))
            yield from _in_order([(path.parent / name).resolve() for name in imported], seen)
            yield path


def _tables() -> str:
    def table_of(table: dict[str, str]) -> str:
        entries = ["".join(pair) for pair in table.items()]
        lines = ["|".join(entries[at : at + 36]) for at in range(0, len(entries), 36)]
        return f"letterTable({laid_out(lines, '  ')})"

    tables = {"ascii": table_of(PLAIN_FORMS), "folds": table_of(case_table())}
    tables |= {"invisible": laid_out(INVISIBLE), "spaces": laid_out(SPACES)}
    return templates().get_template("javascript/tables.js.j2").render(tables=tables)
