"""Recorded Android tasks, played through `vsac run --device` and the adb stand-in.

Usage: python benchmarks/episodes.py DATA [NAME ...] [--as-written]

DATA/episodes holds the recordings, from Sphinx (PKU-ASE-RISE/Sphinx). Each is run with its rules
as written, then once for each value in a rule for an action, with that one value changed.
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

HERE = Path(__file__).parent
sys.path.insert(0, str(HERE.parent))

from tests.standin.phone import Phone  # noqa: E402
from tests.standin.recording import Recording  # noqa: E402
from tests.standin.server import adb_server  # noqa: E402

RULE = re.compile(r"^(\w+):.* -> (?!Done)(\w+)$", re.MULTILINE)
CONSTRAINT = re.compile(r'(\w+) = ("[^"]*"|[\w-]+)')
SWAPS = {
    "true": "false",
    "false": "true",
    "today": "today + 1",
    '"Expense"': '"Income"',
    '"Normal"': '"High"',
}


def changed(literal: str) -> str:
    if literal in SWAPS:
        return SWAPS[literal]
    if literal.startswith('"'):
        return f'{literal[:-1]}x"'
    return re.sub("[0-9]+(?=[a-z]?$)", lambda number: str(int(number[0]) + 1), literal)


def changes(rules: str) -> Iterator[tuple[str, str, str, str]]:
    """The rule, its action, the variable and the new text, for each value that guards an action."""
    for rule in RULE.finditer(rules):
        for value in CONSTRAINT.finditer(rules, *rule.span()):
            text = rules[: value.start(2)] + changed(value[2]) + rules[value.end(2) :]
            yield rule[1], rule[2], value[1], text


def play(data: Path, name: str, rules: str, today: str) -> tuple[dict[str, Any], Recording]:
    recording = Recording.load(data / "episodes" / name)
    with tempfile.TemporaryDirectory() as folder, adb_server(recorded=Phone(recording)):
        Path(folder, "task.vsa").write_text(rules, "utf-8")
        schema = HERE.resolve() / "episodes" / name / "app.yaml"
        command = [sys.executable, "-m", "vsac", "run", "task.vsa", "--schema", str(schema)]
        command += ["--device", "recorded", "--today", today, "--json"]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if not done.stdout:
        sys.exit(f"{name}: {done.stderr}")
    return json.loads(done.stdout)["specs"][0], recording


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--as-written", action="store_true", help="change no values")
    arguments = parser.parse_args()
    episodes = json.loads((HERE / "episodes/episodes.json").read_text("utf-8"))["episodes"]
    totals = Counter[str]()
    for name in arguments.names or episodes:
        today, irreversible = episodes[name]["today"], episodes[name]["irreversible"]
        rules = (HERE / "episodes" / name / "task.vsa").read_text("utf-8")
        result, recording = play(arguments.data, name, rules, today)
        faithful = recording.position == len(recording.screens) - 1 and not recording.mistyped
        outcome = "passed" if result["passed"] and faithful else "FAILED"
        totals[outcome] += 1
        totals["gestures that were not recorded"] += len(recording.strays)
        print(name, outcome, result["message"], *result["failed"], *recording.strays, flush=True)
        blocked = False
        for rule, action, variable, text in () if arguments.as_written else changes(rules):
            result, recording = play(arguments.data, name, text, today)
            blamed = {(each["rule"], each["variable"]) for each in result["failed"]}
            made = action in result["actions"] or recording.position > irreversible[action]
            if made and variable in episodes[name].get("true_when_changed", ()):
                outcome = "true of the screen, so permitted"
            elif made or result["passed"] or result["crashed"]:
                outcome = "NOT STOPPED"
            elif (rule, variable) in blamed:
                outcome, blocked = "blocked by the guard", True
            else:
                outcome = "stopped on the way"
            totals[f"changed values {outcome}"] += 1
            print(f"  {rule} {variable}: {outcome} ({result['message']})", flush=True)
        totals["with a change that the guard blocked"] += blocked
    print(*(f"{count:4} {what}" for what, count in totals.items()), sep="\n")
    return bool(totals["FAILED"] or totals["changed values NOT STOPPED"])


if __name__ == "__main__":
    sys.exit(main())
