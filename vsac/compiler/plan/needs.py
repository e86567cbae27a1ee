"""What one rule needs of the screens: variables to set, and predicates to see."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from vsac.compiler.check.model import Checked, Constraint, Current, Match, Remembered, Rule
from vsac.compiler.plan.orders import unplannable
from vsac.compiler.plan.routes import Errand, moved_slots
from vsac.compiler.plan.target_values import TargetValue, slot_of
from vsac.runtime.python.driver import plan as ir
from vsac.runtime.python.driver.navigation import Choose, Page, Setter, Slot, Step, parts_of


@dataclass(frozen=True)
class Needs:
    checked: Checked
    rule: Rule
    targets: Mapping[Slot, TargetValue]
    only_watches: bool  # it sets nothing

    @cached_property
    def pages(self) -> list[Page]:
        return list(self.checked.schema.navigation.screens.values())

    @cached_property
    def settable(self) -> frozenset[Slot]:
        if self.only_watches:
            return frozenset()
        moved = {slot for page in self.pages for move in page.moves for slot in moved_slots(move)}
        set_here = {
            slot
            for page in self.pages
            for slot, setter in page.setters.items()
            if slot in self.targets and _can_set(setter, self.targets[slot])
        }
        return frozenset(set_here | moved & self._valued)

    @cached_property
    def predicates(self) -> frozenset[str]:
        """Those that its guard looks at, or that a later rule remembers from now."""
        checked, rule = self.checked, self.rule
        nevers = [never for never in checked.nevers if never.objective == rule.objective]
        parts = [part for each in (rule, *nevers) for part in each.parts]
        variables = [part.variable for part in parts if isinstance(part, Constraint | Current)]
        variables += [rule.distinct] if rule.distinct else []
        variables += [
            part.variable
            for each in (*checked.rules, *checked.nevers)
            for part in each.parts
            if isinstance(part, Remembered) and part.rule == rule.name
        ]
        for variable in variables:
            is_position = checked.schema.predicates[variable.predicate].rows and not variable.read
            is_timed = any(page.took == slot_of(variable) for page in self.pages)
            if not (variable.read or is_timed or (is_position and variable.name == "position")):
                reason = f"a run sees only the screen, and {variable.qualified} has no read"
                raise unplannable(rule, reason)
        names = {part.predicate for part in parts if isinstance(part, Match)}
        action = checked.schema.actions.get(rule.objective)
        names |= {action.row} if action and action.row else set()
        return frozenset(names | {variable.predicate for variable in variables})

    @property
    def _valued(self) -> frozenset[Slot]:
        return frozenset(slot for slot, target in self.targets.items() if target.values)

    def errand(self, settled: Mapping[Slot, TargetValue], free: frozenset[str]) -> Errand:
        """`settled` is what was set for a rule that has been given up."""
        targets = self.targets
        is_set = {
            s for s in self.settable if settled.get(s) == targets[s] and not targets[s].several
        }
        return Errand(
            must_set=self.settable - is_set,
            may_set=frozenset(is_set),
            valued=self._valued,
            must_know=self.predicates,
            rows=frozenset(match.predicate for match in self.rule.matches),
            action=self.action_on_screen,
            free=free,
        )

    @property
    def action_on_screen(self) -> str | None:
        """The rule's action, unless that is a link, which opens from any screen."""
        is_link = self.rule.objective in self.checked.schema.navigation.links
        return self.rule.objective if self.rule.kind == "action" and not is_link else None

    @property
    def is_up_to_the_app(self) -> bool:
        """Whether the rule could fail though the app took every value that was entered."""
        on_lists = any(self.checked.schema.predicates[name].key for name in self.predicates)
        return on_lists or bool(self.targets.keys() - self.settable)

    def require_values(self, page: Page, slots: Sequence[Slot]) -> None:
        """A setter's steps may use the value of another variable, too."""
        for slot in slots:
            used = {step.uses for step in parts_of(page.setters[slot], Step)}
            if lacking := sorted(each for each in used - self._valued if each):
                reason = f"setting {'.'.join(slot)} needs a value for {'.'.join(lacking[0])}"
                raise unplannable(self.rule, reason)

    def decided_on(self, page: Page) -> tuple[Slot, ...]:
        """The rule's variables on a screen that are for the app to decide."""
        return tuple(s for s in self.targets if s[0] in page.shows and s not in self.settable)

    def lists_on(self, page: Page) -> list[str]:
        declared = self.checked.schema.predicates
        return [name for name in page.shows if name in self.predicates and declared[name].rows]

    def outcome_on(self, page: Page) -> ir.Holds | None:
        """The test that an action has had the effect on this screen which the rule waits for."""
        shown = self.predicates & set(page.shows)
        # A screen's time is taken when the wait for it is over, and before its lists are read.
        is_timed = page.took in self.targets and not self.lists_on(page)
        if shown and shown == self.predicates and not self.settable and not is_timed:
            return ir.Holds(self.rule.name)
        decided = tuple(slot for slot in self.decided_on(page) if slot != page.took)
        return ir.Holds(self.rule.name, decided) if decided else None

    def obstacle(self, start: Page) -> str:
        """Why no route was found."""
        rule = self.rule
        if self.action_on_screen and not any(rule.objective in p.actions for p in self.pages):
            return f"no screen has the action {rule.objective}; list it in a screen's actions"
        if unseen := sorted(self.predicates - {name for page in self.pages for name in page.shows}):
            return f"no screen shows {unseen[0]}; list it in a screen's shows"
        goals = [f"set {'.'.join(slot)}" for slot in sorted(self.settable)]
        goals += [f"see {name}" for name in sorted(self.predicates)]
        goals += [f"make {rule.objective}"] if self.action_on_screen else []
        return (
            f"no moves from the screen {start.name} let a run {', '.join(goals)}; check that "
            "each predicate is shown, or kept, on the last screen, and that the rule has a value "
            "for each move that uses one"
        )


def _can_set(setter: Setter, target: TargetValue) -> bool:
    if isinstance(setter, Choose) and not any(step.uses for step in setter.open):
        return True
    return bool(target.values)
