"""What a guard answers an agent."""

from dataclasses import dataclass
from typing import Literal

from vsac.runtime.python.verdicts import Failure

Outcome = Literal["ok", "warned", "blocked", "refused", "unverified", "stopped"]


@dataclass(frozen=True)
class Reply:
    """True only if the step was made and had its effect. `str` gives the text for an agent."""

    outcome: Outcome
    message: str
    # The tree, with fresh refs. If it is empty, the refs from before still stand.
    screen: str = ""
    failed: tuple[Failure, ...] = ()
    # After a gesture, what a reader of the last tree needs in place of `screen`.
    changes: str = ""

    def __bool__(self) -> bool:
        return self.outcome == "ok"

    def __str__(self) -> str:
        return f"{self.outcome}: {self.message}\n{self.screen}".rstrip()

    @property
    def brief(self) -> str:
        """As `str`, with only what has changed."""
        return f"{self.outcome}: {self.message}\n{self.changes or self.screen}".rstrip()


class Refusal(Exception):
    """A step is not made, for a reason that has nothing to do with the rules."""
