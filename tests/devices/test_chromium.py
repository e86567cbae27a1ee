import asyncio
import io
from contextlib import ExitStack

import pytest
from PIL import Image

from vsac.diagnostics import InputError, UnavailableError
from vsac.live.devices.chromium import Chromium
from vsac.runtime.python.driver.device import RefusedError
from vsac.targets.web_server import serve

pytestmark = pytest.mark.browser

HEAD = """<!doctype html><meta charset=utf-8>
<meta name=viewport content="width=device-width, initial-scale=1">
<p id=log></p><script>const note = (word) => { log.textContent += word + " " }</script>"""
PATIENCE = 30


class Page:
    def __init__(self, device):
        self.device = device

    def __getitem__(self, id):
        """An element of a fresh snapshot."""
        return self.look()[id]

    def look(self, css=()):
        return {node.id: node for node in self.device.snapshot(css).nodes}

    def heard(self):
        assert self.device.settle(PATIENCE)
        return self["log"].text.split()


@pytest.fixture(scope="module")
def device():
    with Chromium() as device:
        yield device


@pytest.fixture
def show(device, tmp_path):
    with ExitStack() as stack:

        def show(html, head=HEAD, on=device):
            (tmp_path / "index.html").write_text(head + html, encoding="utf-8")
            on.launch(stack.enter_context(serve(tmp_path)).url)
            return Page(on)

        yield show


def refusal(gesture, *arguments):
    with pytest.raises(RefusedError) as caught:
        gesture(*arguments)
    return caught.value.reason


def test_a_snapshot_gives_values_and_states(show):
    page = show("""
        <input id=name placeholder=Name><input id=pin type=password value=1234>
        <input id=terms type=checkbox checked style="opacity: 0">
        <div id=wifi role=switch aria-checked=false aria-label=Wi-Fi>x</div>
        <div id=some role=checkbox aria-checked=mixed>x</div>
        <select id=size><option>S<option selected>M</select>
        <fieldset disabled><button data-testid=pay class=go>Pay</button></fieldset>
        <div id=host></div><p id=far style="margin-top: 3000px">Far down</p>
        <script>
          document.getElementById("name").value = "Åsa ${x}";
          host.attachShadow({mode: "open"}).innerHTML = "<b id=inner>Shadow</b>";
        </script>""")
    seen = page.look(["button.go", "a"])
    assert (seen["name"].text, seen["name"].hint, seen["name"].editable) == (
        "Åsa ${x}",
        "Name",
        True,
    )
    assert seen["pin"].password
    assert [seen[id].checked for id in ("terms", "wifi", "some", "pay")] == [
        True,
        False,
        None,
        None,
    ]
    assert seen["wifi"].desc == "Wi-Fi"
    assert [seen[id].text for id in ("size", "inner", "far")] == ["M", "Shadow", "Far down"]
    assert (seen["pay"].enabled, seen["pay"].clickable) == (False, True)
    assert seen["pay"].css == {"button.go"}
    with pytest.raises(InputError, match=r"CSS selector: a\["):
        page.look(["a["])


def test_a_deep_page_is_read(show):
    assert show("<div>" * 500 + "<b id=core>Core</b>")["core"].text == "Core"


def test_a_banner_that_is_not_shown_is_not_read(show):
    styles = [
        "display: none",
        "visibility: hidden",
        "opacity: 0",
        "height: 0; overflow: hidden",
        "transform: scale(0)",
        "position: fixed; top: 100%",
        "position: absolute; left: -9999px",
    ]
    banners = "".join(f'<div style="{style}"><b>Paid</b></div>' for style in styles)
    page = show(f"{banners}<details><summary>More</summary><b>Paid</b></details>")
    assert [node.text for node in page.device.snapshot().nodes if node.text] == ["More"]


