"""A monitor's near-miss tests, for Node's test runner."""

from collections.abc import Iterator, Mapping
from datetime import date, time, timedelta
from decimal import Decimal
from typing import Any

from vsac.compiler.nearmiss.scene import TODAY, Event
from vsac.compiler.nearmiss.suite import Group, Suite, Test
from vsac.runtime.python.text import Text
from vsac.targets import identifier, templates, unique
from vsac.targets.javascript.literals import Code, call, laid_out, literal, string


def tests_module(name: str, suite: Suite) -> str:
    rules = [group.rule.name for group in suite.groups]
    stems = unique(f"readyFor{identifier(rule)}" for rule in rules)
    functions = {"": "start", **dict(zip(rules, stems, strict=True))}

    def body(after: str, events: list[Event], *checks: str) -> list[str]:
        return [f"const monitor = {functions[after]}();", *map(_call, events), *checks]

    groups = [
        {
            "function": functions[group.rule.name],
            "ready": body(group.after, group.events),
            "tests": [
                (
                    string(f"{group.rule.name}: {x.title}"),
                    body(x.after, x.events, *_verdict(group, x)),
                )
                for x in group.tests
            ],
        }
        for group in suite.groups
    ]
    given = literal(_plain(suite.given))
    return (
        templates()
        .get_template("javascript/test.js.j2")
        .render(
            name=name,
            given=given,
            today=TODAY,
            groups=groups,
            is_exact='number("' in f"{given}{groups}",
            untested=suite.untested and string(suite.untested),
        )
    )


def _verdict(group: Group, test: Test) -> Iterator[str]:
    unmet = call("monitor.unmet", group.rule.name, *[_plain(test.target)] * bool(test.target))
    if test.blames is None:
        yield f"assert.deepEqual({unmet}, []);"
    else:
        yield f"{call('assertBlames', test.blames, unmet)};"
    attempt = _attempt(group.rule.objective, test.target)
    if test.permit:
        yield f"assert.equal({attempt}.rule, {string(test.permit)});"
    elif group.rule.kind != "milestone":
        yield f"assert.equal({attempt}.allowed, false);"


def _call(event: Event) -> str:
    if "attempt" in event:
        return f"assert.ok({_attempt(event['attempt'], event['target'])}.allowed);"
    ((kind, update),) = event.items()
    return f"monitor.{kind}({laid_out(_plain(update), '  ', len(kind) + 10)});"


def _attempt(action: str, target: Mapping[str, Any] | None) -> Code:
    return call("monitor.attempt", action, *[{"target": _plain(target)}] * bool(target))


def _plain(value: Any) -> Any:
    """As an app would report it."""
    match value:
        case Mapping():
            return {key: _plain(each) for key, each in value.items()}
        case list() | frozenset():
            return list(map(_plain, sorted(value) if isinstance(value, frozenset) else value))
        case Text():
            return value.shown
        case Decimal():
            fits = Decimal(repr(float(value))) == value
            return Code(f"{value:f}") if fits else call("number", f"{value:f}")
        case date() | time():
            return value.isoformat()
        case timedelta():
            return f"PT{int(value.total_seconds())}S" if value >= timedelta() else None
    return value
