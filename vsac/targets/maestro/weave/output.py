"""Writing a woven flow with all that it needs, in the layout that it had."""

import hashlib
import json
import os
from pathlib import Path

from vsac.diagnostics import InputError
from vsac.files import read_bytes, write_file
from vsac.targets.maestro.support import FOLDER, RUNTIME
from vsac.targets.maestro.weave.weaver import Woven

# Which flow each file was written for, and its digest then.
LEDGER = ".vsac-woven.json"


def write(woven: Woven, out: Path, force: bool = False) -> list[Path]:
    """The paths of the files, the main flow's first. `out` may be where the flow is."""
    sources = {path: text.encode() for path, text in woven.flows.items()}
    sources |= {path: read_bytes(path) for path in sorted(woven.assets)}
    sources |= {path: text.encode() for path, text in woven.support.items()}
    root = Path(os.path.commonpath([path.parent for path in sources]))
    names = {path: path.relative_to(root).as_posix() for path in sources}
    owner, ledger = next(iter(names.values())), _read_ledger(out / LEDGER)
    for path, content in sources.items():
        target = out / names[path]
        if not target.resolve().is_relative_to(out.resolve()):
            raise InputError(f"{target} is a link that leads outside {out}")
        if target.exists() and (old := read_bytes(target)) != content:
            entry = ledger.get(names[path], {})
            # The other flow would then run with this one's guards, which --force cannot make right.
            if entry.get("flow", owner) != owner and target.name != RUNTIME:
                raise InputError(
                    f"{target} is woven for {entry['flow']}; give this flow an --out of its own"
                )
            in_place = path in woven.flows and target.samefile(path)
            if not (force or in_place or entry.get("digest") == _digest(old)):
                raise InputError(
                    f"{target} is not as vsac left it; nothing was written, but --force will"
                )
    for name, entry in list(ledger.items()):
        is_support = Path(name).parent.name == FOLDER and name not in names.values()
        if is_support and entry.get("flow") == owner:
            _remove_if_unedited(out, name, ledger.pop(name))
    for path, content in sources.items():
        write_file(out / names[path], content)
        ledger[names[path]] = {"flow": owner, "digest": _digest(content)}
    write_file(
        out / LEDGER, json.dumps({"version": 1, "files": ledger}, indent=1, sort_keys=True) + "\n"
    )
    return [out / name for name in names.values()]


def _remove_if_unedited(out: Path, name: str, entry: dict[str, str]) -> None:
    path = out / name
    is_there = path.resolve().is_relative_to(out.resolve()) and path.is_file()
    if is_there and entry.get("digest") == _digest(read_bytes(path)):
        path.unlink()


def _digest(content: bytes) -> str:
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()[:16]


def _read_ledger(path: Path) -> dict[str, dict[str, str]]:
    try:
        files = json.loads(read_bytes(path))["files"] if path.exists() else {}
        return {name: dict(entry) for name, entry in files.items()}
    except (ValueError, KeyError, TypeError, AttributeError):
        raise InputError(f"{path} is damaged; delete it, and weave again with --force") from None
