"""The generated clients, on a JVM and in Chromium, against `vsac guard --listen` as a process."""

import re
import shutil
import subprocess
import time

import pytest

from tests.guard import tools
from tests.guard.tools import HERE, PATIENCE, Listener, Process, free_port, write_till
from vsac.project.specs import load_spec
from vsac.targets.web_server import serve

AWKWARD = r"""
app: "new */ \"app\""
predicates:
  String:
    description: "Ends */ a comment \\u000a and\na line ${x}."
    variables:
      class: {type: date}
      3d view: {type: duration}
      wait: {type: time}
      put: {type: set, values: ["a\"b", "*/"]}
      to_string: {type: enum, values: [Ja, Нет]}
      Name: {type: text}
      name: {type: boolean}
  STRING: {key: [id], variables: {id: {type: number}}}
  Actions: {variables: {x: {type: text}}}
actions:
  Switch: {row: STRING}
  done: {}
"""


@pytest.fixture(scope="module")
def spec(tmp_path_factory):
    rules = (
        'R0: Item(name = "Téa \\"\\\\", price = 4.1) -> Remove\n'
        "R1: Payment(amount = 25) -> Pay\nR2: Pay & Receipt(paid = true) -> Done\n"
    )
    return write_till(tmp_path_factory.mktemp("till"), rules)


@pytest.fixture(scope="module")
def awkward(tmp_path_factory):
    folder = tmp_path_factory.mktemp("awkward")
    (folder / "app.yaml").write_text(AWKWARD, encoding="utf-8")
    (folder / "task.vsa").write_text("true -> Done")
    return folder / "task.vsa"


def play_story(spec, out, port, tap, hear):
    """`tap` gives the app's answer to a tap, and `hear` waits for a line."""
    assert tap("pay") == "ran pay 0"
    with Listener(spec, "--out", out, port=port):
        hear("connected")
        assert tap("amount 250").startswith("feedback This step leads away")
        assert tap("amount 250") == "ran amount 250"
        assert "R1 failed: amount = 25, saw 250" in tap("pay")
        assert tap("amount 25") == "ran amount 25"
    assert tap("pay") == "feedback Blocked: there is no connection to the guard."
    with Listener(spec, "--out", out, port=port):
        hear("connected")
        assert tap("pay") == "ran pay 25"
    with Listener(spec, "--out", out, port=port) as server:
        hear("connected")
        assert tap("pay").startswith("feedback Pay is blocked")
        assert tap("done") == "ran done"
        assert server.interrupt() == 0
    deadline = time.monotonic() + PATIENCE
    while tap("amount 250") != "ran amount 250":
        assert time.monotonic() < deadline


@pytest.mark.jvm
def test_the_java_client(spec, awkward, tmp_path):
    tools.build(awkward, tmp_path / "java", "android")
    # Both apps carry the same client, and one copy is enough.
    shutil.rmtree(next((tmp_path / "java").glob("*/android/vsac/guard")))
    command, port = tools.compile_java(spec, tmp_path / "java"), free_port()

    def tap(line):
        app.say(line)
        return app.hear("^(ran|feedback) .*")[0]

    with Process(*command, port) as app:
        play_story(spec, tmp_path / "out", port, tap, app.hear)
    with Listener(spec, "--out", tmp_path / "out", env={"VSAC_GUARD_TOKEN": "sesame"}) as server:
        with Process(*command, server.port, "other") as app:
            assert "the token is wrong" in app.hear("feedback .*")[0]
            assert tap("pay").startswith("feedback Blocked")
        with Process(*command, server.port, "sesame") as app:
            app.hear("connected")
            assert tap("remove") == "ran remove"


@pytest.mark.browser
def test_the_typescript_client_in_a_page(spec, awkward, tmp_path, browser):
    for each in (spec, awkward):
        tools.build(each, tmp_path, "typescript")
    folder = tmp_path / "till/typescript"
    for name in ("app.ts", "index.html"):
        shutil.copy(HERE / "clients" / name, folder)
    tsc = tools.npm_tools("typescript-5.9.3", "typescript@5.9.3") / "tsc"
    flags = ["--strict", "--skipLibCheck", "--target", "es2020", "--moduleResolution", "bundler"]
    subprocess.run([tsc, *flags, *tmp_path.rglob("*.ts")], check=True, cwd=tmp_path)
    # A bundler would find the modules without their suffix.
    for script in folder.glob("*.js"):
        script.write_text(re.sub(r'from "(\./\w+)"', r'from "\1.js"', script.read_text()))
    port, heard = free_port(), []

    def hear(pattern):
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            for node in [n for n in browser.snapshot().nodes if n.kind == "li"][len(heard) :]:
                heard.append(node.text)
                if re.match(pattern, node.text):
                    return node.text
            time.sleep(0.02)
        raise TimeoutError(heard)

    def tap(line):
        id = {"amount 25": "right", "amount 250": "wrong"}.get(line, line)
        browser.tap(next(node for node in browser.snapshot().nodes if node.id == id))
        return hear("ran|feedback")

    with serve(folder) as site:
        browser.launch(f"{site.url}?port={port + 1}")
        play_story(spec, tmp_path / "out", port, tap, hear)


def test_the_library_is_built_only_when_asked_for(spec):
    assert not {"android", "typescript"} & set(load_spec(spec).checked.schema.targets)
