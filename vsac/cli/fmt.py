"""`vsac fmt`."""

from pathlib import Path

import click

from vsac.cli import options
from vsac.diagnostics import Diagnostic, InputError
from vsac.project.files import difference, read_source, write_file
from vsac.project.specs import files_under
from vsac.syntax import format_program, parse


@click.command("fmt")
@click.argument("paths", nargs=-1, required=True, type=options.PATH)
@click.option("--check", is_flag=True, help="Change nothing; print a diff, and exit with 1 if any.")
@options.as_json
def command(paths: tuple[Path, ...], check: bool, as_json: bool) -> None:
    """Rewrite the .vsa files under PATHS in the standard form. Comments are kept."""
    changed: list[str] = []
    problems: list[Diagnostic] = []
    for path in (file for each in paths for file in files_under(each, [".vsa"])):
        source = read_source(path)
        program, errors = parse(source)
        problems += errors
        if errors or (text := format_program(program)) == source.text:
            continue
        changed.append(str(path))
        if not check:
            write_file(path, text)
        if not as_json:
            click.echo(difference(path, source.text, text) if check else f"formatted {path}")
    if as_json:
        options.echo_json(changed)
    if problems:
        raise InputError(problems)
    raise SystemExit(int(check and bool(changed)))
