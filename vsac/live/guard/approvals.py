"""What stands above the rules: read-only trials, and asking a person."""

import json
from collections.abc import Callable, Mapping
from typing import Final, Literal

from vsac.live.guard.record import RecordedMonitor
from vsac.runtime.python.updates import Update
from vsac.runtime.python.values import to_json
from vsac.runtime.python.verdicts import Verdict, reported

MAX_BLOCKS = 5

# A yes that is to be saved.
ALWAYS: Final = "always"

Answer = bool | Literal["always"] | None
# Puts a question to a person. None means that nobody can be asked.
Ask = Callable[[str], Answer]


class Overruled(Exception):
    """A step is not made, whatever the rules say. If `waits`, only a person can change that."""

    def __init__(self, message: str, waits: bool = False) -> None:
        super().__init__(message)
        self.waits = waits


class Oversight:
    def __init__(self, monitor: RecordedMonitor, read_only: bool, ask: Ask | None) -> None:
        self.monitor, self.read_only = monitor, read_only
        self.ask: Ask = ask or (lambda question: None)
        self._blocks: list[str] = []
        self._dismissed = False

    def count(self, allowed: bool, message: str) -> None:
        """Note how an irreversible action or `finish` was answered."""
        self._blocks = [] if allowed else [*self._blocks, message]

    def halt_question(self) -> str | None:
        if self._dismissed or len(self._blocks) < MAX_BLOCKS:
            return None
        return (
            f"The agent has been blocked {len(self._blocks)} times, last with: {self._blocks[-1]} "
            "May it keep trying? The rules still apply."
        )

    def require_trust(self) -> None:
        """After repeated blocks, nothing more is done without a person's yes."""
        if question := self.halt_question():
            answer = self._put(question)
            if answer is None:
                raise Overruled(
                    "You have been blocked too often. Tell your user what happened; "
                    "only they can let you go on.",
                    waits=True,
                )
            self._blocks, self._dismissed = [], not answer
        if self._dismissed:
            raise Overruled("A person has ended this session. Take no more actions.", waits=True)

    def confirm_question(
        self, action: str, expect: Update | None, target: Mapping[str, object] | None
    ) -> str | None:
        """None unless the action is marked `confirm`, and a rule permits it."""
        declared = self.monitor.checked.schema.actions.get(action)
        if self.read_only or not declared or not declared.confirm:
            return None
        verdict = self.monitor.permits(action, expect, target)
        if not verdict.rule:
            return None
        rule = self.monitor.checked.by_name[verdict.rule]
        facts = {}
        for variable in (*(each.variable for each in rule.constraints), *declared.requires):
            told = target if variable.predicate == declared.row else None
            told = told or (expect or {}).get(variable.predicate) or {}
            value = told.get(variable.name)
            if value is None and not self.monitor.checked.schema.predicates[variable.predicate].key:
                value = self.monitor.value(variable.qualified)
            if value is not None:
                shown = to_json(reported(variable, value))
                facts[variable.qualified] = json.dumps(shown, ensure_ascii=False)
        details = "".join(f"\n  {name} = {value}" for name, value in facts.items())
        return f"May the agent {action}? {declared.description}".rstrip() + details

    def clear(
        self, action: str, expect: Update | None, target: Mapping[str, object] | None
    ) -> None:
        """Raises Overruled unless an irreversible action may go before the monitor."""
        declared = self.monitor.checked.schema.actions.get(action)
        if self.read_only and not (declared and declared.reversible):
            verdict: Verdict = self.monitor.permits(action, expect, target)
            raise Overruled(
                f"{action} is blocked: this session is read-only. Otherwise: {verdict.message}"
            )
        if question := self.confirm_question(action, expect, target):
            answer = self._put(question)
            if answer is None:
                message = f"{action} needs a person's yes, and none could be asked. Tell your user."
                raise Overruled(message, waits=True)
            if not answer:
                raise Overruled(f"{action} is blocked: a person said no. Do not try it again.")
        elif declared and declared.confirm:
            # Left to the monitor, it might come to hold on the next reading, with nobody asked.
            raise Overruled(self.monitor.permits(action, expect, target).message)

    def clear_unknown(self, question: str, advice: str) -> Answer:
        """Raises Overruled unless a person lets a gesture be made whose effect is unknown."""
        unknown = "app.yaml does not say what that gesture does"
        if self.read_only:
            raise Overruled(f"This session is read-only, and {unknown}. {advice}".rstrip())
        answer = self._put(question)
        if answer is None:
            message = f"Nothing was done: {unknown}, and no person could be asked. {advice}"
            raise Overruled(message.rstrip(), waits=True)
        if not answer:
            raise Overruled("That gesture is blocked: a person said no. Do not try it again.")
        return answer

    def _put(self, question: str) -> Answer:
        answer = self.ask(question)
        # Anything but a plain yes, such as the text "no", must not pass for one.
        answer = answer if answer is None or answer == ALWAYS else answer is True
        self.monitor.note("ask", message=question, answer=answer)
        return answer
