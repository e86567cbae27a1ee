"""How often the embedded encoder is right, asks, or is wrong on Schema-Guided Dialogue requests.

Usage: python benchmarks/sgd.py DATA [--app NAME]... [--model NAME] [--every N] [--show]

DATA holds sgd/requests.jsonl, sgd/incomplete.jsonl and sgd/schemas/. The requests were written and
labelled by Google's simulator and paid crowd workers (CC BY-SA 4.0). DATA may also be a folder of
benchmarks/requests/, whose requests have the same format and are model-written and model-labelled.
"""

import argparse
import json
import re
from collections import Counter
from datetime import date, timedelta
from pathlib import Path
from typing import Any

from vsac.diagnostics import Source
from vsac.encode.encoding import Encoding
from vsac.encode.pipeline import choose_backend, encode
from vsac.schema import parse_schema

TODAY = date(2019, 3, 1)


def spelling(value: object) -> str:
    text = str(value).lower().removeprefix("$")
    relative = re.fullmatch(r"today(?: ([+-]) (\d+))?", text)
    return str(TODAY + timedelta(int("".join(relative.groups("0"))))) if relative else text


def judge(case: dict[str, Any], encoding: Encoding) -> str:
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--app", action="append", help="only this schema; may be repeated")
    parser.add_argument("--model", help="a hosted model in place of the embedded encoder")
    parser.add_argument("--every", type=int, default=1, help="take every Nth request")
    parser.add_argument("--no-grounding", action="store_true")
    parser.add_argument("--show", action="store_true", help="print each miss")
    options = parser.parse_args()
    folder = options.data if (options.data / "schemas").is_dir() else options.data / "sgd"
    backend = choose_backend(options.model)
    schemas = {
        path.stem: parse_schema(Source(str(path), path.read_text("utf-8")))
        for path in (folder / "schemas").glob("*.json")
    }
    table = ["| Requests | Count | Right | Asked | Wrong |", "|---|---|---|---|---|"]
    for name, wanted in (("requests", "right"), ("incomplete", "asked")):
        lines = (folder / f"{name}.jsonl").read_text("utf-8").splitlines()
        cases = [c for c in map(json.loads, lines) if c["schema"] in (options.app or schemas)]
        by_app: dict[str, Counter[str]] = {}
        for case in cases[:: options.every]:
            schema, grounding = schemas[case["schema"]], not options.no_grounding
            encoding = encode(case["text"], schema, TODAY, backend=backend, grounding=grounding)
            verdict = judge(case, encoding)
            by_app.setdefault(case["schema"], Counter())[verdict] += 1
            if options.show and verdict != wanted:
                print(verdict, case["text"], *(encoding.questions or [encoding.spec]), sep="\n  ")
        if name == "requests":
            table += [row(app, counts) for app, counts in sorted(by_app.items())]
        if by_app:
            table.append(row(f"all of {name}.jsonl", sum(by_app.values(), Counter())))
    print(*table, sep="\n")


if __name__ == "__main__":
    main()
