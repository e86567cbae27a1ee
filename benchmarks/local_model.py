"""A local model as the drafter: its drafts alone, after the verifier, and after its own review.

Usage: python benchmarks/local_model.py FOLDER [--stories N] [--threads N] [--stored]

FOLDER is one that stories.py takes. The model is SmolLM3-3B behind llama.cpp's server, and the
sample is seeded. Replies are kept on disk, so a run can be stopped and resumed.
"""

import argparse
import os
import random
from collections import Counter
from contextlib import nullcontext, suppress
from pathlib import Path

import stories
from local_model_server import RememberingChat, llama_server

from vsac.compiler.check import check
from vsac.diagnostics import InputError, Source, UnavailableError
from vsac.encode.encoding import Encoding
from vsac.encode.hosted import HostedBackend
from vsac.encode.pipeline import encode
from vsac.encode.request import Request
from vsac.encode.wording import requirement


def verdicts(case: stories.Case, backend: HostedBackend, reviews: bool) -> dict[str, str]:
    story = requirement(case.story, case.today, case.schema)
    draft, checked = backend.draft(Request(story, case.schema, case.today)), None
    with suppress(InputError):
        checked = None if draft.questions else check(Source("rules", draft.rules), case.schema)
    verified = encode(case.story, case.schema, case.today, draft=draft.rules)
    found = {
        "type-checked": stories.judge(case, Encoding(draft.rules, (), checked)),
        "verified": "asked" if draft.questions else stories.judge(case, verified),
    }
    if reviews:
        reviewed = encode(case.story, case.schema, case.today, backend=backend)
        found["reviewed"] = stories.judge(case, reviewed)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--stories", type=int, default=12)
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--no-review", action="store_true")
    parser.add_argument("--stored", action="store_true", help="use only the replies on disk")
    options = parser.parse_args()
    os.environ.setdefault("VSAC_MODEL_TIMEOUT", "7200")
    cases = list(stories.load(options.folder))
    random.Random(1).shuffle(cases)
    counts: dict[str, Counter[str]] = {}
    with nullcontext() if options.stored else llama_server(options.threads) as url:
        backend = HostedBackend(RememberingChat(url), repairs=1)
        for case in cases[: options.stories]:
            with suppress(UnavailableError):
                found = verdicts(case, backend, not options.no_review)
                print(repr(case.story[:60]), found, flush=True)
                for stage, verdict in found.items():
                    counts.setdefault(stage, Counter())[verdict] += 1
    for stage, each in counts.items():
        print(f"{stage}, of {each.total()}: {dict(each)}")


if __name__ == "__main__":
    main()
