"""From checked rules and an app's screens to a plan."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

from vsac.compiler.check.model import (
    Aggregate,
    Checked,
    Constraint,
    Current,
    Match,
    Remembered,
    Rule,
)
from vsac.compiler.plan import actions
from vsac.compiler.plan.needs import Needs
from vsac.compiler.plan.orders import Effect, Order, allows, effect, orders, unplannable
from vsac.compiler.plan.routes import Stop, route
from vsac.compiler.plan.setting import Setting, acts
from vsac.compiler.plan.target_values import TargetValue, slot_of, target_values
from vsac.compiler.schema.model import Action
from vsac.diagnostics import Diagnostic, InputError
from vsac.runtime.python.driver import plan as ir
from vsac.runtime.python.driver.navigation import Choose, Move, Page, Slot

MAX_STOPS = 2000


@lru_cache(maxsize=256)
def plan(checked: Checked) -> ir.Plan:
    """Raises InputError if the screens give no way to satisfy the rules."""
    every = orders(checked)
    return _Planner(checked, {}).plan(_worth_taking(every, checked))


def plan_order(checked: Checked, order: Order, forced: Mapping[Slot, TargetValue]) -> ir.Plan:
    """A plan for just these rules, with other targets for the last. It ends at that one's guard."""
    return _Planner(checked, {order[-1].name: forced}).plan([order])


def _worth_taking(every: list[Order], checked: Checked) -> list[Order]:
    """Only the orders that end as expected; but doing nothing must still be earned."""
    wanted = [order for order in every if checked.expect in (None, order[-1].name)]
    most = max((effect(checked, order) for order in wanted), default=Effect.NONE)
    return [order for order in every if order in wanted or effect(checked, order) > most] or every


@dataclass(frozen=True)
class _Place:
    """What is known, when planning, of where a run stands."""

    page: Page
    known: frozenset[str] = frozenset()
    fired: Order = ()
    is_read: bool = False
    awaits_outcome: bool = False
    # The rules given up since one last fired, and the values that were set for them.
    tried: tuple[str, ...] = ()
    settled: Mapping[Slot, TargetValue] = field(default_factory=dict)
    entered: frozenset[Slot] = frozenset()  # since the run came to this screen


@dataclass(frozen=True)
class _Attempt:
    """A rule to try, what follows if it fires, and what is left if it cannot."""

    needs: Needs
    following: list[Order]
    others: list[Order]

    @property
    def ways_out(self) -> list[Order]:
        """The orders that finish by doing nothing, in place of an action."""
        checked, rule = self.needs.checked, self.needs.rule
        most = max(effect(checked, (rule, *rest)) for rest in self.following)
        return [order for order in self.others if effect(checked, order) < most]


