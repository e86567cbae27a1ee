"""Judging what apps report through the developer library, whatever the transport."""

import hmac
import json
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from decimal import Decimal
from typing import Any

from vsac.compiler.schema.model import DONE
from vsac.diagnostics import VsacError
from vsac.live.guard.approvals import Overruled, Oversight
from vsac.live.guard.doing_nothing import Alternatives
from vsac.live.guard.replies import Reply
from vsac.live.guard.verisafe import VeriSafeApp
from vsac.runtime.python.verdicts import Verdict

PROTOCOL = 1
MAX_MESSAGE_BYTES = 1024 * 1024

# Not `screen`, which would name a file on this machine.
_EVENTS = {"observe", "remove", "list", "propose", "attempt", "permits", "roadmap"}

Send = Callable[[Mapping[str, object]], None]


class ProtocolError(Exception):
    """The peer does not speak our protocol, and its connection is to be closed."""


class Referee:
    """One monitor for all connections."""

    def __init__(self, oversight: Oversight, token: str | None, log: Callable[[str], None]) -> None:
        self.oversight, self.monitor = oversight, oversight.monitor
        self.alternatives = Alternatives(self.monitor)
        self.token, self.log = token, log
        self.lock = threading.RLock()
        self.connections: set[Connection] = set()
        self._feedback = ""

    def judge(self, event: Mapping[str, Any]) -> Verdict:
        with self.lock:
            (kind,) = event.keys() & _EVENTS
            try:
                verdict = self._play(kind, event)
            except Overruled as overruled:
                verdict = Verdict("block", str(overruled))
            except (ValueError, ArithmeticError, TypeError, RecursionError) as error:
                # The app has changed in a way that was not taken in, so old values cannot stand.
                self.monitor.forget()
                verdict = Verdict("block", f"The app sent a bad {kind}: {error}.")
            except (VsacError, OSError) as error:
                verdict = Verdict("block", f"The guard cannot keep its records: {error}.")
            if kind == "attempt":
                self.oversight.count(verdict.allowed, verdict.message)
            if kind in ("attempt", "propose") or not verdict:
                self._report(kind, event, verdict)
            with suppress(VsacError, OSError):
                self.monitor.flush()
            return verdict

    def roadmap(self) -> str:
        with self.lock:
            return f"{self.monitor.roadmap()}{self._feedback}"

    def finish(self) -> Reply:
        with self.lock:
            if self.monitor.finished:
                return Reply("ok", "The task is done already.")
            verdict = self.judge({"attempt": DONE})
        return Reply("ok" if verdict else "blocked", verdict.message, failed=verdict.failed)

    def release(self) -> None:
        """Hand the apps back to their users."""
        for connection in list(self.connections):
            connection.send({"Agent_Control": False})

    def _play(self, kind: str, event: Mapping[str, Any]) -> Verdict:
        if kind in ("attempt", "permits") and not isinstance(event[kind], str):
            raise ValueError("it needs the name of an action")
        if kind == "propose" or (kind == "attempt" and event[kind] != DONE):
            self.oversight.require_trust()
        if kind == "attempt" and event[kind] != DONE:
            self.oversight.clear(event[kind], event.get("expect"), event.get("target"))
        return self.alternatives.play(event)

    def _report(self, kind: str, event: Mapping[str, Any], verdict: Verdict) -> None:
        message = self.monitor.secrets.mask(verdict.message)
        action = event[kind] if kind == "attempt" and isinstance(event[kind], str) else None
        self.monitor.note(kind, source="app", action=action, outcome=verdict.kind, message=message)
        self._feedback = "" if verdict else f"\nThe latest step was not made: {message}"
        if kind == "attempt" or not verdict:
            self.log(f"{verdict.kind}: {message}")


class Connection:
    """One app, or one agent's harness. `send` must not raise, nor wait for long."""

    def __init__(self, referee: Referee, send: Send) -> None:
        self.referee, self.send = referee, send
        self.is_agent = False
        self._reports = False
        self._verisafe = VeriSafeApp(referee.monitor.checked.schema, referee.judge, send)
        self.admitted = False
        # An app built on the VeriSafe library waits to be spoken to.
        if referee.token is None:
            self._admit()

    def receive(self, line: str | bytes) -> None:
        try:
            message = json.loads(line, parse_float=Decimal, parse_constant=lambda _: None)
        except (ValueError, RecursionError):
            raise ProtocolError("expected one JSON object a line") from None
        if not isinstance(message, dict):
            raise ProtocolError("expected one JSON object a line")
        if message.get("type") == "hello":
            self._hello(message)
        elif not self.admitted:
            raise ProtocolError("this guard needs a token")
        elif message.get("type") == "defineState":
            for name in self._verisafe.undeclared(message.get("state")):
                self.referee.log(f"warning: the app defines {name}, which the schema lacks")
        elif message.get("type") == "updateState":
            with self.referee.lock:
                self._start_reporting()
                verdict, again = self._verisafe.update(message.get("updates"))
            self._tell_agents(verdict, again)
        else:
            self._request(message)

    def close(self) -> None:
        self._verisafe.close()
        with self.referee.lock:
            self.referee.connections.discard(self)
            # The app goes on changing, unseen.
            if self._reports:
                self.referee.monitor.forget()

    def _hello(self, message: Mapping[str, Any]) -> None:
        token, app = self.referee.token, self.referee.monitor.checked.schema.app
        offered = str(message.get("token")).encode(errors="replace")
        if token is not None and not hmac.compare_digest(offered, token.encode()):
            raise ProtocolError("the token is wrong")
        if not self.admitted:
            self._admit()
        if message.get("version") != PROTOCOL:
            raise ProtocolError(f"this guard speaks version {PROTOCOL}")
        if message.get("app", app) != app:
            raise ProtocolError(f"this guard is for the app {app}")
        self.is_agent = message.get("role") == "agent"
        if not self.is_agent:
            self._start_reporting()

    def _admit(self) -> None:
        self.admitted = True
        self.referee.connections.add(self)
        self.send({"Agent_Control": True})
        # A guard that was killed may have left this on.
        self.send({"Action_Verified": False})

    def _start_reporting(self) -> None:
        # An earlier connection of this app may be dead without our knowing yet.
        with self.referee.lock:
            if not self._reports:
                self._reports = True
                self.referee.monitor.forget()

    def _request(self, message: dict[str, Any]) -> None:
        number = message.pop("id", None)
        kinds = message.keys() & _EVENTS
        if len(kinds) != 1 or message.keys() - kinds - {"expect", "target"}:
            raise ProtocolError(f"a request has one of the keys {', '.join(sorted(_EVENTS))}")
        if not isinstance(number, int | None):
            raise ProtocolError("an id is a whole number")
        if self.is_agent and message not in ({"attempt": DONE}, {"roadmap": True}):
            raise ProtocolError("an agent may only ask for the roadmap, or attempt Done")
        if kinds & {"observe", "remove", "list", "propose"}:
            self._start_reporting()
        verdict = self.referee.judge(message)
        if number is not None:
            self.send({"id": number, "verdict": verdict.kind, "message": verdict.message})
        if not self.is_agent and (kinds & {"attempt", "propose"} or not verdict):
            self._tell_agents(verdict, again=False)

    def _tell_agents(self, verdict: Verdict, again: bool) -> None:
        for each in list(self.referee.connections):
            if each.is_agent:
                each.send({"verdict": verdict.kind, "message": verdict.message, "again": again})
