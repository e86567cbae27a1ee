"""Sentence embeddings from a small ONNX model, on the CPU."""

from __future__ import annotations

import os
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from vsac.diagnostics import UnavailableError

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from tokenizers import Tokenizer

MODEL = "Xenova/all-MiniLM-L6-v2"
FOLDER_VARIABLE = "VSAC_EMBEDDING_MODEL"
_FILES = (("onnx/model.onnx", "model.onnx"), ("tokenizer.json",))
_ADVICE = f"Set {FOLDER_VARIABLE} to a folder with its model.onnx and tokenizer.json (90 MB)."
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


@lru_cache(maxsize=4096)
def vector(text: str) -> NDArray[np.float32]:
    """The embedding of a word or a name, which a story's reading asks for many times."""
    row: NDArray[np.float32] = embed([text])[0]
    return row


def nearest(word: str, values: Sequence[str], least: float, lead: float) -> str | None:
    """The value that is near the word, and nearer by `lead` than any other: opposites are close."""
    scored = sorted(((float(vector(word) @ vector(each)), each) for each in values), reverse=True)
    return scored[0][1] if scored[1:] and scored[0][0] > max(least, scored[1][0] + lead) else None


def _file(folder: str | None, names: tuple[str, ...]) -> str:
    if not folder:
        return _downloaded(names[0])
    for path in (Path(folder, name).expanduser() for name in names):
        if path.is_file():
            return str(path)
    raise UnavailableError(f"{folder}, from {FOLDER_VARIABLE}, holds no {' or '.join(names)}")


def cached(name: str = _FILES[0][0]) -> str | None:
    """The path of one of the model's files, if it has been downloaded."""
    from huggingface_hub import try_to_load_from_cache

    path = try_to_load_from_cache(MODEL, name)
    return path if isinstance(path, str) else None


def _downloaded(name: str) -> str:
    from huggingface_hub import hf_hub_download

    try:
        return cached(name) or hf_hub_download(MODEL, name)
    except Exception as error:  # Its HTTP client's errors differ between releases.
        problem = f"cannot download {MODEL} from huggingface.co: {type(error).__name__}"
        raise UnavailableError(f"{problem}. {_ADVICE}") from error


@cache
def _load(folder: str | None) -> tuple[Any, Tokenizer]:
    import onnxruntime  # type: ignore[import-untyped]
    from tokenizers import Tokenizer

    weights, vocabulary = (_file(folder, names) for names in _FILES)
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
