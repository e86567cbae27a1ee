"""`each_target` runs a test once for each runtime. Its `target(runs, folder)` gives verdicts."""

import pytest

from tests.java.replay import play_on_jvm
from tests.javascript.engine import play_in_node
from vsac.project.traces import play
from vsac.targets.python.load import start_monitor


def in_python(runs, _folder):
    monitors = [start_monitor(run.checked, run.given, today=run.today) for run in runs]
    return [
        [play(monitor, event).to_json() for event in run.events]
        for monitor, run in zip(monitors, runs, strict=True)
    ]


def in_node(runs, _folder):
    return play_in_node(runs)


each_target = pytest.mark.parametrize(
    "target", [in_python, in_node, pytest.param(play_on_jvm, marks=pytest.mark.jvm)]
)
