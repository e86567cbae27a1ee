"""The server of the developer library, over real sockets on loopback."""

from contextlib import contextmanager

import anyio
import pytest
from mcp import Client
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.guard.tools import PAY, Peer, write_till
from vsac.diagnostics import InputError, UnavailableError
from vsac.live.guard.approvals import Oversight
from vsac.live.guard.apps import MAX_MESSAGE_BYTES, Referee
from vsac.live.guard.listen import listening
from vsac.live.guard.mcp import task_server
from vsac.live.guard.start import open_monitor

RIGHT = {"Payment": {"amount": 25}}
PAID = {"Predicate": "Receipt", "paid": True}


@pytest.fixture
def server(tmp_path):
    @contextmanager
    def opened(rules=PAY, token=None, read_only=False, change=("", "")):
        spec = write_till(tmp_path, rules, change=change)
        with open_monitor(spec) as monitor:
            referee = Referee(Oversight(monitor, read_only, None), token, (log := []).append)
            with listening(referee, "127.0.0.1", 0) as (port, web_port):
                referee.port, referee.web_port, referee.lines = port, web_port, log
                yield referee
            referee.lock.acquire()

    return opened


def test_an_app_is_warned_blocked_and_allowed_once_and_its_agent_hears_why(server):
    with server() as guard:
        app, agent = Peer(guard.port), Peer(guard.port)
        assert app.receive() == {"Agent_Control": True}
        agent.send(type="hello", version=1, role="agent")
        assert "[waiting] R1" in agent.ask(roadmap=True)["message"]
        wrong = {"Payment": {"amount": 250}}
        assert [app.ask(propose=wrong)["verdict"] for _ in range(2)] == ["warn", "allow"]
        assert app.ask(attempt="Pay")["verdict"] == "block"
        assert [agent.receive()["verdict"] for _ in range(3)] == ["warn", "allow", "block"]
        assert [app.ask(attempt="Pay", expect=RIGHT)["verdict"] for _ in range(2)] == [
            "allow",
            "block",
        ]
        assert agent.ask(attempt="Done")["verdict"] == "block"
        app.ask(observe={"Receipt": {"paid": True}})
        assert agent.ask(attempt="Done")["verdict"] == "allow"
        assert agent.ask(observe=RIGHT) is None


def test_an_agent_gets_roadmap_and_finish_over_mcp(server):
    async def call(guard, name):
        async with Client(task_server(guard)) as client:
            return (await client.call_tool(name)).content[0].text

    with server("true -> Pay\nPay -> Done") as guard:
        app = Peer(guard.port)
        app.ask(attempt="Wipe")
        assert "not made: Wipe is blocked" in anyio.run(call, guard, "roadmap")
        assert anyio.run(call, guard, "finish").startswith("blocked")
        app.ask(attempt="Pay")
        assert anyio.run(call, guard, "finish").startswith("ok")


@pytest.mark.parametrize(
    "settings", [{"read_only": True}, {"change": ("clears:", "confirm: true\n    clears:")}]
)
def test_read_only_and_confirm_hold_for_apps_too(server, settings):
    with server(**settings) as guard:
        assert Peer(guard.port).ask(attempt="Pay", expect=RIGHT)["verdict"] == "block"


