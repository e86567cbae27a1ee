"""The Java half of the `uiautomator` target. Files are given by their path under a source root."""

import hashlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache

from vsac.compiler.check import Checked
from vsac.compiler.lower import lower
from vsac.compiler.plan.names import names_in
from vsac.compiler.plan.planner import plan
from vsac.compiler.plan.prepare import profile_of
from vsac.compiler.plan.setting import acts
from vsac.compiler.schema import Schema
from vsac.diagnostics import Span
from vsac.runtime.python.driver import plan as ir
from vsac.targets.java import app_package, declarations, monitor_files, runtime_files
from vsac.targets.java.bundle import bundled
from vsac.targets.java.classes import member_names, render, source_path
from vsac.targets.java.layout import INDENT, Call, call, chain, statement
from vsac.targets.java.literals import class_name, comment, pairs, string, strings
from vsac.targets.uiautomator.android import launch_on_android, on_android, refuse_css_in_predicates
from vsac.targets.uiautomator.statements import TOP, StatementPrinter


@dataclass(frozen=True)
class JUnitTest:
    package: str
    name: str
    source: str
    # Of all that the test does, so that a runner can tell that an installed one is out of date.
    fingerprint: str


def junit_files(specs: Mapping[str, Checked]) -> dict[str, str]:
    schema = next(iter(specs.values())).schema
    package = app_package(schema)
    tests = [junit_test(name, checked) for name, checked in specs.items()]
    files = {
        **monitor_files(package, specs),
        source_path(package, "Navigation"): _navigation(schema),
        **{source_path(package, test.name): test.source for test in tests},
    }
    return bundled(package, files, specs.values())


def junit_test(spec: str, checked: Checked) -> JUnitTest:
    schema, name = checked.schema, class_name(spec)
    package, launch, planned = app_package(schema), launch_on_android(schema), plan(checked)
    printer = StatementPrinter(schema)
    declared = [parameter.name for parameter in checked.parameters]
    undeclared = sorted(ir.parameters(planned) - set(declared))
    calls = [
        call("launch", string(launch.target), pairs(launch.options)),
        *([call("cleared")] if launch.clear else []),
        call("parameters", strings(declared), strings(undeclared)),
        call("play", f"{name}Monitor::new", f"{name}Test::steps", string(checked.expect or "")),
    ]
    sentences = dict.fromkeys(rule.sentence for rule in lower(checked).rules)
    story = [
        one for one in sentences if not any(one in other for other in sentences.keys() - {one})
    ]
    context = {
        "spec": spec,
        "name": name,
        "story": [line for sentence in story for line in comment(sentence, INDENT)],
        "profile": statement(
            chain(call("Navigation.profile"), *_watching(checked)), TOP, "Profile profile = "
        ),
        "play": statement(chain(call("new Story", "FINGERPRINT", "profile"), *calls), TOP),
        "methods": {"steps": printer.block(planned.steps), **printer.parts},
    }
    sources = [_runtime_digest(), monitor_files(package, {spec: checked})]
    fingerprint = hashlib.sha256(
        repr((sources, _navigation(schema), context)).encode()
    ).hexdigest()[:16]
    source = render(
        "uiautomator/Test.java.j2",
        package,
        Span(checked.source),
        fingerprint=fingerprint,
        **context,
    )
    return JUnitTest(package, f"{name}Test", source, fingerprint)


@cache
def _runtime_digest() -> str:
    return hashlib.sha256(repr(runtime_files("plan", "android")).encode()).hexdigest()


def _watching(checked: Checked) -> Iterator[Call]:
    """For each screen, the variables that a reading of it must find."""
    predicates, watched = checked.schema.predicates, profile_of(checked).watched
    for page in checked.schema.navigation.screens.values():
        single = [predicates[name] for name in page.shows if not predicates[name].rows]
        names = [f"{predicate.name}.{name}" for predicate in single for name in predicate.reads]
        if wanted := [name for name in names if name in watched]:
            yield call("watch", string(page.name), strings(wanted))


@lru_cache(maxsize=16)
def _navigation(schema: Schema) -> str:
    navigation, printer = schema.navigation, StatementPrinter(schema)
    refuse_css_in_predicates(schema)
    timeouts = navigation.timeouts
    limits = [
        f"{round(each * 1000)}L" for each in (timeouts.screen, timeouts.outcome, timeouts.settle)
    ]
    calls = [call("new Profile", *limits, "formats()"), *_triggers(schema)]
    for page in navigation.screens.values():
        # A plan that needs a screen which Android lacks is refused when that is printed.
        if on := on_android(page.on, schema):
            calls.append(call("screen", string(page.name), declarations.selector(on)))
    if errors := [on for each in navigation.errors if (on := on_android(each, schema))]:
        calls.append(call("errors", declarations.selectors(errors)))
    methods = {}
    words = member_names(popup.name for popup in navigation.popups)
    for popup in navigation.popups:
        if on := on_android(popup.on, schema):
            method = f"dismiss{words[popup.name]}"
            methods[method] = printer.block(acts(popup.dismiss))
            calls.append(
                call(
                    "popup", string(popup.name), declarations.selector(on), f"Navigation::{method}"
                )
            )
    for method, steps in (("setup", navigation.setup), ("teardown", navigation.teardown)):
        if steps:
            methods[method] = printer.block(acts(steps))
            calls.append(call(method, f"Navigation::{method}"))
    return render(
        "uiautomator/Navigation.java.j2",
        app_package(schema),
        schema.span,
        profile=statement(chain(*calls), TOP, "return "),
        formats=statement(chain(call("new Formats"), *_words(schema)), TOP, "return "),
        methods=methods | printer.parts,
    )


def _triggers(schema: Schema) -> Iterator[Call]:
    for action in (each for each in schema.actions.values() if not each.reversible):
        screens = [on for each in action.on if (on := on_android(each, schema))]
        for trigger in action.triggers if screens or not action.on else ():
            if element := on_android(trigger.selector, schema):
                gesture = f"Gesture.{trigger.gesture.upper()}"
                where = declarations.selector(element), declarations.selectors(screens)
                yield call("trigger", string(action.name), gesture, *where)


def _words(schema: Schema) -> Iterator[Call]:
    names = names_in(schema.locale)
    fields = {"MMMM": names.months, "MMM": names.short_months, "EEEE": names.days}
    fields |= {"EEE": names.short_days, "a": names.halves}
    return (call("words", string(field), strings(words)) for field, words in fields.items())
