"""Speed and scaling, each as a ratio to a peer in the same run.

usage: python benchmarks/speed.py [monitor] [check] [build] [scaling] [browser]

Needs the `benchmarks` extra. Except in `browser`, times are CPU times.
"""

import compileall
import datetime as dt
import itertools
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
import timeit
import tracemalloc
from collections.abc import Callable
from pathlib import Path
from typing import Any

from vsac.project.build import survey
from vsac.project.specs import load_spec
from vsac.targets import PACKAGE, TARGETS
from vsac.targets.python.load import start_monitor

TABLEBOOK = Path(__file__).parent.parent / "specs/tablebook"
TODAY = dt.date(2026, 3, 14)
SCHEMA = """
app: scale
locale: en_US
predicates:
  Form:
    variables:
      payee: {type: text, read: {id: payee}}
      amount: {type: number, read: {after: {text: Amount}}}
  Item:
    key: [name]
    rows: {id: row}
    variables:
      name: {type: text, read: {id: name}}
actions: {Send: {}}
"""


def report(
    work: str, ours: float, peer: str, theirs: float, target: float | None, unit: str
) -> None:
    ratio = ours / theirs
    goal = (
        "" if target is None else f"; target {target:g}x, {'met' if ratio <= target else 'MISSED'}"
    )
    print(f"{work}: {ours:.3g} {unit}, {ratio:.2f}x {peer} ({theirs:.3g} {unit}){goal}")


def microseconds(*calls: Callable[[], object], number: int = 2000) -> list[float]:
    """The calls take turns, so that a busy spell slows them all."""
    rounds = [
        [timeit.Timer(call, timer=time.process_time).timeit(number) for call in calls]
        for _ in range(15)
    ]
    return [min(times) / number * 1e6 for times in zip(*rounds, strict=True)]


