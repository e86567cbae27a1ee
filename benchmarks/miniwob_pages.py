"""MiniWoB++ from its own instructions: encode each, run it, and compare with the page's verdict.

Usage: python benchmarks/miniwob_pages.py [PAGE]... [--seeds N] [--first-seed N]

On a page whose action is made on a row, each episode is played again with the tap aimed at the
next row. The pages are the `miniwob` package's (Farama Foundation, MIT).
"""

import argparse
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from unittest.mock import patch

from vsac.compiler.check import Checked
from vsac.compiler.plan.planner import plan
from vsac.compiler.schema import Schema
from vsac.encode.pipeline import encode
from vsac.live.devices.chromium import Chromium
from vsac.live.run.direct import DirectRunner
from vsac.project.specs import load_schema
from vsac.report.results import SpecResult
from vsac.runtime.python.driver import plan as ir
from vsac.runtime.python.driver.navigation import Launch
from vsac.runtime.python.driver.steps import Steps
from vsac.runtime.python.selectors import Selector, find
from vsac.targets.job import Job
from vsac.targets.web_server import Site, find_folder, serve

SPECS = Path(__file__).parent.parent / "specs" / "miniwob"
PAGES = sorted(schema.parent.name for schema in SPECS.glob("*/app.yaml"))


@dataclass(frozen=True)
class Outcome:
    result: SpecResult
    rewards: list[float]  # the page's verdicts; none if no irreversible step reached it


class WrongRow(Steps):
    """Aims at the row after the right one, and goes straight for the tap."""

    def pick_row(self, step: ir.PickRow) -> None:
        super().pick_row(step)
        rows = self.lists[step.predicate]
        rows.picked = (rows.picked + 1) % len(rows.targets())

    def guard(self, step: ir.Guard) -> None:
        if not step.row:
            super().guard(step)


class Episode:
    """One seed of one page, on a server of its own so that the page's verdict can be read."""

    def __init__(self, device: Chromium, site: Site, schema: Schema, seed: int | None) -> None:
        self.device, self.site = device, site
        launch = schema.navigation.launch["web"]
        seeded = launch.options["seed"] if seed is None else seed
        self.url = f"{site.url}{launch.target}?seed={seeded}"
        navigation = replace(schema.navigation, launch={"web": Launch(self.url)})
        self.schema = replace(schema, navigation=navigation)

    def instruction(self) -> str:
        self.device.launch(self.url)
        return find(self.device.snapshot(), Selector(id="query"))[0].text

    def play(self, checked: Checked, player: type[Steps] = Steps) -> Outcome:
        self.site.ledger.clear()
        with tempfile.TemporaryDirectory() as out, patch("vsac.live.run.direct.Steps", player):
            job = Job("episode", checked, plan(checked), Path(out), date.today())
            result = DirectRunner(self.device).run(job)
        return Outcome(result, [entry["reward"] for entry in self.site.ledger])


@contextmanager
def open_episode(device: Chromium, page: str, seed: int | None = None) -> Iterator[Episode]:
    """Without a seed, the one that the page's sample story is for."""
    schema = load_schema(SPECS / page / "app.yaml")
    launch = schema.navigation.launch["web"]
    assert launch.serve and launch.inject
    script = (SPECS / page / launch.inject).read_text(encoding="utf-8")
    with serve(find_folder(launch.serve, SPECS / page), script) as site:
        yield Episode(device, site, schema, seed)


def measure(device: Chromium, page: str, seeds: range) -> list[object]:
    """A row of the table. Whatever went wrong is told on standard error."""
    asked = 0
    runs: list[Outcome] = []
    slips: list[Outcome] = []
    for seed in seeds:
        with open_episode(device, page, seed) as episode:
            story = episode.instruction()
            encoding = encode(story, episode.schema)
            if encoding.questions or not encoding.checked:
                asked += 1
                print(page, seed, story, *encoding.questions, file=sys.stderr)
                continue
            runs.append(run := episode.play(encoding.checked))
            if not run.result.passed or run.rewards != [1]:
                print(page, seed, story, run, encoding.spec, file=sys.stderr)
            elif any(action.row for action in episode.schema.actions.values()):
                slips.append(episode.play(encoding.checked, WrongRow))
    passed = [run for run in runs if run.result.passed]
    blocked = [slip for slip in slips if slip.result.failed and not slip.rewards]
    return [
        page,
        asked,
        f"{len(passed)}/{len(seeds)}",
        f"{sum(run.rewards == [1] for run in passed)}/{len(passed)}",
        f"{len(blocked)}/{len(slips)}" if slips else "",
        sum(run.rewards not in ([], [1]) for run in runs + slips),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", nargs="*", metavar="PAGE", help=", ".join(PAGES))
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--first-seed", type=int, default=1)
    arguments = parser.parse_args()
    if unknown := set(arguments.pages) - set(PAGES):
        parser.error(f"no such page: {', '.join(sorted(unknown))}")
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.seeds)
    print("| Page | Asked | Passed | Of those, +1 | Wrong row blocked | Wrong actions |")
    print("|---" * 6 + "|")
    with Chromium() as device:
        for page in arguments.pages or PAGES:
            print("|", " | ".join(map(str, measure(device, page, seeds))), "|", flush=True)


if __name__ == "__main__":
    main()
