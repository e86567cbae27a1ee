"""Two small pretrained readers: one finds a question's answer in a text, one judges a claim.

The encoder can do without them. If one cannot be had, it says so once and reads less well.
"""

from __future__ import annotations

import logging
import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from vsac.diagnostics import UnavailableError
from vsac.encode import embeddings, hub

if TYPE_CHECKING:
    from vsac.encode.roberta import Roberta

FINDER = "deepset/tinyroberta-squad2"
JUDGE = "cross-encoder/nli-MiniLM2-L6-H768"
FOLDER_VARIABLE = "VSAC_READER_MODELS"
FILES = ("model.safetensors", "tokenizer.json")
_UNLIKELY = -30.0


@dataclass(frozen=True)
class Answer:
    """For each piece of a text, its place and the log-odds that the answer starts or ends there.

    `is_given` says that the text seems to hold an answer at all.
    """

    pieces: Sequence[tuple[int, int]]
    starts: Sequence[float]
    ends: Sequence[float]
    is_given: bool

    def weight(self, start: int, end: int) -> float:
        """The logarithm of the chance that these characters are the answer."""
        inside = [n for n, (first, last) in enumerate(self.pieces) if start < last and first < end]
        return self.starts[inside[0]] + self.ends[inside[-1]] if inside else _UNLIKELY


@dataclass(frozen=True)
class Judgement:
    """The chances that a text rules a claim out, and that it implies it."""

    contradicts: float
    implies: float


@lru_cache(maxsize=1024)
def find_answer(question: str, text: str) -> Answer | None:
    if not (model := load(FINDER)):
        return None
    import numpy as np

    [(encoding, states)] = model.read([(question, text)])
    scores = model.linear(states, "qa_outputs")
    own = [n for n, part in enumerate(encoding.sequence_ids) if part == 1]
    starts, ends = (scores[own] - np.logaddexp.reduce(scores[own])).T.tolist()
    # The first token stands for "there is no answer".
    is_given = bool(scores[own].max(axis=0).sum() > scores[0].sum())
    return Answer([encoding.offsets[n] for n in own], starts, ends, is_given)


@lru_cache(maxsize=256)
def judge(text: str, claims: tuple[str, ...]) -> list[Judgement] | None:
    if not (model := load(JUDGE)):
        return None
    import numpy as np

    from vsac.encode.roberta import softmax

    firsts = np.array([states[0] for _, states in model.read([(text, each) for each in claims])])
    scores = model.linear(np.tanh(model.linear(firsts, "classifier.dense")), "classifier.out_proj")
    return [Judgement(*chances[:2]) for chances in softmax(scores).tolist()]


@cache
def load(name: str) -> Roberta | None:
    from vsac.encode.roberta import Roberta

    try:
        weights, tokenizer = (_file(name, each) for each in FILES)
        return Roberta(weights, tokenizer)
    except Exception as error:  # A damaged tokenizer raises a bare Exception.
        if os.environ.get(FOLDER_VARIABLE):
            raise UnavailableError(f"cannot load {name}: {error}") from error
        logging.getLogger("vsac").warning("vsac reads less well without %s: %s", name, error)
        return None


def _file(model: str, name: str) -> str:
    advice = f"Set {FOLDER_VARIABLE} to a folder that holds it."
    if folder := os.environ.get(FOLDER_VARIABLE):
        return hub.in_folder(Path(folder, model.partition("/")[2]), FOLDER_VARIABLE, name)
    # Whoever keeps the embedding model in a folder has no network, or wants none used.
    if os.environ.get(embeddings.FOLDER_VARIABLE) and not hub.cached(model, name):
        raise UnavailableError(f"it is not downloaded. {advice}")
    return hub.fetch(model, name, advice)
