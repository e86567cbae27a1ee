"""The files beside a flow: the runtime, the spec's rules, and the subflow that looks things up."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import fields, is_dataclass

from vsac.compiler.check import Checked
from vsac.compiler.check.model import Constraint, Current, Remembered
from vsac.compiler.lower import ir, lower
from vsac.compiler.plan.names import names_in
from vsac.runtime.python.driver.navigation import Enter
from vsac.runtime.python.selectors import Selector
from vsac.targets import templates
from vsac.targets.javascript import plain_data, runtime_script, spec_script
from vsac.targets.javascript.literals import laid_out
from vsac.targets.maestro.commands import Command, dump
from vsac.targets.maestro.layout import Layout
from vsac.targets.maestro.lookups import lookup_loop
from vsac.targets.maestro.selectors import adapt, as_data
from vsac.targets.maestro.watch import Watch, watch

_PINNING = ("=", "~=", "in")


def support_files(
    checked: Checked,
    platform: str,
    layout: Layout,
    typed_into: Collection[Selector],
    choices: Sequence[Watch] = (),
) -> dict[str, str]:
    """By their paths relative to the flow, which fills in some fields and searches some choices."""
    schema, program = checked.schema, lower(checked)
    typed_into = [*typed_into, *_gullible_fields(checked, platform)]
    watches = _watches(checked, program, platform, typed_into)
    screens = {
        name: {"on": as_data(adapt(schema, page.on, platform, name)), "shows": page.shows}
        for name, page in schema.navigation.screens.items()
        if page.on.on(platform)
    }
    view = {
        "platform": platform,
        "predicates": {name: each.to_data() for name, each in watches.items()},
        **({"choices": [each.to_data() for each in choices]} if choices else {}),
        "screens": screens,
        "outcomeSeconds": schema.navigation.timeouts.outcome,
        "names": plain_data(names_in(schema.locale)),
    }
    script = templates().get_template("maestro/script.js.j2")
    return {
        layout.runtime: runtime_script(),
        layout.script: script.render(spec=spec_script(program), view=laid_out(view)),
        # Maestro wants an app in every file, but uses a subflow's only to launch it.
        layout.lookups: flow_text(
            {"appId": "any"}, lookup_loop([*watches.values(), *choices], platform)
        ),
    }


def flow_text(header: dict[str, object], commands: list[Command]) -> str:
    template = templates().get_template("maestro/flow.yaml.j2")
    return template.render(header=dump(header), commands=dump(commands))


def _watches(
    checked: Checked, program: ir.Program, platform: str, typed_into: Collection[Selector]
) -> dict[str, Watch]:
    """Each look-up takes Maestro about half a second, so only what the rules use is read."""
    names = {*_names(program.rules), *(slot.split(".", 1)[1] for slot in program.memory)}
    names |= {program.app.actions.get(rule.objective, "") for rule in program.rules}
    needed: dict[str, set[str]] = {}
    for name in names:
        predicate, _, variable = name.partition(".")
        needed.setdefault(predicate, set()).add(variable)
    return {
        name: watch(checked.schema, predicate, platform, needed[name], typed_into)
        for name, predicate in checked.schema.predicates.items()
        if name in needed and (predicate.reads or predicate.on or predicate.rows)
    }


def _gullible_fields(checked: Checked, platform: str) -> Iterator[Selector]:
    """The fields that app.yaml knows of, and of which a rule would accept almost any hint."""
    pinned = {id(c) for rule in checked.rules for c in rule.constraints if c.op in _PINNING}
    parts = [p for rule in checked.by_name.values() for p in rule.parts if id(p) not in pinned]
    variables = [p.variable for p in parts if isinstance(p, Constraint | Current | Remembered)]
    for page in checked.schema.navigation.screens.values():
        for variable in variables:
            setter = page.setters.get((variable.predicate, variable.name))
            if isinstance(setter, Enter) and variable.read and variable.predicate in page.shows:
                shown = variable.read.selector
                filled = [s.target for s in setter.steps if s.gesture == "fill"]
                if any(_may_be_one(shown, field, platform) for field in filled):
                    yield shown


def _may_be_one(shown: Selector, field: Selector | None, platform: str) -> bool:
    """Two ids tell a label from a field, unless one of them is said to wrap the other."""
    first, second = (each and each.on(platform) for each in (shown, field))
    if not (first and second and isinstance(first.id, str) and isinstance(second.id, str)):
        return True
    return any(
        not isinstance(part.id, str) or _short(part.id) == _short(name)
        for name, other in ((first.id, second), (second.id, first))
        for part in other.parts()
        if part.id
    )


def _short(name: str) -> str:
    return name.rpartition("/")[2].lower()


def _names(node: object) -> Iterator[str]:
    """The predicates and variables that a part of the guard IR refers to."""
    if isinstance(node, ir.Value | ir.Test | ir.Fresh | ir.Aggregate):
        yield node.name
    elif isinstance(node, ir.SomeRow | ir.EveryRow | ir.Count):
        yield node.predicate
    if is_dataclass(node):
        yield from _names(tuple(getattr(node, each.name) for each in fields(node)))
    elif isinstance(node, tuple):
        for part in node:
            yield from _names(part)
