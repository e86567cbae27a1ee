import json
from collections import Counter

from tests.differential.cases import (
    all_cases,
    assert_agrees,
    python_verdicts,
    random_cases,
    reference_verdicts,
)
from vsac.compiler.syntax import format_program, parse
from vsac.diagnostics import Source
from vsac.project.traces import play


def test_the_monitor_agrees_with_the_reference():
    for case in all_cases():
        for trace in case.traces:
            assert_agrees(case, trace, python_verdicts(case, trace))


def test_the_traces_exercise_every_verdict():
    traces = [(case, trace) for case in random_cases() for trace in case.traces]
    seen = Counter(
        (verdict, bool(rule)) for pair in traces for verdict, rule in reference_verdicts(*pair)
    )
    assert len(traces) == 1000
    assert min(seen["allow", True], seen["warn", False], seen["block", False]) > 500, seen


def test_a_monitor_resumed_after_every_event_gives_the_same_verdicts():
    for case in random_cases():
        # A secret is left out of the state on purpose.
        if "pin" in case.checked.source.text:
            continue
        for trace in case.traces[:3]:
            monitor, verdicts = case.start(trace), []
            for event in trace.events:
                verdicts.append(play(monitor, event).to_json())
                # A warning is forgotten on resuming, which only means that it is given again.
                if verdicts[-1]["verdict"] != "warn" and not monitor._warned:
                    monitor = case.start(trace, resume=json.loads(json.dumps(monitor.state)))
            assert_agrees(case, trace, verdicts)


def test_printing_and_parsing_round_trip():
    for case in all_cases():
        program, _ = parse(case.checked.source)
        printed = format_program(program)
        again, problems = parse(Source("printed.vsa", printed))
        assert (again, problems) == (program, [])
        assert format_program(again) == printed
