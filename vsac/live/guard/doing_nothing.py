"""Doing nothing must be earned. One full time slot does not show that no table is free."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, cast

from vsac.compiler.check import Checked
from vsac.compiler.check.model import Happened, Rule
from vsac.compiler.plan.routes import moved_slots
from vsac.compiler.plan.target_values import TargetValue, slot_of, target_values
from vsac.compiler.schema.model import DONE
from vsac.live.guard.effects import shown
from vsac.live.guard.record import RecordedMonitor
from vsac.project.traces import play
from vsac.runtime.python.driver.choices import (
    Choice,
    named_by,
    shown_choices,
    took_effect,
    would_suit,
)
from vsac.runtime.python.driver.device import control_of
from vsac.runtime.python.driver.navigation import Choose, Page, Slot
from vsac.runtime.python.driver.session import Session
from vsac.runtime.python.driver.signs import unfinished
from vsac.runtime.python.monitor import BaseMonitor
from vsac.runtime.python.screen import Node
from vsac.runtime.python.verdicts import Failure, Verdict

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
    """What has been tried of all that would permit an action. With no session, apps report it."""

    def __init__(self, monitor: RecordedMonitor, session: Session | None = None) -> None:
        self._session, self._monitor = session, monitor
        predicates = monitor.checked.schema.predicates
        self._fallbacks = fallbacks(monitor.checked)
        names = {name for each in self._fallbacks for name, _ in each.decided}
        # A row that is out of view may be the one to act on.
        self.lists = sorted(
            name for name in names if (predicates[name].rows if session else predicates[name].key)
        )
        # The choices that the latest tap was on.
        self.chosen: dict[Slot, Choice] = {}
        self.forget()

    def forget(self) -> None:
        """After an action, what the app has turned down may be on offer."""
        screens = self._monitor.checked.schema.navigation.screens.values() if self._session else ()
        self._searches = []
        for fallback in self._fallbacks:
            owners = {name for name, _ in fallback.decided}
            pages: list[Page | None] = [page for page in screens if owners & set(page.shows)]
            searches = (_Search(self._monitor, fallback, page) for page in pages or [None])
            self._searches += [search for search in searches if search.matters]

    def play(self, event: Mapping[str, Any]) -> Verdict:
        """Judge what an app reports. Its answer counts for a choice only if it came no earlier."""
        if event.get("attempt") == DONE:
            return self.attempt_done()
        verdict = play(cast(BaseMonitor, self._monitor), event)
        if "attempt" in event and verdict:
            self.forget()
        told = {(name, each) for name, row in event.get("observe", {}).items() for each in row}
        for search in self._searches:
            search.note({}, told)
        return verdict

    def awaits_answer(self) -> bool:
        """Whether the screen is one on which choices are answered."""
        front = self._session.freshness.front if self._session else frozenset()
        return any(name in front for each in self._searches for name, _ in each.fallback.decided)

    def answers(self) -> list[Failure]:
        """What stands against the choice that has been made, or has yet to be shown for it."""
        return [failure for search in self._searches for failure in search.answers()]

    def choices_at(self, node: Node | None) -> dict[Slot, Choice]:
        """What a tap on this element would choose."""
        if node is None or self._session is None or not self._searches:
            return {}
        screen = self._session.screen
        parts = {*screen.ancestors(node), *screen.subtree(control_of(screen, node) or node)}
        found = {}
        for search in self._searches:
            for slot, setter in search.choosers.items():
                offered = shown_choices(self._session, setter.choices)
                if len(hit := [each for each in offered if offered[each] in parts]) == 1:
                    found[slot] = hit[0]
        return found

    def note(self) -> None:
        """Take in the screen that the monitor has just seen."""
        session = self._session
        if session is None or session.screen.busy:
            return
        chosen, self.chosen = self.chosen, {}
        for search in self._searches:
            in_front = search.page is None or bool(session.find(search.page.on))
            if in_front:
                search.note(chosen, search.fallback.decided)
            search.note_offers(session, in_front)

    def attempt_done(self) -> Verdict:
        if objection := self.objection():
            return Verdict("block", f"{DONE} is blocked. {objection}")
        grounds, verdict = self._grounds(), self._monitor.attempt(DONE)
        return replace(verdict, message=verdict.message + grounds) if verdict else verdict

    def objection(self) -> str:
        """Why no Done rule that holds has been earned yet, or ""."""
        reasons = [" ".join(self._against(rule)) for rule in self._holding()]
        return reasons[0] if reasons and all(reasons) else ""

    def _grounds(self) -> str:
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
            lists = self._monitor.state["lists"]
            for name in sorted({name for name, _ in fallback.decided} & set(self.lists)):
                if not lists[name]["complete"]:
                    yield f"{done.name} holds only for the {name} rows that have been seen."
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
    """The values that can be chosen on one screen, or anywhere, and those turned down."""

    monitor: RecordedMonitor
    fallback: Fallback
    page: Page | None
    ruled_out: set[Path] = field(default_factory=set)
    # The times on offer may depend on the day, so choices are kept by the values before them.
    _offered: dict[Path, dict[Choice, None]] = field(default_factory=dict)
    # What says that more are on offer than show.
    _more: dict[Path, str] = field(default_factory=dict)
    _visited: set[Path] = field(default_factory=set)
    # Those whose tap took effect, less any that left a table on offer or unanswered for.
    _tapped: set[tuple[Path, Choice]] = field(default_factory=set)
    _here: Path | None = None
    # The values as last noted, and the variables that have been told since they changed.
    _values: Path = ()
    _told: set[Slot] = field(default_factory=set)

    def __post_init__(self) -> None:
        predicates, decided = self.monitor.checked.schema.predicates, self.fallback.decided
        self._shows = set(self.page.shows) if self.page else {name for name, _ in decided}
        self._setters = self.page.setters if self.page else {}
        self.choosers = {s: each for s, each in self._setters.items() if isinstance(each, Choose)}
        self._spoken_of = set(target_values(self.fallback.done))
        wanted = target_values(self.fallback.action)
        self._targets: dict[Slot, TargetValue] = {
            slot: wanted[slot]
            for slot in dict.fromkeys([*self._setters, *wanted])
            if slot in wanted and slot[0] in self._shows and not predicates[slot[0]].key
            if slot not in decided and self._is_choice(slot, wanted[slot])
        }
        self.matters = any(t.several or s in self._spoken_of for s, t in self._targets.items())

    def _is_choice(self, slot: Slot, target: TargetValue) -> bool:
        if slot in self._setters:
            return slot in self.choosers or target.exhaustive or slot in self._spoken_of
        screens = self.monitor.checked.schema.navigation.screens.values()
        if self.page and any(slot in page.setters for page in screens):
            return target.several and slot in self._spoken_of
        # Nothing says who sets it. People choose times, and apps set prices.
        variable = target.variable
        is_open = slot in self._spoken_of and not variable.currency_signs
        return target.several and (is_open or variable.type in ("date", "time"))

    def answers(self) -> list[Failure]:
        failed = [] if None in self._current() else self._failures()
        return [each for each in failed if _slot(each) in self.fallback.decided]

    def _current(self) -> Path:
        return tuple(self.monitor.value(".".join(slot)) for slot in self._targets)

    def note(self, chosen: Mapping[Slot, Choice], told: Iterable[Slot]) -> None:
        slots, decided, values = list(self._targets), self.fallback.decided, self._current()
        before, self._values = self._values or (None,) * len(slots), values
        self._told = {*told, *(self._told if values == before else ())}
        failed = self._failures()
        if any(_slot(each) not in {*slots, *decided} for each in failed):
            self._here = None
            return
        self._here = values
        self._visited.add(values)
        # An answer that cannot be read is no refusal.
        refused = any(_slot(f) in decided & self._told and f.observed is not None for f in failed)
        fits = not any(_slot(f) in slots for f in failed)
        (self.ruled_out.add if refused and fits else self.ruled_out.discard)(values)
        for place, slot in enumerate(slots):
            choice = chosen.get(slot)
            if choice and took_effect(self._monitor, slot, choice[0], before[place]):
                mark = self._tapped.discard if fits and not refused else self._tapped.add
                mark((values[:place], choice))

    def note_offers(self, session: Session, in_front: bool) -> None:
        for place, slot in enumerate(self._targets if self._here is not None else ()):
            setter, path = self.choosers.get(slot), (self._here or ())[:place]
            choices = shown_choices(session, setter.choices) if setter else {}
            if setter and choices and (in_front or setter.open):
                offered = self._offered.setdefault(path, {})
                offered.update({each: None for each, node in choices.items() if node.enabled})
                self._more[path] = unfinished(session.screen, list(choices.values()))

    def left(self, path: Path = ()) -> Iterator[str]:
        """What is still to be tried, in words."""
        if len(path) == len(self._targets):
            if path not in self.ruled_out:
                yield self.spelt(path)
            return
        slot, target = list(self._targets.items())[len(path)]
        where = f" with {self.spelt(path)}" if path else ""
        offered = self._offered.get(path, {})
        named = {label: named_by(self._monitor, target.variable, label) for label, _ in offered}
        seen = {each[len(path)] for each in self._visited if each[: len(path)] == path}
        rule = self.fallback.action
        known = {*seen, *named.values()} - {None}
        values = sorted(
            (v for v in known if would_suit(self._monitor, rule.name, slot, v)), key=str
        )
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
        if not complete and (more := self._more.get(path)):
            yield f"the choices that do not show yet ({more})"
        if not complete and path not in self._offered:
            wanted = [
                f"{c.op} {c.written}" for c in rule.constraints if slot_of(c.variable) == slot
            ]
            yield f"each {slot[1]} {' and '.join(wanted)}{where}{self._advice(slot, target)}"

    def _advice(self, slot: Slot, target: TargetValue) -> str:
        if slot in self.choosers or target.exhaustive:
            return f", on the screen {self.page.name}" if self.page else ""
        return (
            f" (nothing lists them: in app.yaml, set {'.'.join(slot)} with `choose`, or give "
            f"{slot[0]} a `key` and have the app report the whole list)"
        )

    @property
    def _monitor(self) -> BaseMonitor:
        return cast(BaseMonitor, self.monitor)

    def spelt(self, path: Path) -> str:
        pairs = zip(self._targets.values(), path, strict=False)
        return ", ".join(f"{w.variable.name} = {shown(w.variable, value)}" for w, value in pairs)

    def _failures(self) -> list[Failure]:
        """Those that say which table this is: on this screen, or spoken of by the Done rule."""
        return [
            failure
            for failure in self.monitor.unmet(self.fallback.action.name)
            if failure.predicate in self._shows or _slot(failure) in self._spoken_of
        ]


def _slot(failure: Failure) -> Slot:
    return failure.predicate or "", failure.variable or ""
