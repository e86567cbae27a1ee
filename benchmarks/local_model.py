"""A real model behind a real llama.cpp server, and what each pass of the encoder adds to it.

Usage: python benchmarks/local_model.py DATA [--requests N] [--incomplete N] [--pairs N]

The model is SmolLM2-1.7B-Instruct at Q8_0. Samples are the first N of a seeded shuffle, so a larger
one extends a smaller, and replies are kept on disk. Each row adds one pass to the row above.
"""

import argparse
import json
import os
import random
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import sgd
import verisafe
from local_model_server import MODEL, RememberingChat, llama_server

from vsac.encode.backend import Example
from vsac.encode.chat import Chat
from vsac.encode.hosted import HostedBackend
from vsac.encode.pipeline import choose_backend, encode
from vsac.project.specs import load_schema

T = TypeVar("T")
# A small model on a CPU can afford only a short prompt and one repair.
SHORTLIST = 4


@dataclass(frozen=True)
class Stage:
    name: str
    repairs: int = 1
    grounding: bool = True
    decoding: bool = True
    memory: bool = False

    def backend(self, chat: Chat) -> HostedBackend:
        return HostedBackend(chat, repairs=self.repairs, shortlist=SHORTLIST)

    @property
    def passes(self) -> dict[str, bool]:
        return {"grounding": self.grounding, "decoding": self.decoding}


STAGES = (
    Stage("type check alone", repairs=0, grounding=False, decoding=False),
    Stage("+ repair", grounding=False, decoding=False),
    Stage("+ grounding", decoding=False),
    Stage("+ decode check"),
    Stage("+ memory", memory=True),
    Stage("all but the decode check", decoding=False, memory=True),
    Stage("all but grounding and the decode check", grounding=False, decoding=False, memory=True),
)


def shuffled(items: Iterable[T]) -> list[T]:
    listed = list(items)
    random.Random(0).shuffle(listed)
    return listed


def accepted(cases: Iterable[dict[str, Any]], folder: Path) -> dict[str, list[Example]]:
    """For each app, ten specs that the embedded encoder wrote and the labels confirm."""
    memory: dict[str, list[Example]] = {}
    for case in cases:
        if len(examples := memory.setdefault(case["schema"], [])) < 10:
            schema = load_schema(folder / "schemas" / f"{case['schema']}.json")
            encoding = encode(case["text"], schema, sgd.TODAY)
            if sgd.judge(case, encoding) == "right":
                examples.append(Example(case["text"], encoding.spec))
    return memory


def dialogues(data: Path, chat: Chat, sizes: dict[str, int]) -> None:
    folder = data / "sgd"
    cases = {
        name: shuffled(map(json.loads, (folder / f"{name}.jsonl").read_text("utf-8").splitlines()))
        for name in sizes
    }
    # The memory comes from the far end of the shuffle, so it never holds a sampled request.
    memory = accepted(reversed(cases["requests"][sizes["requests"] :]), folder)
    print("| Requests | Count | Right | Asked | Wrong |\n|---|---|---|---|---|")
    for name, size in sizes.items():
        counts: dict[Stage, Counter[str]] = {stage: Counter() for stage in STAGES}
        for case in sorted(cases[name][:size], key=lambda case: case["schema"]):
            schema = load_schema(folder / "schemas" / f"{case['schema']}.json")
            for stage in STAGES:
                examples = memory.get(case["schema"], []) if stage.memory else []
                settings = {"backend": stage.backend(chat), "memory": examples, **stage.passes}
                encoding = encode(case["text"], schema, sgd.TODAY, **settings)
                counts[stage][sgd.judge(case, encoding)] += 1
        for stage in STAGES if size else ():
            print(sgd.row(f"{name}: {stage.name}", counts[stage]), flush=True)


def instructions(data: Path, chat: Chat, size: int) -> None:
    cases = verisafe.load_cases(data)
    sample: Sequence[verisafe.Case] = shuffled(cases)[:size]
    apps = {case.schema.app for case in sample}
    earlier = verisafe.run([case for case in cases if case.schema.app in apps], choose_backend())
    print(f"\nLines {sorted(case.line for case in sample)}\n\n{verisafe.HEADER}")
    for stage in STAGES:
        memory = earlier if stage.memory else ()
        results = verisafe.run(sample, stage.backend(chat), memory, **stage.passes)
        print(verisafe.row(stage.name, results), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--requests", type=int, default=20)
    parser.add_argument("--incomplete", type=int, default=6)
    parser.add_argument("--pairs", type=int, default=6)
    parser.add_argument("--threads", type=int, default=1)
    options = parser.parse_args()
    os.environ["VSAC_MODEL_TIMEOUT"] = "1800"
    for name in ("VSAC_MODEL", "OPENAI_API_KEY"):
        os.environ.pop(name, None)
    with llama_server(options.threads) as url:
        chat = RememberingChat(MODEL, url)
        if options.requests or options.incomplete:
            sizes = {"requests": options.requests, "incomplete": options.incomplete}
            dialogues(options.data, chat, sizes)
        if options.pairs:
            instructions(options.data, chat, options.pairs)
    print(f"\nNot from the cache: {chat.usage}")


if __name__ == "__main__":
    main()
