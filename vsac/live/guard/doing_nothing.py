"""Doing nothing must be earned. One full time slot does not show that no table is free."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from vsac.compiler.check import Checked
from vsac.compiler.check.model import Happened, Rule
from vsac.compiler.plan.routes import moved_slots
from vsac.compiler.plan.target_values import TargetValue, slot_of, target_values
from vsac.compiler.schema.model import DONE
from vsac.live.guard.effects import parsed, shown
from vsac.live.guard.record import RecordedMonitor
from vsac.runtime.python.driver.choices import Choice, shown_choices
from vsac.runtime.python.driver.device import control_of
from vsac.runtime.python.driver.lists import reported
from vsac.runtime.python.driver.navigation import Choose, Page, Slot
from vsac.runtime.python.driver.session import Session
from vsac.runtime.python.screen import Node
from vsac.runtime.python.verdicts import Failure

# The values of a search's first few variables.
Path = tuple[Any, ...]


@dataclass(frozen=True)
class Fallback:
    """A Done rule that holds where the app's own answer rules out an action."""

    done: Rule
    action: Rule
    # The variables that give that answer, such as whether a table is free.
    decided: frozenset[Slot]


def fallbacks(checked: Checked) -> list[Fallback]:
    pages = checked.schema.navigation.screens.values()
    settable = {slot for page in pages for slot in page.setters}
    settable |= {slot for page in pages for move in page.moves for slot in moved_slots(move)}
    found = []
    for done in (rule for rule in checked.rules if rule.kind == "done"):
        after = {c.name for c in done.conditions if isinstance(c, Happened) and not c.negated}
        for action in (rule for rule in checked.rules if rule.kind == "action"):
            own, other = set(done.constraints), set(action.constraints)
            mine, theirs = ({slot_of(c.variable) for c in d} for d in (own - other, other - own))
            decided = frozenset(mine & theirs) - settable
            if decided and not after & {action.name, action.objective}:
                found.append(Fallback(done, action, decided))
    return found


class Alternatives:
    """What the agent has tried of all that would let it act, as far as the schema lists that."""

    def __init__(self, session: Session, monitor: RecordedMonitor) -> None:
        self._session, self._monitor = session, monitor
        schema = monitor.checked.schema
        self._fallbacks = fallbacks(monitor.checked)
        names = {name for each in self._fallbacks for name, _ in each.decided}
        # A row that is out of view may be the one to act on.
        self.lists = sorted(name for name in names if schema.predicates[name].rows)
        # The choices that the latest tap was on.
        self.chosen: dict[Slot, Choice] = {}
        self.forget()

    def forget(self) -> None:
        """After an action, what the app has turned down may be on offer."""
        self._searches = [
            search
            for fallback in self._fallbacks
            for page in self._monitor.checked.schema.navigation.screens.values()
            if (search := _Search(self._session, self._monitor, fallback, page)).matters
        ]

    def choices_at(self, node: Node | None) -> dict[Slot, Choice]:
        """What a tap on this element would choose."""
        if node is None or not self._searches:
            return {}
        screen = self._session.screen
        parts = {*screen.ancestors(node), *screen.subtree(control_of(screen, node) or node)}
        found = {}
        for search in self._searches:
            for slot, setter in search.page.setters.items():
                if isinstance(setter, Choose):
                    offered = shown_choices(self._session, setter.choices)
                    if len(hit := [each for each in offered if offered[each] in parts]) == 1:
                        found[slot] = hit[0]
        return found

    def note(self) -> None:
        """Take in the screen that the monitor has just seen."""
        chosen, self.chosen = self.chosen, {}
        for search in self._searches:
            search.note(chosen)

    def objection(self) -> str:
        """Why no Done rule that holds has been earned yet, or ""."""
        reasons = [" ".join(self._against(rule)) for rule in self._holding()]
        return reasons[0] if reasons and all(reasons) else ""

    def grounds(self) -> str:
        """What doing nothing rests on, for the agent to pass on. Empty for any other ending."""
        if not (live := [each for rule in self._holding()[:1] for each in self._live(rule)]):
            return ""
        searches = [search for search in self._searches if search.fallback in live]
        tried = sorted({search.spelt(path) for search in searches for path in search.ruled_out})
        actions = " or ".join(dict.fromkeys(each.action.objective for each in live))
        basis = f"what was tried: {'; '.join(tried)}" if tried else "the screen as it is now"
        return f" Going without {actions} rests on {basis}. No other choice has been checked."

    def _holding(self) -> list[Rule]:
        rules = self._monitor.checked.by_objective[DONE]
        return [rule for rule in rules if not self._monitor.unmet(rule.name)]

    def _live(self, done: Rule) -> list[Fallback]:
        return [
            each
            for each in self._fallbacks
            if each.done is done
            if not any(failure.op == "open" for failure in self._monitor.unmet(each.action.name))
        ]

    def _against(self, done: Rule) -> Iterator[str]:
        for fallback in self._live(done):
            rule = fallback.action
            if self._is_permitted(rule):
                yield f"{done.name} holds, but so does {rule.name}: {rule.objective} can be made."
            for search in self._searches:
                if search.fallback is fallback and (left := list(search.left())):
                    yield (
                        f"{done.name} holds only for what has been tried, and {rule.name} may "
                        f"still permit {rule.objective}. Try {'; '.join(left)}."
                    )

    def _is_permitted(self, rule: Rule) -> bool:
        monitor = self._monitor
        row = monitor.checked.schema.actions[rule.objective].row
        targets = monitor.state["lists"][row]["rows"] if row else [None]
        return any(monitor.would_permit(rule.objective, t).rule == rule.name for t in targets)


