"""The files beside a flow: its rules, with what the script must know of the app, and subflows."""

from collections.abc import Sequence
from typing import Any

from vsac.compiler.check import Checked
from vsac.compiler.lower import lower
from vsac.compiler.plan.names import names_in
from vsac.runtime.python.driver import signs
from vsac.runtime.python.reading import MORE_TEXT
from vsac.runtime.python.selectors import Selector
from vsac.targets import identifier, templates
from vsac.targets.javascript import plain_data, spec_script
from vsac.targets.javascript.literals import laid_out
from vsac.targets.maestro.commands import Command, Element, File, condition, dump, expression
from vsac.targets.maestro.css import or_head
from vsac.targets.maestro.selectors import adapt, slow_css

# Maestro runs only the top level of a folder as tests, unless its workspace says otherwise.
FOLDER = "vsac"
RUNTIME = File("runtime.js")
# A workspace may take any YAML file for a test, however deep it lies.
SUBFLOW = ".subflow"

_PAGER = r"(?:page |(?:showing )?\d+ ?(?:[-\u2013]|to) ?|showing )(?<at>\d+) ?(?:of|/) ?"
_UNFINISHED = f"{MORE_TEXT.pattern}|{signs.UNLOADED_TEXT}|{_PAGER}" + r"(?!\k<at>\b)\d+\b.{0,20}"


class Support:
    """It gathers them while one flow is printed."""

    def __init__(self, checked: Checked, platform: str, name: str) -> None:
        self.checked, self.schema = checked, checked.schema
        self.platform, self.is_web, self.name = platform, platform == "web", name
        self.timeouts = self.schema.navigation.timeouts
        self.script = File(f"{name}.rules.js")
        # By variable, and by predicate: see the runtime's reading.js and lists.js.
        self.reads: dict[str, dict[str, object]] = {}
        self.lists: dict[str, dict[str, object]] = {}
        self.writes_dates = False
        # The CSS that Maestro will have to run on the whole page.
        self.slow: dict[str, None] = {}
        self._subflows: dict[str, list[Command]] = {}

    def adapt(self, selector: Selector, subject: str) -> Selector:
        return adapt(self.schema, selector, self.platform, subject)

    def noted(self, element: Element) -> Element:
        if query := slow_css(element):
            self.slow[query.removesuffix(or_head(""))] = None
        return element

    def load(self) -> list[Command]:
        """Start anew. These come before any step that names `output.vsac`."""
        return [{"runScript": RUNTIME}, {"runScript": self.script}]

    def run(self, name: str, commands: Sequence[Command], code: str = "", **env: str) -> Command:
        """Run the commands from a subflow; if there is `code`, only when it gives true."""
        stem = f"{self.name}.{identifier(name).lower()}"
        number, file = 1, stem + SUBFLOW
        while self._subflows.setdefault(file, list(commands)) != commands:
            number += 1
            file = f"{stem}{number}{SUBFLOW}"
        options: dict[str, object] = {"env": env} if env else {}
        options |= {"when": condition(code)} if code else {}
        return {"runFlow": {"file": File(file), **options} if options else File(file)}

    def files(self, template: str = "maestro/script.js.j2", **more: object) -> dict[str, str]:
        """By their paths from the flow. The runtime is not among them, since flows share it."""
        rules = spec_script(lower(self.checked), only=self._predicates())
        script = templates().get_template(template).render(spec=rules, view=self._view(), **more)
        # Maestro wants an app in every file, but uses a subflow's only to launch it.
        texts = {name: flow_text({"appId": "any"}, each) for name, each in self._subflows.items()}
        return {f"{FOLDER}/{name}": text for name, text in {self.script: script, **texts}.items()}

    def _predicates(self) -> list[str]:
        return [*dict.fromkeys(name.partition(".")[0] for name in (*self.reads, *self.lists))]

    def _view(self) -> str:
        words = {"busy": signs.BUSY_TEXT, "stuck": signs.STUCK_TEXT, "error": signs.ERROR_TEXT}
        # The script puts it inside :has(), where CSS allows no other.
        words |= {"css": signs.BUSY_CSS.partition(":not(:has(")[0]} if self.is_web else {}
        if self.lists:
            words |= {"unfinished": f"{signs.BUSY_TEXT}|{_UNFINISHED}", "empty": signs.EMPTY_TEXT}
        view = {
            "predicates": self._predicates(),
            "reads": self.reads,
            "lists": self.lists,
            "timeouts": vars(self.timeouts),
            "signs": words,
        }
        names = {"names": plain_data(names_in(self.schema.locale))} if self.writes_dates else {}
        return laid_out(view | names)


def flow_text(header: dict[str, Any], commands: Sequence[Command], folder: str = "") -> str:
    template = templates().get_template("maestro/flow.yaml.j2")
    return template.render(header=dump(header, folder), commands=dump(commands, folder))


def parametrised(element: Element) -> tuple[Element, dict[str, str]]:
    """The selector with variables for its values, so that one subflow serves many; and those."""
    env: dict[str, str] = {}

    def visit(key: str, part: Any) -> Any:
        if isinstance(part, dict):
            return {name: visit(name, each) for name, each in part.items()}
        if isinstance(part, list):
            return [visit("text", each) for each in part]
        if key not in ("id", "text", "css", "index"):
            return part
        count = sum(name.startswith(f"{key.upper()}") for name in env)
        env[name := f"{key.upper()}{count + 1 if count else ''}"] = str(part)
        return expression(name)

    return visit("", element), env
