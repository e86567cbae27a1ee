"""The examples in the README and the docs work, and their links lead somewhere."""

import re
import shlex
import subprocess
import sys

import pytest

from tests.support import ROOT, schema_of, vsac
from vsac.cli import cli
from vsac.compiler.check import check
from vsac.diagnostics import Source
from vsac.project.specs import load_schema

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]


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


# The tutorial's session asks questions, and has a test of its own.
@pytest.mark.browser
@pytest.mark.parametrize(
    ("_", "session"), blocks("console", [page for page in PAGES if page.stem != "tutorial"])
)
def test_a_session_prints_what_it_shows(_, session, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "specs").symlink_to(ROOT / "specs")
    before, *commands = re.split(r"(?m)^\$ ", session)
    assert commands and not before
    for command, _, shown in (each.partition("\n") for each in commands):
        if command.startswith("vsac "):
            printed = vsac(*shlex.split(command)[1:]).output
        else:
            printed = subprocess.check_output(command, shell=True, text=True)
        assert re.sub(r" \([\d.]+ ?s\)", "", printed) == shown


@pytest.mark.parametrize(("_", "script"), blocks("sh"))
def test_a_command_parses_and_names_files_that_exist(_, script):
    for line in script.replace("\\\n", " ").splitlines():
        words = shlex.split(line, comments=True)
        for path in (each for each in words if re.match("(scripts|specs|benchmarks)/", each)):
            assert (ROOT / path).exists() or path == "specs/myapp", line
        if "vsac" in words:
            name, *arguments = words[words.index("vsac") + 1 :]
            cli.get_command(None, name).make_context(name, arguments)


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
    for name, rest in re.findall(r"`vsac ([a-z]+)\b([^`]*)`", text):
        known = {flag for each in cli.get_command(None, name).params for flag in each.opts}
        assert set(re.findall(r"(?<!\S)--[a-z-]+", rest)) <= {*known, "--help"}, (name, rest)
