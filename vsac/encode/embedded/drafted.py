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
    # The variables that it checks only after an action.
    late: frozenset[Slot] = frozenset()

    @staticmethod
    def of(book: Rulebook) -> Drafted:
        values = (
            (each.slot, value)
            for rule in book.rules
            for each in constraints_in(rule.facts)
            for value in plain_values(each.value)
        )
        ends = [rule for rule in book.rules if rule.objective == "Done"]
        early, late = (
            {each.slot for rule in rules for each in constraints_in(rule.facts)}
            for rules in ([r for r in book.rules if r not in ends], [r for r in ends if r.happened])
        )
        actions = frozenset(rule.objective for rule in book.rules if not rule.forbids)
        return Drafted(frozenset(values), actions, frozenset(late - early))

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
