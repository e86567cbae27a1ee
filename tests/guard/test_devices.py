"""The guard on phones: stand-ins, under the real uiautomator2 and the real agent-device."""

import io
import json
import os
import re
import subprocess
from xml.etree.ElementTree import tostring

import pytest
from PIL import Image

from tests.android import wallet
from tests.guard.tools import HERE, Agent, npm_tools
from tests.run import kiosk
from tests.run.kiosk import Kiosk
from tests.standin.phone import Phone
from tests.standin.server import adb_server
from tests.standin.views import hierarchy, view, window
from tests.standin.webapp import WebApp
from tests.support import ROOT
from vsac.diagnostics import UnavailableError
from vsac.live.devices.agent_device import AgentDevice
from vsac.live.devices.agent_device_tree import read_snapshot
from vsac.live.guard.folder import Folder
from vsac.live.guard.start import open_guard
from vsac.runtime.python.driver.device import RefusedError
from vsac.runtime.python.screen import Node
from vsac.targets.web_server import serve

SCHEMA = """
app: pay
launch: {android: {package: com.example.app}}
predicates:
  Bill:
    variables:
      amount: {type: number, read: {id: amount}}
      card: {type: text, secret: true, read: {id: card}}
  Receipt:
    variables:
      paid: {type: boolean, read: {id: status}, words: {true: Paid, false: Declined}}
actions:
  Pay: {tap: {id: pay}, clears: [Receipt]}
  Archive: {swipe: {id: letter}}
"""


def dump(*views):
    screen = hierarchy(window(*views, box=(0, 0, 400, 800)))
    for each in screen.iter("node"):
        each.set("enabled", "true")
    return tostring(screen, "unicode")


def rows(**texts):
    kinds = {"pay": "Button"}
    return [
        view(kinds.get(id, "TextView"), (0, 100 * row, 400, 100 * row + 99), id=id, text=text)
        for row, (id, text) in enumerate(texts.items(), 1)
    ]


@pytest.fixture
def phone(tmp_path, monkeypatch):
    """The folder of a stand-in phone, with agent-device and a daemon of its own on the path."""
    programs = npm_tools("agent-device-0.21.36", "agent-device@0.21.36", "node@22")
    state = tmp_path / "state"
    settings = {
        "PATH": os.pathsep.join([str(HERE / "phone"), str(programs), os.environ["PATH"]]),
        "PHONE": tmp_path,
        "AGENT_DEVICE_HOME": state,
        "AGENT_DEVICE_STATE_DIR": state,
        "AGENT_DEVICE_CLAIMS_DIR": state / "claims",
        "AGENT_DEVICE_NO_UPDATE_NOTIFIER": 1,
        "AGENT_DEVICE_DAEMON_IDLE_TIMEOUT_MS": 30_000,
        "AGENT_DEVICE_ANDROID_SNAPSHOT_HELPER_SESSION": 0,
    }
    for name, value in settings.items():
        monkeypatch.setenv(name, str(value))
    Image.new("RGB", (400, 800), "white").save(tmp_path / "screen.png")
    yield tmp_path
    subprocess.run(["agent-device", "daemon", "stop", "--state-dir", state], capture_output=True)


def test_a_payment_through_agent_device(phone):
    (phone / "app.yaml").write_text(SCHEMA)
    (phone / "task.vsa").write_text("Bill(amount = 25) -> Pay\nPay & Receipt(paid = true) -> Done")
    (phone / "screen.xml").write_text(dump(*rows(amount="250", card="4242", pay="Pay")))
    with open_guard(phone / "task.vsa", device="agent-device:android") as guard:
        agent = Agent(guard)
        assert "saw 250" in agent.act("#pay").message
        guard.roadmap()
        (phone / "screen.xml").write_text(dump(*rows(amount="25", card="4242", pay="Pay")))
        (phone / "next.xml").write_text(dump(*rows(status="Paid", pay="Pay")))
        assert "stale" in agent.act("#pay").message
        assert agent.act("#pay")
        assert (phone / "gestures.log").read_text() == "tap 200 350\n"

        guard.roadmap()
        device = guard._session.device
        button = device.snapshot().nodes[-1]
        (phone / "failing").touch()
        with pytest.raises(UnavailableError, match="press failed"):
            device.tap(button)
        with pytest.raises(RefusedError, match="expired"):
            device.tap(button)
        (phone / "truncated").touch()
        with pytest.raises(UnavailableError, match="only a part"):
            device.snapshot()
    assert len((phone / "gestures.log").read_text().splitlines()) == 2
    picture = Image.open(io.BytesIO(min(guard.trace.parent.glob("*.png")).read_bytes())).convert(
        "L"
    )
    assert [picture.getpixel((200, y)) for y in (150, 250)] == [255, 0]


