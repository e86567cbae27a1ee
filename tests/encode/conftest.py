import pytest

from tests.encode.scripted import serving


@pytest.fixture(autouse=True)
def no_configured_model(monkeypatch):
    for name in ("VSAC_MODEL", "VSAC_MODEL_TIMEOUT", "OPENAI_API_KEY", "OPENAI_BASE_URL"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def endpoint(monkeypatch, no_configured_model):
    with serving() as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        yield server
