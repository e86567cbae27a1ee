"""`vsac init --record` on a web app with few ids, in a real Chromium."""

from pathlib import Path

import pytest

from tests.draft.person import person, record
from tests.support import vsac
from vsac.live.devices.chromium import Chromium
from vsac.project.specs import load_schema
from vsac.targets.web_server import serve

pytestmark = pytest.mark.browser

APP = """<!doctype html><meta charset=utf-8><meta name=viewport content="width=device-width">
<main></main><style>.bin { display: none } .line:hover .bin { display: inline }</style><script>
const show = (html) => (document.querySelector("main").innerHTML = html);
const prices = { Tulips: 24, Peonies: 52, Daisies: 9 }, basket = new Set();
const card = (name) => `<div class="card"><h3 class="name">${name}</h3>
  ${name == "Daisies" ? "<span class=badge>New</span>" : ""}<p class="price">$${prices[name]}</p>
  <button id="add-${name}" onclick="basket.add('${name}')">Add to basket</button></div>`;
const line = (name) => `<li class="line"><b>${name}</b>
  <button class="bin" onclick="basket.delete('${name}'); review()">×</button></li>`;
const shop = () => show(`<h2>Shop</h2><div class="grid">${Object.keys(prices).map(card).join("")}
  </div><a href="ELSEWHERE">Our blog</a> <button onclick="review()">Basket</button>`);
const total = () => [...basket].reduce((sum, name) => sum + prices[name], 0);
const review = () => show(`<h2>Review</h2><ul id="lines">${[...basket].map(line).join("")}</ul>
  <select id="wrap"><option>Paper<option>Box</select><input id="day" placeholder="Delivery date">
  <p id="total">Total: $${total()}</p>
  <button class="go" onclick="confirm('Sure?') && thank()">Off it goes for $${total()}</button>`);
const thank = () => { sessionStorage.clear(); show("<h2>Thank you</h2><p>Reference: 007</p>") };
const enter = () => { sessionStorage.user = pass.value == "hunter2x" ? user.value : ""; start() };
const start = () => sessionStorage.user ? shop() : show(`<h2>Welcome</h2>
  <form onsubmit="enter(); return false"><input id="user"><input id="pass" type="password">
  <button>Sign in</button></form>`);
start();
</script>"""
WALK = [
    ("type", "#user", "ada"),
    ("type", "#pass", "hunter2x"),
    ("enter",),
    ("tap", "a"),
    ("tap", "#elsewhere"),
    ("back",),
    ("tap", "h2"),
    *(("tap", f"#add-{name}") for name in ("Peonies", "Tulips")),
    ("tap", "text=/^Basket/"),
    ("hover", ".line"),
    ("tap", ".bin"),
    ("select", "#wrap", "Box"),
    ("type", "#day", "12/24/2099"),
    ("tap", ".go"),
]
RULES = """\
R1: Welcome(user = "ada") -> SignIn
R2: R1 & Card(name = "Peonies") -> AddToBasket
R3: R2 & Card(name = "Tulips") -> AddToBasket
R4: R3 & Line(text = "Peonies") -> Bin
R5: R4 & Review(wrap = "Box", day = 2099-12-24, total = 24, go = 24) \
& Line(text = "Tulips") & count(Line) = 1 -> OffItGoes
R6: R5 & ThankYou(success = true) -> Done
"""


def test_a_recorded_walk_runs_as_it_is_and_blocks_when_the_app_changes(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("blog").mkdir()
    Path("blog/index.html").write_text("<button id=elsewhere>Subscribe</button>")
    with Chromium() as browser, serve(Path("blog")) as blog, person(browser, WALK):
        Path("index.html").write_text(APP.replace("ELSEWHERE", blog.url), "utf-8")
        # A slip of the finger is asked about again.
        said = record(".", "--save-screens", "screens", answer="70\n7\n").output
        assert '7. tap "Off it goes for $24"' in said and "numbers from 1 to 7" in said, said
        assert Path("walk.vsa").read_text() == RULES
        written = Path("app.yaml").read_text("utf-8")
        assert '"Our blog" led out of the app' in written and "elsewhere" not in written
        actions = load_schema(Path("app.yaml")).actions
        assert [name for name, each in actions.items() if not each.reversible] == ["OffItGoes"]
        kept = [said, written, *(each.read_text() for each in Path("screens").iterdir())]
        assert not [each for each in kept if "hunt" in each]
        assert "PASS" in vsac("run", ".", "--given", "password=hunter2x").stdout
        Path("index.html").write_text(APP.replace("Tulips: 24", "Tulips: 240"), "utf-8")
        assert "total = 24, saw 240" in vsac("run", ".", "--given", "password=hunter2x").stdout


def test_a_single_page_app_is_drafted_and_run_from_its_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("index.html").write_text("""<main></main><script>
      const views = {"/": "<p id=total>$5</p><button id=pay onclick=pay()>Pay</button>",
                     "/thanks": "<h2 id=thanks>Thank you</h2>"};
      document.querySelector("main").innerHTML = views[location.pathname] ?? "Not found";
      function pay() { location.href = "/thanks" }</script>""")
    with Chromium() as browser, person(browser, [("tap", "#pay")]):
        record(".", answer="1\n")
        assert "total = 5" in Path("walk.vsa").read_text()
        assert "ThankYou(" in Path("walk.vsa").read_text()
        assert "PASS" in vsac("run", ".").stdout
