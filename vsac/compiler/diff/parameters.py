"""A parameter is either given, alike to both specs, or left to each one's default."""

from collections.abc import Iterable

import z3

from vsac.compiler.diff.formulas import day
from vsac.compiler.diff.symbols import TRUE, Symbol, Symbols
from vsac.compiler.diff.vocabulary import UndecidedError
from vsac.compiler.lower import ir
from vsac.runtime.python.declarations import Type, Variable


class Parameters:
    def __init__(self, symbols: Symbols, programs: Iterable[ir.Program]) -> None:
        self.symbols = symbols
        self.types: dict[str, Type] = {}
        # Each is known if it is given.
        self.passed: dict[str, Symbol] = {}
        for each in (parameter for program in programs for parameter in program.parameters):
            if self.types.setdefault(each.name, each.type) != each.type:
                raise UndecidedError(f"the parameter {each.name} has another type")
            if each.name not in self.passed:
                self.passed[each.name] = self.symbols.fresh(Variable(each.type, exact=True))
            if each.default is None:
                symbols.solver.add(self.passed[each.name].known)
            if each.type in ("text", "set") and each.default != ir.Constant(""):
                empty = symbols.index[""] if each.type == "text" else 0
                symbols.solver.add(self.passed[each.name].value != empty)

    def of(self, program: ir.Program) -> dict[str, Symbol]:
        return {each.name: self._value(each) for each in program.parameters}

    def _value(self, parameter: ir.Parameter) -> Symbol:
        passed, default = self.passed[parameter.name], parameter.default
        value = passed.value
        if isinstance(default, ir.Constant):
            value = z3.If(passed.known, value, self.symbols.constant(default.value).value)
        elif default:
            value = z3.If(passed.known, value, day(self.symbols, default).value)
        return Symbol(TRUE, value, value)
