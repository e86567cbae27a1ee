"""Finding specs and schemas on disk, and checking them."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from vsac.compiler.check import Checked, check
from vsac.compiler.schema import Schema, parse_schema
from vsac.diagnostics import Diagnostic, InputError, Source, Span
from vsac.files import read_source
from vsac.project.stories import POLICY_NAME, SUFFIXES, changed_stories, read_stories

SCHEMA_NAMES = ("app.yaml", "app.yml", "app.json")

_SKIPPED_FOLDERS = ("node_modules", "__pycache__", "site-packages")


@dataclass(frozen=True)
class Spec:
    path: Path
    schema_path: Path
    checked: Checked

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def spells_secrets(self) -> bool:
        return any(rule.span.source.masked for rule in self.checked.by_name.values())


def files_under(path: Path, suffixes: Iterable[str]) -> list[Path]:
    """The file itself, or the files of these kinds in a folder and below it, in a fixed order."""
    if not path.is_dir():
        if not path.exists():
            raise InputError(f"there is no file or folder {path}")
        return [path]
    return list(_walk(path, tuple(suffixes)))


def _walk(folder: Path, suffixes: tuple[str, ...]) -> Iterator[Path]:
    for entry in sorted(folder.iterdir(), key=lambda entry: entry.name):
        if entry.name.startswith(".") or entry.name in _SKIPPED_FOLDERS:
            continue
        if entry.suffix.lower() in suffixes and not entry.is_dir():
            yield entry
        elif entry.is_dir() and not entry.is_symlink():
            yield from _walk(entry, suffixes)


def spec_paths(path: Path) -> list[Path]:
    """The rules files that a path stands for. A story stands for its rules."""
    if path.suffix.lower() in SUFFIXES and path.is_file():
        return [story.spec_path for story in read_stories(path) if story.spec_path.exists()]
    if path.name in SCHEMA_NAMES and path.is_file():
        path = path.parent
    return [each for each in files_under(path, [".vsa"]) if each.name != POLICY_NAME]


def schema_path_for(spec: Path) -> Path:
    """The schema beside a spec or a story, or in an app's folder."""
    folder = spec if spec.is_dir() else spec.parent
    found = [folder / name for name in SCHEMA_NAMES if (folder / name).is_file()]
    if len(found) > 1:
        raise InputError(
            f"both {found[0]} and {found[1]} could be the schema; choose with --schema"
        )
    if not found:
        raise InputError(f"there is no app.yaml in {folder}; name the schema with --schema")
    return found[0]


def load_schema(path: Path) -> Schema:
    return parse_schema(
        read_source(path), lambda by, name: read_source(Path(by.name).parent / name)
    )


def load_policy(schema_path: Path) -> Source | None:
    path = schema_path.parent / POLICY_NAME
    return read_source(path) if path.exists() or path.is_symlink() else None


def load_spec(path: Path, schema_path: Path | None = None) -> Spec:
    """One spec, with its app's policy. Raises InputError."""
    specs = load_specs(path, schema_path)
    if len(specs) > 1:
        raise InputError(f"{path} holds {len(specs)} specs; name one, such as {specs[0].path}")
    return specs[0]


def load_specs(path: Path, schema_path: Path | None = None) -> list[Spec]:
    """Every spec under a path. Raises InputError with the errors of them all."""
    specs, diagnostics = check_specs(path, schema_path)
    if any(each.severity == "error" for each in diagnostics):
        raise InputError(diagnostics)
    # A story with no rules would otherwise go unguarded, and unnoticed.
    if unencoded := [each for each in diagnostics if each.code == "not-encoded"]:
        raise InputError(Diagnostic(each.code, each.message, each.span) for each in unencoded)
    if not specs:
        raise InputError(f"there are no .vsa files in {path}")
    return specs