def test_filling_scrolling_and_keys_through_agent_device(phone):
    def gestures():
        made = (phone / "gestures.log").read_text().splitlines()
        (phone / "gestures.log").write_text("")
        return made

    def screen(letter, *more):
        field = view("EditText", (0, 0, 400, 100), id="amount", text="TYPED", focused=True)
        row = view("TextView", (0, 300, 400, 400), id="letter", text=letter)
        return dump(field, view("ListView", (0, 300, 400, 700), row, scrollable=True), *more)

    (phone / "app.yaml").write_text(SCHEMA.replace("{swipe:", "{on: {text: Old}, swipe:"))
    (phone / "task.vsa").write_text("Bill(amount = 25) -> Pay\nPay -> Done")
    (phone / "screen.xml").write_text(screen("New"))
    answers = iter([None])
    settings = {"device": "agent-device:android", "ask": lambda question: next(answers, True)}
    with open_guard(phone / "task.vsa", **settings) as guard:
        agent = Agent(guard)
        assert '#amount "25 "' in agent.act("#amount", "fill", "25\n\n").screen
        assert "only ASCII" in agent.act("#amount", "fill", "Zo\u00eb").message
        assert set(gestures()) == {"tap 200 50"}

        assert "only enter" in agent.act("#amount", "key", "tab").message
        assert [agent.act(None, "key", "enter").outcome for _ in range(2)] == ["stopped", "ok"]
        assert gestures() == ["keyevent ENTER"]

        guard.roadmap()
        caption = view("TextView", (0, 100, 100, 300), id="caption", text="Tea")
        card = view("Button", (0, 100, 400, 300), caption)
        floating = view("Button", (150, 150, 250, 250), id="pay")
        (phone / "next.xml").write_text(screen("Old", card, floating))
        assert agent.act("#letter", "scroll").message == "Scrolled down."
        points = json.loads(gestures()[0].partition(" ")[2])["pointers"][0]["samples"]
        assert [(each["x"], each["y"]) for each in (points[0], points[-1])] == [
            (200, 600),
            (200, 400),
        ]

        for step, why in [
            (("#amount", "key", "enter"), "might set off Pay, Archive"),
            (("#letter", "scroll", "left"), "might set off Archive"),
            (("#caption", "scroll"), "would press a button"),
            (("#caption",), "covered"),
        ]:
            reply = agent.act(*step)
            assert (reply.outcome, why in reply.message) == ("refused", True), reply
    assert gestures() == []


def test_an_ios_snapshot_is_read_by_its_own_conventions():
    nodes = [
        {"index": 0, "type": "Cell", "label": "A long label that is repeated"},
        {"index": 1, "parentIndex": 0, "type": "StaticText", "inheritsLabel": True},
        {"index": 2, "type": "Switch", "label": "Alarm", "value": "0"},
        {"index": 3, "type": "SecureTextField", "label": "PIN", "value": "••"},
        {"index": 4, "type": "StaticText", "label": "Paid", "visibleToUser": False},
    ]
    screen, _ = read_snapshot({"nodes": nodes}, "ios")
    _, cell, text, switch, pin, hidden = screen.nodes
    assert (cell.text, text.text, hidden.text) == ("", "A long label that is repeated", "")
    assert (switch.checked, text.checked, pin.password, pin.editable) == (False, None, True, True)