class _Planner:
    def __init__(self, checked: Checked, forced: Mapping[str, Mapping[Slot, TargetValue]]) -> None:
        self.checked, self.schema = checked, checked.schema
        self.navigation = checked.schema.navigation
        self.forced = forced
        self.stops = 0
        parts = [part for rule in checked.by_name.values() for part in rule.parts]
        self.watched = {
            slot_of(part.variable)
            for part in parts
            if isinstance(part, Constraint | Current | Remembered)
        }

    def plan(self, every: list[Order]) -> ir.Plan:
        navigation = self.navigation
        if not navigation.screens:
            message = "running a spec needs the app's screens; add `screens` to this file"
            raise InputError(Diagnostic("unplannable", message, self.schema.span))
        steps = self._pursue(every, _Place(next(iter(navigation.screens.values()))))
        return ir.Plan(
            acts(navigation.setup), steps, acts(navigation.teardown), navigation.timeouts
        )

    def _pursue(self, every: list[Order], place: _Place) -> ir.Block:
        # Doing nothing comes last, wherever it stands in the file.
        rule = min(every, key=self._precedence)[0]
        following = [order[1:] for order in every if order[0] is rule]
        others = [order for order in every if order[0] is not rule]
        needs, checked = self._needs(rule, place), self.checked
        if effect(checked, (rule,)) == Effect.REVERSIBLE and any(
            effect(checked, order) == Effect.IRREVERSIBLE for order in following
        ):
            # To log in is not yet to choose between booking and doing nothing.
            still_open = [order for order in others if allows(order, rule)]
            following += still_open
            others = [each for each in others if needs.is_up_to_the_app or each not in still_open]
        errand = needs.errand(place.settled, actions.free_to_take(checked, place.fired))
        stops = route(self.schema, place.page, place.known, errand)
        if stops is None:
            raise unplannable(rule, needs.obstacle(place.page))
        attempt = _Attempt(needs, following, others)
        self._refuse_vacuous(attempt, stops, place.fired)
        return self._visit(attempt, stops, place)

    def _precedence(self, order: Order) -> tuple[int, bool, int]:
        first = order[0]
        return -effect(self.checked, order), first.kind == "done", self.checked.rules.index(first)

    def _needs(self, rule: Rule, place: _Place) -> Needs:
        wanted = {**target_values(rule, place.fired.count(rule)), **self.forced.get(rule.name, {})}
        # After an action, Done checks the outcome. To set it by hand would prove nothing.
        watches = rule.kind == "done" and any(each.kind == "action" for each in place.fired)
        return Needs(self.checked, rule, wanted, watches)

    def _visit(self, attempt: _Attempt, stops: Sequence[Stop], place: _Place) -> ir.Block:
        self.stops += 1
        needs, stop = attempt.needs, stops[0]
        if self.stops > MAX_STOPS:
            raise unplannable(needs.rule, "the spec has too many alternatives; split it up")
        entered = frozenset(stop.sets).union(() if stop.move else place.entered)
        goes_on = bool(stops[1:] or needs.action_on_screen)
        defaulted = [slot for slot in stop.page.defaults if goes_on and slot not in entered]
        block = self._arrive(attempt, stop, place, defaulted) + self._cut_short(attempt, stops)
        settled = {slot: target for slot, target in needs.targets.items() if slot not in stop.unset}
        here = replace(place, page=stop.page, known=stop.known, is_read=True, awaits_outcome=False)
        here = replace(here, entered=entered.union(defaulted))
        onward = self._visit(attempt, stops[1:], here) if stops[1:] else self._fire(attempt, here)
        decided = needs.decided_on(stop.page)
        if not attempt.others or (stops[1:] and not decided):
            return block + onward
        given_up = replace(here, tried=(*place.tried, needs.rule.name), settled=settled)
        watched = (*self._searched(attempt, stop), *decided) if stops[1:] else ()
        holds = ir.Holds(needs.rule.name, watched)
        fallback = self._give_up(attempt, stop, holds) + self._pursue(attempt.others, given_up)
        return (*block, ir.Branch(holds, onward, fallback))

    def _arrive(
        self, attempt: _Attempt, stop: Stop, place: _Place, defaulted: Sequence[Slot]
    ) -> ir.Block:
        """Move to a stop, read it, and set its variables."""
        needs, page = attempt.needs, stop.page
        setting = self._setting(attempt, page)
        block = self._move(stop.move, place.page, needs.rule, setting) if stop.move else ()
        lists = needs.lists_on(page)
        until = self._outcomes(attempt, page) if place.awaits_outcome else ()
        if stop.move or not place.is_read:
            block += (replace(setting.read, until=() if lists else until),)
            block += (ir.Clock(page.took),) if page.took and page.took in self.watched else ()
        needs.require_values(page, stop.sets)
        block += setting.block(stop.sets, defaulted)
        return (*block, *(ir.ReadList(name, until if name == lists[-1] else ()) for name in lists))

    def _move(self, move: Move, start: Page, rule: Rule, setting: Setting) -> ir.Block:
        if move.action:
            action = self.schema.actions[move.action]
            picked = (ir.PickRow(rule.name, action.row),) if action.row else ()
            return (*picked, *actions.ordinary_steps(self.schema, action, start, rule))
        block = setting.steps(move.steps, {})
        if not move.row:
            return block
        if not isinstance(first := block[0], ir.Act):
            raise unplannable(rule, "the step that opens a row cannot have an until")
        return (ir.PickRow(rule.name, move.row), replace(first, row=move.row), *block[1:])

    def _outcomes(self, attempt: _Attempt, page: Page) -> tuple[ir.Holds, ...]:
        """What the rules that may come next expect an action to bring about on this screen."""
        rules = [attempt.needs.rule, *(order[0] for order in attempt.others)]
        tests = (
            Needs(self.checked, rule, target_values(rule), rule.kind == "done").outcome_on(page)
            for rule in rules
        )
        return tuple(dict.fromkeys(test for test in tests if test))

    def _fire(self, attempt: _Attempt, place: _Place) -> ir.Block:
        rule = attempt.needs.rule
        action = self.schema.actions.get(rule.objective)
        guarded = self._guard(attempt, place, action)
        if attempt.following == [()] or rule.kind == "done":
            return guarded
        expect = self.checked.expect
        if expect and all(order[-1].name != expect for order in attempt.following):
            # The run can no longer end as expected, so it stops short of the action.
            return (ir.Require(ir.Holds(expect)), ir.Guard("Done", expect))
        after = replace(place, fired=(*place.fired, rule), tried=(), settled={})
        if action is None:
            return guarded + self._pursue(attempt.following, after)
        if action.reversible:
            made = actions.ordinary_steps(self.schema, action, place.page, rule)
        else:
            made = (ir.Commit(action.name, actions.trigger(action, rule)),)
        page = actions.destination(self.schema, action, place.page)
        kept = [slot for slot in place.entered if slot[0] not in action.clears]
        lists = {name for name, each in self.schema.predicates.items() if each.rows}
        after = _Place(
            page,
            place.known - lists - set(action.clears),
            after.fired,
            awaits_outcome=True,
            entered=frozenset(kept if page is place.page else ()),
        )
        return (*guarded, *made, *self._pursue(attempt.following, after))

    def _guard(self, attempt: _Attempt, place: _Place, action: Action | None) -> ir.Block:
        needs, page, name = attempt.needs, place.page, attempt.needs.rule.name
        guard = ir.Guard(needs.rule.objective, name, tried=place.tried)
        if action is None:
            return (guard,)
        picked: ir.Block = (ir.PickRow(name, action.row),) if action.row else ()
        before = () if action.reversible else actions.before(action, page)
        again: ir.Block = ()
        if any(act.gesture != "hover" for act in before):
            lists = map(ir.ReadList, needs.lists_on(page))
            again = (self._setting(attempt, page).read, *lists, *picked)
        guard = replace(guard, row=action.row, reversible=action.reversible)
        return (*picked, *before, *again, guard)

    def _cut_short(self, attempt: _Attempt, stops: Sequence[Stop]) -> ir.Block:
        """No search on a later screen can mend a value that shows only on this one."""
        needs, (stop, *later) = attempt.needs, stops
        setters = [each.page.setters[slot] for each in later for slot in each.sets]
        looks_ahead = any(isinstance(part, Current | Aggregate) for part in needs.rule.parts)
        if self.forced or looks_ahead or not any(isinstance(each, Choose) for each in setters):
            return ()
        last_seen = set(stop.page.shows).difference(*(each.page.shows for each in later))
        slots = tuple(
            slot
            for slot, target in needs.targets.items()
            if slot in needs.settable - stop.unset and slot[0] in last_seen and not target.several
            if all(target_values(order[0]).get(slot) == target for order in attempt.others)
        )
        return (ir.Require(ir.Holds(needs.rule.name, slots)),) if slots else ()

    def _give_up(self, attempt: _Attempt, stop: Stop, test: ir.Holds) -> ir.Block:
        """Doing nothing is not earned by a value that the app took wrongly, or did not judge."""
        needs = attempt.needs
        excuses = [
            {slot: target for rule in order for slot, target in target_values(rule).items()}
            for order in attempt.ways_out
        ]
        entered = [
            slot
            for slot, target in needs.targets.items()
            if slot in needs.settable - stop.unset and slot[0] in stop.known and not target.several
        ]
        overlooked = tuple(slot for slot in entered if any(slot not in each for each in excuses))
        block = (ir.Require(ir.Holds(needs.rule.name, overlooked)),) if overlooked else ()
        one_of_several = any(each[s].several for each in excuses for s in entered if s in each)
        return (*block, ir.Tried(test)) if one_of_several else block

    def _refuse_vacuous(self, attempt: _Attempt, stops: Sequence[Stop], fired: Order) -> None:
        """To say that nothing is free before 7 is to speak of every time before 7."""
        needs = attempt.needs
        for other in (rule for order in attempt.ways_out for rule in order):
            named = {part.predicate for part in other.parts if isinstance(part, Match)}
            answers = [{s for s in needs.decided_on(stop.page) if s[0] in named} for stop in stops]
            # A run does not go back to a search for an answer that a later screen gives.
            searched = {
                slot
                for place, stop in enumerate(stops)
                if all(later <= answers[place] for later in answers[place:])
                for slot in self._searched(attempt, stop)
            }
            # Nor does it go back to a value that an earlier step chose.
            steps = [each for each in fired if each.kind == "action" and named & needs.predicates]
            chosen = {
                slot
                for each in (
                    needs,
                    *(Needs(self.checked, s, target_values(s), False) for s in steps),
                )
                for slot in each.settable
                if each.targets[slot].several
            }
            for slot, target in target_values(other).items():
                if target.several and slot in chosen - searched:
                    raise unplannable(
                        other,
                        f"it would pass without trying every {'.'.join(slot)} for "
                        f"{needs.rule.name}; set that with `choose` on the screen that shows the "
                        "answer, or name the rule that must finish with `expect`",
                    )

    def _searched(self, attempt: _Attempt, stop: Stop) -> list[Slot]:
        return list(filter(self._setting(attempt, stop.page).searches, stop.sets))

    def _setting(self, attempt: _Attempt, page: Page) -> Setting:
        popups = tuple(
            ir.Dismiss(popup.name, popup.on, acts(popup.dismiss))
            for popup in self.navigation.popups
            if page.name in popup.screens or not popup.screens
        )
        needs, read = attempt.needs, ir.Read(page, popups)
        decided, may_idle = needs.decided_on(page), bool(attempt.ways_out)
        return Setting(needs.rule.name, needs.targets, read, self.schema, decided, may_idle)
