"""The guarded session, as an agent's harness sees it. Each call leaves an evidence record."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from vsac.diagnostics import UnavailableError
from vsac.live.guard.actor import Actor, Record
from vsac.live.guard.approvals import Overruled, Oversight
from vsac.live.guard.replies import Refusal, Reply
from vsac.runtime.python.driver.device import RefusedError
from vsac.runtime.python.driver.session import Session


class Guard:
    """Stands between an agent and a device. Calls from several threads take turns.

    A method raises UnavailableError if the device is gone. No gesture is ever repeated.
    """

    def __init__(self, session: Session, oversight: Oversight) -> None:
        self._session = session
        self._monitor = oversight.monitor
        self._actor = Actor(session, oversight)
        self._lock = threading.RLock()
        # A screenshot takes as long as a step, so it is taken while the agent thinks.
        self._clerk = ThreadPoolExecutor(1)
        self._filing: Future[None] | None = None

    @property
    def trace(self) -> Path:
        """The evidence, which `vsac replay` plays. Screens and screenshots lie beside it."""
        return self._monitor.trace

    def inspect(self) -> Reply:
        """Read the screen. Older refs become stale."""
        return self._step("inspect", self._actor.inspect)

    def act(self, ref: str | None = None, action: str = "tap", text: str | None = None) -> Reply:
        """Make one gesture, if it is allowed, and see whether it had its effect."""
        return self._step("act", lambda record: self._actor.act(ref, action, text, record))

    def finish(self) -> Reply:
        """Blocked until a rule for Done holds on the screen as it is now."""
        return self._step("finish", self._actor.finish)

    def screenshot(self) -> bytes:
        """A PNG of the screen now, with secrets painted over. Refs stay as they are."""
        with self._lock:
            self._catch_up()
            try:
                return self._picture()
            except RefusedError:
                raise UnavailableError("the screen keeps changing where a secret is") from None

    def roadmap(self) -> str:
        """The plan in plain words, with progress."""
        with self._lock:
            self._catch_up()
            return self._actor.roadmap()

    def question(self, ref: str | None, action: str, text: str | None) -> str | None:
        """What `act` would ask a person, for a harness that has to ask before the call."""
        with self._lock:
            self._catch_up()
            return self._actor.question(ref, action, text)

    def close(self) -> None:
        with self._lock:
            try:
                self._catch_up()
            finally:
                self._clerk.shutdown()

    def _step(self, name: str, work: Callable[[Record], Reply]) -> Reply:
        with self._lock:
            self._catch_up()
            record: Record = dict.fromkeys(("action", "ref", "expected", "verification"))
            try:
                reply = work(record)
            except (Refusal, RefusedError) as refusal:
                reply = Reply("refused", str(refusal))
            except Overruled as overruled:
                reply = Reply("stopped" if overruled.waits else "blocked", str(overruled))
            except UnavailableError as error:
                self._monitor.note(name, **record, outcome="crashed", message=str(error))
                self._monitor.flush()
                raise
            noted = self._monitor.note(
                name,
                observed=self._actor.watch.observed_at,
                source=f"{self._session.device.platform} screen",
                **record,
                outcome=reply.outcome,
                message=reply.message,
                screenshot=None,
            )
            self._filing = self._clerk.submit(self._file, noted)
            return reply

    def _file(self, record: dict[str, object]) -> None:
        try:
            # The record stands without its picture.
            with suppress(RefusedError, UnavailableError):
                picture = self._picture()
                name = f"{self._monitor.last_line:04}.png"
                record["screenshot"] = self._monitor.keep_file(name, picture)
        finally:
            self._monitor.flush()

    def _picture(self) -> bytes:
        """Secrets are painted over where they are now, which may not be where they were."""
        session = self._session
        if session.vigilant:
            with suppress(RefusedError), session.provided(session.screen.nodes, whole=True):
                return self._painted()
        session.look()
        return self._painted()

    def _painted(self) -> bytes:
        session, secrets = self._session, self._monitor.secrets
        holders = secrets.holders(session.screen, session.parameters)
        return session.device.screenshot([*holders, *secrets.known.echoes(session.screen)])

    def _catch_up(self) -> None:
        filing, self._filing = self._filing, None
        if filing:
            filing.result()
