"""All that the app might show at one moment."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

import z3

from vsac.compiler.diff.symbols import FALSE, Formula, Symbol, Symbols, every, some
from vsac.runtime.python.declarations import POSITION

Row = Mapping[str, Symbol]


@dataclass(frozen=True)
class ListedRow:
    values: Row
    present: Formula
    # Its key is unknown or taken, so it may be a second sight of another row.
    doubtful: Formula


@dataclass(frozen=True)
class Table:
    rows: list[ListedRow]
    complete: Formula


@dataclass(frozen=True, eq=False)
class Moment:
    # By predicate. For a list, the row that an action is made on.
    values: Mapping[str, Row]
    tables: Mapping[str, Table]
    _later: dict[tuple[str, ...], "Moment"] = field(default_factory=dict, init=False)

    def after_action(self, clears: tuple[str, ...]) -> "Moment":
        if clears not in self._later:
            values = {
                name: _forgotten(row) if name in clears else row
                for name, row in self.values.items()
            }
            tables = {
                name: Table([] if name in clears else table.rows, FALSE)
                for name, table in self.tables.items()
            }
            self._later[clears] = Moment(values, tables)
        return self._later[clears]

    @cached_property
    def rows(self) -> list[Row]:
        listed = [row.values for table in self.tables.values() for row in table.rows]
        return [*self.values.values(), *listed]


def _forgotten(row: Row) -> Row:
    return {name: replace(symbol, known=FALSE) for name, symbol in row.items()}


def any_moment(symbols: Symbols) -> Moment:
    words = symbols.words
    values = {name: _any_row(symbols, name) for name in words.variables}
    return Moment(values, {name: _any_table(symbols, name, n) for name, n in words.rows.items()})


def _any_row(symbols: Symbols, predicate: str, position: int = 0) -> Row:
    row = {name: symbols.fresh(each) for name, each in symbols.words.variables[predicate].items()}
    if POSITION in row and symbols.words.schema.predicates[predicate].rows:
        place = row[POSITION].value
        symbols.solver.add(place == position if position else z3.And(z3.IsInt(place), place >= 1))
    return row


def _any_table(symbols: Symbols, predicate: str, length: int) -> Table:
    key = symbols.words.schema.predicates[predicate].key
    rows: list[ListedRow] = []
    for at in range(length):
        values, present = _any_row(symbols, predicate, at + 1), z3.FreshBool()
        twins = [_same_key(key, values, earlier.values) for earlier in rows]
        for earlier, is_twin in zip(rows, twins, strict=True):
            symbols.solver.add(z3.Implies(present, earlier.present))
            symbols.solver.add(z3.Implies(is_twin, _agree(values, earlier.values)))
        doubtful = some([*twins, *(z3.Not(values[name].known) for name in key)])
        rows.append(ListedRow(values, present, doubtful))
    return Table(rows, z3.FreshBool())


def _same_key(key: Collection[str], one: Row, other: Row) -> Formula:
    return every(z3.And(one[n].known, other[n].known, one[n].value == other[n].value) for n in key)


def _agree(one: Row, other: Row) -> Formula:
    """Rows that share a key keep only the values that they agree on."""
    return every(
        z3.And(one[name].known == other[name].known, one[name].value == other[name].value)
        for name in one
        if name != POSITION
    )
