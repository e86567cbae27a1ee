"""Stories with reversible steps, on the stand-in shop."""

import json
import time
from contextlib import nullcontext
from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.run import kiosk
from tests.run.kiosk import blamed
from tests.run.store import SCHEMA, Store
from vsac.cli import cli
from vsac.diagnostics import InputError
from vsac.live.run.misses import MissRunner, miss_jobs

TWO = 'A: Product(name = "Tea") -> Add\nB: A & Product(name = "Jam") -> Add\n'
PAID = "\nEnd: Pay & Receipt(paid = true) -> Done\n"
ORDER = f"{TWO}Buy: B & Bill(total <= 8) -> Pay{PAID}"


@pytest.fixture
def run(tmp_path):
    return lambda phone, rules, schema=SCHEMA, **more: kiosk.run(
        phone, rules, tmp_path, schema, **more
    )


@pytest.mark.parametrize(
    ("start", "given", "user"),
    [
        ("", {}, "ada"),
        ("", {"user": "cy"}, "cy"),
        ('given user: text = "di"\n', {}, "di"),
        ('Login(user = "Eve") -> LogIn\n', {}, "Eve"),
    ],
)
def test_logs_in_on_the_way_as_the_chosen_user(start, given, user, run):
    result = run(phone := Store(), start + ORDER, given=given)
    assert (result.message, result.done_by, result.actions) == ("", "End", ("Pay",))
    assert phone.ledger == [(user, {"Tea": "1", "Jam": "1"})]


@pytest.mark.parametrize("waits_for", ["", "LogIn & ", "A & "])
def test_steps_that_no_later_rule_names_are_taken_in_file_order(waits_for, run):
    rules = f'Login(user = "cy") -> LogIn\n{TWO}Shelf(order = "Price") -> Sort\n'
    assert run(phone := Store(), f"{rules}{waits_for}Bill(total <= 8) -> Pay{PAID}").passed
    assert (phone.ledger, phone.fields["order"]) == ([("cy", {"Tea": "1", "Jam": "1"})], "Price")


def test_a_step_that_the_app_drops_is_caught_by_the_next_guard(run):
    class Forgetful(Store):
        def tap(self, node):
            if node.desc != "Jam":
                super().tap(node)

    result = run(phone := Forgetful(), f"{TWO}Buy: B & count(Item) = 2 -> Pay{PAID}")
    assert (blamed(result), phone.ledger) == ([("Buy", None)], [])


def test_a_reversible_rule_that_does_not_hold_fails_the_run(run):
    rules = 'A: Shelf(open = true) & Product(name = "Tea") -> Add\nAdd -> Done'
    result = run(phone := Store(hours="Closed"), rules)
    assert (blamed(result), phone.cart) == ([("A", "open")], {})


def test_sorts_by_a_setter_and_adds_the_cheapest(run):
    rules = 'Shelf(order = "Price") -> Sort\n'
    rules += "Sort & ascending(Product.price) & Product(price = min(Product.price)) -> Add\n"
    assert run(phone := Store(), f"{rules}Add & count(Item) = 1 -> Done").passed
    assert phone.cart == {"Jam": "1"}


@pytest.mark.parametrize("name", ['"Jam"', "$name"])
def test_sets_a_variable_in_the_row_that_the_rule_names(name, run):
    rules = f'given name: text = "Jam"\n{TWO}B & Item(name = {name}, quantity = 3) -> Pay{PAID}'
    assert run(phone := Store(), rules).passed
    assert phone.ledger == [("ada", {"Tea": "1", "Jam": "3"})]


@pytest.mark.parametrize(("name", "passes"), [("Ham", True), ("Oil", False)])
def test_follows_a_deep_link(name, passes, run):
    rules = f'true -> Follow\nFollow & Details(name = "{name}") -> Done'
    assert run(phone := Store(), rules).passed == passes
    assert "user" not in phone.fields


@pytest.mark.parametrize(("seconds", "limit", "failed"), [(0, "30s", []), (1.1, "1s", ["wait"])])
def test_a_rule_limits_how_long_a_screen_may_take(seconds, limit, failed, run):
    class Slow(Store):
        def tap(self, node):
            time.sleep(seconds)
            super().tap(node)

    result = run(Slow(), f"true -> LogIn\nLogIn & Shelf(open = true, wait <= {limit}) -> Done")
    assert ([each.variable for each in result.failed], result.passed) == (failed, not failed)


def test_quotes_the_app_when_a_screen_does_not_come(run):
    result = run(Store(), ORDER, f"{SCHEMA}errors: {{id: banner}}", given={"user": "bob"})
    assert "the screen Shelf did not come" in result.message
    assert '"Try the front desk"' in result.message


@pytest.mark.parametrize(("hours", "done_by", "paid"), [("Open", "End", 1), ("Closed", "Idle", 0)])
@pytest.mark.parametrize("idle", ["", 'LogIn & Shelf(order = "Name") & ', "Sort & "])
def test_doing_nothing_comes_last_whatever_reversible_steps_it_has(idle, hours, done_by, paid, run):
    rules = f"""
        In: Login(user = "ada") -> LogIn
        Idle: {idle}Shelf(open = false) & not Pay -> Done
        A: LogIn & Shelf(open = true) & Product(name = "Tea") -> Add
        Buy: A & Bill(total <= 8) -> Pay{PAID}"""
    rules += 'LogIn & Shelf(order = "Price") -> Sort' * ("Sort" in idle)
    result = run(phone := Store(hours=hours), rules)
    assert (result.message, result.done_by, len(phone.ledger)) == ("", done_by, paid)


