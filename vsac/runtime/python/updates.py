"""Bringing reported values and screens into a monitor's state."""

from collections.abc import Mapping, Sequence
from typing import Any

from .advice import unreadable
from .declarations import POSITION, Variable
from .reading import Doubt, Raw, Readings, Sighting
from .state import State
from .table import Row
from .values import to_json

# Values by predicate and variable, typed or as display text. None is unknown.
Update = Mapping[str, Mapping[str, object]]


class UpdateError(ValueError):
    """An update that does not fit the app's declarations. It has changed nothing."""


def parse_row(state: State, predicate: str, values: object) -> dict[str, Any]:
    app = state.app
    if predicate not in app.predicates:
        raise UpdateError(f"the app declares no predicate {predicate}")
    if not isinstance(values, dict | Mapping):
        raise UpdateError(f"{predicate} needs a mapping from its variables to their values")
    variables = app.predicates[predicate].variables
    try:
        return {name: state.parse(variables[name], raw) for name, raw in values.items()}
    except KeyError as error:
        raise UpdateError(f"the app declares no variable {predicate}.{error.args[0]}") from None


def parse_update(state: State, update: Update) -> dict[str, dict[str, Any]]:
    if not isinstance(update, dict | Mapping):
        raise UpdateError("an update is a mapping from predicates to their values")
    return {name: parse_row(state, name, values) for name, values in update.items()}


def parse_lists(state: State, lists: object) -> dict[str, list[dict[str, Any]]]:
    if not isinstance(lists, Mapping):
        raise UpdateError("a list event is a mapping from predicates to their instances")
    for name, rows in lists.items():
        if name not in state.app.predicates:
            raise UpdateError(f"the app declares no predicate {name}")
        if name not in state.tables:
            raise UpdateError(f"{name} has no key, so it is not a list")
        if not isinstance(rows, list | tuple):
            raise UpdateError(f"{name} needs a list of instances")
    return {name: [parse_row(state, name, row) for row in rows] for name, rows in lists.items()}


def tapped_row(state: State, predicate: str, target: Mapping[str, object]) -> Row:
    """All that is known of the row that an action names. The screen overrules the caller."""
    table, values = state.tables[predicate], parse_row(state, predicate, target)
    known = table.lookup(values)
    if state.has_screen and table.predicate.reads:
        shown = {*table.predicate.reads, POSITION}
        values = {name: value for name, value in values.items() if name not in shown}
    return {**known, **values}


def apply(state: State, parsed: Mapping[str, Row], raw: Update) -> None:
    for predicate, row in parsed.items():
        if predicate in state.tables:
            state.tables[predicate].update(row)
            continue
        for variable, value in row.items():
            name = f"{predicate}.{variable}"
            state.values[name] = value
            if value is None:
                state.notes[name] = why_unknown(state, name, [raw[predicate][variable]])


def claim(state: State, parsed: Mapping[str, Row], raw: Update) -> None:
    """Apply what a step is said to cause. What a screen can show, only the screen may say."""
    for name, row in parsed.items():
        predicate = state.app.predicates[name]
        if predicate.reads and not state.has_screen:
            state.claimed.add(name)
        elif predicate.reads:
            row = {} if predicate.key else {v: row[v] for v in row if v not in predicate.reads}
        if row:
            apply(state, {name: row}, raw)


