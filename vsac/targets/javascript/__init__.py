"""The monitor in JavaScript: plain scripts, which Maestro's GraalJS and Node both run.

The runtime's script leaves its parts in `output.vsacRuntime`. A spec's script takes them from
there, and defines `spec`.
"""

import re
from collections.abc import Mapping
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from typing import Any

from vsac.compiler.lower import ir
from vsac.compiler.lower.letters import case_table
from vsac.runtime.python.declarations import Read
from vsac.runtime.python.locales import PLAIN_FORMS
from vsac.runtime.python.selectors import Selector
from vsac.runtime.python.text import INVISIBLE, SPACES
from vsac.targets import PACKAGE, templates
from vsac.targets.javascript.literals import laid_out
from vsac.targets.javascript.rules import rule_data, value

_IMPORT = re.compile(r'^import \{[^}]*\} from "[^"]+";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:function\*?|class|const) (\w+))", re.MULTILINE)


@cache
def runtime_script() -> str:
    """The runtime's modules in one scope, since a flow's scripts cannot import."""
    paths = (PACKAGE / "runtime" / "javascript").rglob("*.js")
    sources = [path.read_text("utf-8") for path in sorted(paths, key=lambda path: path.parts)]
    tables = {
        "invisible": INVISIBLE,
        "spaces": SPACES,
        "ascii": PLAIN_FORMS,
        "folds": case_table(),
    }
    return (
        templates()
        .get_template("javascript/runtime.js.j2")
        .render(
            tables=laid_out(tables),
            modules=[_EXPORT.sub("", _IMPORT.sub("", source)).strip() for source in sources],
            exports=[name for source in sources for name in _EXPORT.findall(source)],
        )
    )


def spec_script(program: ir.Program) -> str:
    declared = {
        "parameters": {each.name: _parameter(each) for each in program.parameters},
        "counters": program.counters,
        "memory": program.memory,
        "taken": program.taken,
        "rules": list(map(rule_data, program.rules)),
    }
    return (
        templates()
        .get_template("javascript/spec.js.j2")
        .render(
            app=laid_out(plain_data(program.app)),
            spec={name: laid_out(data, "  ", len(name)) for name, data in declared.items()},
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
