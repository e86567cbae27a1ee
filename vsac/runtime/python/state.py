"""All that a monitor knows, and the questions that generated rules ask of it."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import date, timedelta
from decimal import Decimal
from functools import reduce
from typing import Any

from .dates import named_day
from .declarations import POSITION, App, Variable
from .table import Row, Table
from .text import Text
from .values import Similarity, add, parse_value, resembles
from .verdicts import Failure, reported, written

# Judges one row: the failures of a condition's constraints, or none if it meets them all.
Matcher = Callable[[Row], list[Failure]]


class State:
    def __init__(self, app: App, today: date) -> None:
        self.app = app
        self.today = today
        # The day that it is by now.
        self.clock: Callable[[], date] = lambda: today
        self.given: Mapping[str, Any] = {}
        self.similar: Similarity | None = None
        # The variables of unkeyed predicates, by names such as "Transfer.amount". None is unknown.
        self.values: dict[str, Any] = {
            f"{owner}.{name}": None
            for owner, predicate in app.predicates.items()
            for name in predicate.variables
            if not predicate.key
        }
        self.tables = {
            name: Table(predicate) for name, predicate in app.predicates.items() if predicate.key
        }
        # How often each rule has fired, and each objective has happened.
        self.counts: dict[str, int] = {}
        # Values as they were when a rule fired, and those that a `distinct` rule has used.
        self.memory: dict[str, Any] = {}
        self.taken: dict[str, tuple[Any, ...]] = {}
        # Why a variable is unknown, where it is not simply unseen.
        self.notes: dict[str, str] = {}
        self.has_screen = False
        # The predicates whose page is in front.
        self.pages: set[str] = set()
        # What screens last showed of a variable or list, and which of those predate an action.
        self.seen: dict[str, Any] = {}
        self.stale: set[str] = set()
        # The predicates that hold a proposed or expected value, which a screen will overrule.
        self.claimed: set[str] = set()
        # For asking whether one row in particular meets the conditions on its list.
        self.focus: Mapping[str, Row] = {}

    def copy(self) -> "State":
        state = State.__new__(State)
        for name, value in vars(self).items():
            setattr(state, name, value.copy() if isinstance(value, dict | set) else value)
        state.tables = {name: table.copy() for name, table in self.tables.items()}
        return state

    # Updates

    def forget(self, predicate: str, note: str = "") -> None:
        if predicate in self.tables:
            self.tables[predicate].replace([])
            return
        for variable in self.app.predicates[predicate].variables:
            name = f"{predicate}.{variable}"
            if self.values[name] is not None:
                self.values[name] = None
                self.notes[name] = note

    def clear(self, predicate: str) -> None:
        """Forget a predicate, and distrust what the screen shows of it until that changes."""
        self.forget(predicate, "not seen since the action")
        reads = self.app.predicates[predicate].reads
        self.stale.update(
            [predicate] if predicate in self.tables else (f"{predicate}.{name}" for name in reads)
        )

    def outdate_lists(self) -> None:
        for table in self.tables.values():
            table.complete, table.outdated = False, True

    # Values

    def day(self, days: int) -> Any:
        return add(self.today, Decimal(days))

    def named_day(self, text: str) -> Any:
        return named_day(text, self.today)

    def parse(self, variable: Variable, raw: object, on_screen: bool = False) -> Any:
        locale = self.app.locale
        value = parse_value(variable, raw, locale, self.today, on_screen)
        if variable.type != "date" or (now := self.clock()) == self.today:
            return value
        # After midnight, "Tomorrow" may have been written on either day.
        return value if value == parse_value(variable, raw, locale, now) else None

    def read_as(self, name: str, value: Any) -> Any:
        """Text from elsewhere, normalised as this variable's is."""
        return self.parse(self.app.variables[name], value)

    def resembles(self, name: str, seen: Text, wanted: str) -> bool:
        text = wanted if isinstance(wanted, Text) else Text(wanted)
        return resembles(self.app.variables[name], seen, text, self.similar)

    def matching(self, predicate: str, matcher: Matcher | None) -> tuple[list[Row], int]:
        """The rows that surely match, and how many more might."""
        sure, unsure = [], 0
        for key, row in self.tables[predicate].rows.items():
            failed = matcher(row) if matcher else []
            if not failed and not isinstance(key, int):
                sure.append(row)
            elif all(each.observed is None or each.expected is None for each in failed):
                unsure += 1
        return sure, unsure

    def count(self, predicate: str, matcher: Matcher | None = None) -> tuple[int, int | None]:
        """The fewest and the most rows that can match. An incomplete list has no most."""
        sure, unsure = self.matching(predicate, matcher)
        return len(sure), (len(sure) + unsure if self.tables[predicate].complete else None)

    def aggregate(self, function: str, name: str, matcher: Matcher | None = None) -> Any:
        """`count` of a predicate, or a function of a variable's values, if none is in doubt."""
        predicate, _, variable = name.partition(".")
        rows, unsure = self.matching(predicate, matcher)
        if unsure or not self.tables[predicate].complete:
            return None
        if function == "count":
            return Decimal(len(rows))
        values = [row[variable] for row in rows]
        if None in values:
            return None
        if function in ("ascending", "descending"):
            placed = all(row.get(POSITION) is not None for row in rows)
            return values == sorted(values, reverse=function == "descending") if placed else None
        if function == "sum":
            duration = self.app.variables[name].type == "duration"
            return reduce(add, values, timedelta() if duration else Decimal())
        return (min if function == "min" else max)(values, default=None)

    # Conditions on lists

    def some_row(
        self, rule: str, predicate: str, matcher: Matcher | None = None, part: int = 0
    ) -> list[Failure]:
        """Nothing if a row matches, or else the failures of the row that comes nearest."""
        table = self.tables[predicate]
        rows = [self.focus[predicate]] if predicate in self.focus else table.rows.values()
        misses = [matcher(row) if matcher else [] for row in rows]
        if misses:
            key = table.predicate.key
            nearest = min(
                misses, key=lambda miss: (sum(f.variable in key for f in miss), len(miss))
            )
        else:
            absent = Failure(
                rule, predicate, None, "exists", True, None, f"no {predicate} was seen"
            )
            nearest = (matcher(table.blank) if matcher else []) or [absent]
        return [replace(failure, part=part) for failure in nearest]

    def every_row(self, rule: str, predicate: str, matcher: Matcher | None = None) -> list[Failure]:
        """Nothing if the whole list is read and each row passes. With no matcher, none does."""
        table = self.tables[predicate]
        present = [Failure(rule, predicate, None, "exists", False, True, f"there is a {predicate}")]
        for row in table.rows.values():
            if failed := (matcher(row) if matcher else present):
                return [replace(failure, part=None) for failure in failed]
        if table.complete:
            return []
        reason = f"the {predicate} list has not been read to its end"
        names = [each.variable for each in matcher(table.blank)] if matcher else [None]
        return [Failure(rule, predicate, names[0], "complete", True, False, reason, part=None)]

    # Explanations

    def unmet(
        self,
        rule: str,
        name: str,
        op: str,
        wanted: Any,
        seen: Any,
        *,
        source: str = "",
        subject: str = "",
    ) -> Failure:
        """Explain a comparison. `source` and `subject` are its sides as written, if computed."""
        predicate, _, variable = name.partition(".")
        declared = self.app.variables[name]
        expected, observed = reported(declared, wanted), reported(declared, seen)
        right = "unknown" if expected is None else written(declared, expected)
        if source and source != right:
            right = f"{source} ({right})"
        if observed is not None:
            saw = f"saw {written(declared, observed)}"
        elif subject:
            saw = "but it is unknown: it needs the whole list, and every value readable"
        else:
            saw = f"but it is unknown: {self.notes.get(name) or 'not seen'}"
        reason = f"{subject or variable} {op} {right}, {saw}"
        return Failure(
            rule, predicate, variable, op, expected, observed, reason, part=None if subject else 0
        )
