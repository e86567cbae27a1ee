"""Comparing text by embeddings: to propose aliases, and as the opt-in meaning of `~=`."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache

from vsac.encode.embeddings import embed
from vsac.runtime.python.declarations import Variable
from vsac.runtime.python.text import normalise
from vsac.runtime.python.values import resembles

THRESHOLD = 0.9
PROPOSAL_THRESHOLD = 0.7


@dataclass(frozen=True)
class Proposal:
    """`seen` may be how the app spells `wanted`."""

    wanted: str
    seen: str
    score: float


def similarity(threshold: float = THRESHOLD) -> Callable[[str, str], bool]:
    """A function for `Monitor(similar=...)`: whether two texts' cosine reaches `threshold`.

    No threshold tells all look-alike names apart, so keep it away from payees and addresses.
    """
    if not 0 < threshold <= 1:
        raise ValueError(f"the threshold must be above 0 and at most 1, not {threshold}")
    return lambda seen, wanted: cosine(seen, wanted) >= threshold


@lru_cache(maxsize=4096)
def cosine(one: str, other: str) -> float:
    """How alike two texts are, up to 1; 0 where the model is blind to the difference."""
    # The model reads English. Other scripts become unknown tokens, which all look the same to it.
    if any(ord(char) > 0x24F and char not in "‘’“”–—" for char in one + other):
        return 0.0
    # It also scores "Boston to Denver" and "Denver to Boston" as one text.
    words = [re.findall(r"\w+", text.casefold()) for text in (one, other)]
    if words[0] != words[1] and sorted(words[0]) == sorted(words[1]):
        return 0.0
    first, second = embed([one, other])
    return float(first @ second)


def propose_aliases(
    variable: Variable, wanted: Iterable[str], seen: Iterable[str], threshold: float
) -> list[Proposal]:
    """The pairs that `~=` rejects now and similarity would accept, the likeliest first."""
    similar, shown = similarity(threshold), sorted(set(seen))
    proposals = [
        Proposal(want, text, cosine(text, want))
        for want in sorted(set(wanted))
        for text in shown
        if not resembles(variable, normalise(text), normalise(want), None)
        and resembles(variable, normalise(text), normalise(want), similar)
    ]
    return sorted(proposals, key=lambda proposal: -proposal.score)
