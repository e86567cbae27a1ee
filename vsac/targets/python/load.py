"""Running a generated monitor in this process, without writing it out."""

import builtins
from collections.abc import Mapping
from datetime import date
from importlib import import_module
from types import CodeType, ModuleType
from typing import Any

from vsac.compiler.check import Checked
from vsac.compiler.lower import ir, lower
from vsac.diagnostics import InputError, suggest
from vsac.runtime.python.monitor import BaseMonitor
from vsac.runtime.python.values import Similarity
from vsac.targets.python.literals import argument_name
from vsac.targets.python.modules import app_module, monitor_module


def monitor_class(program: ir.Program) -> Any:
    """The `Monitor` of the same source that `vsac build` writes."""
    app = execute(app_module(program.app), {})
    return execute(monitor_module("spec", program), {"_app": app}).Monitor


def start_monitor(
    checked: Checked,
    given: Mapping[str, object] | None = None,
    *,
    today: date | None = None,
    similar: Similarity | None = None,
    resume: Mapping[str, Any] | None = None,
) -> BaseMonitor:
    """Raises InputError for a parameter that is unknown, missing or unreadable."""
    given = given or {}
    declared = {parameter.name: parameter for parameter in checked.parameters}
    for name in given:
        if name not in declared:
            raise InputError(
                f"{checked.source.name} has no parameter {name}{suggest(name, declared)}"
            )
    for name, parameter in declared.items():
        if name not in given and parameter.default is None:
            raise InputError(
                f"{checked.source.name} needs a value for {name}; pass --given {name}=…"
            )
    arguments = {argument_name(name): value for name, value in given.items()}
    try:
        monitor: BaseMonitor = monitor_class(lower(checked))(
            **arguments, today=today, similar=similar, resume=resume
        )
    except ValueError as error:
        raise InputError(f"{checked.source.name}: {error}") from None
    return monitor


def execute(source: str | CodeType, siblings: Mapping[str, object]) -> Any:
    """Run a generated module. Its `_runtime` is our own, of which that folder is a copy."""

    def import_(module: str, _globals: Any, _locals: Any, names: Any, level: int) -> Any:
        if not level:
            return __import__(module, fromlist=names or ())
        return siblings.get(module) or import_module(
            module.replace("_runtime", "vsac.runtime.python")
        )

    module = ModuleType("generated")
    vars(module)["__builtins__"] = {**vars(builtins), "__import__": import_}
    exec(source, vars(module))
    return module
