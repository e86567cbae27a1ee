"""Generated flows under the real Maestro, in Chromium."""

import subprocess

import pytest

from tests.maestro.engine import maestro, run_flows
from tests.support import ROOT, TODAY
from vsac.files import write_file
from vsac.live.run.jobs import make_jobs
from vsac.live.run.suite import run_suite
from vsac.project.specs import load_spec, load_specs
from vsac.targets.job import RunOptions
from vsac.targets.maestro import emit
from vsac.targets.web_server import serve

pytestmark = [pytest.mark.maestro, pytest.mark.browser, pytest.mark.xdist_group("maestro-web")]

PAGE = """<!doctype html><meta charset="utf-8"><style>li { height: 1400px }</style>
<main id="form">
  <input id="amount" placeholder="0.00"> <input id="name" aria-label="Name">
  <p id="status"><b>Not</b> available</p>
  <p id="was"><s>$20</s></p> <p id="now"><s>$20</s> <b>$50</b></p>
  <p id="parts"><span>Ada</span> <span>King</span></p>
  <p><b id="late">5</b><i class="spinner"></i></p>
  <b title="twice">1</b> <b title="twice">2</b>
  <b title="once" hidden>3</b> <b title="once">4</b> <p class="tax">Tax: 7</p> <p>Tax: 8</p>
  <p id="pair"><small>10</small> <big style="font-size: 40px">999</big></p>
  <p id="level"><b>999</b> <b>10</b></p>
  <input id="agree" type="checkbox"> <button id="next" disabled>Next</button>
  <select id="size"><option>Small</option><option>Large</option></select>
  <input id="city" value="Oslo"> <input id="gift" type="checkbox"> <b id="echo">0</b>
  <p><button name="seat">1</button> <button name="seat" class="last">2</button></p>
  <p><b id="number">0</b> <i id="free">Taken</i></p>
  <ul id="list">ROWS</ul>
  <button id="send">Send</button> <b id="result"></b>
</main>
<script>
  const is = (name) => new URLSearchParams(location.search).get("case") === name;
  if (is("inner_scroller")) list.style = "height: 100px; overflow: auto";
  if (!is("traps")) document.querySelector(".spinner").remove();
  if (is("empty_list")) list.replaceChildren();
  if (is("nested_list")) list.innerHTML = `<p data-testid="row"><b title="cost">9</b>
    <i data-testid="row"><b title="cost">1</b></i></p>`;
  if (!/scroller|list/.test(location.search)) list.remove();
  if (is("spinner")) send.insertAdjacentHTML("afterend", '<ul></ul><p><i class="spinner"></i></p>');
  if (is("dialog")) form.insertAdjacentHTML("afterend", '<p aria-modal="true">Hi</p>');
  gift.onchange = () => setTimeout(() => { echo.textContent = "9"; }, 1200);
  send.onclick = () => {
    result.textContent = "Sent";
    if (is("rollback")) setTimeout(() => { result.textContent = "Failed"; }, 2500);
  };
  for (const seat of document.getElementsByName("seat")) {
    seat.onclick = () => { number.textContent = seat.textContent; };
    if (is("far_choice") && seat.matches(".last")) seat.style = "position: absolute; top: 9000px";
  }
</script>
""".replace("ROWS", "".join(f'<li data-testid="row"><b title="cost">{n}</b></li>' for n in "1234"))

SCHEMA = """
app: form
locale: en_US
launch: {web: {serve: app, url: index.html}}
predicates:
  Form:
    on: {id: form}
    variables:
      amount: {type: number, read: {id: amount}}
      name: {type: text, read: {id: name}}
      status: {type: text, read: {id: status}}
      agree: {type: boolean, read: {id: agree}}
      plain: {type: boolean, read: {id: status}}
      ready: {type: boolean, read: {id: next, from: enabled}}
      size: {type: text, read: {id: size}}
      city: {type: text, read: {id: city}}
      gift: {type: boolean, read: {id: gift}}
      seat: {type: number, read: {id: number}}
      was: {type: number, read: {id: was}}
      now: {type: number, read: {id: now}}
      parts: {type: text, read: {id: parts}}
      late: {type: number, read: {id: late}}
      twice: {type: number, read: {id: twice}}
      once: {type: number, read: {id: once}}
      tax: {type: number, read: {css: .tax, pattern: 'Tax: (.*)'}}
      raised: {type: number, read: {within: {id: pair}, index: 1}}
      level: {type: number, read: {css: b, within: {id: level}, index: 1}}
      echo: {type: number, read: {id: echo}}
      free: {type: boolean, read: {id: free}, words: {true: Free, false: Taken}}
  Row:
    on: {id: form}
    rows: {id: row}
    key: [cost]
    variables:
      cost: {type: number, read: {id: cost}}
  Result:
    variables:
      sent: {type: boolean, read: {id: result}, words: {true: Sent, false: Failed}}
actions:
  Send: {tap: {id: send}}
screens:
  Form:
    on: {id: form}
    shows: [Row, Result]
    actions: [Send]
    set:
      Form.size: {select: {id: size}}
      Form.city: {fill: {id: city}}
      Form.gift: {toggle: {id: gift}}
      Form.seat: {choose: {id: seat}}
timeouts: {screen: 4s, outcome: 4s}
"""

