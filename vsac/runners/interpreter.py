"""Walking a plan."""

from functools import partial

from vsac.plan import ir
from vsac.session.steps import Steps


def interpret(block: ir.Block, steps: Steps) -> None:
    """Raises Stopped at the first step that fails."""
    for step in block:
        match step:
            case ir.Act():
                steps.act(step)
            case ir.TapKeys():
                steps.tap_keys(step)
            case ir.Read():
                steps.read(step)
            case ir.ReadList():
                steps.read_list(step)
            case ir.PickRow():
                steps.pick_row(step)
            case ir.Require():
                steps.require(step)
            case ir.Guard():
                steps.guard(step)
            case ir.Commit():
                steps.commit(step)
            case ir.Branch():
                interpret(step.then if steps.test(step.test) else step.otherwise, steps)
            case ir.Repeat():
                for _ in range(step.limit):
                    if not steps.test(step.test):
                        break
                    interpret(step.body, steps)
            case ir.TryEach():
                open_choices = partial(interpret, step.open, steps)
                for _ in steps.trying(step.choices, step.until, open_choices):
                    interpret(step.body, steps)
