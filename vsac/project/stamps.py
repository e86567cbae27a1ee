"""The stamp in a generated file's header, which tells a stale file from one that was edited."""

import hashlib
import re
from dataclasses import dataclass

from vsac.targets import NOTICE

_STAMP = re.compile(rf"{re.escape(NOTICE)} \[v1 ([0-9a-f]{{10}}) ([0-9a-f]{{10}})\]")


@dataclass(frozen=True)
class Stamp:
    # The digest of the draft that the file was formatted from.
    draft: str
    edited: bool


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:10]


def stamped(text: str, draft: str) -> str:
    assert NOTICE in text, "every generated file carries the notice"
    return text.replace(NOTICE, f"{NOTICE} [v1 {digest(draft)} {digest(text)}]", 1)


def read_stamp(text: str) -> Stamp | None:
    match = _STAMP.search(text, 0, 1000)
    return Stamp(match[1], digest(text.replace(match[0], NOTICE, 1)) != match[2]) if match else None
