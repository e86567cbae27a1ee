"""Printing the guard IR as Java."""

from vsac.compiler.lower import ir
from vsac.targets.java.layout import INDENT, Call, Expression, Lambda, call, chain, statement
from vsac.targets.java.literals import boolean, comment, constant, constants, string

_RELATIONS = {
    "=": "EQUAL",
    "!=": "UNEQUAL",
    "<": "LESS",
    "<=": "AT_MOST",
    ">": "GREATER",
    ">=": "AT_LEAST",
}


def rule_context(rule: ir.Rule, owner: str, word: str) -> dict[str, object]:
    """The lines of the methods for one rule in the class `owner`. `word` goes into their names."""
    kind = f"Rule.Kind.{rule.kind.upper()}"
    closing = [line for counter in rule.open_while for line in _closing(counter)]
    declaration = [
        call("new Rule", string(rule.name), kind, string(rule.objective), f"{owner}::check{word}"),
        *[call("fire", f"{owner}::fire{word}")] * bool(rule.updates),
        *[call("times", str(rule.times))] * (rule.times > 1),
        *[call("sentence", string(rule.sentence))] * bool(rule.sentence),
        call("meaning", string(rule.meaning)),
        *(call("wants", string(name), str(count)) for name, count in rule.wants.items()),
    ]
    return {
        "word": word,
        "comment": comment(rule.sentence, INDENT) + comment(rule.source, INDENT),
        "check": closing + statement(_guard(rule.guard, 0), 2, "return "),
        "fire": [line for update in rule.updates for line in statement(_update(update), 2)],
        "declaration": statement(chain(*declaration), 2, "return "),
    }


def _closing(counter: ir.Counter) -> list[str]:
    closes = f"{_count(counter.name)} {'<' if counter.reached else '>='} {counter.limit}"
    closes += f" && {_count(counter.unless)} == 0" if counter.unless else ""
    answer = statement(call("closed", string(counter.reason)), 3, "return ")
    return [f"{INDENT * 2}if ({closes}) {{", *answer, f"{INDENT * 2}}}"]


def _count(counter: str) -> Call:
    return call("state.count", string(counter))


def _update(update: ir.Update) -> Call:
    match update:
        case ir.Increment():
            return call("state.increment", string(update.counter))
        case ir.Remember():
            return call("state.remember", string(update.slot), _term(update.term, 0))
        case ir.Take():
            return call("state.take", string(update.slot), _term(update.term, 0))
        case ir.Clear():
            return call("state.clear", string(update.predicate))
        case ir.OutdateLists():
            return call("state.outdateLists")


def _guard(guard: ir.Guard, depth: int) -> Expression:
    """`depth` counts the matchers that it stands in, each of which has a row of its own."""
    checks = [_check(check, depth) for check in guard.checks]
    return checks[0] if len(checks) == 1 else call(guard.needs, *checks)


def _check(check: ir.Check, depth: int) -> Expression:
    match check:
        case ir.Test():
            judging = string(check.op), _relation(check.relation), _term(check.operand, depth)
            return chain(
                call("that", "state", string(check.name), _term(check.subject, depth)),
                *[call("computedAs", string(check.subject_source))] * bool(check.subject_source),
                *[call("against", string(check.operand_source))] * bool(check.operand_source),
                call("isNot" if check.negated else "is", *judging),
            )
        case ir.Fresh():
            taken = call("state.taken", string(check.slot))
            return chain(
                call("that", "state", string(check.name), _term(check.subject, depth)),
                call("against", string("those used")),
                call("isNot", string("not in"), _relation("among"), taken),
            )
        case ir.Counter():
            name, wanted = string(check.name), boolean(check.reached)
            return call("happened", "state", name, str(check.limit), wanted, string(check.reason))
        case ir.SomeRow():
            return chain(
                _rows(check.predicate, check.matcher, depth), call("some", str(check.part))
            )
        case ir.EveryRow():
            return chain(_rows(check.predicate, check.matcher, depth), call("every"))
        case ir.Count():
            source, op = string(check.subject_source), string(check.relation)
            return chain(
                _rows(check.predicate, check.matcher, depth),
                call("countIs", source, op, _relation(check.relation), _term(check.operand, depth)),
            )


def _term(term: ir.Term, depth: int) -> Expression:
    match term:
        case ir.Constant():
            return constant(term.value)
        case ir.Today():
            return call("state.today", str(term.days))
        case ir.NamedDay():
            return call("state.namedDay", string(term.text))
        case ir.Given():
            return call("state.given", string(term.name))
        case ir.Value():
            return call("state.value", string(term.name))
        case ir.Field():
            return call(f"{_row(depth)}.get", string(term.variable))
        case ir.Memory():
            return call("state.remembered", string(term.slot))
        case ir.Aggregate():
            predicate, _, variable = term.name.partition(".")
            column = [string(variable)] * (term.function != "count")
            return chain(_rows(predicate, term.matcher, depth), call(term.function, *column))
        case ir.Arithmetic():
            return call(term.function, _term(term.left, depth), _term(term.right, depth))
        case ir.Rounded():
            sides = _term(term.left, depth), _term(term.right, depth)
            return call("divide", *sides, str(term.places), string(term.rounding))
        case ir.ReadAs():
            read = call("state.readAs", string(term.name), _term(term.term, depth))
            return call("filled", read) if term.filled else read
        case ir.Choices():
            values = [item.value for item in term.items if isinstance(item, ir.Constant)]
            if len(values) == len(term.items):
                return constants(values)
            return call("allKnown", *(_term(item, depth) for item in term.items))


def _rows(predicate: str, matcher: ir.Guard | None, depth: int) -> Call:
    judge = [Lambda(_row(depth + 1), _guard(matcher, depth + 1))] if matcher else []
    return call("rows", "state", string(predicate), *judge)


def _row(depth: int) -> str:
    return {0: "row", 1: "each"}.get(depth, f"each{depth}")


def _relation(relation: ir.Relation) -> str:
    return f"Relation.{_RELATIONS.get(relation, relation.upper())}"
