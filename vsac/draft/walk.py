"""A draft from the screens of one walk through an app, in order."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from vsac.diagnostics import InputError
from vsac.draft import elements
from vsac.draft.buttons import Button, button_of, find_buttons, leading_to
from vsac.draft.guessing import MONEY, Guesser, is_success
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
from vsac.runtime.python.selectors import Parameter, Selector, find
from vsac.runtime.python.text import normalise

_STOCK_BUTTONS = ("button1", "button2", "button3", "fab")
_DESTROYING = ("delete", "remove", "erase", "discard", "trash", "cancel")


def draft_from_screens(draft: Draft, screens: Sequence[Screen]) -> None:
    """Fill in a draft's predicates, actions and screens."""
    if len({screen.platform for screen in screens}) > 1:
        raise InputError("these screens are from several platforms; draft from one at a time")
    _Walk(draft, screens).fill()
    count = f"{len(screens)} screen{'s' * (len(screens) > 1)}"
    draft.remarks.append(f"Drafted by `vsac init` from {count}, on which each selector matches.")


class _Walk:
    def __init__(self, draft: Draft, screens: Sequence[Screen]) -> None:
        typed = elements.Typed.on(screens)
        self.draft, self.selecting = draft, Selecting(typed)
        self.variables = Variables(self.selecting, Guesser(draft.locale, typed))
        behind = [each for screen in screens if (each := lift_popup(draft, screen, self.selecting))]
        self.visits = group(behind or screens, self.selecting)
        if not self.visits:
            raise InputError("these screens show nothing that a selector could match")
        self.pages = list(dict.fromkeys(page for _, page in self.visits))
        self.lists: dict[str, Listing] = {}
        self.buttons: dict[Seen, list[Button]] = {}
        # Buttons that look irreversible, but were seen only to open a form or a question.
        self.openers: set[tuple[Seen, Button]] = set()

    def fill(self) -> None:
        self.draft.screens = {page.name: Page(page.mark, review=page.review) for page in self.pages}
        for listing in find_lists([screen for screen, _ in self.visits], self.selecting):
            self._add_list(listing)
        for page in self.pages:
            self._add_page(page)
        steps = [(a, b) for a, b in pairwise(self.visits) if a[1] is not b[1]]
        for (before, page), (after, following) in steps:
            self._judge_by_outcome(page, before, following, after)
        for page in self.pages:
            self._add_actions(page)
        for (before, page), (after, following) in steps:
            moves = self.draft.screens[page.name].moves
            if following.name not in moves or moves[following.name].how is None:
                moves[following.name] = self._move(page, before, following, after)
                self._link(page, following, moves[following.name])
        self._sign_in()

    def _add_list(self, listing: Listing) -> None:
        draft, row = self.draft, listing.rows[0][1]
        handles = (elements.handle(row), str(listing.container.id or listing.container.css or ""))
        sources = [
            " ".join(w for w in telling(each) if w not in ("list", "row")) for each in handles
        ]
        taken, name = [*draft.screens, *draft.predicates], singular(pascal(*sources)) or "Item"
        name = unique(name + "Row" * (name in taken), taken)
        showing = [p for p in self.pages if any(s in p.screens for s, _ in listing.rows)]
        # With a mark that other pages match, their lack of rows would pass for an empty list.
        elsewhere = any(find(s, listing.container) for s, p in self.visits if p not in showing)
        home = min(showing, key=lambda page: page.is_dialog)
        alone = not showing[1:] and not home.is_dialog
        on = home.mark if elsewhere or alone else listing.container
        variables = self.variables.describe(listing.cells, settable=False)
        draft.predicates[name] = Predicate(on, variables, listing.selector)
        self.lists[name] = listing
        for page in showing:
            if page.mark != on and all(find(screen, on) for screen in page.screens):
                draft.screens[page.name].shows.append(name)

    def _add_page(self, page: Seen) -> None:
        rows = [each for listing in self.lists.values() for each in listing.rows]
        skipped: set[Node] = {node for screen, row in rows for node in screen.subtree(row)}
        # What shows through from a page behind is that page's.
        for behind, buttons in self.buttons.items():
            own = self.draft.predicates.get(behind.name)
            selectors = [
                each.selector for each in (*buttons, *(own.variables.values() if own else ()))
            ]
            for screen in filter(behind.shows_on, page.screens):
                found = [node for each in selectors if each for node in find(screen, each)]
                skipped.update(node for each in found for node in screen.subtree(each))
        self.buttons[page] = find_buttons(page, skipped, self.selecting)
        if slots := self.variables.slots(page.screens, skipped):
            variables = self.variables.describe(slots, settable=True)
            self.draft.predicates[page.name] = Predicate(page.mark, variables)

    def _is_new(self, following: Seen, page: Seen) -> bool:
        return self.pages.index(following) > self.pages.index(page)

    def _judge_by_outcome(self, page: Seen, before: Screen, following: Seen, after: Screen) -> None:
        buttons = self.buttons[page]
        button = leading_to(buttons, before, after, following)
        if not button or not self._is_new(following, page):
            return
        if not button.verb:
            # Whatever it says, a button that "Thank you" follows has done something.
            if (
                not any(each.verb for each in buttons)
                and _succeeds(after)
                and not _succeeds(before)
            ):
                word = next(iter(words(button.label or button.name)), "submit")
                buttons[buttons.index(button)] = replace(button, verb=word)
            return
        # "OK" may only acknowledge what has been done.
        verbs = {each.verb for each in self.buttons[following]} - {"", "ok", "okay", "done"}
        asks = following.is_dialog and verbs & {button.verb, "yes", "confirm"}
        later = self.pages[self.pages.index(following) :]
        again = any(each.verb == button.verb for other in later for each in self.buttons[other])
        is_start = not (page.takes_input or page.is_dialog or _succeeds(after))
        if asks or (is_start and (again or (verbs and following.takes_input))):
            self.openers.add((page, button))

    def _add_actions(self, page: Seen) -> None:
        same: dict[tuple[str, ...], list[Button]] = {}
        for button in self.buttons[page]:
            if button.verb and (page, button) not in self.openers:
                same.setdefault(
                    tuple(words(button.label or button.name) or [button.verb]), []
                ).append(button)
        for buttons in same.values():
            self._add_action(page, buttons)
        for name, listing in self.lists.items():
            for selector, found in listing.buttons.items():
                button = button_of(*found[0], selector, True, self.selecting)
                if button.verb and found[0][0] in page.screens:
                    self._add_action(page, [button], name)

    def _add_action(self, page: Seen, buttons: list[Button], row: str = "") -> None:
        draft, first, taps = self.draft, buttons[0], [each.selector for each in buttons]
        # Without `on` it is guarded on screens that were not seen too, which is the safer way.
        rivals = [
            other
            for others in self.buttons.values()
            for other in others
            if other.selector in taps and other.label != first.label
        ]
        shared = (page.is_dialog and not row) or bool(rivals) or first.name in _STOCK_BUTTONS
        on = page.mark if shared else None
        same = [n for n, each in draft.actions.items() if (each.taps, each.on) == (taps, on)]
        if not same:
            name = self._action_name(page, first, row)
            same = [unique(name, [*draft.actions, *draft.predicates])]
            own = draft.predicates.get(page.name)
            amounts = [
                f"{page.name}.{variable}"
                for variable, each in (own.variables.items() if own and not row else ())
                if each.setter and MONEY.intersection(words(variable))
            ]
            draft.actions[same[0]] = Action(
                " ".join(words(name.removesuffix("Now"))).capitalize() + ".",
                taps,
                f'"{first.verb}" looks irreversible',
                on,
                row,
                requires=[] if first.verb in _DESTROYING else amounts[:1],
            )
        draft.screens[page.name].actions.append(same[0])

    def _action_name(self, page: Seen, button: Button, row: str) -> str:
        asked = page.name.removesuffix("Dialog") if page.is_dialog else ""
        if button.verb in ASSENTS:
            name = asked or "Submit"
        elif button.verb in words(button.label) and not row:
            name = pascal(button.label)
        else:
            name = pascal(button.verb)
        if name in self.draft.actions:
            return name + (row or page.name.removeprefix(name))
        return name + "Now" * (name in self.draft.predicates)

    def _move(self, page: Seen, before: Screen, following: Seen, after: Screen) -> Move:
        is_new, actions = self._is_new(following, page), self.draft.actions
        if is_new and (move := self._row_move(before, following, after)):
            return move
        button = leading_to(self.buttons[page], before, after, following) if is_new else None
        if button and (page, button) in self.openers:
            return Move(
                {"tap": button.selector}, "make this an action, unless it only opens that screen"
            )
        there = [
            name
            for name in self.draft.screens[page.name].actions
            if any(find(before, tap) for tap in actions[name].taps)
        ]
        if button and button.verb:
            return Move(next(name for name in there if button.selector in actions[name].taps))
        finishing = [name for name in there if not actions[name].row]
        finishing = [n for n in finishing if words(n)[0] not in _DESTROYING] or finishing
        if finishing and (not is_new or (not button and not following.takes_input)):
            return Move(finishing[0], "a guess" if finishing[1:] else "")
        if button:
            return Move({"tap": button.selector}, "a guess")
        return Move(None) if is_new else Move("back", "a guess")

    def _row_move(self, before: Screen, following: Seen, after: Screen) -> Move | None:
        """A row was opened, if the next page shows a text that one row alone had."""
        own = self.draft.predicates.get(following.name)
        shown = {
            normalise(shown_text(after, node)): name
            for name, each in (own.variables.items() if own else ())
            if each.selector and each.options["type"] == "text"
            for node in find(after, each.selector)
        }
        taps = []
        for name, listing in self.lists.items():
            if any(screen is after for screen, _ in listing.rows):
                continue
            for cell, found in listing.cells.items():
                texts = [normalise(node.text) for screen, node in found if screen is before]
                for text in texts:
                    if text and text in shown and texts.count(text) == 1:
                        wanted = Parameter(f"{following.name}.{shown[text]}")
                        tap = self._opener(listing, Selector(cell.id, wanted, css=cell.css))
                        taps.append((len(texts), tap, name, wanted.name))
        if not taps:
            return None
        # A text that tells many rows apart is the likelier name of a row.
        _, tap, name, variable = max(taps, key=lambda each: each[0])
        note = f"delete {name} if stories need only {variable}"
        self.draft.predicates[name].review = note
        return Move({"tap": tap})

    def _opener(self, listing: Listing, title: Selector) -> Selector:
        """What opens the row with this title: its one harmless button, unless it is one itself."""
        screen, row = listing.rows[0]
        buttons = [
            selector
            for selector, found in listing.buttons.items()
            if selector not in listing.cells
            if not button_of(*found[0], selector, False, self.selecting).verb
        ]
        if len(buttons) == 1 and not row.clickable and screen.platform == "web":
            return replace(buttons[0], within=replace(listing.selector, has=title))
        return replace(title, within=listing.container)

    def _link(self, page: Seen, following: Seen, move: Move) -> None:
        """What an action must show afresh, and what must be remembered on the way to one."""
        draft = self.draft
        there = draft.screens[following.name]
        if isinstance(move.how, str) and move.how in draft.actions:
            draft.actions[move.how].clears += [
                name
                for name, each in draft.predicates.items()
                if (each.on == there.on or name in there.shows)
                and (each.rows or not following.takes_input)
            ]
        elif there.actions and self._is_new(following, page) and page.name in draft.predicates:
            two_forms = page.takes_input and following.takes_input and not following.is_dialog
            if not two_forms and not page.shows_on(following.screens[0]):
                draft.predicates[page.name].keep.append(following.mark)

    def _sign_in(self) -> None:
        """A first screen that asks for a password becomes `setup`, with parameters."""
        draft, page = self.draft, self.pages[0]
        own, first = draft.predicates.get(page.name), draft.screens[page.name]
        move = next(iter(first.moves.values()), Move(None))
        revisited = any(page.name in each.moves for each in draft.screens.values())
        if not own or first.actions or revisited or not isinstance(move.how, dict):
            return
        if any(node.password for screen in page.screens for node in screen.nodes):
            draft.setup = [
                {**each.setter, "with": Parameter(name)}
                for name, each in own.variables.items()
                if isinstance(each.setter, dict) and "fill" in each.setter
            ]
            draft.setup.append(move.how)
            del draft.predicates[page.name], draft.screens[page.name]


def _succeeds(screen: Screen) -> bool:
    return any(is_success(node.text) for node in screen.nodes if not node.clickable)
