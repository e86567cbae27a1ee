"""The Java runtime: its loose sources, and one class that holds what an app uses of them."""

import re
import textwrap
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache

from vsac.compiler.check import Checked
from vsac.compiler.lower.letters import case_table
from vsac.runtime.python.locales import PLAIN_FORMS
from vsac.runtime.python.text import INVISIBLE, SPACES
from vsac.targets import NOTICE
from vsac.targets.bundling import RUNTIME_NOTICE, braces
from vsac.targets.bundling.braces import Part
from vsac.targets.bundling.features import Unused, unused_by
from vsac.targets.java.classes import RUNTIME, render, runtime_package, source_path
from vsac.targets.java.layout import Expression, statement
from vsac.targets.java.literals import string, strings

BUNDLE = "Vsac"

_IMPORT = re.compile(r"^import (?:static )?[\w.]+;\n", re.MULTILINE)
_OWN = re.compile(r"^(import (?:static )?)vsac\.runtime(?:\.[a-z]+)*(?=\.[A-Z])", re.MULTILINE)
_METHOD = re.compile(r"(?:@S.*\n)?[\w<>\[\]?,.\s]+\s([a-z]\w*)\(")
_SUBPACKAGE = re.compile(r"^import (?:static )?vsac\.runtime\.[a-z]", re.MULTILINE)
# Users get these from any monitor.
_ANSWERS = ("Verdict", "Failure")


@cache
def runtime_files(*subpackages: str) -> Mapping[str, str]:
    """The package `vsac.runtime`, whole."""
    paths = [
        path
        for name in ("", *subpackages)
        for path in sorted(RUNTIME.joinpath(name).glob("*.java"))
    ]
    files = {
        source_path(runtime_package(path), path.stem): f"// {NOTICE}\n{path.read_text('utf-8')}"
        for path in paths
    }
    return {**files, source_path("vsac.runtime", "Tables"): _tables()}


def bundled(
    package: str,
    files: Mapping[str, str],
    specs: Iterable[Checked],
    public: tuple[str, ...] = ("Monitor", "Dump"),
) -> dict[str, str]:
    """The files, and the class Vsac, from which they now import the runtime's classes.

    Users call the `public` classes, so those keep every method and its comment.
    """
    home, code = rf"\1{package}.{BUNDLE}", "".join(files.values())
    parts, imports = _parts(unused_by(specs), bool(_SUBPACKAGE.search(code)), public + _ANSWERS)
    used = [braces.without_comments(braces.without_strings(code)), *public]
    # A function that the runtime imports is called without its class's name.
    used += [line for line in imports if "static vsac" in line]
    body = braces.joined(braces.kept(parts, " ".join(used)))
    words = braces.words_in(braces.without_comments(body))
    needed = [x for x in imports if braces.words_in(*re.findall(r"\.[A-Z]\w*|\w+;", x)) <= words]
    source = (
        f"// {RUNTIME_NOTICE}\npackage {package};\n\n{_OWN.sub(home, ''.join(needed))}\n"
        f"/** The part of the generated code that is the same for every spec. */\n"
        f"public final class {BUNDLE} {{\n  private {BUNDLE}() {{}}\n\n"
        f"{textwrap.indent(body, '  ')}}}\n"
    )
    moved = {path: _OWN.sub(home, text) for path, text in files.items()}
    return {**moved, source_path(package, BUNDLE): source}


@cache
def _parts(unused: Unused, drives: bool, public: tuple[str, ...]) -> tuple[list[Part], list[str]]:
    folders = sorted(path.name for path in RUNTIME.iterdir() if path.is_dir() and drives)
    parts, imports, owners = list[Part](), set[str](), dict[str, str]()
    for path, source in runtime_files(*folders).items():
        name = path.rpartition("/")[2].removesuffix(".java")
        braces.claim(owners, name, path)
        for line in _IMPORT.findall(source):
            if not line.startswith("import vsac."):
                imports.add(line)
                if not line.startswith("import static"):
                    braces.claim(owners, line[:-2].rpartition(".")[2], line.split()[1][:-1])
        code = braces.without_comments(_IMPORT.sub("", source), keep_docs=name in public)
        code = braces.pruned(code.partition(";\n")[2].lstrip(), unused)
        code = re.sub(r"(?m)^(public )?(?=(?:\w+ )*class )", r"\1static ", code, count=1)
        members = braces.class_parts(name, code, None if name in public else _METHOD)
        parts += [replace(member, owner=name) for member in members]
    return parts, sorted(imports, key=lambda line: (" static " not in line, line))


def _tables() -> str:
    texts = {"INVISIBLE": INVISIBLE, "SPACES": SPACES}
    maps = {"TO_ASCII": PLAIN_FORMS, "FOLDS": case_table()}
    fields: dict[str, Expression] = {f"String {name}": string(text) for name, text in texts.items()}
    for name, table in maps.items():
        fields[f"List<String> {name}"] = strings(text for pair in table.items() for text in pair)
    lines = [statement(value, 1, f"static final {name} = ") for name, value in fields.items()]
    return render("java/Tables.java.j2", "vsac.runtime", fields=lines)
