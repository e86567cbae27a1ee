"""What generated flows cost under Maestro, beside hand-written ones with the same checks.

    python -m benchmarks.maestro_cost [--swaglabs http://127.0.0.1:PORT/] [--rounds N]

A fetch is one reading of the whole screen. A query is one run of CSS in the browser.
"""

import argparse
import json
import os
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.maestro.engine import element, maestro, record, tall
from vsac.files import write_file
from vsac.project.specs import load_spec
from vsac.targets.maestro import emit
from vsac.targets.maestro.runner import WINDOW
from vsac.targets.web_server import serve

HERE = Path(__file__).parent
SPECS, FLOWS = HERE.parent / "specs", HERE / "flows"


@dataclass(frozen=True)
class Cost:
    fetches: float
    queries: float
    steps: float
    seconds: float


def generated(spec: Path, platform: str, work: Path) -> Path:
    for name, text in emit({f"generated_{spec.stem}": load_spec(spec).checked}).items():
        write_file(work / spec.stem / name, text)
    return work / spec.stem / "maestro" / platform / f"generated_{spec.stem}.yaml"


def play(flows: list[Path], *options: str) -> list[Cost]:
    """In one start of Maestro, so that all meet the same machine."""
    with TemporaryDirectory() as debug:
        command = [maestro(), "test", "--debug-output", debug, "--flatten-debug-output", *options]
        env = os.environ | {"VSAC_METER": "1"}
        done = subprocess.run([*command, *flows], env=env, capture_output=True, text=True)
        if done.returncode:
            raise SystemExit(done.stdout + done.stderr)
        costs = []
        for flow in flows:
            [counts] = re.findall(rf"\[Meter\] {flow.name} (\d+) (\d+)", done.stdout)
            entries = json.loads(Path(debug, flow.stem, "commands.json").read_bytes())
            steps = [each["metadata"] for each in entries]
            ended = max(each["timestamp"] + each.get("duration", 0) for each in steps)
            seconds = (ended - min(each["timestamp"] for each in steps)) / 1000
            costs.append(Cost(int(counts[0]), int(counts[1]), len(steps), seconds))
        return costs


def in_browser(url: str) -> list[str]:
    return ["--headless", "--screen-size", WINDOW, "-e", f"VSAC_URL={url}"]


def compare(spec: Path, url: str, rounds: int, work: Path) -> None:
    flows = [generated(spec, "web", work), *sorted(FLOWS.glob(f"by_hand/{spec.stem}*.yaml"))]
    # The first flow of a start also warms Maestro up, so they take turns.
    ways = [1 if turn % 2 else -1 for turn in range(rounds)]
    played = [play(flows[::way], *in_browser(url))[::way] for way in ways]
    for at, peer in enumerate(flows[1:], 1):
        print(f"{spec.parent.name}/{spec.stem} beside {peer.name}, the median of {rounds}:")
        for measure in ("fetches", "queries", "steps", "seconds"):
            hand, ours = (median(getattr(each[n], measure) for each in played) for n in (at, 0))
            ratio = f"{ours / hand:.2f}x" if hand else ""
            print(f"  {measure:8} by hand {hand:6.1f}   generated {ours:6.1f}   {ratio}")


def five_rows(work: Path) -> None:
    spec = FLOWS / "five_rows/sum.vsa"
    with serve(spec.parent, None) as site:
        [web] = play([generated(spec, "web", work)], *in_browser(f"{site.url}index.html"))
    rows = [element("item", "", element("name", f"No. {n}"), element("price", n)) for n in "12345"]
    record(
        work / "phone", "five_rows", [tall("bill", *rows, element("total", "15"), element("pay"))]
    )
    [phone] = play([generated(spec, "android", work)], "--device", str(work / "phone"))
    print(
        f"a sum over five rows, whole flow: {web.steps} steps on the web, {phone.steps} on Android"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--swaglabs", metavar="URL", help="where Swag Labs is served, on loopback")
    parser.add_argument("--rounds", type=int, default=2)
    arguments = parser.parse_args()
    with TemporaryDirectory() as scratch:
        work = Path(scratch)
        with serve(SPECS / "bank/app", None) as site:
            compare(SPECS / "bank/transfer.vsa", f"{site.url}index.html", arguments.rounds, work)
        five_rows(work)
        if arguments.swaglabs:
            compare(SPECS / "swaglabs/order.vsa", arguments.swaglabs, arguments.rounds, work)


if __name__ == "__main__":
    main()
