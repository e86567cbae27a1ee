"""What a monitor answers."""

import json
from dataclasses import dataclass
from typing import Any, Literal

from .declarations import Variable
from .values import to_json

MASK = "\u2022\u2022\u2022"


@dataclass(frozen=True, slots=True)
class Failure:
    """One check that did not hold. Values are in their JSON form, and None is unknown."""

    rule: str
    predicate: str | None
    variable: str | None
    op: str
    expected: Any
    observed: Any
    # Such as "time < 19:00, saw 19:30".
    reason: str
    # The words of the story that the rule came from.
    sentence: str = ""
    # Which of the rule's conditions on this predicate it belongs to.
    part: int | None = 0

    @property
    def message(self) -> str:
        return f"{self.rule} failed: {self.reason}" if self.rule else self.reason

    def to_json(self) -> dict[str, Any]:
        names = (
            "rule",
            "predicate",
            "variable",
            "op",
            "expected",
            "observed",
            "message",
            "sentence",
        )
        return {name: getattr(self, name) for name in names}


@dataclass(frozen=True, slots=True)
class Verdict:
    """True only if the step may go ahead."""

    kind: Literal["allow", "warn", "block"]
    message: str
    failed: tuple[Failure, ...] = ()
    # The rule that permits the attempt.
    rule: str | None = None

    @property
    def allowed(self) -> bool:
        return self.kind == "allow"

    def __bool__(self) -> bool:
        return self.kind == "allow"

    def to_json(self) -> dict[str, Any]:
        failed = [failure.to_json() for failure in self.failed]
        return {"verdict": self.kind, "message": self.message, "failed": failed, "rule": self.rule}


def reported(variable: Variable, value: Any) -> Any:
    """A value as a failure may hold it."""
    return MASK if variable.secret and value is not None else to_json(value)


def written(variable: Variable, value: Any) -> str:
    """A reported value as the rules would spell it."""
    if isinstance(value, list):
        return f"[{', '.join(written(variable, item) for item in value)}]"
    bare = variable.secret or variable.type in ("number", "date", "time", "duration")
    return value if bare and isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def miscounted(
    rule: str, predicate: str, subject: str, op: str, wanted: Any, fewest: int, most: int | None
) -> Failure:
    if most is None:
        saw = f"{fewest} in a list that has not been read to its end"
    else:
        saw = str(most) if fewest == most else f"between {fewest} and {most}"
    expected = to_json(wanted)
    reason = f"{subject} {op} {expected or 'unknown'}, saw {saw}"
    return Failure(rule, predicate, None, op, expected, str(fewest), reason)


def out_of_order(rule: str, name: str, wanted: bool, reason: str) -> Failure:
    """A step that should have happened and has not, or the reverse."""
    return Failure(rule, name, None, "happened", wanted, not wanted, reason)


def closed(rule: str, reason: str) -> Failure:
    """The rule can fire no more."""
    return Failure(rule, None, None, "open", True, False, reason)


def forbidden(rule: str) -> Failure:
    return Failure(rule, None, None, "never", False, True, "it is never allowed")
