"""A monitor whose permits are on disk before they are used, and whose events make a trace."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import fields
from datetime import UTC, date, datetime
from functools import partial
from operator import attrgetter
from pathlib import Path
from types import TracebackType
from typing import Any, Self

from vsac.compiler.check import Checked
from vsac.compiler.schema.model import DONE
from vsac.files import write_file
from vsac.live.guard.folder import TRACE, Folder
from vsac.live.guard.secrets import Secrets, for_naming
from vsac.project.evidence import FORMAT
from vsac.runtime.python.hierarchy import screen_to_json
from vsac.runtime.python.monitor import BaseMonitor
from vsac.runtime.python.screen import Node, Screen
from vsac.runtime.python.updates import Update
from vsac.runtime.python.values import to_json
from vsac.runtime.python.verdicts import MASK, Verdict
from vsac.targets.python.load import start_monitor

Row = Mapping[str, object]

_ATTRIBUTES = attrgetter(*(each.name for each in fields(Node) if each.name != "children"))


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")


def _task(rules: Sequence[str], given: Mapping[str, object], values: Mapping[str, Any]) -> str:
    # Only what was passed: a default such as `today` moves overnight.
    passed = [(name, to_json(values[name])) for name in sorted(given)]
    return hashlib.sha256(json.dumps([rules, passed]).encode()).hexdigest()


class RecordedMonitor:
    """Takes a monitor's calls, from one thread at a time. Events wait in memory until `flush`."""

    def __init__(
        self,
        checked: Checked,
        out: Path,
        given: Mapping[str, object] | None = None,
        today: date | None = None,
        new: bool = False,
    ) -> None:
        self.checked, self.secrets = checked, Secrets(checked)
        self._start = partial(start_monitor, checked, given, today=today)
        self._monitor = self._start()
        self._parameters = {name: str(to_json(v)) for name, v in self._monitor.given.items()}
        public = dict(self._monitor.given)
        for name in self.secrets.parameters:
            self.secrets.learn(public[name])
            public[name] = MASK
        rules = [
            for_naming(r.source, checked, self._monitor.given) for r in checked.by_name.values()
        ]
        self.folder = Folder(out, _task(rules, given or {}, public), new)
        self.trace = self.folder.evidence / TRACE
        self._pending: list[dict[str, Any]] = []
        self._last_dump: tuple[object, str] = (None, "")
        self._unspent: dict[str, Any] = {}
        try:
            if resumed := self.folder.resumed:
                self._monitor = self._start(resume=_without_values(resumed))
        except BaseException:
            self.folder.close(ended=False)
            raise
        state = {"state": self._monitor.state} if resumed else {}
        self.note("resume" if resumed else "start", today=self.today, given=public, **state)
        self.flush()

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, _: object, __: TracebackType | None
    ) -> None:
        try:
            self.flush()
        finally:
            self.folder.close(ended=kind is None and self.finished)

    def __getattr__(self, name: str) -> Any:
        """The monitor's other members change nothing."""
        return getattr(self._monitor, name)

    @property
    def finished(self) -> bool:
        return bool(self._monitor.state["counts"].get(DONE))

    @property
    def last_line(self) -> int:
        """The number that the latest event or record has in the trace."""
        return self.folder.lines + len(self._pending)

    def screen(self, screen: Screen) -> Verdict:
        self._pending.append({"screen": screen})
        return self._monitor.screen(screen)

    def observe(self, update: Update) -> Verdict:
        return self._keep({"observe": update}, self._monitor.observe(update))

    def remove(self, update: Update) -> Verdict:
        return self._keep({"remove": update}, self._monitor.remove(update))

    def list(self, lists: Mapping[str, Sequence[Row]]) -> Verdict:
        return self._keep({"list": lists}, self._monitor.list(lists))

    def propose(self, update: Update) -> Verdict:
        return self._keep({"propose": update}, self._monitor.propose(update))

    def permits(
        self, action: str, expect: Update | None = None, target: Row | None = None
    ) -> Verdict:
        verdict = self._monitor.permits(action, expect, target)
        return self._keep({"permits": action, "expect": expect, "target": target}, verdict)

    def attempt(
        self, action: str, expect: Update | None = None, target: Row | None = None
    ) -> Verdict:
        """If the permit cannot be written, this raises, and so nothing is tapped."""
        self._unspent = self._monitor.state
        verdict = self._monitor.attempt(action, expect, target)
        self._keep({"attempt": action, "expect": expect, "target": target}, verdict)
        if verdict:
            state = self._pending[-1]["evidence"]["state"] = self._monitor.state
            # First, since this is when the secrets on the latest screen are learnt.
            self.flush()
            self.folder.save(self.secrets.mask_state(state))
        return verdict

    def would_permit(self, action: str, target: Row | None) -> Verdict:
        """As `permits`, but no part of the trace."""
        return self._monitor.permits(action, None, target)

    def copy(self) -> BaseMonitor:
        """For questions that are no part of the run. Secret values are unknown to it."""
        return self._start(resume=self._monitor.state)

    def refund(self) -> None:
        """Take back the latest attempt, once the device has said that it sent nothing."""
        self._restart("refund", self._unspent)
        self.folder.save(self.secrets.mask_state(self._unspent))

    def forget(self) -> None:
        """The app may have changed unseen, so only the run's progress still stands."""
        state = self._monitor.state
        if state != _without_values(state):
            self._restart("forget", _without_values(state))

    def note(self, step: str, **details: object) -> dict[str, object]:
        """Add an evidence record. Until `flush`, the caller may add to it."""
        record = {"version": FORMAT, "run": self.folder.run_id, "time": now(), "step": step}
        self._pending.append({"evidence": (record := {**record, **details})})
        return record

    def flush(self) -> None:
        pending, self._pending = self._pending, []
        for line in pending:
            self.folder.append(self._masked(line))

    def _restart(self, step: str, state: dict[str, Any]) -> None:
        self._monitor = self._start(resume=state)
        self.note(step, state=state)

    def _keep(self, event: dict[str, Any], verdict: Verdict) -> Verdict:
        line = {key: value for key, value in event.items() if value is not None}
        self._pending.append({**line, "evidence": {"time": now(), "verdict": verdict.kind}})
        return verdict

    def _masked(self, line: dict[str, Any]) -> dict[str, Any]:
        secrets = self.secrets
        if "screen" in line:
            return {"screen": self._dump(line["screen"])}
        for key in line.keys() & {"observe", "remove", "propose", "expect"}:
            line[key] = {name: secrets.mask_row(name, row) for name, row in line[key].items()}
        if "list" in line:
            line["list"] = {
                name: [secrets.mask_row(name, row) for row in rows]
                for name, rows in line["list"].items()
            }
        if "target" in line:
            action = self.checked.schema.actions.get(line.get("attempt") or line.get("permits", ""))
            row = action and action.row
            line["target"] = secrets.mask_row(row, line["target"]) if row else None
        evidence = line["evidence"]
        for key in evidence.keys() & {"target", "text", "expected", "verification", "message"}:
            evidence[key] = evidence[key] and secrets.mask(evidence[key])
        if "state" in evidence:
            evidence["state"] = secrets.mask_state(evidence["state"])
        if "verdict" in evidence and secrets.masked_variables:
            evidence["masked"] = sorted(secrets.masked_variables)
        return line

    def _dump(self, screen: Screen) -> str:
        """The name of a file that holds the screen."""
        screen = self.secrets.mask_screen(screen, self._parameters)
        # Compared before it is spelt out, which an irreversible tap would have to wait for.
        shown = [(_ATTRIBUTES(node), len(node.children)) for node in screen.nodes]
        if shown != self._last_dump[0]:
            name = f"{self.folder.lines + 1:04}.json"
            (self.folder.evidence / name).write_text(json.dumps(screen_to_json(screen)), "ascii")
            self._last_dump = (shown, name)
        return self._last_dump[1]

    def keep_file(self, name: str, content: str | bytes) -> str:
        write_file(self.folder.evidence / name, content)
        return name


def _without_values(state: Mapping[str, Any]) -> dict[str, Any]:
    blank = {"rows": [], "complete": False, "outdated": False}
    lists = dict.fromkeys(state["lists"], blank)
    return {**state, "values": {}, "lists": lists, "pages": [], "claimed": []}
