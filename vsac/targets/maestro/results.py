"""Reading the commands JSON that Maestro writes for a flow.

The flow's verdict is there as JSON, in the label of a step that runs however the flow ends.
"""

import json
import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from vsac.report.results import SpecResult
from vsac.runtime.python.verdicts import Failure
from vsac.targets.maestro.guards import IRREVERSIBLE, REPORT, SCREEN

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
    # With its expressions worked out.
    shown: str
    error: str
    screenshots: tuple[str, ...]
    started: int
    ended: int


def find_report(debug: Path, flow: str) -> tuple[Path | None, int]:
    """The flow's report, and its shard."""
    for path in sorted(debug.glob("*/commands.json")):
        if match := re.fullmatch(rf"{re.escape(flow)}(?:-shard-(\d+))?", path.parent.name):
            return path, int(match[1] or 1) - 1
    return None, 0


def read_report(name: str, path: Path, quote_errors: bool) -> SpecResult:
    """A pass needs the monitor to have allowed Done, and no step to have failed."""
    try:
        entries = json.loads(path.read_bytes())
        entries.sort(key=lambda entry: entry["metadata"].get("sequenceNumber", 0))
        steps = list(map(_step, entries))
        result = _judge(SpecResult(name), steps, path.parent, quote_errors)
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
    started = metadata.get("timestamp", 0)
    return _Step(
        kind,
        metadata["status"],
        command.get("label", ""),
        metadata.get("evaluatedCommand", {}).get(kind, {}).get("label", ""),
        metadata.get("error", {}).get("message", ""),
        tuple(a["path"] for a in metadata.get("artifacts", ()) if a["type"] == "SCREENSHOT"),
        started,
        started + metadata.get("duration", 0),
    )


def _judge(result: SpecResult, steps: list[_Step], folder: Path, quote_errors: bool) -> SpecResult:
    told = [s.shown for s in steps if s.label == REPORT and s.status == "COMPLETED"]
    verdict = json.loads(told[-1]) if told and told[-1].startswith("{") else {}
    failed = [step for step in steps if step.status == "FAILED"]
    if not failed:
        if verdict.get("doneBy") and all(s.status not in ("RUNNING", "PENDING") for s in steps):
            return replace(result, done_by=verdict["doneBy"])
        problem = verdict.get("problem")
        return replace(
            result, message=problem or "Maestro stopped before the flow's end", crashed=not problem
        )
    # A subflow fails with the step inside it.
    step = next((step for step in failed if step.kind not in _CONTAINERS), failed[-1])
    screens = [s.label for s in steps[: steps.index(step)] if s.label.startswith(SCREEN)]
    pictures = [folder / each for each in step.screenshots if (folder / each).is_file()]
    last_seen = screens[-1].removeprefix(SCREEN) if screens else None
    result = replace(result, screen=last_seen, screenshot=pictures[0] if pictures else None)
    complaint = verdict.get("complaint") if quote_errors else None
    quoted = f'; the app says "{complaint}"' if complaint else ""
    if verdict.get("failed"):
        return replace(
            result,
            failed=tuple(map(_failure, verdict["failed"])),
            message=verdict["summary"] + quoted,
            screen=verdict.get("screen") or last_seen,
            done_by=verdict["doneBy"],
        )
    known = _STEP_FAILURE.fullmatch(step.error)
    if known and known[1]:
        return replace(result, message=known[1])
    if known and step.label.startswith(SCREEN):
        late = f"the screen {step.label.removeprefix(SCREEN)} did not come"
        return replace(result, message=late + quoted)
    cause = f": {step.error}" if quote_errors and step.error else ""
    what = (
        f'the step "{step.label}"' if step.label else f"a {step.kind.removesuffix('Command')} step"
    )
    return replace(result, message=f"{what} failed{cause}{quoted}", crashed=not known)


def _failure(data: dict[str, Any]) -> Failure:
    names = ("rule", "predicate", "variable", "op", "expected", "observed", "reason", "sentence")
    return Failure(*(data[name] for name in names))
