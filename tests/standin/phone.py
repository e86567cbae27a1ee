"""A phone that shows one app, and can go wrong in the ways that real ones do."""

import hashlib
import io
import shlex
import threading
from importlib.resources import files
from xml.etree.ElementTree import tostring

from PIL import Image

from tests.standin import views

FAILED_DUMPS = {
    "null": {"result": None},
    "empty": {"result": '<?xml version="1.0" ?><hierarchy rotation="0" />'},
    "cut": {"result": '<hierarchy rotation="0"><node bounds="[0,0][9,9]"><node te'},
    "error": {"error": {"code": -32001, "message": "java.lang.NullPointerException"}},
}


class Dropped(Exception):
    """Close the connection without an answer."""


class Phone:
    """The app has `package`, `start`, `screen`, `tap`, `swipe`, `key` and `type`."""

    def __init__(self, app):
        self.app = app
        self.state = "device"  # None once it has gone away
        self.is_serving = True
        self.is_installed = True
        self.files = {
            "/data/local/tmp/u2.jar": (files("uiautomator2") / "assets/u2.jar").read_bytes()
        }
        self.apks = []
        self.launches = []  # the extras of each
        self.gestures = []  # each that reached the phone, even one that the app ignored
        self.replies = {}  # what a shell command prints instead, by its first words
        self.failing_dumps = []  # keys of FAILED_DUMPS, or "drop": used up, one a dump
        self.click_fault = None  # the error for the next click through the server, which lands
        self.keyboard_top = None  # where a keyboard comes up to, once a field is typed in
        self.keyboard = None
        self.dialog = None  # a modal window, until one of its buttons is tapped
        self.overlays = []  # windows that are dumped as well as the app's
        self.answers = []  # the ids of the buttons that were tapped in dialogs
        self.after_gesture = lambda: None  # may raise Dropped, or change any of the above
        self._lock = threading.RLock()

    def shell(self, command):
        with self._lock:
            for start, reply in self.replies.items():
                if command.startswith(start):
                    return reply() if callable(reply) else reply
            return self._run(shlex.split(command))

    def call(self, method, parameters):
        with self._lock:
            if method == "dumpWindowHierarchy":
                return self._dump()
            if method == "setText":
                return self._set_text(*parameters)
            if method == "click":
                self._gesture("tap", *parameters[:2])
                fault, self.click_fault = self.click_fault, None
                return {"error": {"code": -32001, "message": fault}} if fault else {"result": True}
            return {"error": {"code": -32601, "message": f"the stand-in has no {method}"}}

    def _run(self, words):
        package = self.app.package
        match words:
            case ["input", kind, *arguments]:
                self._gesture(kind, *(int(each) if each.isdigit() else each for each in arguments))
            case ["toybox", "md5sum", path]:
                return hashlib.md5(self.files.get(path, b"")).hexdigest()
            case ["cmd", "package", "resolve-activity", *_, name]:
                found = self.is_installed and name == package
                return f"priority=0\n{package}/.Main\n" if found else "No activity found\n"
            case ["am", "force-stop", _]:
                self.keyboard = None
            case ["am", "start", *rest]:
                extras = {rest[i + 1]: rest[i + 2] for i in range(len(rest)) if rest[i] == "--es"}
                self.launches.append(extras)
                self.app.start(extras)
                return "Status: ok\n"
            case ["pm", "install", *_, path]:
                self.apks.append(self.files[path])
                self.is_installed = True
                return "Success\n"
            case ["rm", path]:
                del self.files[path]
            case ["screencap", "-p"]:
                size = views.WIDTH, views.HEIGHT
                Image.new("RGB", size, "white").save(png := io.BytesIO(), "PNG")
                return png.getvalue()
            case _:
                return f"/system/bin/sh: {words[0]}: inaccessible or not found\n"
        return ""

    def _dump(self):
        if self.failing_dumps:
            if (fault := self.failing_dumps.pop(0)) == "drop":
                raise Dropped
            return FAILED_DUMPS[fault]
        # Android leaves out the windows behind a modal one.
        shown = list(self.app.screen()) if self.dialog is None else [self.dialog]
        windows = [each for each in (self.keyboard, *self.overlays, *shown) if each is not None]
        return {"result": tostring(views.hierarchy(*windows), "unicode", xml_declaration=True)}

    def _set_text(self, selector, text):
        found = [
            each
            for each in self.app.screen().iter()
            if each.get("class") == selector["className"]
            if selector.get("resourceId") in (None, each.get("resource-id"))
        ][selector["instance"] :]
        if not found or self.dialog is not None:
            message = "androidx.test.uiautomator.UiObjectNotFoundException"
            return {"error": {"code": -32002, "message": message}}
        self.app.type(found[0], text)
        if self.keyboard_top:
            self.keyboard = views.keyboard(self.keyboard_top)
        self.gestures.append(("type", text))
        self.after_gesture()
        return {"result": True}

    def _gesture(self, kind, *arguments):
        self.gestures.append((kind, *arguments))
        covers = [each for each in (self.keyboard, *self.overlays) if each is not None]
        if kind == "keyevent" and arguments[0] == "KEYCODE_BACK" and self.keyboard is not None:
            self.keyboard = None
        elif kind == "keyevent":
            self.app.key(arguments[0])
        elif self.dialog is not None:
            for button in self.dialog.findall("*[@clickable='true']"):
                if views.holds(button, *arguments[:2]):
                    self.answers.append(button.get("resource-id").partition("/")[2])
                    self.dialog = None
        elif not any(views.holds(each, *arguments[:2]) for each in covers):
            getattr(self.app, kind)(*arguments)
        self.after_gesture()
