"""`vsac diff` against the reference interpreter, on seeded random edits of random specs.

usage: python -m benchmarks.diff [EDITS [FIRST_SEED]]
"""

import statistics
import sys
import time
from collections import Counter

from tests.diff.edits import fault, random_edit
from tests.differential.values import TODAY
from vsac.project.comparison import compare

TRACES = 20


def main(edits: int = 500, first: int = 0) -> int:
    relations: Counter[str] = Counter()
    seconds, faults = [], 0
    for seed in range(first, first + edits):
        old, new = random_edit(seed)
        started = time.process_time()
        comparison = compare(old, new, TODAY)
        seconds.append(time.process_time() - started)
        relations[comparison.relation] += 1
        problem = fault(old, new, comparison, seed, TRACES)
        faults += bool(problem)
        if problem or comparison.relation == "undecided":
            print(f"seed {seed}: {problem or comparison.notes[-1]}", flush=True)
    print(
        f"{edits} edits: {dict(relations)}; {faults} contradicted, by {TRACES} random traces each"
    )
    print(f"CPU seconds an edit: median {statistics.median(seconds):.2f}, most {max(seconds):.1f}")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
