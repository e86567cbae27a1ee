"""A web page in Chromium, shown as Android shows an app: only what is in view, and no CSS."""

from urllib.parse import urlencode

from tests.standin import views

_SCROLL = """([x, y, across, down]) => {
  let element = document.elementFromPoint(x, y);
  for (; element; element = element.parentElement) {
    const before = element.scrollTop + element.scrollLeft;
    element.scrollBy({ left: across, top: down, behavior: "instant" });
    if (element.scrollTop + element.scrollLeft !== before) return;
  }
}"""


class WebApp:
    """Gestures go to the page by their coordinates, as a finger's do."""

    def __init__(self, chromium, url, package=views.PACKAGE):
        self.chromium, self.url, self.package = chromium, url, package

    def start(self, extras):
        self.chromium.launch(f"{self.url}?{urlencode(extras)}")

    def screen(self):
        self.chromium.settle(1)
        size = self._page.viewport_size
        box = (0, 0, size["width"], size["height"])
        root = self.chromium.snapshot().root
        root.bounds = box
        return views.hierarchy(views.window(*self._views(root, box), box=box))

    def tap(self, x, y):
        self.chromium._run(self._page.touchscreen.tap(x, y))

    def swipe(self, x, y, to_x, to_y, _milliseconds):
        self.chromium._run(self._page.evaluate(_SCROLL, [x, y, x - to_x, y - to_y]))

    def key(self, name):
        if name == "KEYCODE_BACK":
            self.chromium.back()
        else:
            self.chromium.key(name.removeprefix("KEYCODE_"))

    def type(self, field, text):
        fields = [node for node in self.chromium.snapshot().nodes if node.editable]
        self.chromium.fill(next(n for n in fields if views.holds(field, *n.bounds[:2])), text)

    @property
    def _page(self):
        return self.chromium._tab.page

    def _views(self, node, clip):
        box = (*map(max, node.bounds[:2], clip[:2]), *map(min, node.bounds[2:], clip[2:]))
        inner = box if node.scrollable else clip
        children = [view for child in node.children for view in self._views(child, inner)]
        if box[0] >= box[2] or box[1] >= box[3]:
            return children
        kind = "EditText" if node.editable else "ScrollView" if node.scrollable else "TextView"
        flags = ("clickable", "enabled", "focused", "password", "scrollable", "selected")
        view = views.view(
            kind,
            box,
            *children,
            id=node.id,
            text=node.text or node.hint,
            hint=node.hint,
            content_desc=node.desc,
            checkable=node.checked is not None,
            checked=bool(node.checked),
            **{flag: getattr(node, flag) for flag in flags},
        )
        return [view]
