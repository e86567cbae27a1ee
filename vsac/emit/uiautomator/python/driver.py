"""Copying the code that `vsac run` drives Android with, for tests that have no vsac."""

import re
from functools import cache

from vsac.emit import NOTICE, PACKAGE

HARNESS = "vsac.runners.harness"
_RUNTIME = "vsac.runtime.python."
_IMPORT = re.compile(r"^from (vsac[\w.]*) import (\([^)]*\)|.*)\n", re.MULTILINE)


@cache
def driver_files() -> dict[str, str]:
    """The harness and all that it imports, by their paths beside the tests."""
    files: dict[str, str] = {}
    waiting = [HARNESS]
    while waiting:
        module = waiting.pop()
        place = _place(module)
        path = "/".join(place[2:]) + ".py"
        if path in files or module.startswith(_RUNTIME):
            continue
        source = _source(module)
        if source is None:
            continue
        files[path] = f"# {NOTICE}\n{_relocated(source, place[:-1])}"
        for depth in range(3, len(place)):
            files["/".join([*place[2:depth], "__init__.py"])] = f"# {NOTICE}\n"
        for imported, names in _IMPORT.findall(source):
            is_package = _source(imported) is None
            waiting += [f"{imported}.{names}"] if is_package else [imported]
    return dict(sorted(files.items()))


def relative(module: str, package: list[str]) -> str:
    """How a package of the generated app imports its copy of one of our modules."""
    place = _place(module)
    shared = next(n for n in range(len(package), -1, -1) if place[:n] == package[:n])
    return "." * (len(package) - shared + 1) + ".".join(place[shared:])


def import_order(name: str) -> tuple[int, str]:
    """As isort has it: the furthest first."""
    return len(name.lstrip(".")) - len(name), name


def _place(module: str) -> list[str]:
    if module.startswith(_RUNTIME):
        return ["_runtime", module.removeprefix(_RUNTIME)]
    return ["uiautomator", "python", "_driver", *module.split(".")[1:]]


def _source(module: str) -> str | None:
    path = PACKAGE.parent.joinpath(*module.split(".")).with_suffix(".py")
    return path.read_text("utf-8") if path.is_file() else None


def _relocated(source: str, package: list[str]) -> str:
    found = list(_IMPORT.finditer(source))
    if not found:
        return source
    imports = {relative(each[1], package): each[2] for each in found}
    lines = [f"from {name} import {imports[name]}\n" for name in sorted(imports, key=import_order)]
    return source[: found[0].start()] + "".join(lines) + _IMPORT.sub("", source[found[0].start() :])
