"""The Python runtime as one module beside the monitors, and the driver as one beside its tests.

Drafts import from the runtime's own modules, as in `from ._runtime.state import State`.
"""

import re
from collections.abc import Iterable, Mapping

from vsac.compiler.check import Checked
from vsac.targets.bundling import RUNTIME_NOTICE, reachable
from vsac.targets.bundling.features import unused_by
from vsac.targets.bundling.packing import packed
from vsac.targets.bundling.python import Part, Runtime, Symbol, runtime

_IMPORT = re.compile(r"^from \.+_runtime\.([\w.]+) import (.*)\n", re.MULTILINE)
# What users may call.
_PUBLIC = "observe screen remove list propose attempt permits unmet roadmap state today given"
_PUBLIC += " allowed message to_json"


def with_runtime(files: Mapping[str, str], specs: Iterable[Checked]) -> dict[str, str]:
    """An app's monitors, and `_runtime.py`."""
    whole = _runtime_of(specs)
    words = {*_words(whole, files), *(f".{name}" for name in _PUBLIC.split())}
    # Whichever target is built, the module is the same, so it holds what a driver would need.
    driver = [part for part in whole.parts if _is_driver(part.module)]
    words |= {word for part in driver for word in _uses(part)}
    words |= {str(each) for each in whole.names if driver and each.module == "selectors"}
    parts = [part for part in _kept(whole, words) if not _is_driver(part.module)]
    module = _module(whole, parts, "The part of the monitors that is the same for every spec.")
    return {**_redirected(whole, files, "._runtime", ""), "_runtime.py": module}


def with_driver(files: Mapping[str, str], specs: Iterable[Checked]) -> dict[str, str]:
    """The pytest files in uiautomator/python, and `_driver.py` beside them."""
    whole = _runtime_of(specs)
    attributes = {part.method for part in whole.parts if not _is_driver(part.module)}
    words = {*_words(whole, files), *(f".{name}" for name in attributes)}
    parts = [part for part in _kept(whole, words) if _is_driver(part.module)]
    module = _module(whole, parts, "What drives an Android device through a spec's steps.")
    redirected = _redirected(whole, files, "..._runtime", "._driver")
    return {**redirected, "uiautomator/python/_driver.py": module}


def _runtime_of(specs: Iterable[Checked]) -> Runtime:
    listed = list(specs)
    drives = "android" in listed[0].schema.navigation.launch
    return runtime(unused_by(listed, selectors=not drives), drives)


def _is_driver(module: str) -> bool:
    return module.startswith("driver.")


def _imports(whole: Runtime, draft: str) -> dict[str, Symbol]:
    found = _IMPORT.findall(draft)
    return {x: whole.scope(module)[x] for module, names in found for x in names.split(", ")}


def _words(whole: Runtime, files: Mapping[str, str]) -> set[str]:
    """Symbols, and attributes with their dot."""
    symbols = {str(each) for draft in files.values() for each in _imports(whole, draft).values()}
    return symbols | {
        word for draft in files.values() for word in re.findall(r"\.\w+", _code(draft))
    }


def _code(draft: str) -> str:
    return re.sub(r'"(?:\\.|[^"\\\n])*"', "", _IMPORT.sub("", draft))


def _uses(part: Part) -> set[str]:
    return {*(str(x.symbol) for x in part.mentions), *(f".{name}" for name in part.attributes)}


def _kept(whole: Runtime, words: set[str]) -> list[Part]:
    def needs(part: Part) -> set[str]:
        # A statement that binds several names, or none, is always kept.
        own = map(str, part.defines if len(part.defines) == 1 else ())
        return {*own, *[f".{part.method}"] * bool(part.method)}

    return reachable(whole.parts, words, needs, _uses)


def _module(whole: Runtime, parts: list[Part], summary: str) -> str:
    defined = {symbol for part in parts for symbol in part.defines}
    origins: dict[str, dict[str, str]] = {}
    plain = []
    for symbol in sorted({x.symbol for part in parts for x in part.mentions} - defined):
        name = whole.names[symbol]
        if not symbol.outside:
            origins.setdefault("..._runtime", {})[name] = name
        elif symbol.name:
            origins.setdefault(symbol.module, {})[name] = symbol.name
        else:
            plain.append(f"import {_alias(symbol.module, name)}\n")
    head = (
        f'# {RUNTIME_NOTICE}\n# ruff: noqa\n# mypy: ignore-errors\n"""{summary}"""\n\n# fmt: off\n'
    )
    body, after_line = "", False
    for text in (packed(part.text(whole.names)) for part in parts):
        is_line = text.count("\n") == 1
        body += "\n" * (not (is_line and after_line)) + text
        after_line = is_line
    return head + "".join(plain) + _import_lines(origins) + body


def _redirected(
    whole: Runtime, files: Mapping[str, str], runtime_name: str, driver_name: str
) -> dict[str, str]:
    def redirect(draft: str) -> str:
        origins: dict[str, dict[str, str]] = {}
        for name, symbol in _imports(whole, draft).items():
            origin = driver_name if _is_driver(symbol.module) else runtime_name
            origins.setdefault(origin, {})[name] = whole.names[symbol]
        if not (first := _IMPORT.search(draft)):
            return draft
        # The relative imports stand together, in the order that isort gives them.
        start = draft.index("\nfrom .") + 1
        end = draft.find("\n\n", first.start()) + 1 or len(draft)
        lines = (_IMPORT.sub("", draft[start:end]) + _import_lines(origins)).splitlines(True)
        return draft[:start] + "".join(sorted(lines)) + draft[end:]

    return {path: redirect(draft) for path, draft in files.items()}


def _import_lines(origins: dict[str, dict[str, str]]) -> str:
    """`origins` has, for each module, the name there of each name here."""
    lines = []
    for module in sorted(origins, key=lambda name: (name[0] == ".", name)):
        names = sorted(origins[module].items(), key=lambda x: (not x[1].isupper(), x[1]))
        same = ", ".join(here for here, there in names if here == there)
        lines += [f"from {module} import {same}\n"] * bool(same)
        lines += [f"from {module} import {_alias(b, a)}\n" for a, b in names if a != b]
    return "".join(lines)


def _alias(there: str, here: str) -> str:
    return there if there == here else f"{there} as {here}"
