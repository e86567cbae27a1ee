"""TypeScript declarations for an app's monitors."""

from collections.abc import Iterator

from vsac.compiler.check import Checked
from vsac.compiler.schema import Schema, Variable
from vsac.compiler.schema.model import DONE
from vsac.compiler.value_types import TYPES
from vsac.targets import templates
from vsac.targets.javascript.literals import doc_comment, property_name, string


def app_typings(schema: Schema) -> str:
    predicates = [
        {
            "head": [*doc_comment(each.description), f"{property_name(each.name)}: {{"],
            "variables": [
                line for x in each.variables.values() for line in _member(x, "?", "null")
            ],
        }
        for each in schema.predicates.values()
    ]
    lists = [string(name) for name, each in schema.predicates.items() if each.key]
    actions = {string(name): each.row and string(each.row) for name, each in schema.actions.items()}
    return (
        templates()
        .get_template("javascript/app.d.ts.j2")
        .render(
            predicates=predicates,
            lists=" | ".join(lists) or "never",
            actions={**actions, string(DONE): ""},
        )
    )


def monitor_typings(name: str, checked: Checked) -> str:
    parameters = [
        line
        for each in checked.parameters
        for line in _member(
            Variable(predicate="", name=each.name, type=each.type), "?" * bool(each.default)
        )
    ]
    return (
        templates()
        .get_template("javascript/monitor.d.ts.j2")
        .render(
            name=name,
            parameters=parameters,
            required=any(each.default is None for each in checked.parameters),
            rules=" | ".join(map(string, checked.by_name)),
        )
    )


def _member(variable: Variable, optional: str, *others: str) -> Iterator[str]:
    # An enum takes only its values, so that a misspelt one does not compile.
    typed = " | ".join(map(string, variable.values)) or TYPES[variable.type].typescript
    typed = f"ReadonlyArray<{typed}>" if variable.type == "set" else typed
    options = dict.fromkeys([typed, *["string"] * (variable.type != "enum"), *others])
    yield from doc_comment(variable.description)
    yield f"{property_name(variable.name)}{optional}: {' | '.join(options)};"
