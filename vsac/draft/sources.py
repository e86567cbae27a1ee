"""Where screens come from: saved files, or an app that a person walks through."""

import os
import re
import threading
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from urllib.parse import parse_qsl, urlencode, urlsplit

from vsac.diagnostics import InputError, UnavailableError
from vsac.draft import elements
from vsac.draft.naming import words
from vsac.draft.selecting import TAGS
from vsac.runtime.python.driver.device import Device
from vsac.runtime.python.hierarchy import screen_to_json
from vsac.runtime.python.screen import Node, Screen
from vsac.runtime.python.verdicts import MASK

SCREEN_SUFFIXES = (".xml", ".json", ".uix")

_SETTLE_SECONDS = 2.0
_POLL_SECONDS = 0.2
_CREDENTIALS = {"key", "apikey", "auth", "session", "sid", "code", "sig", "signature", "jwt"}
_SYSTEM = re.compile(r"^android$|systemui|inputmethod|launcher")
_ABOUT_SCREENS = ("meta.json", "index.json", "app.json", "app.schema.json")


def screen_files(path: Path) -> list[Path]:
    """The file, or a folder's screens in the order of their numbers: 2.xml before 10.xml."""
    if not path.is_dir():
        return [path]
    found = [
        each
        for each in path.iterdir()
        if each.suffix.lower() in SCREEN_SUFFIXES
        and each.name not in _ABOUT_SCREENS
        and not each.name.startswith(".")
    ]
    if not found:
        raise InputError(f"{path} holds neither an index.html nor saved screens (.xml or .json)")
    return sorted(found, key=lambda each: re.sub(r"\d+", lambda n: n[0].zfill(20), each.name))


def look(device: Device, css: Sequence[str] = ()) -> Screen:
    """The screen now. On the web, each element is tagged with its classes and its tag."""
    device.settle(_SETTLE_SECONDS)
    names: list[str] = getattr(device, "class_names", list)()
    simple = [f".{name}" for name in names if re.fullmatch(r"[A-Za-z][A-Za-z0-9_-]*", name)]
    return device.snapshot([*css, *sorted(TAGS), *simple])


def watch(
    device: Device, finished: Callable[[], bool], css: Sequence[str] = ()
) -> Iterator[Screen]:
    """Each new screen, until the person has finished or closes the app. It sends no gesture."""
    yield (last := look(device, css))
    done = False
    while not done:
        try:
            done = finished()
            screen = look(device, css)
        except (UnavailableError, KeyboardInterrupt):
            return
        if content(screen) != content(last):
            yield (last := screen)


def enter_pressed() -> Callable[[], bool]:
    """Gives a function that waits a moment, and says whether Enter has been pressed."""
    pressed = threading.Event()

    def wait() -> None:
        # Not sys.stdin: Python aborts at exit if a thread still holds its lock.
        while os.read(0, 1) not in (b"\n", b""):
            pass
        pressed.set()

    threading.Thread(target=wait, daemon=True).start()
    return lambda: pressed.wait(_POLL_SECONDS)


def content(screen: Screen) -> list[tuple[object, ...]]:
    return [(node.id, node.text, node.desc, node.checked) for node in screen.nodes]


def without_secrets(screen: Screen, secrets: elements.Typed) -> dict[str, object]:
    """A screen as JSON, less passwords and whatever repeats them."""

    def copy(node: Node) -> Node:
        node = replace(node, children=list(map(copy, node.children)))
        if secrets.within(node.text):
            node.text, node.password = MASK, True
        node.value = MASK if secrets.within(node.value) else node.value
        node.ids = tuple(each for each in node.ids if not secrets.within(each))
        if secrets.within(node.desc):
            node.id, node.desc = "" if node.id == node.desc else node.id, MASK
        return node

    return screen_to_json(Screen(copy(screen.root), screen.platform))


def package_of(screens: Sequence[Screen], dumps: Sequence[str] = ()) -> str:
    """The Android package that most elements belong to, by the dumps or else by their ids."""
    names = [name for dump in dumps for name in re.findall(r' package="([\w.]+)"', dump)]
    ids = (node.id for screen in screens for node in screen.nodes if ":id/" in node.id)
    counts = Counter(names or (each.partition(":")[0] for each in ids))
    return next((name for name, _ in counts.most_common() if not _SYSTEM.search(name)), "")


def public_url(url: str) -> str:
    """The URL less a password, a token or a key."""

    def public(query: str) -> str:
        pairs = parse_qsl(query, keep_blank_values=True)
        kept = [
            (name, value)
            for name, value in pairs
            if not elements.sounds_secret(name) and not _CREDENTIALS.intersection(words(name))
        ]
        return query if kept == pairs else urlencode(kept)

    parts = urlsplit(url)
    host = parts.netloc.rpartition("@")[2]
    return parts._replace(
        netloc=host, query=public(parts.query), fragment=public(parts.fragment)
    ).geturl()


def relative(folder: Path, schema: Path) -> str:
    return Path(os.path.relpath(folder.resolve(), schema.resolve().parent)).as_posix()
