import io
import json
from decimal import Decimal
from itertools import groupby

import pytest
from PIL import Image

from tests.guard.tools import write_till
from tests.support import vsac
from vsac.diagnostics import InputError
from vsac.live.guard.start import open_monitor as monitor

PIN = (
    "given pin: text\n"
    "R1: Payment(amount = 25, pin = $pin) -> Pay\n"
    "R2: Pay & Receipt(paid = true) -> Done\n"
)
RIGHT = {"Payment": {"amount": 25}}


def replayed(spec, trace):
    result = vsac("replay", spec, trace, "--json")
    assert result.exit_code in (0, 1), result.output
    verdicts = [json.loads(line) for line in result.stdout.splitlines()]
    return [(each["verdict"], each["message"]) for each in verdicts if each["message"] != "Noted."]


def records(trace):
    lines = map(json.loads, trace.read_text().splitlines())
    return [line["evidence"] for line in lines if set(line) == {"evidence"}]


@pytest.mark.browser
def test_evidence_is_whole_holds_no_secret_and_replays(till, tmp_path, browser):
    with till(PIN, given={"pin": "Zq7391"}) as agent:
        agent.act("#password", "fill", "hunter-two")
        agent.act("#payee", "fill", "zq7391 is my PIN")
        agent.insist("#pin", "fill", "Xk0042")
        assert agent.act("button #send").outcome == "blocked"
        agent.act("#amount", "fill", "25")
        assert agent.act("button #send").outcome == "blocked"
        agent.act("#pin", "fill", "Zq7391")
        assert agent.act("button #send")
        assert "hunter" not in agent.tree
        assert '#pin "•••"' in agent.tree
        assert agent.guard.finish()
    trace = agent.guard.trace
    for path in (tmp_path / ".vsac").rglob("*.json*"):
        assert not any(word in path.read_text().lower() for word in ("zq7391", "xk0042", "hunter"))

    paid = records(trace)[-2]
    wanted = {
        "run": trace.parent.name,
        "source": "web screen",
        "action": "tap",
        "irreversible": "Pay",
        "expected": "Receipt is shown afresh",
        "verification": "met",
        "outcome": "ok",
    }
    assert {key: paid[key] for key in wanted} == wanted
    assert paid["ref"].startswith("@e") and paid["observed"] <= paid["time"]
    picture = Image.open(io.BytesIO((trace.parent / paid["screenshot"]).read_bytes())).convert("L")
    fields = {node.id: node.bounds for node in browser.snapshot().nodes if node.editable}
    black = {id for id, box in fields.items() if picture.crop(box).histogram()[0] > 1500}
    assert black == {"pin", "password", "payee"}

    attempts = [
        each
        for each, _ in groupby(replayed(tmp_path / "task.vsa", trace))
        if "Pay is" in each[1] or "R2" in each[1] or "left open" in each[1]
    ]
    open_ = (
        "The verdict is left open: it depends on Payment.pin, which is masked. The run recorded:"
    )
    assert attempts[-4][1].startswith("Pay is blocked. R1 failed: amount = 25")
    assert attempts[-3] == ("block", f"{open_} block.")
    assert attempts[-2:] == [("warn", f"{open_} allow."), ("allow", "R2 permits Done.")]


@pytest.mark.browser
def test_a_setup_takes_its_password_and_evidence_has_it_in_no_grouping(till, tmp_path):
    setup = ("timeouts:", "setup: {fill: {id: password}, with: $code}\ntimeouts:")
    with pytest.raises(InputError, match="--given code="), till(change=setup):
        pass
    with till(change=setup, given={"code": "QX77ZK19"}) as agent:
        assert '#password "•••"' in agent.tree
        assert agent.act("#payee", "fill", "qx77-zk19")
    assert not any("zk19" in path.read_text().lower() for path in tmp_path.rglob("*.json*"))


