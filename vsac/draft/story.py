"""The rules of a recorded walk, with the values that its screens showed."""

import json
from collections.abc import Sequence
from datetime import date
from typing import Any

from vsac.compiler.lower.app import lower_app
from vsac.compiler.schema import parse_schema
from vsac.diagnostics import Source
from vsac.draft.naming import vocabulary, words
from vsac.draft.pages import Seen
from vsac.draft.printer import print_draft
from vsac.draft.recording import Step
from vsac.draft.survey import Survey
from vsac.runtime.python.reading import find_rows, read_all, sight
from vsac.runtime.python.screen import Node, Screen
from vsac.runtime.python.state import State
from vsac.runtime.python.updates import parse_readings
from vsac.runtime.python.values import to_json

Values = dict[str, Any]

# These amounts differ from one run to the next.
_RUNNING = vocabulary("balance available remaining credit points month")


class Story:
    def __init__(self, survey: Survey, today: date) -> None:
        self._survey, self._draft = survey, survey.draft
        schema = parse_schema(Source("app.yaml", print_draft(survey.draft)))
        self._state = State(lower_app(schema), today)
        self._rules: list[str] = []
        # The values that the next rule asks for, by predicate.
        self.pinned: dict[str, Values] = {}
        # All that was typed or chosen.
        self.chosen: set[object] = set()
        # The last action, with the screen that it was made on and those that followed.
        self._last: tuple[str, Screen, list[Screen]] | None = None

    def values(self, name: str, screen: Screen, row: Node | None = None) -> Values:
        """What a run would read there, less secrets and what is unknown."""
        if not (predicate := self._state.app.predicates.get(name)):
            return {}
        shown = parse_readings(self._state, name, read_all(screen, predicate, {}, row))
        return {
            v: x for v, x in shown.items() if x is not None and not predicate.variables[v].secret
        }

    def key_of(self, step: Step) -> Values:
        """What names the row that the step was made in."""
        if not (found := self._survey.row_of(step.screen, step.node)):
            return {}
        (name, row), key = found, "".join(self._draft.predicates[found[0]].key)
        if key in (values := self.values(name, step.screen, row)):
            return {key: values[key]}
        rows = [each for screen, each in self._survey.lists[name].rows if screen is step.screen]
        return {"position": rows.index(row) + 1}

    def rows_differ(self, before: Screen, after: Screen) -> bool:
        """Rows that come up where there were none, with nothing entered, are a menu's."""
        both = ((self._rows(name, before), self._rows(name, after)) for name in self._survey.lists)
        return any(old != new and (old or self.pinned) for old, new in both)

    def pin(self, name: str, values: Values) -> None:
        if values:
            self.pinned.setdefault(name, {}).update(values)
            self._draft.entered += [f"{name}.{key}" for key in values]
            self.chosen.update(value for key, value in values.items() if key != "position")

    def add(self, action: str, step: Step, page: Seen, later: list[Screen]) -> None:
        """The rule for one action, which follows the rule before."""
        declared, cart = self._draft.actions[action], []
        self.pin(declared.row, self.key_of(step))
        if step.irreversible:
            self._pin_what_is_committed(page.name, step.screen)
            cart = [] if declared.row else self._cart(step.screen)
        pinned = {f"{name}.{key}" for name, values in self.pinned.items() for key in values}
        declared.requires = [each for each in declared.requires if each in pinned]
        self._rule([*(self._condition(*each) for each in self.pinned.items()), *cart], action)
        self.pinned, self._last = {}, (action, step.screen, later)

    def finished(self, screens: Sequence[Screen]) -> str:
        """All the rules. The last holds what the last action was seen to bring about."""
        if not self._last:
            return ""
        action, before, later = self._last
        outcome = self._success(action, before, later)
        for name in self._survey.lists:
            outcome += self._row_changes(name, screens[: screens.index(before) + 1], later[-1])
        if not outcome:
            self._draft.remarks.append(f"review: nothing was seen to show that {action} worked")
        self._rule(outcome, "Done")
        return "".join(f"{rule}\n" for rule in self._rules)

    def _pin_what_is_committed(self, name: str, screen: Screen) -> None:
        """The amounts on the screen, and what it repeats of the person's choices."""
        for key, value in self.values(name, screen).items():
            variable = self._draft.predicates[name].variables[key]
            money = "currency" in variable.options and _RUNNING.isdisjoint(words(key))
            echoes = value in self.chosen and not (variable.setter or isinstance(value, bool))
            if money or (echoes and value != ""):
                self.pinned.setdefault(name, {}).setdefault(key, value)

    def _cart(self, screen: Screen) -> list[str]:
        """A list that holds only what the person chose must hold just that again."""
        conditions = []
        for name in self._survey.lists:
            rows, key = self._rows(name, screen), "".join(self._draft.predicates[name].key)
            if rows and all(row.get(key) in self.chosen for row in rows):
                conditions += [self._condition(name, {key: row[key]}) for row in rows]
                conditions.append(f"count({name}) = {len(rows)}")
        return conditions

    def _success(self, action: str, before: Screen, later: list[Screen]) -> list[str]:
        """A message that has come since the action, even if it has gone again."""
        page_of = self._survey.page_of
        page = page_of.get(later[-1])
        own = self._draft.predicates.get(page.name) if page else None
        if not page or not own:
            return []
        earlier = self.values(page.name, before) if page_of.get(before) is page else {}
        said = {
            key: True
            for screen in later
            if page_of.get(screen) is page
            for key, value in self.values(page.name, screen).items()
            if value is True and not own.variables[key].setter and earlier.get(key) is not True
        }
        if said and not self._draft.actions[action].reversible:
            self._draft.actions[action].clears.append(page.name)
        return [self._condition(page.name, said)] if said else []

    def _row_changes(self, name: str, earlier: Sequence[Screen], after: Screen) -> list[str]:
        """Those of the rows that the person named."""
        sights = (self._rows(name, screen) for screen in reversed(earlier))
        old, new = next((rows for rows in sights if rows is not None), []), self._rows(name, after)
        key = "".join(self._draft.predicates[name].key)
        was, now = ({row.get(key): row for row in rows or ()} for rows in (old, new))
        changes = []
        for value in {**was, **now} if new is not None else ():
            if value in self.chosen and was.get(value) != now.get(value):
                fresh = now.get(value, {}).items() if value in was else ()
                wanted = {key: value, **{k: v for k, v in fresh if was[value].get(k) != v}}
                changes.append("no " * (value not in now) + self._condition(name, wanted))
        return changes

    def _rows(self, name: str, screen: Screen) -> list[Values] | None:
        """None if the list is not on that screen."""
        predicate = self._state.app.predicates[name]
        if sight(screen, predicate, {}).where != "page":
            return None
        return [self.values(name, screen, row) for row in find_rows(screen, predicate, {})]

    def _rule(self, conditions: list[str], objective: str) -> None:
        count = len(self._rules)
        body = " & ".join([f"R{count}"] * bool(count) + conditions) or "true"
        self._rules.append(f"R{count + 1}: {body} -> {objective}")

    def _condition(self, name: str, values: Values) -> str:
        return f"{name}({', '.join(f'{v} = {self._literal(x)}' for v, x in values.items())})"

    def _literal(self, value: Any) -> str:
        # A day that was picked from a calendar will soon have passed.
        if isinstance(value, date) and 0 <= (days := (value - self._state.today).days) <= 60:
            return f"today + {days}" if days else "today"
        quoted = isinstance(value, str | bool | frozenset)
        return json.dumps(to_json(value), ensure_ascii=False) if quoted else str(to_json(value))
