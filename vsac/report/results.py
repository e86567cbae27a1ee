"""The outcome of a run, whichever runner made it."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Failed:
    """One constraint that did not hold. `observed` is None if the value is unknown."""

    rule: str | None
    predicate: str | None = None
    variable: str | None = None
    op: str | None = None
    expected: str | None = None
    observed: str | None = None
    sentence: str = ""  # the story sentence of the rule


@dataclass(frozen=True)
class SpecResult:
    """A spec has passed only if a rule finished it and nothing went wrong."""

    name: str
    done_by: str | None = None  # the rule that allowed Done
    failed: tuple[Failed, ...] = ()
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
