"""An app's predicates, as a monitor needs them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from .locales import Locale
from .selectors import Selector

Type = Literal["text", "number", "date", "time", "duration", "boolean", "enum", "set"]

POSITION = "position"


@dataclass(frozen=True)
class Read:
    selector: Selector
    # The attribute to read, with "@" before one of HTML's. If empty, whatever the element shows.
    source: str = ""
    # A regular expression whose first group is the value.
    pattern: str = ""
    # One line of the text, from 1.
    line: int = 0


@dataclass(frozen=True)
class Variable:
    type: Type
    read: Read | None = None
    exact: bool = False
    ignore: str = ""
    # Each group holds spellings of one thing.
    aliases: tuple[tuple[str, ...], ...] = ()
    placeholders: tuple[str, ...] = ()
    secret: bool = False
    # If empty, any currency will do.
    currency_signs: tuple[str, ...] = ()
    # Whether the currency has three decimals, as the dinar has.
    thousandths: bool = False
    units: tuple[str, ...] = ()
    # Words that stand for a number, each with its digits.
    amounts: tuple[tuple[str, str], ...] = ()
    prefer: str = ""
    clock_24: bool = False
    words: tuple[tuple[str, bool], ...] = ()
    values: tuple[str, ...] = ()


@dataclass(frozen=True)
class Predicate:
    variables: Mapping[str, Variable]
    key: tuple[str, ...] = ()
    on: tuple[Selector, ...] = ()
    keep: tuple[Selector, ...] = ()
    keep_always: bool = False
    rows: Selector | None = None
    # What a list shows when it has no rows.
    empty: tuple[Selector, ...] = ()

    @cached_property
    def reads(self) -> dict[str, Read]:
        return {name: each.read for name, each in self.variables.items() if each.read}


@dataclass(frozen=True)
class App:
    locale: Locale
    predicates: Mapping[str, Predicate]
    # Each action, with the predicate of the row that it is judged on, or "".
    actions: Mapping[str, str] = field(default_factory=dict)

    @cached_property
    def variables(self) -> dict[str, Variable]:
        """Every variable, by a name such as "Transfer.amount"."""
        return {
            f"{owner}.{name}": variable
            for owner, predicate in self.predicates.items()
            for name, variable in predicate.variables.items()
        }
