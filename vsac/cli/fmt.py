"""`vsac fmt`."""

from functools import cache
from pathlib import Path

import click

from vsac.cli import options
from vsac.compiler.check.masking import with_messages_masked, with_secrets_masked
from vsac.compiler.schema import Schema
from vsac.compiler.syntax import format_program, parse
from vsac.diagnostics import Diagnostic, InputError
from vsac.files import difference, read_source, write_file
from vsac.project.specs import files_under, load_schema, schema_path_for


@click.command("fmt")
@click.argument("paths", nargs=-1, required=True, type=options.PATH)
@click.option("--check", is_flag=True, help="Change nothing; print a diff, and exit with 1 if any.")
@options.as_json
def command(paths: tuple[Path, ...], check: bool, as_json: bool) -> None:
    """Rewrite the .vsa files under PATHS in the standard form. Comments are kept."""
    changed: list[str] = []
    problems: list[Diagnostic] = []
    schema_in = cache(_schema_in)
    for path in (file for each in paths for file in files_under(each, [".vsa"])):
        source = read_source(path)
        if schema := schema_in(path.parent):
            source = with_secrets_masked(source, schema)
        program, errors = parse(source)
        problems += errors
        if errors or (text := format_program(program)) == source.text:
            continue
        changed.append(str(path))
        if not check:
            write_file(path, text)
        if not as_json:
            secret = bool(source.masked)
            click.echo(
                difference(path, source.text, text, secret) if check else f"formatted {path}"
            )
    if as_json:
        options.echo_json(changed)
    if problems:
        raise InputError(with_messages_masked(problems))
    raise SystemExit(int(check and bool(changed)))


def _schema_in(folder: Path) -> Schema | None:
    """Formatting needs none, but only a schema tells which values are secret."""
    try:
        return load_schema(schema_path_for(folder))
    except InputError:
        return None
