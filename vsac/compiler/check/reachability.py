"""Rules that can never fire, whatever the app shows."""

from collections.abc import Collection, Iterator

from vsac.compiler.check.model import Checked, Happened, Remembered, Rule
from vsac.diagnostics import Diagnostic


def unreachable(checked: Checked, damaged: Collection[str]) -> Iterator[Diagnostic]:
    waiting = _never_met(checked, damaged)
    for rule in checked.rules:
        if waiting.get(rule.name):
            name, by_step = min(waiting[rule.name])
            if name in (rule.name, rule.objective) and not (
                by_step and len(checked.by_objective[name]) > 1
            ):
                cause = f"it waits for {name}, and so for itself"
            elif by_step:
                cause = f"another rule for {name} would close it; name that rule to make it a step"
            else:
                cause = f"it waits for {name}, which nothing can bring about"
        elif undone := _undone(checked, rule):
            cause = f"it says `not {undone}`, but {undone} must have happened by then"
        else:
            continue
        yield Diagnostic("unreachable", f"{rule.name} can never be reached: {cause}", rule.span)


def needs(rule: Rule) -> list[str]:
    """The actions, milestones and rules that must have happened before the rule holds."""
    return [
        part.name if isinstance(part, Happened) else part.rule
        for part in rule.parts
        if isinstance(part, Remembered) or (isinstance(part, Happened) and not part.negated)
    ]


def _never_met(checked: Checked, damaged: Collection[str]) -> dict[str, set[tuple[str, bool]]]:
    """What each rule waits for in vain: a name, and whether a step must bring it about."""
    waiting: dict[str, set[tuple[str, bool]]] = {}
    waiters: dict[tuple[str, bool], list[Rule]] = {}
    for rule in checked.rules:
        # An alternative is closed by the others, so only a step can do its action before it.
        own = rule.objective if rule.kind == "action" and not rule.step else None
        wanted = {(name, name == own) for name in needs(rule) if name not in damaged}
        waiting[rule.name] = set() if rule.name in damaged else wanted
        for need in waiting[rule.name]:
            waiters.setdefault(need, []).append(rule)
    ready = [rule for rule in checked.rules if not waiting[rule.name]]
    while ready:
        rule = ready.pop()
        for met in ((rule.name, False), (rule.objective, False), (rule.objective, rule.step)):
            for waiter in waiters.pop(met, ()):
                waiting[waiter.name].discard(met)
                if not waiting[waiter.name]:
                    ready.append(waiter)
    return waiting


def _undone(checked: Checked, rule: Rule) -> str | None:
    negated = [each.name for each in rule.conditions if isinstance(each, Happened) and each.negated]
    earlier = before(checked, rule) if negated else set()
    return next((name for name in negated if name in earlier), None)


def before(checked: Checked, rule: Rule) -> set[str]:
    """Names that have surely happened, or are used up, by the time that the rule holds."""
    names: set[str] = set()
    visited, pending = {rule.name}, [rule]
    while pending:
        for each in pending.pop().conditions:
            if not isinstance(each, Happened) or each.negated:
                continue
            names.add(each.name)
            named = checked.by_name.get(each.name)
            causes = [named] if named else checked.by_objective.get(each.name, [])
            if len(causes) == 1 and (cause := causes[0]).name not in visited:
                names |= {cause.objective, *([cause.name] if cause.times == 1 else [])}
                visited.add(cause.name)
                pending.append(cause)
    return names
