"""`vsac check`."""

from pathlib import Path

import click

from vsac.cli import options
from vsac.compiler.schema import Schema
from vsac.diagnostics import Diagnostic, InputError, Source, Span
from vsac.project.specs import Spec, check_specs, files_under
from vsac.project.stories import read_record, unread_features
from vsac.report import github


@click.command("check")
@click.argument("paths", nargs=-1, required=True, type=options.PATH)
@options.schema
@options.as_json
def command(paths: tuple[Path, ...], schema: Path | None, as_json: bool) -> None:
    """Type-check the specs under PATHS against their app's schema, and their stories' values."""
    checked, found = 0, []
    for path in paths:
        try:
            specs, diagnostics = check_specs(path, schema)
        except InputError as error:
            specs = []
            diagnostics = list(error.diagnostics) or [
                Diagnostic("input", str(error), Span(Source(str(path), "")))
            ]
        stray = {spec.path: _drift(spec) for spec in specs}
        checked += sum(not each for each in stray.values())
        found += [*diagnostics, *(each for listed in stray.values() for each in listed)]
        for app in {spec.schema_path: spec.checked.schema for spec in specs}.values():
            found += _bad_phrases(app)
        if path.is_dir():
            found += unread_features(files_under(path, [".md"]))
    found = list(dict.fromkeys(found))
    errors = sum(each.severity == "error" for each in found)
    counts = ((checked, "valid spec"), (errors, "error"), (len(found) - errors, "warning"))
    summary = ", ".join(f"{n} {noun}{'s' * (n != 1)}" for n, noun in counts)
    if as_json:
        options.echo_json([each.to_json() for each in found])
    else:
        for each in found:
            click.echo(each.render(), err=True)
        click.echo(summary)
    github.annotate(found)
    rows = ((d.severity, f"{d.span.source.name}:{d.span.line}", d.message) for d in found)
    github.summarise(f"vsac check: {summary}", rows)
    raise SystemExit(2 if errors else 0)


def _bad_phrases(schema: Schema) -> list[Diagnostic]:
    if not schema.phrases:
        return []
    from vsac.encode.embedded.phrases import check_phrases

    return list(check_phrases(schema))


def _drift(spec: Spec) -> list[Diagnostic]:
    record = read_record(spec.checked.source.text)
    if record.verified or not record.story:
        return []
    from vsac.encode.drift import drift

    return list(drift(spec.checked, record))