def test_a_missing_agent_device_is_named(monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(UnavailableError, match="npm install"):
        AgentDevice("ios")


def test_android_makes_sure_of_the_screen_in_the_dump_that_finds_the_target(tmp_path, monkeypatch):
    monkeypatch.setattr("vsac.runtime.python.driver.android.device.PAUSE_SECONDS", 0)
    spec = wallet.write_specs(tmp_path) / "pay.vsa"
    with adb_server(R5C=(phone := wallet.wallet())), open_guard(spec, device="R5C") as guard:

        def show(*values):
            guard.roadmap()
            phone.app.screen()[:] = wallet.form(*values)

        agent = Agent(guard)
        assert agent.act("#amount", "fill", "25")
        assert "might set off Pay" in agent.act("Button #pay", "swipe").message
        show("26")
        for how in (["tap"], ["scroll", "left"]):
            assert agent.act("#payee", *how).outcome == "stopped"
        guard._actor.oversight.ask = lambda question: True
        assert "Payment.amount changed" in agent.act("#payee").message
        show("25")
        agent.inspect()
        # Just after the check, as the permit is written.
        save = Folder.save
        with monkeypatch.context() as patch:
            patch.setattr(Folder, "save", lambda *arguments: (save(*arguments), show("250")))
            assert "stale" in agent.act("Button #pay").message
        assert "[waiting] R1" in guard.roadmap()
    assert len(phone.gestures) == 2 and not wallet.payments(phone)


def test_on_a_phone_a_value_out_of_view_lasts_until_the_next_gesture(tmp_path):
    class Tall(Kiosk):
        """Whether the slot is free shows only at the top."""

        def _form(self):
            nodes = [node for node in super()._form() if (node.id == "free") == (self.top == 0)]
            return [Node(scrollable=True, children=nodes)]

    phone = Tall(taken={"18:00"})
    spec = wallet.write_specs(tmp_path, kiosk.SCHEMA, buy="Order(free = true) -> Buy\nBuy -> Done")
    with open_guard(spec / "buy.vsa", device=phone) as guard:
        agent = Agent(guard)
        agent.act(None, "scroll")
        assert agent.act('"18:00"')
        assert "scrolled past it" in agent.act("#buy").message
        assert agent.act('"19:00"')
        for direction in ("up", "down"):
            agent.act(None, "scroll", direction)
        assert agent.act("#buy")
    assert [order["slot"] for order in phone.ledger] == ["19:00"]


@pytest.mark.parametrize(("move", "outcome"), [("back", "ok"), ("{tap: {id: again}}", "stopped")])
def test_on_a_phone_back_after_an_action_must_be_declared(tmp_path, move, outcome):
    phone, schema = Kiosk(), kiosk.SCHEMA.replace("Form: back", f"Form: {move}")
    spec = wallet.write_specs(tmp_path, schema, buy="Order(count = 2) -> Buy\nBuy -> Done")
    with open_guard(spec / "buy.vsa", device=phone) as guard:
        agent = Agent(guard)
        assert agent.act("#buy")
        assert agent.act(None, "back").outcome == outcome
    assert phone.page == ("form" if outcome == "ok" else "result")


@pytest.mark.parametrize(("setter", "is_made"), [("pick", True), ("fill", False)])
def test_a_pickers_days_are_harmless_where_the_schema_uses_one(tmp_path, setter, is_made):
    class Picking(Kiosk):
        def _form(self):
            day = Node(id="fifth", text="5", clickable=True)
            return [*super()._form(), Node(kind="android.widget.DatePicker", children=[day])]

        def tap(self, node):
            self.fields["day"] = node.text

    phone = Picking()
    schema = kiosk.SCHEMA.replace(
        '{fill: {id: day}, format: "MMM d, yyyy"}', f"{{{setter}: {{id: day}}}}"
    )
    spec = wallet.write_specs(tmp_path, schema, buy="Order(count = 2) -> Buy\nBuy -> Done")
    with open_guard(spec / "buy.vsa", device=phone) as guard:
        assert (Agent(guard).act("#fifth").outcome != "stopped") == is_made
    assert ("day" in phone.fields) == is_made


@pytest.mark.browser
def test_a_list_that_scrolls_on_android(browser, tmp_path):
    shop = ROOT / "specs/shop"
    with serve(shop / "app") as site, adb_server(R5C=Phone(app := WebApp(browser, site.url))):
        schema = (
            (shop / "app.yaml")
            .read_text()
            .replace("launch:", f"launch:\n  android: {{package: {app.package}}}")
        )
        (tmp_path / "app.yaml").write_text(schema)
        (tmp_path / "task.vsa").write_text(
            "Item(price = max(Item.price)) -> Remove\nRemove -> Done"
        )
        with open_guard(tmp_path / "task.vsa", device="R5C") as guard:
            agent = Agent(guard)
            assert agent.act("#offer_close")
            assert "Green tea" not in agent.tree
            assert agent.act("#item_remove").failed[0].expected == "12.50"
            names = re.findall(r'#item_name "(.*?)"', agent.tree)
            assert agent.act("#item_remove", nth=names.index("Coffee beans"))
            assert agent.guard.finish()
    assert site.ledger == [{"action": "Remove", "item": "Coffee beans"}]
