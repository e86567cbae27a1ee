"""The outcome of a run, whichever runner made it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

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

    @property
    def passed(self) -> bool:
        return self.done_by is not None and not (self.failed or self.message or self.crashed)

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
        }


def exit_status(results: Sequence[SpecResult]) -> int:
    if any(result.crashed for result in results):
        return 3
    return 0 if all(result.passed for result in results) else 1
