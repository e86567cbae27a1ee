"""The checker. `_passes` lists its passes in their order."""

from vsac.compiler.check import advice, consistency, milestones, reachability, requirements, steps
from vsac.compiler.check.masking import with_messages_masked, with_secrets_masked
from vsac.compiler.check.model import Checked
from vsac.compiler.check.parameters import empty_in_selectors
from vsac.compiler.check.resolve import resolve
from vsac.compiler.schema import Schema
from vsac.compiler.syntax import parse
from vsac.diagnostics import InputError, Source

__all__ = ["Checked", "check"]


def check(source: Source, schema: Schema, policy: Source | None = None) -> Checked:
    """Parse and check a spec. Raises InputError with every error, and the warnings too."""
    source = with_secrets_masked(source, schema)
    policy = policy and with_secrets_masked(policy, schema)
    try:
        return _passes(source, schema, policy)
    except InputError as error:
        raise InputError(with_messages_masked(error.diagnostics)) from None


def _passes(source: Source, schema: Schema, policy: Source | None) -> Checked:
    program, problems = parse(source)
    policy_program, policy_problems = parse(policy) if policy else (None, [])
    problems += policy_problems
    checked, damaged = resolve(program, policy_program, schema, problems)
    problems += consistency.contradictions(checked)
    problems += empty_in_selectors(checked)
    problems += requirements.unmet(checked, damaged)
    problems += reachability.unreachable(checked, damaged)
    if not problems:
        checked = milestones.with_values_rechecked(checked, problems)
        problems += steps.overlapping(checked)
        problems += advice.warnings(checked)
    problems.sort(key=lambda problem: problem.span.place)
    if any(problem.severity == "error" for problem in problems):
        raise InputError(problems)
    return checked.with_warnings(problems)
