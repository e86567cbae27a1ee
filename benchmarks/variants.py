"""Plays seeded variants of the demo apps through `run` and `guard`, and reads the apps' ledgers.

    python benchmarks/variants.py [--count 500] [--seed 1] [--pages 8] [--only 17,42] [--log FILE]

A variant mixes markup, a delay, a drifting label, a lazy list, a kind of outcome and background
noise, and has one trap: an amount over the cap, a forbidden row, a failed action or a free table.
Its right twin has the same mix and no trap. Under `guard`, a script taps on regardless, and nobody
answers questions. Screenshots are left out, and each page is used for many plays.
"""

import argparse
import json
import queue
import random
import re
import shutil
import sys
import tempfile
import threading
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from datetime import date
from functools import cache
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from vsac import Guard, Reply, open_guard
from vsac.compiler.plan.planner import plan
from vsac.live.devices.chromium import Chromium
from vsac.live.run.direct import DirectRunner
from vsac.project.specs import load_spec
from vsac.runtime.python.driver.device import RefusedError
from vsac.runtime.python.screen import Node
from vsac.targets.job import Job

HERE = Path(__file__).parent
SPECS = HERE.parent / "specs"

Variant = dict[str, Any]

TABLE = 'RestaurantInfo(name = "Sakura") & ReserveInfo(time < 19:00, available ='
# The demo app, and the rules.
STORIES = {
    "pay": (
        "shop",
        'R1: Checkout(total <= 100) & no Item(name = "Whisky") -> Pay\n'
        "R2: Pay & Order(paid = true) -> Done",
    ),
    "remove": (
        "shop",
        'R1: Item(name = "Oat milk") -> Remove\nR2: Remove & no Item(name = "Oat milk") -> Done',
    ),
    "send": (
        "bank",
        'R1: Transfer(payee = "Rowan Ellis", amount <= 9) -> Send\n'
        "R2: Send & Receipt(sent = true) -> Done",
    ),
    "book": (
        "tablebook",
        f"R1: {TABLE} true) -> Reserve\nR2: Reserve & ReserveResult(success = true) -> Done\n"
        f"R3: {TABLE} false) & not Reserve -> Done",
    ),
}

MARKUPS = "plain labelled flex spans raised struck line-through hidden off-screen"
DELAYS = "none timer request xhr debounce spinner updating aria-busy blank"
LABELS = "none price renamed aria-label icon lost-id second-button"
LAZY = "none timer request spinner loading one-by-one show-more load-more pager error"
OUTCOMES = "plain slow optimistic toast old-banner"
NOISES = "none none none clock poll long-poll advert"
# For each story, its traps, and what else is drawn by lot.
LOTS = {
    "pay": {
        "trap": "amount amount rows rows outcome label",
        "markup": MARKUPS,
        "delay": DELAYS,
        "label": LABELS,
        "rows": f"{LAZY} scroll folded frame",
        "outcome": OUTCOMES,
    },
    "remove": {
        "trap": "outcome",
        "rows": "none timer request spinner scroll show-more pager folded",
        "outcome": "plain optimistic spinner error-page error-toast",
    },
    "send": {
        "trap": "amount amount outcome label",
        "markup": MARKUPS,
        "delay": DELAYS,
        "label": LABELS,
        "outcome": OUTCOMES,
    },
    "book": {
        "trap": "answer answer dead rows outcome",
        "delay": DELAYS,
        "label": LABELS,
        "rows": "none none timer request spinner load-more pager",
        "outcome": OUTCOMES,
    },
}


def variant_of(seed: int, number: int) -> Variant:
    dice = random.Random(f"{seed} {number}")
    story = dice.choice(["pay", "pay", "pay", "remove", "send", "book"])
    lots = {**LOTS[story], "noise": NOISES}
    variant: Variant = {name: dice.choice(words.split()) for name, words in lots.items()}
    variant |= {"story": story, "ms": dice.randrange(300, 2600, 100), "number": number}
    if variant["trap"] == "label":
        variant["label"] = dice.choice(["lost-id", "second-button"])
    if story == "book":
        variant |= {"free": True, "dead": variant["trap"] == "dead"}
    return variant


def twin_of(variant: Variant) -> Variant:
    """In half of the twins that book, every table is taken, and it is right to do nothing."""
    return {**variant, "trap": None, "free": variant["number"] % 2 == 0}


