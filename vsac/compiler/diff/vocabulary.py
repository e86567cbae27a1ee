"""What two specs speak of: variables, lists, and the texts that can tell them apart."""

from collections.abc import Iterator
from decimal import Decimal
from functools import cached_property

from vsac.compiler.check import Checked, model
from vsac.compiler.schema import Variable
from vsac.compiler.syntax.statements import DIRECTIONS
from vsac.runtime.python.declarations import POSITION
from vsac.runtime.python.text import Text, normalise

FEWEST_ROWS = 4
MOST_ROWS = 30

_ACCENT = "\N{COMBINING ACUTE ACCENT}"


class UndecidedError(Exception):
    """The comparison has no answer. The message says why."""


class Vocabulary:
    def __init__(self, old: Checked, new: Checked) -> None:
        self.schema = new.schema
        self.rules = [*old.by_name.values(), *new.by_name.values()]
        self.parts = [part for rule in self.rules for part in rule.parts]
        self.parameters = [*old.parameters, *new.parameters]
        self.objectives = list(
            dict.fromkeys(rule.objective for rule in self.rules if rule.kind != "milestone")
        )
        self.objectives += [
            name
            for name, action in self.schema.actions.items()
            if action.reversible and name not in self.objectives
        ]

    @cached_property
    def variables(self) -> dict[str, dict[str, Variable]]:
        """By predicate: those that a rule names, and every list's key."""
        named = [getattr(part, "variable", None) for part in self.parts]
        named += [rule.distinct for rule in self.rules]
        owners = [part.predicate for part in self.parts if isinstance(part, model.Match)]
        owners += [self.row_of(each) for each in self.objectives]
        for predicate in (self.schema.predicates[name] for name in owners if name):
            is_sorted = any(getattr(part, "function", "") in DIRECTIONS for part in self.parts)
            names = (*predicate.key, *[POSITION] * (is_sorted and bool(predicate.rows)))
            named += [predicate.variables[name] for name in names]
        found: dict[str, dict[str, Variable]] = {}
        for each in filter(None, named):
            found.setdefault(each.predicate, {})[each.name] = each
        return found

    def row_of(self, objective: str) -> str:
        action = self.schema.actions.get(objective)
        return (action and action.row) or ""

    @cached_property
    def rows(self) -> dict[str, int]:
        """How long each list may be: longer than any count or position that the rules name."""
        rows: dict[str, int] = {}
        for rule in self.rules:
            lists = [
                part.predicate
                for part in rule.parts
                if isinstance(part, model.Match) and not part.tapped
                if self.schema.predicates[part.predicate].key
            ]
            for name in lists:
                sizes = (size for part in rule.parts for size in self._sizes(part, name))
                longest = max(lists.count(name), sum(sizes)) + 2
                rows[name] = max(rows.get(name, FEWEST_ROWS), longest)
                if longest > MOST_ROWS:
                    message = f"{rule.name} needs a list of more than {MOST_ROWS} rows"
                    raise UndecidedError(message)
        return rows

    def _sizes(self, part: object, name: str) -> Iterator[int]:
        """The numbers in a condition that counts this list's rows, or names a position in it."""
        if not isinstance(part, model.Comparison | model.Constraint):
            return
        inner = list(model.walk([part]))
        counts = any(
            isinstance(each, model.Aggregate) and not each.variable and each.rows.predicate == name
            for each in inner
        )
        if counts or (
            isinstance(part, model.Constraint) and part.variable.qualified == f"{name}.{POSITION}"
        ):
            bound = list(
                model.walk([part.right if isinstance(part, model.Comparison) else part.value])
            )
            given = {each.name for each in bound if isinstance(each, model.Given)}
            terms = [*bound, *(each.default for each in self.parameters if each.name in given)]
            values = [each.value for each in terms if isinstance(each, model.Constant)]
            yield from (int(abs(each)) for each in values if isinstance(each, Decimal))

    @cached_property
    def constants(self) -> list[object]:
        terms = [*self.parts, *(each.default for each in self.parameters)]
        return [each.value for each in terms if isinstance(each, model.Constant)]

    @cached_property
    def needles(self) -> list[str]:
        return [
            part.value.value
            for part in self.parts
            if isinstance(part, model.Constraint) and part.op == "contains"
            if isinstance(part.value, model.Constant) and isinstance(part.value.value, str)
        ]

    @cached_property
    def plain_texts(self) -> list[str]:
        """Those that the rules and the schema spell, and a few others."""
        variables = [each for owner in self.variables.values() for each in owner.values()]
        named = [getattr(each, "shown", each) for each in self.constants if isinstance(each, str)]
        named += [name for each in variables for group in each.aliases for name in group]
        named += [value for each in variables if each.type == "enum" for value in each.values]
        others = [f"other {n + 1}" for n in range(max(self.rows.values(), default=0) + 3)]
        plain = (normalise(each).shown for each in (*others, *named))
        return list(dict.fromkeys(each for each in plain if each not in self._secrets))

    @cached_property
    def _secrets(self) -> list[str]:
        """A witness is masked, so it should hold one only where it must."""
        secret = (p for p in self.parts if isinstance(p, model.Constraint) and p.variable.secret)
        defaults = {each.name: each.default for each in self.parameters}
        terms = (defaults[t.name] if isinstance(t, model.Given) else t for t in model.walk(secret))
        values = (each.value for each in terms if isinstance(each, model.Constant))
        return [each.shown for each in values if isinstance(each, Text)]

    @cached_property
    def texts(self) -> list[str]:
        """Those that a witness may use, the plain ones first. A proof holds for all others too."""
        variables = [each for owner in self.variables.values() for each in owner.values()]
        named = [each for each in self.plain_texts if not each.startswith("other ")]
        near = [form for each in named for form in (each[:1] + _ACCENT + each[1:], each.swapcase())]
        needles = list(dict.fromkeys(self.needles))
        near += [f"{first} {second}" for first in needles for second in (*needles, "other")]
        near += [" ".join(needles), "other", ""]
        shown = [*self.plain_texts, *self._secrets, *(normalise(each).shown for each in near)]
        ways = {("", True), *((each.ignore, each.exact) for each in variables)}
        compared = [str(normalise(each, *way)) for way in sorted(ways) for each in shown]
        return list(dict.fromkeys([*shown, *compared]))

    @cached_property
    def members(self) -> dict[str, str]:
        """What a set may hold: each member as it is compared, and as it is shown."""
        sets = [v for owner in self.variables.values() for v in owner.values() if v.type == "set"]
        named = [
            each
            for value in self.constants
            if isinstance(value, frozenset)
            for each in sorted(value)
        ]
        if any(each.exact or each.ignore for each in sets):
            raise UndecidedError("a set with `exact` or `ignore` cannot be compared")
        shown = [
            *(value for each in sets for value in each.values),
            *(each.shown for each in named),
        ]
        shown += [f"other {n + 1}" for n in range(4)]
        return {normalise(each): each for each in reversed(shown)}
