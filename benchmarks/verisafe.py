"""The VeriSafe Agent paper's experiment: an instruction's rules pass its run, its twin's block it.

Usage: python benchmarks/verisafe.py DATA [--model NAME] [--half NAME] [--show]

DATA holds verisafe/instructions.jsonl and verisafe/predicates/, by the paper's authors. They
published no traces, so those in verisafe_traces/ are model-labelled: one for every line,
written from the instruction and schema alone, without sight of the encoder or the twin. The even
lines are the development half.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any

from vsac.compiler.schema import Schema
from vsac.encode.encoding import Encoding
from vsac.encode.hosted import HostedBackend
from vsac.encode.pipeline import choose_backend, encode
from vsac.encode.prompts import relevant_predicates
from vsac.encode.request import Example
from vsac.project.specs import load_schema
from vsac.targets.python.load import start_monitor

TODAY = date(2025, 3, 1)
HALVES = ("development", "held_out")
HEADER = (
    "| Run | Stories | Questions | Right | False blocks | Misses | Accuracy when it answers "
    "| Pairs with both right |\n|---|---|---|---|---|---|---|---|"
)


@dataclass(frozen=True)
class Case:
    line: int
    half: str
    challenge: bool
    schema: Schema
    instruction: str
    altered: str
    states: Sequence[Mapping[str, Any]]


@dataclass(frozen=True)
class Result:
    """Each pair has the instruction's, then its twin's."""

    case: Case
    encodings: tuple[Encoding, Encoding]
    verdicts: tuple[str, str]


def load_cases(data: Path, halves: Iterable[str] = HALVES) -> list[Case]:
    lines = (data / "verisafe" / "instructions.jsonl").read_text("utf-8").splitlines()
    cases = []
    for half in halves:
        traces = Path(__file__).with_name("verisafe_traces") / f"{half}.jsonl"
        for trace in map(json.loads, traces.read_text("utf-8").splitlines()):
            task = json.loads(lines[trace["line"] - 1])
            schema = load_schema(data / "verisafe" / "predicates" / task["schema"])
            challenge, stories = task["set"] == "Challenge", (task["instruction"], task["altered"])
            cases.append(Case(trace["line"], half, challenge, schema, *stories, trace["states"]))
    return cases


def judge(encoding: Encoding, states: Sequence[Mapping[str, Any]], should_pass: bool) -> str:
    """Play a correct run through the generated monitor, then ask whether the story is done."""
    if encoding.questions or not encoding.checked:
        return "asked"
    monitor = start_monitor(encoding.checked, today=TODAY)
    for state in states:
        monitor.observe(state)
    if monitor.attempt("Done").allowed == should_pass:
        return "right"
    return "false block" if should_pass else "miss"


def memory_for(case: Case, earlier: Iterable[Result]) -> list[Example]:
    """The same app's specs that passed their own runs, never the instruction or its twin."""
    return [
        Example(result.case.instruction, result.encodings[0].spec)
        for result in earlier
        if result.verdicts[0] == "right"
        and result.case.schema.app == case.schema.app
        and result.case.instruction not in (case.instruction, case.altered)
    ]


def run(
    cases: Iterable[Case], backend: HostedBackend | None, earlier: Sequence[Result] = ()
) -> list[Result]:
    results = []
    for case in cases:
        memory = memory_for(case, earlier)
        own, twin = (
            encode(story, case.schema, TODAY, backend=backend, memory=memory)
            for story in (case.instruction, case.altered)
        )
        verdicts = judge(own, case.states, True), judge(twin, case.states, False)
        results.append(Result(case, (own, twin), verdicts))
    return results


def row(name: str, results: Sequence[Result]) -> str:
    counts = Counter(verdict for result in results for verdict in result.verdicts)
    answered = counts.total() - counts["asked"]
    # Nonsense blocks every twin, so the twins alone would flatter a bad encoder.
    both = sum(result.verdicts == ("right", "right") for result in results)
    cells = [
        name,
        counts.total(),
        f"{counts['asked']} ({counts['asked'] / counts.total():.0%})",
        *(counts[verdict] for verdict in ("right", "false block", "miss")),
        f"{counts['right'] / answered:.1%}" if answered else "-",
        f"{both} of {len(results)}",
    ]
    return f"| {' | '.join(map(str, cells))} |"


def retrieval(cases: Iterable[Case]) -> str:
    """How often the shortlist for a hosted model has the predicate that a correct run ends on."""
    most, kept = HostedBackend.shortlist, []
    for case in cases:
        if len(case.schema.predicates) > most:
            shown = {each.name for each in relevant_predicates(case.instruction, case.schema, most)}
            kept.append(set(case.states[-1]) <= shown)
    return f"The nearest {most} predicates hold the run's last one for {sum(kept)} of {len(kept)}."


def show(results: Iterable[Result]) -> None:
    for result in results:
        stories = result.case.instruction, result.case.altered
        for story, encoding, verdict in zip(
            stories, result.encodings, result.verdicts, strict=True
        ):
            if verdict != "right":
                rules = [line for line in encoding.spec.splitlines() if line[:1] not in ("", "#")]
                print(f"{result.case.line} {verdict}: {story}", *rules, sep="\n  ")
                print(*(f"  ? {question}" for question in encoding.questions), sep="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--model", help="a hosted model in place of the built-in drafter")
    parser.add_argument("--half", choices=HALVES, help="only this half")
    parser.add_argument("--show", action="store_true", help="print each story that is not right")
    options = parser.parse_args()
    halves = [options.half] if options.half else HALVES
    cases, backend = load_cases(options.data, halves), choose_backend(options.model)
    cold = run(cases, backend)
    if options.show:
        show(cold)
    print(HEADER)
    for name, results in (("cold", cold), ("with memory", run(cases, backend, cold))):
        print(row(name, results))
        for half in halves if len(halves) > 1 else ():
            print(row(f"{name}, {half}", [each for each in results if each.case.half == half]))
        print(row(f"{name}, Challenge", [each for each in results if each.case.challenge]))
    if options.model:
        print(f"\n{retrieval(cases)}")


if __name__ == "__main__":
    main()
