"""The apps and specs whose generated tests are compiled, all in one go, and run."""

import shutil
from itertools import count

from tests.android import wallet
from tests.run import kiosk
from tests.standin import views
from tests.support import ROOT

HOSTILE = '-e "it\'s" $HOME `id`; \\u000a */ ${x} Zoë 你好 🙂'
ROW_HEIGHT = 50

_BOUGHT = "R2: Buy & Result(ok = true) -> Done"
_KIOSK_SPECS = {
    "everything": f"""
        given name: text, tip: number = 2.5
        R1: Order(name = $name, pin = "s3cret", tip > $tip, day = next Monday + 1, count = 4,
                  gift = true, extras = ["Ice", "Lime"], slot >= 18:00, free = true) -> Buy
        {_BOUGHT}""",
    "early": f"""
        R1: Order(slot < 19:00, free = true) -> Buy
        {_BOUGHT}
        R3: Order(slot < 19:00, free = false) & not Buy -> Done""",
    "insistent": f"""
        expect R3
        R1: Order(slot < 19:00, free = true) -> Buy
        {_BOUGHT}
        R3: Order(slot < 19:00, free = false) & not Buy -> Done""",
    "delete": """
        R1: Note(title = "Note 9") -> Delete
        R2: Delete & no Note(title = "Note 9") -> Done""",
    "longest": """
        R1: Note(words = max(Note.words)) -> Delete
        Keep: never Delete when Note(words > 1000)
        R2: Delete -> Done""",
    "tidy": """
        R1: count(Note()) <= 8 -> Few
        R2: Few -> Done""",
    "twice": f"""
        R1: Order(size in ["M", "L"], free = true) -> Buy times 2 distinct Order.size
        {_BOUGHT.replace("Buy", "R1")}""",
    "share": """
        R1: Note(words = 70) & Open(title = "Note 7") -> Share
        R2: Share -> Done""",
}
_CLICKABLE = ("chip", "more", "fewer", "to_notes", "note", "delete", "share", "close")


def write_all(folder):
    """A folder of apps."""
    anyone = wallet.RULES.replace('"Rowan"', "$payee").replace("# Pay", "given payee: text\n# Pay")
    wallet.write_specs(folder / "wallet", pay=wallet.RULES, anyone=anyone)
    careless = wallet.SCHEMA.replace("app: wallet", "app: class") + "setup: {tap: {text: Pay}}\n"
    wallet.write_specs(folder / "careless", careless)
    vague = wallet.SCHEMA.replace("app: wallet", "app: vague").replace(
        "actions:", "actions:\n  Call: {on: {text: $whom}, tap: {id: payee, text: $whom, index: 3}}"
    )
    wallet.write_specs(folder / "vague", vague + "setup: {tap: {text: Rowan}}\n")
    steps = ["{long_press: {id: payee}}", *["{wait: {id: pay}}"] * 1500]
    steps += ["{swipe: {id: payee}, with: left}", "{key: {id: amount}, with: tab}", "back"]
    fidget = wallet.SCHEMA.replace("app: wallet", "app: fidget") + f"setup: [{', '.join(steps)}]\n"
    wallet.write_specs(folder / "fidget", fidget)
    locked = wallet.SCHEMA.replace("app: wallet", "app: locked").replace(
        "number,", "number, secret: true,"
    )
    wallet.write_specs(folder / "locked", locked + "setup: {fill: {id: amount}, with: 31337}\n")
    schema = kiosk.SCHEMA.replace("{select:", "{fill:").replace(
        "package: kiosk", f"package: {views.PACKAGE}"
    )
    schema = schema.replace(
        "    on: {id: notes}\n    rows", "    on: {id: notes}\n    keep: always\n    rows"
    )
    wallet.write_specs(folder / "kiosk", schema + "teardown: back\n", **_KIOSK_SPECS)
    # These are only compiled. They have the kinds of step that the others lack.
    for demo in ("bank", "tablebook"):
        shutil.copytree(ROOT / "specs" / demo, folder / demo, ignore=shutil.ignore_patterns("app"))
        text = (folder / demo / "app.yaml").read_text("utf-8")
        if "android:" not in text:
            text = text.replace("launch:\n", f"launch:\n  android: {{package: {views.PACKAGE}}}\n")
        (folder / demo / "app.yaml").write_text(text, "utf-8")
    return folder


class KioskApp:
    """The kiosk with each element on a line of its own, so that a finger can reach it."""

    package = views.PACKAGE

    def __init__(self, **state):
        self.kiosk = kiosk.Kiosk(**state)
        self.gestures = []  # as the app took them; scrolls only if they moved the list
        self.after_gesture = lambda: None
        self._nodes = {}

    def start(self, _extras):
        pass

    def screen(self):
        self._nodes = {}
        return views.hierarchy(views.window(self._view(self.kiosk.snapshot().root, count())))

    def tap(self, x, y):
        hit = [
            each for each in self.screen().iter() if each in self._nodes and views.holds(each, x, y)
        ]
        for control in [each for each in hit if each.get("clickable") == "true"][-1:]:
            self.kiosk.tap(node := self._nodes[control])
            self._note("tap", node.id, node.text or node.desc)

    def swipe(self, _x, y, _to_x, to_y, _milliseconds):
        if self.kiosk.scroll(direction := "down" if to_y < y else "up"):
            self._note("scroll", direction)

    def key(self, _name):
        self.kiosk.back()
        self._note("back")

    def type(self, field, text):
        self.kiosk.fill(node := self._nodes[field], text)
        self._note("type", node.id, text)

    def _note(self, *gesture):
        self.gestures.append(gesture)
        self.after_gesture()

    def _view(self, node, lines):
        children = [self._view(child, lines) for child in node.children]
        line = None if children else next(lines) * ROW_HEIGHT
        top = views.edges(children[0])[1] if children else line
        bottom = views.edges(children[-1])[3] if children else line + ROW_HEIGHT
        checkable = node.checked is not None
        element = views.view(
            "EditText" if node.editable else "ListView" if node.scrollable else "TextView",
            (0, top, views.WIDTH, bottom),
            *children,
            id=node.id,
            text=node.text,
            scrollable=node.scrollable,
            checkable=checkable,
            checked=bool(node.checked),
            clickable=node.clickable or node.editable or checkable or node.id in _CLICKABLE,
        )
        self._nodes[element] = node
        return element
