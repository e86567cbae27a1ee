"""Printing one rule of the guard IR as straight-line Python."""

from collections import Counter
from collections.abc import Iterator
from datetime import date, time, timedelta
from decimal import Decimal

from vsac.compiler.lower import ir
from vsac.compiler.lower.conditions import is_constant
from vsac.runtime.python.text import Text
from vsac.runtime.python.values import to_json
from vsac.targets import identifier, unique
from vsac.targets.python.literals import literal, local_name, string

# Each relation, and its opposite. Values of one type are totally ordered, so these are exact.
_RELATIONS = {
    "=": ("{0} == {1}", "{0} != {1}"),
    "!=": ("{0} != {1}", "{0} == {1}"),
    "<": ("{0} < {1}", "{0} >= {1}"),
    "<=": ("{0} <= {1}", "{0} > {1}"),
    ">": ("{0} > {1}", "{0} <= {1}"),
    ">=": ("{0} >= {1}", "{0} < {1}"),
    "like": ("state.resembles({2}, {0}, {1})", "not state.resembles({2}, {0}, {1})"),
    "substring": ("{1} in {0}", "{1} not in {0}"),
    "among": ("{0} in {1}", "{0} not in {1}"),
    "superset": ("{0}.issuperset({1})", "not {0}.issuperset({1})"),
    "subset": ("{0} and {0}.issubset({1})", "not ({0} and {0}.issubset({1}))"),
    "disjoint": ("{0}.isdisjoint({1})", "not {0}.isdisjoint({1})"),
}
_COUNTS = {
    "=": "fewest == most == {0}",
    "!=": "fewest > {0} or (most is not None and most < {0})",
    "<": "most is not None and most < {0}",
    "<=": "most is not None and most <= {0}",
    ">": "fewest > {0}",
    ">=": "fewest >= {0}",
}

# What to read first, when the check holds, when it does not, and its failure.
_Parts = tuple[list[str], str, str, str]


