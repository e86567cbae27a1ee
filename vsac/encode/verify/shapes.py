"""Rules in a form that can be compared: milestones spelt out, and what must come before each."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import islice, product
from typing import Any, Literal

from vsac.compiler.schema import Schema
from vsac.compiler.schema.model import DONE
from vsac.encode.embedded.logic import PLAIN, Constraint, Count, Fact, Rule, Rulebook, plain_values
from vsac.runtime.python.dates import named_day

_MOST_WAYS = 64
Kind = Literal["permit", "finish", "idle", "ban"]


@dataclass(eq=False)
class Shape:
    """One way for a rule to hold. An `idle` one finishes the story with an action left undone.

    `after` has a set of permits for each step that must come first: any one of the set will do.
    """

    rule: Rule
    kind: Kind
    facts: list[Fact]
    after: set[frozenset[Rule]] = field(default_factory=set)


def shapes(book: Rulebook, schema: Schema) -> list[Shape]:
    acts = any(rule.objective in schema.actions and not rule.forbids for rule in book.rules)
    found = []
    for rule in book.rules:
        if rule.objective != DONE and rule.objective not in schema.actions:
            continue
        for facts, after in _ways(rule, book, schema, ()):
            is_idle = rule.untouched or (acts and not after)
            finish: Kind = "idle" if is_idle else "finish"
            kind = "ban" if rule.forbids else finish if rule.objective == DONE else "permit"
            # To do nothing if there is a fee, `> 0` is as good as `!= 0`.
            some = (f for f in facts if isinstance(f, Constraint) and (f.op, f.value) == (">", "0"))
            alike: dict[Fact, Fact] = {each: replace(each, op="!=") for each in some if is_idle}
            found.append(Shape(rule, kind, [alike.get(f, f) for f in facts], after))
    return found


def outline(book: Rulebook, schema: Schema, today: date) -> Iterator[tuple[Any, ...]]:
    """Each rule as its kind, its objective, its facts and the actions before it, with no names."""
    found = shapes(book, schema)
    facts = {each: frozenset(essence(fact, today) for fact in each.facts) for each in found}
    permitted = {fact for each in found if each.kind == "permit" for fact in facts[each]}
    for each in found:
        own = facts[each] - permitted if each.kind == "idle" else facts[each]
        after = tuple(sorted(min(rule.objective for rule in step) for step in each.after))
        yield each.kind, each.rule.objective, (each.rule.times, each.rule.distinct), own, after


def _ways(
    rule: Rule, book: Rulebook, schema: Schema, path: tuple[Rule, ...]
) -> list[tuple[list[Fact], set[frozenset[Rule]]]]:
    choices = []
    for name in rule.happened:
        named = [r for r in book.rules if name in (r.name, r.objective) and not r.forbids]
        named = [each for each in named if each is not rule and each not in path]
        ways = [way for each in named for way in _ways(each, book, schema, (*path, rule))]
        if ways and named[0].objective in schema.actions:
            earlier = set.intersection(*(after for _, after in ways))
            ways = [([], {frozenset(named), *earlier})]
        choices.append(ways or [([], set())])
    return [
        ([*rule.facts, *(f for facts, _ in way for f in facts)], set().union(*(a for _, a in way)))
        for way in islice(product(*choices), _MOST_WAYS)
    ]


def essence(fact: Fact, today: date) -> object:
    """What two facts share if they are only spelt differently."""
    # Which rule a value is remembered of follows from the order of the steps.
    value = re.sub(r'(?<![\w."])\w+\.(?=\w+\.\w)', "Before.", fact.value)
    if isinstance(fact, Count):
        where = frozenset(essence(each, today) for each in fact.where)
        bound = {("<=", "0"): ("=", "0"), ("<", "1"): ("=", "0"), (">", "0"): (">=", "1")}
        return fact.predicate, where, bound.get((fact.op, value), (fact.op, value))
    if not isinstance(fact, Constraint):
        return value
    variable, op = fact.slot.variable, fact.op
    if variable.type == "boolean" and op == "!=" and value in ("true", "false"):
        op, value = "=", "true" if value == "false" else "false"
    if variable.type == "date" and (day := named_day(value, today)):
        # `today + 4` is a Tuesday only on Fridays, so it does not say "next Tuesday".
        value = f"{value.startswith('today')} {value[0].isdigit()} {day}"
    values = frozenset([value] if variable.exact and value[0] == '"' else plain_values(value))
    for group in variable.aliases:
        spellings = {each for name in group for each in plain_values(f'"{name}"')}
        values = frozenset(min(spellings) if each in spellings else each for each in values)
    if variable.type != "set" and len(values) == 1:
        op = PLAIN.get(op, op)
    return fact.slot, op, values
