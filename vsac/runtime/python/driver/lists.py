"""Reading a whole list, on devices that show only the rows in view as well."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ..declarations import POSITION
from ..reading import sight
from ..screen import Node
from ..values import to_json
from .session import Session, Stopped

# The values that a row shows. One that is cut off by the edge of the screen lacks some.
Values = Mapping[str, Any]


class RowList:
    """The rows of one predicate, as last read to their end."""

    def __init__(self, session: Session, predicate: str) -> None:
        self.session, self.predicate = session, predicate
        self.rows: list[Values] = []
        self.picked = 0

    def read(self) -> None:
        """Scroll from the start to the end, and tell the monitor that these are all the rows."""
        rows: list[Values] = []
        for _ in self._scan(rows):
            self.session.observe()
        self.rows = rows
        monitor = self.session.monitor
        # After `clears`, rows count only once they have been seen to change.
        if self.predicate not in monitor.state["stale"]:
            monitor.list({self.predicate: [reported(row) for row in rows]})

    def targets(self) -> list[dict[str, Any]]:
        """Each row, as the monitor takes the target of an attempt."""
        return [
            {**reported(row), POSITION: place} for place, row in enumerate(self.rows, 1)
        ]

    def shown(self) -> list[tuple[Node, Values]]:
        return list(self.session.monitor.rows(self.session.screen, self.predicate))

    def reveal(self) -> Iterator[int]:
        """Scroll to each view that has the picked row whole, and give its place there."""
        index = self.picked
        if [values for _, values in self.shown()] == self.rows:
            yield index
            return
        seen: list[Values] = []
        for start in self._scan(seen):
            if not _agree(seen[: index + 1], self.rows):
                break
            shown = self.shown()
            if (
                0 <= index - start < len(shown)
                and shown[index - start][1] == self.rows[index]
            ):
                yield index - start
        raise Stopped(
            f"row {index + 1} of the {self.predicate} list is no longer as it was read"
        )

    def _scan(self, rows: list[Values]) -> Iterator[int]:
        """Fill `rows` view by view. Gives the index of the first row in each view."""
        session = self.session
        for _ in session.scrolling("up", self._anchor):
            pass
        yield self._take(rows)
        for _ in session.scrolling("down", self._anchor):
            yield self._take(rows)

    def _take(self, rows: list[Values]) -> int:
        session = self.session
        declared = session.monitor.spec.app.predicates[self.predicate]
        view = [values for _, values in self.shown()]
        # No rows on some other screen is no empty list, and a pop-up in mid-scan is not its end.
        if not (rows and view):
            away = sight(session.screen, declared, session.parameters).where != "page"
            replaced = rows and not any(
                node.scrollable for node in session.screen.nodes
            )
            if away or replaced:
                raise Stopped(f"the {self.predicate} list is not on the screen")
        # A browser's tree holds the rows that are out of view too.
        if session.screen.platform == "web" and view == rows:
            return 0
        start = stitch(rows, view)
        if start is None:
            raise Stopped(
                f"cannot read the {self.predicate} list: after a scroll, its rows cannot be "
                "matched with those before; read a variable that tells the rows apart"
            )
        return start

    def _anchor(self) -> Node | None:
        return next((node for node, _ in self.shown()), None)


def stitch(rows: list[Values], view: Sequence[Values]) -> int | None:
    """Add a view to the rows before it, and give where it starts.

    None if it has no overlap with them, or could have two: a row might be lost or counted twice.
    """
    if not rows or not view:
        rows += view
        return len(rows) - len(view)
    starts = [
        s
        for s in range(max(0, len(rows) - len(view)), len(rows))
        if _agree(rows[s:], view)
    ]

    def pairs(start: int) -> list[tuple[Values, Values]]:
        return list(zip(rows[start:], view, strict=False))

    whole = [s for s in starts if any(old and old == new for old, new in pairs(s))]
    partial = [
        s for s in starts if any(old.keys() & new.keys() for old, new in pairs(s))
    ]
    if len(whole or partial) != 1:
        return None
    start = (whole or partial)[0]
    merged = [{**old, **new} for old, new in pairs(start)]
    rows[start:] = [*merged, *view[len(merged) :]]
    return start


def _agree(some: Sequence[Values], others: Sequence[Values]) -> bool:
    pairs = zip(some, others, strict=False)
    return all(
        one[name] == other[name]
        for one, other in pairs
        for name in one.keys() & other.keys()
    )


def reported(row: Values) -> dict[str, Any]:
    """Text goes back to the monitor as it was shown, not as it is compared."""
    return {
        n: to_json(v) if isinstance(v, str | frozenset) else v for n, v in row.items()
    }
