"""From checked rules to the plain data that a session works with."""

from vsac.compiler.check import Checked
from vsac.compiler.check.model import Constraint, Current, Remembered
from vsac.compiler.plan.names import names_in
from vsac.compiler.schema.model import Action
from vsac.runtime.python.driver.profile import Irreversible, Profile


def profile_of(checked: Checked) -> Profile:
    schema = checked.schema
    parts = [part for rule in checked.by_name.values() for part in rule.parts]
    watched = [
        part.variable for part in parts if isinstance(part, Constraint | Current | Remembered)
    ]
    watched += [rule.distinct for rule in checked.rules if rule.distinct]
    actions = schema.actions.values()
    return Profile(
        actions=tuple(_declared(each) for each in actions if not each.reversible),
        reversible=tuple(_declared(each) for each in actions if each.reversible),
        errors=schema.navigation.errors,
        popups=schema.navigation.popups,
        timeouts=schema.navigation.timeouts,
        css=schema.css,
        watched=tuple(sorted({variable.qualified for variable in watched})),
        names=names_in(schema.locale),
    )


def _declared(action: Action) -> Irreversible:
    triggers = tuple((each.gesture, each.selector) for each in action.triggers)
    return Irreversible(action.name, action.on, triggers)
