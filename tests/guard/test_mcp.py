"""The official SDK's client, against `vsac guard --mcp`."""

import os
import re
import signal
import socket
import sys
from pathlib import Path

import anyio
import pytest
from mcp import Client, StdioServerParameters
from mcp.types import ElicitResult

from tests.guard.tools import PAY, Process, write_till
from tests.support import ROOT, vsac
from vsac.live.guard.mcp import Person, session_server

TABLEBOOK = ROOT / "specs/tablebook"
STORY = "Reserve Chez Ada for today before 7 PM. If that is not available, do nothing."


def serving(*arguments):
    command = ["-m", "vsac", "guard", *map(str, arguments), "--mcp"]
    return StdioServerParameters(command=sys.executable, args=command, env=dict(os.environ))


class Tools:
    """Keeps the tree up to date from the changes that it is told, as a model would."""

    def __init__(self, client):
        self.client, self.lines, self.snapshot = client, {}, ""

    async def call(self, name, **arguments):
        result = await self.client.call_tool(name, arguments)
        assert not result.is_error, result
        text = result.content[0].text
        if snapshots := re.findall(r"~s\d+", text.partition("\n")[2]):
            self.lines = self.lines if "The rest is as it was" in text else {}
            self.lines |= dict(re.findall(r"(@e\d+)~s\d+ (.*)", text))
            for number in re.findall(r"(?m)^- (@e\d+)", text):
                self.lines.pop(number, None)
            self.snapshot = snapshots[-1]
        return text

    def ref(self, words):
        return next(each for each, line in self.lines.items() if words in line) + self.snapshot

    async def act(self, words, **more):
        return await self.call("act", ref=self.ref(words), **more)


@pytest.mark.browser
@pytest.mark.model
def test_a_client_completes_the_tablebook_story_from_its_sentence(tmp_path):
    server = serving(TABLEBOOK, "--text", STORY, "--out", tmp_path)

    async def story():
        async with Client(server) as client:
            listed = {tool.name: tool for tool in (await client.list_tools()).tools}
            assert set(listed) == {"inspect", "act", "roadmap", "finish", "screenshot"}
            assert set(listed["act"].input_schema["properties"]) == {"ref", "action", "text"}
            tools = Tools(client)
            assert "[waiting] R1" in await tools.call("inspect")
            assert (await tools.act('"Chez Ida"')).startswith("warned")
            for words in ('"Chez Ada"', "#promo_close", "#book "):
                assert (await tools.act(words)).startswith("ok")
            assert (await tools.act('"7:30 PM"')).startswith("warned")
            assert (await tools.act('"7:30 PM"')).startswith("ok")
            for _ in range(2):
                assert "blocked. R1 failed: time < 19:00, saw 19:30" in await tools.act("#reserve")
            assert (await tools.call("finish")).startswith("blocked")
            old = tools.ref("#reserve")
            await tools.act('"6:30 PM"')
            assert "stale" in await tools.call("act", ref=old)
            assert '#confirmed_time "6:30 PM"' in await tools.act("#reserve")
            assert "[done] R1" in await tools.call("roadmap")
            assert await tools.call("finish") == "ok: R2 permits Done."

    anyio.run(story)
    (rules,) = tmp_path.glob("*/rules.vsa")
    replay = ["replay", rules, rules.parent / "trace.jsonl", "--schema", TABLEBOOK / "app.yaml"]
    assert "R2 permits Done" in vsac(*replay).output


@pytest.mark.browser
@pytest.mark.parametrize("mode", ["legacy", "auto"])
def test_the_clients_user_is_asked_to_confirm(till, site, mode):
    questions = []
    answers = [("decline", None), ("accept", {"allow": False}), ("accept", {"allow": True})]

    async def user(context, request):
        questions.append(request.message)
        action, content = answers.pop(0)
        return ElicitResult(action=action, content=content)

    async def session(server, callback, times):
        async with Client(server, mode=mode, elicitation_callback=callback) as client:
            tools = Tools(client)
            await tools.call("inspect")
            await tools.act("#amount", action="fill", text="25")
            return [(await tools.act("button #send")).partition(":")[0] for _ in range(times)]

    person = Person()
    with till(change=("clears:", "confirm: true\n    clears:"), ask=person) as agent:
        server = session_server(lambda: agent.guard, person)
        assert anyio.run(session, server, None, 1) == ["stopped"]
        assert anyio.run(session, server, user, 3) == ["blocked", "blocked", "ok"]
    assert len(questions) == 3 and 'Payment.amount = "25"' in questions[0]
    assert site.ledger == ["Pay 25"]


