"""Rules against a small trained linker, at finding each name and giving it its variable.

Usage: python benchmarks/trained_linker.py DATA

The linker is an averaged perceptron over spans, trained on benchmarks/requests/development, which
also informed the rules. Both are scored on the crowd-written requests in DATA/sgd and on
benchmarks/requests/unseen, by their first guess, whether or not the encoder would ask.
"""

import json
import random
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from sgd import TODAY

from vsac.encode import english
from vsac.encode.embedded.catalog import Catalog, Slot
from vsac.encode.embedded.tokens import Token, read_sentences
from vsac.encode.pipeline import encode
from vsac.project.specs import load_schema

REQUESTS = Path(__file__).with_name("requests")
ROLES = ("place", "person", "title", "origin", "destination", "venue", "maker", "message")
LONGEST = 8
Span = tuple[int, int] | None


class Question:
    """Which words of one request, if any, give one text variable."""

    def __init__(self, case: dict[str, Any], slot: Slot, catalog: Catalog) -> None:
        self.text, self.wanted = case["text"], case["values"].get(slot.variable.name, [])
        sentences = read_sentences(self.text, TODAY, catalog)
        self.tokens = [t for each in sentences for t in (*each.tokens, Token(".", 0, 0))]
        kinds = ["", *filter(slot.has_role, ROLES), "required" * slot.required]
        words = [["^"], ["^"], *(_describe(t, slot, catalog) for t in self.tokens), ["$"], ["$"]]

        def near(at: int, name: str, offsets: range) -> list[str]:
            own = [f"{name}{n}:{each}" for n in offsets for each in words[at + 2 + n]]
            own += [f"{name}:{words[at + 2 + n][0]}|{words[at + 3 + n][-1]}" for n in offsets[:-1]]
            return [f"{kind}/{each}" for kind in dict.fromkeys(kinds) for each in own]

        places = range(len(self.tokens))
        self.starts = [near(at, "start", range(-2, 2)) for at in places]
        self.ends = [near(at, "end", range(-1, 3)) for at in places]
        self.insides = [near(at, "in", range(1)) for at in places]
        self.absent = [f"absent/{kind}" for kind in kinds]
        self.spans = [(a, b) for a in places for b in places[a : a + LONGEST]]

    def is_right(self, span: Span) -> bool:
        if span is None:
            return not self.wanted
        words = self.text[self.tokens[span[0]].start : self.tokens[span[1]].end]
        return words.strip("\"“”'").lower() in map(str.lower, self.wanted)

    def features(self, span: Span) -> list[str]:
        if span is None:
            return self.absent
        inside = [each for part in self.insides[span[0] : span[1] + 1] for each in part]
        return [*self.starts[span[0]], *self.ends[span[1]], *inside]

    def best(self, weights: dict[str, float]) -> Span:
        starts, ends, insides, [absent] = (
            [sum(weights.get(each, 0) for each in part) for part in parts]
            for parts in (self.starts, self.ends, self.insides, [self.absent])
        )
        score, span = max(
            (starts[a] + ends[b] + sum(insides[a : b + 1]), (a, b)) for a, b in self.spans
        )
        return span if score > absent else None


def _describe(token: Token, slot: Slot, catalog: Catalog) -> list[str]:
    shape = re.sub(
        r"(.)\1+", r"\1", re.sub(r"\d", "0", re.sub("[a-z]", "a", re.sub("[A-Z]", "A", token.text)))
    )
    kind = token.mention.kind if token.mention else "".join(sorted(english.lemmas(token.word)))
    known = f"{slot.answers_to(token.stem):.0f}{catalog.names(token.stem)}"
    return [token.word, kind, known, f"{shape[:4]}{english.is_filler(token.word)}"]


def load(folder: Path) -> Iterator[tuple[dict[str, Any], Catalog, list[Question]]]:
    catalogs = {path.stem: Catalog(load_schema(path)) for path in folder.glob("schemas/*.json")}
    for case in map(json.loads, (folder / "requests.jsonl").read_text("utf-8").splitlines()):
        catalog = catalogs[case["schema"]]
        yield case, catalog, [Question(case, s, catalog) for s in catalog.slots if s.type == "text"]


def train(questions: list[Question]) -> dict[str, float]:
    weights, lags = defaultdict[str, float](float), defaultdict[str, float](float)
    golds = {q: next(filter(q.is_right, [None, *q.spans]), ()) for q in questions}
    order = [q for _ in range(4) for q in random.Random(1).sample(questions, len(questions))]
    for step, question in enumerate(order):
        if golds[question] != () and not question.is_right(guess := question.best(weights)):
            for span, sign in ((golds[question], 1), (guess, -1)):
                for each in question.features(span):
                    weights[each] += sign
                    lags[each] += sign * step
    return {each: weight - lags[each] / len(order) for each, weight in weights.items()}


def by_rules(case: dict[str, Any], catalog: Catalog) -> bool:
    rules = encode(case["text"], catalog.schema, TODAY).rules
    found = {
        c["variable"]: c["value"] for r in rules for m in r["conditions"] for c in m["constraints"]
    }
    names = [slot.variable.name for slot in catalog.slots if slot.type == "text"]
    return all(
        str(found.get(n, "")).lower() in map(str.lower, case["values"].get(n, [""])) for n in names
    )


def main() -> None:
    weights = train([q for _, _, questions in load(REQUESTS / "development") for q in questions])
    print("| Requests | Count | Rules | Trained |\n|---|---|---|---|")
    for folder in (Path(sys.argv[1], "sgd"), REQUESTS / "unseen"):
        cases = list(load(folder))
        rules = sum(by_rules(case, catalog) for case, catalog, _ in cases)
        trained = sum(all(q.is_right(q.best(weights)) for q in asked) for _, _, asked in cases)
        print(f"| {folder.name} | {len(cases)} | {rules} | {trained} |")


if __name__ == "__main__":
    main()
