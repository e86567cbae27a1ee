"""A monitor's near-miss tests, for JUnit 4."""

from collections.abc import Iterator, Mapping
from datetime import date, time, timedelta
from decimal import Decimal
from typing import Any

from vsac.compiler.check import Checked
from vsac.compiler.nearmiss.scene import TODAY, Event
from vsac.compiler.nearmiss.suite import Group, Suite, Test
from vsac.diagnostics import Span
from vsac.runtime.python.text import Text
from vsac.targets import identifier, unique
from vsac.targets.java.classes import member_names, render
from vsac.targets.java.facts import FactClass, Setter, action_words, given_class
from vsac.targets.java.layout import Call, Expression, call, chain, statement
from vsac.targets.java.literals import boolean, class_name, string

_IMPORTS = [
    *(f"static org.junit.Assert.assert{x}" for x in ("Equals", "False", "True")),
    "static org.junit.Assume.assumeTrue",
    "static vsac.runtime.Literals.join",
    "java.math.BigDecimal",
    *(f"java.time.{name}" for name in ("Duration", "LocalDate", "LocalTime")),
    *(f"java.util.{name}" for name in ("ArrayList", "Arrays", "List")),
    "org.junit.Test",
    "vsac.runtime.Failure",
]


class TestPrinter:
    def __init__(self, spec: str, checked: Checked, classes: Mapping[str, FactClass]) -> None:
        self.spec, self.checked, self.classes = spec, checked, classes
        self.monitor = f"{class_name(spec)}Monitor"
        self.actions, self.rules = action_words(checked.schema), member_names(checked.by_name)

    def source(self, package: str, suite: Suite) -> str:
        given = [_fact(self.monitor, given_class(self.checked), suite.given)] * bool(suite.given)
        skip = call("assumeTrue", string(suite.untested), "false")
        return render(
            "java/MonitorTest.java.j2",
            package,
            Span(self.checked.source),
            imports=_IMPORTS,
            spec=self.spec,
            name=class_name(self.spec),
            start=statement(call(f"new {self.monitor}", *given, _value(TODAY)), 2, "return "),
            groups={self.rules[group.rule.name]: self._group(group) for group in suite.groups},
            untested=suite.untested and statement(skip, 2),
        )

    def _group(self, group: Group) -> dict[str, object]:
        names = unique(class_name(identifier(test.title)) for test in group.tests)
        bodies = [self._body(x.after, x.events, *self._verdict(group, x)) for x in group.tests]
        ready = self._body(group.after, group.events)
        return {"ready": ready, "tests": dict(zip(names, bodies, strict=True))}

    def _body(self, after: str, events: list[Event], *checks: Call) -> list[str]:
        opening = f"readyFor{self.rules[after]}()" if after else "start()"
        calls = [*(each for event in events for each in self._calls(event)), *checks]
        lines = [line for each in calls for line in statement(each, 2)]
        return [*statement(opening, 2, f"{self.monitor} monitor = "), *lines]

    def _verdict(self, group: Group, test: Test) -> Iterator[Call]:
        rule = group.rule
        row = self._row(rule.objective, test.target)
        unmet = call("monitor.unmet", string(rule.name), *row)
        if test.blames is None:
            yield call("assertTrue", chain(unmet, call("isEmpty")))
        else:
            yield call("assertBlames", string(test.blames), unmet)
        if rule.kind != "milestone":
            attempt = call(f"monitor.attempt{self.actions[rule.objective]}", *row)
            if test.permit:
                yield call("assertEquals", string(test.permit), f"{attempt}.rule")
            else:
                yield call("assertFalse", chain(attempt, call("allowed")))

    def _calls(self, event: Event) -> Iterator[Call]:
        if action := event.get("attempt"):
            row = self._row(action, event["target"])
            attempt = call(f"monitor.attempt{self.actions[action]}", *row)
            yield call("assertTrue", chain(attempt, call("allowed")))
        if update := event.get("observe"):
            facts = (_fact("Facts", self.classes[name], x) for name, x in update.items())
            yield call("monitor.observe", *facts)
        for name, rows in event.get("list", {}).items():
            facts = (_fact("Facts", self.classes[name], row) for row in rows)
            yield call(f"monitor.list{self.classes[name].name}", call("Arrays.asList", *facts))

    def _row(self, objective: str, target: Mapping[str, Any] | None) -> list[Expression]:
        action = self.checked.schema.actions.get(objective)
        if not (target and action and action.row):
            return []
        return [_fact("Facts", self.classes[action.row], target)]


def _fact(owner: str, declared: FactClass, values: Mapping[str, Any]) -> Expression:
    def set_(setter: Setter, value: Any) -> Call:
        if not setter.members or value is None:
            return call(setter.method, _value(value))
        for member, text in setter.members.items():
            if text == string(value.shown):
                return call(setter.method, f"{owner}.{declared.name}.{setter.type}.{member}")
        return call(setter.shown, _value(value))

    setters = {each.variable.name: each for each in declared.setters}
    calls = (set_(setters[name], value) for name, value in values.items())
    return chain(call(f"new {owner}.{declared.name}"), *calls)


def _value(value: Any) -> Expression:
    match value:
        case bool():
            return boolean(value)
        case Text():
            return string(value.shown)
        case Decimal():
            return call("new BigDecimal", string(f"{value:f}"))
        case date() | time():
            return call(f"Local{type(value).__name__.title()}.parse", string(value.isoformat()))
        case timedelta():
            return call("Duration.ofSeconds", f"{int(value.total_seconds())}L")
        case frozenset():
            return call("Arrays.asList", *map(_value, sorted(value)))
    return "null"
