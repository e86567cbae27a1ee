"""The near-miss tests that stand beside a monitor."""

from collections.abc import Iterator
from typing import Any

from vsac.compiler.nearmiss.scene import TODAY, Event
from vsac.compiler.nearmiss.suite import Group, Suite, Test
from vsac.runtime.python.text import Text
from vsac.targets import identifier, templates, unique
from vsac.targets.python.literals import argument_name, literal, string


def tests_module(name: str, suite: Suite) -> str:
    imports: set[str] = set()
    arguments = {argument_name(key): value for key, value in suite.given.items()} | {"today": TODAY}
    stems = unique(identifier(group.rule.name).lower() for group in suite.groups)
    functions = {"": "start"}
    functions |= {g.rule.name: f"ready_for_{x}" for g, x in zip(suite.groups, stems, strict=True)}

    def body(after: str, events: list[Event], *checks: str) -> list[str]:
        return [f"monitor = {functions[after]}()", *_calls(events, imports), *checks]

    groups = [
        {
            "class": f"Test{stem.capitalize()}",
            "function": functions[group.rule.name],
            "ready": body(group.after, group.events),
            "tests": {
                name: body(test.after, test.events, *_verdict(group, test, imports))
                for name, test in zip(_names(group), group.tests, strict=True)
            },
        }
        for stem, group in zip(stems, suite.groups, strict=True)
    ]
    spelt = ", ".join(f"{key}={_literal(value, imports)}" for key, value in arguments.items())
    return (
        templates()
        .get_template("monitor/tests.py.j2")
        .render(
            name=name,
            arguments=spelt,
            uses_decimal="Decimal" in imports,
            groups=groups,
            untested=suite.untested and string(suite.untested),
        )
    )


def _names(group: Group) -> list[str]:
    return unique(identifier(test.title).lower() for test in group.tests)


def _verdict(group: Group, test: Test, imports: set[str]) -> Iterator[str]:
    target = _target(test.target, imports)
    blamed = f"blamed(monitor.unmet({string(group.rule.name)}{target}))"
    if test.blames is None:
        yield f"self.assertEqual({blamed}, [])"
    else:
        yield f"self.assertIn({string(test.blames)}, {blamed})"
    attempt = f"monitor.attempt({string(group.rule.objective)}{target})"
    if test.permit:
        yield f"self.assertEqual({attempt}.rule, {string(test.permit)})"
    elif group.rule.kind != "milestone":
        yield f"self.assertFalse({attempt})"


def _calls(events: list[Event], imports: set[str]) -> Iterator[str]:
    for event in events:
        if "attempt" in event:
            target = _target(event["target"], imports)
            yield f"assert_allowed(monitor.attempt({string(event['attempt'])}{target}))"
        else:
            yield from (f"monitor.{kind}({_literal(x, imports)})" for kind, x in event.items())


def _target(row: dict[str, Any] | None, imports: set[str]) -> str:
    return f", target={_literal(row, imports)}" if row else ""


def _literal(value: Any, imports: set[str]) -> str:
    return literal(_plain(value), imports)


def _plain(value: Any) -> Any:
    """Text as it is shown, not as it is compared."""
    if isinstance(value, dict):
        return {key: _plain(each) for key, each in value.items()}
    if isinstance(value, list | frozenset):
        return list(map(_plain, sorted(value) if isinstance(value, frozenset) else value))
    return value.shown if isinstance(value, Text) else value
