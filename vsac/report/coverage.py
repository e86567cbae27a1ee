"""Which checks have been seen to fail, and which actions no story covers."""

import hashlib
import json
import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from vsac.compiler.check.model import (
    Absent,
    Checked,
    Comparison,
    Constant,
    Constraint,
    Happened,
    Match,
    Rule,
)
from vsac.compiler.check.solve import OPPOSITE
from vsac.files import write_file
from vsac.runtime.python.text import normalise
from vsac.runtime.python.values import to_json
from vsac.runtime.python.verdicts import MASK, Failure

_RECORD = "failed.json"
_TOTAL = re.compile(r"[a-z]+\(")


@dataclass(frozen=True)
class Check:
    """One constraint of a rule, or one test of a whole list."""

    rule: Rule
    predicate: str
    variable: str | None
    op: str | None  # None where the rule has no other check of the variable
    text: str
    constraint: Constraint | None = None  # only if a value on the screen can break it
    total: str = ""  # such as `count(Item)`, if that is what it tests
    value: str | None = None  # tells it from the rule's other checks of the same text

    def __str__(self) -> str:
        return f"{self.rule.name} {self.text}"

    def is_behind(self, failure: Failure) -> bool:
        subject = (failure.rule, failure.predicate, failure.variable)
        same = subject == (self.rule.name, self.predicate, self.variable)
        ops = (None, OPPOSITE.get(failure.op) if self.rule.kind == "never" else failure.op)
        total = _TOTAL.match(failure.reason)
        same &= failure.reason.startswith(f"{self.total} ") if self.total else not total
        same &= self.value in (None, normalise(str(failure.expected)))
        return same and self.op in ops and failure.op != "complete"

    def objection(self, failed: Iterable[Failure]) -> Failure | None:
        """An unknown value fails every check, and so proves nothing about this one."""
        return next((f for f in failed if self.is_behind(f) and f.observed is not None), None)


def checks(checked: Checked) -> list[Check]:
    return [check for rule in checked.by_name.values() for check in checks_of(rule)]


def checks_of(rule: Rule) -> Iterable[Check]:
    variables = [part.variable for part in rule.parts if isinstance(part, Constraint)]

    def value(each: Constraint) -> str | None:
        text = each.value.value if isinstance(each.value, Constant) else None
        is_plain = isinstance(text, str) and not each.variable.secret
        has_twin = variables.count(each.variable) > 1
        return normalise(str(to_json(text))) if is_plain and has_twin else None

    for condition in rule.conditions:
        if isinstance(condition, Match):
            for each in condition.constraints:
                op = each.op if variables.count(each.variable) > 1 else None
                text = f"{condition.predicate}.{_spelt(each)}"
                yield Check(
                    rule, condition.predicate, each.variable.name, op, text, each, "", value(each)
                )
        elif isinstance(condition, Absent):
            rows = condition.rows
            first = rows.constraints[0] if rows.constraints else None
            text = f"no {rows.predicate}({', '.join(map(_spelt, rows.constraints))})"
            name = first.variable.name if first else None
            yield Check(
                rule, rows.predicate, name, None, text, value=value(first) if first else None
            )
        elif isinstance(condition, Comparison):
            left = condition.left
            right = MASK if left.variable and left.variable.secret else condition.written_right
            text = f"{condition.written_left} {condition.op} {right}"
            name = left.variable.name if left.variable else None
            total = condition.written_left
            yield Check(rule, left.rows.predicate, name, condition.op, text, total=total)


def _spelt(constraint: Constraint) -> str:
    variable = constraint.variable
    return f"{variable.name} {constraint.op} {MASK if variable.secret else constraint.written}"


def seen_failing(checked: Checked, folder: Path) -> set[str]:
    """What earlier runs noted in their evidence folder, unless the rules have changed since."""
    try:
        record = json.loads((folder / _RECORD).read_bytes())
        fits = record["version"] == 1 and record["rules"] == _digest(checked)
        return set(record["checks"]) if fits else set()
    except (OSError, ValueError, LookupError, TypeError):
        return set()


def note_failures(checked: Checked, folder: Path, failed: Sequence[Failure]) -> None:
    seen = {str(check) for check in checks(checked) if check.objection(failed)}
    if seen:
        names = sorted(seen | seen_failing(checked, folder))
        record = {"version": 1, "rules": _digest(checked), "checks": names}
        write_file(folder / _RECORD, json.dumps(record, indent=2) + "\n")


def _digest(checked: Checked) -> str:
    # Of the checks as they are shown, so that a short secret cannot be guessed from it.
    return hashlib.sha256("\n".join(map(str, checks(checked))).encode()).hexdigest()


def blocked_actions(checked: Checked, seen: Collection[str]) -> dict[str, bool]:
    """For each irreversible action that has a rule: whether a check of its guard is in `seen`."""
    objectives = {check.rule.objective for check in checks(checked) if str(check) in seen}
    blocked: dict[str, bool] = {}
    for rule in checked.rules:
        if rule.kind == "action" and not checked.schema.actions[rule.objective].reversible:
            events = [each for each in rule.conditions if isinstance(each, Happened)]
            guard = {rule.objective, *(each.name for each in events if each.kind == "milestone")}
            blocked[rule.objective] = blocked.get(rule.objective) or bool(guard & objectives)
    return blocked


def uncovered_actions(specs: Sequence[Checked]) -> list[str]:
    """As `app.Action`, for each app that has a spec here."""
    covered = {(c.schema.span.source.name, rule.objective) for c in specs for rule in c.rules}
    schemas = {c.schema.span.source.name: c.schema for c in specs}
    return [
        f"{schema.app}.{action}"
        for file, schema in schemas.items()
        for action, declared in schema.actions.items()
        if not declared.reversible and (file, action) not in covered
    ]
