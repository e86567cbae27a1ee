"""Every story and bug of the native apps, by every route, on Android's framework under Robolectric.

Usage: python benchmarks/android.py wallet|apidemos [--runner RUNNER]... [--only WORD]
"""

import argparse
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).parent.parent))

from tests.android import native


class Case(NamedTuple):
    spec: str
    bug: str = ""
    rule: str | None = None
    variable: str | None = None
    entries: int | None = None  # in the wallet's ledger
    passes: bool = False


def cases(app: str) -> Iterator[Case]:
    if app == "wallet":
        yield from (Case(spec, entries=1, passes=True) for spec in ("send", "cancel"))
        yield from (Case(spec, bug, *rest) for bug, (spec, *rest) in native.BUGS.items())
    else:
        for spec, (_, _, variable) in native.CHANGES.items():
            yield from (Case(spec, passes=True), Case(f"{spec}_changed", variable=variable))


def judge(case: Case, phone, specs: Path, runner: str, out: Path) -> str:
    spec, options = specs / f"{case.spec}.vsa", ["--option", f"bug={case.bug}"] * bool(case.bug)
    try:
        status, result = native.play(phone, spec, runner, out, *options)
    except AssertionError as refusal:
        print(refusal)
        return "not compiled"
    is_named = any(
        case.rule in (None, rule) and case.variable in (None, variable)
        for rule, variable in native.blamed(result)
    )
    is_right = status == 0 if case.passes else status == 1 and is_named
    if is_right and (case.entries is None or case.entries == len(phone.ledger())):
        return "passed" if case.passes else "caught"
    print(result["message"], *(each["message"] for each in result["failed"]), sep="\n")
    return "WRONG"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("app", choices=["wallet", "apidemos"])
    parser.add_argument("--runner", action="append", choices=native.RUNNERS)
    parser.add_argument("--only", action="append", help="a spec or a bug")
    asked, totals = parser.parse_args(), Counter[tuple[str, str]]()
    chosen = [c for c in cases(asked.app) if not asked.only or (c.bug or c.spec) in asked.only]
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        specs = native.WALLET if asked.app == "wallet" else native.with_changes(folder / "specs")
        with native.phone_with_tests(asked.app, folder, specs) as phone:
            for runner in asked.runner or native.RUNNERS:
                for case in chosen:
                    started = time.monotonic()
                    outcome = judge(case, phone, specs, runner, folder / "out")
                    seconds = time.monotonic() - started
                    print(runner, case.spec, case.bug, outcome, f"{seconds:.0f} s", flush=True)
                    totals[runner, outcome] += 1
    print(*(f"{count:4} {runner}: {what}" for (runner, what), count in totals.items()), sep="\n")
    return any(outcome == "WRONG" for _, outcome in totals)


if __name__ == "__main__":
    sys.exit(main())
