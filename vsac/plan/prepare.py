"""From checked rules to the plain data that a session works with."""

from vsac.check import Checked
from vsac.check.model import Constraint, Current, Remembered
from vsac.plan.names import names_in
from vsac.plan.profile import Irreversible, Profile
from vsac.schema.navigation import selectors_of


def profile_of(checked: Checked) -> Profile:
    schema = checked.schema
    selectors = [selector for each in schema.predicates.values() for selector in each.selectors]
    selectors += [selector for each in schema.actions.values() for selector in each.selectors]
    selectors += selectors_of(schema.navigation)
    parts = [part for rule in checked.by_name.values() for part in rule.parts]
    watched = [
        part.variable for part in parts if isinstance(part, Constraint | Current | Remembered)
    ]
    return Profile(
        actions=tuple(
            Irreversible(name, each.on, tuple((t.gesture, t.selector) for t in each.triggers))
            for name, each in schema.actions.items()
        ),
        popups=schema.navigation.popups,
        timeouts=schema.navigation.timeouts,
        css=tuple(sorted({part.css for each in selectors for part in each.parts() if part.css})),
        watched=tuple(sorted({variable.qualified for variable in watched})),
        names=names_in(schema.locale),
    )
