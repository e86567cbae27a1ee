"""The demo apps in a real Chromium, judged by their own ledgers."""

from contextlib import contextmanager
from datetime import date, timedelta

import pytest

from benchmarks.maestro_demos import CASES, SPECS
from vsac.live.devices.chromium import Chromium
from vsac.live.run.direct import DirectRunner
from vsac.live.run.jobs import make_jobs
from vsac.live.run.misses import MissRunner, miss_jobs
from vsac.project.specs import load_specs
from vsac.targets.web_server import serve

pytestmark = pytest.mark.browser


@pytest.fixture(scope="module")
def runner():
    with Chromium() as browser:
        yield DirectRunner(browser)


@pytest.fixture
def sites(monkeypatch):
    sites = []

    @contextmanager
    def recording(*arguments):
        with serve(*arguments) as site:
            sites.append(site)
            yield site

    monkeypatch.setattr("vsac.targets.job.serve", recording)
    return sites


def job(spec, out, **options):
    [only] = make_jobs(load_specs(SPECS / f"{spec}.vsa"), out, date.today(), {}, options)
    return only


@pytest.mark.parametrize(
    ("spec", "done_by", "ledger"),
    [
        ("tablebook/reserve", "R2", [{"restaurant": "Chez Ada", "time": "18:30", "days": 0}]),
        ("tablebook/party", "R2", [{"time": "20:00", "guests": 4, "days": 1}]),
        ("tablebook/fully_booked", "R3", []),
        (
            "bank/transfer",
            "R2",
            [{"payee": "Rowan Ellis", "amount": "25.50", "account": "Savings"}],
        ),
        ("bank/balance", "R2", [{"payee": "Priya Nair", "amount": "40.00"}]),
        ("shop/pay", "R2", [{"total": "65.71"}]),
        ("shop/remove", "R2", [{"item": "Oat milk"}]),
    ],
)
def test_the_app_does_what_the_story_says(spec, done_by, ledger, runner, sites, tmp_path):
    result = runner.run(job(spec, tmp_path))
    assert (result.message, result.failed, result.done_by) == ("", (), done_by)
    for wanted, entry in zip(ledger, sites[0].ledger, strict=True):
        if "date" in entry:
            entry["days"] = (date.fromisoformat(entry["date"]) - date.today()) / timedelta(1)
        assert wanted.items() <= entry.items()


@pytest.mark.parametrize("case", [case for case in CASES if case.bug], ids=lambda case: case.bug)
def test_each_bug_is_caught(case, runner, sites, tmp_path):
    result = runner.run(job(case.spec, tmp_path, bug=case.bug))
    assert not result.passed
    assert f"{result.failed[0].rule}.{result.failed[0].variable}" == case.verdict
    assert result.failed[0].sentence
    assert len(sites[0].ledger) == case.ledger_entries
    assert result.screenshot.read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("spec", "count", "seen"),
    [
        (
            "tablebook/reserve",
            4,
            ['"Chez Ida"', str(date.today() + timedelta(1)), "19:00", "false"],
        ),
        ("bank/transfer", 5, ['"Rowena Ellis"', "25.51", '"Checking"', "1000.01"]),
    ],
)
def test_near_misses_are_blocked_and_nothing_is_done(spec, count, seen, runner, sites, tmp_path):
    misses = miss_jobs([job(spec, tmp_path)])[:count]
    results = [MissRunner(runner.device).run(miss) for miss in misses]
    assert [each.note.partition("saw ")[2][:-1] for each in results if each.passed] == seen
    assert [site.ledger for site in sites] == [[]] * len(seen)
