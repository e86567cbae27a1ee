"""Starting a guard from a rules file, or from an instruction that is encoded on the spot."""

import hashlib
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from datetime import date
from pathlib import Path
from typing import cast

from vsac.compiler.check import Checked, check
from vsac.compiler.plan.setting import acts
from vsac.diagnostics import InputError, Source, UnavailableError
from vsac.live.guard.approvals import Ask, Oversight
from vsac.live.guard.folder import RULES, unfinished_rules
from vsac.live.guard.record import RecordedMonitor
from vsac.live.guard.secrets import for_naming
from vsac.live.guard.session import Guard
from vsac.live.run.direct import open_device, running
from vsac.live.run.interpreter import interpret
from vsac.live.start import start_session
from vsac.project.specs import load_policy, load_schema, load_spec, schema_path_for
from vsac.runtime.python.driver.device import Device
from vsac.runtime.python.driver.navigation import parameters_in
from vsac.runtime.python.driver.session import Stopped
from vsac.runtime.python.driver.steps import Steps
from vsac.runtime.python.monitor import BaseMonitor
from vsac.runtime.python.verdicts import MASK

_RUNS = Path(".vsac", "guard")

AGENT_DEVICE = "agent-device:"


@contextmanager
def open_guard(
    spec: str | Path,
    *,
    text: str | None = None,
    schema: str | Path | None = None,
    given: Mapping[str, object] | None = None,
    today: date | None = None,
    device: str | Device | None = None,
    options: Mapping[str, str] | None = None,
    headed: bool = False,
    out: str | Path | None = None,
    new: bool = False,
    read_only: bool = False,
    ask: Ask | None = None,
) -> Iterator[Guard]:
    """Launch the app, and guard it by the rules in `spec`.

    With `text`, an instruction, `spec` is the app's folder. The other arguments are the flags of
    `vsac guard`. `ask` puts a question to a person, and gives True for yes.
    """
    with ExitStack() as stack:
        monitor = stack.enter_context(open_monitor(spec, text, schema, given, today, out, new))
        checked = monitor.checked
        _require_triggers(checked)
        extra = {name: str(value) for name, value in (given or {}).items()}
        for name in sorted(_setup_parameters(checked) - extra.keys()):
            raise InputError(f"the app's setup uses ${name}; pass --given {name}=…")
        if device is None or isinstance(device, str):
            device = stack.enter_context(_open_device(device, headed))
        stack.enter_context(running(device, checked.schema, options or {}))
        session = start_session(device, checked, cast(BaseMonitor, monitor), extra)
        session.secrets = monitor.secrets.texts
        session.settle()
        try:
            interpret(acts(checked.schema.navigation.setup), Steps(session, lambda line: None))
        except Stopped as stopped:
            raise UnavailableError(f"setup failed: {session.masked(str(stopped))}") from None
        yield stack.enter_context(closing(Guard(session, Oversight(monitor, read_only, ask))))


def open_monitor(
    spec: str | Path,
    text: str | None = None,
    schema: str | Path | None = None,
    given: Mapping[str, object] | None = None,
    today: date | None = None,
    out: str | Path | None = None,
    new: bool = False,
) -> RecordedMonitor:
    """By default the folder is beside the spec, so that a restart finds it from anywhere."""
    spec, schema = Path(spec), Path(schema) if schema else None
    if text is None:
        loaded = load_spec(spec, schema)
        checked, folder, name = loaded.checked, loaded.path.parent, loaded.name
    else:
        schema = schema or (spec if spec.is_file() and spec.suffix != ".vsa" else None)
        schema = schema or schema_path_for(spec)
        _require_utf8(text)
        folder, name = schema.parent, _name_of(text)
        # Another model or version might encode it into rules with which the run cannot resume.
        if not (new or out) and (kept := _kept(folder / _RUNS / name, schema)):
            checked = kept
        else:
            checked = _encoded(text, schema, today)
            name = _name_of(for_naming(text, checked, {}))
    out = Path(out) if out else folder / _RUNS / name
    of_setup = _setup_parameters(checked)
    given = {name: value for name, value in (given or {}).items() if name not in of_setup}
    monitor = RecordedMonitor(checked, out, given, today, new)
    if text is not None:
        monitor.keep_file(RULES, monitor.secrets.mask(checked.source.text))
    return monitor


def _require_utf8(text: str) -> None:
    try:
        text.encode()
    except UnicodeEncodeError:
        raise InputError("the instruction is not valid UTF-8") from None


def _kept(out: Path, schema_path: Path) -> Checked | None:
    """The rules of an unfinished run, unless a secret has been left out of them."""
    rules = unfinished_rules(out)
    if rules is None or MASK in rules:
        return None
    schema, policy = load_schema(schema_path), load_policy(schema_path)
    try:
        return check(Source("instruction", rules), schema, policy)
    except InputError:
        return None


def _encoded(text: str, schema_path: Path, today: date | None) -> Checked:
    from vsac.encode.pipeline import encode

    schema = load_schema(schema_path)
    encoding = encode(text, schema, today)
    if encoding.questions:
        questions = "".join(f"\n  {question}" for question in encoding.questions)
        raise InputError(
            f"the instruction leaves questions open; add the answers to it:{questions}"
        )
    return check(Source("instruction", encoding.spec), schema, load_policy(schema_path))


def _name_of(text: str) -> str:
    return "text-" + hashlib.sha256(text.encode()).hexdigest()[:12]


def _setup_parameters(checked: Checked) -> set[str]:
    """Those that only the schema's setup needs, such as a password."""
    used = {name for step in checked.schema.navigation.setup for name in parameters_in(step)}
    return used - {parameter.name for parameter in checked.parameters}


def _require_triggers(checked: Checked) -> None:
    if blind := [name for name, each in checked.schema.actions.items() if not each.triggers]:
        raise InputError(
            f"{checked.schema.span.source.name} does not say which gesture makes "
            f"{', '.join(blind)}, so it could not be stopped; add `tap`, or use --listen"
        )


@contextmanager
def _open_device(name: str | None, headed: bool) -> Iterator[Device]:
    if name and name.startswith(AGENT_DEVICE):
        from vsac.live.devices.agent_device import AgentDevice

        platform, _, which = name.removeprefix(AGENT_DEVICE).partition(":")
        with closing(AgentDevice(platform, which or None)) as device:
            yield device
    else:
        with open_device(name, headed) as opened:
            yield opened