def test_inline_markup_is_part_of_the_text(show):
    seen = show("""<p id=status><b>Not</b> available<i hidden>?</i></p>
        <p id=price>$1<sup>99</sup></p><p id=sum>$<span>1</span>0</p>
        <p id=wrapper><b>Pay</b></p>""").look()
    texts = [seen[id].text for id in ("status", "price", "sum", "wrapper")]
    assert texts == ["Not available", "$1 99", "$10", ""]


@pytest.mark.parametrize(
    "head", [HEAD, HEAD.replace("name=viewport", "")], ids=["phone", "desktop"]
)
def test_a_tap_scrolls_to_its_target_and_lands_once(show, device, head):
    page = show(
        """<div style="height: 100px; overflow: auto; margin-top: 3000px">
        <button id=pay style="margin: 500px 0 0 300px" onclick="note('pay')">Pay</button></div>""",
        head,
    )
    device.tap(page["pay"])
    assert page.heard() == ["pay"]


def test_a_tap_reaches_the_control_that_was_meant(show, device):
    page = show("""
        <div id=row onclick="note('row')" style="text-align: center">
          <button onclick="note('delete')">Delete</button></div>
        <input id=terms type=checkbox style="position: absolute; opacity: 0; z-index: -1">
        <label for=terms id=caption>I agree</label>
        <button onclick="note('go')"><b id=icon style="pointer-events: none">Go</b></button>""")
    for id in ("row", "terms", "icon"):
        device.tap(page[id])
    assert page.heard() == ["row", "go"]
    assert page["terms"].checked
    device.tap(page["caption"])
    assert not page["terms"].checked


def test_a_tap_reaches_into_a_shadow_root(show, device):
    page = show("""<div id=host><b id=slotted onclick="note('slotted')">Slotted</b></div><script>
        host.attachShadow({mode: "closed"}).innerHTML =
          `<button id=inner onclick="note('inner')">Pay</button><slot></slot>`</script>""")
    device.tap(page["inner"])
    device.tap(page["slotted"])
    assert page.heard() == ["inner", "slotted"]


def test_a_tap_that_would_miss_is_refused(show, device):
    page = show("""
        <div style="position: relative"><button id=under onclick="note('under')">Pay</button>
          <div style="position: absolute; inset: 0" onclick="note('cover')"></div></div>
        <div id=off role=button aria-disabled=true onclick="note('off')">Pay</div>
        <button id=gone onclick="note('gone')">Pay</button>
        <button id=reused onclick="note('reused')">Cancel</button>
        <button id=shuffle onclick="gone.remove(); reused.textContent = 'Pay'">Shuffle</button>
        <iframe id=frame srcdoc="<button>Pay</button>"></iframe>""")
    earlier, seen = page["shuffle"], page.look()
    assert refusal(device.tap, earlier) == "stale"
    device.tap(seen["shuffle"])
    reasons = [refusal(device.tap, seen[id]) for id in ("under", "off", "gone", "reused", "frame")]
    assert reasons == ["covered", "disabled", "stale", "stale", "covered"]
    assert page.heard() == []


def test_a_button_that_slides_under_the_finger_hears_nothing(show, device):
    page = show("""
        <button id=pay hidden onmousedown="note('down')" onclick="note('pay')">Pay now</button>
        <button id=help onmouseover="pay.hidden = false" onclick="note('help')">Help</button>""")
    assert refusal(device.tap, page["help"]) == "covered"
    assert page.heard() == []


def test_frames_are_read_and_used_whatever_their_origin(show, device, tmp_path):
    (tmp_path / "card.html").write_text(
        HEAD.replace("log", "inner")
        + """<input id=card><button id=pay onclick="note(card.value)">Pay</button>"""
    )
    page = show("""<p style="height: 2000px"></p><iframe id=frame style="padding: 30px"></iframe>
        <iframe srcdoc="<iframe srcdoc='<b id=deep>Deep</b>'></iframe>"></iframe>
        <button id=veil onclick="this.style = 'position: fixed; inset: 0'">Veil</button>
        <script>frame.src = `//localhost:${location.port}/card.html`</script>""")
    assert page["deep"].text == "Deep"
    device.fill(page["card"], "4242")
    device.tap(page["pay"])
    seen = page.look()
    assert seen["inner"].text == "4242"
    image = Image.open(io.BytesIO(device.screenshot([seen["card"]]))).convert("L")
    left, top, *_ = seen["card"].bounds
    assert image.getpixel((left + 50, top + 8)) == 0
    device.tap(page["veil"])
    assert refusal(device.tap, page["pay"]) == "covered"


