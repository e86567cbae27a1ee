"""The commands that weaving adds, and the files that they call."""

import os
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from vsac.compiler.check import Checked
from vsac.compiler.schema.model import DONE
from vsac.runtime.python.selectors import Selector
from vsac.targets.javascript import runtime_script
from vsac.targets.javascript.literals import Code, string
from vsac.targets.maestro import needs
from vsac.targets.maestro.commands import (
    VSAC,
    WIDTH,
    Command,
    assertion,
    dump,
    evaluate,
    expression,
    note,
    repeat,
    vsac,
    when,
)
from vsac.targets.maestro.gestures import Gestures
from vsac.targets.maestro.guards import Guards
from vsac.targets.maestro.hints import require_hints
from vsac.targets.maestro.lists import Rows
from vsac.targets.maestro.needs import Needs
from vsac.targets.maestro.reads import if_shown, none_of, page_marks, read_screen
from vsac.targets.maestro.support import FOLDER, RUNTIME, Support, parametrised
from vsac.targets.maestro.triggers import Triggers
from vsac.targets.maestro.weave.flows import MARK
from vsac.targets.maestro.weave.taps import EXPRESSION, Target, is_named

# As long as Maestro itself waits for what it is to tap.
_WAIT_MS = 17_000
_STARTED = f"{VSAC}.isStarted()"


