import json
import sys

import pytest

from tests.android.wallet import wallet
from tests.support import vsac


@pytest.fixture(autouse=True)
def program(tmp_path, monkeypatch):
    """A machine with no tools, and a way to give it one."""
    for name in ("JAVA_HOME", "VSAC_MAESTRO", "VSAC_MODEL", "OPENAI_API_KEY", "OPENAI_BASE_URL"):
        monkeypatch.delenv(name, raising=False)
    for name in ("PATH", "HOME", "VSAC_EMBEDDING_MODEL"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("VSAC_BROWSER", "chromium")
    monkeypatch.setenv("ADBUTILS_ADB_PATH", "adb")

    def install(name, output=""):
        (tmp_path / name).write_text(f"#!/bin/sh\necho '{output}'\n")
        (tmp_path / name).chmod(0o755)

    return install


def findings():
    done = vsac("doctor", "--json")
    assert done.exit_code == 0
    return {each["name"]: each for each in json.loads(done.stdout)["checks"]}


def test_each_missing_thing_comes_with_a_way_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "uiautomator2", None)
    remedies = {
        "browser": "VSAC_BROWSER",
        "model": "VSAC_EMBEDDING_MODEL",
        "maestro": "docs.maestro.dev",
        "jdk": "install a JDK",
        "uiautomator2": "pip install uiautomator2",
        "adb": "platform tools",
        "devices": "start an emulator",
        "agent-device": "npm install",
    }
    found = findings()
    assert list(found) == list(remedies)
    for name, remedy in remedies.items():
        assert not found[name]["found"]
        assert remedy in found[name]["detail"]
    assert "Needed for running web apps." in vsac("doctor").stdout


def test_all_is_found_on_a_machine_that_has_it(program, phones, monkeypatch):
    for name in ("chromium", "maestro", "adb", "agent-device"):
        program(name)
    program("java", 'openjdk version "21.0.2" 2024-01-16')
    program("node", "v22.3.0")
    monkeypatch.setenv("VSAC_MODEL", "some-model")
    monkeypatch.setenv("OPENAI_API_KEY", "not-to-be-shown")
    phones["one"] = wallet()
    found = findings()
    assert all(each["found"] for each in found.values()), found
    assert "not-to-be-shown" not in str(found)


def test_what_is_there_but_unfit_is_missing(program, phones):
    program("java", 'java version "1.8.0_292"')
    program("agent-device")
    program("node", "v20.1.0")
    phones["one"] = wallet()
    phones["one"].state = "unauthorized"
    found = findings()
    for name, words in [("jdk", "1.8.0"), ("agent-device", "20.1.0"), ("devices", "prompt")]:
        assert not found[name]["found"]
        assert words in found[name]["detail"]
