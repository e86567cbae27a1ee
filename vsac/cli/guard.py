"""`vsac guard`."""

import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from datetime import date
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from vsac.cli import options
from vsac.diagnostics import VsacError
from vsac.project.specs import SCHEMA_NAMES


@click.command("guard")
@click.argument("spec", type=options.PATH)
@click.option("--mcp", is_flag=True, help="Serve an agent over MCP, on standard input and output.")
@click.option("--listen", is_flag=True, help="Serve apps that use the developer library.")
@click.option("--text", metavar="INSTRUCTION", help="Encode this now. SPEC is the app's folder.")
@options.schema
@options.given
@options.today
@click.option("--read-only", is_flag=True, help="Block every irreversible action.")
@click.option(
    "--device",
    metavar="NAME",
    help="chromium (the default), an Android serial, or agent-device:ios|android[:ID].",
)
@options.launch_options
@click.option("--headed", is_flag=True, help="Show the browser.")
@click.option("--host", default="127.0.0.1", show_default=True, help="Where to listen.")
@click.option(
    "--port",
    type=click.IntRange(0, 65534),
    default=12345,
    show_default=True,
    help="For TCP. WebSocket is on the next.",
)
@click.option(
    "--out", type=options.PATH, help="For permits and evidence. Default: .vsac/guard/ beside SPEC."
)
@click.option("--new", is_flag=True, help="Do not resume an unfinished run: its permits are back.")
@click.pass_context
def command(
    context: click.Context,
    spec: Path,
    mcp: bool,
    listen: bool,
    text: str | None,
    schema: Path | None,
    given: dict[str, str],
    today: date | None,
    read_only: bool,
    device: str | None,
    launch_options: dict[str, str],
    headed: bool,
    host: str,
    port: int,
    out: Path | None,
    new: bool,
) -> None:
    """Stand between a live agent and an app, and let through only what SPEC permits.

    With an app's folder and --mcp alone, the agent starts task after task.
    """
    if not (mcp or listen):
        raise click.UsageError("choose --mcp, --listen or both")
    for name in ("device", "launch_options", "headed") if listen else ("host", "port"):
        if context.get_parameter_source(name) is ParameterSource.COMMANDLINE:
            flag = next(each.opts[0] for each in context.command.params if each.name == name)
            raise click.UsageError(f"{flag} {'does not go with' if listen else 'needs'} --listen")
    task = dict[str, Any](text=text, schema=schema, given=given, today=today, out=out, new=new)
    if listen:
        _listen(spec, task, read_only, host, port, mcp)
    elif text is None and (spec.is_dir() or spec.name in SCHEMA_NAMES):
        _serve_tasks(spec, task, read_only, (device, given, launch_options, headed))
    else:
        _serve(spec, task, read_only, (device, given, launch_options, headed))


def _serve(spec: Path, task: dict[str, Any], read_only: bool, launch: tuple[Any, ...]) -> None:
    from vsac.live.guard.approvals import Oversight
    from vsac.live.guard.launcher import Launcher
    from vsac.live.guard.mcp import Person, serve, session_server
    from vsac.live.guard.session import Guard
    from vsac.live.guard.start import open_monitor

    person = Person()
    with ExitStack() as stack, ThreadPoolExecutor(1) as background:
        # Rules that are on disk are checked first. Encoding may take longer than a client waits.
        ready = stack.enter_context(open_monitor(spec, **task)) if task["text"] is None else None

        def start() -> Guard:
            try:
                monitor = ready or stack.enter_context(open_monitor(spec, **task))
                session = stack.enter_context(closing(Launcher(*launch))).session(monitor)
            except VsacError as error:
                _log(f"the guard has not started: {error}")
                raise
            _log(f"evidence: {monitor.trace}")
            return stack.enter_context(
                closing(Guard(session, Oversight(monitor, read_only, person)))
            )

        guard = background.submit(start)
        serve(session_server(guard.result, person))
        guard.result()


def _serve_tasks(app: Path, task: dict[str, Any], read_only: bool, launch: tuple[Any, ...]) -> None:
    from vsac.live.guard.instructions import Instructions
    from vsac.live.guard.launcher import Launcher
    from vsac.live.guard.mcp import Person, serve, tasks_server
    from vsac.live.guard.tasks import Tasks

    person, instructions = Person(), Instructions(app, task["schema"], task["today"])
    settings = {name: task[name] for name in ("given", "today", "out", "new")}
    tasks = Tasks(instructions, Launcher(*launch), read_only=read_only, ask=person, **settings)
    with closing(tasks):
        serve(tasks_server(tasks, person))


def _listen(
    spec: Path, task: dict[str, Any], read_only: bool, host: str, port: int, mcp: bool
) -> None:
    from vsac.live.guard.approvals import Oversight
    from vsac.live.guard.apps import Referee
    from vsac.live.guard.listen import TOKEN_VARIABLE, listening
    from vsac.live.guard.start import open_monitor

    ask = _ask if sys.stdin.isatty() and not mcp else None
    with open_monitor(spec, **task) as monitor:
        token = os.environ.get(TOKEN_VARIABLE) or None
        referee = Referee(Oversight(monitor, read_only, ask), token, _log)
        with listening(referee, host, port) as (lines, frames), suppress(KeyboardInterrupt):
            _log(f"evidence: {monitor.trace}{' (resumed)' * bool(monitor.folder.resumed)}")
            _log(f"listening on {host}:{lines} and ws://{host}:{frames}")
            try:
                if mcp:
                    from vsac.live.guard.mcp import serve, task_server

                    serve(task_server(referee))
                while not mcp:
                    time.sleep(3600)
            finally:
                # Before Done, the agent may still be tapping, so its apps stay locked.
                if monitor.finished:
                    referee.release()
        # From here on, a connection that is still open must not be answered.
        referee.lock.acquire()


def _ask(question: str) -> bool:
    try:
        return click.confirm(question, err=True)
    except click.Abort:
        return False


def _log(line: str) -> None:
    click.echo(line, err=True)
