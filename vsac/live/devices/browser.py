"""Finding a Chromium-based browser on this machine."""

import os
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from vsac.diagnostics import UnavailableError

SETTING = "VSAC_BROWSER"

_COMMANDS = (
    "chromium",
    "google-chrome",
    "google-chrome-stable",
    "chromium-browser",
    "chrome",
    "microsoft-edge",
)
_MAC_APPS = ("Chromium", "Google Chrome", "Microsoft Edge")
_WINDOWS_ROOTS = ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")
_WINDOWS_PROGRAMS = (
    "Google/Chrome/Application/chrome.exe",
    "Microsoft/Edge/Application/msedge.exe",
)
_PLAYWRIGHT_PROGRAMS = ("chrome", "chrome.exe", "*.app/Contents/MacOS/*")


def find_browser() -> Path:
    """The one named by `VSAC_BROWSER`, else one on PATH, installed as usual, or Playwright's."""
    if chosen := os.environ.get(SETTING):
        if found := shutil.which(str(Path(chosen).expanduser())):
            return Path(found)
        raise UnavailableError(f"{SETTING} is {chosen}, which is not a program")
    for candidate in (*_COMMANDS, *_usual_places(), *_playwright_downloads()):
        if found := shutil.which(str(candidate)):
            return Path(found)
    raise UnavailableError(
        "no Chromium, Chrome or Edge was found. Install one, or run "
        f"`{sys.executable} -m playwright install chromium`, or set {SETTING} to a browser's path"
    )


def _usual_places() -> Iterator[Path]:
    for folder in (Path("/Applications"), Path.home() / "Applications"):
        yield from (folder / f"{app}.app/Contents/MacOS/{app}" for app in _MAC_APPS)
    for root in filter(None, map(os.environ.get, _WINDOWS_ROOTS)):
        yield from (Path(root, program) for program in _WINDOWS_PROGRAMS)


def _playwright_downloads() -> Iterator[Path]:
    caches = (
        os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache",
        Path.home() / "Library/Caches",
        os.environ.get("LOCALAPPDATA") or Path.home() / "AppData/Local",
    )
    chosen = os.environ.get("PLAYWRIGHT_BROWSERS_PATH")
    for folder in [Path(chosen)] if chosen else [Path(each, "ms-playwright") for each in caches]:
        for program in _PLAYWRIGHT_PROGRAMS:
            yield from sorted(folder.glob(f"chromium-*/chrome-*/{program}"), reverse=True)
