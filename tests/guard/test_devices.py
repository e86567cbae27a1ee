"""The guard on phones: stand-ins, under the real uiautomator2 and the real agent-device."""

import io
import os
import re
import subprocess
from pathlib import Path

import pytest
from PIL import Image

from tests.guard.tools import HERE, Agent, npm_tools
from tests.standin.phone import Phone
from tests.standin.server import adb_server
from tests.standin.webapp import WebApp
from vsac.devices.agent_device import AgentDevice
from vsac.devices.agent_device_tree import read_snapshot
from vsac.devices.base import RefusedError
from vsac.devices.server import serve
from vsac.diagnostics import UnavailableError
from vsac.guard.start import open_guard

SCHEMA = """
app: pay
launch: {android: {package: com.example.pay}}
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
"""


def dump(**texts):
    nodes = "".join(
        f'<node class="android.widget.{"Button" if id == "pay" else "TextView"}" text="{text}" '
        f'resource-id="com.example.pay:id/{id}" clickable="{str(id == "pay").lower()}" '
        f'package="com.example.pay" enabled="true" bounds="[0,{row}00][400,{row}99]"/>'
        for row, (id, text) in enumerate(texts.items(), 1)
    )
    frame = 'class="android.widget.FrameLayout" package="com.example.pay" bounds="[0,0][400,800]"'
    return f"<hierarchy><node {frame}>{nodes}</node></hierarchy>"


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
    (phone / "screen.xml").write_text(dump(amount="250", card="4242", pay="Pay"))
    with open_guard(phone / "task.vsa", device="agent-device:android") as guard:
        agent = Agent(guard)
        assert "saw 250" in agent.act("#pay").message
        guard.roadmap()
        (phone / "screen.xml").write_text(dump(amount="25", card="4242", pay="Pay"))
        (phone / "next.xml").write_text(dump(status="Paid", pay="Pay"))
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


@pytest.mark.browser
def test_a_list_that_scrolls_on_android(browser, tmp_path):
    shop = Path(__file__).parents[2] / "specs/shop"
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
