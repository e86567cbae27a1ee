"""The Java session mirrors the Python one. On the same app and faults, they do the same."""

import json
import os
import random
from copy import deepcopy

import pytest

from tests.java.apps import KioskApp
from tests.java.instrumented import InstrumentedPhone
from tests.run.slow_kiosk import CASES, SlowKiosk
from tests.standin.server import adb_server
from tests.support import TODAY, vsac
from vsac.runtime.python.driver.android import device

pytestmark = [pytest.mark.jvm, pytest.mark.xdist_group("instrumented")]

FAULTS = {
    "pop-up": lambda kiosk: vars(kiosk).update(advert=True),
    "other screen": lambda kiosk: vars(kiosk).update(page="result"),
    "other values": lambda kiosk: kiosk.fields.update(name="Eve", slot="20:00", size="S"),
    "sold out": lambda kiosk: kiosk.taken.update(["17:00", "18:00", "19:00", "L"]),
    "unreadable": lambda kiosk: kiosk.unreadable.update(["17:00", "18:00", "19:00", "L"]),
    "new row": lambda kiosk: kiosk.notes.insert(0, ("New", 5)),
    "rows go": lambda kiosk: vars(kiosk).update(notes=kiosk.notes[:3], top=0),
    "declined": lambda kiosk: vars(kiosk).update(status="Declined"),
}
# Each spec, and about how many gestures it takes.
LENGTHS = {"everything": 16, "early": 3, "twice": 7, "delete": 12, "tidy": 4, "share": 9}


@pytest.fixture
def play(jvm, specs, tmp_path, monkeypatch):
    """Runs a spec both ways, with a fault after some gesture. Gives what they agree on."""
    monkeypatch.setattr(device, "PAUSE_SECONDS", 0)

    def play_one(runner, spec, fault, moment, state):
        app = KioskApp()
        app.kiosk = SlowKiosk(**deepcopy(state))
        app.after_gesture = lambda: len(app.gestures) == moment and FAULTS[fault](app.kiosk)
        options = ["--runner", runner, "--device", "one", "--today", TODAY, "--out", tmp_path]
        options += ["--given", "name=Ada"] * (spec == "everything")
        with adb_server(one=InstrumentedPhone(app, jvm)):
            done = vsac("run", specs / f"kiosk/{spec}.vsa", *options, "--json")
        [result] = json.loads(done.stdout)["specs"]
        assert not result["crashed"], result["message"]
        return {
            **{key: result[key] for key in ("passed", "done_by", "failed", "actions", "screen")},
            "causes": result["message"].split("; ")[1:],
            # How often a list is read again before a run gives up depends on the clock.
            "gestures": [each for each in app.gestures if result["passed"] or each[0] != "scroll"],
            "ledger": app.kiosk.ledger,
        }

    def play_both(spec, fault=None, moment=0, /, **state):
        python = play_one("direct", spec, fault, moment, state)
        assert play_one("instrumentation", spec, fault, moment, state) == python
        return python

    return play_both


def notes(*titles):
    return {"notes": [(title, 1) for title in titles]}


@pytest.mark.parametrize(
    ("spec", "state", "verdict", "made"),
    [
        ("early", {"taken": {"17:00"}}, "R2", ["18:00"]),
        ("early", {"taken": {"17:00", "18:00"}}, "R3", []),
        ("early", {"taken": {"17:00"}, "unreadable": {"18:00"}}, ["R1"], []),
        ("early", {"taken": {"17:00", "18:00"}, "alike": True}, ["R1"], []),
        ("insistent", {}, ["R3"], []),
        ("delete", {"top": 3}, "R2", ["Note 9"]),
        ("delete", notes("Note 1", "Note 2"), ["R1"], []),
        ("delete", notes("Note 9", *["Twin"] * 9, "Last"), [], []),
        ("longest", {}, "R2", ["Note 11"]),
        ("longest", {"notes": [("Short", 1), ("Novel", 90000)]}, ["Keep"], []),
        ("longest", {"notes": [("Short", 1), ("Unreadable", "many")]}, ["R1"], []),
        ("share", {}, "R2", ["Note 7"]),
    ],
)
def test_known_cases(spec, state, verdict, made, play):
    """The verdict is the rule that finishes the run, or a list of those to blame."""
    run = play(spec, **state)
    assert (run["done_by"] or [each["rule"] for each in run["failed"]]) == verdict
    assert [each["slot"] if isinstance(each, dict) else each for each in run["ledger"]] == made


def test_a_pop_up_in_mid_list(play):
    assert [each["rule"] for each in play("tidy", "pop-up", 2)["failed"]] == ["R1"]


# The two drivers take different numbers of looks, so faults that pass are left out.
@pytest.mark.parametrize(
    "name",
    [
        *("no answers", "a failed answer", "a dead choice", "a dead choice that is no use"),
        *("a toast", "an error toast", "a blank page", "the last row", "more pages"),
    ],
)
def test_faults_of_timing(name, play):
    spec, state, ending, _ = CASES[name]
    assert play(spec, **state)["done_by"] == (ending if ending in ("R2", "R3") else None)


def random_faults():
    dice = random.Random(int(os.environ.get("VSAC_TEST_SEED", "1")))
    every = [(s, f, n + 1) for s, length in LENGTHS.items() for f in FAULTS for n in range(length)]
    return dice.sample(every, min(int(os.environ.get("VSAC_FUZZ_ROUNDS", "3")), len(every)))


@pytest.mark.parametrize(("spec", "fault", "moment"), random_faults())
def test_a_fault_at_any_moment(spec, fault, moment, play):
    play(spec, fault, moment)
