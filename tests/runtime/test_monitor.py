import json
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta

import pytest

from tests.support import EVERYTHING, compile_spec, monitor_of
from vsac.diagnostics import InputError
from vsac.runtime.python.updates import UpdateError
from vsac.targets.python.load import start_monitor

PAY = "R1: Form(amount = 5) -> Send\nR2: Send -> Done"


def test_two_threads_never_spend_the_same_permit():
    monitor = monitor_of(PAY.replace("-> Send", "-> Send times 7"))
    with ThreadPoolExecutor(8) as pool:
        verdicts = pool.map(lambda _: monitor.attempt("Send", {"Form": {"amount": 5}}), range(400))
    assert sum(map(bool, verdicts)) == 7


@pytest.mark.parametrize(
    "update", [{"Form": {"amount": 6, "amonut": 1}}, {"Form": {"amount": 6}, "From": {}}]
)
def test_an_undeclared_name_is_an_error_that_changes_nothing(update):
    monitor = monitor_of(PAY)
    with pytest.raises(UpdateError, match=r"Form\.amonut|From"):
        monitor.observe(update)
    assert monitor.state["values"] == {}


def test_a_milestone_is_no_action_and_a_blocked_attempt_does_not_reach_it():
    monitor = monitor_of("Account(balance = 1) -> Seen\nSeen -> Done")
    assert not monitor.attempt("Seen", expect={"Account": {"balance": 1}})
    assert not monitor.attempt("Send", expect={"Account": {"balance": 1}})
    assert not monitor.attempt("Done")


def test_today_is_the_day_on_which_the_monitor_starts():
    monitor = start_monitor(compile_spec("Form(day = today) -> Done"))
    assert not monitor.permits("Done", {"Form": {"day": "2020-01-01"}})
    assert monitor.today >= date(2026, 1, 1)
    assert monitor.permits("Done", {"Form": {"day": monitor.today}})


def test_tomorrow_is_unknown_once_the_day_has_changed():
    checked = compile_spec("Form(day = today + 1) -> Done")
    first, claim = start_monitor(checked, today=date(2020, 2, 3)), {"Form": {"day": "Tomorrow"}}
    assert first.permits("Done", claim)
    for now in (None, date(2020, 2, 4)):
        resumed = start_monitor(checked, today=now, resume=first.state)
        assert not resumed.permits("Done", claim)
        assert resumed.permits("Done", {"Form": {"day": "Feb 4, 2020"}})


@pytest.mark.parametrize(
    ("first", "second", "end"),
    [("", "", "not A"), ("", "& not A", "true"), ("& not Send", "", "not A")],
)
def test_not_before_a_rule_never_permits_a_second_action(first, second, end):
    rules = f"A: Form(amount = 1) {first} -> Send\nB: Form(amount = 2) {second} -> Send\n"
    for amounts in ([1, 2], [2, 1]):
        monitor = monitor_of(f"{rules}{end} -> Done")
        sent = [monitor.attempt("Send", {"Form": {"amount": each}}).allowed for each in amounts]
        assert sent == [True, False]


def test_a_policy_overrides_every_spec():
    monitor = start_monitor(compile_spec(PAY, policy="never Send when Form(urgent = true)"))
    assert monitor.attempt("Send", {"Form": {"amount": 5}}).failed[0].rule == "Policy1"
    assert monitor.attempt("Send", {"Form": {"amount": 5, "urgent": False}})
    with pytest.raises(InputError, match="only `never` rules"):
        compile_spec(PAY, policy="true -> Save")


def test_a_remembered_value_and_a_difference():
    monitor = monitor_of(
        PAY.replace("R2: Send", "Send & Account(balance = R1.Account.balance - 5)")
    )
    monitor.observe({"Form": {"amount": 5}, "Account": {"balance": "100.10"}})
    assert monitor.attempt("Send")
    verdict = monitor.permits("Done", {"Account": {"balance": "90.10"}})
    assert "balance = R1.Account.balance - 5 (95.10), saw 90.10" in verdict.message
    assert monitor.permits("Done", {"Account": {"balance": "95.10"}})


@pytest.mark.parametrize(
    ("condition", "ages", "allowed"),
    [
        ("count(Contact(age > 17)) <= 1", [18, 3], True),
        ("count(Contact(age > 17)) <= 1", [18, None], False),
        ("count(Contact(age > 17)) <= 2", [18, None], True),
        ("count(Contact(age > 17)) >= 2", [18, None], False),
        ("no Contact(age > 17)", [3, None], False),
        ("no Contact", [], True),
        ("sum(Contact.age) <= 30", [18, 3], True),
        ("sum(Contact.age) <= 30", [18, None], False),
        ("max(Contact.age) < 99", [], False),
    ],
)
def test_a_list_must_hold_however_unknown_values_turn_out(condition, ages, allowed):
    monitor = monitor_of(f"{condition} -> Done")
    monitor.list({"Contact": [{"name": f"c{at}", "age": age} for at, age in enumerate(ages)]})
    assert monitor.permits("Done").allowed == allowed


