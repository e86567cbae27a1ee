"""The examples in the README and the docs work, and their links lead somewhere."""

import re
import subprocess
import sys

import pytest

from tests.support import ROOT, schema_of, vsac
from vsac.cli import cli
from vsac.compiler.check import check
from vsac.diagnostics import Source
from vsac.project.specs import load_schema

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(language, pages=PAGES):
    """Each fenced block of a language, with the word after the language on its first line."""
    fence = re.compile(rf"^```{language}(?: (\S+))?\n(.*?)^```", re.DOTALL | re.MULTILINE)
    return [
        pytest.param(*match.groups(), id=f"{page.stem}{number}")
        for page in pages
        for number, match in enumerate(fence.finditer(page.read_text("utf-8")))
    ]


@pytest.mark.parametrize(("app", "rules"), blocks("vsa"))
def test_rules_check_against_their_demo(app, rules):
    checked = check(Source("docs.vsa", rules), load_schema(ROOT / "specs" / app / "app.yaml"))
    assert checked.warnings == ()


@pytest.mark.parametrize(("_", "text"), blocks("yaml app"))
def test_schemas_load(_, text):
    assert schema_of(text).actions


@pytest.mark.parametrize(("_", "code"), blocks("python", [PAGES[0], ROOT / "docs/monitor.md"]))
def test_python_runs_on_the_generated_monitors(_, code):
    assert "assert" in code
    subprocess.run([sys.executable, "-S", "-c", code], cwd=ROOT / "generated", check=True)


@pytest.mark.browser
@pytest.mark.parametrize(("_", "session"), blocks("console", PAGES[:1]))
def test_the_readmes_commands_print_what_it_shows(_, session, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "specs").symlink_to(ROOT / "specs")
    for command, shown in re.findall(r"^\$ vsac (.*)\n((?:[^$].*\n)*)", session, re.MULTILINE):
        printed = re.sub(r" \([\d.]+ ?s\)", "", vsac(*command.split()).output)
        assert printed == shown


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_options_exist(page):
    text = page.read_text("utf-8")
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        headings = re.findall("^#+ (.*)", linked.read_text("utf-8"), re.MULTILINE) if anchor else []
        assert not anchor or anchor in [
            re.sub(r"[^\w-]", "", h.lower().replace(" ", "-")) for h in headings
        ]
    for name, rest in re.findall(r"(?:^|`|\$ )vsac ([a-z]+) ([^`\n#]*)", text, re.MULTILINE):
        if command := cli.get_command(None, name):
            known = {flag for parameter in command.params for flag in parameter.opts}
            assert set(re.findall(r"(?<!\S)--[a-z-]+", rest)) <= {*known, "--help"}, (name, rest)
