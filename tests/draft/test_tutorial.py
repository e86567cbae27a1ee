"""The tutorial's commands print what it shows, on a real Chromium."""

import re
import shlex
import shutil

import pytest

from tests.draft.person import person, record
from tests.support import ROOT, vsac
from vsac.live.devices.chromium import Chromium

TUTORIAL = (ROOT / "docs/tutorial.md").read_text("utf-8")
WALK = [("tap", "text=Old Market"), ("type", "#plate", "KX 4471"), ("tap", "#pay")]


def follow(language, body, folder):
    schema = folder / "app.yaml"
    if language == "yaml":
        assert body in schema.read_text("utf-8")
    elif language == "rules":
        assert body == (folder / "walk.vsa").read_text("utf-8")
    elif language == "diff":
        old, new = (re.findall(rf"^[ {sign}](.*\n)", body, re.MULTILINE) for sign in "-+")
        assert "".join(old) in schema.read_text("utf-8")
        schema.write_text(schema.read_text("utf-8").replace("".join(old), "".join(new)), "utf-8")
    for command, shown in re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", body, re.MULTILINE):
        program, *arguments = shlex.split(command)
        if program == "echo":
            (folder / arguments[2]).write_text(arguments[0], "utf-8")
            continue
        result = record(*arguments[1:]) if "--record" in arguments else vsac(*arguments)
        assert result.exit_code == ("FAIL" in shown), result.output
        printed = re.sub(r" \([\d.]+ ?s\)", "", result.output).replace(": \n", ":\n")
        assert re.fullmatch(re.escape(shown).replace("…\\\n", "(?s:.*)"), printed), printed


@pytest.mark.browser
@pytest.mark.model
def test_the_tutorial(tmp_path, monkeypatch):
    folder = tmp_path / "parking"
    shutil.copytree(ROOT / "tests/draft/parking", folder / "app")
    monkeypatch.chdir(folder)
    blocks = re.findall(r"^```(\w+)\n(.*?)^```", TUTORIAL, re.DOTALL | re.MULTILINE)
    with Chromium() as browser, person(browser, WALK):
        for language, body in blocks:
            follow(language, body, folder)
    assert (folder / "generated/parking/park_monitor.py").exists()


def test_recording_needs_a_display(tmp_path, monkeypatch):
    monkeypatch.setattr("sys.platform", "linux")
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    result = vsac("init", ROOT / "tests/draft/parking", "--record", "--out", tmp_path)
    assert result.exit_code == 3 and "no display" in result.output
