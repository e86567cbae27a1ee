"""Starting a session for checked rules. The rest of this package knows nothing of the compiler."""

from collections.abc import Mapping

from vsac.check import Checked
from vsac.devices.base import Device
from vsac.plan.prepare import profile_of
from vsac.runtime.python.monitor import BaseMonitor
from vsac.session.session import Session


def start_session(
    device: Device, checked: Checked, monitor: BaseMonitor, extra: Mapping[str, str] | None = None
) -> Session:
    return Session(device, profile_of(checked), monitor, extra)
