"""Comparing a project with the way it stood at a Git revision."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from vsac.compiler.check import Checked, check
from vsac.compiler.check.parameters import used_by
from vsac.compiler.diff.schemas import weakenings
from vsac.compiler.schema.model import DONE, Action, Predicate
from vsac.compiler.syntax import printer
from vsac.diagnostics import InputError, Source, UnavailableError
from vsac.files import read_source
from vsac.project.comparison import Comparison, compare
from vsac.project.specs import (
    SCHEMA_NAMES,
    files_under,
    load_policy,
    load_schema,
    load_specs,
    spec_paths,
)
from vsac.project.stories import POLICY_NAME


def changes_since(
    revision: str, path: Path, schema_path: Path | None, today: date
) -> Iterator[tuple[Path, Comparison]]:
    """Each schema, policy and spec under the path, but not those that are as they were."""
    every = _comparisons(revision, path, schema_path, today)
    return ((file, comparison) for file, comparison in every if comparison.relation != "same")


def _comparisons(
    revision: str, path: Path, schema_path: Path | None, today: date
) -> Iterator[tuple[Path, Comparison]]:
    specs = load_specs(path, schema_path) if path.exists() and spec_paths(path) else []
    with _checked_out(revision, path) as (root, copy):

        def then(file: Path) -> Path:
            return copy / file.parent.resolve().relative_to(root) / file.name

        folder = copy / path.resolve().relative_to(root)
        if not path.exists() and not folder.exists():
            raise InputError(f"there is no file or folder {path}")
        was_there = (
            files_under(folder, (".vsa", ".yaml", ".yml", ".json")) if folder.exists() else []
        )
        old_files = [Path(os.path.relpath(root / each.relative_to(copy))) for each in was_there]
        schemas = [
            *(spec.schema_path for spec in specs),
            *(f for f in old_files if f.name in SCHEMA_NAMES),
        ]
        for schema in {each.resolve(): each for each in reversed(schemas)}.values():
            if then(schema).exists() and (notes := _schema_notes(then(schema), schema)):
                yield schema, Comparison("looser", notes=notes)
            yield schema.with_name(POLICY_NAME), _policy_change(then(schema), schema, today)
        for spec in specs:
            if then(spec.path).exists():
                rules, policy = read_source(then(spec.path)), load_policy(then(spec.schema_path))
                yield spec.path, _since(rules, policy, spec.checked, today)
            else:
                yield spec.path, Comparison("new")
        for file in old_files:
            if file.suffix == ".vsa" and file.name != POLICY_NAME and not file.exists():
                yield file, Comparison("removed", notes=["Its story is no longer checked."])


def _since(rules: Source, policy: Source | None, new: Checked, today: date) -> Comparison:
    try:
        old = check(rules, new.schema, policy)
    except InputError as error:
        cause = error.diagnostics[0].message if error.diagnostics else str(error)
        return Comparison("undecided", notes=[f"The old rules do not fit today's schema: {cause}."])
    return compare(old, new, today)


def _policy_change(old: Path, new: Path, today: date) -> Comparison:
    """A policy also binds the tasks that agents bring, so it is tried on rules that ask nothing."""
    was, now = load_policy(old), load_policy(new)
    if not (was and now and new.exists()) or was.text == now.text:
        return Comparison("same")
    schema = load_schema(new)
    actions = {key: replace(each, requires=()) for key, each in schema.actions.items()}
    named = [key for key in actions if key in was.text + now.text]
    owners: list[Predicate | Action] = [*schema.predicates.values(), *actions.values()]
    lines = [f"given {x}: text" for x in used_by([s for each in owners for s in each.selectors])]
    lines += [f"true -> {printer.name(each)}" for each in [*named, DONE]]
    rules = Source(now.name, "\n".join(lines))
    return _since(rules, was, check(rules, replace(schema, actions=actions), now), today)


def _schema_notes(old: Path, new: Path) -> list[str]:
    if not new.exists():
        return ["It was removed."]
    gone = [f"{POLICY_NAME} was removed."] if load_policy(old) and not load_policy(new) else []
    return [*gone, *weakenings(load_schema(old), load_schema(new))]


@contextmanager
def _checked_out(revision: str, path: Path) -> Iterator[tuple[Path, Path]]:
    """The repository's root, and a folder with the schemas and rules that it had."""
    near = next(each for each in (path.resolve(), *path.resolve().parents) if each.is_dir())
    root = Path(_git(near, "rev-parse", "--show-toplevel").strip()).resolve()
    with TemporaryDirectory() as folder:
        # An index of its own leaves the user's untouched.
        index, copy = {"GIT_INDEX_FILE": f"{folder}/index"}, Path(folder) / "files"
        _git(root, "read-tree", "--end-of-options", revision, **index)
        patterns = (f":(icase)*.{suffix}" for suffix in ("vsa", "yaml", "yml", "json"))
        names = _git(root, "ls-files", "-z", "--", *patterns, **index)
        _git(root, "checkout-index", f"--prefix={copy}/", "-z", "--stdin", feed=names, **index)
        yield root, copy


def _git(folder: Path, *arguments: str, feed: str = "", **variables: str) -> str:
    try:
        done = subprocess.run(
            ["git", *arguments],
            cwd=folder,
            env={**os.environ, **variables},
            input=feed,
            capture_output=True,
            encoding="utf-8",
            errors="surrogateescape",
        )
    except FileNotFoundError:
        raise UnavailableError("--base needs git, which is not installed") from None
    if done.returncode:
        raise InputError(f"git {arguments[0]} failed: {done.stderr.strip()}")
    return done.stdout
