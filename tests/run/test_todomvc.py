"""TodoMVC as its authors ship it, in a real Chromium. scripts/install-todomvc gets it."""

from datetime import date
from pathlib import Path

import pytest

from vsac.live.devices.chromium import Chromium
from vsac.live.run.direct import DirectRunner
from vsac.live.run.jobs import make_jobs
from vsac.live.run.misses import MissRunner, miss_jobs
from vsac.project.specs import load_specs

pytestmark = [pytest.mark.browser, pytest.mark.xdist_group("todomvc")]

SPECS = Path(__file__).parents[2] / "specs" / "todomvc"


@pytest.fixture(scope="module")
def browser():
    with Chromium() as browser:
        yield browser


def job(story, out):
    [only] = make_jobs(load_specs(SPECS / f"{story}.vsa"), out, date.today(), {}, {})
    return only


def shown(browser, css):
    return [node.text for node in browser.snapshot([css]).nodes if css in node.css]


@pytest.mark.parametrize(
    ("story", "active", "completed", "actions"),
    [
        ("add", ["Buy milk"], [], ()),
        ("complete", ["Buy milk"], ["Walk the dog"], ()),
        ("delete", ["Walk the dog"], [], ("Delete",)),
    ],
)
def test_the_app_ends_as_the_story_says(story, active, completed, actions, browser, tmp_path):
    result = DirectRunner(browser).run(job(story, tmp_path))
    assert (result.message, result.passed, result.actions) == ("", True, actions)
    assert shown(browser, "li:not(.completed) label") == active
    assert shown(browser, "li.completed label") == completed


def test_the_wrong_todo_is_not_deleted(browser, tmp_path):
    misses = miss_jobs([job("delete", tmp_path)])
    [miss] = [each for each in misses if each.check.rule.objective == "Delete"]
    assert MissRunner(browser).run(miss).note == 'blocked (title = "Buy milk", saw "Walk the dog")'
    assert shown(browser, "li label") == ["Buy milk", "Walk the dog"]
