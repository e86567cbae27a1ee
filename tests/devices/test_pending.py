"""What the browser says that a page has yet to finish."""

import time

import pytest

from vsac.live.devices.chromium import Chromium
from vsac.targets.web_server import serve

pytestmark = pytest.mark.browser

PAGE = """<!doctype html><p id=log></p><button id=go>Go</button><script>
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const done = () => (log.textContent = "done");
go.onclick = async () => { %s };
</script>"""
ROW = 'document.body.append(document.createElement("p"))'
POINT = 'document.body.append(document.createElementNS("http://www.w3.org/2000/svg", "circle"))'


@pytest.fixture(scope="module")
def at_rest(tmp_path_factory):
    """Taps a button that runs a script, and gives the log once nothing is pending."""
    folder = tmp_path_factory.mktemp("site")
    with Chromium() as device, serve(folder) as site:
        device.launch("about:blank")

        def tap(script):
            (folder / "index.html").write_text(PAGE % script)
            device.open(f"{site.url}?{time.monotonic()}")
            device.tap(next(node for node in device.snapshot().nodes if node.id == "go"))
            deadline = time.monotonic() + 20
            while (screen := device.snapshot()).pending:
                assert time.monotonic() < deadline, screen.pending
                time.sleep(0.1)
            return next(node.text for node in screen.nodes if node.id == "log")

        yield tap


@pytest.mark.parametrize(
    "script",
    [
        "setTimeout(async () => { await (await fetch('/')).text(); setTimeout(done, 600) }, 600)",
        "await sleep(1000);\nawait sleep(1000);\ndone()",
        "const x = new XMLHttpRequest(); x.open('GET', '/'); x.send();"
        "x.onload = () => setTimeout(done, 600)",
        f"let n = 0; const f = () => {{ {ROW}; ++n < 5 ? setTimeout(f, 400) : done() }}; f()",
        "go.animate({ opacity: 0.5 }, 1200).onfinish = done",
        "setInterval(() => fetch('/'), 100); await sleep(1500); done()",
    ],
    ids=["debounce", "sleeps", "xhr", "a row at a time", "animation", "beside a poll"],
)
def test_work_that_a_tap_starts_is_pending_until_it_ends(script, at_rest):
    assert at_rest(script) == "done"


@pytest.mark.parametrize(
    "script",
    [
        "setTimeout(done, 15000)",
        "clearTimeout(setTimeout(done, 4000)); setTimeout(done, 15000)",
        "const tick = () => setTimeout(tick, 300); tick()",
        "for (;;) { await (await fetch('/?' + Math.random())).text(); await sleep(300) }",
        "const draw = () => requestAnimationFrame(draw); draw()",
        f"let n = 0; setInterval(() => {{ {POINT}; if (++n == 40) done() }}, 200)",
    ],
    ids=["time-out", "cancelled", "clock", "poll", "frames", "a live chart"],
)
def test_clocks_polls_and_time_outs_are_not_waited_for(script, at_rest):
    assert at_rest(script) == ""
