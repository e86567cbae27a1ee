"""Trains the encoder's tagger, and writes vsac/encode/embedded/tagger.onnx.

Usage: python benchmarks/train_tagger.py [--epochs N]     (with the `training` extra)

It learns from benchmarks/training.tar.xz, benchmarks/team_stories and the development requests:
some 20,000 stories, all model-written and model-labelled. In the archive, [[brackets]] mark words
that ask for something that the app cannot show. The sentence model stays as it is. Two networks are
trained side by side, and their scores are averaged. Set
ONEDNN_PRIMITIVE_CACHE_CAPACITY=200000, or much of the time goes on compiling for each shape.
"""

import argparse
import json
import multiprocessing
import pickle
import random
import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import sgd
import stories
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.optim.lr_scheduler import LambdaLR

from vsac.diagnostics import InputError
from vsac.encode.embedded import tagger
from vsac.encode.embedded.candidates import literal_for
from vsac.encode.embedded.catalog import Catalog, Slot
from vsac.encode.embedded.logic import Constraint, Rule, Rulebook
from vsac.encode.embedded.parsing import read_rules
from vsac.encode.request import Request
from vsac.encode.wording import requirement
from vsac.project.specs import load_schema

HERE = Path(__file__).parent
WIDTH, STEPS, BATCH, RATE = 96, (1, 2, 4, 8, 1), 16, 3e-3
TYPES, MARKS, MEMBERS = 10, 18, 2
UNMET = re.compile(r"\[\[(.+?)\]\]")
# A claim's topic, its comparison, and the runs of pieces, any of which may say it.
Label = tuple[int, int, list[list[int]]]


@dataclass
class Sample:
    """`owners` has each topic's variable, or -1 for an action or an outcome."""

    inputs: dict[str, Tensor]
    labels: list[Label]
    owners: list[int]


# Forked processes share it, where an argument would be copied.
KNOWN: list[Sample] = []


class Block(nn.Module):
    """Mixes in a piece's neighbours, the whole story, the other topics and the tied ones."""

    def __init__(self, step: int) -> None:
        super().__init__()
        self.step, self.norm, self.near = step, nn.LayerNorm(WIDTH), nn.Linear(3 * WIDTH, WIDTH)
        self.story, self.rivals, self.tied, self.out = (nn.Linear(WIDTH, WIDTH) for _ in range(4))

    def forward(self, cells: Tensor, ties: Tensor) -> Tensor:
        own, step = self.norm(cells), self.step
        padded, whole = functional.pad(own, (0, 0, step, step)), own.amax(1)
        mixed = self.near(torch.cat([padded[:, : -2 * step], own, padded[:, 2 * step :]], -1))
        mixed = mixed + (self.story(whole) + self.tied(ties @ whole))[:, None]
        return cells + self.out((mixed + self.rivals(own.amax(0))).relu())


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.word, self.gloss = nn.Linear(384, 2 * WIDTH), nn.Linear(384, WIDTH)
        self.match, self.traits = nn.Linear(23, WIDTH), nn.Linear(6, WIDTH)
        self.marks = nn.Embedding(TYPES * MARKS, WIDTH)
        self.blocks = nn.ModuleList(map(Block, STEPS))
        self.out = nn.Sequential(nn.LayerNorm(WIDTH), nn.Linear(WIDTH, len(tagger.OPS)))
        nn.init.normal_(self.marks.weight, std=0.3)
        nn.init.constant_(self.out[1].bias, -6)

    def forward(self, states: Tensor, marks: Tensor, *topics: Tensor) -> Tensor:
        glosses, matches, traits, ties = topics
        near = (matches[0] / states.norm(dim=-1)).transpose(1, 2)
        same = matches[1].transpose(1, 2)
        states, glosses = (functional.normalize(each, dim=-1) for each in (states, glosses))
        near = torch.cat([near, (glosses @ states.T)[..., None]], -1)
        leads = [2 * near, 2 * (near - near.amax(0)), 4 * (near - near.mean(0))]
        features = torch.cat([*leads, same, same / same.sum(0).clamp(min=1)], -1)
        # The last topic has no gloss. It stands for whatever the app has no variable for.
        features = functional.pad(features, (0, 0, 0, 0, 0, 1))
        glosses, flags = (functional.pad(each, (0, 0, 0, 1)) for each in (glosses, traits[:, 1:]))
        types = functional.pad(traits[:, 0], (0, 1), value=TYPES - 1)
        ties = functional.pad(ties / ties.sum(1, keepdim=True).clamp(min=1), (0, 1, 0, 1))
        word, gate = self.word(functional.dropout(8 * states, 0.15, self.training)).chunk(2, -1)
        gloss = self.gloss(functional.dropout(8 * glosses, 0.3, self.training))[:, None]
        cells = word + gate * gloss + self.match(features) + self.traits(flags)[:, None]
        cells = cells + self.marks((types[:, None] * MARKS + marks).long()).to(cells.dtype)
        for block in self.blocks:
            cells = block(cells, ties)
        return self.out(cells).float()


