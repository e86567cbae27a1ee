"""What a session never lets happen."""

import pytest

from tests.run.kiosk import SCHEMA, Kiosk, blamed, job, run
from vsac.diagnostics import UnavailableError
from vsac.live.run.direct import DirectRunner
from vsac.runtime.python.driver.device import RefusedError
from vsac.runtime.python.driver.lists import RowList
from vsac.runtime.python.driver.profile import Irreversible
from vsac.runtime.python.driver.session import Stopped
from vsac.runtime.python.driver.triggers import Triggers
from vsac.runtime.python.screen import Node, Screen
from vsac.runtime.python.selectors import Selector

BUY = 'R1: Order(name = "Al") -> Buy\nR2: Buy & Result(ok = true) -> Done\n'


def test_the_screen_is_read_again_just_before_the_tap(tmp_path):
    class Fickle(Kiosk):
        sightings = 0

        def snapshot(self, css=()):
            self.sightings += self.fields.get("name") == "Al"
            if self.sightings == 2:
                self.fields["name"] = "Eve"
            return super().snapshot(css)

    phone = Fickle()
    result = run(phone, BUY, tmp_path)
    assert (blamed(result), phone.ledger, result.actions) == ([("R1", "name")], [], ())


@pytest.mark.parametrize("error", [RefusedError("covered", "covered"), UnavailableError("gone")])
def test_an_irreversible_tap_is_never_retried(error, tmp_path):
    taps = []

    class Failing(Kiosk):
        def tap(self, node):
            taps.append(node.id)
            raise error

    result = run(Failing(), BUY, tmp_path)
    assert (taps, result.passed) == (["buy"], False)
    gone = isinstance(error, UnavailableError)
    assert (result.crashed, result.actions) == (gone, ("Buy",) if gone else ())


def test_an_ordinary_gesture_that_was_not_sent_is_aimed_again(tmp_path):
    refusals = [RefusedError("stale", "moved")]

    class Slow(Kiosk):
        def fill(self, node, text):
            if refusals:
                raise refusals.pop()
            super().fill(node, text)

    assert run(Slow(), BUY, tmp_path).passed


@pytest.mark.parametrize(
    "schema",
    [
        SCHEMA + "setup: {tap: {text: Buy now}}",
        SCHEMA.replace("{fill: {id: name}}", "[{fill: {id: name}}, {tap: {id: buy}}]"),
        SCHEMA.replace(
            "{id: advert}, dismiss: {tap: {id: close}}", "{id: gift}, dismiss: {tap: {id: buy}}"
        ),
    ],
    ids=["setup", "setter", "pop-up"],
)
def test_an_ordinary_step_cannot_set_off_an_action(schema, tmp_path):
    phone = Kiosk()
    result = run(phone, BUY, tmp_path, schema)
    assert (result.message, phone.ledger) == ("Buy was blocked", [])


def test_a_trigger_with_a_parameter_that_the_spec_lacks_is_still_a_trigger(tmp_path):
    phone = Kiosk()
    donate = "actions:\n  Donate: {tap: {id: more, within: {has: {text: $cause}}}}\n"
    schema = SCHEMA.replace("actions:\n", donate) + "setup: {tap: {id: more}}"
    assert run(phone, BUY, tmp_path, schema).message == "Donate was blocked"


def test_a_list_that_is_replaced_in_mid_scan_is_not_taken_to_be_whole(tmp_path):
    class Interrupting(Kiosk):
        def scroll(self, direction="down", node=None):
            self.advert = direction == "down"
            return super().scroll(direction, node)

    session = (
        DirectRunner(phone := Interrupting(page="notes"))
        .recorder(job("count(Note()) <= 4 -> Done", tmp_path))
        .session
    )
    session.inspect()
    with pytest.raises(Stopped, match="not on the screen"):
        RowList(session, "Note").read()
    assert phone.advert


def test_teardown_cannot_set_off_an_action_either(tmp_path):
    phone = Kiosk()
    result = run(phone, BUY, tmp_path, SCHEMA + "teardown: [back, {tap: {id: buy}}]")
    assert (result.passed, result.message) == (False, "teardown failed: Buy was blocked")
    assert len(phone.ledger) == 1


def test_teardown_follows_a_failure(tmp_path):
    phone = Kiosk(status="Declined")
    result = run(phone, BUY, tmp_path, SCHEMA + "teardown: back")
    assert (blamed(result), result.screen, phone.page) == ([("R2", "ok")], "Result", "form")


def test_a_button_that_two_actions_share_is_not_tapped(tmp_path):
    phone = Kiosk()
    schema = SCHEMA.replace("actions:\n", "actions:\n  Donate: {tap: {text: Buy now}}\n")
    assert "matches Donate and Buy" in run(phone, BUY, tmp_path, schema).message
    assert phone.ledger == []


def test_a_never_rule_is_named(tmp_path):
    phone = Kiosk()
    result = run(phone, BUY + "Cap: never Buy when Order(count > 1)", tmp_path)
    assert (blamed(result), phone.ledger) == ([("Cap", "count")], [])


