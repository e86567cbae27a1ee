"""Printing the plan IR as Java statements on a `Run`."""

from vsac.compiler.schema import Schema
from vsac.runtime.python.driver import plan as ir
from vsac.runtime.python.driver.navigation import VALUE, Slot
from vsac.runtime.python.selectors import Parameter, Selector
from vsac.targets.java import declarations
from vsac.targets.java.classes import MOST_TOKENS, tokens
from vsac.targets.java.layout import INDENT, Call, Expression, call, lines, statement
from vsac.targets.java.literals import string, strings
from vsac.targets.uiautomator.android import link_on_android, needed_on_android, require_gesture

# A method's own statements stand this deep.
TOP = 2


class StatementPrinter:
    def __init__(self, schema: Schema) -> None:
        self.schema = schema
        # The bodies of further methods, for a plan that is too long for one.
        self.parts: dict[str, list[str]] = {}

    def block(self, block: ir.Block, depth: int = TOP) -> list[str]:
        printed: list[str] = []
        done: list[str] = []
        for step in block:
            printed += self._step(step, depth)
            if tokens(printed) > MOST_TOKENS // 4:
                name = f"part{len(self.parts) + 1}"
                self.parts[name] = [line.removeprefix(INDENT * (depth - TOP)) for line in printed]
                done, printed = done + statement(call(name, "run"), depth), []
        return done + printed

    def selector(self, selector: Selector | None) -> Expression:
        if selector is None:
            return "null"
        return declarations.selector(needed_on_android(selector, self.schema))

    def _step(self, step: ir.Step, depth: int) -> list[str]:
        indent = INDENT * depth
        match step:
            case ir.Branch(test, then, otherwise):
                opening = "if (" if then else "if (!"
                first, *rest = [
                    self.block(each, depth + 1) for each in (then, otherwise) if each
                ] or [[]]
                second = [f"{indent}}} else {{", *rest[0]] if rest else []
                head = lines(self._test(test), indent, opening, ") {")
                return [*head, *first, *second, f"{indent}}}"]
            case ir.Repeat(test, body, limit):
                turn = f"turn{depth - TOP + 1}"
                opening = f"for (int {turn} = 0; {turn} < {limit} && "
                head = lines(self._test(test), indent, opening, f"; {turn}++) {{")
                return [*head, *self.block(body, depth + 1), f"{indent}}}"]
            case ir.TryEach(choices, until, body, opening_steps):
                inner = INDENT * (depth + 2)
                opened = self.block(opening_steps, depth + 3)
                return [
                    f"{indent}run.tryEach(",
                    *lines(self.selector(choices), inner, "", ","),
                    *lines(_holds("new Holds", until), inner, "", ","),
                    *(
                        [f"{inner}() -> {{", *opened, f"{inner}}},"]
                        if opened
                        else [f"{inner}() -> {{}},"]
                    ),
                    *(f"{inner}() -> {{", *self.block(body, depth + 3), f"{inner}}});"),
                ]
            case ir.Act("select", target, value, row, sets):
                option = ir.Act("tap", Selector(text=Parameter(VALUE)), value, sets=sets)
                return self.block((ir.Act("tap", target, value, row, sets), option), depth)
        return statement(self._call(step), depth)

    def _call(self, step: ir.Step) -> Call:
        match step:
            case ir.Act("slide", target, value, None, (predicate, name)):
                variable = string(f"{predicate}.{name}")
                return call("run.slide", self.selector(target), variable, self._value(value))
            case ir.Act(row=None, value=None):
                return call("run.act", *self._gesture(step)[:2])
            case ir.Act(row=None):
                return call("run.act", *self._gesture(step))
            case ir.Act(row=str(row)):
                return call("run.actInRow", string(row), *self._gesture(step))
            case ir.TapKeys(keys, value, sets):
                characters = strings(character for character, _ in keys)
                selectors = call("list", *(self.selector(key) for _, key in keys))
                return call("run.tapKeys", self._value(value, sets), characters, selectors)
            case ir.Read(screen, _, until):
                needed_on_android(screen.on, self.schema)
                return call("run.read", string(screen.name), *_awaited(until))
            case ir.ReadList(predicate, until):
                return call("run.readList", string(predicate), *_awaited(until))
            case ir.PickRow(rule, predicate):
                return call("run.pickRow", string(rule), string(predicate))
            case ir.Tried(test):
                return call("run.tried", _holds("new Holds", test))
            case ir.Require(test):
                return call("run.require", _holds("new Holds", test))
            case ir.Open():
                return call("run.open", self._value(link_on_android(step, self.schema)))
            case ir.Clock(slot):
                return call("run.clock", string(".".join(slot)))
            case ir.Guard(objective, rule, reversible=True):
                return call("run.step", string(objective), string(rule))
            case ir.Guard(objective, rule, _, tried):
                return call("run.guard", *map(string, (objective, rule, *tried)))
            case ir.Commit(action, gesture):
                return call("run.commit", string(action), *self._gesture(gesture))
        raise AssertionError(step)

    def _gesture(self, act: ir.Act) -> list[Expression]:
        require_gesture(act.gesture, self.schema)
        value = self._value(act.value, act.sets)
        return [f"Gesture.{act.gesture.upper()}", self.selector(act.target), value]

    def _test(self, test: ir.Test) -> Call:
        match test:
            case ir.Holds():
                return _holds("run.holds", test)
            case ir.Compare(slot, op, value):
                method = "run.isBelow" if op == "<" else "run.isAbove"
                return call(method, string(".".join(slot)), self._value(value))
            case ir.Missing(target, value):
                return call("run.lacks", self.selector(target), self._value(value))

    def _value(self, value: ir.Value | None, sets: Slot | None = None) -> Expression:
        if value is None:
            return "null"
        text = string(value) if isinstance(value, str) else _computed(value)
        secret = sets and self.schema.predicates[sets[0]].variables[sets[1]].secret
        return call("run.secret", text) if secret else text


def _computed(value: ir.Computed) -> Call:
    written = string(f"{value.offset:f}"), string(value.format or "")
    match value.source:
        case ir.Given(name):
            return call("run.given", string(name), *written)
        case ir.Seen(slot, rule):
            return call("run.seen", string(".".join((rule, *slot) if rule else slot)), *written)
        case ir.Today(weekday) if weekday:
            return call("run.weekday", string(weekday), *written)
        case ir.Today():
            return call("run.today", *written)


def _holds(function: str, test: ir.Holds) -> Call:
    return call(function, string(test.rule), *(string(".".join(slot)) for slot in test.slots))


def _awaited(until: tuple[ir.Holds, ...]) -> list[Call]:
    return [_holds("new Holds", test) for test in until]