def check_specs(path: Path, schema_path: Path | None = None) -> tuple[list[Spec], list[Diagnostic]]:
    """The specs that have no errors, and the diagnostics of all."""
    specs: list[Spec] = []
    diagnostics: list[Diagnostic] = []
    apps: dict[Path, list[Path]] = {}
    paths = spec_paths(path)
    for each in paths:
        apps.setdefault(schema_path or schema_path_for(each), []).append(each)
    if not paths and (path.is_dir() or path.suffix.lower() not in SUFFIXES):
        apps = {each: [] for each in _lone_schemas(path, schema_path)}
    for schema_file, files in apps.items():
        specs += _check_app(schema_file, files, diagnostics)
    diagnostics += _unapplied_policies(path, apps)
    # No excerpts: a story may spell a secret.
    diagnostics += [
        replace(each, span=replace(each.span, source=Source(each.span.source.name, "")))
        for each in _story_diagnostics(path)
    ]
    return specs, list(dict.fromkeys(diagnostics))


def _unapplied_policies(path: Path, apps: Mapping[Path, list[Path]]) -> Iterator[Diagnostic]:
    """A policy holds only beside the schema. Anywhere else it would look like a guard."""
    for schema_path, files in apps.items():
        applied = load_policy(schema_path)
        for folder in dict.fromkeys(each.parent for each in files):
            own = load_policy(folder / SCHEMA_NAMES[0])
            if own and not (applied and applied.text == own.text):
                message = f"this policy would not be applied; put its rules beside {schema_path}"
                # Where each of two schemas has its policy, choosing one chooses the other.
                is_chosen = applied and _has_schema(folder)
                nowhere = Span(Source(own.name, ""))
                yield Diagnostic("policy", message, nowhere, "warning" if is_chosen else "error")
    folders = {file.parent for schema_path, files in apps.items() for file in (schema_path, *files)}
    for each in files_under(path, [".vsa"]) if path.is_dir() else ():
        is_stray = each.name == POLICY_NAME and each.parent not in folders
        if is_stray and not _has_schema(each.parent) and not _is_shared(each, apps):
            message = "this policy applies to nothing; link or move it beside each app.yaml"
            yield Diagnostic("policy", f"{message} that it is for", Span(Source(str(each), "")))


def _has_schema(folder: Path) -> bool:
    return any((folder / name).exists() for name in SCHEMA_NAMES)


def _is_shared(policy: Path, schemas: Collection[Path]) -> bool:
    """Whether some app links to it, or every app has a copy."""
    if any((each.parent / POLICY_NAME).resolve() == policy.resolve() for each in schemas):
        return True
    return {own and own.text for own in map(load_policy, schemas)} == {read_source(policy).text}


def _lone_schemas(path: Path, schema_path: Path | None) -> list[Path]:
    if schema_path or path.name == POLICY_NAME:
        return [schema_path or schema_path_for(path)]
    return [
        each for each in files_under(path, (".yaml", ".yml", ".json")) if each.name in SCHEMA_NAMES
    ]


def _check_app(schema_path: Path, files: list[Path], diagnostics: list[Diagnostic]) -> list[Spec]:
    specs = []
    try:
        schema, policy = load_schema(schema_path), load_policy(schema_path)
        if policy and not files:
            check(Source("", "true -> Done"), schema, policy)
    except InputError as error:
        _collect(error, diagnostics)
        return []
    for path in files:
        try:
            specs.append(Spec(path, schema_path, check(read_source(path), schema, policy)))
            diagnostics += specs[-1].checked.warnings
        except InputError as error:
            _collect(error, diagnostics)
    return specs


def _collect(error: InputError, diagnostics: list[Diagnostic]) -> None:
    if not error.diagnostics:
        raise error
    diagnostics += [each for each in error.diagnostics if each.span.source.name]


def _story_diagnostics(path: Path) -> list[Diagnostic]:
    if path.is_dir():
        folders = {each.parent for each in files_under(path, SUFFIXES)}
        return [each for folder in sorted(folders) for each in changed_stories(folder)]
    return changed_stories(path.parent, None if path.name in SCHEMA_NAMES else [path])


def unguarded_stories(path: Path) -> list[Diagnostic]:
    """The scenarios under a path that have no rules on purpose."""
    return [each for each in _story_diagnostics(path) if each.code == "unguarded"]