@dataclass
class _Search:
    """The values that can be chosen on one screen, and those that the app has turned down."""

    session: Session
    monitor: RecordedMonitor
    fallback: Fallback
    page: Page
    ruled_out: set[Path] = field(default_factory=set)
    # The times on offer may depend on the day, so choices are kept by the values before them.
    _offered: dict[Path, dict[Choice, None]] = field(default_factory=dict)
    _visited: set[Path] = field(default_factory=set)
    # Those that were tapped, less any that left a table on offer or unanswered for.
    _tapped: set[tuple[Path, Choice]] = field(default_factory=set)
    _here: Path | None = None

    def __post_init__(self) -> None:
        page, predicates = self.page, self.monitor.checked.schema.predicates
        self._spoken_of = set(target_values(self.fallback.done))
        wanted = target_values(self.fallback.action)
        self._targets: dict[Slot, TargetValue] = {
            slot: wanted[slot]
            for slot, setter in page.setters.items()
            if slot in wanted and slot[0] in page.shows and not predicates[slot[0]].key
            if isinstance(setter, Choose) or wanted[slot].exhaustive
        }
        answers = any(name in page.shows for name, _ in self.fallback.decided)
        open_ = any(target.several or s in self._spoken_of for s, target in self._targets.items())
        self.matters = answers and open_

    def note(self, chosen: dict[Slot, Choice]) -> None:
        session, slots = self.session, list(self._targets)
        if in_front := bool(session.find(self.page.on)):
            values = tuple(self.monitor.value(".".join(slot)) for slot in slots)
            failed = self._failures()
            astray = any(_slot(f) not in {*slots, *self.fallback.decided} for f in failed)
            self._here = None if astray else values
            if not astray:
                self._visited.add(values)
                # An answer that cannot be read is no refusal.
                refused = any(
                    _slot(f) in self.fallback.decided and f.observed is not None for f in failed
                )
                fits = not any(_slot(f) in slots for f in failed)
                (self.ruled_out.add if refused and fits else self.ruled_out.discard)(values)
                for place, slot in enumerate(slots):
                    if slot in chosen:
                        mark = self._tapped.discard if fits and not refused else self._tapped.add
                        mark((values[:place], chosen[slot]))
        for place, slot in enumerate(slots if self._here is not None else ()):
            setter = self.page.setters[slot]
            if isinstance(setter, Choose) and (in_front or setter.open):
                for choice, node in shown_choices(session, setter.choices).items():
                    offered = self._offered.setdefault((self._here or ())[:place], {})
                    if node.enabled:
                        offered[choice] = None

    def left(self, path: Path = ()) -> Iterator[str]:
        """What is still to be tried, in words."""
        if len(path) == len(self._targets):
            if path not in self.ruled_out:
                yield self.spelt(path)
            return
        slot, target = list(self._targets.items())[len(path)]
        where = f" with {self.spelt(path)}" if path else ""
        offered = self._offered.get(path, {})
        named = {label: parsed(self.monitor, target.variable, label) for label, _ in offered}
        seen = {each[len(path)] for each in self._visited if each[: len(path)] == path}
        values = sorted(self._accepted(slot, {*seen, *named.values()} - {None}), key=str)
        for value in values:
            yield from self.left((*path, value))
        complete = target.exhaustive and len(values) >= len(target.values)
        twins = {label for label, nth in offered if nth}
        # Where a label names no value, or names that of another choice too, only a tap tells.
        for label, nth in offered:
            vague = (
                not complete if named[label] is None else label in twins and named[label] in values
            )
            if vague and (path, (label, nth)) not in self._tapped:
                yield f'the choice "{label}"{f" number {nth + 1}" * (label in twins)}{where}'
        if not complete and path not in self._offered:
            rule = self.fallback.action
            wanted = [
                f"{c.op} {c.written}" for c in rule.constraints if slot_of(c.variable) == slot
            ]
            yield f"each {slot[1]} {' and '.join(wanted)}{where}, on the screen {self.page.name}"

    def spelt(self, path: Path) -> str:
        pairs = zip(self._targets.values(), path, strict=False)
        return ", ".join(f"{w.variable.name} = {shown(w.variable, value)}" for w, value in pairs)

    def _failures(self) -> list[Failure]:
        """Those that say which table this is: on this screen, or spoken of by the Done rule."""
        return [
            failure
            for failure in self.monitor.unmet(self.fallback.action.name)
            if failure.predicate in self.page.shows or _slot(failure) in self._spoken_of
        ]

    def _accepted(self, slot: Slot, values: set[Any]) -> Iterator[Any]:
        monitor = self.monitor.copy()
        for value in values:
            monitor.observe({slot[0]: reported({slot[1]: value})})
            failed = monitor.unmet(self.fallback.action.name)
            if not any(_slot(each) == slot and each.expected is not None for each in failed):
                yield value


def _slot(failure: Failure) -> Slot:
    return failure.predicate or "", failure.variable or ""
