"""The soft check: does an ordinary step lead away from what the open rules want?"""

from collections.abc import Mapping

from . import feedback, updates
from .spec import Rule, Spec
from .state import State
from .table import Row
from .updates import Update
from .verdicts import Failure


def objections(spec: Spec, state: State, parsed: Mapping[str, Row], raw: Update) -> list[Failure]:
    """The failures on each proposed variable that open rules constrain and none accepts."""
    results = _try_open_rules(spec, state.copy(), parsed, raw)
    found: list[Failure] = []
    for subject in [(name, variable) for name in parsed for variable in parsed[name]]:
        against: list[Failure] = []
        for rule, failed in results:
            if not (wanted := rule.wants.get(".".join(subject))):
                continue
            own = [f for f in failed if (f.predicate, f.variable) == subject and f.part is not None]
            if len({failure.part for failure in own}) < wanted:
                break
            against += own
        else:
            found += against
    return found


def _try_open_rules(
    spec: Spec, state: State, parsed: Mapping[str, Row], raw: Update
) -> list[tuple[Rule, list[Failure]]]:
    """Check the rules as if the update had happened, and its instances were the only ones."""
    rows = {name: table.blank for name, table in state.tables.items()}
    for name, values in parsed.items():
        if table := state.tables.get(name):
            rows[name] = {**table.lookup(values), **values}
            table.replace([rows[name]])
        else:
            updates.apply(state, {name: values}, raw)
    results = []
    for rule in spec.rules:
        if rule.wants:
            failed = rule.check(state, rows.get(spec.app.actions.get(rule.objective, ""), {}))
            if not feedback.is_closed(failed):
                results.append((rule, feedback.attribute(rule, failed)))
    return results
