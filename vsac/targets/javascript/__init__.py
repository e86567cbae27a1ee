"""The monitor in JavaScript: plain scripts, which Maestro's GraalJS and Node both run.

The runtime's script leaves its parts in `output.vsacRuntime`. A spec's script takes them from
there, and defines `spec`.
"""

import re
from collections.abc import Mapping
from dataclasses import MISSING, fields, is_dataclass
from typing import Any

from vsac.compiler.lower import ir
from vsac.runtime.python.declarations import Read
from vsac.runtime.python.selectors import Selector
from vsac.targets import templates
from vsac.targets.javascript.bundle import exported_in, runtime_script
from vsac.targets.javascript.literals import laid_out
from vsac.targets.javascript.rules import rule_data, value

__all__ = ["plain_data", "runtime_script", "spec_script"]


def spec_script(program: ir.Program) -> str:
    declared = {
        "parameters": {each.name: _parameter(each) for each in program.parameters},
        "counters": program.counters,
        "memory": program.memory,
        "taken": program.taken,
        "rules": list(map(rule_data, program.rules)),
    }
    spec = {name: laid_out(data, "  ", len(name)) for name, data in declared.items()}
    return (
        templates()
        .get_template("javascript/spec.js.j2")
        .render(
            names=exported_in("".join(spec.values())),
            app=laid_out(plain_data(program.app)),
            spec=spec,
        )
    )


def plain_data(declared: Any) -> Any:
    """A declaration with its fields named as JavaScript names them, and without its defaults."""
    if isinstance(declared, Selector | Read):
        # A monitor needs to know only that there is one.
        return True
    if is_dataclass(declared):
        values = {field: getattr(declared, field.name) for field in fields(declared)}
        return {
            re.sub("_(.)", lambda match: match[1].upper(), field.name): plain_data(each)
            for field, each in values.items()
            if field.default is MISSING or each != field.default
        }
    if isinstance(declared, Mapping):
        return {name: plain_data(each) for name, each in declared.items()}
    return list(map(plain_data, declared)) if isinstance(declared, tuple) else declared


def _parameter(parameter: ir.Parameter) -> dict[str, object]:
    if isinstance(parameter.default, ir.Today):
        return {"type": parameter.type, "daysFromToday": parameter.default.days}
    if isinstance(parameter.default, ir.NamedDay):
        return {"type": parameter.type, "fallback": parameter.default.text}
    fallback = {"fallback": value(parameter.default.value)} if parameter.default else {}
    return {"type": parameter.type, **fallback}
