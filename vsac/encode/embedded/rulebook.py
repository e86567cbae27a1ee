"""The text of the rules, each under the sentences that it came from."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from vsac.encode.embedded.catalog import Slot
from vsac.encode.embedded.clauses import Clause
from vsac.encode.embedded.logic import Constraint, Fact, conditions


@dataclass
class Rulebook:
    order: Sequence[Slot]
    rules: list[str] = field(default_factory=list)
    _parameters: dict[str, str] = field(default_factory=dict)

    def __str__(self) -> str:
        given = ", ".join(f"{name}: {kind}" for name, kind in self._parameters.items())
        return "\n".join([f"given {given}\n"] * bool(given) + self.rules)

    def add(
        self,
        happened: Sequence[str],
        facts: Sequence[Fact],
        objective: str,
        clauses: Iterable[Clause],
        untouched: Sequence[str] = (),
    ) -> str:
        """Write a rule, and give its name. `untouched` are actions that must not have happened."""
        terms = [*happened, *self._conditions(facts), *(f"not {name}" for name in untouched)]
        if not terms and objective == "Done":
            return ""
        return self._write(f"{' & '.join(terms) or 'true'} -> {objective}", clauses)

    def forbid(self, action: str, facts: Sequence[Fact], clauses: Iterable[Clause]) -> None:
        when = " & ".join(self._conditions(facts))
        self._write(f"never {action} when {when}" if when else f"never {action}", clauses)

    def _conditions(self, facts: Sequence[Fact]) -> list[str]:
        for fact in facts:
            for each in [fact] if isinstance(fact, Constraint) else fact.where:
                if each.value.startswith("$"):
                    self._parameters[each.value[1:]] = each.slot.type.replace("enum", "text")
        return conditions(facts, self.order)

    def _write(self, rule: str, clauses: Iterable[Clause]) -> str:
        name = f"R{len(self.rules) + 1}"
        sentences = sorted(
            {clause.sentence for clause in clauses}, key=lambda each: each.tokens[0].start
        )
        self.rules.append("".join(f"# {each.text}\n" for each in sentences) + f"{name}: {rule}\n")
        return name
