"""From checked rules to the plain data that a session works with."""

from vsac.compiler.check import Checked
from vsac.compiler.check.model import Constraint, Current, Remembered
from vsac.compiler.plan.names import names_in
from vsac.runtime.python.driver.profile import Irreversible, Profile


def profile_of(checked: Checked) -> Profile:
    schema = checked.schema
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
        css=schema.css,
        watched=tuple(sorted({variable.qualified for variable in watched})),
        names=names_in(schema.locale),
    )
