"""What the guard adds to a step, as a ratio to the same step with no guard in the same run.

Usage: python benchmarks/agent_overhead.py [--seeds N] [--think SECONDS]

A step is one `act` on a MiniWoB++ page: gesture, settling, new tree. Between steps the agent
thinks, which is not counted; that is when the guard takes its screenshot. From an irreversible tap,
the one read before it is taken off.

With no guard, a step is the same browser's gesture, settling, one read and the same tree. It reads
nothing before the gesture, checks nothing and keeps no evidence.
"""

import argparse
import os
import statistics
import time
from collections import defaultdict

from agent_script import (
    OneTab,
    Unguarded,
    buttons,
    guarded,
    miniwob,
    schema_of,
    understand,
    view_of,
)

from vsac.runtime.python.selectors import find

PAGES = ("login-user", "multi-layouts", "buy-ticket", "email-inbox-delete")


class Timed(OneTab):
    def __init__(self) -> None:
        super().__init__()
        self.reads: list[tuple[float, float]] = []

    def snapshot(self, css=()):
        began = time.perf_counter()
        screen = super().snapshot(css)
        self.reads.append((began, time.perf_counter() - began))
        return screen


def play(tools, device: Timed, schema, task, think: float, times: dict[str, list[float]]) -> None:
    def step(kind: str, node, *more: str) -> None:
        time.sleep(think)
        ref, began = view_of(tools).ref(node), time.perf_counter()
        reply = tools.act(ref, *more)
        seconds = time.perf_counter() - began
        assert reply, reply
        if kind == "irreversible tap" and not isinstance(tools, Unguarded):
            seconds -= next(length for start, length in device.reads if start > began)
        times[kind].append(seconds)

    tools.inspect()
    for selector, text in task.fills:
        step("ordinary tap", find(view_of(tools).screen, selector)[0])
        step("fill", find(view_of(tools).screen, selector)[0], "fill", text)
    step("irreversible tap", buttons(schema, view_of(tools).screen, task.action)[task.right[0]])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--think", type=float, default=0.3)
    arguments = parser.parse_args()
    without, within = defaultdict(list), defaultdict(list)
    with Timed() as device, miniwob() as site:
        for page in PAGES:
            schema, text = schema_of(page)
            for seed in range(1, arguments.seeds + 1):
                device.launch(url := f"{site.url}miniwob/{page}.html?seed={seed}")
                (bare := Unguarded(device, schema)).inspect()
                task = understand(page, schema, bare.view.screen)
                play(bare, device, schema, task, arguments.think, without)
                with guarded(device, url, text, task.rules) as guard:
                    play(guard, device, schema, task, arguments.think, within)
    print(f"load {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores; medians")
    print("| Step | Count | No guard | Guard | Added |\n|---|---|---|---|---|")
    for kind in without:
        old, new = (statistics.median(times[kind]) * 1000 for times in (without, within))
        print(
            f"| {kind} | {len(within[kind])} | {old:.1f} ms | {new:.1f} ms | {new / old - 1:.1%} |"
        )


if __name__ == "__main__":
    main()
