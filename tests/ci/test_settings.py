import shlex

import pytest
from ruamel.yaml import YAML

from tests.support import EVERYTHING, ROOT, vsac


@pytest.fixture
def project(tmp_path, monkeypatch):
    (tmp_path / "stories").mkdir()
    (tmp_path / "stories/app.yaml").write_text(EVERYTHING, "utf-8")
    (tmp_path / "stories/pay.vsa").write_text("Result(ok = true) -> Done\n")
    (tmp_path / "pyproject.toml").write_text('[tool.vsac]\nspecs = "stories"\nout = "guards"\n')
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_settings_are_defaults_relative_to_their_file(project, monkeypatch):
    monkeypatch.chdir(project / "stories")
    assert vsac("check").stdout == "1 valid spec, 0 errors, 0 warnings\n"
    assert vsac("build").exit_code == 0
    assert (project / "guards/everything/pay_monitor.py").exists()
    assert vsac("build", "--out", "elsewhere", "--check").exit_code == 1


@pytest.mark.parametrize(
    "text",
    [
        '[tool]\nvsac.specs = "stories"',
        '[tool."vsac"]\nspecs = "stories"',
        '[tool]\nvsac = {specs = "stories"}',
    ],
)
def test_every_spelling_of_the_table_is_read(project, text):
    (project / "pyproject.toml").write_text(text)
    assert vsac("check").exit_code == 0


def test_a_list_of_tables_is_refused(project):
    (project / "pyproject.toml").write_text("[[tool.vsac]]")
    assert "one table" in vsac("check", "stories").stderr


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("spec = 'x'", "did you mean specs?"),
        ("targets = 'monitor'", "a list of strings"),
        ("out = ", "toml"),
    ],
)
def test_a_bad_setting_names_its_line(project, line, message):
    (project / "pyproject.toml").write_text(f"[project]\nname = 'x'\n[tool.vsac]\n{line}\n")
    result = vsac("check", "stories")
    assert (result.exit_code, "pyproject.toml:4:" in result.stderr, message in result.stderr) == (
        2,
        True,
        True,
    )


def test_each_pre_commit_hook_passes_and_can_fail(project):
    def statuses():
        return [
            vsac(
                *shlex.split(hook["entry"])[1:],
                *["stories/pay.vsa"] * hook.get("pass_filenames", True),
            ).exit_code
            for hook in YAML(typ="safe").load(ROOT / ".pre-commit-hooks.yaml")
        ]

    vsac("build")
    assert statuses() == [0, 0, 0]
    (project / "stories/pay.vsa").write_text("Result(ok = false) -> Done\n")
    assert statuses() == [0, 0, 1]
    (project / "stories/pay.vsa").write_text("Result(ok = \n")
    assert statuses() == [2, 2, 2]
