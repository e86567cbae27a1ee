"""Plays traces through the JavaScript monitor, under Node."""

import json
import subprocess
from collections.abc import Mapping
from dataclasses import asdict
from datetime import date, time, timedelta
from decimal import Decimal

from vsac.compiler.lower import lower
from vsac.runtime.python.hierarchy import parse_screen
from vsac.runtime.python.numbers import bounded
from vsac.runtime.python.reading import sight
from vsac.targets.javascript import runtime_script, spec_script
from vsac.targets.javascript.literals import literal
from vsac.targets.javascript.rules import value

_PLAY = """
function play(spec, given, today, events) {
  const monitor = new output.vsacRuntime.Monitor(spec, given, today);
  return events.map(([kind, argument, options]) => {
    // The state must be all that the monitor needs, and plain JSON.
    monitor.state.data = JSON.parse(JSON.stringify(monitor.state.data));
    const result = monitor[kind](argument, options);
    return kind === "roadmap" ? { verdict: "allow", message: result, failed: [] } : result;
  });
}
"""
_EVENTS = ("observe", "screen", "remove", "list", "propose", "attempt", "permits", "roadmap")


def play_in_node(runs):
    """For each run, the verdict of each event, as JSON."""
    return evaluate(playing(runs))


def playing(runs):
    """The body of a function that plays the runs and returns their verdicts."""
    specs, calls = {}, []
    for run in runs:
        if id(run.checked) not in specs:
            specs[id(run.checked)] = len(specs), spec_script(lower(run.checked))
        events = [_event(run, event) for event in run.events]
        arguments = map(literal, (typed(run.given), run.today.isoformat(), events))
        calls.append(f"play(specs[{specs[id(run.checked)][0]}], {', '.join(arguments)})")
    defined = ",\n".join(f"(() => {{\n{script}\nreturn spec; }})()" for _, script in specs.values())
    names = "const { boolean, constant, date, duration, number, set, time } = output.vsacRuntime;"
    return f"{names}\n{_PLAY}\nconst specs = [{defined}];\nreturn [{', '.join(calls)}];"


def evaluate(body, runtime=None):
    """What a function returns, given the runtime in `output.vsacRuntime`."""
    program = f"""'use strict';
        const output = {{}};
        (() => {{\n{runtime or runtime_script()}\n}})();
        console.log(JSON.stringify((() => {{\n{body}\n}})()));"""
    done = subprocess.run(["node", "-"], input=program.encode(), capture_output=True, check=False)
    assert done.returncode == 0, done.stderr.decode()[-2000:]
    return json.loads(done.stdout)


def typed(data):
    """Python's typed values as the JavaScript runtime's."""
    if isinstance(data, Mapping):
        return {name: typed(each) for name, each in data.items()}
    if isinstance(data, list | tuple | set | frozenset):
        return [typed(each) for each in data]
    if isinstance(data, int | float | Decimal) and not isinstance(data, bool):
        number = bounded(Decimal(str(data)))
        return None if number is None else value(number)
    return value(data) if isinstance(data, date | time | timedelta) else data


def _event(run, event):
    kind = next(kind for kind in _EVENTS if kind in event)
    if kind == "screen":
        return [kind, _sightings(run, parse_screen(event[kind]))]
    options = {name: event[name] for name in ("expect", "target") if name in event}
    return [kind, typed(event[kind]), typed(options)]


def _sightings(run, screen):
    """In a flow it is Maestro that finds elements, so here the Python runtime stands in for it."""
    parameters = {name: str(each) for name, each in run.given.items()}
    return {
        name: asdict(sight(screen, predicate, parameters))
        for name, predicate in run.checked.schema.predicates.items()
        if predicate.reads or predicate.on or predicate.rows
    }
