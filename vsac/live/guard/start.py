"""Starting a guard from a rules file, or from an instruction that is encoded on the spot."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import date
from pathlib import Path

from vsac.compiler.check import Checked
from vsac.diagnostics import InputError
from vsac.live.guard.approvals import Ask, Oversight
from vsac.live.guard.folder import RULES, unfinished
from vsac.live.guard.instructions import RUNS, Instructions, name_of
from vsac.live.guard.launcher import Launcher, setup_parameters
from vsac.live.guard.record import RecordedMonitor
from vsac.live.guard.session import Guard
from vsac.project.specs import load_spec
from vsac.runtime.python.driver.device import Device
from vsac.runtime.python.verdicts import MASK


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
        launcher = stack.enter_context(closing(Launcher(device, given, options, headed)))
        guard = Guard(launcher.session(monitor), Oversight(monitor, read_only, ask))
        yield stack.enter_context(closing(guard))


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
        checked, folder = loaded.checked, loaded.path.parent / RUNS / loaded.name
    else:
        instructions = Instructions(spec, schema, today)
        checked = _rules_for(text, instructions, resumes=not (new or out))
        folder = instructions.runs / name_of(text, checked)
    of_setup = setup_parameters(checked)
    given = {name: value for name, value in (given or {}).items() if name not in of_setup}
    monitor = RecordedMonitor(checked, Path(out or folder), given, today, new)
    if text is not None:
        monitor.keep_file(RULES, monitor.secrets.mask(checked.source.text))
    return monitor


def _rules_for(text: str, instructions: Instructions, resumes: bool) -> Checked:
    # Another model or version might encode it into rules with which its run cannot resume.
    run = unfinished(instructions.runs / name_of(text))
    if resumes and run and MASK not in run.rules:
        with suppress(InputError):
            return instructions.check(run.rules)
    encoding = instructions.encode(text)
    if encoding.questions:
        questions = "".join(f"\n  {question}" for question in encoding.questions)
        raise InputError(
            f"the instruction leaves questions open; add the answers to it:{questions}"
        )
    return instructions.check(encoding.spec)
