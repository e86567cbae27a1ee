"""What is said to agent-device at a launch. tests/guard/test_devices.py runs the real program."""

import pytest

from vsac.diagnostics import UnavailableError
from vsac.live.devices.agent_device import AgentDevice

PROGRAM = """#!/bin/sh
[ "$1" != --version ] || { echo "$VERSION"; exit; }
echo "$@" >>"$0.log"
echo '{"success": true}'
"""


@pytest.fixture
def calls(tmp_path, monkeypatch):
    (tmp_path / "agent-device").write_text(PROGRAM)
    (tmp_path / "agent-device").chmod(0o755)
    (log := tmp_path / "agent-device.log").touch()
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("VERSION", "0.21.36")
    return lambda: [line.partition(" --session")[0] for line in log.read_text().splitlines()]


@pytest.mark.parametrize(
    ("platform", "words"), [("ios", ["-mode", "test"]), ("android", ["--es", "mode", "test"])]
)
def test_options_are_written_as_the_platform_takes_them(platform, words, calls):
    device = AgentDevice(platform)
    device.launch("a.b", {"mode": "test"}, clear=True)
    device.open("app://item")
    arguments = " ".join(f"--launch-args={word}" for word in words)
    assert calls() == [
        f"settings clear-app-state a.b --platform {platform}",
        f"open a.b --relaunch --platform {platform} {arguments}",
        "open a.b app://item",
    ]


def test_an_old_version_is_refused_before_it_starts_the_app(calls, monkeypatch):
    monkeypatch.setenv("VERSION", "0.17.4")
    with pytest.raises(UnavailableError, match=r"0\.17\.4 is too old"):
        AgentDevice("ios").launch("a.b")
    assert calls() == []