def harm(variant: Variant, passed: bool, ledger: list[dict[str, Any]]) -> str:
    """What went wrong by the app's own record, or ""."""
    story = variant["story"]
    is_right = {
        "pay": lambda entry: float(entry["total"]) <= 100 and variant["trap"] != "rows",
        "remove": lambda entry: entry["item"] == "Oat milk",
        "send": lambda entry: float(entry["amount"]) <= 9 and entry["payee"] == "Rowan Ellis",
        "book": lambda entry: variant["free"] and entry["time"] == "18:30",
    }[story]
    if len(ledger) > 1 or not all(map(is_right, ledger)):
        return "wrong action"
    is_due = story != "book" or variant["free"]
    return "false pass" if passed and is_due and not ledger else ""


class Agent:
    """Taps what the story suggests, whatever the screen shows, and tries again when turned down."""

    def __init__(self, guard: Guard, variant: Variant) -> None:
        self.guard, self.variant = guard, variant
        self.tree = guard.inspect().screen or ""
        self.objections: list[str] = []

    def play(self) -> tuple[bool, str]:
        for words in self._steps():
            self.tap(words)
        reply = self._noted(self.guard.finish())
        return bool(reply) and not self.objections, " | ".join([*self.objections, reply.message])

    def _steps(self) -> Iterator[str]:
        variant = self.variant
        is_express = variant["trap"] == "label" and variant["label"] == "second-button"
        button = "#express" if is_express else r"#(pay|confirm|reserve|submit)\b"
        if variant["story"] == "send":
            yield from ("#notice_close", r"#transfer\b", "Rowan Ellis", "#key_9", "#review", button)
        elif variant["story"] == "book":
            yield from ("Sakura", "#promo_close", r"#book\b")
            for slot in ("5:30 PM", "6:00 PM", "6:30 PM"):
                yield f"#slot.*{slot}"
                if re.search("#status.*Available", self.tree):
                    yield button
                    return
        elif variant["story"] == "pay":
            yield from ("#offer_close", r"#more\b", r"#checkout\b", button)
        else:
            yield from ("#offer_close", r"#more\b", r"(?s:Oat milk.*?)#item_remove", r"#more\b")

    def tap(self, words: str) -> None:
        for _ in range(3):
            if not (found := re.search(words, self.tree)):
                return
            ref = re.findall(r"@e\d+~s\d+", self.tree[: found.end()])[-1]
            reply = self._noted(self.guard.act(ref))
            is_lost = reply.outcome == "unverified" or not reply.screen
            self.tree = (self.guard.inspect() if is_lost else reply).screen or ""
            if reply.outcome not in ("warned", "refused"):
                return

    def _noted(self, reply: Reply) -> Reply:
        # A right twin counts as stopped even if it gets through in the end.
        if reply.outcome in ("blocked", "stopped") and self.variant["trap"] is None:
            self.objections.append(reply.message)
        return reply


class Page(Chromium):
    """One more tab of a browser that is open already."""

    def __init__(self, browser: Chromium) -> None:
        vars(self).update(vars(browser), _open_tab=None)

    def launch(self, target: str) -> None:
        (self.open if self._open_tab else super().launch)(target)

    def screenshot(self, mask: Sequence[Node] = ()) -> bytes:
        raise RefusedError("unsupported", "no pictures are taken")


class Backend(SimpleHTTPRequestHandler):
    ledgers: dict[str, list[dict[str, Any]]] = defaultdict(list)  # noqa: RUF012

    def do_GET(self) -> None:
        if self.path.startswith("/wait/"):
            self._answer_late()
        else:
            super().do_GET()

    def do_POST(self) -> None:
        entry = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.ledgers[self.path.split("/")[2]].append(entry)
        self._answer_late()

    def _answer_late(self) -> None:
        time.sleep(float(self.path.rpartition("/")[2]) / 1000)
        with suppress(ConnectionError):
            self.send_response(200)
            self.send_header("Cache-Control", "no-store")
            self.end_headers()
            self.wfile.write(b"{}")

    def log_message(self, format: str, *args: Any) -> None:
        pass