class Insertions:
    def __init__(self, checked: Checked, platform: str, name: str, home: Path) -> None:
        """The files that the commands call lie in `home`/vsac."""
        self.checked, self.schema, self.home = checked, checked.schema, home
        self.support = Support(checked, platform, name)
        self.gestures, self.guards = Gestures(self.support), Guards(self.support)
        self.triggers = Triggers(self.support)
        every = Needs().union(*(needs.of_rule(checked, each) for each in checked.by_name.values()))
        predicates = self.schema.predicates
        self.kept = [name for name, each in predicates.items() if each.keep or each.keep_always]
        self.kept = [name for name in self.kept if any(each.predicate == name for each in every)]
        # These outlast their screen, so they are read wherever they show, and not only at a guard.
        self.tracked = needs.of_milestones(checked) | {n for n in every if n.predicate in self.kept}

    def lines(self, commands: Sequence[Command], flow: Path) -> list[str]:
        folder = Path(os.path.relpath(self.home / FOLDER, flow.parent)).as_posix()
        return dump(commands, folder, WIDTH - len(MARK))

    def reset(self) -> list[Command]:
        return [evaluate(f"{VSAC} = undefined")]

    def no_other(
        self, gesture: str, target: Target, hits: Collection[str], is_optional: bool
    ) -> list[Command]:
        """Stop the flow if the gesture turns out to reach a trigger that is spelt another way."""
        element, env = parametrised(target)
        if gesture == "key":
            checks = self.triggers.not_focused(hits)
        elif not is_named(target):
            checks = []
        else:
            checks = self.triggers.not_inside(gesture, [element], hits)
            checks += [] if gesture == "swipe" else self.triggers.not_around(element, hits)
        # A tap waits for its element, so what comes before it must.
        wait = {"visible": element, "timeout": _WAIT_MS}
        waits: list[Command] = [{"extendedWaitUntil": wait}] if target and not is_optional else []
        if not checks:
            is_read = hits or self.tracked
            return [{"extendedWaitUntil": {**wait, "visible": target}}] if waits and is_read else []
        return [self.support.run("no_trigger", [self._load(), *waits, *checks], **env)]

    def track(self, target: Target | None) -> list[Command]:
        """Before a step that may leave the screen. Without a `target` it is not known to."""
        wanted = (
            self.tracked if target is not None and _is_stable(target) else _scalars(self.tracked)
        )
        if not self.tracked:
            return []
        reach = self.gestures.reach(target, True) if target and wanted != _scalars(wanted) else []
        return [self._read("screen", wanted, ()), *reach]

    def guard(
        self, target: Target, hits: Mapping[str, Sequence[Selector]], may_miss: bool
    ) -> list[Command]:
        """`hits` gives each action with the marks of its screen, if it is made only there.

        Unless the gesture `may_miss` them all, one of those screens must be in front.
        """
        marks = {name: page_marks(self.support, each, name) for name, each in hits.items()}
        [(action, pages), *others] = marks.items()
        title = f"This is the screen of {' or '.join(hits)}; if not, the tap needs `# vsac: safe`"
        if not others and (not pages or (len(pages) == 1 and not may_miss)):
            here: list[Command] = [{"assertVisible": {**each, "label": title}} for each in pages]
            return [*here, *self._guard(action, target)]
        commands = [self._loaded(), *self.track(target)]
        for action, pages in marks.items():
            guard = [*self._guard(action, target), note(vsac("hit"))]
            elsewhere = none_of(pages, note(vsac("mark", "clear")))
            commands += [elsewhere, when(f"!{vsac('was', 'clear')}", guard)] if pages else guard
        was_hit = vsac("wasHit")
        return [*commands, evaluate(was_hit) if may_miss else assertion(title, was_hit)]

    def _guard(self, action: str, target: Target) -> list[Command]:
        judged = needs.of_objective(self.checked, action)
        wanted = judged | self.tracked | needs.before_action(self.checked, action)
        read = self._read(action, wanted, {each.predicate for each in judged - self.tracked})
        if self.schema.actions[action].reversible:
            return [self._started(), read, self.guards.guard(action)[-1]]
        is_stable = _is_stable(target)
        # The app may still be answering the flow's last step.
        commands = [
            evaluate(vsac("settle")),
            repeat(vsac("needsValues", action, is_stable), [read]),
        ]
        has_lists = wanted != _scalars(wanted)
        reach = self.gestures.reach(target, has_lists) if target and is_stable else []
        return [self._started(), *commands, *reach, *self.guards.guard(action)]

    def done(self) -> list[Command]:
        expect = self.checked.expect
        endings = [expect] if expect else [rule.name for rule in self.checked.by_objective[DONE]]
        judged = needs.of_objective(self.checked, DONE)
        read = self._read(DONE, judged | self.tracked, {each.predicate for each in judged})
        awaited = [repeat(vsac("awaitsLasting", *endings), [read])] if judged else []
        return [self._started(), *awaited, *self.guards.guard(DONE, expect or "")]

    def finished(self, has_done: bool) -> list[Command]:
        """A `# vsac: done` may stand where the flow does not always go."""
        if has_done and not self.checked.expect:
            return [assertion("The story is finished", f"{VSAC}?.finished()")]
        return self.guards.expectation()

    def _load(self) -> Command:
        return when(f"!{VSAC}", self.support.load())

    def _loaded(self) -> Command:
        return self.support.run("start", [self._load()])

    def _started(self) -> Command:
        check = assertion("Each parameter has a value", _STARTED)
        return self.support.run("ready", [self._load(), check])

    def _read(self, name: str, wanted: Needs, shown: Collection[str]) -> Command:
        commands = read_screen(self.support, _scalars(wanted), shown=shown, keeps=self.kept)
        for predicate in self.schema.predicates.values():
            rules = {
                each.rule for each in wanted - _scalars(wanted) if each.predicate == predicate.name
            }
            if rules:
                steps = Rows(self.support, predicate).read(rules)
                commands += if_shown(self.support, predicate, steps, predicate.name in shown)
        saved = Code(f"{VSAC}.ownText")
        restore: Command = {"setClipboard": expression(vsac("verbatim", saved))}
        steps = [note(vsac("saveClipboard")), *commands, when(f"{saved} !== null", [restore])]
        return self.support.run(f"read_{name}", [self._load(), when(_STARTED, steps)])

    def files(self, given: Mapping[str, str], typed_into: Collection[Selector]) -> dict[str, str]:
        """By their paths from `home`."""
        require_hints(self.checked, self.support.platform, self.support.reads, typed_into)
        parts = {string(name): _parts(text) for name, text in given.items()}
        # Flows that are woven one by one share the runtime, so it is whole.
        runtime = {f"{FOLDER}/{RUNTIME}": runtime_script()}
        return self.support.files("weave/script.js.j2", given=parts) | runtime


def _scalars(wanted: Needs) -> Needs:
    return frozenset(each for each in wanted if each.variable)


def _is_stable(target: Target) -> bool:
    """Whether it picks the same element after the screen has been scrolled."""
    return not target or (is_named(target) and "index" not in target)


def _parts(text: str) -> str:
    """A JavaScript array of the plain parts, and of the expressions, which are the user's code."""
    pieces = enumerate(EXPRESSION.split(text))
    parts = [f"({piece})" if at % 2 else string(piece) for at, piece in pieces if piece]
    return f"[{', '.join(parts)}]"
