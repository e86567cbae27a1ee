"""From a run that the solver found to a trace that `vsac replay` takes, in ordinary values."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

import z3

from vsac.compiler.diff.moments import Moment, Row
from vsac.compiler.diff.parameters import Parameters
from vsac.compiler.diff.symbols import Formula, Symbols, every

Event = dict[str, Any]

_PLACES = (0, 2, 4, 8)
_ORDINARY = 10_000
# The solver's effort on one preference.
_EFFORT = 1_000_000


@dataclass(frozen=True)
class Step:
    moment: Moment
    # Empty if nothing is attempted.
    objective: str
    when: Formula


def witness(
    symbols: Symbols, parameters: Parameters, path: Sequence[Step], today: date
) -> list[Event] | None:
    solver, assumed = z3.Solver(), [step.when for step in path]
    solver.add(symbols.solver.assertions())
    solver.set(rlimit=_EFFORT)
    solution: z3.ModelRef = None

    def prefer(*wanted: Formula) -> bool:
        """As many as can be had."""
        nonlocal solution
        if solver.check(*assumed, every(wanted)) == z3.sat:
            solution = solver.model()
            assumed.append(every(wanted))
            return True
        if len(wanted) > 1:
            prefer(*wanted[: len(wanted) // 2])
            prefer(*wanted[len(wanted) // 2 :])
        return False

    seen = [each for step in path for row in step.moment.rows for each in row.values()]
    passed = list(parameters.passed.values())
    tables = [table for step in path for table in step.moment.tables.values()]
    rows = [row for table in tables for row in table.rows]
    numbers = [each.value for each in (*seen, *passed) if z3.is_real(each.value)]
    texts = [each.shown for each in (*seen, *passed) if each.shown is not None]
    if not prefer(every(map(symbols.is_listed, texts))):
        return None
    prefer(*(z3.Not(table.rows[-1].present) for table in tables))
    is_today = prefer(symbols.today == today.toordinal())
    prefer(*(z3.Not(each.known) for each in passed))
    prefer(*(each.known for each in seen), *(table.complete for table in tables))
    prefer(*(z3.Not(row.doubtful) for row in rows), *(z3.Not(row.present) for row in rows))
    prefer(*(text < len(symbols.words.plain_texts) for text in texts))
    prefer(*(z3.And(number >= 0, number <= _ORDINARY) for number in numbers))
    if not any(
        prefer(every(n * 10**places == z3.ToReal(z3.FreshInt()) for n in numbers))
        for places in _PLACES
    ):
        return None
    given = {
        name: value
        for name, each in parameters.passed.items()
        if (value := symbols.to_json(solution, parameters.types[name], each)) is not None
    }
    day = date.fromordinal(solution.eval(symbols.today, True).as_long())
    start = {"version": 1, "step": "start", "given": given, "today": day.isoformat()}
    events = [
        event for at, step in enumerate(path) for event in _events(symbols, solution, step, at)
    ]
    return [{"evidence": start}] * (bool(given) or not is_today) + events


def _events(symbols: Symbols, solution: z3.ModelRef, step: Step, at: int) -> Iterator[Event]:
    words, moment = symbols.words, step.moment

    def holds(formula: Formula) -> bool:
        return bool(z3.is_true(solution.eval(formula, True)))

    def spelt(predicate: str, row: Row) -> dict[str, object]:
        variables = words.variables[predicate]
        return {n: symbols.to_json(solution, variables[n].type, each) for n, each in row.items()}

    predicates = words.schema.predicates
    single = {name: row for name, row in moment.values.items() if not predicates[name].key}
    if at and moment.tables and any(rule.kind == "milestone" for rule in words.rules):
        # Or the last step's lists could reach a milestone with this step's values.
        yield {"remove": {name: {} for name in moment.tables}}
    if single:
        yield {"observe": {name: spelt(name, row) for name, row in single.items()}}
    if moment.tables:
        yield {
            "list": {
                name: [spelt(name, row.values) for row in table.rows if holds(row.present)]
                for name, table in moment.tables.items()
            }
        }
    # A row with no key leaves its list incomplete.
    if partial := [name for name, table in moment.tables.items() if not holds(table.complete)]:
        yield {"observe": {name: dict.fromkeys(predicates[name].key) for name in partial}}
    if row := words.row_of(step.objective):
        yield {"attempt": step.objective, "target": spelt(row, moment.values[row])}
    elif step.objective:
        yield {"attempt": step.objective}