@pytest.mark.browser
@pytest.mark.model
def test_one_server_takes_task_after_task_on_rules_that_a_person_confirms(tmp_path, site):
    write_till(tmp_path, url=site.url, change=("safe: [{id: ok}, {id: dead}]", ""))
    (tmp_path / "policy.vsa").write_text("Cap: never Pay when Payment(amount > 100)")
    questions, answers = [], [False, *[True] * 4]

    async def user(context, request):
        questions.append(request.message)
        always = {"always": True} if "always" in request.requested_schema["properties"] else {}
        return ElicitResult(action="accept", content={"allow": answers.pop(0), **always})

    async def session():
        async with Client(serving(tmp_path), elicitation_callback=user) as client:
            tools = Tools(client)

            async def start(amount, rules=None):
                words = f"Pay an amount of {amount}. The receipt is paid."
                rules = rules or PAY.replace("25", str(amount))
                return await tools.call("start", instruction=words, rules=rules)

            assert (await client.call_tool("inspect", {})).is_error
            assert "Payment" in await tools.call("language")
            assert (await start(25, PAY.replace("= 25", ">= 25"))).startswith("questions")
            assert (await start(25)).startswith("blocked")
            assert not (tmp_path / ".vsac").exists()
            assert (await start(25)).startswith("ok")
            assert "#items" not in await tools.act("#amount", action="fill", text="25")
            assert (await tools.act("button #send")).startswith("ok")
            assert (await tools.call("finish")).startswith("ok")
            assert (await client.call_tool("screenshot", {})).content[0].mime_type == "image/png"
            assert '"Paid"' in await start(20)
            assert "saved in app.yaml" in await tools.act("#dead")
            await tools.call("inspect")
            assert "saw 25" in await tools.act("button #send")
            assert (await start(250)).startswith("ok")
            await tools.act("#amount", action="fill", text="250")
            assert re.match("blocked.*Cap failed", await tools.act("button #send"))

    anyio.run(session)
    assert "amount is 25" in questions[0] and "Cap: " in questions[0]
    assert (site.ledger, answers) == (["Pay 25"], [])


@pytest.mark.browser
def test_a_client_is_answered_while_the_app_is_still_loading(tmp_path):
    silent = socket.create_server(("127.0.0.1", 0))
    spec = write_till(tmp_path, url=f"http://127.0.0.1:{silent.getsockname()[1]}/")

    async def session():
        async with Client(serving(spec)) as client:
            assert (await client.list_tools()).tools
            silent.close()
            return await client.call_tool("inspect", {})

    assert "net::ERR_" in anyio.run(session).content[0].text


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        ([], "choose --mcp, --listen"),
        (["--mcp", "--port", "1"], "--port needs --listen"),
        (["--listen", "--headed"], "--headed does not go with --listen"),
        (["--mcp", "--text", "Pay Ad\udce9"], "not valid UTF-8"),
        (["--mcp", "--given", "x=1"], "no parameter x"),
        (["--mcp", "--device", "agent-device:web"], "agent-device:ios"),
    ],
)
def test_bad_flags_are_bad_input(tmp_path, flags, complaint):
    result = vsac("guard", write_till(tmp_path), *flags)
    assert (result.exit_code, complaint in result.stderr) == (2, True), result.output


@pytest.mark.model
def test_an_instruction_with_open_questions_starts_nothing(tmp_path):
    flags = ["--text", "Reserve a table at 8 PM.", "--mcp", "--out", str(tmp_path / "out")]
    result = vsac("guard", TABLEBOOK, *flags)
    assert (result.exit_code, "RestaurantInfo.name" in result.stderr) == (2, True), result.output
    assert not (tmp_path / "out").exists()


@pytest.mark.browser
def test_a_guard_that_is_terminated_closes_its_browser(site, tmp_path):
    def started_by(mark):
        return [
            each
            for each in Path("/proc").glob("[0-9]*/environ")
            if mark.encode() in _read_or_gone(each)
        ]

    mark, spec = str(tmp_path), write_till(tmp_path, url=site.url)
    with Process(sys.executable, "-m", "vsac", "guard", spec, "--mcp", env={"MARK": mark}) as guard:
        guard.hear("evidence: ")
        assert len(started_by(mark)) > 1
        guard.child.terminate()
        assert guard.child.wait(60) == 128 + signal.SIGTERM
    assert not started_by(mark)


def _read_or_gone(path):
    try:
        return path.read_bytes()
    except OSError:
        return b""
