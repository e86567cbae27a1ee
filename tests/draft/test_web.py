"""`vsac init` on a web app that has few ids: cards, a summary table and two ways to say thanks."""

from contextlib import nullcontext
from pathlib import Path

import pytest

from tests.draft.dumps import drafted
from tests.support import vsac
from vsac.live.devices.chromium import Chromium
from vsac.runtime.python.selectors import Selector, find

APP = """<!doctype html><main></main><script>
const show = (html) => (document.querySelector("main").innerHTML = html);
const prices = { Tulips: 24, Peonies: 52 };
const card = (name) => `<div class="card"><h3 class="name">${name}</h3>
  <p class="price">$${prices[name]}</p><button onclick="review('${name}')">Choose</button></div>`;
const review = (name) => show(`<h2>Review</h2><p>Bouquet: <b id="bouquet">${name}</b></p><table>
  <tr><td>Wrapping</td><td>Paper</td></tr><tr><td>Total</td><td>$${prices[name] + 5}</td></tr>
  </table><button onclick="thank()">Place order</button>`);
const thank = () => show("<h2>Thank you</h2><p>Order placed</p><p>Reference: 007</p>");
show(`<h2>Shop</h2><div class="grid">${Object.keys(prices).map(card).join("")}</div>`);
</script>"""


@pytest.mark.browser
def test_the_unedited_draft_runs_a_story_and_blocks_another(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("index.html").write_text(APP)
    taps = [Selector(text="Choose", index=0), Selector(text="Place order")]
    with Chromium() as browser:

        def finished():
            browser.tap(*find(browser.snapshot(), taps.pop(0)))
            return not taps

        monkeypatch.setattr("vsac.draft.sources.enter_pressed", lambda: finished)
        monkeypatch.setattr(
            "vsac.live.run.direct.open_device", lambda *_, **__: nullcontext(browser)
        )
        schema, _ = drafted(tmp_path, ".", "--record")
        assert list(schema.predicates["Review"].variables) == ["bouquet", "wrapping", "total"]
        assert list(schema.predicates["ThankYou"].variables) == ["success", "reference"]
        for limit, outcome in ((57, "PASS"), (56, "total <= 56, saw 57")):
            Path("order.vsa").write_text(
                f'Review(bouquet = "Peonies", total <= {limit}) -> PlaceOrder\n'
                "PlaceOrder & ThankYou(success = true) -> Done\n"
            )
            assert outcome in vsac("run", ".").stdout
