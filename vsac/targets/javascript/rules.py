"""Printing the guard IR's rules as JavaScript. `runtime/javascript/checks.js` has their parts."""

import textwrap
from datetime import date, time, timedelta
from decimal import Decimal
from typing import Any, assert_never

from vsac.compiler.lower import ir
from vsac.runtime.python.text import Text
from vsac.targets.javascript.literals import WIDTH, Code, call, literal, member

_DATA = "state.data"


def rule_data(rule: ir.Rule, sentence: str) -> dict[str, object]:
    check = [*map(_closing, rule.open_while), f"return {_guard(rule.guard, 'row')};"]
    data = {
        "name": rule.name,
        "kind": rule.kind,
        "objective": rule.objective,
        "sentence": sentence,
        "meaning": rule.meaning,
        "times": rule.times if rule.times > 1 else None,
        "wants": rule.wants,
        "check": _function("check, state, row", check),
        "fire": rule.updates and _function("state, row", list(map(_update, rule.updates))),
    }
    return {name: value for name, value in data.items() if value}


def value(constant: Any) -> Code:
    match constant:
        case bool():
            return call("boolean", constant)
        case Text():
            return call("constant", *dict.fromkeys((constant.shown, str(constant))))
        case Decimal():
            return call("number", f"{constant:f}")
        case date():
            return call("date", constant.isoformat())
        case time():
            return call("time", constant.hour, constant.minute, constant.second)
        case timedelta():
            return call("duration", int(constant.total_seconds()))
        case frozenset():
            return call("set", [value(each) for each in sorted(constant)])
    raise TypeError(f"not a value of the rules: {constant!r}")


def _function(parameters: str, lines: list[str]) -> Code:
    return Code(f"({parameters}) => {{\n{_indented(lines)}\n}}")


def _indented(lines: list[str]) -> str:
    return textwrap.indent("\n".join(lines), "  ")


def _wrapped(function: str, *arguments: object) -> Code:
    """A call, with an argument a line if it is long."""
    flat = call(function, *arguments)
    if len(flat) < WIDTH - 10 and "\n" not in flat:
        return flat
    return Code(f"{function}(\n{_indented([f'{literal(each)},' for each in arguments])}\n)")


def _closing(counter: ir.Counter) -> str:
    count = member(f"{_DATA}.counts", counter.name)
    spent = f"{count} {'<' if counter.reached else '>='} {counter.limit}"
    spent += f" && !{member(f'{_DATA}.counts', counter.unless)}" if counter.unless else ""
    return f"if ({spent}) return {call('check.closed', counter.reason)};"


def _update(update: ir.Update) -> str:
    match update:
        case ir.Increment():
            return f"{member(f'{_DATA}.counts', update.counter)} += 1;"
        case ir.Remember():
            return f"{member(f'{_DATA}.memory', update.slot)} = {_term(update.term, 'row')};"
        case ir.Take():
            taken = member(f"{_DATA}.taken", update.slot)
            return f"{taken} = [...{taken}, {_term(update.term, 'row')}];"
        case ir.Clear():
            return f"{call('state.clear', update.predicate)};"
        case ir.OutdateLists():
            return "state.outdateLists();"
        case _:
            assert_never(update)


def _guard(guard: ir.Guard, row: str) -> Code:
    checks = [_check(check, row) for check in guard.checks]
    if not checks and guard.needs == "any":
        return call("check.forbidden")
    return checks[0] if len(checks) == 1 else _wrapped(guard.needs, *checks)


def _check(check: ir.Check, row: str) -> Code:
    match check:
        case ir.Test():
            options = {
                "negated": check.negated,
                "op": check.op != check.relation and check.op,
                "source": check.operand_source,
                "subject": check.subject_source,
            }
            chosen = {name: option for name, option in options.items() if option}
            sides = (_term(check.subject, row), check.relation, _term(check.operand, row))
            return _wrapped("check.test", check.name, *sides, *([chosen] if chosen else []))
        case ir.Counter():
            return _wrapped("check.happened", check.name, check.limit, check.reached, check.reason)
        case ir.Fresh():
            return _wrapped("check.fresh", check.name, _term(check.subject, row), check.slot)
        case ir.SomeRow():
            return _wrapped("check.someRow", check.predicate, check.part, *_matcher(check.matcher))
        case ir.EveryRow():
            return _wrapped("check.everyRow", check.predicate, *_matcher(check.matcher))
        case ir.Count():
            bound = (check.relation, _term(check.operand, row), *_matcher(check.matcher))
            return _wrapped("check.count", check.subject_source, check.predicate, *bound)
        case _:
            assert_never(check)


def _matcher(guard: ir.Guard | None) -> list[Code]:
    return [] if guard is None else [Code(f"(each) => {_guard(guard, 'each')}")]


def _term(term: ir.Term, row: str) -> Code:
    match term:
        case ir.Constant():
            return value(term.value)
        case ir.Today():
            return call("state.day", term.days)
        case ir.NamedDay():
            return call("state.namedDay", term.text)
        case ir.Given():
            return Code(member(f"{_DATA}.given", term.name))
        case ir.Value():
            return call("state.value", term.name)
        case ir.Field():
            return Code(member(row, term.variable))
        case ir.Memory():
            return call("state.value", term.slot)
        case ir.Aggregate():
            return _wrapped("state.aggregate", term.function, term.name, *_matcher(term.matcher))
        case ir.Arithmetic():
            return _wrapped(term.function, _term(term.left, row), _term(term.right, row))
        case ir.Rounded():
            sides = _term(term.left, row), _term(term.right, row)
            return _wrapped("divide", *sides, term.places, term.rounding)
        case ir.ReadAs():
            read = _wrapped("state.readAs", term.name, _term(term.term, row))
            return call("nonEmpty", read) if term.filled else read
        case ir.Choices():
            return _wrapped("choices", *(_term(item, row) for item in term.items))
        case _:
            assert_never(term)
