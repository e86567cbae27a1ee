"""Seeded damage to valid files: each parser must answer with a result or a clear error."""

import json
import os
import random
import re
from contextlib import suppress

import pytest

from tests.differential.cases import random_cases
from tests.support import EVERYTHING, ROOT, compile_spec, monitor_of
from vsac.compiler.nearmiss.suite import suite_of
from vsac.compiler.schema import parse_schema
from vsac.compiler.schema.patterns import PatternError, translate
from vsac.diagnostics import InputError, Source
from vsac.project.evidence import Follower
from vsac.project.traces import replay
from vsac.runtime.python.hierarchy import ScreenError, parse_screen
from vsac.targets.python.tests import tests_module as near_miss_module

ROUNDS = int(os.environ.get("VSAC_FUZZ_ROUNDS", "150"))
SCRAPS = [
    *"()[]{}\"'`\\#$&*!|>:,.-?\n\t \x00\x0c\x85\u2028“🙂",
    "null",
    "9" * 30,
    "0",
    "[]",
    "{}",
    "true",
]


def damaged(rng, text):
    pieces = re.findall(r"\w+|\s+|.", text, re.DOTALL)
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(pieces))
        pieces[at : at + rng.randint(0, 2)] = [rng.choice(rng.choice((SCRAPS, pieces, [""])))]
    return "".join(pieces)


def rules(rng, _folder):
    checked = compile_spec(damaged(rng, rng.choice(random_cases()).checked.source.text))
    compile(near_miss_module("fuzz", suite_of(checked)), "tests", "exec")


def schema(rng, _folder):
    text = rng.choice([EVERYTHING, (ROOT / "specs/bank/app.yaml").read_text("utf-8")])
    parse_schema(Source("app.yaml", damaged(rng, text)))


def events(rng):
    return rng.choice(rng.choice(random_cases()).traces).events


def trace(rng, folder):
    lines = [json.dumps(event) for event in events(rng) if "screen" not in event]
    (folder / "trace.jsonl").write_text(damaged(rng, "\n".join(lines)), "utf-8")
    list(
        replay(
            Follower(compile_spec("true -> Delete\nDelete -> Done"), {}, None),
            folder / "trace.jsonl",
        )
    )


def screen(rng, _folder):
    dumps = [event["screen"] for event in events(rng) if "screen" in event]
    dumps += [(ROOT / "tests/e2e/restaurant/late.json").read_text("utf-8")]
    dumps += ['{"version": 1, "platform": "web", "root": {"css": ["b"], "bounds": [0, 0, 1, 1]}}']
    monitor_of("true -> Done").screen(parse_screen(damaged(rng, rng.choice(dumps))))


def pattern(rng, _folder):
    re.compile(translate(damaged(rng, r"^(?:a|b)?([\d.,-]{1,3}\w+?)\s[^x-z]*$")))


@pytest.mark.parametrize("parse", [rules, schema, trace, screen, pattern])
def test_damage_gives_a_clear_error_or_none(parse, tmp_path):
    rng, accepted = random.Random(1), 0
    for _ in range(ROUNDS):
        with suppress(InputError, ScreenError, PatternError):
            parse(rng, tmp_path)
            accepted += 1
    assert 0 < accepted < ROUNDS
