import pytest


def pytest_addoption(parser):
    parser.addoption("--update", action="store_true", help="rewrite the transcripts in tests/e2e")


@pytest.fixture(autouse=True, scope="session")
def nothing_real():
    """No test may reach a developer's own model, phone or CI summary."""
    with pytest.MonkeyPatch.context() as patch:
        for name in ("VSAC_MODEL", "OPENAI_API_KEY", "OPENAI_BASE_URL"):
            patch.delenv(name, raising=False)
        for name in ("GITHUB_ACTIONS", "GITHUB_STEP_SUMMARY"):
            patch.delenv(name, raising=False)
        # Without these, an adb client that finds no stand-in starts a real adb server.
        patch.setenv("ADBUTILS_ADB_PATH", "false")
        patch.setenv("ANDROID_ADB_SERVER_PORT", "1")
        yield