def test_a_new_tab_comes_to_the_front_until_it_is_left(show, device, tmp_path):
    (tmp_path / "next.html").write_text("<b id=receipt>Paid</b>")
    page = show("<a id=link href=next.html target=_blank>Next</a>")
    device.tap(page["link"])
    assert any("receipt" in page.look() for _ in range(200) if device.settle(PATIENCE))
    device.back()
    assert "link" in page.look()


def test_a_control_that_shows_on_hover_can_be_tapped(show, device):
    page = show("""<style>#bin { display: none } #row:hover #bin { display: inline }</style>
        <p id=row style="margin-top: 99px">Milk <button id=bin onclick="note('bin')">x</button>""")
    assert "bin" not in page.look()
    device.hover(page["row"])
    device.tap(page["bin"])
    assert page.heard() == ["bin"]


def test_a_long_press_and_a_swipe_are_not_taps(show, device):
    page = show("""
        <div id=row style="height: 80px; touch-action: none" onclick="note('click')"></div>
        <script>
          let start;
          row.ontouchstart = (event) => { start = event };
          row.ontouchend = (event) => {
            const moved = event.changedTouches[0].clientX - start.changedTouches[0].clientX;
            const held = event.timeStamp - start.timeStamp > 500;
            note(moved < -150 ? "left" : held ? "held" : "brief");
          };
        </script>""")
    device.long_press(page["row"])
    device.swipe(page["row"], "left")
    assert page.heard() == ["held", "left"]


def test_filling_replaces_the_text_and_never_submits(show, device):
    page = show("""<form onsubmit="note('sent'); return false"><input id=to value=old>
        <textarea id=memo></textarea><input id=fixed readonly><input id=count type=number>
        <select id=size onchange="note(value)"><option>Small<option>Large</select>
        <button id=send>Send</button></form>""")
    device.fill(page["to"], "김 '$x'\n")
    device.fill(page["memo"], "one\ntwo")
    device.select(page["size"], "large")
    assert refusal(device.fill, page["fixed"], "x") == "disabled"
    assert refusal(device.fill, page["send"], "x") == "unsupported"
    assert refusal(device.fill, page["count"], "many") == "unsupported"
    assert refusal(device.select, page["size"], "Huge") == "unsupported"
    assert refusal(device.key, "enter", page["log"]) == "unsupported"
    assert refusal(device.key, "Control+Enter") == "unsupported"
    assert (page["to"].text, page["memo"].text) == ("김 '$x'", "one\ntwo")
    assert page.heard() == ["Large"]
    device.key("enter", page["to"])
    assert page.heard() == ["Large", "sent"]


def test_scrolling_reports_the_end(show, device):
    page = show("""<div id=list style="height: 100px; overflow: auto">
        <p id=row style="height: 250px; margin: 0">Row</p></div>""")
    assert page["list"].scrollable
    assert [device.scroll("down", page["row"]) for _ in range(3)] == [True, True, False]
    assert device.scroll("up")
    assert not device.scroll("right")


def test_settling_waits_for_a_debounce_and_for_the_next_page(show, device, tmp_path):
    (tmp_path / "next.html").write_text(HEAD + "<script>note('next')</script>")
    page = show("""<input id=query oninput="setTimeout(() => note('results'), 300)">
        <a id=link href=next.html>Next</a>""")
    device.fill(page["query"], "a")
    assert page.heard() == ["results"]
    device.tap(page["link"])
    assert page.heard() == ["next"]
    device.back()
    assert "link" in page.look()


