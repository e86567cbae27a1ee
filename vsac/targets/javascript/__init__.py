"""The monitor in JavaScript: ES modules for an app, and plain scripts for Maestro.

For Maestro, the runtime's script leaves its parts in `output.vsacRuntime`. A spec's script takes
them from there, and defines `spec`.
"""

import re
from collections.abc import Collection, Mapping
from dataclasses import MISSING, fields, is_dataclass, replace
from typing import Any

from vsac.compiler.check import Checked
from vsac.compiler.lower import ir, lower
from vsac.compiler.nearmiss.suite import suite_of
from vsac.runtime.python.declarations import Read
from vsac.runtime.python.selectors import Selector
from vsac.targets import templates
from vsac.targets.javascript.bundle import exported_in, runtime_module, runtime_script
from vsac.targets.javascript.literals import Code, laid_out, string
from vsac.targets.javascript.rules import rule_data, value
from vsac.targets.javascript.tests import tests_module
from vsac.targets.javascript.typings import app_typings, monitor_typings
from vsac.targets.programs import deciding, parts_of, shared_sentences, trimmed

__all__ = ["emit", "plain_data", "runtime_script", "spec_script"]


def emit(specs: Mapping[str, Checked]) -> dict[str, str]:
    def render(template: str, **context: object) -> str:
        return templates().get_template(f"javascript/{template}.j2").render(context)

    first = next(iter(specs.values()))
    app = trimmed(lower(first).app, map(lower, specs.values()))
    files = {
        "package.json": render("package.json"),
        "app.js": render("app.js", app=laid_out(plain_data(app))),
        "app.d.ts": app_typings(first.schema),
    }
    for name, checked in specs.items():
        files[f"{name}.monitor.js"] = render("monitor.js", name=name, **_rules(lower(checked)))
        files[f"{name}.monitor.d.ts"] = monitor_typings(name, checked)
        files[f"{name}.test.js"] = tests_module(name, suite_of(checked))
    files["runtime.js"] = runtime_module(files.values(), specs.values())
    return {f"javascript/{path}": text for path, text in files.items()}


def spec_script(program: ir.Program, only: Collection[str] | None = None) -> str:
    """A flow names the predicates that it reports as `only`, and gets just what attempts need."""
    app = program.app
    if only is not None:
        needed = {*only, *_mentioned(program.rules)}
        needed |= {app.actions.get(rule.objective, "") for rule in program.rules}
        app = replace(app, predicates={n: x for n, x in app.predicates.items() if n in needed})
        app = trimmed(app, [program])
        bare = tuple(replace(rule, meaning="", wants={}) for rule in program.rules)
        program = replace(program, rules=bare)
    template = templates().get_template("javascript/spec.js.j2")
    return template.render(_rules(program), app=laid_out(plain_data(app)))


def _mentioned(rules: tuple[ir.Rule, ...]) -> set[str]:
    """Every name that may be a predicate's."""
    texts = (each for each in parts_of(rules) if isinstance(each, str))
    return {name for text in texts for name in text.split(".")}


def _rules(program: ir.Program) -> dict[str, object]:
    shared = {sentence: Code(name) for sentence, name in shared_sentences(program).items()}
    secret = deciding(program)
    declared = {
        "parameters": {
            each.name: _parameter(each) | ({} if secret.get(each.name, True) else {"isSaved": True})
            for each in program.parameters
        },
        "counters": program.counters,
        "memory": program.memory,
        "taken": program.taken,
        "rules": [rule_data(x, shared.get(x.sentence, x.sentence)) for x in program.rules],
    }
    spec = {name: laid_out(data, "  ", len(name)) for name, data in declared.items()}
    sentences = {name: string(sentence) for sentence, name in shared.items()}
    return {"names": exported_in("".join(spec.values())), "sentences": sentences, "spec": spec}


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
