"""Woven flows under the real Maestro."""

from pathlib import Path

import pytest

from tests.maestro.engine import element, inputs, record, run_flows, screen
from tests.support import ROOT, vsac
from vsac.targets.web_server import serve

# Groups are started first, and these are among the longest tests.
pytestmark = [pytest.mark.maestro, pytest.mark.xdist_group("woven")]

SEND = "- tapOn: {id: send}\n"
START = "- launchApp: {clearState: true}\n"
TWICE = (
    "- evalScript: ${output.tries = (output.tries || 0) + 1}\n"
    + SEND
    + "- assertTrue: ${output.tries > 1}\n"
)
RETRY = "- retry:\n    maxRetries: 1\n    commands:\n" + "".join(
    f"      {line}\n" for line in (START + TWICE).splitlines()
)
MADE = "- launchApp\n- back\n- evalScript: ${output.user = {name:'Eve'}}\n"


def form(payee, *more, label="Send $5.00"):
    return screen("form", element("payee", payee), element("send", label), *more)


SENT = screen("receipt", element("status", "Sent"))
DIALOG = screen("dialog", element("button1", "OK"))
PASSED = "[Passed]"
GIVEN = ("--given", "payee=${output.user.name} B")
# The commands, the options, the screens; then the taps that land, and what the report must say.
CASES = {
    "wrong_payee": (START + SEND, (), [form("Eve"), SENT], 0, 'payee = $payee ("Ada"), saw "Eve"'),
    "repeat": (
        START + "- repeat:\n    times: 2\n    commands:\n      " + SEND,
        (),
        [form("Ada")] * 3,
        1,
        "used up",
    ),
    "retry": (RETRY, (), [form("Ada"), SENT], 1, "used up"),
    "reset": (RETRY, ("--reset-on-retry",), [form("Ada"), SENT], 2, PASSED),
    "made_data": (MADE + SEND, GIVEN, [form("Eve B"), form("Eve B"), SENT], 1, PASSED),
    "no_data": (START + SEND, GIVEN, [form("undefined B"), SENT], 0, "no value yet"),
    "other_spelling": (
        START + "- tapOn: Go\n" + SEND,
        (),
        [form("Eve", label="Go"), SENT],
        0,
        "does not set off Send",
    ),
    "wrapper": (
        START + "- tapOn: {id: button}\n" + SEND,
        (),
        [screen("form", element("button", "", element("", "Send $5.00"))), SENT],
        0,
        "does not set off Send",
    ),
    "card": (
        START + "- tapOn: {id: card}\n" + SEND,
        (),
        [screen("form", element("card", "", *form("Eve")["children"])), SENT],
        0,
        "does not set off Send",
    ),
    "beside_the_label": (
        START + "- tapOn: {id: price}\n" + SEND,
        (),
        [
            screen(
                "form", element("", "", element("", "Send $5.00"), element("price"), clickable=True)
            )
        ],
        0,
        "does not set off Send",
    ),
    "beside_the_button": (
        START + "- tapOn: {id: price}\n" + SEND,
        (),
        [
            screen("form", element("", "", element("send", clickable=True), element("price"))),
            form("Ada"),
            SENT,
        ],
        2,
        PASSED,
    ),
    "a_kept_value": (
        START
        + "- copyTextFrom: {id: next}\n- tapOn: {id: next}\n"
        + SEND
        + "- assertTrue: ${maestro.copiedText === 'Next'}\n",
        (),
        [
            screen("form", element("payee", "Ada"), element("next", "Next")),
            screen("dialog", element("send")),
            SENT,
        ],
        2,
        PASSED,
    ),
    "off_its_screen": (
        START + "- tapOn: OK\n",
        (),
        [screen("other", element("", "OK"))],
        0,
        "screen of Wipe",
    ),
    "listed_as_safe": (
        START + "- tapOn: Done\n" + SEND,
        (),
        [screen("other", element("", "Done")), form("Ada"), SENT],
        2,
        PASSED,
    ),
    "inside_a_shared_button": (
        START + "- tapOn: {id: icon}\n" + SEND,
        (),
        [screen("dialog", element("erase", "", element("icon"))), SENT],
        0,
        "does not set off Erase",
    ),
    "another_action": (
        START + "- tapOn: OK\n",
        (),
        [form("Eve", label="OK"), SENT],
        0,
        "does not set off Send",
    ),
    "either_container": (
        START + "- tapOn: Confirm\n",
        (),
        [screen("page", element("sheet", "", element("", "Confirm"))), SENT],
        0,
        "No rule permits it",
    ),
    "moved_focus": (
        START + "- tapOn: {id: note}\n- inputText: x\n- pressKey: Enter\n",
        (),
        [form("Ada", element("note")), screen("dialog", element("erase", focused=True)), SENT],
        1,
        "does not set off Erase",
    ),
    "shared_button": (START + "- tapOn: OK\n", (), [DIALOG, SENT], 0, "No rule permits it"),
}


def told(played, name):
    """What Maestro's console says of the flow, and the labels of the steps that failed."""
    failed = [s["command"] for s in played.steps[name] if s["metadata"]["status"] == "FAILED"]
    return played.console[name] + str(failed)


def test_on_recorded_android_screens(weave, tmp_path):
    # Most of a flow's time goes in waiting, so several run at once.
    devices = [tmp_path / f"device{number}" for number in range(8)]
    for name, (commands, options, screens, _, _) in CASES.items():
        assert weave(commands, *options, name=name)[0].exit_code == 0
        for device in devices:
            record(device, name, screens)
    flows = [tmp_path / f"out/{name}.yaml" for name in CASES]
    shards = ["--device", ",".join(map(str, devices)), "--shard-split", str(len(devices))]
    played = run_flows(flows, tmp_path / "debug", *shards)
    wrong = {}
    for name, (*_, taps, said) in CASES.items():
        landed = sum(each[0] == "tap" for device in devices for each in inputs(device, name))
        if landed != taps or said not in told(played, name):
            wrong[name] = landed, told(played, name)
    assert wrong == {}


@pytest.mark.browser
def test_a_hand_written_flow_stops_on_the_banks_bug(tmp_path):
    flow, spec = Path(__file__).with_name("transfer.yaml"), tmp_path / "pay.vsa"
    spec.write_text(
        'Transfer(payee = "Rowan Ellis", amount = 5) -> Send\nReceipt(sent = true) -> Done'
    )
    assert (
        vsac(
            "weave", flow, spec, "--schema", ROOT / "specs/bank/app.yaml", "--out", tmp_path
        ).exit_code
        == 0
    )
    with serve(ROOT / "specs/bank/app", None) as site:
        url = f"URL={site.url}index.html?bug=shifted_decimal"
        played = run_flows(
            [tmp_path / flow.name],
            tmp_path / "debug",
            "--headless",
            "--screen-size",
            "500x1600",
            "-e",
            url,
        )
        assert site.ledger == []
    assert "R1 failed: amount = 5, saw 50.00" in played.console[flow.stem]
