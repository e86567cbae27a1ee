"""Rules as the encoder holds them: facts that know their words, their negations, and their text."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import TYPE_CHECKING

from vsac.compiler.syntax import printer
from vsac.runtime.python.text import normalise

if TYPE_CHECKING:
    from vsac.encode.embedded.catalog import Deed, Slot
    from vsac.encode.embedded.clauses import Clause, Place

_PAIRS = {"=": "!=", "<": ">=", ">": "<=", "in": "not in"}
OPPOSITE = {**_PAIRS, **{second: first for first, second in _PAIRS.items()}}
# What each comparison says of one of its values.
PLAIN = {"in": "=", "~=": "=", "not in": "!="}
# Stands for the name of the rule that has just fired, which is known only once rules are written.
FIRED = "\0"
quoted = printer.literal
_LITERAL = re.compile(r'"(?:[^"\\]|\\.)*"|[^\s,\[\]"][^,\[\]"]*')


@dataclass(frozen=True)
class Doubt:
    """Something to ask. `offers` are meanings to list first, and `slot` a value that is missing."""

    text: str
    place: Place | None = None
    offers: Sequence[str] = ()
    slot: Slot | None = None
    # What it would mean to keep the reading as it is, if no rule text can say that.
    keep: str = ""
    # The words were not read at all, so a draft may say what they mean.
    is_gap: bool = False


@dataclass(frozen=True)
class _Said:
    afterwards: bool = field(default=False, compare=False, kw_only=True)
    # None for what goes without saying, such as that the action worked.
    place: Place | None = field(default=None, compare=False, kw_only=True)

    @property
    def constraints(self) -> Sequence[Constraint]:
        """Itself if it is one, or those inside it."""
        return [self] if isinstance(self, Constraint) else getattr(self, "where", ())


@dataclass(frozen=True)
class Constraint(_Said):
    """`slot op value`, with the value as a rule writes it. In a list, `row` tells rows apart."""

    slot: Slot
    op: str
    value: str
    row: int = 0

    def __str__(self) -> str:
        return atom(self.slot.predicate.name, [self])

    @staticmethod
    def of(slot: Slot, value: str | bool) -> Constraint:
        return Constraint(slot, "=", quoted(value))

    @property
    def is_default(self) -> bool:
        default = self.slot.variable.default
        defaults = {*plain_values(default), *plain_values(quoted(default))} if default else set()
        return not defaults.isdisjoint(plain_values(self.value))

    def negated(self) -> Constraint | None:
        if self.slot.type == "boolean" and self.value in ("true", "false"):
            return replace(self, value="false" if self.value == "true" else "true")
        if self.op not in OPPOSITE or (self.slot.type == "set" and self.op.endswith("in")):
            return None
        return replace(self, op=OPPOSITE[self.op])


@dataclass(frozen=True)
class Count(_Said):
    """How many rows of a list meet some constraints."""

    predicate: str
    where: tuple[Constraint, ...]
    op: str
    value: str

    def __str__(self) -> str:
        rows = atom(self.predicate, self.where) if self.where else printer.name(self.predicate)
        if (self.op, self.value) == ("=", "0"):
            return f"no {rows}"
        return f"count({rows}) {self.op} {self.value}"

    def negated(self) -> Count:
        if (self.op, self.value) == ("=", "0"):
            return replace(self, op=">=", value="1")
        return replace(self, op=OPPOSITE[self.op])


@dataclass(frozen=True)
class Other(_Said):
    """Any other condition, as a rule writes it: `ascending(Item.price)`."""

    value: str

    def __str__(self) -> str:
        return self.value

    def negated(self) -> None:
        return None


Fact = Constraint | Count | Other


@dataclass(frozen=True)
class Meaning:
    """What an answer or a phrase says that some words mean. With no parts, it is nothing."""

    facts: tuple[Fact, ...] = ()
    deed: Deed | None = None
    forbids: bool = False
    times: int = 1
    # A phrase stands for a whole sentence, and is a step of its own.
    is_phrase: bool = False


@dataclass(eq=False)
class Rule:
    """`happened` and `untouched` name what must have happened, and what must not.

    `in_order` says that the story itself puts it after the steps that it names.
    """

    name: str
    objective: str
    facts: list[Fact]
    happened: list[str] = field(default_factory=list)
    untouched: list[str] = field(default_factory=list)
    forbids: bool = False
    times: str = "1"
    distinct: str = ""
    in_order: bool = True
    sentences: Sequence[str] = ()
    clauses: Sequence[Clause] = ()

    def __str__(self) -> str:
        terms = [*map(printer.name, self.happened), *conditions(self.facts)]
        body = " & ".join([*terms, *(f"not {printer.name(each)}" for each in self.untouched)])
        objective = printer.name(self.objective)
        if self.forbids:
            return f"never {objective}" + f" when {body}" * bool(body)
        objective += f" times {self.times}" * (self.times != "1")
        objective += f" distinct {self.distinct}" * bool(self.distinct)
        return f"{body or 'true'} -> {objective}"


@dataclass
class Rulebook:
    """`preamble` holds the statements that are no rules."""

    rules: list[Rule] = field(default_factory=list)
    preamble: list[str] = field(default_factory=list)

    @property
    def facts(self) -> list[Fact]:
        return [fact for rule in self.rules for fact in rule.facts]

    def __str__(self) -> str:
        declared = " ".join(self.preamble)
        given = {
            name: each.slot.type.replace("enum", "text")
            for each in constraints_in(self.facts)
            for name in re.findall(r"\$(\w+)", re.sub(r'"(?:[^"\\]|\\.)*"', "", each.value))
            if not re.search(rf"[ ,]{re.escape(name)}:", declared)
        }
        blocks = ["given " + ", ".join(map(": ".join, given.items())) + "\n"] * bool(given)
        blocks += (f"{line}\n" for line in self.preamble)
        for rule in self.rules:
            comments = "".join(f"# {each}\n" for each in rule.sentences)
            blocks.append(f"{comments}{printer.name(rule.name)}: {rule}\n")
        return "\n".join(blocks)

    def add(self, rule: Rule, clauses: Iterable[Clause]) -> str:
        """Write a rule under the sentences that it came from, and give its name."""
        rule.name, rule.clauses = f"R{len(self.rules) + 1}", list(clauses)
        sentences = sorted({each.sentence for each in rule.clauses}, key=lambda each: each.start)
        rule.sentences = [each.text for each in sentences]
        if rule.facts or rule.happened or rule.untouched or rule.objective != "Done":
            self.rules.append(rule)
        return rule.name


def constraints_in(facts: Iterable[Fact]) -> list[Constraint]:
    return [each for fact in facts for each in fact.constraints]


def atom(predicate: str, constraints: Sequence[Constraint]) -> str:
    parts = (f"{printer.field(c.slot.variable.name)} {c.op} {c.value}" for c in constraints)
    return f"{printer.name(predicate)}({', '.join(parts)})"


def conditions(facts: Sequence[Fact]) -> list[str]:
    """One condition for each predicate or row, in the schema's order, and then the others."""
    unique = list(dict.fromkeys(facts))
    constraints = [fact for fact in unique if isinstance(fact, Constraint)]
    groups: dict[tuple[str, int], list[Constraint]] = {}
    for each in sorted(constraints, key=lambda each: each.slot.index):
        groups.setdefault((each.slot.predicate.name, each.row), []).append(each)
    atoms = [atom(name, group) for (name, _), group in groups.items()]
    return atoms + [str(fact) for fact in unique if not isinstance(fact, Constraint)]


@dataclass(frozen=True)
class Drafted:
    values: frozenset[tuple[Slot, str]] = frozenset()
    actions: frozenset[str] = frozenset()
    # The variables that it checks only after an action.
    late: frozenset[Slot] = frozenset()

    @staticmethod
    def of(book: Rulebook) -> Drafted:
        values = ((c.slot, v) for c in constraints_in(book.facts) for v in plain_values(c.value))
        slots = {rule: {each.slot for each in constraints_in(rule.facts)} for rule in book.rules}
        early = {slot for rule in slots if rule.objective != "Done" for slot in slots[rule]}
        late = {slot for rule in slots if rule.happened for slot in slots[rule]}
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
