"""The traces on which every target must agree with the reference interpreter.

A target's test calls `assert_agrees(case, trace, verdicts)` for each trace of `all_cases()`,
with verdicts in the form of `Verdict.to_json()`.
"""

import json
import os
import random
import tomllib
from dataclasses import dataclass
from datetime import date
from functools import cache, cached_property
from pathlib import Path

from tests.differential import values
from tests.differential.reference import Reference
from tests.differential.specs import random_spec
from tests.differential.traces import Tracer
from vsac.compiler.check import Checked, check
from vsac.compiler.lower import lower
from vsac.compiler.schema import parse_schema
from vsac.diagnostics import InputError, Source
from vsac.files import read_source
from vsac.project.traces import play
from vsac.targets.python.literals import argument_name
from vsac.targets.python.load import monitor_class

# The conformance cases and recorded screens, where they lie beside the checkout.
SHARED = Path(__file__).parents[3] / "shared"
SEED = int(os.environ.get("VSAC_TEST_SEED", "1"))
SPECS, TRACES_EACH = 100, 10


@dataclass(frozen=True, eq=False)
class Trace:
    # Parameters as text. Events are JSON; a `screen` holds the dump itself, not a path.
    given: dict[str, str]
    events: list[dict]


@dataclass(frozen=True, eq=False)
class Case:
    name: str
    checked: Checked
    today: date
    traces: list[Trace]

    @cached_property
    def monitor(self):
        return monitor_class(lower(self.checked))

    def start(self, trace, **options):
        given = {argument_name(name): value for name, value in trace.given.items()}
        return self.monitor(today=self.today, **given, **options)


@cache
def all_cases():
    return [*random_cases(), *conformance_cases()]


@cache
def random_cases():
    text = Path(__file__).with_name("app.yaml").read_text("utf-8")
    schemas = [
        parse_schema(Source("app.yaml", text + f"locale: {name}\n" * bool(name)))
        for name in values.LOCALES
    ]
    rng, cases = random.Random(SEED), []
    while len(cases) < SPECS:
        schema = schemas[len(cases) % len(schemas)]
        try:
            checked = check(Source("random.vsa", random_spec(rng, schema)), schema)
        except InputError:
            continue
        traces = [
            Trace({"who": rng.choice([*values.TEXTS[:4], "Savings"])}, Tracer(rng, checked).trace())
            for _ in range(TRACES_EACH)
        ]
        cases.append(Case(f"random_{len(cases)}", checked, values.TODAY, traces))
    return cases


@cache
def conformance_cases():
    def shared(name):
        folders = (SHARED / "conformance" / "schemas", SHARED / "data")
        return read_source(next(path for folder in folders if (path := folder / name).exists()))

    cases = []
    for file in sorted(SHARED.glob("conformance/*.toml")):
        for number, case in enumerate(tomllib.loads(file.read_text("utf-8"))["case"]):
            if "trace" not in case:
                continue
            text = case["schema"]
            schema = parse_schema(Source("app.yaml", text) if "\n" in text else shared(text))
            events = [json.loads(line) for line in case["trace"].split("\n") if line.strip()]
            for event in events:
                event.pop("want", None), event.pop("blame", None)
                if "screen" in event:
                    event["screen"] = shared(event["screen"]).text
            trace = Trace(dict(pair.split("=", 1) for pair in case.get("given", ())), events)
            today = date.fromisoformat(case.get("today", str(values.TODAY)))
            cases.append(
                Case(
                    f"{file.stem}_{number}",
                    check(Source("case.vsa", case["spec"]), schema),
                    today,
                    [trace],
                )
            )
    return cases


@cache
def reference_verdicts(case, trace):
    reference = Reference(case.checked, trace.given, case.today)
    return [reference.play(event) for event in trace.events]


@cache
def python_verdicts(case, trace):
    monitor = case.start(trace)
    return [play(monitor, event).to_json() for event in trace.events]


def assert_agrees(case, trace, verdicts):
    """Verdicts must be the reference's, and must blame just what the Python monitor blames."""
    assert len(verdicts) == len(trace.events), case.name
    rows = zip(verdicts, reference_verdicts(case, trace), python_verdicts(case, trace), strict=True)
    for at, (verdict, expected, python) in enumerate(rows):
        got = ((verdict["verdict"], verdict.get("rule")), _blame(verdict))
        assert got == (expected, _blame(python)), _story(
            case, trace, at, got, (expected, _blame(python))
        )


def _blame(verdict):
    keys = ("rule", "predicate", "variable", "op", "expected", "observed")
    return [tuple(failure.get(key) for key in keys) for failure in verdict["failed"]]


def _story(case, trace, at, got, wanted):
    events = "\n".join(
        json.dumps(event, ensure_ascii=False)[:1500] for event in trace.events[: at + 1]
    )
    head = f"{case.name} in {case.checked.schema.locale}, given {trace.given}, event {at + 1}"
    return f"{head}\n{case.checked.source.text}{events}\ngot    {got}\nwanted {wanted}"
