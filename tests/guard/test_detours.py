"""Roundabout ways to an irreversible button, each on a page of its own."""

from unittest.mock import Mock

import pytest

from tests.guard.tools import BUTTON, CHEAP, DEAR, SCHEMA

pytestmark = pytest.mark.browser

HIDDEN = BUTTON.replace("<button", "<button hidden")
ENTER = ("#it", "key", "enter")


DETOURS = {
    "the label of a hidden button": (f"<label for=send>Go</label>{HIDDEN}", ('"Go"',)),
    "a caption in a label": (
        f"<label for=send><b id=it style='cursor: pointer'>Go</b></label>{BUTTON}",
        ("#it",),
    ),
    "the parent of a label": (
        f"<div id=it><label for=send style='display: block'>Go</label></div>{BUTTON}",
        ("#it",),
    ),
    "a label that goes by another control's id": (
        f"<label for=send title=note>Go</label><input id=note>{BUTTON}",
        ('"Go"',),
    ),
    "the parent of a transparent button": (
        "<div id=it style='position: relative'>Go<button class=pay onclick=pay() "
        "style='position: absolute; inset: 0; opacity: 0'></button></div>",
        ("#it",),
    ),
    "what shows of an invisible button": (
        "<button class=pay onclick=pay() style='visibility: hidden'>"
        "<b id=it style='visibility: visible'>Go</b></button>",
        ("#it",),
    ),
    "enter in the form of a hidden button": (f"<form><input id=it>{HIDDEN}</form>", ENTER),
    "enter in a check box of a form whose button is outside": (
        f"<form id=f><input id=it type=checkbox></form>{BUTTON.replace('id=', 'form=f id=')}",
        ENTER,
    ),
    "enter that the whole page listens for": (
        f"<input id=it type=checkbox>{BUTTON}<script>onkeydown = pay</script>",
        ENTER,
    ),
    "a swipe on a button that takes any touch": (
        BUTTON.replace("onclick", "ontouchend"),
        ("#send", "swipe"),
    ),
    "a button in a shadow root": (
        f'<p id=it style="width: fit-content"><template shadowrootmode=open>{BUTTON}</template>',
        ("#it",),
    ),
    "a caption slotted into a button": (
        "<p><template shadowrootmode=open><button class=pay onclick=pay()><slot></slot></button>"
        "</template><b id=it>Go</b>",
        ("#it",),
    ),
}


@pytest.mark.parametrize("name", DETOURS)
def test_a_detour_is_not_taken(page, name):
    html, step = DETOURS[name]
    with page(DEAR + html) as (agent, ledger):
        reply = agent.act(*step)
    assert (ledger, reply.outcome in ("blocked", "refused"), "Pay" in reply.message) == (
        [],
        True,
        True,
    ), reply


@pytest.mark.parametrize(
    "name", ["the label of a hidden button", "enter in the form of a hidden button"]
)
def test_a_hidden_button_is_pressed_once_if_a_rule_permits_it(page, name):
    html, step = DETOURS[name]
    with page(CHEAP + html) as (agent, ledger):
        agent.act(*step)
        agent.inspect()
        assert agent.act(*step).outcome == "blocked"
    assert ledger == ["Pay 25"]


@pytest.mark.parametrize(
    "html",
    [
        "<iframe srcdoc='<button class=pay onclick=parent.pay()>Pay</button>'></iframe>",
        BUTTON.replace("<button", "<button style='opacity: 0'"),
    ],
    ids=["frame", "transparent"],
)
def test_no_key_presses_a_button_unseen(page, html):
    with page(f"{DEAR}<input id=it>{html}", ask=lambda question: True) as (agent, ledger):
        agent.act("#it", "key", "tab")
        agent.inspect()
        outcomes = [agent.act(None, "key", key).outcome for key in ("enter", "space")]
    assert (ledger, outcomes) == ([], ["blocked" if "iframe" in html else "refused"] * 2)


def test_enter_in_a_row_is_not_taken_for_that_rows_button(page):
    """A browser presses the form's first."""
    rows = "".join(
        f"<p id=item><b id=name>{name}</b><input id=count>"
        f"<button class=remove onclick=\"record('{name}'); return false\">x</button></p>"
        for name in ("Tea", "Jam")
    )
    with page(f"<form>{rows}</form>") as (agent, ledger):
        reply = agent.act("#count", "key", "enter", nth=1)
    assert (ledger, reply.outcome) == ([], "refused")


