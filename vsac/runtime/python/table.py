"""The known instances of a keyed predicate."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any

from .declarations import POSITION, Predicate

# Every variable of one instance; None is unknown. A row is replaced, never changed.
Row = Mapping[str, Any]


class Table:
    def __init__(self, predicate: Predicate) -> None:
        self.predicate = predicate
        self.blank: Row = dict.fromkeys(predicate.variables)
        # A row whose key is unknown or taken may be a second sight of another row. Such a doubtful
        # row is filed under a number, where the others are filed under their key.
        self.rows: dict[tuple[Any, ...] | int, Row] = {}
        self.has_doubtful = False
        self.complete = False
        # An action has happened since the rows were read.
        self.outdated = False

    def copy(self) -> "Table":
        table = Table(self.predicate)
        vars(table).update(vars(self), rows=dict(self.rows))
        return table

    def key_of(self, row: Row) -> tuple[Any, ...] | None:
        key = tuple(row.get(name) for name in self.predicate.key)
        return None if None in key else key

    def replace(
        self, rows: Sequence[Row], *, complete: bool = False, numbered: bool = False
    ) -> None:
        """Hold just these rows. Rows with one key keep only the values that they agree on."""
        if numbered and self.predicate.rows:
            rows = [{**row, POSITION: Decimal(place)} for place, row in enumerate(rows, 1)]
        twins: dict[tuple[Any, ...] | None, list[Row]] = {}
        for row in rows:
            twins.setdefault(self.key_of(row), []).append(row)
        shared = {key: self.agreed(same) for key, same in twins.items() if key and len(same) > 1}
        self.rows = {}
        for number, row in enumerate(rows):
            key = self.key_of(row)
            if key in shared:
                row = {
                    **shared[key],
                    **({POSITION: row.get(POSITION)} if self.predicate.rows else {}),
                }
            self.rows[number if key is None or key in self.rows else key] = {**self.blank, **row}
        self.has_doubtful = any(isinstance(key, int) for key in self.rows)
        self.complete, self.outdated = complete, False

    def agreed(self, rows: Sequence[Row]) -> Row:
        first = rows[0] if rows else self.blank
        return {
            name: (
                first.get(name) if all(row.get(name) == first.get(name) for row in rows) else None
            )
            for name in self.blank
        }

    def update(self, values: Row) -> None:
        self._drop_doubtful()
        if key := self.key_of(values):
            self.rows[key] = {**self.rows.get(key, self.blank), **values}
            return
        # It may be about any instance, or about a new one.
        lost = {name: None for name in values if name not in self.predicate.key}
        self.rows = {key: {**row, **lost} for key, row in self.rows.items()}
        self.complete = False

    def remove(self, values: Row) -> None:
        self._drop_doubtful()
        key = self.key_of(values)
        if key is None or POSITION in self.predicate.key:
            self.replace([])
        elif self.rows.pop(key, None) and self.predicate.rows:
            self.rows = {key: {**row, POSITION: None} for key, row in self.rows.items()}

    def _drop_doubtful(self) -> None:
        if self.has_doubtful:
            self.rows = {key: row for key, row in self.rows.items() if not isinstance(key, int)}
            self.has_doubtful = self.complete = False

    def show(self, shown: Sequence[Row], scrolls: bool) -> None:
        """Take in the rows on a screen. A row lacks the variables that the screen cuts off."""
        if not scrolls:
            # Nothing is cut off, so what a row lacks has gone.
            shown = [{**dict.fromkeys(self.predicate.reads), **row} for row in shown]
        if self.outdated or not self._holds_run(shown, scrolls):
            keys = set(map(self.key_of, shown))
            keeps = scrolls and not self.outdated and POSITION not in self.predicate.key
            beyond = [
                {**row, POSITION: None}
                for key, row in self.rows.items()
                if keeps and key not in keys and not isinstance(key, int)
            ]
            self.replace([*beyond, *shown], numbered=not scrolls)

    def _holds_run(self, shown: Sequence[Row], scrolls: bool) -> bool:
        known = list(self.rows.values())
        if len(known) != len(shown) and not (scrolls and shown):
            return False
        return any(
            all(_agrees(known[start + at], row) for at, row in enumerate(shown))
            for start in range(len(known) - len(shown) + 1)
        )

    def lookup(self, target: Row) -> Row:
        """What is known of the instance that these values pick out."""
        key = self.key_of(target)
        if key and not self.has_doubtful:
            return self.rows.get(key, self.blank)
        clues = {name: target[name] for name in (self.predicate.key if key else target)}
        clues = {name: value for name, value in clues.items() if value is not None}
        return self.agreed([row for row in self.rows.values() if clues and _agrees(row, clues)])


def _agrees(row: Row, values: Row) -> bool:
    return all(row[name] == value for name, value in values.items())
