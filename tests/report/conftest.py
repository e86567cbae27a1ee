import io
from contextlib import contextmanager
from pathlib import Path

import pytest
from PIL import Image

from tests.run.kiosk import SCHEMA, Kiosk


class Phone(Kiosk):
    """Lays its elements out, gives real pictures, and notes what it is asked."""

    def __init__(self):
        super().__init__()
        self.calls, self.masks, self.swaps = [], [], {}

    def launch(self, target):
        self.page = "form"

    def snapshot(self, css=()):
        self.calls.append("read")
        screen = super().snapshot(css)
        for index, node in enumerate(screen.nodes):
            node.bounds = (10, 10 * index, 50, 10 * index + 10)
        return screen

    def tap(self, node):
        self.calls.append(f"tap {node.id}")
        super().tap(node)

    def fill(self, node, text):
        super().fill(node, self.swaps.get(text, text))

    def screenshot(self, mask=()):
        self.calls.append("picture")
        self.masks.append({node.id for node in mask})
        Image.new("RGB", (100, 400), "white").save(png := io.BytesIO(), "PNG")
        return png.getvalue()


@pytest.fixture
def phone(tmp_path, monkeypatch):
    """With its app's folder as the working directory."""
    phone = Phone()

    @contextmanager
    def open_device(*_):
        yield phone

    for runner in ("direct", "misses"):
        monkeypatch.setattr(f"vsac.live.run.{runner}.open_device", open_device)
    monkeypatch.chdir(tmp_path)
    Path("app.yaml").write_text(SCHEMA)
    return phone
