"""Story to rules: read, draft, verify, check. Whatever fails on the way is a question."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date

from vsac.compiler.check import Checked
from vsac.compiler.schema import Schema
from vsac.compiler.syntax import format_program, parse
from vsac.diagnostics import Diagnostic, InputError, Source
from vsac.encode import verify
from vsac.encode.chat import Chat
from vsac.encode.embedded import Reading, read
from vsac.encode.embedded.catalog import Catalog
from vsac.encode.embedded.linker import Linker
from vsac.encode.embedded.logic import Rulebook
from vsac.encode.embedded.parsing import diagnose, read_rules, unreadable
from vsac.encode.embedded.tagger import Tagger
from vsac.encode.encoding import Encoding
from vsac.encode.hosted import HostedBackend
from vsac.encode.memory import recall
from vsac.encode.new_phrases import suggested_phrases
from vsac.encode.options import about_difference, about_doubt
from vsac.encode.questions import AS_READ, KEEP, Question, confirmation
from vsac.encode.request import Draft, Example, Parameter, Request
from vsac.encode.verify.differences import Comparison
from vsac.encode.wording import requirement
from vsac.project.stories import digest

MAX_STORY_CHARACTERS = 10_000
_MOST_MENDS = 50


def choose_backend(model: str | None = None, votes: int = 1) -> HostedBackend | None:
    """The hosted model that is named here or in VSAC_MODEL. None is the built-in drafter."""
    if model := model or os.environ.get("VSAC_MODEL"):
        return HostedBackend(Chat(model), votes)
    if votes > 1:
        raise InputError("--votes needs --model: the built-in drafter has only one answer")
    return None


def encode(
    story: str,
    schema: Schema,
    today: date | None = None,
    *,
    draft: str | None = None,
    answers: Mapping[str, str] | None = None,
    backend: HostedBackend | None = None,
    memory: Iterable[Example] = (),
    parameters: Sequence[Parameter] = (),
) -> Encoding:
    """Encode one story, or verify `draft` against it. `answers` are by question id."""
    today = today or date.today()
    if len(story) > MAX_STORY_CHARACTERS:
        raise InputError(f"the story is longer than {MAX_STORY_CHARACTERS:,} characters; split it")
    if not (story := requirement(story, today, schema)):
        raise InputError("the story is empty")
    request = Request(story, schema, today, recall(story, memory), tuple(parameters), answers or {})
    if draft is not None:
        return _Job(request).verify(Draft(draft))
    if not (backend := backend or choose_backend()):
        return _Job(request).verify(None)
    job = _Job(request)
    encoding = job.verify(backend.draft(request))
    if encoding.checked and not encoding.questions:
        job.ask(map(confirmation, backend.review(request, encoding.checked)))
    return job.result(encoding.spec, encoding.checked)


@dataclass
class _Job:
    request: Request
    questions: dict[str, Question] = field(default_factory=dict)
    used: set[str] = field(default_factory=set)
    phrases: tuple[tuple[str, str], ...] = ()

    def verify(self, draft: Draft | None) -> Encoding:
        """With no draft, the rules that the story reads as are the draft."""
        catalog = Catalog(self.request.schema)
        if draft and ((problems := unreadable(draft.rules, catalog)) or not draft.rules.strip()):
            said = draft.questions or map(_complaint, problems)
            self.ask(Question(text, text) for text in [*said] or ["The draft holds no rules."])
            return self.result("", None)
        book = read_rules(draft.rules, catalog) if draft else None
        tagger = Tagger(self.request, catalog)
        reading = read(Linker(self.request, catalog, tagger, book or Rulebook()))
        self.used |= reading.bindings.used & set(self.request.answers)
        if reading.obstacle:
            return self._unread(reading, draft)
        is_mended, differing = self._compare(reading, book) if book else (False, [])
        rules = draft.rules if draft and not is_mended else str(book or reading.book)
        doubts = verify.doubts(reading, book or reading.book)
        questions = [about_doubt(each, reading) for each in doubts if not each.slot]
        # While a step has no action, the reading would differ from any draft.
        self.ask(questions if reading.lacking_actions else ())
        self.ask(() if self.questions else differing)
        self.ask([*questions, *map(confirmation, draft.questions if draft else ())])
        # The missing value may be among the words that are being asked about.
        if not any(each.free for each in self.questions.values()):
            self.ask(about_doubt(each, reading) for each in doubts if each.slot)
        for id, reason in reading.bindings.refused.items():
            asked = self.questions.get(id) or Question(id, f"What does “{id}” mean?", free=True)
            self.questions[id] = replace(asked, text=f"That answer does not fit: {reason}. {asked}")
        if self.used and not self.questions:
            self.phrases = suggested_phrases(reading)
        return self._checked(rules if draft else self._may_be_empty(rules))

    def _may_be_empty(self, rules: str) -> str:
        """Declare each text column of an outline that has an empty cell as one that may."""
        for column in (each for each in self.request.parameters if "" in each.values):
            rules = re.sub(rf"\A(given .*\b{column.name}: text)", r'\1 = ""', rules)
        return rules

    def _compare(self, reading: Reading, book: Rulebook) -> tuple[bool, list[Question]]:
        """Mend the differences that are answered. Gives whether any was, and the rest."""
        mends = 0
        while mends < _MOST_MENDS:
            found = [(d, about_difference(d, reading)) for d in Comparison(reading, book)]
            for difference, question in found:
                is_settled = difference.place and any(t.meaning for t in difference.place.tokens)
                is_settled = is_settled or difference.read in reading.bindings.values.values()
                is_dismissed = difference.drafted and reading.bindings.overrules(difference.drafted)
                if is_settled or is_dismissed or self.request.answers.get(question.id) == AS_READ:
                    self.used.add(question.id)
                    difference.mend()
                    mends += 1
                    break
            else:
                break
        return mends > 0, [question for _, question in found]

    def _unread(self, reading: Reading, draft: Draft | None) -> Encoding:
        if draft:
            problem = f"vsac cannot hold the rules against this story: {reading.obstacle}."
            text = f"{problem} Do they say what it says?"
            self.ask([replace(confirmation(text), id=f"rules {digest(draft.rules)}")])
            return self._checked(draft.rules)
        text = f"The built-in drafter cannot read this story: {reading.obstacle}."
        text += " Add `phrases` for its sentences, give a --draft, or name a --model."
        self.ask([Question(text, text)])
        return self.result("", None)

    def _checked(self, rules: str) -> Encoding:
        spec = format_program(parse(Source("rules", rules))[0])
        checked, problems = diagnose(spec, self.request.schema)
        if not self.questions:
            empty = ["What should happen? The story names nothing that the app declares."]
            texts = map(_complaint, problems) if spec else empty
            self.ask(Question(text, text) for text in texts)
        return self.result(spec, checked)

    def ask(self, questions: Iterable[Question]) -> None:
        for question in questions:
            may_keep = any(each.value == KEEP for each in question.options)
            if may_keep and self.request.answers.get(question.id) == KEEP:
                self.used.add(question.id)
            elif question.id in self.used:
                text = f"The answer for “{question.id}” does not settle this, so reword it"
                text += f": {question}"
                self.questions[text] = Question(text, text)
            else:
                self.questions.setdefault(question.id, question)

    def result(self, spec: str, checked: Checked | None) -> Encoding:
        answers = tuple(each for each in self.request.answers.items() if each[0] in self.used)
        questions = tuple(self.questions.values())
        return Encoding(spec, questions, checked, self.request.today, answers, self.phrases)


def _complaint(problem: Diagnostic) -> str:
    return f"The drafted rules are not valid: {problem.message}."
