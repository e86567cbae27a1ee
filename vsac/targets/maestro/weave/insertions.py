"""The commands that weaving adds, each on one line, and the files that they call."""

import os
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path

from vsac.compiler.check import Checked, model
from vsac.compiler.schema.model import DONE
from vsac.runtime.python.selectors import Selector
from vsac.targets import templates
from vsac.targets.javascript.literals import Code, literal, string
from vsac.targets.maestro import commands as maestro
from vsac.targets.maestro.commands import VSAC, Command, Inline, evaluate, vsac
from vsac.targets.maestro.gestures import Gestures
from vsac.targets.maestro.guards import FINISHED, READ, guard_step, lookup_step, task_steps
from vsac.targets.maestro.layout import Layout
from vsac.targets.maestro.script import flow_text, support_files
from vsac.targets.maestro.weave.taps import EXPRESSION, Target, is_named

# As long as Maestro itself waits for what it is to tap.
_WAIT_MS = 17_000


class Insertions:
    def __init__(self, checked: Checked, platform: str, name: str, home: Path) -> None:
        """The files that the commands call lie in `home`/vsac."""
        self.checked, self.platform, self.name, self.home = checked, platform, name, home
        self.gestures = Gestures(checked.schema, platform)

    def layout(self, flow: Path) -> Layout:
        return Layout(self.name, Path(os.path.relpath(self.home / "vsac", flow.parent)).as_posix())

    def wait(self, target: Target) -> list[Command]:
        """A tap waits for its element, so the read before it must."""
        return [{"extendedWaitUntil": {"visible": target, "timeout": _WAIT_MS}}] if target else []

    def read(self, flow: Path) -> list[Command]:
        return [{"runFlow": f"{self.layout(flow).folder}/{self.name}.read.yaml"}]

    def reset(self) -> list[Command]:
        return [evaluate(f"{VSAC} = undefined")]

    def no_other(self, gesture: str, target: Target, hits: Collection[str]) -> list[Command]:
        """Stop the flow if the gesture turns out to reach a trigger that is spelt another way."""
        triggers, element = self.gestures.triggers, Inline(target)
        if gesture == "key":
            return triggers.not_focused(hits)
        if not is_named(target):
            return []
        wrapping = [] if gesture == "swipe" else triggers.not_wrapping(element, hits)
        return triggers.not_inside(gesture, element, hits) + wrapping

    def guard(
        self, flow: Path, target: Target, hits: Mapping[str, Sequence[Selector]]
    ) -> list[Command]:
        """`hits` gives each action with the marks of its screen, if it is made only there."""
        lists = self._read_lists(flow, hits)
        steps = [*lists, self.gestures.reach(Inline(target))] if lists and target else lists
        title = f"Guard {' or '.join(hits)}"
        if len(hits) == 1 and not any(hits.values()):
            return [*steps, guard_step(vsac("attempt", *hits), title)]
        for action, marks in hits.items():
            hit = evaluate(vsac("hit", action))
            shown = [{"visible": self.gestures.selector(mark)} for mark in marks]
            steps += [{"runFlow": {"when": each, "commands": [hit]}} for each in shown]
            steps += [] if marks else [hit]
        return [*steps, guard_step(vsac("attemptHit"), title)]

    def done(self, flow: Path) -> list[Command]:
        layout, expect = self.layout(flow), self.checked.expect
        endings = [expect] if expect else [rule.name for rule in self.checked.by_objective[DONE]]
        arrived = Code(f"({' || '.join(vsac('holds', name) for name in endings)})")
        lists = self._read_lists(flow, [DONE])
        again = [lookup_step(layout, READ + "again"), *lists]
        return [
            *self.read(flow),
            *lists,
            maestro.repeat(vsac("awaits", "", arrived), again, "Await the outcome"),
            guard_step(vsac("attempt", DONE), f"Guard {DONE}"),
        ]

    def finished(self) -> list[Command]:
        expect = [self.checked.expect] if self.checked.expect else []
        return [guard_step(vsac("finished", *expect), FINISHED)]

    def _read_lists(self, flow: Path, objectives: Collection[str]) -> list[Command]:
        rules = [rule for rule in self.checked.by_name.values() if rule.objective in objectives]
        names = [
            part.predicate for rule in rules for part in rule.parts if isinstance(part, model.Match)
        ]
        return [
            step
            for name in dict.fromkeys(names)
            if self.checked.schema.predicates[name].rows
            for step in task_steps(self.layout(flow), vsac("readList", name), f"Read every {name}")
        ]

    def files(self, given: Mapping[str, str], typed_into: Collection[Selector]) -> dict[str, str]:
        """By their paths from `home`."""
        layout, beside = Layout(self.name), Layout(self.name, ".")
        files = support_files(self.checked, self.platform, layout, typed_into)
        files[layout.script] = (
            templates()
            .get_template("weave/start.js.j2")
            .render(
                given={string(f"GIVEN_{name}"): _parts(text) for name, text in given.items()},
                others=literal(
                    [
                        f"GIVEN_{each.name}"
                        for each in self.checked.parameters
                        if each.name not in given
                    ]
                ),
                rules=files[layout.script],
            )
        )
        read = [
            maestro.when("!output.vsacRuntime", [{"runScript": beside.runtime}]),
            maestro.when(f"!{VSAC}?.monitor", [{"runScript": beside.script}]),
            maestro.when(f"!!{VSAC}.monitor", task_steps(beside, vsac("read"), READ.strip())),
        ]
        return {**files, f"vsac/{self.name}.read.yaml": flow_text({"appId": "any"}, read)}


def one_a_line(commands: Iterable[Command]) -> list[str]:
    inline = [
        {name: Inline(value) if isinstance(value, dict) else value for name, value in each.items()}
        for each in commands
        if isinstance(each, dict)
    ]
    return [maestro.dump([each]).strip() for each in inline]


def _parts(text: str) -> str:
    """A JavaScript array of the plain parts, and of the expressions, which are the user's code."""
    pieces = enumerate(EXPRESSION.split(text))
    parts = [f"({piece})" if at % 2 else string(piece) for at, piece in pieces if piece]
    return f"[{', '.join(parts)}]"
