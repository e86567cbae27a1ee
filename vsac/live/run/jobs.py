"""From specs to jobs. All bad input is found here, before any app is started."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date
from itertools import product
from pathlib import Path
from tempfile import TemporaryFile

from vsac.compiler.check.model import Checked, Given
from vsac.compiler.check.parameters import used_by
from vsac.compiler.check.secrets import Secrets
from vsac.compiler.plan.planner import plan
from vsac.diagnostics import Diagnostic, InputError, suggest
from vsac.project.specs import Spec
from vsac.project.stories import read_record, stories_by_spec, story_files
from vsac.runtime.python.driver import plan as ir
from vsac.runtime.python.driver.navigation import Launch
from vsac.targets.job import Job, folder_name, undeclared


def make_jobs(
    specs: Sequence[Spec],
    out: Path,
    today: date,
    given: Mapping[str, str],
    options: Mapping[str, str],
    each: Mapping[str, Sequence[str]] | None = None,
) -> list[Job]:
    """A job for each spec, row of its Scenario Outline, and value in `each` that it uses."""
    jobs: list[Job] = []
    known: set[str] = set()
    unused = set(each or ())
    folders = Counter[str]()
    for spec, planned in zip(specs, _plans(specs), strict=True):
        used = ir.parameters(planned)
        declared = {parameter.name for parameter in spec.checked.parameters}
        known |= used | declared
        varied = {k: v for k, v in (each or {}).items() if k in used | _read_by(spec.checked)}
        unused -= varied.keys()
        rows = _rows(spec, _name(spec, specs)).items()
        for (row_name, row), (label, chosen) in product(rows, _choices(spec.checked, varied)):
            name = row_name + label
            values = {k: v for k, v in {**row, **given, **chosen}.items() if k in used | declared}
            folders[(folder := folder_name(name)).lower()] += 1
            copy = folders[folder.lower()]
            folder = folder if copy == 1 else f"{folder}.{copy}"
            jobs.append(Job(name, spec.checked, planned, out / folder, today, values, options))
    for name in given.keys() - known:
        raise InputError(f"no spec has a parameter {name}{suggest(name, sorted(known))}")
    for name in unused:
        raise InputError(f"no spec uses a parameter {name}{suggest(name, sorted(known - unused))}")
    for job in jobs:
        for name in sorted(ir.parameters(job.plan) - {*job.given, *job.monitor().given}):
            raise InputError(f"the steps of {job.name} use ${name}; pass --given {name}=…")
    return jobs


def _read_by(checked: Checked) -> set[str]:
    """The parameters that can change a verdict."""
    schema = checked.schema
    parts = [part for rule in checked.by_name.values() for part in rule.parts]
    selectors = [s for each in schema.predicates.values() for s in each.selectors]
    return {part.name for part in parts if isinstance(part, Given)}.union(used_by(selectors))


def _choices(
    checked: Checked, varied: Mapping[str, Sequence[str]]
) -> Iterator[tuple[str, dict[str, str]]]:
    """Each combination, and what it adds to a job's name. A secret goes by its place."""
    for values in product(*varied.values()):
        chosen = dict(zip(varied, values, strict=True))
        masked = Secrets(checked, chosen, undeclared(checked, chosen)).masked
        labels = [
            value if masked(value) == value else f"{name} {varied[name].index(value) + 1}"
            for name, value in chosen.items()
        ]
        yield "".join(f"[{label}]" for label in labels), chosen


def at_url(spec: Spec, url: str) -> Spec:
    """The spec, for a web app that is already running somewhere else."""
    schema = spec.checked.schema
    launches = schema.navigation.launch
    web = Launch(url, options=launches["web"].options if "web" in launches else {})
    schema = replace(schema, navigation=replace(schema.navigation, launch={**launches, "web": web}))
    return replace(spec, checked=replace(spec.checked, schema=schema))


def require_writable(folder: Path) -> None:
    """Found out later, it would cost the verdict of a run that had already acted."""
    try:
        nearest = next(each for each in (folder, *folder.absolute().parents) if each.exists())
        TemporaryFile(dir=nearest).close()
    except OSError as error:
        raise InputError(f"cannot write in {folder}: {error.strerror}") from None


def shard(jobs: Sequence[Job], index: int, count: int) -> list[Job]:
    """Shards count from 1. Together they hold each job once."""
    return list(jobs[index - 1 :: count])


def _plans(specs: Sequence[Spec]) -> list[ir.Plan]:
    plans = []
    problems: list[Diagnostic] = []
    for spec in specs:
        try:
            plans.append(plan(spec.checked))
        except InputError as error:
            problems += error.diagnostics
    if problems:
        raise InputError(dict.fromkeys(problems))
    return plans


def _name(spec: Spec, specs: Sequence[Spec]) -> str:
    one_folder = all(each.path.parent == spec.path.parent for each in specs)
    return spec.name if one_folder else f"{spec.path.resolve().parent.name}/{spec.name}"


def _rows(spec: Spec, name: str) -> dict[str, Mapping[str, str]]:
    # Rules that were written by hand do not record their feature file.
    feature = read_record(spec.checked.source.text).feature
    files = story_files(spec.path.parent) if feature or spec.checked.parameters else []
    story = stories_by_spec(file for file in files if feature in ("", file.name)).get(spec.path)
    rows = story.examples if story else ()
    return {f"{name}[{number}]": row for number, row in enumerate(rows, 1)} or {name: {}}