def test_a_run_with_a_secret_number_replays(tmp_path):
    rules = "given sum: number\nR1: Payment(amount = $sum) -> Pay\nPay -> Done"
    spec = write_till(tmp_path, rules, change=("type: number,", "type: number, secret: true,"))
    with monitor(spec, given={"sum": "25"}) as recorded:
        assert recorded.attempt("Pay", RIGHT)
    ((verdict, message),) = replayed(spec, recorded.trace)
    assert (verdict, "left open" in message) == ("warn", True)


def test_replay_follows_a_resumed_run_and_judges_by_the_rules_it_is_given(tmp_path):
    spec = write_till(tmp_path, "given sum: number\nR1: Payment(amount = $sum) -> Pay\nPay -> Done")
    for _ in range(2):
        with monitor(spec, given={"sum": "25"}) as recorded:
            recorded.observe(RIGHT)
            recorded.attempt("Pay")
    assert [verdict for verdict, _ in replayed(spec, recorded.trace)] == ["allow", "block"]
    spec.write_text("R1: Payment(amount = 26) -> Pay\nPay -> Done")
    assert [verdict for verdict, _ in replayed(spec, recorded.trace)] == ["block", "block"]


def test_numbers_replay_whatever_the_locale(tmp_path):
    spec = write_till(
        tmp_path, "Payment(amount = 1.25) -> Pay\nPay -> Done", change=("en_US", "de_DE")
    )
    with monitor(spec) as recorded:
        assert recorded.attempt("Pay", {"Payment": {"amount": Decimal("1.250")}})
    assert replayed(spec, recorded.trace) == [("allow", "R1 permits Pay.")]


def test_a_run_is_resumed_until_it_has_ended_in_good_order(tmp_path):
    spec = write_till(tmp_path, "Payment(amount = 25) -> Pay\nPay -> Done")
    with monitor(spec) as first:
        assert first.attempt("Pay", RIGHT)
        with pytest.raises(InputError, match="another guard"):
            monitor(spec)
    with pytest.raises(ZeroDivisionError), monitor(spec) as second:
        assert second.value("Payment.amount") is None
        assert not second.attempt("Pay", RIGHT)
        assert second.attempt("Done")
        raise ZeroDivisionError
    with monitor(spec) as third:
        assert not third.attempt("Pay", RIGHT)
    with monitor(spec) as fourth:
        assert fourth.attempt("Pay", RIGHT)
    assert first.trace == third.trace != fourth.trace


@pytest.mark.parametrize("damage", ["", "{", "[]", '{"version": 2}', "rules"])
def test_permits_that_cannot_be_trusted_stop_the_guard(tmp_path, damage):
    spec = write_till(tmp_path)
    with monitor(spec) as recorded:
        assert recorded.attempt("Pay", RIGHT)
    if damage == "rules":
        spec.write_text(spec.read_text().replace("25", "26"))
    else:
        (tmp_path / ".vsac/guard/task/permits.json").write_text(damage)
    with pytest.raises(InputError, match="--new"):
        monitor(spec)
    with monitor(spec, new=True) as recorded:
        assert "[waiting] R1" in recorded.roadmap()


@pytest.mark.browser
def test_the_permit_is_on_disk_before_the_tap(till, site, browser, tmp_path, monkeypatch):
    permits, counts, tap = tmp_path / ".vsac/guard/task/permits.json", [], browser.tap

    def watched(node):
        counts.append(json.loads(permits.read_text())["monitor"]["counts"]["Pay"])
        tap(node)

    monkeypatch.setattr(browser, "tap", watched)
    with till() as agent:
        agent.act("#amount", "fill", "25")
        assert agent.act("button #send")
    assert counts == [1]
    with till(new=True) as agent:
        agent.act("#amount", "fill", "25")
        permits.mkdir()
        with pytest.raises(InputError, match="cannot write"):
            agent.act("button #send")
    assert site.ledger == ["Pay 25"]
