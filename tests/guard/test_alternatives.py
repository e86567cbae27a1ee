"""`finish` by a rule that does nothing, in the tablebook demo and in a list of seats."""

import shutil
from contextlib import contextmanager

import pytest

from tests.guard.tools import Agent
from tests.support import ROOT
from vsac.live.guard.start import open_guard

pytestmark = pytest.mark.browser

TABLEBOOK = ROOT / "specs/tablebook"
EARLY = ['"5:30 PM"', '"6:00 PM"', '"6:30 PM"']


def story(name, wanted="date = today, time < 19:00"):
    table = f'RestaurantInfo(name = "{name}") & ReserveInfo({wanted}, available ='
    return (
        f"R1: {table} true) -> Reserve\nReserve -> Done\nR3: {table} false) & not Reserve -> Done"
    )


@pytest.fixture
def booking(browser, tmp_path):
    """Gives an agent on a restaurant's booking page. `changes` are made in the schema and app."""

    @contextmanager
    def opened(name, rules, *changes):
        shutil.copytree(TABLEBOOK, tmp_path / "app", ignore=shutil.ignore_patterns(".vsac"))
        for path in (tmp_path / "app/app.yaml", tmp_path / "app/app/app.js"):
            for old, new in changes:
                path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
        (spec := tmp_path / "app/task.vsa").write_text(rules)
        with open_guard(spec, device=browser) as guard:
            agent = Agent(guard)
            for words in (f'"{name}"', "#promo_close", "#book "):
                assert agent.act(words)
            yield agent

    return opened


def tap_all(agent, *labels):
    for words in labels:
        assert agent.insist(words), words


def test_one_full_slot_does_not_end_the_task_while_another_is_free(booking):
    with booking("Chez Ada", story("Chez Ada")) as agent:
        tap_all(agent, EARLY[0])
        reply = agent.guard.finish()
        assert reply.outcome == "blocked"
        assert "Try date = " in reply.message and "time = 18:00; date = " in reply.message
        tap_all(agent, EARLY[2], EARLY[1])
        assert agent.guard.roadmap().endswith("time = 18:30.")
        tap_all(agent, EARLY[2], "#reserve")
        assert agent.guard.finish().message == "R2 permits Done."


def test_doing_nothing_is_earned_on_each_day_and_for_the_right_party(booking):
    rules = story("Sakura", "date <= today + 1, time < 18:30")
    with booking("Sakura", rules.replace("available = true", "guests = 4, available = true")) as a:
        tap_all(a, *EARLY[:2], '"Tomorrow"', EARLY[0])
        assert a.guard.finish().outcome == "blocked"
        tap_all(a, '#party "4"', EARLY[1])
        assert a.guard.finish().outcome == "blocked"
        tap_all(a, '"Today"', EARLY[0])
        reply = a.guard.finish()
    assert reply, reply
    assert "Going without Reserve rests on what was tried" in reply.message
    assert reply.message.count("time = ") == 4


def test_each_value_that_a_rule_lists_is_tried(booking):
    with booking("Sakura", story("Sakura", "time = 17:30, guests in [2, 3]")) as agent:
        tap_all(agent, EARLY[0])
        assert "each guests in [2, 3]" in agent.guard.finish().message
        tap_all(agent, '#party "3"')
        assert agent.guard.finish()


def test_a_choice_is_known_by_its_effect_and_an_unreadable_answer_is_no_refusal(booking):
    changes = [
        ("SLOTS, clock,", "SLOTS.slice(0, 3), (slot) => `Sitting ${SLOTS.indexOf(slot)}`,"),
        ('"Available" : "Full"', '"Available" : booking.slot === "18:30" ? "Wait" : "Full"'),
        ("outcome: 5s", "outcome: 5s, screen: 2s"),
    ]
    with booking("Sakura", story("Sakura"), *changes) as agent:
        tap_all(agent, '"Sitting 2"', '"Sitting 0"')
        message = agent.guard.finish().message
    assert 'time = 18:30; the choice "Sitting 1"' in message and "Sitting 0" not in message


def test_choices_with_one_label_are_each_tried(booking):
    change = ("SLOTS, clock,", 'SLOTS.slice(0, 2), () => "Pick",')
    with booking("Sakura", story("Sakura"), change) as agent:
        assert agent.act('"Pick"')
        assert 'Try the choice "Pick" number 2' in agent.guard.finish().message
        assert agent.act('"Pick"', nth=1)
        assert agent.guard.finish()


def test_choices_that_the_schema_does_not_list_cannot_all_be_tried(booking):
    unlisted = [(f"      ReserveInfo.{name}", "      # ") for name in ("date:", "time:")]
    safe = ("popups:", "safe: [{id: slot}]\npopups:")
    with booking("Chez Ada", story("Chez Ada"), *unlisted, safe) as agent:
        tap_all(agent, EARLY[0])
        reply = agent.guard.finish()
    assert reply.outcome == "blocked"
    assert "set ReserveInfo.time with `choose`" in reply.message


def test_a_choice_that_the_app_ignores_has_not_been_tried(booking):
    changes = [
        ("SLOTS, clock,", "SLOTS.slice(0, 2), (slot) => `Sitting ${SLOTS.indexOf(slot)}`,"),
        ("slot: (slot) => ", 'slot: (slot) => slot === "18:00" || '),
    ]
    with booking("Sakura", story("Sakura"), *changes) as agent:
        tap_all(agent, '"Sitting 0"')
        assert agent.act('"Sitting 1"').outcome == "unverified"
        assert 'Try the choice "Sitting 1"' in agent.guard.finish().message


@pytest.mark.parametrize(("limit", "outcome"), [(5, "blocked"), (3, "ok")])
def test_one_dear_row_does_not_end_the_task_while_another_is_cheap(till, limit, outcome):
    rules = (
        f"Item(price < {limit}) -> Remove\nRemove -> Done\n"
        f"Item(price >= {limit}) & not Remove -> Done"
    )
    with till(rules) as agent:
        assert agent.guard.finish().outcome == outcome
