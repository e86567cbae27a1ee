"""Reading the commands JSON that Maestro writes for a flow.

A guard's label ends in its verdict, as JSON. Labels are in neither Maestro's failure message nor
its JUnit report, so this file is the only place to find them.
"""

import json
import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from vsac.report.results import SpecResult
from vsac.runtime.python.verdicts import Failure
from vsac.targets.maestro.guards import FINISHED, IRREVERSIBLE, READ

_VERDICT = " vsac:"
_CONTAINERS = ("runFlowCommand", "repeatCommand", "retryCommand")
# What the app or the plan is to blame for. Any other error is the tool's or the device's.
_STEP_FAILURE = re.compile(
    r"(?:Error: )?vsac: (.*)|"
    r"(?:Assertion is false|(?:Parent e|E)lement not found|No visible element).*",
    re.DOTALL,
)


@dataclass(frozen=True)
class _Step:
    kind: str
    status: str
    label: str
    verdict: dict[str, Any] | None
    error: str
    screenshots: tuple[str, ...]
    started: int
    ended: int


def find_report(debug: Path, flow: str) -> tuple[Path | None, int]:
    """The flow's report, in a folder of its own or in Maestro's older layout; and its shard."""
    name = re.escape(flow)
    layouts = rf"{name}(?:-shard-(\d+))?/commands\.json|commands-(?:shard-(\d+)-)?\({name}\)\.json"
    for path in sorted(debug.rglob("commands*.json")):
        if match := re.fullmatch(layouts, path.relative_to(debug).as_posix()):
            return path, int(match[1] or match[2] or 1) - 1
    return None, 0


def read_report(name: str, path: Path, expect: str | None, quote_errors: bool) -> SpecResult:
    """A pass needs the flow's last guard to have said so, and no step to have failed."""
    try:
        entries = json.loads(path.read_bytes())
        entries.sort(key=lambda entry: entry["metadata"].get("sequenceNumber", 0))
        steps = list(map(_step, entries))
        result = _judge(SpecResult(name), steps, path.parent, expect, quote_errors)
        made = [s for s in steps if s.label.startswith(IRREVERSIBLE) and s.status != "SKIPPED"]
        return replace(
            result,
            # One that failed may still have reached the app.
            actions=tuple(step.label.removeprefix(IRREVERSIBLE) for step in made),
            seconds=(max(step.ended for step in steps) - steps[0].started) / 1000,
        )
    except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
        return SpecResult(name, message=f"cannot read Maestro's report: {error}", crashed=True)


def _step(entry: dict[str, Any]) -> _Step:
    metadata = entry["metadata"]
    [(kind, command)] = entry["command"].items()
    label = command.get("label", "")
    verdict = None
    if label.endswith(template := "${output.vsac.explain()}"):
        label = label.removesuffix(template).rstrip()
        shown = metadata.get("evaluatedCommand", {}).get(kind, {}).get("label", "")
        # By its place, since the rule's own text could hold anything.
        if shown.startswith(label + _VERDICT):
            verdict = json.loads(shown.removeprefix(label + _VERDICT))
    started = metadata.get("timestamp", 0)
    return _Step(
        kind,
        metadata["status"],
        label,
        verdict,
        metadata.get("error", {}).get("message", ""),
        tuple(a["path"] for a in metadata.get("artifacts", ()) if a["type"] == "SCREENSHOT"),
        started,
        started + metadata.get("duration", 0),
    )


def _judge(
    result: SpecResult, steps: list[_Step], folder: Path, expect: str | None, quote_errors: bool
) -> SpecResult:
    last = next((step for step in steps if step.label.startswith(FINISHED)), None)
    done_by = last.verdict["doneBy"] if last and last.verdict else None
    if last and last.status == "FAILED" and expect and done_by not in (None, expect):
        # The suite tells of a run that the wrong rule finished.
        return replace(result, done_by=done_by)
    failed = [step for step in steps if step.status == "FAILED"]
    if not failed:
        cut_off = any(step.status in ("RUNNING", "PENDING") for step in steps)
        if done_by and last and last.status == "COMPLETED" and not cut_off:
            return replace(result, done_by=done_by)
        return replace(result, message="Maestro stopped before the flow's end", crashed=True)
    # A subflow fails with the step inside it.
    step = next((step for step in failed if step.kind not in _CONTAINERS), failed[-1])
    reads = [s.label for s in steps[: steps.index(step)] if s.label.startswith(READ)]
    pictures = [folder / each for each in step.screenshots if (folder / each).is_file()]
    result = replace(
        result,
        screen=reads[-1].removeprefix(READ) if reads else None,
        screenshot=pictures[0] if pictures else None,
    )
    if step.verdict and step.verdict["failed"]:
        failures = tuple(_failure(each) for each in step.verdict["failed"])
        return replace(result, failed=failures, message=step.verdict["summary"])
    known = _STEP_FAILURE.fullmatch(step.error)
    if known and known[1]:
        return replace(result, message=known[1])
    cause = f": {step.error}" if quote_errors and step.error else ""
    what = (
        f'the step "{step.label}"' if step.label else f"a {step.kind.removesuffix('Command')} step"
    )
    return replace(result, message=f"{what} failed{cause}", crashed=not known)


def _failure(data: dict[str, Any]) -> Failure:
    names = ("rule", "predicate", "variable", "op", "expected", "observed", "reason", "sentence")
    return Failure(*(data[name] for name in names))