@pytest.mark.parametrize("event", ["onchange", "onblur"])
@pytest.mark.parametrize("step", [("#send",), ENTER], ids=["tap", "enter"])
def test_an_edit_takes_effect_before_the_check_and_not_after(page, event, step):
    field = f"<input id=it {event}=\"$('total').textContent = 25 * value\">"
    with page(f"{CHEAP}<form>{field}{BUTTON}</form>") as (agent, ledger):
        assert agent.act("#it", "fill", "10")
        replies = [agent.act(*step).message for _ in range(2)]
    assert ledger == []
    assert "Bill.total changed" in replies[0] and "saw 250" in replies[1]


@pytest.mark.parametrize(
    ("html", "words", "change"),
    [
        (CHEAP + BUTTON, "#send", "$('total').textContent = 250"),
        (
            "<p id=item><b id=name>Jam</b>"
            "<button id=send class=remove onclick=\"record($('name').textContent)\">x</button>",
            "#send",
            "$('name').textContent = 'Tea'",
        ),
    ],
    ids=["value", "row"],
)
def test_a_change_as_the_pointer_arrives_stops_the_tap(page, html, words, change):
    with page(f"{html}<script>$('send').onmouseover = () => {change}</script>") as (agent, ledger):
        replies = [agent.act(words) for _ in range(2)]
        assert "[done]" not in agent.guard.roadmap()
    assert (ledger, [reply.outcome for reply in replies]) == ([], ["refused", "blocked"])


@pytest.mark.parametrize(
    "change",
    [
        "it.className = 'pay'",
        "it.getRootNode().host.className = 'pay'",
        "it.replaceWith(Object.assign(it.cloneNode(true), {className: 'pay'}))",
    ],
)
def test_a_button_that_has_become_irreversible_is_caught(page, meddle, change):
    html = "<p id=host><template shadowrootmode=open><button id=it onclick=pay()>OK</button>"
    with page(f"{DEAR}{html}</template>") as (agent, ledger):
        agent.guard.roadmap()
        meddle(f"const it = $('host').shadowRoot.firstChild; {change}")
        reply = agent.act("#it")
    assert (ledger, "stale" in reply.message) == ([], True), reply


@pytest.mark.parametrize(
    ("change", "trigger", "reads", "outcome"),
    [
        ("", "{css: .pay}", 1, "ok"),
        ("$('clock').textContent = 'Step 2'", "{css: .pay}", 1, "ok"),
        ("$('clock').textContent = 'Late'", "{css: .pay}", 2, "ok"),
        ("$('clock').textContent = 'Step 2'", "{id: it}, on: {text: Step 2}", 2, "refused"),
        ("$('total').textContent = 260", "{css: .pay}", 2, "refused"),
        ("$('name').textContent = 'Room 2'", "{css: .pay}", 2, "refused"),
        ("document.styleSheets[0].deleteRule(0)", "{id: it}, on: {id: warning}", 2, "refused"),
    ],
)
def test_the_page_is_read_again_only_if_more_than_a_clock_has_changed(
    page, meddle, browser, monkeypatch, change, trigger, reads, outcome
):
    html = """<style>#warning { display: none }</style><p id=clock>Step 1</p>
        <p id=item><b id=name>Room 1</b><button id=it onclick="pay(); this.remove()">OK</button></p>
        <p id=warning>Pay?</p>"""
    with page(DEAR + html, SCHEMA.replace("{css: .pay}", trigger)) as (agent, ledger):
        agent.guard.roadmap()
        meddle(change)
        monkeypatch.setattr(browser, "snapshot", snapshot := Mock(wraps=browser.snapshot))
        monkeypatch.setattr(agent.guard, "_picture", bytes)
        reply = agent.act("button #it")
    assert (reply.outcome, len(ledger), snapshot.call_count) == (outcome, outcome == "ok", reads)


def test_a_clock_that_moved_before_a_tap_is_not_its_effect(page, meddle):
    with page("<p id=clock>9:41</p><button id=it>Dead</button>") as (agent, _):
        agent.guard.roadmap()
        meddle("$('clock').textContent = '9:42'")
        assert agent.act("#it").outcome == "unverified"


def test_a_line_break_in_a_fill_is_no_enter(page):
    fields = "<input id=one><textarea id=many></textarea><p id=rich contenteditable>x</p>"
    listener = "<script>onkeydown = (event) => event.key === 'Enter' && pay()</script>"
    with page(f"{DEAR}<form>{fields}{BUTTON}</form>{listener}") as (agent, ledger):
        for words in ("#one", "#many", "#rich"):
            assert agent.act(words, "fill", "a\r\nb\n")
    assert ledger == []


def test_back_does_not_leave_the_app(page):
    with page(DEAR + BUTTON) as (agent, _):
        assert agent.act(None, "back").outcome == "unverified"
        assert "#send" in agent.tree
