"""What the guard adds to a step, as a ratio to the same step with no guard in the same run.

Usage: python benchmarks/agent_overhead.py [--seeds N]

A step is one `act` on a MiniWoB++ page. With no guard it is the gesture, settling, one read and the
tree. With the guard, every read counts, and so does the evidence: the screenshot is taken after the
answer, so the time is given both until the answer and until the guard is idle.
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


class Counting(OneTab):
    reads = 0

    def snapshot(self, css=()):
        self.reads += 1
        return super().snapshot(css)


def play(tools, device: Counting, schema, task, steps: dict[str, list[tuple]]) -> None:
    def step(kind: str, node, *more: str) -> None:
        ref, reads, began = view_of(tools).ref(node), device.reads, time.perf_counter()
        reply = tools.act(ref, *more)
        answered = time.perf_counter()
        # It waits for the evidence to be filed.
        tools.roadmap()
        assert reply, reply
        times = [(end - began) * 1000 for end in (answered, time.perf_counter())]
        steps[kind].append((*times, device.reads - reads))

    tools.inspect()
    tools.roadmap()
    for selector, text in task.fills:
        step("Ordinary tap", find(view_of(tools).screen, selector)[0])
        step("Fill", find(view_of(tools).screen, selector)[0], "fill", text)
    step("Irreversible tap", buttons(schema, view_of(tools).screen, task.action)[task.right[0]])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=5)
    arguments = parser.parse_args()
    without, within = defaultdict(list), defaultdict(list)
    with Counting() as device, miniwob() as site:
        for page in PAGES:
            schema, text = schema_of(page)
            for seed in range(1, arguments.seeds + 1):
                device.launch(url := f"{site.url}miniwob/{page}.html?seed={seed}")
                (bare := Unguarded(device, schema)).inspect()
                task = understand(page, schema, bare.view.screen)
                play(bare, device, schema, task, without)
                with guarded(device, url, text, task.rules) as guard:
                    play(guard, device, schema, task, within)
    print(f"load {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores; medians")
    print("| Step | Count | No guard | Until the answer | With the screenshot | Reads |")
    print("|---|---|---|---|---|---|")
    for kind in without:
        (bare, *_), (answer, whole, reads) = (
            map(statistics.median, zip(*arm[kind], strict=True)) for arm in (without, within)
        )
        cells = " | ".join(f"{each:.0f} ms ({each / bare:.2f}x)" for each in (answer, whole))
        print(f"| {kind} | {len(within[kind])} | {bare:.0f} ms | {cells} | {reads:g} |")


if __name__ == "__main__":
    main()
