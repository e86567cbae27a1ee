import pytest


def pytest_addoption(parser):
    parser.addoption(
        "--update", action="store_true", help="rewrite the expected output in tests/e2e"
    )


@pytest.fixture(autouse=True)
def no_hosted_model(monkeypatch):
    """A developer's own model settings must not send a test's story anywhere."""
    for name in ("VSAC_MODEL", "OPENAI_API_KEY", "OPENAI_BASE_URL"):
        monkeypatch.delenv(name, raising=False)
