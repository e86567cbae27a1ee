"""Joining a runtime's many sources into one file, with only what an app uses.

Branches for what the app does not declare go first (`features`). Then whatever generated code
cannot reach goes too (`reachable`). `python` reads its sources as syntax trees, and `braces` reads
JavaScript and Java by their indentation, which their formatters fix.
"""

from collections.abc import Callable, Iterable
from typing import TypeVar

from vsac.targets import NOTICE

# Review tools fold a file that says @generated.
RUNTIME_NOTICE = f"{NOTICE} @generated"

T = TypeVar("T")


class ClashError(Exception):
    """Two of the runtime's sources use one name, which a single file cannot hold."""

    def __init__(self, name: str, first: str, second: str) -> None:
        super().__init__(f"{name} is a name in both {first} and {second}; rename one of them")


def reachable(
    parts: Iterable[T],
    words: set[str],
    needs: Callable[[T], set[str]],
    uses: Callable[[T], set[str]],
) -> list[T]:
    """A part is kept once all that it `needs` is among the words, to which it adds its `uses`."""
    listed = list(parts)
    words, waiting = set(words), {at: needs(part) for at, part in enumerate(listed)}
    while found := [at for at, needed in waiting.items() if needed <= words]:
        for at in found:
            del waiting[at]
            words |= uses(listed[at])
    return [part for at, part in enumerate(listed) if at not in waiting]
