"""The protocol of the VeriSafe Agent developer library.

A wrapped listener sends its update in place of running. While `Action_Verified` is on, every
wrapped listener runs and sends nothing, so it is on only for as long as a second tap needs.
"""

import threading
from collections.abc import Callable, Mapping
from typing import Any

from vsac.compiler.schema import Schema
from vsac.runtime.python.verdicts import Verdict

WINDOW_SECONDS = 1.0

_NAMES = ("Predicate", "stateName")
_REMARKS = (*_NAMES, "Update_Rule", "Reasoning", "Action")


class VeriSafeApp:
    def __init__(
        self,
        schema: Schema,
        judge: Callable[[Mapping[str, Any]], Verdict],
        send: Callable[[Mapping[str, object]], None],
    ) -> None:
        self._schema, self._judge, self._send = schema, judge, send
        self._window: threading.Timer | None = None
        self._lock = threading.Lock()

    def undeclared(self, state: object) -> list[str]:
        """The names in a `defineState` that the schema does not have."""
        entries = state if isinstance(state, list) else []
        names = [str(each.get("name")) for each in entries if isinstance(each, dict)]
        return [ascii(name) for name in names if name not in self._schema.predicates]

    def update(self, updates: object) -> tuple[Verdict, bool]:
        """The verdict, and whether the tap is now to be made again."""
        # With the window open no listener sends, so this is the app's own report of a change.
        reported = self.close()
        if not isinstance(updates, list) or not all(isinstance(each, dict) for each in updates):
            return self._judge({"observe": None}), False
        changes = [_change(entry) for entry in updates]
        verdict = Verdict("allow", "Noted.") if reported else self._verify(updates, changes)
        if not verdict:
            # It may have been a report all the same, and then the old values are out of date.
            for _, name, values in changes:
                if predicate := self._schema.predicates.get(name):
                    doubted = {v: values[v] if v in predicate.key else None for v in values}
                    self._judge({"observe": {name: doubted}})
            return verdict, False
        for kind, name, values in changes:
            if not (applied := self._judge({kind: {name: values}})):
                return applied, False
        if not reported:
            with self._lock:
                self._send({"Action_Verified": True})
                self._window = threading.Timer(WINDOW_SECONDS, self.close)
                self._window.daemon = True
                self._window.start()
        return verdict, not reported

    def close(self) -> bool:
        """Shut the window. True if it was open."""
        with self._lock:
            window, self._window = self._window, None
            if window:
                window.cancel()
                self._send({"Action_Verified": False})
            return window is not None

    def _verify(
        self, updates: list[dict[str, Any]], changes: list[tuple[str, str, dict[str, Any]]]
    ) -> Verdict:
        """An update is the attempt of the action that it names, or whose outcome it carries."""
        touched = {name for _, name, _ in changes}
        names = {str(entry["Action"]) for entry in updates if "Action" in entry} or {
            name for name, action in self._schema.actions.items() if touched & set(action.clears)
        }
        observed = [{name: values} for kind, name, values in changes if kind == "observe"]
        if not names:
            verdict = Verdict("allow", "Noted.")
            merged = {name: values for each in observed for name, values in each.items()}
            # Two instances of one predicate do not fit in one proposal.
            for update in [merged] if len(merged) == len(observed) else observed:
                if not (verdict := self._judge({"propose": update})):
                    break
            return verdict
        name = " or ".join(sorted(names))
        row = self._schema.actions[name].row if name in self._schema.actions else None
        rows = [values for _, each, values in changes if each == row]
        expect = {each: values for update in observed for each, values in update.items()}
        if len(expect) < len(observed) or len(rows) > 1:
            return Verdict("block", f"{name} is blocked: its update is about several instances.")
        return self._judge({"attempt": name, "expect": expect, "target": rows[0] if rows else None})


def _change(entry: Mapping[str, Any]) -> tuple[str, str, dict[str, Any]]:
    """An entry's kind of event, its predicate and its values."""
    name = next((str(entry[key]) for key in _NAMES if key in entry), "")
    kind = "remove" if str(entry.get("Update_Rule")).lower() == "delete" else "observe"
    return kind, name, {key: value for key, value in entry.items() if key not in _REMARKS}
