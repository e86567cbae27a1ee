"""A scripted agent, a guard in a process of its own, and the till: an app made to be misused."""

import json
import os
import queue
import re
import signal
import socket
import subprocess
import sys
import threading
from pathlib import Path

from filelock import FileLock

HERE = Path(__file__).parent
PAY = "R1: Payment(amount = 25) -> Pay\nR2: Pay & Receipt(paid = true) -> Done\n"
PATIENCE = 120

# For pages of a few lines each.
SCHEMA = """
app: detours
launch: {web: {url: "URL"}}
predicates:
  Bill: {variables: {total: {type: number, read: {id: total}}}}
  Item: {rows: {id: item}, key: [name], variables: {name: {type: text, read: {id: name}}}}
actions:
  Pay: {tap: {css: .pay}}
  Remove: {tap: {css: .remove}, row: Item}
safe: [{id: it}]
timeouts: {outcome: 0.1s}
"""
BILL = 'Bill(total <= 30) -> Pay\nItem(name = "Jam") -> Remove\nPay -> Done\nRemove -> Done'
HEAD = """<!doctype html><meta name=viewport content="width=device-width">
<script>
  const $ = (id) => document.getElementById(id);
  function record(entry) {
    const request = new XMLHttpRequest();
    request.open("POST", "ledger", false);
    request.send(JSON.stringify(entry));
  }
  const pay = () => (record(`Pay ${$("total").textContent}`), false);
</script>"""
DEAR, CHEAP = "<p id=total>250</p>", "<p id=total>25</p>"
BUTTON = "<button id=send class=pay onclick='return pay()'>Pay</button>"


def write_till(folder, rules=PAY, url="http://127.0.0.1:1/", change=("", "")):
    """Gives the spec's path. `change` is a replacement to make in the schema."""
    schema = (HERE / "till/app.yaml").read_text().replace("URL", url).replace(*change)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "app.yaml").write_text(schema)
    (folder / "task.vsa").write_text(rules)
    return folder / "task.vsa"


def ref_of(tree, words, nth=0):
    return re.findall(rf"(@e\d+~s\d+) .*{re.escape(words)}", tree)[nth]


class Agent:
    """Aims by words in the latest tree that it was given."""

    def __init__(self, guard):
        self.guard = guard
        self.inspect()

    def inspect(self):
        self.tree = self.guard.inspect().screen

    def act(self, words, action="tap", text=None, nth=0):
        reply = self.guard.act(words and ref_of(self.tree, words, nth), action, text)
        self.tree = reply.screen or self.tree
        return reply

    def insist(self, words, action="tap", text=None):
        reply = self.act(words, action, text)
        return self.act(words, action, text) if reply.outcome == "warned" else reply


class Process:
    """A child whose output is read a line at a time."""

    def __init__(self, *command, env=None):
        self.child = subprocess.Popen(
            list(map(str, command)),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            env={**os.environ, **(env or {})},
            # A shell that runs the tests in the background has turned Ctrl-C off.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
        )
        self.lines = queue.Queue()
        self.seen = []
        threading.Thread(target=self._read, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    def _read(self):
        for line in self.child.stdout:
            self.seen.append(line.rstrip("\n"))
            self.lines.put(self.seen[-1])
        self.lines.put(None)

    def say(self, line):
        self.child.stdin.write(line + "\n")
        self.child.stdin.flush()

    def hear(self, pattern):
        while (line := self.lines.get(timeout=PATIENCE)) is not None:
            if match := re.search(pattern, line):
                return match
        raise EOFError(f"no {pattern} in {self.seen}")

    def kill(self):
        self.child.kill()
        self.child.wait()


class Listener(Process):
    """`vsac guard --listen`."""

    def __init__(self, spec, *flags, port=0, env=None):
        super().__init__(
            sys.executable, "-m", "vsac", "guard", spec, "--listen", "--port", port, *flags, env=env
        )
        self.port, self.web_port = map(int, self.hear(r"on \S+:(\d+) and \S+:(\d+)").groups())

    def interrupt(self):
        self.child.send_signal(signal.SIGINT)
        return self.child.wait(PATIENCE)


def free_port():
    """One whose next is free too, and below those that the system hands out by itself."""
    for port in range(20000 + os.getpid() % 5000 * 2, 32000, 2):
        try:
            with (
                socket.create_server(("127.0.0.1", port)),
                socket.create_server(("127.0.0.1", port + 1)),
            ):
                return port
        except OSError:
            continue
    raise OSError("no free port")


class Peer:
    """A raw connection to a listener."""

    def __init__(self, port):
        self.socket = socket.create_connection(("127.0.0.1", port), PATIENCE)
        self.stream = self.socket.makefile("rb")

    def send(self, **message):
        self.socket.sendall(json.dumps(message).encode() + b"\n")

    def receive(self, key=None):
        """The next message, or the next that has the key. None if the connection ends first."""
        for line in self.stream:
            if key is None or key in json.loads(line):
                return json.loads(line)
        return None

    def ask(self, **event):
        self.send(id=1, **event)
        return self.receive("id")


def compile_java(spec, folder):
    """The library for the till, and a small app on it. Gives the command that runs the app."""
    build(spec, folder, "android")
    sources = [*folder.rglob("*.java"), HERE / "clients/Till.java"]
    flags = ["-J-XX:TieredStopAtLevel=1", "--release", "8", "-Xlint:all,-options", "-Werror"]
    subprocess.run(["javac", *flags, "-d", folder / "classes", *sources], check=True)
    return ["java", "-XX:TieredStopAtLevel=1", "-cp", folder / "classes", "Till"]


def build(spec, folder, target):
    from vsac.project.build import survey, update

    update(survey(spec, folder, targets=[target]))


def npm_tools(name, *packages):
    """The folder of programs from these npm packages, which are installed once."""
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "vsac" / name
    with FileLock(f"{cache}.lock"):
        if not (cache / "installed").exists():
            subprocess.run(["npm", "install", "--silent", "--prefix", cache, *packages], check=True)
            (cache / "installed").touch()
    return cache / "node_modules/.bin"
