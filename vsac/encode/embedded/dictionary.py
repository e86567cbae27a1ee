"""Looks words up in LemmInflect's table of English forms.

Its own loader takes a third of a second, and imports spaCy if that is installed, so the table is
read directly.
"""

from __future__ import annotations

import gzip
from bisect import bisect_left
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from vsac.diagnostics import UnavailableError


@cache
def _rows() -> list[str]:
    """Sorted lines of `form,part of speech,lemma/lemma`."""
    package = find_spec("lemminflect")
    if package is None or package.origin is None:
        raise UnavailableError("the embedded encoder needs the package lemminflect")
    table = Path(package.origin).with_name("resources") / "lemma_lu.csv.gz"
    return sorted(gzip.decompress(table.read_bytes()).decode("utf-8").splitlines())


@cache
def lemmas(word: str) -> dict[str, list[str]]:
    """The dictionary forms of a lower-case word, by part of speech: NOUN, VERB, ADJ, ADV or AUX."""
    rows, prefix = _rows(), f"{word},"
    start = bisect_left(rows, prefix)
    entries = (row.split(",") for row in rows[start : start + 6] if row.startswith(prefix))
    return {entry[-2].upper(): entry[-1].split("/") for entry in entries}
