"""A real model behind a real llama.cpp server, and what each pass of the encoder adds to it.

Usage: python benchmarks/local_model.py DATA [--requests N] [--incomplete N] [--pairs N] [--stored]

The model is SmolLM2-1.7B-Instruct at Q8_0. Samples are the first N of a seeded shuffle, taken from
each app in turn, so a larger one extends a smaller. Replies are kept on disk: a run can be stopped
and resumed, and --stored scores, with no server, the stories that have all their replies.
"""

import argparse
import json
import os
import random
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from datetime import date
from functools import cache, partial
from itertools import zip_longest
from pathlib import Path
from typing import Any, TypeVar

import sgd
import verisafe
from local_model_server import CACHE, SLOTS, RememberingChat, llama_server

from vsac.diagnostics import UnavailableError
from vsac.encode import prompts
from vsac.encode.backend import Example
from vsac.encode.chat import Chat
from vsac.encode.encoding import Encoding
from vsac.encode.hosted import HostedBackend
from vsac.encode.memory import MOST_EXAMPLES
from vsac.encode.pipeline import choose_backend, encode
from vsac.files import write_file
from vsac.project.specs import load_schema

T = TypeVar("T")
# A small model on a CPU can afford only a short prompt and one repair.
SHORTLIST = 4
# Stories of one app that go through a stage together, while the server still holds its prompt.
BATCH = 5


@dataclass(frozen=True)
class Stage:
    name: str
    repairs: int = 1
    grounding: bool = False
    decoding: bool = False
    memory: bool = False


STAGES = (
    Stage("Type check alone", repairs=0),
    Stage("Repair"),
    Stage("Repair, memory", memory=True),
    Stage("Repair, grounding", grounding=True),
    Stage("Repair, memory, grounding", memory=True, grounding=True),
    Stage("Repair, decode check", decoding=True),
    Stage("Repair, memory, decode check", memory=True, decoding=True),
    Stage("Repair, grounding, decode check", grounding=True, decoding=True),
    Stage("All four", memory=True, grounding=True, decoding=True),
)


@dataclass(frozen=True, eq=False)
class Trial:
    """One story, and how to score its rules."""

    group: str
    schema: Path
    today: date
    story: str
    memory: Sequence[Example]
    judge: Callable[[Encoding], str]

    def verdict(self, stage: Stage, chat: Chat) -> str:
        encoding = encode(
            self.story,
            schema_at(self.schema),
            self.today,
            backend=HostedBackend(chat, repairs=stage.repairs, shortlist=SHORTLIST),
            memory=self.memory if stage.memory else (),
            grounding=stage.grounding,
            decoding=stage.decoding,
        )
        return self.judge(encoding)


schema_at = cache(load_schema)


def evenly(items: Iterable[T], app: Callable[[T], object]) -> list[T]:
    """A seeded shuffle, dealt out one app at a time."""
    listed, piles = list(items), {}
    random.Random(0).shuffle(listed)
    for item in listed:
        piles.setdefault(app(item), []).append(item)
    return [item for turn in zip_longest(*piles.values()) for item in turn if item is not None]


def remembered(name: str, find: Callable[[], list[Example]]) -> list[Example]:
    """A memory is kept beside the replies, which would all be lost if it changed."""
    path = CACHE / "memories" / f"{name}.json"
    if not path.exists():
        write_file(path, json.dumps([[each.story, each.rules] for each in find()[:MOST_EXAMPLES]]))
    return [Example(*each) for each in json.loads(path.read_text("utf-8"))]


def dialogues(data: Path, requests: int, incomplete: int) -> list[Trial]:
    def cases(name: str) -> list[dict[str, Any]]:
        lines = (data / "sgd" / f"{name}.jsonl").read_text("utf-8").splitlines()
        return evenly(map(json.loads, lines), lambda case: case["schema"])

    def accepted(schema: Path) -> list[Example]:
        """The embedded encoder's right answers, from the far end of the shuffle."""
        own = [case for case in cases("requests")[::-1] if case["schema"] == schema.stem][:8]
        encoded = ((case, encode(case["text"], schema_at(schema), sgd.TODAY)) for case in own)
        return [Example(c["text"], e.spec) for c, e in encoded if sgd.judge(c, e) == "right"]

    trials = []
    for name, size in (("incomplete", incomplete), ("requests", requests)):
        for case in cases(name)[:size]:
            schema = data / "sgd" / "schemas" / f"{case['schema']}.json"
            memory = remembered(schema.stem, partial(accepted, schema))
            memory = [example for example in memory if example.story != case["text"]]
            judge = partial(sgd.judge, case)
            trials.append(Trial(name, schema, sgd.TODAY, case["text"], memory, judge))
    return trials


