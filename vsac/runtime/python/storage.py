"""A monitor's state as plain JSON, and back."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from .state import State
from .values import from_json, to_json

STATE_FORMAT = 1


def save(state: State) -> dict[str, Any]:
    """Secret values are left out, so they are unknown to a monitor that resumes."""
    secret = {name for name, variable in state.app.variables.items() if variable.secret}
    secret |= {name.partition(".")[0] for name in secret}

    def stored(values: Mapping[str, Any], owner: str = "") -> dict[str, Any]:
        return {
            name: to_json(value)
            for name, value in values.items()
            if value is not None and _variable(owner + name) not in secret
        }

    return {
        "version": STATE_FORMAT,
        "today": state.today.isoformat(),
        "counts": dict(state.counts),
        "values": stored(state.values),
        "lists": {
            name: {
                "rows": [stored(row, f"{name}.") for row in table.rows.values()],
                "complete": table.complete,
                "outdated": table.outdated,
            }
            for name, table in state.tables.items()
        },
        "memory": stored(state.memory),
        "taken": stored(state.taken),
        "has_screen": state.has_screen,
        "pages": sorted(state.pages),
        "seen": {name: mark for name, mark in state.seen.items() if name not in secret},
        "stale": sorted(state.stale),
        "claimed": sorted(state.claimed),
    }


def restore(state: State, saved: Mapping[str, Any]) -> None:
    """Fill a new state from what `save` gave, for the same rules."""
    try:
        if saved["version"] != STATE_FORMAT:
            raise ValueError(
                f"its format is {saved['version']}, and this monitor reads {STATE_FORMAT}"
            )
        if set(saved["counts"]) != set(state.counts) or set(saved["taken"]) != set(
            state.taken
        ):
            raise ValueError("it belongs to other rules")
        if not all(
            type(count) is int and count >= 0 for count in saved["counts"].values()
        ):
            raise ValueError("its counts are damaged")
        _fill(state, saved)
    except (ArithmeticError, AttributeError, LookupError, TypeError) as error:
        raise ValueError(
            f"cannot resume from this state: it is damaged at {error}"
        ) from None
    except ValueError as error:
        raise ValueError(f"cannot resume from this state: {error}") from None


def _fill(state: State, saved: Mapping[str, Any]) -> None:
    def load(name: str, stored: Any) -> Any:
        return from_json(
            state.app.variables[_variable(name)], stored, state.app.locale, state.today
        )

    state.today = date.fromisoformat(saved["today"])
    state.counts.update(saved["counts"])
    state.values.update(
        {name: load(name, each) for name, each in saved["values"].items()}
    )
    state.memory.update(
        {name: load(name, each) for name, each in saved["memory"].items()}
    )
    state.taken = {
        name: tuple(load(name, v) for v in used)
        for name, used in saved["taken"].items()
    }
    for name, each in saved["lists"].items():
        rows = [
            {v: load(f"{name}.{v}", stored) for v, stored in row.items()}
            for row in each["rows"]
        ]
        state.tables[name].replace(rows, complete=each["complete"] is True)
        state.tables[name].outdated = each["outdated"]
    state.has_screen, state.seen = saved["has_screen"], dict(saved["seen"])
    state.pages, state.stale, state.claimed = (
        set(saved[n]) for n in ("pages", "stale", "claimed")
    )


def _variable(name: str) -> str:
    """The variable that a name such as "R1.Account.balance" ends in."""
    return ".".join(name.split(".")[-2:])