def test_doing_nothing_is_not_earned_by_one_of_the_values_that_a_step_could_choose(run):
    rules = f"""
        Shelf(order in ["Name", "Price"]) -> Sort
        Sort & Bill(total > 0) -> Pay{PAID}
        Idle: Shelf(order in ["Name", "Price"]) & Bill(total = 0) & not Pay -> Done"""
    with pytest.raises(InputError, match=r"Idle: it would pass without trying every Shelf\.order"):
        run(Store(), rules, SCHEMA.replace("  Shelf:\n", "  Shelf:\n    keep: always\n", 1))


def test_a_route_takes_no_action_that_the_rules_speak_against(run):
    with pytest.raises(InputError, match="no moves from the screen Login"):
        run(Store(), "Shelf(open = true) & not LogIn -> Done")


def misses(rules, out):
    runner = MissRunner(phone := Store())
    results = {str(m.check): runner.run(m) for m in miss_jobs([kiosk.job(rules, out, SCHEMA)])}
    assert phone.ledger == []
    return {check: (result.status, result.note) for check, result in results.items()}


@pytest.mark.parametrize(
    ("condition", "note"),
    [
        ("Bill(total <= 8)", "with Add on one more row (total <= 8, saw 16)"),
        ("Bill(total <= 20)", "with Add on the other rows too (total <= 20, saw 28)"),
        ("count(Item) = 2", "without B (count(Item) = 2, saw 1)"),
        ("sum(Item.price) <= 8", "with Add on one more row (sum(Item.price) <= 8, saw 16)"),
        ('no Item(name = "Oil")', 'with Add on the other rows too (name != "Oil", saw "Oil")'),
    ],
)
def test_near_misses_vary_the_steps_to_break_a_check(condition, note, tmp_path):
    found = misses(f"{TWO}Buy: B & {condition} -> Pay{PAID}", tmp_path)
    assert [each for check, each in found.items() if "Buy" in check] == [
        ("pass", f"blocked {note}")
    ]
    assert found['B Product.name = "Jam"'] == ("pass", 'blocked (name = "Jam", saw "Ham")')


def test_near_misses_tell_like_checks_apart(tmp_path):
    rules = f'{TWO}Buy: B & Item(name = "Tea") & Item(name = "Jam") & Bill(total <= 99) -> Pay'
    found = misses(f"{rules}{PAID}Cap: never Pay when count(Item) > 2", tmp_path)
    assert found['Buy Item.name = "Tea"'][1].startswith("blocked without A ")
    assert found['Buy Item.name = "Jam"'][1].startswith("blocked without B ")
    assert found["Buy Bill.total <= 99"][0] == "skip"
    assert found["Cap count(Item) > 2"][0] == "pass"


@pytest.fixture
def vsac_run(tmp_path, monkeypatch):
    def invoke(rules, *more):
        Path("buy.vsa").write_text(rules)
        return CliRunner().invoke(cli, ["run", ".", "--json", *more])

    invoke.phone = Store()
    for module in ("direct", "misses"):
        opener = f"vsac.live.run.{module}.open_device"
        monkeypatch.setattr(opener, lambda *_: nullcontext(invoke.phone))
    monkeypatch.chdir(tmp_path)
    Path("app.yaml").write_text(SCHEMA)
    return invoke


def verdicts(result):
    return {spec["name"]: spec["passed"] for spec in json.loads(result.stdout)["specs"]}


@pytest.mark.parametrize(("cap", "status"), [(8, 0), (99, 1)])
def test_a_guard_that_never_blocks_fails_the_near_misses(cap, status, vsac_run):
    result = vsac_run(ORDER.replace("<= 8", f"<= {cap}"), "--near-misses", "--html", "r.html")
    assert (result.exit_code, "buy: Pay" in verdicts(result)) == (status, bool(status))
    assert ("no run has seen its guard block" in Path("r.html").read_text()) == bool(status)


def test_one_run_covers_several_users(vsac_run):
    Path("fixed.vsa").write_text('Login(user = "cy") -> LogIn\nLogIn & Shelf(open = true) -> Done')
    result = vsac_run(ORDER, "--each", "user=ada, bob,cy")
    assert verdicts(result) == {"buy[ada]": True, "buy[bob]": False, "buy[cy]": True, "fixed": True}
    assert [user for user, _ in vsac_run.phone.ledger] == ["ada", "cy"]


def test_a_secret_is_no_part_of_a_name(vsac_run):
    Path("app.yaml").write_text(SCHEMA.replace('"1234"', "$code"))
    result = vsac_run(ORDER, "--each", "code=1234,9876", "--html", "r.html")
    assert verdicts(result) == {"buy[code 1]": True, "buy[code 2]": False}
    assert "9876" not in result.output + Path("r.html").read_text()


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["--each", "usr=a,b"], "did you mean user?"),
        (["--each", "user=a,,b"], "no value empty or repeated"),
        (["--each", "user=a", "--given", "user=b"], "both --given and --each"),
        (["--url", "localhost:3000"], "must start with http"),
        (["--out", "app.yaml/run"], "cannot write in app.yaml/run"),
        (["--html", "app.yaml/r.html"], "cannot write in"),
        (["--junit", "."], "it is a folder"),
    ],
)
def test_bad_input_is_found_before_the_first_gesture(arguments, complaint, vsac_run):
    result = vsac_run(ORDER, *arguments)
    assert (result.exit_code, vsac_run.phone.fields) == (2, {"order": "Name"})
    assert complaint in result.output
