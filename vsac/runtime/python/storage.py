"""A monitor's state as plain JSON, and back."""

import hashlib
from collections.abc import Mapping
from datetime import date
from decimal import Decimal
from functools import lru_cache
from typing import Any

from .spec import Spec
from .state import State
from .values import from_json, to_json
from .verdicts import MASK

STATE_FORMAT = 1
# Any check of a shorter secret would give it away.
_SHORTEST_CHECKED = 10


def save(spec: Spec, state: State) -> dict[str, Any]:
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
        "task": _task(spec, state),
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
        if set(saved["counts"]) != set(state.counts) or set(saved["taken"]) != set(state.taken):
            raise ValueError("it belongs to other rules")
        if not all(type(count) is int and count >= 0 for count in saved["counts"].values()):
            raise ValueError("its counts are damaged")
        _fill(state, saved)
    except (ArithmeticError, AttributeError, LookupError, TypeError) as error:
        raise ValueError(f"cannot resume from this state: it is damaged at {error}") from None
    except ValueError as error:
        raise ValueError(f"cannot resume from this state: {error}") from None


def verify(spec: Spec, state: State, saved: Mapping[str, Any]) -> None:
    """Refuse the state of another task. One that does not name its task is taken on trust."""
    task = _task(spec, state)
    named = saved.get("task", task)
    for name, mark in task.items():
        if not isinstance(named, Mapping) or named.get(name) != mark:
            other = f"another value of {name[1:]}" if name != "rules" else "other rules"
            raise ValueError(f"cannot resume from this state: it belongs to {other}")


def _task(spec: Spec, state: State) -> dict[str, str]:
    # A `never` keeps no state, so a policy may change in the middle of a run.
    rules = [rule for rule in spec.rules if rule.kind != "never" and not rule.is_free]
    spelt = [rule.name if MASK in rule.meaning else rule.source for rule in rules]
    task = {"rules": _mark("\n".join(spelt), "")}
    for name, secret in spec.deciding.items():
        value = state.given[name]
        text = str(value.as_integer_ratio() if type(value) is Decimal else to_json(value))
        hidden = isinstance(value, str) and len(text) >= _SHORTEST_CHECKED
        task[f"${name}"] = _mark(text, task["rules"] * secret) * (hidden or not secret)
    return task


@lru_cache(maxsize=256)
def _mark(text: str, salt: str) -> str:
    """With a salt it is for a secret: slow to make, and too short to single one out."""
    data, rounds, size = (text.encode(errors="replace"), *((10**5, 2) if salt else (1, 8)))
    return hashlib.pbkdf2_hmac("sha256", data, salt.encode(), rounds, size).hex()


def _fill(state: State, saved: Mapping[str, Any]) -> None:
    def load(name: str, stored: Any) -> Any:
        return from_json(
            state.app.variables[_variable(name)], stored, state.app.locale, state.today
        )

    state.today = date.fromisoformat(saved["today"])
    state.counts.update(saved["counts"])
    state.values.update({name: load(name, each) for name, each in saved["values"].items()})
    state.memory.update({name: load(name, each) for name, each in saved["memory"].items()})
    state.taken = {
        name: tuple(load(name, v) for v in used) for name, used in saved["taken"].items()
    }
    for name, table in state.tables.items():
        each = saved["lists"].get(name) or {"rows": [], "complete": False, "outdated": False}
        rows = [
            {v: load(f"{name}.{v}", stored) for v, stored in row.items()} for row in each["rows"]
        ]
        table.replace(rows, complete=each["complete"] is True)
        table.outdated = each["outdated"]
    state.has_screen, state.seen = saved["has_screen"], dict(saved["seen"])
    state.pages, state.stale, state.claimed = (set(saved[n]) for n in ("pages", "stale", "claimed"))


def _variable(name: str) -> str:
    """The variable that a name such as "R1.Account.balance" ends in."""
    return ".".join(name.split(".")[-2:])
