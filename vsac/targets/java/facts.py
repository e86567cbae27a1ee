"""The typed classes through which an app talks to its monitors."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from vsac.compiler.check import Checked
from vsac.compiler.schema import Schema, Variable
from vsac.compiler.schema.model import DONE
from vsac.compiler.value_types import TYPES
from vsac.diagnostics import Span
from vsac.targets import identifier, unique
from vsac.targets.java.classes import member_names, method_names, render, source_path
from vsac.targets.java.layout import INDENT, Expression
from vsac.targets.java.literals import class_name, comment, string

_JOIN = "static vsac.runtime.Literals.join"


@dataclass(frozen=True)
class Setter:
    variable: Variable
    name: Expression
    comment: list[str]
    method: str
    # The method that takes display text, unless that is the variable's own type.
    shown: str
    type: str
    # For an enum, the text of each constant.
    members: dict[str, Expression]


@dataclass(frozen=True)
class FactClass:
    name: str
    predicate: Expression
    comment: list[str]
    setters: list[Setter]


def fact_classes(schema: Schema) -> dict[str, FactClass]:
    names = unique(member_names(schema.predicates).values(), taken=("Fact", "Facts"))
    return {
        each.name: _class(name, each.name, each.description, each.variables.values())
        for name, each in zip(names, schema.predicates.values(), strict=True)
    }


def given_class(checked: Checked) -> FactClass:
    variables = [Variable(predicate="", name=x.name, type=x.type) for x in checked.parameters]
    return _class("Given", "", "The spec's parameters.", variables)


def action_words(schema: Schema) -> dict[str, str]:
    """What follows `attempt` and `permits` in the names of each objective's methods."""
    return member_names([DONE, *schema.actions])


def typed_files(package: str, specs: dict[str, Checked]) -> dict[str, str]:
    schema = next(iter(specs.values())).schema
    classes, words = fact_classes(schema), action_words(schema)
    declared = {name: (each.description, each.row) for name, each in schema.actions.items()}
    actions = [
        {
            "name": string(name),
            "word": words[name],
            "comment": comment(description, INDENT),
            "row": row and classes[row].name,
        }
        for name, (description, row) in {**declared, DONE: ("The story is over.", "")}.items()
    ]
    lists = [classes[name] for name, each in schema.predicates.items() if each.key]
    fact, day = "vsac.runtime.Fact", "java.time.LocalDate"
    sources = {
        "Facts": render(
            "java/Facts.java.j2", package, imports=[_JOIN, fact], classes=classes.values()
        ),
        "Events": render("java/Events.java.j2", package, actions=actions, lists=lists),
    }
    for spec, checked in specs.items():
        sources[f"{class_name(spec)}Monitor"] = render(
            "java/AppMonitor.java.j2",
            package,
            Span(checked.source),
            imports=[_JOIN, day, "java.util.Map", "java.util.Objects", fact],
            spec=spec,
            name=class_name(spec),
            given=given_class(checked),
            required=any(each.default is None for each in checked.parameters),
        )
    return {source_path(package, name): source for name, source in sources.items()}


def _class(name: str, predicate: str, description: str, variables: Iterable[Variable]) -> FactClass:
    listed = list(variables)
    methods = list(method_names(each.name for each in listed).values())
    shown = unique((f"{each.rstrip('_')}Shown" for each in methods), taken=methods)
    enums = unique(map(class_name, methods), taken=(name, "Fact", "Facts"))
    setters = [
        Setter(
            variable=each,
            name=string(each.name),
            comment=comment(each.description, INDENT * 2),
            method=method,
            shown=as_text * (each.type != "text"),
            type=enum if _members(each) else TYPES[each.type].java,
            members=_members(each),
        )
        for each, method, as_text, enum in zip(listed, methods, shown, enums, strict=True)
    ]
    return FactClass(name, string(predicate), comment(description, INDENT), setters)


def _members(variable: Variable) -> dict[str, Expression]:
    texts = variable.values if variable.type == "enum" else ()
    spelt = (re.sub("(?<=[a-z])(?=[A-Z])", "_", identifier(text)).upper() for text in texts)
    return dict(zip(unique(spelt), map(string, texts), strict=True))
