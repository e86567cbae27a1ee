"""The official SDK's client, against `vsac guard --mcp`."""

import os
import sys

import anyio
import pytest
from mcp import Client, StdioServerParameters
from mcp.types import ElicitResult

from tests.guard.tools import ref_of, write_till
from tests.support import ROOT, vsac
from vsac.live.guard.mcp import Person, session_server

TABLEBOOK = ROOT / "specs/tablebook"
STORY = "Reserve Chez Ada for today before 7 PM. If that is not available, do nothing."


class Tools:
    def __init__(self, client):
        self.client, self.tree = client, ""

    async def call(self, name, **arguments):
        result = await self.client.call_tool(name, arguments)
        assert not result.is_error, result
        text = result.content[0].text
        self.tree = text if "@e1~" in text else self.tree
        return text

    async def act(self, words, **more):
        return await self.call("act", ref=ref_of(self.tree, words), **more)


@pytest.mark.browser
@pytest.mark.model
def test_a_client_completes_the_tablebook_story_from_its_sentence(tmp_path):
    flags = ["--text", STORY, "--mcp", "--out", str(tmp_path)]
    server = StdioServerParameters(
        command=sys.executable,
        args=["-m", "vsac", "guard", str(TABLEBOOK), *flags],
        env=dict(os.environ),
    )

    async def story():
        async with Client(server) as client:
            listed = {tool.name: tool for tool in (await client.list_tools()).tools}
            assert set(listed) == {"inspect", "act", "roadmap", "finish"}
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
            old = ref_of(tools.tree, "#reserve")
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
        server = session_server(agent.guard, person)
        assert anyio.run(session, server, None, 1) == ["stopped"]
        assert anyio.run(session, server, user, 3) == ["blocked", "blocked", "ok"]
    assert len(questions) == 3 and 'Payment.amount = "25"' in questions[0]
    assert site.ledger == ["Pay 25"]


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
