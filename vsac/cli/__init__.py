"""The command line. Each command is `command` in the module of its name, loaded when it is used."""

import signal
import sys
from importlib import import_module
from pathlib import Path

import click

from vsac.cli.settings import defaults
from vsac.diagnostics import InputError, VsacError
from vsac.report.github import annotate_error

COMMANDS = (
    *("init", "inspect", "encode", "aliases", "check", "fmt", "explain", "diff"),
    *("build", "replay", "run", "weave", "guard", "doctor", "schema"),
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"vsac.cli.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            ctx.default_map = defaults(Path.cwd())
            return super().invoke(ctx)
        except VsacError as error:
            pointed = isinstance(error, InputError) and error.diagnostics
            click.echo(str(error) if pointed else f"error: {error}", err=True)
            annotate_error(error)
            ctx.exit(error.exit_status)
        except OSError as error:
            if isinstance(error, BrokenPipeError) or not error.strerror:
                raise
            place = f"{error.filename}: " if error.filename else ""
            click.echo(f"error: {place}{error.strerror}", err=True)
            ctx.exit(2)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="vsac")
def cli() -> None:
    """Compile user stories into guards for mobile apps, and run them.

    Exit status: 0 all holds; 1 something was blocked, or files are stale; 2 bad input;
    3 no device, model or runner.
    """


def main() -> None:
    # A terminal's code page must not turn a verdict into a crash.
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    # So that a terminated run closes the browser and all else that it started.
    for name in {"SIGTERM", "SIGHUP"} & set(dir(signal)):
        if signal.getsignal(signal.Signals[name]) == signal.SIG_DFL:
            signal.signal(signal.Signals[name], _stop)
    cli(prog_name="vsac")


def _stop(number: int, _frame: object) -> None:
    raise SystemExit(128 + number)
