"""An app that plays recorded screens, and moves on only for the gesture that was recorded."""

import copy
import json
import math
from xml.etree import ElementTree

from tests.standin import views


class Recording:
    """Screen N is followed by action N: its `type`, `element` and, for an input, `message`."""

    def __init__(self, screens, actions, package=views.PACKAGE):
        self.screens, self.actions, self.package = screens, actions, package
        self.position = 0
        self.strays = []  # gestures that were not the recorded one
        self.mistyped = []  # text that was not the recorded text; the recorded screen follows
        self._shown = copy.deepcopy(screens[0])

    @classmethod
    def load(cls, folder):
        """A folder of N.xml and meta.json."""
        actions = json.loads((folder / "meta.json").read_text("utf-8"))
        screens = [ElementTree.parse(folder / f"{n}.xml").getroot() for n in range(len(actions))]
        return cls(screens, actions, actions[0]["element"]["package"])

    def start(self, _extras):
        self._show(0)

    def screen(self):
        return self._shown

    def tap(self, x, y):
        if self._expects("click", x, y):
            self._show(self.position + 1)
        elif self._expects("input", x, y):
            for each in self._shown.iter("node"):
                is_field = "Edit" in each.get("class") or "AutoComplete" in each.get("class")
                each.set("focused", str(is_field and views.holds(each, x, y)).lower())
        else:
            self.strays.append(("tap", x, y))

    def type(self, field, text):
        if not self._expects("input", *views.middle(field)):
            self.strays.append(("type", text))
            return
        if text != self.actions[self.position]["message"]:
            self.mistyped.append(text)
        self._show(self.position + 1)

    def swipe(self, x, y, to_x, to_y, _milliseconds):
        kind = "swipe" if math.dist((x, y), (to_x, to_y)) > 20 else "long_click"
        if self._expects(kind, x, y):
            self._show(self.position + 1)
        else:
            self.strays.append((kind, x, y))

    def key(self, name):
        keyboards = [each for each in self._shown if views.is_keyboard(each)]
        if name == f"KEYCODE_{self.actions[self.position]['type'].upper()}":
            self._show(self.position + 1)
        elif name == "KEYCODE_BACK" and keyboards:
            self._shown.remove(keyboards[0])
        else:
            self.strays.append(("key", name))

    def _expects(self, kind, x, y):
        action = self.actions[self.position]
        covered = any(views.is_keyboard(w) and views.holds(w, x, y) for w in self._shown)
        return action["type"] == kind and views.holds(action["element"], x, y) and not covered

    def _show(self, position):
        self.position = position
        self._shown = copy.deepcopy(self.screens[position])
