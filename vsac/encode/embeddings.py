"""Sentence embeddings from a small ONNX model, on the CPU."""

from __future__ import annotations

import os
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
_MOST_TOKENS = 512
Span = tuple[int, int]


@lru_cache(maxsize=1024)
def pieces(text: str) -> tuple[NDArray[np.float32], list[Span]]:
    """An embedding for each piece of a word in a text, and where it stands."""
    import numpy as np

    model, tokenizer = _load(os.environ.get(FOLDER_VARIABLE))
    encoded = tokenizer.encode(text.replace("\n", ";"))
    ids = np.array([encoded.ids], np.int64)
    inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
    states = model.run(None, {each.name: inputs[each.name] for each in model.get_inputs()})[0][0]
    return states, encoded.offsets


@lru_cache(maxsize=4096)
def vector(text: str) -> NDArray[np.float32]:
    """A text's embedding. Its length is 1, so that a dot product is a cosine."""
    summed: NDArray[np.float32] = pieces(text)[0].sum(axis=0)
    summed /= float(summed @ summed) ** 0.5
    return summed


def _file(folder: str | None, names: tuple[str, ...]) -> str:
    if folder:
        if found := [p for name in names if (p := Path(folder, name).expanduser()).is_file()]:
            return str(found[0])
        raise UnavailableError(f"{folder}, from {FOLDER_VARIABLE}, holds no {' or '.join(names)}")
    from huggingface_hub import hf_hub_download

    try:
        return cached(names[0]) or hf_hub_download(MODEL, names[0])
    except Exception as error:  # Its HTTP client's errors differ between releases.
        problem = f"cannot download {MODEL} from huggingface.co: {type(error).__name__}"
        raise UnavailableError(f"{problem}. {_ADVICE}") from error


def cached(name: str = _FILES[0][0]) -> str | None:
    """The path of one of the model's files, if it has been downloaded."""
    from huggingface_hub import try_to_load_from_cache

    path = try_to_load_from_cache(MODEL, name)
    return path if isinstance(path, str) else None


@cache
def session(weights: str | Path) -> Any:
    import onnxruntime  # type: ignore[import-untyped]

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # A text is too short to gain from more.
    options.log_severity_level = 4
    return onnxruntime.InferenceSession(weights, options, ["CPUExecutionProvider"])


@cache
def _load(folder: str | None) -> tuple[Any, Tokenizer]:
    from tokenizers import Tokenizer

    weights, vocabulary = (_file(folder, names) for names in _FILES)
    try:
        model, tokenizer = session(weights), Tokenizer.from_file(vocabulary)
    except Exception as error:  # Neither library has a narrower base class.
        raise UnavailableError(f"cannot load the embedding model {weights}: {error}") from error
    tokenizer.no_padding()
    tokenizer.enable_truncation(_MOST_TOKENS)
    return model, tokenizer
