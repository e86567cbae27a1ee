"""Kill a guard at each step of a payment, start it again, and let the agent start over.

Usage: python -m benchmarks.agent_kills [session] [server]

The guard is a real process, and sends itself SIGKILL just before or just after its Nth contact with
the outside: a gesture or a wait in Chromium, a message from the app, or a write of permits. N rises
until a run gets through alive. `session` drives Chromium; `server` serves the Java client.
"""

import itertools
import os
import signal
import sys
import tempfile
from collections import Counter
from pathlib import Path

from tests.guard.tools import HERE, Agent, Listener, Process, compile_java, free_port, write_till
from vsac.targets.web_server import serve


def die_at(moment: int, *methods: tuple[type, str]) -> None:
    moments = itertools.count(1)

    def tick() -> None:
        if next(moments) == moment:
            os.kill(os.getpid(), signal.SIGKILL)

    def mortal(method):
        def call(*arguments):
            tick()
            result = method(*arguments)
            tick()
            return result

        return call

    for owner, name in methods:
        setattr(owner, name, mortal(getattr(owner, name)))


def pay(spec: Path, device) -> None:
    from vsac.live.guard.start import open_guard

    with open_guard(spec, device=device) as guard:
        agent = Agent(guard)
        agent.act("#amount", "fill", "25")
        agent.act("button #send")
        guard.finish()


def victim(kind: str, spec: str, moment: str, *flags: str) -> None:
    from vsac.live.guard.folder import Folder

    if kind == "session":
        from vsac.live.devices.chromium import Chromium

        die_at(int(moment), (Folder, "save"), *((Chromium, m) for m in ("fill", "tap", "settle")))
        with Chromium() as device:
            pay(Path(spec), device)
    else:
        from vsac.cli import cli
        from vsac.live.guard.apps import Connection

        die_at(int(moment), (Folder, "save"), (Connection, "receive"))
        cli(["guard", spec, "--listen", *flags])


def start_victim(*arguments: object) -> Process:
    return Process(sys.executable, "-m", "benchmarks.agent_kills", "victim", *arguments)


def session(folder: Path):
    from vsac.live.devices.chromium import Chromium

    with serve(HERE / "till") as site, Chromium() as device:
        for moment in itertools.count(1):
            spec = write_till(folder / str(moment), url=site.url)
            site.ledger.clear()
            with start_victim("session", spec, moment) as first:
                if (status := first.child.wait()) != -signal.SIGKILL:
                    assert status == 0, first.seen
                    return
            pay(spec, device)
            yield len(site.ledger)


def server(folder: Path):
    command, port = compile_java(write_till(folder), folder / "java"), free_port()

    def taps(app: Process) -> None:
        app.hear("^connected")
        for line in ("amount 25", "pay", "pay", "done"):
            app.say(line)
            app.hear("^(ran|feedback)")

    for moment in itertools.count(1):
        spec = write_till(folder / str(moment))
        with start_victim("server", spec, moment, "--port", port) as first:
            first.hear("listening")
            with Process(*command, port) as app:
                taps(app)
                lost = any("no connection" in line for line in app.seen)
                if not lost and "ran done" in app.seen:
                    return
                first.kill()
                with Listener(spec, port=port):
                    taps(app)
                yield sum(line.startswith("ran pay") for line in app.seen)


def main() -> None:
    if sys.argv[1:2] == ["victim"]:
        return victim(*sys.argv[2:])
    twice = False
    for sweep in (
        each for each in (session, server) if each.__name__ in sys.argv or not sys.argv[1:]
    ):
        payments = Counter()
        with tempfile.TemporaryDirectory() as folder:
            for count in sweep(Path(folder)):
                payments[count] += 1
                print(
                    f"{sweep.__name__}: {payments.total()} kills; by payments: {dict(payments)}",
                    flush=True,
                )
        twice |= max(payments) > 1
    sys.exit(twice)


if __name__ == "__main__":
    main()
