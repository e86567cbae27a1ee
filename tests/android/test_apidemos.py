"""An app that we did not write. benchmarks/android.py runs all of its stories."""

import pytest

from tests.android.native import CHANGES, blamed, phone_with_tests, play, with_changes

pytestmark = [pytest.mark.jvm, pytest.mark.xdist_group("apidemos")]


@pytest.fixture(scope="module")
def specs(tmp_path_factory):
    return with_changes(tmp_path_factory.mktemp("apidemos") / "specs")


@pytest.fixture(scope="module")
def phone(specs):
    with phone_with_tests("apidemos", specs.parent, specs) as phone:
        yield phone


@pytest.mark.parametrize(
    ("runner", "story"),
    [
        ("direct", "slider"),
        ("direct", "clock"),
        ("direct", "animal"),
        ("instrumentation", "slider"),
        ("instrumentation", "dates"),
    ],
)
def test_a_story_passes(runner, story, phone, specs, tmp_path):
    status, result = play(phone, specs / f"{story}.vsa", runner, tmp_path)
    assert status == 0, str(result)  # pytest cuts a dict short, and the reason with it.


@pytest.mark.parametrize(("runner", "story"), [("direct", "alarm"), ("instrumentation", "wifi")])
def test_a_changed_value_blocks(runner, story, phone, specs, tmp_path):
    status, result = play(phone, specs / f"{story}_changed.vsa", runner, tmp_path)
    assert (status, blamed(result), result["actions"]) == (1, [("R1", CHANGES[story][2])], [])
