"""Task after task on one app. An agent proposes each task's rules, and a person confirms them."""

import json
from collections.abc import Mapping
from contextlib import ExitStack, closing
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from vsac.compiler.check import Checked
from vsac.compiler.check.secrets import Secrets
from vsac.compiler.explain import explain
from vsac.diagnostics import InputError, UnavailableError
from vsac.live.guard.approvals import Ask, Oversight
from vsac.live.guard.folder import RULES, OtherTaskError, unfinished
from vsac.live.guard.instructions import Instructions, name_of
from vsac.live.guard.launcher import Launcher
from vsac.live.guard.record import RecordedMonitor
from vsac.live.guard.session import Guard
from vsac.runtime.python.values import to_json
from vsac.targets.python.load import start_monitor


@dataclass(frozen=True)
class Proposal:
    checked: Checked
    folder: Path
    # What the person is asked.
    question: str


@dataclass
class Tasks:
    instructions: Instructions
    launcher: Launcher
    given: Mapping[str, str]
    today: date | None
    out: Path | None
    new: bool
    read_only: bool
    ask: Ask

    def __post_init__(self) -> None:
        self._current: Guard | None = None
        self._open = ExitStack()

    def guard(self) -> Guard:
        if self._current is None:
            raise InputError("there is no task yet; call start with your user's instruction")
        return self._current

    def propose(self, text: str, rules: str | None, answers: Mapping[str, str]) -> Proposal | str:
        """Changes nothing. Gives the answer for the agent if there is nothing to confirm yet."""
        try:
            encoding = self.instructions.encode(text, rules, answers)
            if encoding.questions:
                questions = json.dumps([each.to_json() for each in encoding.questions])
                return (
                    "questions: Nothing has started. Mend the rules, or call start again with "
                    f"all answers so far, by id. Ask your user what only they know.\n{questions}"
                )
            checked = self.instructions.check(encoding.spec)
            folder = (self.out or self.instructions.runs) / name_of(text, checked)
            lines = self._lines(text, checked, encoding.answers, folder)
        except InputError as error:
            return f"refused: {error}"
        return Proposal(checked, folder, "\n".join(lines))

    def start(self, proposal: Proposal) -> str:
        """The task before it goes on unless a person says yes."""
        answer = self.ask(proposal.question)
        if answer is None:
            return "stopped: A person must confirm the rules, and none could be asked."
        if answer is not True:
            return "blocked: A person said no to these rules. Ask your user what they want."
        self._current = None
        self._open.close()
        with ExitStack() as stack:
            monitor = stack.enter_context(self._monitor(proposal))
            monitor.keep_file(RULES, monitor.secrets.mask(proposal.checked.source.text))
            monitor.note("ask", message=proposal.question, answer=True)
            oversight = Oversight(monitor, self.read_only, self.ask)
            guard = stack.enter_context(closing(Guard(self.launcher.session(monitor), oversight)))
            self._current, self._open = guard, stack.pop_all()
        try:
            return str(guard.inspect())
        except UnavailableError:
            # The device has gone since the last task. The next start launches the app again.
            self.close()
            raise

    def close(self) -> None:
        self._current = None
        with closing(self.launcher):
            self._open.close()

    def _monitor(self, proposal: Proposal) -> RecordedMonitor:
        new, self.new = self.new, False
        settings = (proposal.checked, proposal.folder, self._given(proposal.checked), self.today)
        try:
            return RecordedMonitor(*settings, new)
        except OtherTaskError:
            # The person has been told what that run did.
            return RecordedMonitor(*settings, True)

    def _given(self, checked: Checked) -> dict[str, str]:
        return {p.name: self.given[p.name] for p in checked.parameters if p.name in self.given}

    def _lines(
        self, text: str, checked: Checked, answers: tuple[tuple[str, str], ...], folder: Path
    ) -> list[str]:
        given, run = self._given(checked), unfinished(folder)
        secrets = Secrets(checked, self.given, (v for k, v in self.given.items() if k not in given))
        values = start_monitor(checked, given, today=self.today).given
        lines = [f"The agent says that its task is: {_quoted(secrets.prose(text))}"]
        lines += ["May it go ahead by these rules?"]
        lines += [f"  {name}: {sentence}" for name, sentence in explain(checked).items()]
        lines += [f"  The given {name} is {_quoted(to_json(v))}." for name, v in values.items()]
        lines += [f"The agent answered {_quoted(id)} with {_quoted(v)}." for id, v in answers]
        if made := [name for name in checked.schema.actions if run and run.counts.get(name)]:
            lines += [f"An earlier run of this task has made {', '.join(made)} already."]
        # The agent's text must not pass for a line of its own.
        return [
            "".join(c if c.isprintable() else " " for c in secrets.masked(line)) for line in lines
        ]


def _quoted(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
