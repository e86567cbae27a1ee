import pytest

from tests.differential.cases import all_cases, assert_agrees
from tests.java.replay import play_on_jvm
from tests.support import Run

pytestmark = [pytest.mark.jvm, pytest.mark.xdist_group("differential")]


def test_the_java_monitor_agrees_with_the_reference(tmp_path):
    traces = [(case, trace) for case in all_cases() for trace in case.traces]
    runs = [Run(case.checked, case.today, trace.given, trace.events) for case, trace in traces]
    for (case, trace), verdicts in zip(traces, play_on_jvm(runs, tmp_path), strict=True):
        assert_agrees(case, trace, verdicts)
