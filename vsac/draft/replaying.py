"""How app.yaml names the element of a recorded step, so that a run can make the step again."""

from dataclasses import replace
from itertools import islice

from vsac.draft import elements
from vsac.draft.buttons import Button, button_of
from vsac.draft.model import Data, Variable
from vsac.draft.recording import Step
from vsac.draft.survey import Survey
from vsac.runtime.python.selectors import Selector, find


def variable_of(survey: Survey, step: Step) -> tuple[str, str, Variable] | None:
    """The predicate, the name and the variable that the step's element shows."""
    page, row = survey.page_of.get(step.screen), survey.row_of(step.screen, step.node)
    name = row[0] if row else page.name if page else ""
    predicate = survey.draft.predicates.get(name)
    for key, each in predicate.variables.items() if predicate else ():
        if each.selector and step.node in find(step.screen, each.selector, scope=row and row[1]):
            return name, key, each
    return None


def selector_of(survey: Survey, step: Step) -> Selector:
    """For an element in a row, it is relative to the row."""
    screen, found = step.screen, survey.row_of(step.screen, step.node)
    if not found:
        page = survey.page_of.get(screen)
        return survey.selecting.surely(screen, step.node, page.screens if page else ())
    (name, row), inside = found, screen.subtree(step.node)
    predicate = survey.draft.predicates[name]
    cells = [predicate.variables[key].selector for key in (*predicate.key, *predicate.variables)]
    # In a control that holds cells, each part may do something else.
    touched = step.touched if step.touched and elements.handle(step.touched) else None
    shown = {cell: set(find(screen, cell, scope=row)) for cell in cells if cell}
    if not any(each.intersection(inside) for each in shown.values()):
        touched = step.node
    fitting = (
        cell for cell, each in shown.items() if each.intersection([touched] if touched else inside)
    )
    rows = survey.lists[name].rows
    return next(fitting, None) or survey.selecting.in_rows(screen, touched or step.node, row, rows)


def written(survey: Survey, step: Step) -> Data:
    if step.gesture == "back":
        return "back"
    return {step.gesture: selector_of(survey, step), **({"with": step.text} if step.text else {})}


def hovering(survey: Survey, step: Step) -> list[Data]:
    """A row that has gained a button under the mouse needs the mouse there again."""
    found = survey.row_of(step.screen, step.node)
    if not found or step.screen.platform != "web":
        return []
    listing, selector = survey.lists[found[0]], selector_of(survey, step)
    controls = {row: sum(n.clickable for n in s.subtree(row)) for s, row in listing.rows}
    lacking = (row for s, row in listing.rows if not find(s, selector, scope=row))
    if not any(controls[row] < controls[found[1]] for row in lacking):
        return []
    texts = (cell for cell, each in listing.cells.items() if each[0][1].checked is None)
    return [{"hover": cell} for cell in islice(texts, 1)]


def button_for(survey: Survey, step: Step, stays: bool) -> Button:
    """The step's element, as its action is to be named."""
    button = button_of(step.screen, step.node, selector_of(survey, step), True, survey.selecting)
    found = survey.row_of(step.screen, step.node)
    if step.gesture == "key":
        label = "Add" if stays else "Submit"
    elif step.node.checked is not None:
        label = "Toggle"
    elif (found and button.selector in survey.lists[found[0]].cells) or (
        found and step.node is found[1]
    ):
        label = "Choose" if stays else "Open"
    else:
        return button if step.irreversible else replace(button, verb="")
    return replace(button, label=label, verb="")
