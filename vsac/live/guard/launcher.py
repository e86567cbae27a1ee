"""The app under a guard: launched once, for one task or for many."""

from collections.abc import Mapping
from contextlib import ExitStack, closing
from typing import cast

from vsac.compiler.check import Checked
from vsac.compiler.plan.setting import acts
from vsac.diagnostics import InputError, UnavailableError
from vsac.live.guard.record import RecordedMonitor
from vsac.live.run.direct import open_device, running
from vsac.live.run.interpreter import interpret
from vsac.live.start import start_session
from vsac.runtime.python.driver.device import Device, Fenced
from vsac.runtime.python.driver.navigation import parameters_in
from vsac.runtime.python.driver.session import Session, Stopped
from vsac.runtime.python.driver.steps import Steps
from vsac.runtime.python.monitor import BaseMonitor

AGENT_DEVICE = "agent-device:"


class Launcher:
    def __init__(
        self,
        device: str | Device | None,
        given: Mapping[str, object] | None,
        options: Mapping[str, str] | None,
        headed: bool,
    ) -> None:
        self._choice, self._options, self._headed = device, options or {}, headed
        self._given = {name: str(value) for name, value in (given or {}).items()}
        self._device: Device | None = None
        self._open = ExitStack()

    def session(self, monitor: RecordedMonitor) -> Session:
        """The first launches the app and takes its setup. Later ones find it as it was left."""
        checked = monitor.checked
        for name in sorted(setup_parameters(checked) - self._given.keys()):
            raise InputError(f"the app's setup uses ${name}; pass --given {name}=…")
        with ExitStack() as stack:
            device = self._device or self._open_device(stack)
            _require_triggers(checked, isinstance(device, Fenced))
            session = start_session(device, checked, cast(BaseMonitor, monitor), self._given)
            monitor.secrets.known.update(session.secrets.texts)
            session.secrets = monitor.secrets.known
            if self._device is None:
                stack.enter_context(running(device, checked.schema, self._options))
                _set_up(session, checked)
                self._device, self._open = device, stack.pop_all()
        return session

    def close(self) -> None:
        """The next session starts afresh."""
        self._device = None
        self._open.close()

    def _open_device(self, stack: ExitStack) -> Device:
        choice = self._choice
        if isinstance(choice, str) and choice.startswith(AGENT_DEVICE):
            from vsac.live.devices.agent_device import AgentDevice

            platform, _, which = choice.removeprefix(AGENT_DEVICE).partition(":")
            return stack.enter_context(closing(AgentDevice(platform, which or None)))
        if choice is None or isinstance(choice, str):
            return stack.enter_context(open_device(choice, self._headed))
        return choice


def setup_parameters(checked: Checked) -> set[str]:
    """Those that only the schema's setup needs, such as a password."""
    used = {name for step in checked.schema.navigation.setup for name in parameters_in(step)}
    return used - {parameter.name for parameter in checked.parameters}


def _set_up(session: Session, checked: Checked) -> None:
    session.settle()
    try:
        interpret(acts(checked.schema.navigation.setup), Steps(session, lambda line: None))
    except Stopped as stopped:
        raise UnavailableError(f"setup failed: {session.masked(str(stopped))}") from None


def _require_triggers(checked: Checked, is_fenced: bool) -> None:
    blind = [
        name
        for name, each in checked.schema.actions.items()
        if not (each.triggers or each.reversible or (each.requests and is_fenced))
    ]
    if blind:
        raise InputError(
            f"{checked.schema.span.source.name} does not say which gesture makes "
            f"{', '.join(blind)}, so it could not be stopped; add `tap`, or use --listen"
        )
