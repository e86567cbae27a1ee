"""The steps that read the screen and guard a gesture, for generated and woven flows alike."""

from vsac.targets.javascript.literals import Code
from vsac.targets.maestro.commands import Command, evaluate, expression, is_true, label, vsac
from vsac.targets.maestro.layout import Layout

# The starts of the labels that `vsac run` looks for in Maestro's report.
IRREVERSIBLE = "Irreversible: "
READ = "Read the screen "
FINISHED = "The run has finished"


def load_steps(layout: Layout) -> list[Command]:
    """Start a new monitor. These come before any other step that names `output.vsac`."""
    return [{"runScript": layout.runtime}, {"runScript": layout.script}]


def task_steps(layout: Layout, task: Code, title: str) -> list[Command]:
    """Start one of the script's tasks, such as `vsac("read")`, and look up all that it asks."""
    return [evaluate(task), lookup_step(layout, title)]


def lookup_step(layout: Layout, title: str) -> Command:
    return {"runFlow": {"label": label(title), "file": layout.lookups}}


def guard_step(check: Code, title: str) -> Command:
    """Fail the flow unless the check gives true. Its label then says why.

    Maestro evaluates the condition before the label.
    """
    explained = f"{label(title)} {expression(vsac('explain'))}"
    return {"assertTrue": {"label": explained, "condition": is_true(check)}}
