"""A runtime that has lost what its app does not use still answers as the whole one does."""

import json
from importlib import import_module
from random import Random
from xml.sax.saxutils import quoteattr

import pytest

from tests.differential.values import AMONG_WORDS, JUNK
from tests.javascript.engine import evaluate, playing
from tests.javascript.test_values import shown_in
from tests.monitors.apps import build
from tests.support import TODAY, Run, compile_spec
from vsac.project.traces import play
from vsac.targets.javascript import runtime_script
from vsac.targets.python.load import start_monitor

VARIABLES = {
    "text": ({}, 'contains "a"'),
    "number": ({"unit": "km", "words": {"0": "Free"}}, "< 50"),
    "date": ({}, "> today"),
    "time": ({}, "< 19:00"),
    "duration": ({}, "< 1h"),
    "set": ({"values": ["Mon", "Tue"], "placeholder": "Free"}, 'contains ["Mon"]'),
}


def run_of(kind):
    options, constraint = VARIABLES[kind]
    variable = {"type": kind, "read": {"id": "v"}, **options}
    schema = {"app": "a", "locale": "en_US", "predicates": {"P": {"variables": {"v": variable}}}}
    texts = [
        *shown_in("en_US", Random(1)),
        "Free",
        "Mon",
        "Mon, Tue",
        "12",
        "5 min",
        "Tomorrow, 6:30 PM",
    ]
    texts += [form.format(text) for form in AMONG_WORDS for text in texts]
    events = []
    for text in [*texts, *(each for each in JUNK if str(each).isprintable())]:
        dump = f'<hierarchy><node resource-id="v" text={quoteattr(str(text))}/></hierarchy>'
        for event in ({"observe": {"P": {"v": text}}}, {"screen": dump}):
            events += [event, {"permits": "Done"}]
    return Run(compile_spec(f"P(v {constraint}) -> Done", json.dumps(schema)), TODAY, {}, events)


def answers(monitor, events):
    return [
        (monitor.permits(x["permits"]) if "permits" in x else play(monitor, x)).to_json()
        for x in events
    ]


@pytest.mark.parametrize("kind", VARIABLES)
def test_an_app_of_one_type_reads_the_same(kind, tmp_path, monkeypatch):
    run, package = run_of(kind), f"only_{kind}"
    monkeypatch.syspath_prepend(build("monitor", {package: {"spec": run.checked}}, tmp_path))
    small = import_module(f"{package}.spec_monitor").Monitor(today=TODAY)
    whole = answers(start_monitor(run.checked, today=TODAY), run.events)
    assert {each["verdict"] for each in whole[1::2]} == {"allow", "block"}
    assert answers(small, run.events) == whole
    body = playing([run])
    assert evaluate(body, runtime_script([body], [run.checked])) == evaluate(body)