class Committee(nn.ModuleList):
    """One network alone is often sure of what is wrong. Two seldom are of the same thing."""

    def forward(self, *inputs: Tensor) -> Tensor:
        return torch.stack([each(*inputs) for each in self]).mean(0)


def sample(request: Request, catalog: Catalog, book: Rulebook, unmet: list[str]) -> Sample:
    """`unmet` has the words that ask for something that the app has no variable for."""
    reader = tagger.Tagger(request, catalog)
    inputs = {name: torch.tensor(each) for name, each in reader.inputs().items()}
    # Where no value is spelt, the pieces most like the topic may say it.
    alike = inputs["matches"][0] / inputs["states"].norm(dim=-1) + inputs["matches"][1] / 4
    alike = alike[:, 1:3].amax(1) + alike[:, 3] / 2
    labels = []
    for claim in reader.claims(book):
        runs = [run for span in claim.spans if (run := reader.within([span]))]
        runs = runs or alike[claim.topic].argsort()[-4:, None].tolist()
        labels.append((claim.topic, int(claim.op), runs))
    for found in (re.search(re.escape(words), request.story) for words in unmet):
        labels += [(-1, 0, [[at] for at in reader.within([found.span()])])] if found else []
    items = [item for item, _ in reader.topics]
    owners = [i.index if isinstance(i, Slot) and i in catalog.inputs else -1 for i in items]
    return Sample({name: each.half() for name, each in inputs.items()}, labels, owners)


def story_samples(folder: Path) -> Iterator[Sample]:
    for case in stories.load(folder):
        story = requirement(UNMET.sub(r"\1", case.story), case.today, case.schema)
        catalog, request = Catalog(case.schema), Request(story, case.schema, case.today)
        yield sample(request, catalog, read_rules(case.rules, catalog), UNMET.findall(case.story))


def request_samples(folder: Path) -> Iterator[Sample]:
    for case in map(json.loads, (folder / "requests.jsonl").read_text("utf-8").splitlines()):
        catalog = Catalog(load_schema(folder / "schemas" / f"{case['schema']}.json"))
        request, rule = (
            Request(case["text"], catalog.schema, sgd.TODAY),
            Rule("", case["action"], []),
        )
        with suppress(InputError):
            for slot in (each for each in catalog.slots if each.variable.name in case["values"]):
                value = literal_for(case["values"][slot.variable.name][0], slot, request)
                rule.facts.append(Constraint(slot, "=", value))
            yield sample(request, catalog, Rulebook([rule]), [])