def test_two_rows_with_one_key_are_not_two_instances():
    monitor = monitor_of("count(Contact) >= 2 -> Done")
    monitor.list({"Contact": [{"name": "Ada"}, {"name": "ADA"}, {"name": None}]})
    assert not monitor.permits("Done")


def test_similarity_cannot_bridge_digits_or_addresses_and_a_score_is_no_yes():
    def like(wanted, seen, similar):
        monitor = monitor_of(f'Form(payee ~= "{wanted}") -> Done', similar=similar)
        return monitor.permits("Done", {"Form": {"payee": seen}}).allowed

    assert like("Café Ada", "ada's", None)
    assert like("Tea Room", "Tearoom", lambda a, b: True)
    assert not like("Tea Room", "Tearoom", lambda a, b: 0.01)
    assert not like("Room 101", "Room 102", lambda a, b: True)
    assert not like("a@example.com", "b@example.com", lambda a, b: True)


def test_a_secret_is_in_no_verdict_roadmap_or_state():
    monitor = monitor_of('# Enter hun-ter2, that is hunter2.\nForm(pin = "hunter2") -> Done')
    monitor.observe({"Form": {"pin": "hunter3"}})
    verdict = monitor.attempt("Done")
    assert not verdict
    assert "ter2" not in json.dumps([verdict.to_json(), monitor.roadmap(), monitor.state])


def test_nor_is_one_that_an_aggregate_uses():
    schema = EVERYTHING.replace("age: {type: number}", "age: {type: number, secret: true}")
    rules = "count(Contact(age = 987)) > 0 & max(Contact.age) = 654\n"
    monitor = monitor_of(rules + "& Form(amount = count(Contact(age < 321))) -> Done", schema)
    said = json.dumps([monitor.attempt("Done").to_json(), monitor.roadmap()])
    assert "count(Contact(age" in said
    assert [secret for secret in ("987", "654", "321") if secret in said] == []


def test_a_resumed_monitor_does_not_pay_twice():
    first = monitor_of(PAY)
    assert first.attempt("Send", {"Form": {"amount": 5}})
    assert not monitor_of(PAY, resume=first.state).attempt("Send")
    for damage in (
        {"counts": {}},
        {"version": 2},
        {"counts": dict.fromkeys(first.state["counts"], -1)},
        {"values": 5},
    ):
        with pytest.raises(InputError, match="cannot resume"):
            monitor_of(PAY, resume={**first.state, **damage})


def test_a_state_resumes_only_under_its_own_rules_and_parameters():
    rules = "given payee: text, amount: number, spare: text\n"
    rules += "R1: Form(payee = $payee, amount = $amount) -> Send\nSend -> Done\n"
    given = {"payee": "Rowan", "amount": "5", "spare": "a"}
    first = monitor_of(rules, given=given)
    assert first.attempt("Send", {"Form": {"payee": "Rowan", "amount": 5}})
    state = json.loads(json.dumps(first.state))
    same = {**given, "amount": "5.00", "spare": "b"}
    assert monitor_of(f"{rules}never Save", given=same, resume=state).attempt("Done")
    for name, value in (("payee", "Priya"), ("amount", "6")):
        with pytest.raises(InputError, match=f"belongs to another value of {name}"):
            monitor_of(rules, given={**given, name: value}, resume=state)
    with pytest.raises(InputError, match="belongs to other rules"):
        monitor_of(rules.replace("= $amount", "< $amount"), given=given, resume=state)


def test_a_state_tells_long_secrets_apart_and_says_nothing_of_a_short_one():
    def start(pin, **options):
        rules = "given pin: text\nForm(pin = $pin) -> Done"
        return monitor_of(rules, given={"pin": pin}, **options)

    assert start("1234").state == start("9876").state
    state = start("GB29NWBK60161331926819").state
    assert start("GB29NWBK60161331926819", resume=state).state == state
    with pytest.raises(InputError, match="another value of pin"):
        start("GB29NWBK60161331926818", resume=state)


def test_a_text_that_was_read_before_midnight_is_read_again_after_it():
    monitor = monitor_of("Form(day = today + 1) -> Done")
    monitor.observe({"Form": {"day": "Tomorrow"}})
    assert monitor.permits("Done")
    monitor._state.clock = lambda: monitor.today + timedelta(days=1)
    monitor.observe({"Form": {"day": "Tomorrow"}})
    assert not monitor.permits("Done")


def test_a_rule_can_be_judged_on_values_that_are_not_observed():
    monitor = monitor_of(PAY)
    assert monitor.unmet("R1", {"amount": "5"}, "Form") == []
    assert monitor.unmet("R1", {"amount": "6"}, "Form")[0].observed == "6"
    assert not monitor.permits("Send")


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ("1.250", "two ways"),
        ("+1.250 ", "two ways"),
        ("€5", "needs a number"),
        ("", "needs a number"),
    ],
)
def test_a_doubtful_parameter_is_refused(value, cause):
    german = EVERYTHING.replace("en_US", "de_DE")
    with pytest.raises(InputError, match=cause):
        monitor_of("given limit: number\nForm(amount <= $limit) -> Done", german, {"limit": value})
