"""Constraints and conditions as the encoder drafts them, their negations, and their text."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from vsac.encode.embedded.catalog import Slot

_PAIRS = {"=": "!=", "<": ">=", ">": "<=", "in": "not in"}
OPPOSITE = {**_PAIRS, **{second: first for first, second in _PAIRS.items()}}
# Stands for the name of the rule that has just fired, which is known only once rules are written.
FIRED = "\0"


@dataclass(frozen=True)
class Constraint:
    """`slot op value`, with the value as a rule writes it."""

    slot: Slot
    op: str
    value: str
    afterwards: bool = field(default=False, compare=False)

    def __str__(self) -> str:
        return f"{identifier(self.slot.variable.name)} {self.op} {self.value}"

    def negated(self) -> Constraint | None:
        if self.slot.type == "boolean" and self.value in ("true", "false"):
            return replace(self, value="false" if self.value == "true" else "true")
        if self.op not in OPPOSITE or (self.slot.type == "set" and self.op.endswith("in")):
            return None
        return replace(self, op=OPPOSITE[self.op])


@dataclass(frozen=True)
class Count:
    """How many rows of a list meet some constraints."""

    predicate: str
    where: tuple[Constraint, ...]
    op: str
    value: str
    afterwards: bool = field(default=False, compare=False)

    def __str__(self) -> str:
        if (self.op, self.value) == ("=", "0"):
            return f"no {atom(self.predicate, self.where)}"
        return f"count({atom(self.predicate, self.where)}) {self.op} {self.value}"

    def negated(self) -> Count:
        if (self.op, self.value) == ("=", "0"):
            return replace(self, op=">=", value="1")
        return replace(self, op=OPPOSITE[self.op])


Fact = Constraint | Count


def identifier(name: str) -> str:
    return name if re.fullmatch(r"[A-Za-z_]\w*", name, re.ASCII) else f"`{name}`"


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def reference(slot: Slot) -> str:
    return f"{identifier(slot.predicate.name)}.{identifier(slot.variable.name)}"


def atom(predicate: str, constraints: Sequence[Constraint]) -> str:
    return f"{identifier(predicate)}({', '.join(map(str, constraints))})"


def conditions(facts: Sequence[Fact], order: Sequence[Slot]) -> list[str]:
    """One condition a predicate, in the schema's order, and then the counts."""
    unique = list(dict.fromkeys(facts))
    constraints = [fact for fact in unique if isinstance(fact, Constraint)]
    by_predicate: dict[str, list[Constraint]] = {}
    for constraint in sorted(constraints, key=lambda each: order.index(each.slot)):
        by_predicate.setdefault(constraint.slot.predicate.name, []).append(constraint)
    atoms = [atom(name, group) for name, group in by_predicate.items()]
    return atoms + [str(fact) for fact in unique if isinstance(fact, Count)]
