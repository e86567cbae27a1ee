"""RoBERTa's forward pass in NumPy, over weights that stay mapped from their file.

Importing PyTorch alone takes more time and memory than a story is allowed, and the models that
we need are not published as ONNX.
"""

from __future__ import annotations

import json
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import ThreadpoolController  # type: ignore[import-untyped]
from tokenizers import Encoding, Tokenizer

Array = NDArray[np.float32]

_HEAD_SIZE = 64
_FIRST_POSITION = 2
_MOST_TOKENS = 512


class Roberta:
    def __init__(self, weights: str, tokenizer: str) -> None:
        self._weights = _map_safetensors(weights)
        self._layers = sum(name.endswith("intermediate.dense.bias") for name in self._weights)
        self._tokenizer = Tokenizer.from_file(tokenizer)
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MOST_TOKENS)
        self._threads = ThreadpoolController()

    def read(self, pairs: Sequence[tuple[str, str]]) -> list[tuple[Encoding, Array]]:
        """Each pair's tokens, and a vector for each of them."""
        encodings = [self._tokenizer.encode(*pair) for pair in pairs]
        lengths = [len(each.ids) for each in encodings]
        # All pairs share one matrix, without padding. Only attention needs them apart.
        cuts = np.cumsum(lengths)[:-1].tolist()
        lookups = {
            "word": np.concatenate([each.ids for each in encodings]),
            "position": np.concatenate([np.arange(n) + _FIRST_POSITION for n in lengths]),
            "token_type": np.zeros(sum(lengths), int),
        }
        tables = [self._weights[f"embeddings.{k}_embeddings.weight"][v] for k, v in lookups.items()]
        states = self._normalised(np.sum(tables, axis=0), "embeddings")
        # On a busy machine, threads that wait for each other are ten times slower than one.
        with self._threads.limit(limits=1):
            for layer in range(self._layers):
                states = self._layer(states, f"encoder.layer.{layer}", cuts)
        return list(zip(encodings, np.split(states, cuts), strict=True))

    def linear(self, states: Array, name: str) -> Array:
        return states @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]

    def _layer(self, states: Array, name: str, cuts: list[int]) -> Array:
        parts = (
            np.split(self.linear(states, f"{name}.attention.self.{part}"), cuts)
            for part in ("query", "key", "value")
        )
        attended = np.concatenate([_attend(*each) for each in zip(*parts, strict=True)])
        states = self._added(states, attended, f"{name}.attention.output")
        widened = _gelu(self.linear(states, f"{name}.intermediate.dense"))
        return self._added(states, widened, f"{name}.output")

    def _added(self, states: Array, change: Array, name: str) -> Array:
        return self._normalised(states + self.linear(change, f"{name}.dense"), name)

    def _normalised(self, states: Array, name: str) -> Array:
        centred = states - states.mean(axis=-1, keepdims=True)
        scaled: Array = centred / np.sqrt(centred.var(axis=-1, keepdims=True) + 1e-5)
        scale, shift = (self._weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return scaled * scale + shift


def softmax(scores: Array) -> Array:
    powers = np.exp(scores - scores.max(axis=-1, keepdims=True))
    shares: Array = powers / powers.sum(axis=-1, keepdims=True)
    return shares


def _attend(*parts: Array) -> Array:
    query, key, value = (each.reshape(len(each), -1, _HEAD_SIZE).swapaxes(0, 1) for each in parts)
    mixed = softmax(query @ key.swapaxes(1, 2) / _HEAD_SIZE**0.5) @ value
    return mixed.swapaxes(0, 1).reshape(parts[0].shape)


def _gelu(x: Array) -> Array:
    curved: Array = 0.5 * x * (1 + np.tanh(0.7978846 * x * (1 + 0.044715 * x * x)))
    return curved


def _map_safetensors(path: str) -> dict[str, Array]:
    """The file's tensors. Its own library copies them all, and most words' rows are never used."""
    data = np.asarray(np.memmap(path, np.uint8, "r"))
    start = 8 + int(data[:8].view("<u8")[0])
    return {
        name.removeprefix("roberta."): data[start:][slice(*entry["data_offsets"])]
        .view("<f4")
        .reshape(entry["shape"])
        for name, entry in json.loads(data[8:start].tobytes()).items()
        if entry.get("dtype") == "F32"
    }
