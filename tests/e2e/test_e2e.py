"""Each folder here holds inputs and a transcript, `session.txt`. `pytest --update` rewrites it.

A line that starts with `$ vsac` or `$ cat` is run, in a copy of the folder. The rest is the output.
"""

import shlex
import shutil
from pathlib import Path

import pytest

from tests.support import vsac

FOLDERS = sorted(path.parent for path in Path(__file__).parent.glob("*/session.txt"))


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_transcript(folder, tmp_path, monkeypatch, request):
    monkeypatch.chdir(shutil.copytree(folder, tmp_path / folder.name))
    expected = (folder / "session.txt").read_text("utf-8")
    commands = [line for line in expected.split("\n") if line.startswith("$ ")]
    actual = "\n".join(f"{command}\n{run(command)}" for command in commands)
    if request.config.getoption("--update"):
        (folder / "session.txt").write_text(actual, "utf-8")
    else:
        assert actual == expected


def run(command):
    program, *arguments = shlex.split(command)[1:]
    if program == "cat":
        return Path(*arguments).read_text("utf-8")
    result = vsac(*arguments)
    return result.output + (f"[exit {result.exit_code}]\n" if result.exit_code else "")
