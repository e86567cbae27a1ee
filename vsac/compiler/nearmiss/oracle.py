"""What the rules say of a case, read from the checked program itself.

Generated tests take their verdicts from here, so it shares nothing with lowering, the emitters or
a monitor. Truth has three values, and None is unknown.
"""

from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from typing import Any

from vsac.compiler.check import model, solve
from vsac.compiler.nearmiss.scene import TODAY, Event
from vsac.compiler.nearmiss.values import as_seen_by, measure
from vsac.compiler.schema import Variable
from vsac.compiler.schema.model import DONE
from vsac.runtime.python.declarations import POSITION

Row = Mapping[str, Any]
Truth = bool | None

# What a failure is called when its rule can fire no more, and when a `never` has no conditions.
CLOSED, FORBIDDEN = "open", "never"


class UnplayableError(Exception):
    """The rules block a step on the way to the case, or its rows cannot be told apart."""


class Oracle:
    def __init__(self, checked: model.Checked, given: Mapping[str, Any], events: list[Event]):
        self.checked, self.schema, self.given = checked, checked.schema, given
        self.values: dict[str, Row] = {}
        self.rows: dict[str, list[Row]] = {}
        self.complete: set[str] = set()
        # Each firing: the rule, the values then, and the tapped row.
        self.history: list[tuple[model.Rule, dict[str, Row], Row]] = []
        self.attempted: set[str] = set()
        self._reach_milestones()
        for event in events:
            if "attempt" in event:
                self._attempt(event["attempt"], event["target"])
            for name, values in event.get("observe", {}).items():
                self._observe(name, values)
            for name, rows in event.get("list", {}).items():
                self._list(name, rows)
            self._reach_milestones()

    def permit(self, objective: str, target: Row | None) -> str | None:
        """The rule that allows an attempt. A reversible action that needs none is its own."""
        nevers = [rule for rule in self.checked.nevers if rule.objective == objective]
        if self._fired(DONE) or any(self.failures(rule, target) for rule in nevers):
            return None
        for rule in self.checked.by_objective.get(objective, ()):
            if not self.failures(rule, target):
                return rule.name
        action = self.schema.actions.get(objective)
        return objective if action and action.reversible else None

    def failures(self, rule: model.Rule, target: Row | None) -> list[str]:
        """The variables, predicates and steps that keep a rule from allowing its objective."""
        if rule.kind == "milestone" and self._fired(rule.name):
            return []
        if rule.kind != "never" and not self._is_open(rule):
            return [CLOSED]
        row = self._tapped(rule.objective, target)
        truths = [each for condition in rule.conditions for each in self._truths(condition, row)]
        if rule.kind == "never":
            refuted = any(truth is False for _, truth in truths)
            return [] if refuted else [name for name, _ in truths] or [FORBIDDEN]
        if variable := rule.distinct:
            used = [_pick(variable, *rest) for each, *rest in self.history if each is rule]
            fresh = _pick(variable, self.values, row) not in [None, *used]
            truths.append((variable.qualified, fresh))
        return [name for name, truth in truths if not truth]

    # Events

    def _attempt(self, objective: str, target: Row | None) -> None:
        if (name := self.permit(objective, target)) is None:
            raise UnplayableError
        if rule := self.checked.by_name.get(name):
            self.history.append((rule, dict(self.values), self._tapped(objective, target)))
        if action := self.schema.actions.get(objective):
            self.attempted.add(objective)
            self.complete.clear()
            for cleared in action.clears:
                self.values.pop(cleared, None)
                self.rows.pop(cleared, None)

    def _observe(self, name: str, reported: Row) -> None:
        values = self._row(name, reported)
        if not self.schema.predicates[name].key:
            self.values[name] = {**self.values.get(name, {}), **values}
        elif known := self._find(name, values):
            self.rows[name] = [{**x, **values} if x is known else x for x in self.rows[name]]
        else:
            self.rows.setdefault(name, []).append(values)

    def _list(self, name: str, reported: list[Row]) -> None:
        self.rows[name] = []
        for place, each in enumerate(reported, 1):
            row = self._row(name, each)
            row |= {POSITION: Decimal(place)} if self.schema.predicates[name].rows else {}
            if self._find(name, row):
                raise UnplayableError
            self.rows[name].append(row)
        self.complete.add(name)

    def _row(self, name: str, reported: Row) -> dict[str, Any]:
        variables = self.schema.predicates[name].variables
        return {each: as_seen_by(variables[each], value) for each, value in reported.items()}

    def _find(self, name: str, values: Row) -> Row:
        key = {each: values.get(each) for each in self.schema.predicates[name].key}
        if None in key.values():
            raise UnplayableError
        return next((row for row in self.rows.get(name, ()) if key.items() <= row.items()), {})

    def _tapped(self, objective: str, target: Row | None) -> Row:
        action = self.schema.actions.get(objective)
        if not action or not action.row:
            return {}
        values = self._row(action.row, target or {})
        return {**self._find(action.row, values), **values}

    def _reach_milestones(self) -> None:
        waiting = [r for r in self.checked.rules if r.kind == "milestone" and self._is_open(r)]
        if ready := next((rule for rule in waiting if not self.failures(rule, None)), None):
            self.history.append((ready, dict(self.values), {}))
            self._reach_milestones()

    # Rules

    def _fired(self, name: str) -> int:
        return sum(name in (rule.name, rule.objective) for rule, _, _ in self.history)

    def _is_open(self, rule: model.Rule) -> bool:
        rivals = [r for r, _, _ in self.history if r.objective == rule.objective and not r.step]
        beaten = rule.kind == "action" and not rule.step and any(r is not rule for r in rivals)
        return not self._fired(DONE) and self._fired(rule.name) < rule.times and not beaten

    def _truths(self, node: model.Condition, row: Row) -> Iterator[tuple[str, Truth]]:
        match node:
            case model.Happened():
                times = self.checked.by_name[node.name].times if node.kind == "rule" else 1
                happened = self._fired(node.name) >= times
                # A reversible action that fitted no rule neither counts nor can be ruled out.
                in_doubt = not happened and node.name in self.attempted
                yield node.name, None if in_doubt else happened != node.negated
            case model.Absent():
                yield node.rows.predicate, self._none(node.rows)
            case model.Comparison():
                yield node.left.rows.predicate, self._compare(node)
            case model.Match() if self.schema.predicates[node.predicate].key and not node.tapped:
                yield node.predicate, None if (none := self._none(node)) is None else not none
            case model.Match():
                values = row if node.tapped else self.values.get(node.predicate, {})
                yield from (
                    (x.variable.qualified, self._holds(x, values)) for x in node.constraints
                )

    def _census(self, match: model.Match) -> list[Truth]:
        """For each row, whether it matches. The last item stands for any that were not read."""
        rows = self.rows.get(match.predicate, ())
        truths = [_every(self._holds(each, row) for each in match.constraints) for row in rows]
        return [*truths, False if match.predicate in self.complete else None]

    def _none(self, match: model.Match) -> Truth:
        return _every(None if truth is None else not truth for truth in self._census(match))

    def _compare(self, node: model.Comparison) -> Truth:
        wanted = self._term(node.right, node.left.variable)
        options = [self._aggregate(node.left)]
        if node.left.function == "count" and wanted is not None:
            *truths, unread = self._census(node.left.rows)
            fewest = truths.count(True)
            most = fewest + truths.count(None)
            most = max(most, wanted) + 1 if unread is None else most
            options = [fewest, most, *[wanted] * (fewest <= wanted <= most)]
        if wanted is None or None in options:
            return None
        outcomes = {solve.ORDER[node.op](each, wanted) for each in options}
        return outcomes.pop() if len(outcomes) == 1 else None

    def _holds(self, node: model.Constraint, row: Row) -> Truth:
        value, wanted = row.get(node.variable.name), self._term(node.value, node.variable)
        if value is None or wanted is None or (node.op == "contains" and not wanted):
            return None
        return solve.relates(node.variable, node.op, value, wanted)

    def _term(self, term: model.Term, subject: Variable | None = None) -> Any:
        match term:
            case model.Constant() | model.Today():
                return solve.constant(term, TODAY)
            case model.Choices():
                items = tuple(self._term(item, subject) for item in term.items)
                return None if None in items else items
            case model.Arithmetic() | model.Rounded():
                return solve.computed(term, self._term(term.left), self._term(term.right))
            case model.Aggregate():
                return self._aggregate(term)
            case model.Given():
                value = self.given[term.name]
            case model.Current():
                value = _pick(term.variable, self.values, {})
            case model.Remembered():
                firings = [each for each in self.history if each[0].name == term.rule]
                value = _pick(term.variable, *firings[-1][1:]) if firings else None
        return as_seen_by(subject, value) if subject else value

    def _aggregate(self, term: model.Aggregate) -> Any:
        truths, rows = self._census(term.rows), self.rows.get(term.rows.predicate, ())
        counted = [row for row, truth in zip(rows, truths, strict=False) if truth]
        if term.variable is None or None in truths:
            return None if None in truths else Decimal(len(counted))
        values = [row.get(term.variable.name) for row in counted]
        return None if None in values else measure(term.function, term.variable, values)


def _every(truths: Iterable[Truth]) -> Truth:
    found = list(truths)
    return False if False in found else None if None in found else True


def _pick(variable: Variable, values: Mapping[str, Row], row: Row) -> Any:
    return values.get(variable.predicate, row if variable.name in row else {}).get(variable.name)
