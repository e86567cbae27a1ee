"""The developer library for React Native and the web: the app's types, and a client."""

from collections.abc import Mapping

from vsac.compiler.check import Checked
from vsac.compiler.schema import Variable
from vsac.compiler.value_types import TYPES
from vsac.targets import NOTICE, PACKAGE, templates
from vsac.targets.javascript.literals import doc_comment, property_name, string

_CLIENT = PACKAGE / "runtime" / "library" / "typescript" / "client.ts"


def emit(specs: Mapping[str, Checked]) -> dict[str, str]:
    schema = next(iter(specs.values())).schema
    predicates = [
        {
            "name": property_name(name),
            "comment": doc_comment(predicate.description),
            "variables": [
                {
                    "name": property_name(each.name),
                    "comment": doc_comment(each.description),
                    "type": _type(each),
                }
                for each in predicate.variables.values()
            ],
        }
        for name, predicate in schema.predicates.items()
    ]
    actions = [
        {"name": string(name), "target": f"target: State[{string(each.row)}]; " if each.row else ""}
        for name, each in schema.actions.items()
    ]
    lists = [string(name) for name, each in schema.predicates.items() if each.key]
    module = (
        templates()
        .get_template("typescript/guard.ts.j2")
        .render(
            app=string(schema.app),
            predicates=predicates,
            actions=actions,
            lists=" | ".join(lists) or "never",
        )
    )
    return {
        "typescript/guard.ts": module,
        "typescript/client.ts": f"// {NOTICE}\n{_CLIENT.read_text('utf-8')}",
    }


def _type(variable: Variable) -> str:
    one = " | ".join(map(string, variable.values)) or TYPES[variable.type].typescript
    return f"ReadonlyArray<{one}>" if variable.type == "set" else one
