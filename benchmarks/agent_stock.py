"""How often a price moves between the guard's last check and the tap.

Usage: python benchmarks/agent_stock.py [--seeds N]

MiniWoB++'s stock-market page (Farama Foundation, MIT) shows a new price every 100 ms. A scripted
agent taps Buy as soon as it sees a price within the limit. The page reports the price at the tap.
"""

import argparse
import json
import os
import re
import time
from collections import Counter
from decimal import Decimal

from agent_script import OneTab, guarded, miniwob, view_of

from vsac.runtime.python.selectors import Selector, find

SCHEMA = """app: stock_market
locale: en_US
launch:
predicates:
  Stock: {variables: {price: {type: number, read: {id: stock-price}}}}
actions:
  Buy: {tap: {id: buy}}
timeouts: {settle: 1s}
"""
WITNESS = """
addEventListener("click", () => {
  const request = new XMLHttpRequest();
  request.open("POST", "ledger", false);
  request.send(JSON.stringify({ price: document.getElementById("stock-price").textContent }));
}, true);
"""
EPISODE_SECONDS = 9.5


def shown(screen, id: str):
    return find(screen, Selector(id=id))[0]


def dollars(text: str) -> Decimal | None:
    found = re.search(r"\$(\d+\.\d+)", text)
    return found and Decimal(found[1])


def episode(device, site, seed: int, counts: Counter) -> None:
    url = f"{site.url}miniwob/stock-market.html?seed={seed}"
    device.launch(url)
    limit = dollars(shown(device.snapshot(), "query").text)
    site.ledger.clear()
    with guarded(device, url, SCHEMA, f"Stock(price <= {limit}) -> Buy\nBuy -> Done") as guard:
        deadline = time.monotonic() + EPISODE_SECONDS
        while time.monotonic() < deadline and not site.ledger:
            guard.inspect()
            view = view_of(guard)
            price = dollars(shown(view.screen, "stock-price").text)
            if price is not None and price <= limit:
                counts[f"answered {guard.act(view.ref(shown(view.screen, 'buy'))).outcome}"] += 1
        guard.roadmap()
        lines = map(json.loads, guard.trace.read_text().splitlines())
        checks = [line["evidence"] for line in lines if line.get("attempt") == "Buy"]
    counts["episodes"] += 1
    if site.ledger:
        checked = Decimal(checks[-1]["state"]["values"]["Stock.price"])
        counts["taps"] += 1
        counts["price moved"] += dollars(site.ledger[0]["price"]) != checked
        counts["bought over the limit"] += site.ledger[1]["reward"] < 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=60)
    counts = Counter()
    with OneTab() as device, miniwob(WITNESS) as site:
        for seed in range(1, parser.parse_args().seeds + 1):
            episode(device, site, seed, counts)
            print(f"load {os.getloadavg()[0]:.1f}", dict(counts), flush=True)


if __name__ == "__main__":
    main()
