"""The monitor in Java 8, with no dependencies. Files are keyed by path under a source root."""

from collections.abc import Mapping
from functools import lru_cache

from vsac.compiler.check import Checked
from vsac.compiler.lower import ir, lower
from vsac.compiler.lower.app import lower_app
from vsac.compiler.nearmiss.suite import suite_of
from vsac.compiler.schema import Schema
from vsac.diagnostics import Diagnostic, InputError, Span
from vsac.targets import identifier
from vsac.targets.java import declarations
from vsac.targets.java.bundle import bundled, runtime_files
from vsac.targets.java.classes import member_names, render, source_path
from vsac.targets.java.facts import fact_classes, typed_files
from vsac.targets.java.layout import Call, Expression, call, chain, statement
from vsac.targets.java.literals import class_name, constant, package_name, pairs, string
from vsac.targets.java.rules import rule_context
from vsac.targets.java.tests import TestPrinter
from vsac.targets.programs import deciding

__all__ = ["app_package", "bundled", "emit", "monitor_files", "runtime_files"]


def app_package(schema: Schema, purpose: str = "specs") -> str:
    return f"vsac.{purpose}.{package_name(identifier(schema.app))}"


def emit(specs: Mapping[str, Checked]) -> dict[str, str]:
    """Two source roots. The package is not that of the UI tests, so an app can have both."""
    schema = next(iter(specs.values())).schema
    package, classes = app_package(schema, "monitors"), fact_classes(schema)
    main = monitor_files(package, specs) | typed_files(package, dict(specs))
    tests = {
        source_path(package, f"{class_name(name)}MonitorTest"): (
            TestPrinter(name, checked, classes).source(package, suite_of(checked))
        )
        for name, checked in specs.items()
    }
    files = bundled(package, main | tests, specs.values(), public=("AppMonitor",))
    return {f"java/{'test' if path in tests else 'main'}/{path}": x for path, x in files.items()}


def monitor_files(package: str, specs: Mapping[str, Checked]) -> dict[str, str]:
    """The declarations of one app, and a monitor for each of its specs, keyed by identifier."""
    _refuse_namesakes(specs)
    sources = {"Declarations": _declarations(package, next(iter(specs.values())).schema)}
    for spec, checked in specs.items():
        name = class_name(spec)
        sources[f"{name}Rules"] = _rules(package, spec, checked)
        sources[f"{name}Monitor"] = render("java/Monitor.java.j2", package, spec=spec, name=name)
    return {source_path(package, name): source for name, source in sources.items()}


def _refuse_namesakes(specs: Mapping[str, Checked]) -> None:
    owners: dict[str, str] = {}
    for name, checked in specs.items():
        # Some file systems take no notice of case.
        if (owner := owners.setdefault(class_name(name).lower(), name)) != name:
            message = f"{owner} and {name} would both be the Java class {class_name(name)}Monitor"
            raise InputError(Diagnostic("repeated-name", message, Span(checked.source)))


@lru_cache(maxsize=16)
def _declarations(package: str, schema: Schema) -> str:
    app = lower_app(schema)
    words = member_names(app.predicates)
    listed = call("list", *(f"declare{word}()" for word in words.values()))
    return render(
        "java/Declarations.java.j2",
        package,
        schema.span,
        app=statement(call("new App", "locale()", listed, pairs(app.actions)), 2, "return "),
        predicates={
            words[name]: statement(declarations.predicate(name, each), 2, "return ")
            for name, each in app.predicates.items()
        },
        locale=statement(declarations.locale(app.locale), 2, "return "),
    )


@lru_cache(maxsize=256)
def _rules(package: str, spec: str, checked: Checked) -> str:
    program, span = lower(checked), Span(checked.source)
    name, words = class_name(spec), member_names(rule.name for rule in program.rules)
    listed = call("list", *(f"declare{word}()" for word in words.values()))
    secret = deciding(program)
    parameters = [
        chain(_parameter(each), *[call("saved")] * (not secret.get(each.name, True)))
        for each in program.parameters
    ]
    return render(
        "java/Rules.java.j2",
        package,
        span,
        spec=spec,
        name=name,
        parameters=statement(call("list", *parameters), 2, "return "),
        listed=statement(listed, 2, "return "),
        rules=[rule_context(rule, f"{name}Rules", words[rule.name]) for rule in program.rules],
    )


def _parameter(parameter: ir.Parameter) -> Call:
    fallback: Expression = "null"
    if isinstance(parameter.default, ir.Today):
        fallback = call("Period.ofDays", str(parameter.default.days))
    elif isinstance(parameter.default, ir.NamedDay):
        fallback = string(parameter.default.text)
    elif parameter.default:
        fallback = constant(parameter.default.value)
    return call("new Parameter", string(parameter.name), f"Type.{parameter.type.upper()}", fallback)
