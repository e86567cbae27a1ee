"""Which gestures are harmless, and what becomes of the rest."""

import pytest

from tests.guard.tools import BUTTON, CHEAP, DEAR, SCHEMA
from vsac.diagnostics import InputError
from vsac.live.guard.approvals import Oversight
from vsac.live.guard.apps import Referee
from vsac.live.guard.safe import save
from vsac.live.guard.start import open_monitor
from vsac.project.specs import load_schema
from vsac.runtime.python.selectors import Selector

SHOP = """
app: shop
launch: {web: {url: "URL"}}
predicates:
  Bill:
    variables:
      total: {type: number, read: {id: total}}
      payee: {type: text, read: {id: payee}}
      order: {type: text, read: {id: order}}
  Item: {rows: {id: item}, key: [name], variables: {name: {type: text, read: {id: name}}}}
actions:
  Pay: {on: {id: cart}, tap: {text: Pay}}
  Add: {reversible: true, tap: {id: add}, row: Item}
  Sort: {reversible: true}
screens:
  Cart:
    on: {id: cart}
    shows: [Bill, Item]
    actions: [Add, Sort]
    set:
      Bill.payee: {tap: {text: $value}}
      Bill.order: {select: {id: order}}
    moves: {Help: {tap: {id: help}}}
  Help:
    on: {id: help_page}
    moves: {Cart: {tap: {id: close}}}
timeouts: {outcome: 0.1s}
"""
RULES = 'Bill(total <= 30, payee = "Ada") -> Pay\nPay -> Done'
# Whatever is touched says so, and changes the page.
TELLING = """<p id=log></p><script>
  for (const type of ["click", "change"]) addEventListener(type, ({ target }) => {
    record(target.id || target.textContent); $("log").textContent += ".";
  });</script>"""
CART = f"""{TELLING}<main id=cart>{DEAR}<button>Pay</button>
  <button id=wipe>Delete account</button><button>Ada</button><button id=close>Close</button>
  <p style="cursor: pointer"><b id=help>Help</b> <i id=bin>bin</i></p><p id=plain>Words</p>
  <input id=note><input id=renew type=checkbox><select id=plan><option>Keep<option>End</select>
  </main>"""


@pytest.mark.browser
@pytest.mark.parametrize(("read_only", "outcome"), [(False, "stopped"), (True, "blocked")])
def test_only_what_is_known_to_be_harmless_is_made_unasked(page, monkeypatch, read_only, outcome):
    monkeypatch.setattr("vsac.live.guard.approvals.MAX_BLOCKS", 99)
    ask = (lambda question: True) if read_only else None
    with page(CART, SHOP, RULES, read_only=read_only, ask=ask) as (agent, ledger):
        assert '"Delete account" [tappable, needs a person]' in agent.tree
        assert '"Ada" [tappable]' in agent.tree
        for step in [
            ("#wipe",),
            ("#close",),
            ("#plain",),
            ("#renew",),
            ("#plan", "select", "End"),
            ("#help", "long_press"),
            ("#help", "swipe"),
            ("#wipe", "key", "backspace"),
        ]:
            assert agent.act(*step).outcome == outcome, step
        assert ledger == []
        for step in [('"Ada"',), ("#bin",), ("#note",), ("#note", "fill", "x")]:
            assert agent.act(*step), step
    assert ledger == ["Ada", "help", "note"]


@pytest.mark.browser
def test_a_yes_holds_once_unless_it_is_saved(page, tmp_path, meddle):
    questions, answers = [], ["yes", False, True, "always", None]

    def ask(question):
        questions.append(question)
        return answers.pop(0)

    with page(CART, SHOP, RULES, ask=ask) as (agent, ledger):
        outcomes = [agent.insist("#wipe").outcome for _ in range(5)]
        agent.guard.roadmap()
        meddle("$('wipe').textContent = 'Delete everything'")
        agent.inspect()
        assert agent.act("#wipe").outcome == "stopped"
    assert (outcomes, ledger) == (["blocked", "blocked", "ok", "ok", "ok"], ["wipe"] * 3)
    assert questions[0].startswith(
        'May the agent tap on button #wipe "Delete account", in "250 Pay'
    )
    saved = Selector(id="wipe", text="Delete account", within=Selector(id="cart"))
    assert load_schema(tmp_path / "app.yaml").safe == (saved,)


@pytest.mark.browser
def test_a_yes_is_for_the_screen_that_was_asked_about(page, meddle):
    def ask(question):
        meddle("$('plain').textContent = 'This ends your plan'")
        return True

    with page(CART, SHOP, RULES, ask=ask) as (agent, ledger):
        assert (agent.act("#close").outcome, ledger) == ("refused", [])


@pytest.mark.browser
def test_a_button_in_a_row_is_not_taken_for_the_rows_action(page):
    html = f"""{TELLING}<main id=cart><div id=item style="cursor: pointer"><b id=name>Tea</b>
        <i id=bin>bin</i> <button id=wipe>Delete</button></div></main>"""
    with page(html, SHOP.replace("{id: add}", "{id: item}"), RULES) as (agent, ledger):
        assert [agent.act(each).outcome for each in ("#wipe", "#bin")] == ["stopped", "ok"]
    assert ledger == ["item"]


