"""Rules that leave open a variable which their action requires."""

from collections.abc import Collection, Iterator

from vsac.compiler.check.model import Checked
from vsac.diagnostics import Diagnostic

PINNING = ("=", "~=", "in", "<", "<=", ">", ">=")


def unmet(checked: Checked, damaged: Collection[str]) -> Iterator[Diagnostic]:
    for rule in checked.rules:
        if rule.kind != "action" or rule.name in damaged:
            continue
        pinned = {each.variable.qualified for each in rule.constraints if each.op in PINNING}
        for variable in checked.schema.actions[rule.objective].requires:
            if variable.qualified not in pinned:
                message = f"{rule.objective} requires {variable.qualified}, "
                message += f"which {rule.name} leaves open; "
                yield Diagnostic(
                    "unmet-requires", message + "pin it with =, ~=, in or a bound", rule.span
                )
