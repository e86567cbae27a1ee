"""The outcome of a run, whichever runner made it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from vsac.report.timeline import Moment
from vsac.runtime.python.verdicts import Failure


@dataclass(frozen=True)
class SpecResult:
    """A spec has passed only if a rule finished it and nothing went wrong."""

    name: str
    done_by: str | None = None  # the rule that allowed Done
    failed: tuple[Failure, ...] = ()
    message: str = ""  # what went wrong, in a sentence; empty for a pass
    crashed: bool = False  # the device or the runner failed, so there is no verdict
    screen: str | None = None
    screenshot: Path | None = None
    actions: tuple[str, ...] = ()  # the irreversible actions that were made, in order
    device: str | None = None
    seconds: float = 0.0
    skipped: bool = False  # a near miss that the app cannot be brought to
    note: str = ""  # for a near miss: what blocked it, or why it was skipped
    objection: Failure | None = None  # for a near miss: the check that blocked it
    timeline: tuple[Moment, ...] = ()  # only if the job asked for one, and the runner can give it
    secrets: frozenset[str] = field(default=frozenset(), repr=False)  # for reports to mask

    @property
    def passed(self) -> bool:
        return self.done_by is not None and not (self.failed or self.message or self.crashed)

    @property
    def status(self) -> str:
        if self.passed or self.skipped:
            return "pass" if self.passed else "skip"
        return "error" if self.crashed else "fail"

    @property
    def detail(self) -> str:
        if self.passed or self.skipped:
            return self.note or f"done by {self.done_by}"
        return self.message

    def to_json(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "passed": self.passed,
            "done_by": self.done_by,
            "failed": [failure.to_json() for failure in self.failed],
            "message": self.message,
            "crashed": self.crashed,
            "screen": self.screen,
            "screenshot": self.screenshot and str(self.screenshot),
            "actions": list(self.actions),
            "device": self.device,
            "seconds": round(self.seconds, 3),
            **({"skipped": self.skipped, "note": self.note} if self.note else {}),
        }


def exit_status(results: Sequence[SpecResult]) -> int:
    if any(result.crashed for result in results):
        return 3
    # To skip everything is to prove nothing.
    played = [result for result in results if not result.skipped] or results
    return 0 if all(result.passed for result in played) else 1
