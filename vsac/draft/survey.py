"""What screens alone show of an app: its pages, lists and variables, and its likely actions."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from vsac.diagnostics import InputError
from vsac.draft import elements
from vsac.draft.buttons import Button, button_of, find_buttons
from vsac.draft.guessing import MONEY, Guesser, succeeds
from vsac.draft.lists import Listing, find_lists
from vsac.draft.model import Action, Draft, Move, Page, Predicate
from vsac.draft.naming import pascal, singular, telling, unique, words
from vsac.draft.pages import Seen, group
from vsac.draft.popups import lift_popup
from vsac.draft.selecting import Selecting
from vsac.draft.variables import Variables
from vsac.draft.verbs import ASSENTS
from vsac.runtime.python.reading import shown_text
from vsac.runtime.python.screen import Node, Screen
from vsac.runtime.python.selectors import Selector, find

_STOCK_BUTTONS = ("button1", "button2", "button3", "fab")
_DESTROYING = ("delete", "remove", "erase", "discard", "trash", "cancel")


def draft_from_screens(draft: Draft, screens: Sequence[Screen]) -> None:
    """With no taps to go by, the way from one page to the next is left to the reviewer."""
    if len({screen.platform for screen in screens}) > 1:
        raise InputError("these screens are from several platforms; draft from one at a time")
    selecting = Selecting(elements.Typed.on(screens))
    behind = [each for screen in screens if (each := lift_popup(draft, screen, selecting))]
    survey = Survey(draft, behind or screens, selecting)
    visits = list(pairwise(survey.page_of.items()))
    for (before, page), (after, _) in visits:
        if succeeds(after) and not succeeds(before):
            survey.suspect_buttons(page)
    survey.add_likely_actions(())
    for (_, page), (_, following) in visits:
        if following is not page:
            draft.screens[page.name].moves.setdefault(following.name, Move(None))
            asks = draft.screens[following.name].actions and following.is_dialog
            if asks and survey.pages.index(following) > survey.pages.index(page):
                survey.keep(page, following)
    count = f"{len(screens)} screen{'s' * (len(screens) > 1)}"
    draft.remarks.append(f"Drafted by `vsac init` from {count}, on which each selector matches.")


class Survey:
    """Fills in a draft's screens and predicates."""

    def __init__(self, draft: Draft, screens: Sequence[Screen], selecting: Selecting) -> None:
        self.draft, self.selecting = draft, selecting
        self._variables = Variables(selecting, Guesser(draft.locale, selecting.typed))
        self.page_of = dict(group(screens, selecting))
        if not self.page_of:
            raise InputError("these screens show nothing that a selector could match")
        self.pages = list(dict.fromkeys(self.page_of.values()))
        self.lists: dict[str, Listing] = {}
        self._buttons: dict[Seen, list[Button]] = {}
        draft.screens = {page.name: Page(page.mark, review=page.review) for page in self.pages}
        for listing in find_lists(list(self.page_of), selecting):
            self._add_list(listing)
        for page in self.pages:
            self._add_page(page)

    def keep(self, page: Seen, following: Seen) -> None:
        """Remember a page's values on the one that follows it."""
        own = self.draft.predicates.get(page.name)
        if own and following.mark not in own.keep:
            own.keep.append(following.mark)

    def row_of(self, screen: Screen, node: Node) -> tuple[str, Node] | None:
        """The list and the row that an element is in."""
        lineage = (node, *screen.ancestors(node))
        rows = ((name, row) for name, each in self.lists.items() for _, row in each.rows)
        return next(((name, row) for name, row in rows if row in lineage), None)

    def _add_list(self, listing: Listing) -> None:
        draft, row = self.draft, listing.rows[0][1]
        handles = (elements.handle(row), str(listing.container.id or listing.container.css or ""))
        sources = [
            " ".join(w for w in telling(each) if w not in ("list", "row")) for each in handles
        ]
        # A row with no id may have a class for its state, such as `completed`.
        sources = sources[:: 1 if all(elements.handle(r) for _, r in listing.rows) else -1]
        taken, name = [*draft.screens, *draft.predicates], singular(pascal(*sources)) or "Item"
        name = f"{pascal(sources[1])}{words(name)[-1].capitalize()}" if name in self.lists else name
        name = unique(name + "Row" * (name in taken), taken)
        showing = [p for p in self.pages if any(s in p.screens for s, _ in listing.rows)]
        # With a mark that other pages match, their lack of rows would pass for an empty list.
        elsewhere = any(
            find(s, listing.container) for s, p in self.page_of.items() if p not in showing
        )
        home = min(showing, key=lambda page: page.is_dialog)
        alone = not showing[1:] and not home.is_dialog
        on = home.mark if elsewhere or alone else listing.container
        variables = self._variables.describe(listing.cells, settable=False)
        keys = [
            key
            for (key, each), cells in zip(variables.items(), listing.cells.values(), strict=True)
            if each.options["type"] == "text"
            if len({(screen, shown_text(screen, node)) for screen, node in cells})
            == len(listing.rows)
        ]
        keys.sort(key=lambda key: not {"name", "title"}.intersection(words(key)))
        draft.predicates[name] = Predicate(on, variables, listing.selector, keys[:1])
        self.lists[name] = listing
        for page in showing:
            if page.mark != on and all(find(screen, on) for screen in page.screens):
                draft.screens[page.name].shows.append(name)

    def _add_page(self, page: Seen) -> None:
        rows = [each for listing in self.lists.values() for each in listing.rows]
        skipped: set[Node] = {node for screen, row in rows for node in screen.subtree(row)}
        skipped.update(node for screen in page.screens for node in screen.nodes if node.behind)
        # What shows through from a page behind is that page's.
        for behind, buttons in self._buttons.items():
            own = self.draft.predicates.get(behind.name)
            selectors = [
                each.selector for each in (*buttons, *(own.variables.values() if own else ()))
            ]
            for screen in filter(behind.shows_on, page.screens):
                found = [node for each in selectors if each for node in find(screen, each)]
                skipped.update(node for each in found for node in screen.subtree(each))
        self._buttons[page] = find_buttons(page, skipped, self.selecting)
        slots = self._variables.slots(page.screens, skipped)
        slots = {
            each: found for each, found in slots.items() if not self._is_frame(each, found[0][1])
        }
        if slots:
            variables = self._variables.describe(slots, settable=True)
            self.draft.predicates[page.name] = Predicate(page.mark, variables)

    def _is_frame(self, selector: Selector, node: Node) -> bool:
        """A title, a badge or a footer, which most pages have."""
        count = sum(any(find(screen, selector) for screen in page.screens) for page in self.pages)
        is_value = elements.is_input(node) or MONEY.intersection(words(elements.handle(node)))
        return count > max(3, len(self.pages) / 2) and not is_value

    def suspect_buttons(self, page: Seen) -> None:
        """Whatever they say, one of the buttons that "Thank you" follows has done something."""
        buttons = self._buttons[page]
        if not any(each.verb for each in buttons):
            buttons[:] = [
                replace(each, verb=next(iter(words(each.label)), "submit")) for each in buttons
            ]

    def add_likely_actions(self, pressed: Sequence[tuple[Screen, Node]]) -> None:
        """The buttons that look irreversible, less those that the person has been asked about."""

        def is_open(button: Button) -> bool:
            return bool(button.verb) and not any(
                match is node or node in screen.ancestors(match) or match in screen.ancestors(node)
                for screen, node in pressed
                for match in find(screen, button.selector)
            )

        for page in self.pages:
            same: dict[tuple[str, ...], list[Button]] = {}
            for button in filter(is_open, self._buttons[page]):
                said = tuple(words(button.label or button.name) or [button.verb])
                same.setdefault(said, []).append(button)
            groups = [(buttons, "") for buttons in same.values()]
            for name, listing in self.lists.items():
                for selector, found in listing.buttons.items():
                    button = button_of(*found[0], selector, True, self.selecting)
                    groups += [([button], name)] * (is_open(button) and found[0][0] in page.screens)
            for buttons, row in groups:
                taps, review = (
                    [each.selector for each in buttons],
                    f'"{buttons[0].verb}" looks irreversible',
                )
                self.add_action(page, buttons[0], Action("tap", taps, row=row, review=review))

    def add_action(self, page: Seen, button: Button, action: Action) -> str:
        """Gives its name, or that of the same action from before."""
        draft, taps = self.draft, action.triggers
        # Without `on` it is guarded on screens that were not seen too, which is the safer way.
        rivals = [
            other
            for others in self._buttons.values()
            for other in others
            if other.selector in taps and words(other.label) != words(button.label)
        ]
        shared = (page.is_dialog and not action.row) or rivals or button.name in _STOCK_BUTTONS
        lists = [each for each in self.lists.values() if taps[0] in each.buttons]
        action.on = action.on or (page.mark if shared or lists[1:] or action.reversible else None)
        name = next((name for name, each in draft.actions.items() if each.is_like(action)), "")
        if not name:
            name = self._action_name(page, button, action.row)
            action.description = " ".join(words(name.removesuffix("Now"))).capitalize() + "."
            own = draft.predicates.get(page.name)
            if own and not (action.row or action.reversible or button.verb in _DESTROYING):
                set_here = (name for name, each in own.variables.items() if each.setter)
                amounts = [each for each in set_here if MONEY.intersection(words(each))]
                action.requires = [f"{page.name}.{each}" for each in amounts[:1]]
            name = unique(name, [*draft.actions, *draft.predicates])
            draft.actions[name] = action
        draft.screens[page.name].actions.setdefault(name, [])
        return name

    def _action_name(self, page: Seen, button: Button, row: str) -> str:
        asked = page.name.removesuffix("Dialog") if page.is_dialog else ""
        label = "".join(word.capitalize() for word in words(button.label)[:3])
        if button.verb in ASSENTS:
            name = asked or "Submit"
        elif button.verb:
            name = pascal(
                button.label if button.verb in words(button.label) and not row else button.verb
            )
        else:
            name = label or pascal(button.name) or "Submit"
        if name in self.draft.actions:
            return name + (row or page.name.removeprefix(name))
        return name + "Now" * (name in self.draft.predicates)
