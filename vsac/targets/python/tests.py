"""The near-miss tests that stand beside a monitor."""

import re
from collections.abc import Iterator
from typing import Any

from vsac.compiler.check import Checked
from vsac.compiler.nearmiss.cases import Case, cases
from vsac.compiler.nearmiss.scene import TODAY, Event
from vsac.compiler.nearmiss.staging import start
from vsac.runtime.python.text import Text
from vsac.runtime.python.verdicts import Failure
from vsac.targets import identifier, templates
from vsac.targets.python.literals import argument_name, docstring, literal, string, unique

# Each case is tried against all of the rules, so the time grows with the square of their number.
MAX_RULES = 50


def tests_module(name: str, checked: Checked, monitor: Any) -> str:
    """`monitor` is the spec's generated class."""
    run, imports = start(checked), {"dt"}
    arguments = {argument_name(key): _plain(value) for key, value in run.given.items()} | {
        "today": TODAY
    }
    printer = _Printer(monitor, arguments, imports)
    rules = list(checked.by_name.values())
    classes, untested = [], [rule.name for rule in rules[MAX_RULES:]]
    for rule, stem in zip(
        rules[:MAX_RULES], unique(identifier(rule.name) for rule in rules), strict=False
    ):
        if printed := printer.test_class(list(cases(run, rule))):
            classes.append(
                {
                    "name": f"Test{stem[0].upper()}{stem[1:]}",
                    "docstring": docstring(rule.source),
                    **printed,
                }
            )
        else:
            untested.append(rule.name)
    spelt = ", ".join(f"{key}={literal(value, imports)}" for key, value in arguments.items())
    return (
        templates()
        .get_template("monitor/tests.py.j2")
        .render(
            name=name,
            arguments=spelt,
            uses_decimal="Decimal" in imports,
            classes=classes,
            untested=string(f"no case was found for {', '.join(untested)}") if untested else "",
        )
    )


class _Printer:
    """Tries each case on the monitor, and prints those that come out as they were meant to."""

    def __init__(self, monitor: Any, arguments: dict[str, Any], imports: set[str]) -> None:
        self.monitor, self.arguments, self.imports = monitor, arguments, imports

    def test_class(self, found: list[Case]) -> dict[str, Any] | None:
        if not found or not self.assertion(found[0]):
            return None
        ready = found[0].events
        tests = []
        for case in found:
            if assertion := self.assertion(case):
                extends = case.events[: len(ready)] == ready
                lines = [f"monitor = {'self.ready()' if extends else 'start()'}"]
                lines += self.calls(case.events[len(ready) :] if extends else case.events)
                tests.append((case.title, [*lines, *assertion]))
        tests = list({repr(lines): (title, lines) for title, lines in tests}.values())
        names = unique(
            re.sub(r"[^a-z0-9]+", "_", title.lower())[:60].strip("_") or "holds"
            for title, _ in tests
        )
        return {
            "ready": list(self.calls(ready)),
            "tests": [
                {"name": n, "lines": lines} for n, (_, lines) in zip(names, tests, strict=True)
            ],
        }

    def assertion(self, case: Case) -> list[str]:
        rule, monitor = case.rule, self.monitor(**self.arguments)
        for event in case.events:
            if "attempt" in event:
                if not monitor.attempt(event["attempt"], target=event["target"]):
                    return []
            else:
                getattr(monitor, next(iter(event)))(*event.values())
        name, unmet = string(rule.name), monitor.unmet(rule.name, case.target)
        if rule.kind == "never":
            # Its own scene sets it off, and a near miss is a case that it lets pass.
            if bool(unmet) != (not case.title or case.in_doubt):
                return []
        elif bool(unmet) != bool(case.title) or not _names(unmet, case.blames):
            return []
        target = f", target={literal(_plain(case.target), self.imports)}" if case.target else ""
        verdict = monitor.permits(rule.objective, target=case.target)
        attempt = f"monitor.attempt({string(rule.objective)}{target})"
        if not unmet and verdict.rule == rule.name:
            return [f"self.assertEqual({attempt}.rule, {name})"]
        if not unmet:
            return [f"self.assertEqual(monitor.unmet({name}{target}), [])"]
        failure = next(
            each for each in unmet if _names([each], case.blames if rule.kind != "never" else None)
        )
        if failure in verdict.failed:
            return [f"self.assertIn({string(failure.message)}, messages({attempt}.failed))"]
        return [
            f"self.assertIn({string(failure.message)}, messages(monitor.unmet({name}{target})))"
        ]

    def calls(self, events: list[Event]) -> Iterator[str]:
        for event in events:
            if "attempt" in event:
                target = (
                    f", target={literal(_plain(event['target']), self.imports)}"
                    if event["target"]
                    else ""
                )
                yield f"self.assertTrue(monitor.attempt({string(event['attempt'])}{target}))"
            else:
                for kind, update in event.items():
                    yield f"monitor.{kind}({literal(_plain(update), self.imports)})"


def _names(failed: list[Failure], blames: str | None) -> bool:
    return blames is None or any(
        blames in (each.predicate, f"{each.predicate}.{each.variable}")
        if blames
        else each.op == "open"
        for each in failed
    )


def _plain(value: Any) -> Any:
    """Text as it is shown, not as it is compared."""
    if isinstance(value, dict):
        return {key: _plain(each) for key, each in value.items()}
    if isinstance(value, list | frozenset):
        return list(map(_plain, sorted(value) if isinstance(value, frozenset) else value))
    return value.shown if isinstance(value, Text) else value
