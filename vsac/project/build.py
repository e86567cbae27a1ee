"""Comparing generated files with what the specs give, and bringing them up to date."""

import keyword
import re
import shutil
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from vsac.diagnostics import Diagnostic, InputError, Source, Span
from vsac.files import read_bytes, write_file
from vsac.project.specs import SCHEMA_NAMES, Spec, load_specs, spec_paths
from vsac.project.stamps import digest, read_stamp, stamped
from vsac.targets import TARGETS, emit, finish, identifier, templates

_LONGEST_NAME = 100
# Each app's folder has one.
_ATTRIBUTES = ".gitattributes"
# From so many on, a build says how far it is.
_MANY_SPECS = 20
# Where 0.2.0 put its runtimes.
_RUNTIME_FOLDERS = {"_runtime", "runtime"}


@dataclass(frozen=True)
class Output:
    path: Path
    status: Literal["fresh", "missing", "changed", "left-over"]
    old: str = ""
    new: str = ""
    # It belongs to an app that is not among the specs, which may be gone or may be built apart.
    foreign: bool = False
    # Its app's rules spell a secret, and so may the file.
    secret: bool = False

    @property
    def has_edits(self) -> bool:
        """Whether replacing or removing the file would lose something that vsac did not write."""
        stamp = read_stamp(self.old)
        return self.status in ("changed", "left-over") and (stamp is None or stamp.edited)

    def is_removable(self, force: bool) -> bool:
        return self.status == "left-over" and not self.has_edits and (force or not self.foreign)


def survey(
    path: Path,
    out: Path,
    schema: Path | None = None,
    targets: Sequence[str] = (),
    progress: Callable[[str], object] = lambda _: None,
) -> list[Output]:
    """Every file that the specs under a path give, then every file that they no longer give."""
    specs = load_specs(path, schema)
    apps = _by_app(specs if path.is_dir() else specs + _built_beside(specs, out))
    with_secrets = {
        app for app, specs in apps.items() if any(each.spells_secrets for each in specs.values())
    }
    outputs = [
        _compare(out / app / name, draft, app in with_secrets)
        for app, drafts in _drafts(apps, targets, progress).items()
        for name, draft in drafts.items()
    ]
    whole_tree = path.is_dir() and not (schema or any((path / x).exists() for x in SCHEMA_NAMES))
    expected = {output.path for output in outputs}
    for output in _left_over(out, set(apps), whole_tree, _needed(targets) or TARGETS, expected):
        # A file may belong to a spec that was not named, unless it is of a runtime's old folder.
        if path.is_dir() or _RUNTIME_FOLDERS & set(output.path.relative_to(out).parts[1:]):
            outputs.append(output)
    for output in outputs:
        if not output.path.resolve().is_relative_to(out.resolve()):
            raise InputError(f"{output.path} is a link that leads outside {out}")
    return outputs


def update(outputs: Sequence[Output], force: bool = False) -> None:
    """Write what is stale. A left-over file is removed only if it is just as vsac wrote it."""
    edited = [str(each.path) for each in outputs if each.status == "changed" and each.has_edits]
    if edited and not force:
        raise InputError(
            f"nothing was written, because vsac did not write all that is in: {', '.join(edited)}\n"
            "See the difference with --check, and overwrite it with --force."
        )
    for output in outputs:
        if output.status in ("missing", "changed"):
            write_file(output.path, output.new, durable=False)
        elif output.is_removable(force):
            output.path.unlink()
    for app in (each.path.parent for each in outputs if each.path.name == _ATTRIBUTES):
        # What `write_file` leaves when it is killed.
        for draft in app.rglob(f".*.{'[0-9a-f]' * 8}.tmp"):
            draft.unlink(missing_ok=True)
    for folder in {each.path.parent for each in outputs if each.is_removable(force)}:
        _remove_if_empty(folder)


def _remove_if_empty(folder: Path) -> None:
    """And so its parents. Bytecode counts for nothing."""
    while folder.is_dir() and all(each.name == "__pycache__" for each in folder.iterdir()):
        shutil.rmtree(folder)
        folder = folder.parent


def _built_beside(specs: list[Spec], out: Path) -> list[Spec]:
    """The app's other specs that have output, since they share its runtimes."""

    def plain(name: str) -> str:
        return re.sub("[^a-z0-9]", "", name.partition(".")[0].lower())

    schema_path, named = specs[0].schema_path, {spec.path for spec in specs}
    built = {plain(each.name) for each in (out / _folder_name(specs[0])).rglob("*")}
    return [
        spec
        for path in spec_paths(specs[0].path.parent)
        if path.parent == specs[0].path.parent and path not in named
        if built & {plain(identifier(path.stem)) + ending for ending in ("", "monitor")}
        for spec in load_specs(path, schema_path)
    ]


