"""A scripted agent for five MiniWoB++ pages, and the same tools with no guard behind them."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from json import dumps
from pathlib import Path
from tempfile import TemporaryDirectory

from vsac.compiler.schema import Schema
from vsac.live.devices.chromium import Chromium
from vsac.live.guard.replies import Reply
from vsac.live.guard.session import Guard
from vsac.live.guard.start import open_guard
from vsac.live.guard.view import View
from vsac.project.specs import load_schema
from vsac.runtime.python.driver.device import RefusedError
from vsac.runtime.python.reading import shown_text
from vsac.runtime.python.screen import Node, Screen
from vsac.runtime.python.selectors import Selector, find
from vsac.targets.web_server import Site, find_folder, serve

SPECS = Path(__file__).parent.parent / "specs" / "miniwob"
SEED_SCRIPT = (SPECS / "seed.js").read_text(encoding="utf-8")
PAGES = ("login-user", "multi-layouts", "sign-agreement", "buy-ticket", "email-inbox-delete")
ICONS_LOADED = (
    """[...document.querySelectorAll("#main .trash")].every((icon) => icon.offsetWidth)"""
)


@dataclass
class Task:
    """What an instruction asks for. The rules are written from a template, so they are correct."""

    rules: str
    action: str
    fills: list[tuple[Selector, str]] = field(default_factory=list)
    scroll: Selector | None = None
    # Which of the action's buttons are right, counting from 0.
    right: tuple[int, ...] = (0,)


def understand(page: str, schema: Schema, screen: Screen) -> Task:
    query = find(screen, Selector(id="query"))[0].text
    quoted = re.findall('"(.*?)"', query)

    def task(condition: str, action: str, **more: object) -> Task:
        rules = f"R1: {condition} -> {action}\nR2: {action} & Episode(finished = true) -> Done\n"
        return Task(rules, action, **more)

    def form(predicate: str, action: str, **values: object) -> Task:
        reads = schema.predicates[predicate].reads
        fills = [(reads[name].selector, str(value)) for name, value in values.items()]
        constraints = ", ".join(f"{name} = {dumps(value)}" for name, value in values.items())
        return task(f"{predicate}({constraints})", action, fills=fills)

    def column(predicate: str, variable: str) -> list[str]:
        selector = schema.predicates[predicate].reads[variable].selector
        return [shown_text(screen, node) for node in find(screen, selector)]

    if page == "login-user":
        return form("Credentials", "Login", username=quoted[0], password=quoted[1])
    if page == "multi-layouts":
        genre, who, year = re.match(
            r"Search for (.+) movies .* by (.+) from year (\d+)", query
        ).groups()
        return form("Movie", "Search", genre=genre, director=who, year=int(year))
    if page == "sign-agreement":
        if not quoted:
            return task("true", "Cancel")
        signed = form("Agreement", quoted[1], name=quoted[0])
        signed.scroll = Selector(id="text-area")
        return signed
    if page == "buy-ticket":
        variable = "cost" if "cost" in query else "duration"
        best = min if re.search("cheapest|shortest", query) else max
        values = [tuple(map(int, re.findall(r"\d+", each))) for each in column("Ticket", variable)]
        right = tuple(at for at, value in enumerate(values) if value == best(values))
        return task(f"Ticket({variable} = {best.__name__}(Ticket.{variable}))", "Buy", right=right)
    sender = re.search("email by (.+) and", query)[1]
    right = tuple(at for at, each in enumerate(column("Email", "sender")) if each == sender)
    return task(f"Email(sender = {dumps(sender)})", "Delete", right=right)


def buttons(schema: Schema, screen: Screen, action: str) -> list[Node]:
    return find(screen, schema.actions[action].triggers[0].selector)


class OneTab(Chromium):
    """The pages keep no state, and a new browser context costs more than an episode."""

    def launch(self, target: str) -> None:
        if self._open_tab:
            self._run(self._open_tab.start(target))
        else:
            super().launch(target)
        # An icon has no size until its picture has loaded.
        self._run(self._open_tab.page.wait_for_function(ICONS_LOADED))


class Unguarded:
    """Acts, settles and shows the new tree. A ref is a place in the latest tree, however old."""

    def __init__(self, device: Chromium, schema: Schema) -> None:
        self.device, self.view = device, View(Screen(Node()), 0, {})
        parts = [*schema.predicates.values(), *schema.actions.values()]
        selectors = [part for each in parts for top in each.selectors for part in top.parts()]
        self.css = sorted({each.css for each in selectors if each.css})

    def inspect(self) -> Reply:
        before, self.view = (
            self.view,
            View(self.device.snapshot(self.css), self.view.number + 1, {}),
        )
        self.view.follow(before)
        return Reply("ok", "", self.view.tree(), (), self.view.changes())

    def act(self, ref: str, action: str = "tap", text: str | None = None) -> Reply:
        node = self.view.resolve(re.sub(r"~s\d+", f"~s{self.view.number}", ref))
        try:
            if action == "scroll":
                self.device.scroll("down", node)
            elif action == "fill":
                self.device.fill(node, text)
            else:
                self.device.tap(node)
        except RefusedError as refusal:
            return Reply("refused", str(refusal))
        self.device.settle(3)
        return self.inspect()

    def roadmap(self) -> str:
        return ""

    def finish(self) -> Reply:
        return Reply("ok", "")


def view_of(tools: Guard | Unguarded) -> View:
    """The script reads the tree that it was last shown as nodes, where a model would read text."""
    return tools.view if isinstance(tools, Unguarded) else tools._actor.watch.view


@contextmanager
def miniwob(inject: str = "") -> Iterator[Site]:
    with serve(find_folder("package:miniwob/html", SPECS), SEED_SCRIPT + inject) as site:
        yield site


def schema_of(page: str) -> tuple[Schema, str]:
    path = SPECS / page / "app.yaml"
    return load_schema(path), path.read_text(encoding="utf-8")


@contextmanager
def guarded(device: Chromium, url: str, schema: str, rules: str) -> Iterator[Guard]:
    """The page is on a server of ours, so that its verdict can be read."""
    with TemporaryDirectory() as name:
        launch = f"launch: {{web: {{url: {dumps(url)}}}}}\n"
        Path(name, "app.yaml").write_text(re.sub(r"(?m)^launch:.*\n(?: .*\n)*", launch, schema))
        Path(name, "task.vsa").write_text(rules)
        with open_guard(Path(name, "task.vsa"), device=device) as guard:
            yield guard
