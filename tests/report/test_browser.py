"""The HTML report in a real Chromium."""

import base64
import io
import json
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import sync_playwright

from tests.support import ROOT, vsac
from vsac.live.devices.browser import find_browser

pytestmark = pytest.mark.browser

MARKUP = '"><img src=x.png><script>document.title=1</script>{{7*7}}' + "w" * 200


def test_the_report_outlines_the_bug_keeps_text_as_text_and_fits_a_phone(tmp_path, request):
    bank = tmp_path / "bank.html"
    bug = ("--option", "bug=shifted_decimal", "--out", tmp_path, "--html", bank)
    assert vsac("run", ROOT / "specs/bank/transfer.vsa", *bug).exit_code == 1
    request.getfixturevalue("phone").swaps[MARKUP] = f"\x1b{MARKUP}!"
    rules = f"# {MARKUP}\nR1: Order(name = {json.dumps(MARKUP)}) -> Buy\nR2: Buy -> Done\n"
    Path("buy.vsa").write_text(rules)
    assert vsac("run", ".", "--html", "text.html").exit_code == 1

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser())
        page = browser.new_page(viewport={"width": 360, "height": 700})
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        for file in (tmp_path / "text.html", bank):
            page.goto(file.as_uri())
            assert page.evaluate("document.documentElement.scrollWidth") == 360
            assert page.evaluate("[...document.images].every(each => each.naturalWidth)")
            if file != bank:
                assert page.inner_text("blockquote") == MARKUP
                assert page.inner_text(".observed bdi") == f"\\x1b{MARKUP}!"
                assert not page.query_selector("script")
        assert [url for url in requests if not url.endswith(".html") and url[:5] != "data:"] == []

        # The outline holds the ink of one short line, with clear space to its left.
        image, box = (page.locator(f".evidence {s}").bounding_box() for s in ("img", ".outline"))
        data = page.get_attribute(".evidence img", "src").partition(",")[2]
        picture = Image.open(io.BytesIO(base64.b64decode(data))).convert("L")
        scale = picture.width / image["width"]
        left, top = (box["x"] - image["x"]) * scale, (box["y"] - image["y"]) * scale
        right, bottom = left + box["width"] * scale, top + box["height"] * scale
        assert picture.crop((left, top, right, bottom)).getextrema()[0] < 80
        assert picture.crop((left - 30, top, left, bottom)).getextrema()[0] > 200

        page.click(".evidence .shot")
        assert page.locator(".evidence img").bounding_box()["width"] > image["width"]
        page.mouse.click(2, 2)
        assert page.locator(".evidence img").bounding_box()["width"] == image["width"]

        backgrounds = set()
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            backgrounds.add(page.evaluate("getComputedStyle(document.body).backgroundColor"))
        assert len(backgrounds) == 2
