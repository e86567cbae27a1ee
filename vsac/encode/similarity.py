"""Comparing text by embeddings: to propose aliases, and as the opt-in meaning of `~=`."""

import re
from collections.abc import Callable

from vsac.encode.embeddings import vector

THRESHOLD = 0.9

# The model reads only the start of a longer text.
_MOST_CHARACTERS = 100
# A negation or a sign turns the meaning round, and hardly moves the score.
_MARKED = re.compile(r"\b(?:no|non|not|never|without)\b|n['’]t\b|[+%$£¥<>]|(?<!\w)[-–](?=\W?\d)")
_NOT = ("un", "non", "in", "dis", "de")


def similarity(threshold: float = THRESHOLD) -> Callable[[str, str], bool]:
    """A function for `Monitor(similar=...)`: whether two texts' cosine reaches `threshold`.

    No threshold tells all look-alike names apart, so keep it away from payees and addresses.
    """
    if not 0 < threshold <= 1:
        raise ValueError(f"the threshold must be above 0 and at most 1, not {threshold}")
    return lambda seen, wanted: cosine(seen, wanted) >= threshold


def cosine(one: str, other: str) -> float:
    """How alike two texts are, up to 1; 0 where the model is blind to the difference."""
    return 0.0 if _is_blind(one, other) else float(vector(one) @ vector(other))


def _is_blind(one: str, other: str) -> bool:
    # The model reads English. Other scripts become unknown tokens, which all look the same to it.
    if any(ord(char) > 0x24F and char not in "‘’“”–—" for char in one + other):
        return True
    if max(len(one), len(other)) > _MOST_CHARACTERS:
        return True
    if _MARKED.findall(one.casefold()) != _MARKED.findall(other.casefold()):
        return True
    first, second = (re.findall(r"\w+", text.casefold()) for text in (one, other))
    # It scores "Boston to Denver" and "Denver to Boston" as one text, and "paid" close to "unpaid".
    reordered = first != second and sorted(first) == sorted(second)
    differing = set(first) ^ set(second)
    return reordered or any(prefix + word in differing for word in differing for prefix in _NOT)
