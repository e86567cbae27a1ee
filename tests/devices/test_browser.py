import pytest

from vsac.diagnostics import UnavailableError
from vsac.live.devices import browser
from vsac.live.devices.browser import find_browser


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Start from a machine with no browser."""
    monkeypatch.delenv("VSAC_BROWSER", raising=False)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setenv("PLAYWRIGHT_BROWSERS_PATH", str(tmp_path / "playwright"))
    monkeypatch.setattr(browser, "_usual_places", list)

    def install(name):
        program = tmp_path / name
        program.parent.mkdir(parents=True, exist_ok=True)
        program.touch(0o755)
        return program

    return install


def test_the_setting_comes_before_the_path_and_that_before_playwright(install, monkeypatch):
    assert install("playwright/chromium-1200/chrome-linux64/chrome") == find_browser()
    assert install("bin/google-chrome") == find_browser()
    chosen = install("my browser")
    monkeypatch.setenv("VSAC_BROWSER", str(chosen))
    assert find_browser() == chosen


def test_a_wrong_setting_is_not_passed_over(install, monkeypatch):
    install("bin/chromium")
    monkeypatch.setenv("VSAC_BROWSER", "chromuim")
    with pytest.raises(UnavailableError, match="VSAC_BROWSER is chromuim"):
        find_browser()


def test_with_no_browser_it_says_how_to_get_one(install):
    with pytest.raises(UnavailableError, match="playwright install chromium"):
        find_browser()
