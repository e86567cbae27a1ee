"""A spec's near-miss tests, with the verdicts that its rules give. Each target prints them."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from vsac.compiler.check import model
from vsac.compiler.nearmiss.cases import Case, cases
from vsac.compiler.nearmiss.oracle import Oracle, UnplayableError
from vsac.compiler.nearmiss.scene import Event
from vsac.compiler.nearmiss.staging import Run, start

# Each case is judged against all of the rules, so the time grows with the square of their number.
MAX_RULES = 50


@dataclass(frozen=True)
class Test:
    title: str
    # The rule whose group's events come first, or "".
    after: str
    events: list[Event]
    target: dict[str, Any] | None
    # The variable, predicate or step that a failure of the rule names. None if it has no failure.
    blames: str | None
    # The rule that then allows the objective. None if it is blocked, or is a milestone.
    permit: str | None


@dataclass(frozen=True)
class Group:
    rule: model.Rule
    # What makes the rule's conditions hold, as in a test.
    after: str
    events: list[Event]
    tests: list[Test]


@dataclass(frozen=True)
class Suite:
    given: dict[str, Any]
    groups: list[Group]
    # Says for which rules no case was found, if there are any.
    untested: str


@lru_cache(maxsize=256)
def suite_of(checked: model.Checked) -> Suite:
    run, groups = start(checked), []
    # For each group, all of its events.
    ready: dict[str, list[Event]] = {"": []}
    for rule in list(checked.by_name.values())[:MAX_RULES]:
        found = [replace(x, events=_without_repeats(checked, x.events)) for x in cases(run, rule)]
        if not found:
            continue
        own, tests = {**ready, rule.name: found[0].events}, dict[str, Test]()
        for case in found:
            with suppress(UnplayableError):
                test = _test(run, case, own)
                tests.setdefault(repr((test.after, test.events, test.target)), test)
        # A rule must be seen to allow at least once, and a `never` to block.
        if any((test.blames is None) != (rule.kind == "never") for test in tests.values()):
            groups.append(Group(rule, *_continuing(ready, found[0].events), list(tests.values())))
            ready = own
    untested = ", ".join(name for name in checked.by_name if name not in ready)
    return Suite(run.given, groups, untested and f"no case was found for {untested}")


def _test(run: Run, case: Case, ready: Mapping[str, list[Event]]) -> Test:
    rule, oracle = case.rule, Oracle(run.checked, run.given, case.events)
    failures = oracle.failures(rule, case.target)
    blames = case.blames if case.blames in failures else next(iter(failures), None)
    permit = None if rule.kind == "milestone" else oracle.permit(rule.objective, case.target)
    title = case.title or ("applies" if rule.kind == "never" else "holds")
    return Test(title, *_continuing(ready, case.events), case.target, blames, permit)


def _continuing(ready: Mapping[str, list[Event]], events: list[Event]) -> tuple[str, list[Event]]:
    """The group that has gone furthest along these events, and the rest of them."""
    fitting = [name for name, first in ready.items() if events[: len(first)] == first]
    name = max(reversed(fitting), key=lambda name: len(ready[name]))
    return name, events[len(ready[name]) :]


def _without_repeats(checked: model.Checked, events: list[Event]) -> list[Event]:
    """A value is reported once, so that changing it changes few lines."""
    known: dict[str, dict[str, Any]] = {}
    kept: list[Event] = []
    for event in events:
        if action := checked.schema.actions.get(event.get("attempt", "")):
            known = {name: each for name, each in known.items() if name not in action.clears}
        news = {}
        for name, values in event.get("observe", {}).items():
            old = {} if checked.schema.predicates[name].key else known.get(name, {})
            known[name] = {**old, **values}
            if changed := {v: x for v, x in values.items() if x != old.get(v, ...)}:
                news[name] = changed
        kept += [{"observe": news}] * bool(news) if "observe" in event else [event]
    return kept
