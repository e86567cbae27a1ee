"""Starting a session for checked rules. The rest of this package knows nothing of the compiler."""

from collections.abc import Mapping

from vsac.compiler.check import Checked
from vsac.compiler.plan.prepare import profile_of
from vsac.runtime.python.driver.device import Device, Fenced
from vsac.runtime.python.driver.session import Session
from vsac.runtime.python.monitor import BaseMonitor


def start_session(
    device: Device, checked: Checked, monitor: BaseMonitor, extra: Mapping[str, str] | None = None
) -> Session:
    if isinstance(device, Fenced):
        actions = checked.schema.actions
        device.fence({name: each.requests for name, each in actions.items() if each.requests})
    return Session(device, profile_of(checked), monitor, extra)