def monitor(_work: Path) -> None:
    import cedarpy
    import cel

    guard = start_monitor(load_spec(TABLEBOOK / "reserve.vsa").checked, today=TODAY)
    table = {"date": TODAY, "time": dt.time(18, 30), "available": True}
    update = {"RestaurantInfo": {"name": "Chez Ada"}, "ReserveInfo": table}
    # The peers get dates and times as numbers, which is their quickest form.
    facts = {
        "name": "Chez Ada",
        "date": 20260314,
        "today": 20260314,
        "time": 1830,
        "available": True,
    }
    program = cel.compile('name == "Chez Ada" && date == today && time < 1900 && available')
    policy = """permit(principal, action, resource) when { context.name == "Chez Ada"
        && context.date == context.today && context.time < 1900 && context.available };"""
    policies = cedarpy.PolicySet.from_str(policy)
    request = {
        "principal": 'U::"u"',
        "action": 'Action::"a"',
        "resource": 'R::"r"',
        "context": facts,
    }
    state, seven = {"name": "Chez Ada", **table, "reserved": False}, dt.time(19)

    def by_hand(action: str = "Reserve") -> bool:
        return (
            action == "Reserve"
            and not state["reserved"]
            and state["name"] == "Chez Ada"
            and state["date"] == TODAY
            and state["time"] < seven
            and state["available"]
        )

    def shown(day: str, clock: str) -> dict[str, dict[str, object]]:
        return {**update, "ReserveInfo": {"date": day, "time": clock, "available": True}}

    # Each differs from the last 1,500, which is more than a monitor remembers.
    spaces = [(" " * (n % 40 + 1), " " * (n // 40)) for n in range(1600)]
    unseen = itertools.cycle([shown(f"Mar{a}14{b}", f"6:30{a}PM{b}") for a, b in spaces])
    same = shown("Today", "6:30 PM")
    calls = (
        lambda: guard.observe(update) and guard.permits("Reserve"),
        lambda: guard.observe(same) and guard.permits("Reserve"),
        lambda: guard.observe(next(unseen)) and guard.permits("Reserve"),
        lambda: program.execute(facts),
        lambda: cedarpy.is_authorized(request, policies, []).allowed,
    )
    assert all(call() for call in calls)
    both, on_text, on_new_text, in_cel, in_cedar = microseconds(*calls, number=500)
    report("observe + permits", both, "CEL", in_cel, 1, "µs")
    report("observe + permits", both, "cedarpy", in_cedar, None, "µs")
    report("the same on display text", on_text, "CEL", in_cel, 3, "µs")
    report("the same on text that it has not seen before", on_new_text, "CEL", in_cel, None, "µs")
    permits = guard.permits
    alone, hand = microseconds(lambda: permits("Reserve"), lambda: by_hand("Reserve"), number=20000)
    report("permits", alone, "a hand-written function", hand, 4, "µs")
    guard.observe({"ReserveInfo": {"time": dt.time(19, 30)}})
    (blocked,) = microseconds(lambda: permits("Reserve"))
    report(
        "permits that blocks, with its explanation",
        blocked,
        "a hand-written function",
        hand,
        None,
        "µs",
    )


def process_seconds(*arguments: object) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([sys.executable, *map(str, arguments)], check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def check(_work: Path) -> None:
    # As pip does on installing; the peers have their bytecode too.
    compileall.compile_dir(PACKAGE, quiet=1)
    commands = (
        ("-m", "vsac", "check", TABLEBOOK / "reserve.vsa"),
        ("-c", "import click, lark, jinja2"),
    )
    rounds = [[process_seconds(*command) for command in commands] for _ in range(9)]
    ours, imports = map(min, zip(*rounds, strict=True))
    report("vsac check", ours, "importing click, lark and jinja2", imports, 2, "s")


def write_app(folder: Path, specs: int, rules: int = 1) -> Path:
    folder.mkdir()
    (folder / "app.yaml").write_text(SCHEMA)
    for spec in range(specs):
        lines = [f'Form(payee = "P{spec}", amount = {n}) -> Send' for n in range(rules)]
        (folder / f"s{spec}.vsa").write_text("\n".join([*lines, 'Send & Item(name = "x") -> Done']))
    return folder


def write_large_app(folder: Path, screens: int, specs: int) -> Path:
    """A home screen, and forms that each lead to a receipt. A spec fills in and sends one."""
    forms = range((screens - 1) // 2)
    app: dict[str, Any] = {
        "app": "large",
        "locale": "en_US",
        "launch": {"web": {"url": "http://localhost/"}, "android": {"package": "org.large"}},
        "predicates": {},
        "actions": {},
        "screens": {"Home": {"on": {"id": "home"}, "moves": {}}},
    }
    app["screens"] |= {"About": {"on": {"id": "about"}}}
    app["screens"]["Home"]["moves"]["About"] = {"tap": {"id": "open_about"}}
    for n in forms:
        types = {"payee": "text", "amount": "number", "day": "date"}
        variables = {
            name: {"type": x, "read": {"id": f"shown_{name}{n}"}} for name, x in types.items()
        }
        sent = {"type": "boolean", "read": {"id": f"status{n}"}, "words": {"true": "Sent"}}
        form, receipt = {"id": f"form{n}"}, {"id": f"receipt{n}"}
        app["predicates"][f"Form{n}"] = {"on": form, "variables": variables}
        app["predicates"][f"Receipt{n}"] = {"on": receipt, "variables": {"sent": sent}}
        app["actions"][f"Send{n}"] = {"tap": {"id": f"send{n}"}, "clears": [f"Receipt{n}"]}
        app["screens"]["Home"]["moves"][f"Editor{n}"] = {"tap": {"id": f"open{n}"}}
        app["screens"][f"Editor{n}"] = {
            "on": form,
            "set": {f"Form{n}.{name}": {"fill": {"id": f"{name}{n}"}} for name in types},
            "moves": {f"Result{n}": f"Send{n}"},
        }
        app["screens"][f"Result{n}"] = {"on": receipt, "moves": {"Home": {"tap": {"id": "done"}}}}
    folder.mkdir()
    (folder / "app.yaml").write_text(json.dumps(app, indent=1))
    for spec in range(specs):
        n = spec % len(forms)
        (folder / f"s{spec}.vsa").write_text(
            f"# Send {spec + 1} to P{spec} tomorrow.\n"
            f'Form{n}(payee = "P{spec}", amount = {spec + 1}, day = today + 1) -> Send{n}\n'
            f"Send{n} & Receipt{n}(sent = true) -> Done\n"
        )
    return folder


def build(work: Path) -> None:
    compileall.compile_dir(PACKAGE, quiet=1)
    app = write_large_app(work / "large", screens=60, specs=200)
    targets = [f"--target={target}" for target in TARGETS]
    command = ("-m", "vsac", "build", app, "--out", work / "out", *targets)
    checking = min(process_seconds("-m", "vsac", "check", app) for _ in range(3))
    cold, again = process_seconds(*command), process_seconds(*command, "--check")
    report("a cold build of 200 specs for all targets", cold, "vsac check", checking, 20, "s")
    report("build --check on them", again, "vsac check", checking, None, "s")


def scaling(work: Path) -> None:
    checked = load_spec(write_app(work / "one", 1) / "s0.vsa").checked

    def rules(size: int) -> Callable[[], object]:
        folder = write_app(work / f"rules{size}", 1, size)
        return lambda: survey(folder, work / "none")

    def specs(size: int) -> Callable[[], object]:
        folder = write_app(work / f"specs{size}", size)
        return lambda: survey(folder, work / "none")

    def events(size: int) -> Callable[[], object]:
        def play() -> None:
            guard = start_monitor(checked)
            for number in range(size):
                guard.observe({"Item": {"name": f"i{number}"}, "Form": {"amount": number}})
                guard.attempt("Send")

        return play

    def screen_nodes(size: int) -> Callable[[], object]:
        rows = (
            f'<node resource-id="row"><node resource-id="name" text="i{n}"/></node>'
            for n in range(size // 2)
        )
        dump, guard = f"<hierarchy>{''.join(rows)}</hierarchy>", start_monitor(checked)
        # New texts each time, or the small screen alone would be read from the runtime's caches.
        salts = itertools.count()
        return lambda: [guard.screen(dump.replace('"i', f'"i{next(salts)}-')) for _ in range(2)]

    for make, size in ((rules, 10), (specs, 2), (events, 2000), (screen_nodes, 2000)):
        small, large = make(size), make(10 * size)
        small()
        what = f"{10 * size} {make.__name__.replace('_', ' ')}"
        times = [
            min(timeit.repeat(call, timer=time.process_time, number=1, repeat=2))
            for call in (large, small)
        ]
        report(what, times[0], str(size), times[1], 15, "s")
        report(what, peak_megabytes(large), str(size), peak_megabytes(small), 15, "MB")


def browser(work: Path) -> None:
    """The whole command, by the clock."""
    installer = TABLEBOOK.parent.parent / "scripts/install-maestro"
    os.environ["VSAC_MAESTRO"] = subprocess.check_output([installer], text=True).strip()
    seconds = []
    for runner in ("direct", "maestro"):
        started = time.monotonic()
        process_seconds(
            "-m", "vsac", "run", TABLEBOOK / "reserve.vsa", "--runner", runner, "--out", work
        )
        seconds.append(time.monotonic() - started)
    report("the restaurant story in the browser", seconds[0], "Maestro", seconds[1], 0.5, "s")


def peak_megabytes(call: Callable[[], object]) -> float:
    tracemalloc.start()
    call()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


if __name__ == "__main__":
    parts = {part.__name__: part for part in (monitor, check, build, scaling, browser)}
    for name in sys.argv[1:] or parts:
        with tempfile.TemporaryDirectory() as scratch:
            parts[name](Path(scratch))
