"""Finding the setters that no run could ever use."""

from collections.abc import Iterator, Mapping

from vsac.compiler.schema.model import Schema
from vsac.runtime.python.driver.navigation import Choose, Navigation, Page, Slot, Stepper


def useless_setters(schema: Schema, navigation: Navigation) -> Iterator[tuple[str, Slot, str]]:
    """Each one's screen and variable, and the reason."""
    screens = navigation.screens
    starts = [*list(screens)[:1], *(link.to for link in navigation.links.values())]
    reached = _reached(screens, starts)
    for page in screens.values():
        onward = _reached(screens, [page.name])
        shown = {name for each in onward for name in screens[each].shows}
        for slot in page.setters:
            # A draft made from separate screens has no moves yet, and is not meant to run.
            if page.name not in reached and any(each.moves for each in screens.values()):
                yield page.name, slot, f"no move leads to the screen {page.name}"
            elif slot not in page.defaults and (reason := _unjudged(schema, page, slot, shown)):
                yield page.name, slot, reason


def _unjudged(schema: Schema, page: Page, slot: Slot, shown: set[str]) -> str:
    """A setter is used for a rule, and a rule needs to see the value afterwards."""
    predicate = schema.predicates[slot[0]]
    advice = "or enter a fixed value under defaults"
    if not predicate.variables[slot[1]].read:
        return f"it has no read, so no rule that names it can run; add a read, {advice}"
    if predicate.name not in shown:
        return f"no screen from here on shows {predicate.name}; list it under shows, {advice}"
    if predicate.rows and isinstance(page.setters[slot], Choose | Stepper):
        return f"this kind of setter watches one value, and {predicate.name} is a list"
    return ""


def _reached(screens: Mapping[str, Page], starts: list[str]) -> set[str]:
    reached, waiting = set(), list(starts)
    while waiting:
        if (name := waiting.pop()) in screens and name not in reached:
            reached.add(name)
            waiting += [move.to for move in screens[name].moves]
    return reached
