"""The three kinds of feedback, in words that an agent or a person can act on."""

from collections.abc import Iterable
from dataclasses import replace

from .spec import Rule, Spec
from .state import State
from .verdicts import Failure, Verdict


def attribute(rule: Rule, failed: Iterable[Failure]) -> list[Failure]:
    return [replace(failure, sentence=rule.sentence) for failure in failed]


def is_closed(failed: list[Failure]) -> bool:
    return bool(failed) and failed[0].op == "open"


def hard(objective: str, failed: list[Failure]) -> Verdict:
    # A closed rule is worth a mention only when no open one is left.
    failed = [failure for failure in failed if failure.op != "open"] or failed
    return Verdict("block", f"{objective} is blocked. {_listed(failed)}", tuple(failed))


def refusal(objective: str, op: str, reason: str) -> Verdict:
    """A block that no one rule is to blame for."""
    return hard(objective, [Failure("", None, None, op, True, False, reason)])


def soft(failed: list[Failure]) -> Verdict:
    advice = "If the step is needed on the way, propose it again."
    return Verdict(
        "warn", f"This step leads away from the rules. {_listed(failed)} {advice}", tuple(failed)
    )


def roadmap(spec: Spec, state: State) -> str:
    lines = []
    for rule in spec.rules:
        if rule.is_free:
            continue
        if rule.kind == "never":
            lines.append(f"[always] {rule.name}: {rule.meaning}")
            continue
        row = spec.app.actions.get(rule.objective, "")
        failed = rule.check(state, state.tables[row].blank if row in state.tables else {})
        fired = state.counts[rule.name]
        if fired >= rule.times or is_closed(failed):
            status, failed = "done" if fired >= rule.times else "closed", []
        else:
            status = "waiting" if failed else "ready"
        progress = f", {fired} of {rule.times}" if rule.times > 1 else ""
        lines.append(f"[{status}{progress}] {rule.name}: {rule.meaning}")
        lines += [
            f"    not yet: {each.reason}" for each in failed if not row or each.predicate != row
        ]
    return "\n".join(lines)


def _listed(failed: list[Failure]) -> str:
    return " ".join(f"{failure.message}." for failure in failed)