def test_values_do_not_outlive_a_connection_or_an_update_that_was_rejected(server):
    with server() as guard:
        app = Peer(guard.port)
        for bad in ({"Payment": {"amuont": 250}}, {"Payment": 250}, [], None):
            app.ask(observe=RIGHT)
            assert "bad observe" in app.ask(observe=bad)["message"]
            assert app.ask(permits="Pay")["verdict"] == "block"
        for bad in ({"attempt": ["Pay"]}, {"attempt": "Remove", "target": 3}, {"list": 1}):
            assert app.ask(**bad)["verdict"] == "block"
        app.ask(observe=RIGHT)
        assert app.ask(permits="Pay")["verdict"] == "allow"
        again = Peer(guard.port)
        again.send(type="hello", version=1, app="till")
        assert again.ask(attempt="Pay")["verdict"] == "block"
        again.ask(observe=RIGHT)
        (mute := Peer(guard.port)).ask(observe={"Receipt": {"paid": False}})
        assert mute.ask(permits="Pay")["verdict"] == "block"


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        (b"POST / HTTP/1.1\n", "one JSON object"),
        (b"\xff\n", "one JSON object"),
        (b"[" * 100_000 + b"\n", "one JSON object"),
        (b"x" * (MAX_MESSAGE_BYTES + 1), "longer than"),
        (b'{"screen": "app.yaml"}\n', "one of the keys"),
        (b'{"type": "hello", "version": 2}\n', "version 1"),
        (b'{"type": "hello", "version": 1, "app": "bank"}\n', "for the app till"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_message_ends_its_connection_alone(server, line, complaint):
    with server() as guard:
        peer = Peer(guard.port)
        peer.socket.sendall(line)
        assert complaint in peer.receive("error")["error"]
        assert peer.receive() is None
        assert Peer(guard.port).ask(attempt="Pay", expect=RIGHT)["verdict"] == "allow"


def test_a_token_is_checked_before_anything_else(server):
    with server(token="sesame") as guard:
        for first in ({"attempt": "Pay", "expect": RIGHT}, {"type": "hello", "token": "other"}):
            peer = Peer(guard.port)
            peer.send(**first)
            assert "token" in peer.receive()["error"]
        peer = Peer(guard.port)
        peer.send(type="hello", version=1, token="sesame")
        assert peer.ask(attempt="Pay", expect=RIGHT)["verdict"] == "allow"


def test_only_loopback_and_local_pages_go_without_a_token(server):
    with server() as guard:
        # Refused before any socket is made.
        with (
            pytest.raises(InputError, match="VSAC_GUARD_TOKEN"),
            listening(guard, "phone.invalid", 0),
        ):
            pass
        with (
            pytest.raises(UnavailableError, match="cannot listen"),
            listening(guard, "127.0.0.1", guard.port),
        ):
            pass
        url = f"ws://127.0.0.1:{guard.web_port}"
        for origin in ("https://shop.example", "null", "http://localhost.example"):
            with pytest.raises(InvalidStatus, match="403"):
                connect(url, origin=origin, proxy=None)
        with connect(url, origin="http://localhost:8081", proxy=None) as page:
            assert page.recv() == '{"Agent_Control": true}'


class VeriSafeApp(Peer):
    """Behaves as that library's state manager and click listener do."""

    def __init__(self, port):
        super().__init__(port)
        self.flags = {}
        self.catch_up()

    def catch_up(self):
        self.send(id=1, roadmap=True)
        while "id" not in (message := self.receive()):
            self.flags.update(message)

    def report(self, *updates):
        self.send(type="updateState", appName="com.example.till", updates=updates)
        self.catch_up()

    def click(self, *updates):
        """Whether the listener ran."""
        if not self.flags["Agent_Control"] or self.flags["Action_Verified"]:
            return True
        self.report(*updates)
        return False


def test_a_verisafe_app_runs_a_listener_only_once_it_is_verified(server, monkeypatch):
    monkeypatch.setattr("vsac.live.guard.verisafe.WINDOW_SECONDS", 60)
    with server() as guard:
        app = VeriSafeApp(guard.port)
        app.send(type="defineState", appName="x", state=[{"name": "Cart", "variables": []}])
        assert [app.click(PAID), app.click(PAID)] == [False, False]
        assert "warning: the app defines 'Cart', which the schema lacks" in guard.lines
        right = {"stateName": "Payment", "amount": 25, "Reasoning": "typed"}
        assert [app.click(right), app.click(right)] == [False, True]
        app.report(right)
        assert [app.click(PAID), app.click(PAID)] == [False, True]
        app.report(PAID)
        assert [app.click(PAID), app.click(PAID)] == [False, False]


def test_the_verisafe_window_shuts_by_itself_and_a_warned_value_is_unknown(server, monkeypatch):
    monkeypatch.setattr("vsac.live.guard.verisafe.WINDOW_SECONDS", 0.01)
    with server() as guard:
        app = VeriSafeApp(guard.port)
        app.send(type="updateState", updates=[{"Predicate": "Payment", "amount": 25}])
        assert [app.receive()["Action_Verified"] for _ in range(2)] == [True, False]
        app.report({"Predicate": "Payment", "amount": 250})
        assert app.ask(permits="Pay")["verdict"] == "block"


def test_a_verisafe_update_may_name_its_action_and_delete_its_row(server, monkeypatch):
    monkeypatch.setattr("vsac.live.guard.verisafe.WINDOW_SECONDS", 60)
    with server('Item(name = "Tea") -> Remove\nRemove -> Done') as guard:
        app = VeriSafeApp(guard.port)
        removal = {"Predicate": "Item", "Update_Rule": "Delete", "Action": "Remove"}
        assert [app.click({**removal, "name": "Jam"}) for _ in range(2)] == [False, False]
        assert [app.click({**removal, "name": "Tea"}) for _ in range(2)] == [False, True]


SLOTS = """
app: tables
predicates:
  Slot:
    variables: {time: {type: time}, free: {type: boolean}}
actions: {Reserve: {}}
"""


def full(time):
    return {"observe": {"Slot": {"time": time, "free": False}}}


@pytest.mark.parametrize(
    ("wanted", "key", "events", "allowed"),
    [
        ("< 19:00", "", [full("18:00")], False),
        ("= 18:00", "", [full("18:00")], True),
        ("in [18:00, 18:30]", "", [full("18:00")], False),
        ("in [18:00, 18:30]", "", [full("18:00"), full("18:30")], True),
        ("in [18:00, 18:30]", "", [full("18:00"), {"observe": {"Slot": {"time": "18:30"}}}], False),
        (
            "in [18:00, 18:30]",
            "",
            [
                full("18:00"),
                *({"observe": {"Slot": v}} for v in ({"time": "18:30"}, {"free": False})),
            ],
            True,
        ),
        ("< 19:00", "    key: [time]\n", [full("18:00")], False),
        (
            "< 19:00",
            "    key: [time]\n",
            [{"list": {"Slot": [{"time": "18:00", "free": False}]}}],
            True,
        ),
    ],
)
def test_doing_nothing_needs_an_answer_for_each_choice(wanted, key, events, allowed, tmp_path):
    (tmp_path / "app.yaml").write_text(SLOTS.replace("    variables", f"{key}    variables"))
    slot = f"Slot(time {wanted}, free ="
    rules = f"{slot} true) -> Reserve\nReserve -> Done\n{slot} false) & not Reserve -> Done"
    (spec := tmp_path / "task.vsa").write_text(rules)
    with open_monitor(spec) as monitor:
        referee = Referee(Oversight(monitor, False, None), None, print)
        assert all(map(referee.judge, events))
        assert referee.judge({"attempt": "Done"}).allowed == allowed
