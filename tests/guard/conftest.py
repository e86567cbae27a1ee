from contextlib import contextmanager

import pytest

from tests.guard.tools import HERE, PAY, Agent, write_till
from vsac.live.devices.chromium import Chromium
from vsac.live.guard.start import open_guard
from vsac.targets.web_server import serve


@pytest.fixture(scope="session")
def browser():
    with Chromium() as device:
        yield device


@pytest.fixture
def site():
    with serve(HERE / "till") as served:
        yield served


@pytest.fixture
def till(browser, site, tmp_path, monkeypatch):
    """Opens the till under a guard, and gives an agent."""
    monkeypatch.setattr("vsac.live.guard.effects.PATIENCE_SECONDS", 0.1)

    @contextmanager
    def opened(rules=PAY, change=("", ""), **settings):
        spec = write_till(tmp_path, rules, site.url, change)
        with open_guard(spec, **{"device": browser, **settings}) as guard:
            yield Agent(guard)

    return opened


@pytest.fixture
def meddle(browser):
    """Runs a script in the page, behind the agent's back."""
    return lambda script: browser._run(browser._tab.page.evaluate(f"() => {{ {script} }}"))
