"""The time and memory of a whole `vsac encode --text` process, beside loading its libraries alone.

Usage: python benchmarks/encode_time.py DATA [--every N]

DATA is as for sgd.py. Run that first, so that the models are downloaded.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

PEER = "import click, lark, numpy, onnxruntime, tokenizers"


def measure(*arguments: str) -> tuple[float, float]:
    """Seconds by the clock, and the most megabytes resident."""
    start, quiet = time.perf_counter(), subprocess.DEVNULL
    process = subprocess.Popen([sys.executable, *arguments], stdout=quiet, stderr=quiet)
    _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) not in (0, 2):
        raise SystemExit(f"failed: {arguments}")
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--every", type=int, default=4, help="take every Nth request")
    options = parser.parse_args()
    folder = options.data if (options.data / "schemas").is_dir() else options.data / "sgd"
    lines = (folder / "requests.jsonl").read_text("utf-8").splitlines()[:: options.every]
    runs, peers = [], []
    for case in map(json.loads, lines):
        schema = str(folder / "schemas" / f"{case['schema']}.json")
        runs.append(measure("-m", "vsac", "encode", "--text", case["text"], "--schema", schema))
        peers.append(measure("-c", PEER)[0])
    seconds, megabytes = zip(*runs, strict=True)
    for name, figure in (("median", median(seconds)), ("slowest", max(seconds))):
        print(f"{name} of {len(runs)}: {figure:.2f} s, {figure / median(peers):.1f}x the imports")
    print(f"most memory: {max(megabytes):.0f} MB")


if __name__ == "__main__":
    main()
