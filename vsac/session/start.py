"""Starting a session for checked rules. The rest of this package knows nothing of the compiler."""

from collections.abc import Mapping

from vsac.check import Checked
from vsac.check.model import Constraint, Current, Remembered
from vsac.devices.base import Device
from vsac.plan.formats import names_in
from vsac.runtime.python.monitor import BaseMonitor
from vsac.schema.navigation import selectors_of
from vsac.session.profile import Irreversible, Profile
from vsac.session.session import Session


def start_session(
    device: Device, checked: Checked, monitor: BaseMonitor, extra: Mapping[str, str] | None = None
) -> Session:
    return Session(device, profile_of(checked), monitor, extra)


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