def instructions(data: Path, pairs: int) -> list[Trial]:
    def accepted(case: verisafe.Case) -> list[Example]:
        own = [other for other in cases if other.schema.app == case.schema.app]
        return verisafe.memory_for(case, verisafe.run(own, choose_backend()))

    cases = verisafe.load_cases(data, ["development"])
    # Another order would draw another sample than the one that the figures are of.
    cases.sort(key=lambda case: (case.line % 4 != 0, case.line))
    cases = evenly(cases, lambda case: case.schema.app)
    lines = (data / "verisafe" / "instructions.jsonl").read_text("utf-8").splitlines()
    trials = []
    for case in cases[:pairs]:
        schema = data / "verisafe" / "predicates" / json.loads(lines[case.line - 1])["schema"]
        memory = remembered(f"line_{case.line}", partial(accepted, case))
        for story, own in ((case.instruction, True), (case.altered, False)):
            judge = partial(verisafe.judge, states=case.states, should_pass=own)
            group = "VeriSafe instructions" if own else "VeriSafe twins"
            trials.append(Trial(group, schema, verisafe.TODAY, story, memory, judge))
    return trials


def score(trials: Sequence[Trial], chat: Chat) -> dict[Trial, list[str]]:
    """Each story's verdict at every stage, less the stories for which a reply cannot be had."""
    verdicts: dict[Trial, list[str]] = {trial: [] for trial in trials}

    def one_app(schema: Path) -> None:
        own = [trial for trial in trials if trial.schema == schema]
        for start in range(0, len(own), BATCH):
            for stage in STAGES:
                for trial in own[start : start + BATCH]:
                    with suppress(UnavailableError):
                        verdicts[trial].append(trial.verdict(stage, chat))

    with ThreadPoolExecutor(SLOTS) as pool:
        list(pool.map(one_app, dict.fromkeys(trial.schema for trial in trials)))
    return {trial: each for trial, each in verdicts.items() if len(each) == len(STAGES)}


def table(verdicts: dict[Trial, list[str]]) -> str:
    """Each cell is right / asked / wrong. A false block and a miss are both wrong."""
    sizes = Counter(trial.group for trial in verdicts)
    rows = [["Passes", *(f"{size} {group}" for group, size in sizes.items())]]
    rows.append(["---"] * len(rows[0]))
    for at, stage in enumerate(STAGES):
        seen = Counter((trial.group, each[at]) for trial, each in verdicts.items())
        tallies = ((seen[group, "right"], seen[group, "asked"], n) for group, n in sizes.items())
        rows.append([stage.name, *(f"{r} / {a} / {n - r - a}" for r, a, n in tallies)])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--requests", type=int, default=30)
    parser.add_argument("--incomplete", type=int, default=8)
    parser.add_argument("--pairs", type=int, default=3)
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--stored", action="store_true", help="use only the replies on disk")
    options = parser.parse_args()
    os.environ["VSAC_MODEL_TIMEOUT"] = "7200"
    for name in ("VSAC_MODEL", "OPENAI_API_KEY"):
        os.environ.pop(name, None)
    trials = dialogues(options.data, options.requests, options.incomplete)
    trials += instructions(options.data, options.pairs)
    server = nullcontext() if options.stored else llama_server(options.threads, prompts.opening())
    with server as url:
        verdicts = score(trials, RememberingChat(url))
    print(table(verdicts))
    print(f"\nRight / asked / wrong, for {len(verdicts)} of the {len(trials)} stories drawn.")


if __name__ == "__main__":
    main()