class RulePrinter:
    """Its methods give lines of Python, not yet indented or wrapped."""

    def __init__(self, rule: ir.Rule, imports: set[str], constants: dict[str, str]) -> None:
        """Adds to the module's `imports`, and to its `constants` by name."""
        self.rule, self.imports, self.constants = rule, imports, constants
        self.name = string(rule.name)
        # What is being compared, for which constants are named.
        self.subject = ""
        self.names: Counter[str] = Counter()
        # The definitions of row matchers, which stand at the top of the rule's function.
        self.matchers: list[str] = []

    def check(self) -> list[str]:
        lines = []
        for counter in self.rule.open_while:
            self.imports.add("closed")
            spent = _counted(counter, holds=False)
            spent += f" and not state.counts[{string(counter.unless)}]" if counter.unless else ""
            lines += [f"if {spent}:", f"    return [closed({self.name}, {string(counter.reason)})]"]
        body = self.guard(self.rule.guard, "row")
        return [*lines, *self.matchers, *body]

    def fire(self) -> Iterator[str]:
        for update in self.rule.updates:
            match update:
                case ir.Increment():
                    yield f"state.counts[{string(update.counter)}] += 1"
                case ir.Remember():
                    yield f"state.memory[{string(update.slot)}] = {self.term(update.term, 'row')}"
                case ir.Take():
                    value = self.term(update.term, "row")
                    yield f"state.taken[{string(update.slot)}] += ({value},)"
                case ir.Clear():
                    yield f"state.clear({string(update.predicate)})"
                case ir.OutdateLists():
                    yield "state.outdate_lists()"

    def guard(self, guard: ir.Guard, row: str) -> list[str]:
        if not guard.checks and guard.needs == "any":
            self.imports.add("forbidden")
            return [f"return [forbidden({self.name})]"]
        lines = ["failed: list[Failure] = []"]
        for check in guard.checks:
            lines += self.step(check, row, guard.needs == "any")
        return [*lines, "return failed"]

    def step(self, check: ir.Check, row: str, enough: bool) -> list[str]:
        """With `enough`, the guard passes as soon as this check does."""
        if isinstance(check, ir.SomeRow | ir.EveryRow):
            arguments = [self.name, string(check.predicate), *self.matcher(check.matcher)]
            if isinstance(check, ir.SomeRow) and check.part:
                arguments.append(f"part={check.part}")
            method = "some_row" if isinstance(check, ir.SomeRow) else "every_row"
            call = f"state.{method}({', '.join(arguments)})"
            return (
                [f"if not (misses := {call}):", "    return []", "failed += misses"]
                if enough
                else [f"failed += {call}"]
            )
        reads, holds, fails, failure = self.parts(check, row)
        if enough:
            return [*reads, f"if {holds}:", "    return []", f"failed.append({failure})"]
        return [*reads, f"if {fails}:", f"    failed.append({failure})"]

    def parts(self, check: ir.Test | ir.Counter | ir.Fresh | ir.Count, row: str) -> _Parts:
        match check:
            case ir.Test():
                return self.test(check, row)
            case ir.Counter():
                wanted, reason = str(check.reached), string(check.reason)
                failure = self.failure("out_of_order", string(check.name), wanted, reason)
                return [], _counted(check, holds=True), _counted(check, holds=False), failure
            case ir.Fresh():
                return self.fresh_value(check, row)
            case ir.Count():
                return self.count(check, row)

    def failure(self, function: str, *arguments: str) -> str:
        self.imports.add(function)
        return f"{function}({', '.join([self.name, *arguments])})"

    def fresh_value(self, check: ir.Fresh, row: str) -> _Parts:
        seen, taken = _local(check.name), f"state.taken[{string(check.slot)}]"
        arguments = [string(check.name), '"not in"', taken, seen, 'source="those used"']
        return (
            [f"{seen} = {self.term(check.subject, row)}"],
            f"{seen} is not None and {seen} not in {taken}",
            f"{seen} is None or {seen} in {taken}",
            self.failure("state.unmet", *arguments),
        )

    def count(self, check: ir.Count, row: str) -> _Parts:
        self.subject = "count"
        counting = ", ".join([string(check.predicate), *self.matcher(check.matcher)])
        reads, wanted, unknowns = self.operand(check.operand, row)
        known = [f"{each} is not None" for each in unknowns]
        holds = _COUNTS[check.relation].format(wanted)
        holds = " and ".join([*known, f"({holds})" if known and " or " in holds else holds])
        texts = map(string, (check.predicate, check.subject_source, check.relation))
        failure = self.failure("miscounted", *texts, wanted, "fewest", "most")
        return [f"fewest, most = state.count({counting})", *reads], holds, f"not ({holds})", failure

    def test(self, test: ir.Test, row: str) -> _Parts:
        seen, name = _local(test.name), string(test.name)
        self.subject = seen
        reads, wanted, unknowns = self.operand(test.operand, row)
        reads.insert(0, f"{seen} = {self.term(test.subject, row)}")
        named = not is_constant(test.operand) or wanted in self.constants
        expected = wanted if named else literal(_shown(test.operand), set())
        arguments = [name, string(test.op), expected, seen]
        arguments += [f"source={string(test.operand_source)}"] * bool(test.operand_source)
        arguments += [f"subject={string(test.subject_source)}"] * bool(test.subject_source)
        failure = self.failure("state.unmet", *arguments)
        if test.type == "boolean" and isinstance(test.operand, ir.Constant):
            value = test.operand.value == (test.relation == "=")
            return reads, f"{seen} is {value}", f"{seen} is not {value}", failure
        if test.relation == "like" and isinstance(test.operand, ir.Constant):
            wanted = expected
        forms = [form.format(seen, wanted, name) for form in _RELATIONS[test.relation]]
        holds, fails = reversed(forms) if test.negated else forms
        if test.relation == "=" and not unknowns:
            # An unknown value equals nothing.
            return reads, holds, fails, failure
        unknowns = [seen, *unknowns]
        holds = " and ".join([*(f"{each} is not None" for each in unknowns), holds])
        return (
            reads,
            holds,
            " or ".join([*(f"{each} is None" for each in unknowns), fails]),
            failure,
        )

    def operand(self, term: ir.Term, row: str) -> tuple[list[str], str, list[str]]:
        """What to read first, the expression, and the locals that may be unknown."""
        if is_constant(term) or isinstance(term, ir.Given) or term == ir.Today(0):
            return [], self.term(term, row), []
        local = self.fresh("wanted")
        return [f"{local} = {self.term(term, row)}"], local, [local]

    def term(self, term: ir.Term, row: str) -> str:
        match term:
            case ir.Constant():
                return self.constant(term.value)
            case ir.Today():
                return f"state.day({term.days})" if term.days else "state.today"
            case ir.NamedDay():
                return f"state.named_day({string(term.text)})"
            case ir.Given():
                return f"state.given[{string(term.name)}]"
            case ir.Value():
                return f"state.values[{string(term.name)}]"
            case ir.Field():
                return f"{row}[{string(term.variable)}]"
            case ir.Memory():
                return f"state.memory[{string(term.slot)}]"
            case ir.Aggregate():
                arguments = [string(term.function), string(term.name), *self.matcher(term.matcher)]
                return f"state.aggregate({', '.join(arguments)})"
            case ir.Arithmetic():
                self.imports.add(term.function)
                return f"{term.function}({self.term(term.left, row)}, {self.term(term.right, row)})"
            case ir.Rounded():
                self.imports.add("divide")
                sides = f"{self.term(term.left, row)}, {self.term(term.right, row)}"
                return f"divide({sides}, {term.places}, {string(term.rounding)})"
            case ir.ReadAs():
                return (
                    f"state.read_as({string(term.name)}, {self.term(term.term, row)})"
                    + " or None" * term.filled
                )
            case ir.Choices():
                constants = [each.value for each in term.items if isinstance(each, ir.Constant)]
                if len(constants) == len(term.items):
                    return literal(tuple(constants), self.imports)
                self.imports.add("all_known")
                return f"all_known({', '.join(self.choice(each, row) for each in term.items)})"

    def constant(self, value: object) -> str:
        """Making a number or a time costs more than comparing it, so each is made once."""
        if not isinstance(value, Decimal | date | time | timedelta):
            return literal(value, self.imports)
        spelt = literal(value, self.imports)
        name = identifier(f"{self.rule.name} {self.subject}").upper()
        (name,) = unique([name], [*self.constants, "APP"])
        self.constants[name] = spelt
        return name

    def choice(self, term: ir.Term, row: str) -> str:
        """A failure reports a computed list as it stands, so its texts keep their spelling."""
        if isinstance(term, ir.Constant) and isinstance(term.value, Text):
            self.imports.add("Text")
            return f"Text({string(term.value)}, {string(term.value.shown)})"
        return self.term(term, row)

    def matcher(self, guard: ir.Guard | None) -> list[str]:
        """Define a function that judges one row, and return it as an argument list."""
        if guard is None:
            return []
        name = self.fresh("matches")
        body = self.guard(guard, "each")
        self.matchers += [
            f"def {name}(each: Row) -> list[Failure]:",
            *(f"    {line}" for line in body),
        ]
        return [name]

    def fresh(self, stem: str) -> str:
        self.names[stem] += 1
        return stem if self.names[stem] == 1 else f"{stem}_{self.names[stem]}"


def _local(qualified: str) -> str:
    return local_name(qualified.partition(".")[2])


def _counted(counter: ir.Counter, holds: bool) -> str:
    count = f"state.counts[{string(counter.name)}]"
    if counter.limit == 1:
        return count if counter.reached == holds else f"not {count}"
    return f"{count} {'>=' if counter.reached == holds else '<'} {counter.limit}"


def _shown(term: ir.Term) -> object:
    """A constant as a failure reports it."""
    if isinstance(term, ir.Choices):
        return tuple(map(_shown, term.items))
    assert isinstance(term, ir.Constant)
    shown = to_json(term.value)
    return tuple(shown) if isinstance(shown, list) else shown
