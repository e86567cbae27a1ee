"""How a spec's new rules stand to its old ones. Every difference is replayed on both monitors."""

from dataclasses import dataclass, field
from datetime import date
from typing import Any, Literal

from vsac.compiler.check import Checked
from vsac.compiler.check.secrets import Secrets
from vsac.compiler.diff.vocabulary import UndecidedError
from vsac.compiler.lower import lower
from vsac.project.evidence import Follower
from vsac.project.traces import play
from vsac.runtime.python.verdicts import MASK, Verdict, written

Event = dict[str, Any]
Relation = Literal["same", "stricter", "looser", "different", "undecided", "new", "removed"]


@dataclass(frozen=True)
class Comparison:
    relation: Relation
    # A trace that the new rules allow, and whose last attempt the old ones block.
    witness: list[Event] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def is_safe(self) -> bool:
        return self.relation in ("same", "stricter", "new")


def compare(old: Checked, new: Checked, today: date) -> Comparison:
    """Both must have been checked against one schema."""
    if _behaviour(old) == _behaviour(new):
        return Comparison("same")
    from vsac.compiler.diff.search import Search

    def shows(allowing: Checked, blocking: Checked, trace: list[Event]) -> bool:
        allowed, (*earlier, last) = (_verdicts(each, trace, today) for each in (allowing, blocking))
        return all([*allowed, *earlier]) and not last

    witness: list[Event] = []
    notes: list[str] = []
    try:
        search = Search(old, new, today)
        if gained := search.allowed_only_by("new", lambda trace: shows(new, old, trace)):
            witness, notes = (
                _without_secrets(gained, old, new),
                _told(old, gained, today, "may now"),
            )
        if lost := search.allowed_only_by("old", lambda trace: shows(old, new, trace)):
            notes += _told(new, lost, today, "may no longer")
    except UndecidedError as error:
        return Comparison("undecided", witness, [*notes, f"It cannot be decided: {error}."])
    if gained:
        return Comparison("different" if lost else "looser", witness, notes)
    return Comparison("stricter" if lost else "same", [], notes)


def _behaviour(checked: Checked) -> object:
    program = lower(checked)
    rules = [(r.kind, r.objective, r.open_while, r.guard, r.updates) for r in program.rules]
    return rules, program.parameters


def _verdicts(checked: Checked, trace: list[Event], today: date) -> list[Verdict]:
    start = trace[0].get("evidence")
    follower = Follower(checked, {}, None if start else today)
    if start:
        follower.take(start)
    return [play(follower.monitor, event) for event in trace[bool(start) :]]


def _told(blocking: Checked, trace: list[Event], today: date, verb: str) -> list[str]:
    """What the last attempt does that these rules object to."""
    action, failed = trace[-1]["attempt"], _verdicts(blocking, trace, today)[-1].failed
    earlier = [event["attempt"] for event in trace[:-1] if "attempt" in event]
    # The rule that comes nearest to permitting it.
    rules = [each.rule for each in failed if each.op != "open"] or [failed[0].rule]
    nearest = [each for each in failed if each.rule == min(rules, key=rules.count)]
    values = {
        f"{each.variable} = {written(variable, each.observed)}"
        if each.observed is not None
        else f"an unknown {each.variable}": None
        for each in nearest
        if (variable := blocking.schema.variables.get(f"{each.predicate}.{each.variable}"))
        if each.part is not None and each.op != "complete"
    }
    what = (
        f"have {' and '.join(values)}"
        if values
        else "happen again"
        if action in earlier
        else "happen"
    )
    after = f", after {' and '.join(dict.fromkeys(earlier))}" if set(earlier) - {action} else ""
    side = "old" if verb == "may now" else "new"
    reasons = "; ".join(each.message for each in nearest)
    return [f"{action} {verb} {what}{after}. Under the {side} rules, {reasons}."]


def _without_secrets(trace: list[Event], old: Checked, new: Checked) -> list[Event]:
    """The trace, less the secrets that the rules spell."""
    if not new.schema.has_secrets:
        return trace
    of_old, of_new = Secrets(old, {}), Secrets(new, {})

    def masked(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: each if key == "attempt" else masked(each) for key, each in value.items()}
        if isinstance(value, list):
            return list(map(masked, value))
        if value is None or isinstance(value, bool):
            return value
        return value if of_old.masked(of_new.masked(str(value))) == str(value) else MASK

    return list(map(masked, trace))
