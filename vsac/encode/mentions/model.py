"""A value named in English text, with everything it may mean."""

import re
from dataclasses import dataclass
from datetime import date, time, timedelta
from decimal import Decimal
from functools import cache
from typing import Literal

from vsac.compiler.syntax import printer

Kind = Literal["number", "money", "date", "time", "duration", "quoted", "address", "negation"]
Value = Decimal | date | time | timedelta | str


@dataclass(frozen=True)
class Reading:
    """One meaning of a mention. `relative` is a moving date as a rule writes it: `today + 1`."""

    type: Literal["number", "date", "time", "duration", "text"]
    value: Value
    relative: str | None = None

    @property
    def literal(self) -> str:
        """The value as a rule writes it."""
        return self.relative or printer.literal(self.value)


@dataclass(frozen=True)
class Mention:
    """`text` is the story's `[start:end]`, and `readings` has the likeliest first.

    `ambiguous` says that the first reading of a type is no safer than the next, as in "at 7".
    """

    kind: Kind
    start: int
    end: int
    text: str
    readings: tuple[Reading, ...] = ()
    ambiguous: bool = False
    currency: str | None = None
    ordinal: bool = False

    def values(self, type: str) -> list[Value]:
        """Every value of this type that the mention may mean."""
        return [reading.value for reading in self.readings if reading.type == type]


@cache
def pattern(source: str) -> re.Pattern[str]:
    """A case-blind pattern that starts and ends between words. Its spaces match any spaces."""
    return re.compile(rf"(?<![\w])(?:{source})(?![\w])".replace(" ", r"[^\S\n]+"), re.IGNORECASE)
