"""How often `~=` with the opt-in similarity function accepts a look-alike name.

Usage: python benchmarks/similarity.py

The pairs in similarity_pairs.json are model-written and model-labelled, and were chosen to be
hard: the rates say what can go wrong, not how often it does in a real app.
"""

import json
from pathlib import Path

from vsac.encode.similarity import THRESHOLD, cosine, similarity
from vsac.runtime.python.declarations import Variable
from vsac.runtime.python.text import normalise
from vsac.runtime.python.values import resembles


def accepted(pairs: list[list[str]], threshold: float | None) -> list[list[str]]:
    """The pairs that the monitor's own `~=` lets through."""
    similar = similarity(threshold) if threshold else None
    return [p for p in pairs if resembles(Variable("text"), *map(normalise, p), similar)]


def main() -> None:
    pairs = json.loads(Path(__file__).with_name("similarity_pairs.json").read_text("utf-8"))
    same, different = pairs["same"], pairs["different"]
    print(
        "| Threshold | Look-alikes accepted | Without the digit and e-mail rule | Same accepted |"
    )
    print("|---|---|---|---|")
    for threshold in (0.7, 0.8, THRESHOLD, 0.95, None):
        bare = sum(cosine(*pair) >= threshold for pair in different) if threshold else 0
        print(
            f"| {threshold or 'no function'} "
            f"| {len(accepted(different, threshold))} of {len(different)} | {bare} "
            f"| {len(accepted(same, threshold))} of {len(same)} |"
        )
    print(f"\nFalse accepts at {THRESHOLD}:")
    for one, other in accepted(different, THRESHOLD):
        print(f"  {cosine(one, other):.3f}  {one} / {other}")


if __name__ == "__main__":
    main()