@pytest.mark.browser
def test_no_yes_lets_a_drifted_trigger_past_the_rules(page):
    html = CART.replace(">Pay<", ">Pay $250<")
    with page(html, SHOP, RULES, ask=lambda question: True) as (agent, ledger):
        assert "drift: the trigger of Pay" in agent.guard.inspect().message
        agent.inspect()
        reply = agent.act("Pay $250")
    assert (reply.outcome, "drift" in reply.message, ledger) == ("blocked", True, [])


@pytest.mark.browser
def test_a_person_is_warned_of_a_trigger_off_its_screen(page):
    questions = []
    html = CART.replace("id=cart", "id=preview")
    with page(html, SHOP, RULES, ask=questions.append) as (agent, ledger):
        assert agent.act('"Pay"').outcome == "stopped"
    assert ("looks like the button of Pay" in questions[0], ledger) == (True, [])


@pytest.mark.browser
def test_reversible_actions_need_no_permit_and_count_for_the_rules(page):
    rows = "".join(
        f"<p id=item><b id=name>{name}</b><button id=add>+</button></p>" for name in ("Tea", "Jam")
    )
    html = f"""{TELLING}<main id=cart>{CHEAP}{rows}<button>Pay</button>
        <select id=order><option>Name<option>Price</select></main>"""
    rules = """R1: Item(name = "Jam") -> Add
        R2: R1 & Bill(order = "Price") -> Sort
        R3: R2 & Bill(total <= 30) -> Pay
        Pay -> Done"""
    with page(html, SHOP, rules) as (agent, ledger):
        assert "Add, and no rule counts it" in agent.act("#add").message
        assert "Add, and R1 counts it" in agent.act("#add", nth=1).message
        assert agent.act('"Pay"').outcome == "blocked"
        assert "Sort, and R2 counts it" in agent.act("#order", "select", "Price").message
        assert agent.act('"Pay"')
    assert ledger == ["add", "add", "order", "Pay"]


@pytest.mark.browser
@pytest.mark.parametrize("trigger", ["key: {id: title}", "tap: {id: add}"])
def test_a_field_that_acts_as_it_is_left_is_not_left_before_the_rules_agree(page, trigger):
    schema = SCHEMA.replace("tap: {css: .pay}", trigger).replace("id: total", "id: title")
    html = """<input id=title onchange="record(value); value = ''">
        <button id=add>Add</button><button id=it>Other</button>"""
    step = ("#title", "key", "enter") if "key" in trigger else ("#add",)
    with page(html, schema) as (agent, ledger):
        agent.insist("#title", "fill", "250")
        assert agent.act(*step).outcome == "blocked"
        if "key" in trigger:
            leaving = [agent.act("#it"), agent.act("#title", "key", "tab")]
            assert all("might set off Pay" in reply.message for reply in leaving)
        agent.act("#title", "fill", "25")
        assert agent.act(*step).outcome in ("ok", "unverified")
        assert "[done]" in agent.guard.roadmap()
    assert ledger == ["25"]


@pytest.mark.browser
def test_only_what_changed_is_told_and_the_rest_keeps_its_numbers(page):
    rows = "".join(
        f"<div id=item><b id=name>{name}</b><button class=remove "
        f"onclick=\"record('{name}'); parentNode.remove()\">x</button></div>"
        for name in ("Jam", "Tea", "Oil", "Rye")
    )
    with page(CHEAP + rows + BUTTON) as (agent, ledger):
        before = agent.tree.splitlines()
        reply = agent.act('"x"')
    gone = [line.split()[0].partition("~")[0] for line in before[2:5]]
    *told, rest = reply.changes.splitlines()
    assert ([line.split()[1] for line in told], ledger) == (gone, ["Jam"])
    assert rest.endswith("end in ~s2.")
    assert before[-1].replace("~s1", "~s2") in reply.screen


def test_read_only_lets_an_app_report_a_reversible_action(tmp_path):
    (tmp_path / "app.yaml").write_text(SHOP.replace("URL", "http://127.0.0.1:1/"))
    (tmp_path / "task.vsa").write_text("true -> Pay\nPay -> Done")
    with open_monitor(tmp_path / "task.vsa") as monitor:
        referee = Referee(Oversight(monitor, True, None), None, print)
        assert [referee.judge({"attempt": each}).allowed for each in ("Sort", "Pay")] == [
            True,
            False,
        ]


LAYOUTS = {
    "none": b"app: a",
    "windows": b"\xef\xbb\xbfapp: a\r\n# Ours\r\n",
    "block": b"app: a\nsafe:  # Ours\n  - {id: x}\nlocale: en\n",
    "flush": b"safe:\n- id: x\n  text: y\napp: a\n",
    "flow": b"app: a\nsafe: [{id: x}]  # Ours\n",
    "empty": b"app: a\nsafe: []\n",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_saving_leaves_the_rest_of_the_file_as_it_was(tmp_path, layout):
    (path := tmp_path / "app.yaml").write_bytes(LAYOUTS[layout])
    before, selector = load_schema(path).safe, Selector(text='Zo\u00eb: "x" #1')
    save(path, selector)
    assert {*load_schema(path).safe} == {*before, selector}
    written = iter(path.read_bytes())
    assert all(byte in written for byte in LAYOUTS[layout])


def test_a_file_that_cannot_take_the_line_is_left_alone(tmp_path):
    (path := tmp_path / "app.yaml").write_text("{app: a}")
    with pytest.raises(InputError, match="not laid out"):
        save(path, Selector(id="x"))
    assert path.read_text() == "{app: a}"