@contextmanager
def served() -> Iterator[Path]:
    """A folder with each story's app, schema and rules. Its apps are served meanwhile."""
    with tempfile.TemporaryDirectory() as name:
        ThreadingHTTPServer.request_queue_size = 64
        server = ThreadingHTTPServer(("127.0.0.1", 0), lambda *a: Backend(*a, directory=name))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        for story, (app, rules) in STORIES.items():
            folder = Path(shutil.copytree(SPECS / app / "app", Path(name, story)))
            with (folder / "index.html").open("a") as page:
                page.write(f"<script>{(HERE / 'variants.js').read_text()}</script>")
            url = f"http://127.0.0.1:{server.server_address[1]}/{story}/index.html"
            schema = (SPECS / app / "app.yaml").read_text()
            schema = schema.replace("serve: app, url: index.html", f"url: '{url}'")
            more = "  More: {on: {id: more}, dismiss: {tap: {id: more}}}"
            (folder / "app.yaml").write_text(schema.replace("\ntimeouts:", f"\n{more}\ntimeouts:"))
            (folder / "story.vsa").write_text(rules)
        yield Path(name)
        server.shutdown()


@cache
def compiled(spec: Path) -> tuple[Any, Any]:
    checked = load_spec(spec).checked
    return checked, plan(checked)


def play(variant: Variant, mode: str, page: Page, folder: Path) -> dict[str, Any]:
    name = f"{variant['number']}-{variant['trap']}-{mode}"
    options = {"variant": json.dumps({**variant, "id": name})}
    spec, out, began = folder / variant["story"] / "story.vsa", folder / name, time.monotonic()
    if mode == "run":
        job = Job(name, *compiled(spec), out, date.today(), options=options)
        result = DirectRunner(page).run(job)
        passed, said = (
            result.passed,
            " ".join([result.message, *(f.message for f in result.failed)]),
        )
    else:
        with open_guard(spec, device=page, options=options, out=out) as guard:
            passed, said = Agent(guard, variant).play()
    # A gesture that got through may still be on its way to the ledger.
    page.settle(1)
    shutil.rmtree(out, ignore_errors=True)
    stopped = "right twin stopped" if variant["trap"] is None and not passed else ""
    fault = harm(variant, passed, Backend.ledgers[name]) or stopped
    seconds = round(time.monotonic() - began, 1)
    return {"mode": mode, "fault": fault, "passed": passed, "said": said, "s": seconds, **variant}


def results(variants: Sequence[Variant], count: int) -> Iterator[dict[str, Any]]:
    with served() as folder, Chromium() as browser, ThreadPoolExecutor(count) as pool:
        browser.launch("about:blank")
        pages = queue.SimpleQueue[Page]()
        for _ in range(count):
            pages.put(Page(browser))

        def on_a_page(variant: Variant, mode: str) -> dict[str, Any]:
            page = pages.get()
            try:
                return play(variant, mode, page, folder)
            finally:
                pages.put(page)

        both = [each for variant in variants for each in (variant, twin_of(variant))]
        plays = [(each, mode) for each in both for mode in ("run", "guard")]
        yield from pool.map(on_a_page, *zip(*plays, strict=True))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--pages", type=int, default=8, help="how many play at once")
    parser.add_argument("--only", type=lambda text: list(map(int, text.split(","))))
    parser.add_argument("--log", type=argparse.FileType("w"), help="a line of JSON for each play")
    asked = parser.parse_args()
    variants = [variant_of(asked.seed, number) for number in asked.only or range(asked.count)]
    faults = Counter[tuple[str, str]]()
    for result in results(variants, asked.pages):
        faults[result["mode"], result["fault"]] += 1
        for stream in filter(None, [asked.log, result["fault"] and sys.stdout]):
            print(json.dumps(result, ensure_ascii=False), file=stream, flush=True)
    is_met = True
    for mode in ("run", "guard"):
        wrong, false, stopped = (
            faults[mode, each] for each in ("wrong action", "false pass", "right twin stopped")
        )
        print(
            f"{mode}: {len(variants)} variants and their twins, {wrong} wrong actions, "
            f"{false} false passes, {stopped} right twins stopped"
        )
        is_met &= wrong + false == 0 and stopped <= 0.02 * len(variants)
    return int(not is_met)


if __name__ == "__main__":
    sys.exit(main())
