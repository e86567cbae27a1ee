import pytest

from tests.standin.server import adb_server
from vsac.runtime.python.driver.android import device


@pytest.fixture(autouse=True)
def phones(monkeypatch):
    """The attached phones, by serial. No test here can reach any other adb server."""
    # The stand-in's screens change at once.
    monkeypatch.setattr(device, "PAUSE_SECONDS", 0)
    with adb_server() as server:
        yield server.phones
