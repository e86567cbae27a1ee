"""What the browser stops on its way out of the page, under `guard` and under `run`."""

import pytest

from tests.guard.tools import BUTTON, CHEAP, DEAR, HEAD, SCHEMA
from tests.support import vsac
from vsac.compiler.schema.model import Request
from vsac.live.devices.fence import matches
from vsac.targets.web_server import serve

REQUEST = SCHEMA.replace("{css: .pay}}", "{css: .pay}, request: {method: POST, url: /ledger}}")
FORM = f"<form onsubmit='return pay()'>{BUTTON.replace('onclick', 'title')}OTHER</form>"
QUIETLY = "<script>const quietly = () => fetch('ledger', {method: 'POST', body: '1'})</script>"


@pytest.mark.browser
def test_no_gesture_gets_a_request_out_without_its_permit(page, monkeypatch):
    monkeypatch.setattr("vsac.live.guard.approvals.MAX_BLOCKS", 99)
    ways = {
        "xhr": "pay()",
        "fetch": "quietly()",
        "beacon": "navigator.sendBeacon('ledger', '1')",
        "form": "$('hidden').submit()",
        "frame": "frames[0].fetch('/Ledger/?x', {method: 'POST', body: '1'})",
    }
    buttons = "".join(f'<button id=it onclick="{js}">{way}</button>' for way, js in ways.items())
    html = f"{DEAR}{QUIETLY}{buttons}<form id=hidden method=post action=ledger></form><iframe>"
    with page(html, REQUEST) as (agent, ledger):
        for way in ways:
            reply = agent.act(f'"{way}"')
            assert (reply.outcome, "tried Pay" in reply.message) == ("blocked", True), (way, reply)
        assert "saw 250" in agent.act('"xhr"').message
    assert ledger == []


@pytest.mark.browser
def test_an_action_that_is_known_by_its_request_alone_is_judged_at_the_second_tap(page):
    html = CHEAP + BUTTON.replace("id=send", "id=it")
    with page(html, REQUEST.replace("tap: {css: .pay}, ", "")) as (agent, ledger):
        assert (agent.act("#it").outcome, ledger) == ("blocked", [])
        assert "R1 permits Pay" in agent.act("#it").message
    assert ledger == ["Pay 25"]


@pytest.mark.browser
def test_a_permit_lets_one_request_out(page):
    with page(CHEAP + BUTTON.replace("return pay()", "pay(); pay()"), REQUEST) as (agent, ledger):
        assert "browser stopped Pay" in agent.act("#send").message
    assert ledger == ["Pay 25"]


@pytest.mark.browser
@pytest.mark.parametrize(
    ("other", "sent"),
    [
        ("<button id=it>Go</button>", []),
        ("<b id=it onclick=parentNode.requestSubmit()>Go</b>", []),
        ("<button id=it name=update>Go</button>", ["Pay 250"]),
    ],
    ids=["second button", "script", "told apart by the server"],
)
def test_the_form_of_an_action_is_sent_only_on_its_permit(page, other, sent):
    with page(DEAR + FORM.replace("OTHER", other)) as (agent, ledger):
        assert (agent.act("#it").outcome == "blocked") == (not sent)
    assert ledger == sent


@pytest.mark.browser
def test_back_does_not_load_an_actions_page_again(page, tmp_path):
    (tmp_path / "done.html").write_text(
        f"{HEAD}{CHEAP}<a id=it href=end.html>On</a><script>pay()</script>"
    )
    (tmp_path / "end.html").write_text("<a id=it href=more.html>On</a>")
    (tmp_path / "more.html").write_text("More")
    with page(CHEAP + BUTTON.replace("return pay()", 'location = "done.html"')) as (agent, ledger):
        assert all(
            [agent.act("#send"), agent.act("#it"), agent.act("#it"), agent.act(None, "back")]
        )
        assert "might make Pay again" in agent.act(None, "back").message
    assert ledger == ["Pay 25"]


@pytest.mark.browser
@pytest.mark.parametrize(
    ("words", "question", "sent"),
    [("#send", "Pay $25.00?", ["Pay 25"]), ("#send", "Pay $2,500?", []), ("#it", "Pay?", [])],
)
def test_only_an_actions_own_confirm_dialog_is_accepted(page, words, question, sent):
    ask = f"onclick=\"confirm('{question}') && pay()\""
    buttons = f"<button id=send class=pay {ask}>Pay</button><button id=it {ask}>Go</button>"
    with page(CHEAP + buttons) as (agent, ledger):
        assert ("was dismissed" in agent.act(words).message) == (not sent)
    assert ledger == sent


@pytest.mark.browser
@pytest.mark.parametrize("step", [("#send",), ("#note", "key", "enter")], ids=["tap", "enter"])
def test_a_total_that_moves_between_the_press_and_the_click_is_not_paid(page, step):
    html = f"""{CHEAP}<form><input id=note>{BUTTON}</form>
        <script>onmousedown = onkeydown = () => {{ $("total").textContent = 250 }}</script>"""
    with page(html) as (agent, ledger):
        reply = agent.act(*step)
    assert (ledger, reply.outcome, "browser stopped Pay" in reply.message) == (
        [],
        "unverified",
        True,
    )


@pytest.mark.browser
@pytest.mark.parametrize(
    ("other", "status", "said"),
    [("<button id=it>Go</button>", 1, "without a permit"), ("<b id=it>Go</b>", 0, "PASS")],
)
def test_a_run_fails_if_a_declared_step_tries_an_action(tmp_path, other, status, said):
    steps = (
        "setup: {tap: {id: it}}\nscreens: {Till: {on: {id: total}, shows: [Bill], actions: [Pay]}}"
    )
    (tmp_path / "index.html").write_text(HEAD + CHEAP + FORM.replace("OTHER", other))
    (tmp_path / "task.vsa").write_text("Bill(total <= 30) -> Pay\nPay -> Done")
    with serve(tmp_path) as site:
        (tmp_path / "app.yaml").write_text(SCHEMA.replace("URL", site.url) + steps)
        result = vsac("run", tmp_path / "task.vsa", "--out", tmp_path / "out")
    assert (result.exit_code, said in result.output) == (status, True), result.output
    assert site.ledger == ["Pay 25"] * (not status)


@pytest.mark.parametrize(
    ("pattern", "url", "fits"),
    [
        ("/api/pay", "https://a.example/API//pay/?x=1#y", True),
        ("/api/pay", "https://a.example/api/%70ay", True),
        ("/api/pay", "https://a.example/api/payees", False),
        ("/api/pay", "https://a.example/?next=/api/pay", False),
        ("pay", "https://a.example/v2/pay", True),
        ("**/pay*", "https://a.example/v2/pay/7", True),
        ("/orders/*/pay", "https://a.example/orders/7/pay", True),
        ("https://a.example/pay", "https://b.example/pay", False),
        ("/do?op=pay", "https://a.example/do?id=7&op=pay", True),
        ("/do?op=pay", "https://a.example/do?op=quote", False),
    ],
)
def test_a_request_is_known_by_its_method_and_address(pattern, url, fits):
    assert matches(Request("post", pattern), "POST", url) == fits
    assert not matches(Request("POST", pattern), "GET", url)