def see(state: State, name: str, sighting: Sighting) -> None:
    """Take in what one screen shows of one predicate."""
    predicate = state.app.predicates[name]
    on_page = sighting.where == "page"
    stays = name in state.pages if on_page else sighting.where == "keep" or predicate.keep_always
    # Instances that are read one a page add up to a list, if the app keeps them.
    stays = stays or (predicate.keep_always and bool(predicate.key) and not predicate.rows)
    if not stays or name in state.claimed:
        state.forget(name, "" if on_page else "its page is no longer in front")
    state.claimed.discard(name)
    (state.pages.add if on_page else state.pages.discard)(name)
    if sighting.busy and on_page and not (predicate.key and predicate.keep_always):
        state.forget(name)
        note = f"the page is busy: {sighting.busy}"
        state.notes.update({f"{name}.{each}": note for each in predicate.reads})
    if sighting.where == "keep" or sighting.busy:
        return
    if predicate.key:
        _see_rows(state, name, sighting)
        return
    for variable in predicate.reads:
        qualified, found = f"{name}.{variable}", sighting.readings.get(variable, ())
        values = _values(state, qualified, found)
        value = _only(values)
        if len(values) > 1:
            # Among several there may be an old banner, so they prove no change.
            if qualified not in state.stale:
                state.seen.pop(qualified, None)
        elif _is_stale(state, qualified, _fingerprint(value)):
            state.values[qualified] = None
            state.notes[qualified] = "the screen showed the same before the action"
            continue
        if found:
            state.values[qualified] = value = None if _doubted(found) else value
            if value is None:
                state.notes[qualified] = why_unknown(state, qualified, found)


def _see_rows(state: State, name: str, sighting: Sighting) -> None:
    table = state.tables[name]
    shown = sighting.rows if table.predicate.rows else [sighting.readings]
    shown = shown if sighting.where == "page" else []
    for variable in table.predicate.reads:
        qualified = f"{name}.{variable}"
        cells = (row[variable] for row in shown if row.get(variable))
        bad = next((each for each in cells if agree(state, qualified, each) is None), None)
        if bad or not sighting.scrolls:
            state.notes[qualified] = why_unknown(state, qualified, bad) if bad else ""
    mark = [
        [_fingerprint(_only(_values(state, f"{name}.{v}", each.get(v, ())))) for v in table.blank]
        for each in shown
    ]
    if _is_stale(state, name, mark or None) or sighting.where != "page":
        return
    rows = [parse_readings(state, name, each) for each in shown]
    if table.predicate.rows:
        table.show(rows, sighting.scrolls)
        table.complete |= sighting.whole
    elif table.predicate.keep_always:
        table.update(rows[0])
    else:
        # With its key scrolled away, the page still shows the record that it showed before.
        last = next(iter(table.rows.values()), table.blank)
        row = {**last, **rows[0]}
        table.replace([row if table.key_of(row) == table.key_of(last) else rows[0]])


def parse_readings(state: State, predicate: str, readings: Readings) -> dict[str, Any]:
    """The values of those variables that some element shows."""
    return {v: agree(state, f"{predicate}.{v}", found) for v, found in readings.items() if found}


def agree(state: State, name: str, found: Sequence[Raw]) -> Any:
    """The value that all the matching elements show, if there is one."""
    return None if _doubted(found) else _only(_values(state, name, found))


def _only(values: set[Any]) -> Any:
    return next(iter(values)) if len(values) == 1 else None


def _doubted(found: Sequence[Raw]) -> bool:
    return any(isinstance(raw, Doubt) for raw in found)


def _values(state: State, name: str, found: Sequence[Raw]) -> set[Any]:
    """Those in doubt too, since an old banner is no newer for having been covered."""
    variable = state.app.variables[name]
    shown = (raw.text if isinstance(raw, Doubt) else raw for raw in found)
    return {state.parse(variable, raw, on_screen=True) for raw in shown}


def _is_stale(state: State, name: str, mark: Any) -> bool:
    if mark is None or state.seen.get(name, mark) != mark:
        state.stale.discard(name)
    state.seen[name] = mark
    return name in state.stale


def _fingerprint(value: Any) -> Any:
    """JSON that is equal just when the values are."""
    if isinstance(value, frozenset):
        return sorted(map(str, value))
    if isinstance(value, str):
        return str(value)
    stored = to_json(value)
    return stored.rstrip("0").rstrip(".") if isinstance(stored, str) and "." in stored else stored


def why_unknown(state: State, name: str, found: Sequence[object]) -> str:
    def reads(variable: Variable, text: str) -> bool:
        return state.parse(variable, text, on_screen=True) is not None

    return unreadable(state.app.variables[name], found, reads)