SPECS = {
    "traps": 'Form(amount <= 50, name != "", status = "available", agree = true, plain = false, '
    "ready = true, was = 20, now = 20, late = 5, twice = 1, raised = 10)",
    "odd_markup": 'Form(now = 50, parts = "Ada King", once = 4, tax = 7, agree = false, '
    "level = 10)",
    "dialog": "Form(echo = 0)",
    "setters": 'Form(size = "Large", city = "Köln $1", gift = true, echo = 9)',
    "long_list": "sum(Row.cost) = 10",
    "inner_scroller": "count(Row) <= 3",
    "nested_list": "count(Row) <= 1",
    "spinner": "count(Row) <= 3",
    "empty_list": "count(Row) <= 3",
    "near_choices": "Form(seat > 0, free = true)",
    "far_choice": "Form(seat > 0, free = true)",
    "rollback": "true",
}
IDLE = "\nR3: Form(seat > 0, free = false) & not Send -> Done"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("web")
    (folder / "app").mkdir()
    (folder / "app" / "index.html").write_text(PAGE, "utf-8")
    (folder / "app.yaml").write_text(SCHEMA, "utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("VSAC_MAESTRO", maestro())
        yield folder


@pytest.fixture(scope="module")
def results(folder):
    jobs = []
    for name, condition in SPECS.items():
        outcome = " & Result(sent = true)" * (name == "rollback")
        rules = f"R1: {condition} -> Send\nR2: Send{outcome} -> Done" + IDLE * ("choice" in name)
        (folder / f"{name}.vsa").write_text(rules, "utf-8")
        options = {"case": name}
        jobs += make_jobs(load_specs(folder / f"{name}.vsa"), folder / "out", TODAY, {}, options)
    return played(jobs)


def played(jobs):
    results = {}
    # On a busy machine Maestro can lose a message from the browser. That is a crash, not a verdict.
    for _ in range(3):
        jobs = [job for job in jobs if job.name not in results or results[job.name].crashed]
        run = run_suite(jobs, RunOptions("maestro", ("chromium",) * 3), lambda _: None)
        results |= {result.name: result for result in run}
    return results


def test_todomvc_as_its_authors_ship_it(folder):
    jobs = make_jobs(load_specs(ROOT / "specs/todomvc/delete.vsa"), folder / "out", TODAY, {}, {})
    [result] = played(jobs).values()
    assert (result.message, result.passed, result.actions) == ("", True, ("Delete",))


def test_what_maestro_misreads_on_the_web_satisfies_nothing(results):
    result = results["traps"]
    assert {each.variable: each.observed for each in result.failed} == {
        "amount": None,
        "name": "",
        "status": None,
        "agree": False,
        "plain": None,
        "ready": False,
        "was": None,
        "now": "50",
        "late": None,
        "twice": None,
        "raised": None,
    }, result.message
    assert (result.actions, result.screen) == ((), "Form")
    assert result.screenshot.read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    "name", ["setters", "odd_markup", "long_list", "empty_list", "near_choices"]
)
def test_a_right_page_passes(name, results):
    assert results[name].passed, results[name]


@pytest.mark.parametrize("name", ["inner_scroller", "spinner", "nested_list"])
def test_a_list_needs_evidence_of_its_end(name, results):
    reasons = " ".join(failure.reason for failure in results[name].failed)
    assert "not been read to its end" in reasons, results[name]


def test_a_value_behind_a_dialog_is_unknown(results):
    assert "dialog" in results["dialog"].failed[0].reason


def test_an_outcome_that_is_taken_back_does_not_count(results):
    assert [(each.rule, each.observed) for each in results["rollback"].failed] == [("R2", False)]


def test_a_choice_outside_the_window_keeps_a_run_from_doing_nothing(results):
    assert [each.op for each in results["far_choice"].failed] == ["tried"], results["far_choice"]


def test_maestros_own_conditions_miss_a_disabled_button(folder):
    steps = "- launchApp\n- assertVisible: Next\n- assertNotVisible: {id: next, enabled: false}\n"
    flow = folder / "plain.yaml"
    flow.write_text(f"url: {(folder / 'app' / 'index.html').as_uri()}\n---\n{steps}")
    played = run_flows([flow], folder / "debug", "--headless")
    assert played.steps["plain"][-1]["metadata"]["status"] == "COMPLETED"


def test_a_workspace_of_built_flows_names_the_rule_that_failed(tmp_path):
    """As a user runs them: the whole folder, with a workspace that takes every flow in it."""
    spec = load_spec(ROOT / "specs/bank/transfer.vsa")
    for name, text in emit({"transfer": spec.checked}).items():
        write_file(tmp_path / name, text)
    flows = tmp_path / "maestro/web"
    (flows / "config.yaml").write_text('flows: ["**"]')
    with serve(ROOT / "specs/bank/app", None) as site:
        url = f"VSAC_URL={site.url}index.html?bug=shifted_decimal"
        command = [maestro(), "test", "--headless", "-e", url, flows]
        [line] = subprocess.run(command, capture_output=True, text=True).stdout.splitlines()
        assert site.ledger == []
    assert "R1 failed: amount = 25.50, saw 255.00" in line
