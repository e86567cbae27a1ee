"""Reading a whole list, on devices that show only the rows in view as well."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ..declarations import POSITION
from ..reading import sight
from ..screen import Node, Screen
from . import signs
from .session import MAX_SCROLLS, Session, Stopped
from .witness import reported

# The values that a row shows. One that is cut off by the edge of the screen lacks some.
Values = Mapping[str, Any]


class RowList:
    """The rows of one predicate, as last read to their end."""

    def __init__(self, session: Session, predicate: str) -> None:
        self.session, self.predicate = session, predicate
        self.rows: list[Values] = []
        self.picked = 0
        self._read_at = 0.0
        # The last screen that showed rows, and the element that held them.
        self._filled: tuple[Screen, Node] | None = None

    @property
    def may_be_outdated(self) -> bool:
        """On a phone, a gesture may have changed rows that are out of view."""
        session = self.session
        return (
            self._read_at != session.freshness.sent_at
            and session.screen.platform != "web"
            and any(node.scrollable for node in session.screen.nodes)
        )

    def read(self) -> None:
        """Scroll from the start to the end. If that is the real end, these are all the rows."""
        session, name = self.session, self.predicate
        rows: list[Values] = []
        session.witness.gaps.pop(name, None)
        for _ in self._scan(rows):
            session.observe()
        gap = session.witness.gaps.get(name) or session.screen.busy
        if not (gap or rows):
            gap = self._doubt_of_emptiness()
        session.witness.note_gap(name, gap)
        self.rows, self._read_at = rows, session.freshness.sent_at
        if anchor := self._anchor():
            self._filled = session.screen, session.screen.parents.get(anchor, anchor)
        # After `clears`, rows count only once they have been seen to change.
        if not gap and name not in session.monitor.state["stale"]:
            session.monitor.list({name: [reported(row) for row in rows]})

    def _doubt_of_emptiness(self) -> str:
        """No rows is also what an error page shows, or a list whose markup has changed."""
        session, screen = self.session, self.session.screen
        declared = session.monitor.spec.app.predicates[self.predicate]
        if declared.empty:
            is_empty = any(map(session.find, declared.empty))
            return "" if is_empty else "it shows neither rows nor its empty state"
        says_empty = signs.says_empty(screen)
        alerts = not (says_empty or self._filled)
        for error in signs.errors_shown(screen, alerts).values():
            return f'the app says "{error}"'
        if says_empty or self._is_blank():
            return ""
        return "no row shows, and nothing says that there is none; name that under empty"

    def _is_blank(self) -> bool:
        """Whether the list's own place is in view with nothing in it, or it left with its rows."""
        session, screen = self.session, self.session.screen
        rows = session.monitor.spec.app.predicates[self.predicate].rows
        chosen = rows and rows.on(screen.platform)
        holders = signs.list_holders(screen)
        if self._filled:
            before, holder = self._filled
            # An action on one row does not explain the loss of several.
            if session.row_acted_on and len(session.monitor.rows(before, self.predicate)) > 1:
                return False
            if signs.wording(screen.nodes) <= signs.wording(before.nodes):
                return True
            if holder.id:
                holders = [node for node in screen.nodes if node.id == holder.id]
        if chosen and chosen.within:
            holders = session.find(chosen.within)
        return any(not signs.wording(screen.subtree(node)) for node in holders)

    def targets(self) -> list[dict[str, Any]]:
        """Each row, as the monitor takes the target of an attempt."""
        return [{**reported(row), POSITION: place} for place, row in enumerate(self.rows, 1)]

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
            if 0 <= index - start < len(shown) and shown[index - start][1] == self.rows[index]:
                yield index - start
        raise Stopped(f"row {index + 1} of the {self.predicate} list is no longer as it was read")

    def _scan(self, rows: list[Values]) -> Iterator[int]:
        """Fill `rows` view by view. Gives the index of the first row in each view."""
        session = self.session
        for _ in session.scrolling("up", self._anchor):
            pass
        session.wait()
        yield self._take(rows)
        for _ in range(MAX_SCROLLS):
            for _ in session.scrolling("down", self._anchor):
                yield self._take(rows)
            # Reaching the end may be what brings more rows.
            last = [values for _, values in self.shown()]
            session.wait(thorough=True)
            if [values for _, values in self.shown()] == last:
                session.observe()
                return
            yield self._take(rows)
        raise Stopped(f"the {self.predicate} list does not stop growing")

    def _take(self, rows: list[Values]) -> int:
        session = self.session
        declared = session.monitor.spec.app.predicates[self.predicate]
        view = [values for _, values in self.shown()]
        # No rows on some other screen is no empty list, and a pop-up in mid-scan is not its end.
        if not (rows and view):
            away = sight(session.screen, declared, session.parameters).where != "page"
            replaced = rows and not any(node.scrollable for node in session.screen.nodes)
            if away or replaced:
                raise Stopped(f"the {self.predicate} list is not on the screen")
        # A browser's tree holds the rows that are out of view too.
        if session.screen.platform == "web" and view[: len(rows)] == rows:
            rows[:] = view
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
    starts = [s for s in range(max(0, len(rows) - len(view)), len(rows)) if _agree(rows[s:], view)]

    def pairs(start: int) -> list[tuple[Values, Values]]:
        return list(zip(rows[start:], view, strict=False))

    whole = [s for s in starts if any(old and old == new for old, new in pairs(s))]
    partial = [s for s in starts if any(old.keys() & new.keys() for old, new in pairs(s))]
    if len(whole or partial) != 1:
        return None
    start = (whole or partial)[0]
    merged = [{**old, **new} for old, new in pairs(start)]
    rows[start:] = [*merged, *view[len(merged) :]]
    return start


def _agree(some: Sequence[Values], others: Sequence[Values]) -> bool:
    pairs = zip(some, others, strict=False)
    return all(
        one[name] == other[name] for one, other in pairs for name in one.keys() & other.keys()
    )
