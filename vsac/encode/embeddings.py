"""Sentence embeddings from a small ONNX model, on the CPU."""

from __future__ import annotations

import os
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from vsac.diagnostics import UnavailableError
from vsac.encode import hub

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from tokenizers import Tokenizer

MODEL = "Xenova/all-MiniLM-L6-v2"
FOLDER_VARIABLE = "VSAC_EMBEDDING_MODEL"
_FILES = (("onnx/model.onnx", "model.onnx"), ("tokenizer.json",))
_ADVICE = (
    f"Set {FOLDER_VARIABLE} to a folder with its model.onnx and tokenizer.json (90 MB), "
    "or configure a hosted model."
)
_BATCH = 32
_MOST_TOKENS = 128


def embed(texts: Sequence[str]) -> NDArray[np.float32]:
    """One row of length 1 for each text, so that a dot product is a cosine."""
    import numpy as np

    session, tokenizer = _load(os.environ.get(FOLDER_VARIABLE))
    # Texts of like length share a batch, so that little of it is padding.
    order = sorted(range(len(texts)), key=lambda index: len(texts[index]))
    rows = np.zeros((len(texts), session.get_outputs()[0].shape[-1]), np.float32)
    for start in range(0, len(order), _BATCH):
        batch = order[start : start + _BATCH]
        encoded = tokenizer.encode_batch([texts[index] for index in batch])
        ids = np.array([each.ids for each in encoded], np.int64)
        mask = np.array([each.attention_mask for each in encoded], np.int64)
        inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)}
        states = session.run(None, {i.name: inputs[i.name] for i in session.get_inputs()})[0]
        summed = (states * mask[:, :, None]).sum(axis=1)
        rows[batch] = summed / np.linalg.norm(summed, axis=1, keepdims=True)
    return rows


@cache
def _load(folder: str | None) -> tuple[Any, Tokenizer]:
    import onnxruntime  # type: ignore[import-untyped]
    from tokenizers import Tokenizer

    if folder:
        weights, vocabulary = (hub.in_folder(Path(folder), FOLDER_VARIABLE, *f) for f in _FILES)
    else:
        weights, vocabulary = (hub.fetch(MODEL, names[0], _ADVICE) for names in _FILES)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # The batches are too small to gain from more.
    options.log_severity_level = 4
    try:
        session = onnxruntime.InferenceSession(weights, options, ["CPUExecutionProvider"])
        tokenizer = Tokenizer.from_file(vocabulary)
    except Exception as error:  # Neither library has a narrower base class.
        raise UnavailableError(f"cannot load the embedding model {weights}: {error}") from error
    tokenizer.enable_padding()
    tokenizer.enable_truncation(_MOST_TOKENS)
    return session, tokenizer
