"""Swag Labs' stories as each of its users, and the order's near misses, in Chromium.

    python benchmarks/swag_labs.py http://127.0.0.1:3000/

The app is github.com/saucelabs/sample-app-web. It exits with 1 if any verdict is not the one below.
"""

import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import click

SPECS = Path(__file__).parents[1] / "specs" / "swaglabs"
USERS = ("standard_user", "problem_user", "error_user", "performance_glitch_user")

# The planted bugs that the stories meet, and words that each failure must hold. The rest must pass.
BUGS = {
    "login[performance_glitch_user]": "wait <= 4s",
    "order[problem_user]": "Last Name is required",
    "order[error_user]": "placed = true",
    "remove[problem_user]": "count(Item) = 1, saw 0",
    "remove[error_user]": "count(Item) = 1, saw 0",
    "cheapest[problem_user]": 'order = "Price (low to high)"',
    "cheapest[error_user]": "Sorting is broken",
    "total[problem_user]": "Last Name is required",
    "open[problem_user]": 'saw "Sauce Labs Fleece Jacket"',
    "login[locked_out_user]": "this user has been locked out",
}


def run(path, url, *more):
    with TemporaryDirectory() as out:
        command = [sys.executable, "-m", "vsac", "run", path, "--url", url, "--out", out]
        done = subprocess.run([*command, "-q", "--json", *more], capture_output=True, text=True)
    if done.returncode > 1:
        raise SystemExit(done.stderr)
    return json.loads(done.stdout)


@click.command(help=__doc__)
@click.argument("url")
def main(url):
    if urlsplit(url).hostname not in ("127.0.0.1", "localhost", "::1"):
        raise click.BadParameter("it places orders, so the app must be on this machine")
    results = run(SPECS, url, "--each", f"user={','.join(USERS)}")["specs"]
    results += run(SPECS / "login.vsa", url, "--each", "user=locked_out_user")["specs"]
    wrong = 0
    print("| Story and user | Verdict | Seconds | As expected |\n|---|---|---|---|")
    for result in results:
        said = "; ".join([result["message"], *(each["message"] for each in result["failed"])])
        bug = BUGS.get(result["name"])
        is_right = bug in said if bug else result["passed"]
        wrong += not is_right
        print(f"| {result['name']} | {said or 'pass'} | {result['seconds']:.1f} | {is_right} |")
    misses = run(SPECS / "order.vsa", url, "--near-misses")
    print("", *(f"{each['name']}: {each.get('note')}" for each in misses["specs"]), sep="\n")
    cap_blocks = any(each["passed"] and "Order.total" in each["name"] for each in misses["specs"])
    raise SystemExit(bool(wrong) or not (cap_blocks and misses["passed"]))


if __name__ == "__main__":
    main()
