from contextlib import contextmanager

import pytest

from tests.guard.tools import BILL, HEAD, HERE, PAY, SCHEMA, Agent, write_till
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
def page(browser, tmp_path, monkeypatch):
    """Gives an agent on a page, and the page's ledger."""
    monkeypatch.setattr("vsac.live.guard.effects.PATIENCE_SECONDS", 0)

    @contextmanager
    def opened(html, schema=SCHEMA, rules=BILL, **settings):
        (tmp_path / "index.html").write_text(HEAD + html)
        (tmp_path / "task.vsa").write_text(rules)
        with serve(tmp_path) as site:
            (tmp_path / "app.yaml").write_text(schema.replace("URL", site.url))
            with open_guard(tmp_path / "task.vsa", device=browser, new=True, **settings) as guard:
                yield Agent(guard), site.ledger

    return opened


@pytest.fixture
def meddle(browser):
    """Runs a script in the page, behind the agent's back."""
    return lambda script: browser._run(browser._tab.page.evaluate(f"() => {{ {script} }}"))
