import pytest

from tests.differential.cases import all_cases, assert_agrees, python_verdicts, random_cases
from tests.javascript.engine import play_in_node, playing
from tests.maestro.engine import evaluate_in_maestro
from tests.support import Run

pytestmark = pytest.mark.xdist_group("differential")


def runs_of(pairs):
    return [Run(case.checked, case.today, trace.given, trace.events) for case, trace in pairs]


def test_the_monitor_agrees_with_the_reference_and_speaks_as_the_python_one():
    pairs = [(case, trace) for case in all_cases() for trace in case.traces]
    for (case, trace), verdicts in zip(pairs, play_in_node(runs_of(pairs)), strict=True):
        assert_agrees(case, trace, verdicts)
        for event, ours, theirs in zip(
            trace.events, verdicts, python_verdicts(case, trace), strict=True
        ):
            # Where a value did not parse, each language quotes a typed one in its own way.
            if "does not read as" not in theirs["message"]:
                assert ours["message"] == theirs["message"], (case.name, event)


@pytest.mark.maestro
def test_it_agrees_in_maestros_own_engine(tmp_path):
    pairs = [(case, case.traces[0]) for case in random_cases()[:12]]
    played = evaluate_in_maestro(playing(runs_of(pairs)), tmp_path)
    for (case, trace), verdicts in zip(pairs, played, strict=True):
        assert_agrees(case, trace, verdicts)
