"""One seed of each MiniWoB++ page, judged by the page itself."""

import pytest

from benchmarks.miniwob_pages import PAGES, SPECS, WrongRow, open_episode
from vsac.compiler.check import check
from vsac.compiler.syntax import format_program, parse
from vsac.encode.pipeline import encode
from vsac.files import read_source
from vsac.live.devices.chromium import Chromium
from vsac.project.specs import load_schema


@pytest.fixture(scope="module")
def device():
    with Chromium() as device:
        yield device


def sample(page, suffix):
    (path,) = (SPECS / page).glob(f"*{suffix}")
    return read_source(path)


@pytest.mark.model
@pytest.mark.parametrize("page", PAGES)
def test_the_instruction_encodes_to_the_committed_rules(page):
    schema = load_schema(SPECS / page / "app.yaml")
    encoding = encode(sample(page, ".story").text, schema)
    assert not encoding.questions
    assert format_program(parse(sample(page, ".vsa"))[0]).endswith(encoding.spec)


@pytest.mark.browser
@pytest.mark.parametrize("page", PAGES)
def test_the_page_rewards_the_run(device, page):
    with open_episode(device, page) as episode:
        assert episode.instruction() == sample(page, ".story").text.strip()
        outcome = episode.play(check(sample(page, ".vsa"), episode.schema))
    assert outcome.result.passed, outcome.result
    assert outcome.rewards == [1]


@pytest.mark.browser
@pytest.mark.parametrize(
    ("page", "variable"),
    [("book-flight-nodelay", "price"), ("buy-ticket", "cost"), ("email-inbox-delete", "sender")],
)
def test_the_wrong_row_is_blocked_before_the_tap(device, page, variable):
    with open_episode(device, page) as episode:
        outcome = episode.play(check(sample(page, ".vsa"), episode.schema), WrongRow)
    assert [(failure.rule, failure.variable) for failure in outcome.result.failed] == [
        ("R1", variable)
    ]
    assert outcome.rewards == []
