"""A draft and its first story, from the steps that a person took."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from itertools import islice

from vsac.draft import elements, setters
from vsac.draft.model import Action, Data, Draft, Move
from vsac.draft.naming import snake
from vsac.draft.pages import Seen
from vsac.draft.recording import LOOK, Step
from vsac.draft.replaying import button_for, hovering, selector_of, variable_of, written
from vsac.draft.selecting import Selecting
from vsac.draft.story import Story
from vsac.draft.survey import Survey
from vsac.draft.trimming import lasting_screens, own_steps
from vsac.runtime.python.screen import Screen
from vsac.runtime.python.selectors import Parameter, Selector, find
from vsac.runtime.python.text import normalise


def draft_from_walk(draft: Draft, steps: Sequence[Step], today: date) -> str:
    """Fills in the draft, and gives the rules; or "" if the walk did nothing."""
    draft.remarks.append("Drafted by `vsac init` from a recorded walk.")
    secrets = elements.secret_texts([step.screen for step in steps])
    selecting = Selecting(
        elements.Typed([*secrets, *(s.text for s in steps if s.gesture == "fill")])
    )
    steps = own_steps(draft, steps, selecting)
    survey = Survey(draft, lasting_screens(steps, selecting), selecting)
    made = [step for step in steps if step.gesture != LOOK]
    for step in made:
        if step.gesture == "fill" and (found := variable_of(survey, step)):
            setters.fit_to_typing(found[2], step.text, draft.locale, today)
    walk = _Walk(survey, made, Story(survey, today))
    for step in made:
        walk.take(step, _screens_after(survey, steps[steps.index(step) :]))
    survey.add_likely_actions([(step.screen, step.node) for step in made])
    return walk.story.finished([step.screen for step in steps])


def _screens_after(survey: Survey, steps: Sequence[Step]) -> list[Screen]:
    """From the first of these steps until the next one."""
    later: list[Screen] = []
    for step in steps[1:]:
        # A field's screen shows what was typed next, so a look just before it is better.
        same_page = later and survey.page_of.get(later[-1]) is survey.page_of.get(step.screen)
        later += [] if step.enters and same_page else [step.screen]
        if step.gesture != LOOK:
            break
    return later or [steps[0].screen]


class _Walk:
    """Sorts each step into a setter, a move, an action with its rule, or a step before one."""

    def __init__(self, survey: Survey, steps: list[Step], story: Story) -> None:
        self.survey, self.draft, self.steps, self.story = survey, survey.draft, steps, story
        self.page = survey.pages[0]
        # The steps that lead up to the next move or action, and those made off the page.
        self.prelude: list[Data] = []
        self.detour: list[Step] = []

    def take(self, step: Step, later: list[Screen]) -> None:
        page, following = map(self.survey.page_of.get, (step.screen, later[-1]))
        if page and page is not self.page:
            self.draft.screens[self.page.name].moves.setdefault(page.name, Move(None))
            self.page, self.story.pinned, self.prelude = page, {}, []
        if step.enters:
            self._enter(step)
        elif step.irreversible:
            self._act(step, later, following or self.page)
        elif not following:
            self.detour.append(step)
        elif following is not self.page:
            self._leave(step, later, following)
        elif not self._sets_value([*self.detour, step], later[-1]):
            self._stay(step, later)
        if following:
            self.detour = []

    def _enter(self, step: Step) -> None:
        row, secret = (
            self.survey.row_of(step.screen, step.node),
            elements.is_secret(step.screen, step.node),
        )
        if not secret and (found := variable_of(self.survey, step)):
            name, key, variable = found
            if key in (shown := self.story.values(name, step.screen, row and row[1])):
                variable.setter = variable.setter or {step.gesture: variable.selector}
                self.story.pin(name, {**self.story.key_of(step), key: shown[key]})
                return
        name = "password" if step.node.password else snake(step.label) or "secret"
        field = {step.gesture: selector_of(self.survey, step)}
        self.prelude.append({**field, "with": Parameter(name) if secret else step.text})
        self.draft.secrets.update([name] * secret)

    def _sets_value(self, steps: list[Step], after: Screen) -> bool:
        """Whether these presses gave one of the page's variables its value. It learns how."""
        name, first, own = self.page.name, steps[0], self.draft.predicates.get(self.page.name)
        if not own or first.gesture == "key" or self.story.rows_differ(first.screen, after):
            return False
        old, new = self.story.values(name, first.screen), self.story.values(name, after)
        pressed = variable_of(self.survey, first)
        # A button that sends a form off leaves its fields empty. A list may be left as it was.
        changed = [key for key in new if new[key] not in (old.get(key), "")]
        changed += (
            [pressed[1]]
            if pressed and steps[1:] and pressed[0] == name and pressed[1] in new
            else []
        )
        if not any(own.variables[key].setter for key in changed):
            for key in sorted(changed, key=lambda key: not pressed or key != pressed[1]):
                if setter := self._setter(steps, own.variables[key].options["type"], new[key]):
                    own.variables[key].setter = setter
                    break
        settable = {key: new[key] for key in changed if own.variables[key].setter}
        self.story.pin(name, settable)
        return bool(settable)

    def _setter(self, steps: list[Step], kind: Data, value: object) -> Data:
        if setters.has_picker([step.screen for step in steps[1:]], kind):
            return {"pick": selector_of(self.survey, steps[0])}
        naming = [step for step in steps if normalise(step.label) == value]
        if not naming and not steps[1:]:
            return None
        option = {"tap": Selector(text=Parameter("value"))}
        made = [option if step in naming else written(self.survey, step) for step in steps]
        # An option that was not there at first was brought up by the step before it.
        hidden = not steps[1:] and not find(self.page.screens[0], Selector(text=steps[0].label))
        return [self.prelude.pop(), *made] if hidden and self.prelude else made

    def _stay(self, step: Step, later: list[Screen]) -> None:
        """A step that leaves the page in front is an action if it does anything that is read."""
        old, new = (self.story.values(self.page.name, each) for each in (step.screen, later[-1]))
        changed = [new[key] for key in old if new.get(key, old[key]) != old[key]]
        in_row = self.survey.row_of(step.screen, step.node)
        if len(step.label) == 1 and elements.has_keypad(step.screen):
            self._key_in(step)
            self.story.chosen.update(changed)
        elif self.detour:
            self.prelude += [written(self.survey, each) for each in (*self.detour, step)]
        elif in_row or changed or self.story.rows_differ(step.screen, later[-1]):
            self._act(step, later, self.page)
        elif step.gesture not in ("back", "key"):
            self.prelude.append(written(self.survey, step))

    def _key_in(self, step: Step) -> None:
        own = self.draft.predicates.get(self.page.name)
        ways = [each.setter for each in own.variables.values()] if own else []
        if elements.asks_for_secret(step.screen):
            self.draft.remarks.append(f"review: the keys tapped on {self.page.name} were left out")
        elif not any(isinstance(each, dict) and "keypad" in each for each in ways):
            self.prelude.append(written(self.survey, step))

    def _leave(self, step: Step, later: list[Screen], following: Seen) -> None:
        story, page_of = self.story, self.survey.page_of
        rest = self.steps[self.steps.index(step) + 1 :]
        turns = (
            s for s in rest if s.irreversible or page_of.get(s.screen, following) is not following
        )
        # Whether the next page is where an irreversible step is made.
        commits = any(page_of.get(each.screen) is following for each in islice(turns, 1))
        row = self.survey.row_of(step.screen, step.node)
        if row and commits and self._opens(step, row[0], later[-1], following):
            return
        if (row or (story.pinned and not commits)) and step.gesture != "back" and not self.detour:
            self._act(step, later, following)
            return
        if commits and (story.pinned or following.is_dialog):
            self.survey.keep(self.page, following)
        if commits and not following.is_dialog:
            self._remember_typing()
        if (
            len(step.label) == 1
            and elements.has_keypad(step.screen)
            and elements.asks_for_secret(step.screen)
        ):
            move = Move(None)
        else:
            way = [*self.prelude, *(written(self.survey, each) for each in (*self.detour, step))]
            move = Move(way if way[1:] else way[0], step.review)
        self.draft.screens[self.page.name].moves.setdefault(following.name, move)
        story.pinned = {
            name: each for name, each in story.pinned.items() if commits and name == self.page.name
        }
        self.page, self.prelude = following, []

    def _opens(self, step: Step, name: str, after: Screen, following: Seen) -> bool:
        """If the next page shows the row's name, the move goes by the name that a rule wants."""
        rows, key = self.draft.predicates[name], self.story.key_of(step)
        echoes = {
            variable: value
            for variable, value in self.story.values(following.name, after).items()
            if value in key.values()
            and not self.draft.predicates[following.name].variables[variable].setter
        }
        if not echoes or "position" in key or self.story.pinned or self.prelude:
            return False
        cell, button = rows.variables[rows.key[0]].selector, selector_of(self.survey, step)
        assert cell and rows.rows
        title = replace(cell, text=Parameter(f"{following.name}.{next(iter(echoes))}"))
        holder = rows.rows if button == cell else replace(rows.rows, has=title)
        tap = replace(title if button == cell else button, within=holder)
        self.draft.screens[self.page.name].moves.setdefault(following.name, Move({"tap": tap}))
        self.page = following
        self.story.pin(following.name, echoes)
        return True

    def _act(self, step: Step, later: list[Screen], following: Seen) -> None:
        survey, page, story = self.survey, self.page, self.story
        row, button = (
            survey.row_of(step.screen, step.node),
            button_for(survey, step, following is page),
        )
        action = Action(
            step.gesture, [button.selector], review=step.review, row=row[0] if row else ""
        )
        action.reversible = not step.irreversible
        if step.irreversible and any(char.isdigit() for char in str(button.selector.text or "")):
            action.review = "this text may change; give the button an id"
        if any(
            not s.irreversible and s.node in find(s.screen, button.selector) for s in self.steps
        ):
            action.on = page.mark
        name, screen = survey.add_action(page, button, action), self.draft.screens[page.name]
        before = [
            *hovering(survey, step),
            *self.prelude,
            *(written(survey, s) for s in self.detour),
        ]
        screen.actions[name] = screen.actions[name] or before
        if following is not page:
            screen.moves[following.name] = Move(name)
        if following is not page and action.reversible:
            self._remember_typing()
        story.add(name, step, page, later)
        self.page, self.prelude, self.detour = following, [], []

    def _remember_typing(self) -> None:
        """So that other stories need not say again what this form takes."""
        name = self.page.name
        for key, value in self.story.pinned.get(name, {}).items():
            variable = self.draft.predicates[name].variables[key]
            if variable.options["type"] == "text" and isinstance(variable.setter, dict):
                self.draft.screens[name].defaults[f"{name}.{key}"] = value.shown
