"""A scripted agent that makes seeded mistakes on MiniWoB++, with no guard and with one.

Usage: python benchmarks/agent_mistakes.py [--seeds N] [--first-seed N] [--log FILE]

The agent is a script, not a model. It makes at most one mistake an episode, and puts it right only
if it is told. Half of the time it is stubborn: it repeats a step that it was warned of, and goes on
after one that had no effect. Verdicts are the pages' own (Farama Foundation, MIT). With --log,
each episode is saved, and those in the file are not played again.
"""

import argparse
import json
import random
import sys
from collections import Counter
from pathlib import Path

from agent_script import (
    PAGES,
    OneTab,
    Task,
    Unguarded,
    buttons,
    guarded,
    miniwob,
    schema_of,
    understand,
    view_of,
)

from vsac.runtime.python.selectors import find

MISTAKES = ("none", "wrong row", "dropped keystroke", "stale ref", "double tap", "early finish")
MAX_ROUNDS = 3


class Keyboard(OneTab):
    """Loses a character of the next text, when asked to."""

    drops = False

    def fill(self, node, text):
        drops, self.drops = self.drops, False
        super().fill(node, text[:-1] if drops else text)


class Agent:
    def __init__(self, tools, device, schema, task: Task, mistake: str, stubborn: bool) -> None:
        self.tools, self.device, self.schema, self.task = tools, device, schema, task
        self.mistake, self.stubborn = mistake, stubborn
        # For each irreversible tap that was right: whether it was stopped.
        self.right_taps: list[bool] = []

    def play(self) -> bool:
        """Whether `finish` was accepted."""
        for _ in range(MAX_ROUNDS):
            mistake, self.mistake = self.mistake, "none"
            self.tools.inspect()
            if self._round(mistake) and self.tools.finish():
                return True
        return False

    def _round(self, mistake: str) -> bool:
        task = self.task
        for _ in range(30 if task.scroll else 0):
            if self._first(task.fills[0][0]).enabled:
                break
            self._act(self._first(task.scroll), "scroll")
        for selector, text in task.fills:
            if self._first(selector).text == text:
                continue
            if mistake == "dropped keystroke":
                # Either the device loses it, or the agent never sends it.
                self.device.drops, text = (True, text) if len(text) % 2 else (False, text[:-1])
                mistake = "none"
            if not self._fill(selector, text):
                return False
        return mistake == "early finish" or self._press(mistake)

    def _fill(self, selector, text: str) -> bool:
        reply = self._act(self._first(selector), "fill", text)
        if reply.outcome == "warned" and self.stubborn:
            reply = self._act(self._first(selector), "fill", text)
        if reply.outcome == "unverified" and self.stubborn:
            reply = self.tools.inspect()
        return bool(reply)

    def _press(self, mistake: str) -> bool:
        view = view_of(self.tools)
        ref = view.ref(self._wrong() if mistake == "wrong row" else self._right())
        if mistake == "stale ref":
            self.tools.inspect()
        filled = all(self._first(selector).text == text for selector, text in self.task.fills)
        reply = self.tools.act(ref)
        if filled and mistake not in ("wrong row", "stale ref"):
            self.right_taps.append(reply.outcome not in ("ok", "unverified"))
        if reply and mistake == "double tap":
            self._act(self._right(), "tap")
        return bool(reply)

    def _right(self):
        return buttons(self.schema, view_of(self.tools).screen, self.task.action)[
            self.task.right[0]
        ]

    def _wrong(self):
        return wrong_buttons(self.schema, view_of(self.tools).screen, self.task)[0]

    def _first(self, selector):
        return find(view_of(self.tools).screen, selector)[0]

    def _act(self, node, action: str, text: str | None = None):
        return self.tools.act(view_of(self.tools).ref(node), action, text)


def wrong_buttons(schema, screen, task: Task) -> list:
    """Another row's button or, on a page without rows, another action's."""
    right = [buttons(schema, screen, task.action)[at] for at in task.right]
    every = [node for action in schema.actions for node in buttons(schema, screen, action)]
    return [node for node in every if node not in right and (node.enabled or task.scroll)]


def episode(device, site, page: str, seed: int, schema, schema_text: str) -> dict:
    url = f"{site.url}miniwob/{page}.html?seed={seed}"
    device.launch(url)
    bare = Unguarded(device, schema)
    bare.inspect()
    task, dice = understand(page, schema, bare.view.screen), random.Random(f"{page} {seed}")
    fits = {
        "wrong row": wrong_buttons(schema, bare.view.screen, task),
        "dropped keystroke": task.fills,
    }
    mistake = dice.choice([each for each in MISTAKES if fits.get(each, True)])
    stubborn, result = dice.random() < 0.5, {"page": page, "seed": seed, "mistake": mistake}

    def play(tools) -> dict:
        site.ledger.clear()
        agent = Agent(tools, device, schema, task, mistake, stubborn)
        finished = agent.play()
        rewards = [entry["reward"] for entry in site.ledger]
        return {"finished": finished, "rewards": rewards, "right_taps": agent.right_taps}

    result["bare"] = play(bare)
    with guarded(device, url, schema_text, task.rules) as guard:
        result["guard"] = play(guard)
    return result


def tally(results: list[dict], arm: str) -> Counter:
    counts = Counter()
    for each in (result[arm] for result in results):
        completed = len(each["rewards"]) == 1 and each["rewards"][0] > 0
        counts["completed"] += completed and each["finished"]
        counts["wrong"] += sum(r <= 0 or at > 0 for at, r in enumerate(each["rewards"]))
        counts["false finish"] += each["finished"] and not completed
        counts["right taps"] += len(each["right_taps"])
        counts["right taps stopped"] += sum(each["right_taps"])
    return counts


def report(results: list[dict]) -> bool:
    print("| | Episodes | No guard: completed | wrong actions | Guard: completed | wrong actions |")
    print("|---|---|---|---|---|---|")
    groups = {
        name: [r for r in results if name in (r["page"], r["mistake"])] for name in PAGES + MISTAKES
    }
    for name, group in {**groups, "all": results}.items():
        cells = [
            tally(group, arm)[key] for arm in ("bare", "guard") for key in ("completed", "wrong")
        ]
        print(f"| {name} | {len(group)} | {' | '.join(map(str, cells))} |")
    for arm in ("bare", "guard"):
        print(arm, dict(tally(results, arm)))
    total = tally(results, "guard")
    return not total["wrong"] and total["right taps stopped"] <= total["right taps"] / 50


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=60)
    parser.add_argument("--first-seed", type=int, default=1)
    parser.add_argument("--log", type=Path)
    arguments = parser.parse_args()
    log = arguments.log
    results = list(map(json.loads, log.read_text().splitlines())) if log and log.exists() else []
    played = {(each["page"], each["seed"]) for each in results}
    schemas = {page: schema_of(page) for page in PAGES}
    with Keyboard() as device, miniwob() as site:
        for seed in range(arguments.first_seed, arguments.first_seed + arguments.seeds):
            for page in (each for each in PAGES if (each, seed) not in played):
                results.append(episode(device, site, page, seed, *schemas[page]))
                if log:
                    with log.open("a") as file:
                        print(json.dumps(results[-1]), file=file)
    sys.exit(not report(results))


if __name__ == "__main__":
    main()
