"""Reading what `am instrument -r` prints of one generated test."""

import json
import re
from dataclasses import dataclass, field, replace
from typing import Any

from vsac.report.results import SpecResult
from vsac.runtime.python.verdicts import Failure

_FORMAT = 1
_LINE = re.compile(r"INSTRUMENTATION_([A-Z_]+): ?(.*)")
# JUnit's verdicts, and the code of an instrumentation that ran to its end.
_PASSED, _FAILED, _FINISHED = "0", "-2", "-1"
_NOT_VERDICTS = ("1", "2")


@dataclass
class Report:
    # The values of each key, from status messages and from the final result, in order.
    values: dict[str, list[str]] = field(default_factory=dict)
    verdicts: list[str] = field(default_factory=list)
    finished: bool = False
    # What `am` itself complained of.
    complaints: list[str] = field(default_factory=list)

    def said(self, key: str) -> list[Any]:
        """What the test reported under a key. A line that was cut short is left out."""
        decoded = []
        for text in self.values.get(f"vsac.{key}", ()):
            try:
                decoded.append(json.loads(text))
            except json.JSONDecodeError:
                continue
        return decoded


def parse_report(output: str) -> Report:
    """Only the first line of each value is kept: what the test itself reports has no more."""
    report = Report()
    for match in filter(None, map(_LINE.fullmatch, re.split(r"\r*\n", output))):
        kind, text = match.groups()
        if kind in ("STATUS", "RESULT"):
            key, _, value = text.partition("=")
            report.values.setdefault(key, []).append(value)
        elif kind == "STATUS_CODE" and text not in _NOT_VERDICTS:
            report.verdicts.append(text)
        elif kind == "CODE":
            report.finished = text == _FINISHED
        elif kind in ("FAILED", "ABORTED"):
            report.complaints.append(text)
    return report


def result_of(name: str, report: Report) -> SpecResult:
    """A verdict needs JUnit, the test and `am` all to give it. Anything less is a crash."""
    outcomes = report.said("result")
    try:
        [outcome] = outcomes
        result = _result(name, outcome)
    except (KeyError, TypeError, ValueError):
        # An app that crashes takes the test with it, perhaps after an irreversible step.
        message, sent = f"the test gave no result: {_cause(report)}", tuple(report.said("action"))
        return SpecResult(name, message=message, crashed=True, actions=sent)
    agreed = report.verdicts == [_PASSED if result.passed else _FAILED]
    if result.crashed or (agreed and report.finished):
        return result
    message = "; ".join(filter(None, [result.message, f"the test did not end: {_cause(report)}"]))
    return replace(result, message=message, crashed=True)


def _result(name: str, outcome: Any) -> SpecResult:
    if outcome["version"] != _FORMAT:
        raise ValueError
    return SpecResult(
        name,
        outcome["done_by"],
        tuple(Failure(**failure) for failure in outcome["failed"]),
        outcome["message"],
        outcome["crashed"],
        outcome["screen"],
        actions=tuple(outcome["actions"]),
    )


def _cause(report: Report) -> str:
    causes = [text for key in ("Error", "stack", "shortMsg") for text in report.values.get(key, ())]
    cause = next(iter(causes + report.complaints), "its output stops short")
    if "ClassNotFoundException" in cause or "Failed loading specified test class" in cause:
        return f"{cause}. Add the generated Java to the test APK, and install that"
    return cause
