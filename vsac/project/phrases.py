"""Saving phrases in `app.yaml`."""

import json
import re
from collections.abc import Iterable
from pathlib import Path

from vsac.compiler.schema import parse_schema
from vsac.diagnostics import InputError, Source
from vsac.files import read_source, write_file


def save_phrases(path: Path, phrases: Iterable[tuple[str, str]]) -> None:
    """Add lines to the schema's `phrases`, and change no other."""
    text = read_source(path).text
    lines = [": ".join(json.dumps(part, ensure_ascii=False) for part in each) for each in phrases]
    if block := re.search(r"^phrases:[ \t]*(?:#.*)?\n(?:[ \t]*(?:#.*)?\n)*([ \t]+)", text, re.M):
        added = "".join(f"{block[1]}{line}\n" for line in lines)
        at = text.index("\n", block.start()) + 1
        text = text[:at] + added + text[at:]
    else:
        text = text.rstrip("\n") + "\n\nphrases:\n" + "".join(f"  {line}\n" for line in lines)
    try:
        parse_schema(
            Source(str(path), text), lambda by, name: read_source(Path(by.name).parent / name)
        )
    except InputError:
        problem = f"cannot add to `phrases` in {path}; add by hand: {', '.join(lines)}"
        raise InputError(problem) from None
    write_file(path, text)
