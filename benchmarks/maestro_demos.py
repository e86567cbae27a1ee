"""Runs the demo apps under the real Maestro: each story, and each switchable bug.

    VSAC_MAESTRO=$(scripts/install-maestro) python benchmarks/maestro_demos.py [NAME…]

The apps' own ledgers say which irreversible actions were made. Exits with 1 if any case is wrong.
"""

import argparse
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, fields
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

from vsac.live.run.jobs import make_jobs
from vsac.live.run.suite import run_suite
from vsac.project.specs import load_specs
from vsac.report.results import SpecResult
from vsac.targets.job import Job, RunOptions
from vsac.targets.web_server import Site, serve

SPECS = Path(__file__).parents[1] / "specs"


@dataclass(frozen=True)
class Case:
    spec: str
    bug: str
    # The rule that finishes the run, or the rule and variable that are blamed first.
    verdict: str
    ledger_entries: int

    @property
    def name(self) -> str:
        return self.bug or self.spec


CASES = (
    Case("tablebook/reserve", "late_slot", "R1.time", 0),
    Case("tablebook/fully_booked", "", "R3", 0),
    Case("shop/remove", "wrong_row", "R2.name", 1),
    Case("tablebook/reserve", "wrong_restaurant", "R1.name", 0),
    Case("bank/transfer", "", "R2", 1),
    Case("bank/transfer", "shifted_decimal", "R1.amount", 0),
    Case("shop/pay", "overcharge", "R1.total", 0),
    Case("tablebook/reserve", "", "R2", 1),
    Case("bank/transfer", "wrong_payee", "R1.payee", 0),
    Case("bank/transfer", "wrong_account", "R1.account", 0),
    Case("shop/pay", "", "R2", 1),
    Case("tablebook/reserve", "wrong_day", "R1.date", 0),
    Case("bank/transfer", "no_receipt", "R2.sent", 1),
    Case("bank/balance", "double_charge", "R2.balance", 2),
    Case("shop/remove", "", "R2", 1),
    Case("tablebook/reserve", "no_confirmation", "R2.success", 1),
    Case("tablebook/party", "", "R2", 1),
    Case("bank/balance", "", "R2", 1),
)


@dataclass(frozen=True)
class LedgerJob(Job):
    sites: list[Site] = field(default_factory=list)

    @contextmanager
    def launch(self, platform: str) -> Iterator[str]:
        with serve(Path(self.checked.schema.span.source.name).parent / "app") as site:
            self.sites.append(site)
            yield f"{site.url}index.html?{urlencode(self.options)}"


@dataclass(frozen=True)
class Outcome:
    result: SpecResult
    ledger_entries: int
    crashes: int

    @property
    def verdict(self) -> str | None:
        if self.result.failed:
            return f"{self.result.failed[0].rule}.{self.result.failed[0].variable}"
        return self.result.done_by if self.result.passed else self.result.message


def run_cases(cases: Sequence[Case], browsers: int, out: Path) -> dict[Case, Outcome]:
    """On a busy machine Maestro can lose a message from the browser, so a crash is run again."""
    outcomes: dict[Case, Outcome] = {}
    for crashes in range(3):
        waiting = [case for case in cases if not crashes or outcomes[case].result.crashed]
        jobs = [_job(case, out) for case in waiting]
        options = RunOptions("maestro", ("chromium",) * browsers)
        results = run_suite(jobs, options, lambda result: None)
        for case, job, result in zip(waiting, jobs, results, strict=True):
            outcomes[case] = Outcome(result, len(job.sites[0].ledger), crashes)
    return outcomes


def _job(case: Case, out: Path) -> LedgerJob:
    specs = load_specs(SPECS / f"{case.spec}.vsa")
    [job] = make_jobs(specs, out / case.name, date.today(), {}, {"bug": case.bug})
    return LedgerJob(**{each.name: getattr(job, each.name) for each in fields(job)})


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="bugs or specs to run; all by default")
    parser.add_argument("--browsers", type=int, default=2)
    arguments = parser.parse_args()
    cases = [case for case in CASES if not arguments.names or case.name in arguments.names]
    started, right = time.monotonic(), 0
    with TemporaryDirectory() as out:
        outcomes = run_cases(cases, arguments.browsers, Path(out))
    for case, outcome in outcomes.items():
        is_right = (outcome.verdict, outcome.ledger_entries) == (case.verdict, case.ledger_entries)
        right += is_right
        print(
            f"{'right' if is_right else 'WRONG'}  {case.name:24}{outcome.result.seconds:5.0f} s  "
            f"ledger {outcome.ledger_entries}  crashes {outcome.crashes}  {outcome.verdict}"
        )
    print(f"{right} of {len(cases)} right, in {time.monotonic() - started:.0f} s")
    return int(not cases or right < len(cases))


if __name__ == "__main__":
    raise SystemExit(main())
