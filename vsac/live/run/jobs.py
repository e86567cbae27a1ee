"""From specs to jobs. All bad input is found here, before any app is started."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date
from pathlib import Path

from vsac.compiler.plan.planner import plan
from vsac.diagnostics import Diagnostic, InputError, suggest
from vsac.project.specs import Spec
from vsac.project.stories import read_record, stories_by_spec, story_files
from vsac.runtime.python.driver import plan as ir
from vsac.targets.job import Job, folder_name


def make_jobs(
    specs: Sequence[Spec],
    out: Path,
    today: date,
    given: Mapping[str, str],
    options: Mapping[str, str],
) -> list[Job]:
    """A job for each spec, or for each row of its Scenario Outline."""
    jobs: list[Job] = []
    known: set[str] = set()
    folders = Counter[str]()
    for spec, planned in zip(specs, _plans(specs), strict=True):
        used = ir.parameters(planned)
        declared = {parameter.name for parameter in spec.checked.parameters}
        known |= used | declared
        for name, row in _rows(spec, _name(spec, specs)).items():
            values = {k: v for k, v in {**row, **given}.items() if k in used | declared}
            folders[(folder := folder_name(name)).lower()] += 1
            copy = folders[folder.lower()]
            folder = folder if copy == 1 else f"{folder}.{copy}"
            jobs.append(Job(name, spec.checked, planned, out / folder, today, values, options))
    for name in given.keys() - known:
        raise InputError(f"no spec has a parameter {name}{suggest(name, sorted(known))}")
    for job in jobs:
        for name in sorted(ir.parameters(job.plan) - {*job.given, *job.monitor().given}):
            raise InputError(f"the steps of {job.name} use ${name}; pass --given {name}=…")
    return jobs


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
