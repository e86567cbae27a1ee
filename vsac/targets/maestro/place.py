"""What is known, when a flow is compiled, of where its run will stand."""

from dataclasses import dataclass, replace

from vsac.runtime.python.driver import plan as ir
from vsac.runtime.python.driver.navigation import Page
from vsac.targets.maestro.commands import (
    Command,
    Element,
)


@dataclass(frozen=True)
class Place:
    page: Page | None = None
    # The page was seen to come, and no gesture since may have left it.
    is_there: bool = False
    # The last gesture since the page was read.
    last: ir.Step | None = None
    # The predicates of which the monitor may hold values.
    held: frozenset[str] = frozenset()
    # The gestures that have been checked against the page's triggers.
    cleared: tuple[Element, ...] = ()
    has_scrolled: bool = False
    # How the page was last read.
    reading: tuple[Command, ...] = ()
    # An irreversible action has been made, whose outcome has not been awaited.
    acted: bool = False


def either(first: Place, second: Place) -> Place:
    """Where a run stands that took one way or the other."""
    return replace(
        second,
        is_there=first.is_there and second.is_there and first.page is second.page,
        last=second.last or first.last,
        held=first.held | second.held,
        cleared=tuple(each for each in first.cleared if each in second.cleared),
        has_scrolled=first.has_scrolled or second.has_scrolled,
    )


def stays(last: ir.Step | None, step: ir.Step | None) -> bool:
    """Whether a gesture is made on the same screen as the last one."""
    if isinstance(last, ir.Act) and last.gesture in ("fill", "select", "toggle", "wait", "hover"):
        return True
    return last is None or bool(getattr(last, "sets", None) and getattr(step, "sets", None))