def loss(network: Network, each: Sample) -> Tensor:
    """Some variables are taken from the app, so that their words are for the last topic."""
    used = sorted({each.owners[topic] for topic, _, _ in each.labels} - {-1})
    gone = {owner for owner in sorted({*each.owners} - {-1, *used}) if random.random() < 0.25}
    gone |= {random.choice(used)} if used and random.random() < 0.15 else set()
    kept = [at for at, owner in enumerate(each.owners) if owner not in gone]
    states, marks, glosses, matches, traits, ties = (one.float() for one in each.inputs.values())
    if random.random() < 0.15:
        marks = marks - marks % 2  # As if it were typed with no capitals.
    with torch.autocast("cpu", torch.bfloat16):
        topics = (glosses[kept], matches[:, kept], traits[kept], ties[kept][:, kept])
        scores = network(states, marks, *topics)
    said, found = torch.zeros_like(scores, dtype=torch.bool), []
    for topic, op, runs in each.labels:
        topic, op = (kept.index(topic), op) if topic in kept else (-1, 0)
        said[topic, [at for run in runs for at in run], op] = True
        against = -scores[topic, :, op]
        # A run says it only if all of its pieces do.
        found.append(torch.stack([-against[run].logsumexp(0) for run in runs]).logsumexp(0))
    unsaid = scores.masked_fill(said, -30).logsumexp(1)
    return functional.softplus(torch.cat([-torch.stack(found), unsaid.flatten()])).sum()


def train(seed: int, epochs: int) -> bytes:
    """The weights of one network. It runs in a process of its own, on one core."""
    random.seed(seed)
    torch.manual_seed(seed)
    torch.set_num_threads(1)
    known = list(KNOWN)
    network, starts = Network(), range(0, len(known), BATCH)
    inner = [each for each in network.blocks.parameters() if each.ndim == 2]
    outer = [each for each in network.parameters() if all(each is not one for one in inner)]
    optimisers = (
        torch.optim.Muon(inner, RATE, weight_decay=0.1, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(outer, RATE, weight_decay=0.1, fused=True),
    )
    steps = epochs * len(starts)
    rates = [LambdaLR(each, lambda at: min(at / 200, 1 - at / steps)) for each in optimisers]
    for epoch in range(epochs):
        random.shuffle(known)
        total = 0.0
        for start in starts:
            network.zero_grad()
            for each in known[start : start + BATCH]:
                (cost := loss(network, each)).backward()
                total += cost.item()
            nn.utils.clip_grad_norm_(network.parameters(), 1)
            for each in (*optimisers, *rates):
                each.step()
        print(f"epoch {epoch + 1}: loss {total / len(known):.2f}", flush=True)
    return pickle.dumps(network.eval())


def export(network: Committee, example: Sample) -> None:
    sizes = {"states": {0: "pieces"}, "marks": {0: "pieces"}, "matches": {1: "topics", 3: "pieces"}}
    sizes |= {"glosses": {0: "topics"}, "traits": {0: "topics"}, "ties": {0: "topics", 1: "topics"}}
    inputs, path = example.inputs, Path(tagger.__file__).with_suffix(".onnx")
    values = tuple(each.float() for each in inputs.values())
    torch.onnx.export(
        network, values, path, input_names=[*inputs], dynamic_axes=sizes, dynamo=False
    )


def build(known: list[Sample], epochs: int) -> None:
    KNOWN[:] = known
    with multiprocessing.get_context("fork").Pool(MEMBERS) as pool:
        members = pool.map(partial(train, epochs=epochs), range(MEMBERS))
    export(Committee(map(pickle.loads, members)).eval(), known[0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--epochs", type=int, default=8)
    epochs = parser.parse_args().epochs
    with tempfile.TemporaryDirectory() as name:
        shutil.unpack_archive(HERE / "training.tar.xz", name)
        folders = [*sorted(Path(name).iterdir()), HERE / "team_stories"]
        known = [each for folder in folders for each in story_samples(folder)]
    known += request_samples(HERE / "requests/development")
    build(known, epochs)


if __name__ == "__main__":
    main()