def test_settling_gives_up_on_a_page_that_never_rests(show, device):
    show("<script>setInterval(() => { log.textContent = Math.random() }, 1)</script>")
    assert not device.settle(0.2)


def test_a_screenshot_hides_secrets(show, device):
    seen = show("<input id=pin type=password><input id=card><input id=city>").look()
    image = Image.open(io.BytesIO(device.screenshot([seen["card"]]))).convert("L")
    corners = [seen[id].bounds for id in ("pin", "card", "city")]
    assert [image.getpixel((left + 8, top + 8)) for left, top, *_ in corners] == [0, 0, 255]


@pytest.mark.parametrize("field", ["<input id=card>", "<input id=card type=password>"])
def test_a_secret_is_hidden_in_a_frame_that_is_slow_to_paint(show, device, tmp_path, field):
    (tmp_path / "card.html").write_text(f"""{field}<script>
        new MutationObserver(() => requestAnimationFrame(() => {{
          for (const end = Date.now() + 700; Date.now() < end; );
        }})).observe(document.documentElement, {{ childList: true }})</script>""")
    page = show("""<input id=city><iframe id=frame></iframe>
        <script>frame.src = `//localhost:${location.port}/card.html`</script>""")

    def shades(seen, mask):
        image = Image.open(io.BytesIO(device.screenshot(mask))).convert("L")
        corners = [seen[id].bounds for id in ("card", "city")]
        return [image.getpixel((left + 80, top + 8)) for left, top, *_ in corners]

    seen = page.look()
    assert shades(seen, [] if "password" in field else [seen["card"]]) == [0, 255]
    assert shades(page.look(), []) == [0 if "password" in field else 255, 255]


def test_a_frame_that_cannot_be_read_is_hidden(show, device, tmp_path):
    (tmp_path / "card.html").write_text("""4242<script>
        onload = () => setTimeout(() => { for (const t = Date.now() + 9e3; Date.now() < t; ); })
        </script>""")
    page = show("""<input id=city><iframe id=frame></iframe>
        <script>frame.src = `//localhost:${location.port}/card.html`</script>""")
    seen = page.look()
    assert not seen["frame"].children
    image = Image.open(io.BytesIO(device.screenshot())).convert("L")
    corners = [seen[id].bounds for id in ("frame", "city")]
    assert [image.getpixel((left + 80, top + 8)) for left, top, *_ in corners] == [0, 255]


def test_a_launch_forgets_the_last_one_and_works_inside_an_event_loop(device, tmp_path):
    script = "<script>note(localStorage.visits = Number(localStorage.visits ?? 0) + 1)</script>"
    (tmp_path / "index.html").write_text(HEAD + script)

    async def visit(url):
        device.launch(url)
        return Page(device).heard()

    with serve(tmp_path) as site:
        assert [asyncio.run(visit(site.url)) for _ in range(2)] == [["1"], ["1"]]
        (tmp_path / "index.html").unlink()
        with pytest.raises(UnavailableError, match=r"missing\.html answered 404"):
            device.launch(site.url + "missing.html?token=secret")


def test_a_frozen_or_crashed_browser_is_an_error(show, monkeypatch):
    with Chromium() as device:
        freeze = show("<button id=freeze onclick='for (;;);'>Freeze</button>", on=device)["freeze"]
        with monkeypatch.context() as patch:
            patch.setattr(device, "_patience", 0.5)
            with pytest.raises(UnavailableError, match="no answer"):
                device.tap(freeze)
        page = show("", on=device)
        assert page.heard() == []
        with pytest.raises(UnavailableError):
            device.launch("chrome://crash")
        with pytest.raises(UnavailableError, match="browser failed"):
            device.snapshot()
    device.close()
    with pytest.raises(UnavailableError):
        device.snapshot()
