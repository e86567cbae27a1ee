"""Generated flows under the real Maestro, in Chromium."""

import pytest

from benchmarks.maestro_demos import CASES, run_cases
from tests.maestro.engine import maestro, run_flows
from tests.support import TODAY
from vsac.live.run.jobs import make_jobs
from vsac.live.run.suite import run_suite
from vsac.project.specs import load_specs
from vsac.targets.job import RunOptions

pytestmark = [pytest.mark.maestro, pytest.mark.browser, pytest.mark.xdist_group("maestro-web")]

PAGE = """<!doctype html><meta charset="utf-8"><style>li { height: 600px }</style>
<main id="form">
  <input id="amount" placeholder="0.00"> <input id="name" aria-label="Name">
  <p id="status"><b>Not</b> available</p>
  <input id="agree" type="checkbox"> <button id="next" disabled>Next</button>
  <select id="size"><option>Small</option><option>Large</option></select>
  <input id="city" value="Oslo"> <input id="gift" type="checkbox">
  <p><button name="seat">1</button> <button name="seat" class="last">2</button></p>
  <p><b id="number">0</b> <i id="free">Taken</i></p>
  <ul id="list">ROWS</ul>
  <button id="send">Send</button>
</main>
<script>
  if (location.search.includes("inner_scroller")) list.style = "height: 100px; overflow: auto";
  if (location.search.includes("far_list")) list.style = "margin-top: 9000px";
  if (location.search.includes("far_list")) send.style = "position: fixed; top: 0; right: 0";
  if (location.search.includes("empty_list")) list.replaceChildren();
  for (const seat of document.getElementsByName("seat")) {
    seat.onclick = () => { number.textContent = seat.textContent; };
    if (location.search.includes("far_choice") && seat.matches(".last")) {
      seat.style = "position: absolute; top: 9000px";
    }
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
      free: {type: boolean, read: {id: free}, words: {true: Free, false: Taken}}
  Row:
    on: {id: form}
    rows: {id: row}
    key: [cost]
    variables:
      cost: {type: number, read: {id: cost}}
actions:
  Send: {tap: {id: send}}
screens:
  Form:
    on: {id: form}
    shows: [Row]
    actions: [Send]
    set:
      Form.size: {select: {id: size}}
      Form.city: {fill: {id: city}}
      Form.gift: {toggle: {id: gift}}
      Form.seat: {choose: {id: seat}}
timeouts: {screen: 60s}  # On a busy machine, scrolling past the list is slow.
"""

SPECS = {
    "traps": 'Form(amount <= 50, name != "", status = "available", agree = true, plain = false, '
    "ready = true)",
    "setters": 'Form(size = "Large", city = "Köln $1", gift = true)',
    "long_list": "sum(Row.cost) = 10",
    "inner_scroller": "count(Row) <= 3",
    "far_list": "count(Row) <= 3",
    "empty_list": "count(Row) <= 3",
    "near_choices": "Form(seat > 0, free = true)",
    "far_choice": "Form(seat > 0, free = true)",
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
        rules = f"R1: {condition} -> Send\nR2: Send -> Done" + IDLE * ("choice" in name)
        (folder / f"{name}.vsa").write_text(rules, "utf-8")
        options = {"case": name}
        jobs += make_jobs(load_specs(folder / f"{name}.vsa"), folder / "out", TODAY, {}, options)
    results = {}
    # On a busy machine Maestro can lose a message from the browser. That is a crash, not a verdict.
    for _ in range(3):
        jobs = [job for job in jobs if job.name not in results or results[job.name].crashed]
        run = run_suite(jobs, RunOptions("maestro", ("chromium",) * 3), lambda _: None)
        results |= {result.name: result for result in run}
    return results


def test_what_maestro_misreads_on_the_web_satisfies_nothing(results):
    result = results["traps"]
    assert {each.variable: each.observed for each in result.failed} == {
        "amount": None,
        "name": "",
        "status": None,
        "agree": False,
        "plain": None,
        "ready": False,
    }, result.message
    assert (result.actions, result.screen) == ((), "Form")
    assert result.screenshot.read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("name", ["setters", "long_list", "empty_list", "near_choices"])
def test_a_right_page_passes(name, results):
    assert results[name].passed, results[name]


@pytest.mark.parametrize("name", ["inner_scroller", "far_list"])
def test_rows_that_a_swipe_does_not_bring_leave_a_list_incomplete(name, results):
    reasons = " ".join(failure.reason for failure in results[name].failed)
    assert "not been read to its end" in reasons, results[name]


def test_a_choice_outside_the_window_keeps_a_run_from_doing_nothing(results):
    assert [each.op for each in results["far_choice"].failed] == ["tried"], results["far_choice"]


def test_maestros_own_conditions_miss_a_disabled_button(folder):
    steps = "- launchApp\n- assertVisible: Next\n- assertNotVisible: {id: next, enabled: false}\n"
    flow = folder / "plain.yaml"
    flow.write_text(f"url: {(folder / 'app' / 'index.html').as_uri()}\n---\n{steps}")
    played = run_flows([flow], folder / "debug", "--headless")
    assert played["plain"][-1]["metadata"]["status"] == "COMPLETED"


def test_the_demo_apps(folder):
    """A sample: benchmarks/maestro_demos.py runs every story and every bug."""
    names = ("tablebook/reserve", "bank/transfer", "shifted_decimal", "overcharge")
    outcomes = run_cases([case for case in CASES if case.name in names], 4, folder / "out")
    assert len(outcomes) == len(names)
    for case, outcome in outcomes.items():
        assert (outcome.verdict, outcome.ledger_entries) == (case.verdict, case.ledger_entries)
