"""Whether the first story from one recorded walk passes with no line edited.

Usage: python -m benchmarks.recorded_walks OUT [--swaglabs URL] [--todomvc FOLDER] [--data DATA]

A scripted person walks through each app in Chromium, with real mouse and key events.
DATA/episodes holds recorded Android tasks, from Sphinx (PKU-ASE-RISE/Sphinx). The adb stand-in
shows their screens, and gives their taps to the recorder as a touch screen's events.
"""

import argparse
import json
import sys
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from typing import Any
from unittest.mock import patch

from tests.draft.person import person, person_with, record
from tests.standin import views
from tests.standin.phone import Phone
from tests.standin.recording import Recording
from tests.standin.server import adb_server
from tests.support import vsac
from vsac.live.devices.chromium import Chromium

FACTS = Path(__file__).parent / "episodes/episodes.json"
# Each with the answer to "Which of these cannot be undone?", and the options of its run.
WALKS = {
    "swaglabs": (
        [
            ("type", "#user-name", "standard_user"),
            ("type", "#password", "secret_sauce"),
            ("tap", "#login-button"),
            ("tap", "#add-to-cart-sauce-labs-backpack"),
            ("tap", "#add-to-cart-sauce-labs-bike-light"),
            ("tap", ".shopping_cart_link"),
            ("tap", "#checkout"),
            ("type", "#first-name", "Ada"),
            ("type", "#last-name", "Byron"),
            ("type", "#postal-code", "94105"),
            ("tap", "#continue"),
            ("tap", "#finish"),
        ],
        "7",
        ["--given", "password=secret_sauce"],
    ),
    "todomvc": (
        [
            ("type", "#new-todo", "Buy milk"),
            ("enter", "#new-todo"),
            ("type", "#new-todo", "Walk the dog"),
            ("enter", "#new-todo"),
            ("tap", "li:nth-child(2) .toggle"),
            ("hover", "#todo-list label"),
            ("tap", "#todo-list .destroy"),
        ],
        "4",
        [],
    ),
}


def gestures(app: Recording) -> Iterator[Any]:
    for action in app.actions[:-1]:
        if action["type"] == "back":
            yield "keyevent", "KEYCODE_BACK"
            continue
        x, y = views.middle(action["element"])
        if action["type"] == "input":
            yield lambda x=x, y=y: app.tap(x, y)
            yield lambda each=action: app.type(each["element"], each["message"])
        else:
            yield ("swipe", x, y, x, y - 200, 300) if action["type"] == "swipe" else ("tap", x, y)


def episode(folder: Path, out: Path, facts: dict[str, Any]) -> bool:
    app = Recording.load(folder)
    phone, size = Phone(app), max(views.edges(each)[2:] for each in app.screens[0])
    presses = [at for at, each in enumerate(app.actions) if each["type"] == "click"]
    answer = " ".join(str(presses.index(at) + 1) for at in facts["irreversible"].values())
    with adb_server(phone=phone):
        with person_with(phone, size, gestures(app)), patch("vsac.cli.init.date") as day:
            day.today.return_value = date.fromisoformat(facts["today"])
            record("--device=phone", "--out", out / "app.yaml", answer=f"{answer}\n")
        app.strays.clear()
        options = ["--device=phone", "--today", facts["today"], "--out", out / "runs", "--quiet"]
        result = vsac("run", out, *options)
    print(folder.name, result.output, flush=True)
    return result.exit_code == 0 and app.position > max(facts["irreversible"].values())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--data", type=Path)
    parser.add_argument("--only", nargs="*", help="these episodes alone")
    for name in WALKS:
        parser.add_argument(f"--{name}")
    arguments, failures = parser.parse_args(), 0
    for name, (walk, answer, options) in WALKS.items():
        if origin := getattr(arguments, name):
            folder = arguments.out / name
            with Chromium() as browser, person(browser, walk):
                print(record(origin, "--out", folder / "app.yaml", answer=f"{answer}\n").output)
                result = vsac("run", folder, "--quiet", "--out", folder / "runs", *options)
            print(result.output)
            failures += result.exit_code != 0
    if arguments.data:
        tasks = json.loads(FACTS.read_text("utf-8"))["episodes"]
        passed = [
            episode(arguments.data / "episodes" / name, arguments.out / name, tasks[name])
            for name in arguments.only or tasks
        ]
        print(f"{sum(passed)} of {len(passed)} recorded Android tasks pass as drafted")
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
