"""Walking a plan."""

from collections.abc import Callable
from functools import partial

from vsac.runtime.python.driver import plan as ir
from vsac.runtime.python.driver.steps import Steps


def interpret(block: ir.Block, steps: Steps, after_step: Callable[[], None] = lambda: None) -> None:
    """Raises Stopped at the first step that fails."""
    follow = partial(interpret, steps=steps, after_step=after_step)
    for step in block:
        match step:
            case ir.Act():
                steps.act(step)
            case ir.TapKeys():
                steps.tap_keys(step)
            case ir.Open():
                steps.open(step)
            case ir.Clock():
                steps.clock(step)
            case ir.Read():
                steps.read(step)
            case ir.ReadList():
                steps.read_list(step)
            case ir.PickRow():
                steps.pick_row(step)
            case ir.Tried():
                steps.tried(step)
            case ir.Require():
                steps.require(step)
            case ir.Guard():
                steps.guard(step)
            case ir.Commit():
                steps.commit(step)
            case ir.Branch():
                follow(step.then if steps.test(step.test) else step.otherwise)
            case ir.Repeat():
                for _ in range(step.limit):
                    if not steps.test(step.test):
                        break
                    follow(step.body)
            case ir.TryEach():
                for _ in steps.trying(step.choices, step.until, partial(follow, step.open)):
                    follow(step.body)
        steps.require_permits()
        after_step()
