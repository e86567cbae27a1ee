"""Walking a flow and its subflows, and deciding what goes before each command."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from vsac.compiler.check import Checked
from vsac.compiler.schema.tree import Scalar, Sequence, Tree
from vsac.diagnostics import Diagnostic, InputError, Span, suggest
from vsac.runtime.python.selectors import Selector
from vsac.targets import identifier
from vsac.targets.maestro.commands import Command
from vsac.targets.maestro.guards import explanation
from vsac.targets.maestro.weave import taps
from vsac.targets.maestro.weave.classify import TRIGGERS, Classifier, is_gesture, may_trigger
from vsac.targets.maestro.weave.flows import Flow, Step, error
from vsac.targets.maestro.weave.insertions import Insertions
from vsac.targets.maestro.weave.taps import EXPRESSION, Target

MAX_DEPTH = 30

# These may leave a screen, so it is read before each.
_LEAVING = (
    "action",
    "back",
    "openLink",
    "scroll",
    "scrollUntilVisible",
    "stopApp",
    "killApp",
    "launchApp",
)
_NESTING = ("runFlow", "retry", "repeat")
_TYPING = ("inputText", "pasteText", "eraseText")


@dataclass
class Woven:
    # The flows as they are to be written, and the scripts and media that they name.
    flows: dict[Path, str]
    support: dict[Path, str]
    assets: set[Path]
    guards: list[tuple[Span, str]] = field(default_factory=list)


def weave(
    path: Path,
    checked: Checked,
    given: Mapping[str, str],
    platform: str | None = None,
    reset_on_retry: bool = False,
) -> Woven:
    """Raises InputError with every command that it cannot classify or guard."""
    names = [parameter.name for parameter in checked.parameters]
    for name in given.keys() - names:
        raise InputError(f"{checked.source.name} has no parameter {name}{suggest(name, names)}")
    main = Flow(path)
    platform = platform or ("web" if "url" in main.header.entries else "android")
    weaver = _Weaver(checked, main, platform, reset_on_retry)
    weaver.visit(main, optional=False)
    if not weaver.guards and not weaver.problems:
        message = "no command here or in a subflow is spelt like the trigger of an action; "
        message += "add the flow's spelling to the action's `tap`, or say `# vsac: action NAME`"
        weaver.problems.append(Diagnostic("nothing-to-guard", message, Span(main.source)))
    if weaver.problems:
        raise InputError(dict.fromkeys(weaver.problems))
    ending = [] if weaver.has_done else weaver.add.done()
    main.append(weaver.add.lines([*ending, *weaver.add.finished(weaver.has_done)], path))
    main.append_to_hook("onFlowComplete", weaver.add.lines([explanation()], path))
    support = weaver.add.files(given, weaver.typed_into)
    return Woven(
        {key: flow.woven() for key, flow in weaver.flows.items()},
        {_absolute(path.parent / name): text for name, text in support.items()},
        weaver.assets,
        weaver.guards,
    )


def _absolute(path: Path) -> Path:
    return Path(os.path.normpath(path.absolute()))


class _Weaver:
    def __init__(self, checked: Checked, main: Flow, platform: str, reset_on_retry: bool) -> None:
        self.schema, self.platform, self.reset_on_retry = checked.schema, platform, reset_on_retry
        self.checked = checked
        self.add = Insertions(checked, platform, identifier(main.path.stem), main.path.parent)
        self.flows = {_absolute(main.path): main}
        self.assets: set[Path] = set()
        self.problems: list[Diagnostic] = []
        self.guards: list[tuple[Span, str]] = []
        self.typed_into: set[Selector] = set()
        self.has_done = False
        # What the last tap went to, which is where keys go.
        self.focus: Target = {}
        self.visited: set[object] = set()
        # What the calls that lead here have set in `env`.
        self.env: dict[str, str] = {}
        self.treated: set[tuple[Flow, int]] = set()
        self.depth = 0

    def visit(self, flow: Flow, optional: bool) -> None:
        """`optional` says that Maestro goes on if a command here fails."""
        visit = (flow, optional, frozenset(self.env.items()))
        if visit not in self.visited:
            self.visited.add(visit)
            hooks = flow.header.entries
            for tree in (hooks.get("onFlowStart"), flow.body, hooks.get("onFlowComplete")):
                self.commands(flow, tree, optional)

    def commands(self, flow: Flow, tree: Tree | None, optional: bool) -> None:
        for step in flow.steps(tree):
            try:
                self.step(step, optional or step.is_on("optional"))
            except InputError as problem:
                self.problems += problem.diagnostics or [
                    Diagnostic("bad-flow", str(problem), step.span)
                ]

    def step(self, step: Step, optional: bool) -> None:
        first_time = (step.flow, step.line) not in self.treated or step.place is None
        self.treated.add((step.flow, step.line))
        before: list[Command] = []
        if step.directive == "done":
            before, self.has_done = self.add.done(), True
        if step.name in _NESTING:
            self.insert(step, before, first_time)
            self.nested(step, optional, first_time)
            return
        self.note(step)
        if is_gesture(step):
            before += self.gesture(step, optional, first_time)
        elif step.directive not in ("", "done", "safe"):
            raise error(
                "bad-comment", f"`# vsac: {step.directive}` does not suit {step.name}", step.span
            )
        elif step.name in _LEAVING and (step.name != "launchApp" or self.focus):
            before += self.add.track(None if step.name.startswith("scroll") else {})
        self.insert(step, before, first_time)

    def insert(self, step: Step, commands: list[Command], first_time: bool) -> None:
        if commands and first_time:
            step.flow.insert_before(step, self.add.lines(commands, step.flow.path))

    def note(self, step: Step) -> None:
        if step.name in _TYPING or step.name.startswith("inputRandom"):
            for predicate in self.schema.predicates.values():
                for read in predicate.reads.values():
                    field = read.selector.on(self.platform)
                    if field and taps.selects(self.focus, field, self.platform) == "yes":
                        self.typed_into.add(read.selector)
        media = step.value if isinstance(step.value, Sequence) else step.option("files")
        names = [step.text("file", short_form=True)] if step.name == "runScript" else []
        if step.name == "addMedia" and isinstance(media, Sequence):
            names = [each.text for each in media.items if isinstance(each, Scalar)]
        found = (step.flow.path.parent / name for name in names if not Path(name).is_absolute())
        self.assets |= {_absolute(path) for path in found if path.is_file()}

    def nested(self, step: Step, optional: bool, first_time: bool) -> None:
        if step.directive not in ("", "done"):
            message = f"`# vsac: {step.directive}` goes on a tap, and not on {step.name}"
            raise error("bad-comment", message, step.span)
        if self.depth >= MAX_DEPTH:
            raise error(
                "too-large", f"the limit is {MAX_DEPTH} nested subflows and blocks", step.span
            )
        subflow = self.subflow(step)
        first = next(step.flow.steps(step.option("commands")), None)
        if step.name == "retry" and self.reset_on_retry and first and self.starts_afresh(first):
            self.insert(first, self.add.reset(), first_time)
        outer, passed = self.env, taps.target_of(step.option("env"))
        self.env = {
            **outer,
            **{name: each for name, each in passed.items() if isinstance(each, str)},
        }
        self.depth += 1
        try:
            if subflow:
                self.visit(subflow, optional)
            self.commands(step.flow, step.option("commands"), optional)
        finally:
            self.env, self.depth = outer, self.depth - 1

    def subflow(self, step: Step) -> Flow | None:
        name = step.text("file", short_form=True)
        if not name:
            return None
        if EXPRESSION.search(name) or Path(name).is_absolute():
            raise error(
                "cannot-weave",
                "a subflow can be followed only by a plain, relative path",
                step.span,
            )
        path = Path(os.path.normpath(step.flow.path.parent / name))
        if _absolute(path) not in self.flows:
            self.flows[_absolute(path)] = Flow(path)
        return self.flows[_absolute(path)]

    def starts_afresh(self, step: Step, depth: int = 0) -> bool:
        """Whether the first thing that the command does is to clear the app's state."""
        if step.option("when") or step.is_on("optional") or depth > MAX_DEPTH:
            return False
        if step.name not in _NESTING:
            return step.name == "clearState" or (
                step.name == "launchApp" and step.text("clearState") == "true"
            )
        subflow = self.subflow(step)
        inner = subflow.steps(subflow.body) if subflow else step.flow.steps(step.option("commands"))
        first = next(inner, None)
        return first is not None and self.starts_afresh(first, depth + 1)

    def gesture(self, step: Step, optional: bool, first_time: bool) -> list[Command]:
        is_tap = step.name.endswith("On")
        target = taps.target_of(step.value if is_tap else step.option("from"))
        gesture = TRIGGERS[step.name][0]
        classifier = Classifier(self.checked, self.platform, self.env)
        hits, may_miss = classifier.hits(step, self.focus if gesture == "key" else target)
        if is_tap:
            self.focus = target or {"point": ""}
        elif gesture == "key" and may_trigger(step):
            # Enter may move it on.
            self.focus = {"point": ""}
        is_checked = step.directive in ("", "done") and may_trigger(step)
        spared = hits if is_checked else self.schema.actions
        commands = self.add.no_other(gesture, target, spared, step.is_on("optional"))
        place: Target = target if target or not is_tap else {"point": ""}
        if not hits:
            return commands + self.add.track(None if gesture == "swipe" else place)
        classifier.require_guardable(step, list(hits), optional)
        if first_time:
            self.guards.append((step.span, " or ".join(hits)))
            if is_tap and not all(self.schema.actions[name].reversible for name in hits):
                step.flow.turn_off_retry(step)
        return commands + self.add.guard(place, hits, may_miss)
