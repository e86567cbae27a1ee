"""Comparing text by embeddings: to propose aliases, and as the opt-in meaning of `~=`."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from vsac.encode.embeddings import embed

THRESHOLD = 0.9


def similarity(threshold: float = THRESHOLD) -> Callable[[str, str], bool]:
    """A function for `Monitor(similar=...)`: whether two texts' cosine reaches `threshold`.

    No threshold tells all look-alike names apart, so keep it away from payees and addresses.
    """
    if not 0 < threshold <= 1:
        raise ValueError(f"the threshold must be above 0 and at most 1, not {threshold}")
    return lambda seen, wanted: cosine(seen, wanted) >= threshold


def cosine(one: str, other: str) -> float:
    """How alike two texts are, up to 1; 0 where the model is blind to the difference."""
    # The model reads English. Other scripts become unknown tokens, which all look the same to it.
    if any(ord(char) > 0x24F and char not in "‘’“”–—" for char in one + other):
        return 0.0
    # It also scores "Boston to Denver" and "Denver to Boston" as one text.
    words = [re.findall(r"\w+", text.casefold()) for text in (one, other)]
    if words[0] != words[1] and sorted(words[0]) == sorted(words[1]):
        return 0.0
    return float(_vector(one) @ _vector(other))


@lru_cache(maxsize=4096)
def _vector(text: str) -> Any:
    return embed([text])[0]
