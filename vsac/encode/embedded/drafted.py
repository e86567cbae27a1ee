"""What a draft that is being verified says. It settles only what the story's words leave open."""

from __future__ import annotations

import re
from dataclasses import dataclass
from decimal import Decimal

from vsac.encode.embedded.catalog import Slot
from vsac.encode.embedded.logic import Rulebook, constraints_in
from vsac.runtime.python.text import normalise

_LITERAL = re.compile(r'"(?:[^"\\]|\\.)*"|[^\s,\[\]"][^,\[\]"]*')


@dataclass(frozen=True)
class Drafted:
    values: frozenset[tuple[Slot, str]] = frozenset()
    actions: frozenset[str] = frozenset()

    @staticmethod
    def of(book: Rulebook) -> Drafted:
        values = (
            (each.slot, value)
            for rule in book.rules
            for each in constraints_in(rule.facts)
            for value in plain_values(each.value)
        )
        return Drafted(frozenset(values), frozenset(rule.objective for rule in book.rules))

    def __bool__(self) -> bool:
        return bool(self.actions)

    def has(self, slot: Slot, literal: str) -> bool:
        return all((slot, value) in self.values for value in plain_values(literal))

    @property
    def texts(self) -> list[str]:
        """The names in it, the longest first."""
        named = {v[1:-1] for slot, v in self.values if slot.type == "text" and v.startswith('"')}
        return sorted(named, key=lambda text: (-len(text), text))


def plain_values(written: str) -> list[str]:
    """Each value of a literal or a list, spelt so that equal values are equal texts."""
    return [
        f"{Decimal(each).normalize():f}"
        if re.fullmatch(r"-?\d+(\.\d+)?", each)
        else normalise(each).shown.casefold().replace("’", "'")
        for each in map(str.strip, _LITERAL.findall(written))
    ]
