"""How often the built-in drafter is right, asks, or is wrong on Schema-Guided Dialogue requests.

Usage: python benchmarks/sgd.py DATA [--app NAME]... [--model NAME] [--every N] [--show]

DATA holds sgd/requests.jsonl, sgd/incomplete.jsonl and sgd/schemas/. The requests were written and
labelled by Google's simulator and paid crowd workers (CC BY-SA 4.0). DATA may also be a folder of
benchmarks/requests/, whose requests have the same format and are model-written and model-labelled.
"""

import argparse
import json
import re
from collections import Counter
from collections.abc import Collection
from datetime import date, timedelta
from pathlib import Path
from typing import Any

from vsac.encode.encoding import Encoding
from vsac.encode.pipeline import choose_backend, encode
from vsac.project.specs import load_schema

TODAY = date(2019, 3, 1)
Case = dict[str, Any]


def spelling(value: object) -> str:
    text = str(value).lower().removeprefix("$")
    relative = re.fullmatch(r"today(?: ([+-]) (\d+))?", text)
    return str(TODAY + timedelta(int("".join(relative.groups("0"))))) if relative else text


def judge(case: Case, encoding: Encoding) -> str:
    """Right is one rule for the action that pins each value, and nothing else but defaults."""
    if encoding.questions:
        return "asked"
    rules = [rule for rule in encoding.rules if rule["objective"] != "Done"]
    if "missing" in case or [rule["objective"] for rule in rules] != [case["action"]]:
        return "wrong"
    constraints = [each for part in rules[0]["conditions"] for each in part["constraints"]]
    allowed = {name: [value] for name, value in case["defaults"].items()} | case["values"]
    fit = all(
        each["op"] == "="
        and spelling(each["value"]) in map(spelling, allowed.get(each["variable"], []))
        for each in constraints
    )
    complete = set(case["values"]) <= {each["variable"] for each in constraints}
    return "right" if fit and complete and "times" not in rules[0] else "wrong"


def row(name: str, counts: Counter[str]) -> str:
    total = counts.total()
    cells = [f"{counts[each]} ({counts[each] / total:.1%})" for each in ("right", "asked", "wrong")]
    return f"| {name} | {total} | {' | '.join(cells)} |"


def load(folder: Path, name: str, apps: Collection[str]) -> list[Case]:
    cases = map(json.loads, (folder / f"{name}.jsonl").read_text("utf-8").splitlines())
    return [case for case in cases if case["schema"] in apps]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--app", action="append", help="only this schema; may be repeated")
    parser.add_argument("--model", help="a hosted model in place of the built-in drafter")
    parser.add_argument("--every", type=int, default=1, help="take every Nth request")
    parser.add_argument("--show", action="store_true", help="print each miss")
    options = parser.parse_args()
    folder = options.data if (options.data / "schemas").is_dir() else options.data / "sgd"
    backend = choose_backend(options.model)
    schemas = {path.stem: load_schema(path) for path in (folder / "schemas").glob("*.json")}

    def run(case: Case) -> Encoding:
        return encode(case["text"], schemas[case["schema"]], TODAY, backend=backend)

    print("| Requests | Count | Right | Asked | Wrong |\n|---|---|---|---|---|")
    for name, wanted in (("requests", "right"), ("incomplete", "asked")):
        cases = load(folder, name, options.app or schemas)[:: options.every]
        encodings = [run(case) for case in cases]
        by_app: dict[str, Counter[str]] = {}
        for case, encoding in zip(cases, encodings, strict=True):
            verdict = judge(case, encoding)
            by_app.setdefault(case["schema"], Counter())[verdict] += 1
            if options.show and verdict != wanted:
                rules = [line for line in encoding.spec.splitlines() if line[:1] not in ("", "#")]
                print(f"{verdict}: {case['text']}", *(encoding.questions or rules), sep="\n  ")
        for app in sorted(by_app) if name == "requests" else ():
            print(row(app, by_app[app]))
        if cases:
            print(row(f"all of {name}.jsonl", sum(by_app.values(), Counter())))


if __name__ == "__main__":
    main()
