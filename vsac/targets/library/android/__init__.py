"""The developer library for Android: a Java class for each predicate, and a client."""

import re
from collections.abc import Iterable, Mapping

from vsac.compiler.check import Checked
from vsac.compiler.schema import Predicate, Schema
from vsac.compiler.schema.model import DONE
from vsac.compiler.value_types import TYPES
from vsac.diagnostics import Diagnostic, InputError
from vsac.targets import NOTICE, PACKAGE, identifier, templates
from vsac.targets.java.literals import class_name, comment, package_name, string

_RUNTIME = PACKAGE / "runtime" / "library" / "java"
# In full, since a predicate may be called String or Duration.
# Object's methods, and the words that Kotlin would need in backticks.
_TAKEN = re.compile(
    "clone|equals|finalize|getClass|hashCode|notify|notifyAll|toString|wait|yield|"
    "as|fun|in|is|object|typealias|typeof|val|var|when"
)


def emit(specs: Mapping[str, Checked]) -> dict[str, str]:
    schema = next(iter(specs.values())).schema
    package = f"vsac.apps.{package_name(identifier(schema.app))}"
    folder = f"android/{package.replace('.', '/')}"
    classes = _distinct(schema.predicates, [class_name(identifier(n)) for n in schema.predicates])
    files = {
        f"android/vsac/guard/{path.name}": f"// {NOTICE}\n{path.read_text('utf-8')}"
        for path in sorted(_RUNTIME.glob("*.java"))
    }
    for name, predicate in schema.predicates.items():
        files[f"{folder}/state/{classes[name]}.java"] = _state(
            schema, package, classes[name], predicate
        )
    return {**files, f"{folder}/Actions.java": _actions(schema, package, classes)}


def _state(schema: Schema, package: str, name: str, predicate: Predicate) -> str:
    methods = _methods(predicate.variables)
    variables = [
        {
            "name": _literal(schema, each.name),
            "method": methods[each.name],
            "type": TYPES[each.type].java,
            "comment": comment(
                each.description + f" Values: {', '.join(each.values)}." * bool(each.values), "  "
            ),
        }
        for each in predicate.variables.values()
    ]
    return (
        templates()
        .get_template("android/State.java.j2")
        .render(
            package=package,
            name=name,
            predicate=_literal(schema, predicate.name),
            comment=comment(predicate.description, ""),
            variables=variables,
            is_list=bool(predicate.key),
        )
    )


def _actions(schema: Schema, package: str, classes: Mapping[str, str]) -> str:
    declared = {name: (each.description, each.row) for name, each in schema.actions.items()}
    declared[DONE] = ("The task is over.", None)
    methods = _methods(declared)
    actions = [
        {
            "name": _literal(schema, name),
            "method": methods[name],
            "comment": comment(description, "  "),
            "parameter": f"{package}.state.{classes[row]} row, " if row else "",
            "row": "row" if row else "null",
        }
        for name, (description, row) in declared.items()
    ]
    return (
        templates()
        .get_template("android/Actions.java.j2")
        .render(package=package, app=_literal(schema, schema.app), actions=actions)
    )


def _methods(names: Iterable[str]) -> dict[str, str]:
    words = [class_name(identifier(name)) for name in names]
    words = [word[0].lower() + word[1:] for word in words]
    reserved = [_TAKEN.fullmatch(w) or package_name(w) != w.lower() for w in words]
    return _distinct(
        names, [word + "_" * bool(flag) for word, flag in zip(words, reserved, strict=True)]
    )


def _distinct(names: Iterable[str], spellings: list[str]) -> dict[str, str]:
    """Case aside, since some file systems take no notice of it."""
    chosen: dict[str, str] = {}
    for name, spelling in zip(names, spellings, strict=True):
        while spelling.lower() in map(str.lower, chosen.values()):
            spelling += "_"
        chosen[name] = spelling
    return chosen


def _literal(schema: Schema, name: str) -> str:
    literal = string(name)
    if not isinstance(literal, str):
        message = f"the name {name} is too long for the Android library"
        raise InputError(Diagnostic("inexpressible", message, schema.span))
    return literal
