"""A run as one HTML file that needs nothing else."""

import base64
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from vsac.compiler.check.model import Checked, Rule
from vsac.compiler.check.secrets import Secrets, secret_terms
from vsac.compiler.syntax.printer import field
from vsac.project.stories import read_record
from vsac.report import terminal
from vsac.report.coverage import checks, checks_of
from vsac.report.results import SpecResult, exit_status
from vsac.report.timeline import Box, Moment, compact, locate
from vsac.runtime.python.verdicts import MASK, Failure
from vsac.targets import templates

_WORST_FIRST = ("error", "fail", "pass", "skip")

# What the template is given. It escapes all of it.
View = dict[str, Any]


@dataclass(frozen=True)
class Played:
    """A spec with its result, or with the results of its near misses."""

    name: str
    checked: Checked
    given: Mapping[str, str]
    results: Sequence[SpecResult]
    seen_failing: frozenset[str]


def page(played: Sequence[Played], uncovered: Sequence[str], facts: Sequence[str]) -> str:
    results = [result for each in played for result in each.results]
    stories = sorted(map(_story, played), key=lambda story: _WORST_FIRST.index(story["status"]))
    seen = Counter(check["seen"] for story in stories for check in story["checks"])
    environment = templates().overlay(autoescape=True, finalize=_visible)
    return environment.get_template("report/page.html.j2").render(
        status=("pass", "fail", "", "error")[exit_status(results)],
        summary=terminal.summary(results),
        facts=facts,
        stories=stories,
        seen=seen[True],
        total=seen.total(),
        uncovered=uncovered,
    )


def _visible(value: object) -> object:
    """A character that cannot be seen may be the very difference that failed."""
    is_plain = isinstance(value, str) and not hasattr(value, "__html__")
    return "\n".join(map(terminal.visible, str(value).split("\n"))) if is_plain else value


def _story(played: Played) -> View:
    checked, results = played.checked, played.results
    secrets = Secrets(checked, played.given, (s for result in results for s in result.secrets))
    status = min((each.status for each in results), key=_WORST_FIRST.index, default="skip")
    is_plain = [each.name for each in results] == [played.name]
    failed = [failure for result in results for failure in result.failed]
    rules = checked.by_name.values()
    story = read_record(checked.source.text).story
    sentences = "\n".join(dict.fromkeys(rule.sentence for rule in checked.rules if rule.sentence))
    return {
        "name": played.name,
        "file": checked.source.name,
        "status": status,
        "open": status != "pass" or not is_plain,
        "detail": results[0].detail if is_plain else terminal.summary(results),
        "seconds": sum(each.seconds for each in results),
        "story": secrets.prose(story or sentences),
        "rules": [
            {
                "pieces": list(_pieces(rule, failed, secrets)),
                "failed": any(failure.rule == rule.name for failure in failed),
                "finished": is_plain and results[0].passed and results[0].done_by == rule.name,
                "sentence": secrets.prose(rule.sentence * (rule.sentence != (story or sentences))),
            }
            for rule in rules
        ],
        "is_plain": is_plain,
        "cases": [_case(played, result, secrets) for result in results],
        "checks": [
            {"text": secrets.masked(str(check)), "seen": str(check) in played.seen_failing}
            for check in checks(checked)
        ],
    }


def _pieces(rule: Rule, failed: Sequence[Failure], secrets: Secrets) -> Iterator[View]:
    """The rule's text, cut so that each check is a piece of its own."""
    text = rule.source
    for written in sorted((written for _, written in secret_terms(rule)), key=len, reverse=True):
        text = re.sub(rf" {re.escape(written)}(?![^,) ])", f" {MASK}", text)
    for check in checks_of(rule):
        spelt = check.text
        if each := check.constraint:
            value = MASK if each.variable.secret else each.written
            spelt = f"{field(each.variable.name)} {each.op} {value}"
        before, found, after = text.partition(spelt)
        if found:
            text = after.lstrip(",)")
            yield {
                "before": secrets.masked(before),
                "check": secrets.masked(found),
                "failed": any(map(check.is_behind, failed)),
                # No line may start with it.
                "punctuation": after.removesuffix(text),
            }
    yield {"before": secrets.masked(text), "check": ""}


def _case(played: Played, result: SpecResult, secrets: Secrets) -> View:
    failures = [result.objection] if result.objection else list(result.failed)
    timeline = list(result.timeline) or _lone_picture(result)
    outlines: dict[int, list[Box]] = {}
    for index, boxes in filter(None, (locate(failure, timeline) for failure in failures)):
        outlines[index] = list(dict.fromkeys([*outlines.get(index, ()), *boxes]))
    moments = [
        _moment(replace(each, text=each.text or result.detail), outlines.get(index, []), secrets)
        for index, each in enumerate(timeline)
    ]
    last = [len(moments) - 1] if moments and not result.passed else []
    return {
        "name": secrets.masked(result.name.removeprefix(f"{played.name}: ")),
        "status": result.status,
        "detail": result.detail,
        "result": result,
        "failures": [
            {
                "failure": failure,
                "expected": terminal.shown(failure.expected),
                "observed": terminal.shown(failure.observed),
            }
            for failure in failures
        ],
        "evidence": [moments[i] for i in sorted(outlines)[-2:] or last if moments[i]["picture"]],
        "timeline": moments if result.timeline else [],
    }


def _lone_picture(result: SpecResult) -> list[Moment]:
    if result.screenshot and result.screenshot.is_file():
        return [Moment("", result.seconds, compact(result.screenshot.read_bytes()))]
    return []


def _moment(moment: Moment, outlines: Sequence[Box], secrets: Secrets) -> View:
    return {
        "text": secrets.masked(moment.text),
        "seconds": moment.seconds,
        "picture": moment.picture,
        "data": moment.picture and base64.b64encode(moment.picture.webp).decode(),
        "outlines": [
            f"inset:{top:.2%} {1 - right:.2%} {1 - bottom:.2%} {left:.2%}"
            for left, top, right, bottom in outlines
        ],
    }