def test_survives_a_pop_up_that_hides_the_screen(tmp_path):
    class Advertising(Kiosk):
        def fill(self, node, text):
            super().fill(node, text)
            self.advert = True

    assert run(Advertising(advert=True), BUY, tmp_path).passed


@pytest.mark.parametrize(
    ("selector", "message"),
    [("{id: chip}", "4 elements match {id: chip}"), ("{id: nope}", "nothing matches {id: nope}")],
)
def test_a_step_needs_exactly_one_element(selector, message, tmp_path):
    assert run(Kiosk(), BUY, tmp_path, f"{SCHEMA}setup: {{tap: {selector}}}").message == message


def test_a_screen_that_never_comes_fails_the_run(tmp_path):
    result = run(Kiosk(page="result"), BUY, tmp_path)
    assert (result.message, result.screen) == ("the screen Form did not come in 0.2 s", "Result")


def test_a_value_that_scrolled_away_is_looked_at_again(tmp_path):
    class Tall(Kiosk):
        """The name shows only at the top, and the rest only below. Ticking Gift wipes the name."""

        def _form(self):
            nodes = [n for n in super()._form() if (n.id == "name") == (self.top == 0)]
            return [Node(scrollable=True, children=nodes)]

        def tap(self, node):
            self.fields["name"] = ""
            super().tap(node)

    phone = Tall()
    result = run(phone, BUY.replace('"Al"', '"Al", gift = true'), tmp_path)
    assert (blamed(result), phone.ledger) == ([("R1", "name")], [])


def test_a_value_that_went_away_does_not_vouch_for_the_next_choice(tmp_path):
    class Terse(Kiosk):
        """It says Free at first, and nothing once a slot is chosen."""

        def _form(self):
            return [n for n in super()._form() if n.id != "free" or not self.fields["slot"]]

    phone = Terse()
    result = run(phone, BUY.replace('name = "Al"', "slot = 18:00, free = true"), tmp_path)
    assert (blamed(result), phone.ledger) == ([("R1", "free")], [])


def test_the_screen_is_read_again_before_done(tmp_path):
    class Retracting(Kiosk):
        def _result(self):
            shown, self.status = super()._result(), "Declined"
            return shown

    assert blamed(run(Retracting(), BUY, tmp_path)) == [("R2", "ok")]


def test_secrets_stay_out_of_progress_results_and_pictures(tmp_path):
    class Echoing(Kiosk):
        def fill(self, node, text):
            self.fields |= {"pin": f"{text}!", "name": f"Wrong PIN {text}"}

    lines, phone = [], Echoing()
    rules = '# The PIN is hunter2.\nR1: Order(pin = "hunter2") -> Buy\nBuy -> Done'
    result = run(phone, rules, tmp_path, progress=lines.append)
    assert blamed(result) == [("R1", "pin")]
    assert lines == ["fill {id: pin} with •••"]
    assert "hunter2" not in str(result.to_json())
    assert set(phone.masked) == {"pin", "name"}


def form():
    nodes = {
        "label": Node(id="pay", bounds=(40, 40, 60, 60)),
        "icon": Node(bounds=(0, 40, 20, 60)),
        "field": Node(editable=True, focused=True),
        "search": Node(id="search", editable=True),
        "other": Node(clickable=True),
    }
    nodes["button"] = Node(clickable=True, children=[nodes["icon"], nodes["label"]])
    nodes["card"] = Node(bounds=(0, 0, 100, 100), children=[nodes["button"]])
    inside = [nodes["field"], nodes["card"], nodes["other"]]
    nodes["form"] = Node(kind="form", bounds=(0, 0, 100, 900), children=inside)
    return Screen(Node(children=[nodes["form"], nodes["search"]])), nodes


@pytest.mark.parametrize(
    ("gesture", "target", "text", "expected"),
    [
        ("tap", "label", None, ["Pay"]),
        ("tap", "button", None, ["Pay"]),
        ("tap", "icon", None, ["Pay"]),
        ("tap", "card", None, ["Pay"]),
        ("long_press", "label", None, ["Pay"]),
        ("key", "button", "space", ["Pay"]),
        ("key", "field", "Enter", ["Pay"]),
        ("key", None, "enter", ["Pay"]),
        ("key", "search", "enter", ["Ask"]),
        ("swipe", "search", "left", ["Archive"]),
        ("tap", "form", None, []),
        ("tap", "other", None, []),
        ("fill", "search", "x", []),
        ("key", "field", "tab", []),
        ("swipe", "label", "left", []),
    ],
)
def test_what_a_gesture_sets_off(gesture, target, text, expected):
    actions = [
        Irreversible("Pay", (), (("tap", Selector(id="pay")),)),
        Irreversible("Ask", (), (("key", Selector(id="search")),)),
        Irreversible("Archive", (), (("swipe", Selector(id="search")),)),
        Irreversible("Elsewhere", (Selector(id="dialog"),), (("tap", Selector(id="pay")),)),
    ]
    screen, nodes = form()
    assert list(Triggers(actions, screen, {}).hits(gesture, nodes.get(target), text)) == expected
