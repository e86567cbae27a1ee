"""A guard's folder: the permits that its run has spent, and each run's evidence."""

import json
import os
from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from pathlib import Path
from typing import Any, NamedTuple

from filelock import FileLock, Timeout

from vsac.diagnostics import InputError
from vsac.files import read_source, write_file
from vsac.project.evidence import FORMAT
from vsac.runtime.python.values import to_json

TRACE = "trace.jsonl"
RULES = "rules.vsa"

_PERMITS = "permits.json"


class OtherTaskError(InputError):
    pass


class Folder:
    """Held by one process at a time, so that two guards never spend the same permit."""

    def __init__(self, path: Path, task: str, new: bool) -> None:
        """`task` identifies the rules and their parameters. An open run is resumed."""
        path.mkdir(parents=True, exist_ok=True)
        self._permits, self._task = path / _PERMITS, task
        self._lock = FileLock(path / "lock", thread_local=False)
        try:
            self._lock.acquire(blocking=False)
        except Timeout:
            raise InputError(f"another guard is using {path}; stop it, or pass --out") from None
        try:
            saved = None if new else self._load()
        except InputError:
            self._lock.release()
            raise
        self.resumed: dict[str, Any] | None = saved["monitor"] if saved else None
        started = f"{datetime.now(UTC):%Y%m%dT%H%M%SZ}-{os.urandom(3).hex()}"
        self.run_id: str = saved["run"] if saved else started
        self.evidence = path / self.run_id
        self.evidence.mkdir(exist_ok=True)
        trace = self.evidence / TRACE
        written = trace.read_bytes() if trace.exists() else b""
        self.lines = written.count(b"\n")
        self._trace = trace.open("ab", buffering=0)
        # A crash may have left half a line.
        self._trace.truncate(written.rfind(b"\n") + 1)
        if new:
            self._permits.unlink(missing_ok=True)

    def save(self, state: Mapping[str, Any]) -> None:
        """Returns once the state would survive a power cut."""
        saved = {"version": FORMAT, "run": self.run_id, "task": self._task, "monitor": state}
        write_file(self._permits, json.dumps(saved))
        if os.name == "posix":
            # The rename is durable only when the folder is.
            descriptor = os.open(self._permits.parent, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)

    def append(self, line: Mapping[str, Any]) -> None:
        self._trace.write(f"{encode(line)}\n".encode())
        self.lines += 1

    def close(self, ended: bool) -> None:
        """After a run has `ended`, the next guard starts a new one."""
        if ended:
            self._permits.unlink(missing_ok=True)
        self._trace.close()
        self._lock.release()

    def _load(self) -> dict[str, Any] | None:
        if not self._permits.exists():
            return None
        advice = "See what it did in the app, then pass --new to start again"
        try:
            saved: dict[str, Any] = json.loads(read_source(self._permits).text)
            readable = saved["version"] == FORMAT and saved["run"].replace("-", "").isalnum()
            readable = readable and {"counts", "lists"} <= saved["monitor"].keys()
            same_task = saved["task"] == self._task
        except (ValueError, LookupError, TypeError, AttributeError):
            readable = False
        if not readable:
            raise InputError(f"{self._permits} is damaged, or from a newer vsac. {advice}")
        if not same_task:
            raise OtherTaskError(
                f"{self._permits} holds an unfinished run with other rules or parameters. {advice}"
            )
        return saved


class Unfinished(NamedTuple):
    # What its instruction was encoded into, less secrets.
    rules: str
    # How often each rule and action has fired.
    counts: Mapping[str, int]


def unfinished(path: Path) -> Unfinished | None:
    """A folder's open run, if that began with an instruction. Opening the folder checks it."""
    try:
        saved = json.loads(read_source(path / _PERMITS).text)
        return Unfinished(read_source(path / saved["run"] / RULES).text, saved["monitor"]["counts"])
    except (InputError, ValueError, LookupError, TypeError):
        return None


def encode(value: object) -> str:
    """JSON that a monitor reads back exactly, whatever the app's locale."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{json.dumps(k)}: {encode(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(encode, value)) + "]"
    if isinstance(value, timedelta):
        return f'"PT{int(value.total_seconds())}S"'
    if isinstance(value, Decimal):
        return str(value)
    return json.dumps(value if isinstance(value, int | float) else to_json(value))
