"""Leaving out of a walk what is no part of the app's own way: other sites, pop-ups, spinners."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from vsac.draft.model import Draft
from vsac.draft.pages import group
from vsac.draft.popups import lift_popup
from vsac.draft.recording import LOOK, Step
from vsac.draft.selecting import Selecting
from vsac.runtime.python.screen import Screen


def own_steps(draft: Draft, steps: Sequence[Step], selecting: Selecting) -> list[Step]:
    """Less pop-ups, the links that led out of the app, and all that was done there."""
    home, kept = steps[0].place, [steps[0]]
    for before, step in pairwise(steps):
        if step.place == home:
            kept.append(step)
        elif before.place == home:
            link = next((each for each in reversed(kept) if each.gesture != LOOK), None)
            label = f'"{link.label}"' if link and selecting.is_fixed(link.label) else "a step"
            draft.remarks.append(f"review: {label} led out of the app, and was not followed")
            if link and not link.irreversible:
                link.gesture = LOOK
    plain = (
        s for s in kept if s.irreversible or lift_popup(draft, s.screen, selecting) is s.screen
    )
    return list(plain) or kept[:1]


def lasting_screens(steps: Sequence[Step], selecting: Selecting) -> list[Screen]:
    """Less the pages that only passed by, and the dialogs in which a value was picked."""
    page_of = dict(group([step.screen for step in steps], selecting))
    pages = [(step, page_of[step.screen]) for step in steps if step.screen in page_of]
    used = {page for step, page in pages if step.gesture != LOOK or step is pages[-1][0]}
    visits = [page for page, _ in groupby(page for _, page in pages if page in used)]
    triples = zip(visits, visits[1:], visits[2:], strict=False)
    detours = {page for before, page, after in triples if page.is_dialog and before is after}
    detours -= {page for step, page in pages if step.irreversible or step.enters}
    return [screen for screen, page in page_of.items() if page in used - detours]
