"""An app's predicates, as a monitor needs them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, time
from functools import cached_property
from typing import Literal

from .locales import Locale
from .selectors import Selector

Type = Literal["text", "number", "date", "time", "duration", "boolean", "enum", "set"]

POSITION = "position"

_READY = {"text": str, "date": date, "time": time, "boolean": bool}


@dataclass(frozen=True)
class Read:
    selector: Selector
    # The attribute to read. If empty, whatever the element shows.
    source: str = ""
    # A regular expression whose first group is the value.
    pattern: str = ""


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

    @cached_property
    def slots(self) -> dict[str, dict[str, tuple[str, type | None, Variable]]]:
        """For each unkeyed variable: its full name, and the type that needs no parsing."""
        return {
            owner: {
                name: (
                    f"{owner}.{name}",
                    None if each.placeholders else _READY.get(each.type),
                    each,
                )
                for name, each in predicate.variables.items()
            }
            for owner, predicate in self.predicates.items()
            if not predicate.key
        }