def _folder_name(spec: Spec) -> str:
    name = identifier(spec.checked.schema.app)
    return name + "_app" * keyword.iskeyword(name)


def _needed(targets: Sequence[str]) -> list[str]:
    # The generated pytest files import the monitors.
    return list(dict.fromkeys(["monitor"] * ("uiautomator" in targets) + [*targets]))


def _by_app(specs: list[Spec]) -> dict[str, dict[str, Spec]]:
    apps: dict[str, dict[str, Spec]] = {}
    # Some file systems take no notice of case.
    owners: dict[str, Path] = {}
    names = Counter((spec.schema_path, identifier(spec.name)) for spec in specs)
    for spec in specs:
        app, name = _folder_name(spec), identifier(spec.name)
        # Spelt in ASCII, a name in another script is cut short after a few letters.
        if names[spec.schema_path, name] > 1 and len(name) >= _LONGEST_NAME:
            name = f"{name[:-11]}_{digest(unicodedata.normalize('NFC', spec.name))}"
        for folder, owner in ((app, spec.schema_path), (f"{app}/{name}", spec.path)):
            if owners.setdefault(folder.lower(), owner) != owner:
                message = f"{owner} and {owners[folder.lower()]} would both be built as {folder}"
                raise InputError(Diagnostic("repeated-name", message, Span(spec.checked.source)))
        apps.setdefault(app, {})[name] = spec
    return apps


def _drafts(
    apps: dict[str, dict[str, Spec]], targets: Sequence[str], progress: Callable[[str], object]
) -> dict[str, dict[str, str]]:
    attributes = templates().get_template("gitattributes.j2").render()
    drafts = {app: {_ATTRIBUTES: attributes} for app in apps}
    is_long = sum(map(len, apps.values())) >= _MANY_SPECS
    problems: list[Diagnostic] = []
    for app, specs in apps.items():
        checked = {name: spec.checked for name, spec in specs.items()}
        schema = next(iter(checked.values())).schema
        wanted = targets or schema.targets
        for number, target in enumerate(needed := _needed(wanted), 1):
            if is_long:
                progress(f"{app}: {target} for {len(specs)} specs ({number} of {len(needed)})")
            try:
                drafts[app].update(emit(target, checked))
            except InputError as error:
                if not error.diagnostics:
                    raise
                problems += error.diagnostics
                if not (targets or schema.declared_targets):
                    others = ", ".join(each for each in wanted if each != target)
                    advice = (
                        f"{target} is built by default; to do without, add `targets: [{others}]`"
                    )
                    nowhere = Span(Source(schema.span.source.name, ""))
                    problems += [Diagnostic("targets", advice, nowhere, "warning")] * bool(others)
    if problems:
        raise InputError(dict.fromkeys(problems))
    return drafts


def _compare(path: Path, draft: str, secret: bool) -> Output:
    if not path.exists():
        return Output(path, "missing", new=stamped(finish(path, draft), draft))
    old = _text(path)
    # Formatting is most of a build's time, and a matching stamp shows that it is not needed.
    stamp = read_stamp(old)
    if stamp and not stamp.edited and stamp.draft == digest(draft):
        return Output(path, "fresh")
    return Output(path, "changed", old, stamped(finish(path, draft), draft), secret=secret)


def _text(path: Path) -> str:
    # Git may check a file out with other line ends.
    return read_bytes(path).decode("utf-8-sig", "replace").replace("\r\n", "\n")


def _left_over(
    out: Path, apps: set[str], whole_tree: bool, targets: Sequence[str], expected: set[Path]
) -> Iterator[Output]:
    """Stray files in the folders of these apps and, for a tree of apps, of apps that are gone."""
    for folder in sorted(out.iterdir()) if out.is_dir() else ():
        if folder.name not in apps and not (whole_tree and _was_built(folder)):
            continue
        for path in sorted(folder.rglob("*")):
            parts = path.relative_to(folder).parts
            target = parts[0] if parts[0] in TARGETS else "monitor"
            hidden = any(part.startswith(".") or part == "__pycache__" for part in parts)
            hidden &= parts != (_ATTRIBUTES,)
            if path not in expected and target in targets and not hidden and path.is_file():
                yield Output(path, "left-over", _text(path), foreign=folder.name not in apps)


def _was_built(folder: Path) -> bool:
    marks = [folder / _ATTRIBUTES, folder / "_app.py"]
    return any(mark.is_file() and read_stamp(_text(mark)) for mark in marks)
