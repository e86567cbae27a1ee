"""The checks of the guard IR as formulas, each true just when its check passes."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import combinations

import z3

from vsac.compiler.check.solve import ORDER
from vsac.compiler.diff.moments import Moment, Row
from vsac.compiler.diff.symbols import TRUE, Formula, Symbol, Symbols, every, some
from vsac.compiler.lower import ir
from vsac.runtime.python.dates import named_day
from vsac.runtime.python.declarations import POSITION

_MONDAY = date(2001, 1, 1)


def day(symbols: Symbols, term: ir.Day) -> Symbol:
    if isinstance(term, ir.Today):
        return Symbol(TRUE, symbols.today + term.days)
    ahead: Formula = z3.IntVal(0)
    for today in (_MONDAY + timedelta(days) for days in range(7)):
        days = ((named_day(term.text, today) or today) - today).days
        ahead = z3.If(symbols.today % 7 == today.toordinal() % 7, days, ahead)
    return Symbol(TRUE, symbols.today + ahead)


@dataclass(frozen=True)
class Formulas:
    """For one spec at one moment."""

    symbols: Symbols
    moment: Moment
    given: Mapping[str, Symbol]
    memory: Mapping[str, Symbol]
    # For each `distinct` rule, the set of values that it has used.
    taken: Mapping[str, Formula]

    def check(self, check: ir.Check, row: Row) -> Formula:
        match check:
            case ir.Test():
                return every(self._test(check, row))
            case ir.Fresh():
                seen = self.term(check.subject, row)
                return z3.And(seen.known, z3.Not(self.taken[check.slot][seen.value]))
            case ir.SomeRow():
                rows = self.moment.tables[check.predicate].rows
                return some(z3.And(r.present, self._passes(check.matcher, r.values)) for r in rows)
            case ir.EveryRow():
                table = self.moment.tables[check.predicate]
                matcher = check.matcher or ir.Guard("any", ())
                passes = (
                    z3.Implies(r.present, self._passes(matcher, r.values)) for r in table.rows
                )
                return z3.And(table.complete, *passes)
        assert isinstance(check, ir.Count)
        return self._count(check, row)

    def _passes(self, matcher: ir.Guard | None, row: Row) -> Formula:
        if matcher is None:
            return TRUE
        return (every if matcher.needs == "all" else some)(
            self.check(c, row) for c in matcher.checks
        )

    def _test(self, test: ir.Test, row: Row) -> tuple[Formula, Formula]:
        """Whether both sides are known, and whether they would then pass."""
        seen = self.term(test.subject, row)
        terms = test.operand.items if isinstance(test.operand, ir.Choices) else [test.operand]
        wanted = [self.term(each, row) for each in terms]
        holds = some(self._relates(test, seen.value, each.value) for each in wanted)
        return every(each.known for each in (seen, *wanted)), z3.Not(
            holds
        ) if test.negated else holds

    def _relates(self, test: ir.Test, seen: Formula, wanted: Formula) -> Formula:
        match test.relation:
            case "like":
                variable = self.symbols.words.schema.variables[test.name]
                return self.symbols.resembles(variable, seen, wanted)
            case "substring":
                return self.symbols.contains(seen, wanted)
            case "among":
                return seen == wanted
            case "superset":
                return seen & wanted == wanted
            case "subset":
                return z3.And(seen != 0, seen & wanted == seen)
            case "disjoint":
                return seen & wanted == 0
        return ORDER[test.relation](seen, wanted)

    def _census(
        self, predicate: str, matcher: ir.Guard | None
    ) -> Iterator[tuple[Row, Formula, Formula]]:
        """Each row, with whether it surely counts and whether it may."""
        tests = [each for each in matcher.checks if isinstance(each, ir.Test)] if matcher else []
        for row in self.moment.tables[predicate].rows:
            judged = [self._test(each, row.values) for each in tests]
            sure = z3.And(row.present, z3.Not(row.doubtful), *map(every, judged))
            yield row.values, sure, z3.And(row.present, *(z3.Implies(*each) for each in judged))

    def _count(self, check: ir.Count, row: Row) -> Formula:
        census = list(self._census(check.predicate, check.matcher))
        fewest, most = (self._size(check.predicate, [each[at] for each in census]) for at in (1, 2))
        most = z3.If(most < fewest, fewest, most)
        wanted, complete = (
            self.term(check.operand, row),
            self.moment.tables[check.predicate].complete,
        )
        if check.relation == "!=":
            holds = z3.Or(fewest > wanted.value, z3.And(complete, most < wanted.value))
        else:
            relates = ORDER[check.relation]
            holds = relates(fewest, wanted.value)
            if ">" not in check.relation:
                holds = z3.And(holds, complete, relates(most, wanted.value))
        return z3.And(wanted.known, holds)

    def term(self, term: ir.Term, row: Row) -> Symbol:
        symbols = self.symbols
        match term:
            case ir.Constant():
                return symbols.constant(term.value)
            case ir.Today() | ir.NamedDay():
                return day(symbols, term)
            case ir.Given():
                return self.given[term.name]
            case ir.Value():
                predicate, _, variable = term.name.partition(".")
                return self.moment.values[predicate][variable]
            case ir.Field():
                return row[term.variable]
            case ir.Memory():
                return self.memory[term.slot]
            case ir.Aggregate():
                return self._aggregate(term)
            case ir.Arithmetic():
                return _arithmetic(term.op, self.term(term.left, row), self.term(term.right, row))
            case ir.Rounded():
                return _rounded(term, self.term(term.left, row), self.term(term.right, row))
            case ir.ReadAs():
                variable_ = symbols.words.schema.variables[term.name]
                read = symbols.read_as(variable_, self.term(term.term, row))
                empty = 0 if variable_.type == "set" else symbols.index[""]
                return (
                    replace(read, known=z3.And(read.known, read.value != empty))
                    if term.filled
                    else read
                )
        raise AssertionError(term)

    def _aggregate(self, term: ir.Aggregate) -> Symbol:
        predicate, _, name = term.name.partition(".")
        census = list(self._census(predicate, term.matcher))
        known = [self.moment.tables[predicate].complete, *(sure == may for _, sure, may in census)]
        if term.function == "count":
            count = self._size(predicate, [sure for _, sure, _ in census])
            return Symbol(every(known), z3.ToReal(count))
        known += [z3.Implies(sure, row[name].known) for row, sure, _ in census]
        column = [(sure, row[name].value) for row, sure, _ in census]
        # Any value of the right sort, for a list that has no rows.
        best = self.moment.values[predicate][name].value
        if term.function == "sum":
            return Symbol(
                every(known), self._sum(predicate, [z3.If(*each, 0) for each in column], best * 0)
            )
        if term.function in ("min", "max"):
            better, found = ORDER["<" if term.function == "min" else ">"], z3.BoolVal(False)
            for sure, value in column:
                best = z3.If(z3.And(sure, z3.Or(z3.Not(found), better(value, best))), value, best)
                found = z3.Or(found, sure)
            return Symbol(z3.And(found, *known), best)
        known += [z3.Implies(sure, row[POSITION].known) for row, sure, _ in census]
        is_text = self.symbols.words.schema.variables[term.name].type == "text"
        ranks = [(sure, self.symbols.rank(value) if is_text else value) for sure, value in column]
        follows = ORDER["<=" if term.function == "ascending" else ">="]
        pairs = combinations(ranks, 2)
        in_order = every(z3.Implies(z3.And(a[0], b[0]), follows(a[1], b[1])) for a, b in pairs)
        return Symbol(every(known), in_order)

    def _size(self, predicate: str, counted: list[Formula]) -> Formula:
        return self._sum(predicate, [z3.If(each, 1, 0) for each in counted], z3.IntVal(0))

    def _sum(self, predicate: str, parts: list[Formula], zero: Formula) -> Formula:
        """A list that is as long as we try may be longer, with more rows like its own."""
        if not parts:
            return zero
        total = z3.Sum(parts)
        more = z3.Const(f"more than {total.get_id()}", zero.sort())
        is_like = some(z3.If(more > 0, each > 0, each < 0) for each in parts)
        is_full = self.moment.tables[predicate].rows[-1].present
        return total + z3.If(z3.And(is_full, is_like), more, zero)


def _arithmetic(op: str, left: Symbol, right: Symbol) -> Symbol:
    known, by = z3.And(left.known, right.known), right.value
    if op == "*":
        return Symbol(known, left.value * by)
    if left.value.sort() == by.sort():
        return Symbol(known, left.value + by if op == "+" else left.value - by)
    moved = left.value + z3.ToInt(by) * (1 if op == "+" else -1)
    return Symbol(z3.And(known, z3.IsInt(by), moved >= 1, moved <= date.max.toordinal()), moved)


def _rounded(term: ir.Rounded, left: Symbol, right: Symbol) -> Symbol:
    scale = 10**term.places
    quotient = z3.simplify(left.value / right.value) * scale
    size = z3.Abs(quotient)
    units = z3.ToInt(size)
    twice_rest = 2 * (size - z3.ToReal(units))
    grows = {
        "round": twice_rest >= 1,
        "round_even": z3.Or(twice_rest > 1, z3.And(twice_rest == 1, units % 2 == 1)),
        "round_up": twice_rest > 0,
        "round_down": False,
    }[term.rounding]
    rounded = z3.ToReal(units + z3.If(grows, 1, 0)) / scale
    return Symbol(
        z3.And(left.known, right.known, right.value != 0), z3.If(quotient < 0, -rounded, rounded)
    )
