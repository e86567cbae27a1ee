"""The modules of a generated package, before their long lines are broken."""

from collections.abc import Mapping
from importlib import import_module

from vsac.compiler.lower import ir
from vsac.compiler.value_types import TYPES
from vsac.runtime.python.declarations import App
from vsac.targets import identifier, templates, unique
from vsac.targets.programs import deciding, shared_sentences
from vsac.targets.python.checks import RulePrinter
from vsac.targets.python.literals import argument_name, literal, string

# Where the names that generated code uses are looked for.
_MODULES = "declarations locales selectors spec state table text values products verdicts monitor"


def app_module(app: App) -> str:
    imports = {"App"}
    context = {
        name: literal(getattr(app, name), imports) for name in ("locale", "predicates", "actions")
    }
    return (
        templates()
        .get_template("monitor/app.py.j2")
        .render(context, imports=_runtime_imports(imports))
    )


def monitor_module(name: str, program: ir.Program) -> str:
    imports = {"BaseMonitor", "Failure", "Row", "Rule", "Similarity", "Spec", "State"}
    stems = unique(identifier(rule.name).lower() for rule in program.rules)
    shared = shared_sentences(program)
    constants = {name: string(sentence) for sentence, name in shared.items()}
    rules = [
        _rule(rule, stem, imports, constants, shared)
        for rule, stem in zip(program.rules, stems, strict=True)
    ]
    arguments = [_argument(parameter, imports) for parameter in program.parameters]
    given = ", ".join(
        f"{string(each.name)}: {argument_name(each.name)}" for each in program.parameters
    )
    declared = {
        "counters": program.counters,
        "parameters": {parameter.name: parameter.type for parameter in program.parameters},
        "memory": program.memory,
        "taken": program.taken,
        "may_be_empty": tuple(p.name for p in program.parameters if p.default == ir.Constant("")),
        "deciding": deciding(program),
    }
    return (
        templates()
        .get_template("monitor/monitor.py.j2")
        .render(
            name=name,
            collections=", ".join(sorted(imports & {"Collection"} | {"Mapping"})),
            uses_decimal="Decimal" in imports,
            imports=_runtime_imports(imports),
            constants=constants,
            rules=rules,
            declared={key: literal(value, imports) for key, value in declared.items() if value},
            arguments=arguments,
            given=f"{{{given}}}",
        )
    )


def _rule(
    rule: ir.Rule,
    stem: str,
    imports: set[str],
    constants: dict[str, str],
    shared: Mapping[str, str],
) -> dict[str, object]:
    printer = RulePrinter(rule, imports, constants)
    declared = {
        "name": string(rule.name),
        "kind": string(rule.kind),
        "objective": string(rule.objective),
        "check": f"_check_{stem}",
        "fire": f"_fire_{stem}" if rule.updates else "",
        "times": rule.times if rule.times > 1 else "",
        "source": string(rule.source),
        "sentence": rule.sentence and shared.get(rule.sentence, string(rule.sentence)),
        "meaning": string(rule.meaning),
        "wants": literal(rule.wants, imports) if rule.wants else "",
    }
    return {
        "stem": stem,
        "check": printer.check(),
        "fire": list(printer.fire()),
        "fields": {key: value for key, value in declared.items() if value},
    }


def _argument(parameter: ir.Parameter, imports: set[str]) -> str:
    annotation = TYPES[parameter.type].python
    needs = tuple(name for name in ("Collection", "Decimal") if name in annotation)
    imports.update(needs)
    text = f"{argument_name(parameter.name)}: {annotation}"
    if isinstance(parameter.default, ir.Today):
        return f"{text} = dt.timedelta(days={parameter.default.days})"
    if isinstance(parameter.default, ir.NamedDay):
        return f"{text} = {string(parameter.default.text)}"
    if parameter.default:
        value = parameter.default.value
        value = tuple(sorted(value)) if parameter.type == "set" else value
        return f"{text} = {literal(value, imports)}"
    return text


def _runtime_imports(imports: set[str]) -> dict[str, str]:
    modules = {name: import_module(f"vsac.runtime.python.{name}") for name in _MODULES.split()}
    used: dict[str, list[str]] = {}
    for name in sorted(imports - {"Collection", "Decimal", "dt"}):
        if home := next((key for key, module in modules.items() if hasattr(module, name)), None):
            used.setdefault(home, []).append(name)
    return {module: ", ".join(names) for module, names in used.items()}
