"""Values as the solver sees them. A text is an index into the vocabulary, and a set is bits."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date, time, timedelta
from decimal import Decimal
from fractions import Fraction
from functools import cache
from typing import Any

import z3

from vsac.compiler.diff.vocabulary import Vocabulary
from vsac.runtime.python.declarations import Variable
from vsac.runtime.python.text import Text, normalise, without_accents

Formula = Any

TRUE, FALSE = z3.BoolVal(True), z3.BoolVal(False)
_RANGES = {"date": (1, date.max.toordinal()), "time": (0, 86_399), "duration": (0, 10**7)}


@dataclass(frozen=True, eq=False)
class Symbol:
    known: Formula
    value: Formula
    # A text before its variable has normalised it.
    shown: Formula = None


def every(formulas: Iterable[Formula]) -> Formula:
    return z3.And(*formulas)


def some(formulas: Iterable[Formula]) -> Formula:
    return z3.Or(*formulas)


class Symbols:
    def __init__(self, words: Vocabulary) -> None:
        self.words = words
        self.index = {text: at for at, text in enumerate(words.texts)}
        self.bits = {member: 1 << at for at, member in enumerate(words.members)}
        self.solver = z3.Solver()
        self.today = z3.Int("today")
        self.solver.add(self.today >= date(1900, 1, 1).toordinal())
        self.solver.add(self.today <= date(9000, 1, 1).toordinal())
        self._normalised = cache(self._normalise)

    def fresh(self, variable: Variable) -> Symbol:
        known, kind = z3.FreshBool(), variable.type
        if kind == "number":
            return Symbol(known, z3.FreshReal())
        if kind == "boolean":
            return Symbol(known, z3.FreshBool())
        value = z3.FreshConst(z3.BitVecSort(len(self.bits)) if kind == "set" else z3.IntSort())
        if kind in _RANGES:
            self.solver.add(value >= _RANGES[kind][0], value <= _RANGES[kind][1])
            return Symbol(known, value)
        return self.read_as(variable, Symbol(known, value, value))

    def constant(self, value: object) -> Symbol:
        match value:
            case bool():
                return Symbol(TRUE, z3.BoolVal(value))
            case Decimal():
                return Symbol(TRUE, z3.RealVal(Fraction(value)))
            case Text():
                return Symbol(TRUE, *(z3.IntVal(self.index[each]) for each in (value, value.shown)))
            case frozenset():
                return Symbol(TRUE, self._mask(each.shown for each in value))
            case date():
                return Symbol(TRUE, z3.IntVal(value.toordinal()))
            case time():
                return Symbol(TRUE, z3.IntVal(value.hour * 3600 + value.minute * 60 + value.second))
        assert isinstance(value, timedelta)
        return Symbol(TRUE, z3.IntVal(int(value.total_seconds())))

    def _mask(self, members: Iterable[str]) -> Formula:
        return z3.BitVecVal(sum({self.bits[normalise(each)] for each in members}), len(self.bits))

    def read_as(self, variable: Variable, symbol: Symbol) -> Symbol:
        """A text or a set as this variable compares it. One outside its `values` is unknown."""
        if variable.type == "set":
            fits = symbol.value & ~self._mask(variable.values) == 0 if variable.values else TRUE
            return Symbol(z3.And(symbol.known, fits), symbol.value)
        value = self._normalised(symbol.shown, variable.ignore, variable.exact)
        declared = [normalise(each, variable.ignore, variable.exact) for each in variable.values]
        fits = some(value == self.index[each] for each in declared) if declared else TRUE
        return Symbol(z3.And(symbol.known, fits), value, symbol.shown)

    def _normalise(self, shown: Formula, ignore: str, exact: bool) -> Formula:
        if exact and not ignore:
            return shown
        unlisted = z3.Function(f"normalise {ignore!a} {exact}", z3.IntSort(), z3.IntSort())
        value = z3.If(self.is_listed(shown), shown, unlisted(shown))
        for text, at in self.index.items():
            if (to := self.index.get(normalise(text, ignore, exact), at)) != at:
                value = z3.If(shown == at, to, value)
        return value

    def is_listed(self, text: Formula) -> Formula:
        return z3.And(text >= 0, text < len(self.index))

    def _relates(
        self, name: str, holds: Callable[[str, str], bool], seen: Formula, wanted: Formula
    ) -> Formula:
        """Exact for listed texts. Of any other pair, only that it gives one answer."""
        texts = list(enumerate(self.index))
        wanted_ones = [texts[wanted.as_long()]] if z3.is_int_value(wanted) else texts
        listed = some(
            z3.And(wanted == second, some(seen == first for first, a in texts if holds(a, b)))
            for second, b in wanted_ones
        )
        unlisted = z3.Function(name, z3.IntSort(), z3.IntSort(), z3.BoolSort())
        both = z3.And(self.is_listed(seen), self.is_listed(wanted))
        return z3.If(both, listed, z3.Or(seen == wanted, unlisted(seen, wanted)))

    def rank(self, text: Formula) -> Formula:
        """A number that sorts as the text does."""
        rank = z3.Function("rank", z3.IntSort(), z3.RealSort())(text)
        for place, each in enumerate(sorted(self.index)):
            rank = z3.If(text == self.index[each], place, rank)
        return rank

    def contains(self, seen: Formula, wanted: Formula) -> Formula:
        needles = [wanted]
        if z3.is_int_value(wanted):
            # What holds a longer needle holds this one.
            part = self.words.texts[wanted.as_long()]
            needles = [z3.IntVal(self.index[each]) for each in self.words.needles if part in each]
        return some(self._relates("contains", str.__contains__, seen, each) for each in needles)

    def resembles(self, variable: Variable, seen: Formula, wanted: Formula) -> Formula:
        @cache
        def loose(text: str) -> str:
            return without_accents(normalise(text, variable.ignore, variable.exact))

        groups = [set(map(loose, group)) for group in variable.aliases]

        def alike(first: str, second: str) -> bool:
            pair = {loose(first), loose(second)}
            return len(pair) == 1 or any(pair <= group for group in groups)

        return self._relates(f"resembles {id(variable)}", alike, seen, wanted)

    def to_json(self, solution: z3.ModelRef, kind: str, symbol: Symbol) -> object:
        """The value that the solver chose, as a trace spells it."""
        if not z3.is_true(solution.eval(symbol.known, True)):
            return None
        value = solution.eval(symbol.value if symbol.shown is None else symbol.shown, True)
        if kind == "boolean":
            return z3.is_true(value)
        if kind == "number":
            number = value.as_fraction()
            return int(number) if number.denominator == 1 else float(number)
        count = value.as_long()
        if kind == "set":
            return [self.words.members[each] for each, bit in self.bits.items() if count & bit]
        if kind == "date":
            return date.fromordinal(count).isoformat()
        if kind == "time":
            return time(count // 3600, count // 60 % 60, count % 60).isoformat()
        return f"PT{count}S" if kind == "duration" else self.words.texts[count]
