"""What a guard's evidence adds to a trace: the run's settings, restarts, and masked values."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from vsac.compiler.check import Checked
from vsac.compiler.value_types import TYPES
from vsac.runtime.python.monitor import BaseMonitor
from vsac.runtime.python.verdicts import MASK, Failure, Verdict
from vsac.targets.python.load import start_monitor

FORMAT = 1


class Follower:
    """The monitor that a trace is played through. What the caller sets overrides the record."""

    def __init__(self, checked: Checked, given: Mapping[str, object], today: date | None) -> None:
        self.checked, self._given, self._today = checked, dict(given), today
        self._monitor: BaseMonitor | None = None

    @property
    def monitor(self) -> BaseMonitor:
        return self._monitor or self.start()

    def take(self, record: Mapping[str, Any]) -> None:
        """Follow a record that stands on a line of its own."""
        if record.get("version") != FORMAT:
            raise ValueError(f"this vsac reads evidence of version {FORMAT}")
        if record.get("step") in ("start", "resume"):
            types = {parameter.name: parameter.type for parameter in self.checked.parameters}
            given = {
                name: TYPES[types[name]].masked if value == MASK else value
                for name, value in dict(record["given"]).items()
                if name in types
            }
            self._given = {**given, **self._given}
            self._today = self._today or date.fromisoformat(record["today"])
        if "state" in record:
            self.start(record["state"])

    def qualify(self, verdict: Verdict, record: Mapping[str, Any]) -> Verdict:
        """Where only masked values stand in the way, say so, and go on as the run did."""
        masked = set(record.get("masked", ()))
        if verdict.allowed or not masked or not self._is_open(verdict, masked):
            return verdict
        names = sorted({_name(failure) for failure in verdict.failed} & masked or masked)
        message = (
            f"The verdict is left open: it depends on {', '.join(names)}, which is masked. "
            f"The run recorded: {record['verdict']}."
        )
        if "state" in record:
            self.start(record["state"])
        return Verdict("block" if record["verdict"] == "block" else "warn", message)

    def _is_open(self, verdict: Verdict, masked: set[str]) -> bool:
        rules = self.monitor.spec.by_name

        def rests_on_mask(failure: Failure) -> bool:
            if failure.op == "happened":
                milestones = self.monitor.spec.milestones
                return any(
                    rule.objective == failure.predicate and masked & set(rule.wants)
                    for rule in milestones
                )
            unknown = failure.observed is None or failure.expected is None
            return unknown and _name(failure) in masked

        doubtful: dict[str, bool] = {}
        for failure in verdict.failed:
            doubtful[failure.rule] = doubtful.get(failure.rule, True) and rests_on_mask(failure)
        nevers = {name for name in doubtful if name in rules and rules[name].kind == "never"}
        permits = [doubtful[name] for name in doubtful.keys() - nevers]
        return all(doubtful[name] for name in nevers) and (any(permits) or not permits)

    def start(self, state: Mapping[str, Any] | None = None) -> BaseMonitor:
        self._monitor = start_monitor(self.checked, self._given, today=self._today, resume=state)
        return self._monitor


def _name(failure: Failure) -> str:
    return f"{failure.predicate}.{failure.variable}"
